/** The Jobs of a major upgrade, and what an instance makes of their result. Each test goes on from the one before. */
import { copyFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Path } from '@howdah/agent-protocol';
import { run } from '@howdah/sandbox';
import { beforeAll, describe, expect, test } from 'vitest';
import { LocalDatabase } from './harness/database.ts';
import { runTask } from './harness/jobs.ts';
import { eventually, useMachine } from './harness/machine.ts';
import { script } from './harness/network.ts';

const machine = useMachine();
const db = new LocalDatabase(machine, 'db', { version: 15, parameters: { wal_level: 'logical' } });
const CLAIM = 'data-db-0';

const refusal = (words) => ({ code: 'Refused', message: expect.stringMatching(words) });
const BOTH = { image: 'postgres-18', alsoPrograms: { version: 15, image: 'postgres-15' } };
const step = (command, request, instance, env, programs = BOTH) =>
  runTask(db, { type: 'Upgrade', call: { command, request }, env, ...programs }, instance);
const check = (more) => step('check-upgrade', { ...db.login(), newVersion: 18, parameters: {}, ...more });
const convert = (env) => step('convert-data', { newVersion: 18 }, 'db-0', env);
const folders = () => readdirSync(machine.claim(CLAIM)).filter((name) => name.startsWith('pgdata'));

/** With the hard links that a conversion has made. */
async function copyClaim(from, to) {
  rmSync(machine.claim(to), { recursive: true });
  await run(['cp', '--archive', `${machine.claim(from)}/.`, machine.claim(to)]);
}

function dyingAt(step) {
  copyFileSync(script('die-at-step.mjs'), join(machine.claim(CLAIM), 'die-at-step.mjs'));
  return [
    { name: 'NODE_OPTIONS', value: `--import=${Path.volume}/die-at-step.mjs` },
    { name: 'DIE_AT_STEP', value: String(step) },
  ];
}

/** Runs the instance's init container alone, with another command if there is one. */
async function prepare(version, { env = [], args } = {}) {
  Object.assign(db.lineage, { version, pinnedImage: `postgres-${version}` });
  const { template } = db.instancePod(0);
  const [install, init] = template.spec.initContainers;
  const container = { ...init, env: [...init.env, ...env], ...(args && { command: ['tini', '--'], args }) };
  const spec = {
    ...template.spec,
    initContainers: [install],
    containers: [container],
    automountServiceAccountToken: false,
  };
  const pod = await machine.startPod('db-0', { ...template, spec });
  const { code } = await pod.main.ended;
  await pod.kill();
  return { code, log: pod.main.log };
}

/** The next start, after whatever has happened, and what it finds. */
async function expectEveryRow(version, when) {
  const count = `SELECT count(*) AS found FROM words WHERE word > ''`;
  const single = `/usr/lib/postgresql/${version}/bin/postgres --single -c enable_seqscan=off -c logging_collector=off app`;
  const { log } = await prepare(version, { args: ['bash', '-ec', `agent prepare; ${single} <<<"${count}"`] });
  expect(log, when).toMatch(new RegExp(`backend ${version}\\..*found = "1000"`, 's'));
  expect(folders(), when).toEqual(['pgdata']);
}

beforeAll(async () => {
  await db.start();
  await db.sql(`CREATE TABLE words (word text COLLATE "de-x-icu" PRIMARY KEY) WITH (autovacuum_enabled = off);
    INSERT INTO words SELECT md5(n::text) FROM generate_series(1, 1000) n; CREATE EXTENSION pg_stat_statements`);
});

