/**
 * What the primary has confirmed of an archive's WAL. It is kept in the archive itself, for a restore that has nothing
 * else. Later releases must be able to read it, so its fields only ever grow.
 */
import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { WalRange } from '@howdah/agent-protocol';
import * as z from 'zod';
import { AgentError } from '../failure.ts';
import type { Backup, Catalog } from './catalog.ts';
import { PgBackRestError } from './errors.ts';
import type { PgBackRest } from './pgbackrest.ts';
import { segmentOf, type Timeline } from './timelines.ts';

/** When each timeline began, in Unix seconds. */
export const Promotions = z.record(z.string(), z.number());

export const WalIndex = WalRange.extend({
  version: z.int(),
  /** The range before each gap, oldest first. */
  earlier: z.array(WalRange).default([]),
  began: Promotions.default({}),
  /** The `restoreFrom` that made the lineage. Null if none did, and absent where release 0.1.0 wrote this. */
  restoredFrom: z.string().nullish(),
  /** Set while its primary has become a standby, after `lastWal`. */
  demotion: z.string().optional(),
});
export type WalIndex = z.infer<typeof WalIndex>;

/** It lies among the WAL of its version, since pgBackRest stores a file of another's only as it does a history file. */
const NAME = 'howdah.json';

export async function readWalIndex(
  archive: PgBackRest,
  { id, version, walFolder, clusters }: Catalog,
): Promise<WalIndex | undefined> {
  const isFirst = clusters.find((cluster) => cluster.version === version)?.id === id;
  const text =
    (await archive.read(`${walFolder}/${NAME}`)) ??
    // Where release 0.1.0 wrote it.
    (isFirst && (await archive.read(`howdah/${archive.lineage}-${version}.json`, 'raw')));
  return text ? WalIndex.parse(JSON.parse(text)) : undefined;
}

export async function writeWalIndex(archive: PgBackRest, index: WalIndex): Promise<void> {
  await using folder = await mkdtempDisposable('/tmp/index-');
  await writeFile(`${folder.path}/${NAME}`, JSON.stringify(index));
  await archive.push(`${folder.path}/${NAME}`, 12).catch((error: unknown) => {
    throw PgBackRestError.is(error, 'LockAcquireError')
      ? new AgentError('Pending', 'the archive is busy with WAL')
      : error;
  });
}

/** Oldest first. */
export function rangesOf(index: WalIndex | undefined): WalRange[] {
  return index ? [...index.earlier, WalRange.parse(index)] : [];
}

/** The backups from which this range leads to the timeline. Some may have ended after the range's `time`. */
export function backupsIn(range: WalRange, backups: Backup[], timeline: Timeline): Backup[] {
  return backups.filter(
    (backup) => segmentOf(backup.firstWal) >= segmentOf(range.firstWal) && timeline.follows(backup),
  );
}

/**
 * Looks back from the segment `last`. Returns the first segment that follows no gap, and the ranges that lie before it.
 * A gap is looked at each time, since another instance may yet fill it. No backup needs a segment before `oldest`.
 */
export async function extendRange(
  ranges: WalRange[],
  timeline: Timeline,
  { last, oldest }: { last: number; oldest: number },
  isStored: (walName: string) => Promise<boolean>,
): Promise<{ first: number; earlier: WalRange[] }> {
  const earlier = [...ranges];
  let first = last + 1;
  for (const range of ranges.toReversed()) {
    const known = timeline.sharedUntil(range.lastWal) ?? Math.max(oldest, segmentOf(range.firstWal)) - 1;
    while (first - 1 > known && (await isStored(timeline.walName(first - 1)))) first--;
    if (first - 1 > known) break;
    first = Math.min(first, segmentOf(range.firstWal));
    earlier.pop();
  }
  return { first, earlier };
}
