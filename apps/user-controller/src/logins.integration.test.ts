/** When a login begins and ends: the real controllers, API server and PostgreSQL. A test plays the Database controller. */
import { Database, GROUP, User } from '@howdah/api';
import { systemClock } from '@howdah/clock';
import { current } from '@howdah/conditions';
import { startControllers } from '@howdah/controller';
import { ApiError, decodeSecret, encodeSecret, Event, Secret } from '@howdah/kube';
import { createLogger } from '@howdah/telemetry';
import { startApiServer } from '@howdah/testing/real';
import { afterAll, afterEach, beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { controllers } from './controller.ts';
import { admin, as, databases, grant, login, target, usePostgres } from './postgres.fixture.ts';
import { postgres } from './postgres/role-store.ts';

usePostgres();

const by = { fieldManager: 'test' };
const MARKED = { 'howdah.dev/password-source': 'true' };
const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 25 });
let server, kube, home, away, running;

beforeAll(async () => {
  server = await startApiServer({ kinds: [Database, User] });
  kube = server.kube;
  await admin(`COMMENT ON ROLE postgres IS 'howdah lineage one'`);
});
afterAll(() => server?.stop());

async function start(options) {
  await running?.stop();
  const log = createLogger('error', { write: () => undefined });
  const plain = { name: 'user-controller', group: GROUP, clock: systemClock, log, kube, namespaces: [home, away] };
  running = startControllers(controllers(postgres), { ...plain, ...options });
}

beforeEach(async () => {
  [home, away] = [await server.namespace(), await server.namespace()];
  const { ca, cert, key } = target.tls;
  await putSecret('admin', { 'ca.crt': ca, 'tls.crt': cert, 'tls.key': key });
  await applyDatabase();
  await start();
});
afterEach(() => running.stop());

const at = (name, namespace = home) => ({ name, namespace });
const roleOf = ({ name, namespace }) => `${namespace}.${name}`;
const putSecret = (name, data, labels) =>
  kube.apply(Secret, { metadata: { ...at(name), labels }, data: encodeSecret(data) }, by);

async function applyDatabase(allowedNamespaces = [{ name: away, databases: ['app'] }]) {
  const database = await kube.apply(Database, { metadata: at('db'), spec: {} }, by);
  const lastTransitionTime = '2026-01-01T00:00:00Z';
  const status = {
    conditions: [
      { type: 'Writable', status: 'True', reason: 'Up', message: '', observedGeneration: 1, lastTransitionTime },
    ],
    lineage: 'one',
    version: 17,
    endpoint: { host: 'localhost', port: target.port, readOnlyHost: 'localhost' },
    adminSecretName: 'admin',
    databases,
    allowedNamespaces,
  };
  await kube.replaceStatus(Database, { ...database, status }, by);
}

function reaches(ref, reason = 'Ready') {
  return until(async () => {
    const ready = current(await kube.get(User, ref), 'Ready');
    expect(ready).toMatchObject({ reason });
    return ready.message;
  });
}

/** Resolves to the credentials in its Secret. */
async function applyUser(ref, spec, reason) {
  const plain = { databaseRef: at('db'), roleName: roleOf(ref), ...grant('ReadOnly') };
  await kube.apply(User, { metadata: ref, spec: { ...plain, ...spec } }, by);
  await reaches(ref, reason);
  return bindingOf(ref);
}

const bindingOf = async (ref) => decodeSecret(await kube.get(Secret, ref));
const gone = (ref) => until(async () => expect(await kube.get(User, ref)).toBeUndefined());
const works = ({ username, password }) =>
  as(username, 'SELECT', { password }).then(
    () => true,
    () => false,
  );
const ends = (credentials) => until(async () => expect(await works(credentials)).toBe(false));
const canLogIn = async (name) => {
  await admin(`CREATE ROLE asking LOGIN PASSWORD 'secret'; GRANT CONNECT ON DATABASE postgres TO asking`).catch(
    () => undefined,
  );
  return (
    await as('asking', `SELECT rolcanlogin FROM pg_roles WHERE rolname = '${name}'`, { database: 'postgres' })
  )?.[0];
};
const eventAbout = (text) =>
  until(async () => expect(JSON.stringify((await kube.list(Event, { namespace: home })).items)).toContain(text));
const annotate = (ref, name) =>
  kube.patch(
    User,
    ref,
    { metadata: { annotations: { [`${GROUP}/${name}-requested-at`]: `${performance.now()}` } } },
    by,
  );

