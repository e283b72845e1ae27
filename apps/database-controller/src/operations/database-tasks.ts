/** What each logical database needs, from its spec and its ledger. An import comes before any migration. */
import { Annotation, type Database } from '@howdah/api';
import { systemRole } from '@howdah/postgres';
import type { Ledger } from '../data-plane.ts';
import { isAsked } from '../model/following.ts';
import { hostOf, namesOf } from '../model/names.ts';
import type { Plan } from '../model/task.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import { planCutover } from './cutover.ts';
import { librariesFor, planImport, roomOf, type Progress } from './import.ts';
import { otherServer, ownArchive } from './import-source.ts';
import { holdAfterRestore } from './migration/hold.ts';
import { planMigrations } from './migration/plan.ts';

type Status = Pick<NonNullable<Database['status']>, 'imports' | 'migrations'>;

export function planDatabaseTasks(
  seen: Snapshot,
  ledgers: Map<string, Ledger>,
  closed?: ReadonlySet<string>,
): Status & { plans?: Plan[] } {
  const { database, lineage, taskJob: job, disks, migrationFiles } = seen;
  const { metadata, spec, status } = database;
  const retry = metadata.annotations?.[Annotation.reconcileRequestedAt];
  const plans: Plan[] = [];
  const imports: Progress[] = [];
  const migrations: NonNullable<Status['migrations']> = [];

  for (const entry of spec.databases) {
    const { name, importFrom, restoreFrom, migrations: wanted } = entry;
    const source = importFrom
      ? otherServer(name, importFrom, seen)
      : restoreFrom && ownArchive(name, restoreFrom, database);
    const follower = closed?.has(name)
      ? seen.cluster.primary?.followers.find(({ database }) => database === name)
      : undefined;
    const stored = ledgers.get(name);
    const isReplaced = follower && importFrom?.follow && isAsked(database, follower, 'reimportRequest');
    const ledger = stored && isReplaced ? { ...stored, imported: undefined, empty: true } : stored;
    const host = hostOf(database, namesOf(database).rw);
    const login = { host, version: lineage.version, database: name, owner: systemRole('owner', name) };
    const before = status?.imports?.find(({ database }) => database === name);
    // Its extensions need them after `importFrom` has been removed too.
    if (before?.preload && !(ledger && source)) imports.push({ database: name, preload: before.preload });
    if (ledger && source) {
      const planFrom = (known?: Progress): ReturnType<typeof planImport> =>
        planImport(entry, source, ledger, known, retry, roomOf(database, disks), login, metadata.namespace ?? '');
      let plan = planFrom(before);
      if (job.state === 'succeeded' && job.result && plan.task && plan.task.id === status?.operation?.task) {
        const { totalBytes, ...found } = job.result;
        plan = planFrom({ database: name, totalBytes, source: { task: plan.task.id, ...found } });
      }
      imports.push({ ...plan.progress, preload: librariesFor(plan.progress, ledger) });
      const cutover =
        follower && ledger.imported && importFrom?.follow && planCutover(database, follower, source, login);
      plans.push(cutover || plan);
      if (!ledger.imported || follower) continue;
    }
    if (ledger && wanted) {
      const { version, pending, ignored, ...plan } = planMigrations(
        login,
        wanted,
        migrationFiles.get(wanted.configMap),
        ledger,
        retry,
      );
      const hold = holdAfterRestore(database, name, plan);
      migrations.push({ database: name, version, pending, ignored, held: hold.held });
      plans.push(hold.plan);
    }
  }
  return {
    plans,
    imports: imports.length > 0 ? imports : undefined,
    migrations: migrations.length > 0 ? migrations : undefined,
  };
}
