/** docs/standby.md, in two namespaces that share a bucket and an address. Each test goes on from the one before. */
import { readFileSync } from 'node:fs';
import { current } from '@howdah/conditions';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bucketSecret, inBucket } from '../bucket.ts';
import { command, database, eventually, kubectl, Namespace, user } from '../cluster.ts';
import { LONG } from '../long.ts';
import { query } from '../observers.ts';
import { pluginEnvironment } from '../plugin.ts';

const [east, west] = [new Namespace('east'), new Namespace('west')];
const page = readFileSync('docs/standby.md', 'utf8').replaceAll(
  '{ bucket: backups, path: production, credentialsSecret: bucket }',
  JSON.stringify(inBucket().s3),
);
const blocks = (language) =>
  [...page.matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, 'gs'))].map(([, text]) => text);
const [source, standby] = blocks('yaml');
const [askLag, move, force] = blocks('sh');
const shell = (script) => command('bash', ['-ec', script], '', pluginEnvironment);
const sql = (side, statement) => eventually(() => side.as('shop-app', statement));
const has = (side, words) =>
  eventually(async () =>
    expect(await side.as('shop-app', `SELECT string_agg(word, ' ' ORDER BY id) FROM notes`)).toBe(words),
  );
const note = (side, word) => sql(side, `INSERT INTO notes (word) VALUES ('${word}')`);
const swapSides = (text) => text.replaceAll(/\b(east|west)\b/g, (side) => (side === 'east' ? 'west' : 'east'));

