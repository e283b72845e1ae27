# promtool's unit tests. In each, only the Databases that are expected may fire, and not before their time.
rule_files: [rules.yaml]
tests:
  - name: no primary, but for a failover, a sleep or a restore
    interval: 1m
    input_series:
      - series: 'howdah_status_condition{kind="Database",namespace="ns",name="down",type="Writable",status="False",reason="NoPrimary"}'
        values: 1+0x120
      - series: 'howdah_status_condition{kind="Database",namespace="ns",name="brief",type="Writable",status="False",reason="NoPrimary"}'
        values: _ _ 1 stale
      - series: 'howdah_status_condition{kind="Database",namespace="ns",name="asleep",type="Writable",status="False",reason="Asleep"}'
        values: 1+0x120
      - series: 'howdah_status_condition{kind="Database",namespace="ns",name="clone",type="Writable",status="False",reason="NoPrimary"}'
        values: 1+0x120
      - series: 'howdah_status_condition{kind="Database",namespace="ns",name="clone",type="Restoring",status="True",reason="Restoring"}'
        values: 1+0x120
    alert_rule_test:
      - { alertname: HowdahNoPrimary, eval_time: 1m }
      - alertname: HowdahNoPrimary
        eval_time: 4m
        exp_alerts:
          - exp_labels: { severity: critical, namespace: ns, database: down }
            exp_annotations:
              summary: 'Database ns/down takes no writes.'
              description: 'For the cause and the cure, run: kubectl howdah doctor down --namespace ns'
              runbook: docs/monitoring.md#howdahnoprimary

  - name: an instance is missing
    interval: 1m
    input_series:
      - series: 'howdah_database_ready_instances{namespace="ns",database="short"}'
        values: 2+0x20
      - series: 'howdah_database_wanted_instances{namespace="ns",database="short"}'
        values: 3+0x20
      - series: 'howdah_database_ready_instances{namespace="ns",database="whole"}'
        values: 3+0x20
      - series: 'howdah_database_wanted_instances{namespace="ns",database="whole"}'
        values: 3+0x20
    alert_rule_test:
      - { alertname: HowdahInstanceDown, eval_time: 9m }
      - alertname: HowdahInstanceDown
        eval_time: 11m
        exp_alerts:
          - exp_labels: { severity: warning, namespace: ns, database: short }
            exp_annotations:
              summary: 'Database ns/short has fewer instances serving than it should.'
              description: 'For the cause and the cure, run: kubectl howdah doctor short --namespace ns'
              runbook: docs/monitoring.md#howdahinstancedown

  - name: one replica lags
    interval: 1m
    input_series:
      - series: 'howdah_database_replication_lag_seconds{namespace="ns",database="db",pod="db-1"}'
        values: 90+0x10
      - series: 'howdah_database_replication_lag_seconds{namespace="ns",database="db",pod="db-2"}'
        values: 2+0x10
    alert_rule_test:
      - { alertname: HowdahReplicaLag, eval_time: 4m }
      - alertname: HowdahReplicaLag
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: warning, namespace: ns, database: db, pod: db-1 }
            exp_annotations:
              summary: 'Replica db-1 of Database ns/db is 1m 30s behind.'
              description: 'For the cause and the cure, run: kubectl howdah doctor db --namespace ns'
              runbook: docs/monitoring.md#howdahreplicalag

  - name: one standby has stopped following
    interval: 1m
    input_series:
      - series: 'howdah_database_standby_current_as_of_timestamp_seconds{namespace="ns",database="db"}'
        values: 0+0x10
      - series: 'howdah_database_standby_current_as_of_timestamp_seconds{namespace="ns",database="current"}'
        values: 0+60x10
    alert_rule_test:
      - { alertname: HowdahStandbyLag, eval_time: 6m }
      - alertname: HowdahStandbyLag
        eval_time: 9m
        exp_alerts:
          - exp_labels: { severity: warning, namespace: ns, database: db }
            exp_annotations:
              summary: "Database ns/db is a standby, and may lack the last 9m 0s of its source's commits."
              description: 'For the cause and the cure, run: kubectl howdah doctor db --namespace ns'
              runbook: docs/monitoring.md#howdahstandbylag

  - name: the archive fails in changing ways, or falls behind, but not where there is none
    interval: 1m
    input_series:
      - series: 'howdah_status_condition{kind="Database",namespace="ns",name="broken",type="Archiving",status="False",reason="ArchiveUnavailable"}'
        values: 1 1 stale
      - series: 'howdah_status_condition{kind="Database",namespace="ns",name="broken",type="Archiving",status="False",reason="ArchiveFailing"}'
        values: _ _ 1 1
      - series: 'howdah_status_condition{kind="Database",namespace="ns",name="none",type="Archiving",status="False",reason="NoArchive"}'
        values: 1+0x120
      - series: 'howdah_database_archive_backlog_files{namespace="ns",database="slow"}'
        values: 200+0x5
      - series: 'howdah_database_archive_backlog_files{namespace="ns",database="busy"}'
        values: 20+0x5
    alert_rule_test:
      - { alertname: HowdahArchiveFailing, eval_time: 1m }
      - alertname: HowdahArchiveFailing
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: critical, namespace: ns, database: broken }
            exp_annotations:
              summary: 'The WAL of Database ns/broken does not reach its archive, so its newest commits could not be restored.'
              description: 'For the cause and the cure, run: kubectl howdah doctor broken --namespace ns'
              runbook: docs/monitoring.md#howdaharchivefailing
          - exp_labels: { severity: critical, namespace: ns, database: slow }
            exp_annotations:
              summary: 'The WAL of Database ns/slow does not reach its archive, so its newest commits could not be restored.'
              description: 'For the cause and the cure, run: kubectl howdah doctor slow --namespace ns'
              runbook: docs/monitoring.md#howdaharchivefailing

  - name: a run is missed, or the last is old, or there is none, but not while it sleeps
    interval: 1m
    input_series:
      - series: 'howdah_backup_due_timestamp_seconds{namespace="ns",database="missed"}'
        values: -20000+0x120
      - series: 'howdah_backup_due_timestamp_seconds{namespace="ns",database="weekly"}'
        values: 500000+0x120
      - series: 'howdah_database_last_backup_timestamp_seconds{namespace="ns",database="weekly"}'
        values: -500000+0x120
      - series: 'howdah_database_last_backup_timestamp_seconds{namespace="ns",database="old"}'
        values: -700000+0x120
      - series: 'howdah_status_condition{kind="Database",namespace="ns",name="never",type="Recoverable",status="False",reason="NeedsBaseBackup"}'
        values: 1+0x120
      - series: 'howdah_database_last_backup_timestamp_seconds{namespace="ns",database="asleep"}'
        values: -700000+0x120
      - series: 'howdah_database_wanted_instances{namespace="ns",database="asleep"}'
        values: 0+0x120
    alert_rule_test:
      - { alertname: HowdahBackupOverdue, eval_time: 59m }
      - alertname: HowdahBackupOverdue
        eval_time: 61m
        exp_alerts:
          - exp_labels: { severity: warning, namespace: ns, database: missed }
            exp_annotations:
              summary: 'Database ns/missed is overdue for a backup.'
              description: 'For the cause and the cure, run: kubectl howdah doctor missed --namespace ns'
              runbook: docs/monitoring.md#howdahbackupoverdue
          - exp_labels: { severity: warning, namespace: ns, database: old }
            exp_annotations:
              summary: 'Database ns/old is overdue for a backup.'
              description: 'For the cause and the cure, run: kubectl howdah doctor old --namespace ns'
              runbook: docs/monitoring.md#howdahbackupoverdue
          - exp_labels: { severity: warning, namespace: ns, database: never }
            exp_annotations:
              summary: 'Database ns/never is overdue for a backup.'
              description: 'For the cause and the cure, run: kubectl howdah doctor never --namespace ns'
              runbook: docs/monitoring.md#howdahbackupoverdue

  - name: WAL went missing today, and not last week
    interval: 1m
    input_series:
      - series: 'howdah_database_wal_missing_timestamp_seconds{namespace="ns",database="today"}'
        values: 0+0x5
      - series: 'howdah_database_wal_missing_timestamp_seconds{namespace="ns",database="then"}'
        values: -600000+0x5
    alert_rule_test:
      - alertname: HowdahWalMissing
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: warning, namespace: ns, database: today }
            exp_annotations:
              summary: 'The archive of Database ns/today lacks some WAL, so there are times that cannot be restored.'
              description: 'For the cause and the cure, run: kubectl howdah doctor today --namespace ns'
              runbook: docs/monitoring.md#howdahwalmissing

  - name: a backup found a damaged page
    interval: 1m
    input_series:
      - series: 'howdah_status_condition{kind="Backup",namespace="ns",name="run",type="Stalled",status="True",reason="DataCorrupt"}'
        values: 1+0x5
      - series: 'howdah_status_condition{kind="Backup",namespace="ns",name="old",type="Stalled",status="True",reason="Expired"}'
        values: 1+0x5
    alert_rule_test:
      - alertname: HowdahDataCorrupt
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: critical, namespace: ns, name: run }
            exp_annotations:
              summary: 'Backup ns/run found a damaged page on the primary.'
              description: 'For the cause and the cure, run: kubectl describe pgbackup run --namespace ns'
              runbook: docs/monitoring.md#howdahdatacorrupt

  - name: the last drill failed
    interval: 1m
    input_series:
      - series: 'howdah_database_last_drill_passed{namespace="ns",database="bad"}'
        values: 1 0 0 0
      - series: 'howdah_database_last_drill_passed{namespace="ns",database="mended"}'
        values: 0 1 1 1
    alert_rule_test:
      - { alertname: HowdahDrillFailed, eval_time: 1m }
      - alertname: HowdahDrillFailed
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: critical, namespace: ns, database: bad }
            exp_annotations:
              summary: 'The last backup of Database ns/bad that was tried could not be restored, or was not sound.'
              description: 'For the cause and the cure, run: kubectl howdah doctor bad --namespace ns'
              runbook: docs/monitoring.md#howdahdrillfailed

  - name: a volume is nearly full, or soon will be
    interval: 1m
    input_series:
      - series: 'howdah_database_volume_used_bytes{namespace="ns",database="full",claim="data"}'
        values: 75+0x30
      - series: 'howdah_database_volume_capacity_bytes{namespace="ns",database="full",claim="data"}'
        values: 100+0x30
      - series: 'howdah_database_volume_used_bytes{namespace="ns",database="rising",claim="data"}'
        values: 50+1x30
      - series: 'howdah_database_volume_capacity_bytes{namespace="ns",database="rising",claim="data"}'
        values: 100+0x30
      - series: 'howdah_database_volume_used_bytes{namespace="ns",database="steady",claim="data"}'
        values: 74+0x30
      - series: 'howdah_database_volume_capacity_bytes{namespace="ns",database="steady",claim="data"}'
        values: 100+0x30
    alert_rule_test:
      - { alertname: HowdahDiskFilling, eval_time: 4m }
      - alertname: HowdahDiskFilling
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: warning, namespace: ns, database: full, claim: data }
            exp_annotations:
              summary: 'Volume data of Database ns/full is 75% full.'
              description: 'For the cause and the cure, run: kubectl howdah doctor full --namespace ns'
              runbook: docs/monitoring.md#howdahdiskfilling
          - exp_labels: { severity: warning, namespace: ns, database: rising, claim: data }
            exp_annotations:
              summary: 'Volume data of Database ns/rising is 60% full.'
              description: 'For the cause and the cure, run: kubectl howdah doctor rising --namespace ns'
              runbook: docs/monitoring.md#howdahdiskfilling

  - name: old transaction ids, in a Database of ours
    interval: 1m
    input_series:
      - series: 'pg_database_wraparound_age_datfrozenxid_seconds{namespace="ns",database="old"}'
        values: 600000000+0x20
      - series: 'pg_database_wraparound_age_datfrozenxid_seconds{namespace="ns",database="young"}'
        values: 190000000+0x20
      - series: 'pg_database_wraparound_age_datfrozenxid_seconds{job="other"}'
        values: 600000000+0x20
    alert_rule_test:
      - { alertname: HowdahTransactionIdAge, eval_time: 14m }
      - alertname: HowdahTransactionIdAge
        eval_time: 16m
        exp_alerts:
          - exp_labels: { severity: warning, namespace: ns, database: old }
            exp_annotations:
              summary: 'Database ns/old has rows that are 600M transactions old. At two billion it stops taking writes.'
              description: 'For the cause and the cure, run: kubectl howdah doctor old --namespace ns'
              runbook: docs/monitoring.md#howdahtransactionidage

  - name: the connections of all logical databases count together
    interval: 1m
    input_series:
      - series: 'pg_stat_database_numbackends{namespace="ns",database="db",pod="db-0",datname="a"}'
        values: 45+0x10
      - series: 'pg_stat_database_numbackends{namespace="ns",database="db",pod="db-0",datname="b"}'
        values: 45+0x10
      - series: 'pg_settings_max_connections{namespace="ns",database="db",pod="db-0"}'
        values: 100+0x10
      - series: 'pg_stat_database_numbackends{namespace="ns",database="db",pod="db-1",datname="a"}'
        values: 45+0x10
      - series: 'pg_settings_max_connections{namespace="ns",database="db",pod="db-1"}'
        values: 100+0x10
    alert_rule_test:
      - { alertname: HowdahConnectionsNearLimit, eval_time: 4m }
      - alertname: HowdahConnectionsNearLimit
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: warning, namespace: ns, database: db, pod: db-0 }
            exp_annotations:
              summary: 'Instance db-0 of Database ns/db uses 90% of its connections.'
              description: 'For the cause and the cure, run: kubectl howdah doctor db --namespace ns'
              runbook: docs/monitoring.md#howdahconnectionsnearlimit

  - name: a certificate runs out soon
    interval: 1m
    input_series:
      - series: 'howdah_database_certificate_expiry_timestamp_seconds{namespace="ns",database="db",certificate="server"}'
        values: 1000000+0x70
      - series: 'howdah_database_certificate_expiry_timestamp_seconds{namespace="ns",database="db",certificate="ca"}'
        values: 9000000+0x70
    alert_rule_test:
      - { alertname: HowdahCertificateExpiring, eval_time: 59m }
      - alertname: HowdahCertificateExpiring
        eval_time: 61m
        exp_alerts:
          - exp_labels: { severity: warning, namespace: ns, database: db, certificate: server }
            exp_annotations:
              summary: 'The server certificate of Database ns/db runs out within two weeks.'
              description: 'For the cause and the cure, run: kubectl howdah doctor db --namespace ns'
              runbook: docs/monitoring.md#howdahcertificateexpiring

  - name: objects are stalled, of which a finished run does not count
    interval: 1m
    input_series:
      - series: 'howdah_status_condition{kind="Database",namespace="ns",name="db",type="Stalled",status="True",reason="InvalidParameters"}'
        values: 1+0x120
      - series: 'howdah_status_condition{kind="User",namespace="ns",name="app",type="Stalled",status="True",reason="RoleConflict"}'
        values: 1+0x120
      - series: 'howdah_status_condition{kind="Backup",namespace="ns",name="nightly",type="Stalled",status="True",reason="InvalidSchedule"}'
        values: 1+0x120
      - series: 'howdah_status_condition{kind="Backup",namespace="ns",name="run",type="Stalled",status="True",reason="Expired"}'
        values: 1+0x120
      - series: 'howdah_status_condition{kind="Database",namespace="ns",name="fine",type="Stalled",status="False",reason="Ready"}'
        values: 1+0x120
    alert_rule_test:
      - { alertname: HowdahStalled, eval_time: 9m }
      - alertname: HowdahStalled
        eval_time: 11m
        exp_alerts:
          - exp_labels: { severity: warning, namespace: ns, kind: Database, name: db, reason: InvalidParameters }
            exp_annotations:
              summary: 'Database ns/db waits for a person: InvalidParameters.'
              description: 'For the cause and the cure, run: kubectl howdah doctor db --namespace ns'
              runbook: docs/monitoring.md#howdahstalled
          - exp_labels: { severity: warning, namespace: ns, kind: User, name: app, reason: RoleConflict }
            exp_annotations:
              summary: 'User ns/app waits for a person: RoleConflict.'
              description: 'For the cause and the cure, run: kubectl describe User.howdah.dev app --namespace ns'
              runbook: docs/monitoring.md#howdahstalled
          - exp_labels: { severity: warning, namespace: ns, kind: Backup, name: nightly, reason: InvalidSchedule }
            exp_annotations:
              summary: 'Backup ns/nightly waits for a person: InvalidSchedule.'
              description: 'For the cause and the cure, run: kubectl describe Backup.howdah.dev nightly --namespace ns'
              runbook: docs/monitoring.md#howdahstalled

  - name: one controller is gone, and one never leads
    interval: 1m
    input_series:
      - series: 'leader_election_master_status{operator="howdah",name="user-controller"}'
        values: 1+0x10
      - series: 'leader_election_master_status{operator="howdah",name="backup-controller"}'
        values: 0+0x10
    alert_rule_test:
      - { alertname: HowdahControllerDown, eval_time: 4m }
      - alertname: HowdahControllerDown
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: critical, controller: database-controller }
            exp_annotations:
              summary: 'No database-controller of Howdah is at work. Databases go on serving and failing over, and no change is made.'
              description: 'For the cause and the cure, run: kubectl describe pods --all-namespaces --selector app.kubernetes.io/name=howdah,app.kubernetes.io/component=database-controller'
              runbook: docs/monitoring.md#howdahcontrollerdown
          - exp_labels: { severity: warning, controller: backup-controller }
            exp_annotations:
              summary: 'No backup-controller of Howdah is at work. Databases go on serving and failing over, and no change is made.'
              description: 'For the cause and the cure, run: kubectl describe pods --all-namespaces --selector app.kubernetes.io/name=howdah,app.kubernetes.io/component=backup-controller'
              runbook: docs/monitoring.md#howdahcontrollerdown
