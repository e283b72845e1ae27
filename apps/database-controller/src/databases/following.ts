/** `importFrom.follow`, after the copy: keeping the subscription, saying how far behind it is, and leaving the source. */
import { Annotation, type Database } from '@howdah/api';
import { systemRole } from '@howdah/postgres';
import type { Follower, Lag } from '../data-plane.ts';
import { connectionTo, followedBy, isAsked, slotOf } from '../model/following.ts';
import type { Writes } from '../model/writes.ts';
import type { Snapshot } from '../observe/snapshot.ts';
import { leave } from '../postgres/leave-source.ts';
import type { Pass, Report } from '../status/pass.ts';
import type { Notes } from '../status/summary.ts';

type Progress = NonNullable<NonNullable<Database['status']>['following']>[number];

const LOOK_EVERY_MS = 3000;
/** After that, a source is taken to have been turned off for good. */
const LONGEST_LEAVING_MS = 10 * 60_000;
const ANEW = `For a new copy, give the annotation ${Annotation.reimportRequestedAt} a new value.`;

interface FollowingPlan extends Report {
  seen: Snapshot;
  /** Absent while the primary cannot be asked. */
  followers?: (Follower & Pick<Progress, 'phase'>)[];
}

export function planFollowing(seen: Snapshot, { ledgers, closed }: Writes): FollowingPlan {
  const { database, cluster } = seen;
  const { type, task } = database.status?.operation ?? {};
  const phaseOf = (follower: Follower): Progress['phase'] => {
    if (!closed?.has(follower.database)) return 'Leaving';
    const hasCopy = ledgers?.get(follower.database)?.imported && !isAsked(database, follower, 'reimportRequest');
    // The copy's Job makes the slot last, after it has committed.
    const wasFollowing = database.status?.following?.some(
      (known) => known.database === follower.database && known.phase === 'Following',
    );
    return hasCopy && (wasFollowing === true || type !== 'Import' || !task) ? 'Following' : 'Copying';
  };
  return {
    seen,
    followers: closed && cluster.primary?.followers.map((follower) => ({ ...follower, phase: phaseOf(follower) })),
  };
}

export async function followSources({ seen, followers }: FollowingPlan, { kube }: Pass): Promise<Report | undefined> {
  const {
    database,
    lineage,
    userSecrets,
    cluster: { primary },
    now,
  } = seen;
  if (!followers || !primary) return undefined;
  const following: Progress[] = [];
  let notes: Notes = {};

  for (const { phase, ...follower } of followers) {
    const { database: name, slot } = follower;
    const isOurs = slot === slotOf(lineage.id, name);
    const importFrom = followedBy(database, name);
    if (phase === 'Leaving') {
      const isLate = now - Date.parse(follower.endedAt ?? '') > LONGEST_LEAVING_MS;
      const why = isOurs ? await leave(primary.server, follower, isLate, kube) : undefined;
      if (why === undefined) await primary.server.forgetSource(follower);
      else
        notes.awaited ??= {
          reason: 'LeavingSource',
          message: `Waiting to drop the slot ${slot} on the source of "${name}": ${why}`,
        };
      if (why === undefined) continue;
    }
    if (phase !== 'Following' || !importFrom) {
      following.push({ database: name, slot, phase });
      notes.awaited ??= { reason: 'Importing', message: `The import of "${name}" is under way.` };
      continue;
    }
    const login = connectionTo(importFrom, slot, userSecrets);
    const lag: Lag = isOurs
      ? await primary.server.follow(
          follower,
          systemRole('owner', name),
          'connection' in login ? login.connection : undefined,
        )
      : { fault: 'SlotLost' };
    const { streaming = false, lagBytes, lagSeconds } = 'lagBytes' in lag ? lag : {};
    following.push({ database: name, slot, phase, streaming, lagBytes, lagSeconds });
    notes = { ...notesOn(database, name, lag), ...notes };
  }
  return {
    ...notes,
    status: { following: following.length > 0 ? following : undefined },
    ...(following.length > 0 && { recheckMs: LOOK_EVERY_MS }),
  };
}

function notesOn({ metadata }: Database, name: string, lag: Lag): Notes {
  const start = `"${name}" cannot follow its source`;
  switch (lag.fault) {
    case 'SlotLost':
      return {
        problem: { reason: lag.fault, message: `${start}, which no longer has the changes that come next. ${ANEW}` },
      };
    case 'SchemaChanged':
      return {
        problem: {
          reason: lag.fault,
          message: `${start}, whose tables or columns have changed since the copy. Undo that. ${ANEW}`,
        },
      };
    case 'SourceUnreachable':
      return { awaited: { reason: lag.fault, message: `${start}: ${lag.why}` } };
    case 'ApplyFailing':
      return {
        awaited: {
          reason: lag.fault,
          message: `${start}: a change cannot be applied. If that lasts, the primary's log says why. ${ANEW}`,
        },
      };
    case undefined:
      return lag.streaming
        ? {
            remark: `"${name}" follows its source. Users get in after "kubectl howdah cutover ${metadata.name} --yes".`,
          }
        : { awaited: { reason: 'Subscribing', message: `Waiting for "${name}" to stream from its source.` } };
  }
}
