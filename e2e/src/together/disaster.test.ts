/** docs/disaster-recovery.md, as it is written. Each test goes on from the one before. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bucketSecret, s3 } from '../bucket.ts';
import { command, eventually, kubectl, Namespace } from '../cluster.ts';
import { LONG, longTest } from '../long.ts';

const [store, elsewhere] = [new Namespace('store'), new Namespace('elsewhere')];
const page = readFileSync('docs/disaster-recovery.md', 'utf8').replaceAll(
  'path: production',
  `path: run-${Date.now()}`,
);
const blocks = (language) =>
  [...page.matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, 'gs'))].map(([, text]) => text);
const [manifests, rescue] = blocks('yaml');
const [askWindow, apply, check] = blocks('sh');
const folder = mkdtempSync(join(tmpdir(), 'howdah-'));

const shell = (script) =>
  command('bash', ['-ec', `cd "$0"; kubectl() { command kubectl --namespace=store "$@"; }; ${script}`, folder]);
const rows = () => eventually(() => store.as('shop-app', 'SELECT count(*) FROM orders'));

beforeAll(async () => {
  writeFileSync(join(folder, 'shop.yaml'), manifests);
  await store.create();
});
afterAll(async () => {
  rmSync(folder, { recursive: true });
  await Promise.all([store.remove(), LONG && elsewhere.remove()]);
});

test('with nothing in its archive it starts empty, and a quiet Database archives its last write', async () => {
  await store.apply(bucketSecret());
  await Promise.all([shell(apply), store.startClient()]);
  expect(await shell(check)).toMatch(/^ArchiveWasEmpty/);
  const written = await store.as(
    'shop-app',
    'CREATE TABLE orders AS SELECT generate_series(1, 42); SELECT extract(epoch FROM clock_timestamp())',
  );
  await eventually(async () => expect(Date.parse(await shell(askWindow))).toBeGreaterThan(written * 1000));
});

test('the namespace and its volumes are destroyed, and a forbidden, missing or unreachable bucket is not taken for empty', async () => {
  // The data goes first, so that no orderly shutdown archives anything more.
  await store.kubectl(['exec', 'shop-0', '--', 'bash', '-c', 'rm -rf "$PGDATA"; kill -KILL -1']).catch(() => undefined);
  await store.remove();
  await eventually(async () => expect(await kubectl(['get', 'pv'])).not.toContain('store/'));

  await store.create();
  await store.apply(bucketSecret(s3.stranger));
  const refused = async (text, cause) => {
    await store.kubectl(['apply', '--filename=-'], text);
    await eventually(async () => expect((await store.until('pgdb/shop', 'ArchiveUnreadable')).message).toMatch(cause));
    expect(await store.kubectl(['get', 'statefulsets', '--output=name'])).toBe('');
  };
  await refused(manifests, /403.*credentials/);
  await refused(manifests.replace(':8333', ':8334'), /unable to connect|timeout|no answer/);
  await store.apply(bucketSecret());
  await refused(manifests.replace('bucket: backups', 'bucket: missing'), /404.*NoSuchBucket/);
});

test('the same manifests bring back the rows, a working User and a running schedule', async () => {
  await Promise.all([shell(apply), store.startClient()]);
  expect(await shell(check)).toMatch(/^Restored/);
  expect(await rows()).toBe('42');
  expect((await store.get('pgbackup/nightly')).status.nextScheduleTime).toMatch(/T03:00:00Z$/);
});

longTest('the bucket alone is enough in another namespace', async () => {
  await elsewhere.create();
  await elsewhere.apply(bucketSecret());
  await elsewhere.kubectl(['apply', '--filename=-'], rescue);
  await elsewhere.until('pgdb/shop-rescued');
  expect(await elsewhere.admin('shop-rescued', 'SELECT count(*) FROM orders', 'app')).toBe('42');
});
