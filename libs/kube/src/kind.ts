import type { KubeObject } from './object.ts';

/** Where a kind lives in the API. It carries the type of its objects, so every call that takes one is typed. */
export interface Kind<T extends KubeObject = KubeObject> {
  readonly group: string;
  readonly version: string;
  readonly apiVersion: string;
  readonly kind: string;
  readonly plural: string;
  readonly namespaced: boolean;
  /** Never set. It only holds `T`. */
  readonly type?: T;
}

export function kind<T extends KubeObject>(
  apiVersion: string,
  name: string,
  plural: string,
  scope: 'Namespaced' | 'Cluster' = 'Namespaced',
): Kind<T> {
  const slash = apiVersion.indexOf('/');
  return {
    group: apiVersion.slice(0, Math.max(slash, 0)),
    version: apiVersion.slice(slash + 1),
    apiVersion,
    kind: name,
    plural,
    namespaced: scope === 'Namespaced',
  };
}

export function pathOf(kind: Kind, namespace?: string, name?: string): string {
  let path = kind.group ? `/apis/${kind.apiVersion}` : `/api/${kind.version}`;
  if (kind.namespaced && namespace) path += `/namespaces/${encodeURIComponent(namespace)}`;
  path += `/${kind.plural}`;
  return name === undefined ? path : `${path}/${encodeURIComponent(name)}`;
}
