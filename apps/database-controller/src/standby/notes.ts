/** What `Ready` says of a standby. Nothing here does any I/O. */
import type { StandbyReport } from '@howdah/agent-protocol';
import { Annotation, STANDBY_LAG_S, type Database, type Standby } from '@howdah/api';
import type { Notes } from '../status/summary.ts';
import { UNKNOWN_END, whyNotNow } from './phases.ts';

const ANEW = 'For a new copy, delete this Database and its volumes, and apply it again.';
const KEEP = 'It keeps its data, and serves that.';

const CURES: Record<NonNullable<StandbyReport['fault']>['code'], string> = {
  SourceUnreachable: 'Fix that, or correct spec.standbyOf.',
  SourceUnknown: 'Correct spec.standbyOf.',
  SourceUpgraded: `${KEEP} Once the source has a backup of the new version, delete this Database and its volumes, and apply it again with that spec.version.`,
  SourceDiverged: `That comes of a rewind there, or of a promotion or a failover that lost commits. ${KEEP} Copy out what you need. ${ANEW}`,
  ReplayStopped: `"kubectl howdah logs" says why. If the source no longer has the WAL that comes next, it needs a new copy. ${ANEW}`,
};

export function notesOn(database: Database, standby: Standby, report: StandbyReport | undefined): Notes {
  const { metadata, spec, status } = database;
  const { phase, source, address, archiveId, currentAsOf, lagSeconds = Infinity, lagBytes } = standby;
  const { fault, warning } = report ?? {};
  const where = address && !archiveId ? ` at ${address.host}` : '';
  const its = source ? `Database "${source}"${where}` : 'its source';
  const awaits = (reason: string, message: string): Notes => ({ awaited: { reason, message }, recheckMs: 1000 });
  const has = currentAsOf ? `It has every commit up to ${currentAsOf}.` : 'It is not known how recent its data is.';
  const also = warning ? ` Meanwhile, ${warning}.` : '';

  switch (phase) {
    case 'Checking': {
      if (!fault)
        return awaits(
          'CheckingSource',
          `It stays the primary until ${whyNotNow(database) ?? `it has seen that ${its} is a copy of it`}.`,
        );
      if (fault.code === 'SourceDiverged') {
        const choice = `It stays the primary. If this is the data to keep, remove spec.standbyOf. To stop its writes, set the annotation ${Annotation.lossAcceptedAt} to a new value.`;
        return {
          problem: { reason: fault.code, message: `It cannot follow ${its}: ${fault.message}. ${choice}` },
          recheckMs: 2000,
        };
      }
      const cure = `It stays the primary. Correct spec.standbyOf, or first make that a standby of this Database${spec.standbyOf?.archive ? ', with a spec.archive of its own' : ''}.`;
      return {
        problem: { reason: fault.code, message: `It cannot follow ${its}: ${fault.message}. ${cure}` },
        recheckMs: 2000,
      };
    }
    case 'Demoting':
      return awaits('Demoting', `It is shutting its primary down, and archiving the last WAL.${also}`);
    case 'Waiting': {
      const isComing = report?.sourceDemotion?.endsWith(metadata.name) && lagBytes;
      const cure = isComing
        ? 'It is replaying the rest.'
        : `If that still runs, give it a spec.standbyOf that names this Database. To accept the loss, run "kubectl howdah promote ${metadata.name} --force", or set the annotation ${Annotation.lossAcceptedAt} to a new value.`;
      return awaits(
        'AwaitingLastCommit',
        `It is promoted once it has the last commit of ${its}${fault ? `, and ${fault.message}` : ''}. ${has} ${cure}`,
      );
    }
    case 'Promoting':
      return awaits('Promoting', 'Waiting for Patroni to promote it.');
    case 'Promoted':
      return {};
    case 'Following':
  }

  if (fault)
    return {
      problem: {
        reason: fault.code,
        message: `It cannot follow ${its}: ${fault.message}. ${has} ${CURES[fault.code]}`,
      },
      recheckMs: 5000,
    };
  if ((spec.version ?? 0) > (status?.version ?? 0))
    return {
      problem: {
        reason: 'VersionMismatch',
        message: `A standby has its source's version. Set spec.version back to ${status?.version ?? 0}.`,
      },
    };
  if (spec.replicas === 0) return {};
  if (standby.demotion?.endsWith(` ${UNKNOWN_END}`) && standby.demotion.split(' ').length === 2) {
    const cure = `Put spec.standbyOf back on ${its}, run "kubectl howdah promote ${metadata.name} --force" here, and begin the move again.`;
    return {
      problem: {
        reason: 'DemotionUnproven',
        message: `Its primary was lost as it stepped down, so nobody can show where its WAL ends. ${cure}`,
      },
    };
  }
  if (standby.demotion)
    return awaits('AwaitingSuccessor', `It has stepped down. Remove spec.standbyOf from ${its} to promote that.`);
  if (!report || lagSeconds > STANDBY_LAG_S || Date.parse(currentAsOf ?? '') < Date.parse(metadata.creationTimestamp))
    return { awaited: { reason: 'CatchingUp', message: `It is not known to be current with ${its}. ${has}${also}` } };
  return { remark: `It is a standby of ${its}.${also}` };
}
