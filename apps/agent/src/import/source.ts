/** A session on an import's source. It goes through psql, so that it reads the URI just as pg_dump will. */
import { spawn } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import type { RequestOf } from '@howdah/agent-protocol';
import { forLibpq } from '@howdah/postgres/source-uri';
import type * as z from 'zod';
import { AgentError } from '../failure.ts';
import { attempt, programOf } from '../programs.ts';
import { optionsFor } from '../sessions.ts';
import { describeState, failureIn } from '../sql-errors.ts';

/** A client program for a server of this version. No pg_dump before 17's can leave out the extensions. */
export function clientOf(version: number, name: string): string {
  return programOf(Math.max(version, 17), name);
}

const CA_FILE = '/tmp/source-ca.crt';
const INSUFFICIENT_PRIVILEGE = '42501';
/** What `pg_isready` exits with for parameters that libpq cannot use. */
const NO_ATTEMPT = 3;

/** Not as options at login, which a pooler in front of the source would refuse. Older versions lack some. */
export const SETTINGS = `SELECT pg_catalog.set_config(name, wanted, false) FROM pg_catalog.pg_settings JOIN (VALUES
    ('search_path', 'pg_catalog'), ('row_security', 'off'), ('DateStyle', 'ISO'), ('lock_timeout', '0'), ('TimeZone', 'UTC'),
  ('IntervalStyle', 'postgres'), ('extra_float_digits', '1'), ('bytea_output', 'hex'), ('lc_monetary', 'C'), ('xmlbinary', 'base64'),
  ('standard_conforming_strings', 'on'), ('default_transaction_read_only', 'off'), ('idle_session_timeout', '0'),
    ('statement_timeout', '0'), ('transaction_timeout', '0'), ('idle_in_transaction_session_timeout', '0')
  ) ours (name, wanted) USING (name)`;

export interface Source extends Disposable {
  /** How another program logs in the same way. The password is in `env`, and not in the URI. */
  uri: string;
  env: NodeJS.ProcessEnv;
  rows<Row>(schema: z.ZodType<Row>, sql: string): Promise<Row[]>;
  /** For a statement that returns nothing. Any error ends the session. */
  run(sql: string): Promise<void>;
}

/** With it, all later queries see one snapshot. */
export const BEGIN = 'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY';

/** `local` is a server in this pod, in place of the one that the user's URI names. */
export async function openSource(
  { sourceDatabase, version }: RequestOf<'inspect-source'>,
  local?: { socket: string },
): Promise<Source> {
  const { uri, env } = local
    ? localLogin(local.socket, sourceDatabase, version)
    : await loginTo(sourceDatabase, version);
  const flags = ['-XqAtw', '--set=ON_ERROR_STOP=1', '--set=VERBOSITY=verbose', `--dbname=${uri}&client_encoding=UTF8`];
  const psql = spawn(clientOf(version, 'psql'), flags, { env });
  const [answers, errors] = [createInterface(psql.stdout)[Symbol.asyncIterator](), text(psql.stderr)];
  psql.stdin.on('error', () => undefined);

  function send(sql: string): void {
    // Names come from the source. In hex, psql passes them on without looking for its own commands in them.
    const hex = Buffer.from(sql).toString('hex');
    psql.stdin.write(`SELECT pg_catalog.convert_from(pg_catalog.decode('${hex}', 'hex'), 'UTF8') \\gexec\n`);
  }

  async function ask(sql: string): Promise<unknown> {
    send(`SELECT coalesce(pg_catalog.jsonb_agg(q), '[]') FROM (${sql}) q`);
    const answer = await answers.next();
    if (answer.done) throw sourceFailure(await errors);
    return JSON.parse(answer.value);
  }
  await ask(SETTINGS);
  return {
    uri,
    env,
    rows: async (schema, sql) => schema.array().parse(await ask(sql)),
    async run(sql) {
      send(sql);
      await ask('SELECT 1');
    },
    [Symbol.dispose]: () => void psql.stdin.end(),
  };
}

