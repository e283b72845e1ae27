/** What the Jobs of an import that follows its source, and the controller, must agree on. */
import * as z from 'zod';

/** In SQL, the schemas that an import copies. */
export const OWN_SCHEMAS = `nspname !~ '^(pg_|information_schema$|howdah_ledger$)'`;

/**
 * In SQL, for any version from 12: a digest of a database's tables, columns and enum labels. Logical replication carries no
 * change to those. It is cheap enough to be asked for every few seconds.
 */
export const LAYOUT_SQL = `(SELECT md5(concat(
  (SELECT string_agg(concat_ws(' ', c.oid, nspname, relname, relpersistence, attname, atttypid, atttypmod), ',' ORDER BY c.oid, attnum)
   FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace JOIN pg_attribute ON attrelid = c.oid AND attnum > 0 AND NOT attisdropped
   WHERE relkind IN ('r', 'p') AND ${OWN_SCHEMAS}),
  (SELECT string_agg(oid || enumlabel::text, ',' ORDER BY oid) FROM pg_enum))))`;

/** Beside the instances' certificates: the CA of the source that this slot is on. */
export function sourceCaFile(slot: string): string {
  return `${slot}.crt`;
}

/** What the copy leaves in `howdah_ledger.following`. */
export const Following = z.object({
  /** Of the source, as of the copy: `LAYOUT_SQL`, and a digest of its whole schema. */
  layout: z.string(),
  schemaDigest: z.string(),
  /** The tables whose row security is to be forced again. */
  unforced: z.array(z.string()),
});
