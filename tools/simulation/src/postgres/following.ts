/** An import that follows its source: what the primary does for it, and the agent's `cut-over`. */
import { JOBS } from '@howdah/agent-protocol';
import { Database } from '@howdah/api';
import type { Follower, Server } from '@howdah/database-controller';
import type { Pod } from '@howdah/kube';
import type { Program } from '../cluster/kubelet.ts';
import { requestOf } from '../cluster/pods.ts';
import { named } from '../world.ts';
import type { Plane } from './plane.ts';
import type { Session } from './session.ts';
import { ledgerOf, type Data } from './storage.ts';
import { onPrimary } from './task-job.ts';

type Needs = Parameters<Server['admitWorker']>[2];

function others({ followers = [] }: Data, database: string): Follower[] {
  return followers.filter((follower) => follower.database !== database);
}

/** What admitting the worker of a copy does. */
export function recordSource({ tasks }: Plane, data: Data, database: string, needs: Needs): void {
  const follow = needs?.copy?.follow;
  if (!follow) return;
  const { imported, isCutOver } = ledgerOf(data, database);
  if (imported && !isCutOver && data.followers?.some((each) => each.database === database && !each.endedAt)) {
    data.ledgers.delete(database);
    tasks.undo(data, `the import of ${database}`);
  }
  const { slot, cutoverRequest, reimportRequest } = follow;
  data.followers = [...others(data, database), { database, slot, cutoverRequest, reimportRequest }];
}

export function followingOn(
  { world, slots, unfollowed }: Plane,
  session: Session,
): Pick<Server, 'follow' | 'stopFollowing' | 'leaveSource' | 'forgetSource'> {
  return {
    follow: ({ slot }) =>
      session.read(() => (slots.has(slot) ? { streaming: true, lagBytes: 0, lagSeconds: 0 } : { fault: 'SlotLost' })),
    stopFollowing: ({ database }) =>
      session.write((data) => {
        const follower = data.followers?.find((each) => each.database === database && !each.endedAt);
        if (!follower) return;
        const { metadata, spec } = world.server.get(Database, named(session.instance.database)) ?? {};
        const isAsked =
          unfollowed.has(metadata?.uid ?? '') || !spec?.databases.some(({ importFrom }) => importFrom?.follow);
        if (!ledgerOf(data, database).isCutOver && !isAsked)
          world.fail('no data removed without a request', `${database} stopped following its source, with no cutover.`);
        data.followers = [
          ...others(data, database),
          { ...follower, endedAt: new Date(world.clock.now()).toISOString() },
        ];
      }),
    leaveSource: ({ slot }) =>
      session.write(() => {
        if (world.mishap(0.2)) return 'it does not answer in time';
        if (slots.delete(slot)) world.count('slots dropped');
        return undefined;
      }),
    forgetSource: ({ database }) =>
      session.write((data) => {
        data.followers = data.followers?.filter((each) => each.database !== database || !each.endedAt);
      }),
  };
}

export function cutOver(plane: Plane, pod: Pod): ReturnType<Program> {
  const { database, slot } = requestOf(pod, JOBS['cut-over']);
  return onPrimary(plane, pod, (job, data) =>
    job.work([
      () => {
        if (!plane.slots.has(slot) || plane.world.mishap(0.2))
          return { cause: 'the source still takes writes', reason: 'Refused' };
        data.ledgers.set(database, { ...ledgerOf(data, database), isCutOver: true });
        plane.world.count('cutovers');
        return undefined;
      },
      () => undefined,
    ]),
  );
}
