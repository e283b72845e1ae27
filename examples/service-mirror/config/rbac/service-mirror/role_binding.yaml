# Written by `npm run generate`. Edit its source instead.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: service-mirror
  labels:
    app.kubernetes.io/name: service-mirror
    app.kubernetes.io/component: service-mirror
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: service-mirror
subjects:
  - kind: ServiceAccount
    name: service-mirror
    namespace: service-mirror-system
