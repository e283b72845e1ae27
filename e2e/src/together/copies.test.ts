/** docs/copies.md, and a second archive. Each test goes on from the one before. */
import { readFileSync } from 'node:fs';
import { current } from '@howdah/conditions';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bucketSecret, inBucket } from '../bucket.ts';
import { backup, command, database, eventually, kubectl, Namespace } from '../cluster.ts';
import { LONG } from '../long.ts';

const [home, testing] = [new Namespace('copies'), new Namespace('testing')];
const page = readFileSync('docs/copies.md', 'utf8').replace('namespace: store', 'namespace: copies');
const blocks = (language) =>
  [...page.matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, 'gs'))].map(([, text]) => text);
const [source, copy, handed] = blocks('yaml');
const [allow] = blocks('sh');
const emails = (side, name) => side.admin(name, `SELECT string_agg(email, ' ' ORDER BY id) FROM customers`, 'app');
const sourceOf = async (claim) => (await home.get(`pvc/${claim}`)).spec.dataSource?.name;
const prepared = (pod) => home.kubectl(['logs', pod, '--container=prepare']);

describe.runIf(LONG)('copies', () => {
  beforeAll(async () => {
    await Promise.all([home.create(), testing.create()]);
    await home.kubectl(['apply', '--filename=-'], source);
    await home.until('pgdb/shop');
    await home.admin(
      'shop',
      `CREATE ROLE ann LOGIN; SET ROLE howdah_owner_app; CREATE TABLE customers (id int, email text);
       INSERT INTO customers VALUES (1, 'ann@secret.test'), (2, 'bob@secret.test'); ANALYZE customers`,
      'app',
    );
  });
  afterAll(() => Promise.all([home.remove(), testing.remove()]));

  test('an added replica begins as a clone, and can take over', async () => {
    await home.patch('pgdb/shop', { spec: { replicas: 2 } });
    await home.until('pgdb/shop');
    expect([await sourceOf('data-shop-1'), await prepared('shop-1')]).toEqual([
      'data-shop-0',
      expect.stringContaining('a clone of that of shop-0'),
    ]);
    await home.patch('pgdb/shop', { metadata: { annotations: { 'howdah.dev/switchover-requested-at': 'now' } } });
    await eventually(async () => expect((await home.get('pgdb/shop')).status.cloneFrom?.claimName).toBe('data-shop-1'));
    expect(await emails(home, 'shop')).toBe('ann@secret.test bob@secret.test');
  });

  test('a copy whose mask fails serves nothing, and once that is corrected it has no old value and no login', async () => {
    await home.kubectl(['apply', '--filename=-'], copy.replace("id || '@example.com'", 'email::int'));
    const { message } = await home.until('pgdb/shop-test', 'RestoreFailed');
    expect(message).toMatch(/mask\[0\] failed in "app": invalid text representation/);
    expect(message + (await prepared('shop-test-0').catch(String))).not.toContain('secret.test');

    await home.kubectl(['apply', '--filename=-'], copy);
    expect((await home.until('pgdb/shop-test')).status.restore.clonedFrom).toBe('data-shop-1');
    expect(await emails(home, 'shop-test')).toBe('1@example.com 2@example.com');
    const left = `SELECT (SELECT count(*) FROM pg_stats s WHERE s::text LIKE '%secret.test%'), rolcanlogin FROM pg_roles WHERE rolname = 'ann'`;
    expect(await home.admin('shop-test', left, 'app')).toBe('0|f');
    await home.kubectl(['delete', 'pgdb/shop-test', '--wait=false']);
  });

  test('a copy has its final settings when it first takes writes, and it and its replica can come of snapshots', async () => {
    await home.patch('pgdb/shop', { spec: { volumeSnapshotClassName: 'any' } });
    const { spec } = await home.until('pgdb/shop');
    const more = { restoreFrom: { database: 'shop' }, shared_preload_libraries: ['auto_explain'] };
    await home.apply(database('tuned', { ...spec, ...more }));
    await home.kubectl(['wait', '--for=condition=Writable', 'pgdb/tuned', '--timeout=300s']);
    const started = () =>
      home.admin('tuned', `SELECT pg_postmaster_start_time(), current_setting('shared_preload_libraries')`);
    const first = await started();
    await home.until('pgdb/tuned');
    expect([first, await started(), await sourceOf('data-tuned-1')]).toEqual([
      expect.stringContaining('auto_explain'),
      first,
      expect.stringMatching(/^data-tuned-1-/),
    ]);
    expect(await prepared('tuned-1')).toContain('a clone of that of tuned-0');
    expect(await home.kubectl(['get', 'volumesnapshots', '--output=name'])).toBe('');
    await home.kubectl(['delete', 'pgdb/tuned', '--wait=false']);
  });

  test('another namespace gets a masked copy once it is allowed to', async () => {
    await kubectl(['apply', '--filename=-'], handed);
    await testing.until('pgdb/shop-test', 'ImportSecretMissing');
    await command('bash', ['-ec', allow.replace('kubectl', 'kubectl --namespace=copies')]);
    await testing.until('pgdb/shop-test');
    expect(await emails(testing, 'shop-test')).toBe('1@example.com 2@example.com');
    await home.kubectl(['delete', 'pgdb/shop', '--wait=false']);
  });

  test('a class that does not clone gives a replica all the same, and the second archive outlasts every volume', async () => {
    const spec = {
      cloneVolumes: true,
      archive: { volume: {} },
      secondArchive: inBucket(),
      restoreFrom: { ownArchive: true },
      deletionPolicy: 'Delete',
    };
    await home.apply(bucketSecret(), database('kept', spec));
    await home.until('pgdb/kept');
    await home.admin('kept', 'CREATE TABLE orders AS SELECT 42 AS n', 'app');
    await home.patch('pgdb/kept', { spec: { replicas: 2 } });
    await home.kubectl(['wait', '--for=condition=SecondRecoverable', 'pgdb/kept', '--timeout=300s']);
    await home.until('pgdb/kept');
    await home.apply(backup('far', 'kept', { secondArchive: true, target: 'prefer-standby' }));
    expect((await home.until('pgbackup/far')).status).toMatchObject({ fromReplica: true, archive: { s3: {} } });

    await home.kubectl(['delete', 'pgbackup', '--all']);
    await home.kubectl(['delete', 'pgdb/kept']);
    await home.kubectl(['delete', 'pvc/archive-kept']);
    await home.apply(database('kept', spec));
    expect(current(await home.until('pgdb/kept'), 'Restoring').reason).toBe('Restored');
    expect(await home.admin('kept', 'TABLE orders', 'app')).toBe('42');
  });
});
