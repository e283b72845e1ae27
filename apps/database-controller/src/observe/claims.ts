import type { Database } from '@howdah/api';
import { withLabels, type Context } from '@howdah/controller';
import { PersistentVolumeClaim } from '@howdah/kube';
import { instanceClaims } from '../model/claims.ts';
import { instanceLabels } from '../model/names.ts';

/** Those of this lineage's instances, for a decision that the cache is not good enough for. */
export async function liveClaims(
  database: Database,
  lineage: string,
  { live }: Pick<Context<Database>, 'live'>,
): Promise<PersistentVolumeClaim[]> {
  return instanceClaims(
    database,
    lineage,
    await live.list(withLabels(PersistentVolumeClaim, instanceLabels(database))),
  );
}
