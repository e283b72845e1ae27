import { expect, test } from 'vitest';
import { anchorFor, bundleOf, certificatesIn, hasAnchor, whyUnusable } from './index.ts';
import { publicCa } from './public-ca.fixture.ts';

const ca = await publicCa();
const ours = await ca.issue('db.example.com', '*.ro.example.com');
const anchor = anchorFor(ours.cert);

test('an anchor admits its server and each renewal, and nobody else whom that CA has served', async () => {
  const renewed = await ca.issue('db.example.com', '*.ro.example.com');
  expect(anchorFor(renewed.cert)).toBe(anchor);
  expect(await whyUnusable({ ...renewed, ca: anchor }, 'db.example.com')).toBeUndefined();
  expect(await whyUnusable({ ...(await ca.issue('db.example.org')), ca: anchor })).toMatch(
    /permitted subtree|unspecified/,
  );
  expect([hasAnchor(ca.root + anchor), hasAnchor(ca.root + ours.cert)]).toEqual([true, false]);
});

test('while one name takes the place of another, both are admitted', async () => {
  const next = await ca.issue('db.example.org');
  const both = bundleOf([anchor, anchorFor(next.cert)]);
  for (const server of [ours, next]) expect(await whyUnusable({ ...server, ca: both })).toBeUndefined();
  expect(bundleOf([ca.root, anchor])).toBe(ca.root + anchor);
});

test('there is none without the issuer', () => {
  const [alone, intermediate] = certificatesIn(ours.cert);
  expect([anchorFor(alone), anchorFor('nonsense'), anchorFor(alone, intermediate)]).toEqual([
    undefined,
    undefined,
    anchor,
  ]);
});
