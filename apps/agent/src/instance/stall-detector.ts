/** Notices a volume that has stopped taking writes. Patroni writes nothing there, and would renew its lease for ever. */
import { globSync, readFileSync } from 'node:fs';
import { constants, writeFile } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { Path } from '@howdah/agent-protocol';
import { failureOf } from '../failure.ts';
import { exists } from '../files.ts';
import { getMetadata, patchMetadata } from '../kubernetes.ts';
import { log } from '../log.ts';
import { signalPatroni } from './hold.ts';
import { candidates, leads, members } from './patroni.ts';
import { isReadyAt } from './peers.ts';
import type { Readiness } from './readiness.ts';
import { LEADER_LOCK, self } from './self.ts';
import { nextTick } from '../tick.ts';

const PERIOD_S = 3;
const LONGEST_WRITE_S = 25;
/** A replica whose volume stalled in the same moment has noticed by then. */
const GIVE_UP_S = 30;
const IN_PLACE = constants.O_WRONLY | constants.O_CREAT | constants.O_DSYNC;

export class StallDetector {
  readonly #readiness: Readiness;
  /** It counts periods and not the time, so a machine that was suspended does not look like a stalled volume. */
  #unansweredS = 0;

  constructor(readiness: Readiness) {
    this.#readiness = readiness;
  }

  isStalled(): boolean {
    return this.#unansweredS > LONGEST_WRITE_S;
  }

  async watch(): Promise<void> {
    await Promise.all([this.#keepWriting(), this.#keepCounting()]);
  }

  async #keepWriting(): Promise<never> {
    const volumes = [Path.volume, ...((await exists(Path.walVolume)) ? [Path.walVolume] : [])];
    for (;;) {
      // An error, as from a full disk, is an answer too, and PostgreSQL deals with its own.
      for (const volume of volumes)
        await writeFile(`${volume}/.write-check`, '\n', { flag: IN_PLACE, mode: 0o600 }).catch(() => undefined);
      this.#unansweredS = 0;
      await nextTick(PERIOD_S * 1000);
    }
  }

  async #keepCounting(): Promise<never> {
    for (;;) {
      await nextTick(PERIOD_S * 1000);
      this.#unansweredS += PERIOD_S;
      if (!this.isStalled()) continue;
      log(`The volume has taken no write for ${this.#unansweredS} s`, 'ERROR');
      try {
        if (this.#unansweredS >= GIVE_UP_S && (await shouldMakeWay(this.#readiness.wasPrimary)) && this.isStalled())
          await this.#giveUp();
      } catch (error) {
        log(`Could not make way for a replica: ${failureOf(error).message}`, 'ERROR');
      }
    }
  }

  /** A shutdown would have to write. A killed process may linger in its write, but never answers a client again. */
  async #giveUp(): Promise<void> {
    log('Killing PostgreSQL and Patroni, so that a replica takes over', 'ERROR');
    // Stopped, neither Patroni nor the postmaster starts a process that would be missed here.
    signalPatroni('SIGSTOP');
    try {
      signalPostgres('SIGSTOP');
      signalPostgres('SIGKILL');
      const { annotations, resourceVersion } = await getMetadata(LEADER_LOCK);
      if (annotations.leader === self.name)
        await patchMetadata(LEADER_LOCK, { resourceVersion, annotations: { leader: null } });
    } finally {
      signalPatroni('SIGKILL');
    }
  }
}

/** Where the storage of all has stalled, a failover would gain nothing. */
async function shouldMakeWay(wasPrimary: boolean): Promise<boolean> {
  const leader = (await members()).find(leads);
  if (leader?.name === self.name)
    return (await Promise.all((await candidates()).map(({ host }) => isReadyAt(host)))).includes(true);
  // The lock has gone to another. Patroni is trying to stop PostgreSQL, and cannot.
  return wasPrimary && leader !== undefined && isReadyAt(leader.host);
}

function signalPostgres(signal: NodeJS.Signals): void {
  for (const file of globSync('/proc/[0-9]*/comm')) {
    try {
      if (readFileSync(file, 'utf8') === 'postgres\n') process.kill(Number(basename(dirname(file))), signal);
    } catch {
      // It has exited meanwhile.
    }
  }
}
