import type { Kind, KubeObject, LabelExpression, Selector } from '@howdah/kube';

/** Some objects of one kind, or some part of each. A plain `Kind` is a source too: all of every object. */
export interface Source<T extends KubeObject = KubeObject> extends Kind<T>, Selector {
  readonly view?: 'status' | 'metadata';
  /** Without it, the controller's own. */
  readonly cluster?: Cluster;
  /** For what no selector can say. The API server sends the others too, and the cache drops them. */
  readonly keeps?: (object: KubeObject) => boolean;
}

/** With neither, it is the controller's own. */
export interface Cluster {
  /** The path of a file, such as a mounted Secret. */
  kubeconfig?: string;
  context?: string;
}

/** The objects of another cluster, for `watches`. Reads and writes that name this source go there too. */
export function inCluster<T extends KubeObject>(source: Source<T>, cluster: Cluster): Source<T> {
  return { ...source, cluster };
}

/** Another controller's object as we may know it. With no `spec` in the type, reading it does not compile. */
export type StatusView<T extends KubeObject & { status?: unknown }> = Pick<T, keyof KubeObject | 'status'>;

export function statusOf<T extends KubeObject & { status?: unknown }>(kind: Kind<T>): Source<StatusView<T>> {
  return { ...kind, view: 'status' };
}

/** Only names, labels and versions. The rest never leaves the API server. */
export function metadataOf(kind: Kind): Source {
  return { ...kind, view: 'metadata' };
}

export function withLabels<T extends KubeObject>(source: Source<T>, labels: Record<string, string>): Source<T> {
  return { ...source, labels: { ...source.labels, ...labels } };
}

/** A set-based selector, as in `matchExpressions`. */
export function withExpressions<T extends KubeObject>(source: Source<T>, ...more: LabelExpression[]): Source<T> {
  return { ...source, expressions: [...(source.expressions ?? []), ...more] };
}

/** A field selector, such as `{ 'spec.nodeName': 'node-1', 'status.phase': { not: 'Failed' } }`. */
export function withFields<T extends KubeObject>(source: Source<T>, fields: Selector['fields']): Source<T> {
  return { ...source, fields: { ...source.fields, ...fields } };
}

export function isKept({ keeps }: Source, object: KubeObject): boolean {
  return keeps?.(object) ?? true;
}

/** kubectl copies the whole applied object here, a Secret's data and a spec included. */
const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

/** Removes what the view leaves out, and freezes the rest. */
export function project<T extends KubeObject>({ view }: Source<T>, object: T): T {
  if (!view) return freeze(object);
  const { [LAST_APPLIED]: _, ...annotations } = object.metadata.annotations ?? {};
  const copy = { ...object, metadata: { ...object.metadata, annotations } };
  for (const key of Object.keys(copy)) {
    if (!['apiVersion', 'kind', 'metadata', view].includes(key)) Reflect.deleteProperty(copy, key);
  }
  return freeze(copy);
}

function freeze<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  if (Array.isArray(value)) for (const item of value) freeze(item);
  else for (const key in value) freeze(value[key]);
  return Object.freeze(value);
}
