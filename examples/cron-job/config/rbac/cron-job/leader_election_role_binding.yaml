# Written by `npm run generate`. Edit its source instead.
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: cron-job-leader-election
  namespace: cron-job-system
  labels:
    app.kubernetes.io/name: cron-job
    app.kubernetes.io/component: cron-job
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: cron-job-leader-election
subjects:
  - kind: ServiceAccount
    name: cron-job
    namespace: cron-job-system
