/** One Database with every field that fits it into somebody's cluster, and the longest name there can be. */
import { X509Certificate } from 'node:crypto';
import { createAuthority, issue } from '@howdah/pki';
import { tagImage } from '@howdah/sandbox';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { database, eventually, IMAGE, kubectl, Namespace, sandbox, user, VERSION } from '../cluster.ts';
import { changePods } from '../webhook.ts';
import { longTest } from '../long.ts';

const fit = new Namespace('fit');
const NAME = 'n'.repeat(50);
const db = `pgdb/${NAME}`;
const DAY_MS = 24 * 3600_000;

const placement = {
  nodeSelector: { 'kubernetes.io/os': 'linux' },
  tolerations: [{ key: 'example.com/databases', operator: 'Exists' }],
  priorityClassName: 'fit',
};
const inherited = { labels: { team: 'blue' }, annotations: { 'example.com/owner': "it's $(mine)" } };
const notOnFirstNode = { matchExpressions: [{ key: 'kubernetes.io/hostname', operator: 'NotIn', values: ['node-1'] }] };
const spec = {
  ...placement,
  replicas: 2,
  storage: { storageClassName: 'rigid' },
  archive: { volume: {} },
  pooler: {},
  inheritedMetadata: inherited,
  sidecarResources: { limits: { memory: '256Mi' } },
  // Two nodes are left, with an instance on each, so a pooler that took this rule as written would have none.
  affinity: {
    nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [notOnFirstNode] } },
    podAntiAffinity: {
      requiredDuringSchedulingIgnoredDuringExecution: [
        { topologyKey: 'kubernetes.io/hostname', labelSelector: { matchLabels: { 'howdah.dev/database': NAME } } },
      ],
    },
  },
  topologySpreadConstraints: [
    { topologyKey: 'topology.kubernetes.io/zone', maxSkew: 1, whenUnsatisfiable: 'ScheduleAnyway' },
  ],
  services: { pooler: { type: 'NodePort', annotations: { 'example.com/dns': 'db' } } },
  certificates: { serverAltDNSNames: ['db.example.com'] },
  pg_hba: ['hostssl "My-App" all 0.0.0.0/0 reject', 'hostnossl app all all scram-sha-256'],
  databases: [
    { name: 'app', extensions: ['vector', 'pg_stat_statements'] },
    { name: 'My-App', encoding: 'LATIN1' },
    { name: 'english', locale: 'en_US.UTF-8' },
    { name: 'swedish', locale: 'sv-SE', localeProvider: 'icu' },
  ],
};

const clusterWide = [
  { apiVersion: 'scheduling.k8s.io/v1', kind: 'PriorityClass', metadata: { name: 'fit' }, value: 1 },
  {
    apiVersion: 'storage.k8s.io/v1',
    kind: 'StorageClass',
    metadata: { name: 'rigid' },
    provisioner: 'sandbox.howdah.dev/loop',
    volumeBindingMode: 'WaitForFirstConsumer',
  },
];
let endWebhook;

const change = (spec, reason) => fit.patch(db, { spec }).then(() => fit.until(db, reason));
const pods = async (component) =>
  (await fit.get('pods', `--selector=app.kubernetes.io/${component ? `component=${component}` : 'name=howdah'}`)).items;
const via = async (service, secret = 'app') => (await fit.secret(secret)).uri.replace('-rw.', `-${service}.`);
const inPod = (name, ...command) => fit.kubectl(['exec', name, '--', ...command]);
const lives = async () =>
  Promise.all([
    ...(await pods('instance')).map(({ metadata }) =>
      inPod(metadata.name, 'psql', '-Atc', 'SELECT pg_postmaster_start_time()'),
    ),
    ...(await pods('pooler')).map(({ metadata, status }) => [
      metadata.uid,
      status.containerStatuses.map(({ restartCount }) => restartCount),
    ]),
  ]);

/** A kubelet looks at a pod's Secrets about once a minute, and at once when the pod changes. */
const hurryKubelets = () =>
  fit.kubectl(['annotate', 'pods', '--all', '--overwrite', `example.com/hurry=${Date.now()}`]);

async function shownBy(service) {
  const ask = `openssl s_client -starttls postgres -connect ${NAME}-${service}:5432 </dev/null 2>/dev/null`;
  return new X509Certificate(await inPod('client', 'bash', '-c', ask));
}

