/** What must be true inside PostgreSQL before `Writable` is. */
import type { Database } from '@howdah/api';
import { finding } from '@howdah/conditions';
import type { Context } from '@howdah/controller';
import type { Ledger } from './data-plane.ts';
import { whyUnhealthy, type Cluster } from './instances.ts';
import type { Lineage } from './lineage.ts';
import { ensureDatabases } from './logical-databases.ts';
import { hostOf, namesOf, podName, Port, secretName } from './names.ts';
import type { Note } from './report.ts';
import { followedAnother } from './restore/followed.ts';
import { markInitialized } from './volumes.ts';

interface Writes {
  ok: boolean;
  initialized: boolean;
  /** The primary has this lineage's data, and only a replica is missing. */
  lacksReplica?: boolean;
  /** Of the logical databases that have an import or migrations. Absent if they could not be looked at. */
  ledgers?: Map<string, Ledger>;
  problem?: Note;
  awaited?: Note;
}

const WRITABLE = finding('Writable', true, 'PrimaryReady', 'The primary takes writes.');

export async function prepareForWrites(
  database: Database,
  lineage: Lineage,
  cluster: Cluster,
  ctx: Context<Database>,
): Promise<Writes> {
  const { primary } = cluster;
  const { initialized } = lineage;
  // Also while paused, so that an allowance can always be withdrawn.
  ctx.status.set({ allowedNamespaces: database.spec.allowedNamespaces });
  const unwritable = (reason: string, message: string): Note => {
    ctx.status.report(finding('Writable', false, reason, message));
    return { reason, message };
  };

  if (database.status?.operation?.offline) {
    const message = 'Its instances are stopped while its data is converted to the new version.';
    return { ok: false, initialized, awaited: unwritable('Upgrading', message) };
  }
  if (database.spec.replicas === 0) {
    unwritable('Asleep', 'It is asleep, because spec.replicas is 0.');
    return { ok: false, initialized };
  }
  if (!primary) {
    const name = cluster.leader ?? podName(database, 0);
    const cause = whyUnhealthy(cluster.instances.find((instance) => instance.name === name));
    return {
      ok: false,
      initialized,
      awaited: unwritable('NoPrimary', `It has no primary. Instance "${name}": ${cause}`),
    };
  }
  if (initialized && primary.lineage !== lineage.id) {
    const message = `Instance "${primary.name}" holds lineage ${primary.lineage ?? '(none)'}, not ${lineage.id}. Put the right volumes back.`;
    return { ok: false, initialized, problem: unwritable('WrongLineage', message) };
  }
  const other = initialized ? undefined : followedAnother(lineage.restore, cluster.instances);
  if (other) return { ok: false, initialized, problem: unwritable(other.reason, other.message) };
  if (primary.synchrony === 'blocked') {
    return {
      ok: false,
      initialized,
      lacksReplica: initialized,
      awaited: unwritable('NoReplica', 'Commits need a replica, and none is streaming yet.'),
    };
  }

  if (database.spec.paused) {
    const altered = cluster.instances.find(({ name }) => name === primary.name)?.report?.altered;
    if (/^(on|t|y|1)/i.test(altered?.default_transaction_read_only ?? '')) {
      unwritable(
        'ReadOnly',
        'ALTER SYSTEM has set default_transaction_read_only. That is undone once spec.paused is removed.',
      );
      return { ok: false, initialized };
    }
    if (initialized) ctx.status.report(WRITABLE);
    else unwritable('Paused', 'It was paused before it had started.');
    return { ok: initialized, initialized };
  }

  if (primary.lineage !== lineage.id) await primary.server.claimLineage(lineage.id);
  if (database.spec.pooler && !primary.servesPooler) await primary.server.servePooler();
  const { ready: databases, ledgers, problem } = await ensureDatabases(database, primary);
  const queried = databases.map(({ name }) => name).filter((name) => isQueried(database, name));
  const unmonitored = ['postgres', ...queried].filter((name) => !primary.monitored.includes(name));
  if (unmonitored.length > 0) await primary.server.admitMonitor(unmonitored);
  if (!initialized) await markInitialized(database, lineage, ctx);
  const { rw, ro, pooler } = namesOf(database);
  ctx.status.set({
    initialized: true,
    endpoint: {
      host: hostOf(database, rw),
      port: Port.postgres,
      readOnlyHost: hostOf(database, ro),
      poolerHost: database.spec.pooler && hostOf(database, pooler),
    },
    adminSecretName: secretName(database, 'admin'),
    databases,
  });
  ctx.status.report(WRITABLE);
  return { ok: true, initialized: true, ledgers, problem };
}

function isQueried({ spec }: Database, name: string): boolean {
  return spec.monitoring?.queries?.some(({ database }) => database === name) ?? false;
}
