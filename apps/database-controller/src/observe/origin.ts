/** What a Database that has no lineage yet could get its data from. */
import type { Database } from '@howdah/api';
import type { Context, Outcome } from '@howdah/controller';
import { kind, PersistentVolumeClaim } from '@howdah/kube';
import { DATA_VOLUME } from '../model/names.ts';
import { findBackup, type Source } from './restore-source.ts';

const CONSTRAINTS = kind(
  'security.openshift.io/v1',
  'SecurityContextConstraints',
  'securitycontextconstraints',
  'Cluster',
);

export interface Origin {
  /** Those that an earlier Database of its name has left. */
  claims: PersistentVolumeClaim[];
  /** What `restoreFrom.backup` names, or why that will not do. */
  backup?: Source | Outcome;
  isOpenShift?: boolean;
}

export async function observeOrigin(database: Database, ctx: Context<Database>): Promise<Origin> {
  const { metadata, spec, status } = database;
  if (status?.lineage) return { claims: [] };
  // Live, because starting afresh beside volumes that the cache has not shown yet would hide their data.
  const ourName = new RegExp(`^${DATA_VOLUME}-${metadata.name}-\\d+$`);
  const claims = (await ctx.live.list(PersistentVolumeClaim)).filter(({ metadata }) => ourName.test(metadata.name));
  const backup = spec.restoreFrom?.backup ? findBackup(spec.restoreFrom.backup, database, ctx) : undefined;
  return { claims, backup, isOpenShift: await ctx.live.serves(CONSTRAINTS) };
}
