# Written by `npm run generate`. Edit its source instead.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: cron-job
  namespace: cron-job-system
  labels:
    app.kubernetes.io/name: cron-job
    app.kubernetes.io/component: cron-job
