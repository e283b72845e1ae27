# Written by `npm run generate`. Edit its source instead.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: cron-job-webhook-tls
  namespace: cron-job-system
  labels:
    app.kubernetes.io/name: cron-job
    app.kubernetes.io/component: cron-job
spec:
  dnsNames:
    - cron-job-webhook.cron-job-system.svc
  secretName: cron-job-webhook-tls
  privateKey:
    algorithm: ECDSA
  issuerRef:
    name: cron-job-webhook-issuer
