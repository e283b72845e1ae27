/** Where WAL and backups are kept, and how a Database is restored from there. */
import { rules } from '@howdah/crd';
import { z } from 'zod';
import { namespaceName, objectName, secretKey, volume, word } from './fields.ts';

const PATH_PART = '[-_a-zA-Z0-9][-_.a-zA-Z0-9]*';

const s3Fields = z.object({
  bucket: z
    .string()
    .max(63)
    .regex(/^[a-z0-9][-.a-z0-9]+[a-z0-9]$/)
    .describe('It must exist.'),
  path: z
    .string()
    .max(640)
    .regex(new RegExp(`^/?(${PATH_PART}/?)*$`))
    .optional()
    .describe('The archive is under `<path>/<namespace>/<name>`, so many Databases can have the same.'),
  region: z
    .string()
    .max(63)
    .regex(/^[-_a-zA-Z0-9]+$/)
    .optional()
    .describe('Default: us-east-1.'),
  endpoint: rules(z.string().max(270), {
    rule: "self.matches('^(https://)?[a-zA-Z0-9][-.a-zA-Z0-9]*(:[0-9]{1,5})?/?$')",
    message: 'must be a host with HTTPS and no path, such as https://s3.example.com:9000',
  })
    .optional()
    .describe("Default: Amazon's, for the region."),
  endpointCA: secretKey.optional().describe('The CA that vouches for the endpoint. Default: the public ones.'),
  forcePathStyle: z.boolean().optional().describe("Puts the bucket in each request's path, and not in its host name."),
  credentialsSecret: objectName
    .optional()
    .describe('A Secret with `AWS_ACCESS_KEY_ID`, `AWS_SECRET_ACCESS_KEY` and, if need be, `AWS_SESSION_TOKEN`.'),
  podIdentity: z
    .boolean()
    .optional()
    .describe('Uses the web identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.'),
});

const s3 = rules(s3Fields, {
  rule: 'has(self.credentialsSecret) != (has(self.podIdentity) && self.podIdentity)',
  message: 'needs either credentialsSecret or podIdentity: true, and not both',
});

const encryption = z
  .object({ keyFrom: secretKey.describe('One line of 16 to 1,024 characters. Without it, nothing can be restored.') })
  .describe('Encrypts all that is stored, with AES-256. An archive keeps the key that it began with.');

export const retention = rules(z.union([z.int().min(1).max(9999), z.string().max(16)]), {
  rule: "type(self) == int || self.matches('^[1-9][0-9]{0,3}[hdw]$')",
  message:
    'must have its unit, such as 36h, 30d for 30 days or 8w, or be a number of full backups with no quotes, such as 3',
}).describe(
  'How far back a restore must be possible, such as 36h, 30d or 8w, or a number of full backups to keep. Default: `status.defaultRetention`, which is 30d for a new Database.',
);

export const archive = rules(
  z.object({
    volume: volume.optional().describe('A volume of its own, which outlives the Database.'),
    s3: s3.optional().describe('A bucket, which also outlives the cluster.'),
    encryption: encryption.optional(),
    retention: retention.optional(),
  }),
  { rule: 'has(self.volume) != has(self.s3)', message: 'needs either volume or s3, and not both' },
);

/** As a status gives it: enough to read an archive after its Database has gone. */
export const location = z.object({
  id: word.describe('Changes when the lineage or the place does.'),
  claimName: word.optional(),
  s3: s3Fields.optional().describe('Here, `path` is the whole of it.'),
  encryption: encryption.optional(),
});
export type Location = z.infer<typeof location>;

export const restoreFrom = rules(
  z
    .object({
      backup: objectName.describe('A Backup in the same namespace. Without `time`, the data is as when that ended.'),
      database: objectName.describe('A Database, which need not exist any more. Without `time`, its latest data.'),
      ownArchive: z.boolean().describe('The latest data in `spec.archive`, or none if that is empty.'),
      time: rules(z.string().max(40), {
        rule: "self.matches('^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]{1,6})?(Z|[-+][0-9]{2}:[0-9]{2})$')",
        message: 'must be a time with its zone, such as 2026-12-01T10:00:00Z or 2026-12-01T12:00:00+02:00',
      }).describe('Every commit up to this time, and none after it.'),
      backupId: z
        .string()
        .max(64)
        .regex(/^[0-9]{8}-[0-9]{6}F(_[0-9]{8}-[0-9]{6}[DI])?$/)
        .describe('The data as it was when this backup ended.'),
      lineage: z
        .string()
        .max(63)
        .regex(/^[-0-9a-f]+$/)
        .describe('Which of the Databases that have had that name. Default: the newest that will do.'),
      archive: z
        .object({
          s3: s3.describe("As in that Database's `spec.archive`."),
          encryption: encryption.optional(),
          namespace: namespaceName.optional().describe("The namespace that it was in. Default: this one's."),
        })
        .describe('With `database`: its bucket, for when nothing in this namespace tells of it.'),
    })
    .partial(),
  {
    rule: '[has(self.backup), has(self.database), has(self.ownArchive) && self.ownArchive].exists_one(given, given)',
    message: 'needs exactly one of backup, database and ownArchive: true',
  },
  {
    rule: '!has(self.backup) || !has(self.lineage) && !has(self.backupId)',
    message: 'can have lineage and backupId only with database or ownArchive',
  },
  { rule: 'has(self.database) || !has(self.archive)', message: 'can have archive only with database' },
  { rule: '!has(self.time) || !has(self.backupId)', message: 'can have time or backupId, and not both' },
);
