/**
 * One Database in a namespace with NetworkPolicies and a service mesh, with all that a user can add to its pods.
 * Each test goes on from the one before.
 */
import { readFileSync } from 'node:fs';
import { current } from '@howdah/conditions';
import { enforcePolicies } from '@howdah/sandbox';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { backup, database, eventually, IMAGE, Namespace, sandbox, user } from '../cluster.ts';
import { longTest } from '../long.ts';
import { changePods } from '../webhook.ts';

const home = new Namespace('strict');
const configMap = (name, data) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name }, data });
const inPod = (pod, container, script) =>
  home.kubectl(['exec', pod, `--container=${container}`, '--', 'bash', '-ec', script]);
const app = { name: 'app', extensions: ['postgis', 'pg_cron', 'timescaledb'], migrations: { configMap: 'schema' } };
const INSTANCES = ['db-0', 'db-1'];
let [endWebhook, enforcement] = [];

beforeAll(async () => {
  await home.create();
  await home.kubectl(['apply', '--kustomize=config/database-network-policies']);
  await home.startClient();
  [endWebhook, enforcement] = await Promise.all([changePods(home, 'mesh'), enforcePolicies(sandbox, home.name)]);
  await home.apply(
    configMap('schema', { '1_ledger.sql': 'CREATE TABLE ledger (id int PRIMARY KEY, at geometry)' }),
    configMap('extra', { REGION: 'north', PGHOST: 'elsewhere' }),
    database('db', {
      replicas: 2,
      archive: { volume: {} },
      pooler: {},
      databases: [app],
      deletionPolicy: 'Delete',
      podSecurityContext: { runAsUser: 26, runAsGroup: 26, fsGroup: 26 },
      env: [{ name: 'TEAM', value: 'blue' }],
      envFrom: [{ configMapRef: { name: 'extra' } }],
      volumes: [{ name: 'extra', configMap: { name: 'extra' } }],
      volumeMounts: [{ name: 'extra', mountPath: '/mnt/extra' }],
      sidecars: [
        {
          name: 'helper',
          image: IMAGE,
          args: ['sleep', 'infinity'],
          volumeMounts: [{ name: 'socket', mountPath: '/run/postgresql' }],
        },
      ],
    }),
    user('owner', 'db', { grants: [{ database: 'app', access: 'Owner' }] }),
  );
});
afterAll(async () => {
  await Promise.all([endWebhook?.(), enforcement?.[Symbol.asyncDispose]()]);
  await home.remove();
});

test('it gets its extensions, and its migration ends although the sidecar does not', async () => {
  await home.kubectl(['wait', '--for=condition=Recoverable', 'pgdb/db', '--timeout=300s']);
  for (const object of ['pgdb/db', 'pguser/owner']) await home.until(object);
  await home.as('owner', `SELECT cron.schedule('tick', '1 seconds', 'INSERT INTO ledger VALUES (0, ST_Point(1, 2))')`);
  await eventually(async () => expect(await home.as('owner', 'SELECT ST_AsText(at) FROM ledger')).toBe('POINT(1 2)'));
  await home.as(
    'owner',
    `SELECT cron.unschedule('tick'); CREATE TABLE readings (at timestamptz NOT NULL); SELECT create_hypertable('readings', 'at'); INSERT INTO readings VALUES (now())`,
  );
});

test('its pods have the uid, the variables, the volume and the sidecar', async () => {
  expect(await inPod('db-0', 'postgres', 'echo $(id -u) $TEAM $REGION $(cat /mnt/extra/REGION)')).toBe(
    '26 blue north north',
  );
  expect(await inPod('db-0', 'helper', `psql -At -c 'SELECT current_user'`)).toBe('postgres');
});

test("another pod reaches PostgreSQL's port and no other", async () => {
  const { podIP } = (await home.get('pod/db-0')).status;
  const tries = `for port in 5432 8008 8432 9187; do timeout 3 bash -c ": </dev/tcp/${podIP}/$port" && echo $port & done; wait`;
  expect(await inPod('client', 'client', tries)).toBe('5432');
});

longTest('a WAL volume is added under a client that writes through the pooler, with no error', async () => {
  const { username, password } = await home.secret('owner');
  const variables = { PGHOST: 'db-pooler', PGDATABASE: 'app', PGUSER: username, PGPASSWORD: password };
  await home.startPod('writer', {
    args: ['bash', '-c', readFileSync('e2e/scripts/keep-writing', 'utf8')],
    env: Object.entries(variables).map(([name, value]) => ({ name, value })),
  });
  // An extension that is installed stays preloaded through the restarts.
  await home.patch('pgdb/db', { spec: { walStorage: { size: '512Mi' }, databases: [{ ...app, extensions: [] }] } });
  await eventually(async () => {
    for (const name of INSTANCES)
      expect(await inPod(name, 'postgres', 'readlink $PGDATA/pg_wal')).toMatch('/var/lib/howdah-wal/');
  });
  expect((await home.until('pgdb/db')).status.tuning.max_wal_size).toBe('64MB');
  await home.as('owner', `INSERT INTO readings VALUES ('2020-01-01')`);

  const lines = (await home.kubectl(['logs', 'writer', '--container=writer'])).split('\n');
  await home.kubectl(['delete', 'pod/writer', '--wait=false']);
  expect(lines.filter((line) => line.startsWith('failed'))).toEqual([]);
  const written = lines.flatMap((line) => /^wrote (\d+)$/.exec(line)?.[1] ?? []);
  expect(written.length).toBeGreaterThan(0);
  expect(await home.as('owner', `SELECT count(*) FROM ledger WHERE id IN (${written.join()})`)).toBe(
    String(written.length),
  );
});

longTest('a backup is taken and passes its drill', async () => {
  await home.apply(backup('proof', 'db', { verify: { sql: 'SELECT count(*) = 2 FROM readings' } }));
  await eventually(async () =>
    expect(current(await home.get('pgbackup/proof'), 'Verified')).toMatchObject({ status: 'True' }),
  );
});

longTest('the WAL volume stays when it is taken out of the spec, and goes with the Database', async () => {
  await home.patch('pgdb/db', { spec: { walStorage: null } });
  await home.until('pgdb/db', 'WalStorageInUse');
  await home.kubectl(['delete', 'pgdb/db']);
  await eventually(async () =>
    expect(await home.kubectl(['get', 'pvc', '--output=name'])).toBe('persistentvolumeclaim/archive-db'),
  );
});