describe('the check', () => {
  test.each([
    [
      'a replication slot',
      "SELECT pg_create_logical_replication_slot('capture', 'pgoutput')",
      /slot "capture" would be lost/,
      "SELECT pg_drop_replication_slot('capture')",
    ],
    [
      'an index that a new sort order left to repair',
      "ALTER DATABASE app SET howdah.sort_order_repairs = '1'",
      /"app" has an index or a partition to repair/,
      'ALTER DATABASE app RESET howdah.sort_order_repairs',
    ],
    [
      'a view on a column that has gone',
      'CREATE VIEW checkpoints AS SELECT checkpoints_timed FROM pg_stat_bgwriter',
      /VIEW checkpoints: column .*checkpoints_timed.* does not exist/,
      'DROP VIEW checkpoints',
    ],
    [
      'a type that has changed',
      'CREATE TABLE rights (held aclitem)',
      /"aclitem".*public.rights.held/,
      'DROP TABLE rights',
    ],
  ])('names %s', async (_, obstacle, words, cure) => {
    await db.sql(obstacle);
    const result = await check();
    await db.sql(cure);
    expect(result).toEqual(refusal(words));
  });

  test("runs an owner's function with that owner's rights, and no check of a domain that could do harm", async () => {
    const asOwner = async (sql) => {
      await db.sql(`SET ROLE howdah_owner_app; CREATE SCHEMA theirs; SET search_path = theirs; ${sql}`);
      const result = await check();
      await db.sql('DROP SCHEMA theirs CASCADE');
      return result;
    };
    const generated = (
      body,
    ) => `CREATE FUNCTION rate() RETURNS int IMMUTABLE LANGUAGE plpgsql AS $$ BEGIN ${body}; RETURN 2; END $$;
      CREATE TABLE priced (n int, twice int GENERATED ALWAYS AS (n * rate()) STORED) PARTITION BY RANGE ((n + rate()))`;
    expect(await asOwner(generated(`ASSERT current_user = 'howdah_owner_app'`))).toEqual({});
    expect(await asOwner(generated(`PERFORM set_config('standard_conforming_strings', 'on', false)`))).toEqual(
      refusal('uses set_config'),
    );
    expect(
      await asOwner(`CREATE DOMAIN odd AS int CHECK (query_to_xml('SELECT 1', true, true, '') IS NOT NULL);
        CREATE TABLE parted (n odd) PARTITION BY LIST (n); CREATE TABLE part PARTITION OF parted FOR VALUES IN (1)`),
    ).toEqual(refusal('uses query_to_xml'));
    expect(
      await asOwner(`CREATE DOMAIN odd AS int CHECK (query_to_xml('SELECT 1', true, true, '') IS NOT NULL);
        CREATE EXTENSION hstore; CREATE TYPE box_of AS (a odd);
        CREATE TABLE filled (n int GENERATED ALWAYS AS ((populate_record(NULL::box_of, 'a=>1'::hstore)).a) STORED)`),
    ).toEqual(refusal('uses query_to_xml'));
  });

  test('names a parameter that the new version lacks, and none that it has', async () => {
    const parameters = {
      shared_preload_libraries: 'pg_stat_statements',
      work_mem: '8MB',
      'app.own': '1',
      vacuum_defer_cleanup_age: '1',
    };
    expect(await check({ parameters })).toEqual(refusal('18 lacks spec.parameters.vacuum_defer_cleanup_age'));
  });
});

