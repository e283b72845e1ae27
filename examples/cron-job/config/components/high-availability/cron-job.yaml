# Written by `npm run generate`. Edit its source instead.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: cron-job
  namespace: cron-job-system
  labels:
    app.kubernetes.io/name: cron-job
    app.kubernetes.io/component: cron-job
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: cron-job
      app.kubernetes.io/component: cron-job