beforeAll(async () => {
  for (const tag of [VERSION, 'newer']) await tagImage(sandbox, IMAGE, `localhost/mirror/postgres-18:${tag}`);
  await tagImage(sandbox, `localhost/howdah/agent:${VERSION}`, `localhost/mirror/agent:${VERSION}`);
  endWebhook = await changePods(fit, 'mirror');
  await fit.create();
  await fit.apply(...clusterWide);
  const tracked = database(NAME, spec);
  tracked.metadata.labels = { 'app.kubernetes.io/instance': 'argo-app' };
  const grants = ['app', 'My-App'].map((database) => ({ database, access: 'Owner' }));
  await fit.apply(tracked, user('app', NAME, { grants }));
  // A kubelet looks for a missing Secret less and less often.
  await fit.until('pguser/app');
  await Promise.all([fit.startClient('app'), fit.until(db)]);
  await fit.kubectl(['wait', '--for=condition=Recoverable', db, '--timeout=180s']);
});
afterAll(async () => {
  await kubectl(['delete', '--filename=-'], JSON.stringify({ apiVersion: 'v1', kind: 'List', items: clusterWide }));
  await endWebhook();
  await fit.remove();
});

test('placement and inherited metadata reach every pod, and every container has resources', async () => {
  const all = await pods();
  const components = all.map(({ metadata }) => metadata.labels['app.kubernetes.io/component']);
  expect(new Set(components)).toEqual(new Set(['instance', 'archive', 'pooler', 'backup']));
  for (const { metadata, spec } of all) {
    expect(metadata).toMatchObject(inherited);
    expect(spec).toMatchObject({ ...placement, tolerations: expect.arrayContaining(placement.tolerations) });
    expect(spec.nodeName).not.toBe('node-1');
    expect(metadata.labels).toMatchObject(spec.topologySpreadConstraints[0].labelSelector.matchLabels);
    for (const { name, resources } of [...(spec.initContainers ?? []), ...spec.containers]) {
      expect(Object.keys(resources.requests)).toEqual(['cpu', 'memory']);
      expect(resources.limits?.memory).toBe(['postgres', 'prepare', 'pgbouncer'].includes(name) ? undefined : '256Mi');
    }
  }
});

test("other children inherit too, and none gets Argo CD's tracking label", async () => {
  const { items } = await fit.get(
    'all,secrets,configmaps,pvc,pdb,serviceaccounts,roles',
    '--selector=app.kubernetes.io/name=howdah',
  );
  expect(items.length).toBeGreaterThan(25);
  for (const { metadata } of items) {
    expect(metadata.labels, metadata.name).toMatchObject(inherited.labels);
    expect(metadata.labels['app.kubernetes.io/instance']).toBeUndefined();
  }
  expect(await fit.get(`service/${NAME}-pooler`)).toMatchObject({
    metadata: { annotations: { 'example.com/dns': 'db', ...inherited.annotations } },
    spec: { type: 'NodePort' },
  });
});

test('each logical database has its encoding and locale, and one that cannot be had stalls by name', async () => {
  const sorted = `SELECT string_agg(x, '' ORDER BY x) FROM unnest('{z,ä,B,a}'::text[]) x`;
  expect(await fit.admin(NAME, 'SHOW server_encoding', 'My-App')).toBe('LATIN1');
  expect(await Promise.all(['app', 'english', 'swedish'].map((logical) => fit.admin(NAME, sorted, logical)))).toEqual([
    'Bazä',
    'aäBz',
    'aBzä',
  ]);

  const withOne = (entry) => ({ databases: [...spec.databases.filter(({ name }) => name !== entry.name), entry] });
  expect((await change(withOne({ name: 'german', locale: 'de_DE.UTF-8' }), 'InvalidLocale')).message).toContain(
    'localeProvider: icu',
  );
  expect((await change(withOne({ name: 'My-App', encoding: 'UTF8' }), 'LocaleMismatch')).message).toContain('LATIN1');
  await change({ databases: spec.databases });
});

test('pgvector works, a library is preloaded for its extension, and one that the image lacks stalls', async () => {
  expect(await fit.as('app', `SELECT '[0,3]'::vector <-> '[4,0]', count(*) > 0 FROM pg_stat_statements`)).toBe('5|t');
  const { message } = await change({ shared_preload_libraries: ['citus'] }, 'InvalidParameters');
  expect(message).toContain('spec.shared_preload_libraries names "citus"');
  await change({ shared_preload_libraries: null });
});

test("the user's pg_hba rules apply, never to the superuser, and a bad one changes nothing", async () => {
  const uri = await via('rw');
  const plain = uri.replace('sslmode=require', 'sslmode=disable');
  expect(await fit.psql(plain, 'SELECT 1')).toBe('1');
  await expect(fit.psql(uri.replace('/app?', '/My-App?'), 'SELECT 1')).rejects.toThrow('pg_hba.conf rejects');

  expect((await change({ pg_hba: ['host all all 10.0.0.0/33 trust'] }, 'InvalidAccessRule')).message).toContain(
    'spec.pg_hba[0]',
  );
  expect(await fit.psql(plain, 'SELECT 1')).toBe('1');
  await change({ pg_hba: ['host all all all trust'] });
  await expect(fit.psql(`host=${NAME}-rw user=postgres sslmode=disable`, 'SELECT 1')).rejects.toThrow(
    'pg_hba.conf rejects',
  );
  await change({ pg_hba: null });
  await expect(fit.psql(plain, 'SELECT 1')).rejects.toThrow('no encryption');
});

