/** `kubectl howdah`, as an ordinary user of one namespace. Each test goes on from the one before. */
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { current } from '@howdah/conditions';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { bucketSecret, inBucket, s3 } from '../bucket.ts';
import { command, database, eventually, Namespace, sandbox, user } from '../cluster.ts';
import { longTest } from '../long.ts';
import { admitTenant, asTenant, pluginEnvironment, problemsOf } from '../plugin.ts';

const home = new Namespace('plugin');
const howdah = (...args) => asTenant(home, ...args);

async function succeeding(...args) {
  const { code, stdout, stderr } = await howdah(...args);
  expect(code, stdout + stderr).toBe(0);
  return stdout.trim();
}
const status = async () => JSON.parse(await succeeding('status', 'shop', '-o', 'json'));
const sql = (name, statement, ...flags) =>
  succeeding('psql', name, '-d', 'app', ...flags, '--', '-qAt', '-c', statement);
const onlyProblem = (name, cause) =>
  eventually(async () => {
    const problems = await problemsOf(home, name);
    expect(problems).toMatchObject([{ cause }]);
    return JSON.stringify(problems[0]);
  });
const untilCondition = (name, type, reason) =>
  eventually(async () => expect(current(await home.get(`pgdb/${name}`), type)?.reason).toBe(reason));

beforeAll(async () => {
  await home.create();
  await admitTenant(home);
  await home.apply(
    bucketSecret(),
    database('shop', {
      replicas: 2,
      archive: inBucket(),
      databases: [{ name: 'app', extensions: ['pg_stat_statements'] }],
    }),
    user('shop-app', 'shop', { grants: [{ database: 'app', access: 'Owner' }] }),
    // None of these ever starts.
    database('no-class', { storage: { storageClassName: 'glacier' } }),
    database('no-image', { imageName: 'localhost/howdah/no-such-image:1', storage: { size: '300Mi' } }),
    database('no-room', { resources: { requests: { cpu: 512 } } }),
    user('lost', 'shpo'),
  );
});
afterAll(() => home.remove());

test('doctor names a storage class that does not exist', async () => {
  await untilCondition('no-class', 'Ready', 'NoPrimary');
  expect(await onlyProblem('no-class', 'StorageClassMissing')).toContain('glacier');
});

test('doctor names an image that cannot be pulled', async () => {
  await eventually(async () => expect((await home.until('pgdb/no-image', 'NoPrimary')).message).toContain('Image'));
  expect(await onlyProblem('no-image', 'ImagePullFailed')).toMatch(/no-such-image:1.*spec\.imageName/);
});

test('doctor names a pod that cannot be scheduled', async () => {
  expect(await onlyProblem('no-room', 'PodUnschedulable')).toMatch(/Insufficient cpu.*spec\.resources\.requests/);
});

test('doctor names the missing Database of a User', async () => {
  expect(await onlyProblem('user/lost', 'DatabaseNotFound')).toMatch(/no Database \\"shpo\\".*User \\"lost\\"/);
  await home.kubectl(['delete', 'pgdb/no-class', 'pgdb/no-image', 'pgdb/no-room', 'pguser/lost', '--wait=false']);
});

test('psql reaches the primary or a replica, and passes on its exit code', async () => {
  await home.until('pgdb/shop');
  expect(await sql('shop', 'CREATE TABLE t AS SELECT 7 AS n; SELECT current_database(), pg_is_in_recovery()')).toBe(
    'app|f',
  );
  const refused = await howdah('psql', 'shop', '--replica', '-c', 'CREATE TABLE u ()');
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('read-only') });
});

test('backup waits until the run is complete', async () => {
  expect(await succeeding('backup', 'shop', '--name=first')).toMatch(/^Backup "first" is complete: \d{8}-/);
  expect(current(await home.get('pgbackup/first'), 'Ready').status).toBe('True');
});

test('status shows the live figures, and doctor finds nothing wrong', async () => {
  await eventually(async () => expect((await home.get('pgdb/shop')).status.archive.window).toBeDefined());
  const { instances, archive, users, backups, unseen } = await status();
  expect(instances).toMatchObject([
    { name: 'shop-0', role: 'primary', connections: { limit: 100 } },
    { name: 'shop-1', role: 'replica', replication: 'sync', lagBytes: expect.any(Number) },
  ]);
  expect(instances[0].disk.totalBytes / 2 ** 20).toBeGreaterThan(900);
  expect(instances[0].disk.totalBytes / 2 ** 20).toBeLessThan(1024);
  expect(archive.window.from <= archive.window.to).toBe(true);
  expect([users[0].name, backups.some(({ name }) => name === 'first'), unseen]).toEqual(['shop-app', true, []]);
  expect(await succeeding('doctor', 'shop')).toContain('nothing is wrong');
});

