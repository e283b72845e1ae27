# Written by `npm run generate`. Edit its source instead.
apiVersion: v1
kind: Service
metadata:
  name: cron-job-webhook
  namespace: cron-job-system
  labels:
    app.kubernetes.io/name: cron-job
    app.kubernetes.io/component: cron-job
spec:
  selector:
    app.kubernetes.io/name: cron-job
    app.kubernetes.io/component: cron-job
  ports:
    - name: webhook
      port: 443
      targetPort: 9443
