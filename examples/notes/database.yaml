apiVersion: howdah.dev/v1alpha1
kind: Database
metadata: { name: notes }
spec:
  replicas: 2
  pooler: {}
---
apiVersion: howdah.dev/v1alpha1
kind: User
metadata: { name: notes }
spec:
  databaseRef: { name: notes }
  grants: [{ database: app, access: Owner }]
