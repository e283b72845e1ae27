/** What `kubectl apply` accepts and refuses, asked of a real API server. */
import { readFileSync } from 'node:fs';
import { startApiServer } from '@howdah/testing/real';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Backup, Database, User } from './index.ts';

let server;
beforeAll(async () => {
  server = await startApiServer({ kinds: [Database, User, Backup] });
});
afterAll(() => server.stop());

const ref = 'databaseRef: {name: shop}';
const bucket = 'bucket: abc, credentialsSecret: s';

function apply(kind, name, spec, ...flags) {
  const yaml = `apiVersion: howdah.dev/v1alpha1\nkind: ${kind}\nmetadata: {name: ${name}}\n${spec ? `spec: {${spec}}` : ''}`;
  return server.kubectl(['apply', '--filename=-', '--output=json', ...flags], yaml);
}

test('a Database needs no spec, and says at once that nobody has seen it', async () => {
  const { spec, status } = JSON.parse((await apply('Database', 'bare')).stdout);
  expect(spec).toEqual({
    replicas: 1,
    storage: { size: '1Gi' },
    databases: [{ name: 'app' }],
    deletionPolicy: 'Retain',
  });
  expect(status).toEqual({ observedGeneration: -1 });
});

test('unquoted parameters and amounts are accepted', async () => {
  const spec =
    'parameters: {jit: off, work_mem: 8MB, random_page_cost: 1.1}, resources: {requests: {cpu: 0.5, memory: 1Gi}}';
  const { stdout, stderr } = await apply('Database', 'tuned', spec);
  expect(stderr).toBe('');
  expect(JSON.parse(stdout).spec.parameters).toEqual({ jit: false, work_mem: '8MB', random_page_cost: 1.1 });
});

test('rules for pg_hba may quote names, list them and name groups', async () => {
  const rules = [
    'hostssl "My App",app +readers,"a#b" fd00::/8 scram-sha-256',
    'host  all  all  samenet  reject',
    'hostssl all +staff all ldap ldapserver=ldap.example.com ldapprefix="uid=" ldapsuffix=",dc=example"',
  ];
  expect((await apply('Database', 'rules', `pg_hba: ${JSON.stringify(rules)}`)).stderr).toBe('');
});

test.each([
  ['User', `${ref}, login: false, rotation: {}`, 'spec.rotation: .*does nothing for a group'],
  ['User', `${ref}, roleName: howdah-admin, clientCertificate: true`, 'spec.clientCertificate: .*set another roleName'],
  ['User', `${ref}, inRoles: [howdah_owner_app]`, 'must be the role of another User'],
  ['Database', 'pg_hba: [host all all all ldap ldapbindpasswd=x]', 'spec.ldapBindPasswordFrom'],
  ['Database', 'pg_hba: [host all all all ldap ldapserver=@file]', 'any options'],
  ['Database', 'databases: [{name: app, publications: [{name: p}]}]', 'needs either allTables'],
])('a %s with {%s} is told the cure', async (kind, spec, words) => {
  expect((await apply(kind, 'cured', spec)).stderr).toMatch(new RegExp(words));
});

