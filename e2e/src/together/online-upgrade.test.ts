/** A Database of one instance, from version 15 to 18 by logical replication. Each test goes on from the one before. */
import { current } from '@howdah/conditions';
import { loadPostgres } from '@howdah/sandbox';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { backup, database, eventually, Namespace, sandbox, user } from '../cluster.ts';
import { longTest } from '../long.ts';

const live = new Namespace('live');
const LOOK = `SELECT current_setting('server_version_num')::int / 10000, string_agg(word, ' ' ORDER BY id) FROM words`;
const HOT = `SELECT word, relpersistence FROM hot, pg_class WHERE relname = 'hot'`;
const write = (word) => live.as('owner', `INSERT INTO words (word) VALUES ('${word}')`);
const reach = (wanted) =>
  eventually(async () => {
    const { status } = await live.until('pgdb/db');
    expect({ ...status, phase: status.upgrade?.phase }).toMatchObject(wanted);
    return status;
  });

/** A change to a User makes its controller go through the roles and grants again. */
async function passOverUsers() {
  for (const name of ['pguser/owner', 'pguser/reader']) {
    await live.kubectl(['annotate', '--overwrite', name, `howdah.dev/reconcile-requested-at=${Date.now()}`]);
    await live.until(name);
  }
}

beforeAll(async () => {
  await Promise.all([live.create(), loadPostgres(sandbox, 15)]);
  await Promise.all([
    live.startClient(),
    live.apply(
      database('db', { version: 15, archive: { volume: {} }, deletionPolicy: 'Delete' }),
      user('owner', 'db', { grants: [{ database: 'app', access: 'Owner' }] }),
      user('reader', 'db', { grants: [{ database: 'app', access: 'ReadOnly' }] }),
    ),
  ]);
  for (const object of ['pgdb/db', 'pguser/owner', 'pguser/reader']) await live.until(object);
  await live.as(
    'owner',
    `CREATE TABLE words (id serial, word text); INSERT INTO words (word) VALUES ('old');
    CREATE UNLOGGED TABLE hot AS SELECT 'kept' AS word`,
  );
});
afterAll(() => live.remove());

test('it moves to the new version, which is backed up and can still be taken back', async () => {
  await live.patch('pgdb/db', { spec: { version: 18 } });
  await reach({ version: 18, phase: 'Reversible' });
  await write('new');
  expect(await live.as('reader', LOOK)).toBe('18|old new');
  await passOverUsers();
  await live.apply(backup('new', 'db'));
  expect((await live.until('pgbackup/new')).status.version).toBe(18);
  expect(current(await live.until('pgdb/db'), 'Ready').message).toContain('back to 15 loses no write');
});

test('setting the version back keeps every write, and leaves one instance as before', async () => {
  await live.patch('pgdb/db', { spec: { version: 15 } });
  const status = await reach({ version: 15, phase: undefined, replicas: 1, primary: 'db-0' });
  expect(status.storageMove).toBeUndefined();
  await write('back');
  expect(await live.as('reader', LOOK)).toBe('15|old new back');
  await eventually(async () => expect(await live.as('reader', HOT)).toBe('kept|u'));
  expect(await live.admin('db', 'SHOW wal_level; SELECT count(*) FROM pg_publication', 'app')).toBe('replica\n0');
  expect((await live.get('pvc')).items.map(({ metadata }) => metadata.name)).not.toContain('data-db-1');
});

longTest('a backup of the version that was taken back still restores', async () => {
  await live.apply(database('then', { restoreFrom: { backup: 'new' }, deletionPolicy: 'Delete' }));
  await live.until('pgdb/then');
  expect(await live.admin('then', LOOK, 'app')).toBe('18|old new');
  await live.kubectl(['delete', 'pgdb/then', '--wait=false']);
});

longTest(
  'with a window that is closed, the old version serves on, and a change of the schema after the move ends the way back',
  async () => {
    const startTime = new Date(Date.now() + 6 * 3600_000).toISOString().slice(11, 16);
    await live.patch('pgdb/db', { spec: { version: 17, maintenanceWindow: { startTime } } });
    await reach({ version: 15, phase: 'Waiting' });
    await write('waiting');
    await live.patch('pgdb/db', { spec: { maintenanceWindow: null } });
    await reach({ version: 17, phase: 'Reversible' });
    await live.as('owner', 'ALTER TABLE words ADD COLUMN note text');
    const { upgrade } = await reach({ version: 17, phase: 'Done', replicas: 1 });
    expect(upgrade.message).toContain('can no longer be kept current: a definition');
    expect(await live.as('reader', LOOK)).toBe('17|old new back waiting');
    await eventually(async () => expect(await live.as('reader', HOT)).toBe('kept|u'));
    await eventually(async () => expect(current(await live.get('pgdb/db'), 'Recoverable').status).toBe('True'));
  },
);

longTest('what cannot be carried is named first, and is upgraded in place only when that is allowed', async () => {
  await live.as('owner', 'CREATE UNLOGGED TABLE cache AS SELECT generate_series(1, 600000) AS n');
  const began = await live.admin('db', 'SELECT pg_postmaster_start_time()');
  await live.patch('pgdb/db', { spec: { version: 18 } });
  expect((await live.until('pgdb/db', 'UpgradeFailed')).message).toMatch(
    /public.cache .* is unlogged.*spec.upgrade.inPlace/,
  );
  expect(await live.admin('db', 'SELECT pg_postmaster_start_time()')).toBe(began);
  await live.patch('pgdb/db', { spec: { upgrade: { inPlace: 'IfNeeded' } } });
  await reach({ version: 18, phase: 'Done' });
  expect(await live.as('reader', LOOK)).toBe('18|old new back waiting');
  expect(await live.as('reader', 'SELECT count(*) FROM cache')).toBe('600000');
});
