# Written by `npm run generate`. Edit its source instead.
apiVersion: v1
kind: Namespace
metadata:
  name: service-mirror-system
  labels:
    pod-security.kubernetes.io/enforce: restricted
