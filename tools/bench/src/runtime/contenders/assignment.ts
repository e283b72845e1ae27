/** What passes between the benchmark and the process of a contender. */

export const WORKERS = 16;

export const namespace = process.env.WATCH_NAMESPACE ?? '';

/** `loaded`: its code is, and it has made no request yet. `working`: its first pass began. `swept`: its last ended. */
export type Milestone = 'loaded' | 'working' | 'swept';

export function announce(milestone: Milestone): void {
  process.send?.({ milestone, at: Date.now() });
}

// Without the benchmark there is nobody left to stop it.
process.on('disconnect', () => process.exit(1));
