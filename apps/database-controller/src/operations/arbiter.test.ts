import { expect, test } from 'vitest';
import { admit } from './arbiter.ts';

const database = { metadata: { name: 'db', uid: 'db-uid', resourceVersion: '7' } };
const free = { restart: 'none', backups: true };

function asking(name, { created = '2026-01-01', generation = 1, databaseUid = 'db-uid', ...status } = {}) {
  const conditions = [{ type: 'Requested', status: 'True', observedGeneration: 1 }];
  return {
    metadata: { name, uid: `${name}-uid`, creationTimestamp: created, generation },
    status: { conditions, database: { uid: databaseUid }, activeDeadlineSeconds: 90, ...status },
  };
}

test.each([
  ['the oldest Backup goes first', [asking('a', { created: '2026-02-01' }), asking('b')], free, 'b'],
  ['maintenance goes before any Backup', [asking('a')], { ...free, restart: 'restart' }, 'db'],
  ['maintenance that cannot begin holds up no Backup', [asking('a')], { ...free, restart: 'wait' }, 'a'],
  ['no Backup runs without a working archive', [asking('a')], { ...free, backups: false }, undefined],
  ['a stale request starts nothing', [asking('a', { generation: 2 })], free, undefined],
  [
    'a request to an earlier Database of this name starts nothing',
    [asking('a', { databaseUid: 'old' })],
    free,
    undefined,
  ],
  ['a run gets only one Job', [asking('a', { job: { name: 'j' } })], free, undefined],
])('%s', (_, backups, demand, holder) => {
  expect(admit(database, backups, demand, 0)?.holder.name).toBe(holder);
});

test('an operation lasts as long as the run asked, and a later one has another id', () => {
  const operation = admit(database, [asking('a')], free, 0);
  expect(operation.expiresAt).toBe('1970-01-01T00:01:30Z');
  expect(admit({ metadata: { ...database.metadata, resourceVersion: '9' } }, [asking('a')], free, 0).id).not.toBe(
    operation.id,
  );
});
