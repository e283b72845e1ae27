import { ConfigMap } from '@howdah/kube';
import { expect, test } from 'vitest';
import { allows } from './permissions.ts';
import { Scheduler } from './scheduler.ts';

const create = (process, name) =>
  process.kube.create(ConfigMap, { metadata: { name, namespace: 'a' } }, { fieldManager: 'test' });
const names = ({ server }) => server.all(ConfigMap).map(({ metadata }) => metadata.name);

async function writeThree(process, answered = []) {
  for (const name of ['1', '2', '3']) answered.push((await create(process, process.name + name)).metadata.name);
}

function follow({ server }, process) {
  const seen = [];
  const options = { resourceVersion: server.resourceVersion, timeoutSeconds: 300 };
  const ended = process.kube
    .watch(ConfigMap, options, ({ type, object }) => type === 'ADDED' && seen.push(object.metadata.name))
    .catch((error) => error);
  return { seen, ended };
}

test('the seed alone decides the order of writes', async () => {
  const run = async (seed) => {
    const scheduler = new Scheduler(seed);
    const writers = [];
    scheduler.server.onWrite(({ user }) => writers.push(user));
    for (const name of ['a', 'b', 'c']) void writeThree(scheduler.spawn(name));
    await scheduler.clock.advance(1000);
    return writers.join('');
  };
  const orders = [];
  for (let seed = 0; seed < 20; seed++) orders.push(await run(seed));
  expect(new Set(orders).size).toBeGreaterThan(10);
  for (const [seed, order] of orders.entries()) expect(await run(seed)).toBe(order);
});

test.each([
  ['sent', ['a1']],
  ['stored', ['a1', 'a2']],
])('a process killed when its second write is %s never hears of it', async (when, stored) => {
  const scheduler = new Scheduler(1);
  const process = scheduler.spawn('a');
  process.onWrite = (moment, { name }) => moment === when && name === 'a2' && process.kill();
  const answered = [];
  void writeThree(process, answered);
  await scheduler.clock.advance(1000);
  expect([names(scheduler), answered]).toEqual([stored, ['a1']]);
});

test("a paused process's write arrives after those of its successor", async () => {
  const scheduler = new Scheduler(1);
  const old = scheduler.spawn('old');
  void create(old, 'old');
  old.pause();
  void create(scheduler.spawn('new'), 'new');
  await scheduler.clock.advance(1000);
  old.resume();
  await scheduler.clock.advance(1000);
  expect(names(scheduler)).toEqual(['new', 'old']);
});

test('one watch can fall behind another, and then catches up in order', async () => {
  const scheduler = new Scheduler(1);
  const process = scheduler.spawn('a');
  const [slow, fast] = [follow(scheduler, process), follow(scheduler, process)];
  [...process.watches][0].delay(5000);
  void writeThree(process);
  await scheduler.clock.advance(1000);
  expect([slow.seen, fast.seen]).toEqual([[], ['a1', 'a2', 'a3']]);
  await scheduler.clock.advance(5000);
  expect(slow.seen).toEqual(fast.seen);
});

test('a watch rejects when it is cut, and resolves at its timeout', async () => {
  const scheduler = new Scheduler(1);
  const process = scheduler.spawn('a');
  const [cut, whole] = [follow(scheduler, process), follow(scheduler, process)];
  [...process.watches][0].cut();
  await scheduler.clock.advance(301_000);
  expect([await cut.ended, await whole.ended]).toEqual([expect.any(Error), undefined]);
});

test('a lost call fails, whether or not it took effect', async () => {
  const scheduler = new Scheduler(1);
  scheduler.lossShare = 1;
  const process = scheduler.spawn('a');
  const results = Promise.allSettled(Array.from({ length: 20 }, (_, n) => create(process, `n${n}`)));
  await scheduler.clock.advance(1000);
  expect(new Set((await results).map(({ status }) => status))).toEqual(new Set(['rejected']));
  expect(names(scheduler).length).toBeGreaterThan(0);
  expect(names(scheduler).length).toBeLessThan(20);
});

test('an apply that would create needs the right to create', async () => {
  const scheduler = new Scheduler(1);
  const rules = [{ apiGroups: [''], resources: ['configmaps'], verbs: ['patch'] }];
  const { kube } = scheduler.spawn('a', { authorize: (request) => allows(rules, request) });
  scheduler.server.create(ConfigMap, { metadata: { name: 'there', namespace: 'a' } }, 'test');
  const results = Promise.allSettled(
    ['there', 'absent'].map((name) =>
      kube.apply(ConfigMap, { metadata: { name, namespace: 'a' } }, { fieldManager: 'a' }),
    ),
  );
  await scheduler.clock.advance(1000);
  expect(await results).toMatchObject([{ status: 'fulfilled' }, { reason: { code: 403 } }]);
});
