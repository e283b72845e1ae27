import { expect, test } from 'vitest';
import { PgBackRestError } from './errors.ts';

test.each([
  ['its exit code', 'ERROR: [045]: any words', 45, 'ArchiveDuplicateError'],
  [
    "the type of a repository's error",
    'ERROR: [104]: errors:\n  repo1: [LockAcquireError] any words',
    104,
    'LockAcquireError',
  ],
])('an error is known by %s', (_, output, exitCode, type) => {
  const error = new PgBackRestError(output, exitCode);
  expect([type, 'CryptoError'].map((type) => PgBackRestError.is(error, type))).toEqual([true, false]);
});

test("a full volume is known by its errno, and not by pgBackRest's code of the same number", () => {
  expect(new PgBackRestError("ERROR: [064]: unable to write 'x': [28] Kein Platz").code).toBe('ArchiveFull');
  expect(new PgBackRestError('ERROR: [028]: backup and archive info files exist but do not match').code).toBe('Error');
});

test("of an S3 server's answer, only its code is passed on", () => {
  const answer =
    'ERROR: [039]: HTTP request failed with 403 (Forbidden):\n*** Content ***:\n<Code>Bad</Code><Key>AKIA</Key>';
  expect(new PgBackRestError(answer).message).toBe('HTTP request failed with 403 (Forbidden): Bad');
});
