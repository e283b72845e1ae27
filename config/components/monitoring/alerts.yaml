# Written by `npm run generate`. Edit its source instead.
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: howdah-alerts
  namespace: howdah-system
  labels:
    app.kubernetes.io/name: howdah
spec:
  groups:
    - name: howdah
      rules:
        - alert: HowdahNoPrimary
          expr: max by (namespace, database) (label_replace(howdah_status_condition{kind="Database",type="Writable",reason=~"NoPrimary|NoReplica|WrongLineage"}, "database", "$1", "name", "(.+)")) unless max by (namespace, database) (label_replace(howdah_status_condition{kind="Database",type="Restoring",status="True"}, "database", "$1", "name", "(.+)"))
          for: 2m
          labels:
            severity: critical
          annotations:
            summary: Database {{ $labels.namespace }}/{{ $labels.database }} takes no writes.
            description: 'For the cause and the cure, run: kubectl howdah doctor {{ $labels.database }} --namespace {{ $labels.namespace }}'
            runbook: docs/monitoring.md#howdahnoprimary
        - alert: HowdahInstanceDown
          expr: 0 < max by (namespace, database) (howdah_database_ready_instances) < max by (namespace, database) (howdah_database_wanted_instances)
          for: 10m
          labels:
            severity: warning
          annotations:
            summary: Database {{ $labels.namespace }}/{{ $labels.database }} has fewer instances serving than it should.
            description: 'For the cause and the cure, run: kubectl howdah doctor {{ $labels.database }} --namespace {{ $labels.namespace }}'
            runbook: docs/monitoring.md#howdahinstancedown
        - alert: HowdahReplicaLag
          expr: max by (namespace, database, pod) (howdah_database_replication_lag_seconds) > 60
          for: 5m
          labels:
            severity: warning
          annotations:
            summary: Replica {{ $labels.pod }} of Database {{ $labels.namespace }}/{{ $labels.database }} is {{ $value | humanizeDuration }} behind.
            description: 'For the cause and the cure, run: kubectl howdah doctor {{ $labels.database }} --namespace {{ $labels.namespace }}'
            runbook: docs/monitoring.md#howdahreplicalag
        - alert: HowdahStandbyLag
          expr: max by (namespace, database) (time() - howdah_database_standby_current_as_of_timestamp_seconds) > 300 unless max by (namespace, database) (howdah_database_wanted_instances) == 0
          for: 2m
          labels:
            severity: warning
          annotations:
            summary: Database {{ $labels.namespace }}/{{ $labels.database }} is a standby, and may lack the last {{ $value | humanizeDuration }} of its source's commits.
            description: 'For the cause and the cure, run: kubectl howdah doctor {{ $labels.database }} --namespace {{ $labels.namespace }}'
            runbook: docs/monitoring.md#howdahstandbylag
        - alert: HowdahArchiveFailing
          expr: max by (namespace, database) (label_replace(howdah_status_condition{kind="Database",type=~"Archiving|SecondArchiving",reason=~"Archive(Failing|Full|Unavailable|Unconfirmed)"}, "database", "$1", "name", "(.+)")) or max by (namespace, database) (howdah_database_archive_backlog_files) > 128
          for: 2m
          labels:
            severity: critical
          annotations:
            summary: The WAL of Database {{ $labels.namespace }}/{{ $labels.database }} does not reach its archive, so its newest commits could not be restored.
            description: 'For the cause and the cure, run: kubectl howdah doctor {{ $labels.database }} --namespace {{ $labels.namespace }}'
            runbook: docs/monitoring.md#howdaharchivefailing
        - alert: HowdahWalMissing
          expr: max by (namespace, database) (time() - howdah_database_wal_missing_timestamp_seconds) < 86400
          for: 1m
          labels:
            severity: warning
          annotations:
            summary: The archive of Database {{ $labels.namespace }}/{{ $labels.database }} lacks some WAL, so there are times that cannot be restored.
            description: 'For the cause and the cure, run: kubectl howdah doctor {{ $labels.database }} --namespace {{ $labels.namespace }}'
            runbook: docs/monitoring.md#howdahwalmissing
        - alert: HowdahDataCorrupt
          expr: max by (namespace, name) (howdah_status_condition{kind="Backup",type="Stalled",status="True",reason="DataCorrupt"})
          for: 1m
          labels:
            severity: critical
          annotations:
            summary: Backup {{ $labels.namespace }}/{{ $labels.name }} found a damaged page on the primary.
            description: 'For the cause and the cure, run: kubectl describe pgbackup {{ $labels.name }} --namespace {{ $labels.namespace }}'
            runbook: docs/monitoring.md#howdahdatacorrupt
        - alert: HowdahBackupOverdue
          expr: (max by (namespace, database) (time() - howdah_backup_due_timestamp_seconds) > 3 * 3600 or max by (namespace, database) (time() - howdah_database_last_backup_timestamp_seconds) > 8 * 86400 or max by (namespace, database) (label_replace(howdah_status_condition{kind="Database",type="Recoverable",reason="NeedsBaseBackup"}, "database", "$1", "name", "(.+)"))) unless (max by (namespace, database) (howdah_database_wanted_instances) == 0 or max by (namespace, database) (label_replace(howdah_status_condition{kind="Database",type="Archiving",reason="Standby"}, "database", "$1", "name", "(.+)")))
          for: 1h
          labels:
            severity: warning
          annotations:
            summary: Database {{ $labels.namespace }}/{{ $labels.database }} is overdue for a backup.
            description: 'For the cause and the cure, run: kubectl howdah doctor {{ $labels.database }} --namespace {{ $labels.namespace }}'
            runbook: docs/monitoring.md#howdahbackupoverdue
        - alert: HowdahDrillFailed
          expr: max by (namespace, database) (howdah_database_last_drill_passed) == 0
          for: 1m
          labels:
            severity: critical
          annotations:
            summary: The last backup of Database {{ $labels.namespace }}/{{ $labels.database }} that was tried could not be restored, or was not sound.
            description: 'For the cause and the cure, run: kubectl howdah doctor {{ $labels.database }} --namespace {{ $labels.namespace }}'
            runbook: docs/monitoring.md#howdahdrillfailed
        - alert: HowdahDiskFilling
          expr: max by (namespace, database, claim) (howdah_database_volume_used_bytes) / max by (namespace, database, claim) (howdah_database_volume_capacity_bytes) >= 0.75 or (max by (namespace, database, claim) (howdah_database_volume_used_bytes) / max by (namespace, database, claim) (howdah_database_volume_capacity_bytes) > 0.5 and max by (namespace, database, claim) (predict_linear(howdah_database_volume_used_bytes[1h], 4 * 3600)) > max by (namespace, database, claim) (howdah_database_volume_capacity_bytes))
          for: 5m
          labels:
            severity: warning
          annotations:
            summary: Volume {{ $labels.claim }} of Database {{ $labels.namespace }}/{{ $labels.database }} is {{ $value | humanizePercentage }} full.
            description: 'For the cause and the cure, run: kubectl howdah doctor {{ $labels.database }} --namespace {{ $labels.namespace }}'
            runbook: docs/monitoring.md#howdahdiskfilling
        - alert: HowdahTransactionIdAge
          expr: max by (namespace, database) (pg_database_wraparound_age_datfrozenxid_seconds{database!=""}) > 500e6
          for: 15m
          labels:
            severity: warning
          annotations:
            summary: Database {{ $labels.namespace }}/{{ $labels.database }} has rows that are {{ $value | humanize }} transactions old. At two billion it stops taking writes.
            description: 'For the cause and the cure, run: kubectl howdah doctor {{ $labels.database }} --namespace {{ $labels.namespace }}'
            runbook: docs/monitoring.md#howdahtransactionidage
        - alert: HowdahConnectionsNearLimit
          expr: sum by (namespace, database, pod) (pg_stat_database_numbackends{database!=""}) / max by (namespace, database, pod) (pg_settings_max_connections) > 0.85
          for: 5m
          labels:
            severity: warning
          annotations:
            summary: Instance {{ $labels.pod }} of Database {{ $labels.namespace }}/{{ $labels.database }} uses {{ $value | humanizePercentage }} of its connections.
            description: 'For the cause and the cure, run: kubectl howdah doctor {{ $labels.database }} --namespace {{ $labels.namespace }}'
            runbook: docs/monitoring.md#howdahconnectionsnearlimit
        - alert: HowdahCertificateExpiring
          expr: min by (namespace, database, certificate) (howdah_database_certificate_expiry_timestamp_seconds) - time() < 14 * 86400
          for: 1h
          labels:
            severity: warning
          annotations:
            summary: The {{ $labels.certificate }} certificate of Database {{ $labels.namespace }}/{{ $labels.database }} runs out within two weeks.
            description: 'For the cause and the cure, run: kubectl howdah doctor {{ $labels.database }} --namespace {{ $labels.namespace }}'
            runbook: docs/monitoring.md#howdahcertificateexpiring
        - alert: HowdahStalled
          expr: max by (kind, namespace, name, reason) (howdah_status_condition{type="Stalled",status="True",kind!="Backup"} or howdah_status_condition{type="Stalled",status="True",reason="InvalidSchedule"})
          for: 10m
          labels:
            severity: warning
          annotations:
            summary: '{{ $labels.kind }} {{ $labels.namespace }}/{{ $labels.name }} waits for a person: {{ $labels.reason }}.'
            description: 'For the cause and the cure, run: kubectl {{ if eq $labels.kind "Database" }}howdah doctor{{ else }}describe {{ $labels.kind }}.howdah.dev{{ end }} {{ $labels.name }} --namespace {{ $labels.namespace }}'
            runbook: docs/monitoring.md#howdahstalled
        - alert: HowdahControllerDown
          expr: absent(leader_election_master_status{name="database-controller",operator="howdah"} == 1)
          for: 5m
          labels:
            severity: critical
            controller: database-controller
          annotations:
            summary: No database-controller of Howdah is at work. Databases go on serving and failing over, and no change is made.
            description: 'For the cause and the cure, run: kubectl describe pods --all-namespaces --selector app.kubernetes.io/name=howdah,app.kubernetes.io/component=database-controller'
            runbook: docs/monitoring.md#howdahcontrollerdown
        - alert: HowdahControllerDown
          expr: absent(leader_election_master_status{name="backup-controller",operator="howdah"} == 1)
          for: 5m
          labels:
            severity: warning
            controller: backup-controller
          annotations:
            summary: No backup-controller of Howdah is at work. Databases go on serving and failing over, and no change is made.
            description: 'For the cause and the cure, run: kubectl describe pods --all-namespaces --selector app.kubernetes.io/name=howdah,app.kubernetes.io/component=backup-controller'
            runbook: docs/monitoring.md#howdahcontrollerdown
        - alert: HowdahControllerDown
          expr: absent(leader_election_master_status{name="user-controller",operator="howdah"} == 1)
          for: 5m
          labels:
            severity: warning
            controller: user-controller
          annotations:
            summary: No user-controller of Howdah is at work. Databases go on serving and failing over, and no change is made.
            description: 'For the cause and the cure, run: kubectl describe pods --all-namespaces --selector app.kubernetes.io/name=howdah,app.kubernetes.io/component=user-controller'
            runbook: docs/monitoring.md#howdahcontrollerdown
