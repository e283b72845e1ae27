/** pgbench on one instance, alternately with the settings that Howdah chooses and with PostgreSQL's own for each of them. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Database } from '@howdah/api';
import { connect } from '@howdah/kube';
import { kubectl, sandboxToMeasure, type Sandbox } from '@howdah/sandbox';
import { z } from 'zod';
import { figure, median, table, targetTable, type Benchmark } from '../report.ts';

const namespace = 'bench';
/** 750 MB, which is six times the stock buffers. */
const SCALE = 50;
const spec: Database['spec'] = {
  replicas: 1,
  databases: [{ name: 'app' }],
  resources: { limits: { cpu: '2', memory: '4Gi' }, requests: { cpu: '100m', memory: '256Mi' } },
  storage: { size: '32Gi' },
  deletionPolicy: 'Delete',
};
const sqlOf = (name: string): string => readFileSync(join(import.meta.dirname, `${name}.sql`), 'utf8');
const pgbench = (flags: string): string => `pgbench --no-vacuum --protocol=prepared --jobs=2 ${flags} app`;

/** Each prints `tps = N`. A write load lasts long enough to take in what checkpoints cost. */
const LOADS = [
  { title: 'Writes (TPC-B)', atLeast: 1.2, script: pgbench('--client=16 --time=120') },
  {
    title: 'Writes (scattered)',
    atLeast: 1.2,
    script: `${pgbench(`--client=16 --time=60 --scale=${SCALE} --file=-`)} <<<"$1"`,
    sql: sqlOf('scattered'),
  },
  { title: 'Reads', atLeast: 1, script: pgbench('--client=16 --time=20 --select-only') },
  { title: 'Reports', atLeast: 1, script: `${pgbench('--client=2 --time=15 --file=-')} <<<"$1"`, sql: sqlOf('report') },
];

export const benchmark: Benchmark = async ({ rounds, sandbox: given }) => {
  using sandbox = sandboxToMeasure(given, 'bench');
  await kubectl(sandbox, 'create', 'namespace', namespace);
  try {
    return await compare(sandbox, rounds);
  } finally {
    await kubectl(sandbox, 'delete', 'namespace', namespace);
  }
};

async function compare(sandbox: Sandbox, rounds: number): Promise<string> {
  const inNamespace = (...args: string[]): Promise<string> => kubectl(sandbox, `--namespace=${namespace}`, ...args);
  const inPod = (...command: string[]): Promise<string> => inNamespace('exec', 'db-0', '--', ...command);
  const ready = (): Promise<string> => inNamespace('wait', '--for=condition=Ready', 'pgdb/db', '--timeout=300s');
  const Settings = z.record(z.string(), z.string());
  {
    await using kube = connect({ userAgent: 'bench', kubeconfig: sandbox.kubeconfig });
    await kube.create(Database, { metadata: { name: 'db', namespace }, spec }, { fieldManager: 'bench' });
  }
  await ready();
  const tuned = Settings.parse(JSON.parse(await inNamespace('get', 'pgdb/db', '--output=jsonpath={.status.tuning}')));
  const names = Object.keys(tuned).join(',');
  const own = `SELECT json_object_agg(name, boot_val) FROM pg_settings WHERE name = ANY ('{${names}}')`;
  const stock = Settings.parse(JSON.parse(await inPod('psql', '-Atc', own)));

  const rates = LOADS.map(() => ({ ours: [] as number[], stock: [] as number[] }));
  for (let round = 0; round < rounds; round++) {
    for (const who of round % 2 ? (['stock', 'ours'] as const) : (['ours', 'stock'] as const)) {
      const patch = { spec: { parameters: who === 'stock' ? stock : null } };
      await inNamespace('patch', 'pgdb/db', '--type=merge', `--patch=${JSON.stringify(patch)}`);
      await ready();
      await inPod('pgbench', '--initialize', '--quiet', `--scale=${SCALE}`, 'app');
      await inPod('psql', '-c', 'CHECKPOINT');
      for (const [i, { title, script, sql = '' }] of LOADS.entries()) {
        const rate = Number(/tps = ([\d.]+)/.exec(await inPod('bash', '-c', script, 'load', sql))?.[1]);
        rates[i]?.[who].push(rate);
        console.error(`${title}, ${who}: ${figure(rate)} a second`);
      }
    }
  }

  const results = LOADS.map((load, i) => ({
    ...load,
    ours: median(rates[i]?.ours ?? []),
    stock: median(rates[i]?.stock ?? []),
  }));
  return [
    table(['Setting', 'Chosen'], Object.entries(tuned)),
    table(
      ['Transactions a second', 'Chosen', 'Stock'],
      results.map(({ title, ours, stock }) => [title, figure(ours), figure(stock)]),
    ),
    targetTable(
      results.map(({ title, atLeast, ours, stock }) => ({
        what: `${title}, of stock`,
        measured: ours / stock,
        unit: '×',
        atLeast,
      })),
    ),
  ].join('\n\n');
}
