import { current } from '@howdah/conditions';
import { afterAll, expect, test } from 'vitest';
import { database, eventually, Namespace } from '../cluster.ts';

const tight = new Namespace('tight');
afterAll(() => tight.remove());

test('a claim that a quota refuses shows in Ready, and the rest of the same edit is carried out', async () => {
  await tight.create();
  await tight.kubectl(['create', 'quota', 'one-volume', '--hard=persistentvolumeclaims=1']);
  await tight.apply(database('db', { deletionPolicy: 'Delete' }));
  await tight.until('pgdb/db');

  const databases = [{ name: 'app' }, { name: 'reports' }];
  await tight.patch('pgdb/db', { spec: { archive: { volume: {} }, databases, parameters: { work_mem: '7MB' } } });
  await eventually(async () => expect(await tight.admin('db', 'SHOW work_mem', 'reports')).toBe('7MB'));
  await eventually(async () => {
    const refused = await tight.until('pgdb/db', 'Retrying');
    expect(refused.message).toMatch(/^Could not create the archive's volume.*exceeded quota: one-volume/);
    expect(current(refused, 'Writable').status).toBe('True');
  });

  await tight.kubectl(['delete', 'quota/one-volume']);
  expect(current(await tight.until('pgdb/db'), 'Archiving').status).toBe('True');
});
