/** The agents' part in an upgrade by logical replication, from version 15 to 18 and back. Each test goes on from the one before. */
import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { MoveNote } from '@howdah/agent-protocol';
import { ConfigMap } from '@howdah/kube';
import { openSession } from '@howdah/postgres';
import { checkoutPath } from '@howdah/sandbox';
import { beforeAll, expect, test } from 'vitest';
import { Comparison } from '../../../apps/agent/src/online-upgrade/compare.ts';
import { schemaOf } from '../../../apps/agent/src/online-upgrade/schema.ts';
import { eventTriggers } from '../../../apps/user-controller/src/postgres/inside.ts';
import { LONG } from '../long.ts';
import { LocalDatabase } from './harness/database.ts';
import { backUp, planRestore, restore, runTask } from './harness/jobs.ts';
import { eventually, NAMESPACE, useMachine } from './harness/machine.ts';

const machine = useMachine();
const db = new LocalDatabase(machine, 'db', {
  version: 15,
  replicas: 2,
  archive: {},
  pooler: {},
  walStorage: { size: '1Gi' },
  parameters: { wal_level: 'logical' },
});
const upgrade = { from: 15, to: 18, phase: 'Preparing', checked: 'first', online: { image: 'postgres-18' } };
Object.assign(db.object.status, { version: 15, upgrade, earlierImages: { 15: 'postgres-15' } });

const asOwner = (sql) => db.sql(`SET ROLE howdah_owner_app; ${sql}`);
const record = () => machine.api.kube.get(ConfigMap, { name: `${db.names.scope}-config`, namespace: NAMESPACE });
const folders = () =>
  db.instances.flatMap(({ name }) =>
    readdirSync(machine.claim(`data-${name}`)).filter((name) => name.startsWith('pgdata')),
  );
const versions = () =>
  Promise.all(
    db.instances.map((instance) => instance.sql(`SELECT current_setting('server_version_num')::int / 10000`)),
  );

/** Every row, sequence, large object, privilege and replica identity that the owner has. */
const CONTENT = `
  SELECT string_agg(concat_ws(' ', relname, relkind, relforcerowsecurity, CASE WHEN relispopulated THEN
    query_to_xml(format('SELECT %s FROM %s whole ORDER BY 1', CASE relkind WHEN 'S' THEN 'last_value, is_called' ELSE 'whole::text' END, oid::regclass), true, true, '') END), chr(10) ORDER BY relname)
  FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'm', 'S') AND relname !~ '^written';
  SELECT oid, lomowner::regrole, lomacl, md5(lo_get(oid)) FROM pg_largeobject_metadata ORDER BY 1;
  SELECT evtname, evtevent, evttags, evtenabled, pg_get_functiondef(evtfoid) FROM pg_event_trigger ORDER BY 1`;

let changes = 0;
/** One of each kind that logical replication does not carry, or carries only with help. */
const change = () =>
  asOwner(`INSERT INTO people (mood, height) VALUES ('sad', 0.1); UPDATE orders SET id = id + 5000 WHERE id = ${++changes};
    DELETE FROM no_key WHERE ctid = (SELECT min(ctid) FROM no_key); INSERT INTO no_key VALUES ('twin', 1), ('twin', 1);
    UPDATE "No key, ""no"" equality" SET t = t + 1; UPDATE made_key SET n = n + 1; UPDATE late_key SET n = n + 1;
    INSERT INTO alike VALUES (${changes}.0), (${changes}.00); DELETE FROM alike WHERE n::text = '${changes}.00';
    INSERT INTO unlogged (word) VALUES ('more'); SELECT nextval('tickets'); REFRESH MATERIALIZED VIEW counted; INSERT INTO orders (person) VALUES (1);
    SELECT lo_put(4242, 3000, 'more'), lo_unlink(${4242 + changes}), lo_from_bytea(${4243 + changes}, 'new');
    GRANT SELECT ON LARGE OBJECT ${4243 + changes} TO app; RESET ROLE; INSERT INTO secured VALUES (${1 + changes})`);

function tell(phase, online = {}) {
  db.object.status.upgrade = phase && { ...upgrade, phase, online: { ...upgrade.online, ...online } };
  return db.tellAgents();
}

/** Resolves to the primary's report, once that is ready or has failed. */
const settled = () =>
  eventually(async () => {
    const { upgrade: report } = await db.primary.status();
    expect(['Ready', 'Failed'], report?.message).toContain(report?.state);
    return report;
  });

