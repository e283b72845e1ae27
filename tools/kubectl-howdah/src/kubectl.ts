/**
 * Every request goes through the user's own kubectl. So each of its flags, and each way to log in or to reach a
 * cluster, works here exactly as it does there.
 */
import { spawn, type ChildProcess, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { Failure } from './exit.ts';

/** kubectl failed. `reason` is the API server's, such as Forbidden, if it got as far as an answer. */
export class Refusal extends Failure {
  readonly reason: string | undefined;

  constructor(stderr: string) {
    // Lines such as `E1225 10:00:00.1 7 memcache.go:265]` repeat, for kubectl's developers, what the last one says.
    const lines = stderr.split('\n').filter((line) => line.trim() && !/^[EIW]\d{4} /.test(line));
    const said = lines.join('\n').replace(/^(error|Error from server( \(\w+\))?): /, '');
    const reason =
      /^Error from server \((\w+)\)/m.exec(stderr)?.[1] ?? (/ is invalid:/.test(said) ? 'Invalid' : undefined);
    const kind = reason === 'Invalid' ? 'misuse' : reason === 'AlreadyExists' ? 'failed' : 'unreachable';
    const absent = /doesn't have a resource type "(databases|users|backups)"/.test(said);
    super(
      kind,
      absent ? `Howdah is not installed in this cluster: ${said}.` : said || 'kubectl failed without a word.',
    );
    this.reason = reason;
  }
}

interface Limits {
  input?: string;
  signal?: AbortSignal;
}

/** These say which cluster is meant, and hold no credential. */
const CLUSTER_FLAG = /^--(kubeconfig|context|cluster)=/;

const running = new Set<ChildProcess>();
process.on('exit', () => {
  for (const child of running) child.kill();
});

export class Kubectl {
  readonly #flags: string[];

  /** Each flag is in the form `--name=value`. */
  constructor(flags: string[]) {
    this.#flags = flags;
  }

  in(namespace: string): Kubectl {
    return new Kubectl([...this.#flags.filter((flag) => !flag.startsWith('--namespace=')), `--namespace=${namespace}`]);
  }

  /** The flags with which a command that we suggest reaches the same cluster. */
  get clusterFlags(): string[] {
    return this.#flags.filter((flag) => CLUSTER_FLAG.test(flag));
  }

  /** Resolves to the standard output, and rejects with a Refusal. */
  async run(args: string[], limits: Limits = {}): Promise<string> {
    const { child, finished } = this.#start(args, limits);
    const [stdout] = await Promise.all([text(child.stdout), finished]);
    return stdout;
  }

  /** Yields the standard output as it comes. Leaving the loop ends kubectl. */
  async *lines(args: string[], limits: Limits = {}): AsyncGenerator<string> {
    const { child, finished } = this.#start(args, limits);
    finished.catch(() => undefined);
    try {
      yield* createInterface({ input: child.stdout, crlfDelay: Infinity });
      await finished;
    } finally {
      child.kill();
    }
  }

  /** Gives kubectl the terminal, and resolves to its exit code. */
  attach(args: string[]): Promise<number> {
    return ending(spawn('kubectl', [...this.#flags, ...args], { stdio: 'inherit' }));
  }

  #start(
    args: string[],
    { input, signal }: Limits,
  ): { child: ChildProcessWithoutNullStreams; finished: Promise<void> } {
    // A kuberc file could add flags that change what is printed, or ask a question that nobody sees.
    const child = spawn('kubectl', [...this.#flags, ...args], { env: { ...process.env, KUBERC: 'off' }, signal });
    child.stdin.on('error', () => undefined).end(input);
    const finished = Promise.all([ending(child), text(child.stderr)]).then(([code, stderr]) => {
      if (code !== 0) throw new Refusal(stderr);
      if (this.#flags.some((flag) => flag.startsWith('--v='))) process.stderr.write(stderr);
    });
    return { child, finished };
  }
}

function ending(child: ChildProcess): Promise<number> {
  running.add(child);
  return new Promise<number>((resolve, reject) => {
    child.on('close', (code) => resolve(code ?? 1));
    child.on('error', (error) => {
      const why = error.name === 'AbortError' ? 'it gave no answer in time' : `kubectl cannot be run: ${error.message}`;
      reject(new Refusal(why));
    });
  }).finally(() => running.delete(child));
}
