/** What passes through mounted files and HTTP, to and from the pods that keep running. */
import * as z from 'zod';
import { Failure } from './failure.ts';

export const File = {
  archiveAccess: 'archive.json',
  bootstrap: 'bootstrap.json',
  instanceSpec: 'instances.json',
  queries: 'queries.json',
  pooler: 'pooler.ini',
  ldapPassword: 'ldap-password',
  standbyPassword: 'standby-password',
} as const;

/** The variables of an instance's containers. */
export const InstanceEnvironment = z.object({
  POD_NAME: z.string(),
  POD_IP: z.string(),
  POSTGRES_VERSION: z.coerce.number().int(),
  /** During an upgrade by logical replication, the higher of the two versions whose programs the pod has. */
  HOWDAH_NEW_VERSION: z.coerce.number().int().optional(),
});

/** The variables of the agent beside a pooler. */
export const PoolerEnvironment = z.object({
  POD_IP: z.string(),
  PRIMARY_SERVICE: z.string(),
  /** Only for the pooler in front of the replicas. */
  REPLICA_SERVICE: z.string().optional(),
  GRACE_PERIOD_SECONDS: z.coerce.number().int(),
});

/** How to reach an archive. The options are pgBackRest's. */
const OneArchive = z.object({
  id: z.string(),
  options: z.record(z.string(), z.string()),
  ca: z.string().optional(),
  /** The key file of a Google service account. */
  gcsKey: z.string().optional(),
  /** The `restoreFrom` that gave the lineage its data, which the archive keeps on record. */
  restoredFrom: z.string().optional(),
});
export const ArchiveAccess = OneArchive.extend({ second: OneArchive.optional() });
export type ArchiveAccess = z.infer<typeof ArchiveAccess>;

export const RestorePlan = z.object({
  archiveId: z.string(),
  lineage: z.string(),
  backupId: z.string(),
  time: z.string().optional(),
  timeline: z.int().optional(),
  lastWal: z.string().optional(),
});
export type RestorePlan = z.infer<typeof RestorePlan>;

/** Which instance makes the first data. Without `restore` that is empty. Without the file, no instance makes any. */
export const Bootstrap = z.object({
  instance: z.string(),
  restore: z.union([z.literal('undecided'), RestorePlan]).optional(),
  /** The claim of another Database's that the volume is a clone of. */
  clone: z.string().optional(),
  mask: z.array(z.object({ database: z.string(), sql: z.string() })).optional(),
  /** The data stays in recovery. Without `restore`, it is copied from the source's primary. */
  standby: z.boolean().optional(),
});
export type Bootstrap = z.infer<typeof Bootstrap>;

/** The result of the init container `prepare`. `restored` is null for data that began empty, and absent for a copy. */
export const Prepared = z.object({ restored: RestorePlan.nullish() });
export type Prepared = z.infer<typeof Prepared>;

export const Query = z.object({
  name: z.string(),
  sql: z.string(),
  database: z.string().optional(),
  labels: z.array(z.string()).optional(),
  counters: z.array(z.string()).optional(),
  primary: z.boolean().optional(),
});
export type Query = z.infer<typeof Query>;

/** The archive has every WAL file from the one to the other, and so every commit up to that time. */
export const WalRange = z.object({ firstWal: z.string(), lastWal: z.string(), time: z.iso.datetime() });
export type WalRange = z.infer<typeof WalRange>;

/** What an instance last found of the archive with this id. */
export const ArchiveStatus = z.object({
  id: z.string(),
  failure: Failure.optional(),
  confirmed: WalRange.optional(),
  oldestBackupId: z.string().optional(),
  /** When the oldest backup ended that the confirmed WAL follows on from. */
  restorableFrom: z.iso.datetime().optional(),
  earlierWindows: z.array(z.object({ from: z.iso.datetime(), to: z.iso.datetime() })).optional(),
});
export type ArchiveStatus = z.infer<typeof ArchiveStatus>;

/** The answer to `GET /volume` and `GET /wal-volume`. */
export const VolumeUsage = z.object({ usedBytes: z.int().min(0), capacityBytes: z.int().positive() });
export type VolumeUsage = z.infer<typeof VolumeUsage>;

/** What a backup's Job answers while it copies. */
export const BackupProgress = z.object({ copiedBytes: z.int().min(0), totalBytes: z.int().min(0) });
export type BackupProgress = z.infer<typeof BackupProgress>;
