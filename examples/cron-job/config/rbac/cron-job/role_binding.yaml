# Written by `npm run generate`. Edit its source instead.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: cron-job
  labels:
    app.kubernetes.io/name: cron-job
    app.kubernetes.io/component: cron-job
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cron-job
subjects:
  - kind: ServiceAccount
    name: cron-job
    namespace: cron-job-system
