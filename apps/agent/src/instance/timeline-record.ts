/** When each timeline began, in an annotation that all instances share. No number on that record is used again. */
import { Promotions } from '../archive/wal-index.ts';
import { getMetadata, patchMetadata, type Metadata } from '../kubernetes.ts';
import { self } from './self.ts';

export const TIMELINES = 'howdah.dev/timelines';
const REMEMBERED = 100;

export const RECORD = `configmaps/${self.scope}-config`;

/** In place of a time, for a timeline on which a rewind prepared its data. No client ever wrote on that. */
export const NEVER = Number.MAX_SAFE_INTEGER;

export function promotionsIn(record: Metadata | undefined): Record<string, number> {
  return Promotions.parse(JSON.parse(record?.annotations[TIMELINES] ?? '{}'));
}

export function asText(began: Record<string, number>): string {
  return JSON.stringify(Object.fromEntries(Object.entries(began).slice(-REMEMBERED)));
}

export function asAnnotations(began: Record<string, number>): Record<string, string> {
  return { [TIMELINES]: asText(began) };
}

/** A number above `known`, for a rewind. A promotion that takes it in the same moment ends the rewind. */
export async function reserveUnused(known: number): Promise<number> {
  const record = await getMetadata(RECORD);
  const began = promotionsIn(record);
  const timeline = Math.max(known, ...Object.keys(began).map(Number)) + 1;
  const annotations = asAnnotations({ ...began, [timeline]: NEVER });
  await patchMetadata(RECORD, { resourceVersion: record.resourceVersion, annotations });
  return timeline;
}
