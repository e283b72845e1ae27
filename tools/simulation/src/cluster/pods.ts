/** Reading and making pods, for the simulated controllers and the kubelet. */
import { REQUEST_VARIABLE } from '@howdah/agent-protocol';
import { controllerOf, Pod, type KubeObject, type PodSpec } from '@howdah/kube';
import type { z } from 'zod';
import { NAMESPACE, type World } from '../world.ts';

interface Template {
  metadata?: { labels?: Record<string, string>; annotations?: Record<string, string> };
  spec?: PodSpec;
}

export function createPod(world: World, user: string, owner: KubeObject, name: string, template: Template): Pod {
  const { apiVersion, kind, metadata } = owner;
  const ownerReferences = [
    { apiVersion, kind, name: metadata.name, uid: metadata.uid, controller: true, blockOwnerDeletion: true },
  ];
  return world.server.create(
    Pod,
    {
      metadata: { ...template.metadata, name, namespace: NAMESPACE, ownerReferences },
      spec: template.spec && { ...template.spec, nodeName: 'node' },
    },
    user,
  );
}

export function podsOf(world: World, owner: KubeObject): Pod[] {
  return world.server.all(Pod).filter((pod) => controllerOf(pod)?.uid === owner.metadata.uid);
}

/** The name of the pod's controller, if that is of this kind. */
export function ownerName(pod: Pod, kind: string): string | undefined {
  const owner = controllerOf(pod);
  return owner?.kind === kind ? owner.name : undefined;
}

export function hasEnded({ status }: Pod): boolean {
  return status?.phase === 'Succeeded' || status?.phase === 'Failed';
}

export function claimsOf(spec: PodSpec | undefined): string[] {
  return spec?.volumes?.flatMap((volume) => volume.persistentVolumeClaim?.claimName ?? []) ?? [];
}

export function envOf({ spec }: Template, name: string): string | undefined {
  return spec?.containers[0]?.env?.find((variable) => variable.name === name)?.value;
}

export function requestOf<Request>(pod: Pod, { request }: { request: z.ZodType<Request> }): Request {
  return request.parse(JSON.parse(envOf(pod, REQUEST_VARIABLE) ?? ''));
}

export function ordinalOf(name: string): number {
  return Number(name.slice(name.lastIndexOf('-') + 1));
}
