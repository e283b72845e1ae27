import { expect, test } from 'vitest';
import { growth } from './trial-job.ts';

const held = { requests: { cpu: '2', memory: '4Gi' }, limits: { memory: '4Gi' } };

test.each([
  [
    'the same resources need next to nothing',
    held,
    { requests: { cpu: '10m', memory: '32Mi' }, limits: { memory: '192Mi' } },
  ],
  ['what is added is asked for', { requests: { cpu: '3', memory: '6Gi' } }, { requests: { cpu: '1', memory: '2Gi' } }],
  [
    'a limit alone is a request too',
    { limits: { memory: '5Gi' } },
    { requests: { cpu: '10m', memory: '1Gi' }, limits: { memory: '1Gi' } },
  ],
])('%s', (_, wanted, expected) => {
  expect(growth(wanted, held)).toEqual(expected);
});

test('it asks for no less than a LimitRange has made the sidecars ask', () => {
  expect(growth(held, held, { requests: { cpu: '250m' } }).requests.cpu).toBe('250m');
});
