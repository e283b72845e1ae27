import { identifier, openSession, type Target } from '@howdah/postgres';
import { z } from 'zod';
import type { Group } from '../data-plane.ts';

const READS = { tables: ['SELECT'], sequences: ['SELECT'] };
const WRITES = { tables: ['SELECT', 'INSERT', 'UPDATE', 'DELETE'], sequences: ['SELECT', 'USAGE', 'UPDATE'] };

/** One GRANT for each schema or relation on which the group lacks something. Extensions keep their own grants. */
const MISSING_GRANTS = `
  WITH schemas AS (SELECT oid, nspname FROM pg_namespace WHERE nspname !~ '^(pg_|information_schema$)')
  SELECT format('GRANT USAGE ON SCHEMA %I TO %I', nspname, $1::name) AS statement
  FROM schemas WHERE NOT has_schema_privilege($1::name, oid, 'USAGE')
  UNION ALL
  SELECT format('GRANT %s ON %I.%I TO %I', string_agg(privilege, ', '), nspname, relname, $1::name)
  FROM pg_class c JOIN schemas ON schemas.oid = c.relnamespace,
       unnest(CASE relkind WHEN 'S' THEN $3::text[] ELSE $2::text[] END) privilege
  WHERE NOT CASE WHEN relkind = 'S' THEN has_sequence_privilege($1::name, c.oid, privilege)
                 WHEN relkind IN ('r', 'p', 'v', 'm', 'f') THEN has_table_privilege($1::name, c.oid, privilege)
                 ELSE true END
    AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = c.oid AND deptype = 'e')
  GROUP BY nspname, relname`;

export async function ensureGroup(target: Target, { name, database, owner, writes }: Group): Promise<void> {
  const { tables, sequences } = writes ? WRITES : READS;
  const group = identifier(name);
  await using session = await openSession(target, database);
  // Two GRANTs on one object at the same moment fail with "tuple concurrently updated".
  await session.run(`SELECT pg_advisory_lock(hashtextextended('howdah groups', 0))`);

  const [found] = await session.rows(
    z.object({ prepared: z.boolean() }),
    `SELECT has_database_privilege(r.oid, current_database(), 'CONNECT')
            AND (SELECT count(DISTINCT defaclobjtype) = 3 FROM pg_default_acl, aclexplode(defaclacl) acl
                 WHERE acl.grantee = r.oid) AS prepared
     FROM pg_roles r WHERE rolname = $1`,
    [name],
  );
  if (!found?.prepared) {
    const future = `ALTER DEFAULT PRIVILEGES FOR ROLE ${identifier(owner)} GRANT`;
    await session.run(`
      ${found ? '' : `CREATE ROLE ${group};`}
      GRANT CONNECT${writes ? ', TEMPORARY' : ''} ON DATABASE ${identifier(database)} TO ${group};
      ${future} USAGE ON SCHEMAS TO ${group};
      ${future} ${tables.join(', ')} ON TABLES TO ${group};
      ${future} ${sequences.join(', ')} ON SEQUENCES TO ${group}`);
  }

  const missing = await session.rows(z.object({ statement: z.string() }), MISSING_GRANTS, [name, tables, sequences]);
  if (missing.length > 0) await session.run(missing.map(({ statement }) => statement).join(';\n'));
}
