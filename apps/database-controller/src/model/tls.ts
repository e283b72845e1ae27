/** Whose certificates a Database has. */
import type { Database } from '@howdah/api';
import { isFilledByJob } from './filled.ts';

export const HOLDERS = ['instance', 'archive', 'admin', 'pooler', 'worker'] as const;
export type Holder = (typeof HOLDERS)[number];

/** Those that it needs. */
export function holdersOf({ spec }: Database): Holder[] {
  const hasTasks = spec.databases.some((entry) => isFilledByJob(entry) || entry.migrations);
  return HOLDERS.filter((holder) => (holder === 'pooler' ? spec.pooler : holder !== 'worker' || hasTasks));
}
