import { MOST_INSTANCES } from '@howdah/agent-protocol';
import { instanceNames, type Database } from '@howdah/api';
import { onlineUpgradeOf } from './upgrade.ts';

/** While its instances get new volumes, or its only one is upgraded, every phase sees a Database that asks for one more. */
export function withExtraInstance(database: Database): Database {
  const { spec, status } = database;
  const forVolumes = status?.storageMove?.phase === 'Copying' && spec.replicas > 0 && spec.replicas < MOST_INSTANCES;
  const forUpgrade = onlineUpgradeOf(database)?.extraInstance !== undefined && spec.replicas === 1;
  return forVolumes || forUpgrade ? { ...database, spec: { ...spec, replicas: spec.replicas + 1 } } : database;
}

/** `replicas` is that of the spec as it is stored. */
export function extraInstanceOf(database: Database, replicas: number): string {
  const own = instanceNames(database, replicas);
  return instanceNames(database, replicas + 1).find((name) => !own.includes(name)) ?? '';
}
