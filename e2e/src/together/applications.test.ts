/** The example application, and the fields that others like it need. Each test goes on from the one before. */
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { database, eventually, Namespace, npm, user } from '../cluster.ts';
import { longTest } from '../long.ts';

const ns = new Namespace('applications');
const change = (spec, reason) => ns.patch('pgdb/notes', { spec }).then(() => ns.until('pgdb/notes', reason));
const count = async () => Number(await ns.as('notes', 'SELECT count(*) FROM notes'));

beforeAll(async () => {
  const images = readFileSync('examples/notes/README.md', 'utf8').match(/localhost\S+=\S+/g);
  await Promise.all([npm('run', 'sandbox', '--', 'load', ...images), ns.create()]);
  await Promise.all([ns.kubectl(['apply', '--kustomize=examples/notes']), ns.startClient()]);
  await ns.until('pgdb/notes');
  await ns.kubectl(['rollout', 'status', 'deployment/notes-app', '--timeout=240s']);
});
afterAll(() => ns.remove());

test("the example fails no request and loses no note through a switchover and a replacement of the pooler's pod", async () => {
  expect(await ns.as('notes', 'SELECT count(*) FROM drizzle.__drizzle_migrations')).toBe('2');
  await eventually(() => ns.kubectl(['exec', 'client', '--', 'bash', '-c', ': </dev/tcp/notes-app/80']));
  const posting = ns.kubectl(
    ['exec', '--stdin', 'client', '--', 'python3', '-'],
    readFileSync('e2e/scripts/post-notes.py'),
  );
  async function goesOn() {
    const before = await count();
    await eventually(async () => expect(await count()).toBeGreaterThan(before + 10));
  }
  async function disturb() {
    await goesOn();
    const { primary } = (await ns.get('pgdb/notes')).status;
    await ns.kubectl(['annotate', 'pgdb/notes', 'howdah.dev/switchover-requested-at=now']);
    await eventually(async () => expect((await ns.get('pgdb/notes')).status.switchover?.outcome).toBe('Done'));
    expect((await ns.until('pgdb/notes')).status.primary).not.toBe(primary);
    await goesOn();

    const pooler = await ns.kubectl(['get', 'pods', '--selector=howdah.dev/pooler', '--output=name']);
    await ns.kubectl(['rollout', 'restart', 'deployment/notes-pooler']);
    await ns.kubectl(['wait', '--for=delete', pooler, '--timeout=240s']);
    await goesOn();
    await ns.kubectl(['exec', 'client', '--', 'touch', '/tmp/stop']);
  }
  const [posted] = await Promise.all([posting, disturb()]);
  expect(await ns.as('notes', 'SELECT count(*), count(DISTINCT body) FROM notes')).toBe(`${posted}|${posted}`);
});

test('a member of a group reads what a policy shows that group, through the pooler for readers', async () => {
  await ns.apply(
    user('analyst', 'notes', { inRoles: ['reporting'], grants: [{ database: 'app', access: 'Connect' }] }),
    user('reporting', 'notes', { login: false }),
  );
  const { message } = await change(
    { pooler: { readOnly: {}, parameters: { query_wait_timeout: '30s' } } },
    'InvalidPoolerParameters',
  );
  expect(message).toContain('spec.pooler.parameters.query_wait_timeout must be a number of seconds');
  await change({ pooler: { parameters: { query_wait_timeout: 30 } } });
  await ns.until('pguser/analyst');
  expect((await ns.until('pguser/reporting')).status.binding).toBeUndefined();
  expect(await ns.kubectl(['get', 'secrets', '--output=name'])).not.toContain('reporting');

  await ns.as(
    'notes',
    `ALTER TABLE notes ENABLE ROW LEVEL SECURITY; GRANT SELECT ON notes TO reporting; CREATE POLICY few ON notes TO reporting USING (body = '1')`,
  );
  await eventually(async () => {
    const { 'pooler-ro-uri': uri } = await ns.secret('analyst');
    expect(await ns.psql(uri, 'SELECT pg_is_in_recovery(), count(*) FROM notes')).toBe('t|1');
  });
});

