/** Publications and subscriptions, each way between versions 15 and 18. Each test goes on from the one before. */
import { beforeAll, describe, expect, test } from 'vitest';
import { connectionOf } from '../../../apps/database-controller/src/model/connection.ts';
import { postgres } from '../../../apps/database-controller/src/postgres/plane.ts';
import { LocalDatabase } from './harness/database.ts';
import { eventually, useMachine } from './harness/machine.ts';

const machine = useMachine();
const [newer, older] = [18, 15].map(
  (version) => new LocalDatabase(machine, `db${version}`, { version, parameters: { wal_level: 'logical' } }),
);

async function ask(db, method, ...what) {
  await using server = await postgres.connect(await db.target());
  return await server[method]('app', ...what);
}

beforeAll(async () => {
  await Promise.all([newer.start(), older.start()]);
  for (const db of [newer, older])
    await db.sql(`CREATE ROLE cdc LOGIN REPLICATION PASSWORD 'hunter@2' IN ROLE howdah_owner_app`);
});

describe.each([
  ['up', older, newer],
  ['down', newer, older],
])('%s', (schema, publisher, subscriber) => {
  const name = 'Odd "name"';
  const publish = (more) => ask(publisher, 'ensurePublication', { name, ...more });
  const published = () =>
    publisher.sql(
      `SELECT string_agg(tablename, ' ' ORDER BY tablename) FROM pg_publication_tables WHERE schemaname = '${schema}'`,
    );
  const at = (password) => connectionOf(`postgresql://cdc:${password}@${publisher.host}/app?sslmode=require`);
  const subscribe = (more = at('hunter%402')) =>
    ask(subscriber, 'ensureSubscription', 'howdah_owner_app', { name: schema, publications: [name], ...more });
  const slots = () => publisher.sql(`SELECT count(*) FROM pg_replication_slots WHERE slot_name = '${schema}'`);
  const arrives = (query, wanted) => eventually(async () => expect(await subscriber.sql(query)).toBe(wanted));

  test('a subscription waits for its publisher and its publication, and leaves no slot meanwhile', async () => {
    for (const db of [publisher, subscriber])
      await db.sql(
        `SET ROLE howdah_owner_app; CREATE SCHEMA ${schema}; CREATE TABLE ${schema}."A" (n int PRIMARY KEY, who text); CREATE TABLE ${schema}.b (n int PRIMARY KEY)`,
      );
    expect(await subscribe(at('hunter3'))).toEqual({
      why: expect.stringMatching(/^(?!.*hunter).*authentication failed/),
    });
    expect(await subscribe()).toEqual({ why: expect.stringContaining('does not have all of its publications') });
    expect(await slots()).toBe('0');
  });

  test('a publication follows its spec, and names a table that is not there yet', async () => {
    const tables = (...names) => ({ tables: names.map((name) => ({ schema, name })) });
    expect(await publish({ allTables: true })).toBeUndefined();
    expect(await published()).toBe('A b');
    expect(await publish(tables('b', 'c'))).toEqual({ why: `there is no table ${schema}.c yet` });
    expect(await published()).toBe('b');
    for (let pass = 0; pass < 2; pass++) expect(await publish(tables('A'))).toBeUndefined();
    expect(await published()).toBe('A');
  });

  test("rows arrive, and the tables' triggers run with no superuser's rights", async () => {
    await subscriber.sql(`SET ROLE howdah_owner_app; CREATE FUNCTION ${schema}.note() RETURNS trigger LANGUAGE plpgsql
        AS $$ BEGIN NEW.who = (SELECT rolsuper FROM pg_roles WHERE rolname = current_user); RETURN NEW; END $$;
      CREATE TRIGGER note BEFORE INSERT ON ${schema}."A" FOR EACH ROW EXECUTE FUNCTION ${schema}.note(); ALTER TABLE ${schema}."A" ENABLE ALWAYS TRIGGER note`);
    await publisher.sql(`INSERT INTO ${schema}."A" VALUES (1); INSERT INTO ${schema}.b VALUES (1)`);
    expect(await subscribe()).toBeUndefined();
    await arrives(`TABLE ${schema}."A"`, '1|false');
    await publisher.sql(`INSERT INTO ${schema}."A" VALUES (2)`);
    await arrives(`TABLE ${schema}."A"`, '1|false\n2|false');
  });

  test('its role cannot log in, and it does not take up a publication that is not there', async () => {
    await subscriber.sql(`ALTER ROLE howdah_sub_app PASSWORD 'secret'`);
    await expect(subscriber.connect(subscriber.primary, { user: 'howdah_sub_app' })).rejects.toThrow('rejects');
    expect(await subscribe({ ...at('hunter%402'), publications: [name, 'later'] })).toEqual({
      why: expect.stringContaining('all of its'),
    });
    expect(await subscriber.sql('SELECT cardinality(subpublications) FROM pg_subscription')).toBe('1');
  });

  test('a table that is published later is taken up, and a row that cannot be applied is reported until it can', async () => {
    expect(await publish({ tablesInSchema: [schema] })).toBeUndefined();
    expect(await subscribe()).toBeUndefined();
    await arrives(`TABLE ${schema}.b`, '1');
    for (const db of [subscriber, publisher]) await db.sql(`INSERT INTO ${schema}.b VALUES (2)`);
    await eventually(async () => expect(await subscribe()).toEqual({ why: expect.stringContaining('cannot apply') }));
    await subscriber.sql(`DELETE FROM ${schema}.b WHERE n = 2`);
    await eventually(async () => expect(await subscribe()).toBeUndefined());
  });

  test('one that came with restored data stays off, and absent drops each with its slot', async () => {
    expect(await subscribe({ ...at('hunter%402'), enabled: false })).toBeUndefined();
    await subscriber.sql('UPDATE pg_subscription SET subslotname = NULL');
    expect(await subscribe()).toMatchObject({ lasts: true });
    expect(await subscriber.sql(`UPDATE pg_subscription SET subslotname = subname RETURNING subenabled`)).toBe('f');

    expect([await subscribe({ ensure: 'absent' }), await publish({ ensure: 'absent' })]).toEqual([
      undefined,
      undefined,
    ]);
    expect([await slots(), await published()]).toEqual(['0', '']);
    expect(machine.logs()).not.toContain('hunter');
  });
});

test("allTables is refused where it would publish Howdah's ledger", async () => {
  await ask(newer, 'readLedger');
  expect(await ask(newer, 'ensurePublication', { name: 'all', allTables: true })).toMatchObject({ lasts: true });
});
