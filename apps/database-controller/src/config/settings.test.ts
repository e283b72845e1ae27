import { expect, test } from 'vitest';
import { archiveCommand } from './settings.ts';

test.each([
  ['goes to an archive that can be used', { archive: { s3: {} } }, 'a1', 'pgbackrest-push %p a1'],
  ['waits for one that cannot be used yet', { archive: { s3: {} } }, undefined, '/bin/false'],
  ['is let go where none is wanted', {}, undefined, '/bin/true'],
])('WAL %s', (_, spec, archiveId, command) => {
  expect(archiveCommand({ spec }, archiveId)).toBe(command);
});