/** With its Secrets, as the garbage collector would. */
async function remove(ref, { force = false } = {}) {
  if (force) await kube.patch(User, ref, { metadata: { finalizers: [] } }, by);
  await kube.delete(User, ref);
  await gone(ref);
  for (const name of [ref.name, `${ref.name}-howdah-credentials`]) await kube.delete(Secret, { ...ref, name });
}

async function withoutDatabase(work) {
  await kube.delete(Database, at('db'));
  await work();
  await applyDatabase();
}

test('Users that were deleted while their Database was gone cannot log in, unless they were to be retained', async () => {
  const refs = [at('kept'), at('staying'), at('deleted'), at('guest', away)];
  const [kept, staying, ...deleted] = [
    await applyUser(refs[0], { deletionPolicy: 'Retain' }),
    await applyUser(refs[1]),
    await applyUser(refs[2], { rotation: { overlap: '1h' } }),
    await applyUser(refs[3]),
  ];
  await annotate(refs[2], 'rotation');
  await until(async () => expect((await bindingOf(refs[2])).username).not.toBe(deleted[0].username));
  deleted.push(await bindingOf(refs[2]));
  await using open = await login(deleted[1].username, { password: deleted[1].password });

  await withoutDatabase(() => Promise.all([refs[0], refs[2], refs[3]].map((ref) => remove(ref))));
  for (const credentials of deleted) await ends(credentials);
  await until(() => expect(open.query('SELECT')).rejects.toThrow());
  await eventAbout('LoginEnded');
  expect([await works(kept), await works(staying)]).toEqual([true, true]);
  expect(await works(await applyUser(refs[2]))).toBe(true);
});

test.each(['its own', 'another'])('a User of %s namespace loses its login with its finalizer', async (which) => {
  const ref = at('forced', which === 'another' ? away : home);
  const credentials = await applyUser(ref);
  // So that this controller's own finalizer cannot be what ends it.
  await start({ kube: { ...kube, patch: () => Promise.reject(new Error('No finalizer.')) } });
  await running.filled;
  await remove(ref, { force: true });
  await ends(credentials);
});

test.each([
  ['waits for its password', { passwordFrom: { name: 'none', key: 'k' } }, 'PasswordMissing'],
  ['has another role', { roleName: 'another' }, 'Ready'],
  ['has another Database', { databaseRef: { name: 'another' } }, 'DatabaseNotFound'],
])('a later User of that name that %s does not keep the login alive', async (_, spec, reason) => {
  const credentials = await applyUser(at('ann'));
  await withoutDatabase(async () => {
    await remove(at('ann'));
    await applyUser(at('ann'), spec, 'DatabaseNotFound');
  });
  await reaches(at('ann'), reason);
  await ends(credentials);
});

test('Retain holds when it is set just before the deletion', async () => {
  const [kept, witness] = [await applyUser(at('kept')), await applyUser(at('witness'))];
  await running.stop();
  await kube.patch(User, at('kept'), { spec: { deletionPolicy: 'Retain' } }, by);
  await kube.delete(User, at('kept'));
  await start();
  await gone(at('kept'));
  await withoutDatabase(() => remove(at('witness')));
  await ends(witness);
  expect(await works(kept)).toBe(true);
});

test("a role that 0.1.0 left behind may have been retained, and is only named, unless it was a guest's", async () => {
  const left = async (ref) => {
    await admin(`CREATE ROLE "${roleOf(ref)}" LOGIN PASSWORD 'secret' IN ROLE howdah_owner_app;
                 COMMENT ON ROLE "${roleOf(ref)}" IS 'Held by Howdah User ${ref.namespace}/${ref.name}'`);
    return { username: roleOf(ref), password: 'secret' };
  };
  const [own, guest] = [await left(at('old')), await left(at('old', away))];
  await start();
  await ends(guest);
  await eventAbout('RoleWithoutUser');
  expect(await works(own)).toBe(true);
});

test('a User that the cache lacks, or that may not be read, keeps its login', async () => {
  const [unseen, hidden, witness] = [
    await applyUser(at('a', away)),
    await applyUser(at('b', away)),
    await applyUser(at('z')),
  ];
  await running.stop();
  await remove(at('z'), { force: true });
  const get = (kind, ref, options) =>
    ref.name === 'b' ? Promise.reject(new ApiError(403, 'Forbidden', 'Not here.')) : kube.get(kind, ref, options);
  await start({ namespaces: [home], kube: { ...kube, get } });
  await ends(witness);
  await eventAbout(roleOf(at('b', away)));
  expect([await works(unseen), await works(hidden)]).toEqual([true, true]);
});

