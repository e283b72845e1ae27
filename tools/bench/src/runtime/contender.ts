import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleOptions } from '@howdah/bundle';
import { build } from 'esbuild';
import { z } from 'zod';
import type { Milestone } from './contenders/assignment.ts';

export const CONTENDERS = ['howdah', 'client-node', 'bare-loop'] as const;
export type Contender = (typeof CONTENDERS)[number];

/** Bundles each contender into the folder as an app is bundled, so that none pays for loading many files. */
export async function bundleContenders(folder: string): Promise<void> {
  await build({
    ...bundleOptions,
    entryPoints: CONTENDERS.map((name) => join(import.meta.dirname, 'contenders', `${name}.ts`)),
    outdir: folder,
    outExtension: { '.js': '.mjs' },
  });
}

export interface Usage {
  cpuSeconds: number;
  peakMb: number;
}

export interface Process extends AsyncDisposable {
  /** Resolves to the time at which the process passed the milestone. */
  reached(milestone: Milestone): Promise<number>;
  /** Fires if the process ends. */
  readonly ended: AbortSignal;
  /** Since the process began, as the kernel counts it. */
  usage(): Usage;
}

const Announcement = z.object({ milestone: z.string(), at: z.number() });
const TICKS_PER_SECOND = 100;

/** What stands between Node and the bundle in the controller image's entry point. */
function imageFlags(): string[] {
  const dockerfile = readFileSync(join(import.meta.dirname, '../../../../config/images/controller/Dockerfile'), 'utf8');
  return z
    .array(z.string())
    .parse(JSON.parse(/^ENTRYPOINT (.*)$/m.exec(dockerfile)?.[1] ?? ''))
    .slice(1, -1);
}

export function launch(folder: string, name: Contender, env: Record<string, string>): Process {
  // Ours runs with the flags that its image has. They cost CPU, so the others are spared them.
  const flags = name === 'howdah' ? imageFlags() : ['--no-deprecation'];
  const child = spawn(process.execPath, [...flags, join(folder, `${name}.mjs`)], {
    env: {
      NODE_OPTIONS: process.env.NODE_OPTIONS,
      KUBE_API_QPS: '0',
      LEADER_ELECT: 'false',
      HEALTH_PORT: '0',
      METRICS_PORT: '0',
      ...env,
    },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const ended = new AbortController();
  const exited = once(child, 'exit').then(() => ended.abort(new Error(`${name} ended before its work was done.`)));
  const times = new Map<string, number>();
  child.on('message', (message) => {
    const { milestone, at } = Announcement.parse(message);
    times.set(milestone, at);
  });
  const proc = (file: string): string => readFileSync(`/proc/${String(child.pid)}/${file}`, 'utf8');

  return {
    ended: ended.signal,
    async reached(milestone) {
      for (;;) {
        const at = times.get(milestone);
        if (at !== undefined) return at;
        await once(child, 'message', { signal: ended.signal });
      }
    },
    usage() {
      const [user, system] = proc('stat').split(') ')[1]?.split(' ').slice(11) ?? [];
      const peakKib = Number(/^VmHWM:\s*(\d+)/m.exec(proc('status'))?.[1]);
      return { cpuSeconds: (Number(user) + Number(system)) / TICKS_PER_SECOND, peakMb: (peakKib * 1024) / 1e6 };
    },
    async [Symbol.asyncDispose]() {
      child.kill();
      await exited;
    },
  };
}
