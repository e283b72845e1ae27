/**
 * A watched, indexed copy of the objects of one kind. It guarantees that:
 *
 * - its objects are frozen, and hold only what the `Source` asks for;
 * - after a write made through it to an object in its selection, no read returns anything older than that write;
 * - it misses no deletion, however long the connection was down.
 */
export { Cache, type CacheOptions } from './cache.ts';
export {
  inCluster,
  metadataOf,
  project,
  statusOf,
  withExpressions,
  withFields,
  withLabels,
  type Cluster,
  type Source,
  type StatusView,
} from './source.ts';
export type { Change, Index } from './store.ts';
