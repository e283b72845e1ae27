/** Carries out what the controller asks of this instance: that it be fenced, rewound or upgraded. */
import { once } from 'node:events';
import { createServer, type Server } from 'node:https';
import { setTimeout } from 'node:timers/promises';
import { Path, Port, type InstanceSpec, type InstanceStatus } from '@howdah/agent-protocol';
import { failureOf } from '../failure.ts';
import { exists } from '../files.ts';
import { beforeStop } from '../hooks/before-stop.ts';
import { log } from '../log.ts';
import { OnlineUpgrade } from '../online-upgrade/online-upgrade.ts';
import { readMark } from '../rewind/folders.ts';
import { Rewind } from '../rewind/rewind.ts';
import { clientTls } from '../sessions.ts';
import { OLD } from '../upgrade/folders.ts';
import type { Divergence } from './divergence.ts';
import { hasStarted, hold, release } from './hold.ts';
import type { OwnSession } from './own-session.ts';
import { self } from './self.ts';
import { isFenced, readSpec, sleepOn } from './spec.ts';
import { removeData } from './wal-volume.ts';

export class SpecFollower {
  #version: string | undefined;
  #standIn: Server | undefined;
  readonly #rewind = new Rewind();
  readonly #upgrade: OnlineUpgrade;
  readonly #divergence: Divergence;

  constructor(divergence: Divergence, session: OwnSession) {
    this.#upgrade = new OnlineUpgrade(session);
    this.#divergence = divergence;
  }

  async status(): Promise<InstanceStatus> {
    const [version, fenced, rewind] = [this.#version, this.#standIn !== undefined, this.#rewind.status];
    const { id: rewoundBy, swapTime } = (await readMark()) ?? {};
    return { version, fenced, rewind, rewoundBy, swapTime, upgrade: this.#upgrade.report };
  }

  async watch(): Promise<never> {
    for (;;) {
      const [spec, isStarted] = [readSpec(), await hasStarted()];
      await this.#step(spec).catch(async (error: unknown) => {
        log(`Could not do as the controller asks: ${failureOf(error).message}`, 'ERROR');
        await setTimeout(5000);
      });
      const isIdle = isStarted && !spec?.upgrade && !spec?.rewind && !isFenced(spec);
      // While the data is swapped, clients are waiting.
      await sleepOn(spec, isIdle ? 4000 : this.#rewind.status?.state === 'Swapping' ? 50 : 500);
    }
  }

  async #step(spec: InstanceSpec | undefined): Promise<void> {
    this.#version = spec?.version;
    await this.#upgrade.follow(isFenced(spec) ? undefined : spec?.upgrade);
    await this.#rewind.follow(isFenced(spec) ? undefined : spec?.rewind);
    if (isFenced(spec)) return this.#standIn ? undefined : this.#fence();

    if (this.#standIn) {
      this.#standIn.close().closeAllConnections();
      this.#standIn = undefined;
      log('This instance is no longer fenced.');
    }
    if (spec?.upgradedTo === self.version && (await exists(OLD)) && (await exists(Path.data))) await removeData(OLD);
    await this.#divergence.check();
    await release();
  }

  async #fence(): Promise<void> {
    await beforeStop();
    await hold('SIGTERM');
    // In Patroni's place. The kubelet would restart the container, and a primary that cannot reach the API server
    // stays up only while every member answers it.
    const server = createServer(clientTls(), ({ url }, response) => {
      response.writeHead(url === '/liveness' || url === '/failsafe' ? 200 : 503).end('Accepted');
    });
    await once(server.listen(Port.patroni), 'listening');
    this.#standIn = server;
    log('This instance is fenced. PostgreSQL has stopped.', 'WARNING');
  }
}
