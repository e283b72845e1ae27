import { expect, test } from 'vitest';
import { isOpen } from '../model/window.ts';
import { planLineage } from './lineage.ts';
import { planUpdate } from './updates.ts';

const sundayNight = { days: ['Sunday'], startTime: '23:30', durationMinutes: 90 };

test.each([
  ['from its first minute', { startTime: '03:00' }, '2030-01-01T03:00:00Z', true],
  ['not before', { startTime: '03:00' }, '2030-01-01T02:59:59Z', false],
  ['for an hour', { startTime: '03:00' }, '2030-01-01T04:00:00Z', false],
  ['past the end of the week', sundayNight, '2030-01-07T00:59:00Z', true],
  ['on no other day', sundayNight, '2030-01-06T00:59:00Z', false],
  ["by its zone's winter time", { startTime: '03:00', timeZone: 'Europe/Berlin' }, '2030-01-01T02:30:00Z', true],
  ['and summer time', { startTime: '03:00', timeZone: 'Europe/Berlin' }, '2030-07-01T02:30:00Z', false],
  [
    'in no unknown zone',
    { startTime: '03:00', timeZone: 'Mars/Olympus' },
    '2030-01-01T03:00:00Z',
    expect.objectContaining({ reason: 'InvalidTimeZone' }),
  ],
])('a window is open %s', (_, window, time, open) => {
  expect(isOpen(window, Date.parse(time))).toEqual(open);
});

const asked = { 'howdah.dev/update-requested-at': '1' };
const [open, shut] = ['00:00', '12:00'].map((startTime) => ({ maintenanceWindow: { startTime } }));

const before = { lineage: 'l', version: 17, pinnedImage: 'old', agent: { pinnedImage: 'old' }, endpoint: {} };

test.each([
  ['with no request', {}, {}, {}, 'old old ImageOnOffer'],
  ['on request', {}, asked, {}, 'new new UpToDate'],
  ['on a request that was answered before', {}, asked, { updateRequestedAt: '1' }, 'old old ImageOnOffer'],
  ['in its window', open, {}, {}, 'new new UpToDate'],
  ['outside it', shut, {}, {}, 'old old ImageOnOffer'],
  ['in its window while unwell', open, {}, { conditions: [] }, 'old old ImageOnOffer'],
  ['while paused', { ...open, paused: true }, asked, {}, 'old old ImageOnOffer'],
  ['when only the agent is new', {}, {}, { pinnedImage: 'new' }, 'new old ImageOnOffer'],
  ['with an image of its own', { imageName: 'mine' }, asked, {}, 'old new ImageChosen'],
  ['after release 0.1.0', shut, {}, { agent: undefined }, 'new new UpToDate'],
  ['after that, while paused', { paused: true }, {}, { agent: undefined }, 'old  ImageOnOffer'],
])('which image and which agent it has %s', (_, spec, annotations, stored, expected) => {
  const conditions = [{ type: 'Ready', status: 'True', observedGeneration: 1 }];
  const database = { metadata: { generation: 1, annotations }, spec, status: { ...before, conditions, ...stored } };
  const images = { byVersion: new Map([[17, 'new']]), agent: 'new' };
  const {
    status,
    conditions: [{ reason }],
  } = planUpdate(database, planLineage(database, {}, images), images, 0);
  expect([status.pinnedImage, status.agent.pinnedImage, reason].join(' ')).toBe(expected);
  expect(status.agent.image).toBe('new');
});