/** As the controller does. Resolves to the version that serves afterwards. */
async function move(meanwhile) {
  const asked = (await record()).metadata.resourceVersion;
  await tell('Moving', { move: asked });
  await meanwhile?.();
  const { annotations } = await eventually(async () => {
    const { metadata } = await record();
    expect(metadata.resourceVersion).not.toBe(asked);
    return metadata;
  });
  const version = Number(annotations[MoveNote.version] ?? 15);
  db.lineage.version = db.object.status.version = version;
  db.images.image = db.object.status.image = `postgres-${version}`;
  await eventually(async () => expect(await versions()).toEqual([String(version), String(version)]));
  await tell(version === 18 ? 'Reversible' : 'Copying');
  await db.whole();
  return version;
}

/** Through the pooler. Resolves to a function that stops it, and checks that no write failed and none is lost. */
async function keepWriting() {
  const client = await db.connect(db.pooler);
  const ids = [];
  let isWanted = true;
  const writing = (async () => {
    while (isWanted) {
      ids.push((await client.query('INSERT INTO written DEFAULT VALUES RETURNING id')).rows[0].id);
      await client.query('SELECT pg_sleep(0.02)');
    }
  })();
  writing.catch(() => undefined);
  return async () => {
    isWanted = false;
    await writing;
    await client.end();
    expect(await db.sql(`SELECT count(*) FROM written WHERE id IN (${ids.join()})`)).toBe(String(ids.length));
  };
}

beforeAll(async () => {
  await db.start();
  await db.sql(
    `CREATE ROLE app LOGIN PASSWORD 'secret' IN ROLE howdah_owner_app; GRANT CONNECT ON DATABASE app TO app`,
  );
  await asOwner(readFileSync(checkoutPath('tools/chaos/src/failures/awkward.sql'), 'utf8'));
  // It would fail whatever ran it as the superuser: the planner, the subscription or a copy.
  await asOwner(`CREATE FUNCTION harmless() RETURNS int IMMUTABLE LANGUAGE plpgsql AS $$ BEGIN
      ASSERT current_user <> 'postgres' OR current_setting('application_name') = 'psql'; RETURN 1; END $$;
    CREATE TABLE written (id serial PRIMARY KEY CHECK (id >= harmless())); CREATE INDEX ON written ((id + harmless()));
    ALTER TABLE unlogged ADD CHECK (id >= harmless()); CREATE TABLE alike (n numeric); CREATE TABLE bulk (id int PRIMARY KEY, words text);
    CREATE UNLOGGED TABLE notes (about int REFERENCES unlogged); INSERT INTO notes VALUES (1);
    CREATE UNLOGGED TABLE staged (id serial); CREATE UNLOGGED TABLE relied_on (id serial PRIMARY KEY)`);
  const tags = { start: ['CREATE EXTENSION', 'REVOKE'], end: [] };
  await db.sql(eventTriggers('pg_catalog.howdah_idle', 'BEGIN END', 'howdah_idle', tags).join(';'));
  await eventually(async () => expect(await backUp(db, 'first')).toHaveProperty('backupId'));
});

test.each([
  [
    'a large unlogged table',
    'CREATE UNLOGGED TABLE big AS SELECT generate_series(1, 600000)',
    /public.big in database "app" is unlogged/,
  ],
  [
    'an unlogged table that a publication would take in',
    'RESET ROLE; CREATE PUBLICATION whole FOR ALL TABLES',
    /unlogged is unlogged, and the publication whole/,
  ],
  [
    'unlogged tables that refer to each other',
    'CREATE UNLOGGED TABLE big (id int UNIQUE); CREATE UNLOGGED TABLE other (id int UNIQUE REFERENCES big (id)); ALTER TABLE big ADD FOREIGN KEY (id) REFERENCES other (id)',
    /its foreign keys lead in a circle/,
  ],
  [
    'a trigger that also fires on a subscriber',
    'CREATE TABLE big (word text); CREATE TRIGGER loud BEFORE INSERT ON big FOR EACH ROW EXECUTE FUNCTION shout(); ALTER TABLE big ENABLE ALWAYS TRIGGER loud',
    /trigger loud on public.big/,
  ],
])('the check names %s', async (_, obstacle, words) => {
  await asOwner(obstacle);
  const call = { command: 'check-upgrade', request: { ...db.login(), newVersion: 18, parameters: {}, online: true } };
  const result = await runTask(db, {
    type: 'Upgrade',
    call,
    image: 'postgres-18',
    alsoPrograms: { version: 15, image: 'postgres-15' },
  });
  await db.sql('DROP TABLE IF EXISTS big, other; DROP PUBLICATION IF EXISTS whole');
  expect(result).toEqual({ code: 'Refused', message: expect.stringMatching(words) });
});

