/** One Database from apply to restore, through the deployed images. Each test goes on from the one before. */
import { afterAll, beforeAll, expect, test } from 'vitest';
import { accountOf, auditedWrites, backup, database, eventually, kubectl, Namespace, user } from '../cluster.ts';

const store = new Namespace('store');
beforeAll(() => store.create());
afterAll(() => store.remove());

const ids = async (secret) => (await store.as(secret, 'SELECT id FROM orders ORDER BY id')).split('\n').map(Number);

test('a Backup and a User say what they wait for, and become Ready with their Database', async () => {
  await store.apply(backup('early', 'shop'));
  await store.apply(user('shop-app', 'shop', { grants: [{ database: 'app', access: 'Owner' }] }));
  const missing = 'Waiting for Database "shop": it does not exist in namespace "store".';
  expect((await store.until('pgbackup/early', 'DatabaseNotFound')).message).toBe(missing);
  expect((await store.until('pguser/shop-app', 'DatabaseNotFound')).message).toBe(missing);

  const resources = { requests: { cpu: 0.05, memory: '200Mi' }, limits: { memory: '1Gi' } };
  await store.apply(database('shop', { replicas: 3, resources, archive: { volume: { size: '2Gi' } } }));
  expect((await store.until('pguser/shop-app', 'DatabaseNotWritable')).message).toMatch(
    /^Waiting for Database "shop": /,
  );

  const { status } = await store.until('pgdb/shop');
  expect(status).toMatchObject({ readyReplicas: 3, synchronous: true, version: 18 });
  expect(status.conditions.map(({ type }) => type).sort()).toEqual([
    'Archiving',
    'BackupAdmitted',
    'BackupWanted',
    'DiskFilling',
    'Ready',
    'Reconciling',
    'Recoverable',
    'Restoring',
    'Stalled',
    'Standby',
    'UpdateAvailable',
    'Writable',
  ]);
  expect((await store.until('pguser/shop-app')).status.binding).toEqual({ name: 'shop-app' });
  expect((await store.until('pgbackup/early')).status.backupId).toMatch(/^\d{8}-\d{6}F$/);

  const { items } = await store.get('pods', '--selector=howdah.dev/database=shop');
  expect(new Set(items.map(({ spec }) => spec.nodeName)).size).toBe(3);
  expect(items[0].spec.containers[0].resources).toEqual({ ...resources, requests: { cpu: '50m', memory: '200Mi' } });
});

test('the first base backup is taken automatically, and never while another runs', async () => {
  const [automatic, ...more] = (await store.get('pgbackup', '--selector=howdah.dev/need')).items;
  expect(more).toEqual([]);
  await store.until(`pgbackup/${automatic.metadata.name}`);
  await store.kubectl(['wait', '--for=condition=Recoverable', 'pgdb/shop']);

  const { items } = await store.get('pods', '--selector=howdah.dev/backup');
  const runs = items.map(({ status }) => status.containerStatuses[0].state.terminated);
  const [first, second] = runs.sort((a, b) => a.startedAt.localeCompare(b.startedAt));
  expect(second.startedAt >= first.finishedAt).toBe(true);
});

