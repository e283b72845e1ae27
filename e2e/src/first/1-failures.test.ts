/** Each main row of `npm run chaos` once, for what is kept and not for how long it takes. */
import { FAULTS, runTrial, Subject } from '@howdah/chaos';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { eventually, Namespace, sandbox } from '../cluster.ts';

const night = new Namespace('night');
const subject = new Subject(sandbox, night.name);
const inPod = (name, ...command) => night.kubectl(['exec', name, '--', ...command]);

/** Longer than the primary's lease, which is all that the length decides. */
const OUTAGE_S = 30;
const ANY_INSTANCE = 'f|ANY 1 ("db-*","db-0",';

beforeAll(async () => {
  await night.create();
  await subject.create();
});
afterAll(async () => {
  await subject[Symbol.asyncDispose]();
  await night.remove();
});

test.each(['drain', 'postgres-killed', 'node-cut-off', 'api-server-down', 'all-killed'])(
  '%s loses no acknowledged row, and the Database becomes whole again',
  async (name) => {
    const { acknowledged, broken } = await runTrial(subject, FAULTS[name], OUTAGE_S);
    expect(broken).toEqual([]);
    expect(acknowledged).toBeGreaterThan(10);
  },
);

test('the budget lets one instance go, and not a second', async () => {
  await eventually(async () =>
    expect((await night.get('pdb/db-postgres')).status).toMatchObject({ expectedPods: 3, disruptionsAllowed: 1 }),
  );
  expect(new Set((await subject.instances()).map(({ node }) => node)).size).toBe(3);
});

test('a primary that restarts with no replica still acknowledges nothing alone', async () => {
  const primary = await subject.primary();
  const others = (await subject.instances()).filter(({ name }) => name !== primary.name);
  const state = () =>
    subject.sql("SELECT pg_is_in_recovery(), current_setting('synchronous_standby_names'), pg_postmaster_start_time()");
  await night.kubectl(['cordon', ...others.map(({ node }) => node)]);
  try {
    await night.kubectl(['delete', 'pods', ...others.map(({ name }) => name)]);
    await eventually(async () => expect(await state()).toContain(ANY_INSTANCE));
    const before = await state();
    await inPod(primary.name, 'pg_ctl', 'stop', '--mode=immediate');
    const after = await eventually(async () => {
      const now = await state();
      expect(now).toMatch(/^f/);
      return now;
    });
    expect(after).not.toBe(before);
    expect(after).toContain(ANY_INSTANCE);
  } finally {
    await night.kubectl(['uncordon', ...others.map(({ node }) => node)]);
  }
  await subject.whole();
});
