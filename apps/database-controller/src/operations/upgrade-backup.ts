/** The backup that an upgrade's new version gets before the move, so that the archive can restore what follows that. */
import type { UpgradeReport } from '@howdah/agent-protocol';
import type { Database } from '@howdah/api';
import { digest } from '@howdah/naming';
import type { Note } from '../model/note.ts';
import type { Plan } from '../model/task.ts';
import type { OnlineUpgrade } from '../model/upgrade.ts';

interface BackupPlan extends Plan {
  backup?: OnlineUpgrade['online']['backup'];
  /** There is no archive, or it has a backup of the very data that the primary reports. */
  allowsMove?: boolean;
}

interface Facts {
  report: UpgradeReport | undefined;
  /** All else is ready for the move. Once the backup has been asked for, it goes on without. */
  isDue: boolean;
  unsettled: Note | undefined;
  succeeded(task: string): boolean;
}

export function planBackup({ spec, status = {} }: Database, { to, online }: OnlineUpgrade, facts: Facts): BackupPlan {
  const { report, isDue, unsettled } = facts;
  const { archive, lineage = '', operation } = status;
  if (!archive) return { allowsMove: !spec.archive };
  const before = online.backup?.archiveId === archive.id ? online.backup : undefined;
  if (!before) return isDue ? { backup: { archiveId: archive.id } } : {};

  // An agent that does not answer says nothing about a backup that is running.
  const stanza = report?.stanza ?? (report?.state === 'Copying' && !before.taken ? undefined : before.stanza);
  const backup = stanza === before.stanza ? before : { archiveId: archive.id, stanza };
  if (!stanza || backup.taken) return { backup, allowsMove: backup.taken && stanza === report?.stanza };

  const id = digest(['backup', stanza]);
  if (facts.succeeded(id)) return { backup: { ...backup, taken: true }, finished: id };
  const request = { archiveId: archive.id, lineage, primaryHost: archive.agentHost };
  return {
    backup,
    task: {
      id,
      type: 'Upgrade',
      title: `The backup of version ${to}`,
      cure: 'Set spec.version back.',
      needsBackup: false,
      backsUp: true,
      awaited: operation?.task === id ? undefined : unsettled,
      call: { command: 'back-up-subscriber', request },
      event: 'UpgradeBackingUp',
    },
  };
}
