/**
 * Release 0.1.0 is built from its commit and takes this install's place. It is given one of everything that a user can
 * store, and is then upgraded under a client that writes. Each test goes on from the one before.
 */
import { readFileSync } from 'node:fs';
import { current } from '@howdah/conditions';
import { ESTABLISHED, loadEarlierRelease, loadPostgres } from '@howdah/sandbox';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bucketSecret, inBucket } from '../bucket.ts';
import {
  auditedWrites,
  backup,
  command,
  database,
  eventually,
  kubectl,
  Namespace,
  sandbox,
  user,
  VERSION,
} from '../cluster.ts';
import { removeEverything } from '../installs/remove.ts';

const RELEASE = '63e0016';

const home = new Namespace('upgraded');
const samples = new Namespace('default');
const owner = { grants: [{ database: 'app', access: 'Owner' }] };
const sql = (name, statement) => home.admin(name, statement, 'app');
const written = async () =>
  (await home.kubectl(['logs', 'writer'])).split('\n').flatMap((line) => /^wrote (\d+)$/.exec(line)?.[1] ?? []);
const runs = async () =>
  (await home.get('pgbackup', '--selector=howdah.dev/schedule=often')).items.filter(({ status }) => status?.backupId);
const deploy = () =>
  command('npm', ['run', '--silent', 'deploy', '--', '--context=howdah-sandbox', '--from=config/default']);

/** What applications and people hold on to. */
async function identity() {
  const ledger = await home.get('pgdb/ledger');
  const services = (await home.get('services')).items.filter(({ metadata }) => metadata.name.startsWith('ledger'));
  return {
    secret: await home.secret('clerk'),
    addresses: services.map(({ metadata, spec }) => `${metadata.name} ${spec.clusterIP}`),
    lineage: ledger.status.archive.lineage,
    windowFrom: ledger.status.archive.window.from,
    backups: await Promise.all(
      ['opening', 'far'].map(async (name) => (await home.get(`pgbackup/${name}`)).status.backupId),
    ),
  };
}

let before;
let began;

beforeAll(async () => {
  const [manifests] = await Promise.all([
    loadEarlierRelease(sandbox, RELEASE),
    loadPostgres(sandbox, 17),
    // One that a failed test has left would keep its CRD from going.
    kubectl(['delete', 'howdah', '--all', '--all-namespaces']).then(async () => {
      await samples.kubectl(['delete', 'persistentvolumeclaims', '--all']);
      await removeEverything();
    }),
  ]);
  await kubectl(['apply', '--server-side', '--filename=-'], manifests);
  for (const state of ESTABLISHED) await kubectl(['wait', state, 'customresourcedefinitions', '--all']);
  await home.create();
});

afterAll(async () => {
  await deploy();
  await Promise.all([home.remove(), kubectl(['apply', '--kustomize=config/samples'])]);
});

test('0.1.0 gets Databases, a User, a schedule, retained volumes and both kinds of archive', async () => {
  await home.apply(
    bucketSecret(),
    database('ledger', { replicas: 3, pooler: {}, archive: { volume: {} } }),
    user('clerk', 'ledger', owner),
    database('remote', { archive: inBucket() }),
    database('shelved', {}),
  );
  for (const object of ['pgdb/shelved', 'pgdb/remote', 'pgdb/ledger', 'pguser/clerk']) await home.until(object);
  expect((await home.get('pod/ledger-0')).spec.containers[0].image).toContain(RELEASE);

  await home.startClient('clerk');
  await home.as('clerk', 'CREATE TABLE ledger (id int PRIMARY KEY); INSERT INTO ledger VALUES (0)');
  for (const name of ['remote', 'shelved']) await sql(name, 'CREATE TABLE orders AS SELECT generate_series(1, 100)');
  await home.apply(backup('opening', 'ledger'), backup('far', 'remote'));
  await home.kubectl(['delete', 'pgdb/shelved']);
  for (const object of ['pgbackup/opening', 'pgbackup/far']) await home.until(object);
  await sql('remote', 'INSERT INTO orders SELECT generate_series(1, 11)');
  await home.apply(backup('often', 'remote', { schedule: '* * * * *' }));
  await home.until('pgbackup/often');

  const variables = {
    PGHOST: 'host',
    PGPORT: 'port',
    PGDATABASE: 'database',
    PGUSER: 'username',
    PGPASSWORD: 'password',
  };
  await home.startPod('writer', {
    args: ['bash', '-c', readFileSync('e2e/scripts/keep-writing', 'utf8')],
    env: Object.entries(variables).map(([name, key]) => ({
      name,
      valueFrom: { secretKeyRef: { name: 'clerk', key } },
    })),
  });
  await eventually(async () => expect(await written()).not.toEqual([]));
  before = await eventually(identity);
});

