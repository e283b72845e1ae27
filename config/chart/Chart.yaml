# Written by `npm run generate`. Edit its source instead.
apiVersion: v2
name: howdah
description: PostgreSQL with failover, backups and logins, declared as Kubernetes objects
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: '>=1.30.0-0'
keywords:
  - postgresql
  - postgres
  - database
  - patroni
  - pgbackrest
