/** From what the source and its archive have said, to the backup that is restored. Nothing here does any I/O. */
import type { FailureCode, ResultOf } from '@howdah/agent-protocol';
import { isStandby } from '@howdah/api';
import { stalled, waiting, type Outcome } from '@howdah/controller';
import { whyAskAgain, type Restore } from '../model/restore-request.ts';
import { firstDataOf } from '../model/standby.ts';
import type { OpenRestore } from '../observe/restore.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import type { Report } from '../status/pass.ts';

export const ASLEEP = waiting('Asleep', 'The restore begins when spec.replicas is above 0.');

/** Each of these is also the reason that `Ready` gives. */
const CURES: Partial<Record<string, string>> = {
  OutsideWindow: 'Set spec.restoreFrom.time inside that, or remove it for the latest data.',
  WalMissing: 'To have the data as it was then, set spec.restoreFrom.backupId.',
  SourceBehind: 'Fix its archiving, or set spec.restoreFrom.time to that.',
  SourceIsStandby: 'Restore the Database that took over, or set spec.restoreFrom.time to that.',
  NewestHasNoBackup: 'Put its volumes back or, to go without what was written to it, set spec.restoreFrom.lineage.',
  AlreadyRestored:
    'For its newest data, leave only ownArchive: true in spec.restoreFrom. To go back, name the source with lineage, and with time or backupId.',
  NoBackup: 'Correct spec.restoreFrom, or remove it to start empty.',
} satisfies Partial<Record<FailureCode, string>>;

interface Choice {
  chosen: Restore | Outcome;
  /** What has been learnt on the way, and changes the question of the next pass. */
  status?: Report['status'];
}

export function chooseRestore(seen: Snapshot, open: OpenRestore): Choice {
  const { database, lineage } = seen;
  const { asked, source, question, backupMade } = open;
  const request = firstDataOf(database) ?? {};
  if ('request' in source) return { chosen: source };
  if ('clonedFrom' in source) {
    const { version = lineage.version, ...clone } = source;
    return ofVersion(seen, version, { ...asked, ...clone });
  }
  const found: ResultOf<'plan-restore'> | Outcome = source.backup
    ? { ...source.backup, lineage: source.lineage }
    : answerOf(open, isStandby(database.status));
  if ('state' in found) return { chosen: found };

  const { version = lineage.version, inSecond, ...point } = found;
  if (source.onlyIfDone && !point.doneBefore) {
    const chosen = waiting('PlanningRestore', 'Its own archive has no record of this request.');
    return { chosen, status: { restoreIsNew: question } };
  }
  const afresh = source.onlyIfDone && whyAskAgain(request, point.lineage ?? '', backupMade);
  if (afresh) {
    const cure = `For that data, set spec.restoreFrom to ownArchive: true. For a new copy, ${afresh}, or move spec.archive.`;
    const message = `An earlier Database of this name was restored from ${asked.source}, and its own archive has what was written since. ${cure}`;
    return { chosen: stalled('AlreadyRestored', message) };
  }
  const archive = inSecond ? source.second : source.archive;
  return ofVersion(seen, version, { ...asked, archive, ...point, time: point.doneBefore ? undefined : request.time });
}

/** It takes the version of its data. If the spec asks for a higher one, an upgrade follows. */
function ofVersion({ database, lineage, statefulSet }: Snapshot, version: number, restore: Restore): Choice {
  if (version === lineage.version) return { chosen: restore };
  const has = `The data of ${restore.source} is of version ${version}`;
  if (version <= (database.spec.version ?? version) && !statefulSet)
    return { chosen: waiting('PlanningRestore', `${has}.`), status: { version } };
  const cure = `Delete this Database, and apply it again with spec.version: ${version}.`;
  return { chosen: stalled('VersionMismatch', `${has}, not ${lineage.version}. ${cure}`) };
}

function answerOf({ asked, search }: OpenRestore, forStandby: boolean): ResultOf<'plan-restore'> | Outcome {
  if (!search) return ASLEEP;
  const { manifest, job } = search;
  if (job.state === 'succeeded' && job.result) return job.result;
  const failure = job.state === 'failed' ? job.failure : job.state === 'running' ? job.lastFailure : undefined;
  if (failure) {
    const { code = '', message } = failure;
    const cure = forStandby
      ? 'See that the source is Recoverable, and that spec.standbyOf has its name, its bucket and path, and its namespace in archive.namespace.'
      : (CURES[code] ?? 'Fix that, or correct spec.restoreFrom.');
    return stalled(code in CURES ? code : 'ArchiveUnreadable', `Cannot restore ${asked.source}: ${message} ${cure}`);
  }
  const pending = job.state === 'running' ? (job.pending ?? '') : '';
  return waiting(
    'PlanningRestore',
    `Waiting for Job "${manifest.metadata.name}" to look into the archive. ${pending}`.trim(),
  );
}
