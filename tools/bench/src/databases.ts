/** What many idle Databases cost the Database controller. */
import { setTimeout } from 'node:timers/promises';
import { Database } from '@howdah/api';
import { isTrue } from '@howdah/conditions';
import { ConfigMap, connect } from '@howdah/kube';
import { kubectl, sandboxToMeasure, waitUntil } from '@howdah/sandbox';
import { ofControllerPod } from './controller-pod.ts';
import { figure, table, type Benchmark } from './report.ts';

const namespace = 'idle';
/** Each idle Database has one pass in this time. */
const WINDOW_MS = 5 * 60_000;
const RENEW_EVERY_MS = 2000;
/**
 * Two cores can run few instances. A Database that is asleep has all the same children but the pod. With `renews`, the
 * benchmark renews the lock of each, as its Patroni would.
 */
const STAGES = [
  { asleep: 200, running: 0 },
  { asleep: 200, running: 0, renews: true },
  { asleep: 200, running: 20 },
  { asleep: 2000, running: 20 },
];

export const benchmark: Benchmark = async ({ sandbox: given }) => {
  using sandbox = sandboxToMeasure(given, 'bench');
  await using kube = connect({ userAgent: 'bench', kubeconfig: sandbox.kubeconfig });
  const pod = await ofControllerPod(sandbox, 'database-controller', 'metadata.name');
  async function used(): Promise<{ seconds: number; passes: number; bytes: number }> {
    const text = await kubectl(sandbox, 'get', `--raw=/api/v1/namespaces/howdah-system/pods/${pod}:8080/proxy/metrics`);
    const sum = (name: string): number =>
      text.matchAll(new RegExp(`^${name}(?:{.*})? (.*)`, 'gm')).reduce((sum, [, value]) => sum + Number(value), 0);
    return {
      seconds: sum('process_cpu_seconds_total'),
      passes: sum('controller_runtime_reconcile_total'),
      bytes: sum('process_resident_memory_bytes'),
    };
  }

  /** Each Database has its own moment in the loop. */
  async function renewLock(index: number, count: number): Promise<void> {
    const [lock, start] = [{ namespace, name: `db-0-${index}-patroni-leader` }, Date.now()];
    for (let at = (index / count) * RENEW_EVERY_MS; at < WINDOW_MS; at += RENEW_EVERY_MS) {
      await setTimeout(Math.max(0, start + at - Date.now()));
      const annotations = { renewTime: new Date().toISOString() };
      await kube.patch(ConfigMap, lock, { metadata: { annotations } }, { fieldManager: 'bench' });
    }
  }

  await kubectl(sandbox, 'create', 'namespace', namespace);
  const [made, rows] = [[0, 0], [] as string[][]];
  for (const { asleep, running, renews } of STAGES) {
    for (const [replicas, count] of [asleep, running].entries()) {
      const spec = { replicas, storage: { size: '1Gi' }, databases: [], deletionPolicy: 'Delete' as const };
      for (let i = made[replicas] ?? 0; i < count; i++)
        await kube.create(
          Database,
          { metadata: { namespace, name: `db-${replicas}-${i}` }, spec },
          { fieldManager: 'bench' },
        );
      made[replicas] = count;
    }
    const obstacle = async (): Promise<string | undefined> => {
      const { items } = await kube.list(Database, { namespace });
      const left = items.filter((database) => !isTrue(database, 'Ready')).length;
      return left > 0 ? `${left} are not` : undefined;
    };
    await waitUntil('every Database is Ready', obstacle, { seconds: 1800, everyMs: 5000 });
    // A new instance goes on writing for a while.
    await setTimeout(running > 0 ? 180_000 : 10_000);
    const [before, began] = [await used(), Date.now()];
    const renewed = renews ? asleep : 0;
    await Promise.all([setTimeout(WINDOW_MS), ...Array.from({ length: renewed }, (_, i) => renewLock(i, renewed))]);
    const after = await used();
    if (Date.now() > began + WINDOW_MS + 5000) throw new Error('This machine is too slow to renew that many locks.');
    const percent = (100 * (after.seconds - before.seconds)) / (WINDOW_MS / 1000);
    const row = [asleep, renewed, running, percent, after.passes - before.passes, after.bytes / 2 ** 20].map(figure);
    console.error(row.join(' | '));
    rows.push(row);
  }
  await kubectl(sandbox, 'delete', 'namespace', namespace, '--wait=false');
  return table(
    ['Asleep', 'With its lock renewed', 'Running', '% of a core', 'Passes in five minutes', 'Resident MiB'],
    rows,
  );
};
