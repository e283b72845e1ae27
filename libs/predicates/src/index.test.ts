import { expect, it } from 'vitest';
import {
  allOf,
  annotationsChanged,
  anyOf,
  conditionChanged,
  deletionStarted,
  generationChanged,
  labelsChanged,
  not,
} from './index.ts';

function object(metadata = {}, writable = {}, ready = {}) {
  const condition = {
    status: 'True' as const,
    reason: 'Up',
    message: '',
    observedGeneration: 1,
    lastTransitionTime: '',
  };
  return {
    apiVersion: 'v1',
    kind: 'Thing',
    metadata: { name: 'a', uid: 'a', resourceVersion: '1', creationTimestamp: '', generation: 1, ...metadata },
    status: {
      conditions: [
        { ...condition, type: 'Writable', ...writable },
        { ...condition, type: 'Ready', ...ready },
      ],
    },
  };
}

const updates = {
  version: object({ resourceVersion: '2' }),
  'empty maps': object({ labels: {}, annotations: {} }),
  spec: object({ generation: 2 }),
  'spec, seen': object({ generation: 2 }, { observedGeneration: 2 }),
  'label a': object({ labels: { a: '1' } }),
  'label b': object({ labels: { b: '1' } }),
  'annotation a': object({ annotations: { a: '1' } }),
  'annotation b': object({ annotations: { b: '1' } }),
  deletion: object({ deletionTimestamp: 'now' }),
  'Writable status': object({}, { status: 'False' }),
  'Writable message': object({}, { message: 'Other.' }),
  'Ready status': object({}, {}, { status: 'False' }),
};

it.each([
  ['the generation', generationChanged, ['spec', 'spec, seen']],
  ['any label', labelsChanged(), ['label a', 'label b']],
  ['one label', labelsChanged('a'), ['label a']],
  ['any annotation', annotationsChanged(), ['annotation a', 'annotation b']],
  ['one annotation', annotationsChanged('b'), ['annotation b']],
  ['deletion', deletionStarted, ['deletion']],
  ['one condition', conditionChanged('Writable'), ['spec', 'Writable status', 'Writable message']],
  ['either of two', anyOf(labelsChanged('a'), deletionStarted), ['label a', 'deletion']],
  ['one but not another', allOf(labelsChanged(), not(labelsChanged('a'))), ['label b']],
])('a predicate on %s passes those updates and no other', (_, predicate, expected) => {
  const passed = Object.entries(updates).filter(([, after]) => predicate(object(), after));
  expect(passed.map(([name]) => name)).toEqual(expected);
});
