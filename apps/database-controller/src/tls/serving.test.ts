import { encodeSecret } from '@howdah/kube';
import * as realPki from '@howdah/pki';
import { publicCa } from '@howdah/pki/fixture';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { planServing, wantedServer } from './serving.ts';

const pki = { certificatesIn: (bundle) => [...bundle] };
const OWN = 'o';
const MINUTE_MS = 60_000;
const plan = (stored, ca, minute) =>
  planServing(stored, { cert: `of ${ca}`, key: '', ca }, OWN, pki, minute * MINUTE_MS);

test('a new Database serves the wanted certificate at once', () => {
  expect(plan(undefined, 'a', 0)).toMatchObject({ server: { ca: 'a' }, trusted: [OWN, 'a'] });
});

test('a certificate renewed by the same CA is served at once', () => {
  const renewed = { cert: 'renewed', key: '', ca: 'a' };
  expect(planServing(plan(undefined, 'a', 0), renewed, OWN, pki, 1).server).toBe(renewed);
});

test('a CA is trusted for three minutes before it is served and after, and then no longer', () => {
  const changes = fc.array(fc.tuple(fc.constantFrom(OWN, 'a', 'b'), fc.integer({ min: 0, max: 4 })), { minLength: 1 });
  fc.assert(
    fc.property(changes, (steps) => {
      const history = [{ minute: 0, ...plan(undefined, OWN, 0) }];
      const [last] = steps.at(-1);
      for (const [ca, minutes] of [...steps, [last, 3], [last, 3]]) {
        const minute = history.at(-1).minute + minutes;
        history.push({ minute, ...plan(history.at(-1), ca, minute) });
        // A pod may still have any state that was replaced less than three minutes ago.
        const mounted = history.filter((_, i) => (history[i + 1]?.minute ?? Infinity) > minute - 3);
        for (const server of mounted) for (const client of mounted) expect(client.trusted).toContain(server.server.ca);
      }
      expect(history.at(-1)).toMatchObject({ server: { ca: last }, trusted: [...new Set([OWN, last])] });
    }),
    { seed: 1, numRuns: 200 },
  );
});

describe('a certificate of a public CA', async () => {
  const ca = await publicCa();
  const { cert, key } = await ca.issue('db.example.com');
  const [alone, intermediate] = realPki.certificatesIn(cert);
  const own = { ca: 'own' };
  const database = { metadata: { name: 'db' }, spec: { certificates: { serverTLSSecret: 'theirs' } } };

  test.each([
    ['with its issuer', cert, undefined, true],
    ['with its issuer in ca.crt', alone, intermediate, true],
    ['with the root in ca.crt', cert, ca.root, true],
    ['with no issuer', alone, undefined, false],
    ['with another CA in ca.crt', cert, (await publicCa()).root, false],
  ])('%s', async (_, chain, bundle = '', isUsable) => {
    const userSecrets = new Map([
      ['theirs', { data: encodeSecret({ 'tls.crt': chain, 'tls.key': key, 'ca.crt': bundle }) }],
    ]);
    const { wanted, problem } = await wantedServer({ database, userSecrets }, own, undefined, realPki);
    expect([wanted.ca, problem?.reason]).toEqual(
      isUsable ? [realPki.anchorFor(cert), undefined] : ['own', 'InvalidCertificate'],
    );
  });
});
