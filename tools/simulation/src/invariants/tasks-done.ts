/** What must have become of a Database's upgrade, update, imports and migrations once the faults have stopped. */
import { Annotation, type Database } from '@howdah/api';
import { ConfigMap } from '@howdah/kube';
import type { Plane } from '../postgres/plane.ts';
import { ledgerOf, type Data } from '../postgres/storage.ts';
import { BAD_SQL, sha256Of } from '../postgres/worker.ts';
import { named } from '../world.ts';

/** The reasons that it may give for not being Ready, each for something that really is the person's to mend. */
export function obstacles(plane: Plane, database: Database): string[] {
  const { spec, status } = database;
  const data = plane.lineages.get(status?.lineage ?? '');
  const tooLow = spec.version !== undefined && spec.version < (data?.version ?? status?.version ?? Infinity);
  return [
    ...(tooLow ? ['VersionMismatch'] : []),
    ...(data?.followers?.some(({ slot, endedAt }) => !endedAt && !plane.slots.has(slot)) ? ['SlotLost'] : []),
    ...(status?.failedTasks?.some(({ message }) => message.startsWith('The cutover')) ? ['ImportFailed'] : []),
    ...(!spec.archive && spec.databases.some(({ restoreFrom }) => restoreFrom) ? ['NoArchive'] : []),
    ...(spec.databases.some(({ name }) => isHeld(database, name)) ? ['MigrationsHeld'] : []),
    ...spec.databases.flatMap((entry) => (data && stateOfFiles(plane, entry, data).obstacle) ?? []),
  ];
}

export function whatIsUndone(plane: Plane, database: Database, data: Data): string | undefined {
  const { metadata, spec, status } = database;
  if (data.version < (spec.version ?? 0) || data.version !== status?.version) return `is at version ${data.version}`;
  if ((status.upgrade?.phase ?? 'Done') !== 'Done') return 'has not finished its upgrade';
  if (metadata.annotations?.[Annotation.updateRequestedAt] !== status.updateRequestedAt)
    return 'has not answered the request for an update';
  const followed = spec.databases.flatMap(({ name, importFrom }) => (importFrom?.follow ? name : []));
  const left = data.followers?.find(
    ({ database, endedAt }) => endedAt ?? (!followed.includes(database) || ledgerOf(data, database).isCutOver),
  );
  if (left) return `has not left the source of ${left.database}`;
  for (const entry of spec.databases) {
    if (entry.importFrom && !ledgerOf(data, entry.name).imported) return `has not imported ${entry.name}`;
    const { next, obstacle } = stateOfFiles(plane, entry, data);
    if (next && !obstacle && !isHeld(database, entry.name)) return `has not run ${next}`;
  }
  return undefined;
}

/** Only data that was restored may wait for the person's word. */
function isHeld({ status }: Database, name: string): boolean {
  const held = status?.migrations?.find(({ database }) => database === name)?.held;
  return held !== undefined && status?.restore?.backupId !== undefined;
}

function stateOfFiles(
  { world }: Plane,
  { name, migrations }: Database['spec']['databases'][number],
  data: Data,
): { next?: string; obstacle?: string } {
  if (!migrations) return {};
  const source = world.server.get(ConfigMap, named(migrations.configMap));
  if (!source) return { obstacle: 'MigrationsMissing' };
  const files = source.data ?? {};
  const ran = ledgerOf(data, name).migrations;
  const edited = ran.some(({ name, sha256 }) => files[name] !== undefined && sha256Of(files[name]) !== sha256);
  if (edited) return { obstacle: 'MigrationEdited' };
  const [next] = Object.keys(files)
    .filter((name) => !ran.some((file) => file.name === name))
    .sort((a, b) => parseInt(a) - parseInt(b));
  if (next === undefined) return {};
  if (ran.some(({ name }) => parseInt(name) > parseInt(next))) return { obstacle: 'MigrationOutOfOrder' };
  return { next, obstacle: files[next] === BAD_SQL ? 'MigrationFailed' : undefined };
}
