import { spawn } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import type { Command } from './run.ts';

export interface Tethered {
  readonly log: string;
  hasExited(): boolean;
  kill(): Promise<void>;
}

/** Starts a server that neither keeps this process alive nor outlives it, even when this process is killed. */
export function startTethered(command: Command, log: string): Tethered {
  const output = openSync(log, 'a');
  const child = spawn('setpriv', ['--pdeathsig=KILL', ...command], { stdio: ['ignore', output, output] });
  closeSync(output);
  child.unref();
  const closed = new Promise((resolve) => child.on('close', resolve).on('error', resolve));
  return {
    log,
    hasExited: () => child.exitCode !== null || child.signalCode !== null,
    async kill() {
      child.ref();
      child.kill('SIGKILL');
      await closed;
    },
  };
}