test('the upgrade restarts each instance once, and every acknowledged row is there', async () => {
  began = new Date().toISOString();
  await deploy();
  for (const name of ['ledger', 'remote']) {
    await eventually(async () => {
      expect((await home.until(`pgdb/${name}`)).status.image).toBe(`localhost/howdah/postgres-17:${VERSION}`);
    });
  }
  await eventually(async () => {
    const { items } = await home.get('pods', '--selector=howdah.dev/database', '--field-selector=status.phase=Running');
    expect(JSON.stringify(items.map(({ spec }) => spec))).not.toContain(RELEASE);
  });

  const soFar = (await written()).length;
  await eventually(async () => expect((await written()).length).toBeGreaterThan(soFar));
  const acknowledged = await written();
  const found = await home.as('clerk', `SELECT count(*) FROM ledger WHERE id IN (${acknowledged})`);
  expect(found).toBe(String(acknowledged.length));
  expect(await sql('remote', 'SELECT count(*) FROM orders')).toBe('111');

  const made = auditedWrites().filter(
    ({ verb, objectRef, requestReceivedTimestamp }) =>
      verb === 'create' &&
      objectRef.namespace === home.name &&
      objectRef.subresource === 'binding' &&
      requestReceivedTimestamp > began,
  );
  const instances = made.map(({ objectRef }) => objectRef.name).filter((name) => /^[a-z]+-\d$/.test(name));
  expect(instances.sort()).toEqual(['ledger-0', 'ledger-1', 'ledger-2', 'remote-0']);
});

test('the Secret, the addresses, the window and the Backups are as they were', async () => {
  for (const object of ['pguser/clerk', 'pgbackup/opening', 'pgbackup/far']) await home.until(object);
  expect(await identity()).toEqual(before);
});

test('backups of 0.1.0 restore from both archives, and its retained volumes are adopted', async () => {
  await home.apply(
    database('near-copy', { restoreFrom: { backup: 'opening' } }),
    database('far-copy', { restoreFrom: { backup: 'far' } }),
    database('shelved', {}),
  );
  for (const name of ['near-copy', 'far-copy', 'shelved']) await home.until(`pgdb/${name}`);
  expect(await sql('near-copy', 'SELECT id FROM ledger')).toBe('0');
  expect(await sql('far-copy', 'SELECT count(*) FROM orders')).toBe('100');
  expect(await sql('shelved', 'SELECT count(*) FROM orders')).toBe('100');
  await home.kubectl(['delete', 'pgdb/near-copy', 'pgdb/far-copy', 'pgdb/shelved', '--wait=false']);
});

test('the schedule goes on, and a drill of a new backup has the rows from before and after', async () => {
  const now = Date.now();
  await home.apply(
    backup('proof', 'ledger', {
      verify: { sql: `SELECT max(id) >= ${(await written()).at(-1)} AND min(id) = 0 FROM ledger` },
    }),
  );
  await eventually(async () => {
    expect((await runs()).filter(({ metadata }) => Date.parse(metadata.creationTimestamp) > now - 60_000)).not.toEqual(
      [],
    );
    expect(current(await home.get('pgbackup/proof'), 'Verified')?.status).toBe('True');
  });
});
