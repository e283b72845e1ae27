import { Backup, Database } from '@howdah/api';
import { isFalse, isTrue } from '@howdah/conditions';
import { connect, encodeSecret, Secret, type Connection } from '@howdah/kube';
import { ensureS3, kubectl, waitUntil, type S3, type Sandbox } from '@howdah/sandbox';

const namespace = 'bench';
const writing = { fieldManager: 'bench' };
const ref = (name: string): { name: string; namespace: string } => ({ name, namespace });
const instance = {
  replicas: 1,
  storage: { size: '8Gi' },
  databases: [{ name: 'app' }],
  deletionPolicy: 'Delete' as const,
};

/** One instance that archives to the sandbox's bucket. What is timed resolves to seconds. */
export class Bench implements AsyncDisposable {
  /** Of the last run. */
  storedBytes = 0;
  readonly #sandbox: Sandbox;
  readonly #s3: S3;
  readonly #kube: Connection;
  #runs = 0;

  constructor(sandbox: Sandbox, s3: S3) {
    this.#sandbox = sandbox;
    this.#s3 = s3;
    this.#kube = connect({ userAgent: 'bench', kubeconfig: sandbox.kubeconfig });
  }

  async create(other?: Database['spec']['archive']): Promise<void> {
    const { bucket, endpoint, ca, first } = this.#s3;
    await this.kubectl('create', 'namespace', namespace);
    await this.#kube.create(Secret, { metadata: ref('bucket'), data: encodeSecret({ ...first, ca }) }, writing);
    const endpointCA = { name: 'bucket', key: 'ca' };
    const archive = other ?? {
      s3: { bucket, endpoint, endpointCA, forcePathStyle: true, credentialsSecret: 'bucket' },
    };
    await this.#kube.create(Database, { metadata: ref('db'), spec: { ...instance, archive } }, writing);
    await this.#until('db', (database) => isTrue(database, 'Recoverable'));
  }

  kubectl(...args: string[]): Promise<string> {
    return kubectl(this.#sandbox, `--namespace=${namespace}`, ...args);
  }

  inPod(...command: string[]): Promise<string> {
    return this.kubectl('exec', 'db-0', '--', ...command);
  }

  async sql(statement: string): Promise<string> {
    return (await this.inPod('psql', '-qAt', 'app', '-c', statement)).trim();
  }

  /** So that no contender pays for the load's checkpoint or WAL. */
  async archived(): Promise<void> {
    await this.sql('CHECKPOINT');
    const backlog = `SELECT count(*) FROM pg_ls_archive_statusdir() WHERE name LIKE '%.ready'`;
    await waitUntil('all WAL is archived', async () => ((await this.sql(backlog)) === '0' ? undefined : 'some is not'));
  }

  backUp(type: 'Full' | 'Incremental'): Promise<number> {
    const metadata = ref(`run-${++this.#runs}`);
    return timed(async () => {
      await this.#kube.create(Backup, { metadata, spec: { databaseRef: { name: 'db' }, type } }, writing);
      await poll(async () => {
        const backup = await this.#kube.get(Backup, metadata);
        this.storedBytes = backup?.status?.storedBytes ?? NaN;
        return isTrue(backup, 'Ready');
      });
    });
  }

  /** Resolves once the window has all that has been committed. */
  async confirmed(): Promise<void> {
    const now = Date.now();
    await this.#until('db', (database) => Date.parse(database?.status?.archive?.window?.to ?? '') >= now);
  }

  async restore(restoreFrom: Database['spec']['restoreFrom'] = { backup: `run-${this.#runs}` }): Promise<number> {
    const spec = { ...instance, restoreFrom };
    const name = `clone-${Date.now()}`;
    const seconds = await timed(async () => {
      await this.#kube.create(Database, { metadata: ref(name), spec }, writing);
      await this.#until(name, (database) => isTrue(database, 'Ready'));
    });
    await this.kubectl('delete', `pgdb/${name}`);
    return seconds;
  }

  /** The worst of each. The bucket goes while nothing is being written. */
  async watchArchive(rounds: number): Promise<{ confirmed: number; noticed: number }> {
    let [confirmed, noticed] = [0, 0];
    for (let round = 0; round < rounds; round++) {
      await this.sql('UPDATE pgbench_branches SET bbalance = 1');
      confirmed = Math.max(confirmed, await timed(() => this.confirmed()));

      await this.kubectl('delete', 'endpointslice/s3', '--namespace=storage');
      noticed = Math.max(noticed, await timed(() => this.#until('db', (database) => isFalse(database, 'Archiving'))));
      await ensureS3(this.#sandbox);
      await this.#until('db', (database) => isTrue(database, 'Archiving'));
    }
    return { confirmed, noticed };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#kube[Symbol.asyncDispose]();
    await this.kubectl('delete', 'namespace', namespace);
  }

  #until(name: string, holds: (database?: Database) => boolean): Promise<void> {
    return poll(async () => holds(await this.#kube.get(Database, ref(name))));
  }
}

function poll(holds: () => Promise<boolean>): Promise<void> {
  return waitUntil('a step of the benchmark ends', async () => ((await holds()) ? undefined : 'it has not'), {
    seconds: 300,
    everyMs: 100,
  });
}

async function timed(work: () => Promise<void>): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}