test('without the right to exec, status says what it could not see', async () => {
  await home.kubectl(['create', 'rolebinding', 'onlooker', '--clusterrole=view', '--user=onlooker']);
  const shown = await succeeding('status', 'shop', '--as=onlooker');
  expect(shown).toMatch(/^shop-1 +replica +Ready +\? +\?/m);
  expect(shown).toMatch(/Not seen:\n +Lag, disk.*pods\/exec/);
});

test('doctor names the application that holds most of the connections', async () => {
  const idlers = String.raw`pgbench --client=80 --no-vacuum --file=- <<<'\sleep 600 s'`;
  void home.kubectl(['exec', 'shop-0', '--', 'bash', '-c', idlers]).catch(() => undefined);
  expect(await onlyProblem('shop', 'ConnectionsNearLimit')).toContain('from \\"pgbench\\"');
  await sql('shop', "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'pgbench'");
});

test('rotate changes the password', async () => {
  const { password } = await home.secret('shop-app');
  expect(await succeeding('rotate', 'shop-app')).toContain('The old one no longer works');
  expect((await home.secret('shop-app')).password).not.toBe(password);
});

test('logs are readable, or raw, and a report has none of the secrets that are planted in them', async () => {
  const { password } = await home.secret('shop-app');
  await home.kubectl(['annotate', 'pgdb/shop', 'pod/shop-0', 'note=PLANTED-annotation']);
  const statements = [
    `ALTER ROLE nobody PASSWORD 'PLANTED-sql'`,
    `SELECT 'PLANTED-row'::int`,
    `TABLE "${password}"`,
    `TABLE "${s3.first.AWS_SECRET_ACCESS_KEY}"`,
  ];
  await howdah('psql', 'shop', '--', ...statements.flatMap((statement) => ['-c', statement]));

  const logs = await succeeding('logs', 'shop', '--since=1h');
  expect(logs).toMatch(/^shop-0 [-\d]+ [\d:]+ postgres ERROR +postgres@postgres: role "nobody" does not exist$/m);
  expect(logs).toMatch(/^shop-1 [-\d]+ [\d:]+ patroni +INFO/m);
  for (const planted of ['PLANTED-sql', 'PLANTED-row', password]) expect(logs).toContain(planted);
  expect(logs).not.toContain('no action');
  expect(await succeeding('logs', 'shop', '--severity=debug')).toContain('no action');
  const errors = await succeeding('logs', 'shop', '--instance=shop-0', '--severity=error', '--tail=2');
  expect(errors.match(/^\d.*/gm)).toEqual(Array(2).fill(expect.stringMatching(/ (ERROR|FATAL) /)));
  const raw = await succeeding('logs', 'shop', '--instance=shop-0', '-o', 'json');
  expect(raw.split('\n').map((line) => JSON.parse(line).error_severity)).toContain('ERROR');

  const folder = mkdtempSync(join(tmpdir(), 'howdah-report-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'report.tar.gz');
  await succeeding('report', 'shop', `--file=${file}`);
  const text = await command('tar', ['--extract', '--to-stdout', `--file=${file}`]);
  expect(text).toContain('role \\"nobody\\" does not exist');
  for (const planted of ['PLANTED', 'PRIVATE KEY', password, ...Object.values(s3.first)])
    expect(text).not.toContain(planted);
});

test('top shows who blocks whom, and afterwards the query that took the longest', async () => {
  const top = async (...flags) => JSON.parse(await succeeding('top', 'shop', '-o', 'json', ...flags));
  const session = (check) =>
    eventually(async () => {
      const found = (await top()).sessions.find(check);
      expect(found).toBeDefined();
      return found;
    });
  const holding = howdah('psql', 'shop', '-d', 'app', '-c', 'SELECT pg_advisory_lock(1), pg_sleep(400)');
  const holder = await session(({ waitsFor }) => waitsFor === 'Timeout:PgSleep');
  const waiting = sql('shop', 'SELECT pg_advisory_lock(1), pg_sleep(2)');
  const { pid } = await session(({ blockedBy }) => blockedBy.includes(holder.pid));
  expect(await succeeding('top', 'shop')).toMatch(new RegExp(`^${pid} .* Lock:advisory +${holder.pid} +SELECT`, 'm'));

  await sql('shop', `SELECT pg_terminate_backend(${holder.pid})`);
  await Promise.all([holding, waiting]);
  expect((await top()).statements).toContainEqual(
    expect.objectContaining({ database: 'app', calls: 1, query: 'SELECT pg_advisory_lock($1), pg_sleep($2)' }),
  );
  expect((await top('--replica')).statements).toBeNull();
  expect(await succeeding('psql', 'shop', '--', '-Atc', 'SELECT extname FROM pg_extension')).toBe('plpgsql');
});

test('switchover moves the primary to the instance that is named', async () => {
  expect(await succeeding('switchover', 'shop', '--to=shop-1')).toBe('shop-1 is now the primary of Database "shop".');
  expect(await sql('shop', 'SELECT pg_is_in_recovery()', '--instance=shop-1')).toBe('f');
});

test('doctor names a bad parameter', async () => {
  await home.patch('pgdb/shop', { spec: { parameters: { wrok_mem: '8MB' } } });
  await home.until('pgdb/shop', 'InvalidParameters');
  expect(await onlyProblem('shop', 'BadParameter')).toContain('spec.parameters.wrok_mem');
  await home.patch('pgdb/shop', { spec: { parameters: null } });
  await home.until('pgdb/shop');
});

longTest('restart replaces every pod, and logs --follow takes up the new ones', async () => {
  const uids = async () =>
    (await home.get('pods', '--selector=app.kubernetes.io/component=instance')).items.map(
      ({ metadata }) => metadata.uid,
    );
  const before = await uids();
  const follower = spawn(sandbox.kubectl, ['howdah', 'logs', 'shop', '-f', '--tail=0', '-n', home.name], {
    env: pluginEnvironment,
  });
  onTestFinished(() => follower.kill());
  let followed = '';
  follower.stdout.on('data', (chunk) => (followed += chunk));

  expect(await succeeding('restart', 'shop')).toContain('is restarted');
  expect(new Set([...before, ...(await uids())]).size).toBe(4);
  await sql('shop', "DO $$ BEGIN RAISE LOG 'after the restart'; END $$");
  await eventually(() => expect(followed).toContain('postgres@app: after the restart'));
});

longTest('doctor names a wrong S3 key', async () => {
  await home.patch('pgdb/shop', { spec: { replicas: 1 } });
  await home.until('pgdb/shop');
  await home.apply(bucketSecret({ ...s3.first, AWS_SECRET_ACCESS_KEY: 'not-the-right-key' }));
  await untilCondition('shop', 'Archiving', 'ArchiveFailing');
  expect(await onlyProblem('shop', 'WrongS3Key')).toContain('Secret \\"bucket\\"');
  await home.apply(bucketSecret());
});

longTest('restore makes a new Database with the data', async () => {
  await home.patch('pgdb/shop', { spec: { replicas: 0 } });
  expect(await succeeding('restore', 'shop', 'copy', '--backup=first')).toContain('restored from Backup "first"');
  expect(await sql('copy', 'TABLE t')).toBe('7');
});

longTest('doctor names a full disk, and its cure works as printed', async () => {
  const fill =
    'fallocate --length="$(($(df --block-size=1 --output=avail /var/lib/howdah | tail -1) - 2000000))" /var/lib/howdah/ballast';
  await home.kubectl(['exec', 'copy-0', '--', 'bash', '-c', fill]);
  const writes = Array(8).fill('CREATE TABLE u (); DROP TABLE u; SELECT pg_switch_wal()');
  // PostgreSQL stops at the first WAL file that it cannot make, which psql reports with 2.
  expect((await howdah('psql', 'copy', '--', ...writes.flatMap((write) => ['-c', write]))).code).toBe(2);

  const [cure] = JSON.parse(await onlyProblem('copy', 'DiskFull')).commands;
  await command('sh', ['-c', cure], '', pluginEnvironment);
  await home.until('pgdb/copy');
  expect(await sql('copy', 'TABLE t')).toBe('7');
});
