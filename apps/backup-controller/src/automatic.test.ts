import { expect, test } from 'vitest';
import { takeAutomaticBackups } from './automatic.ts';

const condition = (type, status, reason) => ({
  type,
  status,
  reason,
  observedGeneration: 1,
  lastTransitionTime: 'then',
});
const archiving = condition('Archiving', 'True');
const needsBase = condition('Recoverable', 'False', 'NeedsBaseBackup');

/** One pass at `now`, which adds to and removes from `backups`. */
async function pass(conditions, backups, now = 0, archive = {}) {
  const database = {
    metadata: { name: 'db', uid: 'uid', generation: 1 },
    status: {
      conditions,
      archive: { id: 'a', retention: 1, full: conditions.some(({ reason }) => reason === 'ArchiveFull'), ...archive },
    },
  };
  return takeAutomaticBackups(database, {
    now: () => now,
    related: () => [...backups],
    create: async (_, manifest) => backups.push(manifest),
    delete: async (_, backup) => backups.splice(backups.indexOf(backup), 1),
  });
}

test.each([
  ['an archive with no backup', [archiving, needsBase], [/^db-base-/]],
  ['a change that wants one', [archiving, condition('BackupWanted', 'True')], [/^db-wanted-/]],
  ['an archive that does not work yet', [condition('Archiving', 'False'), needsBase], []],
  ['an archive that is full', [condition('Archiving', 'False', 'ArchiveFull')], [/^db-room-/]],
  ['a stale need', [archiving, { ...needsBase, observedGeneration: 0 }], []],
  ['an archive with a backup', [archiving, condition('Recoverable', 'True', 'BackupExists')], []],
])('what two passes make for %s', async (_, conditions, names) => {
  const backups = [];
  await pass(conditions, backups);
  await pass(conditions, backups);
  expect(backups.map(({ metadata }) => metadata.name)).toEqual(names.map((name) => expect.stringMatching(name)));
});

test('failures are tried again after a pause that doubles, and only the last few are kept', async () => {
  const backups = [];
  const pauses = [];
  for (let now = 0; pauses.length < 9; now += pauses.at(-1)) {
    await pass([archiving, needsBase], backups, now);
    backups.at(-1).status = { failure: {}, completionTime: new Date(now).toISOString() };
    pauses.push((await pass([archiving, needsBase], backups, now)).requeueAfterMs);
  }
  expect(pauses.map((ms) => ms / 1000)).toEqual([30, 60, 120, 240, 480, 960, 1920, 3600, 3600]);
  expect(backups.map(({ metadata }) => metadata.name.split('-').at(-1))).toEqual(['6', '7', '8', '9']);
});

const DAY_MS = 86_400_000;

test('a damaged primary is tried again only after a day', async () => {
  const backups = [];
  await pass([archiving, needsBase], backups);
  backups[0].status = { failure: { reason: 'DataCorrupt' }, completionTime: new Date(0).toISOString() };
  expect((await pass([archiving, needsBase], backups)).requeueAfterMs).toBe(DAY_MS);
});

const lastBackup = { backupId: 'first', completionTime: new Date(0).toISOString() };

test.each([
  ['30d', 7, 0],
  ['30d', 8, 1],
  [3, 8, 0],
  [undefined, 8, 0],
])('with a retention of %s, %i days after the last backup there are %i more', async (retention, days, count) => {
  const backups = [];
  for (let i = 0; i < 2; i++) await pass([archiving], backups, days * DAY_MS, { retention, lastBackup });
  expect(backups).toHaveLength(count);
});

test('a base backup whose timeline was abandoned is followed by another', async () => {
  const backups = [];
  await pass([archiving, needsBase], backups);
  await pass([archiving, needsBase], backups, 0, { lastBackup });
  expect(backups).toHaveLength(2);
});
