import { MOST_INSTANCES } from '@howdah/agent-protocol';
import type { Database } from '@howdah/api';

/** While its instances get new volumes, every phase sees a Database that asks for one more of them. */
export function withExtraInstance(database: Database): Database {
  const { spec, status } = database;
  const hasExtra = status?.storageMove?.phase === 'Copying' && spec.replicas > 0 && spec.replicas < MOST_INSTANCES;
  return hasExtra ? { ...database, spec: { ...spec, replicas: spec.replicas + 1 } } : database;
}
