/** Whether there are backups, whether they are recent, and whether they restore. */
import type { Backup } from '@howdah/api';
import { current, isTrue } from '@howdah/conditions';
import type { Evidence } from '../facts/facts.ts';
import { ago } from '../text.ts';
import { called, edit, kubectl, note, problem, type Finding } from './finding.ts';
import { Limit } from './limits.ts';

const DRILL_CURES: Partial<Record<string, string>> = {
  BackupDamaged:
    "Its files in the archive are damaged. Take a full backup now, and have the archive's storage checked.",
  DataCorrupt:
    'The data was corrupt when it was copied. Run pg_amcheck on the primary, and mend or restore what it names.',
  CheckFailed: 'It restores, but spec.verify.sql did not return true. See whether the data or the query is wrong.',
  DeadlineExceeded: 'Raise spec.activeDeadlineSeconds, or see why its pod did not start.',
  ArchiveGone: 'The archive was moved or removed under it. Take a new backup.',
};

export function checkBackups(evidence: Evidence): Finding[] {
  const { backups = [], focus } = evidence;
  const ended = backups
    .filter(({ status }) => status?.completionTime)
    .sort((a, b) => (b.status?.completionTime ?? '').localeCompare(a.status?.completionTime ?? ''));
  // A failure matters until a later run has made up for it.
  const lastGood = evidence.database?.status?.archive?.lastBackup?.completionTime ?? '';
  const newest = ended.find(({ status }) => (status?.completionTime ?? '') > lastGood);
  const lastDrill = evidence.database?.status?.archive?.lastDrill;
  const newestDrill = ended.find(
    ({ status }) => (status?.verification?.completionTime ?? '') >= (lastDrill?.completionTime ?? '0'),
  );
  const weigh = (backup: Backup, stands: boolean): typeof problem =>
    stands || backup.metadata.uid === focus?.metadata.uid ? problem : note;
  const again = (...flags: string[]): string => kubectl(evidence, 'howdah', 'backup', evidence.name, ...flags);

  const findings = backups.flatMap((backup): Finding[] => {
    const { metadata, status } = backup;
    const remove = kubectl(evidence, 'delete', 'pgbackup', metadata.name);
    const stalled = isTrue(backup, 'Stalled') ? current(backup, 'Stalled') : undefined;
    if (status?.failure) {
      const { reason, message } = status.failure;
      const stands = backup === newest;
      const mend =
        reason === 'DeadlineExceeded'
          ? 'Give the next run a larger spec.activeDeadlineSeconds.'
          : 'Fix what the message names, and take another.';
      const log = reason === 'JobFailed' && status.job ? [kubectl(evidence, 'logs', `job/${status.job.name}`)] : [];
      return [
        weigh(backup, stands)('BackupFailed', {
          summary: `${called(backup)} failed.`,
          evidence: [message],
          cure: stands ? mend : 'A later run has replaced it, so this object can be deleted.',
          commands: stands ? [...log, again()] : [remove],
        }),
      ];
    }
    if (status?.expired) {
      const summary = 'Retention has removed some backups from the archive.';
      return [
        weigh(backup, false)('BackupExpired', { summary, cure: 'Their objects can be deleted.', commands: [remove] }),
      ];
    }
    if (stalled) {
      const commands = [kubectl(evidence, 'edit', 'pgbackup', metadata.name)];
      return [
        problem(stalled.reason, {
          summary: `${called(backup)} is stalled.`,
          evidence: [stalled.message],
          cure: 'Do as the message says.',
          commands,
        }),
      ];
    }
    const drill = status?.verification?.failure;
    if (!drill) return [];
    const stands = backup === newestDrill;
    return [
      weigh(backup, stands)('DrillFailed', {
        summary: `${called(backup)} failed its drill, with ${drill.reason}.`,
        evidence: [drill.message],
        cure: stands
          ? (DRILL_CURES[drill.reason] ?? 'Fix what the message names, and run another drill.')
          : 'A later drill has replaced it, so this object can be deleted.',
        commands: [stands ? again('--type', 'Full', '--verify') : remove],
      }),
    ];
  });
  if (lastDrill?.passed === false && !newestDrill) {
    const summary = `The last drill failed. Its Backup, "${lastDrill.name}", has been deleted, and the cause with it.`;
    findings.push(
      problem('DrillFailed', { summary, cure: 'Run another drill.', commands: [again('--type', 'Full', '--verify')] }),
    );
  }
  return [
    ...findings,
    ...checkCoverage(
      evidence,
      findings.some(({ severity }) => severity === 'problem'),
    ),
  ];
}

