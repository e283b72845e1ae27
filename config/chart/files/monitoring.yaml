# Written by `npm run generate`. Edit its source instead.
controllers:
  apiVersion: monitoring.coreos.com/v1
  kind: PodMonitor
  metadata:
    name: howdah-controllers
    labels:
      app.kubernetes.io/name: howdah
  spec:
    selector:
      matchLabels:
        app.kubernetes.io/name: howdah
      matchExpressions:
        - key: app.kubernetes.io/component
          operator: In
          values:
            - database-controller
            - backup-controller
            - user-controller
    podMetricsEndpoints:
      - port: metrics
        honorLabels: true
        relabelings:
          - targetLabel: operator
            replacement: howdah
instances:
  apiVersion: monitoring.coreos.com/v1
  kind: PodMonitor
  metadata:
    name: howdah-instances
    labels:
      app.kubernetes.io/name: howdah
  spec:
    selector:
      matchLabels:
        app.kubernetes.io/name: howdah
      matchExpressions:
        - key: app.kubernetes.io/component
          operator: In
          values:
            - instance
    namespaceSelector:
      any: true
    podMetricsEndpoints:
      - port: metrics
        relabelings:
          - sourceLabels:
              - __meta_kubernetes_pod_label_howdah_dev_database
            regex: ;?([^;]*);?
            targetLabel: database
poolers:
  apiVersion: monitoring.coreos.com/v1
  kind: PodMonitor
  metadata:
    name: howdah-poolers
    labels:
      app.kubernetes.io/name: howdah
  spec:
    selector:
      matchLabels:
        app.kubernetes.io/name: howdah
      matchExpressions:
        - key: app.kubernetes.io/component
          operator: In
          values:
            - pooler
    namespaceSelector:
      any: true
    podMetricsEndpoints:
      - port: metrics
        relabelings:
          - sourceLabels:
              - __meta_kubernetes_pod_label_howdah_dev_pooler
              - __meta_kubernetes_pod_label_howdah_dev_pooler_ro
            regex: ;?([^;]*);?
            targetLabel: database
