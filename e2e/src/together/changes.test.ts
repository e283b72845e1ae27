/** Changing, deleting and bringing back one Database. Each test goes on from the one before. */
import { current } from '@howdah/conditions';
import { beforeAll, expect, test } from 'vitest';
import { backup, database, eventually, IMAGE, Namespace, user } from '../cluster.ts';
import { LONG, longTest } from '../long.ts';

const ops = new Namespace('ops');
const spec = {
  replicas: 2,
  parameters: { jit: false, work_mem: '8MB', random_page_cost: 1.1, TimeZone: 'Europe/Berlin' },
};
const owner = user('app', 'db', { grants: [{ database: 'app', access: 'Owner' }] });

const pods = async () => (await ops.get('pods', '--selector=howdah.dev/database=db')).items;
const claims = async () => (await ops.get('pvc')).items.map(({ metadata }) => metadata.name);
const rows = () => eventually(() => ops.as('app', 'SELECT count(*) FROM kept'));
const everywhere = async (sql) =>
  Promise.all((await pods()).map(({ metadata }) => ops.kubectl(['exec', metadata.name, '--', 'psql', '-Atc', sql])));

async function change(patch, reason) {
  await ops.patch('pgdb/db', { spec: patch });
  return ops.until('pgdb/db', reason);
}

beforeAll(async () => {
  await ops.create();
  await ops.apply(database('db', spec), owner);
  await Promise.all([ops.startClient(), ops.until('pgdb/db'), ops.until('pguser/app')]);
  await ops.as('app', 'CREATE TABLE kept AS SELECT generate_series(1, 10) AS n');
});

test('parameters apply on every instance, whatever their YAML type', async () => {
  const sql = `SELECT current_setting('jit'), current_setting('work_mem'), current_setting('random_page_cost'), current_setting('timezone')`;
  expect(await everywhere(sql)).toEqual(Array(2).fill('off|8MB|1.1|Europe/Berlin'));
});

test('an instance whose Patroni never wrote out a change is made to', async () => {
  const [wanted] = await everywhere('SHOW howdah.settings');
  const revert = `sed -i "s/${wanted}/earlier/" "$PGDATA/postgresql.conf" && grep earlier "$PGDATA/postgresql.conf" && pg_ctl reload`;
  await ops.kubectl(['exec', 'db-1', '--', 'sh', '-c', revert]);
  // Not by way of `ApplyingSettings`: Patroni may reload for a cause of its own before the controller has looked.
  const written = `SELECT setting, current_setting(name) FROM pg_file_settings WHERE name = 'howdah.settings'`;
  await eventually(async () => expect(await everywhere(written)).toEqual(Array(2).fill(`${wanted}|${wanted}`)));
  await ops.until('pgdb/db');
});

test.each([
  ['max_conections', 50, 'is not a setting'],
  ['maintenance_work_mem', 'lots', 'must be a number'],
  ['log_timezone', 'Mars/Olympus', 'is refused by PostgreSQL'],
  ['Archive_Command', 'true', 'runs a command'],
])('the parameter %s: %s stalls by name, and the database goes on serving', async (name, value, cause) => {
  const { message, status } = await change({ parameters: { [name]: value } }, 'InvalidParameters');
  expect(message).toContain(`spec.parameters.${name.toLowerCase()} ${cause}`);
  expect(status.parameters).not.toHaveProperty(name.toLowerCase());
  expect(await rows()).toBe('10');
  await change({ parameters: { [name]: null } });
});

longTest('max_connections is raised, and lowered again by removing it', async () => {
  await change({ parameters: { max_connections: 150 } });
  expect(await everywhere('SHOW max_connections')).toEqual(['150', '150']);
  await change({ parameters: { max_connections: null } });
  expect(await everywhere('SHOW max_connections')).toEqual(['100', '100']);
});

test('new resources resize the pods in place, and the restart for shared_buffers waits for a request', async () => {
  const running = async () => [
    (await pods()).map(({ metadata }) => metadata.uid),
    await everywhere('SELECT pg_postmaster_start_time()'),
  ];
  const before = await running();
  await change({ resources: { requests: { cpu: 0.05, memory: '2Gi' } } });
  const held = (await pods()).map(
    ({ status }) => status.containerStatuses.find(({ name }) => name === 'postgres').resources.requests,
  );
  expect(held).toEqual(Array(2).fill({ cpu: '50m', memory: '2Gi' }));
  await eventually(async () =>
    expect((await ops.until('pgdb/db')).message).toContain('A restart is pending, for shared_buffers'),
  );
  await change({ resources: { requests: { cpu: '50m' } }, storage: { size: '1024Mi' } });
  const sql = `SELECT current_setting('shared_buffers'), current_setting('maintenance_work_mem')`;
  expect([await running(), await everywhere(sql)]).toEqual([before, Array(2).fill('128MB|128MB')]);

  const { timeline } = (await ops.get('pgdb/db')).status;
  await ops.patch('pgdb/db', { metadata: { annotations: { 'howdah.dev/restart-requested-at': 'for memory' } } });
  await eventually(async () => expect(await everywhere(sql)).toEqual(Array(2).fill('512MB|128MB')));
  expect((await ops.until('pgdb/db')).status).toMatchObject({ timeline: timeline + 1 });
  expect([(await ops.get('pgdb/db')).status.pendingRestart, await rows()]).toEqual([undefined, '10']);
});

