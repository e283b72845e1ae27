/** `spec.databases`: making them and their extensions. Nothing here ever drops anything. */
import type { Database } from '@howdah/api';
import { systemRole } from '@howdah/postgres';
import type { Ledger, LogicalDatabase, PrimaryReport, Server } from '../data-plane.ts';
import { isFilledByJob } from '../model/filled.ts';
import { followedBy } from '../model/following.ts';
import type { Note } from '../model/note.ts';

const MOST_IN_STATUS = 128;

export async function ensureDatabases(
  database: Database,
  { databases: existing, followers, server }: PrimaryReport & { server: Server },
  confirmSpec: () => Promise<unknown>,
): Promise<{
  ready: { name: string; owner: string }[];
  ledgers: Map<string, Ledger>;
  closed: Set<string>;
  problem?: Note;
  awaited?: Note;
}> {
  const names: string[] = [];
  const ledgers = new Map<string, Ledger>();
  const unfilled = new Set<string>();
  let problem: Note | undefined;
  let awaited: Note | undefined;
  const closed = new Set(followers.flatMap(({ database, endedAt }) => (endedAt ? [] : database)));

  /** A Job that is still copying would commit after the end. */
  async function stopIfOver(name: string, ledger?: Ledger): Promise<boolean> {
    const follower = closed.has(name) && followers.find(({ database }) => database === name);
    const isOver =
      ledger?.isCutOver === true || (!followedBy(database, name) && database.status?.operation?.type !== 'Import');
    if (!follower || !isOver) return false;
    // An old leader may have a spec from before `follow` was set.
    await confirmSpec();
    await server.stopFollowing(follower);
    return closed.delete(name);
  }

  for (const name of closed) if (!followedBy(database, name)) await stopIfOver(name);
  for (const wanted of database.spec.databases) {
    const { name, extensions = [] } = wanted;
    const owner = systemRole('owner', name);
    const found = existing.find((database) => database.name === name);
    const refusal = found?.owner !== owner || found.open ? await server.ensureDatabase(wanted, owner) : undefined;
    if (refusal !== undefined) {
      const cure = 'Correct its encoding or locale. Languages other than en_US.UTF-8 need localeProvider: icu.';
      problem ??= {
        reason: 'InvalidLocale',
        message: `"${name}" in spec.databases cannot be made (${refusal}). ${cure}`,
      };
      continue;
    }
    names.push(name);
    problem ??= found && languageMismatch(wanted, found);

    let ledger = (isFilledByJob(wanted) || wanted.migrations) && (await server.readLedger(name));
    if (typeof ledger === 'object' && (await stopIfOver(name, ledger))) ledger = await server.readLedger(name);
    if (typeof ledger === 'string')
      problem ??= { reason: 'NameConflict', message: `"${name}" can keep no record: ${ledger}.` };
    else if (ledger) ledgers.set(name, ledger);
    // No User gets in before an import has filled it.
    if (isFilledByJob(wanted) && typeof ledger === 'object' && ledger.empty && !ledger.imported) unfilled.add(name);

    // An import first makes its source's extensions, in the schemas that they have there.
    if (unfilled.has(name) || closed.has(name) || extensions.length === 0) continue;
    const { faults, unloaded } = await server.ensureExtensions(name, extensions);
    if (unloaded.length > 0)
      awaited ??= { reason: 'Preloading', message: `Waiting for a restart, which preloads ${unloaded.join(', ')}.` };
    const [fault] = Object.entries(faults);
    if (fault) {
      const message = `Remove "${fault[0]}" from the extensions of "${name}" in spec.databases: ${fault[1]}.`;
      problem ??= { reason: 'InvalidExtension', message };
    }
  }

  // An entry taken out of the spec drops nothing, so its Users keep their grants.
  const ours = ownedDatabases(existing).map(({ name }) => name);
  const ready = [...new Set([...names, ...ours]).difference(unfilled).difference(closed)].map((name) => ({
    name,
    owner: systemRole('owner', name),
  }));
  return { ready: ready.slice(0, MOST_IN_STATUS), ledgers, closed, problem, awaited };
}

/** Those that Howdah has made. */
export function ownedDatabases(all: PrimaryReport['databases']): { name: string; owner: string }[] {
  return all
    .flatMap(({ name, owner }) => (owner === systemRole('owner', name) ? { name, owner } : []))
    .slice(0, MOST_IN_STATUS);
}

export function languageMismatch(
  wanted: LogicalDatabase,
  found: { encoding: string; locale: string },
): Note | undefined {
  // PostgreSQL respells a locale: de_DE.UTF-8 becomes de-DE for ICU, and POSIX becomes C.
  const language = (text: string): string =>
    text
      .toLowerCase()
      .replace(/^posix$/, 'c')
      .replaceAll('_', '-')
      .replace(/(-u-|[.@]).*/, '');
  const field = (['encoding', 'locale'] as const).find(
    (field) => language(wanted[field] ?? found[field]) !== language(found[field]),
  );
  if (!field) return undefined;
  const message = `"${wanted.name}" has the ${field} ${found[field]}, which cannot change. Set that in spec.databases, or add a database of another name.`;
  return { reason: 'LocaleMismatch', message };
}
