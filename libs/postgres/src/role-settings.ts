/**
 * Howdah's session settings, for a program that cannot give them at login, such as PgBouncer as it looks up a password.
 * What is set on its role overrides what is set on the server or a database.
 */
import * as z from 'zod';
import { identifier, literal } from './quoting.ts';
import { SESSION_SETTINGS } from './session-settings.ts';
import type { Session } from './session.ts';

/** One that is undefined is left as the server or the database has it. */
export type RoleOverrides = Record<string, string | undefined>;

/** ALTER ROLE would take a list for one name, and an empty list for an empty name. */
const UNFIT = /^(role|search_path|\w+_libraries|temp_tablespaces)$/;

function wanted(overrides: RoleOverrides): { since: number; name: string; value: string }[] {
  const usual = SESSION_SETTINGS.flatMap(({ since, settings }) =>
    Object.entries(settings).map(([name, value]) => ({ since, name, value })),
  );
  return [
    ...usual.filter(({ name }) => !UNFIT.test(name) && !Object.hasOwn(overrides, name)),
    ...Object.entries(overrides).flatMap(([name, value]) => (value === undefined ? [] : [{ since: 0, name, value }])),
  ];
}

const VERSION = `current_setting('server_version_num')::int / 10000`;

export async function setOnRole(session: Session, role: string, overrides: RoleOverrides = {}): Promise<void> {
  const { version } = await session.row(z.object({ version: z.int() }), `SELECT ${VERSION} AS version`);
  const statements = wanted(overrides)
    .filter(({ since }) => since <= version)
    .map(({ name, value }) => `ALTER ROLE ${identifier(role)} SET ${name} = ${literal(value)}`);
  await session.run(statements.join(';'));
}

/** A condition in SQL: the role exists, and `setOnRole` has nothing to do. */
export function isSetOnRole(role: string, overrides: RoleOverrides = {}): string {
  const rows = wanted(overrides).map(({ since, name, value }) => `(${since}, ${literal(`${name}=${value}`)})`);
  return `EXISTS (SELECT FROM pg_roles WHERE rolname = ${literal(role)} AND rolconfig @> ARRAY(
            SELECT setting FROM (VALUES ${rows.join(', ')}) wanted (since, setting) WHERE since <= ${VERSION}))`;
}
