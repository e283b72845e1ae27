/** What a run does when the incremental backup that it chose fails. */
import type { BackupType } from '@howdah/agent-protocol';
import { PgBackRestError } from '../archive/errors.ts';
import { log } from '../log.ts';

/**
 * An incremental backup reads the block maps of those that it rests on, so one that is damaged would fail every run.
 * A full one may make older ones expire, so a single failure, such as a bucket's, is not enough to cause one.
 */
export async function incrementalOrFull(take: (type: BackupType) => Promise<void>): Promise<void> {
  for (const next of ['another', 'a full one']) {
    try {
      await take('Incremental');
      return;
    } catch (error) {
      if (!mayRestOnDamage(error)) throw error;
      log(`Could not take an incremental backup, so ${next} is taken: ${error.message}`, 'WARNING');
    }
  }
  await take('Full');
}

/** pgBackRest parses a map unchecked, and may then give any error or crash. Only a few errors rule that cause out. */
function mayRestOnDamage(error: unknown): error is PgBackRestError {
  const isUnrelated = PgBackRestError.is(error, 'ArchiveTimeoutError', 'LockAcquireError');
  return error instanceof PgBackRestError && error.code !== 'ArchiveFull' && !isUnrelated;
}
