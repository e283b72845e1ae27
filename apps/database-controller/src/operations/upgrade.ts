/**
 * A raised `spec.version`: a check, the upgrade itself, and what is left for afterwards. The upgrade is by logical
 * replication, or else a task that converts the data in place.
 */
import { Annotation, type Database } from '@howdah/api';
import { formatQuantity } from '@howdah/kube';
import { digest } from '@howdah/naming';
import type { Note } from '../model/note.ts';
import { extraInstanceOf } from '../model/extra-instance.ts';
import { DATA_VOLUME, hostOf, namesOf } from '../model/names.ts';
import type { Task } from '../model/task.ts';
import { isReversible, onlineUpgradeOf, type Upgrade } from '../model/upgrade.ts';
import { isInWindow } from '../model/window.ts';
import { planMoveBack, planMoveForward, type Seen, type UpgradePlan } from './online-upgrade.ts';

const SHARED = { type: 'Upgrade', needsBackup: false } satisfies Partial<Task>;
/** The agents hear of a change in status only with the next pass. */
const AT_ONCE_MS = 500;
const AGAIN = `set the annotation ${Annotation.reconcileRequestedAt}`;

/** An upgrade that has been asked for, and has not happened yet. */
interface Request {
  from: number;
  to: number;
  image: string;
  /** Changes with whatever the check depends on, and with a request to retry. */
  id: string;
  cure: string;
  succeeded: (task: string) => boolean;
}

/** `unsettled` is what keeps the instances from all being as they should. */
export function planUpgrade(seen: Seen, jobSucceeded: boolean, unsettled?: Note): UpgradePlan {
  const { database, images } = seen;
  const { metadata, spec, status = {} } = database;
  const { version: from = Infinity, upgrade: before, operation, initialized, parameters = {} } = status;
  const retry = metadata.annotations?.[Annotation.reconcileRequestedAt];
  const succeeded = (id: string): boolean => jobSucceeded && operation?.task === id;

  const online = onlineUpgradeOf(database);
  if (online && (isReversible(database) || ['Moving', 'Moved'].includes(online.phase)))
    return planMoveBack(seen, online, unsettled);
  if (before?.phase === 'Finishing')
    return planFinish(database, before, digest(['finish', before.to, retry]), succeeded);

  const to = spec.version ?? from;
  const offered = images.byVersion.get(to);
  if (to <= from || !offered || !initialized)
    return { progress: before?.phase === 'Done' ? before : undefined, recheckMs: online && AT_ONCE_MS };

  // Not the image on offer: a new release of Howdah would then repeat a failed upgrade, and stop the instances again.
  const id = digest([from, to, spec.imageName, JSON.stringify(Object.entries(parameters).sort()), retry]);
  const cure = `It keeps version ${from}. Fix that and ${AGAIN}, or set spec.version${spec.imageName ? ' and spec.imageName' : ''} back.`;
  const request = { from, to, image: spec.imageName ?? offered, id, cure, succeeded };
  const { inPlace = 'Never' } = spec.upgrade ?? {};
  // Once the instances have stopped for it, the longer pause can no longer be avoided.
  if (inPlace === 'Always' || operation?.offline || (inPlace === 'IfNeeded' && before?.inPlaceFor === id)) {
    const plan = planInPlace(seen, request, unsettled);
    return {
      ...plan,
      progress: plan.progress && { ...plan.progress, inPlaceFor: before?.inPlaceFor, message: before?.message },
    };
  }

  const plan = planOnline(seen, request, unsettled);
  const failure = plan.problem ?? status.failedTasks?.find(({ task, retryAt }) => task === plan.task?.id && !retryAt);
  if (!failure || inPlace === 'Never') return plan;
  const message = failure.message.split(' It keeps version')[0];
  return {
    progress: { from, to, phase: 'Checking', inPlaceFor: id, message },
    awaited: { reason: 'Upgrading', message: 'It is upgraded in place.' },
  };
}

