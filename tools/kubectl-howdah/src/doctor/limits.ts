import { LONGEST_LAG_S } from '@howdah/agent-protocol';
import { FILLING_SHARE } from '@howdah/api';

/**
 * From where on something is a problem. Where Howdah itself acts at a value, that value is shared with the alert.
 * The rest may lie somewhat before their alerts: whoever asks doctor is already looking, while an alert interrupts
 * somebody, and what it fired for must still be found here after a small recovery.
 */
export const Limit = {
  diskShare: FILLING_SHARE,
  lagSeconds: LONGEST_LAG_S,
  /** From here on the alert also looks at the rate of growth, which one look cannot show. */
  notableDiskShare: 0.5,
  unarchivedFiles: 128,
  /** PostgreSQL stops when it cannot make its next WAL file, of 16 MiB. */
  fullDiskBytes: 32 * 2 ** 20,
  connectionShare: 0.8,
  lagBytes: 256 * 2 ** 20,
  /** Half as much again as the age at which autovacuum steps in by default. */
  transactionIdAge: 300_000_000,
  certificateMs: 21 * 86_400_000,
  backupAgeMs: 7 * 86_400_000,
  runMs: 3 * 3600_000,
  /** How late a schedule, a rotation or the restorable window may be. */
  latenessMs: 5 * 60_000,
};
