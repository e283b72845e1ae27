/** How a pass ended. A thrown error is the fourth way, and means: try again, with backoff. */
export interface Outcome {
  /** That of the function which made it: `ready(message)`, `waiting(reason, message)` or `stalled(reason, message)`. */
  state: 'ready' | 'waiting' | 'stalled';
  /** One word, for programs. */
  reason: string;
  /** For people: what holds, what is awaited, or what to change. */
  message: string;
  /** For what no watch can report, such as a deadline or the state of something outside Kubernetes. */
  requeueAfterMs?: number;
  /** The pass caught an error and went on. Metrics count it as they do a pass that threw. */
  failed?: boolean;
}

/** Everything is as the spec asks. From `finalize`: the object can go. */
export function ready(message = 'Everything is as the spec asks.', requeueAfterMs?: number): Outcome {
  return { state: 'ready', reason: 'Ready', message, requeueAfterMs };
}

/** Something else must happen first, and will without anyone's help. */
export function waiting(reason: string, message: string, requeueAfterMs?: number): Outcome {
  return { state: 'waiting', reason, message, requeueAfterMs };
}

/** Nothing more will happen until a person changes something. */
export function stalled(reason: string, message: string, requeueAfterMs?: number): Outcome {
  return { state: 'stalled', reason, message, requeueAfterMs };
}

/** Thrown inside this lib to end a pass with an outcome, from a call that has no way to return one. */
export class Halt extends Error {
  readonly outcome: Outcome;

  constructor(outcome: Outcome) {
    super(outcome.message);
    this.outcome = outcome;
  }
}

/** The outcome that this error would end the pass with, if it is a refusal of a child and no mere failure. */
export function outcomeOf(error: unknown): Outcome | undefined {
  return error instanceof Halt ? error.outcome : undefined;
}

/** For `ctx.apply(…).catch`: lets the pass go on when the API server refuses that child, and says why. */
export function ifInvalid<R>(handle: (refusal: Outcome) => R): (error: unknown) => R {
  return (error) => {
    if (error instanceof Halt && error.outcome.reason === 'InvalidChild') return handle(error.outcome);
    throw error;
  };
}
