apiVersion: howdah.dev/v1alpha1
kind: Database
metadata: { name: shop }
spec: { replicas: 3, storage: { size: 1Gi }, archive: { volume: { size: 2Gi } } }
---
apiVersion: howdah.dev/v1alpha1
kind: User
metadata: { name: shop-app }
spec: { databaseRef: { name: shop }, grants: [{ database: app, access: Owner }] }
---
apiVersion: howdah.dev/v1alpha1
kind: Backup
metadata: { name: first }
spec: { databaseRef: { name: shop } }
