/** On the leader of a standby, or of a Database that is to become one: keeps the report that the controller goes by. */
import { archiveIdIn, demotionAt, Path, type StandbyReport, type StandbySpec } from '@howdah/agent-protocol';
import * as z from 'zod';
import { readCatalog } from '../archive/catalog.ts';
import { PgBackRest, secondArchiveId } from '../archive/pgbackrest.ts';
import { failureOf } from '../failure.ts';
import type { OwnSession } from '../instance/own-session.ts';
import { leads, members } from '../instance/patroni.ts';
import type { SecondArchive } from '../instance/second-archive.ts';
import { localTimeline, self } from '../instance/self.ts';
import { readSpec, sleepOn } from '../instance/spec.ts';
import { controlData } from '../programs.ts';
import { archiveDemotion, demotionOf } from './demotion.ts';
import { Progress } from './progress.ts';
import { identify, OWN_SERVER, writePassfile } from './replication.ts';
import { freshFor, type Source } from './source.ts';

/** As `pg_controldata` names them. In recovery they are the source's. */
const LIMITS = {
  max_connections: 'max_connections setting',
  max_locks_per_transaction: 'max_locks_per_xact setting',
  max_prepared_transactions: 'max_prepared_xacts setting',
  max_wal_senders: 'max_wal_senders setting',
  max_worker_processes: 'max_worker_processes setting',
};

const Sample = z.object({
  inRecovery: z.boolean(),
  replayed: z.number().nullable(),
  lastCommit: z.number().nullable(),
  streaming: z.boolean(),
  command: z.string(),
});
const SAMPLE = `
  SELECT pg_is_in_recovery() AS "inRecovery", (pg_last_wal_replay_lsn() - '0/0')::float8 AS replayed,
         floor(extract(epoch FROM pg_last_xact_replay_timestamp()) * 1000)::float8 AS "lastCommit",
         EXISTS (SELECT FROM pg_stat_wal_receiver WHERE status = 'streaming') AS streaming,
         current_setting('archive_command') AS command`;

export class StandbyWatcher {
  report: StandbyReport | undefined;
  readonly #source: Source;
  readonly #session: OwnSession;
  #progress = new Progress();
  readonly #second: SecondArchive;
  /** The ids of its own archives that have a stanza. */
  readonly #prepared = new Set<string>();
  #demoted: { timeline: number; demotion: string; isInSecond?: true } | undefined;

  constructor(source: Source, session: OwnSession, second: SecondArchive) {
    this.#second = second;
    this.#source = source;
    this.#session = session;
  }

  async watch(): Promise<never> {
    for (let due = 0, id; ;) {
      const before = readSpec();
      await sleepOn(before, id || before?.standby ? 250 : 60_000);
      const spec = readSpec()?.standby;
      if (spec?.id === id && performance.now() < due) continue;
      if (!spec) this.#progress = new Progress();
      // It throws while PostgreSQL or Patroni is not up.
      this.report = spec && (await this.#look(spec).catch(() => undefined));
      [id, due] = [spec?.id, performance.now() + (spec && this.report ? freshFor(spec, this.#source.isMoving) : 1000)];
    }
  }

  async #look(spec: StandbySpec): Promise<StandbyReport | undefined> {
    const { id, phase, source = '' } = spec;
    await writePassfile();
    if (!(await members()).some((member) => member.name === self.name && leads(member))) return undefined;
    // The source goes first, so that a standby which keeps up is seen to have all of that.
    const looks = ['Demoting', 'Promoting'].includes(phase)
      ? []
      : [this.#source.inArchive(spec), this.#source.onPrimary(spec)];
    const found = (await Promise.all(looks)).filter((view) => view !== undefined);

    const { inRecovery, replayed, lastCommit, streaming, command } = await this.#session.use((open) =>
      open.row(Sample, SAMPLE),
    );
    const { timeline, position: received } = await identify(OWN_SERVER);
    // After a promotion, PostgreSQL still tells how far it had replayed.
    const position = inRecovery || phase === 'Promoting' ? (replayed ?? received) : received;
    const own = { timeline: await localTimeline(timeline), position, lastCommit: lastCommit ?? undefined };
    const control = await controlData(Path.data);
    const limits = Object.fromEntries(Object.entries(LIMITS).map(([name, label]) => [name, Number(control[label])]));
    const report: StandbyReport = {
      id,
      timeline,
      position,
      streaming,
      limits,
      ...this.#progress.note(own, found, performance.now()),
    };

    const warn = (which: string) => (error: unknown) => {
      report.warning ??= `this Database's ${which} archive cannot be written: ${failureOf(error).message}`;
    };
    if (inRecovery && phase !== 'Promoting') {
      await this.#tendFirst(
        archiveIdIn(command),
        report,
        phase === 'Demoting' && position === received ? source : undefined,
      ).catch(warn('own'));
      // A move does not wait for a second archive that is down.
      const isInTheWay = phase === 'Demoting' && this.#second.reporter.lastFailedAt !== undefined;
      if (!isInTheWay) await this.#tendSecond(secondArchiveId(), report).catch(warn('second'));
    }
    this.#source.isMoving = this.#demoted?.timeline === timeline && !report.fault;
    return report;
  }

  /** With `successor`, it has just been demoted. */
  async #tendFirst(archiveId: string | undefined, report: StandbyReport, successor?: string): Promise<void> {
    if (archiveId) await this.#makeStanza(archiveId);
    const demotion = successor === undefined ? undefined : await demotionOf(report, successor);
    if (demotion && demotion !== this.#demoted?.demotion) {
      if (archiveId) await archiveDemotion(archiveId, report, demotion);
      this.#demoted = { timeline: report.timeline, demotion };
    }
    report.demotion = demotion;
  }

  async #tendSecond(archiveId: string | undefined, report: StandbyReport): Promise<void> {
    if (!archiveId) return;
    await this.#makeStanza(archiveId);
    const demoted = this.#demoted;
    if (!demoted?.demotion.startsWith(demotionAt(report, '')) || demoted.isInSecond) return;
    await this.#second.send(archiveId);
    await archiveDemotion(archiveId, report, demoted.demotion);
    demoted.isInSecond = true;
  }

  /** By it, the source knows that this is a copy of its data before it steps down. */
  async #makeStanza(archiveId: string): Promise<void> {
    if (this.#prepared.has(archiveId)) return;
    const archive = PgBackRest.open({ archiveId });
    if (!(await readCatalog(archive))) await archive.ask(['stanza-create', '--no-online']);
    this.#prepared.add(archiveId);
  }
}
