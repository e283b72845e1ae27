/** Runs the phases of one pass, and gathers what they leave in status. No other file writes any. */
import type { Database } from '@howdah/api';
import type { Finding } from '@howdah/conditions';
import { outcomeOf, waiting, type Context, type Outcome } from '@howdah/controller';
import { isConflict } from '@howdah/kube';
import type { DataPlane } from '../data-plane.ts';
import { notStarted } from './conditions.ts';
import { PHASES, summarize, type Notes, type Phase } from './summary.ts';

type Fields = Parameters<Context<Database>['status']['set']>[0];

/** What a plan or an act has to say. */
export interface Report extends Notes {
  status?: Fields;
  conditions?: Finding[];
}

/** An act has no cache: what it knows is in its plan. Its only reads are live ones, which guard a write. */
export type Writer = Omit<Context<Database>, 'status' | 'get' | 'related' | 'child' | 'whole' | 'measure'>;

export class Pass {
  readonly kube: Writer;
  readonly plane: DataPlane;
  /** The name of a child is taken by another's object, which no new pod may be allowed to mount. */
  hasNameConflict = false;
  readonly #database: Database;
  readonly #status: Context<Database>['status'];
  readonly #notes = new Map<Phase, Notes>();
  readonly #failures = new Map<Phase, Outcome>();
  #couldNotRecord = false;

  constructor(database: Database, ctx: Context<Database>, plane: DataPlane) {
    this.kube = ctx;
    this.plane = plane;
    this.#database = database;
    this.#status = ctx.status;
  }

  /** Goes into the status that the pass leaves, however that ends. */
  note<Said extends Report>(phase: Phase, report: Said): Said {
    const { status = {}, conditions = [], problem, awaited, hint, remark, recheckMs } = report;
    this.#status.set(status);
    this.#status.report(...conditions);
    const given = Object.entries({ problem, awaited, hint, remark, recheckMs }).filter(([name]) => name in report);
    this.#notes.set(phase, { ...this.#notes.get(phase), ...Object.fromEntries(given) });
    return report;
  }

  /** Notes the plan, and acts on it. What the act returns goes over the plan. If it fails, the plan alone stands. */
  async run<Plan extends object>(
    phase: Phase,
    plan: Plan & Report,
    act: (plan: Plan, pass: Pass) => Promise<(Partial<NoInfer<Plan>> & Report) | undefined> | Promise<void>,
  ): Promise<Plan> {
    this.note(phase, plan);
    const done = await this.attempt(phase, () => act(plan, this).then((done) => done ?? undefined));
    return done ? { ...plan, ...this.note(phase, done) } : plan;
  }

  /** For a part of a phase that must not hold up the other parts. */
  async attempt<Result>(phase: Phase, act: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await act();
    } catch (error) {
      // These mean that this pass knows too little, or is no longer the leader's. So no later phase may act either.
      if (isConflict(error) || this.kube.signal.aborted || this.#couldNotRecord) throw error;
      const refusal = outcomeOf(error);
      if (!refusal) this.kube.log.warn({ err: error, phase }, 'A phase failed');
      this.hasNameConflict ||= refusal !== undefined && refusal.reason !== 'InvalidChild';
      const cause = error instanceof Error ? error.message : String(error);
      const failure = refusal ?? waiting('Retrying', `Could not ${PHASES[phase]}, and will try again: ${cause}`);
      if (!this.#failures.has(phase)) this.#failures.set(phase, failure);
      return undefined;
    }
  }

  /** Stores status now, by compare-and-swap. Of two processes that decide at once, only one gets past this and acts. */
  async record(status: Fields, ...conditions: Finding[]): Promise<void> {
    this.#status.set(status);
    this.#status.report(...conditions);
    await this.#status.save().catch((error: unknown) => {
      this.#couldNotRecord = true;
      throw error;
    });
  }

  /** With no lineage there is nothing yet for another controller to use, and each condition says so. */
  notStarted(outcome: Outcome): Outcome {
    this.#status.report(...notStarted());
    return outcome;
  }

  /** For a pass that has a reason of its own, which must not hide a phase that failed on the way. */
  endEarly(outcome: Outcome): Outcome {
    const failures = [...this.#failures.values()].map(({ message }) => message);
    return { ...outcome, message: [outcome.message, ...failures].join(' '), failed: this.#failed };
  }

  conclude(): Outcome {
    return { ...summarize(this.#database, this.kube.now(), this.#notes, this.#failures), failed: this.#failed };
  }

  get #failed(): boolean {
    return [...this.#failures.values()].some(({ state }) => state === 'waiting');
  }
}
