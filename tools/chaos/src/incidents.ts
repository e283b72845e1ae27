/** The other operations for mistakes and incidents. Each must end well with the controller and a pod killed in its middle. */
import { parseArgs } from 'node:util';
import { Annotation, Label, type Database } from '@howdah/api';
import { table } from '@howdah/bench';
import { isTrue } from '@howdah/conditions';
import { ensureS3, explain, loseNode, mend, sandboxToMeasure } from '@howdah/sandbox';
import { Clients } from './failures/clients.ts';
import { Subject } from './failures/subject.ts';
import { writersOf } from './failures/trial.ts';

export const usage = `A fence, a rebuild, a cloned replica, the restore of one logical database, a second archive, a forced promotion and
a deleted node, under the same clients. In the middle of each, the controller and the pod that does the work are killed.

  --only PATTERN  Runs only those whose title matches.
  --sandbox NAME  Uses that running sandbox as it is. Default: a new one, which is deleted afterwards.`;

const NOW = `SELECT to_char(clock_timestamp() AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"')`;

/** `strike` kills the controller and that pod, as soon as the pod exists. */
type Operation = (subject: Subject, replica: string, strike: (pod: string) => Promise<void>) => Promise<void>;

const OPERATIONS: Record<string, Operation> = {
  async 'A fence'(subject, replica, strike) {
    const fence = (value: string): Promise<string> =>
      subject.kubectl('annotate', 'pgdb/db', Annotation.fencedInstances + value);
    const isFenced = ({ status }: Database): boolean => status?.fenced?.includes(replica) ?? false;
    await fence(`=${replica}`);
    await subject.reaches('it is fenced', isFenced);
    await strike(replica);
    await subject.until('its new pod is fenced', async () => {
      const log = await subject.kubectl('logs', replica);
      return log.includes('is fenced') && !log.includes('database system') ? undefined : 'not yet';
    });
    await fence('-');
  },

  async 'A rebuild'(subject, replica, strike) {
    const asked = await subject.ask(Annotation.rebuildRequestedAt, { [Annotation.rebuildInstance]: replica });
    await subject.reaches('it has begun', ({ status }) => status?.rebuild?.requestedAt === asked);
    await strike(replica);
    await subject.reaches('it is done', ({ status }) => status?.rebuild?.outcome === 'Done');
  },

  async 'A cloned replica'(subject, _, strike) {
    await subject.edit({ replicas: 4 });
    await strike('db-3');
    await subject.reaches('it serves', (database) => isTrue(database, 'Ready'));
    await subject.edit({ replicas: 3 });
  },

  async 'The restore of a logical database'(subject, _, strike) {
    const restoreFrom = { database: 'app', time: await subject.sql(NOW) };
    await subject.edit({ databases: [{ name: 'app' }, { name: 'before', restoreFrom }] });
    await strike(`${Label.task}=db`);
    await subject.reaches('it has the rows', ({ status }) => (status?.imports?.[0]?.rows ?? 0) > 0);
  },

  async 'A second archive'(subject, _, strike) {
    const { bucket, endpoint, first: login, ca } = await ensureS3(subject.sandbox);
    const literals = Object.entries({ ...login, ca }).map((pair) => `--from-literal=${pair.join('=')}`);
    await subject.kubectl('create', 'secret', 'generic', 'far', ...literals);
    const access = { forcePathStyle: true, endpointCA: { name: 'far', key: 'ca' }, credentialsSecret: 'far' };
    await subject.edit({ secondArchive: { s3: { bucket, endpoint, path: `far-${Date.now()}`, ...access } } });
    await subject.reaches('WAL reaches it', (database) => isTrue(database, 'SecondArchiving'));
    await strike((await subject.primary()).name);
    await subject.reaches('it can restore', (database) => isTrue(database, 'SecondRecoverable'));
    await subject.edit({ secondArchive: null });
  },

  /** With the replicas fenced first, no commit is acknowledged that they lack. Patroni cannot know that of the one. */
  async 'A forced promotion'(subject, replica, strike) {
    const fence = async (...names: string[]): Promise<void> => {
      await subject.kubectl('annotate', '--overwrite', 'pgdb/db', `${Annotation.fencedInstances}=${names.join()}`);
      await subject.reaches(
        'they are fenced',
        ({ status }) => (status?.fenced ?? []).join() === names.toSorted().join(),
      );
    };
    const { name: primary } = await subject.primary();
    const others = ['db-0', 'db-1', 'db-2'].filter((name) => name !== replica);
    await fence(...others.filter((name) => name !== primary));
    await fence('db-0', 'db-1', 'db-2');
    await fence(...others);
    await subject.kubectl('wait', '--for=condition=Ready', `pod/${replica}`, '--timeout=120s');
    const asked = await subject.ask(Annotation.promotionRequestedAt, { [Annotation.promoteInstance]: replica });
    await subject.reaches('it has begun', ({ status }) => status?.promotion?.requestedAt === asked);
    await strike(replica);
    await subject.reaches('it has ended', ({ status }) => status?.promotion?.outcome !== 'Pending');
    await fence();
  },

  async 'A deleted node'(subject, _, strike) {
    const { sandbox } = subject;
    await subject.exposePrimary();
    const { name, node } = await subject.primary();
    const claimUid = (): Promise<string> =>
      subject.kubectl('get', `pvc/data-${name}`, '--output=jsonpath={.metadata.uid}');
    const before = await claimUid();
    await subject.edit({ lostNodeTimeoutSeconds: 10 });
    await loseNode(sandbox, node);
    try {
      await subject.kubectl('delete', 'node', node);
      await subject.until('it has a new claim', async () => ((await claimUid()) === before ? 'not yet' : undefined));
      await strike(name);
      // Not Ready, since the archive's volume may have been on that node too.
      await subject.reaches('all three serve', ({ status }) => status?.readyReplicas === 3);
    } finally {
      await mend(sandbox);
    }
  },
};

