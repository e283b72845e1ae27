/** The agents' part in a rewind, a fence and the restore of one logical database. Each test goes on from the one before. */
import { readdirSync } from 'node:fs';
import { Annotation } from '@howdah/api';
import { systemRole } from '@howdah/postgres';
import { beforeAll, expect, test } from 'vitest';
import { ownArchive } from '../../../apps/database-controller/src/operations/import-source.ts';
import { postgres } from '../../../apps/database-controller/src/postgres/plane.ts';
import { LONG } from '../long.ts';
import { LocalDatabase } from './harness/database.ts';
import { backUp, restore, runTask } from './harness/jobs.ts';
import { eventually, useMachine } from './harness/machine.ts';

const machine = useMachine();
const db = new LocalDatabase(machine, 'db', { replicas: 2, archive: {}, walStorage: { size: '1Gi' } });
const now = () => db.sql(`SELECT to_char(clock_timestamp() AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"')`);
const notes = (instance = db.primary) => instance.sql('SELECT string_agg(word, $$ $$ ORDER BY id) FROM notes', 'app');
const note = (word) => db.sql(`INSERT INTO notes (word) VALUES ('${word}')`);
const folders = () =>
  db.instances.flatMap(({ name }) =>
    readdirSync(machine.claim(`data-${name}`)).filter((name) => name.startsWith('pgdata')),
  );
let [count, beforeMistake] = [0];

function tell(fields) {
  db.object.status.rewind = fields && { ...db.object.status.rewind, ...fields };
  return db.tellAgents();
}

async function begin(time) {
  const timeline = parseInt(await db.sql('SELECT left(pg_walfile_name(pg_current_wal_lsn()), 8)'), 16);
  await tell({
    id: `r${++count}`,
    time,
    timeline,
    primary: db.primary.name,
    restoreOn: db.replica.name,
    phase: 'Restoring',
  });
}

/** Resolves to what the instances say, once each is in that state or one has failed. */
const reach = (wanted) =>
  eventually(async () => {
    const all = await Promise.all(db.instances.map((instance) => instance.status()));
    const own = all.map(({ rewind }) => (rewind?.id === `r${count}` ? rewind : {}));
    const failed = own.find(({ state }) => state === 'Failed');
    if (!failed) expect(own.map(({ state }) => state)).toEqual([wanted, wanted]);
    return { failure: failed?.message, swapTime: all.find(({ swapTime }) => swapTime)?.swapTime };
  });

async function finish() {
  await tell(undefined);
  await eventually(() => expect(folders()).toEqual(['pgdata', 'pgdata']));
}

/** Resolves to the time that undoes it. */
async function rewind(time, meanwhile) {
  await begin(time);
  expect((await reach('Restored')).failure).toBeUndefined();
  await meanwhile?.();
  await tell({ phase: 'Swapping' });
  const { failure, swapTime } = await reach('Swapped');
  expect(failure).toBeUndefined();
  await db.whole();
  await finish();
  return swapTime;
}

beforeAll(async () => {
  await db.start();
  await db.sql(`
    CREATE ROLE app LOGIN PASSWORD 'old'; CREATE ROLE leaver LOGIN PASSWORD 'secret'; GRANT CONNECT ON DATABASE app TO app, leaver;
    SET ROLE howdah_owner_app; CREATE TYPE mood AS ENUM ('good'); CREATE TABLE people (id serial PRIMARY KEY);
    CREATE TABLE notes (id serial, word text, mood mood, author int REFERENCES people, n int DEFAULT nextval('people_id_seq'));
    GRANT SELECT ON notes TO app;
    CREATE TABLE "Events" (day int) PARTITION BY LIST (day); CREATE TABLE monday PARTITION OF "Events" FOR VALUES IN (1);
    CREATE TABLE "it's ""q""" (); CREATE TABLE "it's q" ();
    INSERT INTO "Events" VALUES (1); INSERT INTO people VALUES (1)`);
  await eventually(async () => expect(await backUp(db, 'first')).toHaveProperty('backupId'));
  await db.sql('SELECT pg_sleep(1)');
  // Each pod then listens on every port that it ever does.
  for (const instance of db.instances)
    await instance.shell(
      'exec 3<>/dev/tcp/127.0.0.1/9187; printf "GET /metrics HTTP/1.0\\r\\n\\r\\n" >&3; grep -c ^pg_up <&3',
    );
  await note('kept');
  beforeMistake = await now();
  await note('mistake');
  await db.sql(`ALTER ROLE app PASSWORD 'secret'; DROP OWNED BY leaver; DROP ROLE leaver; SELECT pg_switch_wal()`);
});

let undo;
test('every instance gets the data of that time, in the same pod, and logins stay as they are', async () => {
  const inodes = () =>
    Promise.all(db.instances.map((instance) => instance.shell('stat --format=%i /var/lib/howdah/pgdata')));
  let restored;
  undo = await rewind(beforeMistake, async () => {
    restored = await Promise.all(
      db.instances.map((instance) => instance.shell('stat --format=%i /var/lib/howdah/pgdata.rewind-*')),
    );
    await note('last');
  });
  await note('after');
  for (const instance of db.instances) await eventually(async () => expect(await notes(instance)).toBe('kept after'));
  expect(await inodes(), 'no instance needed a new copy').toEqual(restored);
  expect(machine.logs()).not.toMatch(/running pg_rewind/);
  await using client = await db.connect(db.primary);
  expect((await client.query('SELECT current_user')).rows).toEqual([{ current_user: 'app' }]);
  await expect(db.connect(db.primary, { user: 'leaver' })).rejects.toThrow('not permitted to log in');
});

