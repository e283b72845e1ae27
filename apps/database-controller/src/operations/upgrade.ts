/** A raised `spec.version`, as three tasks: a check, the conversion, and what is left for afterwards. */
import { Annotation, type Database } from '@howdah/api';
import { digest } from '@howdah/naming';
import type { Images } from '../model/lineage.ts';
import type { Note } from '../model/note.ts';
import { hostOf, namesOf } from '../model/names.ts';
import type { Plan, Task } from '../model/task.ts';

type Progress = NonNullable<Database['status']>['upgrade'];

/** `unsettled` is what keeps the instances from all being as they should. */
export function planUpgrade(
  database: Database,
  images: Images,
  jobSucceeded: boolean,
  unsettled?: Note,
): Plan & { progress: Progress } {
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
  const checked = digest([from, to, spec.imageName, JSON.stringify(Object.entries(parameters).sort()), retry]);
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
      task: { ...step, id: checked, title, call: { command: 'check-upgrade', request }, event: 'UpgradeChecking' },
    };
  }

  const id = digest([checked, 'convert']);
  const begun = operation?.task === id;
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
      call: { command: 'convert-data', request: { newVersion: to } },
      needsBackup: true,
      offline: true,
      awaited: begun ? undefined : unsettled,
    },
  };
}
