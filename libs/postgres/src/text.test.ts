import { createHash, createHmac } from 'node:crypto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { identifier, literal, scramVerifier, systemRole } from './index.ts';

test('quotes are doubled, and what PostgreSQL would change is refused', () => {
  expect(identifier('a"; DROP')).toBe('"a""; DROP"');
  expect(literal("it's")).toBe("'it''s'");
  for (const name of ['', 'a\0b', 'ø'.repeat(32)]) expect(() => identifier(name)).toThrow(RangeError);
  expect(() => literal('\0')).toThrow(RangeError);
});

test("a verifier accepts the proof of RFC 7677's example, and signs as its server does", () => {
  const salt = 'W22ZaJ0SNY7soEsUEjb6gQ==';
  const nonce = 'rOprNGfwEbeRWgbNEkqO%hvYDpWUa2RaTCAfuxFIlj)hNlF$k0';
  const exchange = `n=user,r=${nonce.slice(0, 20)},r=${nonce},s=${salt},i=4096,c=biws,r=${nonce}`;
  const [stored, server] = scramVerifier('pencil', Buffer.from(salt, 'base64')).split('$')[2].split(':');
  const sign = (key) => createHmac('sha256', Buffer.from(key, 'base64')).update(exchange).digest();

  expect(sign(server).toString('base64')).toBe('6rriTRBi23WpRR/wtup+mMhUZUn/dB5nLTJRsjl95G4=');
  const clientKey = Buffer.from('dHzbZapWIk4jUhN+Ute9ytag9zjfMHgsqmmiz7AndVQ=', 'base64').map(
    (byte, i) => byte ^ sign(stored)[i],
  );
  expect(createHash('sha256').update(clientKey).digest('base64')).toBe(stored);
});

test('system roles are valid names, and differ for different databases', async () => {
  const name = fc
    .tuple(
      fc.constantFrom('', 'x'.repeat(46)),
      fc.string({ unit: fc.constantFrom('a', 'A', '_', '-', ' ', 'ø'), minLength: 1, maxLength: 6 }),
    )
    .map((parts) => parts.join(''));
  await fc.assert(
    fc.property(name, name, (a, b) => {
      expect(() => identifier(systemRole('writer', a))).not.toThrow();
      expect(systemRole('writer', a) === systemRole('writer', b)).toBe(a === b);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
