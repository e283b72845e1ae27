/**
 * `spec.rewind`. The instances' agents do the work, as `model/instance-spec.ts` asks of them. This says when they may
 * begin and when they may swap, and finds out what has come of it. Each pass moves it on by at most one phase.
 */
import { instanceNames, isStandby, type Database } from '@howdah/api';
import { timestamp } from '@howdah/clock';
import { digest } from '@howdah/naming';
import type { Note } from '../model/note.ts';
import { isInstant } from '../model/restore-request.ts';
import { whyUnhealthy } from '../observe/instances.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import type { Pass, Report } from '../status/pass.ts';
import { holdAll } from './migration/hold.ts';

type Rewind = NonNullable<NonNullable<Database['status']>['rewind']>;
type Seen = Pick<Snapshot, 'database' | 'lineage' | 'cluster' | 'agents' | 'now'>;
/** With what it waits for, as the end of a sentence. */
type Judged = Rewind & { awaits?: string };

export interface RewindPlan extends Report {
  /** It is the operation, or could begin now. */
  wantsTurn: boolean;
  /** A change of phase, which must be on record before any agent hears of it. */
  change?: NonNullable<Report['status']>;
}

const CANCELLED = 'spec.rewind has no effect, because it was cancelled. To ask again, give it a new requestedAt.';
/** Backups and restarts wait for a rewind, and it may need one of those itself. */
const LONGEST_WAIT_MS = 600_000;
const REMEMBERED = 32;
/** A clock may be a little ahead. */
const MOST_AHEAD_MS = 60_000;

export function isUnderWay(rewind: Rewind | undefined): boolean {
  return rewind?.phase === 'Restoring' || rewind?.phase === 'Swapping';
}

export function planRewind(seen: Seen): RewindPlan {
  const { database } = seen;
  const before = database.status?.rewind;
  const judged = judge(seen, before);
  if (!judged) return { wantsTurn: false };
  const { awaits, ...rewind } = judged;
  const { phase, request, time, message = '' } = rewind;
  const isNew = phase !== before?.phase || request !== before.request;
  const isAsked = request === requestOf(database);
  const isOpen = phase === 'Waiting' || isUnderWay(rewind);
  const problem: Note = {
    reason: 'RewindFailed',
    message: `${message} Nothing was changed. Remove spec.rewind, or ask again.`,
  };
  return {
    status: isNew ? undefined : { rewind },
    wantsTurn: isUnderWay(rewind) || (phase === 'Waiting' && !awaits && !isNew),
    change: isNew ? { rewind, ...(phase === 'Done' && { migrations: holdAll(database) }) } : undefined,
    awaited: isOpen
      ? { reason: 'Rewinding', message: `Rewinding to ${time}: ${awaits ?? DOING[phase] ?? ''}` }
      : undefined,
    problem: isAsked && phase === 'Failed' ? problem : undefined,
    remark: isAsked && (phase === 'Skipped' || phase === 'Cancelled') ? message : undefined,
    ...((isOpen || isNew) && { recheckMs: phase === 'Swapping' ? 500 : 2000 }),
  };
}

const DOING: Partial<Record<Rewind['phase'], string>> = {
  Waiting: 'waiting for its turn, as one operation runs at a time.',
  Restoring: 'restoring beside the live data, which goes on serving.',
  Swapping: 'swapping in the restored data.',
};

export async function recordRewind({ change }: RewindPlan, pass: Pass): Promise<void> {
  if (change) await pass.record(change);
}

function requestOf({ spec }: Database): string | undefined {
  return spec.rewind && digest(spec.rewind);
}

function judge(seen: Seen, before: Rewind | undefined): Judged | undefined {
  const isSame = before !== undefined && before.request === requestOf(seen.database);
  if (before?.phase === 'Swapping') return followSwap(seen, before);
  if (before?.phase === 'Waiting' || before?.phase === 'Restoring')
    return isSame ? followRestore(seen, before) : { ...before, phase: 'Cancelled', message: CANCELLED };
  return isSame ? before : (admit(seen, before) ?? before);
}

const failed = (rewind: Rewind, why: string): Rewind => ({
  ...rewind,
  phase: 'Failed',
  swapTime: undefined,
  message: `The rewind to ${rewind.time} failed: ${why.replace(/\.?$/, '.')}`,
});

