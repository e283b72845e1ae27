/** The Events that a change of a Database's status is worth, beside those of `Ready`. */
import { describeLoss, type Database } from '@howdah/api';
import type { Condition } from '@howdah/conditions';
import type { EventReport } from '@howdah/controller';
import { bringsData, dataOf } from '../model/restore-request.ts';

type Status = NonNullable<Database['status']>;
type Rule = (before: Status, after: Status) => EventReport | EventReport[] | false | undefined;

const ARCHIVE_FAULTS = ['ArchiveFailing', 'ArchiveFull'];

const conditionOf = (status: Status, wanted: string): Condition | undefined =>
  status.conditions?.find(({ type }) => type === wanted);

const changedNames = (before: Status['parameters'], after: Record<string, string>): string[] =>
  Object.keys({ ...before, ...after }).filter((name) => before?.[name] !== after[name]);

const primaryMoved: Rule = ({ primary: from, operation }, { primary: to }) => {
  if (!from || !to || from === to) return false;
  return operation?.step?.action === 'switchOver' && operation.step.pod.name === from
    ? { reason: 'SwitchedOver', message: `The primary has moved from "${from}" to "${to}", as planned.` }
    : { reason: 'FailedOver', message: `"${to}" has taken over as the primary from "${from}".`, type: 'Warning' };
};

const REFUSALS = [
  ['switchover', 'SwitchoverRefused'],
  ['promotion', 'PromotionRefused'],
  ['rebuild', 'RebuildRefused'],
] as const;

const requestsRefused: Rule = (before, after) =>
  REFUSALS.flatMap(([key, reason]): EventReport[] => {
    const [was, is] = [before[key], after[key]];
    const isNew = is?.outcome === 'Refused' && (was?.outcome !== 'Refused' || was.requestedAt !== is.requestedAt);
    return isNew ? [{ reason, message: is.message ?? '', type: 'Warning' }] : [];
  });

const fenced: Rule = ({ fenced: before }, { fenced: after = [] }) =>
  after
    .filter((name) => !before?.includes(name))
    .map((name) => ({
      reason: 'Fenced',
      message: `PostgreSQL has stopped on "${name}", as was asked.`,
      type: 'Warning',
    }));

/** A failure has the Event of `Ready`. */
const rewindEnded: Rule = ({ rewind: before }, { rewind }) => {
  if (!rewind || (rewind.phase === before?.phase && rewind.request === before.request)) return false;
  const { phase, time, swapTime = '', message = '' } = rewind;
  if (phase === 'Done')
    return { reason: 'Rewound', message: `It has the data of ${time}. To undo that, rewind to ${swapTime}.` };
  if (phase === 'Cancelled')
    return { reason: 'RewindCancelled', message: `The rewind to ${time} has changed nothing.` };
  return phase === 'Skipped' && { reason: 'RewindSkipped', message, type: 'Warning' };
};

const roleChanged: Rule = ({ standby: before }, { standby: { phase, source = '', loss } = {} }) => {
  if (phase === before?.phase) return false;
  if (phase === 'Demoting')
    return { reason: 'Demoting', message: `It stops taking writes, to follow Database "${source}".` };
  if (phase !== 'Promoted') return false;
  return loss
    ? { reason: 'PromotedWithLoss', message: `It is the primary. ${describeLoss(loss)}`, type: 'Warning' }
    : { reason: 'Promoted', message: `It is the primary, with every commit of Database "${source}".` };
};

const restored: Rule = ({ initialized }, after) =>
  !initialized &&
  after.initialized &&
  bringsData(after.restore) && {
    reason: 'Restored',
    message: `It has the data of ${dataOf(after.restore)}, from ${after.restore.backupId ? `backup ${after.restore.backupId}` : 'a clone of its volume'}.`,
  };

/** Names only: a value may be something that its author would not show. */
const parametersChanged: Rule = ({ parameters: before }, { parameters: after = {} }) => {
  const names = changedNames(before, after);
  return (
    before &&
    names.length > 0 && { reason: 'ParametersChanged', message: `Applying the change to ${names.join(', ')}.` }
  );
};

const synchronyChanged: Rule = ({ synchronous: before }, { synchronous: after }) =>
  before !== undefined &&
  before !== after && {
    reason: 'SynchronyChanged',
    message: after ? 'Commits now wait for a replica.' : 'Commits no longer wait for a replica.',
  };

const imageChanged: Rule = ({ image: before, initialized }, { image }) =>
  initialized && before !== image && { reason: 'ImageChanged', message: `The primary now runs ${image ?? ''}.` };

const databasesMade: Rule = ({ databases: before }, { databases = [] }) => {
  const made = databases.filter(({ name }) => !before?.some((known) => known.name === name));
  const names = made.map(({ name }) => `"${name}"`).join(', ');
  return (
    before && made.length > 0 && { reason: 'DatabaseCreated', message: `It now has the logical database ${names}.` }
  );
};

const archivingChanged: Rule = (before, after) => {
  const [was, is] = [conditionOf(before, 'Archiving'), conditionOf(after, 'Archiving')];
  if (!is || was?.reason === is.reason) return false;
  if (ARCHIVE_FAULTS.includes(is.reason)) return { reason: is.reason, message: is.message, type: 'Warning' };
  const mended = is.status === 'True' && ARCHIVE_FAULTS.includes(was?.reason ?? '');
  return mended && { reason: 'ArchiveMended', message: 'WAL reaches the archive again.' };
};

const walMissing: Rule = (before, { archive: { earlierWindows } = {} }) => {
  const since = earlierWindows?.at(-1)?.to;
  return (
    since !== undefined &&
    !before.archive?.earlierWindows?.some(({ to }) => to === since) && {
      reason: 'WalMissing',
      message: `WAL written after ${since} has not reached the archive. Times from then until the next backup cannot be restored.`,
      type: 'Warning',
    }
  );
};

