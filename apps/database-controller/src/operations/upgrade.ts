/** A raised `spec.version`, as three tasks: a check, the conversion, and what is left for afterwards. */
import { Annotation, type Database } from '@howdah/api';
import { formatQuantity } from '@howdah/kube';
import { digest } from '@howdah/naming';
import type { Note } from '../model/note.ts';
import { DATA_VOLUME, hostOf, namesOf } from '../model/names.ts';
import type { Plan, Task } from '../model/task.ts';
import { isInWindow } from '../model/window.ts';
import type { Snapshot } from '../observe/snapshot.ts';

type Progress = NonNullable<Database['status']>['upgrade'];

/** `unsettled` is what keeps the instances from all being as they should. */
export function planUpgrade(
  { database, images, disks, now }: Pick<Snapshot, 'database' | 'images' | 'disks' | 'now'>,
  jobSucceeded: boolean,
  unsettled?: Note,
): Plan & { progress: Progress; remark?: string } {
  const { metadata, spec, status = {} } = database;
  const { version: from = Infinity, upgrade: before, operation, initialized } = status;
  const retry = metadata.annotations?.[Annotation.reconcileRequestedAt];
  const succeeded = (id: string): boolean => jobSucceeded && operation?.task === id;
  const shared = { type: 'Upgrade', needsBackup: false } satisfies Partial<Task>;
  const primary = { host: hostOf(database, namesOf(database).rw), version: from };
  const again = `set the annotation ${Annotation.reconcileRequestedAt}`;

  if (before?.phase === 'Finishing') {
    const id = digest(['finish', before.to, retry]);
    if (succeeded(id)) return { progress: { ...before, phase: 'Done' } };
    const [title, cure] = ['The work after the upgrade', `It has version ${before.to}. Fix that, and ${again}.`];
    return {
      progress: before,
      task: {
        ...shared,
        id,
        title,
        cure,
        call: { command: 'finish-upgrade', request: primary },
        event: 'UpgradeFinishing',
      },
    };
  }

  const to = spec.version ?? from;
  const offered = images.byVersion.get(to);
  if (to <= from || !offered || !initialized) return { progress: before?.phase === 'Done' ? before : undefined };

  const image = spec.imageName ?? offered;
  const { parameters = {}, image: oldImage = '' } = status;
  // Not the image on offer: a new release of Howdah would then repeat a failed upgrade, and stop the instances again.
  const inputs = [from, to, spec.imageName, JSON.stringify(Object.entries(parameters).sort()), retry];
  const id = digest([digest(inputs), 'convert']);
  const begun = operation?.task === id;
  const hasFailed = status.failedTasks?.some(({ task }) => task === id) === true;
  const isDue = !spec.maintenanceWindow || isInWindow(database, now) || begun || hasFailed;
  // It is checked at once, and again when the window opens.
  const checked = digest(isDue ? inputs : [inputs]);
  const step = {
    ...shared,
    image,
    alsoPrograms: { version: from, image: oldImage },
    cure: `It keeps version ${from}. Fix that and ${again}, or set spec.version${spec.imageName ? ' and spec.imageName' : ''} back.`,
  };
  if (before?.checked !== checked && !succeeded(checked)) {
    const request = { ...primary, newVersion: to, parameters };
    const title = `The check for the upgrade to ${to}`;
    return {
      progress: { from, to, phase: 'Checking' },
      task: {
        ...step,
        id: checked,
        title,
        // It restores the schema with the old version too, which needs this release's modules for that.
        alsoPrograms: { version: from, image: (!spec.imageName && images.byVersion.get(from)) || oldImage },
        call: { command: 'check-upgrade', request },
        event: 'UpgradeChecking',
      },
    };
  }

  const problem = begun || spec.archive ? undefined : whyNoCopy(disks);
  if (problem || !isDue) {
    const remark = `The upgrade to ${to} waits for the maintenance window.`;
    return { progress: { from, to, checked, phase: 'Waiting' }, problem, remark };
  }
  return {
    progress: {
      from,
      to,
      checked,
      ...(begun ? { phase: 'Converting', instance: before?.instance } : { phase: 'Waiting' }),
    },
    task: {
      ...step,
      id,
      title: `The upgrade to ${to}`,
      call: { command: 'convert-data', request: { newVersion: to, copies: !spec.archive } },
      needsBackup: true,
      offline: true,
      awaited: begun ? undefined : unsettled,
    },
  };
}

/** With no archive to go back to, the old data is kept beside the new. */
function whyNoCopy(disks: Snapshot['disks']): Note | undefined {
  const full = disks.find(
    ({ claim, usedBytes, capacityBytes }) => claim.startsWith(`${DATA_VOLUME}-`) && 2.1 * usedBytes > capacityBytes,
  );
  if (!full) return undefined;
  const size = formatQuantity(Math.ceil((2.3 * full.usedBytes) / 2 ** 30) * 2 ** 30);
  const message = `Raise spec.storage.size to ${size}, or set spec.archive: with no archive, an upgrade keeps a copy of the old data.`;
  return { reason: 'NoRoomToUpgrade', message };
}
