import { Database } from '@howdah/api';
import { ConfigMap, controllerOf, Job } from '@howdah/kube';
import { claimsOf } from '../cluster/pods.ts';
import type { Plane } from '../postgres/plane.ts';

/** How long the others must wait for the last primary. */
const RESERVATION_MS = 600_000;

/**
 * Volumes that were adopted, or stopped for a conversion, are first led by the instance that was last their primary,
 * as another may have older data.
 */
export function checkAdoption({ world, storage }: Plane): void {
  const expected = new Map<string, { primary: string; until: number }>();
  /** By a Database's name: each pod that Patroni has given the lock, in order. */
  const holders = new Map<string, string[]>();
  /** A foreground deletion takes Patroni's records at once, with any failover that the controller had yet to see. */
  const unrecorded = new Set<string>();

  world.server.onWriteTo(Database, ({ before, after, object: { metadata, status } }) => {
    if (metadata.finalizers?.includes('foregroundDeletion')) unrecorded.add(metadata.uid);
    if (!after && unrecorded.has(metadata.uid)) holders.delete(metadata.name);
    if (before?.status?.lineage || !status?.lineage) return;
    const { primary = 'no instance' } = status;
    const held = holders.get(metadata.name) ?? [];
    const last = held.findLastIndex((pod) => {
      const volume = storage.mount(`data-${pod}`);
      return volume !== undefined && volume.data?.lastLedFrom === volume;
    });
    // One that was given the lock after it, and stopped before it came up, was as far along.
    if (status.initialized && last >= 0 && !held.slice(last).includes(primary))
      world.fail(
        'no data removed without a request',
        `${primary} is to lead volumes that ${held[last] ?? ''} led last.`,
      );
    if (status.primary) expected.set(metadata.uid, { primary, until: world.clock.now() + RESERVATION_MS });
  });

  world.server.onWriteTo(Job, ({ before, after }) => {
    const claim = claimsOf(after?.spec?.template.spec).find((name) => name.startsWith('data-'));
    if (!claim || !before?.spec?.suspend || after?.spec?.suspend) return;
    const until = world.clock.now() + RESERVATION_MS;
    expected.set(controllerOf(before)?.uid ?? '', { primary: claim.slice('data-'.length), until });
  });

  world.server.onWriteTo(ConfigMap, ({ user, object }) => {
    const leader = object.metadata.annotations?.leader;
    if (user !== 'patroni' || !leader) return;
    const { name = '', uid = '' } = controllerOf(object) ?? {};
    holders.set(name, [...(holders.get(name) ?? []), leader]);
    const adoption = expected.get(uid);
    if (!adoption) return;
    expected.delete(uid);
    if (leader !== adoption.primary && world.clock.now() < adoption.until) {
      world.fail('no data removed without a request', `${leader} leads volumes that ${adoption.primary} led last.`);
    }
  });
}
