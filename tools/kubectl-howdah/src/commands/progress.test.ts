/** When each long command is done, goes on, or has failed. */
import { expect, test } from 'vitest';
import { backup, GiB, healthy, MiB, say, stall } from '../facts.fixture.ts';
import { progressOf as backupProgress } from './backup.ts';
import { progressOf as cutoverProgress } from './cutover.ts';
import { specOf } from './restore.ts';
import { progressOf as rotationProgress } from './rotate.ts';
import { progressOf as switchoverProgress } from './switchover.ts';

test('a backup with a drill is done only once that has passed', () => {
  expect(backupProgress(backup('b', { progress: { copiedBytes: MiB, totalBytes: GiB } }))).toBe(
    'Copied 1 MiB of 1 GiB.',
  );
  const copied = backup('b', { backupId: 'F' }, { verify: {} });
  expect(backupProgress(copied)).toBe('Waiting for its drill.');
  expect(backupProgress(say(copied, 'Verified', true))).toBe(true);
  expect(() => backupProgress(say(copied, 'Verified', false, 'DataCorrupt'))).toThrow('DataCorrupt');
});

test("an earlier switchover's outcome is not taken for this one's", () => {
  const { database } = healthy();
  database.metadata.annotations = { 'howdah.dev/switchover-requested-at': 'new' };
  database.status.switchover = { requestedAt: 'old', outcome: 'Done' };
  expect(switchoverProgress(database, 'new')).not.toBe(true);
  expect(() => switchoverProgress(database, 'overtaken')).toThrow('replaced');
  database.status.switchover.requestedAt = 'new';
  expect(switchoverProgress(database, 'new')).toBe(true);
  expect(switchoverProgress(say(database, 'Writable', false), 'new')).not.toBe(true);
});

test('a rotation waits out an overlap, and says if the restart after it was forbidden', () => {
  const [user] = healthy().users;
  user.metadata.annotations = { 'howdah.dev/rotation-requested-at': 'new' };
  user.status.rotation = { requestedAt: 'old', overlapEndsAt: 'noon' };
  expect(rotationProgress(user)).toContain('overlap to end, at noon');
  expect(() => rotationProgress(stall(structuredClone(user), 'RoleConflict'))).toThrow('RoleConflict');
  user.status.rotation.requestedAt = 'new';
  expect(rotationProgress(user)).toBe(true);
  expect(() => rotationProgress(stall(user, 'RestartForbidden'))).toThrow('has changed, but');
});

test("a restore takes the source's settings, and not those of who reaches it", () => {
  const { database } = healthy();
  const settings = {
    parameters: { max_connections: 500 },
    pg_hba: ['host all all all reject'],
    nodeSelector: { disk: 'ssd' },
  };
  const access = {
    services: { rw: { type: 'LoadBalancer' } },
    allowedNamespaces: [{ name: 'a' }],
    pooler: {},
    paused: true,
  };
  Object.assign(database.spec, settings, access, {
    synchronous: true,
    deletionPolicy: 'Delete',
    restoreFrom: { backup: 'old' },
  });
  expect(specOf('shop', database, [], [], { time: 'noon' })).toEqual({
    ...settings,
    replicas: 1,
    storage: { size: '1Gi' },
    restoreFrom: { database: 'shop', time: 'noon' },
  });
});

test('with the source gone, the volume is sized by its backups', () => {
  const spec = specOf('shop', undefined, [backup('b', { databaseBytes: 10 * GiB })], [], {});
  expect(spec.storage).toEqual({ size: '16Gi' });
});

test('a restore has room for a volume that has grown, and runs no import or migration', () => {
  const { database, claims } = healthy();
  claims[1].spec.resources = { requests: { storage: '1536Mi' } };
  database.spec.databases = [{ name: 'app', extensions: ['vector'], importFrom: {}, migrations: { configMap: 'm' } }];
  const { storage, databases } = specOf('shop', database, [], claims, {});
  expect([storage, databases]).toEqual([{ size: '1536Mi' }, [{ name: 'app', extensions: ['vector'] }]]);
});

test("a cutover is done when Users are let in, and an earlier one's failure is not taken for its own", () => {
  const { database } = healthy();
  const progress = (hadFailed) => cutoverProgress(database, 'new', ['app'], hadFailed);
  database.metadata.annotations = { 'howdah.dev/cutover-requested-at': 'new' };
  database.spec.databases = [{ name: 'app', importFrom: { follow: true } }];
  Object.assign(database.status, { databases: [], failedTasks: [{ task: 'a', message: 'The cutover failed' }] });
  expect(progress(['a'])).not.toBe(true);
  expect(() => progress([])).toThrow('The cutover failed');
  database.status.databases = [{ name: 'app' }];
  expect(progress(['a'])).toBe(true);
  database.spec.databases = [{ name: 'app' }];
  expect(() => progress(['a'])).toThrow('removed importFrom.follow');
});
