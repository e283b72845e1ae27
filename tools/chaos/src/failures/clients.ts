import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { onSandboxNetwork, waitUntil, type Sandbox } from '@howdah/sandbox';
import { Attempt, type Plan, type Writer } from './plan.ts';

/** The writing clients of one trial, and all that they have reported. */
export class Clients implements AsyncDisposable {
  readonly #sandbox: Sandbox;
  readonly #login: Plan['login'];
  readonly #writers: Writer[] = [];
  readonly #attempts: Attempt[] = [];
  readonly #processes = new AsyncDisposableStack();

  constructor(sandbox: Sandbox, login: Plan['login']) {
    this.#sandbox = sandbox;
    this.#login = login;
  }

  /** Resolves once each has committed. */
  async start(writers: Writer[], node?: string): Promise<void> {
    const main = join(import.meta.dirname, 'writer-main.ts');
    const [program, ...args] = onSandboxNetwork(this.#sandbox, [process.execPath, main], node);
    const child = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
    const closed = once(child, 'close');
    this.#processes.defer(async () => {
      child.stdin.end();
      await closed;
    });
    child.stdin.write(`${JSON.stringify({ login: this.#login, writers })}\n`);
    createInterface(child.stdout).on('line', (line) => this.#attempts.push(Attempt.parse(JSON.parse(line))));
    this.#writers.push(...writers);
    await this.#committed(writers, 0);
  }

  /** Resolves once every client of a Service has committed since that time. */
  committedSince(time: number): Promise<void> {
    return this.#committed(
      this.#writers.filter(({ route }) => route !== 'beside'),
      time,
    );
  }

  get acknowledged(): string[] {
    const mayLose = this.#writers.flatMap(({ name, asynchronous }) => (asynchronous ? name : []));
    return this.#attempts.flatMap(({ id, writer }) => (id && !mayLose.includes(writer) ? id : []));
  }

  get overlap(): string | undefined {
    return overlapIn(this.#attempts);
  }

  /** When each commit was acknowledged. */
  get times(): number[] {
    return this.#attempts.flatMap(({ id, at }) => (id ? at : []));
  }

  acknowledgedSince(time: number): string[] {
    return this.#attempts.flatMap(({ id, at }) => (id && at > time ? id : []));
  }

  /** The longest that any one client of this route went between two commits, and the errors that they met. */
  on(route: Writer['route'], since: number): { gapSeconds: number; errors: string[] } {
    const histories = this.#writers
      .filter((writer) => writer.route === route)
      .map(({ name }) => this.#attempts.filter(({ writer }) => writer === name));
    return {
      gapSeconds: Math.max(0, ...histories.map((attempts) => longestGap(attempts, since))) / 1000,
      errors: histories.flat().flatMap(({ at, error }) => (at >= since && error ? error : [])),
    };
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#processes.disposeAsync();
  }

  #committed(writers: Writer[], time: number): Promise<void> {
    const obstacle = (): string | undefined => {
      const latest = writers.map(({ name }) => ({
        name,
        last: this.#attempts.findLast(({ writer }) => writer === name),
      }));
      const stuck = latest.find(({ last }) => !last?.id || last.at < time);
      return stuck && `${stuck.name} has not (${stuck.last?.error ?? 'no error'})`;
    };
    return waitUntil('every client commits', obstacle, { seconds: 180 });
  }
}

export function longestGap(attempts: Attempt[], since: number): number {
  const times = attempts.flatMap(({ id, at }) => (id ? at : []));
  return times.reduce((longest, at, i) => (at > since ? Math.max(longest, at - (times[i - 1] ?? at)) : longest), 0);
}

/** Names a primary that acknowledged a commit which was sent after its successor had acknowledged one. */
export function overlapIn(attempts: Attempt[]): string | undefined {
  const began = new Map<string, number>();
  for (const { primary, at, sent = 0 } of attempts.toSorted((a, b) => a.at - b.at)) {
    if (!primary) continue;
    const own = began.get(primary) ?? at;
    began.set(primary, own);
    const successor = [...began].find(([, first]) => first > own && first < sent);
    if (successor) return `${primary} acknowledged a commit after ${successor[0]} had`;
  }
  return undefined;
}
