/** How many connections each database may have from this pooler. PgBouncer has no limit over all. No I/O here. */

export interface Use {
  /** The connections that it has, and those that its clients could keep busy. */
  open: number;
  wanted: number;
}

export interface Share {
  /** For all of its roles, and for any one of them. The difference keeps a busy role from starving the others. */
  connections: number;
  perRole: number;
}

/** The follower's own connection, and two for looking up passwords. */
const OVERHEAD = 3;

/** A tenth of the server's connections, and at least eight, is left for Howdah and for direct clients. */
export function budgetOf(unreserved: number, poolers: number): number {
  return Math.floor((unreserved - Math.max(8, Math.ceil(unreserved / 10))) / poolers) - OVERHEAD;
}

/**
 * The modest get what they want, the others equal parts of the rest, and what nobody wants is spread evenly. A database
 * grows into its part only as others let go, and by no more than the `free` connections that the server has.
 */
export function share(budget: number, uses: Map<string, Use>, free: number): Map<string, Share> {
  const parts = new Map<string, number>();
  let left = budget;
  for (const [name, { wanted }] of [...uses].sort(([, a], [, b]) => a.wanted - b.wanted)) {
    const part = Math.max(1, Math.min(Math.ceil((wanted * 4) / 3) + 1, Math.floor(left / (uses.size - parts.size))));
    parts.set(name, part);
    left -= part;
  }
  const spare = Math.max(0, Math.floor(left / uses.size));
  const unclaimed = Math.max(0, Math.min(free, budget - uses.values().reduce((sum, { open }) => sum + open, 0)));
  return new Map(
    [...uses].map(([name, { open }]) => {
      const part = (parts.get(name) ?? 1) + spare;
      const connections = Math.max(1, Math.min(part, open + unclaimed));
      return [name, { connections, perRole: Math.max(1, Math.floor((part * 3) / 4)) }];
    }),
  );
}
