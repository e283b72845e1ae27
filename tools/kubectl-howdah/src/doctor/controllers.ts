/** Whether the controllers run: from their Deployments where those can be read, and otherwise from what goes undone. */
import { Label } from '@howdah/api';
import { isTrue } from '@howdah/conditions';
import type { Deployment } from '@howdah/kube';
import { CONTROLLER, KINDS, type Controllers } from '../facts/controllers.ts';
import type { Evidence } from '../facts/facts.ts';
import type { Unseen } from '../facts/unseen.ts';
import type { OurKind } from '../objects.ts';
import { componentOf, containersOf, isReady, stateOf } from '../pods.ts';
import { ago, commandLine } from '../text.ts';
import { called, kubectl, problem, type Finding } from './finding.ts';
import { Limit } from './limits.ts';

interface Install {
  state: 'running' | 'stopped' | 'unknown';
  deployment?: Deployment;
}

/** A leader renews its Lease every two seconds. The rest allows for clocks that disagree. */
const FRESH_LEASE_MS = 30_000;

export function judgeInstall(controllers: Controllers, kind: OurKind, namespace: string, now: number): Install {
  const name = CONTROLLER[kind];
  const all = controllers.deployments.filter(({ metadata }) => metadata.labels?.[Label.component] === name);
  const responsible = all.filter((deployment) => watchedBy(deployment)?.includes(namespace) ?? true);
  const available = responsible.find(({ spec, status }) => spec?.replicas !== 0 && status?.availableReplicas);
  if (available) return { state: 'running', deployment: available };

  const [deployment] = responsible;
  // `npm run dev` holds the Lease in the place of a Deployment that it has scaled to 0.
  const standsIn = controllers.leases.some(
    ({ metadata, spec }) =>
      metadata.name === name &&
      metadata.namespace === deployment?.metadata.namespace &&
      spec?.holderIdentity &&
      !spec.holderIdentity.startsWith(`${deployment?.metadata.name ?? ''}-`) &&
      now - Date.parse(spec.renewTime ?? '') < FRESH_LEASE_MS,
  );
  if (standsIn) return { state: 'running' };
  return { state: deployment || controllers.complete ? 'stopped' : 'unknown', deployment };
}

/** Undefined for all namespaces. */
function watchedBy({ metadata, spec }: Deployment): string[] | undefined {
  const { value, valueFrom } =
    spec?.template.spec?.containers[0]?.env?.find(({ name }) => name === 'WATCH_NAMESPACE') ?? {};
  const field = valueFrom?.fieldRef?.fieldPath;
  const annotation = /^metadata\.annotations\['(.*)'\]$/.exec(field ?? '')?.[1];
  const names =
    field === 'metadata.namespace'
      ? metadata.namespace
      : annotation
        ? spec?.template.metadata?.annotations?.[annotation]
        : value;
  return names ? names.split(',').map((name) => name.trim()) : undefined;
}

const MEANWHILE: Record<OurKind, string> = {
  Database: 'Meanwhile PostgreSQL serves and fails over, but no change is made and no backup starts.',
  User: 'Meanwhile logins go on working, but no User is made, changed or rotated.',
  Backup: 'Meanwhile WAL is archived, but no backup is taken.',
};

function meanwhile({ database }: Evidence, kind: OurKind): string {
  const stopped = kind === 'Database' && database?.status?.operation?.offline;
  return stopped ? 'The instances are stopped for an upgrade, and stay so until it is back.' : MEANWHILE[kind];
}

function neededKinds({ database, users = [], backups = [], answers }: Evidence): OurKind[] {
  const needs = { Database: database, User: users.length > 0, Backup: backups.length > 0 || database?.spec.archive };
  return KINDS.filter((kind) => needs[kind] || answers[kind]?.about.includes('probe'));
}

export function checkControllers(evidence: Evidence): Finding[] {
  return neededKinds(evidence).flatMap((kind) => {
    const name = CONTROLLER[kind];
    const { state, deployment } = judgeInstall(evidence.controllers, kind, evidence.namespace, evidence.now);
    const signs = neglect(evidence, kind);
    if (state === 'stopped') return stopped(evidence, kind, deployment);
    if (signs.length === 0) return [];

    if (deployment) {
      const home = { ...evidence, namespace: deployment.metadata.namespace ?? '' };
      return problem('ControllerStuck', {
        summary: `${name} is running in namespace "${home.namespace}", but leaves work undone.`,
        evidence: signs,
        cure: `Its log says why: look for a right that it lacks, or a Lease that it cannot get. ${meanwhile(evidence, kind)}`,
        commands: [kubectl(home, 'logs', `deployment/${deployment.metadata.name}`, '--tail=50')],
      });
    }
    return problem('ControllerStopped', {
      summary: `${name} is stopped, or does not watch namespace "${evidence.namespace}".`,
      evidence: signs,
      cure: `Ask whoever runs the cluster to start it. They can find it with this command. ${meanwhile(evidence, kind)}`,
      commands: [
        commandLine([
          'kubectl',
          'get',
          'deployments',
          '-A',
          '-l',
          `${Label.component}=${name}`,
          ...evidence.clusterFlags,
        ]),
      ],
    });
  });
}

