/** Where WAL and backups are kept, and how a Database is restored from there. */
import { rules, type Rule } from '@howdah/crd';
import * as z from 'zod';
import { archiveVolume, identifier, maskScript, namespaceName, objectName, secretKey, word } from './fields.ts';

const PATH_PART = '[-_a-zA-Z0-9][-_.a-zA-Z0-9]*';

const bucketOf = (pattern: string, length: number): z.ZodString =>
  rules(z.string().max(length), {
    rule: `self.matches('^[a-z0-9]${pattern}+[a-z0-9]$')`,
    message:
      'must be the name alone, in lower case, such as backups. It has no s3:// or gs://, and a folder goes in path',
  });

const bucketName = bucketOf('[-.a-z0-9]', 63);

const path = z
  .string()
  .max(640)
  .regex(new RegExp(`^/?(${PATH_PART}/?)*$`))
  .optional()
  .describe(
    'A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.',
  );

const HOST = '[a-zA-Z0-9][-.a-zA-Z0-9]*';
const IN_CLUSTER = `[-a-z0-9]+([.][-a-z0-9]+[.]svc([.]${HOST})?)?`;

const endpoint = rules(z.string().max(270), {
  rule: `self.matches('^((https://)?${HOST}|http://${IN_CLUSTER})(:[0-9]{1,5})?/?$')`,
  message:
    'must be a host with no path, such as https://s3.example.com:9000. Plain HTTP is only for a Service, such as http://minio.storage.svc:9000',
}).optional();

const endpointCA = secretKey
  .optional()
  .describe("A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs.");

const podIdentity = z
  .boolean()
  .optional()
  .describe('Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.');

const secretOrIdentity = (secret: string): Rule => ({
  rule: `has(self.${secret}) != (has(self.podIdentity) && self.podIdentity)`,
  message: `needs either ${secret} or podIdentity: true, and not both`,
});

const s3Fields = z.object({
  bucket: bucketName.describe("The bucket's name. The bucket must already exist."),
  path,
  region: z
    .string()
    .max(63)
    .regex(/^[-_a-zA-Z0-9]+$/)
    .optional()
    .describe('Default: us-east-1.'),
  endpoint: endpoint.describe("The S3 server's address. Default: Amazon S3's for the region."),
  endpointCA,
  forcePathStyle: z.boolean().optional().describe("Puts the bucket in each request's path, and not in its host name."),
  credentialsSecret: objectName
    .optional()
    .describe('A Secret with `AWS_ACCESS_KEY_ID`, `AWS_SECRET_ACCESS_KEY` and, if need be, `AWS_SESSION_TOKEN`.'),
  podIdentity,
});

const gcsFields = z.object({
  bucket: bucketOf('[-_.a-z0-9]', 222).describe("The bucket's name, without gs://. The bucket must already exist."),
  path,
  endpoint: endpoint.describe('Default: storage.googleapis.com.'),
  endpointCA,
  credentialsFrom: secretKey.optional().describe("A service account's key file, in JSON."),
  podIdentity,
});

const azureFields = z.object({
  account: z
    .string()
    .max(24)
    .regex(/^[a-z0-9]{3,}$/)
    .describe("The storage account's name."),
  container: bucketName.describe("The container's name. The container must already exist."),
  path,
  endpoint: endpoint.describe('The Blob service, without the account. Default: blob.core.windows.net.'),
  endpointCA,
  forcePathStyle: z.boolean().optional().describe("Puts the account in each request's path, and not in its host name."),
  credentialsSecret: objectName
    .optional()
    .describe('A Secret with either `AZURE_STORAGE_KEY` or `AZURE_STORAGE_SAS_TOKEN`.'),
  podIdentity,
});

const buckets = {
  s3: rules(s3Fields, secretOrIdentity('credentialsSecret')).optional().describe('A bucket of Amazon S3 or its like.'),
  gcs: rules(gcsFields, secretOrIdentity('credentialsFrom')).optional().describe('A bucket of Google Cloud Storage.'),
  azure: rules(azureFields, secretOrIdentity('credentialsSecret'), {
    rule: "has(self.credentialsSecret) || !has(self.endpoint) || !self.endpoint.startsWith('http:')",
    message: 'must use HTTPS with podIdentity, because Azure takes its tokens in no other way',
    fieldPath: '.endpoint',
  })
    .optional()
    .describe('A container of Azure Blob Storage.'),
};

