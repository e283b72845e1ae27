import type { Database } from '@howdah/api';

/** Whether a Job gives this logical database its first tables. */
export function isFilledByJob({ importFrom, restoreFrom }: Database['spec']['databases'][number]): boolean {
  return (importFrom ?? restoreFrom) !== undefined;
}
