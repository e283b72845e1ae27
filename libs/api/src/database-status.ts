import { keyedList } from '@howdah/crd';
import * as z from 'zod';
import { allowedNamespaces } from './allowance.ts';
import { archiveStatus } from './archive-status.ts';
import { pinnedRef, resources, time, word } from './fields.ts';
import { assignedIds, podSettingsInForce, pullSecrets } from './pod-settings.ts';
import { rewindStatus } from './rewind.ts';
import { standbyStatus } from './standby.ts';
import { taskStatus } from './task-status.ts';
import { upgradeStatus } from './upgrade.ts';

const operation = z.object({
  id: word,
  type: z.enum(['Backup', 'Restart', 'Import', 'Migration', 'Upgrade', 'Rewind']),
  holder: pinnedRef.describe('The Backup that is running, or this Database for any other operation.'),
  expiresAt: time.describe('The deadline of the operation.'),
  task: word.optional().describe('For an import, a migration or an upgrade, a digest of what is to be done.'),
  jobUid: word.optional().describe("The UID of that task's Job. The Job stays suspended until it is recorded here."),
  offline: z.boolean().optional().describe('Whether every instance is stopped during the operation.'),
  step: z
    .object({ action: z.enum(['replace', 'restart', 'switchOver']), pod: pinnedRef, to: word.optional() })
    .optional()
    .describe('The current step of a restart. The next step starts only when this one is done.'),
});
export type Operation = z.infer<typeof operation>;

const request = z.object({
  requestedAt: word.describe('The value of the annotation that requested it.'),
  instance: word,
  outcome: z.enum(['Pending', 'Done', 'Refused']),
  message: z.string().max(1024).optional(),
});