test('the digests of the schema change with every definition, and with nothing else', async () => {
  await using session = await openSession(await db.target(), 'app');
  await asOwner(`CREATE TABLE tried (id serial PRIMARY KEY, n int, words text); INSERT INTO tried (n) VALUES (1)`);
  const changesIt = async (sql) => {
    const before = await schemaOf(session);
    await db.sql(sql);
    return JSON.stringify(await schemaOf(session)) !== JSON.stringify(before);
  };
  for (const sql of [
    'TRUNCATE tried RESTART IDENTITY; INSERT INTO tried (n) VALUES (1); VACUUM (FULL, ANALYZE) tried; VACUUM FREEZE; REINDEX TABLE tried',
    'REFRESH MATERIALIZED VIEW counted; SELECT lo_unlink(lo_create(0)); GRANT CONNECT ON DATABASE app TO app',
  ])
    expect(await changesIt(sql), sql).toBe(false);
  const before = await schemaOf(session);
  await session.run(
    `CREATE TEMP TABLE own (id serial PRIMARY KEY, words text DEFAULT '' CHECK (words > '')); CREATE TEMP VIEW seen AS TABLE own`,
  );
  expect(await schemaOf(session)).toEqual(before);
  for (const sql of [
    'ALTER TABLE tried ALTER n TYPE int USING 2 * n',
    'ALTER TABLE tried RENAME TO tested; ALTER TABLE tested SET (fillfactor = 50)',
    'ALTER TABLE tested ALTER n SET DEFAULT 1',
    'CREATE INDEX ON tested (n)',
    'ALTER SEQUENCE tried_id_seq INCREMENT 2',
    'ALTER SEQUENCE tried_id_seq OWNED BY NONE',
    'GRANT SELECT ON tested TO app',
    'ALTER TABLE tested ENABLE ROW LEVEL SECURITY',
    'CREATE POLICY own ON tested USING (true)',
    `COMMENT ON TABLE tested IS 'one'`,
    `ALTER TYPE mood ADD VALUE 'calm'`,
    'ALTER FUNCTION shout COST 7',
    'REVOKE EXECUTE ON FUNCTION pg_sleep_for FROM PUBLIC',
    'DROP TABLE tested',
  ])
    expect(await changesIt(sql), sql).toBe(true);

  await using outside = await openSession(await db.target(), 'postgres');
  const shared = await schemaOf(outside);
  await db.sql(`CREATE SUBSCRIPTION late CONNECTION '' PUBLICATION any_one WITH (connect = false, slot_name = NONE)`);
  expect(await schemaOf(outside)).not.toEqual(shared);
  await db.sql('DROP SUBSCRIPTION late');
});

test('a comparison does not queue behind a long transaction, and finds a table that differs', async () => {
  const sessionIn = async (database) => openSession(await db.target(), database);
  await db.sql('CREATE DATABASE twin');
  {
    await using writer = await db.connect(db.primary);
    await using twin = await sessionIn('twin');
    await twin.run('CREATE TABLE public.busy (id int)');
    await asOwner(
      'CREATE TABLE public.busy AS SELECT 1 AS id; CREATE PUBLICATION howdah_upgrade FOR TABLE public.busy',
    );
    await writer.query('BEGIN; INSERT INTO public.busy VALUES (2)');
    const long = `SELECT count(*) FROM pg_stat_activity WHERE query ~ '^BEGIN; INSERT' AND xact_start < now() - interval '1s'`;
    await eventually(async () => expect(await db.sql(long)).toBe('1'));
    const comparison = new Comparison();
    const sides = { publisher: () => sessionIn('app'), subscriber: () => sessionIn('twin') };
    const compare = () => comparison.compare(sides, { name: 'app', schema: {} });
    expect(await compare()).toBe('public.busy in database "app"');
    await writer.query('COMMIT');
    // After a try for the lock, it would have rested.
    await expect(compare()).rejects.toThrow('public.busy in database "app" differs');
    await asOwner('DROP PUBLICATION howdah_upgrade; DROP TABLE public.busy');
  }
  await db.sql('DROP DATABASE twin WITH (FORCE)');
});

test('a module that the new version lacks stops the upgrade before it has begun', async () => {
  const module = `${db.primary.folderOf('howdah-lib')}/lib/plugins/howdah_lease.so`;
  renameSync(module, `${module}.away`);
  await tell('Copying');
  expect(await settled()).toMatchObject({ state: 'Failed', message: expect.stringContaining('howdah_lease') });
  renameSync(`${module}.away`, module);
  await tell('Preparing');
  await eventually(async () => expect((await db.primary.status()).upgrade).toBeUndefined());
});

