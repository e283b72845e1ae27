/** A restart that only a new amount of memory calls for waits for the maintenance window, or for a request. */
import type { Database } from '@howdah/api';
import type { InstanceReport } from '../data-plane.ts';
import { asText } from './parameters.ts';
import { isInWindow } from './window.ts';

/** The second follows the first. */
const FOLLOW_MEMORY = ['shared_buffers', 'wal_buffers'];

export function isRestartPostponed(database: Database, report: InstanceReport | undefined, now: number): boolean {
  const given = asText(database.spec.parameters);
  const { pendingSettings: names = [] } = report ?? {};
  const isTuned = (name: string): boolean => FOLLOW_MEMORY.includes(name) && !(name in given);
  return names.length > 0 && names.every(isTuned) && !isInWindow(database, now);
}
