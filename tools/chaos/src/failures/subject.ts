import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Annotation, Database, Label, User } from '@howdah/api';
import { current, isTrue } from '@howdah/conditions';
import { ConfigMap, connect, decodeSecret, Pod, Secret, type Connection } from '@howdah/kube';
import { explain, kubectl, waitUntil, workerNodes, type Sandbox } from '@howdah/sandbox';
import { Plan } from './plan.ts';

const NAME = 'db';
const writing = { fieldManager: 'chaos' };

export interface InstancePod {
  name: string;
  node: string;
  address: string;
}

/** The Database under trial: three instances, an archive and a pooler, and otherwise the defaults. */
export class Subject implements AsyncDisposable {
  readonly sandbox: Sandbox;
  readonly namespace: string;
  readonly #kube: Connection;

  constructor(sandbox: Sandbox, namespace: string) {
    this.sandbox = sandbox;
    this.namespace = namespace;
    this.#kube = connect({ userAgent: 'chaos', kubeconfig: sandbox.kubeconfig });
  }

  /** In a namespace that exists. */
  async create(overrides: Partial<Database['spec']> = {}): Promise<void> {
    await this.apply(overrides);
    await this.kubectl('wait', '--for=condition=Recoverable', `pgdb/${NAME}`, '--timeout=300s');
    await this.sql('SET ROLE howdah_owner_app; CREATE TABLE IF NOT EXISTS commits (id uuid PRIMARY KEY)');
  }

  /** Resolves once its User is Ready. */
  async apply(overrides: Partial<Database['spec']>): Promise<void> {
    await this.declare(overrides);
    await this.kubectl('wait', '--for=condition=Ready', 'pguser/app', '--timeout=300s');
  }

  /** The Database and its User. */
  async declare(overrides: Partial<Database['spec']>): Promise<void> {
    const spec = {
      replicas: 3,
      storage: { size: '2Gi' },
      archive: { volume: { size: '2Gi' } },
      pooler: {},
      databases: [{ name: 'app' }],
    };
    await this.#kube.apply(
      Database,
      { metadata: this.#ref(NAME), spec: { ...spec, deletionPolicy: 'Delete', ...overrides } },
      writing,
    );
    const grants = [{ database: 'app', access: 'Owner' as const }];
    await this.#kube.apply(
      User,
      { metadata: this.#ref('app'), spec: { databaseRef: { name: NAME }, grants } },
      writing,
    );
  }

  async addAwkwardTables(): Promise<void> {
    await this.sql(`SET ROLE howdah_owner_app;\n${await readFile(join(import.meta.dirname, 'awkward.sql'), 'utf8')}`);
  }

  /** Null removes a field. */
  async edit(spec: object): Promise<void> {
    await this.kubectl('patch', `pgdb/${NAME}`, '--type=merge', `--patch=${JSON.stringify({ spec })}`);
  }

  /** Resolves once the goal holds of its Database. */
  async reaches(goal: string, holds: (database: Database) => boolean): Promise<void> {
    const obstacle = async (): Promise<string | undefined> => {
      const database = await this.#kube.get(Database, this.#ref(NAME));
      return database && holds(database) ? undefined : (current(database, 'Ready')?.message ?? 'no status');
    };
    await waitUntil(goal, obstacle, { seconds: 600, everyMs: 200 });
  }

  /** With a second's notice. `pod` is a name or a selector, or `controller` for the Database controller's. */
  async kill(pod: string): Promise<void> {
    const controller = ['--namespace=howdah-system', '--selector=app.kubernetes.io/component=database-controller'];
    const which = pod === 'controller' ? controller : /[=/]/.test(pod) ? [`--selector=${pod}`] : [pod];
    const deleted = await this.kubectl('delete', 'pods', ...which, '--grace-period=1', '--wait=false', '--output=name');
    if (!deleted.trim()) throw new Error(`There was no ${pod} to kill.`);
  }

  host(service: 'rw' | 'pooler'): string {
    return `${NAME}-${service}.${this.namespace}.svc.cluster.local`;
  }