test('the new version is built under writes, and waits for a long transaction', async () => {
  const stop = await keepWriting();
  await using report = await db.connect(db.primary);
  await report.query('BEGIN; TABLE no_key');
  await tell('Copying');
  await eventually(() => expect(machine.logs()).toContain('waits for a transaction that has locked public.no_key'));
  await report.query('COMMIT');
  expect(await settled()).toMatchObject({ state: 'Ready' });
  await stop();
});

test.each([
  [
    'a change of the schema',
    () => asOwner('ALTER TABLE people ADD COLUMN note text'),
    'a definition, a role or a grant has changed',
  ],
  ['the first delete from a table whose rows can be equal and not the same', change, 'public.alike in database'],
])('it is built anew after %s', async (_, cause, words) => {
  const first = await settled();
  await cause();
  await eventually(async () => expect((await settled()).subscriber).not.toBe(first.subscriber));
  expect(await settled()).toMatchObject({ state: 'Ready' });
  expect(machine.logs()).toContain(`copied anew, because ${words}`);
});

test('the new version is backed up before the move, and its WAL follows', async () => {
  upgrade.online.backup = { archiveId: db.archive.id };
  await tell('Waiting');
  const stanzaBut = (earlier) =>
    eventually(async () => {
      const { stanza } = await settled();
      expect(stanza).not.toBeOneOf([undefined, earlier]);
      return stanza;
    });
  const first = await stanzaBut();
  // One that has gone is made again.
  await db.primary.shell(`agent pgbackrest repo-rm --recurse backup/${db.lineage.id}-upgrade`);
  await stanzaBut(first);
  const request = { archiveId: db.archive.id, lineage: db.lineage.id, primaryHost: db.archive.agentHost };
  db.object.status.archive = db.archive;
  const call = { command: 'back-up-subscriber', request };
  expect(await runTask(db, { type: 'Upgrade', backsUp: true, call })).toEqual({});
  await asOwner(
    `INSERT INTO bulk SELECT n, repeat(md5(n::text), 30) FROM generate_series(1, 40000) n; TRUNCATE bulk; INSERT INTO bulk VALUES (1)`,
  );
  // Until the move, the latest data is that of the old version.
  expect(await planRestore(db, 'early')).toMatchObject({ version: 15, lineage: db.lineage.id });
});

test("a move waits for a slot's consumer, and then carries everything over while pooled clients only wait", async () => {
  await db.sql(`SELECT pg_create_logical_replication_slot('capture', 'test_decoding')`);
  await change();
  expect(await move()).toBe(15);
  expect((await db.primary.status()).upgrade.setback).toContain('slot "capture" had not confirmed');
  expect(await settled()).toMatchObject({ state: 'Ready' });

  await change();
  await eventually(async () =>
    expect(await db.replica.sql('SELECT count(*) FROM pg_replication_slots WHERE database IS NOT NULL')).toBe('1'),
  );
  await db.whole();
  const consumer =
    'pg_recvlogical -d app --slot=capture --start --fsync-interval=1 --status-interval=1 --file=/tmp/captured';
  await db.primary.shell(`${consumer} </dev/null &>/dev/null &`);
  const [content, stop] = [await db.sql(CONTENT), await keepWriting()];
  const transaction = async () => BigInt(await db.sql('SELECT pg_current_xact_id()'));
  await db.sql(`DO $$ BEGIN FOR n IN 1..5000 LOOP PERFORM pg_current_xact_id(); ROLLBACK; END LOOP; END $$`);
  const earlier = await transaction();
  expect(await move()).toBe(18);
  await stop();

  expect(await transaction()).toBeGreaterThan(earlier);
  expect(await db.sql(CONTENT)).toBe(content);
  expect(
    await db.sql(`SELECT count(*) > 0 FROM pg_stats WHERE tablename = 'people'; SELECT count(*) FROM pg_subscription`),
  ).toBe('t\n0');
  expect(await db.sql('SELECT sync_state FROM pg_stat_replication WHERE usename = $$howdah_replicator$$')).toBe('sync');
  const ids = await db.sql(
    `SELECT string_agg(id::text, ' ' ORDER BY id) FROM written WHERE id >= (SELECT max(id) - 20 FROM written)`,
  );
  await eventually(async () =>
    expect(
      await db.primary.shell(String.raw`grep -oP 'written: INSERT: id\[integer\]:\K\d+' /tmp/captured | uniq | xargs`),
    ).toContain(ids),
  );
  await db.primary.shell('kill $(grep -l pg_recvlogical /proc/[0-9]*/comm | cut -d/ -f3)');
  await eventually(() => db.sql(`SELECT pg_drop_replication_slot('capture')`));
  expect(machine.logs()).not.toMatch(/system ID mismatch/);
});

