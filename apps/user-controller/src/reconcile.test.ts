import { decodeSecret, encodeSecret } from '@howdah/kube';
import { expect, test } from 'vitest';
import { reconcile } from './reconcile.ts';
import { loginRolesOf } from './role.ts';

const user = {
  metadata: { name: 'ann', namespace: 'ns' },
  spec: { databaseRef: { name: 'main' }, grants: [], rotation: { overlap: '1h' } },
  status: { roleName: 'ann', binding: { name: 'ann' } },
};
const database = {
  metadata: { name: 'main', namespace: 'ns', uid: 'uid', generation: 1 },
  status: {
    conditions: [{ type: 'Writable', status: 'True', observedGeneration: 1 }],
    lineage: 'lineage',
    version: 17,
    endpoint: { host: 'main-rw', port: 5432 },
    adminSecretName: 'admin',
  },
};

const [first, second] = loginRolesOf(user);

/** The private Secret is gone. Resolves to what a pass puts in its place, and rejects if the pass ends before that. */
async function rebuilt({ bindings, confirm = async () => user, whileWaitingForLock = () => undefined }) {
  const plane = {
    verifierOf: (password) => `SCRAM ${password}`,
    async lockRole() {
      whileWaitingForLock();
      return { lineage: async () => 'lineage', [Symbol.asyncDispose]: async () => undefined };
    },
  };
  const firstWrite = Promise.withResolvers();
  const ctx = {
    now: () => 0,
    get: () => database,
    whole: async () => ({ data: encodeSecret({ 'ca.crt': 'ca', 'tls.crt': 'cert', 'tls.key': 'key' }) }),
    child: () => undefined,
    live: { confirm, child: async (_, name) => bindings[name] && { data: encodeSecret(bindings[name]) } },
    async apply(_, secret) {
      firstWrite.resolve(JSON.parse(decodeSecret(secret)['credentials.json']));
      throw new Error('The rest of the pass does not matter.');
    },
  };
  await reconcile(user, ctx, plane).catch(firstWrite.reject);
  return firstWrite.promise;
}

test('lost credentials are rebuilt from what the Secret shows once the pass before has let go of the lock', async () => {
  const bindings = { ann: { username: first, password: 'old' } };
  const rotated = { username: second, password: 'rotated by the pass before' };
  expect(await rebuilt({ bindings, whileWaitingForLock: () => (bindings.ann = rotated) })).toMatchObject(rotated);
});

test('a pass that has missed a change of secretName makes up no credentials', async () => {
  const bindings = { renamed: { username: second, password: 'in use' } };
  const confirm = () => Promise.reject(new Error('The spec has changed.'));
  await expect(rebuilt({ bindings, confirm })).rejects.toThrow('The spec has changed.');
});

test('lost credentials are rebuilt by the status that is stored, and not by a cached one', async () => {
  const shown = { username: second, password: 'in use' };
  const status = { binding: { name: 'earlier' }, rotation: { requestedAt: 'answered' } };
  const confirm = async () => ({ ...user, status });
  expect(await rebuilt({ bindings: { earlier: shown }, confirm })).toMatchObject({ ...shown, request: 'answered' });
});
