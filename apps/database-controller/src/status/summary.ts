/** How the phases of a pass add up to `Ready`. */
import type { Database } from '@howdah/api';
import { current } from '@howdah/conditions';
import { ready, stalled, waiting, type Outcome } from '@howdah/controller';
import type { Note } from '../model/note.ts';

/** What each phase does. `Ready` names one problem or failure, that of the first phase here which has any. */
export const PHASES = {
  lineage: 'take the update',
  certificates: 'issue its certificates',
  settings: 'apply the settings',
  archiveVolume: "create the archive's volume",
  archive: 'store how to reach the archive',
  standby: 'follow its source',
  restore: 'prepare the restore',
  databases: 'prepare the logical databases',
  volumes: 'annotate the volumes',
  sizes: 'resize a volume',
  move: 'move to new volumes',
  workloads: 'apply its pods and Services',
  resources: 'resize a pod',
  pooler: 'apply the pooler',
  promotion: 'promote a replica',
  fences: 'fence an instance',
  rewind: 'rewind the data',
  repairs: 'repair a replica',
  rebuilds: 'rebuild a replica',
  archiving: 'make PostgreSQL try archiving again',
  kubelets: 'give the pods their new settings',
  arbiter: 'choose the next operation',
  operation: 'take the next step of its operation',
  following: 'follow the source of an import',
  replication: 'apply the publications and subscriptions',
  sortOrder: 'look at what a new sort order has left',
};
export type Phase = keyof typeof PHASES;

/** With no problem, `Ready` says what is awaited: first what keeps it from serving, and last what a client would not notice. */
const AWAITED: Phase[] = [
  'restore',
  'rewind',
  'databases',
  'standby',
  'volumes',
  'workloads',
  'arbiter',
  'settings',
  'archiving',
  'fences',
  'rebuilds',
  'operation',
  'resources',
  'move',
  'pooler',
  'sizes',
];

export interface Notes {
  /** Something that a person must mend. */
  problem?: Note;
  awaited?: Note;
  /** A likely cause, to go after whatever is awaited. */
  hint?: string;
  /** Something that a person should know, to go after the message of a Database that is Ready. */
  remark?: string;
  /** For something that needs a look more often than usual. */
  recheckMs?: number;
}

/** For what nothing can watch, such as another server. That asks nothing of the API server. */
export const RECHECK_MS = 20_000;
/** A Database that is Ready is woken by its agents. This is for what only time changes, such as a certificate's age. */
const IDLE_RECHECK_MS = 5 * 60_000;
/** A maintenance window opens at a whole minute. */
const MAINTENANCE_RECHECK_MS = 60_000;
const QUICKEST_RECHECK_MS = 500;

export function summarize(
  database: Database,
  now: number,
  byPhase: ReadonlyMap<string, Notes>,
  failures: ReadonlyMap<string, Outcome>,
): Outcome {
  const phases = Object.keys(PHASES);
  const notes = [...AWAITED, ...phases].flatMap((phase) => byPhase.get(phase) ?? []);
  const first = <Key extends keyof Notes>(key: Key): Notes[Key] => notes.find((note) => note[key])?.[key];

  // Look often at what has just begun to change, and less often the longer it drags on.
  const unready = current(database, 'Ready');
  const waitedMs = unready?.status === 'False' ? now - Date.parse(unready.lastTransitionTime) : 0;
  const askedMs = Math.min(IDLE_RECHECK_MS, ...notes.flatMap(({ recheckMs }) => recheckMs ?? []));
  const recheckMs = Math.min(askedMs, RECHECK_MS);
  const soon = Math.min(recheckMs, Math.max(QUICKEST_RECHECK_MS, waitedMs / 30));

  const awaited = first('awaited');
  for (const phase of phases) {
    const [problem, failure] = [byPhase.get(phase)?.problem, failures.get(phase)];
    if (problem) return stalled(problem.reason, problem.message, awaited || failures.size > 0 ? soon : recheckMs);
    if (failure) return { ...failure, requeueAfterMs: soon };
  }
  if (awaited) return waiting(awaited.reason, [awaited.message, first('hint')].filter(Boolean).join(' '), soon);

  const { replicas, maintenanceWindow } = database.spec;
  const remarks = phases.flatMap((phase) => byPhase.get(phase)?.remark ?? []);
  const serving = replicas === 1 ? 'Its one instance is serving.' : `All ${replicas} instances are serving.`;
  const message = [replicas === 0 ? 'Asleep, with its data kept.' : serving, ...remarks].join(' ');
  // Whatever has a remark or an operation may be waiting for its time.
  if (remarks.length > 0 || database.status?.operation) return ready(message, replicas === 0 ? RECHECK_MS : recheckMs);
  return ready(message, Math.min(askedMs, maintenanceWindow ? MAINTENANCE_RECHECK_MS : Infinity));
}
