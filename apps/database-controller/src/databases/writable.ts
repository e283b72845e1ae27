/** What must be true inside PostgreSQL before `Writable` is. */
import { Port } from '@howdah/agent-protocol';
import { Database, isStandby } from '@howdah/api';
import { PersistentVolumeClaim } from '@howdah/kube';
import type { Target } from '@howdah/postgres';
import { ClaimNote, notesPatch } from '../model/claims.ts';
import { firstInstance, hostOf, namesOf, secretName } from '../model/names.ts';
import type { Note } from '../model/note.ts';
import type { Writes } from '../model/writes.ts';
import { liveClaims } from '../observe/claims.ts';
import { whyUnhealthy } from '../observe/instances.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import { standby, writable } from '../status/conditions.ts';
import type { Pass, Report, Writer } from '../status/pass.ts';
import { standbyPassword } from '../model/standby-password.ts';
import { lacksFinalSettings } from './final-settings.ts';
import { followedAnother } from './followed.ts';
import { ensureDatabases, ownedDatabases } from './logical-databases.ts';

const NOT_PREPARED = { reason: 'NotPrepared', message: 'Its roles and logical databases have not been made yet.' };
const APPLYING = { reason: 'ApplyingSettings', message: 'It serves once it has its final settings.' };
const READ_ONLY = { reason: 'Standby', message: 'It is a standby, and serves only reads.' };
const NO_STANDBY = { reason: 'NotStandby', message: 'It is no standby.' };

interface WritesPlan extends Writes, Report {
  seen: Snapshot;
  /** The leader serves and, unless this is a standby, may be written to. */
  prepares: boolean;
  toRestart?: Target;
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
  const unserved = [writable(fault), standby(isStandby(database.status) ? fault : NO_STANDBY)];
  if (fault) return { seen, status, ok: false, initialized, prepares: false, conditions: unserved, ...rest };
  if (isStandby(database.status)) {
    const conditions = [writable(READ_ONLY), standby(initialized ? undefined : NOT_PREPARED)];
    return { seen, status, ok: false, standby: initialized, initialized, prepares: true, conditions };
  }

  const unsettled = database.spec.paused ? undefined : lacksFinalSettings(seen);
  if (unsettled) {
    const conditions = [writable(APPLYING), standby(NO_STANDBY)];
    return { seen, status, ok: false, initialized, prepares: false, conditions, awaited: APPLYING, ...unsettled };
  }

  const isPrepared = initialized && primary?.lineage === lineage.id;
  const unprepared = database.spec.paused
    ? { reason: 'Paused', message: 'It was paused before it had started.' }
    : NOT_PREPARED;
  return {
    seen,
    status,
    ok: isPrepared,
    initialized,
    prepares: true,
    conditions: [writable(isPrepared ? undefined : unprepared), standby(NO_STANDBY)],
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
  if (!primary && database.status?.upgrade?.phase === 'Moving')
    return awaits('Upgrading', 'Its writes are moving to the other version.');
  if (!primary) {
    const name = cluster.leader ?? firstInstance(database);
    const cause = whyUnhealthy(instances.find((instance) => instance.name === name));
    return awaits('NoPrimary', `It has no primary. Instance "${name}": ${cause}`);
  }

  const message = `Instance "${primary.name}" holds lineage ${primary.lineage ?? '(none)'}, not ${lineage.id}. Put the right volumes back.`;
  // A standby's data has its source's lineage.
  const isSources = isStandby(database.status) || database.status?.standby?.phase === 'Promoting';
  const wrongLineage = primary.lineage === lineage.id || isSources ? undefined : { reason: 'WrongLineage', message };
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
  { seen, prepares, toRestart }: WritesPlan,
  { kube, plane }: Pass,
): Promise<Partial<WritesPlan> | undefined> {
  const { database, lineage } = seen;
  const { primary } = seen.cluster;
  if (toRestart) await kube.live.confirm([Database, database]).then(() => plane.restartIfPending(toRestart));
  if (!prepares || !primary) return undefined;

  if (isStandby(database.status)) {
    const status = await publish(
      seen,
      ownedDatabases(primary.databases).filter(
        ({ name }) => !primary.followers.some(({ database, endedAt }) => database === name && !endedAt),
      ),
      kube,
    );
    return { standby: true, initialized: true, status, conditions: [standby()] };
  }

  const { server } = primary;
  if (primary.lineage !== lineage.id)
    await (database.status?.standby?.phase === 'Promoting'
      ? server.takeOverLineage(lineage.id)
      : server.claimLineage(lineage.id));
  const { password } = standbyPassword(seen);
  if (password === undefined ? primary.standbyVerifier : !plane.isVerifierOf(password, primary.standbyVerifier))
    await server.admitStandbys(password);
  // A standby may have a pooler, and cannot make that one's role.
  if ((database.spec.pooler ?? password) && !primary.servesPooler) await server.servePooler();
  const {
    ready: databases,
    ledgers,
    closed,
    problem,
    awaited,
  } = await ensureDatabases(database, primary, () => kube.live.confirm());

  const queried = databases.map(({ name }) => name).filter((name) => isQueried(database, name));
  const unmonitored = ['postgres', ...queried].filter((name) => !primary.monitored.includes(name));
  if (unmonitored.length > 0) await server.admitMonitor(unmonitored);

  // Status may be stored before the phase that describes them has run.
  const following = database.status?.following?.map((each) =>
    closed.has(each.database) ? each : { database: each.database, slot: each.slot, phase: 'Leaving' as const },
  );
  const status = { ...(await publish(seen, databases, kube)), following };
  return { ok: true, initialized: true, ledgers, closed, problem, awaited, status, conditions: [writable()] };
}

/** The status that `Writable` and `Standby` vouch for. */
async function publish(
  { database, lineage }: Snapshot,
  databases: { name: string; owner: string }[],
  kube: Writer,
): Promise<Report['status']> {
  // Before status says that there is data. Claims that the cache lacked would otherwise pass for empty replacements.
  for (const claim of lineage.initialized ? [] : await liveClaims(database, lineage.id, kube)) {
    const notes = {
      [ClaimNote.initialized]: 'true',
      ...(isStandby(database.status) && { [ClaimNote.standby]: 'true' }),
    };
    const annotations = notesPatch(claim, notes);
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
  return { initialized: true, endpoint, adminSecretName: secretName(database, 'admin'), databases };
}

function isQueried({ spec }: Database, name: string): boolean {
  return spec.monitoring?.queries?.some(({ database }) => database === name) ?? false;
}
