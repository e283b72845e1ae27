import { expect, test } from 'vitest';
import { z } from 'zod';
import { immutable, keyedList, rules } from './markers.ts';
import { toStructural } from './structural.ts';

const field = (schema) => toStructural(z.object({ field: schema }), 'Toy.spec').properties.field;

test.each([
  ['a refinement', z.string().refine(Boolean)],
  ['a transform', z.string().transform(Number)],
  ['a trim', z.string().trim()],
  ['a lookahead', z.string().regex(/^(?!pg_)/)],
  ['a union of objects', z.union([z.object({ a: z.int() }), z.object({ b: z.int() })])],
  ['an intersection', z.intersection(z.string().min(1), z.string().max(2))],
])('%s is refused by name, because the API server would lose it', (_, schema) => {
  expect(() => field(schema)).toThrow(/^Toy\.spec\.field /);
});

test('an integer or a string is int-or-string', () => {
  expect(field(z.union([z.int(), z.string().max(5)]))).toEqual({ 'x-kubernetes-int-or-string': true, maxLength: 5 });
});

test('a loose object keeps unknown fields, and a strict one needs no keyword', () => {
  expect(field(z.looseObject({ a: z.int() }))).toHaveProperty(['x-kubernetes-preserve-unknown-fields'], true);
  expect(field(z.strictObject({ a: z.int() }))).toEqual({
    type: 'object',
    properties: { a: { type: 'integer' } },
    required: ['a'],
  });
});

test('rules add up, and survive a default and a description', () => {
  const [first, second] = [immutable('a', 'x'), immutable('b', 'y')];
  const schema = rules(rules(z.object({}), first), second)
    .prefault({})
    .describe('Text.');
  expect(field(schema)).toMatchObject({
    'x-kubernetes-validations': [first, second],
    default: {},
    description: 'Text.',
  });
});

test('a keyed list is bounded and merges by its key', () => {
  expect(field(keyedList(z.object({ id: z.string() }), 'id', 3))).toMatchObject({
    maxItems: 3,
    'x-kubernetes-list-map-keys': ['id'],
  });
});
