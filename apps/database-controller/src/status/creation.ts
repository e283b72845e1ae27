import type { Database } from '@howdah/api';
import { isTrue } from '@howdah/conditions';

/**
 * It has yet to be Ready for the first time. Its first status had `Ready` false, so that is still the oldest condition.
 * One that serves and has stalled may never get there, and counts as running.
 */
export function isBeingCreated(database: Database): boolean {
  const { initialized, conditions = [] } = database.status ?? {};
  if (!initialized) return true;
  const ready = conditions.find(({ type }) => type === 'Ready');
  if (ready?.status !== 'False' || isTrue(database, 'Stalled')) return false;
  return conditions.every(({ lastTransitionTime }) => lastTransitionTime >= ready.lastTransitionTime);
}
