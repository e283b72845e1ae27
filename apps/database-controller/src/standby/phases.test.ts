import { Annotation, Label } from '@howdah/api';
import { expect, test } from 'vitest';
import { ClaimNote } from '../model/claims.ts';
import { instanceLabels } from '../model/names.ts';
import { nextPhase } from './phases.ts';

const metadata = { name: 'shop', namespace: 'west' };
const s3 = { bucket: 'backups', path: 'production' };
const standbyOf = { database: 'shop', archive: { namespace: 'east', s3 } };
const at = { timeline: 3, position: 1000 };
const noted = {
  metadata: {
    labels: { ...instanceLabels({ metadata }), [Label.lineage]: 'own' },
    annotations: { [ClaimNote.standby]: 'true' },
  },
};

function next(
  phase,
  { spec = {}, status, standby, report, accepted, initialized = true, claims = [], lineage = 'theirs' },
) {
  const annotations = accepted && { [Annotation.lossAcceptedAt]: accepted };
  const database = {
    metadata: { ...metadata, annotations },
    spec,
    status: { ...status, standby: phase && { phase, ...standby } },
  };
  const seen = { database, lineage: { id: 'own', initialized }, cluster: { primary: { lineage } }, claims };
  return nextPhase(seen, report && { ...at, ...report });
}

const follows = { spec: { standbyOf } };
const fault = (code) => ({ ...follows, report: { fault: { code } } });

test.each([
  ['a new Database follows at once', undefined, { ...follows, initialized: false }, 'Following'],
  ['one with data first checks its source', undefined, follows, 'Checking'],
  ['so does one that was promoted', 'Promoted', follows, 'Checking'],
  ["a standby's retained volumes are not promoted unasked", undefined, { claims: [noted] }, 'Following'],
  ['a primary waits for its agent', 'Checking', follows, 'Checking'],
  ['it steps down for a copy of its data', 'Checking', { ...follows, report: {} }, 'Demoting'],
  ['where the two have parted, it asks a person', 'Checking', fault('SourceDiverged'), 'Checking'],
  ['and then steps down', 'Checking', { ...fault('SourceDiverged'), accepted: 'now' }, 'Demoting'],
  [
    'but not on the word that promoted it',
    'Checking',
    { ...fault('SourceDiverged'), accepted: 'then', standby: { lossAcceptedAt: 'then' } },
    'Checking',
  ],
  [
    'nor while its own archive fails',
    'Checking',
    { spec: { standbyOf, archive: { volume: {} } }, report: {} },
    'Checking',
  ],
  ['nor for other data', 'Checking', fault('SourceUnknown'), 'Checking'],
  ['nor for a source that it cannot reach', 'Checking', fault('SourceUnreachable'), 'Checking'],
  [
    'nor for itself',
    'Checking',
    { spec: { archive: { s3 }, standbyOf: { database: 'shop', archive: { s3 } } }, report: {} },
    'Checking',
  ],
  [
    'nor during a backup',
    'Checking',
    { ...follows, report: {}, status: { operation: { type: 'Backup' } } },
    'Checking',
  ],
  ['a request that is withdrawn in time leaves nothing', 'Checking', {}, undefined],
  ['a demotion ends only with its WAL archived', 'Demoting', { report: {} }, 'Demoting'],
  ['a promotion begins by waiting', 'Following', { report: { sourceDemotion: '3 1000 west/shop' } }, 'Waiting'],
  ['it goes on at the very end of the WAL', 'Waiting', { report: { sourceDemotion: '3 1000 west/shop' } }, 'Promoting'],
  [
    'a source that streams may not know the namespace',
    'Waiting',
    { report: { sourceDemotion: '3 1000 shop' } },
    'Promoting',
  ],
  ['not before that end', 'Waiting', { report: { sourceDemotion: '3 1008 west/shop' } }, 'Waiting'],
  ['not after it', 'Waiting', { report: { sourceDemotion: '3 992 west/shop' } }, 'Waiting'],
  ['not on another timeline', 'Waiting', { report: { sourceDemotion: '2 1000 west/shop' } }, 'Waiting'],
  ['not for another successor', 'Waiting', { report: { sourceDemotion: '3 1000 north/shop' } }, 'Waiting'],
  ['a loss can be accepted', 'Waiting', { accepted: 'now' }, 'Promoting'],
  ['but each time anew', 'Waiting', { accepted: 'then', standby: { lossAcceptedAt: 'then' } }, 'Waiting'],
  ['a promotion cannot be taken back', 'Promoting', follows, 'Promoting'],
  ['it ends when the data is its own', 'Promoting', { lineage: 'own' }, 'Promoted'],
])('%s', (_, phase, seen, expected) => {
  expect(next(phase, seen)?.phase).toBe(expected);
});

test('an acceptance that came while it was to follow is used up', () => {
  expect(next('Following', { ...follows, accepted: 'in Git' }).lossAcceptedAt).toBe('in Git');
  expect(next('Following', { accepted: 'with the removal' }).lossAcceptedAt).toBeUndefined();
});

test('only a forced promotion reports a loss, and that counts what was replayed on the way', () => {
  const standby = { currentAsOf: '2030-01-01T00:00:00.000Z', lagBytes: 900 };
  const report = { currentAsOf: '2030-01-01T00:00:09.000Z', lagBytes: 40 };
  expect(next('Promoting', { lineage: 'own', standby, report }).loss).toBeUndefined();
  expect(next('Promoting', { lineage: 'own', standby: { ...standby, loss: {} }, report }).loss).toEqual({
    after: report.currentAsOf,
    bytes: 40,
  });
});
