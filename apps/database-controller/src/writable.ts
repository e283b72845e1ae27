/** What must be true inside PostgreSQL before `Writable` is. */
import type { Database } from '@howdah/api';
import { finding } from '@howdah/conditions';
import type { Context } from '@howdah/controller';
import { systemRole } from '@howdah/postgres';
import { whyUnhealthy, type Cluster } from './instances.ts';
import type { Lineage } from './lineage.ts';
import { hostOf, namesOf, podName, Port, secretName } from './names.ts';
import type { Note } from './report.ts';

interface Writes {
  ok: boolean;
  initialized: boolean;
  problem?: Note;
  awaited?: Note;
}

export async function prepareForWrites(
  database: Database,
  lineage: Lineage,
  cluster: Cluster,
  ctx: Context<Database>,
): Promise<Writes> {
  const { primary } = cluster;
  const { initialized } = lineage;
  const unwritable = (reason: string, message: string): Note => {
    ctx.status.report(finding('Writable', false, reason, message));
    return { reason, message };
  };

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
  if (primary.synchrony === 'blocked') {
    return {
      ok: false,
      initialized,
      awaited: unwritable('NoReplica', 'Commits need a replica, and none is streaming yet.'),
    };
  }

  if (primary.lineage !== lineage.id) await primary.server.claimLineage(lineage.id);
  const databases = database.spec.databases.map(({ name }) => ({ name, owner: systemRole('owner', name) }));
  for (const { name, owner } of databases) {
    const found = primary.databases.find((existing) => existing.name === name);
    if (found?.owner !== owner || found.open) await primary.server.ensureDatabase(name, owner);
  }

  let problem: Note | undefined;
  for (const { name, extensions = [] } of database.spec.databases) {
    const [fault] =
      extensions.length > 0 ? Object.entries(await primary.server.ensureExtensions(name, extensions)) : [];
    if (fault)
      problem ??= {
        reason: 'InvalidExtension',
        message: `Remove "${fault[0]}" from the extensions of "${name}" in spec.databases: ${fault[1]}.`,
      };
  }

  // An entry taken out of the spec drops nothing, so its Users keep their grants.
  const unlisted = primary.databases.filter(
    ({ name, owner }) => owner === systemRole('owner', name) && !databases.some((listed) => listed.name === name),
  );
  ctx.status.set({
    initialized: true,
    endpoint: { host: hostOf(database, namesOf(database).rw), port: Port.postgres },
    adminSecretName: secretName(database, 'admin'),
    databases: [...databases, ...unlisted.map(({ name, owner }) => ({ name, owner }))].slice(0, 128),
  });
  ctx.status.report(finding('Writable', true, 'PrimaryReady', 'The primary takes writes.'));
  return { ok: true, initialized: true, problem };
}
