/** Whose certificates a Database has. */
import type { Database } from '@howdah/api';

export const HOLDERS = ['instance', 'archive', 'admin', 'pooler', 'worker'] as const;
export type Holder = (typeof HOLDERS)[number];

/** Those that it needs. */
export function holdersOf({ spec }: Database): Holder[] {
  const hasTasks = spec.databases.some(({ importFrom, migrations }) => importFrom ?? migrations);
  return HOLDERS.filter((holder) => (holder === 'pooler' ? spec.pooler : holder !== 'worker' || hasTasks));
}
