import { expect, test } from 'vitest';
import { changesRoute } from './changes.ts';

/** Resolves to how many of the states the route has looked at by its answer. */
async function looksUntilAnswer(route, states, next, sinceMs) {
  states.splice(0, Infinity, ...next);
  await route({ url: `/changes?sinceMs=${sinceMs}`, socket: { setTimeout() {} } });
  return next.length - states.length;
}

test('a caller waits for a state that is new since its own look', async () => {
  const states = [];
  const route = changesRoute(async () => states.shift() ?? Promise.reject(new Error('down')), 1);
  const looks = (next, sinceMs = 0) => looksUntilAnswer(route, states, next, sinceMs);
  expect(await looks(['a', 'b'])).toBe(1);
  expect(await looks(['a', 'a', 'b', 'c'])).toBe(3);
  expect(await looks(['b', 'c'], 60_000)).toBe(0);
  expect(await looks(['b', null, null])).toBe(2);
  expect(await looks([null, null])).toBe(1);
});

test('a caller that has gone is not waited for', async () => {
  const socket = { setTimeout() {}, destroyed: false };
  let looks = 0;
  const route = changesRoute(async () => ((socket.destroyed = ++looks === 3), 'same'), 1);
  await route({ url: '/changes', socket });
  await route({ url: '/changes', socket });
  expect(looks).toBe(3);
});