function checkCoverage(evidence: Evidence, explained: boolean): Finding[] {
  const { database, backups, now } = evidence;
  if (!database || !backups || explained || !isTrue(database, 'Archiving')) return [];
  const { archive, operation } = database.status ?? {};
  const schedules = backups.filter(({ spec }) => spec.schedule);
  const unfinished = backups.filter(({ spec, status }) => !spec.schedule && !status?.completionTime);
  const take = kubectl(evidence, 'howdah', 'backup', evidence.name);

  const last = archive?.lastBackup?.completionTime;
  const age = last ? `The last backup ended ${ago(last, now)}.` : 'It has no backup.';
  const held = unfinished.find(
    ({ metadata }) =>
      now - Date.parse(metadata.creationTimestamp) > Limit.latenessMs && operation?.holder.uid !== metadata.uid,
  );
  if (held && operation) {
    const isRestart = operation.type === 'Restart';
    const isOwn = operation.type !== 'Backup';
    return [
      problem('BackupOverdue', {
        summary: `${called(held)} is queued behind ${isOwn ? `the Database's ${operation.type.toLowerCase()}` : `Backup "${operation.holder.name}"`}.`,
        evidence: [age, `That operation expires at ${operation.expiresAt}.`],
        cure: isRestart
          ? 'Let the restart end: mend the instance that it waits for, or remove spec.paused.'
          : `Wait for that, or ${isOwn ? 'take back the change to the spec' : 'delete that run'} to stop it.`,
        commands: [isOwn ? edit(evidence) : kubectl(evidence, 'describe', 'pgbackup', operation.holder.name)],
      }),
    ];
  }
  const slow = unfinished.find(({ status }) => now - Date.parse(status?.startTime ?? '') > Limit.runMs);
  if (slow) {
    const summary = `${called(slow)} began ${ago(slow.status?.startTime ?? '', now)}, and has not ended.`;
    const cure = 'Wait if its status.progress moves. Otherwise delete it, which stops it, and take another.';
    return [
      problem('BackupOverdue', {
        summary,
        evidence: [age],
        cure,
        commands: [kubectl(evidence, 'describe', 'pgbackup', slow.metadata.name)],
      }),
    ];
  }
  if (!isTrue(database, 'Recoverable')) {
    const summary = 'Nothing can be restored yet, because the archive holds no backup that its WAL follows on from.';
    const cure = unfinished[0]
      ? `Wait for ${called(unfinished[0])}.`
      : 'backup-controller takes one by itself, or you can.';
    return [problem('NotRecoverable', { summary, cure, commands: unfinished[0] ? [] : [take] })];
  }

  const weigh = last && now - Date.parse(last) > Limit.backupAgeMs ? problem : note;
  const cause = weigh === problem ? 'BackupOverdue' : 'NoSchedule';
  const [first] = schedules;
  if (!first) {
    const cure =
      'A restore replays all WAL since then, and retention runs only with a backup. Create a Backup with spec.schedule.';
    return [
      weigh(cause, { summary: `${age} Nothing schedules the next.`, cure, commands: weigh === problem ? [take] : [] }),
    ];
  }
  if (schedules.every(({ spec }) => spec.suspend)) {
    const resume = kubectl(
      evidence,
      'patch',
      'pgbackup',
      first.metadata.name,
      '--type=merge',
      '-p',
      '{"spec":{"suspend":false}}',
    );
    return [
      weigh(cause, {
        summary: `${age} Its schedule, ${called(first)}, is suspended.`,
        cure: 'Resume it.',
        commands: [resume],
      }),
    ];
  }
  if (weigh === note || unfinished.length > 0) return [];
  const summary = `${age} Its schedule, "${first.spec.schedule ?? ''}", has not come round since.`;
  return [
    problem(cause, { summary, cure: `Take one now, and make ${called(first)} run more often.`, commands: [take] }),
  ];
}
