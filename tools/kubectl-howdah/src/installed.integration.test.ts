/** The packed tarball, installed outside the checkout and run by kubectl on Node 20, against a real API server. */
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Backup, Database, User } from '@howdah/api';
import { attempt, installFromConda, kubernetesPackages, run } from '@howdah/host';
import { condaProgram, installConda } from '@howdah/sandbox';
import { startApiServer } from '@howdah/testing/real';
import { app as userController } from '@howdah/user-controller';
import { afterAll, beforeAll, expect, test } from 'vitest';

const home = mkdtempSync(join(tmpdir(), 'howdah-plugin-'));
let server, env;

const kubectl = (...args) => attempt(['kubectl', ...args], { cwd: home, env });
// kubectl only hands over to it, which the first test shows, and would cost as much again each time.
const howdah = (line) => attempt(['kubectl-howdah', ...line.split(' ')], { cwd: home, env });
const json = async (line) => JSON.parse((await howdah(`${line} -o json`)).stdout);
const apply = async (...items) => {
  const { stderr } = await server.kubectl(
    ['apply', '--filename=-'],
    JSON.stringify({ apiVersion: 'v1', kind: 'List', items }),
  );
  expect(stderr).toBe('');
};
const manifest = (kind, name, rest, metadata, apiVersion = 'v1') => ({
  apiVersion,
  kind,
  metadata: { name, namespace: 'store', ...metadata },
  ...rest,
});
const ours = (kind, name, spec, metadata) => manifest(kind, name, { spec }, metadata, 'howdah.dev/v1alpha1');

/** Writes what a controller would. */
function report(object, fields, conditions) {
  const status = {
    observedGeneration: 1,
    ...fields,
    conditions: Object.entries(conditions).map(([type, status]) => ({
      type,
      status,
      reason: type,
      message: `${type} is ${status}.`,
      observedGeneration: 1,
      lastTransitionTime: '2026-01-01T00:00:00Z',
    })),
  };
  return server.kubectl([
    'patch',
    object,
    '-n',
    'store',
    '--subresource=status',
    '--type=merge',
    '-p',
    JSON.stringify({ status }),
  ]);
}

function role(user, rules) {
  const rbac = 'rbac.authorization.k8s.io';
  const binding = { roleRef: { apiGroup: rbac, kind: 'Role', name: user }, subjects: [{ kind: 'User', name: user }] };
  return [
    manifest('Role', user, { rules }, {}, `${rbac}/v1`),
    manifest('RoleBinding', user, binding, {}, `${rbac}/v1`),
  ];
}

beforeAll(async () => {
  const [node, kubernetes] = [
    await installFromConda('oldest-node', ['nodejs=20']),
    await installFromConda('kubernetes', kubernetesPackages),
  ];
  await run(['npm', 'pack', '--workspace=kubectl-howdah', `--pack-destination=${home}`]);
  await run(['npm', 'install', '--global', '--offline', `--prefix=${home}`, join(home, readdirSync(home)[0])], {
    cwd: home,
  });
  server = await startApiServer({ kinds: [Database, User, Backup] });
  const PATH = [home, node, kubernetes, '/usr'].map((prefix) => join(prefix, 'bin')).join(':');
  env = { PATH, KUBECONFIG: server.kubeconfig, KUBECACHEDIR: join(home, 'cache'), NODE_OPTIONS: '' };

  await apply(
    manifest('Namespace', 'store', {}, { namespace: undefined }),
    ours(
      'Database',
      'shop',
      { replicas: 2, storage: { size: '5Gi' }, archive: { volume: {} } },
      { annotations: { note: 'PLANTED-1' } },
    ),
    ...role('tenant', [{ apiGroups: ['*'], resources: ['*'], verbs: ['*'] }]),
    ...role('narrow', [
      { apiGroups: ['howdah.dev'], resources: ['databases'], resourceNames: ['shop'], verbs: ['get'] },
    ]),
  );
  await report('pgdb/shop', { version: 17 }, { Ready: 'True', Writable: 'True' });
});
afterAll(async () => {
  await server?.stop();
  rmSync(home, { recursive: true });
});

