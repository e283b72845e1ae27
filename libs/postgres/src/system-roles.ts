import { digest } from '@howdah/naming';

/** No User can have a role name that begins like this. */
export const SYSTEM_ROLE_PREFIX = 'howdah_';

/** How the comment on a role begins that a User holds, and on one that an import has made. */
export const HOLDER_PREFIX = 'Held by Howdah User ';
export const IMPORTED_PREFIX = 'Imported by Howdah into ';

type Purpose = 'owner' | 'writer' | 'reader' | 'connect';

/** The role without login that owns, writes, reads or connects to one logical database, or one schema of it. It is the same in every clone. */
export function systemRole(purpose: Purpose, database: string, schema?: string): string {
  const whole = schema === undefined ? database : `${database}.${schema}`;
  // The dash keeps a shortened name apart from every plain one.
  const name = /^\w{1,48}$/.test(whole)
    ? whole
    : `${whole.replaceAll(/\W/g, '_').slice(0, 36)}-${digest(schema === undefined ? database : [database, schema])}`;
  return `${SYSTEM_ROLE_PREFIX}${purpose}_${name}`;
}