test.each([
  ['Database', 'a', 'replicas: -1', /spec\.replicas.*greater than or equal to 0/],
  ['Database', 'a', 'replica: 3', /unknown field "spec\.replica"/],
  ['Database', 'a', 'storage: {size: lots}', /spec\.storage\.size.*such as 10Gi/],
  ['Database', 'a', 'storage: {size: 10m}', /spec\.storage\.size.*at least 256Mi/],
  ['Database', 'a', 'archive: {}', /spec\.archive.*exactly one of volume, s3, gcs, azure/],
  [
    'Database',
    'a',
    'archive: {azure: {account: abc, container: abc, podIdentity: true, endpoint: "http://blobs"}}',
    /azure\.endpoint.*HTTPS with podIdentity/,
  ],
  ['Database', 'a', 'archive: {s3: {bucket: abc}}', /spec\.archive\.s3.*credentialsSecret or podIdentity/],
  [
    'Database',
    'a',
    `archive: {s3: {${bucket}, endpoint: "http://s3.example.com"}}`,
    /s3\.endpoint.*only for a Service/,
  ],
  ['Database', 'a', 'archive: {gcs: {bucket: abc}}', /spec\.archive\.gcs.*credentialsFrom or podIdentity/],
  ['Database', 'a', 'env: [{name: PGDATA, value: /x}]', /spec\.env\[0\]\.name.*Howdah sets those/],
  ['Database', 'a', 'volumeMounts: [{name: x, mountPath: /mnt/x}]', /volumes/],
  [
    'Database',
    'a',
    'volumes: [{name: x, emptyDir: {}}], volumeMounts: [{name: x, mountPath: /var/lib/howdah/x}]',
    /mountPath.*outside the folders/,
  ],
  ['Database', 'a', 'sidecars: [{name: postgres, image: x}]', /spec\.sidecars\[0\]\.name.*has already/],
  ['Database', 'a', 'sidecars: [{name: a, image: x, comand: [y]}]', /unknown field "spec\.sidecars\[0\]\.comand"/],
  [
    'Database',
    'a',
    'sidecars: [{name: a, image: x, ports: [{containerPort: 5432}]}]',
    /containerPort.*listens already/,
  ],
  ['Database', 'a', 'volumes: [{name: a, configmap: {name: b}}]', /unknown field "spec\.volumes\[0\]\.configmap"/],
  ['Database', 'a', 'volumes: [{name: a, secret: {name: b}}]', /secret\.secretName: Required/],
  ['Database', 'a', 'archive: {gcs: {bucket: "gs://abc", podIdentity: true}}', /gcs\.bucket.*name alone/],
  ['Database', 'a', 'archive: {s3: {bucket: "s3://abc", podIdentity: true}}', /s3\.bucket.*name alone/],
  ['Database', 'a', 'podSecurityContext: {runAsUser: 0}', /spec\.podSecurityContext\.runAsUser/],
  ['Database', 'a', `archive: {s3: {${bucket}, path: a/../b}}`, /spec\.archive\.s3\.path/],
  ['Database', 'a', 'archive: {volume: {}, retention: 0}', /spec\.archive\.retention/],
  ['Database', 'a', 'archive: {volume: {}, retention: 1m}', /spec\.archive\.retention/],
  ['Database', 'a', 'restoreFrom: {backup: a, database: b}', /spec\.restoreFrom.*exactly one/],
  ['Database', 'a', 'restoreFrom: {ownArchive: true}', /spec\.restoreFrom\.ownArchive.*needs spec\.archive/],
  ['Database', 'a', 'restoreFrom: {database: b, time: "2026-12-01T10:00:00"}', /spec\.restoreFrom\.time.*its zone/],
  ['Backup', 'a', `${ref}, schedule: "0 0 3 * * *"`, /spec\.schedule.*five fields/],
  ['Backup', 'a', `${ref}, suspend: true`, /spec\.schedule.*needed by/],
  ['Database', 'a', 'resources: {limits: {cpu: fast}}', /spec\.resources\.limits\.cpu/],
  ['Database', 'a', 'resources: {limits: {cpu: true}}', /spec\.resources\.limits\.cpu/],
  ['Database', 'a', 'parameters: {work_mem: {a: 1}}', /spec\.parameters\.work_mem/],
  ['Database', 'a', 'parameters: {work_mem: []}', /spec\.parameters\.work_mem/],
  ['Database', 'a', 'databases: [{name: x}, {name: x}]', /spec\.databases\[1\]: Duplicate/],
  ['Database', 'a', 'databases: [{name: postgres}]', /spec\.databases\[0\]\.name.*keeps for itself/],
  ['Database', 'a', `databases: [{name: ${'ø'.repeat(32)}}]`, /spec\.databases\[0\]\.name.*63 bytes/],
  ['Database', 'a', 'databases: [{name: "a\\nb"}]', /spec\.databases\[0\]\.name.*control characters/],
  ['Database', 'a'.repeat(60), '', /metadata\.name.*at most 50/],
  ['Database', 'a', 'synchronous: true', /spec\.synchronous.*raise spec\.replicas/],
  ['Database', 'a', 'pooler: {poolMode: statement}', /spec\.pooler\.poolMode.*"transaction", "session"/],
  ['Database', 'a', 'pg_hba: [local all all trust]', /spec\.pg_hba\[0\].*host, hostssl or hostnossl/],
  ['Database', 'a', 'pg_hba: ["host all @file all trust"]', /spec\.pg_hba\[0\]/],
  ['Database', 'a', `pg_hba: ['host all "/^a" all trust']`, /spec\.pg_hba\[0\]/],
  ['Database', 'a', 'pg_hba: ["host all all all trust\\ninclude /etc/passwd"]', /spec\.pg_hba\[0\]/],
  ['Database', 'a', 'shared_preload_libraries: [../evil]', /spec\.shared_preload_libraries\[0\]/],
  ['Database', 'a', 'databases: [{name: x, encoding: klingon}]', /spec\.databases\[0\]\.encoding.*"UTF8"/],
  [
    'Database',
    'a',
    'inheritedMetadata: {labels: {howdah.dev/role: primary}}',
    /spec\.inheritedMetadata\.labels.*howdah\.dev/,
  ],
  ['Database', 'a', 'inheritedMetadata: {labels: {"a b": c}}', /spec\.inheritedMetadata\.labels.*example\.com\/team/],
  ['Database', 'a', 'inheritedMetadata: {annotations: {status: x}}', /spec\.inheritedMetadata\.annotations.*Patroni/],
  ['Database', 'a', 'tolerations: [{operator: Maybe}]', /spec\.tolerations\[0\]\.operator/],
  ['Database', 'a', 'certificates: {serverAltDNSNames: ["a,b"]}', /spec\.certificates\.serverAltDNSNames\[0\]/],
  ['Database', 'a', 'imageName: "a b"', /spec\.imageName/],
  ['Database', '1st.shop', '', /metadata\.name.*begin with a letter/],
  ['User', 'a', '', /spec: Required/],
  [
    'User',
    'a',
    `${ref}, grants: [{database: app, access: Admin}]`,
    /spec\.grants\[0\]\.access.*"Owner", "ReadWrite", "ReadOnly"/,
  ],
  ['User', 'a', `${ref}, roleName: postgres`, /spec\.roleName.*another name/],
  ['User', 'a', `${ref}, roleName: howdah_owner_app`, /spec\.roleName/],
  [
    'User',
    'a',
    `${ref}, grants: [{database: app, access: Owner, schemas: [a]}]`,
    /spec\.grants\[0\]\.schemas.*only for/,
  ],
  ['User', 'a', `${ref}, inRoles: [pg_execute_server_program]`, /spec\.inRoles\[0\].*pg_monitor/],
  ['User', 'a', `${ref}, rotation: {every: 30d}`, /spec\.rotation\.every.*such as 720h/],
  ['User', 'a', `${ref}, rotation: {every: 1h, overlap: 2h}`, /spec\.rotation\.overlap.*shorter/],
  ['User', 'a', `${ref}, rotation: {}, passwordFrom: {name: a, key: b}`, /spec\.rotation.*passwordFrom/],
  ['User', 'postgres', ref, /spec\.roleName/],
  ['Backup', 'a', `${ref}, activeDeadlineSeconds: 0`, /spec\.activeDeadlineSeconds/],
])('a %s named %s with {%s} is refused', async (kind, name, spec, expected) => {
  expect((await apply(kind, name, spec, '--dry-run=server')).stderr).toMatch(expected);
});

