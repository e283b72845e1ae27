import { Label } from '@howdah/api';
import { expect, test } from 'vitest';
import { at, backup, healthy, MiB } from './facts.fixture.ts';
import { overviewOf, renderOverview } from './overview.ts';

const shown = (facts) => renderOverview(overviewOf(facts, facts.database), facts.now);

test('it shows roles, lag, disk, the window, Users and Backups', () => {
  const facts = healthy();
  Object.assign(facts.live['shop-0'].server.replicas[0], { lagBytes: 3.5 * MiB, lagSeconds: 4.2 });
  const text = shown(facts);
  expect(text).toMatch(/^Restorable +2026-12-01T11:00:00Z to 2026-12-01T11:59:40Z \(20s ago\)$/m);
  expect(text).toMatch(/^shop-0 +primary +Ready +- +20% of 1 GiB +7\/100 +0 +node-1$/m);
  expect(text).toMatch(/^shop-1 +replica \(async\) +Ready +3.5 MiB, 4s +20%/m);
  expect(text).toMatch(/^shop-app +Ready +app:Owner +shop-app$/m);
  expect(text).toMatch(/^nightly +Scheduled +0 3 \* \* \* +next in 15h.*\nfirst +Complete +Full +60m ago +4 MiB/m);
});

test.each([
  [undefined, '30d', 'keeps 30d'],
  [2, '30d', 'keeps 2 full backups'],
  [undefined, undefined, 'keeps everything'],
])('a retention of %s with a default of %s %s', (retention, defaultRetention, text) => {
  const facts = healthy();
  Object.assign(facts.database.spec.archive, { retention });
  Object.assign(facts.database.status, { defaultRetention });
  expect(shown(facts)).toContain(text);
});

test('what could not be read is not shown as nought or as none', () => {
  const facts = {
    ...healthy(),
    live: {},
    users: undefined,
    unseen: [{ what: 'Users', why: 'you may not list users' }],
  };
  expect(overviewOf(facts, facts.database)).toMatchObject({
    users: null,
    instances: [{ disk: null }, { lagBytes: null }],
  });
  expect(shown(facts)).toMatch(/^shop-1 +replica +Ready +\? +\? +\?/m);
  expect(shown(facts)).not.toContain('No Users');
  expect(shown(facts)).toContain('Not seen:\n  Users: you may not list users');
});

test('a filling disk, an update and a schema show when there is one', () => {
  const facts = healthy();
  const { metadata, status } = facts.database;
  expect(shown(facts)).not.toContain('SCHEMA');
  const condition = (type, holds) => ({
    type,
    status: holds,
    message: `${type}.`,
    observedGeneration: metadata.generation,
  });
  status.conditions.unshift(condition('DiskFilling', 'True'), condition('UpdateAvailable', 'False'));
  status.migrations = [{ database: 'app', version: '2_orders.sql', pending: 1 }];
  expect(shown(facts)).toMatch(/^State .*\n +DiskFilling\.\nArchive/m);
  expect(shown(facts)).toMatch(/^app +2_orders.sql +1$/m);
});

test('a hundred Backups still fit on one screen', () => {
  const facts = healthy();
  for (let n = 0; n < 100; n++) facts.backups.push(backup(`run-${n}`, { backupId: 'F', completionTime: at(0) }));
  expect(shown(facts).split('\n').length).toBeLessThan(24);
  expect(shown(facts)).toContain('and 97 more');
});

test('a fenced instance is not shown as ready, although its pod still is', () => {
  const facts = healthy();
  facts.database.status.fenced = ['shop-1'];
  expect(overviewOf(facts, facts.database).instances.map(({ state }) => state)).toEqual(['Ready', 'Fenced']);
});

test('a former primary that takes no clients yet is named', () => {
  const facts = healthy();
  expect(shown(facts)).not.toContain('demoted');
  facts.pods.find(({ metadata }) => metadata.name === 'shop-1').metadata.labels[Label.role] = 'demoted';
  expect(shown(facts)).toMatch(/^ +shop-1 is demoted/m);
});
