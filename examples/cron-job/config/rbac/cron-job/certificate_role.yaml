# Written by `npm run generate`. Edit its source instead.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: cron-job-certificate
  namespace: cron-job-system
  labels:
    app.kubernetes.io/name: cron-job
    app.kubernetes.io/component: cron-job
rules:
  - apiGroups:
      - ''
    resources:
      - secrets
    resourceNames:
      - cron-job-webhook-certificate
    verbs:
      - get
      - create
      - patch