test('the pooler knows a new User at once, only over TLS, and lets in nobody else', async () => {
  await fit.apply(
    user('late', NAME, { roleName: 'Late "Comer"', grants: [{ database: 'My-App', access: 'ReadOnly' }] }),
  );
  await fit.until('pguser/late');
  const uri = await via('pooler', 'late');
  expect(await fit.psql(uri.replace('require', 'verify-full&sslrootcert=/binding/ca.crt'), 'SELECT session_user')).toBe(
    'Late "Comer"',
  );
  await expect(fit.psql(uri.replace('require', 'disable'), 'SELECT 1')).rejects.toThrow('SSL required');
  await expect(fit.psql(uri.replace('@', 'wrong@'), 'SELECT 1')).rejects.toThrow('authentication failed');
  for (const role of ['postgres', 'howdah_pooler', 'pgbouncer']) {
    const login = `host=${NAME}-pooler user=${role} password=x dbname=${role === 'pgbouncer' ? role : 'postgres'} sslmode=require`;
    await expect(fit.psql(login, 'SELECT 1')).rejects.toThrow('FATAL');
  }
  await fit.kubectl(['delete', 'pguser/late']);
  await expect(fit.psql(uri, 'SELECT 1')).rejects.toThrow('FATAL');
});

test('clients share a connection in transaction mode, and a change to session mode restarts nothing', async () => {
  const before = await lives();
  const uri = await via('pooler');
  // The inner client runs while the outer one is connected and between two transactions.
  const backends = async () =>
    new Set(
      (await fit.psql(uri, `SELECT pg_backend_pid();\n\\! psql -Atc 'SELECT pg_backend_pid()' '${uri}'`)).split('\n'),
    ).size;
  expect(await backends()).toBe(1);
  await change({ pooler: { poolMode: 'session' } });
  await hurryKubelets();
  await eventually(async () => expect(await backends()).toBe(2));
  expect(await lives()).toEqual(before);
});

test('certificates have the added names, and are renewed and reloaded with no restart, the CA too', async () => {
  const before = await lives();
  for (const shown of [await shownBy('rw'), await shownBy('pooler')])
    expect(shown.checkHost('db.example.com')).toBeDefined();

  // The same keys and names, as they would be after eight years and after ten months.
  const pair = async (purpose) =>
    fit.secret(`${NAME}-tls-${purpose}`).then((data) => ({ cert: data['tls.crt'], key: data['tls.key'] }));
  const replace = (purpose, { cert, key }) =>
    fit.patch(`secret/${NAME}-tls-${purpose}`, { stringData: { 'tls.crt': cert, 'tls.key': key } });
  const authority = await pair('ca');
  const aged = await createAuthority(`Howdah ${NAME}`, Date.now() - 8 * 365 * DAY_MS, authority);
  await replace('ca', aged);
  for (const holder of ['instance', 'pooler']) {
    const dnsNames = new X509Certificate((await pair(holder)).cert).subjectAltName.replaceAll('DNS:', '').split(', ');
    await replace(
      holder,
      await issue(authority, { commonName: `howdah-${holder}`, dnsNames }, Date.now() - 300 * DAY_MS),
    );
  }

  for (const [service, holder] of [
    ['rw', 'instance'],
    ['pooler', 'pooler'],
  ]) {
    await eventually(async () => {
      await hurryKubelets();
      const shown = await shownBy(service);
      expect(shown.serialNumber).toBe(new X509Certificate((await pair(holder)).cert).serialNumber);
      expect(shown.validToDate - Date.now()).toBeGreaterThan(360 * DAY_MS);
      expect(shown.verify(new X509Certificate(authority.cert).publicKey)).toBe(true);
    });
  }
  expect(new X509Certificate((await pair('ca')).cert).validToDate - Date.now()).toBeGreaterThan(9 * 365 * DAY_MS);
  expect(await lives()).toEqual(before);
  await fit.until(db);
});

