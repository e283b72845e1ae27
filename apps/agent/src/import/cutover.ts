/** Ends an import that follows its source. It records that only if the two are the same, and nothing was written meanwhile. */
import { setTimeout } from 'node:timers/promises';
import { Following, type RequestOf } from '@howdah/agent-protocol';
import type { Session } from '@howdah/postgres/session';
import * as z from 'zod';
import { AgentError } from '../failure.ts';
import { remoteSession } from '../sessions.ts';
import { causeOf } from '../sql-errors.ts';
import { grantsOf, opensDatabase } from './access.ts';
import { carryLargeObjects, carrySequences, carryTable, largeObjectsOf, statesOf } from './carry.ts';
import { migrationsOf } from './ending.ts';
import { schemaDigest, temporarySlotName } from './publish.ts';
import { openSource, type Source } from './source.ts';
import { checksumsOf, relationsOf, type Relation } from './tables.ts';

type Request = RequestOf<'cut-over'>;

/** Longer than a commit that did not wait for the disk stays unseen. */
const QUIET_MS = 700;
const LONGEST_WAIT_FOR_QUIET_MS = 10_000;
const LONGEST_STANDSTILL_MS = 30_000;

const ANEW = 'For a new copy, set the annotation howdah.dev/reimport-requested-at';
const STILL_WRITTEN = new AgentError('Refused', 'the source still takes writes. Stop its clients first');

export async function cutOver(request: Request): Promise<Record<string, never>> {
  const { host, version, database, owner, slot } = request;
  await using here = await remoteSession(host, {
    version,
    database,
    user: 'howdah_worker',
    settings: { role: owner, row_security: 'off' },
  });
  using source = await openSource(request);
  const { record } = await here.row(z.object({ record: Following }), 'SELECT record FROM howdah_ledger.following');
  const [{ encoding } = { encoding: '' }] = await source.rows(
    z.object({ encoding: z.string() }),
    'SELECT getdatabaseencoding() AS encoding',
  );
  const relations = await relationsOf(source);
  const [tables = [], views = [], sequences = []] = ['r', 'm', 'S'].map((wanted) =>
    relations.filter(({ kind }) => kind === wanted),
  );
  const unpublished = tables.filter(({ publications }) => !publications.includes(slot));
  const writes = await watchWrites(source, slot, async () => [
    await statesOf(source, sequences),
    await checksumsOf(source, unpublished, encoding),
    await largeObjectsOf(source),
  ]);

  const [position, digest] = await Promise.all([awaitQuiet(writes), schemaDigest(source, version)]);
  if (digest !== record.schemaDigest)
    throw new AgentError('Refused', `the source's schema or grants have changed since the copy. Undo that. ${ANEW}`);
  await awaitApplied(source, slot, position);

  /** Resolves to those that differ, and to the number of rows of all. */
  async function compare(these: Relation[]): Promise<{ differing: Relation[]; rows: number }> {
    const [theirs, ours] = await Promise.all([
      checksumsOf(source, these, encoding),
      checksumsOf(here, these, encoding),
    ]);
    return {
      differing: these.filter((_, at) => theirs[at] !== ours[at]),
      rows: ours.reduce((sum, text) => sum + parseInt(text), 0),
    };
  }

  await carrySequences(source, here, sequences);
  const grants = await grantsOf(source, database, true);
  await carryLargeObjects(source, here, grants);
  for (const table of (await compare(unpublished)).differing) await carryTable(source, request, table, encoding);
  const {
    differing: [wrong],
    rows,
  } = await compare(tables);
  await refresh(here, source, views, encoding);
  const ending = [...grants.filter(opensDatabase), 'SET ROLE NONE', ...(await migrationsOf(source))];
  if (await writes.hasAny()) throw STILL_WRITTEN;
  if (wrong) throw new AgentError('Refused', `${wrong.name} differs from its source. ${ANEW}`);

  await here.run([...ending, `INSERT INTO howdah_ledger.cutover VALUES (${tables.length}, ${rows})`].join(';'));
  return {};
}

