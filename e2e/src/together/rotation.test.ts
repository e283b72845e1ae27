/** Rotation, and Users from another namespace. Each test goes on from the one before. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onSandboxNetwork } from '@howdah/sandbox';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { command, database, eventually, IMAGE, kubectl, Namespace, SANDBOX, sandbox, user } from '../cluster.ts';
import { longTest } from '../long.ts';

const [home, guest] = [new Namespace('home'), new Namespace('guest')];
const folder = mkdtempSync(join(tmpdir(), 'howdah-'));
const grant = (access) => ({ grants: [{ database: 'app', access }] });
const [, consumer, , , permission] = [...readFileSync('docs/user.md', 'utf8').matchAll(/```yaml\n(.*?)```/gs)].map(
  ([, yaml]) => yaml,
);

async function rotate(name, meanwhile) {
  const request = String(Date.now());
  await home.kubectl(['annotate', '--overwrite', `pguser/${name}`, `howdah.dev/rotation-requested-at=${request}`]);
  await meanwhile?.();
  await eventually(async () => expect((await home.get(`pguser/${name}`)).status.rotation?.requestedAt).toBe(request));
}

async function migrate(file, sql) {
  writeFileSync(join(folder, file), sql);
  const { uri, 'ca.crt': ca } = await home.secret('shop-app');
  writeFileSync(join(folder, '.ca'), ca);
  const tool = ['node_modules/.bin/node-pg-migrate', 'up', `--migrations-dir=${folder}`];
  const [program, ...args] = onSandboxNetwork(sandbox, [process.execPath, ...tool]);
  await command(program, args, '', { DATABASE_URL: uri, NODE_EXTRA_CA_CERTS: join(folder, '.ca') });
}

beforeAll(async () => {
  await Promise.all([home.create(), guest.create()]);
  const secretTemplate = { labels: { team: 'blue' }, annotations: { 'example.com/note': 'mine' } };
  await home.apply(
    database('shop', { replicas: 2, pooler: {} }),
    user('shop-app', 'shop', { ...grant('Owner'), rotation: { overlap: '8s' }, secretTemplate }),
    user('reports', 'shop', grant('ReadOnly')),
  );
  await Promise.all([
    home.startClient(),
    home.until('pgdb/shop'),
    home.until('pguser/shop-app'),
    home.until('pguser/reports'),
  ]);
});
afterAll(async () => {
  rmSync(folder, { recursive: true });
  await Promise.all([home.remove(), guest.remove()]);
});

test('the Secret has its labels and annotations, and addresses that all work', async () => {
  expect((await home.get('secret/shop-app')).metadata).toMatchObject({
    labels: { team: 'blue' },
    annotations: { 'example.com/note': 'mine' },
  });
  const secret = await home.secret('shop-app');
  for (const key of ['uri', 'ro-uri', 'pooler-uri']) expect(await home.psql(secret[key], 'SELECT 1')).toBe('1');
});

test('a migration tool creates a table and, after a rotation, alters it, and a reader reads it', async () => {
  await migrate('1700000000001_create.sql', 'CREATE TABLE orders (id serial); INSERT INTO orders DEFAULT VALUES');
  const before = await home.secret('shop-app');
  await rotate('shop-app');
  expect((await home.secret('shop-app')).username).not.toBe(before.username);
  await migrate(
    '1700000000002_alter.sql',
    'ALTER TABLE orders ADD total int DEFAULT 7; CREATE TABLE lines AS SELECT 3 AS n',
  );
  expect(await home.as('reports', 'SELECT total, n FROM orders, lines')).toBe('7|3');
  await eventually(() => expect(home.psql(before.uri, 'SELECT 1')).rejects.toThrow('authentication failed'));
});

longTest(
  'a client that reads its Secret for each connection has no failed login through five rotations and a killed controller',
  async () => {
    const inside = [
      'tools/sandbox/src/cli.ts',
      'exec',
      process.execPath,
      'e2e/scripts/log-in-often.ts',
      home.name,
      'shop-app',
    ];
    const client = spawn(process.execPath, inside, { env: { ...process.env, HOWDAH_SANDBOX: SANDBOX, INIT_CWD: '.' } });
    await once(client.stderr, 'data');
    const controller = ['--namespace=howdah-system', '--selector=app.kubernetes.io/component=user-controller'];
    const kill = () => kubectl(['delete', 'pods', ...controller, '--grace-period=0', '--force']);
    for (let round = 0; round < 5; round++) await rotate('shop-app', round === 2 ? kill : undefined);
    await eventually(async () =>
      expect((await home.get('pguser/shop-app')).status.rotation.overlapEndsAt).toBeUndefined(),
    );
    client.stdin.end();

    const { logins, passwords, errors } = JSON.parse(await text(client.stdout));
    expect(errors).toEqual([]);
    expect(passwords).toBe(6);
    expect(Math.min(...Object.values(logins))).toBeGreaterThan(10);
  },
);

test("the docs' Deployment logs in, and is restarted after a rotation once the controller has been given the right", async () => {
  await home.kubectl(['apply', '--filename=-'], consumer.replace('postgres:17', IMAGE));
  const loggedInAs = async () => {
    const { username } = await home.secret('shop-app');
    await eventually(async () => expect(await home.kubectl(['logs', 'deployment/storefront'])).toBe(username));
  };
  await loggedInAs();

  await home.patch('pguser/shop-app', { spec: { rotation: { restartDeployments: ['storefront'] } } });
  await rotate('shop-app');
  expect((await home.until('pguser/shop-app', 'RestartForbidden')).message).toContain('"storefront"');
  await home.kubectl(['apply', '--filename=-'], permission);
  await home.until('pguser/shop-app');
  await loggedInAs();
});

test('a guest gets its allowance and no more, and withdrawing that ends its login and its connections', async () => {
  const allow = (allowedNamespaces) => home.patch('pgdb/shop', { spec: { allowedNamespaces } });
  await guest.apply(
    user('front', 'shop', { databaseRef: { name: 'shop', namespace: 'home' }, ...grant('Owner'), replication: true }),
  );
  await guest.until('pguser/front', 'NamespaceNotAllowed');
  expect(await guest.kubectl(['get', 'secrets', '--output=name'])).toBe('');

  await allow([{ name: 'guest', databases: ['app'] }]);
  await guest.until('pguser/front', 'BeyondAllowance');
  const { uri, 'ro-uri': replica } = await guest.secret('front');
  expect(await home.psql(uri, 'SELECT total, rolreplication FROM orders, pg_roles WHERE rolname = session_user')).toBe(
    '7|f',
  );
  await expect(home.psql(uri, 'DELETE FROM orders')).rejects.toThrow('permission denied');

  const ended = [uri, replica].map((to) => home.psql(to, 'SELECT pg_sleep(400)').catch(({ message }) => message));
  const sleepers = `SELECT count(*) FROM pg_stat_activity WHERE usename = 'front' AND wait_event = 'PgSleep'`;
  for (const pod of ['shop-0', 'shop-1'])
    await eventually(async () => expect(await home.kubectl(['exec', pod, '--', 'psql', '-Atc', sleepers])).toBe('1'));
  await allow(null);
  expect(await Promise.all(ended)).toEqual(Array(2).fill(expect.stringContaining('terminating connection')));
  await expect(home.psql(uri, 'SELECT 1')).rejects.toThrow('authentication failed');
});

test('a change made by hand is undone with an Event', async () => {
  await home.admin('shop', 'ALTER ROLE reports CREATEDB');
  await home.kubectl(['annotate', 'pguser/reports', 'howdah.dev/reconcile-requested-at=now']);
  await eventually(async () =>
    expect(await home.kubectl(['get', 'events', '--field-selector=reason=RoleRepaired'])).toContain('CREATEDB'),
  );
  expect((await home.get('events', '--field-selector=reason=RoleRepaired')).items).toHaveLength(1);
});

longTest(
  'deletion drops both roles of a User, or with Retain keeps its login, and never hangs on a Database that is gone',
  async () => {
    const { uri } = await home.secret('reports');
    await home.patch('pguser/reports', { spec: { deletionPolicy: 'Retain' } });
    await home.kubectl(['delete', 'pguser', 'reports', 'shop-app']);
    expect(
      await home.psql(uri, `SELECT total, (SELECT count(*) FROM pg_roles WHERE rolname LIKE 'shop-app%') FROM orders`),
    ).toBe('7|0');
    await home.kubectl(['delete', 'pgdb/shop']);
    await guest.kubectl(['delete', 'pguser/front', '--timeout=120s']);
  },
);