export function sourceFailure(said: string): AgentError {
  const [, state, message = ''] = /^(?:ERROR|FATAL): +([0-9A-Z]{5}): (.*)/m.exec(said) ?? [];
  // This one names what the role may not read, and only Howdah's own queries have run.
  if (state)
    return failureIn(state, `the source says: ${state === INSUFFICIENT_PRIVILEGE ? message : describeState(state)}`);
  return libpqFailure(`the source says: ${said.trim().split('\n')[0]?.replace('psql: error: ', '') ?? ''}`, said);
}

/** libpq gives a failure to connect no code. `said` may quote rows, and only serves to tell whether the failure lasts. */
export function libpqFailure(message: string, said: string): AgentError {
  const lasts = /authentication failed|no password|pg_hba|does not exist|certificate|permission denied/.test(said);
  return new AgentError(lasts ? 'Refused' : 'Error', message);
}

function localLogin(socket: string, database: string | undefined, version: number): Pick<Source, 'uri' | 'env'> {
  const uri = `postgresql://?host=${socket}&user=postgres&dbname=${encodeURIComponent(database ?? '')}`;
  return { uri, env: { PATH: process.env.PATH, PGOPTIONS: optionsFor({ version }) } };
}

/** libpq's own errors would quote what it cannot read, which may be the password. */
async function loginTo(database: string | undefined, version: number): Promise<Pick<Source, 'uri' | 'env'>> {
  const { SOURCE_URI = '', SOURCE_CA, PATH } = process.env;
  const given = forLibpq(SOURCE_URI);
  const [, start = '', inAddress, end = ''] = /^(.*?\/\/[^:@/]*):([^@/]*)(@.*)/.exec(given?.address ?? '') ?? [];
  const address = inAddress === undefined ? given?.address : start + end;
  const isPassword = (parameter: string): boolean => parameter.startsWith('password=');
  const password = decoded(given?.parameters.findLast(isPassword)?.replace('password=', '') ?? inAddress ?? '');

  if (SOURCE_CA !== undefined) await writeFile(CA_FILE, SOURCE_CA);
  const uriWith = (parameters: string[]): string => {
    const named = database ? [`dbname=${encodeURIComponent(database)}`] : [];
    const verified = SOURCE_CA === undefined ? [] : [`sslrootcert=${CA_FILE}`, 'sslmode=verify-full'];
    return `${address ?? ''}?${['connect_timeout=10', 'keepalives_idle=30', ...parameters, ...named, ...verified].join('&')}`;
  };
  const isUsable = async (parameters: string[]): Promise<boolean> =>
    (await attempt([clientOf(version, 'pg_isready'), '--timeout=1', `--dbname=${uriWith(parameters)}`])).code !==
    NO_ATTEMPT;

  const parameters = given?.parameters.filter((parameter) => !isPassword(parameter)) ?? [];
  if (given && password !== undefined) {
    if (await isUsable(parameters)) return { uri: uriWith(parameters), env: { PATH, PGPASSWORD: password } };
    if (await isUsable([])) {
      // After a password with an & in it, a name may be the rest of that.
      let name;
      for (const parameter of given.parameters.some(isPassword) ? [] : parameters)
        if (!(await isUsable([parameter]))) name ??= /^\w{1,40}(?==)/.exec(parameter)?.[0];
      const cure = 'Take it out, or percent-encode any & or % in a value';
      throw new AgentError(
        'Refused',
        `of the parameters in the URI, libpq cannot read ${name ? `"${name}"` : 'one'}. ${cure}`,
      );
    }
  }
  const cure = 'as postgresql://role:password@host/name, with any @ / ? # or % in the password percent-encoded';
  throw new AgentError('Refused', `what uriFrom names must be written ${cure}`);
}

function decoded(password: string): string | undefined {
  try {
    return password.includes('%00') ? undefined : decodeURIComponent(password);
  } catch {
    return undefined;
  }
}