function planOnline(seen: Seen, request: Request, unsettled: Note | undefined): UpgradePlan {
  const { from, to, image, id } = request;
  const cure = `${request.cure} With spec.upgrade.inPlace set to IfNeeded, it tries an upgrade that stops writes for longer.`;
  const checked = digest([id, 'online']);
  const known = onlineUpgradeOf(seen.database);
  // The instances keep the programs while it is checked again.
  const before =
    known?.to === to && known.online.image === (seen.database.spec.imageName ?? known.online.image) ? known : undefined;
  if (before?.checked === checked) {
    const { failure } = before.online;
    if (failure === undefined) return planMoveForward(seen, before, unsettled, request.succeeded);
    return {
      progress: before,
      problem: { reason: 'UpgradeFailed', message: `The upgrade to ${to} failed: ${failure}. ${cure}` },
    };
  }

  const isAlone = seen.database.spec.replicas === 1;
  const pods = {
    online: { image: before?.online.image ?? image },
    extraInstance: before?.extraInstance ?? (isAlone ? extraInstanceOf(seen.database, 1) : undefined),
  };
  if (request.succeeded(checked))
    return {
      progress: { from, to, checked, phase: 'Preparing', ...pods },
      finished: checked,
      awaited: { reason: 'Upgrading', message: 'It has passed the check.' },
    };
  const progress: Upgrade = { from, to, phase: 'Checking', ...(before && pods) };
  // A subscriber from before may still be taking up room.
  const size = before ? undefined : sizeForTwo(seen);
  if (size) {
    const message = `Raise spec.storage.size to ${size}: an upgrade builds the new version beside the old. With an archive, and spec.upgrade.inPlace set to IfNeeded, it needs no room, and stops writes for longer.`;
    return { progress, problem: { reason: 'NoRoomToUpgrade', message } };
  }
  return { progress, task: checkTask(seen, { ...request, cure }, checked, true) };
}

function planInPlace(seen: Seen, request: Request, unsettled: Note | undefined): UpgradePlan {
  const { database, now } = seen;
  const { spec, status = {} } = database;
  const { from, to, image, cure } = request;
  const id = digest([request.id, 'convert']);
  const begun = status.operation?.task === id;
  const hasFailed = status.failedTasks?.some(({ task }) => task === id) === true;
  const isDue = !spec.maintenanceWindow || isInWindow(database, now) || begun || hasFailed;
  // It is checked at once, and again when the window opens.
  const checked = isDue ? request.id : digest([request.id]);
  if (status.upgrade?.checked !== checked && !request.succeeded(checked))
    return { progress: { from, to, phase: 'Checking' }, task: checkTask(seen, request, checked, false) };

  const size = begun || spec.archive ? undefined : sizeForTwo(seen);
  const problem = size && {
    reason: 'NoRoomToUpgrade',
    message: `Raise spec.storage.size to ${size}, or set spec.archive: with no archive, an upgrade keeps a copy of the old data.`,
  };
  if (problem || !isDue) {
    const remark = `The upgrade to ${to} waits for the maintenance window.`;
    return { progress: { from, to, checked, phase: 'Waiting' }, problem: problem || undefined, remark };
  }
  return {
    progress: {
      from,
      to,
      checked,
      ...(begun ? { phase: 'Converting', instance: status.upgrade?.instance } : { phase: 'Waiting' }),
    },
    task: {
      ...SHARED,
      id,
      image,
      cure,
      alsoPrograms: { version: from, image: status.image ?? '' },
      title: `The upgrade to ${to}`,
      call: { command: 'convert-data', request: { newVersion: to, copies: !spec.archive } },
      needsBackup: true,
      offline: true,
      awaited: begun ? undefined : unsettled,
    },
  };
}

function checkTask({ database, images }: Seen, { from, to, image, cure }: Request, id: string, online: boolean): Task {
  const { spec, status: { parameters = {}, image: oldImage = '' } = {} } = database;
  const request = { host: hostOf(database, namesOf(database).rw), version: from, newVersion: to, parameters, online };
  return {
    ...SHARED,
    id,
    image,
    cure,
    title: `The check for the upgrade to ${to}`,
    // It restores the schema with the old version too, which needs this release's modules for that.
    alsoPrograms: { version: from, image: (!spec.imageName && images.byVersion.get(from)) || oldImage },
    call: { command: 'check-upgrade', request },
    event: 'UpgradeChecking',
  };
}

function planFinish(database: Database, before: Upgrade, id: string, succeeded: Request['succeeded']): UpgradePlan {
  if (succeeded(id)) return { progress: { ...before, phase: 'Done' }, recheckMs: AT_ONCE_MS };
  const request = {
    host: hostOf(database, namesOf(database).rw),
    version: before.to,
    analyzed: before.moveTime !== undefined,
  };
  return {
    progress: before,
    task: {
      ...SHARED,
      id,
      title: 'The work after the upgrade',
      cure: `It has version ${before.to}. Fix that, and ${AGAIN}.`,
      call: { command: 'finish-upgrade', request },
      event: 'UpgradeFinishing',
    },
  };
}

/** The size that the volumes need to hold the data twice. Undefined if they have that. */
function sizeForTwo({ disks }: Seen): string | undefined {
  const full = disks.find(
    ({ claim, usedBytes, capacityBytes }) => claim.startsWith(`${DATA_VOLUME}-`) && 2.1 * usedBytes > capacityBytes,
  );
  return full && formatQuantity(Math.ceil((2.3 * full.usedBytes) / 2 ** 30) * 2 ** 30);
}
