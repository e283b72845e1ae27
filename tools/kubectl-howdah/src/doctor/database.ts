/** What the Database's own conditions name as the cause. */
import { Label, type Database } from '@howdah/api';
import { current, isTrue } from '@howdah/conditions';
import type { Evidence } from '../facts/facts.ts';
import { componentOf, isReady } from '../pods.ts';
import { isServing } from '../serving.ts';
import { ago } from '../text.ts';
import { edit, kubectl, note, patch, problem, type Finding } from './finding.ts';
import { lastError } from './pods.ts';

/** The controller calls these waiting, but they end only if somebody acts. */
const NEEDS_SOMEBODY: Partial<Record<string, string>> = {
  BackupNotFound: 'Correct spec.restoreFrom.backup.',
  CertificateMissing: 'Create that Secret, or remove spec.certificates.serverTLSSecret.',
  AwaitingLastCommit: 'Do as the message says. Until then it follows its source, and serves reads.',
  AwaitingSuccessor: 'Do as the message says. Until then neither Database takes writes.',
  ImportSecretMissing: 'Create that Secret, or remove importFrom.',
  MigrationsMissing: 'Create that ConfigMap, or remove migrations.',
  SecondArchiveFailing: 'Fix what the message names. The second archive then gets what it has missed from the first.',
  NameInUse: 'Remove the object that is in the way, or give the Database another name.',
};

export function checkSpec(evidence: Evidence, database: Database): Finding[] {
  const { paused, replicas } = database.spec;
  const { reason = '', message = '' } = current(database, 'Ready') ?? {};
  const commands = [edit(evidence)];
  const tasks = database.status?.failedTasks ?? [];
  const findings = tasks.map(({ reason, message }) =>
    problem(reason, {
      summary: 'An import, a migration or an upgrade has failed. That does not stop the Database.',
      evidence: [message],
      cure: 'Fix what the message names, and then do as it says.',
      commands: [kubectl(evidence, 'logs', '--prefix', `--selector=${Label.task}=${evidence.name}`)],
    }),
  );
  if (reason === 'InvalidParameters') {
    const cure =
      'Correct or remove it. Until then no change to spec.parameters is applied, and the server runs with the earlier ones.';
    findings.push(problem('BadParameter', { summary: 'A parameter is refused.', evidence: [message], cure, commands }));
  } else if ((isTrue(database, 'Stalled') || NEEDS_SOMEBODY[reason]) && !tasks.some((task) => task.reason === reason)) {
    const cure = NEEDS_SOMEBODY[reason] ?? 'Do as the message says. Whatever was running keeps running.';
    findings.push(
      problem(reason, { summary: 'The Database cannot go on by itself.', evidence: [message], cure, commands }),
    );
  }
  if (paused) {
    const summary = 'It is paused, so nothing is changed, repaired or renewed.';
    findings.push(
      note('Paused', {
        summary,
        cure: 'Remove spec.paused when you are done.',
        commands: [patch(evidence, { paused: null })],
      }),
    );
  }
  if (replicas === 0)
    findings.push(
      note('Asleep', { summary: 'It is asleep, and takes no connections.', cure: 'Raise spec.replicas to wake it.' }),
    );
  return findings;
}

/** For a Database that is not Ready, when nothing deeper has been found. */
export function unexplained(evidence: Evidence, database: Database): Finding | undefined {
  const down = (evidence.pods ?? []).filter((pod) => componentOf(pod) === 'instance' && !isReady(pod));
  const ready = current(database, 'Ready');
  const writable = current(database, 'Writable');
  const onlyPaused = ready?.reason === 'Paused' && (isServing(database) || writable?.reason === 'Asleep');
  if ((ready?.status === 'True' || onlyPaused) && (down.length === 0 || database.spec.replicas === 0)) return undefined;

  const worst = writable?.reason === 'NoPrimary' ? writable : ready?.status === 'False' ? ready : undefined;
  return problem(worst?.reason ?? 'NotReady', {
    summary: `The Database is not Ready${worst ? `, since ${ago(worst.lastTransitionTime, evidence.now)}` : ''}, and no deeper cause was found.`,
    evidence: [
      worst?.message ?? (ready ? undefined : 'Its controller has not yet seen its latest spec.'),
      ...down.map(({ metadata: { name } }) => `${name} is not ready. ${lastError(evidence.logs[name]) ?? ''}`.trim()),
    ],
    cure: 'If it is starting, restoring or changing, wait. Otherwise read the logs.',
    commands: [kubectl(evidence, 'howdah', 'logs', evidence.name)],
  });
}