test("a client writes with the Secret's uri, reads through -ro, and can verify the server", async () => {
  await store.startClient('shop-app');
  const secret = await store.secret('shop-app');
  expect(Object.keys(secret).sort()).toEqual([
    'ca.crt',
    'database',
    'host',
    'jdbc-uri',
    'password',
    'port',
    'provider',
    'ro-host',
    'ro-jdbc-uri',
    'ro-uri',
    'sslmode',
    'type',
    'uri',
    'username',
  ]);

  await store.psql(
    secret.uri,
    'CREATE TABLE orders (id int PRIMARY KEY); INSERT INTO orders SELECT generate_series(1, 100)',
  );
  const readOnly = secret.uri.replace('@shop-rw.', '@shop-ro.');
  await eventually(async () =>
    expect(await store.psql(readOnly, 'SELECT pg_is_in_recovery(), count(*) FROM orders')).toBe('t|100'),
  );

  const verified = (uri, ca) =>
    store.psql(uri.replace('sslmode=require', `sslmode=verify-full&sslrootcert=${ca}`), 'SELECT 1');
  expect(await verified(secret.uri, '/binding/ca.crt')).toBe('1');
  expect(await verified(readOnly, '/binding/ca.crt')).toBe('1');
  await expect(verified(secret.uri, '/var/run/secrets/kubernetes.io/serviceaccount/ca.crt')).rejects.toThrow(
    'certificate verify failed',
  );
  await expect(store.psql(secret.uri.replace('require', 'disable'), 'SELECT 1')).rejects.toThrow('no encryption');
});

test('when the primary pod is deleted, writes resume with every acknowledged row, and it rejoins', async () => {
  const { uri } = await store.secret('shop-app');
  const before = (await store.get('pgdb/shop')).status;
  const pod = await store.get(`pod/${before.primary}`);

  const acknowledged = [];
  let writing = true;
  const writer = (async () => {
    for (let id = 1000; writing && id < 20_000; id++) {
      await store.psql(uri, `INSERT INTO orders VALUES (${id})`).then(
        () => acknowledged.push(id),
        () => undefined,
      );
    }
  })();
  const moreWrites = (count) => eventually(() => expect(acknowledged.length).toBeGreaterThan(count + 5));
  try {
    await moreWrites(0);
    await store.kubectl(['delete', 'pod', before.primary]);
    await moreWrites(acknowledged.length);
  } finally {
    writing = false;
    await writer;
  }

  expect(await ids('shop-app')).toEqual(expect.arrayContaining(acknowledged));
  await eventually(async () => {
    const { status } = await store.until('pgdb/shop');
    const { metadata } = await store.get(`pod/${before.primary}`);
    expect(metadata.uid).not.toBe(pod.metadata.uid);
    expect(metadata.labels['howdah.dev/role']).toBe('replica');
    expect(status.primary).not.toBe(before.primary);
    expect(status.timeline).toBeGreaterThan(before.timeline);
    const count = await store.kubectl([
      'exec',
      before.primary,
      '--',
      'psql',
      '-At',
      'app',
      '-c',
      'SELECT count(*) FROM orders',
    ]);
    expect(Number(count)).toBe((await ids('shop-app')).length);
  });
});

test('a Database restored from a Backup has exactly the rows from before it, and none of the logins', async () => {
  const rows = await ids('shop-app');
  await store.apply(backup('before-release', 'shop'));
  const { backupId } = (await store.until('pgbackup/before-release')).status;
  await store.as('shop-app', 'DELETE FROM orders WHERE id <= 50; INSERT INTO orders VALUES (-1)');
  await store.admin('shop', 'SELECT pg_switch_wal()');

  await store.apply(
    database('clone', { restoreFrom: { backup: 'before-release' }, archive: { volume: {} } }),
    user('clone-app', 'clone', { grants: [{ database: 'app', access: 'ReadOnly' }] }),
  );
  const { status } = await store.until('pgdb/clone');
  await store.until('pguser/clone-app');
  expect(await ids('clone-app')).toEqual(rows);

  const source = (await store.get('pgdb/shop')).status;
  expect(status.restore).toMatchObject({ backupId, lineage: source.lineage });
  expect(status.lineage).not.toBe(source.lineage);
  const oldLogin = (await store.secret('shop-app')).uri.replace('@shop-rw.', '@clone-rw.');
  await expect(store.psql(oldLogin, 'SELECT 1')).rejects.toThrow('not permitted to log in');
  await store.kubectl(['wait', '--for=condition=Recoverable', 'pgdb/clone', '--timeout=180s']);
  await store.kubectl(['delete', 'pguser/clone-app', 'pgdb/clone']);
});

