import { expect, test } from 'vitest';
import { beingDeleted, dataLost, lastPrimaryOf, mismatch, whyUnbound } from './claims.ts';

const claim = (phase, metadata) => ({
  metadata: { name: 'data-db-0', creationTimestamp: '1970-01-01T00:00:00Z', ...metadata },
  spec: { storageClassName: 'fast', resources: { requests: { storage: '1Gi' } } },
  status: { phase },
});

test.each([
  [{ size: '1024Mi' }, undefined],
  [{ size: '2Gi', storageClassName: 'fast' }, undefined],
  [{ size: '512Mi' }, 'CannotShrink'],
  [{ size: '1Gi', storageClassName: 'slow' }, 'WrongStorageClass'],
])('a 1Gi claim of class fast against %j', (volume, reason) => {
  expect(mismatch(claim('Bound'), volume)?.reason).toBe(reason);
});

test('only a claim that never held data is offered for deletion', () => {
  const message = (phase) => mismatch(claim(phase), { size: '1Gi', storageClassName: 'slow' }).message;
  expect(message('Pending')).toContain('delete that claim');
  expect(message('Bound')).not.toContain('delete');
});

test('a claim that stays unbound is named with its class', () => {
  expect(whyUnbound([claim('Pending')], 1000)).toBeUndefined();
  expect(whyUnbound([claim('Bound')], 60_000)).toBeUndefined();
  expect(whyUnbound([claim('Pending')], 60_000)).toMatch(/"data-db-0".*"fast"/);
});

test('data is lost only when no claim has ever served', () => {
  const served = claim('Bound', { annotations: { 'howdah.dev/initialized': 'true' } });
  expect(dataLost([claim('Bound'), served])).toBeUndefined();
  expect(dataLost([claim('Bound')]).reason).toBe('DataLost');
  expect(beingDeleted([served, claim('Bound', { deletionTimestamp: 'now' })]).reason).toBe('VolumeDeleted');
});

test('an increase that was accepted and never made can be taken back', () => {
  const stuck = { ...claim('Bound'), status: { phase: 'Bound', capacity: { storage: '512Mi' } } };
  expect(mismatch(stuck, { size: '512Mi' })).toBeUndefined();
  expect(mismatch(stuck, { size: '500Mi' }).message).toContain('has 512Mi');
});

test.each([
  ['the one on record', ['17/2', '17/3'], '3', 'db-1'],
  ['the one on record, whose own note failed', ['17/2', undefined], '3', 'db-1'],
  ['one that was promoted after that', ['17/4', '17/3'], '3', 'db-0'],
  ['not one that led before an upgrade', ['15/9', '17/2'], '2', 'db-1'],
])('the last primary of retained volumes is %s', (_, led, timeline, expected) => {
  const claims = led.map((note, ordinal) => ({
    metadata: {
      name: `data-db-${ordinal}`,
      annotations: {
        'howdah.dev/last-primary': 'db-1',
        'howdah.dev/last-timeline': timeline,
        'howdah.dev/led-timeline': note,
      },
    },
  }));
  expect(lastPrimaryOf(claims, 17)).toBe(expected);
});
