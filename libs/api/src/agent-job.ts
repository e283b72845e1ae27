/** The pod of a Job: one of the agent's commands, with its request, in the PostgreSQL image. */
import { REQUEST_VARIABLE, type JobCall } from '@howdah/agent-protocol';
import type { Container, PodSpec, PodTemplate } from '@howdah/kube';
import type { Resources } from './fields.ts';
import { otherPrograms } from './other-programs.ts';
import type { PodSettings } from './pod-settings.ts';
import { accessMount, archiveMount, postgresContainer, postgresPod, resourcesOf } from './postgres-pod.ts';

/** As a Database's status gives them. */
export interface JobImages {
  image: string;
  agent: { image: string; imagePullSecrets?: PodSettings['imagePullSecrets'] };
}

interface AgentPod extends JobImages {
  labels: Record<string, string>;
  tlsSecretName: string;
  /** With it, the pod can reach that archive. */
  archive?: { claimName?: string; accessSecretName: string; serviceAccountName: string; writes?: boolean };
  /** More volumes, and where each goes. */
  volumes?: (NonNullable<PodSpec['volumes']>[number] & { mountPath: string })[];
  /** With it, the pod has that version's programs too, out of that image. */
  alsoPrograms?: { version: number; image: string };
  /** For values that come from a Secret. */
  env?: Container['env'];
  /** Default: `sidecarResources`. */
  resources?: Resources;
  restartPolicy?: 'OnFailure';
}

export function allPullSecrets(...lists: PodSettings['imagePullSecrets'][]): PodSettings['imagePullSecrets'] {
  const names = new Set(lists.flatMap((list = []) => list.map(({ name }) => name)));
  return names.size > 0 ? [...names].map((name) => ({ name })) : undefined;
}

export function requestVariable(request: JobCall['request']): { name: string; value: string } {
  // Kubernetes would read $(NAME) in a value as another variable.
  return { name: REQUEST_VARIABLE, value: JSON.stringify(request).replaceAll('$', () => '$$') };
}

export function agentPod(settings: PodSettings, { command, request }: JobCall, pod: AgentPod): PodTemplate {
  const { claimName, accessSecretName, serviceAccountName, writes } = pod.archive ?? {};
  const volumes: NonNullable<PodSpec['volumes']> = [];
  const volumeMounts: NonNullable<Container['volumeMounts']> = [];
  if (accessSecretName) {
    volumes.push({ name: accessMount.name, secret: { secretName: accessSecretName, defaultMode: 0o440 } });
    volumeMounts.push(accessMount);
  }
  if (claimName) {
    volumes.push({ name: archiveMount.name, persistentVolumeClaim: { claimName, readOnly: !writes } });
    volumeMounts.push({ ...archiveMount, readOnly: !writes });
  }
  for (const { mountPath, ...volume } of pod.volumes ?? []) {
    volumes.push(volume);
    volumeMounts.push({ name: volume.name, mountPath });
  }
  const resources = resourcesOf(pod.resources ?? settings.sidecarResources, { cpu: '100m', memory: '64Mi' });

  const other = otherPrograms(pod.alsoPrograms, resources);
  volumes.push(...other.volumes);
  volumeMounts.push(...other.volumeMounts);

  const container = postgresContainer({
    name: command,
    image: pod.image,
    program: ['agent', command],
    env: [requestVariable(request), ...(pod.env ?? [])],
    resources,
    volumeMounts,
    locksVolume: command === 'convert-data',
  });
  // The agent is the installed release's, which may come from another registry than the Database's image.
  const imagePullSecrets = allPullSecrets(settings.imagePullSecrets, pod.agent.imagePullSecrets);
  return postgresPod(
    { ...settings, imagePullSecrets },
    { peers: pod.labels, archiveClaim: claimName, tlsSecretName: pod.tlsSecretName, agentImage: pod.agent.image },
    {
      serviceAccountName,
      restartPolicy: pod.restartPolicy ?? 'Never',
      initContainers: other.initContainers,
      containers: [container],
      volumes,
    },
  );
}
