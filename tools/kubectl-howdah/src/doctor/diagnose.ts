/** From evidence to causes. Nothing in this folder does any I/O. */
import type { User } from '@howdah/api';
import { current } from '@howdah/conditions';
import type { Evidence } from '../facts/facts.ts';
import type { Unseen } from '../facts/unseen.ts';
import { isServing } from '../serving.ts';
import { checkArchive } from './archive.ts';
import { checkBackups } from './backups.ts';
import { checkControllers, unseenControllers } from './controllers.ts';
import { checkSpec, unexplained } from './database.ts';
import { called, merged, type Finding } from './finding.ts';
import { checkPods } from './pods.ts';
import { checkServers } from './postgres.ts';
import { checkUsers, missingDatabase } from './users.ts';

export interface Diagnosis {
  database: string;
  namespace: string;
  /** No problem was found in what could be seen. */
  healthy: boolean;
  /** Problems first, and among those a cause before what it may lead to. */
  findings: Finding[];
  /** What the objects themselves complain of. */
  symptoms: string[];
  unseen: Unseen[];
}

const isProblem = ({ severity }: Finding): boolean => severity === 'problem';

/** These are wrong without making a Database unready, so they explain nothing if it is. */
const BESIDE_THE_POINT = [
  'DiskFilling',
  'ArchiveFilling',
  'ConnectionsNearLimit',
  'TransactionIdAge',
  'CertificateExpiring',
];

export function diagnose(evidence: Evidence): Diagnosis {
  const { database, name, namespace } = evidence;
  const controllers = checkControllers(evidence);
  let findings = [missingDatabase(evidence), ...controllers];
  if (database) {
    const pods = checkPods(evidence);
    const stall = checkSpec(evidence, database);
    const own = [
      ...stall,
      // A restore that fails does so in a container, and the Database has already said why.
      ...pods.filter(
        ({ cause }) => cause !== 'ContainerCrashing' || !stall.some(({ cause }) => cause === 'RestoreFailed'),
      ),
      ...checkArchive(evidence),
      ...checkServers(evidence),
    ];
    const unattended = controllers.some(({ summary }) => summary.startsWith('database-controller'));
    const explained =
      unattended || own.some((finding) => isProblem(finding) && !BESIDE_THE_POINT.includes(finding.cause));
    const rest = explained ? undefined : unexplained(evidence, database);
    const isDown = !isServing(database);
    findings = [
      ...controllers,
      ...own,
      ...(rest ? [rest] : []),
      ...checkBackups(evidence),
      ...checkUsers(evidence, isDown),
    ];
  }

  findings = merged(findings);
  const problems = findings.filter(isProblem);
  return {
    database: name,
    namespace,
    healthy: problems.length === 0,
    findings: [...problems, ...findings.filter((finding) => !isProblem(finding))],
    symptoms: problems.length > 0 ? symptomsOf(evidence, findings) : [],
    unseen: [...evidence.unseen, ...unseenControllers(evidence)],
  };
}

/** A User of a Database in another namespace, which is its owner's to examine. */
export function diagnoseGuest(
  user: User,
  clusterFlags: string[],
  { controllers, answers }: Pick<Evidence, 'controllers' | 'answers'>,
  now: number,
): Diagnosis {
  const { name, namespace = '' } = user.spec.databaseRef;
  const home = { now, name, clusterFlags, namespace: user.metadata.namespace ?? '' };
  const evidence = { ...home, users: [user], controllers, answers, live: {}, logs: {}, dangling: [], unseen: [] };
  const findings = [...checkControllers(evidence), ...checkUsers(evidence, false)];
  const unseen = [{ what: 'The Database', why: `it is in another namespace, so only ${called(user)} was examined` }];
  return { database: name, namespace, healthy: findings.length === 0, findings, symptoms: [], unseen };
}

function symptomsOf({ database, users = [], backups = [] }: Evidence, findings: Finding[]): string[] {
  const told = findings.flatMap(({ evidence }) => evidence);
  return (database ? [database, ...users, ...backups] : []).flatMap((object) => {
    const ready = current(object, 'Ready');
    const isOver = object.status && 'completionTime' in object.status;
    return ready?.status === 'False' && !isOver && !told.includes(ready.message)
      ? `${called(object)} is not Ready: ${ready.reason}`
      : [];
  });
}
