import type { Ledger } from '../data-plane.ts';

/** What the later phases need to know of `Writable`. */
export interface Writes {
  ok: boolean;
  initialized: boolean;
  /** The primary has this lineage's data, and only a replica is missing. */
  lacksReplica?: boolean;
  /** It is a standby, and its leader serves reads. */
  standby?: boolean;
  /** Of the logical databases that have an import or migrations. Absent if they could not be looked at. */
  ledgers?: Map<string, Ledger>;
  /** The logical databases that still follow the source of their import. */
  closed?: ReadonlySet<string>;
}

/** The leader has this lineage's data, so a replica may be given a new copy of that. */
export function hasSoundLeader({
  ok,
  lacksReplica,
  standby,
}: Pick<Writes, 'ok' | 'lacksReplica' | 'standby'>): boolean {
  return ok || lacksReplica === true || standby === true;
}
