/** One instance's part in an upgrade by logical replication. docs/coordination.md describes the whole of it. */
import { setTimeout } from 'node:timers/promises';
import type { UpgradeReport, UpgradeSpec } from '@howdah/agent-protocol';
import * as z from 'zod';
import { AgentError, failureOf } from '../failure.ts';
import { hasStarted } from '../instance/hold.ts';
import type { OwnSession } from '../instance/own-session.ts';
import { isReplica, self } from '../instance/self.ts';
import { readSpec } from '../instance/spec.ts';
import { log } from '../log.ts';
import { causeOf } from '../sql-errors.ts';
import { endInterruptedMove, followMove, leadMove } from './move.ts';
import { carry, excessToCopy, ownState, refuseChanges, Subscriber, type Progress } from './primary.ts';
import { HAS_LEFTOVERS, unpublish } from './publication.ts';
import { endMove } from './record.ts';
import { removeSubscriber } from './remove.ts';
import { SubscriberReplica } from './replica.ts';
import { servesNewVersion, sides } from './servers.ts';
import { SubscriberWal } from './subscriber-wal.ts';
import { HAS_RECORDS, makeUnloggedAgain } from './unlogged.ts';

/** A restore or a rewind can bring back what an upgrade had made. */
const TIDY_EVERY_MS = 30_000;
/** A move that did not happen may have paused the writes. */
const REST_MS = 10_000;
/** Until a move has ended, the agent does nothing else that the controller asks. */
const GET_READY_MS = 120_000;

export class OnlineUpgrade {
  #report: UpgradeReport | undefined;
  readonly #wal = new SubscriberWal();
  readonly #session: OwnSession;
  /** What the work in the background is for. */
  #purpose: string | undefined;
  #work: { stop: AbortController; ended: Promise<unknown> } | undefined;
  #subscriber = new Subscriber();
  #lastMove: string | undefined;
  #restsUntil = 0;

  constructor(session: OwnSession) {
    this.#session = session;
  }

  get report(): UpgradeReport | undefined {
    return this.#report && { ...this.#report, stanza: this.#wal.stanza };
  }

  /** It returns at once, except from a move. */
  async follow(wanted: UpgradeSpec | undefined): Promise<void> {
    if (!(await hasStarted())) return;
    await endInterruptedMove();
    const spec = self.otherVersion ? wanted : undefined;
    const replica = spec && (await isReplica());
    const purpose = JSON.stringify([spec?.id, replica, !spec && readSpec()?.keepsLogged]);
    if (purpose !== this.#purpose) {
      await this.#stop();
      this.#wal.stanza = undefined;
      [this.#purpose, this.#subscriber, this.#report] = [
        purpose,
        new Subscriber(),
        spec && { id: spec.id, state: 'Copying' },
      ];
    }
    if (!spec || this.#report?.state === 'Failed') this.#start((signal) => this.#keepTidy(signal));
    else if (spec.move === undefined) this.#start((signal) => this.#keepBoth(spec.id, replica === true, signal));
    else if (spec.move !== this.#lastMove) {
      this.#lastMove = spec.move;
      await this.#stop();
      await this.#move({ ...spec, move: spec.move }, replica === true);
    }
  }

  #start(work: (signal: AbortSignal) => Promise<void>): void {
    if (this.#work) return;
    const stop = new AbortController();
    const ended = work(stop.signal).catch(() => undefined);
    this.#work = { stop, ended: ended.finally(() => (this.#work = undefined)) };
  }

  async #stop(): Promise<void> {
    this.#work?.stop.abort();
    await this.#work?.ended;
  }

