/** What must be true inside PostgreSQL before `Writable` is. */
import { Port } from '@howdah/agent-protocol';
import type { Database } from '@howdah/api';
import { PersistentVolumeClaim } from '@howdah/kube';
import { ClaimNote, notesPatch } from '../model/claims.ts';
import { hostOf, namesOf, podName, secretName } from '../model/names.ts';
import type { Note } from '../model/note.ts';
import type { Writes } from '../model/writes.ts';
import { liveClaims } from '../observe/claims.ts';
import { whyUnhealthy } from '../observe/instances.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import { writable } from '../status/conditions.ts';
import type { Pass, Report } from '../status/pass.ts';
import { followedAnother } from './followed.ts';
import { ensureDatabases } from './logical-databases.ts';

interface WritesPlan extends Writes, Report {
  seen: Snapshot;
  /** The primary takes writes, and may be written to. */
  prepares: boolean;
}

export function planWrites(seen: Snapshot): WritesPlan {
  const { database, lineage, cluster } = seen;
  const { initialized } = lineage;
  const { instances, primary, newestLeader } = cluster;
  const status = {
    // Also while paused, so that an allowance can always be withdrawn.
    allowedNamespaces: database.spec.allowedNamespaces,
    enableSuperuserAccess: database.spec.enableSuperuserAccess,
    replicas: instances.length,
    readyReplicas: instances.filter(({ healthy }) => healthy).length,
    selector: cluster.selector,
    ...(newestLeader && { primary: newestLeader }),
    ...(primary && { timeline: primary.timeline }),
  };
  const { fault, ...rest } = whyUnwritable(seen) ?? {};
  if (fault) return { seen, status, ok: false, initialized, prepares: false, conditions: [writable(fault)], ...rest };

  const unprepared = database.spec.paused
    ? { reason: 'Paused', message: 'It was paused before it had started.' }
    : { reason: 'NotPrepared', message: 'Its roles and logical databases have not been made yet.' };
  return {
    seen,
    status,
    ok: initialized,
    initialized,
    prepares: true,
    conditions: [writable(initialized ? undefined : unprepared)],
  };
}

function whyUnwritable({ database, lineage, cluster }: Snapshot): (Partial<WritesPlan> & { fault: Note }) | undefined {
  const { primary, instances } = cluster;
  const awaits = (reason: string, message: string): { fault: Note; awaited: Note } => ({
    fault: { reason, message },
    awaited: { reason, message },
  });
  if (database.status?.operation?.offline)
    return awaits('Upgrading', 'Its instances are stopped while its data is converted to the new version.');
  if (database.spec.replicas === 0)
    return { fault: { reason: 'Asleep', message: 'It is asleep, because spec.replicas is 0.' } };
  if (!primary) {
    const name = cluster.leader ?? podName(database, 0);
    const cause = whyUnhealthy(instances.find((instance) => instance.name === name));
    return awaits('NoPrimary', `It has no primary. Instance "${name}": ${cause}`);
  }

  const message = `Instance "${primary.name}" holds lineage ${primary.lineage ?? '(none)'}, not ${lineage.id}. Put the right volumes back.`;
  const wrongLineage = primary.lineage === lineage.id ? undefined : { reason: 'WrongLineage', message };
  const problem = lineage.initialized ? wrongLineage : followedAnother(lineage.restore, instances);
  if (problem) return { fault: problem, problem };
  if (primary.synchrony === 'blocked')
    return {
      ...awaits('NoReplica', 'Commits need a replica, and none is streaming yet.'),
      lacksReplica: lineage.initialized,
    };

  if (primary.rebuildsIndexes)
    return awaits(
      'RebuildingIndexes',
      'Its image sorts text differently, and writes wait until the indexes are rebuilt.',
    );

  const altered = instances.find(({ name }) => name === primary.name)?.report?.altered;
  if (!database.spec.paused || !/^(on|t|y|1)/i.test(altered?.default_transaction_read_only ?? '')) return undefined;
  const cure = 'That is undone once spec.paused is removed.';
  return { fault: { reason: 'ReadOnly', message: `ALTER SYSTEM has set default_transaction_read_only. ${cure}` } };
}

export async function prepareForWrites(
  { seen, prepares }: WritesPlan,
  { kube }: Pass,
): Promise<Partial<WritesPlan> | undefined> {
  const { database, lineage } = seen;
  const { primary } = seen.cluster;
  if (!prepares || !primary) return undefined;

  if (primary.lineage !== lineage.id) await primary.server.claimLineage(lineage.id);
  if (database.spec.pooler && !primary.servesPooler) await primary.server.servePooler();
  const { ready: databases, ledgers, problem, awaited } = await ensureDatabases(database, primary);
  const queried = databases.map(({ name }) => name).filter((name) => isQueried(database, name));
  const unmonitored = ['postgres', ...queried].filter((name) => !primary.monitored.includes(name));
  if (unmonitored.length > 0) await primary.server.admitMonitor(unmonitored);

  // Before status says that there is data. Claims that the cache lacked would otherwise pass for empty replacements.
  for (const claim of lineage.initialized ? [] : await liveClaims(database, lineage.id, kube)) {
    const annotations = notesPatch(claim, { [ClaimNote.initialized]: 'true' });
    if (annotations) await kube.patch(PersistentVolumeClaim, claim, { metadata: { annotations } });
  }

  const { rw, ro, pooler, readOnlyPooler } = namesOf(database);
  const endpoint = {
    host: hostOf(database, rw),
    port: Port.postgres,
    readOnlyHost: hostOf(database, ro),
    poolerHost: database.spec.pooler && hostOf(database, pooler),
    poolerReadOnlyHost: database.spec.pooler?.readOnly && hostOf(database, readOnlyPooler),
  };
  const status = { initialized: true, endpoint, adminSecretName: secretName(database, 'admin'), databases };
  return { ok: true, initialized: true, ledgers, problem, awaited, status, conditions: [writable()] };
}

function isQueried({ spec }: Database, name: string): boolean {
  return spec.monitoring?.queries?.some(({ database }) => database === name) ?? false;
}