test('one that fails says why, and changes nothing', async () => {
  await begin('2020-01-01T00:00:00Z');
  expect((await reach('Restored')).failure).toMatch(/outside what it can restore/);
  await finish();
  expect(await notes()).toBe('kept after');
});

test.runIf(LONG)('one whose data does not start goes back to the old data', async () => {
  await begin(beforeMistake);
  expect((await reach('Restored')).failure).toBeUndefined();
  for (const instance of db.instances) await instance.shell('rmdir /var/lib/howdah/pgdata.rewind-*/pg_notify');
  await tell({ phase: 'Swapping' });
  await eventually(async () => {
    for (const instance of db.instances) expect((await instance.status()).rewind.message).toContain('did not start');
  });
  await db.whole();
  await finish();
  expect(await notes()).toBe('kept after');
});

test('one that would bring back a login that has just been taken away does not swap', async () => {
  await begin(beforeMistake);
  await reach('Restored');
  await db.sql('ALTER ROLE app NOLOGIN');
  await tell({ phase: 'Swapping' });
  expect((await reach('Swapped')).failure).toMatch(/password or attributes changed/);
  await finish();
  expect(await notes()).toBe('kept after');
});

test('rewinding to the time of the swap undoes it up to the last commit, also on a replica that misses the swap', async () => {
  await begin(undo);
  await reach('Restored');
  await db.replica.shell('rm -r /var/lib/howdah/pgdata.rewind-*');
  await tell({ phase: 'Swapping' });
  await eventually(async () => expect(await notes()).toBe('kept mistake last'));
  await finish();
  await eventually(() => note('again'));
  await eventually(async () => {
    // As the kubelet does all the time.
    await db.replica.isReady();
    expect(await notes(db.replica)).toBe('kept mistake last again');
  });
  await db.whole();
  expect(await notes()).toBe('kept mistake last again');
});

test.runIf(LONG)('the archive then has the latest data, and a new backup follows on', async () => {
  expect(await notes((await restore(db, 'copy')).primary)).toBe('kept mistake last again');
  expect(await backUp(db, 'second')).toHaveProperty('backupId');
});

test('named tables come back in another logical database, with their types and partitions', async () => {
  const owner = systemRole('owner', 'before');
  const object = { ...db.object, status: { archive: db.archive, lineage: db.lineage.id } };
  db.object.status.archive = db.archive;
  await using admin = await postgres.connect(await db.target());
  await admin.ensureDatabase({ name: 'before' }, owner);
  await admin.readLedger('before');
  const run = async (command, tables, copy) => {
    const { request, scratchClaim } = ownArchive('before', { database: 'app', time: beforeMistake, tables }, object);
    expect(await admin.admitWorker('before', owner, { copy })).toBeUndefined();
    const call = { command, request: { ...db.login(), database: 'before', owner, ...request } };
    return runTask(db, { type: 'Import', database: 'before', scratchClaim, call });
  };
  expect(await run('inspect-source', ['ntoes'])).toEqual({
    code: 'Refused',
    message: 'there was no table ntoes at that time',
  });
  const tables = ['public.notes', 'events', `it's "q"`];
  const found = await run('inspect-source', tables);
  expect(found).toHaveProperty('totalBytes');
  expect(await run('import-database', tables, { ...found, namespace: 'default' })).toEqual({});
  const listed = `SELECT string_agg(tablename, ' ' ORDER BY tablename) FROM pg_tables WHERE schemaname = 'public'`;
  expect(await db.sql(`${listed}; SELECT word FROM notes; TABLE "Events"`, 'before')).toBe(
    `Events it's "q" monday notes\nkept\n1`,
  );
  const kept = `SELECT has_database_privilege('app', 'before', 'CONNECT'), has_table_privilege('app', 'notes', 'SELECT'), nextval('people_id_seq') > 0`;
  expect(await db.sql(kept, 'before')).toBe('f|f|t');
});

test('a fenced primary stops and stays alive, the replica takes over, and it comes back as a replica', async () => {
  const { primary, replica } = db;
  const fence = (value) => (
    (db.object.metadata.annotations = { [Annotation.fencedInstances]: value }),
    db.tellAgents()
  );
  await fence(`["${primary.name}"]`);
  await eventually(async () => expect(await primary.status()).toMatchObject({ fenced: true }));
  await expect(primary.sql('SELECT 1')).rejects.toThrow('No such file');
  const probe = `python3 -c "import ssl, urllib.request as r; print(r.urlopen('https://127.0.0.1:8008/liveness', context=ssl._create_unverified_context()).status)"`;
  expect(await primary.shell(probe)).toBe('200');
  await eventually(() => replica.sql(`INSERT INTO notes (word) VALUES ('fenced')`, 'app'));
  await fence('');
  await db.whole();
  expect([db.primary.name, await notes(primary)]).toEqual([replica.name, 'kept mistake last again fenced']);
});
