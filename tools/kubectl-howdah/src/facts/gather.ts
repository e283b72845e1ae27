import { GROUP, Label, type Backup, type User } from '@howdah/api';
import type { KubeObject } from '@howdah/kube';
import { Refusal, type Kubectl } from '../kubectl.ts';
import { find, list, listMany, namespaceOf, ofKind, type Kind, type Objects } from '../objects.ts';
import { claimsOf, componentOf } from '../pods.ts';
import type { Facts } from './facts.ts';
import { containerToAsk, readLive } from './live.ts';
import { OURS } from './selector.ts';
import { PartialReader, type Unseen } from './unseen.ts';

/** One look at a namespace, which serves every Database in it. */
export interface Snapshot {
  namespace: string;
  of<K extends Kind>(kind: K): Objects[K][] | undefined;
  unseen: Unseen[];
}

export async function takeSnapshot(kubectl: Kubectl, more: Kind[] = []): Promise<Snapshot> {
  const reader = new PartialReader();
  const read = new Map<Kind, { kind: string }[] | undefined>();

  /** One kubectl for them all. Only if that is forbidden is each kind asked for by itself, to learn which. */
  async function readAll(kinds: Kind[], flags: string[]): Promise<void> {
    try {
      const all = await listMany(kubectl, kinds, flags);
      for (const kind of kinds) read.set(kind, all);
    } catch (error) {
      if (!(error instanceof Refusal) || error.reason !== 'Forbidden') throw error;
      const each = await Promise.all(kinds.map((kind) => reader.read(`${kind}s`, list(kubectl, kind, ...flags))));
      for (const [index, kind] of kinds.entries()) read.set(kind, each[index]);
    }
  }
  // Not at once: the first may have to log in, which should open one browser window and not two.
  await readAll(['Database', 'User', 'Backup', 'PersistentVolumeClaim', ...more], []);
  await readAll(['Pod', 'StatefulSet', 'Deployment', 'Job'], [OURS]);

  const of: Snapshot['of'] = (kind) => {
    const objects = read.get(kind);
    return objects && ofKind(kind, objects);
  };
  const known = [of('Database'), of('User'), of('Backup')].flatMap((objects) => objects?.[0]?.metadata.namespace ?? []);
  return { namespace: known[0] ?? (await namespaceOf(kubectl)), of, unseen: reader.unseen };
}

/** The name of its Database, if that is in the namespace. */
export function databaseOf({ metadata, spec }: User | Backup, namespace: string): string | undefined {
  const home = ('namespace' in spec.databaseRef ? spec.databaseRef.namespace : undefined) ?? metadata.namespace;
  return home === namespace ? spec.databaseRef.name : undefined;
}

export async function gatherFacts(kubectl: Kubectl, snapshot: Snapshot, name: string): Promise<Facts> {
  const { namespace } = snapshot;
  const reader = new PartialReader(snapshot.unseen);
  const databases = snapshot.of('Database');
  // A role may name the one Database that it allows. Without even that, there is nothing to say.
  const database = databases
    ? databases.find(({ metadata }) => metadata.name === name)
    : await find(kubectl, 'Database', name);
  const refers = (object: User | Backup): boolean => databaseOf(object, namespace) === name;
  const backups = snapshot.of('Backup')?.filter(refers);

  const belongs = ({ metadata: { labels = {} } }: KubeObject): boolean =>
    [
      labels[Label.database],
      labels[Label.pooler],
      labels[Label.readOnlyPooler],
      labels[Label.restore],
      labels[Label.task],
    ].includes(name) ||
    [`${name}-archive`, `${name}-source`].includes(labels[`${GROUP}/archive-server`] ?? '') ||
    (backups ?? []).some(({ metadata }) => metadata.name === labels[Label.backup]);
  const pods = snapshot.of('Pod')?.filter(belongs);
  const mounted = pods?.flatMap(claimsOf) ?? [];
  const claims = snapshot
    .of('PersistentVolumeClaim')
    ?.filter((claim) => belongs(claim) || mounted.includes(claim.metadata.name));
  const workloads = [snapshot.of('StatefulSet'), snapshot.of('Deployment'), snapshot.of('Job')].flatMap((all) =>
    (all ?? []).filter(belongs),
  );

  const live: Facts['live'] = {};
  const withVolumes = (pods ?? []).filter((pod) => ['instance', 'archive'].includes(componentOf(pod) ?? ''));
  const readPods = Promise.all(
    withVolumes.map(async (pod) => {
      const container = containerToAsk(pod);
      const what = 'Lag, disk, connections, transaction ids and certificates';
      if (container) live[pod.metadata.name] = await reader.read(what, readLive(kubectl, pod, container));
    }),
  );
  const guests: User[] = [];
  for (const { name: other } of database?.spec.allowedNamespaces ?? []) {
    if (other === namespace) continue;
    const found = await reader.read(`Users in namespace ${other}`, list(kubectl.in(other), 'User'));
    guests.push(...(found ?? []).filter(refers));
  }
  await readPods;

  const ownUsers = snapshot.of('User')?.filter(refers);
  const users = ownUsers && [...ownUsers, ...guests];
  const uids = new Set(
    [database ?? [], users, backups, pods, claims, workloads].flat().map((object) => object?.metadata.uid),
  );
  const neighbours = databases?.map(({ metadata }) => metadata.name);
  const dangling = [...(snapshot.of('User') ?? []), ...(snapshot.of('Backup') ?? [])].filter((object) => {
    const wanted = databaseOf(object, namespace);
    return wanted !== undefined && wanted !== name && neighbours?.includes(wanted) === false && needsDatabase(object);
  });
  const events = snapshot
    .of('Event')
    ?.filter(({ involvedObject }) => involvedObject.uid && uids.has(involvedObject.uid));
  const { clusterFlags } = kubectl;
  const objects = { database, users, backups, pods, claims, workloads, events };
  return {
    now: Date.now(),
    name,
    namespace,
    clusterFlags,
    ...objects,
    live,
    neighbours,
    dangling,
    unseen: reader.unseen,
  };
}

/** A run that has ended is meant to outlive its Database. */
export function needsDatabase({ status }: User | Backup): boolean {
  return !(status && 'completionTime' in status);
}
