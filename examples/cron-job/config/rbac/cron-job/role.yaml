# Written by `npm run generate`. Edit its source instead.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cron-job
  labels:
    app.kubernetes.io/name: cron-job
    app.kubernetes.io/component: cron-job
rules:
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
      - batch.example.com
    resources:
      - cronjobs
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - batch.example.com
    resources:
      - cronjobs/finalizers
    verbs:
      - update
  - apiGroups:
      - batch.example.com
    resources:
      - cronjobs/status
    verbs:
      - update
  - apiGroups:
      - events.k8s.io
    resources:
      - events
    verbs:
      - get
      - create
      - patch
