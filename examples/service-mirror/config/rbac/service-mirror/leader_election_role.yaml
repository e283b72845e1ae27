# Written by `npm run generate`. Edit its source instead.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: service-mirror-leader-election
  namespace: service-mirror-system
  labels:
    app.kubernetes.io/name: service-mirror
    app.kubernetes.io/component: service-mirror
rules:
  - apiGroups:
      - coordination.k8s.io
    resources:
      - leases
    verbs:
      - create
  - apiGroups:
      - coordination.k8s.io
    resources:
      - leases
    verbs:
      - get
      - patch
    resourceNames:
      - service-mirror
