/** Choosing the one task that should run, having a backup taken before it, and starting its Job. */
import type { Database, Operation } from '@howdah/api';
import { timestamp } from '@howdah/clock';
import { finding } from '@howdah/conditions';
import type { Context } from '@howdah/controller';
import { Job } from '@howdah/kube';
import { systemRole } from '@howdah/postgres';
import type { Ledger, Server } from '../data-plane.ts';
import type { Disk } from '../disks.ts';
import type { Note } from '../report.ts';
import { startConversion } from '../upgrade/conversion.ts';
import { dropFiles, storeFiles } from './files.ts';
import { taskJob, type JobState } from './job.ts';
import { dropSuspended, letRun } from './launch.ts';
import { planTasks } from './plan.ts';
import type { Plan, Task } from './task.ts';

type Failure = NonNullable<NonNullable<Database['status']>['failedTasks']>[number];

export interface Tasks {
  /** The one that wants the slot. */
  next?: Task;
  /** The Job of the task that has the slot. */
  job: JobState['state'];
  /** That Job, if it has not been let run yet. */
  suspended?: Job;
  problem?: Note;
  awaited?: Note;
}

const RETRY_MS = 60_000;
const WORKING = { Import: 'Importing', Migration: 'Migrating', Upgrade: 'Upgrading' };
const NOT_WANTED = finding('BackupWanted', false, 'NotWanted', 'No change is waiting for a backup.');

/** `job` was looked at before `ledgers` were read, so these have all that a Job which has ended did. */
export async function followTasks(
  database: Database,
  ledgers: Map<string, Ledger> | undefined,
  job: JobState,
  disks: Disk[],
  ctx: Context<Database>,
  upgrade?: Plan,
): Promise<Tasks> {
  const { operation, failedTasks = [] } = database.status ?? {};
  ctx.status.report(NOT_WANTED);
  // With no primary to ask, a Job that has failed keeps the slot no longer, and its task is simply tried again.
  if (!ledgers && !(upgrade && operation?.offline)) return { job: job.state };

  const plans = [upgrade ?? {}, ...(ledgers ? await planTasks(database, ledgers, job, disks, ctx) : [])];
  const tasks = plans.flatMap(({ task }) => task ?? []);
  const current = tasks.find(({ id }) => id === operation?.task);
  const superseded = !current && !plans.some(({ finished }) => finished === operation?.task);
  if (job.state === 'running' && job.job && (superseded || job.stuck))
    await ctx.delete(Job, job.job, { foreground: true });
  const stuck = job.state === 'running' && job.stuck ? { cause: job.stuck } : undefined;
  const ending = job.state === 'failed' ? job : stuck;

  const failures = failedTasks.filter(
    ({ task, retryAt }) =>
      (!ledgers || tasks.some(({ id }) => id === task)) && !(retryAt && Date.parse(retryAt) <= ctx.now()),
  );
  if (ending && current && !failures.some(({ task }) => task === current.id))
    failures.push(failureOf(current, ending, ctx.now()));
  ctx.status.set({ failedTasks: failures.length > 0 ? failures : undefined });

  // The same task may come again, much later, and then needs a backup of its own.
  if (ledgers && !tasks.some(({ needsBackup }) => needsBackup)) ctx.status.set({ precaution: undefined });

  const open = tasks.filter(({ id }) => !failures.some(({ task }) => task === id));
  const chosen = open.find((task) => task === current) ?? open[0];
  const before = chosen && (awaitBackup(database, chosen, ctx) ?? chosen.awaited);
  const hint = job.state === 'running' ? (job.hint ?? '') : '';
  const working = chosen && {
    reason: WORKING[chosen.type],
    message: `${chosen.title} is under way. ${hint}`.trim(),
  };
  return {
    next: before ? undefined : chosen,
    job: job.state,
    suspended: job.state === 'running' && job.job?.spec?.suspend && !job.stuck ? job.job : undefined,
    problem: plans.find(({ problem }) => problem)?.problem ?? failures.find(({ retryAt }) => !retryAt),
    awaited: before ?? working ?? failures[0] ?? plans.find(({ awaited }) => awaited)?.awaited,
  };
}

/** The scripts give a reason only to a failure that trying again would not mend. Nothing stops the instances twice unasked. */
function failureOf(
  { id: task, type, title, cure, offline }: Task,
  { reason, cause }: { reason?: string; cause: string },
  now: number,
): Failure {
  const message = `${title} failed: ${cause.slice(0, 600)}`;
  return reason || offline
    ? { task, reason: `${type}Failed`, message: `${message} ${cure}` }
    : {
        task,
        reason: `${type}Interrupted`,
        message: `${message} It is tried again each minute.`,
        retryAt: timestamp(now + RETRY_MS),
      };
}

/** Any backup that ends from now on will do, since the WAL after it reaches up to the change. */
function awaitBackup(
  { spec, status }: Database,
  { id, title, needsBackup }: Task,
  ctx: Context<Database>,
): Note | undefined {
  if (!needsBackup) return undefined;
  const message = `${title} is waiting for a backup.`;
  // Status tells of a new archive only from the next pass on.
  if (!status?.archive) return spec.archive && { reason: 'WaitingForBackup', message };
  const newest = status.archive.lastBackup?.backupId;
  // The Backup controller takes one for each time that the condition turns true, so a new task inherits a wait.
  const waiting = status.conditions?.some(({ type, status }) => type === 'BackupWanted' && status === 'True');
  const before = waiting || status.precaution?.task === id ? status.precaution : undefined;
  const precaution = { task: id, after: before ? before.after : newest };
  ctx.status.set({ precaution });
  if (newest !== undefined && newest !== precaution.after) return undefined;
  ctx.status.report(finding('BackupWanted', true, 'BeforeChange', message));
  return { reason: 'WaitingForBackup', message };
}

export async function startTask(
  database: Database,
  { next: task, job, suspended }: Tasks,
  operation: Operation | undefined,
  server: Server | undefined,
  ctx: Context<Database>,
): Promise<void> {
  const due = task && operation?.task === task.id;
  await dropSuspended(database, due ? operation : undefined, ctx);
  await dropFiles(database, operation, ctx);
  if (!due) return;
  await storeFiles(database, task, operation, job === 'absent', ctx);
  if (job !== 'absent' && operation.id === database.status?.operation?.id)
    return suspended && letRun(suspended, operation, ctx);
  if (task.offline) return startConversion(database, task, operation, ctx);
  if (!server) return;

  // Admitting the worker ends the sessions of whichever Job has the turn by now.
  const live = await ctx.live.confirm();
  if (live.status?.operation?.id !== operation.id) return;
  const { database: name, copy } = task;
  const refusal = name && (await server.admitWorker(name, systemRole('owner', name), copy));
  if (refusal) {
    const failure = failureOf(task, { reason: 'Refused', cause: `${refusal}.` }, ctx.now());
    const others = database.status?.failedTasks?.filter((failed) => failed.task !== task.id) ?? [];
    ctx.status.set({ failedTasks: [...others, failure] });
    return;
  }
  const made = await ctx.apply(Job, taskJob(database, task, operation, ctx.now()), { over: 'absent' });
  await ctx.event(task.event ?? `${task.type}Started`, `${task.title} has begun.`);
  await letRun(made, operation, ctx);
}
