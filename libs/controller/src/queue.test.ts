import { systemClock } from '@howdah/clock';
import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Queue, type QueueOptions } from './queue.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
afterEach(() => void vi.useRealTimers());

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
const byLetter = (limit: number) => ({ of: (key: string) => key.charAt(0), limit });

/** A queue whose passes last until the test finishes them. */
function setUp(options: Partial<QueueOptions> = {}) {
  const started: string[] = [];
  const running: { key: string; end(): void }[] = [];
  const queue = new Queue({
    clock: { ...systemClock, yieldToEventLoop: undefined },
    concurrency: 1,
    work: (key) => new Promise((end) => void (started.push(key), running.push({ key, end }))),
    ...options,
  });
  queue.start();
  async function add(keys: string, priority: 'high' | 'low' = 'high') {
    for (const key of keys.split(' ')) queue.add(key, priority);
    await pass();
  }
  async function finish(key = running[0]?.key) {
    running
      .splice(
        running.findIndex((pass) => pass.key === key),
        1,
      )[0]
      ?.end();
    await pass();
  }
  async function drain() {
    while (running.length > 0) await finish();
    return started.join(' ');
  }
  return { queue, started, running, add, finish, drain };
}

it('merges a burst of requests into one pass', async () => {
  const { add, drain } = setUp();
  await add('a a b a b');
  expect(await drain()).toBe('a b');
});

it('runs once more, and only afterwards, for any number of requests during a pass', async () => {
  const { add, started, drain } = setUp({ concurrency: 4 });
  await add('a');
  await add('a a a');
  expect(started).toEqual(['a']);
  expect(await drain()).toBe('a a');
});

it('runs no more passes at once than it has workers', async () => {
  const { queue, add, started, finish } = setUp({ concurrency: 2 });
  await add('a b c d');
  expect([started, queue.depth]).toEqual([['a', 'b'], 2]);
  await finish('b');
  expect(started).toEqual(['a', 'b', 'c']);
});

it('serves high before low, promotes a low key that is asked for again, and demotes none', async () => {
  const { add, drain } = setUp();
  await add('a b c d', 'low');
  await add('e c');
  await add('e', 'low');
  expect(await drain()).toBe('a e c b d');
});

it('lets a hung group hold only its limit, while other groups go on', async () => {
  const { add, finish, started } = setUp({ concurrency: 3, group: byLetter(2) });
  await add('a1 a2 a3 a4 b1 b2');
  await finish('b1');
  expect(started).toEqual(['a1', 'a2', 'b1', 'b2']);
});

it('serves high before low within a group', async () => {
  const { add, drain } = setUp({ concurrency: 3, group: byLetter(1) });
  await add('a1 a2 a3', 'low');
  await add('a3');
  expect(await drain()).toBe('a1 a3 a2');
});

it('keeps only the latest timer of a key, and none once a pass has started', async () => {
  const { queue, add, drain } = setUp();
  queue.addAfter('a', 100, 'high');
  queue.addAfter('a', 200, 'high');
  queue.addAfter('b', 100, 'high');
  await add('b');
  await pass(199);
  expect(await drain()).toBe('b');
  await pass(1);
  expect(await drain()).toBe('b a');
});

it('starts nothing after a stop, which waits for the running pass and leaves no timer', async () => {
  const { queue, add, drain } = setUp();
  await add('a b');
  queue.addAfter('c', 100, 'high');
  const stopped = vi.fn();
  void queue.stop().then(stopped);
  await pass();
  expect(stopped).not.toHaveBeenCalled();
  expect(await drain()).toBe('a');
  expect([stopped.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
});

it('lets input in between passes that never wait', async () => {
  const started: string[] = [];
  const { queue } = setUp({ clock: systemClock, work: async (key) => void started.push(key) });
  for (let i = 0; i < 100; i++) queue.add(String(i), 'low');
  setImmediate(() => queue.add('edit', 'high'));
  while (started.length < 101) await new Promise(setImmediate);
  expect(started.indexOf('edit')).toBeLessThan(5);
});

it('loses no request and keeps every limit, in any order of events, even as keys change groups', async () => {
  const key = fc.constantFrom('a1', 'a2', 'a3', 'a4', 'b1', 'b2');
  const step = fc.tuple(fc.constantFrom('high', 'low', 'finish', 'move'), key);
  const steps = fc.array(step, { maxLength: 40, size: 'max' });
  const property = fc.asyncProperty(steps, fc.integer({ min: 1, max: 2 }), async (steps, limit) => {
    const moved = new Set<string>();
    const group = { of: (key: string) => (moved.has(key) ? 'c' : key.charAt(0)), limit };
    const { queue, add, finish, drain, started, running } = setUp({ concurrency: 3, group });
    const askedAt = new Map<string, number>();
    for (const [action, key] of steps) {
      const isRunning = running.some((pass) => pass.key === key);
      if (action === 'finish') await finish(isRunning ? key : undefined);
      else if (action === 'move') void (isRunning || moved.add(key));
      else await (askedAt.set(key, started.length), add(key, action));

      const keys = running.map(({ key }) => key);
      expect(keys).toEqual([...new Set(keys)].slice(0, 3));
      for (const inGroup of Map.groupBy(keys, group.of).values()) expect(inGroup.length).toBeLessThanOrEqual(limit);
    }
    await drain();
    for (const [key, at] of askedAt) expect(started.slice(at)).toContain(key);
    expect(queue.depth).toBe(0);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
