/** Whether the archive keeps up with a bulk load, and how long that load's WAL takes to restore. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ensureS3, kubectl, onSandboxNetwork, sandboxToMeasure, type Sandbox } from '@howdah/sandbox';
import { Bench } from '../backups/subject.ts';
import { figure, median, table, type Benchmark } from '../report.ts';

const [DELAY_MS, DELAYED_PORT] = [30, 8334];

/** Prints the load's seconds, and those until its last segment is stored. It makes about 1 GB of WAL. */
const LOAD = `began=$EPOCHREALTIME
  pgbench --initialize --quiet --init-steps=dtGp --scale=60 app 2>/dev/null
  last=$(psql -Atc 'SELECT pg_walfile_name(pg_switch_wal())')
  loaded=$EPOCHREALTIME
  while [[ -e $PGDATA/pg_wal/archive_status/$last.ready ]]; do sleep 0.05; done
  echo "$began $loaded $EPOCHREALTIME"`;

export const benchmark: Benchmark = async ({ rounds, sandbox: given }) => {
  using sandbox = sandboxToMeasure(given, 'bench');
  const s3 = await ensureS3(sandbox);
  await using delay = await delayS3(sandbox);
  const rows = [];
  for (const onVolume of [true, false]) {
    await using bench = new Bench(sandbox, s3);
    await bench.create(onVolume ? { volume: { size: '8Gi' } } : undefined);
    const [loads, ratios]: [number[], number[]] = [[], []];
    for (let round = 0; round < rounds; round++) {
      await bench.archived();
      const [began = 0, loaded = 0, stored = 0] = (await bench.inPod('bash', '-ec', LOAD)).split(' ').map(Number);
      loads.push(loaded - began);
      ratios.push((stored - began) / (loaded - began));
    }
    await bench.confirmed();
    const title = onVolume ? 'A volume' : `S3, with ${delay.ms} ms of delay`;
    const restored = await bench.restore({ database: 'db' });
    rows.push([
      title,
      figure(median(loads)),
      `${figure(median(ratios))} (${ratios.map(figure).join(', ')})`,
      figure(restored),
    ]);
  }
  return table(['Archive', 'Load, s', 'Until all is stored, against that', 'Restore of all rounds, s'], rows);
};

/** Has the bucket's name lead to a proxy. */
async function delayS3(sandbox: Sandbox): Promise<AsyncDisposable & { ms: number }> {
  const slice = (...args: string[]): Promise<string> =>
    kubectl(sandbox, '--namespace=storage', ...args, 'endpointslice/s3');
  const [address = '', port = ''] = (
    await slice('get', '--output=jsonpath={.endpoints[0].addresses[0]} {.ports[0].port}')
  ).split(' ');
  const leadTo = (value: number): Promise<string> =>
    slice('patch', '--type=json', `--patch=${JSON.stringify([{ op: 'replace', path: '/ports/0/port', value }])}`);
  const main = join(import.meta.dirname, 'delay-main.ts');
  const [program, ...args] = onSandboxNetwork(sandbox, [
    process.execPath,
    main,
    address,
    `${DELAYED_PORT}`,
    port,
    `${DELAY_MS}`,
  ]);
  const proxy = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  await once(proxy.stdout, 'data');
  await leadTo(DELAYED_PORT);
  return {
    ms: DELAY_MS,
    async [Symbol.asyncDispose]() {
      proxy.stdin.end();
      await leadTo(Number(port));
    },
  };
}
