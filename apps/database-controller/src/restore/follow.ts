/** `restoreFrom`: deciding what to restore, and following the first instance while it reads that. */
import { Backup, errorLine, type Database, type Location } from '@howdah/api';
import { finding } from '@howdah/conditions';
import { stalled, statusOf, waiting, type Context, type Outcome } from '@howdah/controller';
import { PersistentVolumeClaim, Pod, Secret, StatefulSet } from '@howdah/kube';
import { digest } from '@howdah/naming';
import { openArchive, storeAccess } from '../archive/access.ts';
import type { Cluster, Instance } from '../instances.ts';
import type { Lineage } from '../lineage.ts';
import { hostOf, namesOf, podName } from '../names.ts';
import type { Note } from '../report.ts';
import { dataOf, describe, whyAskAgain, type Restore, type RestoreFrom } from './request.ts';
import { findSource, ownArchiveFirst } from './source.ts';
import { endSurveys, survey, type Findings } from './survey.ts';

/** What the image's `prepare-data` fails with while its plan is undecided. */
const PARKED = 'it is not known yet what to restore';
const ASLEEP = { reason: 'Asleep', message: 'The restore begins when spec.replicas is above 0.' };

/** `undecided` keeps the first instance from starting, empty or otherwise. */
export async function followRestore(
  database: Database,
  lineage: Lineage,
  own: Location | undefined,
  cluster: Cluster,
  initialized: boolean,
  ctx: Context<Database>,
): Promise<Pick<Lineage, 'restore' | 'undecided'> & { problem?: Note; awaited?: Note }> {
  const first = cluster.instances.find(({ name }) => name === podName(database, 0));
  // Until the first instance has data, the user can still correct the spec.
  const open = !initialized && !first?.prepared;
  const request = database.spec.restoreFrom;
  const decided = open ? request && (await decide(database, lineage, request, own, ctx)) : lineage.restore;
  if (decided && 'state' in decided) {
    if (!('surveying' in decided)) await endSurveys(ctx);
    reportRestoring(lineage.restore, false, ctx);
    return {
      restore: lineage.restore,
      undecided: true,
      [decided.state === 'stalled' ? 'problem' : 'awaited']: decided,
    };
  }

  const failure = errorLine(first?.preparationFailure);
  const parked = failure === PARKED && !first?.preparing;
  const isNew = decided?.request !== lineage.restore?.request;
  if (isNew && !parked && ctx.child(StatefulSet, namesOf(database).instances)) {
    reportRestoring(lineage.restore, false, ctx);
    return { restore: lineage.restore, undecided: true, awaited: await park(database, first, ctx) };
  }

  ctx.status.set({ restore: decided });
  // Until the choice is stored, the survey's answer is the only record of it.
  if (!isNew) await endSurveys(ctx);
  if (initialized || !decided) await ctx.prune(Secret, namesOf(database).sourceAccess);
  const awaited = reportRestoring(decided, initialized, ctx);
  if (!open) return { restore: decided };

  // The kubelet would wait up to five minutes before it tried again.
  if (first && parked && !isNew && !first.terminating) await ctx.delete(Pod, first.pod, { ifUnchanged: true });
  if (decided && failure && failure !== PARKED) {
    const message = `Cannot restore ${dataOf(decided)}: ${failure}. Mend that, or correct spec.restoreFrom.`;
    return { restore: decided, problem: { reason: 'RestoreFailed', message }, awaited };
  }
  if (awaited && database.spec.replicas === 0) return { restore: decided, awaited: ASLEEP };
  return { restore: decided, awaited: first?.trouble ? undefined : awaited };
}

/**
 * The first instance may be carrying out the earlier request, and may yet finish it. Status takes the new one only once
 * that instance has said that it stopped, so it never names data that the Database does not have.
 */
async function park({ spec }: Database, first: Instance | undefined, ctx: Context<Database>): Promise<Note> {
  if (spec.replicas === 0) return ASLEEP;
  if (first?.preparationFailure && !first.preparing && !first.terminating)
    await ctx.delete(Pod, first.pod, { ifUnchanged: true });
  return { reason: 'ChangingSource', message: 'Waiting for the first instance to give up what was asked for before.' };
}

