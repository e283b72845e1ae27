import { decodeSecret } from '@howdah/kube';
import { expect, test } from 'vitest';
import { bindingSecret } from './binding.ts';
import { planRole, wantedAccess } from './role.ts';

const databases = [{ name: 'app', owner: 'howdah_owner_app' }];
const user = (spec) => ({ metadata: { name: 'ann', namespace: 'store' }, spec: { grants: [], ...spec } });
const wanted = (access) => ({
  holder: 'store/ann',
  verifier: 'v',
  ...wantedAccess(user({ grants: [{ database: 'app', access }] }), databases),
});
const owner = {
  holder: 'store/ann',
  login: true,
  verifier: 'v',
  groups: ['howdah_owner_app'],
  actsAs: [{ database: 'app', role: 'howdah_owner_app' }],
};

test.each([
  [
    'a missing role is made with its record',
    undefined,
    'ReadOnly',
    [
      { type: 'create', holder: 'store/ann' },
      { type: 'login', verifier: 'v' },
      { type: 'join', group: 'howdah_reader_app' },
    ],
  ],
  ['a role that is right needs nothing', owner, 'Owner', []],
  ['a restored role gets its login back', { ...owner, login: false }, 'Owner', [{ type: 'login', verifier: 'v' }]],
  [
    'a password changed by hand is put back',
    { ...owner, verifier: 'other' },
    'Owner',
    [{ type: 'login', verifier: 'v' }],
  ],
  [
    'a demoted owner stops acting as one',
    owner,
    'ReadWrite',
    [
      { type: 'join', group: 'howdah_writer_app' },
      { type: 'leave', group: 'howdah_owner_app' },
      { type: 'actAs', database: 'app' },
    ],
  ],
])('%s', (_, found, access, changes) => {
  expect(planRole(found, wanted(access))).toEqual(changes);
});

test('awkward text comes back out of both URIs', () => {
  const [password, roleName, database] = [`p@ss/w:rd#%?'&+ ø`, 'a:b@c', 'my/db?'];
  const endpoint = { host: 'shop-rw.store.svc', port: 5432 };
  const data = decodeSecret(
    bindingSecret(
      user({ roleName, grants: [{ database }] }),
      { endpoint, databases: [{ name: database }] },
      password,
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
