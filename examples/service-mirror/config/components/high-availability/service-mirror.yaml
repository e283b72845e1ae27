# Written by `npm run generate`. Edit its source instead.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: service-mirror
  namespace: service-mirror-system
  labels:
    app.kubernetes.io/name: service-mirror
    app.kubernetes.io/component: service-mirror
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: service-mirror
      app.kubernetes.io/component: service-mirror
