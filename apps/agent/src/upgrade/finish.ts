/** After an upgrade, while the Database serves: gathers statistics, which pg_upgrade drops, and updates extensions. */
import type { RequestOf } from '@howdah/agent-protocol';
import { refusalIn, sqlState, type Session } from '@howdah/postgres/session';
import type { AgentError } from '../failure.ts';
import { remoteSession, textsOf } from '../sessions.ts';
import { causeOf, failureIn } from '../sql-errors.ts';
import { confined } from './pg-upgrade.ts';
import { inEachDatabase, type Connect } from './unreadable.ts';

type Request = RequestOf<'finish-upgrade'>;

const ANALYSES = `SELECT format('ANALYZE %s', oid::regclass) FROM pg_class WHERE relkind IN ('r', 'm', 'p') AND relpersistence <> 't'`;
/** Two have no update scripts, and no data. */
const UPDATES = `
  SELECT format(CASE WHEN name IN ('pg_repack', 'pgaudit') THEN 'DROP EXTENSION %I; CREATE EXTENSION %1$I SCHEMA public'
                     ELSE 'ALTER EXTENSION %I UPDATE' END, name)
  FROM pg_available_extensions WHERE installed_version <> default_version`;
const UNDEFINED_TABLE = '42P01';
/** An error's text can quote rows, unless it is about a name or a dependency. */
const QUOTES_NO_ROW = /^(0A|2B|42)/;

/** It does all that it can, and then reports the first thing that it could not. */
export async function finishUpgrade({ host, version, analyzed }: Request): Promise<Record<string, never>> {
  const withTarget =
    (target?: string): Connect =>
    async (database) => {
      const settings = { lock_timeout: '5s', default_statistics_target: target };
      return confined(await remoteSession(host, { version, database, settings }), version);
    };
  const [failure] = [
    // A rough pass first, so that queries have usable plans within seconds.
    ...(analyzed ? [] : [...(await analyze(withTarget('1'))), ...(await analyze(withTarget()))]),
    ...(await runEverywhere(withTarget(), UPDATES)),
  ];
  if (failure) throw failure;
  return {};
}

export function analyze(connect: Connect): Promise<AgentError[]> {
  return runEverywhere(connect, ANALYSES);
}

async function runEverywhere(connect: Connect, query: string): Promise<AgentError[]> {
  const failures: AgentError[] = [];
  await inEachDatabase(
    connect,
    async (session, database) => void failures.push(...(await runEach(session, database, query))),
  );
  return failures;
}

/** Runs each statement that the query returns. */
async function runEach(session: Session, database: string, query: string): Promise<AgentError[]> {
  const failures = [];
  for (const statement of await textsOf(session, query)) {
    try {
      await session.run(statement);
    } catch (error) {
      const state = sqlState(error);
      if (!state) throw error;
      const cause = (QUOTES_NO_ROW.test(state) ? refusalIn(error) : undefined) ?? causeOf(error);
      if (state !== UNDEFINED_TABLE)
        failures.push(failureIn(state, `in database "${database}", ${statement} says: ${cause}`));
    }
  }
  return failures;
}
