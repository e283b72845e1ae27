/** A contender's operator and database in the sandbox, driven by kubectl alone. */
import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  ESTABLISHED,
  explain,
  forgetUnanswered,
  kubectl,
  loseNode,
  mend,
  waitUntil,
  workerNodes,
  type Sandbox,
} from '@howdah/sandbox';
import { z } from 'zod';
import { Clients } from '../failures/clients.ts';
import type { Plan } from '../failures/plan.ts';
import type { Contender } from './contender.ts';

export const NAMESPACE = 'compared';

const Instance = z.object({
  metadata: z.object({ name: z.string(), uid: z.string(), deletionTimestamp: z.string().optional() }),
  spec: z.object({ nodeName: z.string().default('') }),
});
type Instance = z.infer<typeof Instance>;

export class Installed {
  readonly #sandbox: Sandbox;
  readonly #contender: Contender;

  constructor(sandbox: Sandbox, contender: Contender) {
    this.#sandbox = sandbox;
    this.#contender = contender;
  }

  async install(): Promise<void> {
    const { install, namespace } = this.#contender;
    // A controller that is lost with the primary's node would make that another fault.
    await using cordons = new AsyncDisposableStack();
    await kubectl(this.#sandbox, 'cordon', ...workerNodes);
    cordons.defer(async () => {
      await kubectl(this.#sandbox, 'uncordon', ...workerNodes);
    });
    await this.#with(install, 'apply', '--server-side', '--force-conflicts');
    for (const state of ESTABLISHED) await kubectl(this.#sandbox, 'wait', state, 'customresourcedefinitions', '--all');
    await kubectl(this.#sandbox, 'rollout', 'status', 'deployments', `--namespace=${namespace}`, '--timeout=300s');
  }

  async uninstall(): Promise<void> {
    // Howdah's guard keeps its CRDs, and itself, from being deleted.
    const guard = ['validatingadmissionpolicy,validatingadmissionpolicybinding', 'howdah-guard'];
    await kubectl(this.#sandbox, 'delete', ...guard, '--ignore-not-found', '--wait=false');
    if (await kubectl(this.#sandbox, 'get', ...guard, '--ignore-not-found'))
      await kubectl(this.#sandbox, 'patch', ...guard, '--type=merge', '--patch={"metadata":{"finalizers":null}}');
    await this.#until('the operator is gone', () =>
      this.#with(this.#contender.install, 'delete', '--ignore-not-found').then(() => true),
    );
  }

  /** Resolves to the seconds that it took, and replaces any earlier one. */
  async create(): Promise<number> {
    await this.remove();
    await kubectl(this.#sandbox, 'create', 'namespace', NAMESPACE);
    const began = performance.now();
    await this.#with(this.#contender.database, 'apply', `--namespace=${NAMESPACE}`);
    await this.#kubectl(...this.#contender.ready, '--timeout=600s');
    return (performance.now() - began) / 1000;
  }

  async remove(): Promise<void> {
    await kubectl(this.#sandbox, 'delete', 'namespace', NAMESPACE, '--ignore-not-found');
  }

  /** Transactions a second, at scale 20 with 8 clients. */
  async tpcb(): Promise<number> {
    await this.#asClient('pgbench', '--initialize', '--quiet', '--scale=20');
    const report = await this.#asClient('pgbench', '--client=8', '--jobs=2', '--time=30');
    return Number(/^tps = ([\d.]+)/m.exec(report)?.[1]);
  }

  switchOver(): Promise<number> {
    return this.#gapDuring(() => this.#switchOver());
  }

  /** No client keeps its connection, since an operator may wait minutes for that one to leave. */
  deletePrimary(): Promise<number> {
    return this.#gapDuring(() => this.#kubectl('delete', 'pods', `--selector=${this.#contender.primary}`), [true]);
  }

  restart(): Promise<number> {
    return this.#gapDuring(async () => {
      const old = (await this.pods()).map(({ metadata }) => metadata.uid);
      await this.#ask(this.#contender.restart);
      await this.#until(
        'every pod is new',
        async () => !(await this.pods()).some(({ metadata }) => old.includes(metadata.uid)),
      );
    });
  }

  async loseNode(): Promise<number> {
    while (!workerNodes.includes((await this.#primary()).spec.nodeName)) await this.#switchOver();
    return this.#gapDuring(async (clients) => {
      await loseNode(this.#sandbox, (await this.#primary()).spec.nodeName);
      await clients.committedSince(Date.now() + 1000).finally(() => mend(this.#sandbox));
    });
  }

  async pods(selector: string = this.#contender.instances): Promise<Instance[]> {
    const found = await this.#kubectl('get', 'pods', `--selector=${selector}`, '--output=json');
    return z.object({ items: z.array(Instance) }).parse(JSON.parse(found)).items;
  }

  /** The longest time between two commits, in seconds. It rejects if an acknowledged row is lost. */
  async #gapDuring(fault: (clients: Clients) => Promise<unknown>, reconnecting = [false, true]): Promise<number> {
    await this.#whole();
    await forgetUnanswered(this.#sandbox);
    await this.#asClient('psql', '-c', 'DROP TABLE IF EXISTS commits; CREATE TABLE commits (id uuid PRIMARY KEY)');
    await using clients = new Clients(this.#sandbox, await this.#login());
    const host = `${this.#contender.service}.${NAMESPACE}.svc.cluster.local`;
    await clients.start(
      reconnecting.map((reconnects) => ({
        name: reconnects ? 'reconnecting' : 'connected',
        route: 'direct',
        host,
        reconnects,
      })),
    );
    const began = Date.now();
    await fault(clients);
    await this.#whole();
    await clients.committedSince(Date.now());

    const { acknowledged } = clients;
    const stored = new Set((await this.#asClient('psql', '-Atc', 'TABLE commits')).split('\n'));
    const lost = acknowledged.filter((id) => !stored.has(id));
    if (lost.length > 0) throw new Error(`${this.#contender.title} lost ${lost.length} acknowledged rows.`);
    return clients.on('direct', began).gapSeconds;
  }

  async #switchOver(): Promise<void> {
    await this.#whole();
    const { name } = (await this.#primary()).metadata;
    await this.#ask(this.#contender.switchover);
    await this.#until('the primary has moved', async () => (await this.#primary()).metadata.name !== name);
  }

  async #ask(command: string[]): Promise<void> {
    const { name } = (await this.#primary()).metadata;
    const replicas = (await this.pods()).filter(({ metadata }) => metadata.name !== name);
    const replica = replicas.find(({ spec }) => workerNodes.includes(spec.nodeName))?.metadata.name ?? '';
    const now = new Date().toISOString().replace('Z', '000Z');
    await this.#kubectl(...command.map((word) => word.replaceAll('{now}', now).replaceAll('{replica}', replica)));
  }

  #whole(): Promise<void> {
    return this.#until('the database is whole', async () => {
      await this.#kubectl(...this.#contender.ready, '--timeout=5s');
      const streaming = `SELECT count(*) FROM pg_stat_replication WHERE state = 'streaming'`;
      const { name } = (await this.#primary()).metadata;
      const pods = (await this.pods()).filter(({ metadata }) => !metadata.deletionTimestamp);
      return pods.length === 3 && (await this.#kubectl('exec', name, '--', 'psql', '-Atc', streaming)).trim() === '2';
    });
  }

  #until(goal: string, holds: () => Promise<boolean>): Promise<void> {
    const obstacle = (): Promise<string | undefined> => holds().then((does) => (does ? undefined : 'not yet'), explain);
    return waitUntil(goal, obstacle, { seconds: 600, everyMs: 1000 });
  }

  async #primary(): Promise<Instance> {
    const [primary, other] = await this.pods(this.#contender.primary);
    if (!primary || other) throw new Error('There is not exactly one primary.');
    return primary;
  }

  /** In the primary's pod, and through the Service. */
  async #asClient(...command: string[]): Promise<string> {
    const { user, password } = await this.#login();
    const variables = [
      `PGHOST=${this.#contender.service}`,
      'PGDATABASE=app',
      `PGUSER=${user}`,
      `PGPASSWORD=${password}`,
    ];
    return this.#kubectl('exec', (await this.#primary()).metadata.name, '--', 'env', ...variables, ...command);
  }

  async #login(): Promise<Plan['login']> {
    const { secret, caSecret } = this.#contender;
    const read = (name: string, key: string): Promise<string> =>
      this.#kubectl('get', `secret/${name}`, `--output=go-template={{index .data "${key}" | base64decode}}`);
    const [user, password, ca] = await Promise.all([
      read(secret, 'username'),
      read(secret, 'password'),
      read(caSecret, 'ca.crt'),
    ]);
    return { user, password, ca, database: 'app' };
  }

  async #with(manifests: string, ...args: string[]): Promise<void> {
    await using folder = await mkdtempDisposable(join(tmpdir(), 'howdah-compare-'));
    await writeFile(join(folder.path, 'manifests'), manifests);
    await kubectl(this.#sandbox, ...args, `--filename=${join(folder.path, 'manifests')}`);
  }

  #kubectl(...args: string[]): Promise<string> {
    return kubectl(this.#sandbox, `--namespace=${NAMESPACE}`, ...args);
  }
}
