/** An instance's metrics are those of postgres_exporter, and those of the user's own queries. */
import { spawn, type ChildProcess } from 'node:child_process';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { File, LoopbackPort, Path, Query } from '@howdah/agent-protocol';
import { hasCode } from '../failure.ts';
import { readMounted } from '../mounts.ts';
import type { Answer } from '../server.ts';

const EXPORTER = `127.0.0.1:${LoopbackPort.exporter}`;
const COLLECTORS = ['database_wraparound', 'long_running_transactions', 'postmaster', 'stat_checkpointer'];

let exporter: ChildProcess | undefined;

export async function scrape(): Promise<Answer> {
  const queries = readMounted(Query.array(), Path.config, File.queries) ?? [];
  const standard = await askExporter();
  const own = queries.length > 0 ? await (await import('./queries.ts')).runQueries(queries) : '';
  return { type: 'text/plain; version=0.0.4; charset=utf-8', body: standard + own };
}

async function askExporter(): Promise<string> {
  // At the first scrape, so that a pod which nothing scrapes spends no memory on it.
  exporter ??= startExporter();
  for (let triesLeft = 100; ; triesLeft--) {
    try {
      return await new Promise((resolve, reject) => {
        const options = { agent: false, signal: AbortSignal.timeout(20_000) };
        get(`http://${EXPORTER}/metrics`, options, (response) => resolve(text(response))).on('error', reject);
      });
    } catch (error) {
      if (!hasCode(error, 'ECONNREFUSED') || triesLeft === 0) throw error;
    }
    await setTimeout(50);
  }
}

/** `setpriv` ends it with this agent, so that the next can have its port. */
function startExporter(): ChildProcess {
  const source = `host=${Path.socket} user=howdah_monitor dbname=postgres sslmode=disable connect_timeout=2`;
  const flags = [
    `--web.listen-address=${EXPORTER}`,
    `--config.file=${Path.agent}/share/postgres-exporter.yaml`,
    '--log.format=json',
    '--log.level=warn',
    ...COLLECTORS.map((name) => `--collector.${name}`),
  ];
  const forget = (): void => (exporter = undefined);
  return spawn('setpriv', ['--pdeathsig=KILL', 'prometheus-postgres-exporter', ...flags], {
    env: { PATH: process.env.PATH, DATA_SOURCE_NAME: source },
    stdio: ['ignore', 'inherit', 'inherit'],
  })
    .on('exit', forget)
    .on('error', forget);
}