test.each([
  [
    'Database',
    'spec.archive.volume.storageClassName',
    'archive: {volume: {}}',
    'archive: {volume: {storageClassName: fast}}',
  ],
  ['User', 'spec.roleName', `${ref}, roleName: a`, ref],
  ['User', 'spec.databaseRef', ref, 'databaseRef: {name: other}'],
  ['Backup', 'spec.databaseRef', ref, 'databaseRef: {name: other}'],
  ['Backup', 'spec.verify', ref, `${ref}, verify: {}`],
  ['Backup', 'spec.schedule', `${ref}, schedule: "@daily"`, ref],
])("a %s's %s cannot be changed", async (kind, field, before, after) => {
  const name = field.toLowerCase().replaceAll('.', '-');
  expect((await apply(kind, name, before)).code).toBe(0);
  expect((await apply(kind, name, after)).stderr).toMatch(new RegExp(`${field}: .*cannot be (changed|added)`));
});

test('a schedule can be changed in all that a run cannot', async () => {
  await apply('Backup', 'nightly', `${ref}, schedule: "@daily"`);
  expect((await apply('Backup', 'nightly', `${ref}, schedule: "0 3 * * MON", type: Full, verify: {}`)).stderr).toBe('');
});

test.each([
  'database',
  'user',
  'roles',
  'pooler',
  'pods',
  'extensions',
  'replication',
  'backup',
  'data',
  'upgrades',
  'monitoring',
  'disaster-recovery',
  'mistakes',
])('the manifests in docs/%s.md are accepted', async (page) => {
  const manifests = [...readFileSync(`docs/${page}.md`, 'utf8').matchAll(/```yaml\n(.*?)```/gs)].map(
    ([, text]) => text,
  );
  const { stdout, stderr } = await server.kubectl(
    ['apply', '--dry-run=server', '--filename=-'],
    manifests.join('---\n'),
  );
  expect(stderr).toBe('');
  expect(stdout).toContain('.howdah.dev/');
});
