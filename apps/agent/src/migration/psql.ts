/** Runs a file of SQL with psql, which knows where each statement ends and how to feed a COPY. */
import { randomBytes } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { RequestOf } from '@howdah/agent-protocol';
import type { Session } from '@howdah/postgres/session';
import { SESSION_SETTINGS } from '@howdah/postgres/session-settings';
import * as z from 'zod';
import { attempt, programOf } from '../programs.ts';
import { remoteEnvironment } from '../sessions.ts';
import { describeState, isTransient, LOCK_NOT_AVAILABLE } from '../sql-errors.ts';

/** The others, such as search_path and DateStyle, decide what a file means, so it gets them as the application does. */
const OURS =
  /^(role|local_preload_libraries|default_transaction_.*|synchronous_commit|.*_timeout|exit_on_error|client_.*)$/;
const THEIRS = Object.fromEntries(
  SESSION_SETTINGS.flatMap(({ settings }) => Object.keys(settings))
    .filter((name) => !OURS.test(name))
    .map((name) => [name, undefined]),
);
const QUERY_CANCELED = '57014';

/**
 * In place of lock_timeout, which would also end the waits of CREATE INDEX CONCURRENTLY. Nobody queues behind those,
 * unless the transaction has changed something already.
 */
const GIVE_WAY = `
  SELECT pg_cancel_backend(pid) FROM pg_locks JOIN pg_stat_activity USING (pid)
  WHERE usename = session_user AND NOT granted AND waitstart < now() - make_interval(secs => $1)
    AND (backend_xid IS NOT NULL OR locktype <> 'virtualxid' AND mode <> 'ShareUpdateExclusiveLock')`;

export interface ScriptFailure {
  state?: string;
  line?: string;
  /** It quotes nothing of the file or the data. */
  cause: string;
  mayPass: boolean;
}

/** In a session of its own, so that what one file sets does not reach the next. `beside` is another of the same role. */
export async function runScript(
  { host, version, database, owner, lockTimeoutSeconds }: RequestOf<'migrate'>,
  beside: Session,
  { before, path, after }: { before: string; path: string; after: string },
): Promise<ScriptFailure | undefined> {
  const settings = { ...THEIRS, role: owner, client_min_messages: 'error' };
  const env = {
    ...remoteEnvironment(host, { version, database, user: 'howdah_worker', settings }),
    PGCLIENTENCODING: 'UTF8',
  };
  const flags = [
    '-Xqw',
    '--output=/dev/null',
    '--set=ON_ERROR_STOP=1',
    '--set=VERBOSITY=verbose',
    '--dbname=keepalives_idle=10',
  ];
  // Its own commands could run programs here, and read the pod's certificate.
  const restrict = `\\restrict ${randomBytes(16).toString('hex')}`;
  const steps = [`--command=${restrict}`, `--command=${before}`, `--file=${path}`, `--command=${after}`];
  const ending = attempt([programOf(version, 'psql'), ...flags, ...steps], { env });

  let gaveWay = false;
  for (;;) {
    const ended = await Promise.race([ending, setTimeout(250)]);
    if (ended) return ended.code === 0 ? undefined : failureOf(ended.stderr, gaveWay);
    // If this session is lost, so is psql's.
    const cancelled = await beside.rows(z.unknown(), GIVE_WAY, [lockTimeoutSeconds]).catch(() => []);
    gaveWay ||= cancelled.length > 0;
  }
}

function failureOf(said: string, gaveWay: boolean): ScriptFailure {
  const [, line, given] = /^(?:psql:[^:]*:(\d+): )?(?:ERROR|FATAL): +([0-9A-Z]{5}): /m.exec(said) ?? [];
  if (given) {
    const state = given === QUERY_CANCELED && gaveWay ? LOCK_NOT_AVAILABLE : given;
    // Its User may have been applied together with the file, and be only a moment behind.
    if (/^LOCATION: +(get_role_oid|get_rolespec_\w+),/m.test(said))
      return { state, line, cause: 'it names a role that does not exist. Apply a User for that', mayPass: true };
    return { state, line, cause: describeState(state), mayPass: isTransient(state) };
  }
  const [command, at] =
    /^psql:[^:]*:(\d+): error: (?:backslash commands|invalid command|\\unrestrict)/m.exec(said) ?? [];
  if (command) return { line: at, cause: "psql's backslash commands cannot be used", mayPass: false };
  if (said.includes('invalid command \\restrict'))
    return { cause: "the image's psql is too old to run it safely. Update the image", mayPass: false };
  return { cause: 'the connection to the primary failed', mayPass: true };
}