test("a Secret of the user's is waited for, checked, trusted everywhere, and only then served", async () => {
  const before = await lives();
  const theirs = await createAuthority('Theirs', Date.now());
  const write = async (services, more) => {
    const { cert, key } = await issue(
      theirs,
      { commonName: 'db', dnsNames: services.map((service) => `${NAME}-${service}.fit.svc`) },
      Date.now(),
    );
    const stringData = { 'tls.crt': cert, 'tls.key': key, 'ca.crt': theirs.cert, ...more };
    await fit.apply({
      apiVersion: 'v1',
      kind: 'Secret',
      type: 'kubernetes.io/tls',
      metadata: { name: 'theirs' },
      stringData,
    });
  };
  await change({ certificates: { serverTLSSecret: 'theirs' } }, 'CertificateMissing');
  await write(['pooler'], { 'ca.crt': '' });
  expect((await fit.until(db, 'InvalidCertificate')).message).toContain('the issuer in tls.crt or ca.crt');
  await write(['rw', 'pooler']);
  await fit.until(db, 'SpreadingTrust');
  expect((await shownBy('rw')).issuer).toContain('Howdah');

  const mounts = [['client', '/binding/ca.crt']];
  for (const { metadata } of [...(await pods('instance')), ...(await pods('pooler'))])
    mounts.push([metadata.name, '/etc/howdah/tls/trust.crt']);
  await eventually(async () => {
    await hurryKubelets();
    for (const [name, file] of mounts) expect(await inPod(name, 'cat', file)).toContain(theirs.cert.trim());
  });
  // Stands in for the rest of the three minutes.
  await fit.kubectl([
    'annotate',
    '--overwrite',
    `secret/${NAME}-tls-instance`,
    'howdah.dev/trust-changed-at=2001-01-01T00:00:00Z',
  ]);

  await fit.until(db);
  for (const service of ['rw', 'pooler']) {
    await eventually(async () => {
      await hurryKubelets();
      expect((await shownBy(service)).issuer).toBe('CN=Theirs');
    });
    const uri = (await via(service)).replace('require', 'verify-full&sslrootcert=/binding/ca.crt');
    expect(await fit.psql(uri, 'SELECT 1')).toBe('1');
  }
  expect(await lives()).toEqual(before);
});

test('a Service that Kubernetes refuses stalls by name, and holds up no other change', async () => {
  const rw = { type: 'LoadBalancer', loadBalancerSourceRanges: ['300.0.0.0/8'] };
  const { message } = await change({ services: { rw }, parameters: { work_mem: '5MB' } }, 'InvalidChild');
  expect(message).toContain('300.0.0.0/8');
  await eventually(async () => expect(await fit.as('app', 'SHOW work_mem')).toBe('5MB'));
  await change({ services: { rw: null } });
});

longTest('a placement that no node meets stops one replica, and neither the archive nor the pooler', async () => {
  const others = async () =>
    [...(await pods('archive')), ...(await pods('pooler'))].map(({ metadata }) => metadata.uid);
  const before = await others();
  await fit.patch(db, { spec: { nodeSelector: { disk: 'none' } } });
  await eventually(async () => expect((await fit.until(db, 'InstanceNotReady')).message).toContain('node affinity'));
  expect(await others()).toEqual(before);
  await change({ nodeSelector: { disk: null } });
  expect(await others()).toEqual(before);
});

test('a size that the class cannot grow to stalls, and is Ready again once taken back', async () => {
  expect((await change({ storage: { size: '2Gi' } }, 'CannotGrow')).message).toContain('back to 1Gi');
  await change({ storage: { size: '1Gi' } });
});

test('where the class cannot grow, a volume that fills is a warning and no stall', async () => {
  await fit.fill(`${NAME}-0`, '/var/lib/howdah', 80);
  await change({ storage: { maxSize: '2Gi' } });
  await fit.kubectl([
    'wait',
    db,
    '--for=jsonpath={.status.conditions[?(@.type=="DiskFilling")].reason}=CannotGrow',
    '--timeout=120s',
  ]);
  await fit.until(db);
  await fit.kubectl(['exec', `${NAME}-0`, '--', 'bash', '-c', 'rm /var/lib/howdah/tmp.*']);
});

longTest(
  'a new image and library roll with one switchover, and no further although a webhook rewrites the image',
  async () => {
    const { timeline } = (await fit.get(db)).status;
    const [pooler] = await pods('pooler');
    const { status } = await change({
      imageName: 'localhost/howdah/postgres-18:newer',
      shared_preload_libraries: ['auto_explain'],
    });
    expect(status).toMatchObject({ timeline: timeline + 1, image: 'localhost/howdah/postgres-18:newer' });
    const instances = await pods('instance');
    expect(instances.map(({ spec }) => spec.containers[0].image)).toEqual(
      Array(2).fill('localhost/mirror/postgres-18:newer'),
    );
    expect(await fit.admin(NAME, 'SHOW shared_preload_libraries')).toMatch(/^auto_explain,pg_stat_statements,/);
    expect((await pods('pooler'))[0].metadata.uid).toBe(pooler.metadata.uid);

    await change({ pooler: null });
    expect((await pods('instance')).map(({ metadata }) => metadata.uid)).toEqual(
      instances.map(({ metadata }) => metadata.uid),
    );
    await expect(fit.get(`service/${NAME}-pooler`)).rejects.toThrow('NotFound');
  },
);
