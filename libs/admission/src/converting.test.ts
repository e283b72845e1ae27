import { defineKind } from '@howdah/crd';
import { expect, test } from 'vitest';
import { converting, version } from './converting.ts';
import { ask, convert, OldSign, sign, Sign } from './sign.fixture.ts';

async function to({ apiVersion }, object, hook = convert) {
  const response = await ask(hook, { request: { uid: '7', desiredAPIVersion: apiVersion, objects: [object] } });
  return response.convertedObjects[0];
}

test('an object comes back whole, with its conditions, from a version that lacks one of its fields', async () => {
  const status = { shining: true, observedGeneration: 3, conditions: [{ type: 'Ready' }] };
  const object = sign({ text: 'Exit', colour: 'red' }, { status });
  const old = await to(OldSign, object);
  expect(old).toMatchObject({ spec: { words: 'Exit' }, status: { lit: true, observedGeneration: 3 } });
  expect(await to(Sign, old)).toEqual(object);
});

test('a part of an object gains no spec or status', async () => {
  const { spec: _, ...part } = sign();
  expect(await to(OldSign, part)).toEqual({ ...part, apiVersion: OldSign.apiVersion });
});

test('two other versions meet by way of the stored one', async () => {
  const [A, B] = ['v2', 'v3'].map((name) => defineKind({ ...OldSign.definition, apiVersion: `example.com/${name}` }));
  const namingVersion = (kind) =>
    version(kind, {
      toStored: ({ spec }) => ({ spec: { text: `${spec.words} from ${kind.version}` } }),
      fromStored: ({ spec }) => ({ spec: { words: `${spec.text} to ${kind.version}` } }),
    });
  const hook = converting(
    defineKind({ ...Sign.definition, otherVersions: [A, B] }),
    namingVersion(A),
    namingVersion(B),
  );
  const converted = await to(B, sign({ words: 'Exit' }, { apiVersion: A.apiVersion, status: { lit: true } }), hook);
  expect(converted).toMatchObject({ spec: { words: 'Exit from v2 to v3' }, status: { lit: true } });
});

test('every version needs its functions, and an unknown one is refused', async () => {
  expect(() => converting(Sign)).toThrow('Those are [Sign example.com/v1alpha1], and it has []');
  await expect(to({ apiVersion: 'example.com/v9' }, sign({}))).rejects.toThrow('no such apiVersion');
});
