import { ConfigMap } from '@howdah/kube';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { diff } from './json-patch.ts';
import { mutating } from './mutating.ts';
import { ask, review, sign, Sign, spec } from './sign.fixture.ts';

async function patchFor(object, change, kind = Sign) {
  const { allowed, patch } = await ask(mutating(kind, change), review(object));
  expect(allowed).toBe(true);
  return patch && JSON.parse(Buffer.from(patch, 'base64').toString());
}

function applied(value, patch) {
  const root = { '': structuredClone(value) };
  for (const { op, path, value } of patch) {
    const keys = path.split('/').map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
    const last = keys.pop();
    const parent = keys.reduce((at, key) => at[key], root);
    if (op !== 'add') expect(Object.hasOwn(parent, last)).toBe(true);
    if (Array.isArray(parent)) parent.splice(Number(last), op === 'add' ? 0 : 1, ...(op === 'remove' ? [] : [value]));
    else if (op === 'remove') Reflect.deleteProperty(parent, last);
    else parent[last] = value;
  }
  return root[''];
}

const specAfter = async (before, change) => applied(sign(before), await patchFor(sign(before), change)).spec;

test('a patch leads from any value to any other', () => {
  const key = fc.constantFrom('a', 'b', '', '0', 'a/b', '~1', 'toString');
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, 'x'),
      fc.array(tie('json'), { maxLength: 4 }),
      fc.dictionary(key, tie('json'), { noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(json, json, (a, b) => void expect(applied(a, diff(a, b))).toEqual(b)),
    { numRuns: 500, seed: 1 },
  );
});

test('the patch names only what changed, and there is none if nothing did', async () => {
  const object = sign({ text: 'Exit', colour: 'red' }, { status: { shining: true } });
  expect(await patchFor(object, () => undefined)).toBeUndefined();
  expect(await patchFor(object, (draft) => void (draft.spec.colour = undefined))).toEqual([
    { op: 'remove', path: '/spec/colour' },
  ]);
});

test('a hook does not see the status, and fails if it sets one', async () => {
  const object = sign({ text: 'Exit' }, { status: { shining: true } });
  await patchFor(object, (draft) => expect(draft.status).toBeUndefined());
  await expect(patchFor(object, (draft) => void (draft.status = {}))).rejects.toThrow('cannot set the status');
});

test('a hook that rebuilds the spec keeps the fields that the schema does not know', async () => {
  const before = { text: 'Exit', font: 'serif', lamps: [{ name: 'a', led: true }], posts: [{ height: 1, oak: true }] };
  const patch = await patchFor(sign(before), (draft) => void (draft.spec = { ...spec.parse(draft.spec), text: 'In' }));
  expect(patch).toEqual([{ op: 'replace', path: '/spec/text', value: 'In' }]);
});

test('in a list, an unknown field follows its item and never lands on another', async () => {
  const before = {
    text: 'Exit',
    lamps: [{ name: 'a', led: true }, { name: 'b' }, { name: 'c', dim: true }],
    posts: [{ height: 1, oak: true }, { height: 2 }, { height: 3, ash: true }],
  };
  const shuffled = await specAfter(before, ({ spec }) => {
    spec.lamps = [{ name: 'c', watts: 5 }, { name: 'b' }];
    spec.posts = [{ height: 3 }, { height: 2 }];
  });
  expect(shuffled.lamps).toEqual([{ name: 'c', watts: 5, dim: true }, { name: 'b' }]);
  expect(shuffled.posts).toEqual([{ height: 3, ash: true }, { height: 2 }]);

  const raised = await specAfter(before, ({ spec }) => {
    spec.posts = spec.posts.map(({ height }) => ({ height: height * 10 }));
  });
  expect(raised.posts).toEqual([{ height: 10, oak: true }, { height: 20 }, { height: 30, ash: true }]);
});

test('a hook can remove a label and the key of a map', async () => {
  const object = sign({ text: 'Exit', notes: { a: 'b' } }, { metadata: { labels: { 'x/y': 'z' } } });
  const patch = await patchFor(object, ({ metadata, spec }) => {
    delete metadata.labels;
    spec.notes = {};
  });
  expect(patch.map(({ path }) => path)).toEqual(['/spec/notes/a', '/metadata/labels']);
});

test('a built-in kind keeps fields from a newer Kubernetes', async () => {
  const object = { apiVersion: 'v1', kind: 'ConfigMap', metadata: {}, novel: 1 };
  expect(await patchFor(object, (draft) => void (draft.data = { a: 'b' }), ConfigMap)).toEqual([
    { op: 'add', path: '/data', value: { a: 'b' } },
  ]);
});

test('when a hook trips over a malformed object, the client is told of the field', async () => {
  const trim = mutating(Sign, ({ spec }) => void spec.text.trim());
  const { allowed, status } = await ask(trim, review(sign({})));
  expect([allowed, status.code, status.details.causes[0].field]).toEqual([false, 422, 'spec.text']);
});