export const status = {
  version: z.int().describe('The major version of the data.'),
  image: z
    .string()
    .max(512)
    .describe('The image that the primary runs. The archive server and backup Jobs use the same one.'),
  pinnedImage: z
    .string()
    .max(512)
    .describe(
      'The PostgreSQL image that the Database was created with, or last updated to. Upgrading Howdah does not change it.',
    ),
  agent: z
    .object({
      image: z.string().max(512).describe('The agent image of the installed release. Jobs use it.'),
      imagePullSecrets: pullSecrets.optional().describe('The pull secrets for `image`.'),
      pinnedImage: z
        .string()
        .max(512)
        .optional()
        .describe(
          'The agent image of the pods that keep running. It changes when the Database is updated, not when Howdah is upgraded.',
        ),
    })
    .describe("The images of the agent, which is Howdah's part in each pod."),
  updateRequestedAt: word.describe('The last update request that the controller has handled.'),
  imagePullSecrets: pullSecrets.describe("The installation's pull secrets for `pinnedImage`. They are pinned with it."),
  earlierImages: z
    .record(z.string(), z.string().max(512))
    .meta({ maxProperties: 16 })
    .describe('After an upgrade, the image for each earlier version. A drill of a backup from then uses it.'),
  assignedIds,
  pods: podSettingsInForce.describe(
    "The pod settings in force for all of the Database's pods, including those of backup Jobs.",
  ),
  lineage: word.describe('The id of this history of the data. A restore or a clone gets a new one.'),
  initialized: z
    .boolean()
    .describe(
      'Whether the first data has been created or restored. After that, the Database never starts again with empty data.',
    ),
  dataLost: z.boolean().describe("Whether every volume that held the Database's data is gone."),
  deletingVolumes: z
    .boolean()
    .describe('Whether deletion of the volumes has begun. Changing `deletionPolicy` no longer stops it.'),
  timeline: z.int().describe("The primary's timeline, which rises with each failover."),
  primary: word.describe('The pod that is the primary, or last was.'),
  replicas: z.int().describe('Instances that exist.'),
  readyReplicas: z.int().describe('Instances that are the primary, or are streaming from it and keeping up.'),
  selector: word.describe("The label selector of the instances' pods."),
  synchronous: z.boolean().describe('Whether a commit waits until a replica has it.'),
  parameters: z
    .record(z.string(), z.string().max(1024))
    .meta({ maxProperties: 201 })
    .describe('The accepted `spec.parameters` and `spec.shared_preload_libraries`.'),
  preloadedExtensions: z
    .record(z.string(), word)
    .meta({ maxProperties: 16 })
    .describe('The installed extensions that need preloading, each with a database that has it. They stay preloaded.'),
  keptParameters: z
    .record(z.string(), word)
    .meta({ maxProperties: 8 })
    .describe(
      'Settings that are kept because PostgreSQL cannot start on this data without them, such as `max_prepared_transactions` after a restore.',
    ),
  resources: z
    .object({ instance: resources, pooler: resources, sidecar: resources })
    .partial()
    .describe('The accepted `spec.resources`, `spec.pooler.resources` and `spec.sidecarResources`.'),
  tuning: z
    .record(z.string(), word)
    .meta({ maxProperties: 64 })
    .describe('The settings derived from the resources and the volume size. `spec.parameters` overrides them.'),
  pg_hba: z.array(z.string().max(512)).max(64).describe('The accepted `spec.pg_hba`.'),
  poolerParameters: z
    .record(z.string(), z.string().max(1024))
    .meta({ maxProperties: 64 })
    .describe('The accepted `spec.pooler.parameters`.'),
  endpoint: z
    .object({
      host: word,
      port: z.int(),
      readOnlyHost: word.optional(),
      poolerHost: word.optional(),
      poolerReadOnlyHost: word.optional(),
    })
    .describe('The hosts and port that clients connect to.'),
  allowedNamespaces: allowedNamespaces.describe('A copy of `spec.allowedNamespaces`, for the User controller.'),
  enableSuperuserAccess: z.boolean().describe('A copy of `spec.enableSuperuserAccess`, for the User controller.'),
  cloneFrom: z
    .object({
      claimName: word,
      storageClassName: word.optional(),
      volumeSnapshotClassName: word.optional(),
      size: word,
    })
    .describe("The primary's volume, if a copy can be made by cloning that."),
  adminSecretName: word.describe('The Secret with the client certificate that controllers log in with.'),
  databases: keyedList(z.object({ name: word, owner: word }), 'name', 128).describe(
    'The logical databases that are ready, and the role that owns each.',
  ),
  ...archiveStatus,
  switchover: z
    .object({
      requestedAt: word.describe('The value of the annotation that requested the switchover.'),
      from: word.optional(),
      to: word.optional(),
      outcome: z.enum(['Pending', 'Done', 'Refused']),
      message: z.string().max(1024).optional(),
    })
    .describe('The last switchover that a person asked for.'),
  promotion: request.describe('The last forced promotion that a person asked for.'),
  rebuild: request
    .extend({ claimUid: word.optional().describe('Of the volume claim that it replaces.') })
    .describe('The last new copy of a replica that a person asked for.'),
  fenced: z.array(word).max(16).describe('The instances on which PostgreSQL has stopped because they are fenced.'),
  pendingRestart: z
    .array(word)
    .max(4)
    .describe(
      'What has yet to follow a change of memory, and waits for the maintenance window or for a request to restart.',
    ),
  storageMove: z
    .object({
      phase: z.enum(['Copying', 'ScalingDown']),
      instance: word.describe('The extra instance that runs meanwhile, and then the one that goes with its volumes.'),
      claimUid: word.optional().describe('Of the volume claim that is being replaced.'),
    })
    .describe(
      'Set while the instances get new volumes, of a smaller size or another class, and while an extra instance goes.',
    ),
  onlyInstance: word.describe(
    'The pod that runs while spec.replicas is 1. It changes with each move to new volumes. Without it, that is NAME-0.',
  ),
  rewind: rewindStatus,
  standby: standbyStatus,
  ...taskStatus,
  upgrade: upgradeStatus,
  failedTasks: keyedList(
    z.object({ task: word, reason: word, message: z.string().max(1024), retryAt: time.optional() }),
    'task',
    64,
  ).describe(
    'Imports, migrations and upgrade steps that failed. One without `retryAt` is not retried until you change it or request a retry.',
  ),
  precaution: z
    .object({ task: word, after: word.optional() })
    .describe(
      'The migration or upgrade that needs a backup first (`task`), and the newest `backupId` when it asked for one (`after`).',
    ),
  operation: operation.describe(
    'The one backup, restart, rewind, import, migration or step of an upgrade that may run now.',
  ),
};
