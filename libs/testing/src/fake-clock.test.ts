import { sleep } from '@howdah/clock';
import { expect, test } from 'vitest';
import { FakeClock } from './fake-clock.ts';
import { Random } from './random.ts';

test('fires timers by time and then in the order set, and skips cancelled and later ones', async () => {
  const clock = new FakeClock(new Random(0), 0);
  const random = new Random(1);
  const timers = Array.from({ length: 300 }, (_, id) => ({ id, ms: random.between(0, 60) }));
  const fired = [];
  for (const { id, ms } of timers) {
    const cancel = clock.after(ms, () => fired.push({ id, ms: clock.now() }));
    if (id % 7 === 0) cancel();
  }
  await clock.advance(50);
  expect(fired).toEqual(timers.filter(({ id, ms }) => id % 7 !== 0 && ms <= 50).sort((a, b) => a.ms - b.ms));
});

test('lets every promise settle before the next timer', async () => {
  const clock = new FakeClock();
  const order = [];
  void sleep(clock, 1).then(async () => {
    for (let tick = 0; tick < 100; tick++) await Promise.resolve();
    order.push('first');
  });
  clock.after(1, () => order.push('second'));
  await clock.advance(1);
  expect(order).toEqual(['first', 'second']);
});

test('fires late the timers that a jump passes', async () => {
  const clock = new FakeClock(new Random(0), 0);
  let firedAt;
  clock.after(10, () => (firedAt = clock.now()));
  clock.jump(1000);
  expect(firedAt).toBeUndefined();
  await clock.advance(0);
  expect(firedAt).toBe(1000);
});

test('stops early when asked, and rejects with what a timer throws', async () => {
  const clock = new FakeClock(new Random(0), 0);
  clock.after(1, () => undefined);
  clock.after(2, () => {
    throw new Error('Broken.');
  });
  await clock.advance(10, () => true);
  expect(clock.now()).toBe(1);
  await expect(clock.advance(10)).rejects.toThrow('Broken.');
});
