import { expect, test } from 'vitest';
import { adopt } from './lineage.ts';
import { claimTemplate } from '../children/claims.ts';

const database = (spec) => ({ metadata: { name: 'db' }, spec: { storage: { size: '1Gi' }, ...spec } });

function claim({ id = 'one', restore, annotations, ...metadata } = {}) {
  const made = claimTemplate(database(), { id, version: 17, restore }).metadata;
  return { metadata: { ...made, annotations: { ...made.annotations, ...annotations }, ...metadata } };
}

test('retained volumes give their lineage, version and last primary', () => {
  const annotations = { 'howdah.dev/initialized': 'true', 'howdah.dev/last-primary': 'db-1' };
  expect(adopt(database(), [claim(), claim({ annotations })])).toEqual({
    id: 'one',
    version: 17,
    initialized: true,
    primary: 'db-1',
  });
});

const served = { 'howdah.dev/initialized': 'true' };

test.each([
  [['data-db-1'], 'db-1'],
  [['data-db-0'], undefined],
  [['data-db-0', 'data-db-1'], undefined],
])('the retained volumes %j make the single instance %s', (names, onlyInstance) => {
  const claims = names.map((name) => claim({ name, annotations: served }));
  expect(adopt(database(), claims).onlyInstance).toBe(onlyInstance);
});

test('restoreFrom can stay in Git: it adopts the volumes that it made', () => {
  const made = claim({ restore: { source: 'Backup "b"' }, annotations: served });
  expect(adopt(database({ restoreFrom: { backup: 'b' } }), [made])).toMatchObject({ id: 'one' });
});

test('its own archive gives way to retained volumes, which are never older', () => {
  const claims = [claim({ annotations: served })];
  expect(adopt(database({ restoreFrom: { ownArchive: true } }), claims)).toMatchObject({ id: 'one' });
});

test.each([
  ['volumes of two lineages', {}, [claim(), claim({ id: 'two' })], 'ForeignVolumes'],
  ["somebody else's volume", {}, [claim({ labels: {} })], 'ForeignVolumes'],
  ['a restore over other data', { restoreFrom: { backup: 'b' } }, [claim({ annotations: served })], 'VolumesHoldData'],
  [
    'the same restore again, over one that may have ended with an earlier backup',
    { restoreFrom: { backup: 'b' } },
    [claim({ restore: { source: 'Backup "b"' } })],
    'VolumesHoldData',
  ],
  [
    'its own archive, over an empty start that never served',
    { restoreFrom: { ownArchive: true } },
    [claim()],
    'VolumesHoldData',
  ],
  [
    'its own archive, over a restore from elsewhere that was cut short',
    { restoreFrom: { ownArchive: true } },
    [claim({ restore: { source: 'Backup "b"' } })],
    'VolumesHoldData',
  ],
  [
    'what replaced lost volumes',
    { restoreFrom: { ownArchive: true } },
    [claim({ annotations: { 'howdah.dev/empty': 'true' } })],
    'DataLost',
  ],
  ['volumes that are being deleted', {}, [claim({ deletionTimestamp: 'now' })], 'VolumesGoing'],
])('nothing starts on %s', (_, spec, claims, reason) => {
  expect(adopt(database(spec), claims)).toMatchObject({ reason });
});

test('deleting retained volumes is never advised for ones that have served', () => {
  const cure = (annotations) => adopt(database({ restoreFrom: { backup: 'b' } }), [claim({ annotations })]).message;
  expect(cure({})).toMatch(/never Writable.*delete them/);
  expect(cure(served)).not.toMatch(/delete/i);
});
