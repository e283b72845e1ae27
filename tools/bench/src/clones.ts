/** How long a copy and a new replica take, by cloning a volume, at two sizes. */
import { Database } from '@howdah/api';
import { isTrue } from '@howdah/conditions';
import { connect } from '@howdah/kube';
import { kubectl, sandboxToMeasure, waitUntil } from '@howdah/sandbox';
import { figure, median, table, type Benchmark } from './report.ts';

const namespace = 'clones';
const SIZES = [
  { title: '100 MB', scale: 7 },
  { title: '5 GB', scale: 340 },
];
const SPEC = {
  storage: { size: '9Gi', storageClassName: 'cloning' },
  cloneVolumes: true,
  databases: [{ name: 'app' }],
  deletionPolicy: 'Delete' as const,
};

export const benchmark: Benchmark = async ({ rounds, sandbox: given }) => {
  using sandbox = sandboxToMeasure(given, 'bench');
  await using kube = connect({ userAgent: 'bench', kubeconfig: sandbox.kubeconfig });
  const inside = (...args: string[]): Promise<string> => kubectl(sandbox, `--namespace=${namespace}`, ...args);

  async function secondsToReady(
    name: string,
    spec: Pick<Database['spec'], 'replicas' | 'restoreFrom'>,
  ): Promise<number> {
    const began = performance.now();
    const { metadata } = await kube.apply(
      Database,
      { metadata: { namespace, name }, spec: { ...SPEC, ...spec } },
      { fieldManager: 'bench' },
    );
    const obstacle = async (): Promise<string | undefined> =>
      isTrue(await kube.get(Database, metadata), 'Ready') ? undefined : 'it is not';
    await waitUntil('the Database is Ready', obstacle, { seconds: 600 });
    return (performance.now() - began) / 1000;
  }

  const rows: string[][] = [];
  await kubectl(sandbox, 'create', 'namespace', namespace);
  await secondsToReady('source', { replicas: 1 });
  for (const { title, scale } of SIZES) {
    await inside(
      'exec',
      'source-0',
      '--',
      'pgbench',
      '--initialize',
      '--init-steps=dtG',
      '--quiet',
      `--scale=${scale}`,
      'app',
    );
    await inside('exec', 'source-0', '--', 'psql', 'app', '-c', 'VACUUM', '-c', 'CHECKPOINT');
    const [copies, replicas]: [number[], number[]] = [[], []];
    for (let round = 0; round < rounds; round++) {
      copies.push(await secondsToReady('copy', { replicas: 1, restoreFrom: { database: 'source' } }));
      await inside('delete', 'pgdb', 'copy');
      replicas.push(await secondsToReady('source', { replicas: 2 }));
      await secondsToReady('source', { replicas: 1 });
      await inside('delete', 'pvc', '--ignore-not-found', 'data-source-1', 'data-copy-0');
    }
    rows.push([
      title,
      ...[copies, replicas].map((times) => `${figure(median(times))} s (${times.map(figure).join(', ')})`),
    ]);
  }
  await kubectl(sandbox, 'delete', 'namespace', namespace);
  return table(['Data', 'A copy Ready, median', 'A new replica Ready, median'], rows);
};
