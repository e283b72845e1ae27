/** What works on a direct connection works through the pooler. Each test goes on from the one before. */
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { Port } from '@howdah/agent-protocol';
import { beforeAll, describe, expect, test } from 'vitest';
import { LocalDatabase } from './harness/database.ts';
import { eventually, useMachine } from './harness/machine.ts';

const machine = useMachine();
const pooler = {
  readOnly: {},
  terminationGracePeriodSeconds: 25,
  defaultPoolSize: 100,
  parameters: { track_extra_parameters: 'app.tenant, plpgsql.variable_conflict' },
};
const db = new LocalDatabase(machine, 'db', { replicas: 2, pooler, parameters: { max_connections: '40' } });
const old = new LocalDatabase(machine, 'old', { version: 15, pooler });
let second;
let slowReader;

const one = async (client, query) => Object.values([await client.query(query)].flat().at(-1).rows[0] ?? {});
const failure = ({ code }) => code;
let tables = 0;

/** Each is given a way to connect, and resolves to all that its clients saw. */
const SCENARIOS = {
  async 'settings given at login apply, to that client alone'(open) {
    await using tuned = await open({
      statement_timeout: 2000,
      idle_in_transaction_session_timeout: 9000,
      options: '-c search_path=sales,public -c extra_float_digits=2 -c app.tenant=7 --jit=off',
    });
    await using plain = await open();
    const look = `SELECT array_agg(setting ORDER BY name), current_schema(), nullif(current_setting('app.tenant', true), '') FROM pg_settings
                  WHERE name IN ('statement_timeout', 'idle_in_transaction_session_timeout', 'extra_float_digits', 'jit')`;
    const seen = [await one(tuned, look), await one(plain, look), await one(tuned, look)];
    expect(seen[0]).toEqual([['2', '9000', 'off', '2000'], 'sales', '7']);
    return [seen, await tuned.query('SELECT pg_sleep(60)').catch(failure)];
  },

  async 'SET holds for its client, and reaches no other'(open) {
    await using setter = await open();
    await using other = await open();
    await setter.query(
      `SET ROLE howdah_owner_app; SET lock_timeout = '3s'; SELECT set_config('search_path', '', false)`,
    );
    const look = `SELECT current_user, current_setting('lock_timeout'), current_schema()`;
    const seen = [await one(other, look), await one(setter, look), await one(other, look)];
    await setter.query(`SELECT set_config('search_path', 'tenant-1,$user,sales', false)`);
    return [...seen, await one(other, look), await one(setter, look)];
  },

  async 'after a new column, a new client prepares the same text'(open) {
    const table = `grown_${++tables}`;
    const statements = [`SELECT * FROM ${table}`, `UPDATE ${table} SET a = 1 RETURNING *`].map((text, n) => ({
      name: `s${n}`,
      text,
    }));
    const seen = [];
    for (const change of [
      `CREATE TABLE ${table} AS SELECT 1 AS a`,
      `ALTER TABLE ${table} ADD b text DEFAULT 'new'`,
      `ALTER TABLE ${table} DROP b`,
    ]) {
      await using client = await open();
      await client.query(change);
      for (const statement of statements) seen.push((await client.query(statement)).rows);
    }
    return seen;
  },

  async 'a parallel query runs'(open) {
    await using client = await open({
      options: '-c parallel_setup_cost=0 -c parallel_tuple_cost=0 -c min_parallel_table_scan_size=0',
    });
    const { rows } = await client.query('EXPLAIN (ANALYZE, FORMAT JSON) SELECT count(*) FROM pg_attribute');
    return JSON.stringify(rows).includes('"Workers Launched":2');
  },
};

beforeAll(async () => {
  await Promise.all([db.start(), old.start()]);
  for (const each of [db, old]) {
    await each.sql(`CREATE SCHEMA sales AUTHORIZATION howdah_owner_app; CREATE TABLE notes (n int); GRANT ALL ON notes TO PUBLIC;
      CREATE ROLE app LOGIN PASSWORD 'secret' IN ROLE howdah_owner_app; CREATE ROLE other LOGIN PASSWORD 'secret' IN ROLE app`);
  }
  second = await db.startPooler('pooler');

  // Its minute passes while the other tests run.
  const client = await db.connect(db.pooler);
  const reading = client.query(`SELECT repeat('x', 1000) FROM generate_series(1, 100000)`);
  client.connection.stream.pause();
  slowReader = { client, reading, paused: setTimeout(60_000) };
});

describe.each([
  [18, db],
  [15, old],
])('on version %i', (_, each) => {
  test.each(Object.entries(SCENARIOS))('%s, pooled as directly', async (_, scenario) => {
    const direct = await scenario((config) => each.connect(each.primary, config));
    expect(await scenario((config) => each.connect(each.pooler, config))).toEqual(direct);
  });
});

test('a setting that it cannot keep for a client is refused by name, and so is the name for looking up passwords', async () => {
  await expect(db.connect(db.pooler, { options: '-c app.other=1' })).rejects.toThrow('app.other');
  await expect(db.connect(db.pooler, { database: 'howdah_pooler' })).rejects.toThrow('rejected');
});

test("new clients get a role's new defaults", async () => {
  await db.sql(`ALTER ROLE app SET lock_timeout = '77s'`);
  await eventually(async () => {
    await using client = await db.connect(db.pooler);
    expect(await one(client, 'SHOW lock_timeout')).toEqual(['77s']);
  });
});

