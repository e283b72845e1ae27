/** Kubernetes' own fields for placing a pod, with a limit on every list and string. */
import * as z from 'zod';
import { labelMap, labelValue, qualifiedName } from './fields.ts';

const OPERATORS = ['In', 'NotIn', 'Exists', 'DoesNotExist'] as const;
const requirement = z.object({
  key: qualifiedName,
  operator: z.enum(OPERATORS),
  values: z.array(z.string().max(253)).max(64).optional(),
});

const nodeRequirements = z.array(requirement.extend({ operator: z.enum([...OPERATORS, 'Gt', 'Lt']) })).max(16);
const nodeTerm = z.object({ matchExpressions: nodeRequirements, matchFields: nodeRequirements }).partial();

const labelSelector = z.object({ matchLabels: labelMap, matchExpressions: z.array(requirement).max(16) }).partial();
const labelKeys = z.array(qualifiedName).max(16);
const weight = z.int().min(1).max(100);

const podTerm = z.object({
  topologyKey: qualifiedName,
  labelSelector: labelSelector.optional(),
  namespaces: z.array(z.string().max(63)).max(16).optional(),
  namespaceSelector: labelSelector.optional(),
  matchLabelKeys: labelKeys.optional(),
  mismatchLabelKeys: labelKeys.optional(),
});

const podAffinity = z
  .object({
    requiredDuringSchedulingIgnoredDuringExecution: z.array(podTerm).max(16),
    preferredDuringSchedulingIgnoredDuringExecution: z.array(z.object({ weight, podAffinityTerm: podTerm })).max(16),
  })
  .partial();

export const affinity = z
  .object({
    nodeAffinity: z
      .object({
        requiredDuringSchedulingIgnoredDuringExecution: z.object({
          nodeSelectorTerms: z.array(nodeTerm).min(1).max(16),
        }),
        preferredDuringSchedulingIgnoredDuringExecution: z.array(z.object({ weight, preference: nodeTerm })).max(16),
      })
      .partial(),
    podAffinity,
    podAntiAffinity: podAffinity,
  })
  .partial();

export const tolerations = z
  .array(
    z
      .object({
        key: qualifiedName,
        operator: z.enum(['Exists', 'Equal']),
        value: labelValue,
        effect: z.enum(['NoSchedule', 'PreferNoSchedule', 'NoExecute']),
        tolerationSeconds: z.int(),
      })
      .partial(),
  )
  .max(32);

const inclusion = z.enum(['Honor', 'Ignore']).optional();

export const topologySpreadConstraints = z
  .array(
    z.object({
      topologyKey: qualifiedName,
      maxSkew: z.int().min(1).max(1000),
      whenUnsatisfiable: z.enum(['DoNotSchedule', 'ScheduleAnyway']),
      labelSelector: labelSelector.optional(),
      matchLabelKeys: labelKeys.optional(),
      minDomains: z.int().min(1).max(1000).optional(),
      nodeAffinityPolicy: inclusion,
      nodeTaintsPolicy: inclusion,
    }),
  )
  .max(8);