test('a deleted or edited Service is repaired', async () => {
  const shape = async () => {
    const { ports, selector, type } = (await store.get('service/shop-rw')).spec;
    return { ports, selector, type };
  };
  const wanted = await shape();
  const damages = [
    () => store.kubectl(['delete', 'service/shop-rw', '--wait=false']),
    () => store.patch('service/shop-rw', { spec: { selector: { 'howdah.dev/role': 'replica', extra: 'key' } } }),
    () => store.patch('service/shop-rw', { spec: { ports: [{ name: 'postgres', port: 5433 }] } }),
    () => store.patch('service/shop-rw', { spec: { type: 'NodePort' }, metadata: { labels: null, annotations: null } }),
  ];
  for (const damage of damages) {
    await damage();
    await eventually(async () => expect(await shape()).toEqual(wanted));
  }
  await eventually(() => store.as('shop-app', 'SELECT 1'));
});

test("once all is Ready the controllers write nothing but an archive's window, not even when they restart", async () => {
  const controllers = ['database', 'backup', 'user'];
  const passes = async (controller) => {
    const selector = `--selector=app.kubernetes.io/component=${controller}-controller`;
    const pod = await kubectl([
      'get',
      'pods',
      '--namespace=howdah-system',
      selector,
      '--output=jsonpath={.items[0].metadata.name}',
    ]);
    const metrics = await kubectl(['get', '--raw', `/api/v1/namespaces/howdah-system/pods/${pod}:8080/proxy/metrics`]);
    const series = new RegExp(`^controller_runtime_reconcile_total\\{controller="${controller}".*\\} (\\d+)$`, 'gm');
    return [...metrics.matchAll(series)].reduce((sum, [, count]) => sum + Number(count), 0);
  };
  const objects = async (controller) =>
    JSON.parse(await kubectl(['get', `${controller}s.howdah.dev`, '-A', '--output=json'])).items.length;
  await store.kubectl(['wait', '--for=condition=Ready', 'howdah', '--all', '--timeout=180s']);
  await store.kubectl(['wait', '--for=condition=BackupAdmitted=False', 'pgdb/shop']);

  const butWindows = async () =>
    JSON.parse(await kubectl(['get', 'pgdb', '-A', '--output=json'])).items.map(({ status }) => ({
      ...status,
      archive: { ...status.archive, window: status.replicas && status.archive.window.from, lastWal: undefined },
    }));
  const before = await eventually(butWindows);
  const from = auditedWrites().length;
  await kubectl(['delete', 'pods', '--namespace=howdah-system', '--all']);
  // Long enough means that every object has had a pass, and every Database one of its periodic ones as well.
  for (const controller of controllers) {
    const least = (await objects(controller)) * (controller === 'database' ? 2 : 1);
    await eventually(async () => expect(await passes(controller)).toBeGreaterThanOrEqual(least));
  }

  const theirs = auditedWrites()
    .slice(from)
    .filter(({ user }) => controllers.map(accountOf).includes(user.username));
  expect(theirs.map(({ objectRef }) => objectRef.resource)).toContain('leases');
  const writes = theirs
    .filter(({ objectRef }) => objectRef.resource !== 'leases')
    .map(({ verb, requestURI }) => `${verb} ${requestURI}`);
  expect(writes.filter((write) => !/\/databases\/[^/]+\/status/.test(write))).toEqual([]);
  expect(writes.length).toBeLessThanOrEqual(2 * before.length);
  expect(await butWindows()).toEqual(before);
});

test.each([
  ['spec.replicas', database('bad', { replicas: -1 })],
  ['spec.storage.size', database('bad', { storage: { size: 'lots' } })],
  ['spec.grants[0].access', user('bad', 'shop', { grants: [{ database: 'app', access: 'Admin' }] })],
])('a bad %s is refused at apply, by name', async (field, object) => {
  await expect(store.apply(object)).rejects.toThrow(field);
});
