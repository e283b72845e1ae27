/** Making a logical database anew before an import, which is the only way to change its locale or free a crashed copy's files. */
import { Language, LANGUAGE_SQL } from '@howdah/agent-protocol';
import { digest } from '@howdah/naming';
import { identifier, literal, openSession, refusalIn, sqlState, type Session, type Target } from '@howdah/postgres';
import * as z from 'zod';

/** invalid_parameter_value, wrong_object_type for an unknown locale, and undefined_object for an encoding. */
const BAD_OPTION = ['22023', '42809', '42704'];

/** It has nothing that Howdah would not make again: no object, setting or record, and no extension that keeps rows. */
const IS_UNUSED = `
  SELECT NOT EXISTS (SELECT FROM pg_depend d JOIN pg_namespace n ON (refclassid, refobjid) = (n.tableoid, n.oid)
                     WHERE nspname !~ '^(pg_|(information_schema|howdah_ledger)$)' AND classid NOT IN ('pg_extension'::regclass, 'pg_default_acl'::regclass)
                       AND NOT EXISTS (SELECT FROM pg_depend e WHERE (e.classid, e.objid) = (d.classid, d.objid) AND e.deptype IN ('e', 'i')))
     AND NOT EXISTS (SELECT FROM pg_namespace n WHERE nspname !~ '^(pg_|(public|information_schema|howdah_ledger)$)'
                       AND NOT EXISTS (SELECT FROM pg_extension WHERE extnamespace = n.oid))
     AND NOT EXISTS (SELECT FROM pg_extension WHERE extconfig IS NOT NULL)
     AND NOT EXISTS (SELECT FROM pg_largeobject_metadata)
     AND NOT EXISTS (SELECT FROM pg_foreign_server)
     AND NOT EXISTS (SELECT FROM pg_publication)
     AND NOT EXISTS (SELECT FROM pg_db_role_setting JOIN pg_database d ON d.oid = setdatabase WHERE datname = current_database() AND setrole = 0)
     AND NOT EXISTS (SELECT FROM howdah_ledger.migrations)
     AND NOT EXISTS (SELECT FROM howdah_ledger.import) AS unused`;

/**
 * Unless it `isReplaced`, does nothing to one that is in use, or that would come out the same. Says why, if it cannot have that language.
 * `outside` is a session in another database. No Job may be able to log in meanwhile.
 */
export async function remakeDatabase(
  outside: Session,
  target: Target,
  name: string,
  owner: string,
  wanted?: Language,
  isReplaced = false,
): Promise<string | undefined> {
  // The two trade names in one transaction, since a DROP that is cut short leaves a database that nobody can open.
  const spareName = `howdah_spare_${digest(name)}`;
  const [database, spare, passing] = [identifier(name), identifier(spareName), identifier(`${spareName}_old`)];
  await outside.run(`DROP DATABASE IF EXISTS ${spare}`);

  const present = await languageOf(outside, name);
  const differs = wanted !== undefined && optionsOf(wanted) !== optionsOf(present);
  const { swollen } = await outside.row(
    z.object({ swollen: z.boolean() }),
    `SELECT pg_database_size($1::name) > 1.5 * pg_database_size('template0') AS swollen`,
    [name],
  );
  if (!differs && !swollen && !isReplaced) return undefined;

  const language = wanted ?? present;
  const described = `the encoding ${language.encoding} and the ${language.provider} locale ${language.locale ?? language.collate}`;
  try {
    await outside.run(`CREATE DATABASE ${spare} OWNER ${identifier(owner)} TEMPLATE template0 ${optionsOf(language)}`);
  } catch (error) {
    if (!BAD_OPTION.includes(sqlState(error) ?? '')) throw error;
    const cure = 'Give it a locale in spec.databases, with localeProvider: icu for languages other than en_US.UTF-8';
    return `it cannot have ${described} here (${refusalIn(error) ?? ''}). ${cure}`;
  }
  // PostgreSQL respells a locale, so the two may be alike after all.
  const isAlike = optionsOf(await languageOf(outside, spareName)) === optionsOf(present);
  const unused = isReplaced || (await isUnused(target, name));
  if (unused) {
    await outside.run(`
      REVOKE ALL ON DATABASE ${spare} FROM PUBLIC;
      ALTER DATABASE ${database} RENAME TO ${passing};
      ALTER DATABASE ${spare} RENAME TO ${database};
      ALTER DATABASE ${passing} RENAME TO ${spare}`);
  }
  await outside.run(`DROP DATABASE ${spare}`);
  if (unused || isAlike) return undefined;
  const cure = `Import into a new logical database, or set its locale to ${present.locale ?? present.collate} in spec.databases`;
  return `it needs ${described}, and cannot be made anew because it has objects or settings of its own. ${cure}`;
}

async function isUnused(target: Target, name: string): Promise<boolean> {
  await using session = await openSession(target, name);
  return (await session.row(z.object({ unused: z.boolean() }), IS_UNUSED)).unused;
}

async function languageOf(session: Session, name: string): Promise<Language> {
  const { found } = await session.row(
    z.object({ found: Language }),
    `SELECT ${LANGUAGE_SQL} AS found FROM pg_database d WHERE datname = $1`,
    [name],
  );
  return found;
}

function optionsOf({ encoding, provider, collate, ctype, locale, icuRules }: Language): string {
  const options = {
    ENCODING: encoding,
    LOCALE_PROVIDER: provider,
    LC_COLLATE: collate,
    LC_CTYPE: ctype,
    [provider === 'builtin' ? 'BUILTIN_LOCALE' : 'ICU_LOCALE']: locale,
    ICU_RULES: icuRules,
  };
  return Object.entries(options)
    .flatMap(([option, value]) => (value === undefined ? [] : `${option} ${literal(value)}`))
    .join(' ');
}
