/** The answer to the readiness probe: PostgreSQL takes queries and, on a replica, its replay is current. */
import { sqlState } from '@howdah/postgres/session';
import * as z from 'zod';
import type { OwnSession } from './own-session.ts';
import { leads, members } from './patroni.ts';
import { Replay } from './replay.ts';
import { self } from './self.ts';

const TOO_MANY_CONNECTIONS = '53300';
/** How often a replica that is current is compared with the primary. One that is not is compared at every probe. */
const COMPARE_EVERY_S = 10;

/** The last two are a standby leader's. */
const SERVING = ['running', 'streaming', 'in archive recovery'];

const Positions = z.object({ replica: z.boolean(), replayed: z.number(), received: z.number() });
const POSITIONS = `SELECT pg_is_in_recovery() AS replica, coalesce(pg_last_wal_replay_lsn() - '0/0', 0)::float8 AS replayed,
                          coalesce(greatest(pg_last_wal_receive_lsn(), pg_last_wal_replay_lsn()) - '0/0', 0)::float8 AS received`;

export class Readiness {
  /** When it last answered. */
  wasPrimary = false;
  /** The primary's timeline, while this replica is on an earlier one and does not stream. */
  missedTimeline: number | undefined;
  readonly #session: OwnSession;
  #replay = new Replay();
  #compared: number | undefined;
  #answeredAt = -Infinity;

  constructor(session: OwnSession) {
    this.#session = session;
  }

  /** At the last probe, a moment ago. So it is neither recovering from a crash nor shutting down. */
  hasJustAnswered(): boolean {
    return performance.now() - this.#answeredAt < 1500;
  }

  async check(): Promise<boolean> {
    let positions;
    try {
      positions = await this.#session.use((session) => session.row(Positions, POSITIONS));
    } catch (error) {
      [this.missedTimeline, this.#answeredAt] = [undefined, -Infinity];
      return sqlState(error) === TOO_MANY_CONNECTIONS && this.#replay.isCurrent;
    }
    [this.wasPrimary, this.#answeredAt] = [!positions.replica, performance.now()];
    if (positions.replica) return this.#isCurrent(positions);
    [this.#replay, this.#compared, this.missedTimeline] = [new Replay(), undefined, undefined];
    return true;
  }

  async #isCurrent({ replayed, received }: z.infer<typeof Positions>): Promise<boolean> {
    const now = performance.now() / 1000;
    if (this.#replay.isCurrent && now - (this.#compared ?? -Infinity) < COMPARE_EVERY_S) return true;
    const all = await members().catch(() => undefined);
    const leader = all?.find((member) => member.name !== self.name && leads(member) && SERVING.includes(member.state));
    const { lag, state, timeline = Infinity } = all?.find(({ name }) => name === self.name) ?? {};
    this.missedTimeline = state === 'running' && timeline < (leader?.timeline ?? 0) ? leader?.timeline : undefined;
    // With no primary to compare it with, it stays as it was.
    if (!leader) return this.#replay.isCurrent;
    // Patroni has yet to publish this member's position.
    if (typeof lag !== 'number') return this.#compared !== undefined && this.#replay.isCurrent;
    this.#compared = now;
    this.#replay.note(replayed, received + lag, now);
    return this.#replay.isCurrent;
  }
}
