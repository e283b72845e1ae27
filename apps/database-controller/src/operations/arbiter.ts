/** One operation at a time. This controller is the only arbiter of that, and `status.operation` the only record. */
import type { Backup, Database, Operation } from '@howdah/api';
import { timestamp } from '@howdah/clock';
import { isFalse, isTrue } from '@howdah/conditions';
import type { StatusView } from '@howdah/controller';
import { StatefulSet } from '@howdah/kube';
import { digest } from '@howdah/naming';
import { continueTrace, inSpan } from '@howdah/telemetry';
import { CALLED_OFF, isCalledOff } from '../model/call-off.ts';
import { namesOf } from '../model/names.ts';
import type { Task } from '../model/task.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import { backupAdmitted } from '../status/conditions.ts';
import type { Pass } from '../status/pass.ts';
import type { Step } from './restart.ts';

/** Covers a pod's termination, and clocks that disagree a little. */
const GRACE_MS = 60_000;
const RESTART_MS = 30 * 60_000;
const MOVE_MS = 10 * 60_000;
const TASK_MS = 48 * 3600_000;

export interface Demand {
  /** The next step of a restart: none when there is nothing to do, and `wait` when there is but it cannot be done now. */
  restart: Step['action'];
  /** A rewind is under way, or could begin. */
  rewind?: boolean;
  /** An upgrade's move is under way, or could begin. */
  move?: boolean;
  task?: Task;
  /** Whether a backup could run. */
  backups: boolean;
}

export interface Decision {
  operation?: Operation;
  isNew: boolean;
  /** A conversion that ends without its result being taken. */
  givenUp?: Operation;
}

type Seen = Pick<Snapshot, 'database' | 'now' | 'statefulSet' | 'backups' | 'holder' | 'taskJob'>;

/** Ends the operation if its holder is done, and admits another if there is none. */
export function decide(seen: Seen, demand: Demand): Decision {
  const { database, statefulSet, backups, now } = seen;
  const before = database.status?.operation;
  if (before && !isCalledOff(statefulSet, before) && !isOver(before, demand, seen))
    return { operation: before, isNew: false };
  const operation = admit(database, backups, demand, now);
  return { operation, isNew: operation !== undefined, givenUp: before?.offline ? before : undefined };
}

export async function recordDecision(
  { database, backups }: Pick<Seen, 'database' | 'backups'>,
  { operation, isNew, givenUp }: Decision,
  pass: Pass,
): Promise<void> {
  if (givenUp) await callOff(database, givenUp, pass);
  const [status, condition] = [{ operation }, backupAdmitted(operation)];
  if (!isNew && !givenUp) return void pass.note('arbiter', { status, conditions: [condition] });

  // A compare-and-swap: of two processes that each chose a holder, one fails here, before it has acted. So is giving up
  // a conversion, which another process may just then be taking for good.
  const record = (): Promise<void> => pass.record(status, condition);
  if (!operation) return record();
  const { id, type, holder } = operation;
  const admit = (): Promise<void> => inSpan(`admit ${type}`, { operation: id, holder: holder.name }, record);
  // A Backup's admission is a span of that Backup's trace.
  const trace = backups.find(({ metadata }) => metadata.uid === holder.uid)?.status?.traceparent;
  return trace ? continueTrace(trace, admit) : admit();
}

/** Comes before the operation ends. A stop that is on its way then fails its compare-and-swap, and a later one sees this. */
async function callOff(database: Database, operation: Operation, { kube }: Pass): Promise<void> {
  const set = await kube.live.child(StatefulSet, namesOf(database).instances);
  if (set?.spec?.replicas && !isCalledOff(set, operation))
    await kube.patch(StatefulSet, set, { metadata: { annotations: { [CALLED_OFF]: operation.id } } });
}

function isOver(
  { id, type, expiresAt, task, offline }: Operation,
  demand: Demand,
  { now, taskJob, holder }: Seen,
): boolean {
  if (now > Date.parse(expiresAt) + GRACE_MS) return true;
  if (type === 'Restart') return demand.restart === 'none';
  if (type === 'Rewind') return !demand.rewind;
  if (type === 'Upgrade' && !task) return !demand.move;
  // A conversion that has succeeded stays the operation for the pass that takes its result.
  const between = taskJob.state === 'absent' || (offline && taskJob.state === 'succeeded');
  if (task) return between ? demand.task?.id !== task : taskJob.state !== 'running';
  return !holder || (isFalse(holder, 'Requested') && holder.status?.operationId === id);
}

/** A rewind goes first, then a restart that can begin, then an upgrade's move, then a task, and then the Backup that has been there longest. */
export function admit(
  { metadata }: Database,
  backups: StatusView<Backup>[],
  demand: Demand,
  now: number,
): Operation | undefined {
  const begin = (type: Operation['type'], { name, uid }: Operation['holder'], ms: number): Operation => ({
    id: digest([uid, metadata.resourceVersion], 8),
    type,
    holder: { name, uid },
    expiresAt: timestamp(now + ms),
  });
  if (demand.rewind) return begin('Rewind', metadata, TASK_MS);
  if (demand.restart !== 'none' && demand.restart !== 'wait') return begin('Restart', metadata, RESTART_MS);
  if (demand.move) return begin('Upgrade', metadata, MOVE_MS);
  const task = demand.task;
  if (task) return { ...begin(task.type, metadata, TASK_MS), task: task.id, ...(task.offline && { offline: true }) };
  if (!demand.backups) return undefined;

  const age = ({ metadata }: StatusView<Backup>): string => metadata.creationTimestamp + metadata.name;
  const [next] = backups
    .filter((backup) => isTrue(backup, 'Requested') && backup.status?.database?.uid === metadata.uid)
    // One that has been admitted and has overrun its deadline gets no second chance.
    .filter(({ metadata, status }) => !metadata.deletionTimestamp && !status?.job)
    .sort((a, b) => (age(a) < age(b) ? -1 : 1));
  return next && begin('Backup', next.metadata, (next.status?.activeDeadlineSeconds ?? 0) * 1000);
}