interface Writes {
  /** Forgets those so far, and resolves to where the source's WAL ends. */
  mark(): Promise<string>;
  /** Since the mark, or in a transaction that is still open. */
  hasAny(): Promise<boolean>;
}

/** A copy of the slot shows the writes to published tables. `others` is all else that can be written. */
async function watchWrites(source: Source, slot: string, others: () => Promise<unknown>): Promise<Writes> {
  const name = temporarySlotName();
  const copies = await source.rows(
    z.unknown(),
    `SELECT pg_copy_logical_replication_slot(slot_name, '${name}', true) FROM pg_replication_slots WHERE slot_name = '${slot}' AND restart_lsn IS NOT NULL`,
  );
  if (copies.length === 0) throw new AgentError('Refused', `the source has lost the replication slot. ${ANEW}`);
  const changes = `SELECT 1 FROM pg_logical_slot_peek_binary_changes('${name}', NULL, NULL, 'proto_version', '1', 'publication_names', '${slot}')
    WHERE chr(get_byte(data, 0)) IN ('I', 'U', 'D', 'T')`;
  const open = `SELECT 1 FROM pg_locks l JOIN pg_class c ON c.oid = relation JOIN pg_database d ON d.oid = l.database
    WHERE datname = current_database() AND mode = 'RowExclusiveLock' AND relkind IN ('r', 'p') AND relpersistence <> 't'
      AND (c.oid >= 16384 OR relname = 'pg_largeobject')`;
  let marked = '';
  return {
    async mark() {
      const [{ position } = { position: '' }] = await source.rows(
        z.object({ position: z.string().regex(/^\w+\/\w+$/) }),
        `SELECT end_lsn AS position FROM pg_replication_slot_advance('${name}', pg_current_wal_flush_lsn())`,
      );
      marked = JSON.stringify(await others());
      return position;
    },
    async hasAny() {
      if (marked !== JSON.stringify(await others())) return true;
      // In this order, a transaction that commits between the two shows in the second.
      for (const sql of [open, changes]) if ((await source.rows(z.unknown(), `${sql} LIMIT 1`)).length > 0) return true;
      return false;
    },
  };
}

async function awaitQuiet(writes: Writes): Promise<string> {
  for (const deadline = Date.now() + LONGEST_WAIT_FOR_QUIET_MS; Date.now() < deadline;) {
    const position = await writes.mark();
    await setTimeout(QUIET_MS);
    if (!(await writes.hasAny())) return position;
  }
  throw STILL_WRITTEN;
}

async function awaitApplied(source: Source, slot: string, position: string): Promise<void> {
  const behind = `SELECT ('${position}' - confirmed_flush_lsn)::float8 AS bytes FROM pg_replication_slots WHERE slot_name = '${slot}'`;
  for (let [least, since] = [Infinity, Date.now()]; Date.now() < since + LONGEST_STANDSTILL_MS;) {
    const [{ bytes } = { bytes: Infinity }] = await source.rows(z.object({ bytes: z.number() }), behind);
    if (bytes <= 0) return;
    if (bytes < least) [least, since] = [bytes, Date.now()];
    await setTimeout(50);
  }
  throw new AgentError('Refused', "the source's last changes are not being applied. The primary's log says why");
}

/** One that has kept an owner of its own is left to that. A dump makes each after those that it reads. */
async function refresh(here: Session, source: Source, views: Relation[], encoding: string): Promise<void> {
  const own = await here.rows(
    z.object({ name: z.string(), populated: z.boolean() }),
    `SELECT format('%I.%I', nspname, relname) AS name, relispopulated AS populated FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
     WHERE relkind = 'm' AND pg_has_role(relowner, 'USAGE') ORDER BY c.oid`,
  );
  for (const { name, populated } of own) {
    const theirs = views.filter((view) => view.name === name);
    const [wanted, had] = await Promise.all([
      checksumsOf(source, theirs, encoding),
      checksumsOf(here, populated ? theirs : [], encoding),
    ]);
    if (wanted[0] === had[0]) continue;
    await here.run(`REFRESH MATERIALIZED VIEW ${name}`).catch((error: unknown) => {
      throw new AgentError('Refused', `${name} cannot be refreshed: ${causeOf(error)}`);
    });
  }
}
