/** pgbench on one instance, with PostgreSQL's own settings, with each of Howdah's alone, and with all of them. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Database } from '@howdah/api';
import { connect } from '@howdah/kube';
import { kubectl, sandboxToMeasure, type Sandbox } from '@howdah/sandbox';
import { z } from 'zod';
import { figure, median, table, type Benchmark } from '../report.ts';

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

/** Each prints `tps = N`, and the first makes the data. TPC-B lasts long enough for a checkpoint with the stock settings. */
const LOADS = [
  {
    title: 'Bulk load',
    script: `began=$EPOCHREALTIME; pgbench --initialize --quiet --scale=${SCALE} app
      psql -Atc "SELECT 'tps = ' || 1 / ($EPOCHREALTIME - $began)" -c CHECKPOINT`,
  },
  { title: 'Report', script: `${pgbench('--client=1 --time=8 --file=-')} <<<"$1"`, sql: sqlOf('report') },
  { title: 'Reads', script: pgbench('--client=16 --time=6 --select-only') },
  { title: 'TPC-B', script: pgbench('--client=16 --time=30') },
];

/** They bound one another, and the last costs nothing without a slot. */
const WAL_SIZES = ['max_wal_size', 'min_wal_size', 'max_slot_wal_keep_size'];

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

  const alone = Map.groupBy(Object.keys(tuned), (name) => (WAL_SIZES.includes(name) ? 'The WAL sizes' : name));
  const variants = [['Stock', []] as const, ...alone, ['All', Object.keys(tuned)] as const].map(([title, chosen]) => ({
    title,
    parameters: { ...stock, ...Object.fromEntries(chosen.map((name) => [name, tuned[name]])) },
    rates: LOADS.map((): number[] => []),
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { title, parameters, rates } of round % 2 ? variants.toReversed() : variants) {
      await inNamespace('patch', 'pgdb/db', '--type=merge', `--patch=${JSON.stringify({ spec: { parameters } })}`);
      await ready();
      for (const [i, { script, sql = '' }] of LOADS.entries())
        rates[i]?.push(Number(/tps = ([\d.]+)/.exec(await inPod('bash', '-ec', script, 'load', sql))?.[1]));
      console.error(`${title}: ${rates.map((each) => figure(each.at(-1) ?? NaN)).join(', ')} a second`);
    }
  }

  const [base = [], ...others] = variants.map(({ rates }) => rates.map(median));
  const ratios = others.map((rates) => rates.map((rate, i) => (rate / (base[i] ?? NaN)).toFixed(2)));
  return [
    table(['Setting', 'Chosen'], Object.entries(tuned)),
    table(
      ['Speed, against stock', ...LOADS.map(({ title }) => title)],
      [
        ['Stock, a second', ...base.map(figure)],
        ...variants.slice(1).map(({ title }, i) => [title, ...(ratios[i] ?? [])]),
      ],
    ),
  ].join('\n\n');
}
