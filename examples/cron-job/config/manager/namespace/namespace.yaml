# Written by `npm run generate`. Edit its source instead.
apiVersion: v1
kind: Namespace
metadata:
  name: cron-job-system
  labels:
    pod-security.kubernetes.io/enforce: restricted
