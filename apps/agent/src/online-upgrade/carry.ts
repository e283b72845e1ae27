/** What logical replication does not carry. Both servers are in this pod, so rows go by way of a file. */
import { UPGRADE_NAME } from '@howdah/agent-protocol';
import { literal } from '@howdah/postgres/quoting';
import type { Session } from '@howdah/postgres/session';
import { remove } from '../files.ts';
import { carrySequences } from '../import/carry.ts';
import type { Relation } from '../import/tables.ts';
import { textsOf } from '../sessions.ts';
import { SUBSCRIBER } from '../upgrade/folders.ts';
import { type Baseline } from './folders.ts';
import { relationsIn } from './obstacles.ts';
import { oldestTransaction, viewsOf } from './schema.ts';

const FILE = `${SUBSCRIBER}.rows`;
/** A transaction can lock only so many. */
const AT_ONCE = 50;

export function isUnpublished({ kind, publications }: Relation): boolean {
  return kind === 'r' && !publications.includes(UPGRADE_NAME);
}

/** Large objects and materialized views. Only what has changed since the last time is copied, which leaves a move little. */
export async function carryChanges(from: Session, to: Session, baseline: Baseline): Promise<void> {
  const views = await viewsOf(from);
  for (const [name, refreshed] of Object.entries(views))
    if (refreshed !== baseline.views[name]) await carryView(from, to, name);
  const since = await carryLargeObjects(from, to, baseline.since);
  Object.assign(baseline, { views, since });
}

/** Sequences, and the tables that are not published. The publisher takes no writes any more. */
export async function carryRest(from: Session, to: Session): Promise<void> {
  const relations = await relationsIn(from);
  await carrySequences(
    from,
    to,
    relations.filter(({ kind }) => kind === 'S'),
  );
  for (const { name } of relations.filter(isUnpublished))
    await copyRows(from, to, name, (copy) => `DELETE FROM ONLY ${name}; ${copy(name)}`);
}

async function copyRows(
  from: Session,
  to: Session,
  source: string,
  load: (copy: (table: string) => string) => string,
): Promise<void> {
  const [encoding = ''] = await textsOf(from, 'SELECT getdatabaseencoding()::text');
  const file = `${literal(FILE)} (ENCODING ${literal(encoding)})`;
  try {
    await from.run(`COPY ${source} TO ${file}`);
    await to.run(load((table) => `COPY ${table} FROM ${file}`));
  } finally {
    await remove(FILE);
  }
}

/** REFRESH would give it other rows than it has, and might take long. So for one transaction it is a table. */
async function carryView(from: Session, to: Session, name: string): Promise<void> {
  const row = `oid = ${literal(name)}::regclass`;
  if ((await textsOf(from, `SELECT 'empty' FROM pg_class WHERE ${row} AND NOT relispopulated`)).length > 0)
    return to.run(`REFRESH MATERIALIZED VIEW ${name} WITH NO DATA`);
  const becomes = (kind: string): string =>
    `UPDATE pg_class SET relkind = '${kind}', relispopulated = true WHERE ${row}`;
  await copyRows(
    from,
    to,
    `(TABLE ${name})`,
    (copy) => `${becomes('r')}; TRUNCATE ${name}; ${copy(name)}; ${becomes('m')}`,
  );
}

const roleOf = (oid: string): string => `CASE ${oid} WHEN 0 THEN 'PUBLIC' ELSE ${oid}::regrole::text END`;

/** For each large object, the statements that make it anew and empty. */
const REMAKE = `
  SELECT concat_ws('; ',
    format('SELECT lo_unlink(oid) FROM pg_largeobject_metadata WHERE oid = %s; SELECT lo_create(%1$s)', oid),
    format('ALTER LARGE OBJECT %s OWNER TO %s', oid, lomowner::regrole),
    format('COMMENT ON LARGE OBJECT %s IS %L', oid, obj_description(oid, 'pg_largeobject')),
    CASE WHEN lomacl IS NOT NULL THEN format('REVOKE ALL ON LARGE OBJECT %s FROM %s', oid, lomowner::regrole) END,
    (SELECT string_agg(format('GRANT %s ON LARGE OBJECT %s TO %s%s', privilege_type, m.oid, ${roleOf('grantee')},
       CASE WHEN is_grantable THEN ' WITH GRANT OPTION' END), '; ') FROM aclexplode(lomacl)))
  FROM pg_largeobject_metadata m WHERE oid = ANY ($1::oid[])`;

/** Resolves to the transaction from which on the next call must look. */
async function carryLargeObjects(from: Session, to: Session, since: string): Promise<string> {
  await from.run('BEGIN ISOLATION LEVEL REPEATABLE READ');
  const next = await oldestTransaction(from);
  const [all = '{}'] = await textsOf(from, 'SELECT ARRAY(SELECT oid FROM pg_largeobject_metadata)::text');
  const gone = await textsOf(
    to,
    'SELECT oid::text FROM (SELECT oid FROM pg_largeobject_metadata EXCEPT SELECT unnest($1::oid[])) gone',
    [all],
  );
  for (let at = 0; at < gone.length; at += AT_ONCE)
    await to.run('SELECT lo_unlink(unnest($1::oid[]))', [gone.slice(at, at + AT_ONCE)]);

  const isNew = 'age(xmin) <= age($1::xid)';
  const written = `SELECT loid::text FROM pg_largeobject WHERE ${isNew} UNION SELECT oid::text FROM pg_largeobject_metadata WHERE ${isNew}`;
  const changed = await textsOf(from, written, [since]);
  for (let at = 0; at < changed.length; at += AT_ONCE) {
    const oids = changed.slice(at, at + AT_ONCE);
    const remake = await textsOf(from, REMAKE, [oids]);
    const pages = `(SELECT * FROM pg_largeobject WHERE loid IN (${oids.join()}))`;
    await copyRows(from, to, pages, (copy) => [...remake, copy('pg_largeobject')].join(';'));
  }
  await from.run('COMMIT');
  return next;
}
