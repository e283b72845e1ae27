import { expect, test } from 'vitest';
import { listRepairs, satisfies } from './drift.ts';

test.each([
  ['defaults that the server added', { a: 1, b: 2 }, { a: 1 }, true],
  ['defaults inside a list item', { l: [{ a: 1, b: 2 }] }, { l: [{ a: 1 }] }, true],
  ['empty values that the server dropped', {}, { l: [], m: {}, flag: false, text: '' }, true],
  ['a changed value', { a: 2 }, { a: 1 }, false],
  ['a missing value', {}, { a: 1 }, false],
  ['a value where zero is wanted', { replicas: 3 }, { replicas: 0 }, false],
  ['an extra list item', { l: [1, 2] }, { l: [1] }, false],
  ['an extra label', { labels: { a: '1', b: '2' } }, { labels: { a: '1' } }, true],
  ['an extra key in a selector', { selector: { a: '1', b: '2' } }, { selector: { a: '1' } }, false],
])('satisfies: %s', (_, stored, wanted, expected) => {
  expect(satisfies(stored, wanted)).toBe(expected);
});

test('a repair names only the lists that differ', () => {
  const wanted = { spec: { type: 'A', ports: [{ port: 1 }], other: [1] } };
  expect(listRepairs({ spec: { type: 'B', ports: [{ port: 2 }], other: [1] } }, wanted)).toEqual({
    spec: { ports: [{ port: 1 }] },
  });
  expect(listRepairs({ spec: { ...wanted.spec, type: 'B' } }, wanted)).toBeUndefined();
});