describe('the volume', () => {
  let index;

  beforeAll(async () => {
    // By itself, version 18 would not find the inner function as it rebuilds this index.
    await db.sql(`CREATE FUNCTION tidy(text) RETURNS text IMMUTABLE LANGUAGE sql RETURN lower($1);
      CREATE FUNCTION norm(text) RETURNS text IMMUTABLE LANGUAGE plpgsql AS 'BEGIN RETURN tidy($1); END';
      CREATE TABLE names AS SELECT word FROM words; CREATE INDEX normal ON names (norm(word))`);
    index = await db.sql(`SELECT pg_relation_filenode('words_pkey')`);
    // So the conversion must recover it first.
    await db.primary.kill();
  });

  test('a conversion that is killed at any step leaves every row, and can be run again', async () => {
    let steps = 0;
    // What each run leaves is opened by the old version, and is also what the next run begins with.
    while (!(await convert(dyingAt(++steps)).catch(() => undefined))) {
      expect(steps).toBeLessThan(20);
      await copyClaim(CLAIM, 'killed');
      await expectEveryRow(15, `step ${steps}`);
      await copyClaim('killed', CLAIM);
    }
    expect(steps).toBeGreaterThan(4);
    expect(folders()).toEqual(['pgdata', 'pgdata.converted']);
    expect(await convert()).toEqual({});
    await copyClaim(CLAIM, 'converted');
  });

  test('one that copies leaves data that the old version can open, also after the new has started', async () => {
    await expectEveryRow(15);
    expect(await step('convert-data', { newVersion: 18, copies: true }, 'db-0')).toEqual({});
    expect([(await prepare(18)).code, folders()]).toEqual([0, ['pgdata', 'pgdata.old']]);
    await run(['mv', join(machine.claim(CLAIM), 'pgdata'), join(machine.claim(CLAIM), 'discarded')]);
    await run(['mv', join(machine.claim(CLAIM), 'pgdata.old'), join(machine.claim(CLAIM), 'pgdata')]);
    await expectEveryRow(15);
  });

  test.each([15, 18])('killed at any step on its way to version %i, an instance keeps every row', async (version) => {
    let steps = 0;
    let code;
    do {
      await copyClaim('converted', CLAIM);
      ({ code } = await prepare(version, { env: dyingAt(++steps) }));
      await expectEveryRow(version, `step ${steps}`);
    } while (code === 137);
    expect(code).toBe(0);
    expect(steps).toBeGreaterThan(4);
  });

  test('data of the new version is neither converted again nor opened by the old', async () => {
    expect(await convert()).toEqual(refusal('the primary moved'));
    expect((await prepare(15)).log).toContain('the data is of version 18, and this pod of version 15');
  });

  test('afterwards indexes are rebuilt, statistics gathered, extensions updated, and a table that cannot be analyzed named', async () => {
    const upgraded = await new LocalDatabase(machine, 'db', { version: 18 }).start();
    const finish = () => step('finish-upgrade', upgraded.login(), undefined, undefined, { image: 'postgres-18' });
    expect(await finish()).toEqual(refusal('ANALYZE public.names says: function tidy'));
    expect(await upgraded.neededRepair()).toBeUndefined();
    const normal = `SELECT indisvalid, proconfig FROM pg_index, pg_proc WHERE indexrelid = 'normal'::regclass AND proname = 'norm'`;
    expect(await upgraded.sql(normal)).toBe('t|');
    expect(await upgraded.sql(`SELECT count(*) FROM pg_stats WHERE tablename = 'words'`)).toBe('1');
    expect(
      await upgraded.sql('SELECT name FROM pg_available_extensions WHERE installed_version <> default_version'),
    ).toBe('');
    expect(await upgraded.sql(`SELECT pg_relation_filenode('words_pkey')`)).not.toBe(index);
    await upgraded.sql('ALTER FUNCTION norm SET search_path = public');
    expect(await finish()).toEqual({});

    await upgraded.primary.shell(`mkdir ${Path.data}.old`);
    upgraded.object.status.upgrade = { from: 15, to: 18, phase: 'Done' };
    await upgraded.tellAgents();
    await eventually(() => expect(folders()).toEqual(['pgdata']));
  });
});

test('14-start-converted-data: unlogged tables keep their rows, and commits wait for a replica', async () => {
  const old = await new LocalDatabase(machine, 'cached', { version: 15 }).start();
  await old.sql(`CREATE UNLOGGED TABLE cache (id serial, word text); INSERT INTO cache (word) VALUES ('kept')`);
  await old.primary.stop();
  const call = { command: 'convert-data', request: { newVersion: 18 } };
  expect(await runTask(old, { type: 'Upgrade', call, ...BOTH }, 'cached-0')).toEqual({});
  const upgraded = await new LocalDatabase(machine, 'cached', { version: 18, replicas: 2, synchronous: true }).start();
  expect(await upgraded.sql(`SELECT *, nextval('cache_id_seq') FROM cache`)).toBe('1|kept|2');
  expect(await upgraded.sql('SELECT sync_state FROM pg_stat_replication')).toMatch(/sync|quorum/);
});
