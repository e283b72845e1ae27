/** The subscriber's data, beside the data that serves. Every step here can be killed at any point. */
import { glob, readFile, writeFile } from 'node:fs/promises';
import { endianness } from 'node:os';
import { Path } from '@howdah/agent-protocol';
import * as z from 'zod';
import { exists, ifMissing, readIfThere, remove, renameDurably } from '../files.ts';
import { PROMOTIONS } from '../instance/self.ts';
import { removeData } from '../instance/wal-volume.ts';
import { versionOf } from '../programs.ts';
import { SUBSCRIBER } from '../upgrade/folders.ts';

const LEAVING = `${Path.data}.leaving`;

/** What a logical database of the publisher was like, at the point from which the subscriber follows it. */
export const Baseline = z.object({
  name: z.string(),
  /** Absent if it has no table to publish. */
  slot: z.string().optional(),
  /** A digest of each system catalog. */
  schema: z.record(z.string(), z.string()),
  /** The tables whose row security is forced. */
  forced: z.array(z.string()),
  /** These two move on as the changes are carried. No large object that was written before this transaction differs. */
  since: z.string(),
  views: z.record(z.string(), z.string()),
});
export type Baseline = z.infer<typeof Baseline>;

/** A file in the subscriber's data. Without it, that data follows nothing. */
const STATE = 'howdah.subscriber';
const State = z.object({
  id: z.string(),
  /** The publisher's WAL from here on is what it lacks. */
  position: z.string(),
  step: z.enum(['Copied', 'Reset', 'Subscribed']),
  databases: z.array(Baseline),
});
export type State = z.infer<typeof State>;

export async function readState(): Promise<State | undefined> {
  const text = await readIfThere(`${SUBSCRIBER}/${STATE}`);
  return text ? State.parse(JSON.parse(text)) : undefined;
}

export async function writeState(state: State, data: string = SUBSCRIBER): Promise<void> {
  await writeFile(`${data}/${STATE}.draft`, JSON.stringify(state), { flush: true });
  await renameDurably(`${data}/${STATE}.draft`, `${data}/${STATE}`);
}

export function forgetState(): Promise<void> {
  return renameDurably(`${SUBSCRIBER}/${STATE}`, `${SUBSCRIBER}/${STATE}.draft`).catch(ifMissing);
}

/** The control file begins with it. Undefined if there is no data. */
export async function systemIdOf(data: string): Promise<string | undefined> {
  const control = await readFile(`${data}/global/pg_control`).catch(ifMissing);
  return control?.[`readBigUInt64${endianness()}`]().toString();
}

/** With those of a subscriber that is being built. */
export function subscriberFolders(): Promise<string[]> {
  return Array.fromAsync(glob(`${SUBSCRIBER}*`));
}

/** Leaves the instance with the data that has been chosen, or with none. No server may be running. */
export async function swapFolders(version: number, systemId: string): Promise<void> {
  if (((await versionOf(Path.data).catch(ifMissing)) ?? version) !== version) {
    // Each version counts its own timelines.
    await remove(PROMOTIONS);
    await renameDurably(Path.data, LEAVING);
  }
  if (!(await exists(Path.data)) && (await systemIdOf(SUBSCRIBER)) === systemId)
    await renameDurably(SUBSCRIBER, Path.data);
  if (!(await exists(LEAVING))) return;
  await removeData(SUBSCRIBER);
  await renameDurably(LEAVING, SUBSCRIBER);
}
