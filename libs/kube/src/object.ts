export interface ObjectRef {
  name: string;
  /** Absent for a cluster-scoped object. */
  namespace?: string;
}

export interface OwnerReference {
  apiVersion: string;
  kind: string;
  name: string;
  uid: string;
  controller?: boolean;
  blockOwnerDeletion?: boolean;
}

/** Metadata as the API server returns it, so the fields that it always fills are not optional. */
export interface Metadata extends ObjectRef {
  uid: string;
  resourceVersion: string;
  creationTimestamp: string;
  generateName?: string;
  generation?: number;
  deletionTimestamp?: string;
  deletionGracePeriodSeconds?: number;
  labels?: Record<string, string>;
  annotations?: Record<string, string>;
  finalizers?: string[];
  ownerReferences?: OwnerReference[];
}

export interface KubeObject {
  apiVersion: string;
  kind: string;
  metadata: Metadata;
}

/** What a client writes: an object without the parts that its `Kind` or the server supplies. */
export type Manifest<T extends KubeObject> = Omit<T, keyof KubeObject | 'status'> & {
  metadata: Partial<Metadata> & { name: string };
};

/** A JSON merge patch: null removes a field, and a list replaces the whole list. */
export type MergePatch = Record<string, unknown>;

/** One of client-node's model types as it is on the wire, where times are strings. */
export type Json<T> = T extends Date ? string : T extends object ? { [K in keyof T]: Json<T[K]> } : T;

/** `namespace/name`, or the name alone for a cluster-scoped object. */
export function keyOf({ namespace, name }: ObjectRef): string {
  return namespace ? `${namespace}/${name}` : name;
}

export function controllerOf(object: KubeObject): OwnerReference | undefined {
  return object.metadata.ownerReferences?.find((owner) => owner.controller);
}

/** Whether the object stays for a while after it is deleted. A Namespace has finalizers in its spec too. */
export function lingers(object: KubeObject): boolean {
  const { kind, metadata } = object;
  const spec = kind === 'Namespace' && 'spec' in object ? object.spec : undefined;
  const heldBySpec = typeof spec === 'object' && spec !== null && 'finalizers' in spec;
  return heldBySpec || Boolean(metadata.finalizers?.length) || Boolean(metadata.deletionGracePeriodSeconds);
}
