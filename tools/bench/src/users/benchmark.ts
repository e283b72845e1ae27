/** Many Users on one Database: how long until all are Ready, and over how many connections. */
import { Database, User } from '@howdah/api';
import { isTrue } from '@howdah/conditions';
import { connect } from '@howdah/kube';
import { kubectl, sandboxToMeasure, waitUntil } from '@howdah/sandbox';
import { ofControllerPod } from '../controller-pod.ts';
import { figure, targetTable, type Benchmark } from '../report.ts';

const writing = { fieldManager: 'bench' };
const ACCESS = ['Owner', 'ReadWrite', 'ReadOnly'] as const;
const CREATORS = 8;

/** Samples every 20 ms until a table appears, and prints the most that it saw. The Database controller is not counted. */
const COUNT_CONNECTIONS = `DO $$ DECLARE most int := 0; BEGIN
  WHILE NOT EXISTS (SELECT FROM pg_class WHERE relname = 'done') LOOP
    most := greatest(most, (SELECT count(*) FROM pg_stat_activity WHERE client_addr = '%s'));
    PERFORM pg_sleep(0.02); COMMIT;
  END LOOP;
  PERFORM set_config('bench.most', most::text, false); END $$`;

export const benchmark: Benchmark = async ({ sandbox: given }) => {
  using sandbox = sandboxToMeasure(given, 'bench');
  await using kube = connect({ userAgent: 'bench', kubeconfig: sandbox.kubeconfig });
  const controller = await ofControllerPod(sandbox, 'user-controller', 'status.podIP');

  async function measure(count: number): Promise<{ seconds: number; connections: number }> {
    const namespace = `users-${count}`;
    const sql = (...statements: string[]): Promise<string> =>
      kubectl(
        sandbox,
        'exec',
        `--namespace=${namespace}`,
        'db-0',
        '--',
        'psql',
        '-qAt',
        ...statements.flatMap((text) => ['-c', text]),
      );
    await kubectl(sandbox, 'create', 'namespace', namespace);
    const spec = {
      replicas: 1,
      storage: { size: '1Gi' },
      databases: [{ name: 'app' }],
      deletionPolicy: 'Delete' as const,
    };
    const { metadata } = await kube.create(Database, { metadata: { namespace, name: 'db' }, spec }, writing);
    await waitUntil('the Database is Ready', async () =>
      isTrue(await kube.get(Database, metadata), 'Ready') ? undefined : 'it is not',
    );

    const connections = sql(COUNT_CONNECTIONS.replace('%s', controller), 'SHOW bench.most');
    const ready = new Set<string>();
    const all = new AbortController();
    const signal = AbortSignal.any([all.signal, AbortSignal.timeout(1200_000)]);
    const watching = kube.watch(
      User,
      { namespace, resourceVersion: metadata.resourceVersion, timeoutSeconds: 1200, signal },
      (event) => {
        if (event.type === 'MODIFIED' && isTrue(event.object, 'Ready')) ready.add(event.object.metadata.name);
        if (ready.size === count) all.abort();
      },
    );

    const began = performance.now();
    const create = async (first: number): Promise<void> => {
      for (let i = first; i < count; i += CREATORS) {
        const grants = [{ database: 'app', access: ACCESS[i % 3] ?? 'Owner' }];
        await kube.create(
          User,
          { metadata: { namespace, name: `user-${i}` }, spec: { databaseRef: { name: 'db' }, grants } },
          writing,
        );
      }
    };
    await Promise.all([
      ...Array.from({ length: CREATORS }, (_, first) => create(first)),
      watching.catch(() => undefined),
    ]);
    const seconds = (performance.now() - began) / 1000;
    await sql('CREATE TABLE done ()');
    if (ready.size < count) throw new Error(`Only ${ready.size} of ${count} Users became Ready.`);
    console.error(`${count} Users: ${figure(seconds)} s`);
    return { seconds, connections: Number(await connections) };
  }

  const [few, many] = [await measure(500), await measure(5000)];
  return targetTable([
    { what: '500 Users, first apply to last Ready', measured: few.seconds, unit: ' s', atMost: 10 },
    { what: 'Connections at one time', measured: Math.max(few.connections, many.connections), atMost: 5 },
    {
      what: `Time for each of 5,000 (${figure(many.seconds)} s in all), against that`,
      measured: many.seconds / few.seconds / 10,
      unit: '×',
      atMost: 1.5,
    },
  ]);
};
