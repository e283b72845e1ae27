import { current } from '@howdah/conditions';
import { isConflict } from '@howdah/kube';
import type { Declaration } from './declaration.ts';
import { Halt, waiting, type Outcome } from './outcome.ts';
import type { PassContext } from './pass-context.ts';
import type { Reconciled } from './status-draft.ts';

export function writesStatus({ for: source }: Pick<Declaration<Reconciled>, 'for'>): boolean {
  return source.reportsConditions === true && !source.view;
}

/** One pass over one object: the finalizer, the reconciler, the status and the Event, in that order. */
export async function runPass<T extends Reconciled>(
  declaration: Declaration<T>,
  ctx: PassContext<T>,
  finalizer: string,
): Promise<Outcome | undefined> {
  const { deletionTimestamp, finalizers = [] } = ctx.owner.metadata;
  const held = finalizers.includes(finalizer);
  if (deletionTimestamp && !held) return undefined;
  if (declaration.finalize && !held) await ctx.setFinalizers([...finalizers, finalizer], ctx.signal);

  let outcome: Outcome | undefined;
  try {
    outcome = await (deletionTimestamp
      ? declaration.finalize?.(ctx.owner, ctx)
      : declaration.reconcile(ctx.owner, ctx));
  } catch (error) {
    ctx.abandon();
    if (error instanceof Halt) {
      outcome = error.outcome;
    } else {
      // A conflict says only that a cache was behind, which is nothing to tell the user.
      if (!isConflict(error) && !ctx.stopping.aborted) {
        const retrying = waiting(
          'Retrying',
          `Trying again after an error: ${error instanceof Error ? error.message : String(error)}`,
        );
        await publish(declaration, ctx, retrying).catch(() => undefined);
      }
      throw error;
    }
  }

  if (outcome && (!deletionTimestamp || outcome.state !== 'ready')) {
    await publish(declaration, ctx, outcome);
    return outcome;
  }
  const others = finalizers.filter((name) => name !== finalizer);
  await ctx.setFinalizers(others, ctx.stopping);
  return undefined;
}

async function publish<T extends Reconciled>(
  declaration: Declaration<T>,
  ctx: PassContext<T>,
  outcome: Outcome,
): Promise<void> {
  if (!writesStatus(declaration)) return;
  const { state, reason, message } = outcome;
  const isNews = current(ctx.owner, 'Ready')?.reason !== reason;
  ctx.draft.conclude(outcome);
  await ctx.saveStatus(ctx.stopping);
  if (!isNews) return;
  ctx.log.info({ state, reason }, message);
  await ctx.event(reason, message, state === 'stalled' || reason === 'Retrying' ? 'Warning' : 'Normal', ctx.stopping);
}
