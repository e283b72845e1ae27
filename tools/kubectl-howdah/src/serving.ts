import type { Database } from '@howdah/api';
import { isTrue } from '@howdah/conditions';

/** It has a primary that takes writes, or is a standby whose leader takes reads. */
export function isServing(database: Database | undefined): boolean {
  return isTrue(database, 'Writable') || isTrue(database, 'Standby');
}
