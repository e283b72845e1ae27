# Written by `npm run generate`. Edit its source instead.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: cron-job-leader-election
  namespace: cron-job-system
  labels:
    app.kubernetes.io/name: cron-job
    app.kubernetes.io/component: cron-job
rules:
  - apiGroups:
      - coordination.k8s.io
    resources:
      - leases
    verbs:
      - create
  - apiGroups:
      - coordination.k8s.io
    resources:
      - leases
    verbs:
      - get
      - patch
    resourceNames:
      - cron-job