test('volumes hold no more than their size and grow in place', async () => {
  const before = await everywhere('SELECT pg_postmaster_start_time()');
  const take = 'trap "rm -f /var/lib/howdah/room" EXIT; fallocate --length=1200M /var/lib/howdah/room';
  const fits = () => ops.kubectl(['exec', 'db-1', '--', 'bash', '-c', take]);
  await expect(fits()).rejects.toThrow('No space left');
  await change({ storage: { size: '2Gi' } });
  expect((await ops.get('pvc')).items.map(({ status }) => status.capacity.storage)).toEqual(['2Gi', '2Gi']);
  await fits();
  expect(await everywhere('SELECT pg_postmaster_start_time()')).toEqual(before);
});

test('with no archive, WAL is recycled', async () => {
  await ops.admin('db', Array(24).fill('CREATE TABLE t (); DROP TABLE t; SELECT pg_switch_wal();').join('\n'));
  const unneeded = `CHECKPOINT; SELECT count(*) FROM pg_ls_waldir() WHERE name <= pg_walfile_name(pg_current_wal_lsn())`;
  await eventually(async () => expect(Number(await ops.admin('db', unneeded))).toBeLessThan(15));
});

test('an archive and an extension can be added to a running Database', async () => {
  await ops.apply(backup('wanted', 'db'));
  expect((await ops.until('pgbackup/wanted', 'DatabaseNotArchiving')).message).toContain('Set spec.archive');
  await change({ archive: { volume: {} }, databases: [{ name: 'app', extensions: ['pg_trgm'] }] });
  await ops.until('pgbackup/wanted');
  expect(await ops.as('app', `SELECT similarity('howdah', 'howdah')`)).toBe('1');
});

longTest(
  'a run that cannot start holds up the next and a restart, until it is deleted or runs out of time',
  async () => {
    await ops.kubectl(['wait', '--for=condition=Ready', 'pgbackup', '--all', '--timeout=180s']);
    await ops.kubectl(['create', 'quota', 'no-pods', '--hard=pods=0']);
    await eventually(async () => expect((await ops.get('quota/no-pods')).status.used).toBeDefined());
    await ops.apply(backup('stuck', 'db'));
    await ops.until('pgbackup/stuck', 'Running');
    await ops.apply(backup('hasty', 'db', { activeDeadlineSeconds: 10 }));
    await ops.until('pgbackup/hasty', 'Queued');
    const { message } = await change({ parameters: { max_files_per_process: 900 } }, 'RestartQueued');
    expect(message).toContain('Backup "stuck"');
    expect(await everywhere('SHOW max_files_per_process')).toEqual(['1000', '1000']);

    await ops.kubectl(['delete', 'pgbackup/stuck']);
    const { status } = await ops.until('pgbackup/hasty', 'DeadlineExceeded');
    expect(status.backupId).toBeUndefined();
    expect(await everywhere('SHOW max_files_per_process')).toEqual(['900', '900']);

    await ops.kubectl(['delete', 'quota/no-pods']);
    await ops.apply(backup('next', 'db'));
    await ops.until('pgbackup/next');
  },
);

test('a deleted Database comes back from its volumes with the newest rows, although those are not on instance 0', async () => {
  await eventually(async () => {
    const { status } = await ops.until('pgdb/db');
    if (status.primary !== 'db-1') await ops.kubectl(['delete', 'pod', status.primary]);
    expect(status.primary).toBe('db-1');
  });
  const before = (await ops.get('pgdb/db')).status;
  const secret = await ops.secret('app');
  // Shuts the replica out until the next start, when Patroni writes this file again.
  await ops.kubectl([
    'exec',
    'db-1',
    '--',
    'sh',
    '-c',
    'sed -i "/^hostssl replication/d" "$PGDATA/pg_hba.conf" && pg_ctl reload',
  ]);
  await eventually(async () =>
    expect(await ops.admin('db', 'SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_replication')).toBe(''),
  );
  await ops.as('app', 'INSERT INTO kept VALUES (11)');
  expect(await ops.kubectl(['exec', 'db-0', '--', 'psql', '-At', 'app', '-c', 'SELECT count(*) FROM kept'])).toBe('10');

  await ops.kubectl(['delete', 'pgdb/db']);
  expect(await claims()).toEqual(['archive-db', 'data-db-0', 'data-db-1']);
  await ops.apply(database('db', { storage: { size: '2Gi' }, restoreFrom: { backup: 'wanted' } }));
  await ops.until('pgdb/db', 'VolumesHoldData');

  await ops.apply(database('db', { storage: { size: '2Gi' } }));
  const { status } = await ops.until('pgdb/db');
  expect(status).toMatchObject({ lineage: before.lineage, primary: 'db-0', replicas: 1 });
  expect(await rows()).toBe('11');
  expect(await ops.secret('app')).toEqual(secret);
});

