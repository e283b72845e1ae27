# Written by `npm run generate`. Edit its source instead.
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: cron-job-webhook-self-signed
  namespace: cron-job-system
  labels:
    app.kubernetes.io/name: cron-job
    app.kubernetes.io/component: cron-job
spec:
  selfSigned: {}
