/**
 * One Database where everything differs at once: only IPv6, a uid that the cluster chose, a low limit on open files,
 * and an application's variables in its pods. Each test goes on from the one before.
 */
import { once } from 'node:events';
import { connect } from 'node:net';
import { LOOK_FOR_CHANGES_MS, Port } from '@howdah/agent-protocol';
import { ConfigMap } from '@howdah/kube';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { longTest } from '../long.ts';
import { LocalDatabase } from './harness/database.ts';
import { backUp, drill } from './harness/jobs.ts';
import { ASSIGNED_UID, eventually, useMachine } from './harness/machine.ts';

const machine = useMachine({ ipv6: true });
const db = new LocalDatabase(machine, 'db', {
  assignedIds: true,
  replicas: 2,
  archive: {},
  pooler: { maxClientConnections: 2000 },
  envFrom: [{ configMapRef: { name: 'application' } }],
  resources: { limits: { memory: '512Mi' } },
});

beforeAll(async () => {
  const data = { PGHOST: 'elsewhere', PGUSER: 'app', PGSSLMODE: 'disable', PATRONI_NAME: 'other', REGION: 'north' };
  await machine.api.apply(ConfigMap, { metadata: { name: 'application' }, data });
  await db.start();
  await db.sql(
    `CREATE ROLE app LOGIN PASSWORD 'secret' IN ROLE howdah_owner_app; CREATE TABLE orders AS SELECT 1 AS n; GRANT ALL ON orders TO app`,
  );
});

test('it runs as that uid, replicates over IPv6, and has only the harmless variables', async () => {
  expect(await db.primary.shell('id -u')).toBe(String(ASSIGNED_UID));
  expect(await db.sql('SELECT family(client_addr) FROM pg_stat_replication')).toBe('6');
  const variables = await db.primary.shell(`tr '\\0' '\\n' </proc/$(head -1 $PGDATA/postmaster.pid)/environ`);
  expect(variables).toContain('REGION=north');
  expect(variables).not.toMatch(/elsewhere|PGSSLMODE=disable/);
});

longTest('the agent of an idle primary comes to report no change, and does report a write', async () => {
  const port = await machine.network.forward(db.primary.address, Port.metrics);
  const change = (looks) =>
    fetch(`http://127.0.0.1:${port}/changes`, { signal: AbortSignal.timeout(looks * LOOK_FOR_CHANGES_MS) }).then(
      ({ status }) => status,
      ({ name }) => name,
    );
  await expect.poll(() => change(1.25), { timeout: 300_000 }).toBe('TimeoutError');
  const answer = change(3);
  await db.sql('CREATE TABLE news ()');
  expect(await answer).toBe(204);
});

test('the pooler follows a switchover, and its exporter can ask it', async () => {
  await using client = await db.connect(db.pooler);
  await db.switchOver();
  await client.query('INSERT INTO orders VALUES (2)');
  const port = await machine.network.forward(db.pooler.address, Port.metrics);
  await eventually(async () =>
    expect(await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).toContain('pgbouncer_up 1'),
  );
});

test('a backup is taken and passes its drill', async () => {
  await db.sql('SELECT pg_switch_wal()');
  await eventually(async () => expect(await db.primary.shell('cat /tmp/archive-status.json')).toContain('confirmed'));
  const { backupId, ...rest } = await backUp(db, 'first');
  expect(rest).toMatchObject({ type: 'Full' });
  expect(await drill(db, backupId, { sql: 'SELECT sum(n) = 3 FROM orders' })).toHaveProperty('restoreSeconds');
});

test('the pooler takes more clients than the limit that its container began with', async () => {
  const port = await machine.network.forward(db.pooler.address, Port.postgres);
  const sockets = [];
  onTestFinished(() => sockets.forEach((socket) => socket.destroy()));
  const askForTls = Buffer.from('0000000804d2162f', 'hex');
  for (let count = 0; count < 1100; count++) {
    const socket = connect(port, '127.0.0.1').on('error', () => undefined);
    sockets.push(socket);
    socket.write(askForTls);
    await once(socket, 'data', { signal: AbortSignal.timeout(30_000) });
  }
  expect(db.pooler.main.log).not.toContain('Too many open files');
  await using client = await db.connect(db.pooler);
  expect((await client.query('SELECT count(*)::int FROM orders')).rows).toEqual([{ count: 2 }]);
});

test("a query that needs more than the container's memory fails alone", async () => {
  await using client = await db.connect(db.primary);
  const large = (megabytes) =>
    client.query(`SELECT length(string_agg(repeat('x', 1024), '')) FROM generate_series(1, ${megabytes} * 1024)`);
  await expect(large(400)).rejects.toMatchObject({ code: '53200' });
  expect((await large(20)).rows).toEqual([{ length: 20 * 2 ** 20 }]);
});

test('no server asks for huge pages, the ones of initdb included', async () => {
  expect(await db.sql('SHOW huge_pages')).toBe('off');
  expect(await db.primary.shell('grep ^huge_pages $PGDATA/postgresql.base.conf')).toMatch(/^huge_pages = off/);
});
