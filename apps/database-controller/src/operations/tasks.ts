/** Choosing the one task that should run, and having a backup taken before it. Nothing here does any I/O. */
import type { FailureCode } from '@howdah/agent-protocol';
import type { Database } from '@howdah/api';
import { timestamp } from '@howdah/clock';
import type { JobFailure } from '@howdah/jobs';
import type { Job } from '@howdah/kube';
import type { Ledger } from '../data-plane.ts';
import { slotOf } from '../model/following.ts';
import type { Note } from '../model/note.ts';
import type { Plan, Task } from '../model/task.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import { cutoverId } from './cutover.ts';
import { planDatabaseTasks } from './database-tasks.ts';

type Status = NonNullable<Database['status']>;
type Failure = NonNullable<Status['failedTasks']>[number];

export interface Tasks {
  /** The one that wants to be the operation. */
  next?: Task;
  /** The claims that a task which may yet run needs. Absent while that is not known. */
  scratchClaims?: string[];
  /** It is stuck, or its task is no longer wanted. */
  jobToStop?: Job;
  /** Says which change is waiting for a backup. */
  wantsBackup?: string;
  status?: Pick<Status, 'failedTasks' | 'precaution' | 'imports' | 'migrations'>;
  problem?: Note;
  awaited?: Note;
}

const RETRY_MS = 60_000;
const WORKING = { Import: 'Importing', Migration: 'Migrating', Upgrade: 'Upgrading' };
export const REFUSED: FailureCode = 'Refused';

export function planTasks(
  seen: Snapshot,
  ledgers: Map<string, Ledger> | undefined,
  upgrade: Plan,
  closed?: ReadonlySet<string>,
): Tasks {
  const { database, taskJob: job, now } = seen;
  const { operation, failedTasks = [] } = database.status ?? {};
  // With no primary to ask, a Job that has failed ends its operation, and its task is simply tried again.
  if (!ledgers && !operation?.offline) return {};

  const { plans: others = [], ...progress } = ledgers ? planDatabaseTasks(seen, ledgers, closed) : {};
  const plans = [upgrade, ...others];
  const tasks = plans.flatMap(({ task }) => task ?? []);
  const current = tasks.find(({ id }) => id === operation?.task);
  const superseded = !current && !plans.some(({ finished }) => finished === operation?.task);
  const running = job.state === 'running' ? job : undefined;
  const ending = job.state === 'failed' ? job.failure : running?.stuck ? { message: running.stuck } : undefined;

  // Their failures are kept also while a source's Secret is missing, and there is no task.
  const cutovers = database.spec.databases.flatMap(({ name, importFrom }) =>
    importFrom?.follow ? cutoverId(database, slotOf(seen.lineage.id, name)) : [],
  );
  const failures = failedTasks.filter(
    ({ task, retryAt }) =>
      (!ledgers || cutovers.includes(task) || tasks.some(({ id }) => id === task)) &&
      !(retryAt && Date.parse(retryAt) <= now),
  );
  if (ending && current && !failures.some(({ task }) => task === current.id))
    failures.push(failureOf(current, ending, now));

  const open = tasks.filter(({ id }) => !failures.some(({ task }) => task === id));
  const chosen = open.find((task) => task === current) ?? open[0];
  const { wantsBackup, awaited: backup, ...precaution } = chosen?.needsBackup ? backupBefore(database, chosen) : {};
  const before = backup ?? chosen?.awaited;
  const working = chosen && {
    reason: WORKING[chosen.type],
    message: `${chosen.title} is under way. ${running?.pending ?? ''}`.trim(),
  };
  return {
    next: before ? undefined : chosen,
    jobToStop: superseded || running?.stuck ? running?.job : undefined,
    scratchClaims:
      ledgers &&
      tasks.flatMap(({ id, scratchClaim }) =>
        failures.some(({ task, retryAt }) => task === id && !retryAt) ? [] : (scratchClaim ?? []),
      ),
    wantsBackup,
    status: {
      ...progress,
      failedTasks: failures.length > 0 ? failures : undefined,
      // The same task may come again, much later, and then needs a backup of its own.
      ...(ledgers && !tasks.some(({ needsBackup }) => needsBackup) && { precaution: undefined }),
      ...precaution,
    },
    problem: plans.find(({ problem }) => problem)?.problem ?? failures.find(({ retryAt }) => !retryAt),
    awaited: before ?? working ?? failures[0] ?? plans.find(({ awaited }) => awaited)?.awaited,
  };
}

/** What was not refused is tried again, unless that would stop the instances a second time. */
export function failureOf(
  { id: task, type, title, cure, offline, once }: Task,
  failure: JobFailure,
  now: number,
): Failure {
  const message = `${title} failed: ${failure.message.slice(0, 600)}`;
  return failure.code === REFUSED || offline || once
    ? { task, reason: `${type}Failed`, message: `${message} ${cure}` }
    : {
        task,
        reason: `${type}Interrupted`,
        message: `${message} It is tried again each minute.`,
        retryAt: timestamp(now + RETRY_MS),
      };
}

/** Any backup that ends from now on will do, since the WAL after it reaches up to the change. */
function backupBefore(
  { spec, status }: Database,
  { id, title }: Task,
): Pick<Tasks, 'wantsBackup' | 'awaited'> & Pick<Status, 'precaution'> {
  const awaited = { reason: 'WaitingForBackup', message: `${title} is waiting for a backup.` };
  // Status tells of a new archive only from the next pass on.
  if (!status?.archive) return { awaited: spec.archive && awaited };
  const newest = status.archive.lastBackup?.backupId;
  // The Backup controller takes one for each time that the condition turns true, so a new task inherits a wait.
  const waiting = status.conditions?.some(({ type, status }) => type === 'BackupWanted' && status === 'True');
  const before = waiting || status.precaution?.task === id ? status.precaution : undefined;
  const precaution = { task: id, after: before ? before.after : newest };
  const isTaken = newest !== undefined && newest !== precaution.after;
  return isTaken ? { precaution } : { precaution, awaited, wantsBackup: awaited.message };
}
