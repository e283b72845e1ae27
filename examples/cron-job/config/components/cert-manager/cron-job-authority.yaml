# Written by `npm run generate`. Edit its source instead.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: cron-job-webhook-authority
  namespace: cron-job-system
  labels:
    app.kubernetes.io/name: cron-job
    app.kubernetes.io/component: cron-job
spec:
  isCA: true
  commonName: cron-job-webhook
  duration: 87600h
  secretName: cron-job-webhook-authority
  privateKey:
    algorithm: ECDSA
    rotationPolicy: Never
  issuerRef:
    name: cron-job-webhook-self-signed