function stopped(evidence: Evidence, kind: OurKind, deployment: Deployment | undefined): Finding {
  const name = CONTROLLER[kind];
  if (!deployment) {
    const others = evidence.controllers.deployments.filter(
      ({ metadata }) => metadata.labels?.[Label.component] === name,
    );
    return problem('ControllerStopped', {
      summary: `${name} is not running: no Deployment of it watches namespace "${evidence.namespace}".`,
      evidence: others.map(
        (other) => `The one in "${other.metadata.namespace ?? ''}" watches only ${watchedBy(other)?.join(', ') ?? ''}.`,
      ),
      cure: `${others.length > 0 ? 'Add this namespace to its WATCH_NAMESPACE.' : 'Install it.'} ${meanwhile(evidence, kind)}`,
    });
  }

  const home = { ...evidence, namespace: deployment.metadata.namespace ?? '' };
  const object = `deployment/${deployment.metadata.name}`;
  if (deployment.spec?.replicas === 0) {
    return problem('ControllerStopped', {
      summary: `${name} is stopped: its Deployment in namespace "${home.namespace}" is scaled to 0.`,
      cure: `Scale it up. ${meanwhile(evidence, kind)}`,
      commands: [kubectl(home, 'scale', object, '--replicas=1')],
    });
  }
  const pods = evidence.controllers.pods.filter(
    (pod) => pod.metadata.namespace === home.namespace && componentOf(pod) === name,
  );
  return problem('ControllerStopped', {
    summary: `${name} is stopped: its Deployment in namespace "${home.namespace}" has no pod that is ready.`,
    evidence: [
      deployment.status?.conditions?.find(({ type }) => type === 'ReplicaFailure')?.message,
      ...pods.map((pod) => {
        const [container] = containersOf(pod);
        const unschedulable = pod.status?.conditions?.find(({ reason }) => reason === 'Unschedulable')?.message;
        const why = unschedulable ?? container?.lastState?.terminated?.reason ?? container?.state?.waiting?.message;
        return `${called(pod)} is ${stateOf(pod)}${why ? `: ${why}` : '.'}`;
      }),
    ],
    cure: `Fix what keeps its pod down. ${meanwhile(evidence, kind)}`,
    commands: [
      kubectl(home, 'describe', 'pods', '-l', `${Label.component}=${name}`),
      kubectl(home, 'logs', object, '--tail=50'),
    ],
  });
}

/** What a controller that runs would have done by now. */
function neglect(
  { now, answers, database, users = [], backups = [], pods = [], live }: Evidence,
  kind: OurKind,
): string[] {
  const answer = answers[kind];
  if (answer) return answer.answered ? [] : [`It did not take up ${answer.about}.`];
  const isLate = (time: string | undefined, clock = now): time is string =>
    clock - Date.parse(time ?? '') > Limit.latenessMs;

  if (kind === 'Backup') {
    return backups.flatMap((backup) => {
      const due = backup.status?.nextScheduleTime;
      return isLate(due) ? `${called(backup)} still gives ${due} as its next run.` : [];
    });
  }
  if (kind === 'User') {
    return users.flatMap((user) => {
      const { nextTime, overlapEndsAt } = user.status?.rotation ?? {};
      const due = overlapEndsAt ?? nextTime;
      return isTrue(user, 'Ready') && isLate(due)
        ? `${called(user)} was due for the next step of its rotation at ${due}.`
        : [];
    });
  }

  const { id, window } = database?.status?.archive ?? {};
  const confirmed = Object.values(live).flatMap(
    (pod) => (pod?.archive?.id === id ? pod?.archive?.confirmed?.time : undefined) ?? [],
  );
  const behind = confirmed.find((time) => isLate(window?.to, Date.parse(time)));
  const unnoticed = pods.filter((pod) => {
    const since = pod.status?.conditions?.find(({ type }) => type === 'Ready')?.lastTransitionTime;
    return isTrue(database, 'Ready') && componentOf(pod) === 'instance' && !isReady(pod) && isLate(since);
  });
  return [
    ...(behind && window && isTrue(database, 'Archiving')
      ? [
          `The primary confirmed its archive ${ago(behind, now)}, but the status still has the time of ${ago(window.to, now)}.`,
        ]
      : []),
    ...unnoticed.map((pod) => `${called(pod)} has long been down, but the Database still says that it is Ready.`),
  ];
}

/** A controller with nothing to do looks like one that is stopped. */
export function unseenControllers(evidence: Evidence): Unseen[] {
  const names = neededKinds(evidence)
    .filter((kind) => judgeInstall(evidence.controllers, kind, evidence.namespace, evidence.now).state === 'unknown')
    .filter((kind) => !evidence.answers[kind] && neglect(evidence, kind).length === 0)
    .map((kind) => CONTROLLER[kind]);
  const why = 'you may not list deployments in all namespaces. No work is left undone, and --probe would make sure';
  return names.length > 0 ? [{ what: `The Deployments of ${names.join(', ')}`, why }] : [];
}
