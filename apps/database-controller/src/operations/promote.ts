/** A forced promotion, for when Patroni will promote nobody. Like any failover, it waits for no operation. */
import { Annotation } from '@howdah/api';
import type { Target } from '@howdah/postgres';
import { refused, requestIn, TOO_EARLY, type InstanceRequest } from '../model/instance-request.ts';
import { whyUnhealthy } from '../observe/instances.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import type { Pass, Report } from '../status/pass.ts';

type Seen = Pick<Snapshot, 'database' | 'cluster' | 'statefulSet'>;

interface PromotionPlan extends Report {
  promotion?: InstanceRequest;
  isNew: boolean;
  candidate?: Target;
}

const KEYS = { requestedAt: Annotation.promotionRequestedAt, instance: Annotation.promoteInstance };

export function planPromotion(seen: Seen): PromotionPlan {
  const before = seen.database.status?.promotion;
  const asked = requestIn(seen.database, KEYS, before);
  const promotion = asked?.outcome === 'Pending' ? judge(seen, asked, asked !== before) : asked;
  const { target, report } = seen.cluster.instances.find(({ name }) => name === promotion?.instance) ?? {};
  const isPending = promotion?.outcome === 'Pending';
  return { promotion, isNew: promotion !== before, candidate: isPending && report?.inRecovery ? target : undefined };
}

function judge(
  { cluster: { instances, primary }, statefulSet }: Seen,
  request: InstanceRequest,
  isNew: boolean,
): InstanceRequest {
  const { instance: name } = request;
  if (isNew && !statefulSet) return refused(request, TOO_EARLY);
  if (primary?.name === name) return { ...request, outcome: 'Done', message: `"${name}" is the primary.` };
  // Also one that only this controller cannot reach.
  const serving = primary ?? instances.find((other) => other.name !== name && other.role === 'primary' && other.ready);
  if (serving)
    return refused(
      request,
      `"${serving.name}" is the primary, so nothing was forced. To move it, ask for a switchover.`,
    );
  const candidate = instances.find((instance) => instance.name === name);
  // While it is being promoted, it may not answer.
  if (candidate && !candidate.fenced && (candidate.report ?? (!isNew && candidate.running))) return request;
  return refused(request, `Instance "${name}" cannot be promoted: ${whyUnhealthy(candidate)}`);
}

export async function promote({ promotion, isNew, candidate }: PromotionPlan, pass: Pass): Promise<void> {
  // A compare-and-swap, so that an old leader forces nothing that has been withdrawn or settled.
  if (isNew || candidate) await pass.record({ promotion });
  if (!promotion || !candidate) return;
  if (isNew)
    await pass.kube.event(
      'ForcingPromotion',
      `Promoting "${promotion.instance}", although it may lack commits.`,
      'Warning',
    );
  await pass.plane.failOver(candidate, promotion.instance);
}
