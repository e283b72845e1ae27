/** Each kind of bucket, with each way to log in to it, against an emulator. */
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startClouds } from './harness/clouds.ts';
import { LocalDatabase } from './harness/database.ts';
import { backUp, drill } from './harness/jobs.ts';
import { eventually, useMachine } from './harness/machine.ts';

const machine = useMachine();
let clouds;
beforeAll(async () => {
  clouds = await startClouds(machine);
});
afterAll(() => clouds?.stop());

const endpointCA = { name: 'cloud', key: 'ca' };
const azure = { account: 'account', container: 'backups', endpoint: 'https://account.blob.test:10000', endpointCA };
const gcs = { bucket: 'backups', endpoint: 'http://gcs:4443', endpointCA };

test.concurrent.each([
  ['azure-key', { azure: { ...azure, credentialsSecret: 'cloud' } }, '/backups/default/azure-key/'],
  ['azure-identity', { azure: { ...azure, podIdentity: true } }, 'comp=userdelegationkey'],
  ['gcs-key', { gcs: { ...gcs, credentialsFrom: { name: 'cloud', key: 'key.json' } } }, 'gave /token'],
  ['gcs-identity', { gcs: { ...gcs, podIdentity: true } }, 'gave /computeMetadata/v1/instance/service-accounts'],
  ['s3-http', { s3: { bucket: 'my.backups', endpoint: 'http://s3:8333', credentialsSecret: 'cloud' } }, 'Seaweed S3'],
])('%s takes WAL and a backup, and gives both back', async (name, archive, logged) => {
  const cloud = {
    ca: clouds.ca,
    AZURE_STORAGE_KEY: clouds.azureKey,
    'key.json': clouds.gcsKey,
    AWS_ACCESS_KEY_ID: 'id',
    AWS_SECRET_ACCESS_KEY: 'secret',
  };
  const db = await new LocalDatabase(machine, name, { archive, secrets: { cloud } }).start();
  const archived = async (sql) => {
    const file = await db.sql(`${sql}; SELECT pg_walfile_name(pg_switch_wal() - 1)`);
    await eventually(async () => {
      await db.sql('SELECT pg_switch_wal()');
      const status = JSON.parse(await db.primary.shell('cat /tmp/archive-status.json'));
      expect(status.confirmed?.lastWal >= file, JSON.stringify(status)).toBe(true);
    });
  };
  await archived('CREATE TABLE orders AS SELECT 1 AS n');
  const taken = await backUp(db, name);
  expect(taken).toMatchObject({ type: 'Full' });
  await archived('INSERT INTO orders VALUES (2)');

  expect(await drill(db, taken.backupId, { sql: 'SELECT sum(n) = 3 FROM orders' })).toHaveProperty('restoreSeconds');
  expect(clouds.log).toContain(logged);
  expect(machine.logs()).not.toMatch(/PRIVATE KEY|sig=[\w%]/);
  await db.primary.kill();
});
