import { expect, test } from 'vitest';
import { whyAskAgain } from './restore-request.ts';

const LINEAGE = '20261201120000-0a1b2c3d';

test.each([
  [{ database: 'shop' }, undefined, true],
  [{ database: 'shop', time: '2026-11-01T00:00:00Z' }, undefined, false],
  [{ backup: 'seed' }, undefined, false],
  [{ backup: 'seed' }, '2026-12-01T12:00:00Z', false],
  [{ backup: 'seed' }, '2026-12-01T12:00:01Z', true],
])('%j, which was carried out before, with a Backup made at %s, may mean other data: %s', (request, made, asks) => {
  expect(whyAskAgain(request, LINEAGE, made) !== undefined).toBe(asks);
});
