/** What a Database asks of all its pods. The Backup controller reads the same from its status, for a Job's. */
import { rules } from '@howdah/crd';
import * as z from 'zod';
import { annotationMap, labelMap, objectName, resources } from './fields.ts';
import { affinity, tolerations, topologySpreadConstraints } from './scheduling.ts';

export const pullSecrets = z.array(z.object({ name: objectName })).max(16);

const RESERVED_LABELS = [
  'app.kubernetes.io/name',
  'app.kubernetes.io/component',
  'app.kubernetes.io/managed-by',
  'controller-revision-hash',
  'pod-template-hash',
  'job-name',
  'controller-uid',
];

const inheritedMetadata = z
  .object({
    labels: rules(labelMap, {
      rule: `self.all(key, !key.startsWith('howdah.dev/') && !key.startsWith('batch.kubernetes.io/') && !(key in ${JSON.stringify(RESERVED_LABELS)}))`,
      message: `must have no key under howdah.dev/ or batch.kubernetes.io/, and none of ${RESERVED_LABELS.join(', ')}`,
    }),
    annotations: rules(annotationMap, {
      rule: "self.all(key, !key.startsWith('howdah.dev/') && key != 'status')",
      message: 'must have no key under howdah.dev/, and not the key status, which Patroni uses',
    }),
  })
  .partial();

const id = z
  .int()
  .min(1)
  .max(2 ** 31 - 1);
const word = z.string().max(253);
const profile = z.object({ type: z.enum(['RuntimeDefault', 'Localhost']), localhostProfile: word.optional() });

const podSecurityContext = z
  .object({
    runAsUser: id.describe('It owns the data, so it cannot change once there is any.'),
    runAsGroup: id.min(0),
    fsGroup: id.min(0),
    fsGroupChangePolicy: z.enum(['OnRootMismatch', 'Always']),
    supplementalGroups: z.array(id.min(0)).max(16),
    runAsNonRoot: z.literal(true),
    seLinuxOptions: z.object({ user: word, role: word, type: word, level: word }).partial(),
    seccompProfile: profile,
    appArmorProfile: profile,
    sysctls: z.array(z.object({ name: word, value: word })).max(16),
  })
  .partial();

export const podSettings = z
  .object({
    imagePullSecrets: pullSecrets.describe(
      'Secrets in the same namespace for pulling images, used beside those that Howdah was installed with.',
    ),
    inheritedMetadata: inheritedMetadata.describe(
      "Labels and annotations for its pods, Jobs, Services and other children. The Database's own are never copied.",
    ),
    nodeSelector: labelMap.describe('As in a pod.'),
    tolerations: tolerations.describe('As in a pod.'),
    affinity: affinity.describe(
      'As in a pod, with up to 16 terms in a list and 64 values in a term. Default: instances, and poolers, prefer separate nodes and zones.',
    ),
    topologySpreadConstraints: topologySpreadConstraints.describe('As in a pod.'),
    priorityClassName: objectName.describe('As in a pod.'),
    podSecurityContext: podSecurityContext.describe(
      "As a pod's `securityContext`. What it leaves out keeps its default: the ids 5432 or, on OpenShift, the namespace's.",
    ),
    sidecarResources: resources.describe(
      "For every container but PostgreSQL's and PgBouncer's, a backup Job's too. Default: small requests, and no limits.",
    ),
  })
  .partial();

export const assignedIds = z
  .boolean()
  .describe("Whether the pods' uid and groups are left to the cluster. So it is for a Database created on OpenShift.");

/** As status gives them. */
export const podSettingsInForce = podSettings.extend({ assignedIds: assignedIds.optional() });
export type PodSettings = z.infer<typeof podSettingsInForce>;
