import { expect, test } from 'vitest';
import { planCertificates } from './certificates.ts';

test.each([
  ['waits for a Secret that is about to come', 5, [], false],
  ['begins as soon as that is there', 5, ['theirs'], true],
  ['begins without it after a minute', 60, [], true],
])('a new Database with a serverTLSSecret %s', (_, seconds, secrets, renews) => {
  const metadata = { name: 'db', creationTimestamp: new Date(0).toISOString() };
  const seen = {
    database: { metadata, spec: { certificates: { serverTLSSecret: 'theirs' } } },
    ownSecrets: new Map(),
    userSecrets: new Map(secrets.map((name) => [name, {}])),
    now: seconds * 1000,
  };
  expect(planCertificates(seen, {}).renews).toBe(renews);
});
