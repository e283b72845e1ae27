/**
 * A new image sorts text differently. Here the catalog is made to say so: each collation is given another order, and
 * the version of an earlier library. Each test goes on from the one before.
 */
import { beforeAll, describe, expect, test } from 'vitest';
import { LocalDatabase } from './harness/database.ts';
import { eventually, useMachine } from './harness/machine.ts';

const machine = useMachine();

const INDEXES = `CREATE COLLATION local (provider = icu, locale = 'de');
  CREATE TABLE words (id int PRIMARY KEY, plain text UNIQUE, local text COLLATE local UNIQUE, exact text COLLATE "C" UNIQUE, tree jsonb UNIQUE);
  INSERT INTO words SELECT n, word, word, word, to_jsonb(word)
  FROM generate_series(1, 3000) n, concat((ARRAY['a', 'Ä', 'z', 'B', '_c'])[n % 5 + 1], md5(n::text)) word;
  CREATE INDEX partial ON words (id) WHERE local < 'b'; ANALYZE words;
  CREATE TABLE halves (word text COLLATE local) PARTITION BY RANGE (word);
  CREATE TABLE early PARTITION OF halves FOR VALUES FROM (MINVALUE) TO ('m');
  CREATE TABLE late PARTITION OF halves FOR VALUES FROM ('m') TO (MAXVALUE); INSERT INTO halves VALUES ('Ä')`;
const NEW_ORDER = (column) => `BEGIN;
  UPDATE pg_collation SET ${column} = 'sv', collversion = '1' WHERE collname = 'local';
  UPDATE pg_database SET datcollate = 'en_US.UTF-8', datcollversion = '1' WHERE datname = 'app'; COMMIT`;
/** How many rows each index finds again, and the right count for the partial one beside its own. */
const LOOK = `SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET client_min_messages = error;
  SELECT ${['plain', 'local', 'tree'].map((name) => `(SELECT count((SELECT 1 FROM words b WHERE b.${name} = a.${name})) FROM words a WHERE id <= 200)`).join()},
  (SELECT count(*) FROM words WHERE local < 'b' AND id > 0) = (SELECT count(*) FILTER (WHERE local < 'b') FROM words),
  (SELECT count(*) FROM halves WHERE word = 'Ä')`;
const RIGHT = '200|200|200|t|1';
const FILES = `SELECT string_agg(relname || pg_relation_filenode(oid), ' ' ORDER BY relname) FROM pg_class WHERE relname IN ('words_pkey', 'words_exact_key')`;

describe.each([
  [18, 'colllocale'],
  [15, 'colliculocale'],
])('on version %i', (version, column) => {
  const db = new LocalDatabase(machine, `db${version}`, { version, replicas: version === 18 ? 2 : 1 });
  let unaffected;
  let blocker;

  beforeAll(async () => {
    await db.start();
    await db.sql(
      `CREATE ROLE app LOGIN PASSWORD 'secret' IN ROLE howdah_owner_app; ${INDEXES}; GRANT ALL ON words TO app`,
    );
    unaffected = await db.sql(FILES);
    // A session keeps the order that it began with, and no real library changes under one. So the agent's first look must be over.
    await db.primary.shell('touch /tmp/stale-collations');
    await eventually(() => db.primary.shell('test ! -e /tmp/stale-collations'));
    // It holds up the rebuild, so that the time before can be looked at.
    blocker = await db.connect(db.primary);
    await blocker.query('BEGIN; LOCK words IN ROW EXCLUSIVE MODE');
    await db.sql(NEW_ORDER(column));
  });

  test('until the rebuild, every instance answers rightly and no write commits', async () => {
    for (const instance of db.instances) {
      await eventually(async () =>
        expect(await instance.sql(`SELECT datcollate FROM pg_database WHERE datname = 'app'`)).toBe('en_US.UTF-8'),
      );
      expect(await instance.sql(LOOK, 'app')).toBe(RIGHT);
    }
    await blocker.query(`INSERT INTO words (id, plain) VALUES (0, 'new')`);
    await expect(blocker.query('COMMIT')).rejects.toThrow('indexes are being rebuilt');
    await blocker.end();
  });

  test('the indexes that it affects are rebuilt, and no others', async () => {
    await eventually(async () => {
      // A query is what tells the agent, which looks unasked only as the instance starts.
      await db.sql(LOOK);
      expect(
        await db.sql(
          `SELECT datcollversion = pg_database_collation_actual_version(oid) FROM pg_database WHERE datname = 'app'`,
        ),
      ).toBe('t');
      await db.primary.shell('test ! -e /tmp/stale-collations');
    });
    expect(await db.sql(LOOK)).toBe(RIGHT);
    expect(await db.sql(`EXPLAIN SELECT FROM words WHERE local = 'a'`)).toContain('words_local_key');
    expect(await db.sql(FILES)).toBe(unaffected);
    await db.sql(
      `CREATE EXTENSION amcheck; SELECT public.bt_index_check(indexrelid, true) FROM pg_index WHERE indrelid = 'words'::regclass`,
    );

    await using client = await db.connect(db.primary);
    await client.query(`INSERT INTO words (id, plain) VALUES (0, 'new')`);
  });

  test('a table whose rows now belong to other partitions is named, until its owner has moved them', async () => {
    expect((await db.neededRepair()).message).toMatch(/in database "app" rows .*: public.halves/);
    await db.sql('UPDATE halves SET word = word; ALTER DATABASE app RESET enable_partition_pruning');
    expect(await db.neededRepair()).toBeUndefined();
    expect(await db.sql(`SELECT current_setting('howdah.sort_order_repairs', true), count(*) FROM late`)).toBe('|1');
  });

  test('a collation of an earlier library that nothing had used can be used at the second try', async () => {
    await db.sql(
      `GRANT CREATE ON SCHEMA public TO app; UPDATE pg_collation SET collversion = '1' WHERE collname = 'fr-x-icu'`,
    );
    await using client = await db.connect(db.primary);
    await eventually(() => client.query('CREATE TABLE mots (mot text COLLATE "fr-x-icu" UNIQUE)'));
    await Promise.all(db.instances.map((instance) => instance.kill()));
  });
});
