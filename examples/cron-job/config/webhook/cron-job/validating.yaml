# Written by `npm run generate`. Edit its source instead.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: cron-job.batch.example.com
  labels:
    app.kubernetes.io/name: cron-job
    app.kubernetes.io/component: cron-job
webhooks:
  - name: validate-batch-example-com-v1-cronjob.batch.example.com
    clientConfig:
      service:
        name: cron-job-webhook
        namespace: cron-job-system
        path: /validate-batch-example-com-v1-cronjob
        port: 443
    admissionReviewVersions:
      - v1
    sideEffects: None
    matchPolicy: Equivalent
    rules:
      - apiGroups:
          - batch.example.com
        apiVersions:
          - v1
        resources:
          - cronjobs
        operations:
          - CREATE
          - UPDATE
    failurePolicy: Fail
    timeoutSeconds: 10
