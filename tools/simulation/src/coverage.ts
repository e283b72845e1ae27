/** Counted so that it is seen to stay rare. `Operations` says what is excused, and why. */
export const EXCUSED = 'late restarts, excused';

/** What runs must do now and then, or the invariants would hold for want of anything to check. */
export const COUNTED = [
  'backups completed',
  'backups failed',
  'backups stopped while running',
  'backups expired',
  'scheduled runs',
  'drills',
  'restores planned',
  'operations expired',
  'restarts',
  'switchovers',
  'switchovers on request',
  'pauses',
  'volumes replaced',
  'pods taken up',
  'pods tried',
  'restores',
  'rewinds',
  'rewinds given up',
  'rewinds skipped',
  'fences',
  'demotions',
  'standbys promoted',
  'standbys forced',
  'volumes cloned',
  'replicas rebuilt',
  'replicas rebuilt elsewhere',
  'volumes left for new ones',
  'pods resized',
  'promotions forced',
  'backups to a second archive',
  'failovers',
  'upgrades committed',
  'conversions taken back',
  'old data set aside',
  'updates taken',
  'imports',
  'migration files run',
  'tasks failed',
  'tasks killed',
  'volumes adopted',
  'volumes deleted',
  'databases replaced',
  'passwords changed',
  'overlaps ended',
  'roles dropped',
  'lock waits',
  'kills before a write',
  'kills after a write',
  'old leaders',
  'old-leader writes',
  'delayed watches',
  'compactions',
  'clock jumps',
  EXCUSED,
  'writes',
  'steps',
] as const;

export type Counted = (typeof COUNTED)[number];
export type Coverage = Partial<Record<Counted, number>>;

export function addCoverage(total: Coverage, more: Coverage): void {
  for (const name of COUNTED) total[name] = (total[name] ?? 0) + (more[name] ?? 0);
}
