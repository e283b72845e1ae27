import { componentLabels, inherit, Label, PRODUCT_LABELS, type Database } from '@howdah/api';
import type { KubeObject, Manifest } from '@howdah/kube';

/** The one in front of the primary, or the one in front of the replicas. */
export type PoolerRole = 'pooler' | 'readOnlyPooler';

/** A Database's name is short and plain enough, by its schema, that all of these are valid as they stand. */
export function namesOf({
  metadata: { name },
}: Pick<Database, 'metadata'>): Record<
  | 'instances'
  | 'rw'
  | 'ro'
  | 'pods'
  | 'agent'
  | 'archive'
  | 'source'
  | PoolerRole
  | 'account'
  | 'jobAccount'
  | 'access'
  | 'sourceAccess'
  | 'budget'
  | 'config'
  | 'scope'
  | 'archiveClaim',
  string
> {
  return {
    instances: name,
    rw: `${name}-rw`,
    ro: `${name}-ro`,
    pods: `${name}-pods`,
    agent: `${name}-agent`,
    archive: `${name}-archive`,
    source: `${name}-source`,
    pooler: `${name}-pooler`,
    readOnlyPooler: `${name}-pooler-ro`,
    budget: `${name}-postgres`,
    account: `${name}-postgres`,
    jobAccount: `${name}-backup`,
    access: `${name}-pgbackrest`,
    sourceAccess: `${name}-pgbackrest-source`,
    config: `${name}-postgres`,
    scope: `${name}-patroni`,
    archiveClaim: `archive-${name}`,
  };
}

export function secretName(
  { metadata }: Database,
  purpose: 'ca' | 'instance' | 'archive' | 'admin' | 'pooler' | 'worker',
): string {
  return `${metadata.name}-tls-${purpose}`;
}

export function hostOf({ metadata }: Database, service: string): string {
  return `${service}.${metadata.namespace ?? ''}.svc`;
}

export function podName({ metadata }: Database, ordinal: number): string {
  return `${metadata.name}-${ordinal}`;
}

/** Where there is no leader, the instance that would be the first to lead. */
export function firstInstance(database: Database): string {
  return database.status?.onlyInstance ?? podName(database, 0);
}

export function ordinalOf(name: string): number {
  return Number(name.slice(name.lastIndexOf('-') + 1));
}

/** The StatefulSet's claim template. Its claims are named `data-<pod>`. */
export const DATA_VOLUME = 'data';
/** Its second, with `spec.walStorage`. */
export const WAL_VOLUME = 'wal';

export function childLabels({ metadata }: Database): Record<string, string> {
  return { ...PRODUCT_LABELS, [Label.database]: metadata.name };
}

export function childMetadata(
  database: Database,
  name: string,
  annotations?: Record<string, string>,
): Manifest<KubeObject>['metadata'] {
  return { name, ...inherit(database.spec, { labels: childLabels(database), annotations }) };
}

export function poolerLabels({ metadata }: Database, role: PoolerRole): Record<string, string> {
  return { ...componentLabels('pooler'), [Label[role]]: metadata.name };
}

export function instanceLabels({ metadata }: Database): Record<string, string> {
  return { ...componentLabels('instance'), [Label.database]: metadata.name };
}
