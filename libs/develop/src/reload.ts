import { spawn } from 'node:child_process';
import { addAbortListener } from 'node:events';
import { createInterface } from 'node:readline';
import { prettyFactory } from 'pino-pretty';

interface Options {
  /** Nothing, or a command that execs the rest of its arguments. */
  wrapper: string[];
  /** The entry file and its arguments. */
  main: string[];
  env: NodeJS.ProcessEnv;
  output: { write(text: string): unknown };
  signal: AbortSignal;
}

/** Runs a program until the signal fires, again whenever a file that it loaded changes, with its logs made readable. */
export async function runWithReload({ wrapper, main, env, output, signal }: Options): Promise<number> {
  // A reload sends SIGTERM, so a controller releases its lease and the next one need not wait.
  const node = [process.execPath, '--watch', '--watch-preserve-output', ...main];
  const [program = process.execPath, ...args] = [...wrapper, ...node];
  const child = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const pretty = prettyFactory({
    translateTime: 'SYS:HH:MM:ss.l',
    messageFormat: '{if object}{object}: {end}{msg}',
    ignore: 'object',
    singleLine: true,
  });
  createInterface({ input: child.stdout }).on('line', (line) => output.write(pretty(line)));

  addAbortListener(signal, () => child.kill());
  const code = await new Promise<number | null>((resolve, reject) => child.on('close', resolve).on('error', reject));
  return signal.aborted ? 0 : (code ?? 1);
}
