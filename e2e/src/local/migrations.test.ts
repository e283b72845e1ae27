/** The Job that runs schema changes. Each test goes on from the one before. */
import { beforeAll, expect, test } from 'vitest';
import { planMigrations } from '../../../apps/database-controller/src/operations/migration/plan.ts';
import { LocalDatabase } from './harness/database.ts';
import { runTask } from './harness/jobs.ts';
import { eventually, useMachine } from './harness/machine.ts';

const machine = useMachine();
const db = new LocalDatabase(machine, 'db');
const old = new LocalDatabase(machine, 'old', { version: 15 });

/** As the controller plans them, for a ledger that is empty. `mounted` are the texts that the Job finds. */
function migrate(data, { mounted, retry, into = db } = {}) {
  const { task, problem } = planMigrations(
    into.login(),
    { lockTimeoutSeconds: 1 },
    { data },
    { migrations: [] },
    retry,
  );
  return problem ?? runTask(into, { ...task, files: mounted ?? task.files });
}
const applied = () => db.sql(`SELECT string_agg(name, ' ' ORDER BY applied_at) FROM howdah_ledger.migrations`);

beforeAll(async () => {
  await Promise.all([db.start(), old.start()]);
  await old.admitWorker();
  await db.sql('CREATE ROLE howdah_owner_other');
  await db.admitWorker();
});

test('files run in order and once, as the owner, each with the settings that the application has', async () => {
  const files = {
    '1.sql': "CREATE TABLE notes (body text); INSERT INTO notes VALUES ('100% $$ \\ sure'); SET DateStyle = 'ISO, YMD'",
    '2.sql': "ALTER DATABASE app SET DateStyle = 'ISO, DMY'",
    '3.sql': "\uFEFFCREATE TABLE who AS SELECT current_user::text, '01/02/2030'::date",
  };
  for (let run = 0; run < 2; run++) expect(await migrate(files)).toEqual({});
  expect(await db.sql('SELECT * FROM notes, who')).toBe('100% $$ \\ sure|howdah_owner_app|2030-02-01');
  expect(await applied()).toBe('1.sql 2.sql 3.sql');
});

test.each([
  ['an error', 'SELECT body::int FROM notes', 'invalid text representation .SQLSTATE 22P02'],
  ['a row in its error', "DO $$ BEGIN RAISE '%', (SELECT body FROM notes); END $$", 'raise exception'],
  ['an error before its COMMIT', 'BEGIN; SELECT 1 / 0; COMMIT', 'division by zero'],
  ['an open quote', "SELECT 'open", 'syntax error'],
  ["a command of psql's", '\n\\! touch /tmp/ran', 'backslash commands cannot be used'],
  ['a slip', "\r\n\nSELECT '🐘' FROM FROM", 'line 3: syntax error'],
  ['a way up', 'RESET ROLE; SET SESSION AUTHORIZATION postgres', 'insufficient privilege'],
  ['a way across', 'SET ROLE NONE; SET ROLE howdah_owner_other', 'insufficient privilege'],
])('a file with %s is undone whole and named, and the next does not run', async (_, sql, words) => {
  expect(await migrate({ '4.sql': `CREATE TABLE half (); ${sql}`, '5.sql': 'SELECT' })).toEqual({
    code: 'Refused',
    message: expect.stringMatching(`"4.sql".* ${words}`),
  });
  expect(await db.sql("SELECT to_regclass('half')")).toBe('');
  expect(await applied()).toBe('1.sql 2.sql 3.sql');
});

test("none of those errors has put a row in a Job's log or the server's", async () => {
  await db.sql(`DO $$ BEGIN RAISE WARNING 'all is logged'; END $$`);
  await eventually(() => expect(machine.logs()).toContain('all is logged'));
  expect(machine.logs()).not.toContain(' sure');
});

test('a file that has changed since it was listed does not run', async () => {
  expect(await migrate({ '4.sql': 'SELECT' }, { mounted: { '4.sql': 'DROP TABLE notes' } })).toEqual({
    code: 'Error',
    message: 'file "4.sql" has changed meanwhile',
  });
});

test('one that cannot have its lock gives way, and runs once it can', async () => {
  const files = { '4.sql': 'ALTER TABLE notes ADD author text' };
  const sleepers = "FROM pg_stat_activity WHERE wait_event = 'PgSleep'";
  const holding = db.sql('BEGIN; SELECT FROM notes; SELECT pg_sleep(400)').catch(() => undefined);
  await eventually(async () => expect(await db.sql(`SELECT count(*) ${sleepers}`)).toBe('1'));
  expect(await migrate(files)).toEqual({ code: 'Error', message: expect.stringContaining('lock not available') });

  await db.sql(`SELECT pg_terminate_backend(pid) ${sleepers}`);
  await holding;
  expect(await migrate(files)).toEqual({});
  expect(await applied()).toMatch(/4.sql$/);
});

test('one that names a role which is not there yet is tried again', async () => {
  const files = { '5.sql': 'GRANT SELECT ON notes TO reporting' };
  expect(await migrate(files)).toEqual({
    code: 'Error',
    message: expect.stringContaining('a role that does not exist'),
  });
  await db.sql('CREATE ROLE reporting');
  expect(await migrate(files)).toEqual({});
});