  async #keepBoth(id: string, replica: boolean, signal: AbortSignal): Promise<void> {
    const ended = new AbortController();
    await Promise.allSettled([
      this.#keepCurrent(id, replica, signal).finally(() => ended.abort()),
      replica || servesNewVersion() || this.#wal.keepSending(AbortSignal.any([signal, ended.signal])),
    ]);
  }

  async #keepCurrent(id: string, replica: boolean, signal: AbortSignal): Promise<void> {
    const say = (progress: Progress): void => void (this.#report = { id, setback: this.#report?.setback, ...progress });
    const own = new SubscriberReplica();
    await setTimeout(Math.max(0, this.#restsUntil - performance.now()), undefined, { signal });
    for (let spec = readSpec()?.upgrade; spec; spec = readSpec()?.upgrade) {
      const began = performance.now();
      try {
        say(
          replica
            ? await own.keep(signal).then(() => ({ state: 'Following' }))
            : await this.#subscriber.keep(spec, say, signal),
        );
      } catch (error) {
        signal.throwIfAborted();
        const [isRefused, message] = [error instanceof AgentError && error.code === 'Refused', causeOf(error)];
        // The way back needs only the primary's copy to last. A replica makes its own again.
        const isFinal = isRefused && !(replica && servesNewVersion());
        if (message !== this.#report?.message)
          log(`Cannot keep version ${self.otherVersion ?? 0} current: ${message}`, 'WARNING');
        say({ state: isFinal ? 'Failed' : 'Following', message, subscriber: this.#report?.subscriber });
        if (isFinal) return;
        if (isRefused) await removeSubscriber().then(() => setTimeout(60_000, undefined, { signal }));
      }
      // While it only waits, its looks at the catalogs take no more than a tenth of the time.
      const isWaiting = !replica && this.#report?.state !== 'Copying' && !this.#report?.message;
      const pauseMs = isWaiting ? Math.min(60_000, Math.max(3000, 10 * (performance.now() - began))) : 500;
      const { version } = spec;
      for (let at = 0; at < pauseMs && readSpec()?.upgrade?.version === version; at += 500)
        await setTimeout(500, undefined, { signal });
    }
  }

  async #move(spec: UpgradeSpec & { move: string }, replica: boolean): Promise<void> {
    const { id, version, move } = spec;
    const subscriber = this.#report?.subscriber;
    const say = (state: UpgradeReport['state'], setback?: string): void =>
      void (this.#report = { id, state, setback, subscriber });
    // This agent may have been started again after the move.
    if (version === self.version) return;
    try {
      if (replica) await followMove(spec, say);
      else {
        const state = await ownState();
        if (!state || !this.#subscriber.wasReady) throw new Error("the primary's agent had been started again");
        const signal = AbortSignal.timeout(GET_READY_MS);
        await refuseChanges(state, sides(signal));
        const excess = await excessToCopy(state, sides(signal));
        if (excess) throw new Error(excess);
        await carry(state, signal);
        await leadMove(spec, state, sides(signal), say);
      }
      this.#report = { id, state: 'Copying' };
    } catch (error) {
      log(`The move to version ${version} did not happen: ${causeOf(error)}`, 'WARNING');
      say('Following', causeOf(error));
      this.#restsUntil = performance.now() + REST_MS;
      await endMove(move);
    }
  }

  async #finds(sql: string): Promise<boolean> {
    return (await this.#session.use((session) => session.rows(z.unknown(), sql))).length > 0;
  }

  async #keepTidy(signal: AbortSignal): Promise<never> {
    for (let said = ''; ;) {
      let pauseMs = TIDY_EVERY_MS;
      try {
        await removeSubscriber();
        const isPublished = await this.#finds(HAS_LEFTOVERS).catch(() => undefined);
        if (isPublished === undefined) pauseMs = 2000;
        else if (isPublished) await unpublish(sides(signal).publisher);
        if (isPublished !== undefined && readSpec()?.keepsLogged !== true && (await this.#finds(HAS_RECORDS)))
          await makeUnloggedAgain(sides(signal).publisher);
      } catch (error) {
        signal.throwIfAborted();
        const { message } = failureOf(error);
        if (message !== said) log(`Could not yet remove what an upgrade has left: ${message}`, 'WARNING');
        [said, pauseMs] = [message, 5000];
      }
      await setTimeout(pauseMs, undefined, { signal });
    }
  }
}
