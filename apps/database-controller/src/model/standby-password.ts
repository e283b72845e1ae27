/** `spec.standbyPasswordFrom`. It travels with the certificates, to the instances and to the User controller. */
import { standbyPasswordIn, type Database } from '@howdah/api';
import { decodeSecret, type Secret } from '@howdah/kube';
import { secretName } from './names.ts';
import type { Note } from './note.ts';

interface Seen {
  database: Database;
  ownSecrets: ReadonlyMap<string, Secret>;
  userSecrets: ReadonlyMap<string, Secret>;
}

/** After a fault, the one that was accepted before stays. */
export function standbyPassword({ database, userSecrets, ownSecrets }: Seen): { password?: string; problem?: Note } {
  const from = database.spec.standbyPasswordFrom;
  if (!from) return {};
  const password = decodeSecret(userSecrets.get(from.name))[from.key]?.trim();
  if (/^[^\p{Cc}\uFFFD]{16,200}$/u.test(password ?? '')) return { password };
  const where = `the key "${from.key}" of Secret "${from.name}", which spec.standbyPasswordFrom names`;
  return {
    password: standbyPasswordIn(ownSecrets.get(secretName(database, 'admin'))),
    problem: {
      reason: 'InvalidPassword',
      message: `Put one line of UTF-8 text, with 16 to 200 characters, in ${where}.`,
    },
  };
}
