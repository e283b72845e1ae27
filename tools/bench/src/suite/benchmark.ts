/** Howdah as a user meets it, in a sandbox of its own: starting, a first Database, a first login, and memory at rest. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { leftovers } from '@howdah/sandbox';
import { z } from 'zod';
import { figure, median, targetTable, type Benchmark } from '../report.ts';

const SANDBOX = 'bench';
const Timings = z.object({ databases: z.array(z.number()), logins: z.array(z.number()) });

function npm(stdout: 'pipe' | 2, ...args: string[]): string {
  const env = { ...process.env, HOWDAH_SANDBOX: SANDBOX };
  return String(execFileSync('npm', ['--silent', ...args], { env, stdio: ['ignore', stdout, 'inherit'] }));
}

function timedStart(): number {
  const started = performance.now();
  npm(2, 'start');
  return (performance.now() - started) / 1000;
}

/** The resident memory of each controller, in MB, which counts the pages of Node that they share. */
function residentMb(): number[] {
  const pids = leftovers(SANDBOX).flatMap(({ kind, what }) => (kind === 'process' ? [Number.parseInt(what)] : []));
  return pids.flatMap((pid) => {
    try {
      if (!readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes('/app/main.mjs')) return [];
      return (Number(/^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) * 1024) / 1e6;
    } catch {
      // A short-lived process of the cluster has ended since it was listed.
      return [];
    }
  });
}

export const benchmark: Benchmark = ({ rounds }) => {
  try {
    npm(2, 'run', 'sandbox', '--', 'reset');
    // The first start builds whatever has changed, so that the second has every download and image cached.
    npm(2, 'run', 'sandbox', '--', 'up');
    npm(2, 'run', 'sandbox', '--', 'reset');
    const newCluster = timedStart();
    npm(2, 'stop');
    const keptCluster = timedStart();

    const inside = [process.execPath, join(import.meta.dirname, 'inside.ts'), String(rounds)];
    const { databases, logins } = Timings.parse(JSON.parse(npm('pipe', 'run', 'sandbox', '--', 'exec', ...inside)));
    const memory = residentMb();
    if (memory.length !== 3) throw new Error(`Found ${memory.length} controller processes, not 3.`);

    const spread = (values: number[]): string => `median of ${values.length}, worst ${figure(Math.max(...values))} s`;
    return Promise.resolve(
      targetTable([
        { what: '`npm start`, cached, making a new cluster', measured: newCluster, unit: ' s', under: 120 },
        { what: '`npm start` after `npm stop`', measured: keptCluster, unit: ' s', under: 120 },
        {
          what: `Three-instance Database, apply to Ready (${spread(databases)})`,
          measured: median(databases),
          unit: ' s',
          atMost: 12,
        },
        { what: `New User, apply to first login (${spread(logins)})`, measured: median(logins), unit: ' s', atMost: 1 },
        {
          what: `Idle controller, largest of ${memory.map(figure).join(', ')}`,
          measured: Math.max(...memory),
          unit: ' MB',
          under: 110,
        },
      ]),
    );
  } finally {
    npm(2, 'run', 'sandbox', '--', 'reset');
  }
};
