/** Each Job takes one request, in the variable `HOWDAH_REQUEST`, and leaves one result as its termination message. */
import * as z from 'zod';

export const REQUEST_VARIABLE = 'HOWDAH_REQUEST';

const word = z.string().max(253);
const ids = z.array(z.string());
const nothing = z.object({});

/** How a logical database stores and sorts text, in the words of `CREATE DATABASE`. */
export const Language = z.object({
  encoding: word,
  provider: word,
  collate: word,
  ctype: word,
  locale: word.optional().describe('Of a provider other than libc.'),
  icuRules: z.string().max(1024).optional(),
});
export type Language = z.infer<typeof Language>;

/** The same in SQL, of the row `d` of `pg_database`. Its columns differ from one version to the next. */
export const LANGUAGE_SQL = `json_strip_nulls(json_build_object(
  'encoding', pg_encoding_to_char(d.encoding), 'collate', d.datcollate, 'ctype', d.datctype,
  'provider', CASE to_json(d) ->> 'datlocprovider' WHEN 'i' THEN 'icu' WHEN 'b' THEN 'builtin' ELSE 'libc' END,
  'locale', coalesce(to_json(d) ->> 'datlocale', to_json(d) ->> 'daticulocale'), 'icuRules', to_json(d) ->> 'daticurules'))`;

/**
 * What an import needs the superuser for. Its Jobs leave it in `howdah_ledger.requests`, since it would not fit in a
 * result, and the controller does as much of it as is safe.
 */
export const ImportRequest = z.object({
  roles: z.array(z.object({ name: z.string(), inherits: z.boolean() })).default([]),
  memberships: z.array(z.object({ role: z.string(), member: z.string(), inherits: z.boolean() })).default([]),
  settings: z.array(z.object({ name: z.string(), value: z.string() })).default([]),
  /** The views and routines that would gain rights if they passed to the owner role. */
  owners: z.array(z.object({ routine: z.boolean(), object: z.string(), role: z.string() })).default([]),
});
export type ImportRequest = z.infer<typeof ImportRequest>;

export const BackupType = z.enum(['Full', 'Differential', 'Incremental']);
export type BackupType = z.infer<typeof BackupType>;

const inArchive = z.object({ archiveId: z.string(), lineage: z.string() });

const expiry = inArchive.extend({
  /** It stops by then, even if no controller is running. */
  deadline: z.iso.datetime(),
  /** Without it, everything is kept. */
  retention: z.union([z.object({ count: z.int() }), z.object({ seconds: z.int() })]).optional(),
  /** The backups that a restore or a drill is reading, and those that have passed their drill. */
  backups: z.object({ restoring: ids, drilling: ids, verified: ids }),
  /** An upgrade has yet to move, and may have backed up its new version. */
  keepsUpgradeStanza: z.boolean().optional(),
});

/** The primary's Service, and its major version. */
const onPrimary = z.object({ host: z.string(), version: z.int() });
const asOwner = onPrimary.extend({ database: z.string(), owner: z.string() });

/** The URI and the CA come from the user's Secrets, in the variables `SOURCE_URI` and `SOURCE_CA`. */
const fromSource = asOwner.extend({
  sourceDatabase: z.string().optional(),
  skipExtensionData: z.boolean().optional(),
  mask: z.string().optional(),
  /** With it, the import follows its source. This is the name of the slot there, of the publication and of the subscription. */
  slot: z.string().regex(/^\w+$/).optional(),
  /** With it, the source is the Database's own archive as of that time, which is restored to the Job's volume. */
  restore: inArchive.extend({ time: z.string(), tables: z.array(z.string()).optional() }).optional(),
});

