/** Choosing the one operation that may run, putting that on record, and taking its next step. */
import type { Operation } from '@howdah/api';
import { Job } from '@howdah/kube';
import { extraInstanceOf } from '../model/extra-instance.ts';
import type { Note } from '../model/note.ts';
import { isRestartPostponed } from '../model/postponed.ts';
import type { Settings } from '../model/settings.ts';
import { onlineUpgradeOf } from '../model/upgrade.ts';
import type { Writes } from '../model/writes.ts';
import type { Cluster } from '../observe/instances.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import { backupAdmitted, backupWanted } from '../status/conditions.ts';
import type { Pass, Report } from '../status/pass.ts';
import { decide, recordDecision, type Decision } from './arbiter.ts';
import { awaitedBy, nextStep, takeStep, type Step } from './restart.ts';
import { isUnderWay } from './rewind.ts';
import { deleteSuspended, startTask } from './start-task.ts';
import { judgeRequest } from './switchover.ts';
import { planTasks, type Tasks } from './tasks.ts';
import { planTrial, runTrial, type TrialPlan } from './trial.ts';
import { planUpgrade } from './upgrade.ts';

interface OperationsPlan extends Report {
  seen: Snapshot;
  step: Step;
  trial?: TrialPlan['start'];
  tasks: Tasks;
  decision: Decision;
  /** What is on record. It is the decision's only once `isDecided`, and until then nobody may act on it. */
  operation?: Operation;
  isDecided?: true;
}

export function planOperations(
  seen: Snapshot,
  settings: Settings,
  writes: Writes,
  archiving: { takesBackups: boolean; firstAwaited?: Note },
  { rewind, moveTo }: { rewind: boolean; moveTo?: string },
): OperationsPlan {
  const { database, cluster, taskJob } = seen;
  const switchover = judgeRequest(database, cluster.primary?.name);
  const asked = switchover?.outcome === 'Pending' ? switchover : moveTo ? { to: moveTo } : undefined;
  // A demotion or a promotion has the instances to itself.
  const next: Step = ['Demoting', 'Promoting'].includes(database.status?.standby?.phase ?? '')
    ? { action: 'none' }
    : nextStep(database, withoutPostponed(seen), settings, asked);
  const { step, start: trial, problem } = planTrial(seen, next, settings);
  const { progress, remark, wantsMove, recheckMs, ...upgrade } = planUpgrade(
    seen,
    taskJob.state === 'succeeded',
    step.awaited ?? archiving.firstAwaited,
  );
  const tasks = planTasks(seen, writes.ledgers, upgrade, writes.closed);
  const demand = {
    restart: step.action,
    rewind,
    move: wantsMove,
    task: tasks.next,
    backups: writes.ok && archiving.takesBackups,
  };
  const decision = decide(seen, demand);
  const operation = database.status?.operation;
  // An upgrade's extra instance goes as that of a move to new volumes does.
  const extra = progress?.online || database.status?.storageMove ? undefined : onlineUpgradeOf(database)?.extraInstance;
  // Such a move may have swapped the two since the upgrade began.
  const leaving = extra && { storageMove: { phase: 'ScalingDown' as const, instance: extraInstanceOf(database, 1) } };
  return {
    seen,
    step,
    trial,
    problem,
    remark,
    recheckMs,
    tasks,
    decision,
    operation,
    status: { switchover, upgrade: progress, ...leaving, ...tasks.status },
    conditions: [backupWanted(tasks.wantsBackup), backupAdmitted(operation)],
    awaited: awaitedBy(step, decision.operation),
  };
}

function withoutPostponed({ database, cluster, now }: Snapshot): Cluster {
  const instances = cluster.instances.map(({ report, ...instance }) => ({
    ...instance,
    report: report && isRestartPostponed(database, report, now) ? { ...report, restartPending: false } : report,
  }));
  return { ...cluster, instances };
}

/** A restart or a rewind that is under way stays the operation: whoever recorded its last step may yet take it. */
export function planWhilePaused(seen: Snapshot, backups: boolean): OperationsPlan {
  const operation = seen.database.status?.operation;
  const decision = decide(seen, { restart: 'wait', rewind: isUnderWay(seen.database.status?.rewind), backups });
  return {
    seen,
    step: { action: 'wait' },
    tasks: {},
    decision,
    operation,
    conditions: [backupWanted(), backupAdmitted(operation)],
  };
}

export async function arbitrate(
  { seen, tasks, decision }: OperationsPlan,
  pass: Pass,
): Promise<Partial<OperationsPlan>> {
  const { operation } = decision;
  pass.note('operation', { problem: tasks.problem, awaited: tasks.awaited });
  if (tasks.jobToStop) await pass.kube.delete(Job, tasks.jobToStop, { foreground: true });
  await recordDecision(seen, decision, pass);
  await deleteSuspended(seen, tasks.next && operation?.task === tasks.next.id ? operation : undefined, pass);
  return { operation, isDecided: true };
}

/** `current`: this pass saw the pods against the template that is now wanted. */
export async function runOperation(
  { operations, current }: { operations: OperationsPlan; current: boolean },
  pass: Pass,
): Promise<Report | undefined> {
  const { seen, step, trial, tasks, operation, isDecided } = operations;
  if (!isDecided) return undefined;
  if (operation?.type === 'Restart' && current) await takeStep(step, operation, pass);
  await pass.attempt('operation', () => runTrial(seen, current ? trial : undefined, pass));
  return startTask(seen, tasks, operation, pass);
}
