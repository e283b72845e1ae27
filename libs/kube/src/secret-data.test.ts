import { expect, it } from 'vitest';
import { decodeSecret, encodeSecret } from './secret-data.ts';

it('carries any text in base64', () => {
  expect(encodeSecret({ password: 'é🐘' })).toEqual({ password: 'w6nwn5CY' });
  expect(decodeSecret({ data: { password: 'w6nwn5CY' } })).toEqual({ password: 'é🐘' });
});

it('finds no keys in a missing Secret', () => {
  expect(decodeSecret(undefined)).toEqual({});
});
