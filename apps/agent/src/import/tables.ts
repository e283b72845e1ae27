/** The tables of a source, and checksums of their rows that come out the same on any server that has those rows. */
import { OWN_SCHEMAS } from '@howdah/agent-protocol';
import { literal } from '@howdah/postgres/quoting';
import * as z from 'zod';

/** A source, or a session here. */
export interface Side {
  rows<Row>(schema: z.ZodType<Row>, sql: string): Promise<Row[]>;
}

const Relation = z.object({
  /** These two are quoted. */
  name: z.string(),
  columns: z.string(),
  kind: z.enum(['r', 'm', 'S']),
  logged: z.boolean(),
  /** It has a replica identity, by which a subscriber finds the row that was updated or deleted. */
  identified: z.boolean(),
  /** A generated column is not sent, so it cannot be part of an identity. */
  generates: z.boolean(),
  owned: z.boolean(),
  publications: z.array(z.string()),
});
export type Relation = z.infer<typeof Relation>;

/** A partitioned table is its partitions. Columns go by name, since a dump can change their order. */
const RELATIONS = `
  SELECT format('%I.%I', nspname, relname) AS name, relkind AS kind, relpersistence = 'p' AS logged, pg_has_role(relowner, 'USAGE') AS owned,
    (SELECT coalesce(string_agg(quote_ident(attname), ', ' ORDER BY attname), '') FROM pg_attribute
     WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped) AS columns,
    EXISTS (SELECT 1 FROM pg_attribute WHERE attrelid = c.oid AND attgenerated <> '') AS generates,
    EXISTS (SELECT 1 FROM pg_index WHERE indrelid = c.oid AND indimmediate AND indisvalid
      AND NOT EXISTS (SELECT 1 FROM pg_attribute WHERE attrelid = c.oid AND attgenerated <> '' AND attnum = ANY (indkey))
      AND CASE relreplident WHEN 'd' THEN indisprimary WHEN 'i' THEN indisreplident ELSE false END) AS identified,
    ARRAY(SELECT pubname::text FROM pg_publication_rel JOIN pg_publication p ON p.oid = prpubid WHERE prrelid = c.oid) AS publications
  FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
  WHERE relkind IN ('r', 'm', 'S') AND relispopulated`;
const DUMPED = `${OWN_SCHEMAS}
  AND NOT EXISTS (SELECT 1 FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = c.oid AND deptype = 'e')`;

/** In the order in which they were made. */
export function relationsOf(side: Side, which: string = DUMPED): Promise<Relation[]> {
  return side.rows(Relation, `${RELATIONS} AND ${which} ORDER BY c.oid`);
}

/** A transaction can lock only so many. */
const AT_ONCE = 50;

/** Of one query for each item, which returns one text. */
export async function textOfEach<Item>(side: Side, items: Item[], queryOf: (item: Item) => string): Promise<string[]> {
  const texts = [];
  for (let at = 0; at < items.length; at += AT_ONCE) {
    const queries = items.slice(at, at + AT_ONCE).map((item) => `(${queryOf(item)})`);
    const [row] = await side.rows(z.object({ texts: z.array(z.string()) }), `SELECT ARRAY[${queries.join()}] AS texts`);
    texts.push(...(row?.texts ?? []));
  }
  return texts;
}

/** Each begins with its number of rows. `encoding` is the source's. */
export function checksumsOf(side: Side, relations: Relation[], encoding: string): Promise<string[]> {
  return textOfEach(side, relations, ({ name, columns }) => {
    const hash = `md5(convert_to(ROW(${columns})::text, ${literal(encoding)}))`;
    return `SELECT concat(count(*), ' ', sum(('x' || left(${hash}, 15))::bit(60)::bigint)) FROM ONLY ${name}`;
  });
}