async function decide(
  database: Database,
  lineage: Lineage,
  request: RestoreFrom,
  own: Location | undefined,
  ctx: Context<Database>,
): Promise<Restore | (Outcome & { surveying?: true })> {
  const asked = { request: digest([request, request.ownArchive && own]), source: describe(request) };
  if (request.time && !isInstant(request.time))
    return stalled('InvalidTime', `spec.restoreFrom.time is ${request.time}, and there is no such time. Correct it.`);
  const earlier = lineage.restore?.request === asked.request ? lineage.restore : undefined;
  const question = digest([request, own]);
  const source =
    earlier ?? ownArchiveFirst(database, own, question, ctx) ?? (await findSource(database, request, own, ctx));
  if ('state' in source) return source;

  const { archive } = source;
  const { claimName } = archive;
  if (
    claimName &&
    !(ctx.get(PersistentVolumeClaim, claimName) ?? (await ctx.live.get(PersistentVolumeClaim, claimName)))
  )
    return stalled('RestoreFailed', `Cannot restore ${asked.source}: its archive volume "${claimName}" is gone.`);
  const { source: server, sourceAccess: name } = namesOf(database);
  const access = await openArchive(archive, hostOf(database, server), `Restoring ${asked.source}`, ctx);
  if ('reason' in access) return stalled(access.reason, access.message);
  const stored = ctx.child(Secret, name) ?? (await ctx.live.child(Secret, name));
  const { resourceVersion } = (await storeAccess(database, name, access, stored, ctx)).metadata;
  if ('request' in source) return source;

  if (!source.backup && database.spec.replicas === 0) return waiting(ASLEEP.reason, ASLEEP.message);
  const found: Findings | Outcome = source.backup
    ? { ...source.backup, lineage: source.lineage }
    : await survey(database, lineage, request, source, resourceVersion, ctx);
  if ('state' in found) return { ...found, surveying: true };
  const { version = lineage.version, ...chosen } = found;
  if (source.onlyIfDone && !chosen.doneBefore) {
    ctx.status.set({ restoreIsNew: question });
    return { ...waiting('Surveying', 'Its own archive has no record of this request.', 1), surveying: true };
  }
  const backup = request.backup ? ctx.get(statusOf(Backup), request.backup) : undefined;
  const afresh = source.onlyIfDone && whyAskAgain(request, chosen.lineage ?? '', backup?.metadata.creationTimestamp);
  if (afresh) {
    const cure = `For that data, set spec.restoreFrom to ownArchive: true. For a new copy, ${afresh}, or move spec.archive.`;
    const message = `An earlier Database of this name was restored from ${asked.source}, and its own archive has what was written since. ${cure}`;
    return { ...stalled('AlreadyRestored', message), surveying: true };
  }
  if (version === lineage.version)
    return { ...asked, archive, ...chosen, time: chosen.doneBefore ? undefined : request.time };
  // It takes the version of its data. If the spec asks for a higher one, an upgrade follows.
  if (
    version <= (database.spec.version ?? version) &&
    !(await ctx.live.child(StatefulSet, namesOf(database).instances))
  ) {
    ctx.status.set({ version });
    return { ...waiting('Surveying', `The data of ${asked.source} is of version ${version}.`, 1), surveying: true };
  }
  const cure = `Delete this Database, and apply it again with spec.version: ${version}.`;
  const message = `The data of ${asked.source} is of version ${version}, not ${lineage.version}. ${cure}`;
  return { ...stalled('VersionMismatch', message), surveying: true };
}

/** `Date.parse` alone would take 30 February for a day in March. */
function isInstant(time: string): boolean {
  const local = time.slice(0, 19);
  return !Number.isNaN(Date.parse(time)) && new Date(`${local}Z`).toISOString().startsWith(local);
}

/** Returns what is awaited, while it is restoring. */
export function reportRestoring(
  restore: Restore | undefined,
  initialized: boolean,
  ctx: Context<Database>,
): Note | undefined {
  if (restore?.backupId && !initialized) {
    const message = `Restoring ${dataOf(restore)}, from backup ${restore.backupId} of lineage ${restore.lineage ?? ''}.`;
    ctx.status.report(finding('Restoring', true, 'Restoring', message));
    return { reason: 'Restoring', message };
  }
  const [reason, message] = restore?.backupId
    ? ['Restored', `It was restored from ${dataOf(restore)}.`]
    : restore
      ? ['ArchiveWasEmpty', 'Its own archive held nothing, so it starts empty.']
      : ['NotRestoring', 'Nothing is being restored.'];
  ctx.status.report(finding('Restoring', false, reason, message));
  return undefined;
}