/** Resolves to whether every promise was kept. */
export async function run(args: string[]): Promise<boolean> {
  const flags = parseArgs({ args, options: { sandbox: { type: 'string' }, only: { type: 'string' } } }).values;
  using sandbox = sandboxToMeasure(flags.sandbox, 'chaos');
  await using subject = new Subject(sandbox, 'incidents');
  async function strike(pod: string): Promise<void> {
    await subject.until(`${pod} is killed`, () => subject.kill(pod).then(() => undefined));
    await subject.kill('controller');
  }

  const rows: string[][] = [];
  await subject.kubectl('create', 'namespace', subject.namespace);
  try {
    await subject.create({ storage: { size: '2Gi', storageClassName: 'cloning' }, cloneVolumes: true });
    for (const [title, operation] of Object.entries(OPERATIONS)) {
      if (!new RegExp(flags.only ?? '').test(title)) continue;
      await subject.whole();
      await using clients = new Clients(sandbox, await subject.login());
      await clients.start(writersOf(subject));
      const replica = (await subject.primary()).name === 'db-2' ? 'db-1' : 'db-2';
      const failure = await operation(subject, replica, strike).then(() => subject.whole(), explain);
      const { acknowledged } = clients;
      const lost = await subject.lacks(acknowledged);
      rows.push([
        title,
        `${lost} of ${acknowledged.length}`,
        typeof failure === 'string' || lost > 0 ? `**missed**: ${failure ?? 'rows were lost'}` : 'met',
      ]);
      console.error(rows.at(-1)?.join(', '));
    }
  } finally {
    await subject.kubectl('delete', 'namespace', subject.namespace);
  }
  console.log(table(['Operation', 'Rows lost', 'Verdict'], rows));
  return rows.every((row) => row.at(-1) === 'met');
}
