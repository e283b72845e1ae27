import { keyedList, rules } from '@howdah/crd';
import * as z from 'zod';
import { allowedNamespaces } from './allowance.ts';
import { archive, restoreFrom, secondArchive } from './archive.ts';
import { annotationMap, imageName, objectName, resources, secretKey, timeZone, volume } from './fields.ts';
import { EXTRAS_RULES, instanceExtras } from './instance-extras.ts';
import { logicalDatabase } from './logical-database.ts';
import { monitoring } from './monitoring.ts';
import { podSettings } from './pod-settings.ts';
import { rewind } from './rewind.ts';
import { standbyOf } from './standby.ts';
import { upgrade } from './upgrade.ts';

/** A quoted name that began with a slash would be a pattern, and one that began with @ a file. */
const HBA_NAME = String.raw`([-+\w.$]+|"[^"/@\\[:cntrl:]][^"\\[:cntrl:]]*")`;
const HBA_NAMES = `${HBA_NAME}(,${HBA_NAME})*`;
const HBA_ADDRESS = '(all|samehost|samenet|[0-9a-fA-F.:]+/[0-9]+)';

const HBA_METHODS = 'scram-sha-256|md5|password|trust|reject|cert|ldap';
const HBA_OPTION = String.raw`[a-z]+=([^ ,"#@\\[:cntrl:]]+|"[^"\\[:cntrl:]]*")`;

const hbaRule = rules(
  z.string().max(512),
  {
    rule: `self.matches(r'^host(ssl|nossl)? +${HBA_NAMES} +${HBA_NAMES} +${HBA_ADDRESS} +(${HBA_METHODS})( +${HBA_OPTION})*$')`,
    message:
      'must be: host, hostssl or hostnossl; databases; roles; all or a range such as 10.0.0.0/8; scram-sha-256, md5, password, trust, reject, cert or ldap; and any options, as name="value"',
  },
  {
    rule: "!self.contains('ldapbindpasswd')",
    message: 'must not hold a password: put that in a Secret, and name it in spec.ldapBindPasswordFrom',
  },
);

const settings = z.record(z.string(), z.union([z.string().max(1024), z.number(), z.boolean()]));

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
      .describe(
        'Whether a client holds a server connection for one transaction or for its whole session. Default: transaction.',
      ),
    defaultPoolSize: z
      .int()
      .min(1)
      .max(10_000)
      .describe('Connections from each pooler, for each role and database. Default: 20.'),
    maxClientConnections: z
      .int()
      .min(1)
      .max(100_000)
      .describe('The most clients that each pooler accepts. Default: 1000.'),
    parameters: settings
      .meta({ maxProperties: 64 })
      .describe("PgBouncer's settings. They are checked before they are applied."),
    readOnly: z
      .object({ replicas: z.int().min(0).max(16).optional().describe('Default: 1.') })
      .describe(
        'Further poolers with the same settings, in front of the replicas, behind the Service `<name>-pooler-ro`.',
      ),
    terminationGracePeriodSeconds: z
      .int()
      .min(20)
      .max(86_400)
      .describe('How long a pod that is being replaced goes on serving the clients that it has. Default: 120.'),
    resources: resources.describe('Default: requests of 50m and 32Mi.'),
    imageName: imageName.describe(
      "The pooler's image. Default: `status.pinnedImage`, so that changing `spec.imageName` does not restart the pooler.",
    ),
  })
  .partial();

