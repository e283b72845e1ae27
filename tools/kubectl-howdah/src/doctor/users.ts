/** Users that cannot be given what they ask for, and whatever waits for a Database that does not exist. */
import type { Backup, User } from '@howdah/api';
import { current } from '@howdah/conditions';
import type { Evidence, Facts } from '../facts/facts.ts';
import { needsDatabase } from '../facts/gather.ts';
import { called, eventsOf, kubectl, note, problem, type Finding } from './finding.ts';

const CURES: Partial<Record<string, string>> = {
  DatabaseNotFound:
    'Create that Database. spec.databaseRef cannot be changed, so if it is misspelt, delete the User and apply it again.',
  DatabaseNotWritable: "Have the Database's owner run doctor on it.",
  NamespaceNotAllowed: "Have the Database's owner add this namespace to its spec.allowedNamespaces.",
  BeyondAllowance: "Ask for less, or have the Database's owner allow more in its spec.",
  PasswordMissing: 'Create that Secret with that key, or remove spec.passwordFrom.',
  PasswordNotAllowed:
    'Label that Secret as the message says, or remove spec.passwordFrom. A present password goes on working.',
  PrivilegesPending: 'Let that logical database take connections, or end the transaction that holds its locks.',
  UnknownDatabase: "Correct spec.grants, or add that name to the Database's spec.databases.",
  Retrying: "If this lasts, user-controller's log has more.",
};

/** For a User whose own condition is the last word: its Database is sound, or cannot be read. */
function checkUser({ clusterFlags }: Pick<Facts, 'clusterFlags'>, user: User): Finding | undefined {
  const ready = current(user, 'Ready');
  if (ready?.status !== 'False') return undefined;
  const home = { clusterFlags, namespace: user.metadata.namespace ?? '' };
  return problem(ready.reason === 'InvalidParameters' ? 'BadParameter' : ready.reason, {
    summary: `${called(user)} is not Ready.`,
    evidence: [ready.message],
    cure: CURES[ready.reason] ?? 'Do as the message says.',
    commands: [kubectl(home, ready.reason.startsWith('Database') ? 'describe' : 'edit', 'pguser', user.metadata.name)],
  });
}

export function checkUsers(evidence: Evidence, databaseIsDown: boolean): Finding[] {
  const waitsForIt = (user: User): boolean => /^(Database|Retrying)/.test(current(user, 'Ready')?.reason ?? '');
  const orphans = evidence.database ? eventsOf(evidence, evidence.database, 'RoleWithoutUser') : [];
  return [
    ...(evidence.users ?? []).flatMap((user) =>
      databaseIsDown && waitsForIt(user) ? [] : (checkUser(evidence, user) ?? []),
    ),
    // Only a note, because an Event stays for a while after its cause has gone.
    ...orphans.map(({ message }) =>
      note('RoleWithoutUser', {
        summary: 'A role may have outlived its User.',
        evidence: [message],
        cure: 'Do as the message says.',
      }),
    ),
    ...evidence.dangling.map((object) =>
      note('DatabaseNotFound', {
        summary: `${called(object)} refers to Database "${object.spec.databaseRef.name}", which does not exist.`,
        cure: 'It may have been meant for this one.',
        commands: [kubectl(evidence, 'howdah', 'doctor', `${object.kind.toLowerCase()}/${object.metadata.name}`)],
      }),
    ),
  ];
}

export function missingDatabase({
  name,
  namespace,
  users = [],
  backups = [],
  claims = [],
  neighbours,
}: Evidence): Finding {
  const waiting: (User | Backup)[] = [...users, ...backups].filter(needsDatabase);
  const retained = claims.map(({ metadata }) => metadata.name);
  const create =
    retained.length > 0
      ? 'Apply it again, and it adopts the volumes that it left.'
      : 'Create it, or check the name and the namespace.';
  const recreate =
    'spec.databaseRef cannot be changed, so if it is misspelt, delete what refers to it and apply that again.';
  return problem('DatabaseNotFound', {
    summary: `There is no Database "${name}" in namespace "${namespace}".`,
    evidence: [
      ...waiting.map((object) => `${called(object)} refers to it, and waits.`),
      neighbours && `The Databases here: ${neighbours.join(', ') || 'none'}.`,
      retained.length > 0 ? `Its retained volumes: ${retained.join(', ')}.` : undefined,
    ],
    cure: waiting.length > 0 ? `${create} ${recreate}` : create,
  });
}
