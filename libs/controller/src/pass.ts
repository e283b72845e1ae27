import { current } from '@howdah/conditions';
import { ApiError, isConflict } from '@howdah/kube';
import type { Declaration } from './declaration.ts';
import { Halt, waiting, type Outcome } from './outcome.ts';
import type { PassContext } from './pass-context.ts';
import type { Reconciled } from './status-draft.ts';
import { reportsOutcome } from './status-rights.ts';

/** One pass over one object: the finalizer, the reconciler, the status and the Event, in that order. */
export async function runPass<T extends Reconciled>(
  declaration: Declaration<T>,
  ctx: PassContext<T>,
  finalizer: string,
): Promise<Outcome | undefined> {
  const { deletionTimestamp, finalizers = [] } = ctx.owner.metadata;
  const held = finalizers.includes(finalizer);
  // The finalizer is named after the app, so one of its controllers that has no `finalize` must leave it alone.
  if (deletionTimestamp && !(held && declaration.finalize)) return undefined;
  if (declaration.finalize && !held) await ctx.setFinalizers([...finalizers, finalizer], ctx.signal);

  let outcome: Outcome;
  try {
    await ctx.labelChildren();
    const returned: Outcome | undefined = await (deletionTimestamp
      ? declaration.finalize?.(ctx.owner, ctx)
      : declaration.reconcile(ctx.owner, ctx));
    if (!returned) throw new Error('The pass returned nothing. It must return ready(), waiting() or stalled().');
    outcome = returned;
  } catch (error) {
    ctx.abandon();
    if (!(error instanceof Halt)) throw await reported(declaration, ctx, error);
    outcome = error.outcome;
  }
  ctx.decidedAt = ctx.now();

  if (deletionTimestamp && outcome.state === 'ready') {
    const others = finalizers.filter((name) => name !== finalizer);
    await ctx.setFinalizers(others, ctx.stopping);
    return undefined;
  }
  try {
    await publish(declaration, ctx, outcome);
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== 422) throw error;
    // The server refuses what was drafted, so saying that must go without it.
    ctx.draft.clear();
    throw await reported(declaration, ctx, error);
  }
  return outcome;
}

/** Puts the error in the object's status, if it can, and hands it back. */
async function reported<T extends Reconciled>(
  declaration: Declaration<T>,
  ctx: PassContext<T>,
  error: unknown,
): Promise<unknown> {
  // A conflict says only that a cache was behind, which is nothing to tell the user.
  if (isConflict(error) || ctx.stopping.aborted) return error;
  const cause = error instanceof Error ? error.message : String(error);
  await publish(declaration, ctx, waiting('Retrying', `Trying again after an error: ${cause}`)).catch(() => undefined);
  return error;
}

async function publish<T extends Reconciled>(
  declaration: Declaration<T>,
  ctx: PassContext<T>,
  outcome: Outcome,
): Promise<void> {
  if (!reportsOutcome(declaration)) return ctx.saveStatus(ctx.stopping);
  const { state, reason, message } = outcome;
  const hasChanged = current(ctx.owner, 'Ready')?.reason !== reason;
  ctx.draft.conclude(outcome);
  await ctx.saveStatus(ctx.stopping);
  if (!hasChanged) return;
  ctx.log.info({ state, reason }, message);
  await ctx.event(reason, message, state === 'stalled' || reason === 'Retrying' ? 'Warning' : 'Normal', ctx.stopping);
}
