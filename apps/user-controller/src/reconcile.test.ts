import { decodeSecret, encodeSecret } from '@howdah/kube';
import { expect, test } from 'vitest';
import { reconcile } from './reconcile.ts';
import { loginRolesOf } from './role.ts';

const user = {
  metadata: { name: 'ann', namespace: 'ns', uid: 'ann' },
  spec: { databaseRef: { name: 'main' }, grants: [], rotation: { overlap: '1h' } },
  status: { roleName: 'ann', binding: { name: 'ann' } },
};
const database = {
  metadata: { name: 'main', namespace: 'ns', uid: 'uid', generation: 1 },
  status: {
    conditions: [{ type: 'Writable', status: 'True', observedGeneration: 1 }],
    lineage: 'lineage',
    databases: [],
    version: 17,
    endpoint: { host: 'main-rw', port: 5432 },
    adminSecretName: 'admin',
  },
};

const [first, second] = loginRolesOf(user);

/** One pass, with no private Secret. Gives the credentials that it put on record, what it deleted, and its error. */
async function pass({ bindings, confirm = async () => user, whileWaitingForLock = () => undefined }) {
  const seen = { pruned: [] };
  const plane = {
    verifierOf: (password) => `SCRAM ${password}`,
    async lockRole() {
      whileWaitingForLock();
      const nothing = async () => undefined;
      return { lineage: async () => 'lineage', read: nothing, change: nothing, [Symbol.asyncDispose]: nothing };
    },
  };
  const list = () => Object.keys(bindings).map((name) => ({ metadata: { name, ownerReferences: [{ uid: 'ann' }] } }));
  const ctx = {
    now: () => 0,
    get: () => database,
    whole: async () => ({ data: encodeSecret({ 'ca.crt': 'ca', 'tls.crt': 'cert', 'tls.key': 'key' }) }),
    child: () => undefined,
    related: list,
    live: {
      confirm: () => confirm(seen),
      child: async (_, name) => bindings[name] && { data: encodeSecret(bindings[name]) },
      list: async () => list(),
    },
    status: { set: () => undefined },
    prune: async (_, name) => seen.pruned.push(name),
    async apply(_, secret) {
      const { 'credentials.json': json, username } = decodeSecret(secret);
      if (json) seen.recorded ??= JSON.parse(json);
      if (username) seen.published = true;
      return secret;
    },
  };
  await reconcile(user, ctx, plane).catch((error) => (seen.error = error.message));
  return seen;
}

const inUse = { username: second, password: 'in use' };
const refuse = () => Promise.reject(new Error('The spec has changed.'));

test('lost credentials are rebuilt from what the Secret shows once the pass before has let go of the lock', async () => {
  const bindings = { ann: { username: first, password: 'old' } };
  const { recorded } = await pass({ bindings, whileWaitingForLock: () => (bindings.ann = inUse) });
  expect(recorded).toMatchObject(inUse);
});

test('lost credentials are rebuilt by the status that is stored, and not by a cached one', async () => {
  const status = { binding: { name: 'earlier' }, rotation: { requestedAt: 'answered' } };
  const { recorded } = await pass({ bindings: { earlier: inUse }, confirm: async () => ({ ...user, status }) });
  expect(recorded).toMatchObject({ ...inUse, request: 'answered' });
});

test('lost credentials are rebuilt from a binding that neither spec nor status names, which then goes', async () => {
  const seen = await pass({ bindings: { between: inUse } });
  expect(seen).toEqual({ recorded: expect.objectContaining(inUse), published: true, pruned: ['between'] });
});

test('a pass that has missed a change of secretName makes up no credentials', async () => {
  expect(await pass({ bindings: { renamed: inUse }, confirm: refuse })).toEqual({
    error: 'The spec has changed.',
    pruned: [],
  });
});

test('a pass that has missed a change of secretName leaves the new binding', async () => {
  const confirm = async ({ published }) => (published ? refuse() : user);
  const seen = await pass({ bindings: { ann: inUse, renamed: inUse }, confirm });
  expect(seen).toMatchObject({ published: true, error: 'The spec has changed.', pruned: [] });
});
