/** The settings that follow from an instance's resources and its volume's size. Nothing here does any I/O. */
import type { Database } from '@howdah/api';
import { parseQuantity, type Container, type PersistentVolumeClaim } from '@howdah/kube';
import { sizeOf } from '../model/claims.ts';
import type { Instance } from '../observe/instances.ts';
import { MB, tunedBuffers } from '../model/memory.ts';
import { resourcesInForce } from '../model/resources.ts';

export interface Capacity {
  /** For what takes a restart. */
  memoryBytes: number;
  /** For what every instance reloads at once. */
  leastMemoryBytes: number;
  cores: number;
  /** It may use no more cores than that, even where they are free. */
  throttled: boolean;
  volumeBytes: number;
}

type Resources = Database['spec']['resources'] | Container['resources'];

/** Its limit or, without one, its request. */
function amountOf(name: 'cpu' | 'memory', resources: Resources): number {
  return parseQuantity(resources?.limits?.[name] ?? resources?.requests?.[name] ?? 0);
}

/**
 * Every instance has the same settings. So more is counted on only once one of them runs with it: resources that no
 * node has would otherwise leave the primary with buffers that it could not start with.
 *
 * `volume` is the one with the primary's WAL. A new replica's is smaller for a moment if the others have grown.
 */
export function capacityOf(database: Database, instances: Instance[], volume?: PersistentVolumeClaim): Capacity {
  const { spec } = database;
  const { instance: given } = resourcesInForce(database);
  // The only instance gets its settings and its new pod in one restart.
  const running = instances.filter(({ prepared, outdated }) => prepared && (spec.replicas > 1 || !outdated));
  const proven = (name: 'cpu' | 'memory'): number => {
    const had = running.map(({ held }) => amountOf(name, held));
    return Math.min(amountOf(name, given), had.length > 0 ? Math.max(...had) : Infinity);
  };
  const throttled = given?.limits?.cpu !== undefined;
  const memories = [given, ...instances.map(({ held }) => held)];
  const leastMemoryBytes = Math.min(...memories.map((resources) => amountOf('memory', resources)));
  const coming = database.status?.storageMove && (spec.walStorage ?? spec.storage);
  const volumeBytes = Math.min(
    parseQuantity(volume ? sizeOf(volume) : spec.storage.size),
    coming ? parseQuantity(coming.size) : Infinity,
  );
  return { memoryBytes: proven('memory'), leastMemoryBytes, cores: proven('cpu'), throttled, volumeBytes };
}

/** Only what differs from PostgreSQL's own setting. `given` are the user's, which are left out. */
export function tune(
  { memoryBytes, leastMemoryBytes, cores, throttled, volumeBytes }: Capacity,
  given: Record<string, string>,
  versions: number[] = [],
): Record<string, string> {
  const megabytes = (bytes: number, least: number, most = Infinity): string =>
    `${Math.min(most, Math.max(least, Math.floor(bytes / MB)))}MB`;
  const connections = Number(given.max_connections ?? 100);
  const workers = Math.min(4, Math.floor(cores / 2));
  const stock: Partial<Record<string, string>> = {
    shared_buffers: '128MB',
    work_mem: '4MB',
    maintenance_work_mem: '64MB',
    max_parallel_workers_per_gather: '2',
  };
  const chosen = {
    shared_buffers: megabytes(tunedBuffers(memoryBytes), 0),
    // Every connection can then sort at once in another quarter.
    work_mem: megabytes(leastMemoryBytes / 4 / connections, 4, 256),
    maintenance_work_mem: megabytes(leastMemoryBytes / 16, 64, 1024),
    max_parallel_workers_per_gather: String(throttled ? workers : Math.max(2, workers)),
    // Checkpoints cost less the rarer they are. PostgreSQL's own limits, 1 GB and none, would fill a small volume.
    max_wal_size: megabytes(volumeBytes / 8, 32, 16_384),
    min_wal_size: megabytes(volumeBytes / 16, 32, 1024),
    max_slot_wal_keep_size: megabytes(volumeBytes / 4, 32),
    // Most of the WAL of scattered writes is whole pages. The image of version 16 has no lz4.
    ...(!versions.includes(16) && { wal_compression: 'lz4' }),
  };
  return Object.fromEntries(
    Object.entries(chosen).filter(([name, value]) => value !== stock[name] && !Object.hasOwn(given, name)),
  );
}