test('a request to cancel arrives through either pooler', async () => {
  for (const [home, other] of [
    [db.pooler, second],
    [second, db.pooler],
    [second, second],
  ]) {
    await using client = await db.connect(home);
    const sleeping = client.query('SELECT pg_sleep(100)').catch(failure);
    await eventually(async () =>
      expect(await db.sql(`SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'`)).toBe('1'),
    );
    const request = Buffer.alloc(16);
    for (const [at, word] of [16, 80877102, client.processID, client.secretKey].entries())
      request.writeInt32BE(word, at * 4);
    const socket = connect(await machine.network.forward(other.address, Port.postgres), '127.0.0.1').resume();
    socket.write(request);
    await once(socket, 'close');
    expect(await sleeping).toBe('57014');
  }
});

test("one role's flood queues, and leaves room for other roles and for direct clients", async () => {
  await using gate = await db.connect(db.primary);
  await gate.query('SELECT pg_advisory_lock(1)');
  const flood = [];
  for (let n = 0; n < 60; n++) flood.push(await db.connect(n % 2 ? second : db.pooler));
  const answers = flood.map((client) =>
    client.query('SELECT pg_advisory_xact_lock_shared(1)').then(() => client.end()),
  );
  const waiting = `SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND NOT granted`;
  await eventually(async () => expect(Number(await db.sql(waiting))).toBeGreaterThan(10));

  for (const route of [db.pooler, second, db.primary]) {
    await using client = await db.connect(route, { user: 'other' });
    expect(await one(client, 'SELECT 1')).toEqual([1]);
  }
  await gate.query('SELECT pg_advisory_unlock(1)');
  await Promise.all(answers);
  expect(db.primary.main.log).not.toMatch(/too many clients|remaining connection slots/);
});

test('it outlives a reload in the middle of a handshake with the server', async () => {
  // So freed memory never keeps its contents.
  machine.injected.env = { GLIBC_TUNABLES: 'glibc.malloc.tcache_count=0:glibc.malloc.perturb=85' };
  const pod = await db.startPooler('pooler').finally(() => (machine.injected.env = {}));
  const client = await db.connect(pod);
  const rounds = Array.from(
    { length: 60 },
    (_, n) => `RECONNECT app;\n\\! sleep ${(n % 20) / 1000}\nRELOAD;\n\\! sleep 0.02\n`,
  );
  let reloading = true;
  const reloads = pod.main.exec(['psql', '-qh', '/tmp', 'pgbouncer', 'pgbouncer'], rounds.join(''));
  void reloads.catch(String).finally(() => (reloading = false));
  while (reloading) expect(await one(client, 'SELECT 1')).toEqual([1]);
  await reloads;
  await pod.kill();
});

test("it logs in although a setting lies across the end of PgBouncer's buffer", async () => {
  const tenant = 't'.repeat(3900);
  await db.sql(`ALTER DATABASE app SET app.tenant = '${tenant}'`);
  const pod = await db.startPooler('pooler');
  const client = await db.connect(pod);
  expect(await one(client, `SELECT current_setting('app.tenant')`)).toEqual([tenant]);
  await client.end();
  await pod.kill();
  await db.sql('ALTER DATABASE app RESET app.tenant');
});

test('the pooler for readers leads to a replica', async () => {
  const readers = await db.startPooler('readOnlyPooler');
  await using client = await db.connect(readers, { options: '-c search_path=sales' });
  expect(await one(client, 'SELECT pg_is_in_recovery(), current_schema()')).toEqual([true, 'sales']);
  await readers.kill();
});

test('a pod that is being replaced serves its clients until they leave', async () => {
  const client = await db.connect(second);
  await client.query('BEGIN');
  const stopping = second.stop();
  await client.query('INSERT INTO notes SELECT 1 FROM pg_sleep(5)');
  for (const query of ['COMMIT', 'INSERT INTO notes VALUES (1)']) await client.query(query);
  await client.end();
  await stopping;
  expect(await db.sql('SELECT count(*) FROM notes')).toBe('2');
});

test('a client that pauses for a minute in a large result gets every row', async () => {
  await slowReader.paused;
  slowReader.client.connection.stream.resume();
  expect((await slowReader.reading).rowCount).toBe(100_000);
  await slowReader.client.end();
});

test('a query or a login that went to a lost node does not hang, and other clients only wait', async () => {
  const { primary, replica } = db;
  await using struck = await db.connect(db.pooler);
  await using idle = await db.connect(db.pooler);
  await struck.query('BEGIN');
  await primary.unplug();
  await primary.kill();
  const login = db.connect(db.pooler).then((client) => client.end(), String);
  await expect(struck.query('SELECT 1')).rejects.toThrow();
  await login;
  expect(db.pooler.main.log).not.toContain('client_login_timeout');
  expect(await one(idle, 'SELECT host(inet_server_addr())')).toEqual([replica.address]);
});

test('a reader whose replica is lost gets an error, and does not hang', async () => {
  await db.startInstance(db.instances.findIndex(({ main }) => !main.isRunning()));
  await db.whole();
  await using reader = await db.connect(await db.startPooler('readOnlyPooler'));
  await reader.query('BEGIN');
  await db.replica.unplug();
  await expect(reader.query('SELECT 1')).rejects.toThrow('admin forced disconnect');
});
