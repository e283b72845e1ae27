import { expect, test } from 'vitest';
import { PgBackRestError } from '../archive/errors.ts';
import { incrementalOrFull } from './fallback.ts';

const unreadable = new PgBackRestError('ERROR: [042]: unexpected eof', 42);
const [full, locked, late] = [['[28] No space left on device'], ['', 50], ['', 82]].map(
  (told) => new PgBackRestError(...told),
);
const other = new Error('not of pgBackRest');

test.each([
  ['no fault', [], 'I', undefined],
  ['a fault that passes', [unreadable], 'II', undefined],
  ['a fault that stays', [unreadable, unreadable], 'IIF', undefined],
  ['one that fails the full backup too', [unreadable, unreadable, unreadable], 'IIF', unreadable],
  ['a full archive', [full], 'I', full],
  ['an archive that fills on the second try', [unreadable, full], 'II', full],
  ['another backup that is running', [locked], 'I', locked],
  ['WAL that is not archived', [late], 'I', late],
  ['a fault of the agent', [other], 'I', other],
])('%s', async (_, errors, expected, thrown) => {
  let tried = '';
  const error = await incrementalOrFull(async (type) => {
    tried += type[0];
    if (errors[tried.length - 1]) throw errors[tried.length - 1];
  }).catch((error) => error);
  expect([tried, error]).toEqual([expected, thrown]);
});
