import { expect, test } from 'vitest';
import { contentsOf, whyNotArchiving } from './contents.ts';

const at = (clock) => `2026-12-01T${clock}Z`;
const before = { window: { from: at('09:00:00'), to: at('10:00:00') }, firstWal: '1', lastWal: '5' };
const report = (lastWal, clock, restorableFrom = at('09:00:00')) => ({
  id: 'a',
  restorableFrom,
  confirmed: { firstWal: '1', lastWal, time: at(clock) },
});

test.each([
  ['stays while there is no primary', undefined, at('10:00:00')],
  ['follows each new WAL file', report('6', '10:00:10'), at('10:00:10')],
  ['of an idle Database waits for a minute to pass', report('5', '10:00:30'), at('10:00:00')],
  ['and then grows, although nothing was committed', report('5', '10:01:00'), at('10:01:00')],
  ['goes when no backup has all its WAL', report('9', '10:02:00', null), undefined],
])('the window %s', (_, latest, to) => {
  expect(contentsOf(before, latest).window?.to).toBe(to);
});

test.each([
  ['a confirmed archive', report('5', '10:00:00'), undefined],
  ['what was confirmed of the archive before a move', { ...report('5', '10:00:00'), id: 'old' }, 'ArchiveUnconfirmed'],
  ['a failed push', { ...report('5', '10:00:00'), failure: { code: 'Error', message: 'HTTP 403' } }, 'ArchiveFailing'],
  ['a full volume', { id: 'a', failure: { code: 'ArchiveFull', message: '' } }, 'ArchiveFull'],
])('%s', (_, status, reason) => {
  const database = { metadata: { name: 'db' }, spec: { replicas: 1 } };
  expect(whyNotArchiving(database, 'a', { archiver: { status } }, true)?.reason).toBe(reason);
});
