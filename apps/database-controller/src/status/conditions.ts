/** Every condition of a Database, but for the three that a pass's outcome gives. docs/coordination.md says who reads them. */
import { ARCHIVES, type Operation, type WhichArchive } from '@howdah/api';
import { finding, type Finding } from '@howdah/conditions';
import type { Note } from '../model/note.ts';
import { dataOf, type Restore } from '../model/restore-request.ts';

const TYPES = [
  'Writable',
  'Standby',
  'Archiving',
  'Recoverable',
  'BackupWanted',
  'Restoring',
  'BackupAdmitted',
  'UpdateAvailable',
  'DiskFilling',
];

const unknown = (type: string, reason: string, message: string): Finding => ({
  type,
  status: 'Unknown',
  reason,
  message,
});
const unless = (type: string, fault: Note | undefined, reason: string, message: string): Finding =>
  finding(type, !fault, fault?.reason ?? reason, fault?.message ?? message);

export function notStarted(): Finding[] {
  return TYPES.map((type) => finding(type, false, 'NotStarted', 'It has not started yet.'));
}

export function writable(fault?: Note): Finding {
  return unless('Writable', fault, 'PrimaryReady', 'The primary takes writes.');
}

export function standby(fault?: Note): Finding {
  return unless('Standby', fault, 'ServingReads', 'It is a standby, and serves reads.');
}

export function archiving(fault?: Note, which: WhichArchive = ARCHIVES.first): Finding {
  return unless(which.archiving, fault, 'WalArchived', 'WAL reaches the archive.');
}

export function recoverable(fault?: Note, which: WhichArchive = ARCHIVES.first): Finding {
  return unless(which.recoverable, fault, 'BackupExists', 'The archive holds a complete backup, and the WAL since.');
}

/** `message` says which change is waiting. */
export function backupWanted(message?: string): Finding {
  return message
    ? finding('BackupWanted', true, 'BeforeChange', message)
    : finding('BackupWanted', false, 'NotWanted', 'No change is waiting for a backup.');
}

export function backupAdmitted(operation: Operation | undefined): Finding {
  if (!operation) return finding('BackupAdmitted', false, 'Idle', 'No Backup is running.');
  return operation.type === 'Backup'
    ? finding('BackupAdmitted', true, 'Admitted', `Backup "${operation.holder.name}" may use the archive.`)
    : finding('BackupAdmitted', false, 'Maintenance', `Its own ${operation.type.toLowerCase()} is running.`);
}

export function restoring(restore: Restore | undefined, initialized: boolean): Finding {
  if (!restore) return finding('Restoring', false, 'NotRestoring', 'Nothing is being restored.');
  const { backupId, clonedFrom, lineage = '' } = restore;
  const from = clonedFrom ? `a clone of volume "${clonedFrom}"` : `backup ${backupId ?? ''} of lineage ${lineage}`;
  if (!backupId && !clonedFrom)
    return finding('Restoring', false, 'ArchiveWasEmpty', 'Its own archive held nothing, so it starts empty.');
  return initialized
    ? finding('Restoring', false, 'Restored', `It was restored from ${dataOf(restore)}.`)
    : finding('Restoring', true, 'Restoring', `Restoring ${dataOf(restore)}, from ${from}.`);
}

/** `offer` says what is available, and how to take it. */
export function updateAvailable(offer: string | undefined, hasOwnImage: boolean): Finding {
  if (offer) return finding('UpdateAvailable', true, 'ImageOnOffer', offer);
  return hasOwnImage
    ? finding('UpdateAvailable', false, 'ImageChosen', 'spec.imageName says what it runs.')
    : finding('UpdateAvailable', false, 'UpToDate', 'It has the images of the installed release.');
}

export function diskFilling(filling: Note | undefined, isMeasured: boolean): Finding {
  if (filling) return finding('DiskFilling', true, filling.reason, filling.message);
  return isMeasured
    ? finding('DiskFilling', false, 'HasRoom', 'Every volume has room.')
    : unknown('DiskFilling', 'NotMeasured', 'No pod says how full its volume is.');
}

export const DISKS_PAUSED = unknown('DiskFilling', 'Paused', 'No volume grows while it is paused.');
