/**
 * Runs each file as the owner, in one transaction with its entry in the ledger wherever the file allows that.
 *
 * A file may commit by itself, or need to run outside a transaction. So a mark that it has started goes in before it, and
 * commits with whatever of it does. A file that has the mark and no entry has run in part, which a person must look at.
 */
import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { Path, type RequestOf } from '@howdah/agent-protocol';
import { literal } from '@howdah/postgres/quoting';
import * as z from 'zod';
import { AgentError } from '../failure.ts';
import { log } from '../log.ts';
import { remoteSession } from '../sessions.ts';
import { causeOf, failureIn } from '../sql-errors.ts';
import { runScript, type ScriptFailure } from './psql.ts';

type Request = RequestOf<'migrate'>;

/** As CREATE INDEX CONCURRENTLY gives, and a procedure that commits. */
const NEEDS_NO_TRANSACTION = ['25001', '2D000'];

export async function migrate(request: Request): Promise<Record<string, never>> {
  for (const [name, sha256] of request.files) {
    const bytes = await readFile(`${Path.files}/${name}`);
    if (hash('sha256', bytes) !== sha256) throw new AgentError('Error', `file "${name}" has changed meanwhile`);
    if (bytes.includes(0)) throw new AgentError('Refused', `file "${name}" has a NUL character`);
    await apply(request, name, sha256).catch((error: unknown) => {
      throw error instanceof AgentError ? error : failureIn(undefined, `file "${name}": ${causeOf(error)}`);
    });
    log(`Applied ${name}`);
  }
  return {};
}

async function apply(request: Request, name: string, sha256: string): Promise<void> {
  const { host, version, database, withoutTransaction = [], retry = '' } = request;
  await using beside = await remoteSession(host, { version, database, user: 'howdah_worker' });
  const mark = [name, sha256, retry].map(literal).join();
  const progress = (): Promise<{ done: boolean; started: boolean }> =>
    beside.row(
      z.object({ done: z.boolean(), started: z.boolean() }),
      `SELECT EXISTS (SELECT FROM howdah_ledger.migrations WHERE name = ${literal(name)}) AS done,
              EXISTS (SELECT FROM howdah_ledger.started WHERE (name, sha256, retry) = (${mark})) AS started`,
    );
  const asWorker = (sql: string): string => `SET ROLE NONE; ${sql}; RESET ROLE`;

  let failure: ScriptFailure | undefined;
  for (const begin of withoutTransaction.includes(name) ? [''] : ['BEGIN;', '']) {
    const { done, started } = await progress();
    if (done || started || (failure && !NEEDS_NO_TRANSACTION.includes(failure.state ?? ''))) break;
    failure = await runScript(request, beside, {
      // A second Job waits here for the first, and then fails on the key.
      before: begin + asWorker(`INSERT INTO howdah_ledger.started VALUES (${mark})`),
      path: `${Path.files}/${name}`,
      after: `${asWorker(`INSERT INTO howdah_ledger.migrations VALUES (${literal(name)}, ${literal(sha256)})`)}; COMMIT`,
    });
  }

  const { done, started } = await progress();
  if (done) return;
  const where = `file "${name}"${failure?.line ? `, in the statement that ends on line ${failure.line}` : ''}`;
  const message = `${where}: ${failure?.cause ?? 'it was interrupted'}`;
  if (!started) throw new AgentError(failure?.mayPass ? 'Error' : 'Refused', message);
  const cure = 'Undo what it did, and drop any index that it left invalid, since a retry starts from its top';
  throw new AgentError('Refused', `${message}. It did not run as one transaction, so part of it may stand. ${cure}`);
}