export const JOBS = {
  'take-backup': {
    request: expiry.extend({
      primaryHost: z.string(),
      replicaHost: z.string().optional(),
      backupUid: z.string(),
      type: BackupType.optional(),
      verify: z.boolean(),
    }),
    result: z.object({
      backupId: z.string().regex(/^[-_0-9A-Z]{1,64}$/),
      type: BackupType,
      databaseBytes: z.int(),
      storedBytes: z.int(),
      fromReplica: z.boolean().optional(),
      firstWal: z.string().max(24),
      lastWal: z.string().max(24),
      /** The archive now holds more than retention keeps. */
      expirable: z.boolean(),
    }),
  },
  'expire-backups': { request: expiry, result: nothing },
  'verify-backup': {
    request: inArchive.extend({
      backupId: z.string(),
      check: z.object({ database: z.string(), sql: z.string() }).optional(),
    }),
    result: z.object({ restoreSeconds: z.number() }),
  },
  'plan-restore': {
    request: z.object({
      lineage: z.string().optional(),
      time: z.string().optional(),
      backupId: z.string().optional(),
      /** The source is running, and the archive must have its commits up to this time. */
      notBefore: z.iso.datetime().optional(),
      mayBeEmpty: z.boolean().optional(),
      /** A standby can begin with data that is known not to be the latest. */
      forStandby: z.boolean().optional(),
      /** If the archive's newest lineage was restored by this `restoreFrom`, the answer is its latest data. */
      unlessDone: z.string().optional(),
      /** Only a lineage whose id sorts after this can have been. */
      doneAfter: z.string().optional(),
      /** If it was not, the answer is empty. */
      onlyIfDone: z.boolean().optional(),
    }),
    result: z
      .object({
        lineage: z.string().max(63),
        backupId: z.string().max(64),
        version: z.int(),
        lastWal: z.string().max(24),
        timeline: z.int(),
        doneBefore: z.boolean(),
        /** Of the two archives that it was given, the second has the newer data. */
        inSecond: z.boolean(),
      })
      .partial(),
  },
  'inspect-source': {
    request: fromSource,
    result: z.object({
      totalBytes: z.int(),
      extensions: z.array(z.object({ name: z.string().max(63), schema: z.string().max(63) })).max(32),
      language: Language,
    }),
  },
  'import-database': { request: fromSource, result: nothing },
  'cut-over': { request: fromSource.required({ slot: true }), result: nothing },
  migrate: {
    request: asOwner.extend({
      files: z.array(z.tuple([z.string(), z.string()]).describe('Its name, and the SHA-256 of its text.')),
      lockTimeoutSeconds: z.int(),
      /** The files that ask to run outside a transaction. */
      withoutTransaction: z.array(z.string()).optional(),
      /** A file that has run in part runs again only if it, or this, has changed. */
      retry: z.string().optional(),
    }),
    result: nothing,
  },
  /** `libraries` is as in `shared_preload_libraries`. */
  'check-image': { request: z.object({ version: z.int(), libraries: z.string() }), result: nothing },
  'check-upgrade': {
    request: onPrimary.extend({
      newVersion: z.int(),
      parameters: z.record(z.string(), z.string()),
      online: z.boolean().optional(),
    }),
    result: nothing,
  },
  'back-up-subscriber': { request: inArchive.extend({ primaryHost: z.string() }), result: nothing },
  /** With `copies`, the old data's files are not shared with the new, and stay until the upgrade is done. */
  'convert-data': { request: z.object({ newVersion: z.int(), copies: z.boolean().optional() }), result: nothing },
  'finish-upgrade': { request: onPrimary.extend({ analyzed: z.boolean().optional() }), result: nothing },
};

export type JobCommand = keyof typeof JOBS;
export type RequestOf<Command extends JobCommand> = z.infer<(typeof JOBS)[Command]['request']>;
export type ResultOf<Command extends JobCommand> = z.infer<(typeof JOBS)[Command]['result']>;

/** A command with the request that belongs to it. */
export type JobCall<Command extends JobCommand = JobCommand> = {
  [Each in Command]: { command: Each; request: RequestOf<Each> };
}[Command];
