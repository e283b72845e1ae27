/** Kubernetes' own fields for placing a pod, with a limit on every list and string. */
import { Affinity, narrowed, Toleration, TopologySpreadConstraint } from '@howdah/crd/kubernetes';
import * as z from 'zod';
import { labelMap, labelValue, qualifiedName } from './fields.ts';

const few = (list: z.ZodType): z.ZodType => (list instanceof z.ZodArray ? list.max(16) : list);
const labelKeys = (): z.ZodType => z.array(qualifiedName).max(16);
const count = (most: number) => (): z.ZodType => z.int().min(1).max(most);

/** Without these, a mistake would show only when a pod is made. */
const LIMITS = {
  key: () => qualifiedName,
  topologyKey: () => qualifiedName,
  // That of a label selector is any string by its definition.
  operator: (own) => (own instanceof z.ZodEnum ? own : z.enum(['In', 'NotIn', 'Exists', 'DoesNotExist'])),
  value: () => labelValue,
  values: () => z.array(z.string().max(253)).max(64),
  namespaces: () => z.array(z.string().max(63)).max(16),
  matchLabels: () => labelMap,
  matchLabelKeys: labelKeys,
  mismatchLabelKeys: labelKeys,
  matchExpressions: few,
  matchFields: few,
  nodeSelectorTerms: (list) => (list instanceof z.ZodArray ? list.min(1).max(16) : list),
  requiredDuringSchedulingIgnoredDuringExecution: few,
  preferredDuringSchedulingIgnoredDuringExecution: few,
  weight: count(100),
  maxSkew: count(1000),
  minDomains: count(1000),
} satisfies Parameters<typeof narrowed>[1];

export const affinity = narrowed(Affinity, LIMITS);
export const tolerations = z.array(narrowed(Toleration, LIMITS)).max(32);
export const topologySpreadConstraints = z.array(narrowed(TopologySpreadConstraint, LIMITS)).max(8);
