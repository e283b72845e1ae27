/**
 * Each alert says what is wrong, gives the command that finds the cause, and has a section in docs/monitoring.md.
 * None may fire before doctor would find that cause: see tools/kubectl-howdah/src/doctor/limits.ts.
 */
import { LONGEST_LAG_S } from '@howdah/agent-protocol';
import { FILLING_SHARE, STANDBY_LAG_S } from '@howdah/api';
import type { App } from '@howdah/controller';

export interface Alert {
  alert: string;
  expr: string;
  for: string;
  labels: { severity: 'critical' | 'warning'; controller?: string };
  annotations: { summary: string; description: string; runbook: string };
}

const DATABASE = 'Database {{ $labels.namespace }}/{{ $labels.database }}';
const DOCTOR = 'kubectl howdah doctor {{ $labels.database }} --namespace {{ $labels.namespace }}';

/** It drops the labels of the controller's pod, so that a new leader raises no second alert. */
const each = (expr: string): string => `max by (namespace, database) (${expr})`;
const condition = (matchers: string): string =>
  each(`label_replace(howdah_status_condition{kind="Database",${matchers}}, "database", "$1", "name", "(.+)")`);
const perClaim = (expr: string): string => `max by (namespace, database, claim) (${expr})`;

const USED = 'howdah_database_volume_used_bytes';
const CAPACITY = perClaim('howdah_database_volume_capacity_bytes');
const FULLNESS = `${perClaim(USED)} / ${CAPACITY}`;
const OVERDUE = [
  `${each('time() - howdah_backup_due_timestamp_seconds')} > 3 * 3600`,
  `${each('time() - howdah_database_last_backup_timestamp_seconds')} > 8 * 86400`,
  condition('type="Recoverable",reason="NeedsBaseBackup"'),
];

function alert(
  name: string,
  labels: Alert['labels'],
  rule: { expr: string; for: string; summary: string; command?: string },
): Alert {
  const { expr, summary, command = DOCTOR } = rule;
  const runbook = `docs/monitoring.md#howdah${name.toLowerCase()}`;
  return {
    alert: `Howdah${name}`,
    expr,
    for: rule.for,
    labels,
    annotations: { summary, description: `For the cause and the cure, run: ${command}`, runbook },
  };
}

const [critical, warning] = [{ severity: 'critical' }, { severity: 'warning' }] as const;