test('it is installed with nothing else, and kubectl runs it on Node 20', async () => {
  expect(await run(['node', '--version'], { env })).toMatch(/^v20\./);
  expect(readdirSync(join(home, 'lib/node_modules/kubectl-howdah'))).not.toContain('node_modules');
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect((await kubectl('howdah', 'version')).stdout).toBe(`kubectl-howdah ${version}\n`);
});

test.each([
  [[], /Commands:[^]*switchover[^]*Exit codes:/],
  [['--version'], /^kubectl-howdah \d/],
  [['restore', '--help'], /Usage: kubectl howdah restore DATABASE \[NEW-DATABASE\][^]*--namespace[^]*Examples:/],
  [['help', 'psql'], /Usage: kubectl howdah psql DATABASE/],
])('%j describes it', async (args, words) => {
  expect(await kubectl('howdah', ...args)).toMatchObject({ code: 0, stdout: expect.stringMatching(words) });
});

test('the script that it runs in pods is packed, and passes the lint', async () => {
  await installConda('checks');
  const { code, stdout } = await attempt([
    condaProgram('checks', 'shellcheck'),
    join(home, 'lib/node_modules/kubectl-howdah/scripts/inspect'),
  ]);
  expect(code, stdout).toBe(0);
});

test('kubectl completes commands and names through it', async () => {
  const completed = async (...words) => (await kubectl('__complete', 'howdah', ...words)).stdout;
  expect(await completed('sw')).toMatch(/^switchover\t.*\n:4\n$/);
  expect(await completed('-n', 'store', 'status', 's')).toBe('shop\n:4\n');
  expect(await completed('status', '--as=nobody', '-n', 'store', '')).toBe(':4\n');
});

test.each([
  ['status shop', 1, 'no Database "shop" in namespace "default"'],
  ['status shop --bogus', 2, "unknown option '--bogus'"],
  ['status shop --context=absent', 3, 'absent'],
  ['doctor shop -n store --as=nobody', 3, 'forbidden'],
  ['psql shop -n store', 1, 'has no pods'],
  ['switchover shop -n store --to=shop-7', 2, 'shop-0, shop-1'],
  ['restore shop other -n store --time=noon', 2, 'with its zone'],
  ['restore shop other -n store --time=2026-12-01T10:00:00.1234567Z', 2, 'spec.restoreFrom.time'],
  ['restore shop -n store', 2, 'Give NEW-DATABASE'],
  ['restore shop -n store --table orders', 2, '--database, --as and --time'],
  ['rewind shop -n store', 2, 'either --time or --cancel'],
  ['fence shop shop-9 -n store', 2, 'INSTANCE must be one of'],
  ['restore shop shop -n store', 1, 'never overwrites'],
  ['restore shpo other -n store', 1, 'an archive of "shpo"'],
  ['restart shop -n store --timeout=1s', 4, 'The request stands'],
])('"%s" exits with %i', async (line, code, words) => {
  expect(await howdah(line)).toMatchObject({ code, stdout: '', stderr: expect.stringContaining(words) });
});

test('one who may read only the Database is told what was not seen', async () => {
  const status = await json('--as narrow status shop -n store --request-timeout=60s');
  expect(status).toMatchObject({ ready: true, version: 17, instances: null, users: null });
  expect(status.unseen).toContainEqual({ what: 'Pods', why: 'you may not list pods' });
});

test('doctor tells an administrator that no controller is installed', async () => {
  const { code, stdout } = await howdah('doctor shop -n store');
  expect(code).toBe(1);
  expect(stdout).toContain('PROBLEM ControllerStopped: database-controller is not running');
});

