/** Each version's extensions as an Owner uses them, and an upgrade that takes them along. */
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { postgres } from '../../../apps/database-controller/src/postgres/plane.ts';
import { extensionSettings } from '../../../apps/database-controller/src/model/extensions.ts';
import { longTest } from '../long.ts';
import { LocalDatabase } from './harness/database.ts';
import { runTask } from './harness/jobs.ts';
import { eventually, useMachine } from './harness/machine.ts';

const machine = useMachine();
const ALL = 'vector postgis pg_cron pgaudit pg_partman pg_repack timescaledb hypopg wal2json'.split(' ');
const NEAREST = `CREATE TABLE points (id int PRIMARY KEY, at vector(2)); INSERT INTO points VALUES (1, '[0,1]'), (2, '[9,9]');
  CREATE INDEX ON points USING hnsw (at vector_l2_ops); SELECT id FROM points ORDER BY at <-> '[8,8]' LIMIT 1`;

async function start(name, version, extensions, spec) {
  const db = await new LocalDatabase(machine, name, {
    version,
    databases: [{ name: 'app', extensions }],
    ...spec,
  }).start();
  await using admin = await postgres.connect(await db.target());
  expect(await admin.ensureExtensions('app', extensions)).toEqual({ faults: {}, unloaded: [] });
  await db.sql(`CREATE ROLE app LOGIN PASSWORD 'secret' IN ROLE howdah_owner_app`);
  return db;
}

async function asOwner(db, sql) {
  await using client = await db.connect(db.primary);
  return Object.values([await client.query(sql)].flat().at(-1).rows[0] ?? {})[0];
}

function upgradeStep(db, newVersion, command, instance) {
  const request = { ...db.login(), newVersion, parameters: extensionSettings(db.object) };
  const programs = {
    image: `postgres-${newVersion}`,
    alsoPrograms: { version: db.lineage.version, image: db.images.image },
  };
  return runTask(db, { type: 'Upgrade', call: { command, request }, ...programs }, instance);
}

/** Resolves to the Database in its new version. */
async function upgrade(db, version) {
  expect(await upgradeStep(db, version, 'check-upgrade')).toEqual({});
  const { name } = db.primary;
  await db.primary.stop();
  expect(await upgradeStep(db, version, 'convert-data', name)).toEqual({});
  const upgraded = await new LocalDatabase(machine, db.object.metadata.name, { ...db.object.spec, version }).start();
  expect(
    await runTask(upgraded, { type: 'Upgrade', call: { command: 'finish-upgrade', request: upgraded.login() } }),
  ).toEqual({});
  return upgraded;
}

