/** Which of the user's requests and limits are in force. Nothing here does any I/O. */
import type { Database } from '@howdah/api';
import { parseQuantity } from '@howdah/kube';
import { inMi, MB, PROCESS_BYTES, sharedMemory } from './memory.ts';
import { asText } from './parameters.ts';

type InForce = NonNullable<NonNullable<Database['status']>['resources']>;
type Resources = NonNullable<InForce['instance']>;
type Parameters = Record<string, string>;

const FIELDS = { instance: 'spec.resources', pooler: 'spec.pooler.resources', sidecar: 'spec.sidecarResources' };
const LEAST_POOLER_BYTES = 16 * MB;
/** A backup's Job is held to the same limit. */
const LEAST_SIDECAR_BYTES = 64 * MB;

/** To Kubernetes, a limit of 0 is none. */
export function memoryLimit(resources: Resources | undefined): number {
  return parseQuantity(resources?.limits?.memory ?? 0) || Infinity;
}

/**
 * Resources that a container could not run with are refused, and it keeps those that it had. A new Database starts
 * without them. `parameters` are those in force, which are unknown until it has had a primary.
 */
export function acceptResources(
  { spec, status }: Database,
  parameters: Parameters | undefined = status?.parameters,
): { accepted: InForce; faults: string[] } {
  const wanted = { instance: spec.resources, pooler: spec.pooler?.resources, sidecar: spec.sidecarResources };
  // Pods that were made before there was this record have what the spec says.
  const before = status?.resources ?? (status?.pods ? wanted : {});
  const limit = memoryLimit(spec.resources);
  // A new Database may yet go without the parameters that do not fit.
  const shared = Math.min(
    ...(parameters ? [parameters] : [{}, asText(spec.parameters)]).map((some) => sharedMemory(some, limit)),
  );
  const lessShared = ', or first lower shared_buffers or max_connections in spec.parameters';

  const faults: string[] = [];
  function accept(part: keyof typeof FIELDS, leastBytes: number, otherCure = ''): Resources | undefined {
    const fault = whyUnusable(wanted[part] ?? {}, leastBytes, otherCure);
    if (fault) faults.push(`${FIELDS[part]}.${fault}`);
    return (fault ? before : wanted)[part];
  }
  const accepted = {
    instance: accept('instance', shared + PROCESS_BYTES, lessShared),
    pooler: accept('pooler', LEAST_POOLER_BYTES),
    sidecar: accept('sidecar', LEAST_SIDECAR_BYTES),
  };
  return { accepted, faults };
}

export function resourcesInForce(database: Database): InForce {
  return acceptResources(database).accepted;
}

function whyUnusable(resources: Resources, leastBytes: number, otherCure: string): string | undefined {
  for (const side of ['limits', 'requests'] as const) {
    for (const name of ['memory', 'ephemeral-storage'] as const) {
      const amount = resources[side]?.[name] ?? 0;
      const bytes = parseQuantity(amount);
      if (bytes === 0 || bytes >= MB) continue;
      const meant = String(amount).endsWith('m') ? ', as m means a thousandth of a byte' : '';
      return `${side}.${name} is ${amount}, which is less than a megabyte${meant}. Give it in Mi or Gi, such as 512Mi.`;
    }
  }
  if (memoryLimit(resources) < leastBytes)
    return `limits.memory is ${resources.limits?.memory ?? ''}, too little to run with. Raise it to ${inMi(leastBytes)} or more${otherCure}.`;
  for (const name of ['cpu', 'memory', 'ephemeral-storage'] as const) {
    const [request, limit] = [resources.requests?.[name], resources.limits?.[name]];
    if (request !== undefined && limit !== undefined && parseQuantity(request) > parseQuantity(limit))
      return `requests.${name} is ${request}, above its limit of ${limit}. Lower the one or raise the other.`;
  }
  return undefined;
}
