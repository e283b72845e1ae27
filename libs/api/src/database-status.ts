import { keyedList } from '@howdah/crd';
import { z } from 'zod';
import { allowedNamespaces } from './allowance.ts';
import { archiveStatus } from './archive-status.ts';
import { pinnedRef, resources, time, word } from './fields.ts';
import { podSettings, pullSecrets } from './pod-settings.ts';
import { taskStatus } from './task-status.ts';

const operation = z.object({
  id: word,
  type: z.enum(['Backup', 'Restart', 'Import', 'Migration', 'Upgrade']),
  holder: pinnedRef.describe('The Backup, or this Database itself.'),
  expiresAt: time.describe('When the holder must have stopped.'),
  task: word.optional().describe('For an import, a migration or an upgrade, a digest of what is to be done.'),
  jobUid: word.optional().describe("That task's Job, which may run only once it is on record here."),
  offline: z.boolean().optional().describe('Every instance is stopped for it.'),
  step: z
    .object({ action: z.enum(['replace', 'restart', 'switchOver']), pod: pinnedRef, to: word.optional() })
    .optional()
    .describe('What a restart last set out to do. It takes no other step until this one is done.'),
});
export type Operation = z.infer<typeof operation>;

export const status = {
  version: z.int().describe('The major version of the data.'),
  image: z.string().max(512).describe('The image that the primary runs, and so the archive and backup Jobs too.'),
  pinnedImage: z
    .string()
    .max(512)
    .describe(
      'The image with which it got its data, or that it last took as an update. Upgrading Howdah does not change it.',
    ),
  updateRequestedAt: word.describe('The last request for an update that has been answered.'),
  imagePullSecrets: pullSecrets.describe("The installation's pull secrets, which are kept along with that image."),
  pods: podSettings.describe("What each of its pods gets, a backup Job's too."),
  lineage: word.describe('The id of this cluster of data. A clone gets a new one.'),
  initialized: z.boolean().describe('The lineage has data. From then on, no instance is ever started empty.'),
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
  keptParameters: z
    .record(z.string(), word)
    .meta({ maxProperties: 8 })
    .describe('What its data came with and cannot start without, such as `max_prepared_transactions` after a restore.'),
  resources: z
    .object({ instance: resources, pooler: resources, sidecar: resources })
    .partial()
    .describe('The accepted `spec.resources`, `spec.pooler.resources` and `spec.sidecarResources`.'),
  tuning: z
    .record(z.string(), word)
    .meta({ maxProperties: 64 })
    .describe("The settings that follow from its resources and its volumes' size, where `parameters` is silent."),
  pg_hba: z.array(z.string().max(256)).max(64).describe('The accepted `spec.pg_hba`.'),
  endpoint: z
    .object({ host: word, port: z.int(), readOnlyHost: word.optional(), poolerHost: word.optional() })
    .describe('Where it takes connections.'),
  allowedNamespaces: allowedNamespaces.describe('As in the spec, for the User controller.'),
  adminSecretName: word.describe('The Secret with the client certificate that controllers log in with.'),
  databases: keyedList(z.object({ name: word, owner: word }), 'name', 128).describe(
    'The logical databases that are ready, and the role that owns each.',
  ),
  ...archiveStatus,
  switchover: z
    .object({
      requestedAt: word.describe('The value of the annotation that asked for it.'),
      from: word.optional(),
      to: word.optional(),
      outcome: z.enum(['Pending', 'Done', 'Refused']),
      message: z.string().max(1024).optional(),
    })
    .describe('The last switchover that a person asked for.'),
  ...taskStatus,
  upgrade: z
    .object({
      from: z.int(),
      to: z.int(),
      phase: z
        .enum(['Checking', 'Waiting', 'Converting', 'Finishing', 'Done'])
        .describe('Until `Finishing`, setting `spec.version` back calls it off.'),
      checked: word.optional().describe('A digest of the request that has passed the check.'),
      instance: word.optional().describe('The instance whose data is converted.'),
    })
    .describe('How far the last change of `spec.version` has got.'),
  failedTasks: keyedList(
    z.object({ task: word, reason: word, message: z.string().max(1024), retryAt: time.optional() }),
    'task',
    64,
  ).describe('Imports, migrations and steps of an upgrade that failed. One without `retryAt` waits for a change.'),
  precaution: z
    .object({ task: word, after: word.optional() })
    .describe('What `BackupWanted` is for, and the `backupId` that was then the newest.'),
  operation: operation.describe('The one backup, restart, import, migration or step of an upgrade that may run now.'),
};
