/** Logins by certificate and by LDAP, to a server whose own certificate is from a public CA. */
import { hash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Port } from '@howdah/agent-protocol';
import { publicCa } from '@howdah/pki/fixture';
import { installSlapd } from '@howdah/sandbox';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { requestText } from '../../../apps/agent/src/https.ts';
import { clientCertificate } from '../../../apps/user-controller/src/client-certificate.ts';
import { LocalDatabase } from './harness/database.ts';
import { runTask } from './harness/jobs.ts';
import { eventually, useMachine } from './harness/machine.ts';
import { tethered } from './harness/network.ts';

const machine = useMachine();
const BIND_PASSWORD = 'hunter "2", #1 @home';
const ca = await publicCa();
const folder = mkdtempSync(join(tmpdir(), 'howdah-ldap-'));
let [db, old, slapd] = [];

/** Only its administrator may search it. Resolves to its address. */
async function startLdap() {
  const { folder: root, env } = await installSlapd();
  const { address, enter } = await machine.network.join();
  const config = `include ${root}/etc/ldap/schema/core.schema\ninclude ${root}/etc/ldap/schema/cosine.schema
database ldif\ndirectory ${folder}\nsuffix dc=example\nrootdn cn=admin,dc=example\nrootpw "${BIND_PASSWORD.replaceAll('"', '\\"')}"
access to * by anonymous auth\n`;
  const entries = `dn: dc=example\nobjectClass: domain\ndc: example\n
dn: uid=ann,dc=example\nobjectClass: account\nobjectClass: simpleSecurityObject\nuid: ann\nuserPassword: hers\n`;
  for (const [name, text] of Object.entries({ config, entries })) writeFileSync(join(folder, name), text);
  const program = ['env', `LD_LIBRARY_PATH=${env.LD_LIBRARY_PATH}`, `${root}/usr/sbin/slapd`];
  const add = tethered([...program, '-Tadd', '-f', join(folder, 'config'), '-l', join(folder, 'entries')], [0, 1, 2]);
  expect(await once(add, 'exit')).toEqual([0, null]);
  slapd = tethered([...enter, ...program, '-d0', '-f', join(folder, 'config')], [0, 1, 2]);
  return address;
}

async function certificateOf(role, binding) {
  const ctx = { whole: () => db.secret('admin'), now: Date.now };
  const { 'tls.crt': cert, 'tls.key': key } = await clientCertificate(role, binding, {}, ctx);
  return { cert, key, rejectUnauthorized: false };
}

async function whoIs(config, { each = db, route = each.primary } = {}) {
  await using client = await each.connect(route, config);
  return (await client.query('SELECT current_user')).rows[0].current_user;
}

beforeAll(async () => {
  const ldap = await startLdap();
  const { cert, key } = await ca.issue('db.example.com');
  const spec = {
    secrets: { served: { 'tls.crt': cert, 'tls.key': key }, bind: { password: `${BIND_PASSWORD}\n` } },
    ldapBindPasswordFrom: { name: 'bind', key: 'password' },
    pg_hba: [
      'hostssl all "a, b+c" all cert',
      'hostssl all both all scram-sha-256 clientcert=verify-full',
      `hostssl postgres ann all ldap ldapserver=${ldap} ldapprefix="uid=" ldapsuffix=",dc=example"`,
      `hostssl template1 ann all ldap ldapurl="ldap://${ldap}:389/dc=example?uid?sub" ldapbinddn="cn=admin,dc=example"`,
      `hostssl all ann all ldap ldapserver=${ldap} ldapbasedn="dc=example" ldapbinddn="cn=admin,dc=example" ldapsearchfilter="(uid=$username)"`,
    ],
  };
  db = new LocalDatabase(machine, 'db', {
    ...spec,
    replicas: 2,
    pooler: {},
    certificates: { serverTLSSecret: 'served' },
  });
  old = new LocalDatabase(machine, 'old', { ...spec, version: 15 });
  await Promise.all([db.start(), old.start()]);
  const roles = ['app', 'ann', '"both"', '"a, b+c"'].map(
    (role) => `CREATE ROLE ${role} LOGIN PASSWORD 'secret' IN ROLE howdah_owner_app`,
  );
  for (const each of [db, old]) await each.sql(roles.join(';'));
});

afterAll(() => {
  slapd?.kill();
  rmSync(folder, { recursive: true });
});

test('with a certificate that names no Service and has no ca.crt, replicas, the pooler and Jobs connect, and clients verify it', async () => {
  const ssl = { ca: ca.root, servername: 'db.example.com' };
  for (const route of [db.primary, db.replica, db.pooler])
    expect(await eventually(() => whoIs({ ssl }, { route }))).toBe('app');
  expect(await whoIs({ ssl: { ...ssl, ca: (await db.target()).tls.ca } })).toBe('app');

  await db.admitWorker();
  const request = { ...db.login(), files: [['1.sql', hash('sha256', 'SELECT')]], lockTimeoutSeconds: 1 };
  const task = {
    type: 'Migration',
    database: 'app',
    files: { '1.sql': 'SELECT' },
    call: { command: 'migrate', request },
  };
  expect(await runTask(db, task)).toEqual({});
});

test('a User logs in with its certificate, and in no other way', async () => {
  const user = 'a, b+c';
  const ssl = await certificateOf(user);
  expect(await whoIs({ user, ssl, password: undefined })).toBe(user);
  await expect(whoIs({ user })).rejects.toThrow('requires a valid client certificate');
  await expect(whoIs({ user, ssl: await certificateOf('app') })).rejects.toThrow('certificate authentication failed');
  expect(await whoIs({ user: 'both', ssl: await certificateOf('both') })).toBe('both');
  for (const user of ['a, b+c', 'both'])
    await expect(whoIs({ user }, { route: db.pooler })).rejects.toThrow('authentication failed');

  const binding = { data: { 'tls.crt': btoa(ssl.cert), 'tls.key': btoa(ssl.key) } };
  expect((await certificateOf(user, binding)).cert).toBe(ssl.cert);
});

test("a User's certificate is nothing to Patroni", async () => {
  const { host, port, tls } = await db.target(Port.patroni);
  const ask = ({ cert, key }) =>
    requestText({ host, port, path: '/config', cert, key, rejectUnauthorized: false, timeoutMs: 20_000 });
  expect(await ask(tls)).toContain('ldapbasedn');
  await expect(ask(await certificateOf('app'))).rejects.toThrow();
});

test.each([18, 15])(
  'on %i, LDAP checks a password by bind and by search, and the bind password stays in its Secret',
  async (version) => {
    const each = version === 15 ? old : db;
    for (const database of ['postgres', 'template1', 'app']) {
      expect(await whoIs({ user: 'ann', password: 'hers', database }, { each })).toBe('ann');
      await expect(whoIs({ user: 'ann', database }, { each })).rejects.toThrow('LDAP authentication failed');
    }
    const { stdout: configMaps } = await machine.api.kubectl(['get', 'configmaps', '--output=json']);
    expect(configMaps + machine.logs() + (await each.primary.shell('cat $PGDATA/pg_hba.conf'))).not.toContain('hunter');
  },
);
