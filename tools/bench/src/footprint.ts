/** How soon three instances are Ready, and how much memory an idle one needs beside PostgreSQL's own programs. */
import { setTimeout } from 'node:timers/promises';
import { Database } from '@howdah/api';
import { isTrue } from '@howdah/conditions';
import { connect } from '@howdah/kube';
import { kubectl, sandboxToMeasure, waitUntil } from '@howdah/sandbox';
import { figure, median, table, type Benchmark } from './report.ts';

const namespace = 'footprint';
const IDLE_MS = 60_000;
/** Patroni, PostgreSQL, pgBackRest's server, and the process that measures. */
const NOT_HELPERS = /^(patroni|postgres|pgbackrest|grep)$/;

export const benchmark: Benchmark = async ({ rounds, sandbox: given }) => {
  using sandbox = sandboxToMeasure(given, 'bench');
  await using kube = connect({ userAgent: 'bench', kubeconfig: sandbox.kubeconfig });
  const inside = (...args: string[]): Promise<string> => kubectl(sandbox, `--namespace=${namespace}`, ...args);
  await kubectl(sandbox, 'create', 'namespace', namespace);

  async function secondsToReady(name: string, archive?: Database['spec']['archive']): Promise<number> {
    const spec = { replicas: 3, storage: { size: '1Gi' }, databases: [], deletionPolicy: 'Delete' as const, archive };
    const began = performance.now();
    const { metadata } = await kube.create(
      Database,
      { metadata: { namespace, name }, spec },
      { fieldManager: 'bench' },
    );
    await waitUntil('the Database is Ready', async () =>
      isTrue(await kube.get(Database, metadata), 'Ready') ? undefined : 'it is not',
    );
    return (performance.now() - began) / 1000;
  }

  async function helperMebibytes(pod: string): Promise<number> {
    const containers = await inside('get', 'pod', pod, '--output=jsonpath={.spec.containers[*].name}');
    let kilobytes = 0;
    for (const container of containers.trim().split(' ')) {
      const read = 'exec grep -hsE "^(Name|RssAnon):" /proc/[0-9]*/status';
      const status = await inside('exec', pod, '--container', container, '--', 'bash', '-c', read);
      for (const [, name = '', amount] of status.matchAll(/Name:\s+(.*)\nRssAnon:\s+(\d+)/g))
        if (!NOT_HELPERS.test(name)) kilobytes += Number(amount);
    }
    return kilobytes / 1024;
  }

  const times: number[] = [];
  for (let round = 0; round < rounds; round++) {
    times.push(await secondsToReady(`plain-${round}`));
    await inside('delete', 'pgdb', `plain-${round}`);
  }
  await secondsToReady('idle', { volume: { size: '1Gi' } });
  await setTimeout(IDLE_MS);
  const [primary, replica] = [await helperMebibytes('idle-0'), await helperMebibytes('idle-1')];
  await kubectl(sandbox, 'delete', 'namespace', namespace);
  return table(
    ['Measure', 'Result'],
    [
      ['Three instances Ready, median', `${figure(median(times))} s (${times.map(figure).join(', ')})`],
      ["Helper processes' anonymous memory, idle primary", `${figure(primary)} MiB`],
      ['The same, idle replica', `${figure(replica)} MiB`],
    ],
  );
};