  async login(): Promise<Plan['login']> {
    const {
      username: user,
      password,
      database,
      'ca.crt': ca,
    } = decodeSecret(await this.#kube.get(Secret, this.#ref('app')));
    return Plan.shape.login.parse({ user, password, database, ca });
  }

  kubectl(...args: string[]): Promise<string> {
    return kubectl(this.sandbox, `--namespace=${this.namespace}`, ...args);
  }

  /** As the superuser, on the primary. */
  async sql(statement: string): Promise<string> {
    return (
      await this.kubectl('exec', (await this.primary()).name, '--', 'psql', '-qAt', 'app', '-c', statement)
    ).trim();
  }

  /** Of every table but the clients' own. PostgreSQL empties the unlogged ones when the primary moves. */
  checksums({ unlogged = false } = {}): Promise<string> {
    const rows = `format('SELECT count(*), sum(hashtextextended(ROW(whole.*)::text, 0)) FROM ONLY %s whole', oid::regclass)`;
    return this.sql(`SELECT relname, query_to_xml(${rows}, false, true, '') FROM pg_class
    WHERE (relnamespace = 'public'::regnamespace OR relname = 'pg_largeobject') AND relkind IN ('r', 'm') AND ${unlogged ? 'true' : `relpersistence = 'p'`}
      AND relname <> 'commits' ORDER BY 1`);
  }

  /** How many of these acknowledged rows the primary lacks. */
  async lacks(acknowledged: string[]): Promise<number> {
    const stored = new Set((await this.sql('SELECT id FROM commits')).split('\n'));
    return acknowledged.filter((id) => !stored.has(id)).length;
  }

  async pods(labels: Record<string, string> = { [Label.database]: NAME }): Promise<Pod[]> {
    return (await this.#kube.list(Pod, { namespace: this.namespace, labels })).items;
  }

  async instances(): Promise<InstancePod[]> {
    return (await this.pods()).map(({ metadata, spec, status }) => ({
      name: metadata.name,
      node: spec?.nodeName ?? '',
      address: status?.podIP ?? '',
    }));
  }

  database(): Promise<Database | undefined> {
    return this.#kube.get(Database, this.#ref(NAME));
  }

  async status(): Promise<Database['status']> {
    return (await this.database())?.status;
  }

  /** By Patroni's lock, which needs no controller. */
  async primary(): Promise<InstancePod> {
    const { leader } = await this.#lock();
    const primary = (await this.instances()).find(({ name }) => name === leader);
    if (!primary) throw new Error('There is no primary.');
    return primary;
  }

  /** Asks for a switchover or a restart, and returns the value that stands for this request. */
  async ask(annotation: string, more: Record<string, string | null> = {}): Promise<string> {
    const now = new Date().toISOString();
    await this.#kube.patch(
      Database,
      this.#ref(NAME),
      { metadata: { annotations: { [annotation]: now, ...more } } },
      writing,
    );
    return now;
  }

  async switchOver(to?: string): Promise<void> {
    const asked = await this.ask(Annotation.switchoverRequestedAt, { [Annotation.switchoverTo]: to ?? null });
    await this.until('the switchover is done', async () => {
      const { switchover } = (await this.status()) ?? {};
      return switchover?.requestedAt === asked && switchover.outcome === 'Done'
        ? undefined
        : JSON.stringify(switchover ?? 'not seen');
    });
  }

  /** Moves the primary to a node that can be lost. */
  async exposePrimary(): Promise<void> {
    const [exposed, { name }] = [await this.#exposed(), await this.primary()];
    if (exposed.some((instance) => instance.name === name)) return;
    await this.switchOver(exposed[0].name);
    await this.whole();
  }

  /** A replica in -ro on such a node. */
  async exposedReplica(): Promise<InstancePod> {
    const [[instance], all] = [await this.#exposed(), await this.instances()];
    if ((await this.primary()).name === instance.name) {
      await this.switchOver(all.find(({ name }) => name !== instance.name)?.name);
      await this.whole();
    }
    await this.until('it is in -ro', async () =>
      (await this.readers()).includes(instance.address) ? undefined : 'it is not',
    );
    return instance;
  }

  /** The addresses that -ro leads to. */
  async readers(): Promise<string[]> {
    const addresses = '--output=jsonpath={.items[*].endpoints[?(@.conditions.ready==true)].addresses[*]}';
    const found = await this.kubectl(
      'get',
      'endpointslices',
      `--selector=kubernetes.io/service-name=${NAME}-ro`,
      addresses,
    );
    return found.trim().split(' ');
  }

  /** Their nodes have neither the control plane nor the pooler. */
  async #exposed(): Promise<[InstancePod, ...InstancePod[]]> {
    const poolers = (await this.pods({ [Label.pooler]: NAME })).map(({ spec }) => spec?.nodeName);
    const [first, ...others] = (await this.instances()).filter(
      ({ node }) => workerNodes.includes(node) && !poolers.includes(node),
    );
    if (!first) throw new Error('No instance is on a node that can be lost.');
    return [first, ...others];
  }

  /** Resolves once the lock has been renewed, every replica could take over, and the Database says Ready. */
  async whole(): Promise<void> {
    const since = Date.now();
    await this.until('the Database is whole', async () => {
      const database = await this.#kube.get(Database, this.#ref(NAME));
      if (!isTrue(database, 'Ready') || database?.status?.operation)
        return current(database, 'Ready')?.message ?? 'no status';
      if (!(Date.parse((await this.#lock()).renewTime ?? '') > since)) return 'the lock has not been renewed';
      const isReady = ({ metadata, status }: Pod): boolean =>
        !metadata.deletionTimestamp &&
        status?.conditions?.some(({ type, status }) => type === 'Ready' && status === 'True') === true;
      const replicas = database?.spec.replicas ?? 0;
      if ((await this.pods()).filter(isReady).length < replicas) return 'a pod is not ready';
      const quorum = await this.sql(`SELECT count(*) FROM pg_stat_replication WHERE sync_state IN ('quorum', 'sync')`);
      return quorum === String(replicas - 1) ? undefined : `${quorum} replicas are in the quorum`;
    });
  }

  /** An error is an obstacle like any other, since the API server may be on its way back. */
  until(goal: string, obstacle: () => Promise<string | undefined>, seconds = 300): Promise<void> {
    return waitUntil(goal, () => obstacle().catch(explain), { seconds, everyMs: 500 });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#kube[Symbol.asyncDispose]();
  }

  async #lock(): Promise<Partial<Record<string, string>>> {
    return (await this.#kube.get(ConfigMap, this.#ref(`${NAME}-patroni-leader`)))?.metadata.annotations ?? {};
  }

  #ref(name: string): { name: string; namespace: string } {
    return { name, namespace: this.namespace };
  }
}
