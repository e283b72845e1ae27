import type { Database } from './database.ts';

/** The pods that a Database is to have, in the order of their ordinals. */
export function instanceNames(
  database: Pick<Database, 'metadata' | 'spec' | 'status'>,
  replicas: number = database.spec.replicas,
): string[] {
  const only = database.status?.onlyInstance;
  if (replicas === 1 && only) return [only];
  return Array.from({ length: replicas }, (_, ordinal) => `${database.metadata.name}-${ordinal}`);
}