const index = (name) => `CREATE INDEX CONCURRENTLY ${name} ON notes (body);`;
const body = 'CREATE FUNCTION two() RETURNS int LANGUAGE sql BEGIN ATOMIC SELECT 1; SELECT 2; END;';

test.each(
  [
    [
      'golang-migrate',
      {
        '000010_a.up.sql': 'BEGIN;\nCREATE TABLE a_1 ();\nCOMMIT;\n',
        '000011_b.up.sql': index('a_2'),
        '000011_b.down.sql': 'DROP TABLE a_1',
      },
    ],
    [
      'Flyway',
      {
        'V12__a.sql': index('b_1'),
        'V13__b.sql': "CREATE TYPE b_2 AS (a int); CREATE TYPE e AS ENUM (); ALTER TYPE e ADD VALUE 'x'; SELECT 'x'::e",
        'V13__b.sql.conf': 'executeInTransaction=false\r\n',
      },
    ],
    [
      'dbmate',
      {
        '14_a.sql': `-- migrate:up transaction:false\r\n${index('c_1')}\r\nSELECT 1 INTO c_2;\r\n-- migrate:down\r\nDROP INDEX c_1;`,
      },
    ],
    [
      'goose',
      {
        '15_a.sql': `-- +goose NO TRANSACTION\n-- +goose Up\n-- +goose StatementBegin\n${body}\n-- +goose StatementEnd\n${index('d_1')}\n${index('d_2')}\n-- +goose Down\nDROP INDEX d_1;`,
      },
    ],
    [
      'Prisma',
      {
        '16_init.sql': `-- CreateTable\nCREATE TABLE "e_1" ();\n\n-- AlterEnum\nBEGIN;\nALTER TYPE e RENAME TO e_old;\nCOMMIT;\n\nCREATE TABLE "e_2" ();`,
      },
    ],
    [
      'Drizzle',
      {
        '0017_down_town.sql':
          'CREATE TABLE "f_1" ();\n--> statement-breakpoint\nCREATE INDEX "f_2" ON notes (body);--> statement-breakpoint\nDO $$ BEGIN NULL; END $$;',
      },
    ],
  ].map(([tool, files], at) => [tool, 'abcdef'[at], files]),
)('the files of %s run as that would run them', async (_, letter, files) => {
  expect(await migrate(files)).toEqual({});
  expect(await db.sql(`SELECT count(*) FROM pg_class WHERE relname ~ '^${letter}_[12]$'`)).toBe('2');
});

test('an index that is built concurrently waits for as long as an older transaction lasts', async () => {
  const waited = `SELECT count(*) FROM pg_locks WHERE locktype = 'virtualxid' AND waitstart < now() - interval '2s'`;
  const holding = db.sql("BEGIN; INSERT INTO notes VALUES ('held'); SELECT pg_sleep(400)").catch(() => undefined);
  await eventually(async () =>
    expect(await db.sql(`SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'`)).toBe('1'),
  );
  const migrating = migrate({ '20.sql': index('patient') });
  await eventually(async () => expect(await db.sql(waited)).toBe('1'));
  await db.sql(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE wait_event = 'PgSleep'`);
  await holding;
  expect(await migrating).toEqual({});
});

test('a file that has committed a part is not run again until somebody asks', async () => {
  const files = { '21.sql': "INSERT INTO notes VALUES ('once'); COMMIT;\nTABLE later" };
  const partial = { code: 'Refused', message: expect.stringContaining('part of it may stand') };
  const count = () => db.sql("SELECT count(*) FROM notes WHERE body = 'once'");
  expect(await migrate(files)).toEqual(partial);
  await db.sql('SET ROLE howdah_owner_app; CREATE TABLE later ()');
  expect([await migrate(files), await count()]).toEqual([partial, '1']);
  expect([await migrate(files, { retry: 'now' }), await count()]).toEqual([{}, '2']);
});

test("pg_dump's own output runs, with its rows, on an older version too", async () => {
  await db.sql('CREATE ROLE "an owner"; CREATE DATABASE dumped');
  await old.sql('CREATE ROLE reporting; CREATE EXTENSION citext');
  await db.sql(
    `CREATE EXTENSION citext; CREATE SCHEMA sales AUTHORIZATION "an owner"; SET ROLE "an owner";
     CREATE TABLE sales.t (id serial, line public.citext); ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO reporting;
     INSERT INTO sales.t (line) VALUES ('-- migrate:down'), (E'\\\\.\\n:USER'), ('ø'); GRANT SELECT ON sales.t TO reporting; SELECT lo_from_bytea(7, 'large')`,
    'dumped',
  );
  expect(await migrate({ '1_dump.sql': await db.primary.shell('pg_dump dumped') }, { into: old })).toEqual({});
  const look = `TABLE sales.t; SELECT last_value, lo_get(7), has_table_privilege('reporting', 'sales.t', 'SELECT') FROM sales.t_id_seq`;
  expect(await old.sql(look)).toBe(await db.sql(look, 'dumped'));
});

test("in a pod, pg_dump is of the server's version, so what it writes loads there", async () => {
  await old.primary.shell('createdb again && pg_dump app | psql --set=ON_ERROR_STOP=1 again');
  expect(await old.sql('SELECT count(*) FROM sales.t', 'again')).toBe('3');
});
