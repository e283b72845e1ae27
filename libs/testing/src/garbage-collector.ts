import type { Kind, KubeObject, OwnerReference } from '@howdah/kube';
import type { MemoryApiServer } from './api-server.ts';
import { FOREGROUND, ORPHAN } from './lifecycle.ts';

const USER = 'garbage-collector';

interface Node {
  kind: Kind;
  object: KubeObject;
}

function awaitsDependents({ metadata }: KubeObject): boolean {
  return metadata.deletionTimestamp !== undefined && metadata.finalizers?.includes(FOREGROUND) === true;
}

function orphans({ metadata }: KubeObject): boolean {
  return metadata.deletionTimestamp !== undefined && metadata.finalizers?.includes(ORPHAN) === true;
}

/**
 * Deletes objects whose owners are all gone, and carries out foreground and orphaning deletion, as kube-controller-manager does.
 * Start it on an empty server. `later` decides how long each piece of its work waits.
 */
export function collectGarbage(server: MemoryApiServer, later: (work: () => void) => void = queueMicrotask): void {
  const nodes = new Map<string, Node>();
  const dependents = new Map<string, Set<string>>();
  const queued = new Set<string>();

  function queue(uid: string): void {
    if (queued.has(uid)) return;
    queued.add(uid);
    later(() => {
      queued.delete(uid);
      const node = nodes.get(uid);
      if (node) visit(node);
    });
  }

  function isWaiting({ uid }: OwnerReference): boolean {
    const owner = nodes.get(uid);
    return owner !== undefined && awaitsDependents(owner.object);
  }

  function isLeaving(owner: OwnerReference): boolean {
    return !nodes.has(owner.uid) || isWaiting(owner);
  }

  function visit({ kind, object }: Node): void {
    const { metadata } = object;
    const { uid, ownerReferences: owners = [], finalizers = [] } = metadata;
    const mine = [...(dependents.get(uid) ?? [])].flatMap((dependent) => nodes.get(dependent) ?? []);
    if (orphans(object)) {
      for (const { kind, object } of mine) {
        const others = object.metadata.ownerReferences?.filter((owner) => owner.uid !== uid);
        server.patch(kind, object.metadata, { metadata: { ownerReferences: others?.length ? others : null } }, USER);
      }
      server.patch(kind, metadata, { metadata: { finalizers: finalizers.filter((name) => name !== ORPHAN) } }, USER);
    } else if (awaitsDependents(object)) {
      const blocks = (owner: OwnerReference): boolean => owner.uid === uid && owner.blockOwnerDeletion === true;
      if (mine.some((dependent) => dependent.object.metadata.ownerReferences?.some(blocks))) return;
      server.patch(
        kind,
        metadata,
        { metadata: { finalizers: finalizers.filter((name) => name !== FOREGROUND) } },
        USER,
      );
    } else if (owners.some(isLeaving) && !metadata.deletionTimestamp) {
      const staying = owners.filter((owner) => !isLeaving(owner));
      if (staying.length > 0) server.patch(kind, metadata, { metadata: { ownerReferences: staying } }, USER);
      else server.delete(kind, metadata, USER, { foreground: mine.length > 0 && owners.some(isWaiting) });
    }
  }

  server.onWrite(({ kind, before, after, object }) => {
    const { uid } = object.metadata;
    if (after) nodes.set(uid, { kind, object });
    else nodes.delete(uid);

    if (before?.metadata.ownerReferences !== after?.metadata.ownerReferences) {
      for (const owner of before?.metadata.ownerReferences ?? []) {
        dependents.get(owner.uid)?.delete(uid);
        if (isWaiting(owner)) queue(owner.uid);
      }
      for (const owner of after?.metadata.ownerReferences ?? []) {
        dependents.set(owner.uid, (dependents.get(owner.uid) ?? new Set<string>()).add(uid));
        if (isLeaving(owner)) queue(uid);
      }
    }
    if (!after || awaitsDependents(after)) dependents.get(uid)?.forEach(queue);
    if (after && (awaitsDependents(after) || orphans(after))) queue(uid);
  });
}
