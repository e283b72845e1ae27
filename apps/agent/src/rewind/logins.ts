/** Logins do not go back. Each restored role gets the password and attributes that it has now, and no login if it has gone. */
import { hash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import type { Session } from '@howdah/postgres/session';
import * as z from 'zod';
import { AgentError } from '../failure.ts';
import { remove } from '../files.ts';

/** In restored data until the swap: the roles, and a digest of what they were given. */
const GIVEN = 'howdah.logins';
const Given = z.object({ keys: z.array(z.string()), digest: z.string() });

const ATTRIBUTES = {
  LOGIN: 'canlogin',
  SUPERUSER: 'super',
  CREATEDB: 'createdb',
  CREATEROLE: 'createrole',
  REPLICATION: 'replication',
  BYPASSRLS: 'bypassrls',
};

/** A role of the same name with another oid is another role. */
const Role = z.object({ key: z.string(), name: z.string(), options: z.string(), expires: z.boolean() });
const ROLES = `SELECT oid || rolname::text AS key, quote_ident(rolname) AS name, rolvaliduntil IS NOT NULL AS expires,
  concat_ws(' ', ${Object.entries(ATTRIBUTES)
    .map(([word, column]) => `CASE WHEN rol${column} THEN '' ELSE 'NO' END || '${word}'`)
    .join()},
            format('PASSWORD %L', rolpassword), 'VALID UNTIL ' || quote_literal(rolvaliduntil)) AS options
  FROM pg_authid WHERE rolname !~ '^(postgres$|pg_|howdah_)'`;

async function optionsOn(live: Session, keys: string[]): Promise<string[]> {
  const options = new Map((await live.rows(Role, ROLES)).map(({ key, options }) => [key, options]));
  return keys.map((key) => options.get(key) ?? 'NOLOGIN');
}

const digestOf = (options: string[]): string => hash('sha256', options.join('\n'));

export async function carryLogins(live: Session, restored: Session, data: string): Promise<void> {
  const roles = await restored.rows(Role, ROLES);
  const keys = roles.map(({ key }) => key);
  const options = await optionsOn(live, keys);
  const statements = roles.flatMap(({ name, expires }, at) => [
    ...(expires ? [`ALTER ROLE ${name} VALID UNTIL 'infinity'`] : []),
    `ALTER ROLE ${name} ${options[at] ?? ''}`,
  ]);
  await restored.run(statements.join(';'));
  await writeFile(`${data}/${GIVEN}`, JSON.stringify({ keys, digest: digestOf(options) }));
}

/** A login that has been taken away since would come back with the swap. */
export async function refuseChangedLogins(live: Session, data: string): Promise<void> {
  const { keys, digest } = Given.parse(JSON.parse(await readFile(`${data}/${GIVEN}`, 'utf8')));
  if (digestOf(await optionsOn(live, keys)) !== digest)
    throw new AgentError(
      'Error',
      "a role's password or attributes changed after the restore, and the swap would undo that",
    );
}

export function forgetLogins(data: string): Promise<void> {
  return remove(`${data}/${GIVEN}`);
}
