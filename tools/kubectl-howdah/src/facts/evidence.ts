/** Looking further, where the first facts point. */
import type { Pod } from '@howdah/kube';
import { judgeInstall } from '../doctor/controllers.ts';
import type { Kubectl } from '../kubectl.ts';
import { list } from '../objects.ts';
import { componentOf, containersOf, hasEnded, isReady } from '../pods.ts';
import { remark, span } from '../text.ts';
import { CONTROLLER, isAnswered, isUnanswered, KINDS, probe, type Controllers } from './controllers.ts';
import type { Evidence, Facts } from './facts.ts';
import type { Snapshot } from './gather.ts';
import { PartialReader, type Unseen } from './unseen.ts';

/** Longer than a standby takes to get the Lease of a leader that died. */
const USUAL_TIMEOUT_MS = 20_000;
const LOG_LINES = 100;

export interface Liveness {
  controllers: Controllers;
  answers: Evidence['answers'];
  unseen: Unseen[];
}

/**
 * A controller shows that it runs by answering, and anyone who can read an object can see that. So one that has a spec
 * to take up is given time to, unless its Deployment is known to be down.
 */
export async function checkLiveness(
  kubectl: Kubectl,
  snapshot: Snapshot,
  controllers: Controllers,
  { probing = false, timeoutMs = USUAL_TIMEOUT_MS }: { probing?: boolean; timeoutMs?: number },
): Promise<Liveness> {
  const reader = new PartialReader();
  const answers: Liveness['answers'] = {};
  await Promise.all(
    KINDS.map(async (kind) => {
      if (judgeInstall(controllers, kind, snapshot.namespace, Date.now()).state === 'stopped') return;
      // The oldest, since one that was made a moment ago may be in a long queue.
      const [waiting] = (snapshot.of(kind) ?? [])
        .filter(isUnanswered)
        .sort((a, b) => a.metadata.creationTimestamp.localeCompare(b.metadata.creationTimestamp));
      if (!waiting && !probing) return;
      const about = waiting ? `the latest spec of ${kind} "${waiting.metadata.name}"` : `a probe ${kind}`;
      remark(`Waiting up to ${span(timeoutMs)} for ${CONTROLLER[kind]} to take up ${about}.`);
      const asking = waiting ? isAnswered(kubectl, kind, waiting, timeoutMs) : probe(kubectl, kind, timeoutMs);
      const answered = await reader.read(`Whether ${CONTROLLER[kind]} answers`, asking);
      if (answered !== undefined) answers[kind] = { answered, about: `${about} within ${span(timeoutMs)}` };
    }),
  );
  return { controllers, answers, unseen: reader.unseen };
}

export async function gatherEvidence(
  kubectl: Kubectl,
  facts: Facts,
  { unseen, ...liveness }: Liveness,
): Promise<Evidence> {
  const reader = new PartialReader([...facts.unseen, ...unseen]);
  const logs: Evidence['logs'] = {};
  const primary = Object.values(facts.live).find((live) => live?.server?.recovery === null)?.server;
  const isFollowing = ({ metadata: { name } }: Pod): boolean =>
    facts.live[name]?.server === primary ||
    primary?.replicas.some((row) => row.name === name && row.state === 'streaming') === true;
  const leaderless = (facts.database?.status?.readyReplicas ?? 0) < (facts.database?.spec.replicas ?? 0);
  const inTrouble = (pod: Pod): boolean =>
    !hasEnded(pod) &&
    (!isReady(pod) || (componentOf(pod) === 'instance' && (primary ? !isFollowing(pod) : leaderless)));

  const readLogs = (facts.pods ?? []).filter(inTrouble).map(async (pod) => {
    const started = containersOf(pod).filter(({ state, lastState }) => !state?.waiting || lastState?.terminated);
    const { name: container } =
      started.find(({ ready, state }) => !ready && state?.terminated?.exitCode !== 0) ??
      started.find(({ name }) => name === 'postgres') ??
      {};
    if (!container) return;
    const args = ['logs', pod.metadata.name, `--container=${container}`, `--tail=${LOG_LINES}`];
    const text = await reader.read('Logs', kubectl.run(args, { signal: AbortSignal.timeout(USUAL_TIMEOUT_MS) }));
    logs[pod.metadata.name] = text?.split('\n').filter(Boolean);
  });
  const unbound = facts.claims?.some(({ status }) => status?.phase === 'Pending');
  const classes = unbound ? await reader.read('Storage classes', list(kubectl, 'StorageClass')) : undefined;
  await Promise.all(readLogs);
  return {
    ...facts,
    ...liveness,
    logs,
    storageClasses: classes?.map(({ metadata }) => metadata.name),
    unseen: reader.unseen,
  };
}
