/**
 * When the recovery after a crash fails, as it does on a full volume, PostgreSQL 18 neither tries again nor exits. Patroni
 * takes it for a server that is starting, and waits for ever. Once it is stopped, Patroni starts it afresh.
 */
import { readFile } from 'node:fs/promises';
import { Path } from '@howdah/agent-protocol';
import { log } from '../log.ts';
import { attempt } from '../programs.ts';
import type { Readiness } from './readiness.ts';
import { nextTick } from '../tick.ts';

const LOOKS = 3;
const REJECTING = 1;

export async function stopAfterFailedRecovery(readiness: Readiness): Promise<never> {
  for (let looks = 0; ;) {
    await nextTick(2000);
    const pid = readiness.hasJustAnswered() ? undefined : await stuckPostmaster().catch(() => undefined);
    looks = pid ? looks + 1 : 0;
    if (!pid || looks < LOOKS) continue;
    log('PostgreSQL has given up its recovery, so it is stopped and started again', 'WARNING');
    await attempt(['pg_ctl', 'kill', 'QUIT', pid]).catch(() => undefined);
    looks = 0;
  }
}

/** A server in recovery has a startup process, and any other a WAL writer. */
async function stuckPostmaster(): Promise<string | undefined> {
  const lock = await readFile(`${Path.data}/postmaster.pid`, 'utf8');
  if (/^stopping/m.test(lock)) return undefined;
  const [pid = ''] = lock.split('\n');
  let hasCheckpointer = false;
  for (const child of (await readFile(`/proc/${pid}/task/${pid}/children`, 'utf8')).trim().split(' ')) {
    const title = await readFile(`/proc/${child}/cmdline`, 'utf8');
    if (/^postgres: \S+ (startup|walwriter)\b/.test(title)) return undefined;
    hasCheckpointer ||= /^postgres: \S+ checkpointer\b/.test(title);
  }
  return hasCheckpointer && (await attempt(['pg_isready'])).code === REJECTING ? pid : undefined;
}