test('it tells a tenant which controllers answer, and leaves no probe behind', async () => {
  expect(await howdah('doctor shop -n store --as=tenant')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('--probe'),
  });
  await apply(ours('User', 'lost', { databaseRef: { name: 'shpo' } }));
  const unanswered = await json('doctor user/lost -n store --as=tenant --timeout=1s');
  expect(unanswered.findings.map(({ cause }) => cause)).toEqual(['DatabaseNotFound', 'ControllerStopped']);

  const controller = await server.run(userController);
  await server.waitFor(User, { name: 'lost', namespace: 'store' }, ({ status }) => status.conditions);
  const { healthy, items } = await json('doctor -n store --as=tenant --probe --timeout=5s');
  await controller.stop();
  const stopped = items[0].findings.filter(({ cause }) => cause === 'ControllerStopped');
  expect(stopped.map(({ summary }) => summary.split(' ')[0])).toEqual(['database-controller', 'backup-controller']);
  expect([healthy, items.map(({ database }) => database)]).toEqual([false, ['shop', 'shpo']]);
  expect((await server.kubectl(['get', 'pgdb,pgbackup', '-n', 'store', '-o', 'name'])).stdout).toBe(
    'database.howdah.dev/shop\n',
  );
});

test('--dry-run prints a manifest, and creates nothing', async () => {
  const { stdout } = await howdah('restore shop copy -n store --dry-run');
  expect(stdout).toMatch(/kind: Database[^]*restoreFrom:\n +database: shop[^]*size: 5Gi/);
  expect(await json('backup shop -n store --name=b --dry-run=client')).toMatchObject({
    spec: { databaseRef: { name: 'shop' } },
  });
  expect((await server.kubectl(['get', 'pgdb/copy', 'pgbackup/b', '-n', 'store', '--ignore-not-found'])).stdout).toBe(
    '',
  );
});

test('a restore does not take over the volumes of an earlier Database', async () => {
  await apply(
    manifest('PersistentVolumeClaim', 'data-old-0', {
      spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
    }),
  );
  expect(await howdah('restore shop old -n store')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('data-old-0'),
  });
});

test.each([
  ['ends well', (name) => report(`pgbackup/${name}`, { backupId: 'F1' }, { Ready: 'True' }), 0, /is complete: F1/],
  [
    'fails',
    (name) => report(`pgbackup/${name}`, {}, { Ready: 'False', Stalled: 'True' }),
    1,
    /failed\. Ready is False/,
  ],
  ['is deleted', (name) => server.kubectl(['delete', `pgbackup/${name}`, '-n', 'store']), 1, /was deleted/],
])('backup waits for a run that %s', async (title, end, code, words) => {
  const name = title.replace(' ', '-');
  const running = howdah(`backup shop -n store --name=${name} --request-timeout=5s`);
  await server.waitFor(Backup, { name, namespace: 'store' }, undefined, { seconds: 100 });
  await end(name);
  const result = await running;
  expect(result.code).toBe(code);
  expect(result.stdout + result.stderr).toMatch(words);
});

test('a report has no planted secret, and overwrites no file', async () => {
  const { uid } = (await server.waitFor(Database, { name: 'shop', namespace: 'store' })).metadata;
  await apply(
    manifest('Secret', 'mine', { stringData: { anything: 'PLANTED-2' } }),
    manifest('Event', 'told', {
      involvedObject: { namespace: 'store', uid },
      message: 'It said PLANTED-2 and password=PLANTED-3 aloud.',
    }),
  );
  expect((await howdah('report shop -n store --file=out.tar.gz')).code).toBe(0);
  const text = await run(['tar', '--extract', '--to-stdout', '--file', join(home, 'out.tar.gz')]);
  expect(text).toContain('It said [redacted] and password=[redacted] aloud.');
  expect(text).toContain('"note": "[redacted]"');
  expect(text).not.toContain('PLANTED');
  expect(statSync(join(home, 'out.tar.gz')).mode & 0o777).toBe(0o600);
  expect(await howdah('report shop -n store --file=out.tar.gz')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('exists'),
  });
});
