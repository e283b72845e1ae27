/** A volume is a sparse file holding XFS, which can grow while mounted without CAP_SYS_RESOURCE, unlike ext4. */
import {
  existsSync,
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

function isMounted(name: string): boolean {
  return parseMountinfo(readFileSync('/proc/self/mountinfo', 'utf8')).some(({ point }) => point === mountPoint(name));
}

/** The disks of one node. Every method can be repeated. */
export class Disks {
  readonly #folder: string;

  constructor(folder: string) {
    mkdirSync(folder, { recursive: true });
    this.#folder = folder;
  }

  #file(name: string): string {
    return join(this.#folder, `${name}.xfs`);
  }

  has(name: string): boolean {
    return existsSync(this.#file(name));
  }

  async create(name: string, bytes: number): Promise<void> {
    if (this.has(name)) return;
    const draft = `${this.#file(name)}.draft`;
    writeFileSync(draft, '');
    truncateSync(draft, bytes);
    await run(['mkfs.xfs', '-q', '-K', draft]);
    renameSync(draft, this.#file(name));
  }

  /** The loop device that `mount` sets up is freed with the last mount, however the node ends. */
  async mount(name: string): Promise<void> {
    if (!isMounted(name))
      await run(['mount', '-t', 'xfs', '-o', 'loop,X-mount.mkdir', this.#file(name), mountPoint(name)]);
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
    if (isMounted(name)) await run(['umount', mountPoint(name)]);
    rmSync(mountPoint(name), { recursive: true, force: true });
    rmSync(this.#file(name), { force: true });
  }
}
