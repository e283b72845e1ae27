apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [database.yaml, app.yaml]
configMapGenerator:
  - name: notes-migrations
    files: [drizzle/meta/_journal.json, drizzle/0000_notes.sql, drizzle/0001_created_at.sql]
