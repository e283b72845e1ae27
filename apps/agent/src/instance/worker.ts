/** Long work runs in a process of its own, so that the agent stays small. It ends with its input, and so with the agent. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { Failure } from '@howdah/agent-protocol';
import { failureOf } from '../failure.ts';

const KILLED: Failure = { code: 'Error', message: 'its process was killed, perhaps for lack of memory' };

export class Worker {
  failure: Failure | undefined;
  readonly #input: { destroy(): void };
  readonly #ended: Promise<void>;

  constructor(command: 'prepare-rewind' | 'build-subscriber') {
    const child = spawn('agent', [command], { detached: true, stdio: ['pipe', 'inherit', 'pipe'] });
    this.#input = child.stdin;
    this.#ended = Promise.all([text(child.stderr), once(child, 'close')]).then(([said]) => {
      const [json] = /^\{.*\}$/m.exec(said) ?? [];
      if (child.exitCode !== 0) this.failure = json ? Failure.parse(JSON.parse(json)) : KILLED;
    });
  }

  stop(): Promise<void> {
    this.#input.destroy();
    return this.#ended;
  }

  /** The signal stops it. */
  async ended(signal: AbortSignal): Promise<Failure | undefined> {
    const stop = (): void => void this.stop();
    if (signal.aborted) stop();
    signal.addEventListener('abort', stop);
    await this.#ended;
    signal.removeEventListener('abort', stop);
    signal.throwIfAborted();
    return this.failure;
  }
}

/** The other end. It leads a process group, which has the programs that it runs. */
export async function asWorker(work: () => Promise<void>): Promise<void> {
  const endAll = (): boolean => process.kill(0, 'SIGKILL');
  process.stdin.once('end', endAll).resume();
  await work().catch((error: unknown) => {
    writeSync(2, `\n${JSON.stringify(failureOf(error))}`);
    endAll();
  });
}
