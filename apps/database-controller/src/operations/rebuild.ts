/**
 * Giving a replica new volumes, and so a new copy of the primary: when a person asks, and when its node is gone for
 * good. Its claims are deleted here, and `restart.ts` replaces a pod that holds a deleted claim.
 */
import { Annotation, instanceNames, type Database } from '@howdah/api';
import { LONGEST_STOP_MS } from '@howdah/jobs';
import { Job, PersistentVolumeClaim, Pod } from '@howdah/kube';
import { endedJobsWith } from '../model/claims.ts';
import { refused, requestIn, TOO_EARLY } from '../model/instance-request.ts';
import { WAL_VOLUME } from '../model/names.ts';
import { hasSoundLeader, type Writes } from '../model/writes.ts';
import type { Instance } from '../observe/instances.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import type { Pass, Report } from '../status/pass.ts';

type Request = NonNullable<NonNullable<Database['status']>['rebuild']>;
type Seen = Pick<Snapshot, 'database' | 'cluster' | 'claims' | 'jobs' | 'now'>;

interface RebuildPlan extends Report {
  rebuild?: Request;
  isNew: boolean;
  /** The data's claim is the last of each, so that a pass which is cut short leaves all to the next. */
  doomed: { claims: PersistentVolumeClaim[]; spent: Job[]; why: string }[];
  /** Their kubelets will never say that they have stopped. */
  abandoned: Pod[];
}

const KEYS = { requestedAt: Annotation.rebuildRequestedAt, instance: Annotation.rebuildInstance };
const DEFAULT_TIMEOUT_S = 1800;

export function planRebuilds(seen: Seen, writes: Pick<Writes, 'ok' | 'lacksReplica' | 'standby'>): RebuildPlan {
  const {
    database,
    cluster: { instances, primary },
    claims,
    jobs,
    now,
  } = seen;
  // Only while the primary is known to hold this lineage.
  const source = hasSoundLeader(writes) ? primary : undefined;
  const before = database.status?.rebuild;
  const asked = requestIn(database, KEYS, before);
  const rebuild: Request | undefined = asked?.outcome === 'Pending' ? judge(seen, asked, source?.name) : asked;
  const plan: RebuildPlan = { rebuild, isNew: rebuild !== before, doomed: [], abandoned: [] };
  const timeoutS = database.spec.lostNodeTimeoutSeconds ?? DEFAULT_TIMEOUT_S;

  for (const instance of source ? instances : []) {
    const { name, claim, fenced, pod } = instance;
    if (!claim || fenced || name === source?.name) continue;
    // One that still streams may be confirming commits under its name.
    const lostMs = source?.streaming.includes(name) ? NaN : now - lostSince(instance);
    const isAsked = rebuild?.outcome === 'Pending' && rebuild.claimUid === claim.metadata.uid;
    // The cache may still show the lost pod beside the claim of its successor.
    const isOverdue = lostMs > timeoutS * 1000 && Date.parse(claim.metadata.creationTimestamp) <= lostSince(instance);
    const isDeleted = claim.metadata.deletionTimestamp !== undefined;
    if ((isAsked || isOverdue) && !isDeleted) {
      const wal = claims.filter(({ metadata }) => metadata.name === `${WAL_VOLUME}-${name}`);
      const why = isAsked
        ? `"${name}" gets new volumes, as was asked,`
        : `The node of "${name}" has been gone for ${timeoutS} s. It gets new volumes`;
      const own = [...wal, claim];
      plan.doomed.push({ claims: own, spent: endedJobsWith(own, jobs), why: `${why} and a copy of the primary.` });
    }
    if ((isAsked || isOverdue || isDeleted) && lostMs > 0) plan.abandoned.push(pod);
    else if (lostMs > 0)
      plan.hint = `If its node stays away, "${name}" is rebuilt elsewhere after spec.lostNodeTimeoutSeconds, which is ${timeoutS}.`;
  }
  return plan;
}

function lostSince({ lostSince: since, pod }: Instance): number {
  return since ? Date.parse(since) : Date.parse(pod.metadata.deletionTimestamp ?? '') + LONGEST_STOP_MS;
}

function judge({ database, cluster: { instances } }: Seen, request: Request, primary: string | undefined): Request {
  const { instance: name, claimUid } = request;
  const { claim, healthy, fenced } = instances.find((instance) => instance.name === name) ?? {};
  const names = instanceNames(database);
  if (!names.includes(name))
    return refused(request, `Set ${KEYS.instance} to one of ${names.join(', ')}, and ask again.`);
  const isUntouched =
    claim && claim.metadata.uid === (claimUid ?? claim.metadata.uid) && !claim.metadata.deletionTimestamp;
  if (claimUid && !isUntouched) {
    const isDone = healthy && claim && claim.metadata.uid !== claimUid;
    return isDone ? { ...request, outcome: 'Done', message: `"${name}" has a new copy of the primary.` } : request;
  }
  if (!database.status?.endpoint) return refused(request, TOO_EARLY);
  if (!primary) return refused(request, 'There is no primary to copy, and this instance may have the newest data.');
  if (name === primary) return refused(request, `"${name}" is the primary, and only a replica can be rebuilt.`);
  if (fenced) return refused(request, `"${name}" is fenced. Unfence it first.`);
  if (!claim) return refused(request, `"${name}" has no pod or no volume at present.`);
  return claimUid ? request : { ...request, claimUid: claim.metadata.uid };
}

export async function rebuildReplicas({ rebuild, isNew, doomed, abandoned }: RebuildPlan, pass: Pass): Promise<void> {
  const { kube } = pass;
  // A compare-and-swap, so that an old leader does not go by a primary that has moved since.
  if (isNew || doomed.length > 0) await pass.record({ rebuild });
  for (const { claims, spent, why } of doomed) {
    await kube.event('Rebuilding', why, 'Warning');
    for (const job of spent) await kube.delete(Job, job);
    for (const claim of claims) await kube.delete(PersistentVolumeClaim, claim, { ifUnchanged: true });
  }
  for (const pod of abandoned) await kube.delete(Pod, pod, { now: true });
}
