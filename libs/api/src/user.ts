import { defineKind, immutable, keyedList, rules, type ObjectOf } from '@howdah/crd';
import * as z from 'zod';
import {
  access,
  annotationMap,
  identifier,
  labelMap,
  nameAtMost,
  namespaceName,
  objectName,
  pinnedRef,
  secretKey,
  time,
  word,
} from './fields.ts';
import { GROUP, Label } from './labels.ts';

/** The others reach the server's files, every password or Howdah's own sessions. */
export const BUILT_IN_ROLES = ['pg_monitor', 'pg_read_all_settings', 'pg_read_all_stats', 'pg_stat_scan_tables'];
const RESERVED = '^(postgres|public|none|pg_.*|howdah_.*)$';
const ROLE_NAME = '(has(self.spec.roleName) ? self.spec.roleName : self.metadata.name)';

const memberOf = rules(identifier, {
  rule: `self in ${JSON.stringify(BUILT_IN_ROLES)} || !self.matches('${RESERVED}')`,
  message: `must be the role of another User, or one of ${BUILT_IN_ROLES.join(', ')}`,
});

const grant = rules(
  z.object({
    database: identifier.describe("One of the Database's `databases`."),
    access: access.describe(
      '`Owner` can also create, alter and drop. `ReadWrite` can change rows. `ReadOnly` can select. `Connect` can log in, and has what SQL grants it.',
    ),
    schemas: z
      .array(identifier)
      .min(1)
      .max(32)
      .optional()
      .describe('Limits the access to these schemas. Default: every schema.'),
  }),
  {
    rule: "!has(self.schemas) || self.access in ['ReadWrite', 'ReadOnly']",
    message: 'is only for ReadWrite and ReadOnly',
    fieldPath: '.schemas',
  },
);

const duration = rules(z.string().max(16), {
  rule: "self.matches('^([0-9]{1,5}h)?([0-9]{1,5}m)?([0-9]{1,5}s)?$') && self != '' && duration(self) >= duration('1s')",
  message: 'must be a length of time in hours, minutes and seconds, such as 720h or 1h30m',
});

const rotation = rules(
  z
    .object({
      every: rules(duration, { rule: "duration(self) >= duration('1m')", message: 'must be at least 1m' }).describe(
        'How long a password is in the Secret. Default: until a rotation is asked for.',
      ),
      overlap: duration.describe(
        "How long the old credentials go on working. With it, the Secret's `username` changes too.",
      ),
      restartDeployments: z
        .array(objectName)
        .max(16)
        .describe(
          'Deployments to restart after each rotation. You must give the User controller permission to patch them.',
        ),
    })
    .partial(),
  {
    rule: '!has(self.every) || !has(self.overlap) || duration(self.overlap) < duration(self.every)',
    message: 'must be shorter than every',
    fieldPath: '.overlap',
  },
);