function admit({ database, lineage, now }: Seen, before: Rewind | undefined): Rewind | undefined {
  const { spec, status } = database;
  if (!spec.rewind) return undefined;
  const { time, timeline, requestedAt } = spec.rewind;
  const earlier = before && [...new Set([...(before.earlier ?? []), before.request])].slice(-REMEMBERED);
  const rewind: Rewind = { request: digest(spec.rewind), requestedAt, time, timeline, phase: 'Waiting', earlier };
  const skipped = (why: string): Rewind => ({
    ...rewind,
    phase: 'Skipped',
    message: `spec.rewind has no effect, because ${why}.`,
  });
  // A request that was left in Git must not run in a rebuilt namespace, even if it has never run before.
  if (!status?.endpoint) return skipped('it was there before the Database first served');
  if (spec.rewind.lineage !== lineage.id || timeline !== status.timeline)
    return skipped(
      `it does not name the present data, which is timeline ${status.timeline ?? 0} of lineage ${lineage.id}`,
    );
  if (earlier?.includes(rewind.request)) return skipped('it has been asked for before');
  if (isStandby(status)) return failed(rewind, "a standby has only its source's data");
  if (!isInstant(time)) return failed(rewind, 'there is no such time');
  return Date.parse(time) > now + MOST_AHEAD_MS ? failed(rewind, 'that time has not come yet') : rewind;
}

function followRestore(seen: Seen, rewind: Rewind): Judged {
  const { database, cluster, now } = seen;
  const { primary, instances } = cluster;
  if (!database.spec.archive) return failed(rewind, 'the Database has no archive');
  if (primary && primary.timeline !== rewind.timeline)
    return failed(rewind, 'the primary moved or restarted meanwhile');
  const progress = instances.map(({ name }) => ({ name, ...ofRewind(seen, name, rewind) }));
  const failure = progress.find(({ state }) => state === 'Failed');
  if (failure) return failed(rewind, `on "${failure.name}", ${failure.message ?? ''}`);

  const awaits = whyNotNow(seen);
  const operation = database.status?.operation;
  if (rewind.phase === 'Restoring') {
    if (operation?.id !== rewind.id) return failed(rewind, 'it ran out of time');
    if (!instanceNames(database).includes(rewind.restoreOn ?? ''))
      return failed(rewind, 'spec.replicas was lowered meanwhile');
    const waitingSince = awaits && (rewind.waitingSince ?? timestamp(now));
    if (now - Date.parse(waitingSince ?? '') > LONGEST_WAIT_MS)
      return failed(rewind, `it spent ten minutes ${awaits ?? ''}`);
    if (waitingSince !== rewind.waitingSince) return { ...rewind, waitingSince, awaits };
  }
  if (awaits !== undefined || !primary || operation?.type !== 'Rewind') return { ...rewind, awaits };
  if (rewind.phase === 'Waiting') {
    // A replica bears the load, where there is one.
    const restoreOn = instances.findLast(({ name }) => name !== primary.name)?.name ?? primary.name;
    return { ...rewind, phase: 'Restoring', id: operation.id, primary: primary.name, restoreOn };
  }
  const isRestored = progress.every(({ state }) => state === 'Restored');
  return isRestored ? { ...rewind, phase: 'Swapping', swapTime: timestamp(now) } : rewind;
}

function ofRewind({ agents }: Seen, name: string, { id }: Rewind): { state?: string; message?: string } | undefined {
  const { rewind } = agents.get(name) ?? {};
  return rewind?.id === id ? rewind : undefined;
}

/** The replaced data is kept in the archive, so that must have all of it. */
function whyNotNow({ database: { spec, status }, cluster, agents }: Seen): string | undefined {
  if (!cluster.primary) return 'waiting for a primary.';
  const unwell = cluster.instances.find(
    ({ name, healthy, fenced }) => !healthy || fenced === true || !agents.has(name),
  );
  if (unwell)
    return `waiting for instance "${unwell.name}": ${unwell.healthy && !unwell.fenced ? 'its agent does not answer.' : whyUnhealthy(unwell)}`;
  if (cluster.instances.length !== spec.replicas) return `waiting until there are ${spec.replicas} instances.`;
  const unmet = ['Archiving', 'Recoverable'].find(
    (wanted) => !status?.conditions?.some(({ type, status }) => type === wanted && status === 'True'),
  );
  return unmet && `waiting until the Database is ${unmet}, so that the rewind can be undone.`;
}

/** Only the data that a primary has been promoted on says whether the rewind has happened. */
function followSwap(seen: Seen, rewind: Rewind): Rewind {
  const { cluster, agents } = seen;
  const { primary, instances } = cluster;
  const agent = primary && agents.get(primary.name);
  if (!primary || !agent) return rewind;
  if (agent.rewoundBy === rewind.id) {
    const isWaiting = ({ name }: { name: string }): boolean =>
      ['Restored', 'Swapping'].includes(ofRewind(seen, name, rewind)?.state ?? '');
    const swapTime = agents.values().find(({ rewoundBy, swapTime }) => rewoundBy === rewind.id && swapTime)?.swapTime;
    const isDone = primary.timeline > rewind.timeline && !instances.some(isWaiting);
    return isDone ? { ...rewind, phase: 'Done', swapTime: swapTime ?? rewind.swapTime } : rewind;
  }
  if (primary.timeline !== rewind.timeline) return failed(rewind, 'the primary moved or restarted before the swap');
  const { state, message = '' } = ofRewind(seen, primary.name, rewind) ?? {};
  return state === 'Failed' ? failed(rewind, `on "${primary.name}", ${message}`) : rewind;
}
