/** Finding the controllers, wherever they are installed, and finding out whether they answer. */
import { randomBytes } from 'node:crypto';
import type { Backup, Database, User } from '@howdah/api';
import { controllerOf, type Deployment, type Lease, type Pod } from '@howdah/kube';
import { Refusal, type Kubectl } from '../kubectl.ts';
import { find, list, listMany, ofKind, parseObject, RESOURCE, watch, type OurKind } from '../objects.ts';
import { manifestOf } from '../requests.ts';
import { OURS } from './selector.ts';

export const CONTROLLER: Record<OurKind, string> = {
  Database: 'database-controller',
  User: 'user-controller',
  Backup: 'backup-controller',
};
export const KINDS: OurKind[] = ['Database', 'User', 'Backup'];

export interface Controllers {
  /** Every namespace was searched, so a controller that is not here is not installed. */
  complete: boolean;
  deployments: Deployment[];
  pods: Pod[];
  /** Read only when a Deployment is missing or down, since its controller may be running from source. */
  leases: Lease[];
}

const USUAL_NAMESPACE = 'howdah-system';

export async function findControllers(kubectl: Kubectl, namespace: string): Promise<Controllers> {
  const selector = `${OURS},app.kubernetes.io/component in (${Object.values(CONTROLLER).join(',')})`;
  const search = (where: Kubectl, ...flags: string[]): Promise<{ kind: string }[] | undefined> =>
    listMany(where, ['Deployment', 'Pod'], [selector, ...flags]).catch(unlessRefused);

  const everywhere = await search(kubectl, '--all-namespaces');
  const likely = everywhere ? [] : [...new Set([USUAL_NAMESPACE, namespace])];
  const found =
    everywhere ?? (await Promise.all(likely.map((name) => search(kubectl.in(name))))).flatMap((all) => all ?? []);
  const deployments = ofKind('Deployment', found);
  const allUp = deployments.length >= KINDS.length && deployments.every(({ status }) => status?.availableReplicas);
  const leases = everywhere && !allUp ? await list(kubectl, 'Lease', '--all-namespaces').catch(unlessRefused) : [];
  const pods = ofKind('Pod', found).filter(controllerOf);
  return { complete: everywhere !== undefined, deployments, pods, leases: leases ?? [] };
}

function unlessRefused(error: unknown): undefined {
  if (error instanceof Refusal) return undefined;
  throw error;
}

export function isUnanswered({ metadata, status }: Database | User | Backup): boolean {
  // Once its finalizer is gone, an object that is being deleted is no controller's business.
  const released = metadata.deletionTimestamp && !metadata.finalizers?.some((name) => name.includes('howdah'));
  return !released && (status?.observedGeneration ?? -1) < (metadata.generation ?? 0);
}

/** Whether its controller takes up the object's present spec within this time. */
export async function isAnswered(
  kubectl: Kubectl,
  kind: OurKind,
  object: Database | User | Backup,
  ms: number,
): Promise<boolean> {
  const home = kubectl.in(object.metadata.namespace ?? '');
  try {
    for await (const seen of watch(home, kind, object.metadata, AbortSignal.timeout(ms)))
      if (!isUnanswered(seen)) return true;
    // On a slow link the time may have run out before the watch began.
    const last = await find(home, kind, object.metadata.name);
    return !last || !isUnanswered(last);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    // It has gone, so it waits for nobody.
    return true;
  }
}

/** A paused Database that never started gets no children, and a User or Backup of no Database only waits. */
export async function probe(kubectl: Kubectl, kind: OurKind, ms: number): Promise<boolean> {
  const name = `doctor-probe-${randomBytes(4).toString('hex')}`;
  const spec = kind === 'Database' ? { paused: true, replicas: 0 } : { databaseRef: { name } };
  const input = manifestOf(kind, name, spec);
  const made = parseObject(
    kind,
    await kubectl.run(['create', '--filename=-', '--validate=false', '--output=json'], { input }),
  );
  try {
    return await isAnswered(kubectl, kind, made, ms);
  } finally {
    await kubectl.run(['delete', `${RESOURCE[kind]}/${name}`, '--wait=false', '--ignore-not-found']);
  }
}
