import { setTimeout } from 'node:timers/promises';

/** A timer may fire this much before its time. */
const EARLY_MS = 5;

const pending = new Map<number, Promise<void>>();

/**
 * Resolves at the next multiple of the period. Waking costs an idle agent more than what it then does, and loops that
 * wait like this wake together.
 */
export function nextTick(periodMs: number): Promise<void> {
  const now = performance.now();
  const due = (Math.floor((now + EARLY_MS) / periodMs) + 1) * periodMs;
  const tick = pending.get(due) ?? setTimeout(due - now).then(() => void pending.delete(due));
  pending.set(due, tick);
  return tick;
}
