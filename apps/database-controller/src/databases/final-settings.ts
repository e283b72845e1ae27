/** A copy serves only once it runs with its final settings. Some are known only from its data. Nothing here does any I/O. */
import type { Target } from '@howdah/postgres';
import { namesOf } from '../model/names.ts';
import { bringsData } from '../model/restore-request.ts';
import type { Snapshot } from '../observe/snapshot.ts';

/** Undefined once it has them. With no client yet, a restart of the primary need not wait for the replicas. */
export function lacksFinalSettings({
  database,
  lineage,
  cluster,
  configMaps,
  parameterCheck,
}: Snapshot): { toRestart?: Target } | undefined {
  if (lineage.initialized || !bringsData(lineage.restore) || (parameterCheck && 'error' in parameterCheck))
    return undefined;
  const { report, target } = cluster.instances.find(({ name }) => name === cluster.primary?.name) ?? {};
  const config = configMaps.get(`${namesOf(database).scope}-config`)?.metadata.annotations?.config ?? '';
  const hasLoaded = database.status?.parameters && report?.settingsId && config.includes(`"${report.settingsId}"`);
  if (!hasLoaded) return {};
  return report.restartPending ? { toRestart: database.status?.operation ? undefined : target } : undefined;
}
