import { decodeSecret } from '@howdah/kube';
import { expect, test } from 'vitest';
import { bindingSecret } from './binding.ts';
import { loginRolesOf, planRole, wantedAccess } from './role.ts';

const databases = [{ name: 'app', owner: 'howdah_owner_app' }];
const user = (spec) => ({
  metadata: { name: 'ann', namespace: 'store' },
  spec: { databaseRef: {}, grants: [], ...spec },
});
const wanted = (access, more) => wantedAccess({ grants: [{ database: 'app', access }], ...more }, databases);
const owner = {
  holder: 'store/ann',
  deletionPolicy: 'Delete',
  login: true,
  verifier: 'v',
  attributes: [],
  connectionLimit: -1,
  groups: ['howdah_owner_app'],
  settings: [],
  grantedIn: [],
};
const actingAsOwner = [{ database: 'app', name: 'role', value: 'howdah_owner_app' }];

test.each([
  ['a missing role is made with its record', undefined, 'ReadOnly', ['create', 'login', 'join']],
  ['a role that is right needs nothing', owner, 'Owner', []],
  ['a restored role gets its login back', { ...owner, login: false }, 'Owner', ['login']],
  ['a password changed by hand is put back', { ...owner, verifier: 'other' }, 'Owner', ['login']],
  ['an Owner of 0.1.0 comes to act as itself', { ...owner, settings: actingAsOwner }, 'Owner', ['set']],
  ['a demoted owner leaves the owner role', owner, 'ReadWrite', ['leave', 'join']],
  ['also if SQL is to decide from now on', owner, 'Connect', ['record', 'leave', 'join']],
  [
    'what SQL gave a role that is taken over for Connect stays',
    { ...owner, holder: undefined, grantedIn: ['app'] },
    'Connect',
    ['adopt', 'join'],
  ],
  ['a right to add members goes', { ...owner, alteredGroups: owner.groups }, 'Owner', ['leave', 'join']],
  ['a record of 0.1.0 gets its policy', { ...owner, deletionPolicy: undefined }, 'Owner', ['record']],
  ['one that is taken over gets its record', { ...owner, holder: undefined }, 'Owner', ['adopt']],
])('%s', (_, found, access, changes) => {
  expect(planRole(found, wanted(access), 'store/ann', 'v').map(({ type }) => type)).toEqual(changes);
});

test('the role that is not in the Secret has no login', () => {
  expect(planRole(owner, wanted('Owner'), 'store/ann')).toEqual([{ type: 'noLogin' }]);
});

test('the second role fits in 63 bytes, and differs where the first does', () => {
  const seconds = ['a', 'b'].map((end) => loginRolesOf(user({ roleName: 'ø'.repeat(31) + end }))[1]);
  expect(seconds.map((name) => Buffer.byteLength(name))).toEqual([63, 63]);
  expect(seconds[0]).not.toBe(seconds[1]);
});

test('awkward text comes back out of both URIs', () => {
  const [password, roleName, database] = [`p@ss/w:rd#%?'&+ ø`, 'a:b@c', 'my/db?'];
  const endpoint = { host: 'shop-rw.store.svc', port: 5432 };
  const data = decodeSecret(
    bindingSecret(
      user({ roleName, grants: [{ database }] }),
      { endpoint, databases: [{ name: database }] },
      { username: roleName, password },
      'CA',
    ),
  );

  const uri = new URL(data.uri);
  expect([uri.username, uri.password, uri.pathname.slice(1)].map(decodeURIComponent)).toEqual([
    roleName,
    password,
    database,
  ]);
  const jdbc = new URL(data['jdbc-uri'].replace('jdbc:', ''));
  expect(Object.fromEntries(jdbc.searchParams)).toEqual({ user: roleName, password, sslmode: 'require' });
});
