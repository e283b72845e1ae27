import { expect, test } from 'vitest';
import { applyInstanceConfig } from './instances.ts';

const database = { metadata: { name: 'shop', namespace: 'ns' }, spec: {} };
const EMPTY = { initialized: false };
const RESTORING = { initialized: false, restore: { archive: { id: 'a' }, backupId: 'F' } };
const UNDECIDED = { initialized: false, undecided: true };
const SERVING = { initialized: true };

const current = async () => database;
const specChanged = () => Promise.reject(new Error('The spec has changed.'));

/** Resolves to the ConfigMap that a pass writes, if it writes one. */
async function written(lineage, stored, confirm) {
  let result;
  const kube = { live: { confirm }, apply: async (_, wanted) => (result = wanted) };
  await applyInstanceConfig({ cluster: {}, database, lineage, configMaps: { get: () => stored } }, { kube });
  return result;
}

test.each([
  ['a restore', RESTORING],
  ['a wait for the choice of a backup', UNDECIDED],
])('a pass that has missed a change of restoreFrom does not replace %s with an empty start', async (_, newer) => {
  const stored = await written(newer);
  await expect(written(EMPTY, stored, specChanged)).rejects.toThrow('The spec has changed.');
  expect(await written(EMPTY, stored, current)).toEqual(await written(EMPTY));
});

test('a pass that has missed the first data does not bring the plan back', async () => {
  const hasData = async () => ({ ...database, status: SERVING });
  expect(await written(EMPTY, await written(SERVING), hasData)).toBeUndefined();
});

test('a plan that stays as it is takes no live read', async () => {
  const stored = await written(RESTORING);
  expect(await written(RESTORING, stored, specChanged)).toEqual(stored);
});
