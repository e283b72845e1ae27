import { expect, test } from 'vitest';
import { otherServer } from './import-source.ts';
import { librariesFor, planImport, roomOf } from './import.ts';

const request = { uriFrom: { name: 'source', key: 'uri' } };
const empty = { empty: true, bytes: 0 };
const room = (disks = [], status = {}) =>
  roomOf({ metadata: { name: 'db' }, spec: { storage: { size: '3Gi' } }, status }, disks);
const twoUsed = (claim) => [{ claim, usedBytes: 2 * 2 ** 30, capacityBytes: 3 * 2 ** 30 }];
const secret = (resourceVersion, key = 'uri') =>
  resourceVersion && { metadata: { resourceVersion }, data: { [key]: '' } };
const plan = (ledger, before, [version, key] = ['1'], within = room(), wanted = {}) =>
  planImport(
    { name: 'app', ...wanted },
    otherServer('app', request, {
      database: { metadata: {} },
      userSecrets: new Map([['source', secret(version, key)]]),
    }),
    ledger,
    before,
    undefined,
    within,
  );
const english = { encoding: 'UTF8', provider: 'libc', collate: 'en_US.UTF-8', ctype: 'en_US.UTF-8' };
const looked = (gibibytes, found = { language: english }) => ({
  totalBytes: gibibytes * 2 ** 30,
  source: { task: plan(empty).task.id, extensions: [], ...found },
});
const step = ({ task, problem, awaited }) => (problem ?? awaited)?.reason ?? (task && (task.copy ? 'copy' : 'look'));

test.each([
  ['first looks at the source', plan(empty), 'look'],
  ['then copies it', plan(empty, looked(2)), 'copy'],
  ['unless it would not fit', plan(empty, looked(2.1)), 'ImportTooLarge'],
  ['looks again when its Secret has changed', plan(empty, looked(2), ['2']), 'look'],
  ['waits for that Secret', plan(empty, undefined, [undefined]), 'ImportSecretMissing'],
  ['says at once that it lacks the key', plan(empty, undefined, ['1', 'url']), 'ImportKeyMissing'],
  ['counts what a crashed copy left as free', plan({ ...empty, bytes: 2 ** 30 }, looked(2.1)), 'copy'],
  ['looks again where 0.1.0 did not note the locale', plan(empty, looked(2, {})), 'look'],
  ['never goes into a database that has tables', plan({ empty: false }, looked(2)), 'NotEmpty'],
  ['and is over for good once it is on record', plan({ ...empty, imported: {} }, undefined, [undefined]), undefined],
])('an import %s', (_, planned, expected) => {
  expect(step(planned)).toBe(expected);
});

const copy = plan(empty, looked(2)).task.id;

test.each([
  ['what is there already counts', room(twoUsed('data-db-0')), 'ImportTooLarge'],
  ["but not the archive's", room(twoUsed('archive-db')), 'copy'],
  ['nor once the copy has begun', room(twoUsed('data-db-0'), { operation: { task: copy } }), 'copy'],
  ['and a failure stays one', room(twoUsed('data-db-0'), { failedTasks: [{ task: copy }] }), 'copy'],
  [
    'unless it is tried again',
    room(twoUsed('data-db-0'), { failedTasks: [{ task: copy, retryAt: 'x' }] }),
    'ImportTooLarge',
  ],
])('for its room, %s', (_, within, expected) => {
  expect(step(plan(empty, looked(2), ['1'], within))).toBe(expected);
});

test('the size that it asks for has room for both', () => {
  expect(plan(empty, looked(2), ['1'], room(twoUsed('data-db-0'))).problem.message).toContain('size to 6Gi');
});

test.each([
  [{}, english],
  [{ localeProvider: 'libc' }, english],
  [{ encoding: 'SQL_ASCII' }, { ...english, encoding: 'SQL_ASCII' }],
  [{ locale: 'C' }, { ...english, collate: 'C', ctype: 'C' }],
  [
    { localeProvider: 'icu' },
    { encoding: 'UTF8', provider: 'icu', collate: 'C.UTF-8', ctype: 'C.UTF-8', locale: 'und' },
  ],
])("with %j in the spec, the copy's language is %j", (wanted, language) => {
  const { task } = plan(empty, looked(2), ['1'], room(), wanted);
  expect(task.copy.language).toEqual(language);
  expect(task.id === copy).toBe(Object.keys(wanted).length === 0);
});

test('a library that an extension of the source needs is preloaded before the copy, and from then on', () => {
  const found = looked(1, { language: english, extensions: [{ name: 'pg_cron', schema: 'pg_catalog' }] });
  const ledger = (state) => ({ ...empty, libraries: [{ name: 'pg_cron', ...state }, { name: 'pgaudit' }] });
  expect([step(plan(ledger(), found)), step(plan(ledger({ loaded: true }), found))]).toEqual(['Preloading', 'copy']);
  expect([librariesFor(found, ledger()), librariesFor({}, ledger({ installed: true }))]).toEqual([
    ['pg_cron'],
    ['pg_cron'],
  ]);
});
