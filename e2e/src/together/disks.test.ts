/** One Database on small volumes, which are really filled. Each test goes on from the one before. */
import { current } from '@howdah/conditions';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { database, eventually, Namespace } from '../cluster.ts';
import { longTest } from '../long.ts';

const tight = new Namespace('tight');

const sizeOf = async (claim) => (await tight.get(`pvc/${claim}`)).status.capacity.storage;
const untilDisk = (reason) =>
  eventually(async () => expect(current(await tight.get('pgdb/db'), 'DiskFilling')).toMatchObject({ reason }));

beforeAll(async () => {
  await tight.create();
  const volume = { size: '512Mi', maxSize: '700Mi' };
  await tight.apply(database('db', { storage: volume, archive: { volume }, deletionPolicy: 'Delete' }));
  await tight.until('pgdb/db');
});
afterAll(() => tight.remove());

test('a limit below the size is refused', async () => {
  await expect(tight.patch('pgdb/db', { spec: { storage: { maxSize: '300Mi' } } })).rejects.toThrow(
    /spec.storage.maxSize.*at least the size/,
  );
});

test("a volume grows before it fills, the archive's too, and an Event says why", async () => {
  await tight.fill('db-0', '/var/lib/howdah', 80);
  await tight.fill('deployment/db-archive', '/var/lib/howdah-archive', 80);
  await eventually(async () =>
    expect([await sizeOf('data-db-0'), await sizeOf('archive-db')]).toEqual(['700Mi', '700Mi']),
  );
  await untilDisk('HasRoom');
  await tight.until('pgdb/db');
  expect(await tight.kubectl(['events', '--for=pgdb/db'])).toContain(
    'is to grow from 512Mi to 700Mi, because "data-db-0" is short of room. Its limit is 700Mi.',
  );
});

test('at its limit it warns, and goes on serving', async () => {
  await tight.fill('db-0', '/var/lib/howdah', 80);
  await untilDisk('AtLimit');
  await tight.until('pgdb/db');
  expect(await tight.kubectl(['events', '--for=pgdb/db', '--types=Warning'])).toContain('Raise that');
});

longTest('one that has filled up comes back with every row once it may grow', async () => {
  await tight.admin('db', 'CREATE TABLE kept AS SELECT generate_series(1, 10000) AS n');
  await tight.fill('db-0', '/var/lib/howdah', 99);
  // A table that cannot grow is only an error. WAL that cannot is the end of the server, and a slot keeps all WAL.
  const flood = `SELECT pg_logical_emit_message(true, 'flood', repeat('x', 1 << 20)) FROM generate_series(1, 400)`;
  await expect(
    tight.admin('db', `SELECT pg_create_physical_replication_slot('keep', true, true); ${flood}`),
  ).rejects.toThrow(/No space left on device|closed the connection/);
  await eventually(async () => expect(await tight.kubectl(['logs', 'db-0'])).toMatch(/PANIC.*No space left on device/));

  await tight.patch('pgdb/db', { spec: { storage: { maxSize: '2Gi' } } });
  await eventually(async () => expect(await sizeOf('data-db-0')).toBe('1050Mi'));
  await tight.until('pgdb/db');
  await eventually(async () =>
    expect(await tight.admin('db', 'INSERT INTO kept VALUES (0); SELECT count(*) FROM kept')).toBe('10001'),
  );
});
