/** Data is often restored to get back to before a migration, which must then not simply run again. */
import { Annotation, type Database } from '@howdah/api';
import { digest } from '@howdah/naming';
import type { Plan } from '../../model/task.ts';

const heldAt = ({ annotations }: Database['metadata']): string =>
  digest([annotations?.[Annotation.reconcileRequestedAt] ?? '']);

/** For the end of a rewind. */
export function holdAll({ metadata, status }: Database): NonNullable<Database['status']>['migrations'] {
  return status?.migrations?.map((progress) => ({ ...progress, held: heldAt(metadata) }));
}

/**
 * The hold begins at a rewind, or when `migrations` first meets data that was restored to a chosen point. It ends for
 * good once the data lacks no file, or once the annotation has another value than it had then. `held` is its digest.
 */
export function holdAfterRestore(
  { metadata, spec, status }: Database,
  name: string,
  plan: Plan,
): { plan: Plan; held?: string } {
  const { restore, migrations } = status ?? {};
  const isChosen = restore?.backupId && (restore.time ?? spec.restoreFrom?.backup ?? spec.restoreFrom?.backupId);
  const held = heldAt(metadata);
  const before = migrations?.find(({ database }) => database === name);
  const isHeld = before ? before.held === held : Boolean(isChosen);
  if (!isHeld || plan.finished) return { plan };
  if (!plan.task) return { plan, held };

  const [first = ''] = Object.keys(plan.task.files ?? {});
  const cure = `Remove the files that are not to run. To run the rest, give the annotation ${Annotation.reconcileRequestedAt} a new value.`;
  const message = `"${name}" was restored to a point at which "${first}" had not run, so its migrations wait. ${cure}`;
  return { plan: { problem: { reason: 'MigrationsHeld', message } }, held };
}
