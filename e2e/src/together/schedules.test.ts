/** A schedule, and an archive that begins on a volume, fills it, and moves. Each test goes on from the one before. */
import { current } from '@howdah/conditions';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bucketSecret, inBucket, s3 } from '../bucket.ts';
import { backup, database, eventually, Namespace } from '../cluster.ts';
import { longTest } from '../long.ts';

const dawn = new Namespace('dawn');
const sql = (statement, name = 'db') => dawn.admin(name, statement, 'app');
const change = (spec, reason) => dawn.patch('pgdb/db', { spec }).then(() => dawn.until('pgdb/db', reason));
const recoverable = (name = 'db') =>
  dawn.kubectl(['wait', '--for=condition=Recoverable', `pgdb/${name}`, '--timeout=180s']);
const runs = async () => (await dawn.get('pgbackup', '--selector=howdah.dev/schedule=often')).items;
const restored = async (name, spec) => {
  await dawn.apply(database(name, { deletionPolicy: 'Delete', ...spec }));
  await dawn.until(`pgdb/${name}`);
  return sql('SELECT count(*) FROM orders', name);
};
const hostStyle = inBucket(undefined, { endpoint: s3.hostStyleEndpoint, forcePathStyle: false });

beforeAll(async () => {
  await dawn.create();
  const archive = { volume: { size: '300Mi' }, encryption: hostStyle.encryption };
  await dawn.apply(bucketSecret(), database('db', { archive, deletionPolicy: 'Delete' }));
  await recoverable();
  await sql('CREATE TABLE orders AS SELECT generate_series(1, 10) AS n');
});
afterAll(() => dawn.remove());

test('a schedule says what is wrong with it, and when it runs next in its zone', async () => {
  await dawn.apply(backup('often', 'db', { schedule: '0 3 * * *', timeZone: 'Mars/Olympus' }));
  expect((await dawn.until('pgbackup/often', 'InvalidSchedule')).message).toContain('spec.timeZone');
  await dawn.patch('pgbackup/often', { spec: { timeZone: 'Asia/Kolkata' } });
  expect((await dawn.until('pgbackup/often')).status.nextScheduleTime).toMatch(/T21:30:00Z$/);
});

longTest('a run ends when its primary dies, and the next scheduled one starts', async () => {
  // A backup that has copied the data waits for its last WAL, which a stopped archiver never sends.
  await dawn.kubectl([
    'exec',
    'db-0',
    '--',
    'bash',
    '-c',
    `kill -STOP $(psql -Atc "SELECT pid FROM pg_stat_activity WHERE backend_type = 'archiver'")`,
  ]);
  const spec = { schedule: '* * * * *', type: 'Full', successfulJobsHistoryLimit: 1, failedJobsHistoryLimit: 0 };
  await dawn.patch('pgbackup/often', { spec });
  const { metadata } = await eventually(async () => {
    const [run] = await runs();
    expect(current(run, 'Ready')?.reason).toBe('Running');
    return run;
  });
  await dawn.kubectl(['exec', 'db-0', '--', 'pg_ctl', 'stop', '--mode=immediate']);

  await eventually(async () => {
    const kept = await runs();
    expect(kept.map(({ status }) => Boolean(status?.backupId))).toEqual([true]);
    expect(kept[0].metadata.name > metadata.name).toBe(true);
  });
  await dawn.patch('pgbackup/often', { spec: { suspend: true } });
  const { status } = await dawn.until('pgbackup/often');
  expect(status).toMatchObject({
    lastSuccessfulTime: expect.any(String),
    lastScheduleTime: expect.stringMatching(/:00Z$/),
  });
  expect(status.nextScheduleTime).toBeUndefined();
});

longTest('a full archive says so, and retention makes room in it', async () => {
  await dawn.apply(backup('second', 'db', { type: 'Full' }));
  await dawn.until('pgbackup/second');
  const oldest = 'cd /var/lib/howdah-archive/backup/*/ && cd $(ls | head -1) && cat /dev/zero >filler';
  await expect(dawn.kubectl(['exec', 'deployment/db-archive', '--', 'bash', '-c', oldest])).rejects.toThrow(
    'No space left',
  );
  await sql('INSERT INTO orders SELECT generate_series(11, 20000); SELECT pg_switch_wal()');
  expect((await dawn.until('pgdb/db', 'ArchiveFull')).message).toContain('spec.archive.retention');
  await change({ archive: { retention: 1 } });
  await eventually(async () => {
    const made = (await dawn.get('pgbackup')).items.filter(({ metadata }) => metadata.name.startsWith('db-room-'));
    // The first came under the default retention, which had nothing to remove.
    expect(made.some(({ status }) => status.backupId)).toBe(true);
  });
});

longTest('the latest data of a running Database has all that was committed when it was asked for', async () => {
  await sql('INSERT INTO orders VALUES (0)');
  expect(await restored('copy', { restoreFrom: { database: 'db' } })).toBe('20001');
  await dawn.kubectl(['delete', 'pgdb/copy', '--wait=false']);
});

test("the archive moves to a bucket, which the pod's identity cannot reach unless a cloud has given it one", async () => {
  const { id } = (await dawn.get('pgdb/db')).status.archive;
  const identity = { ...hostStyle.s3, credentialsSecret: null, podIdentity: true };
  expect((await change({ archive: { volume: null, s3: identity } }, 'ArchiveFailing')).message).toContain(
    'AWS_ROLE_ARN',
  );
  await change({ archive: { s3: { ...hostStyle.s3, podIdentity: null } } });
  await eventually(async () => expect((await dawn.get('pgdb/db')).status.archive.window).toBeDefined());
  expect((await dawn.get('pgdb/db')).status.archive.id).not.toBe(id);
});

longTest('a Database that was deleted is restored by its name, with what it wrote last', async () => {
  await sql('INSERT INTO orders VALUES (-1)');
  await dawn.kubectl(['delete', 'pgdb/db']);
  expect(await restored('heir', { restoreFrom: { database: 'db' } })).toBe('20002');
  await dawn.kubectl(['delete', 'pgdb/heir', '--wait=false']);
});

longTest(
  'a new, empty Database of that name has a lineage of its own, and the old one can still be had from the bucket alone',
  async () => {
    const { items } = await dawn.get('pgbackup');
    const { lineage } = items.find(({ status }) => status.archive?.s3).status;
    await dawn.kubectl(['delete', 'pgbackup', '--all']);
    await dawn.apply(database('db', { archive: hostStyle }));
    await recoverable();
    expect((await dawn.get('pgdb/db')).status.lineage).not.toBe(lineage);
    const annotated = { serviceAccountAnnotations: { 'example.com/role': 'reader' } };
    expect(await restored('old', { ...annotated, restoreFrom: { database: 'db', archive: hostStyle, lineage } })).toBe(
      '20002',
    );
    for (const name of ['old-postgres', 'old-backup'])
      expect((await dawn.get(`serviceaccount/${name}`)).metadata.annotations).toMatchObject(
        annotated.serviceAccountAnnotations,
      );
  },
);
