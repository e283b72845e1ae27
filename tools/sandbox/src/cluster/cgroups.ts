/** Every process of a sandbox is in a cgroup named by its id. That is how they are found, and ended. */
import { existsSync, mkdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Command, waitUntil } from '@howdah/host';
import { script } from '../checkout.ts';
import { errorCode, ifPresent, readIfPresent, subfolders } from '../host/files.ts';
import { kill } from '../host/processes.ts';
import type { Sandbox } from '../sandbox.ts';
import { type Hierarchy, planHierarchies } from './cgroup-layout.ts';

/** Three times the default, in v1 and in v2. */
const CPU_WEIGHTS = { 'cpu.shares': '3072', 'cpu.weight': '300' };

/** Gives a cgroup more of the CPU than those beside it, when there is not enough for all. */
export function favour(folder: string): void {
  for (const [file, weight] of Object.entries(CPU_WEIGHTS))
    if (existsSync(join(folder, file))) writeFileSync(join(folder, file), weight);
}

export function hostHierarchies(): Hierarchy[] {
  return planHierarchies(
    readFileSync('/proc/self/mountinfo', 'utf8'),
    readFileSync('/proc/self/cgroup', 'utf8'),
    (folder) => readIfPresent(join(folder, 'cgroup.subtree_control'))?.trim().split(' ') ?? [],
  );
}

/** A cgroup and all beneath it, children first. */
function tree(folder: string): string[] {
  return [...subfolders(folder).flatMap((child) => tree(join(folder, child))), folder];
}

/** It is searched for, because whoever started the sandbox may have been in another cgroup than we are. */
function findTops(sandbox: Sandbox, folder: string): string[] {
  if (basename(folder) === sandbox.id) return [folder];
  return subfolders(folder).flatMap((child) => findTops(sandbox, join(folder, child)));
}

/** All the cgroups of a sandbox, or of one part of it, children first. */
export function listCgroups(sandbox: Sandbox, part = ''): string[] {
  return findTops(sandbox, '/sys/fs/cgroup')
    .map((top) => join(top, part))
    .filter((folder) => existsSync(folder))
    .flatMap(tree);
}

/** Makes the cgroup at `path` below the sandbox's own, in every hierarchy, and returns the folders. */
export function makeCgroups(sandbox: Sandbox, path: string): string[] {
  return hostHierarchies().map((hierarchy) => {
    const top = findTops(sandbox, hierarchy.mountPoint)[0] ?? join(hierarchy.parent, sandbox.id);
    if (!existsSync(top)) {
      makeCgroup(hierarchy, top);
      // A whole cluster would otherwise get as much CPU as any one process beside it.
      favour(top);
      if (hierarchy.version === 2 && hierarchy.controllers.length > 0) {
        writeFileSync(join(top, 'cgroup.subtree_control'), hierarchy.controllers.map((name) => `+${name}`).join(' '));
      }
    }
    const folder = join(top, path);
    makeCgroup(hierarchy, folder);
    return folder;
  });
}

function makeCgroup(hierarchy: Hierarchy, folder: string): void {
  if (existsSync(folder)) return;
  makeCgroup(hierarchy, dirname(folder));
  mkdirSync(folder, { recursive: true });
  if (hierarchy.version === 1 && hierarchy.controllers.includes('cpuset')) {
    // A new v1 cpuset has no CPUs and no memory, and accepts no process until it has both.
    for (const file of ['cpuset.cpus', 'cpuset.mems']) {
      writeFileSync(join(folder, file), readFileSync(join(dirname(folder), file)));
    }
  }
}

export function inCgroups(folders: readonly string[], command: Command): Command {
  return [script('in-cgroups'), ...folders, '--', ...command];
}

export function members(cgroups: readonly string[]): number[] {
  const lines = cgroups.flatMap((folder) => readIfPresent(join(folder, 'cgroup.procs'))?.split('\n') ?? []);
  // v2 lists a process of another PID namespace as 0, which to kill() means our own group.
  return [...new Set(lines.map(Number))].filter((pid) => pid > 0);
}

/** Kills the processes of a sandbox, or of one part of it, and removes their cgroups. */
export async function destroyCgroups(sandbox: Sandbox, part = ''): Promise<void> {
  await waitUntil(`the processes of sandbox "${sandbox.name}" have ended`, () => {
    const cgroups = listCgroups(sandbox, part);
    members(cgroups).forEach(kill);
    // runc freezes a container while it updates it, and under v1 a frozen process does not die.
    for (const state of cgroups.map((folder) => join(folder, 'freezer.state'))) {
      if (readIfPresent(state)?.startsWith('F')) ifPresent(() => writeFileSync(state, 'THAWED'));
    }
    const busy = cgroups.filter((folder) => !removeIfEmpty(folder));
    return busy[0] === undefined ? undefined : `${busy[0]} is still in use`;
  });
}

function removeIfEmpty(cgroup: string): boolean {
  try {
    ifPresent(() => rmdirSync(cgroup));
    return true;
  } catch (error) {
    if (errorCode(error) === 'EBUSY') return false;
    throw error;
  }
}
