import { keyedList, rules } from '@howdah/crd';
import { z } from 'zod';
import { allowedNamespaces } from './allowance.ts';
import { archive, restoreFrom } from './archive.ts';
import { annotationMap, imageName, objectName, resources, timeZone, volume } from './fields.ts';
import { logicalDatabase } from './logical-database.ts';
import { monitoring } from './monitoring.ts';
import { podSettings } from './pod-settings.ts';

/** A quoted name that began with a slash would be a pattern, and one that began with @ a file. */
const HBA_NAME = String.raw`([-+\w.$]+|"[^"/@\\[:cntrl:]][^"\\[:cntrl:]]*")`;
const HBA_NAMES = `${HBA_NAME}(,${HBA_NAME})*`;
const HBA_ADDRESS = '(all|samehost|samenet|[0-9a-fA-F.:]+/[0-9]+)';

const hbaRule = rules(z.string().max(256), {
  rule: `self.matches(r'^host(ssl|nossl)? +${HBA_NAMES} +${HBA_NAMES} +${HBA_ADDRESS} +(scram-sha-256|md5|password|trust|reject)$')`,
  message:
    'must be: host, hostssl or hostnossl; databases; roles; all or a range such as 10.0.0.0/8; and scram-sha-256, md5, password, trust or reject',
});

const service = z
  .object({
    type: z.enum(['ClusterIP', 'NodePort', 'LoadBalancer']).describe('Default: ClusterIP.'),
    annotations: annotationMap,
    loadBalancerSourceRanges: z
      .array(
        z
          .string()
          .max(64)
          .regex(/^[0-9a-fA-F.:]+[/][0-9]{1,3}$/),
      )
      .max(64)
      .describe('Who may reach a LoadBalancer, as ranges such as 10.0.0.0/8.'),
  })
  .partial();

const pooler = z
  .object({
    replicas: z.int().min(0).max(16).describe('Default: 1.'),
    poolMode: z
      .enum(['transaction', 'session'])
      .describe('How long a client keeps a connection. Default: transaction.'),
    defaultPoolSize: z
      .int()
      .min(1)
      .max(10_000)
      .describe('Connections from each pooler, for each role and database. Default: 20.'),
    maxClientConnections: z.int().min(1).max(100_000).describe('Clients of each pooler. Default: 1000.'),
    resources: resources.describe('Default: requests of 50m and 32Mi.'),
    imageName: imageName.describe('Default: `status.pinnedImage`, so that `spec.imageName` cuts off no client.'),
  })
  .partial();

const certificates = z
  .object({
    serverTLSSecret: objectName.describe(
      'A Secret with `tls.crt`, `tls.key` and `ca.crt`, for PostgreSQL and the pooler to show to clients. Default: one from its own CA.',
    ),
    serverAltDNSNames: z
      .array(
        z
          .string()
          .max(253)
          .regex(/^([*][.])?[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$/),
      )
      .max(32)
      .describe('Further names for the certificates from its own CA.'),
  })
  .partial();

const maintenanceWindow = z.object({
  days: z
    .array(z.enum(['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday']))
    .min(1)
    .max(7)
    .optional()
    .describe('The days on which it opens. Default: every day.'),
  startTime: rules(z.string().max(5), {
    rule: "self.matches('^([01][0-9]|2[0-3]):[0-5][0-9]$')",
    message: 'must be a time of day such as "03:00", in quotes',
  }).describe('When it opens, such as "03:00".'),
  durationMinutes: z.int().min(10).max(1440).optional().describe('How long it stays open. Default: 60.'),
  timeZone: timeZone.optional().describe('Such as Europe/Berlin. Default: UTC.'),
});

const fields = z.object({
  version: z
    .int()
    .min(15)
    .max(99)
    .optional()
    .describe('The major version, 15 or 17. Raising it upgrades the data. Default: the newest on offer, chosen once.'),
  replicas: z
    .int()
    .min(0)
    .max(16)
    .default(1)
    .describe('Instances, the primary included. 0 stops them and keeps the data.'),
  storage: volume.prefault({}).describe("Each instance's volume."),
  synchronous: z
    .boolean()
    .optional()
    .describe(
      'Whether a commit waits until a replica has it. Default: yes, but the primary of two goes on alone while its replica is down.',
    ),
  imageName: imageName
    .optional()
    .describe(
      'The image for the instances. It must have their major version, and both for an upgrade. Default: `status.pinnedImage`.',
    ),
  maintenanceWindow: maintenanceWindow
    .optional()
    .describe('When it may begin to take an image that is on offer, unasked.'),
  resources: resources
    .optional()
    .describe("Requests and limits of each instance's `postgres` container. Default: requests of 100m and 256Mi."),
  parameters: z
    .record(z.string(), z.union([z.string().max(1024), z.number(), z.boolean()]))
    .meta({ maxProperties: 200 })
    .optional()
    .describe('PostgreSQL settings. They are checked against the running server before they are applied.'),
  shared_preload_libraries: z
    .array(
      z
        .string()
        .max(63)
        .regex(/^\w[-\w]*$/),
    )
    .max(16)
    .optional()
    .describe(
      'Libraries of the image to load at start. Listing the extension pg_stat_statements is enough for that one.',
    ),
  pg_hba: z
    .array(hbaRule)
    .max(64)
    .optional()
    .describe('Rules that come before the one that lets every User in over TLS.'),
  databases: keyedList(logicalDatabase, 'name', 64)
    .default([{ name: 'app' }])
    .describe('Logical databases to create. Removing an entry drops nothing.'),
  archive: archive.optional().describe('Where WAL and backups go. Without it, WAL is recycled and no Backup can run.'),
  restoreFrom: restoreFrom
    .optional()
    .describe('Where the first data comes from. It is not read again once the Database has data.'),
  serviceAccountAnnotations: annotationMap
    .optional()
    .describe('For the ServiceAccounts `<name>-postgres` and `<name>-backup`. A change restarts the instances.'),
  allowedNamespaces: allowedNamespaces.optional().describe('Other namespaces whose Users may refer to it.'),
  pooler: pooler.optional().describe('PgBouncer, behind the Service `<name>-pooler`.'),
  services: z
    .object({ rw: service, ro: service, pooler: service })
    .partial()
    .optional()
    .describe('How each Service is exposed.'),
  certificates: certificates.optional(),
  monitoring: monitoring.optional(),
  paused: z.boolean().optional().describe('Holds back every change. Failover, Users and Backups go on.'),
  deletionPolicy: z
    .enum(['Retain', 'Delete'])
    .default('Retain')
    .describe("Whether the instances' volumes outlive the Database. The archive always does."),
  ...podSettings.shape,
});

export const spec = rules(
  fields,
  {
    rule: '!has(self.synchronous) || !self.synchronous || self.replicas != 1',
    message: 'needs a replica: raise spec.replicas, or remove it',
    fieldPath: '.synchronous',
  },
  {
    rule: "!has(self.monitoring) || !has(self.monitoring.queries) || self.monitoring.queries.all(query, !has(query.database) || query.database == 'postgres' || self.databases.exists(listed, listed.name == query.database))",
    message: 'must each have a database that spec.databases lists, or postgres',
    fieldPath: '.monitoring.queries',
  },
  {
    rule: '!has(self.restoreFrom) || !has(self.restoreFrom.ownArchive) || !self.restoreFrom.ownArchive || has(self.archive)',
    message: 'needs spec.archive',
    fieldPath: '.restoreFrom.ownArchive',
  },
);
