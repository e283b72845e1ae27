/** Work inside a logical database that all of its Users need done. */
import { literal, openSession, sqlState, type Session, type Target } from '@howdah/postgres';
import { keyOf, serially } from './connections.ts';

/** Users that come in a burst share one look. */
const FRESH_MS = 1000;
const recent = new Map<string, { found: boolean; at: number }>();

/** `home` is a session in `postgres`, where no User can take the lock. `subject` tells this work from any other. */
export async function inside(
  home: Session,
  target: Target,
  { database, subject }: { database: string; subject: string },
  work: (session: Session) => Promise<boolean>,
): Promise<boolean> {
  const key = `${keyOf(target)} ${subject}`;
  const known = (): boolean | undefined => {
    const { found, at = 0 } = recent.get(key) ?? {};
    return performance.now() - at < FRESH_MS ? found : undefined;
  };
  const look = async (): Promise<boolean> => {
    await using session = await openSession(target, database);
    await session.run(`SET lock_timeout = '2s'`);
    // Under the lock, a slow process cannot grant what another has granted since, and an owner has revoked.
    const lock = (verb: string): Promise<void> =>
      home.run(`SELECT pg_advisory_${verb}(hashtextextended('howdah groups ' || $1, 0))`, [database]);
    await lock('lock');
    await using locked = new AsyncDisposableStack();
    locked.defer(() => lock('unlock'));
    const found = await work(session).catch((error: unknown) => {
      // An object may have been dropped or changed since it was read.
      if (sqlState(error) === undefined) throw error;
      return work(session);
    });
    recent.set(key, { found, at: performance.now() });
    setTimeout(() => recent.delete(key), FRESH_MS).unref();
    return found;
  };
  return known() ?? serially(target, async () => known() ?? (await look()));
}

/**
 * A function, and event triggers that call it for these commands or, with none named, for all.
 *
 * As members of the built-in extension they are left out of every dump, which only a superuser could otherwise load.
 * An upgrade in place leaves them behind for the same reason, and the next pass makes them again.
 */
export function eventTriggers(
  routine: string,
  body: string,
  name: string,
  tags: Record<'start' | 'end', string[]>,
): string[] {
  return [
    `CREATE FUNCTION ${routine}() RETURNS event_trigger LANGUAGE plpgsql
     SET search_path = pg_catalog, pg_temp SET standard_conforming_strings = on SET jit = off AS ${literal(body)}`,
    `ALTER EXTENSION plpgsql ADD FUNCTION ${routine}()`,
    ...Object.entries(tags).flatMap(([moment, tags]) => [
      `CREATE EVENT TRIGGER ${name}_${moment} ON ddl_command_${moment}
       ${tags.length > 0 ? `WHEN TAG IN (${tags.map(literal).join(', ')})` : ''} EXECUTE FUNCTION ${routine}()`,
      `ALTER EVENT TRIGGER ${name}_${moment} ENABLE ALWAYS`,
      `ALTER EXTENSION plpgsql ADD EVENT TRIGGER ${name}_${moment}`,
    ]),
  ];
}
