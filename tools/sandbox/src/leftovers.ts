import { readdirSync, readlinkSync } from 'node:fs';
import { listCgroups, members } from './cluster/cgroups.ts';
import { findMachine } from './cluster/machine.ts';
import { nodes, router } from './cluster/topology.ts';
import { ifPresent, readIfPresent } from './host/files.ts';
import { isWithin, parseMountinfo } from './host/mountinfo.ts';
import { allPids } from './host/processes.ts';
import { findSandbox, type Sandbox } from './sandbox.ts';

export interface Leftover {
  readonly kind: 'process' | 'mount' | 'cgroup' | 'loop device';
  readonly what: string;
}

/** Everything on this host that belongs to the named sandbox, its files aside. Empty once it is stopped. */
export function leftovers(name?: string): Leftover[] {
  const sandbox = findSandbox(name);
  const cgroups = listCgroups(sandbox);
  const label = (kind: Leftover['kind'], found: string[]): Leftover[] => found.map((what) => ({ kind, what }));
  return [
    ...label('process', processes(sandbox, cgroups)),
    ...label('mount', mounts(sandbox)),
    ...label('cgroup', cgroups),
    ...label('loop device', loopDevices(sandbox)),
  ];
}

/** A process that left its cgroup would still be in a machine's PID namespace, which lasts as long as its PID 1. */
function processes(sandbox: Sandbox, cgroups: readonly string[]): string[] {
  const inits = [router, ...nodes].flatMap(({ name }) => findMachine(sandbox, name)?.pid ?? []);
  const pids = new Set([...inits, ...members(cgroups)]);
  return [...pids].map((pid) => `${pid} ${readIfPresent(`/proc/${pid}/comm`)?.trim() ?? ''}`);
}

/** Looks in every mount namespace that has a process, not only in ours. */
function mounts(sandbox: Sandbox): string[] {
  const namespaces = new Map(allPids().map((pid) => [ifPresent(() => readlinkSync(`/proc/${pid}/ns/mnt`)), pid]));
  return [...namespaces.values()].flatMap((pid) =>
    parseMountinfo(readIfPresent(`/proc/${pid}/mountinfo`) ?? '')
      .filter(({ root, point }) => isWithin(sandbox.folder, root) || isWithin(sandbox.folder, point))
      .map(({ point }) => `${point}, seen by process ${pid}`),
  );
}

/** Once a node is gone, the kernel shows only the end of a backing file's path. That is why the id is in it. */
function loopDevices(sandbox: Sandbox): string[] {
  return readdirSync('/sys/block').flatMap((device) => {
    const file = readIfPresent(`/sys/block/${device}/loop/backing_file`)?.trim();
    return file?.includes(sandbox.id) ? [`/dev/${device} on ${file}`] : [];
  });
}
