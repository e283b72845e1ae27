import { expect, test } from 'vitest';
import { allowedOf } from './allowance.ts';

const allowedNamespaces = [{ name: 'front', databases: ['app'] }];
const allowed = (namespace, spec, status) =>
  allowedOf(
    { metadata: { namespace }, spec: { databaseRef: { name: 'db', namespace: 'home' }, grants: [], ...spec } },
    { allowedNamespaces, version: 17, enableSuperuserAccess: true, ...status },
  );

test('its own namespace has no limit, and one that is not listed has nothing', () => {
  expect(allowed('home', { replication: true })).toEqual({ spec: expect.objectContaining({ replication: true }) });
  expect(allowed('other')).toEqual({ fault: expect.objectContaining({ reason: 'NamespaceNotAllowed' }) });
});

test('grants are cut down to the allowance, which is ReadOnly by default', () => {
  const { spec, fault } = allowed('front', {
    grants: ['app', 'secret'].map((database) => ({ database, access: 'Owner' })),
  });
  expect(spec.grants).toEqual([{ database: 'app', access: 'ReadOnly' }]);
  expect(fault.message).toContain('Owner on "app"');
});

test.each([
  ['replication', true],
  ['inRoles', ['pg_monitor']],
  ...['adoptExisting', 'createDatabase', 'createRole', 'bypassRLS', 'superuser', 'clientCertificate'].map((field) => [
    field,
    true,
  ]),
])('a guest gets no %s', (field, value) => {
  const { spec, fault } = allowed('front', { [field]: value });
  expect(spec[field]).toBeUndefined();
  expect(fault.message).toContain(`spec.${field}`);
});

test.each([
  ['ReadOnly', 'Connect', []],
  ['ReadWrite', 'Connect', ['Connect']],
  ['Connect', 'ReadOnly', ['Connect']],
])('with at most %s, %s becomes %j', (maxAccess, access, given) => {
  const status = { allowedNamespaces: [{ ...allowedNamespaces[0], maxAccess }] };
  const { spec } = allowed('front', { grants: [{ database: 'app', access }] }, status);
  expect(spec.grants.map(({ access }) => access)).toEqual(given);
});

test.each([
  ['superuser', 17, true, true],
  ['superuser', 17, false, undefined],
  ['createRole', 17, false, true],
  ['createRole', 15, false, undefined],
  ['createRole', 15, true, true],
])('%s on %i, with enableSuperuserAccess: %s', (field, version, enableSuperuserAccess, given) => {
  const { spec, fault } = allowed('home', { [field]: true }, { version, enableSuperuserAccess });
  expect([spec[field], fault?.reason]).toEqual([given, given ? undefined : 'BeyondAllowance']);
});
