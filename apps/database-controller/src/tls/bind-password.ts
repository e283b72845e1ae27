/** `spec.ldapBindPasswordFrom`, as the option that `pg_hba.conf` includes. It travels with the instances' certificates. */
import { decodeSecret } from '@howdah/kube';
import type { Note } from '../model/note.ts';
import type { Snapshot } from '../observe/snapshot.ts';

/** The file is always there, since PostgreSQL would not start with a rule that names one which has yet to reach its pod. */
const NONE = '\n';

export function bindPassword(
  { database, userSecrets }: Snapshot,
  before: string = NONE,
): { option: string; problem?: Note; awaited?: Note } {
  const from = database.spec.ldapBindPasswordFrom;
  if (!from) return { option: NONE };
  const where = `the key "${from.key}" of Secret "${from.name}", which spec.ldapBindPasswordFrom names`;
  // `echo` and editors end a file with a line break.
  const password = decodeSecret(userSecrets.get(from.name))[from.key]?.replace(/\r?\n$/, '');
  if (password === undefined)
    return { option: before, awaited: { reason: 'PasswordMissing', message: `Waiting for ${where}.` } };
  if (/^[^\p{Cc}\uFFFD]{1,200}$/u.test(password))
    return { option: `ldapbindpasswd="${password.replaceAll('"', '""')}"\n` };
  const message = `Put one line of UTF-8 text, with 1 to 200 characters, in ${where}.`;
  return { option: before, problem: { reason: 'InvalidPassword', message } };
}
