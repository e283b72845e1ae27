/** Keeps PgBouncer's configuration in step with the server, the other poolers and its own clients. */
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { File, Path } from '@howdah/agent-protocol';
import type { Session } from '@howdah/postgres/session';
import { readIfThere, replaceFile } from '../files.ts';
import { log } from '../log.ts';
import { parseGiven, render, Start, type Config, type Given } from './config.ts';
import { endClientsOf, pools, reconnect, resume, tell, type Pool } from './pgbouncer.ts';
import { budgetOf, share } from './shares.ts';
import { announce, pod, survey, trackable, unusedPeerId } from './survey.ts';

const START = '/tmp/start.json';
const CONFIG = '/tmp/agent.ini';

const given = (): Given => parseGiven(readFileSync(`${Path.config}/${File.pooler}`, 'utf8'));

export class Pooler {
  /** Absent until a primary has been found. PgBouncer waits for that. */
  #config: Config | undefined;
  #written = '';
  #writing: Promise<void> = Promise.resolve();
  #defaults: string | undefined;
  /** By database. It is measured again only when a client has to wait, so that the shares mostly stay as they are. */
  #wanted = new Map<string, number>();

  /** `session` is on the primary, which has this address. */
  async follow(session: Session, address: string): Promise<void> {
    const kept = await readIfThere(START);
    let start = kept === undefined ? undefined : Start.parse(JSON.parse(kept));
    const tracked = await trackable(session, given());
    // It would now take settings from its clients, and drop them without a word.
    const mustRestart = start && start.tracked.length > 0 && tracked.length === 0;
    if (!start || mustRestart) {
      start = { peerId: start?.peerId ?? (await unusedPeerId(session)), tracked };
      await replaceFile(START, JSON.stringify(start));
    }
    await announce(session, start.peerId);
    const host = pod.REPLICA_SERVICE ?? address;
    this.#config = { peers: [], shares: new Map(), ...this.#config, ...start, host };
    // Connections to a replica that has become the primary are given up too.
    this.#defaults &&= 'unknown';
    await this.tune(session);
    if (mustRestart) {
      log('The primary no longer has the module that reports settings, so PgBouncer starts again', 'WARNING');
      await tell('SHUTDOWN');
    }
    await resume();
    if (!pod.REPLICA_SERVICE) await endClientsOf(({ addr }) => addr !== address);
  }

  /** Lets clients fail, where they have been waiting for a primary. */
  async giveUp(): Promise<void> {
    if (!this.#config || pod.REPLICA_SERVICE) return;
    await this.#change({ host: pod.PRIMARY_SERVICE });
    await resume();
  }

  async pause(): Promise<void> {
    // In session mode a pause would wait for every client to leave, and spare none of them anything.
    if (!pod.REPLICA_SERVICE && given().pool_mode === 'transaction') await tell('PAUSE');
  }

  async tune(session: Session): Promise<void> {
    const { peers, poolers, unreserved, free, databases, defaults } = await survey(session);
    const inUse = Map.groupBy(await pools(), ({ database }) => database);
    const total = (name: string, count: (pool: Pool) => number): number =>
      inUse.get(name)?.reduce((sum, pool) => sum + count(pool), 0) ?? 0;
    if (databases.some((name) => total(name, (pool) => pool.cl_waiting) > 0)) {
      const most = Number(given().default_pool_size) || Infinity;
      const wanted = (pool: Pool): number => Math.min(most, pool.sv_active + pool.cl_waiting);
      this.#wanted = new Map(databases.map((name) => [name, total(name, wanted)]));
    }
    const open = (pool: Pool): number => pool.sv_active + pool.sv_idle + pool.sv_used + pool.sv_tested + pool.sv_login;
    const uses = new Map(
      databases.map((name) => [name, { open: total(name, open), wanted: this.#wanted.get(name) ?? 0 }]),
    );
    const [before, shares] = [this.#config?.shares, share(budgetOf(unreserved, poolers), uses, free)];
    await this.#change({ peers, shares });

    // PgBouncer gives new clients the settings that its first connection had.
    if (defaults !== (this.#defaults ?? defaults)) await reconnect();
    this.#defaults = defaults;
    for (const [name, { connections }] of shares) {
      const hasShrunk = connections < (before?.get(name)?.connections ?? 0);
      if (hasShrunk && total(name, open) > connections) await reconnect(name);
    }
  }

  closeIdleClients(idleSeconds: number): Promise<void> {
    return this.#change({ idleSeconds });
  }

  /** For when the spec's settings or the certificates have changed. */
  reload(): Promise<void> {
    this.#written = '';
    return this.#change({});
  }

  #change(change: Partial<Config>): Promise<void> {
    this.#config &&= { ...this.#config, ...change };
    return (this.#writing = this.#writing.then(async () => {
      const text = this.#config && render(this.#config, given());
      if (text === undefined || text === this.#written) return;
      await replaceFile(CONFIG, (this.#written = text));
      while (!(await tell('RELOAD'))) await setTimeout(100);
    }));
  }
}