describe.runIf(LONG)('a standby', () => {
  beforeAll(async () => {
    for (const side of [east, west]) {
      await side.create();
      const shared = {
        apiVersion: 'v1',
        kind: 'Secret',
        metadata: { name: 'standby' },
        stringData: { password: 'shared by the two sides\n' },
      };
      await side.apply(bucketSecret(), shared);
    }
    await Promise.all([kubectl(['apply', '--filename=-'], source), east.startClient(), west.startClient()]);
    await sql(east, `CREATE TABLE notes (id serial, word text); INSERT INTO notes (word) VALUES ('one')`);
    await east.kubectl(['wait', '--for=condition=Recoverable', 'pgdb/shop', '--timeout=300s']);
    await kubectl(['apply', '--filename=-'], standby);
  });
  afterAll(() => Promise.all([east.remove(), west.remove()]));

  test('becomes Ready, says how far it is, and gives its User a login that only reads', async () => {
    const ready = await west.until('pgdb/shop');
    expect([current(ready, 'Standby').status, current(ready, 'Writable').reason]).toEqual(['True', 'Standby']);
    await west.until('pguser/shop-app');
    const written = await sql(
      east,
      `INSERT INTO notes (word) VALUES ('two'); SELECT extract(epoch FROM clock_timestamp())`,
    );
    await has(west, 'one two');
    await eventually(async () => expect(Date.parse(await shell(askLag))).toBeGreaterThan(written * 1000));
    await eventually(async () => {
      const [series] = await query('howdah_database_standby_current_as_of_timestamp_seconds{namespace="west"}');
      expect(series.value).toBeGreaterThan(Number(written));
      expect(await query('howdah_database_standby_lag_bytes{namespace="west"}')).toHaveLength(1);
    });
    await expect(west.as('shop-app', 'DELETE FROM notes')).rejects.toThrow('read-only');
    expect(await shell('kubectl howdah status shop -n west; kubectl howdah doctor shop -n west')).toContain(
      'standby leader',
    );
  });

  test("gives no User a password that has more rights than it asks for, and follows the source's rotation", async () => {
    await east.apply(user('reports', 'shop', { grants: [{ database: 'app', access: 'ReadWrite' }] }));
    await west.apply(user('reports', 'shop', { grants: [{ database: 'app', access: 'ReadOnly' }] }));
    await shell('kubectl howdah rotate shop-app -n east');
    await west.until('pguser/reports', 'DiffersFromSource');
    await expect(west.secret('reports')).rejects.toThrow('not found');
    await has(west, 'one two');
    await Promise.all([east, west].map((side) => side.kubectl(['delete', 'pguser/reports'])));
  });

  test('gains a replica, and moves its leader there', async () => {
    await west.patch('pgdb/shop', { spec: { replicas: 2 } });
    await west.until('pgdb/shop');
    await shell('kubectl howdah switchover shop -n west');
    await note(east, 'three');
    await has(west, 'one two three');
  });

  test('takes over with every commit, and the old side follows it with the same volume and Secret', async () => {
    const kept = () =>
      Promise.all([
        east.get('pod/shop-0').then(({ metadata }) => metadata.uid),
        east.secret('shop-app'),
        west.secret('shop-app'),
      ]);
    const before = await kept();
    expect(await shell(move)).toContain('It has every commit');
    await note(west, 'four');
    await has(east, 'one two three four');
    await Promise.all([east.until('pgdb/shop'), east.until('pguser/shop-app'), west.until('pguser/shop-app')]);
    await west.kubectl(['wait', '--for=condition=Recoverable', 'pgdb/shop', '--timeout=300s']);
    expect(await kept()).toEqual(before);
  });

  test('a copy of a standby stalls, and so does a standby with a mask', async () => {
    const { standbyOf, standbyPasswordFrom } = (await east.get('pgdb/shop')).spec;
    const mask = [{ database: 'app', sql: 'DELETE FROM notes' }];
    const masked = { standbyOf: { ...standbyOf, archive: undefined }, standbyPasswordFrom };
    await east.apply(
      database('copy', { replicas: 1, restoreFrom: { database: 'shop' } }),
      database('masked', { replicas: 1, restoreFrom: { database: 'shop', mask }, ...masked }),
    );
    await east.until('pgdb/copy', 'SourceIsStandby');
    await east.until('pgdb/masked', 'StandbyWithMask');
    expect(await east.kubectl(['get', 'pods', '--output=name'])).not.toMatch(/copy|masked/);
    await east.kubectl(['delete', 'pgdb/copy', 'pgdb/masked']);
  });

  test('is not promoted by being deleted and applied again without standbyOf', async () => {
    const { spec } = await east.get('pgdb/shop');
    await east.kubectl(['delete', 'pgdb/shop']);
    await kubectl(['apply', '--filename=-'], source);
    await east.until('pgdb/shop', 'AwaitingLastCommit');
    await east.patch('pgdb/shop', { spec: { standbyOf: spec.standbyOf } });
    await east.until('pgdb/shop');
  });

  test('names a wrong password, and says what to do after a major upgrade of its source', async () => {
    const spec = { version: 17, standbyPasswordFrom: { name: 'standby', key: 'password' } };
    const standbyOf = { database: 'old', streaming: { host: 'old-rw.east.svc' } };
    const password = (password) =>
      west.apply({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'old' }, stringData: { password } });
    await east.apply(database('old', spec));
    await east.until('pgdb/old');
    await east.admin('old', 'CREATE TABLE kept AS SELECT 42 AS n', 'app');
    await password('not what the source has');
    await west.apply(database('old', { ...spec, standbyOf, standbyPasswordFrom: { name: 'old', key: 'password' } }));
    await eventually(async () =>
      expect(current(await west.get('pgdb/old'), 'Ready').message).toContain('the source refuses the password'),
    );
    await password('shared by the two sides');
    await west.until('pgdb/old');

    await east.patch('pgdb/old', { spec: { version: 18, upgrade: { inPlace: 'Always' } } });
    expect((await west.until('pgdb/old', 'SourceUpgraded')).message).toMatch(/upgraded to version 18.*apply it again/);
    expect(await west.admin('old', 'TABLE kept', 'app')).toBe('42');
    await Promise.all([east, west].map((side) => side.kubectl(['delete', 'pgdb/old', '--wait=false'])));
  });

  test('says what to do after a rewind of its source, and a forced promotion keeps what it had', async () => {
    const time = await sql(west, 'SELECT clock_timestamp()');
    await note(west, 'five');
    await has(east, 'one two three four five');
    await shell(`kubectl howdah rewind shop -n west --time '${time}' --yes`);
    expect((await east.until('pgdb/shop', 'SourceDiverged')).message).toContain('apply it again');

    expect(await shell(swapSides(force))).toMatch(/lacks any commit that its source made after 20/);
    await note(east, 'six');
    await has(east, 'one two three four five six');
  });
});
