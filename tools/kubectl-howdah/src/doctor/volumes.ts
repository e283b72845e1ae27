/** Volumes that cannot be had, and volumes that have no room. */
import { Path } from '@howdah/agent-protocol';
import { current } from '@howdah/conditions';
import type { PersistentVolumeClaim, Pod } from '@howdah/kube';
import type { Evidence } from '../facts/facts.ts';
import { usedShare, type Live } from '../facts/live.ts';
import { claimsOf, componentOf, containersOf, isReady } from '../pods.ts';
import { isDataOf, largestOf, sized } from '../sizes.ts';
import { bytes, counted } from '../text.ts';
import { called, eventsOf, kubectl, literal, note, patch, problem, sql, type Finding } from './finding.ts';
import { Limit } from './limits.ts';

/** A provisioner that works needs some time too. */
const PROVISIONING_MS = 120_000;
const WAL_FILE_BYTES = 16 * 2 ** 20;
const NO_SPACE = /No space left on device|Disk quota exceeded/;

/** Why this claim has no volume, unless it only waits for its pod or for a moment. */
export function checkClaim(evidence: Evidence, claim: PersistentVolumeClaim): Finding | undefined {
  const { name, creationTimestamp } = claim.metadata;
  if (claim.status?.phase === 'Lost') {
    return problem('VolumeLost', {
      summary: `The PersistentVolume behind ${called(claim)} is gone.`,
      cure: 'If another instance has the data, delete this claim and its pod, and it gets a new copy. Otherwise restore a Backup.',
    });
  }
  if (claim.status?.phase !== 'Pending') return undefined;

  const wanted = claim.spec?.storageClassName;
  const { storageClasses } = evidence;
  const [event] = eventsOf(
    evidence,
    claim,
    'ProvisioningFailed',
    'FailedBinding',
    'ExternalProvisioning',
    'WaitForFirstConsumer',
  );
  const seen = `${called(claim)} is Pending${event?.message ? `: ${event.message}` : '.'}`;
  const missing = storageClasses
    ? !storageClasses.includes(wanted ?? '')
    : /^storageclass\S* ".*" not found/.test(event?.message ?? '');
  if (wanted && missing) {
    return problem('StorageClassMissing', {
      summary: `There is no storage class "${wanted}".`,
      evidence: [storageClasses && `The cluster has ${storageClasses.join(', ') || 'none'}.`, seen],
      ...changeOfClass(evidence, claim, 'Have that class created, or name another'),
    });
  }
  if (!wanted && (event?.reason === 'FailedBinding' || storageClasses?.length === 0)) {
    return problem('StorageClassMissing', {
      summary: 'No storage class is named, and the cluster has no default one.',
      evidence: [seen],
      ...changeOfClass(evidence, claim, 'Have a class made the default, or name one'),
    });
  }
  const slow =
    event?.reason === 'ExternalProvisioning' && evidence.now - Date.parse(creationTimestamp) > PROVISIONING_MS;
  if (event?.reason !== 'ProvisioningFailed' && !slow) return undefined;
  return problem('VolumeNotProvisioned', {
    summary: `Storage class "${wanted ?? ''}" does not make the volume.`,
    evidence: [seen],
    cure: "Have the class's provisioner mended, or its quota raised. The volume is then made with no more from you.",
    commands: [kubectl(evidence, 'describe', 'pvc', name)],
  });
}

function changeOfClass(
  evidence: Evidence,
  { metadata: { name } }: PersistentVolumeClaim,
  start: string,
): Pick<Finding, 'cure' | 'commands'> {
  const field = name.startsWith('data-')
    ? 'spec.storage'
    : name.startsWith('wal-')
      ? 'spec.walStorage'
      : name === `archive-${evidence.name}`
        ? 'spec.archive.volume'
        : undefined;
  if (!field) return { cure: `${start} in spec.verify.storage.storageClassName of a new Backup.`, commands: [] };
  if (field !== 'spec.archive.volume') return { cure: `${start} in ${field}.storageClassName.`, commands: [] };
  const how = 'remove spec.archive, delete this claim, and add it again';
  return { cure: `${start}. ${field}.storageClassName cannot be changed, so for another class ${how}.`, commands: [] };
}