test.each([
  ['takes no login that has been allowed again', [], undefined, true],
  ['gives back no login that has been taken', undefined, [], false],
])('a process whose cache of the Database is behind %s', async (_, seen, present, expected) => {
  const ref = at('guest', away);
  const credentials = await applyUser(ref);
  await applyDatabase(seen);
  await reaches(ref, seen ? 'NamespaceNotAllowed' : 'Ready');
  const stale = await kube.list(Database, { namespace: home });
  await applyDatabase(present);
  await reaches(ref, present ? 'NamespaceNotAllowed' : 'Ready');

  let passes = 0;
  const list = (kind, options) =>
    kind.kind === 'Database' && options.namespace === home ? stale : kube.list(kind, options);
  const watch = (kind, options, onEvent) =>
    kube.watch(kind, options, kind.kind === 'Database' ? () => undefined : onEvent);
  const log = createLogger('debug', { write: (line) => (passes += /guest.*Starting a pass/.test(line)) });
  await start({ log, kube: { ...kube, list: async (...args) => list(...args), watch } });
  await until(() => expect(passes).toBeGreaterThan(0));
  await annotate(ref, 'reconcile');
  await until(() => expect(passes).toBeGreaterThan(1));
  expect(await works(credentials)).toBe(expected);
});

/** An Owner that has a table of its own, so that deleting it takes work inside the logical database. */
async function ownerOfTable(ref) {
  const credentials = await applyUser(ref, grant('Owner'));
  const table = `"${credentials.username}"`;
  await admin(`CREATE TABLE public.${table} (); ALTER TABLE public.${table} OWNER TO "${credentials.username}"`);
  return { credentials, table };
}

test('a library that an Owner has set on its database holds up nothing', async () => {
  const { credentials } = await ownerOfTable(at('owner'));
  await as(credentials.username, `ALTER DATABASE app SET local_preload_libraries = 'nope'`, credentials);
  onTestFinished(() => admin('ALTER DATABASE app RESET ALL', 'postgres'));
  await applyUser(at('writer'), grant('ReadWrite', ['public']));
  await remove(at('owner'));
  expect(await canLogIn(credentials.username)).toBeUndefined();
});

const OBSTACLES = {
  async 'refuses connections'() {
    await admin('ALTER DATABASE app ALLOW_CONNECTIONS false', 'postgres');
    return () => admin('ALTER DATABASE app ALLOW_CONNECTIONS true', 'postgres');
  },
  async 'has its table locked'(table) {
    const { username, password } = await applyUser(at('locker'), grant('ReadWrite'));
    await admin(`GRANT ALL ON public.${table} TO howdah_writer_app`);
    const client = await login(username, { password });
    await client.query(`BEGIN; LOCK ${table}`);
    return () => client.end();
  },
};

test.each(
  Object.keys(OBSTACLES).flatMap((obstacle) => [
    ['deleted', obstacle],
    ['lowered', obstacle],
  ]),
)('a User that is %s loses its login first, in a database that %s', async (act, obstacle) => {
  const { credentials, table } = await ownerOfTable(at('owner'));
  const clear = await OBSTACLES[obstacle](table);
  onTestFinished(clear);
  if (act === 'deleted') await kube.delete(User, at('owner'));
  else await kube.patch(User, at('owner'), { spec: grant('ReadOnly') }, by);
  await until(async () => expect(await canLogIn(credentials.username)).toBe(false));

  await clear();
  if (act === 'deleted') return gone(at('owner'));
  await reaches(at('owner'));
  await expect(as(credentials.username, `DROP TABLE ${table}`, credentials)).rejects.toThrow('must be owner');
});

test('both roles of a lowered User lose their access, although one cannot be relieved of its table', async () => {
  const spec = { ...grant('Owner'), rotation: { overlap: '1h' } };
  const { credentials: old } = await ownerOfTable(at('owner'));
  await applyUser(at('owner'), spec);
  await annotate(at('owner'), 'rotation');
  await until(async () => expect((await bindingOf(at('owner'))).username).not.toBe(old.username));
  const fresh = await bindingOf(at('owner'));
  const clear = await OBSTACLES['refuses connections']();
  onTestFinished(clear);
  await applyUser(at('owner'), { ...spec, grants: [] }, 'Retrying');
  await using roles = await postgres.lockRole(target, old.username);
  expect([await roles.read(old.username), await roles.read(fresh.username)]).toMatchObject([
    { login: false, groups: ['howdah_unfinished'] },
    { groups: [old.username] },
  ]);
});

