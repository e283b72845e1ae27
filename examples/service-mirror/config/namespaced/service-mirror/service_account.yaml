# Written by `npm run generate`. Edit its source instead.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: service-mirror
  labels:
    app.kubernetes.io/name: service-mirror
    app.kubernetes.io/component: service-mirror
