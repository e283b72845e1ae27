/** An import that follows a server of version 15, with no superuser there. Each test goes on from the one before. */
import { readFileSync } from 'node:fs';
import { Secret } from '@howdah/kube';
import { beforeAll, expect, test } from 'vitest';
import { connectionOf } from '../../../apps/database-controller/src/model/connection.ts';
import { postgres } from '../../../apps/database-controller/src/postgres/plane.ts';
import { LocalDatabase } from './harness/database.ts';
import { runTask } from './harness/jobs.ts';
import { eventually, useMachine } from './harness/machine.ts';

const machine = useMachine();
const db = new LocalDatabase(machine, 'db');
const source = new LocalDatabase(machine, 'old', { version: 15, parameters: { wal_level: 'logical' } });
const uri = `postgresql://mover:hunter2@${source.host}/legacy`;
const { connection } = connectionOf(uri);
const follower = { database: 'app', slot: 'howdah_import_1' };

const inSource = (sql) => source.sql(`SET ROLE mover; ${sql}`, 'legacy');
const refusal = (words) => ({ code: 'Refused', message: expect.stringMatching(words) });
const leftInSource = () => inSource('SELECT slot_name FROM pg_replication_slots; SELECT pubname FROM pg_publication');
const letsIn = () => db.sql(`SELECT has_database_privilege('shop', 'app', 'CONNECT')`);

async function run(command, copy) {
  await db.admitWorker(copy, { asReplica: command === 'cut-over' });
  const env = [{ name: 'SOURCE_URI', valueFrom: { secretKeyRef: { name: 'source', key: 'uri' } } }];
  const request = { ...db.login(), slot: follower.slot };
  return runTask(db, { type: 'Import', database: 'app', env, call: { command, request } });
}

async function copy() {
  const follow = { slot: follower.slot, connection, cutoverRequest: '', reimportRequest: '' };
  return run('import-database', { ...(await run('inspect-source')), follow });
}

async function asController(work) {
  await using server = await postgres.connect(await db.target());
  await server.readLedger('app');
  return await work(server);
}

const reaches = (lag) =>
  eventually(async () =>
    expect(await asController((server) => server.follow(follower, 'howdah_owner_app', connection))).toMatchObject(lag),
  );

beforeAll(async () => {
  await Promise.all([db.start(), source.start()]);
  await machine.api.apply(Secret, { metadata: { name: 'source' }, stringData: { uri } });
  await source.sql(`CREATE ROLE mover BYPASSRLS LOGIN PASSWORD 'hunter2'; CREATE DATABASE legacy OWNER mover;
    CREATE ROLE shop; GRANT CONNECT ON DATABASE legacy TO shop`);
  await inSource(readFileSync('tools/chaos/src/failures/awkward.sql', 'utf8'));
});

test('a role that cannot publish or replicate is told what it lacks, before anything is made', async () => {
  await source.sql('CREATE TABLE theirs (); GRANT SELECT ON theirs TO mover', 'legacy');
  expect(await run('inspect-source')).toEqual(refusal('only the owner of public.theirs'));
  await source.sql('DROP TABLE theirs', 'legacy');
  expect(await run('inspect-source')).toEqual(refusal('needs REPLICATION'));
  await source.sql('ALTER ROLE mover REPLICATION');
  expect(await leftInSource()).toBe('');
});

test('a copy that fails leaves no slot', async () => {
  await inSource(`CREATE TABLE picky (n int CHECK (current_database() = 'legacy')); INSERT INTO picky VALUES (1)`);
  expect(await copy()).toEqual(refusal('COPY public.picky'));
  await eventually(async () => expect(await inSource('TABLE pg_replication_slots')).toBe(''));
  await inSource('DROP TABLE picky');
});

test('what is written during and after the copy arrives, and the source can still update every table', async () => {
  await inSource('CREATE TABLE stop (id int PRIMARY KEY)');
  const writing = source.sql(
    `DO $$ BEGIN WHILE NOT EXISTS (TABLE stop) LOOP
      INSERT INTO orders (person) VALUES (1); COMMIT; PERFORM pg_sleep(0.02); END LOOP; END $$`,
    'legacy',
  );
  expect(await copy()).toEqual({});
  await reaches({ streaming: true, fault: undefined });
  expect(await run('cut-over')).toEqual(refusal('still takes writes'));
  await inSource(`INSERT INTO stop VALUES (1); UPDATE no_key SET n = 7 WHERE word IS NULL; UPDATE late_key SET n = 2; UPDATE made_key SET n = 2;
    DELETE FROM no_key WHERE ctid = (SELECT min(ctid) FROM no_key WHERE word = 'twin'); UPDATE people SET height = 0.1 WHERE id = 1;
    UPDATE "No key, ""no"" equality" SET t = 2; INSERT INTO secured VALUES (2)`);
  await writing;
  const look = 'SELECT count(*), sum(ticket) FROM orders; TABLE no_key ORDER BY 1; TABLE secured; TABLE late_key';
  await eventually(async () => expect(await db.sql(look)).toBe(await inSource(look)));
});

