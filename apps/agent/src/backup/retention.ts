/** How many full backups to keep. Each is kept with those that rest on it, and with all WAL since. */
import type { RequestOf } from '@howdah/agent-protocol';
import type { Backup } from '../archive/catalog.ts';

type Request = RequestOf<'expire-backups'>;
type Listed = Pick<Backup, 'id' | 'full' | 'type' | 'ended' | 'damaged' | 'drill'>;

interface Evidence {
  verified: string[];
  /** Their drills do not count yet. */
  excused: string[];
  /** They were taken on a timeline that a failover has left. */
  abandoned: string[];
}

/** The full backups whose set may not restore: it has a damaged page, has not passed its last drill, or is abandoned. */
export function unreliableSets(backups: Listed[], { verified, excused, abandoned }: Evidence): Set<string> {
  const drilled = backups.filter(({ id, drill }) => drill && !excused.includes(id));
  const lastDrilled = new Map(drilled.map((backup) => [backup.full, backup])).values();
  const failed = lastDrilled.filter(({ id, drill }) => drill !== 'passed' && !verified.includes(id));
  return new Set([...[...failed, ...backups.filter(({ damaged }) => damaged)].map(({ full }) => full), ...abandoned]);
}

/** An unreliable set is kept like any other, but does not count, so it never displaces one that restores. */
export function fullsToKeep(
  backups: Listed[],
  retention: NonNullable<Request['retention']>,
  { restoring, drilling, verified }: Request['backups'],
  abandoned: string[],
  nowSeconds: number,
): number {
  const fulls = backups.filter(({ type }) => type === 'full');
  const excused = drilling.filter((id) => !fulls.some((full) => full.id === id));
  const unreliable = unreliableSets(backups, { verified, excused, abandoned });
  const sound = fulls.filter(({ id }) => !unreliable.has(id));
  const enough =
    'count' in retention
      ? sound.at(-retention.count)
      : sound.findLast(({ ended }) => ended < nowSeconds - retention.seconds);
  if (!enough) return fulls.length;
  const inUse = backups.filter(({ id }) => restoring.includes(id) || drilling.includes(id)).map(({ full }) => full);
  const [oldest = enough.id] = [enough.id, ...inUse].sort();
  return fulls.filter(({ id }) => id >= oldest).length;
}
