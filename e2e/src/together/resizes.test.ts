/** Less memory, and new volumes, for a Database of one instance. Each test goes on from the one before. */
import { current } from '@howdah/conditions';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { database, eventually, Namespace } from '../cluster.ts';
import { LONG } from '../long.ts';

const home = new Namespace('resizes-one');
const sql = (statement) => eventually(() => home.admin('db', statement, 'app'));
const sized = (memory) => ({ resources: { requests: { cpu: '100m', memory: '256Mi' }, limits: { memory } } });
const claims = async () =>
  (await home.get('pvc')).items.map(
    ({ metadata, spec }) => `${metadata.name} ${spec.resources.requests.storage} ${spec.storageClassName}`,
  );

async function change(spec, reason) {
  await home.patch('pgdb/db', { spec });
  return home.until('pgdb/db', reason);
}

async function instance() {
  const { metadata, status } = await home.get('pod/db-0');
  const { resources } = status.containerStatuses.find(({ name }) => name === 'postgres');
  const [buffers, started] = (await sql(`SELECT current_setting('shared_buffers'), pg_postmaster_start_time()`)).split(
    '|',
  );
  return { uid: metadata.uid, limit: resources.limits?.memory, buffers, started };
}

describe.runIf(LONG)('one instance', () => {
  beforeAll(() => home.create());
  afterAll(() => home.remove());

  test('a misspelt class is corrected by an edit', async () => {
    await home.apply(
      database('db', {
        ...sized('2Gi'),
        storage: { size: '2Gi', storageClassName: 'stnadard' },
        walStorage: { size: '1Gi' },
      }),
    );
    await eventually(async () => expect(await claims()).toContain('data-db-0 2Gi stnadard'));
    await change({ storage: { storageClassName: 'cloning' } });
    expect(await claims()).toEqual(['data-db-0 2Gi cloning', 'wal-db-0 1Gi standard']);
  });

  test('a limit that the running server fits in is lowered in place, and sessions are held to it', async () => {
    const before = await instance();
    await change(sized('1536Mi'));
    expect(await instance()).toEqual({ ...before, limit: '1536Mi', buffers: '512MB' });
    expect(await sql('SHOW howdah.memory_limit')).toBe('1536MB');
  });

  test('one that it does not fit in waits for the maintenance window', async () => {
    const before = await instance();
    const { status, message } = await change(sized('512Mi'));
    expect([status.pendingRestart, await instance()]).toEqual([['resources.limits.memory', 'shared_buffers'], before]);
    expect(message).toContain('howdah.dev/restart-requested-at');

    await home.patch('pgdb/db', { spec: { maintenanceWindow: { startTime: '00:00', durationMinutes: 1440 } } });
    await eventually(async () => expect(await instance()).toMatchObject({ limit: '512Mi', buffers: '128MB' }));
    expect((await change({ maintenanceWindow: null })).status.pendingRestart).toBeUndefined();
  });

  test('a change that Kubernetes cannot make in place gives a new pod', async () => {
    const { uid } = await instance();
    await change({ resources: { limits: null } });
    expect(await instance()).toMatchObject({ limit: undefined, uid: expect.not.stringMatching(uid) });
  });

  test('a size that the data would not fit stalls, and touches nothing', async () => {
    await sql(`CREATE TABLE kept AS SELECT n, repeat('x', 1000) AS pad FROM generate_series(1, 150000) n`);
    const untouched = async () => [await claims(), await instance(), (await home.get('statefulset/db')).metadata.uid];
    const before = await untouched();
    expect((await change({ storage: { size: '256Mi' } }, 'CannotShrink')).message).toContain('Set it to 768Mi or more');
    expect(await untouched()).toEqual(before);
  });

  test('a move to a class that does not exist is taken back with nothing left over', async () => {
    const before = [await claims(), await instance()];
    await home.patch('pgdb/db', { spec: { storage: { size: '2Gi', storageClassName: 'missing' } } });
    await eventually(async () =>
      expect(current(await home.get('pgdb/db'), 'Ready').message).toContain('the storage class "missing"'),
    );
    await change({ storage: { storageClassName: 'cloning' } });
    expect([await claims(), await instance()]).toEqual(before);
  });

  test('smaller volumes keep their classes, and the rows, and the primary moves once', async () => {
    const { timeline } = (await home.get('pgdb/db')).status;
    const { status } = await change({
      storage: { size: '1Gi', storageClassName: null },
      walStorage: { size: '512Mi' },
    });
    expect(status).toMatchObject({ primary: 'db-1', onlyInstance: 'db-1', timeline: timeline + 1 });
    expect(await sql('SELECT count(*) FROM kept')).toBe('150000');
    expect(await claims()).toEqual(['data-db-1 1Gi cloning', 'wal-db-1 512Mi standard']);
  });

  test('that instance sleeps and wakes, and the next move brings the first name back', async () => {
    await change({ replicas: 0 });
    await change({ replicas: 1 });
    expect(await claims()).toEqual(['data-db-1 1Gi cloning', 'wal-db-1 512Mi standard']);
    const { status } = await change({ storage: { storageClassName: 'standard' } });
    expect([status.primary, await sql('SELECT count(*) FROM kept')]).toEqual(['db-0', '150000']);
    expect(await claims()).toEqual(['data-db-0 1Gi standard', 'wal-db-0 512Mi standard']);
  });
});
