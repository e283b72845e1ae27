/** A real PostgreSQL for all the tests of one file, with the logical databases `app` and `other`. */
import { createAuthority, issue } from '@howdah/pki';
import { identifier, openSession, systemRole } from '@howdah/postgres';
import { startPostgres } from '@howdah/postgres/fixture';
import { Client } from 'pg';
import { afterAll, beforeAll, vi } from 'vitest';
import { convergeRoles } from './converge.ts';
import { postgres as plane } from './postgres/role-store.ts';

export let target;
export const databases = [];
const verifiers = new Map();
const statuses = new Map();

export async function admin(sql, database = 'app') {
  await using session = await openSession(target, database);
  await session.run(sql);
}

/** As the Database controller does. */
export async function addDatabase(name) {
  if (databases.some((known) => known.name === name)) return;
  const owner = systemRole('owner', name);
  await admin(`CREATE ROLE ${identifier(owner)}`, 'postgres');
  await admin(`CREATE DATABASE ${identifier(name)} OWNER ${identifier(owner)}`, 'postgres');
  await admin(`REVOKE ALL ON DATABASE ${identifier(name)} FROM PUBLIC`, 'postgres');
  databases.push({ name, owner });
}

/** The Users that a pass finds when it looks, by name. */
export const users = new Map();

/** One pass. Returns its outcome, the Events, and the changes that it made. `as` is its login role, if not the first. */
export async function converge(
  roleName,
  spec,
  password = 'secret',
  { as = roleName, allowedNamespaces = [], ...metadata } = {},
) {
  if (!verifiers.has(password)) verifiers.set(password, plane.verifierOf(password));
  const status = statuses.get(roleName) ?? {};
  statuses.set(roleName, status);
  const user = {
    metadata: { name: 'user', namespace: 'ns', ...metadata },
    spec: { databaseRef: { name: 'db' }, roleName, grants: [], ...spec },
    status: { ...status },
  };
  const events = [];
  const ctx = {
    live: { confirm: async () => undefined, get: async (_, { name }) => users.get(name) },
    status: { set: (fields) => Object.assign(status, fields) },
    event: async (_, message) => events.push(message),
  };
  await using store = await plane.lockRole(target, roleName);
  const change = vi.spyOn(store, 'change');
  const staged =
    spec.login === false ? undefined : { credentials: { username: as, verifier: verifiers.get(password) } };
  const outcome = await convergeRoles(user, { databases, allowedNamespaces }, staged, store, ctx);
  return { ...outcome, events, changes: change.mock.calls.flatMap(([, changes]) => changes) };
}

export async function login(user, { database = 'app', password = 'secret', ...more } = {}) {
  const ssl = { ca: target.tls.ca, checkServerIdentity: () => undefined };
  const client = new Client({ host: target.host, port: target.port, ssl, user, password, database, ...more });
  client.on('error', () => undefined);
  await client.connect();
  return Object.assign(client, { [Symbol.asyncDispose]: () => client.end() });
}

export async function as(user, sql, options) {
  await using client = await login(user, options);
  return [await client.query({ text: sql, rowMode: 'array' })].flat().at(-1).rows[0];
}

export const grant = (access, schemas) => ({ grants: [{ database: 'app', access, schemas }] });

export function usePostgres() {
  let server;
  beforeAll(async () => {
    const now = Date.now();
    const authority = await createAuthority('Test', now);
    server = await startPostgres({
      ca: authority.cert,
      ...(await issue(authority, { commonName: 'server', dnsNames: ['localhost'] }, now)),
    });
    const tls = { ca: authority.cert, ...(await issue(authority, { commonName: 'postgres', dnsNames: [] }, now)) };
    target = {
      host: '127.0.0.1',
      port: server.port,
      version: 17,
      serverName: 'localhost',
      tls,
      signal: new AbortController().signal,
    };
    await admin('REVOKE ALL ON DATABASE postgres, template1 FROM PUBLIC', 'postgres');
    await addDatabase('app');
    await addDatabase('other');
  });
  afterAll(() => server?.[Symbol.asyncDispose]());
}