const ABOUT_OBJECTS = [
  alert('NoPrimary', critical, {
    expr: `${condition('type="Writable",reason=~"NoPrimary|NoReplica|WrongLineage"')} unless ${condition('type="Restoring",status="True"')}`,
    for: '2m',
    summary: `${DATABASE} takes no writes.`,
  }),
  alert('InstanceDown', warning, {
    expr: `0 < ${each('howdah_database_ready_instances')} < ${each('howdah_database_wanted_instances')}`,
    for: '10m',
    summary: `${DATABASE} has fewer instances serving than it should.`,
  }),
  alert('ReplicaLag', warning, {
    expr: `max by (namespace, database, pod) (howdah_database_replication_lag_seconds) > ${LONGEST_LAG_S}`,
    for: '5m',
    summary: `Replica {{ $labels.pod }} of ${DATABASE} is {{ $value | humanizeDuration }} behind.`,
  }),
  alert('StandbyLag', warning, {
    expr: `${each('time() - howdah_database_standby_current_as_of_timestamp_seconds')} > ${STANDBY_LAG_S} unless ${each('howdah_database_wanted_instances')} == 0`,
    for: '2m',
    summary: `${DATABASE} is a standby, and may lack the last {{ $value | humanizeDuration }} of its source's commits.`,
  }),
  alert('ArchiveFailing', critical, {
    expr: `${condition('type=~"Archiving|SecondArchiving",reason=~"Archive(Failing|Full|Unavailable|Unconfirmed)"')} or ${each('howdah_database_archive_backlog_files')} > 128`,
    for: '2m',
    summary: `The WAL of ${DATABASE} does not reach its archive, so its newest commits could not be restored.`,
  }),
  alert('WalMissing', warning, {
    expr: `${each('time() - howdah_database_wal_missing_timestamp_seconds')} < 86400`,
    for: '1m',
    summary: `The archive of ${DATABASE} lacks some WAL, so there are times that cannot be restored.`,
  }),
  alert('DataCorrupt', critical, {
    expr: 'max by (namespace, name) (howdah_status_condition{kind="Backup",type="Stalled",status="True",reason="DataCorrupt"})',
    for: '1m',
    summary: 'Backup {{ $labels.namespace }}/{{ $labels.name }} found a damaged page on the primary.',
    command: 'kubectl describe pgbackup {{ $labels.name }} --namespace {{ $labels.namespace }}',
  }),
  alert('BackupOverdue', warning, {
    expr: `(${OVERDUE.join(' or ')}) unless (${each('howdah_database_wanted_instances')} == 0 or ${condition('type="Archiving",reason="Standby"')})`,
    for: '1h',
    summary: `${DATABASE} is overdue for a backup.`,
  }),
  alert('DrillFailed', critical, {
    expr: `${each('howdah_database_last_drill_passed')} == 0`,
    for: '1m',
    summary: `The last backup of ${DATABASE} that was tried could not be restored, or was not sound.`,
  }),
  alert('DiskFilling', warning, {
    expr: `${FULLNESS} >= ${FILLING_SHARE} or (${FULLNESS} > 0.5 and ${perClaim(`predict_linear(${USED}[1h], 4 * 3600)`)} > ${CAPACITY})`,
    for: '5m',
    summary: `Volume {{ $labels.claim }} of ${DATABASE} is {{ $value | humanizePercentage }} full.`,
  }),
  alert('TransactionIdAge', warning, {
    expr: `${each('pg_database_wraparound_age_datfrozenxid_seconds{database!=""}')} > 500e6`,
    for: '15m',
    summary: `${DATABASE} has rows that are {{ $value | humanize }} transactions old. At two billion it stops taking writes.`,
  }),
  alert('ConnectionsNearLimit', warning, {
    expr: 'sum by (namespace, database, pod) (pg_stat_database_numbackends{database!=""}) / max by (namespace, database, pod) (pg_settings_max_connections) > 0.85',
    for: '5m',
    summary: `Instance {{ $labels.pod }} of ${DATABASE} uses {{ $value | humanizePercentage }} of its connections.`,
  }),
  alert('CertificateExpiring', warning, {
    expr: 'min by (namespace, database, certificate) (howdah_database_certificate_expiry_timestamp_seconds) - time() < 14 * 86400',
    for: '1h',
    summary: `The {{ $labels.certificate }} certificate of ${DATABASE} runs out within two weeks.`,
  }),
  alert('Stalled', warning, {
    // A run that has failed or expired stays stalled for as long as it is kept. HowdahBackupOverdue speaks for runs.
    expr: 'max by (kind, namespace, name, reason) (howdah_status_condition{type="Stalled",status="True",kind!="Backup"} or howdah_status_condition{type="Stalled",status="True",reason="InvalidSchedule"})',
    for: '10m',
    summary: '{{ $labels.kind }} {{ $labels.namespace }}/{{ $labels.name }} waits for a person: {{ $labels.reason }}.',
    command:
      'kubectl {{ if eq $labels.kind "Database" }}howdah doctor{{ else }}describe {{ $labels.kind }}.howdah.dev{{ end }} {{ $labels.name }} --namespace {{ $labels.namespace }}',
  }),
];

function controllerDown({ name }: App): Alert {
  return alert(
    'ControllerDown',
    { severity: name === 'database-controller' ? 'critical' : 'warning', controller: name },
    {
      expr: `absent(leader_election_master_status{name="${name}",operator="howdah"} == 1)`,
      for: '5m',
      summary: `No ${name} of Howdah is at work. Databases go on serving and failing over, and no change is made.`,
      command: `kubectl describe pods --all-namespaces --selector app.kubernetes.io/name=howdah,app.kubernetes.io/component=${name}`,
    },
  );
}

export function alerts(apps: readonly App[]): Alert[] {
  return [...ABOUT_OBJECTS, ...apps.map(controllerDown)];
}