export function checkDisk(evidence: Evidence, pod: Pod): Finding | undefined {
  const { name } = pod.metadata;
  const component = componentOf(pod);
  if (component !== 'instance' && component !== 'archive') return undefined;
  const { message = '', status } = current(evidence.database, 'DiskFilling') ?? {};
  if (status === 'True' && message.includes(`"wal-${name}"`)) return walFilling(evidence, message);
  const live = evidence.live[name];
  const exits = containersOf(pod).flatMap(
    ({ state, lastState }) => (state?.terminated ?? lastState?.terminated)?.message?.split('\n') ?? [],
  );
  const complaint = isReady(pod)
    ? undefined
    : [...exits, ...(evidence.logs[name] ?? [])].findLast((line) => NO_SPACE.test(line));
  const tight = live && usedShare(live.disk) >= Limit.diskShare;
  // A complaint from before the volume was grown no longer counts.
  const full = live ? live.disk.free < Limit.fullDiskBytes || (tight && complaint) : complaint;
  if (!full && !(live && usedShare(live.disk) >= Limit.notableDiskShare)) return undefined;
  const severity = full || tight ? 'problem' : 'note';

  const claim = claimsOf(pod)[0] ?? '';
  const use = live
    ? `Volume "${claim}" of ${name} is ${Math.round(usedShare(live.disk) * 100)}% full, with ${bytes(live.disk.free)} free.`
    : `Volume "${claim}" of ${name} has no room.`;
  const said = complaint && `${name} says: ${NO_SPACE.exec(complaint)?.[0] ?? ''}`;
  if (component === 'archive') return { ...archiveFull(evidence, Boolean(full), use), severity };

  const filler = live ? whatFills(evidence, name, live) : undefined;
  const held = (evidence.claims ?? []).filter((claim) => isDataOf(evidence.name, claim));
  const storage = doubled(held, evidence.database?.spec.storage);
  const [resizing] = (evidence.claims ?? []).flatMap((found) =>
    found.metadata.name === claim ? eventsOf(evidence, found, 'VolumeResizeFailed') : [],
  );
  const raise = `Raise spec.storage.size${evidence.database?.spec.storage.maxSize ? ', and maxSize beyond it' : ''}.`;
  const state = full ? 'full' : tight ? 'nearly full' : 'more than half full';
  return (severity === 'note' ? note : problem)(full ? 'DiskFull' : 'DiskFilling', {
    summary: `An instance's disk is ${state}.`,
    evidence: [use, said, filler?.seen, resizing?.message],
    cure: [raise, filler?.cure ?? [], 'Never delete files from pg_wal by hand.'].flat().join(' '),
    commands: [patch(evidence, { storage }), ...(filler?.commands ?? [])],
  });
}

function walFilling(evidence: Evidence, seen: string): Finding {
  const held = (evidence.claims ?? []).filter(({ metadata }) => metadata.name.startsWith(`wal-${evidence.name}-`));
  return problem('DiskFilling', {
    summary: "An instance's WAL volume is nearly full.",
    evidence: [seen],
    cure: 'Raise spec.walStorage.size, and check that archiving works. Never delete files from pg_wal by hand.',
    commands: [patch(evidence, { walStorage: doubled(held, evidence.database?.spec.walStorage) })],
  });
}

export function archiveFull(evidence: Evidence, full: boolean, seen: string): Finding {
  const held = (evidence.claims ?? []).filter(({ metadata }) => metadata.name === `archive-${evidence.name}`);
  const volume = doubled(held, evidence.database?.spec.archive?.volume);
  return problem(full ? 'ArchiveFull' : 'ArchiveFilling', {
    summary: full
      ? "The archive's volume is full, so WAL piles up on the primary."
      : "The archive's volume is filling up.",
    evidence: [seen],
    cure: 'Raise spec.archive.volume.size, or set a lower spec.archive.retention. Deleting a Backup frees nothing.',
    commands: [patch(evidence, { archive: { volume } })],
  });
}

function doubled(claims: PersistentVolumeClaim[], volume: { size?: string; maxSize?: string } = {}): object {
  return sized(2 * largestOf(volume.size ?? '1Gi', claims), volume.maxSize);
}

function whatFills(
  evidence: Evidence,
  pod: string,
  { disk, server }: Live,
): { seen: string; cure?: string; commands?: string[] } | undefined {
  if (disk.pgdata === null) return undefined;
  const [wal, temporary] = [disk.wal ?? 0, disk.temporary ?? 0];
  const other = Math.max(0, disk.used - disk.pgdata);
  const seen = `On ${pod}, data takes ${bytes(disk.pgdata - wal - temporary)}, WAL ${bytes(wal)}, temporary files ${bytes(temporary)} and all else ${bytes(other)}.`;
  const matters = (part: number): boolean => part > disk.used / 4;

  const unarchived = server?.unarchivedFiles ?? 0;
  if (matters(unarchived * WAL_FILE_BYTES))
    return {
      seen: `${seen} ${counted(unarchived, 'WAL file')} wait to be archived.`,
      cure: 'Fix the archive, and the WAL goes by itself.',
    };
  const slot = server?.slots.find(({ heldBytes }) => matters(heldBytes));
  if (slot) {
    const held = `${seen} Replication slot "${slot.name}" holds back ${bytes(slot.heldBytes)} of WAL.`;
    if (!slot.logical) return { seen: held, cure: "Bring that slot's replica back, or lower max_slot_wal_keep_size." };
    // On the primary, since a replica has only a copy.
    const drop = sql(evidence, `SELECT pg_drop_replication_slot(${literal(slot.name)})`);
    return {
      seen: held,
      cure: "Start that slot's consumer. If it has none any more, drop the slot.",
      commands: [drop],
    };
  }
  if (matters(temporary)) return { seen, cure: 'End the query that writes temporary files, and set temp_file_limit.' };
  if (other > disk.used / 2)
    return {
      seen,
      cure: `Or remove the files in ${Path.volume} that are outside pgdata, and so are not PostgreSQL's.`,
    };
  return { seen };
}
