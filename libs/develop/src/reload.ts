import { spawn } from 'node:child_process';
import { addAbortListener, once } from 'node:events';
import { globSync, watch } from 'node:fs';
import { createInterface } from 'node:readline';
import { prettyFactory } from 'pino-pretty';

interface Options {
  /** Nothing, or a command that execs the rest of its arguments. */
  wrapper: string[];
  /** The entry file and its arguments. */
  main: string[];
  /** The source is in these, at any depth. */
  folders: string[];
  env: NodeJS.ProcessEnv;
  output: { write(text: string): unknown };
  signal: AbortSignal;
  /** Ends if the first run does, where otherwise it waits for a file to change. */
  mustStart?: boolean;
}

const SOURCE = /(?<!\.test)\.(m?[jt]s|json)$/;

const pretty = prettyFactory({
  translateTime: 'SYS:HH:MM:ss.l',
  messageFormat: '{if object}{object}: {end}{msg}',
  ignore: 'object',
  singleLine: true,
});

/** Runs a program until the signal fires, again whenever its source changes, with its logs made readable. */
export async function runWithReload(options: Options): Promise<number> {
  const { folders, output, signal, mustStart } = options;
  for (let isFirst = true; !signal.aborted; isFirst = false) {
    if (!isFirst) output.write('Restarting.\n');
    const changed = new AbortController();
    const over = AbortSignal.any([signal, changed.signal]);
    // Folders, and not files as `node --watch` has it: many editors save by putting a new file in the old one's place.
    for (const folder of folders.flatMap((root) => globSync(`${root}/**/`, { exclude: ['**/node_modules'] })))
      watch(folder, { signal: over }, (_, file) => SOURCE.test(file ?? '') && changed.abort());

    const code = await runOnce(options, over);
    if (over.aborted) continue;
    if (isFirst && mustStart) {
      changed.abort();
      return 1;
    }
    output.write(`It has ended with the exit code ${code}. Save a file to run it again.\n`);
    await once(over, 'abort');
  }
  return 0;
}

async function runOnce({ wrapper, main, env, output }: Options, signal: AbortSignal): Promise<number> {
  const [program = process.execPath, ...args] = [...wrapper, process.execPath, ...main];
  const child = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  createInterface({ input: child.stdout }).on('line', (line) => output.write(pretty(line)));
  // It is SIGTERM, so a controller releases its lease and the next one need not wait.
  addAbortListener(signal, () => child.kill());
  return (await new Promise<number | null>((resolve, reject) => child.on('close', resolve).on('error', reject))) ?? 1;
}
