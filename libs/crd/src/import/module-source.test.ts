import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { toStructural } from '../structural.ts';
import { Kettle, KettleSchema } from './kettle.fixture.ts';
import { moduleSource } from './module-source.ts';

const read = (file) => readFileSync(new URL(file, import.meta.url), 'utf8');
const yaml = read('kettles.fixture.yaml');
const crd = parse(yaml);
const pots = yaml.replaceAll('Kettle', 'Pot').replaceAll('kettles', 'pots');
const { spec } = KettleSchema.shape;

test('the module that the other tests import is what the CRD gives', async () => {
  await expect(moduleSource(yaml)).toMatchFileSnapshot('kettle.fixture.ts');
  expect(Kettle).toMatchObject({ apiVersion: 'kitchen.example.com/v1', plural: 'kettles', namespaced: false });
});

test('the schema fills in defaults, nested ones included', () => {
  expect(spec.parse({ litres: 1 })).toEqual({ litres: 1, degrees: 100, tea: 'black', whistle: { volume: 3 } });
});

test('turned back into OpenAPI, the schema has lost nothing but descriptions', () => {
  const original = structuredClone(crd.spec.versions[1].schema.openAPIV3Schema.properties.spec);
  const { properties } = original;
  delete properties.schedule.description;
  delete properties.power.anyOf;
  properties.owner.pattern = RegExp(properties.owner.pattern).source;
  properties.cups.type = 'number';
  expect(toStructural(spec, 'Kettle.spec')).toEqual(original);
});

test.for([
  ['JSON', JSON.stringify(crd, null, '\t')],
  ['a List', JSON.stringify({ apiVersion: 'v1', kind: 'List', items: [crd] })],
  ['one of several documents', `---\n# Nothing.\n---\nkind: Namespace\n---\n${yaml}---\n`],
  ['lines that end in carriage returns', yaml.replaceAll('\n', '\r')],
  ['a file from Windows', `\uFEFF${yaml.replaceAll('\n', '\r\n')}`],
])('as %s, it gives the same', ([, text]) => {
  expect(moduleSource(text)).toBe(moduleSource(yaml));
});

test('kinds and the version can be chosen', () => {
  const both = `${yaml}---\n${pots}`;
  expect(moduleSource(both).match(/(?<=export type )\w+/g)).toEqual(['Kettle', 'Pot']);
  const chosen = moduleSource(both, { kinds: ['Pot'], version: 'v1beta1' });
  expect(chosen).toContain("kind<Pot>('kitchen.example.com/v1beta1', 'Pot', 'pots', 'Cluster')");
  expect(chosen).not.toContain('Kettle');
});

test.for([
  ['an empty file', '', {}, 'holds no CustomResourceDefinition. A cluster'],
  ['an object of the kind', 'kind: Kettle', {}, 'only Kettle'],
  ['broken YAML', 'a: b\n c: d', {}, /not valid YAML: .* line 1/],
  ['a Helm template', `{{- if .Values.crds }}\n${yaml}{{- end }}`, {}, 'helm template'],
  ['an old CRD', yaml.replace('k8s.io/v1', 'k8s.io/v1beta1'), {}, 'Use its apiextensions.k8s.io/v1 form'],
  ['a wrong type', yaml.replace('type: boolean', 'type: bool'), {}, /versions\[1].*keep-warm"]\.type: /],
  ['a name that is not one', yaml.replace('kind: Kettle', 'kind: A kettle'), {}, 'spec.names.kind: must be a name'],
  ['one kind twice', `${yaml}---\n${yaml}`, {}, 'declare Kettle twice'],
  ['an unknown kind', yaml, { kinds: ['Pot'] }, 'Give --kind one of: Kettle.'],
  ['an unknown version', yaml, { version: 'v2' }, 'Give --version one of: v1beta1, v1.'],
  ['no served version', yaml.replaceAll('served: true', 'served: false'), {}, 'serves no version'],
])('%s is refused, with the cure', ([, text, choice, why]) => {
  expect(() => moduleSource(text, choice)).toThrow(why);
});
