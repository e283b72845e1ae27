/**
 * Which version serves is on record beside Patroni's system identifier, and changes with that in one write. Patroni runs
 * on no data that has another identifier, so from then on the data that was left can never be promoted.
 */
import { randomUUID } from 'node:crypto';
import { MoveNote, Path } from '@howdah/agent-protocol';
import { ifMissing, replaceFile } from '../files.ts';
import { configure } from '../instance/configure.ts';
import { self, SERVING_VERSION } from '../instance/self.ts';
import { RECORD, TIMELINES } from '../instance/timeline-record.ts';
import { getMetadata, patchMetadata, type Metadata } from '../kubernetes.ts';
import { versionOf } from '../programs.ts';
import { swapFolders } from './folders.ts';

/** Fails if anything has been written there since the controller asked for the move. */
export function recordMove(move: string, version: number, systemId: string): Promise<Metadata> {
  const annotations = { initialize: systemId, [MoveNote.version]: String(version), history: null, [TIMELINES]: null };
  return patchMetadata(RECORD, { resourceVersion: move, annotations });
}

/** The record, once this move, or any that has been asked for, has either happened or never can. */
export async function endMove(move?: string): Promise<Metadata> {
  const record = move === undefined ? undefined : await getMetadata(RECORD);
  if (record && record.resourceVersion !== move) return record;
  return patchMetadata(RECORD, { annotations: { [MoveNote.ended]: randomUUID() } });
}

export function versionOn({ annotations }: Metadata): number | undefined {
  return Number(annotations[MoveNote.version]) || undefined;
}

/** In a pod that has two versions, while Patroni is not running. */
export async function takeRecordedData(record: Metadata): Promise<void> {
  const recorded = versionOn(record);
  if (recorded) await swapFolders(recorded, record.annotations.initialize ?? '');
  const version = recorded ?? (await versionOf(Path.data).catch(ifMissing)) ?? self.version;
  await replaceFile(SERVING_VERSION, String(version));
  await configure();
}
