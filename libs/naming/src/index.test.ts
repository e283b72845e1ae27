import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { childName, digest, matchesLabels } from './index.ts';

const seeded = { seed: 1, numRuns: 1000 };
const text = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 300, size: 'max' }),
  fc.string({ unit: fc.constantFrom(...'ab1-.A'), maxLength: 300, size: 'max' }),
  fc.string({ unit: fc.constantFrom(...'ab1-'), maxLength: 8 }),
);

it('keeps a name that is valid as it is', () => {
  expect([childName('shop', 'rw'), childName('shop', '')]).toEqual(['shop-rw', 'shop']);
});

it('keeps a shortened name readable, and the same from release to release', () => {
  expect(childName('a-very-long-name-indeed', 'rw', 24)).toBe('a-very-lon-d60eeb5e5c-rw');
});

it('makes a DNS label within the limit from any input', async () => {
  const property = fc.property(text, text, fc.integer({ min: 14, max: 63 }), (parent, suffix, limit) => {
    const name = childName(parent, suffix, limit);
    expect(name).toMatch(/^[a-z]([-a-z0-9]*[a-z0-9])?$/);
    expect(name.length).toBeLessThanOrEqual(limit);
  });
  await fc.assert(property, seeded);
});

it('tells apart parents, and suffixes, that differ only at the end', async () => {
  const property = fc.property(text, text, text, text, (start, one, other, rest) => {
    fc.pre(one !== other);
    expect(childName(start + one, rest)).not.toBe(childName(start + other, rest));
    expect(childName(rest, start + one)).not.toBe(childName(rest, start + other));
  });
  await fc.assert(property, seeded);
});

it('refuses a limit with no room for the digest', () => {
  expect(() => childName('longer-than-ten', '', 10)).toThrow(RangeError);
});

it('digests the boundaries between parts too', () => {
  expect(digest(['a', 'bc'])).not.toBe(digest(['ab', 'c']));
});

it.each([
  [undefined, undefined, true],
  [{ a: '1', b: '2' }, { a: '1' }, true],
  [{ a: '1' }, { a: '1', b: '2' }, false],
  [undefined, { a: '' }, false],
])('matches the labels %j with the selector %j: %s', (labels, selector, matches) => {
  expect(matchesLabels(labels, selector)).toBe(matches);
});