const diskFilling: Rule = (before, after) => {
  const is = conditionOf(after, 'DiskFilling');
  const isNew = is?.status === 'True' && is.reason !== conditionOf(before, 'DiskFilling')?.reason;
  return isNew && is.reason !== 'Growing' && { reason: 'DiskFilling', message: is.message, type: 'Warning' };
};

const updateOffered: Rule = (before, after) => {
  const is = conditionOf(after, 'UpdateAvailable');
  const isNew = is?.status === 'True' && is.message !== conditionOf(before, 'UpdateAvailable')?.message;
  return isNew && { reason: 'UpdateAvailable', message: is.message };
};

const upgraded: Rule = ({ version: from, initialized }, { version: to }) =>
  initialized &&
  from !== to && {
    reason: 'Upgraded',
    message: `Its data has gone from version ${from ?? ''} to ${to ?? ''}, because spec.version was ${(to ?? 0) > (from ?? 0) ? 'raised' : 'set back'}.`,
  };

const upgradeChangedCourse: Rule = (before, { upgrade }) =>
  upgrade?.message !== undefined &&
  upgrade.message !== before.upgrade?.message && {
    reason: upgrade.moveTime ? 'UpgradeIrreversible' : 'UpgradingInPlace',
    message: upgrade.message,
    type: 'Warning',
  };

const upgradeCancelled: Rule = ({ upgrade: before }, { upgrade, version }) =>
  before !== undefined &&
  !upgrade &&
  !['Moved', 'Done'].includes(before.phase) && {
    reason: 'UpgradeCancelled',
    message: `It keeps version ${version ?? before.from}.`,
  };

const upgradeFinished: Rule = (before, { upgrade }) =>
  before.upgrade?.phase === 'Finishing' &&
  upgrade?.phase === 'Done' && {
    reason: 'UpgradeFinished',
    message: `Its statistics and extensions are those of version ${upgrade.to}.`,
  };

/** `Ready` can name only one, and has its own Event. */
const tasksFailed: Rule = (before, after) =>
  after.failedTasks
    ?.filter(({ task }) => !before.failedTasks?.some((known) => known.task === task))
    .filter(({ message }) => !conditionOf(after, 'Ready')?.message.startsWith(message))
    .map(({ reason, message }) => ({ reason, message, type: 'Warning' }));

const retuned: Rule = ({ tuning: before }, { tuning: after = {} }) => {
  const names = changedNames(before, after);
  const chosen = names.map((name) => `${name} is ${after[name] ?? 'no longer chosen'}`).join(', ');
  return names.length > 0 && { reason: 'Tuned', message: `To suit its resources and volumes, ${chosen}.` };
};

const migrated: Rule = (before, { migrations = [] }) => {
  const versionOf = (database: string): string | undefined =>
    before.migrations?.find((known) => known.database === database)?.version;
  const moved = migrations.filter(({ database, version }) => version && version !== versionOf(database));
  const message = moved.map(({ database, version = '' }) => `"${database}" has reached ${version}.`).join(' ');
  return moved.length > 0 && { reason: 'Migrated', message };
};

const imported: Rule = (before, { imports = [] }) => {
  const wasUnderWay = (database: string): boolean =>
    before.imports?.some((known) => known.database === database && !known.completionTime) ?? false;
  const {
    database,
    rows = 0,
    tables = 0,
  } = imports.find(({ database, completionTime }) => completionTime && wasUnderWay(database)) ?? {};
  return (
    database !== undefined && {
      reason: 'Imported',
      message: `"${database}" has as many rows as its source had. Tables: ${tables}. Rows: ${rows}.`,
    }
  );
};

const stoppedFollowing: Rule = ({ following: before = [] }, { following = [] }) =>
  before.flatMap(({ database, phase }) => {
    const is = following.find((known) => known.database === database)?.phase ?? 'Leaving';

    const message = `"${database}" no longer follows its source, and Users can get in.`;
    return phase === 'Following' && is === 'Leaving' ? { reason: 'StoppedFollowing', message } : [];
  });

const backedUp: Rule = (before, { archive: { lastBackup } = {} }) =>
  lastBackup &&
  lastBackup.backupId !== before.archive?.lastBackup?.backupId && {
    reason: 'BackedUp',
    message: `Backup "${lastBackup.name}" is complete, as ${lastBackup.backupId}.`,
  };

const drilled: Rule = (before, { archive: { lastDrill: drill } = {} }) =>
  drill &&
  drill.completionTime !== before.archive?.lastDrill?.completionTime &&
  (drill.passed
    ? { reason: 'DrillPassed', message: `Backup "${drill.name}" has been restored and checked.` }
    : {
        reason: 'DrillFailed',
        message: `Backup "${drill.name}" failed its drill. Its status says why.`,
        type: 'Warning',
      });

const RULES = [
  primaryMoved,
  requestsRefused,
  fenced,
  rewindEnded,
  roleChanged,
  restored,
  parametersChanged,
  synchronyChanged,
  imageChanged,
  databasesMade,
  archivingChanged,
  walMissing,
  diskFilling,
  updateOffered,
  upgraded,
  upgradeChangedCourse,
  upgradeCancelled,
  upgradeFinished,
  tasksFailed,
  retuned,
  migrated,
  imported,
  stoppedFollowing,
  backedUp,
  drilled,
];

export function events({ status: before = {} }: Database, { status: after = {} }: Database): EventReport[] {
  return RULES.flatMap((rule) => rule(before, after) || []);
}
