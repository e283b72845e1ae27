/**
 * A volume that the storage has cloned from a running instance's. It is what a loss of power would have left, with
 * the other instance's name still on it. Every step here can be killed at any point, and run again.
 */
import { glob, writeFile } from 'node:fs/promises';
import { Path, type Bootstrap } from '@howdah/agent-protocol';
import { exists, readIfThere, remove, renameDurably } from '../files.ts';
import { log } from '../log.ts';
import { forgetSettings, workOn } from '../restore/recover.ts';
import { RecoveryServer } from '../restore/recovery-server.ts';
import { makeCopy } from '../restore/restore.ts';
import { self } from './self.ts';

const MARK = `${Path.volume}/instance`;

/** The instance whose volume this is a clone of, unless that has been seen to. */
export async function clonedFrom(): Promise<string | undefined> {
  const owner = await readIfThere(MARK);
  return owner && owner !== self.name && (await exists(Path.data)) ? owner : undefined;
}

export async function isMarked(): Promise<boolean> {
  return (await readIfThere(MARK)) === self.name;
}

export async function mark(): Promise<void> {
  if (await isMarked()) return;
  await writeFile(`${MARK}.draft`, self.name, { flush: true });
  await renameDurably(`${MARK}.draft`, MARK);
}

/** Patroni would take the data for a crashed primary's, and write a checkpoint that the real primary does not have. */
export async function becomeReplica(source: string): Promise<void> {
  await forgetInstance();
  await RecoveryServer.replayAsReplica(Path.data);
  log(`This volume is a clone of that of ${source}.`);
}

export async function becomeCopy(scripts: Bootstrap['mask']): Promise<void> {
  await forgetInstance();
  await remove(`${Path.data}/standby.signal`);
  await forgetSettings(Path.data);
  const server = await RecoveryServer.replay({ env: {} }, Path.data, { restore_command: '' });
  await workOn(server, Path.data, (connect) => makeCopy(connect, scripts));
}

/** Its slots would keep WAL here for ever. */
async function forgetInstance(): Promise<void> {
  const patterns = [
    `${Path.data}.*`,
    `${Path.volume}/*.json`,
    `${Path.data}/postmaster.pid`,
    `${Path.data}/pg_replslot/*`,
  ];
  for (const path of await Array.fromAsync(glob(patterns))) await remove(path);
}
