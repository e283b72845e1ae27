/**
 * A machine is a set of namespaces whose PID 1 only reaps. Its programs are started into it one by one, and nothing
 * supervises them, so any process on the host can start, find or end each machine and each program.
 */
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, cachePath, type Command, lastLines, run } from '@howdah/host';
import { script } from '../checkout.ts';
import { readIfPresent } from '../host/files.ts';
import { livePid } from '../host/processes.ts';
import { debianEnvironment } from '../programs/debian.ts';
import type { Sandbox } from '../sandbox.ts';
import { destroyCgroups, inCgroups, makeCgroups } from './cgroups.ts';
import { nodes } from './topology.ts';

export interface Machine {
  readonly sandbox: Sandbox;
  readonly name: string;
  /** Of its PID 1, as the host sees it. */
  readonly pid: number;
  /** Where its programs run, below the sandbox's cgroup. By default that is within the machine's. */
  readonly cgroup?: string;
}

const namespaces = ['--pid', '--mount', '--net', '--uts', '--ipc', '--cgroup'];

export function machineFolder(sandbox: Sandbox, name: string): string {
  return join(sandbox.folder, 'machines', name);
}

function pidFile(sandbox: Sandbox, name: string): string {
  return join(machineFolder(sandbox, name), 'init.stat');
}

/** The machine, if it is running. */
export function findMachine(sandbox: Sandbox, name: string): Machine | undefined {
  const saved = readIfPresent(pidFile(sandbox, name));
  const pid = saved === undefined ? undefined : livePid(saved);
  return pid === undefined ? undefined : { sandbox, name, pid };
}

export function runningNodes(sandbox: Sandbox): Machine[] {
  return nodes.flatMap(({ name }) => findMachine(sandbox, name) ?? []);
}

/** Boots a machine that is not running. One that is nested in a `parent` dies with it. */
export async function bootMachine(sandbox: Sandbox, name: string, setUp: Command, parent?: Machine): Promise<Machine> {
  await destroyCgroups(sandbox, name);
  mkdirSync(machineFolder(sandbox, name), { recursive: true });
  mkdirSync(join(sandbox.logs, name), { recursive: true });
  makeCgroups(sandbox, join(name, 'system'));

  // setsid's child is the first in the new PID namespace, and everything before it exits at once.
  const init: Command = ['setsid', '--fork', script('boot'), name, pidFile(sandbox, name), ...setUp];
  const boot = inCgroups(makeCgroups(sandbox, name), ['unshare', ...namespaces, ...init]);
  const nested: Command = parent ? ['nsenter', `--target=${parent.pid}`, '--pid', ...boot] : boot;
  const { stderr } = await attempt(withCleanEnvironment(nested));
  const machine = findMachine(sandbox, name);
  if (machine === undefined) throw new Error(`Could not boot ${name}:\n${stderr}`);
  return machine;
}

/** The caller's proxies, credentials and Node options have no business in the cluster. */
function withCleanEnvironment(command: Command): Command {
  const own = { HOWDAH_CACHE: cachePath(), HOME: '/run/tmp', TMPDIR: '/run/tmp' };
  // Most of its programs are in Go, and collect garbage half as often with this.
  const environment = { ...debianEnvironment(), ...own, GOGC: '200' };
  return ['env', '--ignore-environment', ...Object.entries(environment).map((pair) => pair.join('=')), ...command];
}

/** Wraps a command so that it runs on the machine. */
export function on({ sandbox, name, pid, cgroup = join(name, 'system') }: Machine, command: Command): Command {
  const cgroups = makeCgroups(sandbox, cgroup);
  return withCleanEnvironment(inCgroups(cgroups, ['nsenter', `--target=${pid}`, ...namespaces, ...command]));
}

function logOf({ sandbox, name }: Machine, service: string): string {
  return join(sandbox.logs, name, `${service}.log`);
}

export function isRunning({ pid }: Machine, service: string): boolean {
  const innerPid = readIfPresent(`/proc/${pid}/root/run/services/${service}`)?.trim();
  return innerPid !== undefined && existsSync(`/proc/${pid}/root/proc/${innerPid}/stat`);
}

/** Wraps a command so that it goes on running on the machine after the wrapper has returned. */
export function asService(machine: Machine, service: string, command: Command): Command {
  return on(machine, ['setsid', '--fork', script('service'), service, logOf(machine, service), ...command]);
}

export async function ensureService(machine: Machine, service: string, command: Command): Promise<void> {
  if (!isRunning(machine, service)) await run(asService(machine, service, command));
}

/** Throws, with the end of its log, if one of these services has exited. */
export function assertRunning(machine: Machine, services: readonly string[]): void {
  const dead = services.find((service) => !isRunning(machine, service));
  if (dead === undefined) return;
  const log = logOf(machine, dead);
  throw new Error(`${dead} exited on ${machine.name}. The end of ${log}:\n${lastLines(readIfPresent(log) ?? '')}`);
}
