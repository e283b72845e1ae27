import assert from 'node:assert/strict';
import { Job } from 'howdah/kube';
import { simulate } from 'howdah/testing';
import { expect, test } from 'vitest';
import { app, CronJob } from '../controller.ts';
import { timesAround } from './schedule.ts';

const jobTemplate = { spec: { template: { spec: { containers: [{ name: 'main', image: 'busybox' }] } } } };

test.each([
  ['at the very time', '0 * * * *', 'UTC', '2027-01-02T10:00:00Z', '2027-01-02T10:00Z', '2027-01-02T11:00Z'],
  ['just before it', '0 * * * *', 'UTC', '2027-01-02T09:59:59.999Z', '2027-01-02T09:00Z', '2027-01-02T10:00Z'],
  ['in a time zone', '30 2 * * *', 'Asia/Tokyo', '2027-01-02T10:00Z', '2027-01-01T17:30Z', '2027-01-02T17:30Z'],
])('the times around now, %s', (_, schedule, timeZone, now, last, next) => {
  expect(timesAround({ schedule, timeZone }, Date.parse(now))).toEqual({
    last: Date.parse(last),
    next: Date.parse(next),
  });
});

test('whatever fails, Jobs are made, and Forbid never lets two run', async () => {
  const spec = { schedule: '* * * * *', concurrencyPolicy: 'Forbid', jobTemplate };
  await simulate({
    app,
    periodic: true,
    edits: [(cluster) => cluster.apply(CronJob, { metadata: { name: 'each-minute' }, spec })],
    invariants: { 'one Job at a time': (cluster) => cluster.all(Job).length <= 1 },
    settled: (cluster) => assert.equal(cluster.get(CronJob, 'each-minute').status?.active?.length, 1),
    seeds: 30,
  });
});