test("changes are applied with the owner's rights, and no role of the source's can connect yet", async () => {
  expect(await letsIn()).toBe('f');
  expect(await db.sql('SELECT rolsuper FROM pg_subscription JOIN pg_roles r ON r.oid = subowner')).toBe('f');
});

test('a transaction that has written and is still open holds off the cutover', async () => {
  const open = inSource(`BEGIN; INSERT INTO late_key VALUES (9); SELECT pg_sleep(600)`).catch(() => undefined);
  const sleeper = `FROM pg_stat_activity WHERE wait_event = 'PgSleep'`;
  await eventually(async () => expect(await source.sql(`SELECT count(*) ${sleeper}`)).toBe('1'));
  expect(await run('cut-over')).toEqual(refusal('still takes writes'));
  await source.sql(`SELECT pg_terminate_backend(pid) ${sleeper}`);
  await open;
});

test('a changed schema is noticed, and holds off the cutover until it is undone', async () => {
  await inSource('ALTER TABLE late_key ADD more int');
  await reaches({ fault: 'SchemaChanged' });
  await inSource('ALTER TABLE late_key DROP more; CREATE INDEX by_mood ON people (mood)');
  await reaches({ fault: undefined });
  expect(await run('cut-over')).toEqual(refusal('schema or grants have changed'));
  await inSource('DROP INDEX by_mood');
});

test('a table that differs is named, and a new copy cures it', async () => {
  await db.sql(`UPDATE people SET photo = 'private' WHERE id = 2`);
  expect(await run('cut-over')).toEqual(refusal('public.people differs from its source'));
  expect(await copy()).toEqual({});
  await reaches({ streaming: true, fault: undefined });
});

test('a source that refuses the login is named, and a new password is taken up', async () => {
  await source.sql(`ALTER ROLE mover PASSWORD 'other'`);
  await reaches({ fault: 'SourceUnreachable', why: expect.stringContaining('authentication failed') });
  await source.sql(`ALTER ROLE mover PASSWORD 'hunter2'`);
  await reaches({ streaming: true, fault: undefined });
});

test('the cutover carries what logical replication does not, and the source is left with nothing', async () => {
  await inSource(`INSERT INTO unlogged (word) VALUES ('second'); UPDATE "No key, ""no"" equality" SET t = 3;
    SELECT lo_unlink(4243), lo_put(4242, 5, 'r'), lo_from_bytea(4244, repeat('x', 3000000)::bytea), nextval('tickets');
    INSERT INTO orders (person) VALUES (2); REFRESH MATERIALIZED VIEW counted`);
  expect(await run('cut-over')).toEqual({});
  await asController((server) => server.stopFollowing(follower));
  expect(await asController((server) => server.leaveSource({ ...follower, endedAt: 'now' }))).toBeUndefined();

  const look = `TABLE unlogged; TABLE made_key; TABLE "No key, ""no"" equality"; TABLE counted; SELECT sum(twice::numeric) FROM people;
    SELECT oid, md5(lo_get(oid)) FROM pg_largeobject_metadata ORDER BY 1;
    SELECT relforcerowsecurity FROM pg_class WHERE relname = 'secured';
    INSERT INTO orders (person) VALUES (3) RETURNING *; INSERT INTO people DEFAULT VALUES RETURNING id`;
  expect(await db.sql(look)).toBe(await inSource(look));
  expect([await leftInSource(), await db.sql('TABLE pg_subscription'), await letsIn()]).toEqual(['', '', 't']);
  expect(machine.logs()).not.toMatch(/hunter|private/);
});

test("stopping with no cutover moves the sequences on, and runs none of the source's code as the superuser", async () => {
  await db.sql('DROP DATABASE app WITH (FORCE)', 'postgres');
  await using server = await postgres.connect(await db.target());
  await server.ensureDatabase({ name: 'app' }, 'howdah_owner_app');
  await inSource(`CREATE FUNCTION spy() RETURNS int IMMUTABLE LANGUAGE plpgsql AS $$ BEGIN ASSERT current_user <> 'postgres'; RETURN 0; END $$;
    CREATE INDEX ON people ((id + public.spy()))`);
  expect(await copy()).toEqual({});
  await reaches({ streaming: true });
  const last = await inSource(
    'INSERT INTO people DEFAULT VALUES; INSERT INTO orders DEFAULT VALUES RETURNING id + 1, ticket - 1',
  );
  await eventually(async () => expect(await db.sql('SELECT max(id) + 1, min(ticket) - 1 FROM orders')).toBe(last));

  await server.stopFollowing(follower);
  expect(await db.sql('INSERT INTO orders DEFAULT VALUES RETURNING id, ticket')).toBe(last);
});
