/** A volume and a bucket, each of which is down for a while. Each test goes on from the one before. */
import { chmodSync, globSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeSecret, Secret } from '@howdah/kube';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startClouds } from './harness/clouds.ts';
import { LocalDatabase } from './harness/database.ts';
import { backUp, drill, planOwnRestore } from './harness/jobs.ts';
import { eventually, useMachine } from './harness/machine.ts';

const machine = useMachine();
const cloud = { AWS_ACCESS_KEY_ID: 'id', AWS_SECRET_ACCESS_KEY: 'secret' };
const db = new LocalDatabase(machine, 'db', {
  replicas: 2,
  archive: {},
  secondArchive: { s3: { bucket: 'my.backups', endpoint: 'http://s3:8333', credentialsSecret: 'cloud' } },
  secrets: { cloud: { ...cloud } },
  parameters: { min_wal_size: '32MB', max_wal_size: '32MB', wal_keep_size: '16MB' },
});
let clouds;

const statusOf = async (which) => JSON.parse(await db.primary.shell(`cat /tmp/${which}-status.json`));
const add = (n) => db.sql(`INSERT INTO orders VALUES (${n}); SELECT pg_walfile_name(pg_switch_wal() - 1)`);
const confirms = (which, file) =>
  eventually(async () => {
    const status = await statusOf(which);
    expect(status.confirmed?.lastWal >= file && !status.failure, JSON.stringify(status)).toBe(true);
    return status;
  });

async function useKey(key) {
  db.secrets.cloud.AWS_SECRET_ACCESS_KEY = key;
  const secret = await machine.api.kube.get(
    Secret,
    await db.applyAccess(db.names.access, db.names.archive, db.archive),
  );
  for (const instance of db.instances) instance.renew('archive-access', decodeSecret(secret));
}

beforeAll(async () => {
  clouds = await startClouds(machine);
  await db.start();
  await db.sql('CREATE TABLE orders (n int)');
});
afterAll(() => clouds?.stop());

let backupId;
test("each takes a backup of its own, here from the replica's files", async () => {
  const file = await add(1);
  await Promise.all([confirms('archive', file), confirms('second-archive', file)]);
  const replicaHost = `${db.replica.name}.db-pods.default.svc`;
  machine.addHost(replicaHost, db.replica.address);
  const taken = await backUp(db, 'second', { secondArchive: true, target: 'prefer-standby', replicaHost });
  expect(taken).toMatchObject({ type: 'Full', fromReplica: true });
  ({ backupId } = taken);
  expect(await backUp(db, 'first', { target: 'prefer-standby', replicaHost: 'gone' })).toMatchObject({
    type: 'Full',
    fromReplica: false,
  });
});

test('a backup is taken in full when the one before it is damaged, in an archive with no key too', async () => {
  const bundles = globSync(`${machine.claim(db.names.archiveClaim)}/backup/${db.lineage.id}/*F/bundle/*`);
  for (const file of bundles) writeFileSync(file, readFileSync(file).fill(0));
  await db.sql('CREATE FUNCTION changed() RETURNS int RETURN 1; CHECKPOINT');
  expect(await backUp(db, 'unreadable')).toMatchObject({ type: 'Full' });
});

test('no WAL piles up while the second is down, and afterwards it gets all from the first', async () => {
  await useKey('wrong');
  await add(2);
  await eventually(async () => expect((await statusOf('second-archive')).failure.message).toContain('403'));
  const missed = await add(3);
  await eventually(async () => {
    await add(0);
    await db.sql('CHECKPOINT');
    expect(await db.primary.shell('ls $PGDATA/pg_wal')).not.toContain(missed);
  });
  await useKey('secret');
  expect((await confirms('second-archive', await add(4))).earlierWindows).toEqual([]);
  expect(await drill(db, backupId, { sql: 'SELECT sum(n) = 10 FROM orders' }, db.second)).toHaveProperty(
    'restoreSeconds',
  );
  expect(await planOwnRestore(db)).not.toHaveProperty('inSecond');
});

test('the second goes on while the first is down, and is then the one to restore from', async () => {
  const folder = join(machine.claim(db.names.archiveClaim), 'archive', db.lineage.id, '18-1');
  const folders = [
    folder,
    ...readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? join(folder, entry.name) : [],
    ),
  ];
  for (const each of folders) chmodSync(each, 0o550);
  await add(5);
  await eventually(async () => expect(await statusOf('archive')).toHaveProperty('failure'));
  await confirms('second-archive', await add(6));
  expect(await backUp(db, 'third', { secondArchive: true })).toMatchObject({ type: 'Incremental' });
  expect(await planOwnRestore(db)).toMatchObject({ inSecond: true });

  for (const name of ['archive', 'backup'])
    rmSync(join(machine.claim(db.names.archiveClaim), name), { recursive: true });
  expect(await planOwnRestore(db)).toMatchObject({ inSecond: true, lineage: db.lineage.id });
});