const certificates = z
  .object({
    serverTLSSecret: objectName.describe(
      'A Secret with `tls.crt`, `tls.key` and perhaps `ca.crt`, for PostgreSQL and the pooler to show to clients. Default: one from its own CA.',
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
    .describe(
      'The PostgreSQL major version, from 15 to 18. Raising it upgrades the data. Default: the newest when the Database is created, or 17 with `imageName`.',
    ),
  replicas: z
    .int()
    .min(0)
    .max(16)
    .default(1)
    .describe('Instances, the primary included. 0 stops them and keeps the data.'),
  storage: volume.prefault({}).describe("Each instance's volume."),
  walStorage: volume
    .optional()
    .describe("A second volume for each instance's WAL. It can be added at any time, and not removed."),
  cloneVolumes: z
    .boolean()
    .optional()
    .describe(
      'Says that the storage class can clone a volume in use, as of one moment. Copies and added replicas then begin as clones, unless there is `walStorage`.',
    ),
  volumeSnapshotClassName: objectName
    .optional()
    .describe(
      'For a storage class that has snapshots and no clones: `cloneVolumes` then goes through a VolumeSnapshot of this class.',
    ),
  synchronous: z
    .boolean()
    .optional()
    .describe(
      'Whether a commit waits until a replica has it. Default: yes, but the primary of two goes on alone while its replica is down.',
    ),
  imageName: imageName
    .optional()
    .describe(
      'The image for the instances. It must have the major version of `version`. Default: `status.pinnedImage`.',
    ),
  upgrade: upgrade.optional(),
  maintenanceWindow: maintenanceWindow
    .optional()
    .describe(
      "When the Database may take the installed release's images, pause its writes for a major upgrade, or restart for another amount of memory.",
    ),
  resources: resources
    .optional()
    .describe("Requests and limits of each instance's `postgres` container. Default: requests of 100m and 256Mi."),
  parameters: settings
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
    .describe('Libraries of the image to load at start. Those of the extensions in `databases` need not be listed.'),
  pg_hba: z
    .array(hbaRule)
    .max(64)
    .optional()
    .describe('pg_hba.conf rules. They come before the default rule, which lets every User in over TLS.'),
  ldapBindPasswordFrom: secretKey.optional().describe('The password of the `ldapbinddn` in `pg_hba`.'),
  enableSuperuserAccess: z
    .boolean()
    .optional()
    .describe("Lets Users in the Database's own namespace ask for `superuser`. Default: false."),
  replicaTransactionTimeoutSeconds: z
    .int()
    .min(1)
    .max(604_800)
    .optional()
    .describe(
      'How long a transaction on a replica may keep the primary from vacuuming, before it is ended. Default: 3600.',
    ),
  databases: keyedList(logicalDatabase, 'name', 64)
    .default([{ name: 'app' }])
    .describe('Logical databases to create. Removing an entry drops nothing.'),
  archive: archive.optional().describe('Where WAL and backups go. Without it, WAL is recycled and no Backup can run.'),
  secondArchive: secondArchive
    .optional()
    .describe(
      'A bucket that also gets all WAL, and has backups of its own. Either archive goes on while the other is down.',
    ),
  restoreFrom: restoreFrom
    .optional()
    .describe('Where the first data comes from. It is not read again once the Database has data.'),
  rewind: rewind.optional(),
  standbyOf: standbyOf.optional(),
  standbyPasswordFrom: secretKey
    .optional()
    .describe(
      "A password that a Database shares with its standbys: one line of 16 to 200 characters. With it they may stream, and their Users get the passwords of the source's.",
    ),
  lostNodeTimeoutSeconds: z
    .int()
    .min(10)
    .max(31_536_000)
    .optional()
    .describe("How long a replica's node may be gone before the replica is rebuilt on another. Default: 1800."),
  serviceAccountAnnotations: annotationMap
    .optional()
    .describe('For the ServiceAccounts `<name>-postgres` and `<name>-backup`. A change restarts the instances.'),
  allowedNamespaces: allowedNamespaces.optional().describe('Other namespaces whose Users may refer to it.'),
  pooler: pooler.optional().describe('PgBouncer, behind the Service `<name>-pooler`.'),
  services: z
    .object({ rw: service, ro: service, pooler: service, poolerReadOnly: service })
    .partial()
    .optional()
    .describe('How each Service is exposed.'),
  certificates: certificates.optional(),
  monitoring: monitoring.optional(),
  paused: z
    .boolean()
    .optional()
    .describe('Stops the controller from changing the Database. Failover, Users and Backups keep working.'),
  deletionPolicy: z
    .enum(['Retain', 'Delete'])
    .default('Retain')
    .describe("Whether the instances' volumes outlive the Database. The archive always does."),
  ...podSettings.shape,
  ...instanceExtras.shape,
});

export const spec = rules(
  fields,
  ...EXTRAS_RULES,
  {
    rule: "!has(self.version) || self.version != 16 || has(self.imageName) || !has(self.pg_hba) || self.pg_hba.all(line, !line.matches(' ldap( |$)'))",
    message: 'cannot use ldap on version 16, whose image is built without it: use version 17 or 18',
    fieldPath: '.pg_hba',
  },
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
  {
    rule: '!has(self.volumeSnapshotClassName) || has(self.cloneVolumes) && self.cloneVolumes',
    message: 'needs spec.cloneVolumes: true',
    fieldPath: '.volumeSnapshotClassName',
  },
  { rule: '!has(self.secondArchive) || has(self.archive)', message: 'needs spec.archive', fieldPath: '.secondArchive' },
  {
    rule: '!has(self.standbyOf) || !has(self.standbyOf.streaming) || has(self.standbyPasswordFrom)',
    message: 'needs spec.standbyPasswordFrom, with the same password here and on the source',
    fieldPath: '.standbyOf.streaming',
  },
);
