import { sleep, type Clock } from '@howdah/clock';
import { isConflict, Lease, type Kube, type ObjectRef } from '@howdah/kube';
import type { Logger } from '@howdah/telemetry';

export interface ElectionOptions {
  kube: Kube;
  clock: Clock;
  log: Logger;
  lease: ObjectRef;
  identity: string;
}

const LEASE_S = 15;
/** A leader gives up this long after it began its last good renewal, well before anyone else may take over. */
const GIVE_UP_MS = 10_000;
const RETRY_MS = 2000;
/** Renewing is most of what an idle controller does. After a failure it hurries, to use all the time that is left. */
const RENEW_MS = 4000;
const RENEW_AGAIN_MS = 500;

/**
 * Leader election on a Lease. It keeps two processes from working at once in the usual case. It cannot stop a
 * paused leader from waking up and acting, so reconcilers must not depend on it for safety.
 */
export class Election {
  readonly #options: ElectionOptions;
  #held: Lease | undefined;
  #seen = { version: '', at: 0 };
  #renewedAt = 0;

  constructor(options: ElectionOptions) {
    this.#options = options;
  }

  /** Resolves to true once this process leads, or to false if the signal fires first. */
  async acquire(signal: AbortSignal): Promise<boolean> {
    const { clock } = this.#options;
    while (!signal.aborted) {
      if ((await this.#attempt(signal, GIVE_UP_MS)) === 'held') return true;
      await sleep(clock, RETRY_MS * (0.5 + clock.random()), signal);
    }
    return false;
  }

  /** Renews the lease. Resolves when it is lost or the signal fires. */
  async hold(signal: AbortSignal): Promise<void> {
    const { clock } = this.#options;
    const leftMs = (): number => this.#renewedAt + GIVE_UP_MS - this.#steady();
    do {
      await sleep(clock, Math.min(this.#held ? RENEW_MS : RENEW_AGAIN_MS, Math.max(0, leftMs())), signal);
    } while (!signal.aborted && leftMs() > 0 && (await this.#attempt(signal, leftMs())) !== 'taken');
  }

  /** Lets a standby take over without waiting for the lease to run out. Call it after the last pass has ended. */
  async release(): Promise<void> {
    const { kube, lease, identity, log } = this.#options;
    try {
      await this.#within(RETRY_MS, undefined, async (signal) => {
        const stored = await kube.get(Lease, lease, { signal });
        if (stored?.spec?.holderIdentity === identity) await this.#patch(stored, { holderIdentity: null }, signal);
      });
    } catch (error) {
      log.warn({ err: error }, 'Could not release the lease, so it will run out instead');
    }
  }

  async #attempt(stop: AbortSignal, limitMs: number): Promise<'held' | 'taken' | 'failed'> {
    const started = this.#steady();
    const held = this.#held;
    this.#held = undefined;
    try {
      this.#held = await this.#within(limitMs, stop, (signal) => this.#claim(held, signal));
    } catch (error) {
      // Somebody else has written the lease. If they hold it now, the sooner we know the better.
      if (held && isConflict(error)) return this.#attempt(stop, limitMs - (this.#steady() - started));
      if (!isConflict(error) && !stop.aborted) this.#options.log.warn({ err: error }, 'Could not reach the lease');
      return 'failed';
    }
    if (!this.#held) return 'taken';
    this.#renewedAt = started;
    return 'held';
  }

  async #claim(held: Lease | undefined, signal: AbortSignal): Promise<Lease | undefined> {
    const { kube, clock, lease, identity } = this.#options;
    const stored = held ?? (await kube.get(Lease, lease, { signal }));
    // A Lease's times need six decimal places.
    const renewTime = new Date(clock.now()).toISOString().replace('Z', '000Z');
    const spec = { holderIdentity: identity, leaseDurationSeconds: LEASE_S, acquireTime: renewTime, renewTime };
    if (!stored) return kube.create(Lease, { metadata: lease, spec }, { fieldManager: lease.name, signal });

    const { holderIdentity, leaseDurationSeconds = LEASE_S, leaseTransitions = 0 } = stored.spec ?? {};
    if (holderIdentity === identity) return this.#patch(stored, { renewTime }, signal);

    // The holder's clock may differ from ours, so its lease runs from when we saw it change.
    const version = stored.metadata.resourceVersion;
    if (version !== this.#seen.version) this.#seen = { version, at: this.#steady() };
    if (holderIdentity && this.#steady() - this.#seen.at < leaseDurationSeconds * 1000) return undefined;
    return this.#patch(stored, { ...spec, leaseTransitions: leaseTransitions + 1 }, signal);
  }

  #steady(): number {
    const { clock } = this.#options;
    return clock.steady?.() ?? clock.now();
  }

  #patch({ metadata }: Lease, spec: object, signal: AbortSignal): Promise<Lease> {
    const patch = { metadata: { resourceVersion: metadata.resourceVersion }, spec };
    return this.#options.kube.patch(Lease, metadata, patch, { fieldManager: metadata.name, signal });
  }

  async #within<T>(ms: number, stop: AbortSignal | undefined, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const limit = new AbortController();
    const abort = (): void => limit.abort(new Error(`No answer within ${ms} ms.`));
    const cancel = this.#options.clock.after(ms, abort);
    stop?.addEventListener('abort', abort);
    try {
      return await work(limit.signal);
    } finally {
      cancel();
      stop?.removeEventListener('abort', abort);
    }
  }
}
