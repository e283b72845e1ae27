import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatQuantity, parseQuantity } from './quantity.ts';

it.each<[string | number, number]>([
  ['500m', 0.5],
  ['2.007', 2.007],
  ['1.1k', 1100],
  ['.5Ki', 512],
  ['10Gi', 10 * 2 ** 30],
  ['+2M', 2e6],
  ['1E', 1e18],
  ['1e3', 1000],
  ['1n', 0.001],
  [2, 2],
])('reads %s as %d', (quantity, value) => {
  expect(parseQuantity(quantity)).toBe(value);
});

it.each(['', '-1', '1GB', '1gi', '1 Gi', 'Gi', '1e', '1.2.3', NaN])('refuses "%s"', (quantity) => {
  expect(() => parseQuantity(quantity)).toThrow('is not a quantity');
});

it.each([
  ['1024Mi', '1Gi'],
  ['1.5Gi', '1536Mi'],
  ['0.5', '500m'],
  ['2000m', '2'],
  ['1e6', '1M'],
  ['0Gi', '0'],
])('spells %s as %s', (quantity, spelling) => {
  expect(formatQuantity(parseQuantity(quantity))).toBe(spelling);
});

it('reads back what it writes', async () => {
  const values = fc.oneof(
    fc.maxSafeNat(),
    fc.nat(1e9).map((thousandths) => thousandths / 1000),
    fc.nat(1e6).map((mebibytes) => mebibytes * 2 ** 20),
  );
  const property = fc.property(values, (value) => void expect(parseQuantity(formatQuantity(value))).toBe(value));
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