const spec = rules(
  z.object({
    databaseRef: z
      .object({
        name: objectName.describe("The Database's name."),
        namespace: namespaceName
          .optional()
          .describe(
            "The Database's namespace. If it is not the User's, the Database must list the User's in `allowedNamespaces`. Default: the User's.",
          ),
      })
      .describe('A Database. Cannot be changed.'),
    roleName: identifier.optional().describe("Exactly the role's name. Cannot be changed. Default: the User's name."),
    secretName: objectName.optional().describe("The Secret to write the credentials to. Default: the User's name."),
    secretTemplate: z
      .object({ labels: labelMap, annotations: annotationMap })
      .partial()
      .optional()
      .describe('Labels and annotations for the Secret.'),
    grants: keyedList(grant, 'database', 64)
      .default([])
      .describe('What the role may do. It can connect to no other database. The Secret names the first.'),
    connectionLimit: z
      .int()
      .min(0)
      .max(262_143)
      .optional()
      .describe('Connections at one time, to each instance. Default: no limit.'),
    parameters: z
      .record(z.string(), z.union([z.string().max(1024), z.number(), z.boolean()]))
      .meta({ maxProperties: 64 })
      .optional()
      .describe(
        'Settings that its sessions start with, such as statement_timeout. Only those that any session may set.',
      ),
    replication: z
      .boolean()
      .optional()
      .describe('Lets it stream changes, and so read all data of every logical database.'),
    login: z.boolean().optional().describe('False makes it a group, with no login and no Secret. Default: true.'),
    inRoles: z
      .array(memberOf)
      .max(32)
      .optional()
      .describe(
        `Roles that it is a member of: those of other Users of this Database, and ${BUILT_IN_ROLES.join(', ')}.`,
      ),
    createDatabase: z.boolean().optional().describe('Lets it create databases, and connect to `postgres` to do so.'),
    createRole: z
      .boolean()
      .optional()
      .describe("Lets it create roles. On PostgreSQL 15 that needs the Database's `enableSuperuserAccess`."),
    bypassRLS: z.boolean().optional().describe('Exempts it from row-security policies.'),
    superuser: z
      .boolean()
      .optional()
      .describe("Makes it a superuser. That needs the Database's `enableSuperuserAccess`."),
    clientCertificate: z
      .boolean()
      .optional()
      .describe("Adds `tls.crt` and `tls.key` to its Secret, for a `cert` rule in the Database's `pg_hba`."),
    passwordFrom: secretKey
      .optional()
      .describe(
        `A key of a Secret in the same namespace that has the label \`${Label.passwordSource}: "true"\`. At most 1,000 bytes, and line breaks at the end are left out. Default: a generated password.`,
      ),
    rotation: rotation.optional().describe('How a generated password is changed.'),
    adoptExisting: z
      .boolean()
      .optional()
      .describe(
        'Adopts an existing role of this name that no User manages. Unless it is a group or has `Connect`, it loses whatever this spec does not grant.',
      ),
    deletionPolicy: z
      .enum(['Delete', 'Retain'])
      .optional()
      .describe('Whether the role outlives the User, with its password and grants. Default: Delete.'),
  }),
  immutable('databaseRef', 'create another User instead'),
  immutable('roleName', 'create another User instead'),
  {
    rule: '!has(self.rotation) || !has(self.passwordFrom)',
    message: 'cannot go with passwordFrom: remove one',
    fieldPath: '.rotation',
  },
  ...['rotation', 'passwordFrom', 'clientCertificate', 'connectionLimit'].map((field) => ({
    rule: `!has(self.login) || self.login || !has(self.${field})`,
    message: 'does nothing for a group: remove it, or remove login: false',
    fieldPath: `.${field}`,
  })),
);

export const User = defineKind({
  apiVersion: `${GROUP}/v1alpha1`,
  kind: 'User',
  plural: 'users',
  shortNames: ['pguser'],
  categories: ['howdah'],
  description: 'A role in a Database, with its grants and a Secret that an application can connect with.',
  spec,
  status: {
    database: pinnedRef.describe('The Database in which the role was last reconciled.'),
    roleName: word.describe('The role that this User manages.'),
    deletionPolicy: word.describe(
      'The `deletionPolicy` recorded on the role in PostgreSQL. It applies if the User is deleted while its Database is gone.',
    ),
    adminSecretName: word.describe("The Database's Secret that the binding's `ca.crt` follows."),
    applied: word.describe(
      'A digest of what was last applied to the role. If the role differs while this is unchanged, it was changed outside Howdah.',
    ),
    rotation: z
      .object({
        lastTime: time.optional().describe('When the password was last rotated.'),
        nextTime: time.optional(),
        overlapEndsAt: time.optional().describe('Until then the old credentials work, and no rotation begins.'),
        requestedAt: word.optional().describe('The last request that has been carried out.'),
        restartedFor: time.optional().describe('The rotation after which the Deployments were last restarted.'),
      })
      .describe('The state of password rotation. Absent until a rotation is scheduled or requested.'),
    binding: z.object({ name: word }).describe('The Secret, in the Service Binding layout.'),
  },
  rules: [
    nameAtMost(63, 'which is the longest name of a role'),
    {
      rule: `!${ROLE_NAME}.matches('${RESERVED}')`,
      message: 'must not be postgres, public or none, nor begin with pg_ or howdah_: set it to another name',
      fieldPath: '.spec.roleName',
    },
    {
      rule: `!has(self.spec.clientCertificate) || !${ROLE_NAME}.startsWith('howdah-')`,
      message: "is not for a role that begins with howdah-, as Howdah's own certificates do: set another roleName",
      fieldPath: '.spec.clientCertificate',
    },
  ],
  columns: [
    { name: 'Database', type: 'string', jsonPath: '.spec.databaseRef.name' },
    { name: 'Role', type: 'string', jsonPath: '.status.roleName' },
    { name: 'Secret', type: 'string', jsonPath: '.status.binding.name' },
  ],
});
export type User = ObjectOf<typeof User>;
