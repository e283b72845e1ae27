/** What a logical database goes through before an import, against a real PostgreSQL. */
import { createAuthority, issue } from '@howdah/pki';
import { openSession, systemRole } from '@howdah/postgres';
import { startPostgres } from '@howdah/postgres/fixture';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { z } from 'zod';
import { admitWorker, readLedger } from './ledger.ts';
import { ensureDatabase } from './prepare.ts';

let server, target;
let names = 0;

beforeAll(async () => {
  const now = Date.now();
  const authority = await createAuthority('Test', now);
  const certify = async (commonName, dnsNames) => ({
    ca: authority.cert,
    ...(await issue(authority, { commonName, dnsNames }, now)),
  });
  server = await startPostgres(await certify('server', ['db']));
  const [tls, { signal }] = [await certify('postgres', []), new AbortController()];
  target = { host: '127.0.0.1', port: server.port, version: 17, serverName: 'db', tls, signal };
}, 300_000);
afterAll(() => server[Symbol.asyncDispose]());

async function made() {
  const name = `app "${++names}"`;
  const owner = systemRole('owner', name);
  await using outside = await openSession(target);
  await ensureDatabase(outside, { name }, owner);
  await readLedger(target, name);
  return {
    ledger: () => readLedger(target, name),
    admit: (language, extensions = []) => admitWorker(target, name, owner, { copy: { extensions, language } }),
    async run(sql) {
      await using session = await openSession(target, name);
      await session.run(sql);
    },
    async look() {
      await using session = await openSession(target, name);
      return await session.row(
        z.looseObject({}),
        `SELECT oid, pg_encoding_to_char(encoding) AS encoding, pg_relation_filepath('pg_class') AS file,
                (SELECT string_agg(word, '' ORDER BY word) FROM unnest('{b,A,a,B}'::text[]) word) AS sorted,
                pg_get_userbyid(datdba) = $1 AND NOT has_database_privilege('public', oid, 'CONNECT') AS closed,
                (SELECT count(*)::int FROM pg_database WHERE datname LIKE 'howdah%') AS spares
         FROM pg_database WHERE datname = current_database()`,
        [owner],
      );
    },
  };
}

const C = { encoding: 'UTF8', provider: 'libc', collate: 'C', ctype: 'C' };
const GERMAN = { ...C, provider: 'icu', locale: 'de-DE' };

test.each([
  [GERMAN, 'aAbB'],
  [{ ...GERMAN, icuRules: '&b < a' }, 'AbBa'],
  [{ ...C, provider: 'builtin', locale: 'C.UTF-8' }, 'ABab'],
  [{ ...C, encoding: 'LATIN1' }, 'ABab'],
])('it takes the language %j, once', async (language, sorted) => {
  const app = await made();
  expect(await app.admit(language)).toBeUndefined();
  const remade = await app.look();
  expect(remade).toMatchObject({ encoding: language.encoding, sorted, closed: true, spares: 0 });
  await app.admit(language);
  expect(await app.look()).toEqual(remade);
});

test('the extensions of an earlier attempt are no obstacle', async () => {
  const app = await made();
  const extensions = ['citext', 'cube', 'pg_stat_statements', 'pg_trgm'].map((name) => ({ name, schema: 'addons' }));
  expect([await app.admit(C, extensions), await app.admit(GERMAN, extensions)]).toEqual([undefined, undefined]);
  expect(await app.look()).toMatchObject({ sorted: 'aAbB' });
});

test('a locale that the image lacks is named, and changes nothing', async () => {
  const app = await made();
  const before = await app.look();
  expect(await app.admit({ ...C, collate: 'English_United States.1252' })).toMatch(/English_United.*localeProvider/);
  expect(await app.look()).toEqual(before);
});

test.each([
  'CREATE TABLE public.t ()',
  "CREATE FUNCTION public.f() RETURNS int LANGUAGE sql AS 'SELECT 1'",
  "CREATE TYPE public.mood AS ENUM ('ok')",
  'CREATE SCHEMA mine',
  'SELECT lo_create(0)',
  "INSERT INTO howdah_ledger.migrations VALUES ('1.sql', '')",
  'INSERT INTO howdah_ledger.import (tables, rows) VALUES (0, 0)',
])('after %s it is never dropped', async (sql) => {
  const app = await made();
  await app.run(sql);
  const before = await app.look();
  expect(await app.admit(GERMAN)).toContain('cannot be made anew');
  expect(await app.look()).toEqual(before);
});

test('files that no table has, as a crash leaves them, are freed', async () => {
  const app = await made();
  const { bytes } = await app.ledger();
  const orphan = `${(await app.look()).file.replace(/\d+$/, '999999')}`;
  await app.run(`DO $$ BEGIN
    EXECUTE format('COPY (SELECT repeat(''x'', 20000000)) TO %L', current_setting('data_directory') || '/${orphan}'); END $$`);
  expect((await app.ledger()).bytes).toBeGreaterThan(bytes + 19e6);
  expect(await app.admit()).toBeUndefined();
  expect((await app.ledger()).bytes).toBeLessThan(bytes + 1e6);
});