test('before any backup has followed the move, the latest data restores', async () => {
  delete upgrade.online.backup;
  await change();
  await db.sql('SELECT pg_switch_wal()');
  await eventually(async () => expect(await planRestore(db, 'late')).toMatchObject({ version: 18 }));
  const copy = await restore(db, 'late');
  expect(await copy.sql(CONTENT.replace(/'m', 'S'/, `'m'`))).toBe(await db.sql(CONTENT.replace(/'m', 'S'/, `'m'`)));
  expect(await copy.sql('SELECT count(*) FROM written')).toBe(await db.sql('SELECT count(*) FROM written'));
  await copy.primary.kill();
});

test('going back keeps what was written to the new version, also after a move that failed at its last step', async () => {
  await eventually(async () => expect(await backUp(db, 'second')).toMatchObject({ type: 'Full', expirable: true }));
  const stanzas = (folder) => db.primary.shell(`agent pgbackrest repo-ls ${folder}`);
  const early = (await stanzas(`backup/${db.lineage.id}-upgrade`)).match(/^\d.*F$/m)[0];
  await backUp(db, 'second', { command: 'expire-backups', known: { restoring: [early] } });
  expect(await stanzas('backup')).toContain('-upgrade');
  await backUp(db, 'second', { command: 'expire-backups' });
  for (const folder of ['backup', 'archive']) expect(await stanzas(folder)).toBe(db.lineage.id);
  await change();
  db.object.spec.version = 15;
  await tell('Reversible');
  const stop = await keepWriting();
  const { subscriber } = await settled();
  const interfere = async () => {
    await machine.api.kube.patch(
      ConfigMap,
      (await record()).metadata,
      { metadata: { annotations: { other: 'writer' } } },
      { fieldManager: 'test' },
    );
    await eventually(async () => expect((await db.primary.status()).upgrade.setback).toMatch(/409|modified/));
  };
  expect(await move(interfere)).toBe(18);
  await change();
  expect(await settled()).toMatchObject({ state: 'Ready', subscriber });
  await change();
  const content = await db.sql(CONTENT);
  expect(await move()).toBe(15);
  await stop();
  expect(await db.sql(CONTENT)).toBe(content);
});

test('afterwards nothing of it is left, and the archive goes on', async () => {
  await tell('Preparing');
  await eventually(() => expect(folders()).toEqual(['pgdata', 'pgdata']));
  const left = `SELECT (SELECT count(*) FROM pg_publication), (SELECT count(*) FROM pg_replication_slots WHERE database IS NOT NULL), count(*) FROM pg_class WHERE relreplident = 'f'`;
  await eventually(async () => expect(await db.sql(left)).toBe('0|0|0'));
  expect(readdirSync(machine.claim('wal-db-0')).filter((name) => name.startsWith('pg_wal'))).toHaveLength(1);
  await eventually(async () => expect(await backUp(db, 'third')).toMatchObject({ type: 'Full' }));
});

test('unlogged tables keep their rows through the last switchover, and are then unlogged again unless their owner relies on the log', async () => {
  await asOwner('ALTER TABLE staged SET LOGGED; CREATE TABLE relying (id int REFERENCES relied_on)');
  const [content, unlogged] = [
    await db.sql(CONTENT),
    `SELECT string_agg(relname, ' ' ORDER BY relname) FROM pg_class WHERE relpersistence = 'u' AND relkind IN ('r', 'S')`,
  ];
  await db.switchOver();
  await asOwner('INSERT INTO written DEFAULT VALUES');
  await tell(undefined);
  await eventually(async () => expect(await db.sql(unlogged)).toBe('notes unlogged unlogged_id_seq'));
  await eventually(async () => expect(await db.sql('TABLE pg_db_role_setting')).not.toContain('howdah.unlogged'));
  expect(await db.sql(CONTENT)).toBe(content.replace(/\nhowdah_keep_logged[^]*/, '').trimEnd());
});

test.runIf(LONG)('the latest data restores, as the old version', async () => {
  const rows = 'SELECT count(*) FROM written; SELECT count(*) FROM people';
  await db.sql('SELECT pg_switch_wal()');
  const copy = await restore(db, 'copy', { time: new Date().toISOString() });
  expect(await copy.sql(rows)).toBe(await db.sql(rows));
});
