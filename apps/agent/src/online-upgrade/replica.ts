/** Beside each replica runs a physical replica of the primary's subscriber, so that commits stay synchronous after a move. */
import { writeFile } from 'node:fs/promises';
import { Path, Port, type UpgradeReport } from '@howdah/agent-protocol';
import { renameDurably } from '../files.ts';
import { leads, members } from '../instance/patroni.ts';
import { statusAt } from '../instance/peers.ts';
import { self } from '../instance/self.ts';
import { newWalFolder } from '../instance/wal-volume.ts';
import { attempt, programOf } from '../programs.ts';
import { keepingRoom } from '../rewind/room.ts';
import { SUBSCRIBER } from '../upgrade/folders.ts';
import { readState } from './folders.ts';
import { removeSubscriber } from './remove.ts';
import { baseBackup, runsIn, startSubscriber, stopIn, takeLog } from './servers.ts';

/** As Patroni names it, which takes it over at the move. */
const SLOT = self.name.replaceAll('-', '_');
const TLS = `sslmode=verify-ca sslrootcert=${Path.tls}/trust.crt sslcert=${Path.tls}/tls.crt sslkey=${Path.tls}/tls.key`;

/** Undefined while there is none, or this instance is about to be it. */
export async function primaryAddress(): Promise<string | undefined> {
  return (await members()).find((member) => leads(member) && member.name !== self.name)?.host;
}

export async function reportAt(address: string | undefined): Promise<UpgradeReport | undefined> {
  return address ? (await statusAt(address))?.upgrade : undefined;
}

export class SubscriberReplica {
  #follows: string | undefined;

  /** Takes it as far as it can go for now. */
  async keep(signal: AbortSignal): Promise<void> {
    const address = await primaryAddress();
    const report = await reportAt(address);
    if (!address || !report) return;
    // The primary's agent may only have restarted.
    if (!report.subscriber) return stopIn(SUBSCRIBER, 'fast');
    const connection = `host=${address} port=${Port.secondCopy} user=howdah_replicator application_name=${self.name} connect_timeout=5 ${TLS}`;

    const hasLostWal =
      /has already been removed|replication slot .*(does not exist|invalidated)|no longer (access|get changes)/.test(
        await takeLog(),
      );
    if (hasLostWal || (await readState())?.id !== report.subscriber) {
      await removeSubscriber();
      await keepingRoom((stopped) => copy(connection, AbortSignal.any([signal, stopped])));
    }
    if (this.#follows !== address) await stopIn(SUBSCRIBER, 'fast');
    if (!(await runsIn(SUBSCRIBER))) await startSubscriber({ primary_conninfo: connection, primary_slot_name: SLOT });
    this.#follows = address;
  }
}

async function copy(connection: string, signal: AbortSignal): Promise<void> {
  const draft = `${SUBSCRIBER}.draft`;
  const drop = [`--dbname=${connection} replication=true`, `--command=DROP_REPLICATION_SLOT ${SLOT} WAIT`];
  await attempt([programOf(self.version, 'psql'), ...drop], { signal });
  await baseBackup(connection, draft, await newWalFolder(), ['--create-slot', `--slot=${SLOT}`], signal);
  await writeFile(`${draft}/standby.signal`, '', { flush: true });
  await renameDurably(draft, SUBSCRIBER);
}