test('a password is replaced although its database refuses connections, and status says what waits', async () => {
  const old = await applyUser(at('ann'));
  await admin(`CREATE TABLE public.direct (); GRANT ALL ON public.direct TO "${old.username}"`);
  const clear = await OBSTACLES['refuses connections']();
  onTestFinished(clear);
  await annotate(at('ann'), 'rotation');
  expect(await reaches(at('ann'), 'PrivilegesPending')).toContain('not currently accepting connections');
  const fresh = await bindingOf(at('ann'));
  await clear();
  expect([await works(old), await works(fresh)]).toEqual([false, true]);
});

test.each([
  ['a row', 'INSERT INTO orders DEFAULT VALUES'],
  ['its own role', `ALTER ROLE CURRENT_USER PASSWORD 'mine'`],
])('a deleted User whose prepared transaction holds %s cannot log in, and status names that', async (_, sql) => {
  await admin('SET ROLE howdah_owner_app; CREATE TABLE IF NOT EXISTS public.orders ()');
  const credentials = await applyUser(at('ann'), grant('ReadWrite'));
  await as(credentials.username, `BEGIN; ${sql}; PREPARE TRANSACTION 'order ''7'''`, credentials);
  await kube.delete(User, at('ann'));
  const message = await reaches(at('ann'), 'PreparedTransaction').finally(async () => {
    const still = await works(credentials);
    await admin(`ROLLBACK PREPARED 'order ''7'''`);
    expect(still).toBe(false);
  });
  expect(message).toMatch(/'order ''7'''.*"app"/);
  await annotate(at('ann'), 'reconcile');
  await gone(at('ann'));
});

const passwordFrom = { name: 'chosen', key: 'password' };

test('passwordFrom reads only a Secret that is labelled for it, and the present password stays meanwhile', async () => {
  await putSecret('chosen', { password: 'first' });
  expect(await applyUser(at('ann'), { passwordFrom }, 'PasswordNotAllowed')).toEqual({});
  expect(await reaches(at('ann'), 'PasswordNotAllowed')).toContain(`secret chosen howdah.dev/password-source=true`);

  await putSecret('chosen', { password: 'first' }, MARKED);
  await reaches(at('ann'));
  await putSecret('chosen', { password: 'second' });
  await reaches(at('ann'), 'PasswordNotAllowed');
  const credentials = await bindingOf(at('ann'));
  expect([credentials.password, await works(credentials)]).toEqual(['first', true]);
});

test.each(['\n', '\r\n', '\n\n'])('a password that ends in %j works as typed', async (end) => {
  await putSecret('chosen', { password: ` as typed ${end}` }, MARKED);
  const credentials = await applyUser(at('ann'), { passwordFrom });
  expect([credentials.password, await works(credentials)]).toEqual([' as typed ', true]);
});

test('an overlap outlasts the loss of the private Secret', async () => {
  const old = await applyUser(at('ann'), { rotation: { overlap: '1h' } });
  const rotation = async () => (await kube.get(User, at('ann'))).status.rotation;
  await annotate(at('ann'), 'rotation');
  await until(async () => expect((await rotation())?.overlapEndsAt).toBeDefined());
  const before = [await rotation(), await bindingOf(at('ann'))];

  await kube.delete(Secret, at('ann-howdah-credentials'));
  await applyUser(at('ann'), { rotation: { overlap: '1h' }, connectionLimit: 9 });
  expect([await rotation(), await bindingOf(at('ann'))]).toEqual(before);
  expect([await works(old), await works(before[1])]).toEqual([true, true]);
});

test("a dead process's late private Secret changes no password", async () => {
  const name = 'ann-howdah-credentials';
  let late;
  const delay = (verb) => (kind, manifest, options) => {
    if (manifest.metadata.name !== name) return kube[verb](kind, manifest, options);
    late ??= () => kube[verb](kind, manifest, { ...options, signal: undefined });
    return Promise.reject(new Error('Killed.'));
  };
  await start({ kube: { ...kube, create: delay('create'), apply: delay('apply') } });
  await applyUser(at('ann'), {}, 'Retrying');
  await start();
  const credentials = await applyUser(at('ann'));

  await running.stop();
  await kube.delete(Secret, at(name));
  await late();
  await start();
  expect(await applyUser(at('ann'), { connectionLimit: 9 })).toEqual(credentials);
  expect(await works(credentials)).toBe(true);
});
