/**
 * The primary swaps its data first, and keeps its lock meanwhile. The rewind has happened once an instance is promoted
 * on the restored data. If one is promoted on the old data instead, it has not, and Patroni brings the others to that.
 */
import { chmod, copyFile } from 'node:fs/promises';
import { Path, type RewindSpec } from '@howdah/agent-protocol';
import { AgentError } from '../failure.ts';
import { exists, ifMissing } from '../files.ts';
import { checkpoint } from '../hooks/before-stop.ts';
import { hold } from '../instance/hold.ts';
import { members } from '../instance/patroni.ts';
import { statusAt } from '../instance/peers.ts';
import { isReplica, self } from '../instance/self.ts';
import { promotionsIn, RECORD } from '../instance/timeline-record.ts';
import { moveWal } from '../instance/wal-volume.ts';
import { getMetadata } from '../kubernetes.ts';
import { log } from '../log.ts';
import { attempt, controlData } from '../programs.ts';
import { localSession, textsOf } from '../sessions.ts';
import { readMark, REPLACED, restoredOf, swapBack, swapFolders, writeMark } from './folders.ts';
import { forgetLogins, refuseChangedLogins } from './logins.ts';

/** A replica that comes later only makes commits wait for longer. */
const WAIT_FOR_REPLICAS_MS = 15_000;
const LONGEST_START_MS = 60_000;
/** The settings do not go back. */
const KEPT = ['postgresql.auto.conf', 'patroni.dynamic.json'];

const TIMELINE = `SELECT ('x' || left(pg_walfile_name(pg_current_wal_lsn()), 8))::bit(32)::int::text WHERE NOT pg_is_in_recovery()`;

export class Swap {
  #waitsUntil: number | undefined;
  #startsBy: number | undefined;

  /** Goes back to the old data, and throws, if the restored data does not start and no instance has been promoted on it. */
  async takeBackIfDown({ id }: RewindSpec, restoredOn: number): Promise<void> {
    this.#startsBy ??= Date.now() + LONGEST_START_MS;
    if (Date.now() < this.#startsBy || (await exists(`${Path.data}/postmaster.pid`)) || !(await exists(REPLACED)))
      return;
    const isUnused = (): Promise<boolean> =>
      getMetadata(RECORD).then(
        (record) => Object.keys(promotionsIn(record)).every((timeline) => Number(timeline) <= restoredOn),
        () => false,
      );
    if (!(await isUnused())) return;
    await hold('SIGKILL');
    if (!(await isUnused())) return;
    await swapBack(id);
    throw new AgentError('Error', 'PostgreSQL did not start on the restored data');
  }

  /** Resolves to whether it has swapped. Patroni is then still held. */
  async attempt(wanted: RewindSpec): Promise<boolean> {
    const isPrimary = wanted.primary === self.name;
    if (this.#waitsUntil === undefined) {
      await checkpoint().catch(() => undefined);
      this.#waitsUntil = Date.now() + WAIT_FOR_REPLICAS_MS;
    }
    const swapTime = await (isPrimary ? stopPrimary(wanted, this.#waitsUntil) : stopReplica(wanted));
    if (!swapTime) return false;

    const restored = restoredOf(wanted.id);
    for (const file of KEPT) await copyFile(`${Path.data}/${file}`, `${restored}/${file}`).catch(ifMissing);
    const mark = await readMark(restored);
    if (mark) await writeMark(restored, { ...mark, swapTime });
    await forgetLogins(restored);
    await chmod(restored, 0o700);
    await swapFolders(wanted.id);
    await moveWal();
    log(`This instance now has the data of ${wanted.time}.`);
    return true;
  }
}

/** Both resolve to the time at which the primary stopped, once this instance has stopped too. */
async function stopPrimary({ id, addresses, timeline }: RewindSpec, waitsUntil: number): Promise<string | undefined> {
  const others = Object.entries(addresses).flatMap(([name, address]) => (name === self.name ? [] : statusAt(address)));
  const areWaiting = (await Promise.all(others)).every(
    (other) => other?.rewind?.id === id && other.rewind.state === 'Swapping',
  );
  if (!areWaiting && Date.now() < waitsUntil) return undefined;
  {
    await using session = await localSession(self);
    const [current] = await textsOf(session, TIMELINE);
    if (current !== String(timeline)) throw new AgentError('Error', 'it is no longer the primary that it was');
    await refuseChangedLogins(session, restoredOf(id));
  }
  await attempt(['timeout', '--signal=KILL', '3', 'pause-poolers']);
  await hold('SIGKILL');
  // Only then is its last commit in a WAL file that goes to the archive.
  if ((await controlData(Path.data))['Database cluster state'] !== 'shut down')
    throw new AgentError('Error', 'PostgreSQL did not shut down cleanly');
  return new Date().toISOString();
}

async function stopReplica({ id, addresses, primary }: RewindSpec): Promise<string | undefined> {
  const { rewoundBy, swapTime } = (await statusAt(addresses[primary] ?? '')) ?? {};
  const all = rewoundBy === id ? await members().catch(() => undefined) : undefined;
  if (!all) return undefined;
  if (all.find(({ role }) => role === 'leader')?.name !== primary || !(await isReplica()))
    throw new AgentError('Error', 'the primary has moved');
  // Asked to stop, Patroni would wait seconds for a primary that is not there. Killed, it would leave a pg_rewind running.
  const isIdle = all.some(({ name, state }) => name === self.name && (state === 'running' || state === 'streaming'));
  await hold(isIdle ? 'SIGKILL' : 'SIGTERM');
  return swapTime;
}
