import { afterAll, beforeAll, expect, test } from 'vitest';
import { openBrowser } from '../browser.ts';
import { eventually, kubectl, Namespace, npm, VERSION } from '../cluster.ts';
import { longTest } from '../long.ts';

const EXAMPLE = 'examples/visitors-site';
const ns = new Namespace('visitors');
const system = new Namespace('visitors-site-system');
const image = (name) => `localhost/visitors-site/${name}:${VERSION}`;
const site = (version, name, spec) => ({
  apiVersion: `visitors.example.com/${version}`,
  kind: 'VisitorsApp',
  metadata: { name },
  spec,
});
const LOBBY = 'visitorsapp/lobby';
const OLD_LOBBY = 'visitorsapps.v1alpha1.visitors.example.com/lobby';
let browser;
let page;

/** Opens the page, which is a visit. Resolves to its rows, oldest first. */
async function visit() {
  const response = await page.goto(`http://lobby-frontend.${ns.name}.svc.cluster.local/`);
  expect(response.status()).toBe(200);
  const rows = await page
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
  return rows.map(([id, time, backend]) => ({ id, time, backend })).reverse();
}

const heading = () => page.getByRole('heading').textContent();
const podsWith = async (selector) =>
  (await ns.get('pods', `--selector=${selector}`)).items.map(({ metadata }) => metadata);

beforeAll(async () => {
  const programs = { 'visitors-site': 'main', backend: 'site/backend', frontend: 'site/frontend' };
  const pairs = Object.entries(programs).map(([name, file]) => `${image(name)}=${EXAMPLE}/src/${file}.ts`);
  await Promise.all([npm('run', 'sandbox', '--', 'load', ...pairs), ns.create()]);
  await kubectl(['apply', '--server-side', `--kustomize=${EXAMPLE}/config/default`]);
  await system.kubectl(['rollout', 'status', 'deployment/visitors-site', '--timeout=180s']);
  // A node learns of a pod that has become ready a moment later.
  await eventually(() => ns.kubectl(['apply', `--filename=${EXAMPLE}/config/samples`]));
  browser = await openBrowser();
  page = await browser.newPage();
});

afterAll(async () => {
  await browser?.close();
  // While the webhook is still there to convert what the namespace holds.
  await ns.remove();
  await kubectl(['delete', '--ignore-not-found', `--kustomize=${EXAMPLE}/config/default`, '--timeout=300s']);
});

test('the webhooks give a site a title, and refuse one that is taken, in either version', async () => {
  expect((await ns.get(LOBBY)).spec).toEqual({ size: 1, title: 'Visitors of lobby' });
  const taken = 'spec.title: is taken by "lobby": choose another';
  await expect(ns.apply(site('v1', 'copy', { title: 'Visitors of lobby' }))).rejects.toThrow(taken);
  await expect(ns.apply(site('v1alpha1', 'copy', { page: { heading: 'Visitors of lobby' } }))).rejects.toThrow(taken);
});

test('the site waits for its Database and its User, and then lists each visit', async () => {
  const { status } = await ns.until(LOBBY);
  expect(status).toMatchObject({ backendImage: image('backend'), frontendImage: image('frontend') });
  expect(await ns.kubectl(['events', `--for=${LOBBY}`])).toContain('Waiting for Database "lobby"');

  const first = await eventually(visit);
  expect(await heading()).toBe('Visitors of lobby');
  expect(await visit()).toEqual([...first, expect.objectContaining({ backend: first[0].backend })]);
});

test('a title that is changed through the old version heads the page, as text', async () => {
  const title = '<b>Tea</b> &amp; $$5 $(BACKEND_URL) ☕';
  await ns.patch(OLD_LOBBY, { spec: { page: { heading: title } } });
  expect((await ns.until(LOBBY)).spec.title).toBe(title);
  await eventually(async () => {
    await visit();
    expect([await heading(), await page.title()]).toEqual([title, title]);
  });
});

longTest('with a larger size, more backends record visits', async () => {
  await ns.patch(LOBBY, { spec: { size: 2 } });
  await ns.until(LOBBY);
  expect(await ns.get(OLD_LOBBY)).toMatchObject({ spec: { replicas: 2 }, status: { backendImage: image('backend') } });
  const backends = new Set((await podsWith('visitors.example.com/tier=lobby-backend')).map(({ name }) => name));
  expect(backends.size).toBe(2);
  await eventually(async () => expect(new Set((await visit()).map(({ backend }) => backend))).toEqual(backends));
});

test('the visits are kept when the primary is deleted', async () => {
  const PRIMARY = 'howdah.dev/database=lobby,howdah.dev/role=primary';
  await ns.until('pgdb/lobby');
  const before = await eventually(visit);
  const [primary] = await podsWith(PRIMARY);
  await ns.kubectl(['delete', 'pod', primary.name]);

  const after = await eventually(visit);
  expect(after.length).toBeGreaterThan(before.length);
  expect(after.slice(0, before.length)).toEqual(before);
  expect((await podsWith(PRIMARY)).map(({ uid }) => uid)).not.toContain(primary.uid);
  expect(await system.kubectl(['logs', 'deployment/visitors-site'])).not.toMatch(/forbidden: User/);
});
