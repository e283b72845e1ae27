/** `spec.standbyOf`. The agents and Patroni do the work, as `model/standby.ts` asks of them. */
import { isDeepStrictEqual } from 'node:util';
import { Port, type ArchiveAccess, type StandbyReport } from '@howdah/agent-protocol';
import type { Database, Standby } from '@howdah/api';
import { Secret } from '@howdah/kube';
import { accessSecret, openArchive } from '../model/archive-access.ts';
import { namesOf } from '../model/names.ts';
import { sharesArchive, sourceArchiveOf, standbySpec } from '../model/standby.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import type { Pass, Report } from '../status/pass.ts';
import { notesOn } from './notes.ts';
import { nextPhase } from './phases.ts';

/** The lag changes all the time, and is written no more often than this. */
const LAG_STEP_MS = 3000;

interface StandbyPlan extends Report {
  seen: Snapshot;
  /** What the instances read the source's archive with. Until there is data, the restore sees to that. */
  access?: ArchiveAccess;
  /** It must be on record before Patroni or an agent hears of it. */
  change?: { standby: Standby | undefined };
}

export function planStandby(seen: Snapshot): StandbyPlan {
  const { database, lineage, cluster, agents, userSecrets, now } = seen;
  const asked = standbySpec(database);
  const { standby: answer } = agents.get(cluster.primary?.name ?? '') ?? {};
  const location = sourceArchiveOf(database);
  const opened = location && openArchive(location, '', 'spec.standbyOf.archive', userSecrets);
  const [access, problem] = opened && 'reason' in opened ? [undefined, opened] : [opened, sharesArchive(database)];

  // A report on another source says nothing of this one. With a fault in the spec, it goes on as it was.
  const source =
    asked && (problem || !database.spec.standbyOf || asked.phase === 'Promoting') ? undefined : sourceOf(database);
  const isSame =
    !source ||
    isDeepStrictEqual(source, { source: asked?.source, archiveId: asked?.archiveId, address: asked?.address });
  const report = answer?.id === asked?.id && isSame ? answer : undefined;

  const next = nextPhase(seen, report);
  const standby = next && next.phase !== 'Promoted' ? { ...next, ...source, ...lagOf(next, report, now) } : next;
  const isNew = standbySpec({ ...database, status: { standby } })?.id !== asked?.id;
  const notes = standby && notesOn(database, standby, report);
  return {
    seen,
    access: lineage.initialized && !problem ? access : undefined,
    ...(isNew ? { change: { standby } } : { status: { standby } }),
    ...notes,
    problem: problem ?? notes?.problem ?? poolerFault(seen),
  };
}

export async function followSource({ seen, access, change }: StandbyPlan, pass: Pass): Promise<void> {
  const name = namesOf(seen.database).sourceAccess;
  if (change) await pass.record(change);
  if (access)
    await pass.kube.apply(Secret, accessSecret(seen.database, name, access), {
      over: seen.ownSecrets.get(name) ?? 'absent',
    });
}

function sourceOf(database: Database): Pick<Standby, 'source' | 'archiveId' | 'address'> | undefined {
  if (!database.spec.standbyOf) return undefined;
  const { database: name, archive, streaming } = database.spec.standbyOf;
  return {
    source: archive ? `${archive.namespace ?? database.metadata.namespace ?? ''}/${name}` : name,
    archiveId: sourceArchiveOf(database)?.id,
    address: streaming && { host: streaming.host, port: streaming.port ?? Port.postgres },
  };
}

/** What was last known stays on record while there is no leader to ask. */
function lagOf(standby: Standby, report: StandbyReport | undefined, now: number): Partial<Standby> {
  if (standby.phase === 'Checking') return {};
  if (!report) return { streaming: undefined };
  const known = { streaming: report.streaming, limits: report.limits };
  const before = Date.parse(standby.currentAsOf ?? '') || 0;
  if (now - before - (standby.lagSeconds ?? 0) * 1000 < LAG_STEP_MS) return known;
  const asOf = Math.max(before, Date.parse(report.currentAsOf ?? '') || 0);
  const times = asOf > 0 && {
    currentAsOf: new Date(asOf).toISOString(),
    lagSeconds: Math.max(0, Math.floor((now - asOf) / 1000)),
  };
  return { ...known, ...times, lagBytes: report.lagBytes ?? standby.lagBytes };
}

function poolerFault({ database: { spec, status }, cluster: { primary } }: Snapshot): Report['problem'] {
  if (status?.standby?.phase !== 'Following' || !spec.pooler || primary?.servesPooler !== false) return undefined;
  const cure = 'Give the source spec.pooler or spec.standbyPasswordFrom, or remove spec.pooler here.';
  return { reason: 'NoPoolerRole', message: `Its pooler needs a role that only the source can make. ${cure}` };
}
