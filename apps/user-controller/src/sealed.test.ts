import { expect, test } from 'vitest';
import { seal, unseal } from './sealed.ts';

test('a password comes back only with the same shared password, and for the same role', () => {
  const sealed = seal('pässword', 'shared by the two sides', 'app');
  expect(Buffer.from(sealed, 'base64').toString()).not.toContain('ssword');
  expect(unseal(sealed, 'shared by the two sides', 'app')).toBe('pässword');
  expect(unseal(sealed, 'shared by two other sides', 'app')).toBeUndefined();
  expect(unseal(sealed, 'shared by the two sides', 'reports')).toBeUndefined();
  for (const broken of [undefined, '', sealed.slice(4)])
    expect(unseal(broken, 'shared by the two sides', 'app')).toBeUndefined();
});
