/** How much memory an instance needs for its settings. Nothing here does any I/O. */
import { LIMITS, REPLICATION_SLOTS } from './parameters.ts';
import { amountIn } from '@howdah/postgres/setting-values';

export const MB = 2 ** 20;

/** Patroni, the agent, and PostgreSQL's own processes with no client take 60 MB. A scrape adds the exporter. */
export const PROCESS_BYTES = 80 * MB;

/** The settings that are an amount of shared memory, with the unit that a bare number is in. */
const POOLS = {
  shared_buffers: '8kB',
  wal_buffers: '8kB',
  min_dynamic_shared_memory: 'MB',
  commit_timestamp_buffers: '8kB',
  multixact_member_buffers: '8kB',
  multixact_offset_buffers: '8kB',
  notify_buffers: '8kB',
  serializable_buffers: '8kB',
  subtransaction_buffers: '8kB',
  transaction_buffers: '8kB',
};
const PROCESSES = ['max_connections', 'max_prepared_transactions', 'max_wal_senders', 'max_worker_processes'];

export function tunedBuffers(memoryBytes: number): number {
  return Math.max(128 * MB, Number.isFinite(memoryBytes) ? memoryBytes / 4 : 0);
}

/** Within a few percent of PostgreSQL's `shared_memory_size`, which only a server that has started can say. */
export function sharedMemory(parameters: Record<string, string>, memoryBytes: number): number {
  const count = (name: string, usual = LIMITS[name]?.standard ?? 0): number =>
    amountIn(null, parameters[name] ?? '') ?? usual;
  const bytes = (name: string, unit: string): number =>
    Math.max(0, amountIn(unit, parameters[name] ?? '') ?? 0) * (amountIn('B', unit.replace(/^\D/, '1$&')) ?? 1);
  const sum = (amounts: number[]): number => amounts.reduce((all, amount) => all + amount, 0);

  const given = bytes('shared_buffers', POOLS.shared_buffers);
  const buffers = given || tunedBuffers(memoryBytes);
  const pools = sum(Object.entries(POOLS).map(([name, unit]) => bytes(name, unit))) - given;
  const processes = sum(PROCESSES.map((name) => count(name))) + count('autovacuum_max_workers', 3);
  const perProcess =
    7500 +
    400 * count('max_locks_per_transaction') +
    250 * count('max_pred_locks_per_transaction', 64) +
    (bytes('track_activity_query_size', 'B') || 1024);
  const tables = 340 * count('max_replication_slots', REPLICATION_SLOTS) + 435 * count('pg_stat_statements.max', 0);
  return 2 * MB + 1.026 * buffers + Math.min(buffers / 32, 16 * MB) + pools + processes * perProcess + tables;
}

/** The parameters to blame if shared memory leaves the processes too little of `memoryBytes`, and what they come to. */
export function tooLarge(parameters: Record<string, string>, memoryBytes: number): { name: string; needs: number }[] {
  const needs = (some: Record<string, string>): number => sharedMemory(some, memoryBytes) + PROCESS_BYTES;
  const all = needs(parameters);
  if (all <= memoryBytes) return [];
  const [worst] = Object.keys(parameters)
    .map((name) => ({ name, rest: Object.fromEntries(Object.entries(parameters).filter(([other]) => other !== name)) }))
    .sort((a, b) => needs(a.rest) - needs(b.rest));
  return worst && needs(worst.rest) < all
    ? [{ name: worst.name, needs: all }, ...tooLarge(worst.rest, memoryBytes)]
    : [];
}

export function inMi(bytes: number): string {
  return `${Math.ceil(bytes / MB)}Mi`;
}
