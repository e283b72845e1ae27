import { expect, test } from 'vitest';
import { chooseSynchrony } from './synchrony.ts';

const skipping = { parameters: { Synchronous_Commit: false } };

test.each([
  ['one instance', { replicas: 1 }, true, {}, 'off'],
  ['two', { replicas: 2 }, undefined, { initialized: false }, 'preferred'],
  ['two that were asynchronous', { replicas: 2 }, false, {}, 'preferred'],
  ['two that ask for it', { replicas: 2, synchronous: true }, true, { streaming: 0 }, 'required'],
  ['two that decline it', { replicas: 2, synchronous: false }, true, {}, 'off'],
  ['two with synchronous_commit off', { replicas: 2, ...skipping }, false, {}, 'off'],
  ['two with remote_apply', { replicas: 2, parameters: { synchronous_commit: 'remote_apply' } }, true, {}, 'preferred'],
  ['three with synchronous_commit off', { replicas: 3, ...skipping }, true, {}, 'required'],
  ['a new Database of three', { replicas: 3 }, undefined, { initialized: false, streaming: 0 }, 'required'],
  ['three over retained volumes', { replicas: 3 }, undefined, { streaming: 0 }, 'required'],
  ['scaling up, before any replica streams', { replicas: 3 }, false, { streaming: 0 }, 'preferred'],
  ['scaling up, once one does', { replicas: 3 }, false, {}, 'required'],
  ['scaling down, while the third is there', { replicas: 2 }, true, { instances: 3 }, 'required'],
  ['losing every replica of three', { replicas: 3 }, true, { streaming: 0 }, 'required'],
  ['asleep', { replicas: 0 }, true, { streaming: 0 }, 'required'],
  ['asleep since its replica was down', { replicas: 0 }, false, { streaming: 0 }, 'preferred'],
])('%s', (_, spec, synchronous, seen, expected) => {
  const usual = { initialized: true, streaming: 1, instances: spec.replicas };
  expect(chooseSynchrony({ spec, status: { synchronous } }, { ...usual, ...seen })).toBe(expected);
});
