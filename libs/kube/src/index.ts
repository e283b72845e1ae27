/**
 * Requests to the API server. Objects travel as plain JSON, so no field is dropped on the way. Connections are
 * pooled, every request has a time limit, and a 429 is retried when the server says to.
 */
export * from './builtin.ts';
export { connect, type ConnectOptions, type Connection } from './http-kube.ts';
export { ApiError, isConflict, isNotFound } from './errors.ts';
export type {
  Kube,
  ListOptions,
  PatchOptions,
  Page,
  Preconditions,
  RequestOptions,
  WatchEvent,
  WatchOptions,
  WriteOptions,
} from './kube.ts';
export { kind, type Kind } from './kind.ts';
export type { Json, KubeObject, Manifest, MergePatch, Metadata, ObjectRef, OwnerReference } from './object.ts';
export { controllerOf, keyOf, lingers } from './object.ts';
export { formatQuantity, parseQuantity, QUANTITY_PATTERN } from './quantity.ts';
export { selectorOf, selects, type LabelExpression, type Selector } from './selector.ts';
export { decodeSecret, encodeSecret } from './secret-data.ts';
