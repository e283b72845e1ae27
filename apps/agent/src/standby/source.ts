/** What a standby can learn of its source, in the source's archive and from its primary. It writes to neither. */
import { DEMOTION_SETTING, Path, STANDBY_SETTING, type StandbyReport, type StandbySpec } from '@howdah/agent-protocol';
import { eachCluster, readCatalog } from '../archive/catalog.ts';
import { PgBackRest } from '../archive/pgbackrest.ts';
import { StoredWal } from '../archive/stored-wal.ts';
import { historyName, SEGMENT_BYTES, segmentOf, Timeline, timelineOf } from '../archive/timelines.ts';
import { readWalIndex } from '../archive/wal-index.ts';
import { isLineage } from '../archive/upgrade-stanza.ts';
import { failureOf } from '../failure.ts';
import { self } from '../instance/self.ts';
import { controlData } from '../programs.ts';
import { ask, connectionTo, identify } from './replication.ts';

export type Fault = NonNullable<StandbyReport['fault']>;

export interface View {
  /** Its newest, and how far that is known to go. Absent in the archive of a standby that has never been promoted. */
  timeline?: Timeline;
  position: number;
  /** Whoever has replayed to this position has every commit up to this time. */
  confirmed?: { position: number; time: number };
  demotion?: string;
  /** It has gone on to this major version. */
  upgradedTo?: number;
  /** Asked only by a primary, which may have been given its own address. */
  isNoStandby?: boolean;
}

export interface ArchiveView extends View {
  archive: PgBackRest;
  wal: StoredWal;
}

const FRESH_MS = { following: 5000, moving: 1000 };

/** In the middle of a move, clients are waiting. */
export function freshFor({ phase }: StandbySpec, isMoving = false): number {
  return phase === 'Following' && !isMoving ? FRESH_MS.following : FRESH_MS.moving;
}

export class Source {
  /** This instance has been demoted, and its successor has yet to be seen as a primary. */
  isMoving = false;
  #last: { archiveId: string; at: number; view: ArchiveView | Fault } | undefined;
  #looking: Promise<ArchiveView | Fault> | undefined;

  /** Looks again, unless it just has. */
  async inArchive(spec: StandbySpec): Promise<ArchiveView | Fault | undefined> {
    const { archiveId } = spec;
    if (!archiveId) return undefined;
    const last = this.#last?.archiveId === archiveId ? this.#last : undefined;
    if (last && performance.now() - last.at < freshFor(spec, this.isMoving)) return last.view;
    this.#looking ??= lookAtArchive(archiveId)
      .catch((error: unknown) => unreachable('its archive cannot be read', error))
      .then((view) => {
        [this.#last, this.#looking] = [{ archiveId, at: performance.now(), view }, undefined];
        return view;
      });
    return this.#looking;
  }

  /** For PostgreSQL, which must not wait for a bucket that is down when it could be streaming. */
  async lastInArchive(spec: StandbySpec): Promise<ArchiveView | undefined> {
    const looking = this.inArchive(spec);
    const view = this.#last && this.#last.archiveId === spec.archiveId ? this.#last.view : await looking;
    return view && 'wal' in view ? view : undefined;
  }

  async onPrimary({ address, phase }: StandbySpec): Promise<View | Fault | undefined> {
    if (!address) return undefined;
    return lookAtPrimary(address, phase).catch((error: unknown) => unreachable('it cannot be streamed from', error));
  }
}

function unreachable(what: string, error: unknown): Fault {
  return { code: 'SourceUnreachable', message: `${what}: ${failureOf(error).message}` };
}

async function ownSystemId(): Promise<number> {
  return Number((await controlData(Path.data))['Database system identifier']);
}

/** A source that has been restored goes on in a newer lineage. */
async function lookAtArchive(archiveId: string): Promise<ArchiveView | Fault> {
  const wanted = { archiveId, folder: Path.sourceAccess };
  for (const lineage of (await PgBackRest.open(wanted).list('archive')).filter(isLineage).sort().reverse()) {
    const archive = PgBackRest.open({ ...wanted, lineage });
    const catalog = await readCatalog(archive);
    if (!catalog) continue;
    const own = eachCluster(catalog).find(({ version }) => version === self.version);
    if (own?.systemId !== (await ownSystemId()))
      return { code: 'SourceUnknown', message: 'its archive is of other data' };

    const wal = new StoredWal(archive, own);
    const view = {
      archive,
      wal,
      position: 0,
      upgradedTo: catalog.version > self.version ? catalog.version : undefined,
    };
    for (const id of (await wal.timelineIds()).sort((a, b) => b - a)) {
      if (id > 1 && !(await wal.has(historyName(id)))) continue;
      const [timeline, last, index] = [await wal.timeline(id), await wal.lastOf(id), await readWalIndex(archive, own)];
      return {
        ...view,
        timeline,
        position: Math.max(0, ...timeline.forks.values(), last ? segmentOf(last) * SEGMENT_BYTES : 0),
        confirmed: index && { position: (segmentOf(index.lastWal) + 1) * SEGMENT_BYTES, time: Date.parse(index.time) },
        // A later timeline shows that it has been promoted again.
        demotion: index && timelineOf(index.lastWal) === id ? index.demotion : undefined,
      };
    }
    return view;
  }
  return { code: 'SourceUnknown', message: 'its archive holds nothing' };
}

async function lookAtPrimary(
  address: NonNullable<StandbySpec['address']>,
  phase: StandbySpec['phase'],
): Promise<View | Fault> {
  const [connection, time] = [await connectionTo(address), Date.now()];
  const { systemId, timeline, position, version } = await identify(connection);
  if (version > self.version) return { position: 0, upgradedTo: version };
  if (systemId !== (await ownSystemId()))
    return { code: 'SourceUnknown', message: 'the server at its address has other data' };
  const history = timeline > 1 ? await ask(connection, `TIMELINE_HISTORY ${timeline}`) : '';
  const show = async (setting: string): Promise<string> =>
    (await ask(connection, `SHOW ${setting}`).catch(() => '')).trim();
  const demotion = phase === 'Waiting' ? await show(DEMOTION_SETTING) : '';
  return {
    timeline: new Timeline(timeline, history.replace(/^.*?\|/, '')),
    position,
    confirmed: { position, time },
    demotion: demotion || undefined,
    isNoStandby: phase === 'Checking' && (await show(STANDBY_SETTING)) !== 'on',
  };
}
