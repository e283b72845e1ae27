import { defineApp, defineController, ready } from '@howdah/controller';
import { defineKind } from '@howdah/crd';
import { ConfigMap, Secret } from '@howdah/kube';
import { expect, test } from 'vitest';
import { z } from 'zod';
import '../matchers.ts';
import { simulate } from './simulate.ts';

const Order = defineKind({
  apiVersion: 'example.com/v1',
  kind: 'Order',
  plural: 'orders',
  description: 'Something to pay for, once.',
  spec: z.object({ note: z.string().max(63).default('') }),
  status: { charged: z.boolean() },
});

const appOf = (declaration) =>
  defineApp({
    name: 'till',
    group: 'example.com',
    settings: {},
    controllers: () => [defineController({ name: 'till', for: Order, ...declaration })],
  });

const order = (name, note = '') => {
  return (cluster) => cluster.apply(Order, { metadata: { name }, spec: { note } });
};
const edits = [order('a'), order('b'), order('a', 'wrap it'), order('c')];
const allReady = (cluster) => cluster.all(Order).forEach((each) => expect(each).toBeReady());

/** A bank outside the cluster, and a controller that has it charge each Order. */
const withBank = (reconcile) => ({
  app: appOf({}),
  outside: () => [],
  controllers: (process, charges) =>
    appOf({
      reconcile: (object, ctx) =>
        reconcile(object, ctx, () => process.call(() => charges.push(object.metadata.name), { writes: true })),
    }).controllers(),
  edits,
  invariants: { 'nobody pays twice': (_, charges) => new Set(charges).size === charges.length },
  settled: allReady,
});

async function chargeThenRecord({ status }, ctx, charge) {
  if (!status.charged) await charge();
  ctx.status.set({ charged: true });
  return ready();
}

async function recordThenCharge({ status }, ctx, charge) {
  if (status.charged) return ready();
  ctx.status.set({ charged: true });
  await ctx.status.save();
  await charge();
  return ready();
}

const failureOf = (simulation) =>
  simulate(simulation).then(
    () => expect.unreachable('Every seed passed.'),
    (error) => error.message,
  );

test('a race between acting and recording is found, and its seed replays it to the letter', async () => {
  const failure = await failureOf(withBank(chargeThenRecord));
  const [, seed] = /^Seed (\d+) breaks "nobody pays twice"/.exec(failure);
  expect(failure).toContain('person creates Order a');
  expect(failure).toContain(`Replay it with \`seeds: [${seed}]\`.`);
  expect(await failureOf({ ...withBank(chargeThenRecord), seeds: [Number(seed)] })).toBe(failure);
});

test('with the record made first, nobody pays twice, but a crash in between loses a charge', async () => {
  await simulate({ ...withBank(recordThenCharge), seeds: 40 });
  const settled = (_, charges) => expect(charges).toHaveLength(3);
  expect(await failureOf({ ...withBank(recordThenCharge), settled })).toMatch(/breaks "settled": expected .* length/);
});

test('a decision taken on a stale cache is found, and one taken on a live read passes', async () => {
  // The person protects a ConfigMap before making the Order that would otherwise delete it.
  const simulation = (read) => ({
    app: appOf({
      watches: [{ source: ConfigMap, may: ['delete'] }],
      async reconcile(_, ctx) {
        const map = await read(ctx);
        if (map && !map.data?.keep) await ctx.delete(ConfigMap, map);
        return ready();
      },
    }),
    edits: [
      (cluster) => cluster.apply(ConfigMap, { metadata: { name: 'draft' } }),
      (cluster) => cluster.patch(ConfigMap, 'draft', { data: { keep: 'yes' } }),
      order('a'),
    ],
    settled: (cluster) => cluster.get(ConfigMap, 'draft') !== undefined,
  });
  expect(await failureOf(simulation((ctx) => ctx.get(ConfigMap, 'draft')))).toContain('removes ConfigMap draft');
  await simulate({ ...simulation((ctx) => ctx.live.get(ConfigMap, 'draft')), seeds: 40 });
});

test.for([
  ['within its permissions', (ctx) => ctx.live.get(Secret, 'undeclared')],
  ['well-formed status', (ctx) => ctx.status.report({ type: 'A', status: 'True', reason: 'two words', message: '' })],
  ['writes cease', (ctx) => ctx.status.report({ type: 'A', status: 'True', reason: 'A', message: `${ctx.now()}` })],
])('"%s" is checked by default', async ([invariant, misdeed]) => {
  const app = appOf({ reconcile: async (_, ctx) => (await misdeed(ctx), ready()) });
  expect(await failureOf({ app, edits, settled: allReady })).toContain(`Seed 1 breaks "${invariant}"`);
});

test.for([
  [{ seeds: 0 }, '`seeds` must be'],
  [{ seeds: 1.5 }, '`seeds` must be'],
  [{ seeds: [] }, '`seeds` must be'],
  [{ edits: [] }, '`edits` is empty'],
  [{ settled: async () => false }, 'Remove `async`'],
])('%o, which would check nothing, is refused', async ([mistake, cure]) => {
  expect(await failureOf({ ...withBank(recordThenCharge), ...mistake })).toContain(cure);
});

test('a controller that works by the clock passes if it is said to, and one that loops does not', async () => {
  const ticking = (everyMs) => ({
    app: appOf({
      owns: [ConfigMap],
      async reconcile({ metadata: { name } }, ctx) {
        await ctx.apply(ConfigMap, { metadata: { name }, data: { tick: String(Math.floor(ctx.now() / everyMs)) } });
        return ready('Ticking.', everyMs);
      },
    }),
    edits: [order('a')],
    settled: allReady,
    patienceMs: 120_000,
    seeds: 3,
  });
  expect(await failureOf(ticking(30_000))).toContain('set `periodic: true`');
  await simulate({ ...ticking(30_000), periodic: true });
  expect(await failureOf({ ...ticking(500), periodic: true })).toContain('writes cease');
});
