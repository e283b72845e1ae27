import { type Clock, sleep, systemClock } from '@howdah/clock';
import { ApiError, kind, type Kube, type KubeObject, type WriteOptions } from '@howdah/kube';
import * as z from 'zod';
import { type Crd, toCrd } from './crd.ts';
import type { CustomKind } from './define-kind.ts';

const Definition = kind('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'customresourcedefinitions', 'Cluster');

const Conditions = z.array(z.object({ type: z.string(), status: z.string(), message: z.string().default('') }));
const Stored = z.object({ status: z.object({ conditions: Conditions.nullish() }) });

const PATIENCE_MS = 60_000;

/**
 * Creates or updates a CRD, and resolves once the API server serves its objects. It needs `get`, `create` and `patch`
 * on `customresourcedefinitions`.
 */
export async function register(
  kube: Kube,
  wanted: CustomKind | Crd,
  { clock = systemClock, ...options }: WriteOptions & { clock?: Clock },
): Promise<void> {
  const crd = 'definition' in wanted ? toCrd(wanted) : wanted;
  const { name } = crd.metadata;
  const deadline = clock.now() + PATIENCE_MS;
  let stored: KubeObject | undefined = await kube.apply(Definition, crd, options);
  while (!isEstablished(name, stored)) {
    if (clock.now() > deadline) throw new Error(`The CRD "${name}" was not established within a minute.`);
    await sleep(clock, 25, options.signal);
    stored = await kube.get(Definition, { name }, options);
  }
}

function isEstablished(name: string, stored: KubeObject | undefined): boolean {
  if (!stored) throw new ApiError(404, 'NotFound', `The CRD "${name}" was deleted while it was being registered.`);
  const conditions = Stored.safeParse(stored).data?.status.conditions ?? [];
  const find = (type: string, status: string): { message: string } | undefined =>
    conditions.find((condition) => condition.type === type && condition.status === status);
  const clash = find('NamesAccepted', 'False');
  if (clash)
    throw new Error(`The CRD "${name}" has a name that another in its group has: ${clash.message}. Change it.`);
  if (find('Terminating', 'True')) throw new Error(`The CRD "${name}" is being deleted. Wait until it is gone.`);
  return find('Established', 'True') !== undefined;
}