test('a superuser waits for the Database to allow it, and logs in by certificate', async () => {
  await ns.apply(user('dba', 'notes', { superuser: true, clientCertificate: true }));
  expect((await ns.until('pguser/dba', 'BeyondAllowance')).message).toContain('enableSuperuserAccess');
  await change({ enableSuperuserAccess: true, pg_hba: ['hostssl all dba all cert'] });
  await ns.until('pguser/dba');

  const { uri, 'tls.crt': cert, 'tls.key': key } = await ns.secret('dba');
  await ns.kubectl(['exec', '--stdin', 'client', '--', 'sh', '-c', 'umask 077; cat >/tmp/dba.pem'], cert + key);
  await expect(ns.psql(uri, 'SELECT')).rejects.toThrow('requires a valid client certificate');
  const isSuperuser = () => ns.psql(`${uri}&sslcert=/tmp/dba.pem&sslkey=/tmp/dba.pem`, 'SHOW is_superuser');
  expect(await isSuperuser()).toBe('on');

  await change({ enableSuperuserAccess: false });
  await ns.until('pguser/dba', 'BeyondAllowance');
  await expect(isSuperuser()).rejects.toThrow('permission denied for database');
});

longTest(
  'a declared subscription gets every row of a declared publication, also through a switchover of the publisher',
  async () => {
    const table = 'CREATE TABLE events (n int PRIMARY KEY)';
    const owner = { grants: [{ database: 'app', access: 'Owner' }] };
    const subscriptions = [{ name: 'mirror', uriFrom: { name: 'cdc', key: 'uri' }, publications: ['events'] }];
    await ns.as('notes', `${table}; INSERT INTO events VALUES (1)`);
    await ns.apply(
      user('cdc', 'notes', { replication: true, grants: [{ database: 'app', access: 'ReadOnly' }] }),
      database('mirror', { databases: [{ name: 'app', subscriptions }], deletionPolicy: 'Delete' }),
      user('mirror', 'mirror', owner),
    );
    await change({ databases: [{ name: 'app', publications: [{ name: 'events', tables: [{ name: 'events' }] }] }] });
    await ns.until('pguser/mirror');
    await eventually(async () =>
      expect((await ns.until('pgdb/mirror', 'SubscriptionPending')).message).toContain(
        '"public.events" does not exist',
      ),
    );
    await ns.as('mirror', table);
    await ns.until('pgdb/mirror');

    await ns.kubectl(['annotate', '--overwrite', 'pgdb/notes', 'howdah.dev/switchover-requested-at=again']);
    await eventually(async () =>
      expect((await ns.get('pgdb/notes')).status.switchover).toMatchObject({ requestedAt: 'again', outcome: 'Done' }),
    );
    await eventually(() => ns.as('notes', 'INSERT INTO events VALUES (2)'));
    await eventually(async () => expect(await ns.as('mirror', 'TABLE events')).toBe('1\n2'));
  },
);

test('a pooled client does not go on waiting for a Database that has been deleted', async () => {
  const pooler = { terminationGracePeriodSeconds: 3600, parameters: { query_wait_timeout: 3600 } };
  await ns.apply(
    database('gone', { replicas: 1, pooler, deletionPolicy: 'Delete' }),
    user('gone', 'gone', { grants: [{ database: 'app', access: 'Owner' }] }),
  );
  await Promise.all([ns.until('pgdb/gone'), ns.until('pguser/gone')]);
  const { 'pooler-uri': uri } = await ns.secret('gone');
  await eventually(() => ns.psql(uri, 'CREATE TABLE beats ()'));
  const client = ns.psql(uri, 'INSERT INTO beats DEFAULT VALUES \\watch 0.2').catch(String);
  const beats = async () => Number(await ns.admin('gone', 'SELECT count(*) FROM beats', 'app'));
  await eventually(async () => expect(await beats()).toBeGreaterThan(0));

  // That its Service is gone is not enough.
  await ns.patch('pgdb/gone', { spec: { paused: true } });
  await ns.until('pgdb/gone', 'Paused');
  await ns.kubectl(['delete', 'service/gone-rw']);
  await ns.kubectl(['delete', 'pods', '--selector=howdah.dev/pooler=gone', '--wait=false']);
  const before = await beats();
  await eventually(async () => expect(await beats()).toBeGreaterThan(before + 60));

  await ns.kubectl(['delete', 'pgdb/gone']);
  await eventually(async () => expect(await ns.kubectl(['get', 'pods', '--output=name'])).not.toContain('gone-pooler'));
  expect(await client).toContain('connection to server was lost');
});