test('it sleeps with no pod, and wakes with its data', async () => {
  await change({ archive: { volume: {} } });
  await ops.kubectl(['scale', 'pgdb/db', '--replicas=0']);
  await ops.until('pgdb/db');
  expect(await pods()).toEqual([]);
  expect((await ops.until('pguser/app', 'DatabaseNotWritable')).message).toContain('asleep');
  await ops.apply(backup('sleepy', 'db'));
  expect((await ops.until('pgbackup/sleepy', 'DatabaseNotArchiving')).message).toContain('asleep');
  await change({ replicas: 1 });
  expect(await rows()).toBe('11');
  await ops.until('pgbackup/sleepy');
});

test('a setting that would keep the only instance from starting is refused', async () => {
  await change({ parameters: { transaction_buffers: 17 } }, 'InvalidParameters');
  await change({ parameters: null });
  expect(await rows()).toBe('11');
});

longTest('so is a pod that it could not start with, and a pod that it can is taken', async () => {
  const uid = async () => (await ops.get('pod/db-0')).metadata.uid;
  const before = [await uid(), await rows()];
  const says = (words) =>
    eventually(async () => expect(current(await ops.get('pgdb/db'), 'Ready').message).toMatch(words));

  await change({ resources: { requests: { cpu: 500 } } }, 'TryingChange');
  await says(/Insufficient cpu/);
  await change(
    {
      resources: null,
      volumes: [{ name: 'words', configMap: { name: 'words' } }],
      volumeMounts: [{ name: 'words', mountPath: '/mnt/words' }],
    },
    'TryingChange',
  );
  await says(/spec.volumes names the ConfigMap "words", which does not exist/);
  expect(
    (await change({ imageName: IMAGE.replace('postgres-18', 'agent') }, 'TryingChange')).status.operation?.type,
  ).not.toBe('Restart');
  await ops.kubectl(['create', 'configmap', 'words', '--from-literal=one=word']);
  expect((await ops.until('pgdb/db', 'ChangeCannotStart')).message).toContain('spec.imageName must be built on');
  expect(
    (
      await change(
        { imageName: null, volumes: [{ name: 'words', configMap: { name: 'words', mode: 1 } }] },
        'InvalidChild',
      )
    ).message,
  ).toContain('configMap.mode');
  expect([await uid(), await rows()]).toEqual(before);

  await change({ volumes: [{ name: 'words', configMap: { name: 'words' } }] });
  expect(await ops.kubectl(['exec', 'db-0', '--', 'cat', '/mnt/words/one'])).toBe('word');
  await eventually(async () => expect((await ops.get('jobs', '--selector=howdah.dev/trial')).items).toEqual([]));
});

test("Delete removes the instances' volumes only, and a Backup restores without its Database", async () => {
  await change({ deletionPolicy: 'Delete' });
  await ops.kubectl(['delete', 'pgdb/db']);
  await eventually(async () => expect(await claims()).toEqual(['archive-db']));

  // Only a long test leaves that Backup, as one that has failed.
  await ops.apply(database('db', { restoreFrom: { backup: 'hasty' } }));
  await ops.until('pgdb/db', LONG ? 'BackupFailed' : 'BackupNotFound');
  await ops.apply(database('db', { restoreFrom: { backup: 'wanted' } }));
  await ops.until('pgdb/db');
  expect(await rows()).toBe('10');
});

test('a Database that loses its only volume says so, and does not come back empty', async () => {
  await ops.kubectl(['delete', 'pvc/data-db-0', '--wait=false']);
  expect((await ops.until('pgdb/db', 'VolumeDeleted')).message).toContain('"data-db-0"');
  await ops.kubectl(['delete', 'pod/db-0']);
  await ops.until('pgdb/db', 'DataLost');
  await eventually(async () =>
    expect(await ops.kubectl(['logs', 'db-0'])).toContain('waiting for leader to bootstrap'),
  );
  await expect(ops.as('app', 'SELECT 1')).rejects.toThrow('connection');

  await ops.kubectl(['delete', 'pgdb/db']);
  await ops.apply(database('db', { archive: { volume: {} }, restoreFrom: { ownArchive: true } }));
  expect((await ops.until('pgdb/db', 'DataLost')).message).toContain('"data-db-0"');
});

test('its namespace goes away, with the Users and Backups in it', async () => {
  const kinds = (await ops.get('howdah')).items.map(({ kind }) => kind);
  expect(new Set(kinds)).toEqual(new Set(['Database', 'User', 'Backup']));
  await ops.remove();
});
