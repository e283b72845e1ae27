/**
 * The connections to each primary. A pass borrows one to `postgres`, and the passes share one more for work inside a
 * logical database. With four passes at a time for each Database, that is five at most.
 */
import { openSession, type Session, type Target } from '@howdah/postgres';

/** Long enough to carry a burst of Users, and too short to be found dead after a failover. */
const IDLE_MS = 1000;

interface Idle {
  session: Session;
  cut: AbortController;
  timer: NodeJS.Timeout;
}

const idle = new Map<string, Idle[]>();
const queues = new Map<string, Promise<unknown>>();

export function keyOf({ host, port, tls }: Target): string {
  return `${host}:${port} ${tls.cert}`;
}

/** Disposing of it releases its advisory locks. The target's signal cuts it only while it is borrowed. */
export async function borrow(target: Target): Promise<Session> {
  target.signal.throwIfAborted();
  const key = keyOf(target);
  const found = idle.get(key)?.pop();
  clearTimeout(found?.timer);
  if (idle.get(key)?.length === 0) idle.delete(key);

  const cut = found?.cut ?? new AbortController();
  const abort = (): void => cut.abort();
  target.signal.addEventListener('abort', abort);
  const session = found?.session ?? (await openSession({ ...target, signal: cut.signal }));

  async function giveBack(): Promise<void> {
    // This fails in a transaction that has failed, and on a connection that is lost.
    const sound = await session.run('SELECT pg_advisory_unlock_all()').then(
      () => true,
      () => false,
    );
    target.signal.removeEventListener('abort', abort);
    if (!sound) abort();
    if (cut.signal.aborted) return;
    const entry = { session, cut, timer: setTimeout(close, IDLE_MS) };
    idle.set(key, [...(idle.get(key) ?? []), entry]);

    function close(): void {
      const rest = idle.get(key)?.filter((other) => other !== entry) ?? [];
      if (rest.length > 0) idle.set(key, rest);
      else idle.delete(key);
      Promise.resolve(session[Symbol.asyncDispose]()).catch(abort);
    }
  }
  return { ...session, [Symbol.asyncDispose]: giveBack };
}

/** Runs once all such work that was asked of this primary before has ended. */
export function serially<Result>(target: Target, work: () => Promise<Result>): Promise<Result> {
  const key = keyOf(target);
  const result = (queues.get(key) ?? Promise.resolve()).then(work);
  const ended: Promise<unknown> = result
    .catch(() => undefined)
    .then(() => queues.get(key) === ended && queues.delete(key));
  queues.set(key, ended);
  return result;
}