describe.each([18, 17])('version %i', (version) => {
  let db;
  beforeAll(async () => {
    db = await start(`all${version}`, version, ALL, { parameters: { 'pgaudit.log': 'ddl' } });
    return () => db.primary.kill();
  });

  test('has pgvector, PostGIS with its projections, and hypopg', async () => {
    expect(await asOwner(db, NEAREST)).toBe(2);
    await asOwner(db, `CREATE TABLE places AS SELECT 'SRID=4326;POINT(1 0)'::geometry(point, 4326) AS at`);
    expect(await asOwner(db, 'SELECT round(ST_X(ST_Transform(at, 3857))) FROM places')).toBe(111319);
    expect(await asOwner(db, `SELECT indexname FROM hypopg_create_index('CREATE INDEX ON points (id)')`)).toContain(
      'btree_points_id',
    );
    expect(await asOwner(db, 'SELECT count(*)::int FROM hypopg_hidden_indexes, hypopg_list_indexes')).toBe(0);
  });

  test('says under which name it has an extension', async () => {
    await using admin = await postgres.connect(await db.target());
    expect((await admin.ensureExtensions('app', ['pgvector', 'pg-cron', 'nothing'])).faults).toEqual({
      pgvector: 'the image has no such extension, but it has "vector"',
      'pg-cron': 'the image has no such extension, but it has "pg_cron"',
      nothing: 'the image has no such extension',
    });
  });

  test("runs an Owner's job with pg_cron, and audits an Owner's statements", async () => {
    await asOwner(
      db,
      `CREATE TABLE ticks (who text); SELECT cron.schedule('tick', '1 seconds', 'INSERT INTO ticks SELECT current_user')`,
    );
    await eventually(async () => expect(await asOwner(db, 'SELECT who FROM ticks')).toBe('app'));
    await asOwner(db, `SELECT cron.unschedule('tick')`);
    expect(db.primary.main.log).toMatch(/AUDIT: SESSION.*CREATE TABLE,TABLE,public.ticks/);
  });

  test('makes partitions with pg_partman, and hypertables with TimescaleDB', async () => {
    const partitioned = `CREATE TABLE events (at timestamptz NOT NULL) PARTITION BY RANGE (at);
      SELECT create_parent('public.events', 'at', '1 day'); SELECT run_maintenance();
      SELECT count(*)::int FROM pg_inherits WHERE inhparent = 'events'::regclass`;
    expect(await asOwner(db, partitioned)).toBeGreaterThan(4);
    const hyper = `CREATE TABLE readings (at timestamptz NOT NULL); SELECT create_hypertable('readings', 'at');
      INSERT INTO readings VALUES ('2020-01-01'), ('2021-01-01'); SELECT count(*)::int FROM show_chunks('readings')`;
    expect(await asOwner(db, hyper)).toBe(2);
  });

  test('repacks a table, and decodes changes with wal2json', async () => {
    const file = () => db.sql(`SELECT pg_relation_filenode('points')`);
    const before = await file();
    await db.primary.shell('pg_repack --table=points app');
    expect(await file()).not.toBe(before);
    const decoded = await db.sql(`SELECT FROM pg_create_logical_replication_slot('json', 'wal2json', true);
      DELETE FROM points WHERE id = 1; SELECT data FROM pg_logical_slot_get_changes('json', NULL, NULL)`);
    expect(decoded).toContain('"kind":"delete"');
  });

  test('says which of them must stay preloaded', async () => {
    await using admin = await postgres.connect(await db.target());
    expect(await admin.preloadedExtensions()).toEqual({ pg_cron: 'app', pgaudit: 'app', timescaledb: 'app' });
  });

  test.runIf(version === 17)('is upgraded with them, but for TimescaleDB, and with a volume for its WAL', async () => {
    expect(await upgradeStep(db, 18, 'check-upgrade')).toMatchObject({
      code: 'Refused',
      message: expect.stringContaining('timescaledb'),
    });
    await db.sql(`DROP TABLE readings; DROP EXTENSION timescaledb; SELECT cron.schedule('0 0 1 1 *', 'SELECT')`);
    db.object.spec.walStorage = { size: '1Gi' };
    await db.primary.stop();
    await db.startInstance(0);
    await db.whole();

    db = await upgrade(db, 18);
    expect(await asOwner(db, 'SELECT round(ST_X(ST_Transform(at, 3857))) FROM places')).toBe(111319);
    expect(await db.sql('SELECT count(*) FROM cron.job')).toBe('1');
    await db.primary.shell('pg_repack --table=points app');
    expect(await db.primary.shell('readlink $PGDATA/pg_wal')).toBe(
      await db.primary.shell('ls -d /var/lib/howdah-wal/pg_wal-*'),
    );
  });
});

longTest('version 15 has pgvector, and takes it to 16 once no value needs lz4, and from there to 17', async () => {
  let db = await start('old', 15, ['vector']);
  expect(await asOwner(db, NEAREST)).toBe(2);
  await asOwner(db, `SET default_toast_compression = lz4; CREATE TABLE texts AS SELECT repeat('x', 100000) AS long`);
  expect(await upgradeStep(db, 16, 'check-upgrade')).toMatchObject({
    code: 'Refused',
    message: expect.stringMatching(/lz4.*public.texts in database "app"/),
  });
  await asOwner(
    db,
    'DROP TABLE texts; CREATE TYPE pair AS (n int); CREATE DOMAIN pairs AS pair[]; CREATE TABLE nested (held pairs)',
  );
  // Whether 16's build is the earlier one depends on the day on which the images were made.
  const hasVersions = (version) =>
    readFileSync(
      `${JSON.parse(process.env.HOWDAH_LOCAL).images[`postgres-${version}`].root}/usr/lib/postgresql/${version}/bin/postgres`,
    ).includes('composite_type_mismatch');
  if (hasVersions(15) && !hasVersions(16))
    expect(await upgradeStep(db, 16, 'check-upgrade')).toMatchObject({
      message: expect.stringContaining('public.nested.held'),
    });
  await asOwner(db, 'DROP TABLE nested');
  for (const version of [16, 17]) {
    db = await upgrade(db, version);
    expect(await asOwner(db, 'SHOW server_version')).toMatch(new RegExp(`^${version}[.]`));
    expect(await asOwner(db, `SELECT id FROM points ORDER BY at <-> '[1,1]' LIMIT 1`)).toBe(1);
  }
});