function exactlyOneOf(...fields: string[]): Rule {
  return {
    rule: `[${fields.map((field) => `has(self.${field})`).join(', ')}].exists_one(given, given)`,
    message: `needs exactly one of ${fields.join(', ')}`,
  };
}

const encryption = z
  .object({
    keyFrom: secretKey.describe(
      'The encryption key: one line of 16 to 1,024 characters. If you lose it, nothing can be restored.',
    ),
  })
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
    volume: archiveVolume.optional().describe('A volume of its own, which outlives the Database.'),
    ...buckets,
    encryption: encryption.optional(),
    retention: retention.optional(),
  }),
  exactlyOneOf('volume', 's3', 'gcs', 'azure'),
);

export const secondArchive = rules(
  z.object({ ...buckets, encryption: encryption.optional(), retention: retention.optional() }),
  exactlyOneOf('s3', 'gcs', 'azure'),
);

/** As a status gives it: enough to read an archive after its Database has gone. */
export const location = z.object({
  id: word.describe('Identifies the archive. It changes with the lineage, and when the archive moves.'),
  claimName: word.optional(),
  s3: s3Fields.optional().describe('The bucket. Here `path` is the full path, with the namespace and name.'),
  gcs: gcsFields.optional().describe('As `s3`.'),
  azure: azureFields.optional().describe('As `s3`.'),
  encryption: encryption.optional(),
});
export type Location = z.infer<typeof location>;

/** Only the location, out of something that has more. */
export function locationIn({ id, claimName, s3, gcs, azure, encryption }: Location): Location {
  return { id, claimName, s3, gcs, azure, encryption };
}

export const instant = rules(z.string().max(40), {
  rule: "self.matches('^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]{1,6})?(Z|[-+][0-9]{2}:[0-9]{2})$')",
  message: 'must be a time with its zone, such as 2026-12-01T10:00:00Z or 2026-12-01T12:00:00+02:00',
});

export const lineageId = z
  .string()
  .max(63)
  .regex(/^[-0-9a-f]+$/);

/** Another Database's. */
export const sourceArchive = rules(
  z.object({
    ...buckets,
    encryption: encryption.optional(),
    namespace: namespaceName
      .optional()
      .describe("The namespace that the source Database was in. Default: this Database's."),
  }),
  exactlyOneOf('s3', 'gcs', 'azure'),
);

export const restoreFrom = rules(
  z
    .object({
      backup: objectName.describe('A Backup in the same namespace. Without `time`, the data is as when that ended.'),
      database: objectName.describe('A Database, which need not exist any more. Without `time`, its latest data.'),
      ownArchive: z.boolean().describe('The latest data in `spec.archive`, or none if that is empty.'),
      time: instant.describe('Restores every commit up to this time, and none after it.'),
      backupId: z
        .string()
        .max(64)
        .regex(/^[0-9]{8}-[0-9]{6}F(_[0-9]{8}-[0-9]{6}[DI])?$/)
        .describe('The data as it was when this backup ended.'),
      lineage: lineageId.describe(
        'The lineage to restore, if several Databases have had that name. Default: the newest that can satisfy the request.',
      ),
      mask: z
        .array(z.object({ database: identifier.describe('The logical database to run it in.'), sql: maskScript }))
        .max(16)
        .describe(
          'SQL scripts that change the copy before anybody can connect. Each runs as the superuser, in one transaction.',
        ),
      archive: sourceArchive.describe(
        'The bucket of `database`, as in its `spec.archive`. Give it when no object in this namespace records where that archive is.',
      ),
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
  {
    rule: '!has(self.mask) || !has(self.ownArchive) || !self.ownArchive',
    message: 'can have mask only with backup or database',
  },
  { rule: 'has(self.database) || !has(self.archive)', message: 'can have archive only with database' },
  { rule: '!has(self.time) || !has(self.backupId)', message: 'can have time or backupId, and not both' },
);
