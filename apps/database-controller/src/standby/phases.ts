/**
 * How `status.standby` moves on. Nothing here does any I/O.
 *
 *     a primary -> Checking -> Demoting -> Following <-> Waiting -> Promoting -> Promoted
 *
 * Patroni and the agents follow the stored phase, so a Database is never a primary and a standby at once.
 */
import { demotionAt, type StandbyReport } from '@howdah/agent-protocol';
import { Annotation, type Database, type Standby } from '@howdah/api';
import { ClaimNote, instanceClaims, noted } from '../model/claims.ts';
import { sharesArchive } from '../model/standby.ts';
import type { Snapshot } from '../observe/snapshot.ts';

/** In place of a position, after a demotion that did not end with a clean shutdown. */
export const UNKNOWN_END = 'unknown';

export type Seen = Pick<Snapshot, 'database' | 'lineage' | 'cluster' | 'statefulSet' | 'claims'>;

/** `report` is the leader's, for the stored phase. */
export function nextPhase(seen: Seen, report: StandbyReport | undefined): Standby | undefined {
  const { database, lineage, cluster, statefulSet, claims } = seen;
  const { metadata, spec, status } = database;
  const before = status?.standby;
  const given = metadata.annotations?.[Annotation.lossAcceptedAt]?.slice(0, 253);
  // One that was given at any other time may have been left in Git.
  const lossAcceptedAt = given ?? before?.lossAcceptedAt;

  if (!before && noted(instanceClaims(database, lineage.id, claims), ClaimNote.standby))
    return { phase: 'Following', lossAcceptedAt };
  if (!before || before.phase === 'Promoted') {
    if (!spec.standbyOf) return before;
    return { phase: lineage.initialized || statefulSet ? 'Checking' : 'Following', lossAcceptedAt, loss: before?.loss };
  }

  const isAccepted = !spec.standbyOf && lossAcceptedAt !== before.lossAcceptedAt;
  const stay = spec.standbyOf ? { ...before, lossAcceptedAt } : before;
  const forced: Standby = { ...before, phase: 'Promoting', demotion: undefined, lossAcceptedAt, loss: {} };
  switch (before.phase) {
    case 'Checking': {
      if (!spec.standbyOf)
        return before.loss && { phase: 'Promoted', source: before.source, lossAcceptedAt, loss: before.loss };
      const mayStepDown = maySucceedIt(report, lossAcceptedAt !== before.lossAcceptedAt) && !whyNotNow(database);
      return mayStepDown ? { ...stay, phase: 'Demoting', loss: undefined } : before;
    }
    case 'Demoting':
      if (report?.demotion !== undefined)
        return { ...stay, phase: 'Following', demotion: report.demotion ?? `${report.timeline} ${UNKNOWN_END}` };
      return isAccepted ? forced : stay;
    case 'Following':
      if (!spec.standbyOf && lineage.initialized) return { ...stay, phase: 'Waiting' };
      // Its successor has taken over.
      return report && report.timeline > parseInt(before.demotion ?? '') ? { ...stay, demotion: undefined } : stay;
    case 'Waiting':
      if (spec.standbyOf) return { ...stay, phase: 'Following' };
      if (report && hasLastCommit(seen, report)) return { ...forced, loss: undefined };
      return isAccepted && cluster.primary ? forced : stay;
    case 'Promoting':
      if (cluster.primary?.lineage !== lineage.id) return before;
      return { phase: 'Promoted', source: before.source, lossAcceptedAt, loss: before.loss && lossOf(before, report) };
  }
}

/**
 * Writes stop only for a source that has been seen to be a copy of this data, so a mistyped one stops none. Where the two
 * have parted, only a person knows whose commits are to be given up.
 */
function maySucceedIt(report: StandbyReport | undefined, isLossAccepted: boolean): boolean {
  return report !== undefined && (!report.fault || (report.fault.code === 'SourceDiverged' && isLossAccepted));
}

/** As the end of a sentence. */
export function whyNotNow(database: Database): string | undefined {
  const { spec, status } = database;
  if (sharesArchive(database)) return 'it has an archive of its own';
  if (status?.operation) return `its ${status.operation.type.toLowerCase()} has ended`;
  const archives = status?.conditions?.some(({ type, status }) => type === 'Archiving' && status === 'True');
  return spec.archive && !archives ? 'its WAL reaches its archive' : undefined;
}

function hasLastCommit({ database: { metadata } }: Seen, report: StandbyReport): boolean {
  const names = [`${metadata.namespace ?? ''}/${metadata.name}`, metadata.name];
  return names.some((name) => report.sourceDemotion === demotionAt(report, name));
}

/** PostgreSQL replays all that it can get before it promotes, so only the report from afterwards has the whole. */
function lossOf(before: Standby, report: StandbyReport | undefined): Standby['loss'] {
  return {
    after: [before.currentAsOf, report?.currentAsOf].filter(Boolean).sort().at(-1),
    bytes: report?.lagBytes ?? before.lagBytes,
  };
}
