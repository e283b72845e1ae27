/** Stopping Patroni and PostgreSQL while their container runs on. `bin/run-instance` is the other end. */
import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { hasCode } from '../failure.ts';
import { exists, remove } from '../files.ts';

/** The agent asks with the first. The script answers with the second, once nothing runs. */
const [HOLD, HELD] = ['/tmp/hold', '/tmp/held'];
const LOOK_EVERY_MS = 20;

/** It is there while an upgrade's move has this instance to itself, and outlasts the agent. */
export const MOVING = '/tmp/moving';

/** The script has got past `check-volume`. */
export async function hasStarted(): Promise<boolean> {
  return (await exists('/tmp/patroni.pid')) || exists(HELD);
}

/** A move has begun to stop PostgreSQL, and first gives the consumers of slots time. */
export async function awaitsConsumers(): Promise<boolean> {
  return (await exists(MOVING)) && !(await exists(HOLD));
}

/** For before the script would first start Patroni. */
export function holdFromStart(wanted: boolean): Promise<void> {
  return wanted ? writeFile(HOLD, '') : remove(HOLD);
}

/** At SIGTERM a primary gives up its lock, and a replica takes over. At SIGKILL the lock stays its own until it expires. */
export async function hold(signal: 'SIGTERM' | 'SIGKILL'): Promise<void> {
  await writeFile(HOLD, '');
  let isSent = false;
  while (!(await exists(HELD))) {
    isSent ||= signalPatroni(signal);
    await setTimeout(LOOK_EVERY_MS);
  }
}

export async function release(): Promise<void> {
  if (!(await exists(HOLD))) return;
  await remove(HOLD);
  while (await exists(HELD)) await setTimeout(LOOK_EVERY_MS);
}

/** Whether it was running. */
export function signalPatroni(signal: NodeJS.Signals): boolean {
  try {
    const pid = Number(readFileSync('/tmp/patroni.pid', 'utf8'));
    return pid > 0 && process.kill(pid, signal);
  } catch (error) {
    if (!hasCode(error, 'ENOENT', 'ESRCH')) throw error;
    return false;
  }
}
