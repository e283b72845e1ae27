# Written by `npm run generate`. Edit its source instead.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: howdah-backup-controller
  labels:
    app.kubernetes.io/name: howdah
    app.kubernetes.io/component: backup-controller
rules:
  - apiGroups:
      - ''
    resources:
      - pods
    verbs:
      - get
      - list
      - watch
      - patch
  - apiGroups:
      - batch
    resources:
      - jobs
    verbs:
      - get
      - list
      - watch
      - create
      - patch
      - delete
  - apiGroups:
      - events.k8s.io
    resources:
      - events
    verbs:
      - get
      - create
      - patch
  - apiGroups:
      - howdah.dev
    resources:
      - backups
    verbs:
      - get
      - list
      - watch
      - create
      - patch
      - delete
  - apiGroups:
      - howdah.dev
    resources:
      - backups/finalizers
    verbs:
      - update
  - apiGroups:
      - howdah.dev
    resources:
      - backups/status
    verbs:
      - update
  - apiGroups:
      - howdah.dev
    resources:
      - databases
    verbs:
      - get
      - list
      - watch
