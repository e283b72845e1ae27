/** The second Job of an import: `pg_dump | pg_restore | psql`, in one transaction that ends by comparing the rows. */
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import type { RequestOf } from '@howdah/agent-protocol';
import { identifier, literal } from '@howdah/postgres/quoting';
import * as z from 'zod';
import { AgentError } from '../failure.ts';
import { programOf } from '../programs.ts';
import { remoteEnvironment } from '../sessions.ts';
import { describeState, failureIn } from '../sql-errors.ts';
import { endingOf, MASK, WRONG_COUNT } from './ending.ts';
import { extensionsOf } from './inspect.ts';
import { LEFT_OUT, publish, schemaDigest, startSlot } from './publish.ts';
import { startRestored } from './restored-source.ts';
import { editScript } from './script.ts';
import { BEGIN, clientOf, libpqFailure, openSource } from './source.ts';

const PLAIN = ['--no-owner', '--no-acl', '--no-tablespaces', '--no-security-labels'];
const PSQL = ['--quiet', '--output=/dev/null', '--set=ON_ERROR_STOP=1', '--set=VERBOSITY=sqlstate', '--echo-errors'];

export async function importDatabase(request: RequestOf<'import-database'>): Promise<Record<string, never>> {
  const { host, version, database, owner, slot } = request;
  await using restored = await startRestored(request);
  using source = await openSource(request, restored);
  if (slot) await publish(source, slot);
  using start = slot ? await startSlot(source, request) : undefined;
  await source.run(start ? `${BEGIN}; SET TRANSACTION SNAPSHOT ${literal(start.snapshot)}` : BEGIN);
  const [{ id } = { id: '' }] = await source.rows(z.object({ id: z.string() }), 'SELECT pg_export_snapshot() AS id');
  const edits = {
    start: `SET ROLE ${identifier(owner)}; SET client_min_messages = error;\n`,
    // Before version 17 there is no such setting, and from then on the session has it already. The extensions' schemas are there too.
    dropped: [
      'SET transaction_timeout = 0;',
      ...(await extensionsOf(source)).map(({ quoted }) => `CREATE SCHEMA ${quoted};`),
    ],
    end: await endingOf(source, request, !restored, slot && (await schemaDigest(source, version, `--snapshot=${id}`))),
  };

  const dumping = ['--format=custom', '--compress=0', `--snapshot=${id}`, ...LEFT_OUT, `--dbname=${source.uri}`];
  const dump = spawn(clientOf(version, 'pg_dump'), dumping, {
    env: source.env,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const restoring = ['--single-transaction', '--file=-', ...PLAIN];
  const script = spawn(clientOf(version, 'pg_restore'), restoring, { stdio: [dump.stdout, 'pipe', 'pipe'] });
  dump.stdout.destroy();
  const env = remoteEnvironment(host, { version, database, user: 'howdah_worker' });
  const load = spawn(programOf(version, 'psql'), [...PSQL, '--dbname=keepalives_idle=10'], { env });
  const [dumped, scripted, loaded] = [endOf(dump), endOf(script), endOf(load)];

  const isWhole = async (): Promise<boolean> => (await dumped).code === 0 && (await scripted).code === 0;
  const wasSent = await pipeline(script.stdout, (chunks) => editScript(chunks, edits, isWhole), load.stdin).then(
    () => true,
    () => false,
  );
  const { code, said } = await loaded;
  if (wasSent && code === 0) {
    if (slot) await start?.keepAs(slot);
    return {};
  }

  // What a failed dump has cut short is refused here too, which is not the cause.
  dump.kill();
  const ofDump = await dumped;
  const line = /pg_dump: error: .*/.exec(ofDump.said)?.[0];
  if (line && !/could not write to output file/.test(line))
    throw libpqFailure(line.replace(/ERROR: +(?! |permission denied).*/, "see the source's log"), ofDump.said);
  throw loadFailure(said + (await scripted).said);
}

export async function endOf(child: ChildProcess): Promise<{ code: number | null; said: string }> {
  const [said] = await Promise.all([child.stderr ? text(child.stderr) : '', once(child, 'exit')]);
  return { code: child.exitCode, said };
}

/** psql has written the SQLSTATE, and then the statement. */
function loadFailure(said: string): AgentError {
  const state = /(?:ERROR|FATAL): +(\w{5})$/m.exec(said)?.[1];
  if (!state) return libpqFailure(/(?:psql|pg_restore): error: .*/.exec(said)?.[0] ?? 'the copy ended early', said);
  const [, table, rows = ''] = (state === WRONG_COUNT && /FROM ONLY (.*)\) <> (\d+)/.exec(said)) || [];
  if (table) return new AgentError('Refused', `${table} does not have the ${rows} rows of its source`);
  if (said.includes(MASK)) return failureIn(state, `its mask: ${describeState(state)}`);
  // Only the words that the statement begins with, and the name of its object.
  const statement = /STATEMENT: +((?:[A-Z]+ )+(?:(?:[\p{L}\d_]+|"(?:[^"\n]|"")+")\.?)*)/u.exec(said)?.[1]?.trim();
  return failureIn(state, `${statement ? `${statement}: ` : ''}${describeState(state)}`);
}
