/** A volume is a sparse file holding XFS, which can grow while mounted without CAP_SYS_RESOURCE, unlike ext4. */
import {
  existsSync,
  globSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { run } from '@howdah/host';
import { parseMountinfo } from '../host/mountinfo.ts';

/** In the node's own /run. */
export function mountPoint(name: string): string {
  return join('/run/volumes', name);
}

/** What pods get. It exists only while the disk is mounted, so a pod can never start on an empty stand-in. */
export function dataPath(name: string): string {
  return join(mountPoint(name), 'data');
}

function isMounted(folder: string): boolean {
  return parseMountinfo(readFileSync('/proc/self/mountinfo', 'utf8')).some(({ point }) => point === folder);
}

/** One XFS for the disks that can be cloned, which every node mounts. In it, a copy of a file shares its blocks. */
const POOL = '/run/pool';
const POOL_BYTES = 2 ** 37;

export function pooledName(name: string): string {
  return `pooled-${name}`;
}

const isPooled = (name: string): boolean => name.startsWith(pooledName(''));

/** The disks of one node. Every method can be repeated. */
export class Disks {
  readonly #folder: string;
  readonly #node: string;
  readonly #poolFile: string;

  constructor(folder: string, node: string, poolFile: string) {
    mkdirSync(folder, { recursive: true });
    [this.#folder, this.#node, this.#poolFile] = [folder, node, poolFile];
  }

  #file(name: string): string {
    return join(isPooled(name) ? join(POOL, this.#node) : this.#folder, `${name}.xfs`);
  }

  async has(name: string): Promise<boolean> {
    if (isPooled(name)) await this.#mountPool();
    return existsSync(this.#file(name));
  }

  /** `mount` uses the loop device that the file has already, so all nodes share one file system. They take turns at it. */
  async #mountPool(): Promise<void> {
    if (isMounted(POOL)) return;
    const script = `[ -s "$0" ] || { truncate --size=${POOL_BYTES} "$0.draft" && mkfs.xfs -qfK "$0.draft" && mv "$0.draft" "$0"; }
      mount -t xfs -o loop,discard,X-mount.mkdir "$0" ${POOL}`;
    await run(['flock', `${this.#poolFile}.lock`, 'sh', '-ec', script, this.#poolFile]);
    mkdirSync(join(POOL, this.#node), { recursive: true });
  }

  /** `source` is a disk of the pool, on any node. The clone is what a loss of power would leave of it. */
  async create(name: string, bytes: number, source?: string): Promise<void> {
    if (await this.has(name)) return;
    const draft = `${this.#file(name)}.draft`;
    if (source) {
      await run(['cp', '--reflink=always', ...globSync(`${POOL}/*/${source}.xfs`), draft]);
    } else {
      writeFileSync(draft, '');
      truncateSync(draft, bytes);
      await run(['mkfs.xfs', '-q', '-K', draft]);
    }
    renameSync(draft, this.#file(name));
    if (statSync(this.#file(name)).size < bytes) await this.grow(name, bytes);
  }

  /** The loop device that `mount` sets up is freed with the last mount, however the node ends. A clone has its source's UUID. */
  async mount(name: string): Promise<void> {
    if (!isMounted(mountPoint(name)))
      await run(['mount', '-t', 'xfs', '-o', 'loop,nouuid,X-mount.mkdir', this.#file(name), mountPoint(name)]);
    mkdirSync(dataPath(name), { recursive: true });
  }

  async grow(name: string, bytes: number): Promise<void> {
    await this.mount(name);
    if (statSync(this.#file(name)).size < bytes) truncateSync(this.#file(name), bytes);
    const device = await run(['findmnt', '--noheadings', '--output=SOURCE', mountPoint(name)]);
    await run(['losetup', '--set-capacity', device.trim()]);
    await run(['xfs_growfs', '-d', mountPoint(name)]);
  }

  async remove(name: string): Promise<void> {
    if (!(await this.has(name))) return;
    if (isMounted(mountPoint(name))) await run(['umount', mountPoint(name)]);
    rmSync(mountPoint(name), { recursive: true, force: true });
    rmSync(this.#file(name), { force: true });
  }
}