alerts:
  apiVersion: monitoring.coreos.com/v1
  kind: PrometheusRule
  metadata:
    name: howdah-alerts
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
dashboards:
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: howdah-dashboards
    labels:
      app.kubernetes.io/name: howdah
      grafana_dashboard: '1'
  data:
    howdah-fleet.json: |
      {
        "description": "Written by `npm run generate`. Edit its source instead.",
        "uid": "howdah-fleet",
        "title": "Howdah: fleet",
        "tags": [
          "howdah"
        ],
        "schemaVersion": 39,
        "time": {
          "from": "now-6h",
          "to": "now"
        },
        "refresh": "1m",
        "links": [
          {
            "type": "dashboards",
            "tags": [
              "howdah"
            ],
            "includeVars": true,
            "keepTime": true
          }
        ],
        "templating": {
          "list": [
            {
              "name": "datasource",
              "type": "datasource",
              "query": "prometheus"
            }
          ]
        },
        "panels": [
          {
            "id": 1,
            "title": "Databases",
            "type": "stat",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "short",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "count(max by (namespace, database) (howdah_database_wanted_instances))",
                "legendFormat": "Databases",
                "instant": true,
                "range": false,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 0,
              "y": 0,
              "w": 4,
              "h": 4
            }
          },
          {
            "id": 2,
            "title": "Taking writes",
            "type": "stat",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "short",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "count(howdah_status_condition{type=\"Writable\",status=\"True\"})",
                "legendFormat": "Taking writes",
                "instant": true,
                "range": false,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 4,
              "y": 0,
              "w": 4,
              "h": 4
            }
          },
          {
            "id": 3,
            "title": "Instances missing",
            "type": "stat",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "short",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "sum(clamp_min(howdah_database_wanted_instances - howdah_database_ready_instances, 0))",
                "legendFormat": "Instances missing",
                "instant": true,
                "range": false,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 8,
              "y": 0,
              "w": 4,
              "h": 4
            }
          },
          {
            "id": 4,
            "title": "Oldest last backup",
            "type": "stat",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "s",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "time() - min(howdah_database_last_backup_timestamp_seconds)",
                "legendFormat": "Oldest last backup",
                "instant": true,
                "range": false,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 12,
              "y": 0,
              "w": 4,
              "h": 4
            }
          },
          {
            "id": 5,
            "title": "Fullest volume",
            "type": "stat",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "percentunit",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "max(howdah_database_volume_used_bytes / howdah_database_volume_capacity_bytes)",
                "legendFormat": "Fullest volume",
                "instant": true,
                "range": false,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 16,
              "y": 0,
              "w": 4,
              "h": 4
            }
          },
          {
            "id": 6,
            "title": "Next certificate expiry",
            "type": "stat",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "s",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "min(howdah_database_certificate_expiry_timestamp_seconds) - time()",
                "legendFormat": "Next certificate expiry",
                "instant": true,
                "range": false,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 20,
              "y": 0,
              "w": 4,
              "h": 4
            }
          },
          {
            "id": 7,
            "title": "Objects, by why they are ready or not",
            "type": "table",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "short",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "count by (kind, status, reason) (howdah_status_condition{type=\"Ready\",status=~\".+\"})",
                "legendFormat": "Objects, by why they are ready or not",
                "instant": true,
                "range": false,
                "format": "table"
              }
            ],
            "transformations": [
              {
                "id": "organize",
                "options": {
                  "excludeByName": {
                    "Time": true
                  }
                }
              }
            ],
            "gridPos": {
              "x": 0,
              "y": 4,
              "w": 8,
              "h": 8
            }
          },
          {
            "id": 8,
            "title": "Age of the last backup",
            "type": "table",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "s",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "max by (namespace, database) (time() - howdah_database_last_backup_timestamp_seconds)",
                "legendFormat": "Age of the last backup",
                "instant": true,
                "range": false,
                "format": "table"
              }
            ],
            "transformations": [
              {
                "id": "organize",
                "options": {
                  "excludeByName": {
                    "Time": true
                  }
                }
              }
            ],
            "gridPos": {
              "x": 8,
              "y": 4,
              "w": 8,
              "h": 8
            }
          },
          {
            "id": 9,
            "title": "Age of the last drill",
            "type": "table",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "s",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "max by (namespace, database) (time() - howdah_database_last_drill_timestamp_seconds)",
                "legendFormat": "Age of the last drill",
                "instant": true,
                "range": false,
                "format": "table"
              }
            ],
            "transformations": [
              {
                "id": "organize",
                "options": {
                  "excludeByName": {
                    "Time": true
                  }
                }
              }
            ],
            "gridPos": {
              "x": 16,
              "y": 4,
              "w": 8,
              "h": 8
            }
          },
          {
            "id": 10,
            "title": "Transactions",
            "type": "timeseries",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "ops",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "sum by (namespace, database) (rate(pg_stat_database_xact_commit{database!=\"\"}[$__rate_interval]))",
                "legendFormat": "{{namespace}}/{{database}}",
                "instant": false,
                "range": true,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 0,
              "y": 12,
              "w": 12,
              "h": 8
            }
          },
          {
            "id": 11,
            "title": "Replication lag",
            "type": "timeseries",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "s",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "max by (namespace, database) (howdah_database_replication_lag_seconds)",
                "legendFormat": "{{namespace}}/{{database}}",
                "instant": false,
                "range": true,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 12,
              "y": 12,
              "w": 12,
              "h": 8
            }
          },
          {
            "id": 12,
            "title": "Fullest volume of each",
            "type": "timeseries",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "percentunit",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "max by (namespace, database) (howdah_database_volume_used_bytes / howdah_database_volume_capacity_bytes)",
                "legendFormat": "{{namespace}}/{{database}}",
                "instant": false,
                "range": true,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 0,
              "y": 20,
              "w": 12,
              "h": 8
            }
          },
          {
            "id": 13,
            "title": "WAL files waiting for the archive",
            "type": "timeseries",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "short",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "max by (namespace, database) (howdah_database_archive_backlog_files)",
                "legendFormat": "{{namespace}}/{{database}}",
                "instant": false,
                "range": true,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 12,
              "y": 20,
              "w": 12,
              "h": 8
            }
          }
        ]
      }
    howdah-database.json: |
      {
        "description": "Written by `npm run generate`. Edit its source instead.",
        "uid": "howdah-database",
        "title": "Howdah: database",
        "tags": [
          "howdah"
        ],
        "schemaVersion": 39,
        "time": {
          "from": "now-6h",
          "to": "now"
        },
        "refresh": "1m",
        "links": [
          {
            "type": "dashboards",
            "tags": [
              "howdah"
            ],
            "includeVars": true,
            "keepTime": true
          }
        ],
        "templating": {
          "list": [
            {
              "name": "datasource",
              "type": "datasource",
              "query": "prometheus"
            },
            {
              "name": "namespace",
              "type": "query",
              "datasource": {
                "type": "prometheus",
                "uid": "${datasource}"
              },
              "query": "label_values(howdah_database_wanted_instances, namespace)",
              "refresh": 2
            },
            {
              "name": "database",
              "type": "query",
              "datasource": {
                "type": "prometheus",
                "uid": "${datasource}"
              },
              "query": "label_values(howdah_database_wanted_instances{namespace=\"$namespace\"}, database)",
              "refresh": 2
            }
          ]
        },
        "panels": [
          {
            "id": 1,
            "title": "Instances serving",
            "type": "stat",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "short",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "max(howdah_database_ready_instances{namespace=\"$namespace\",database=\"$database\"})",
                "legendFormat": "Instances serving",
                "instant": true,
                "range": false,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 0,
              "y": 0,
              "w": 4,
              "h": 4
            }
          },
          {
            "id": 2,
            "title": "Timeline",
            "type": "stat",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "short",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "max(howdah_database_timeline{namespace=\"$namespace\",database=\"$database\"})",
                "legendFormat": "Timeline",
                "instant": true,
                "range": false,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 4,
              "y": 0,
              "w": 4,
              "h": 4
            }
          },
          {
            "id": 3,
            "title": "Last backup",
            "type": "stat",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "s",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "time() - max(howdah_database_last_backup_timestamp_seconds{namespace=\"$namespace\",database=\"$database\"})",
                "legendFormat": "Last backup",
                "instant": true,
                "range": false,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 8,
              "y": 0,
              "w": 4,
              "h": 4
            }
          },
          {
            "id": 4,
            "title": "Last drill",
            "type": "stat",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "s",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "time() - max(howdah_database_last_drill_timestamp_seconds{namespace=\"$namespace\",database=\"$database\"})",
                "legendFormat": "Last drill",
                "instant": true,
                "range": false,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 12,
              "y": 0,
              "w": 4,
              "h": 4
            }
          },
          {
            "id": 5,
            "title": "Not yet restorable",
            "type": "stat",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "s",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "time() - max(howdah_database_restorable_to_timestamp_seconds{namespace=\"$namespace\",database=\"$database\"})",
                "legendFormat": "Not yet restorable",
                "instant": true,
                "range": false,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 16,
              "y": 0,
              "w": 4,
              "h": 4
            }
          },
          {
            "id": 6,
            "title": "Oldest transaction id",
            "type": "stat",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "short",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "max(pg_database_wraparound_age_datfrozenxid_seconds{namespace=\"$namespace\",database=\"$database\"})",
                "legendFormat": "Oldest transaction id",
                "instant": true,
                "range": false,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 20,
              "y": 0,
              "w": 4,
              "h": 4
            }
          },
          {
            "id": 7,
            "title": "Conditions",
            "type": "table",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "short",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "max by (type, status, reason) (howdah_status_condition{kind=\"Database\",namespace=\"$namespace\",name=\"$database\"})",
                "legendFormat": "Conditions",
                "instant": true,
                "range": false,
                "format": "table"
              }
            ],
            "transformations": [
              {
                "id": "organize",
                "options": {
                  "excludeByName": {
                    "Time": true
                  }
                }
              }
            ],
            "gridPos": {
              "x": 0,
              "y": 4,
              "w": 8,
              "h": 8
            }
          },
          {
            "id": 8,
            "title": "Primary",
            "type": "timeseries",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "short",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "max by (pod) (howdah_database_primary{namespace=\"$namespace\",database=\"$database\"})",
                "legendFormat": "{{pod}}",
                "instant": false,
                "range": true,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 8,
              "y": 4,
              "w": 8,
              "h": 8
            }
          },
          {
            "id": 9,
            "title": "Volumes",
            "type": "timeseries",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "percentunit",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "max by (claim) (howdah_database_volume_used_bytes{namespace=\"$namespace\",database=\"$database\"} / howdah_database_volume_capacity_bytes{namespace=\"$namespace\",database=\"$database\"})",
                "legendFormat": "{{claim}}",
                "instant": false,
                "range": true,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 16,
              "y": 4,
              "w": 8,
              "h": 8
            }
          },
          {
            "id": 10,
            "title": "Transactions",
            "type": "timeseries",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "ops",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "sum by (pod) (rate(pg_stat_database_xact_commit{namespace=\"$namespace\",database=\"$database\"}[$__rate_interval]))",
                "legendFormat": "{{pod}} commits",
                "instant": false,
                "range": true,
                "format": "time_series"
              },
              {
                "refId": "B",
                "expr": "sum by (pod) (rate(pg_stat_database_xact_rollback{namespace=\"$namespace\",database=\"$database\"}[$__rate_interval]))",
                "legendFormat": "{{pod}} rollbacks",
                "instant": false,
                "range": true,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 0,
              "y": 12,
              "w": 8,
              "h": 8
            }
          },
          {
            "id": 11,
            "title": "Rows",
            "type": "timeseries",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "ops",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "sum(rate(pg_stat_database_tup_fetched{namespace=\"$namespace\",database=\"$database\"}[$__rate_interval]))",
                "legendFormat": "fetched",
                "instant": false,
                "range": true,
                "format": "time_series"
              },
              {
                "refId": "B",
                "expr": "sum(rate(pg_stat_database_tup_inserted{namespace=\"$namespace\",database=\"$database\"}[$__rate_interval]))",
                "legendFormat": "inserted",
                "instant": false,
                "range": true,
                "format": "time_series"
              },
              {
                "refId": "C",
                "expr": "sum(rate(pg_stat_database_tup_updated{namespace=\"$namespace\",database=\"$database\"}[$__rate_interval]))",
                "legendFormat": "updated",
                "instant": false,
                "range": true,
                "format": "time_series"
              },
              {
                "refId": "D",
                "expr": "sum(rate(pg_stat_database_tup_deleted{namespace=\"$namespace\",database=\"$database\"}[$__rate_interval]))",
                "legendFormat": "deleted",
                "instant": false,
                "range": true,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 8,
              "y": 12,
              "w": 8,
              "h": 8
            }
          },
          {
            "id": 12,
            "title": "Connections",
            "type": "timeseries",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "short",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "sum by (pod) (pg_stat_database_numbackends{namespace=\"$namespace\",database=\"$database\"})",
                "legendFormat": "{{pod}}",
                "instant": false,
                "range": true,
                "format": "time_series"
              },
              {
                "refId": "B",
                "expr": "min(pg_settings_max_connections{namespace=\"$namespace\",database=\"$database\"})",
                "legendFormat": "limit",
                "instant": false,
                "range": true,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 16,
              "y": 12,
              "w": 8,
              "h": 8
            }
          },
          {
            "id": 13,
            "title": "Blocks",
            "type": "timeseries",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "ops",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "sum(rate(pg_stat_database_blks_hit{namespace=\"$namespace\",database=\"$database\"}[$__rate_interval]))",
                "legendFormat": "found in memory",
                "instant": false,
                "range": true,
                "format": "time_series"
              },
              {
                "refId": "B",
                "expr": "sum(rate(pg_stat_database_blks_read{namespace=\"$namespace\",database=\"$database\"}[$__rate_interval]))",
                "legendFormat": "read from the system",
                "instant": false,
                "range": true,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 0,
              "y": 20,
              "w": 8,
              "h": 8
            }
          },
          {
            "id": 14,
            "title": "Longest transaction",
            "type": "timeseries",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "s",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "max by (pod) (pg_stat_activity_max_tx_duration{namespace=\"$namespace\",database=\"$database\"})",
                "legendFormat": "{{pod}}",
                "instant": false,
                "range": true,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 8,
              "y": 20,
              "w": 8,
              "h": 8
            }
          },
          {
            "id": 15,
            "title": "Locks",
            "type": "timeseries",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "short",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "sum by (mode) (pg_locks_count{namespace=\"$namespace\",database=\"$database\"})",
                "legendFormat": "{{mode}}",
                "instant": false,
                "range": true,
                "format": "time_series"
              },
              {
                "refId": "B",
                "expr": "sum(rate(pg_stat_database_deadlocks{namespace=\"$namespace\",database=\"$database\"}[$__rate_interval]))",
                "legendFormat": "deadlocks each second",
                "instant": false,
                "range": true,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 16,
              "y": 20,
              "w": 8,
              "h": 8
            }
          },
          {
            "id": 16,
            "title": "Replication lag",
            "type": "timeseries",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "s",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "max by (pod) (howdah_database_replication_lag_seconds{namespace=\"$namespace\",database=\"$database\"})",
                "legendFormat": "{{pod}}",
                "instant": false,
                "range": true,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 0,
              "y": 28,
              "w": 8,
              "h": 8
            }
          },
          {
            "id": 17,
            "title": "WAL not yet replayed",
            "type": "timeseries",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "bytes",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "max by (pod) (howdah_database_replication_lag_bytes{namespace=\"$namespace\",database=\"$database\"})",
                "legendFormat": "{{pod}}",
                "instant": false,
                "range": true,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 8,
              "y": 28,
              "w": 8,
              "h": 8
            }
          },
          {
            "id": 18,
            "title": "WAL files waiting for the archive",
            "type": "timeseries",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "short",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "max(howdah_database_archive_backlog_files{namespace=\"$namespace\",database=\"$database\"})",
                "legendFormat": "files",
                "instant": false,
                "range": true,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 16,
              "y": 28,
              "w": 8,
              "h": 8
            }
          },
          {
            "id": 19,
            "title": "Size",
            "type": "timeseries",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "bytes",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "max by (datname) (pg_database_size_bytes{namespace=\"$namespace\",database=\"$database\",datname!~\"template[01]\"})",
                "legendFormat": "{{datname}}",
                "instant": false,
                "range": true,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 0,
              "y": 36,
              "w": 8,
              "h": 8
            }
          },
          {
            "id": 20,
            "title": "Pooler clients",
            "type": "timeseries",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "short",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "sum(pgbouncer_pools_client_active_connections{namespace=\"$namespace\",database=\"$database\"})",
                "legendFormat": "active",
                "instant": false,
                "range": true,
                "format": "time_series"
              },
              {
                "refId": "B",
                "expr": "sum(pgbouncer_pools_client_waiting_connections{namespace=\"$namespace\",database=\"$database\"})",
                "legendFormat": "waiting",
                "instant": false,
                "range": true,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 8,
              "y": 36,
              "w": 8,
              "h": 8
            }
          },
          {
            "id": 21,
            "title": "Longest wait in the pooler",
            "type": "timeseries",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "s",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "max by (pod) (pgbouncer_pools_client_maxwait_seconds{namespace=\"$namespace\",database=\"$database\"})",
                "legendFormat": "{{pod}}",
                "instant": false,
                "range": true,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 16,
              "y": 36,
              "w": 8,
              "h": 8
            }
          }
        ]
      }
    howdah-controllers.json: |
      {
        "description": "Written by `npm run generate`. Edit its source instead.",
        "uid": "howdah-controllers",
        "title": "Howdah: controllers",
        "tags": [
          "howdah"
        ],
        "schemaVersion": 39,
        "time": {
          "from": "now-6h",
          "to": "now"
        },
        "refresh": "1m",
        "links": [
          {
            "type": "dashboards",
            "tags": [
              "howdah"
            ],
            "includeVars": true,
            "keepTime": true
          }
        ],
        "templating": {
          "list": [
            {
              "name": "datasource",
              "type": "datasource",
              "query": "prometheus"
            }
          ]
        },
        "panels": [
          {
            "id": 1,
            "title": "Leaders",
            "type": "timeseries",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "short",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "sum by (name) (leader_election_master_status{operator=\"howdah\"})",
                "legendFormat": "{{name}}",
                "instant": false,
                "range": true,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 0,
              "y": 0,
              "w": 8,
              "h": 8
            }
          },
          {
            "id": 2,
            "title": "Passes",
            "type": "timeseries",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "ops",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "sum by (controller, result) (rate(controller_runtime_reconcile_total{operator=\"howdah\"}[$__rate_interval]))",
                "legendFormat": "{{controller}} {{result}}",
                "instant": false,
                "range": true,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 8,
              "y": 0,
              "w": 8,
              "h": 8
            }
          },
          {
            "id": 3,
            "title": "Errors",
            "type": "timeseries",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "ops",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "sum by (controller) (rate(controller_runtime_reconcile_errors_total{operator=\"howdah\"}[$__rate_interval]))",
                "legendFormat": "{{controller}}",
                "instant": false,
                "range": true,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 16,
              "y": 0,
              "w": 8,
              "h": 8
            }
          },
          {
            "id": 4,
            "title": "Length of a pass, 99th percentile",
            "type": "timeseries",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "s",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "histogram_quantile(0.99, sum by (controller, le) (rate(controller_runtime_reconcile_time_seconds_bucket{operator=\"howdah\"}[$__rate_interval])))",
                "legendFormat": "{{controller}}",
                "instant": false,
                "range": true,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 0,
              "y": 8,
              "w": 8,
              "h": 8
            }
          },
          {
            "id": 5,
            "title": "Wait for a pass, 99th percentile",
            "type": "timeseries",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "s",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "histogram_quantile(0.99, sum by (controller, le) (rate(workqueue_queue_duration_seconds_bucket{operator=\"howdah\"}[$__rate_interval])))",
                "legendFormat": "{{controller}}",
                "instant": false,
                "range": true,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 8,
              "y": 8,
              "w": 8,
              "h": 8
            }
          },
          {
            "id": 6,
            "title": "Queue",
            "type": "timeseries",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "short",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "max by (controller) (workqueue_depth{operator=\"howdah\"})",
                "legendFormat": "{{controller}} waiting",
                "instant": false,
                "range": true,
                "format": "time_series"
              },
              {
                "refId": "B",
                "expr": "max by (controller) (controller_runtime_active_workers{operator=\"howdah\"})",
                "legendFormat": "{{controller}} running",
                "instant": false,
                "range": true,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 16,
              "y": 8,
              "w": 8,
              "h": 8
            }
          },
          {
            "id": 7,
            "title": "API requests",
            "type": "timeseries",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "reqps",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "sum by (method, code) (rate(rest_client_requests_total{operator=\"howdah\"}[$__rate_interval]))",
                "legendFormat": "{{method}} {{code}}",
                "instant": false,
                "range": true,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 0,
              "y": 16,
              "w": 8,
              "h": 8
            }
          },
          {
            "id": 8,
            "title": "Memory",
            "type": "timeseries",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "bytes",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "max by (pod) (process_resident_memory_bytes{operator=\"howdah\"})",
                "legendFormat": "{{pod}}",
                "instant": false,
                "range": true,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 8,
              "y": 16,
              "w": 8,
              "h": 8
            }
          },
          {
            "id": 9,
            "title": "Cores",
            "type": "timeseries",
            "datasource": {
              "type": "prometheus",
              "uid": "${datasource}"
            },
            "fieldConfig": {
              "defaults": {
                "unit": "short",
                "color": {
                  "mode": "palette-classic"
                }
              },
              "overrides": []
            },
            "targets": [
              {
                "refId": "A",
                "expr": "max by (pod) (rate(process_cpu_seconds_total{operator=\"howdah\"}[$__rate_interval]))",
                "legendFormat": "{{pod}}",
                "instant": false,
                "range": true,
                "format": "time_series"
              }
            ],
            "gridPos": {
              "x": 16,
              "y": 16,
              "w": 8,
              "h": 8
            }
          }
        ]
      }
