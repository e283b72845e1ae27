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
  /** Ends if the program fails before it has logged that it has started, where otherwise it waits for a file to change. */
  mustStart?: boolean;
}

/** Runs a program until the signal fires, again whenever a file that it loaded changes, with its logs made readable. */
export async function runWithReload({ wrapper, main, env, output, signal, mustStart }: Options): Promise<number> {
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
  const first = { isOver: !mustStart, hasFailed: false };
  createInterface({ input: child.stdout }).on('line', (line) => {
    output.write(pretty(line));
    // `node --watch` tells of a failure in no other way.
    first.hasFailed ||= !first.isOver && line.includes('Failed running');
    first.isOver ||= line.includes('"Started"');
    if (first.hasFailed) child.kill();
  });

  addAbortListener(signal, () => child.kill());
  const code = await new Promise<number | null>((resolve, reject) => child.on('close', resolve).on('error', reject));
  return signal.aborted ? 0 : first.hasFailed ? 1 : (code ?? 1);
}
