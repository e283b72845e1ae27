/** Each main row of `npm run chaos` once, for what is kept and not for how long it takes. */
import { FAULTS, runRewind, runTrial, Subject } from '@howdah/chaos';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { eventually, Namespace, sandbox } from '../cluster.ts';
import { LONG } from '../long.ts';

const night = new Namespace('night');
const subject = new Subject(sandbox, night.name);

/** Longer than the primary's lease, which is all that the length decides. */
const OUTAGE_S = 30;

beforeAll(async () => {
  await night.create();
  await subject.create();
});
afterAll(async () => {
  await subject[Symbol.asyncDispose]();
  await night.remove();
});

test.each(['drain', 'node-cut-off', 'all-killed', ...(LONG ? ['postgres-killed', 'api-server-down'] : [])])(
  '%s loses no acknowledged row, and the Database becomes whole again',
  async (name) => {
    const { acknowledged, broken } = await runTrial(subject, FAULTS[name], OUTAGE_S);
    expect(broken).toEqual([]);
    expect(acknowledged).toBeGreaterThan(10);
  },
);

test('a rewind under writing clients loses nothing from before its time, or from after its swap', async () => {
  expect(await runRewind(subject)).toMatchObject({ outcome: 'Done', broken: [] });
});

test('the budget lets one instance go, and not a second', async () => {
  await eventually(async () =>
    expect((await night.get('pdb/db-postgres')).status).toMatchObject({ expectedPods: 3, disruptionsAllowed: 1 }),
  );
  expect(new Set((await subject.instances()).map(({ node }) => node)).size).toBe(3);
});
