/** Decides where a sandbox's cgroups go. Nothing here touches the system. */
import { dirname, join, relative } from 'node:path';
import { isWithin, type Mount, parseMountinfo } from '../host/mountinfo.ts';

const root = '/sys/fs/cgroup';

export interface Hierarchy {
  readonly version: 1 | 2;
  readonly mountPoint: string;
  /** Those that a new child of `parent` gets. In v1 they are also the mount options. */
  readonly controllers: readonly string[];
  /** The folder in which to make the sandbox's cgroup. */
  readonly parent: string;
}

const requiredControllers = {
  1: ['cpu', 'cpuacct', 'cpuset', 'memory', 'devices', 'freezer', 'pids'],
  2: ['cpu', 'memory', 'pids'],
};

/**
 * Places the sandbox under the caller's cgroup, so that the caller's limits cover it. In v2 a cgroup with processes
 * cannot hand controllers down, so there it is the nearest ancestor that does.
 */
export function planHierarchies(
  mountinfo: string,
  ownCgroups: string,
  subtreeControl: (folder: string) => readonly string[],
): Hierarchy[] {
  const mounts = parseMountinfo(mountinfo).filter(({ point }) => isWithin(root, point));
  return ownCgroups.split('\n').flatMap((line): Hierarchy[] => {
    const [, names, path] = /^\d+:([^:]*):(.*)$/.exec(line) ?? [];
    if (names === undefined || path === undefined) return [];
    const controllers = names === '' ? [] : names.split(',');
    const mount = mounts.findLast((candidate) => carries(candidate, controllers));
    if (mount === undefined) return [];

    const mountPoint = mount.point;
    const own = join(mountPoint, relative(mount.root, path));
    let parent = isWithin(mountPoint, own) ? own : mountPoint;
    if (mount.type === 'cgroup') return [{ version: 1, mountPoint, controllers, parent }];
    // Beside v1 hierarchies, the v2 one only tracks processes.
    if (mountPoint !== root) return [{ version: 2, mountPoint, controllers, parent }];

    while (parent !== root && !requiredControllers[2].every((name) => subtreeControl(parent).includes(name))) {
      parent = dirname(parent);
    }
    return [{ version: 2, mountPoint, controllers: subtreeControl(parent), parent }];
  });
}

function carries({ type, options }: Mount, controllers: readonly string[]): boolean {
  if (controllers.length === 0) return type === 'cgroup2';
  return type === 'cgroup' && controllers.every((name) => options.includes(name));
}

function isUnified(hierarchies: readonly Hierarchy[]): boolean {
  return hierarchies.some(({ mountPoint }) => mountPoint === root);
}

export function missingControllers(hierarchies: readonly Hierarchy[]): string[] {
  const present = hierarchies.flatMap(({ controllers }) => controllers);
  return requiredControllers[isUnified(hierarchies) ? 2 : 1].filter((name) => !present.includes(name));
}

/** The fstab with which a node mounts the same hierarchies as the host. */
export function cgroupFstab(hierarchies: readonly Hierarchy[]): string {
  const lines = hierarchies.map(({ version, mountPoint, controllers }) =>
    version === 1
      ? `cgroup ${mountPoint} cgroup ${controllers.join(',')},X-mount.mkdir\n`
      : `cgroup2 ${mountPoint} cgroup2 X-mount.mkdir\n`,
  );
  return [...(isUnified(hierarchies) ? [] : [`tmpfs ${root} tmpfs mode=755\n`]), ...lines].join('');
}
