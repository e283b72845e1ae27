/** What one instance needs in order to start: memory, and the parameters that its data has used. Each test goes on from the last. */
import { afterAll, beforeAll, expect, test } from 'vitest';
import { backup, database, eventually, Namespace } from '../cluster.ts';
import { longTest } from '../long.ts';

const needs = new Namespace('needs');
const change = (spec, reason) => needs.patch('pgdb/db', { spec }).then(() => needs.until('pgdb/db', reason));
const sql = (statement, name = 'db') => needs.admin(name, statement, 'app');
const started = (name) => sql('SELECT pg_postmaster_start_time()', name);

const parameters = { max_prepared_transactions: 5, wal_level: 'logical' };
const resources = { limits: { memory: '512Mi' } };

beforeAll(async () => {
  await needs.create();
  await needs.apply(database('db', { resources, archive: { volume: {} } }));
  // So the first backup knows nothing of the parameters.
  await needs.kubectl(['wait', '--for=condition=Recoverable', 'pgdb/db', '--timeout=400s']);
  await change({ parameters });
  await sql(`SELECT pg_create_logical_replication_slot('capture', 'pgoutput');
             CREATE TABLE orders (n int); BEGIN; INSERT INTO orders VALUES (7); PREPARE TRANSACTION 'pending'`);
});
afterAll(() => needs.remove());

test('too little memory, and less than the data needs, are refused while the only instance runs on', async () => {
  const before = await started();
  for (const [spec, reason, words] of [
    [{ resources: { limits: { memory: '512m' } } }, 'InvalidResources', 'spec.resources.limits.memory is 512m'],
    [{ sidecarResources: { limits: { memory: '1Mi' } } }, 'InvalidResources', 'spec.sidecarResources.limits.memory'],
    [{ parameters: { shared_buffers: '1GB' } }, 'InvalidParameters', '512Mi of spec.resources.limits.memory'],
    [{ parameters: { max_prepared_transactions: null } }, 'InvalidParameters', 'must stay at 5'],
    [{ parameters: { wal_level: null } }, 'InvalidParameters', 'slot "capture"'],
  ]) {
    expect((await change(spec, reason)).message).toContain(words);
    await change({ resources, sidecarResources: null, parameters: { ...parameters, shared_buffers: null } });
  }
  expect(await started()).toBe(before);
});

longTest('data with a prepared transaction is restored with no parameters given, and it can be committed', async () => {
  await needs.apply(database('copy', { restoreFrom: { database: 'db' }, deletionPolicy: 'Delete' }));
  const { status } = await needs.until('pgdb/copy');
  expect(status.keptParameters).toEqual({ max_prepared_transactions: '5' });
  expect(await sql(`COMMIT PREPARED 'pending'; SELECT n FROM orders`, 'copy')).toBe('7');
  await needs.kubectl(['delete', 'pgdb/copy', '--wait=false']);
});

longTest('so is a backup that holds one', async () => {
  await needs.apply(backup('pending', 'db'));
  await needs.until('pgbackup/pending');
  await needs.apply(database('other', { restoreFrom: { backup: 'pending' }, deletionPolicy: 'Delete' }));
  await needs.until('pgdb/other');
  expect(await sql(`COMMIT PREPARED 'pending'; SELECT n FROM orders`, 'other')).toBe('7');
  await needs.kubectl(['delete', 'pgdb/other', '--wait=false']);
});

longTest('retained volumes come up without the parameters, which can go once nothing needs them', async () => {
  await needs.kubectl(['delete', 'pgdb/db']);
  await eventually(() => expect(needs.get('pod/db-0')).rejects.toThrow('NotFound'));
  await needs.apply(database('db', { archive: { volume: {} } }));
  const { status } = await needs.until('pgdb/db');
  expect(status.keptParameters).toEqual({ max_prepared_transactions: '5', wal_level: 'logical' });
  expect(await sql(`COMMIT PREPARED 'pending'; SELECT n FROM orders`)).toBe('7');

  await sql(`SELECT pg_drop_replication_slot('capture')`);
  const after = await change({ parameters: { max_prepared_transactions: 0, wal_level: 'replica' } });
  expect(after.status.keptParameters).toBeUndefined();
  expect(await sql('SHOW max_prepared_transactions; SHOW wal_level')).toBe('0\nreplica');
});

longTest("with no limit, shared memory beyond the node's is refused", async () => {
  const { message } = await change({ parameters: { shared_buffers: '8000GB' } }, 'InvalidParameters');
  expect(message).toContain("of the primary's node");
});
