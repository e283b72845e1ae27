# Written by `npm run generate`. Edit its source instead.
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: service-mirror
  labels:
    app.kubernetes.io/name: service-mirror
    app.kubernetes.io/component: service-mirror
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: service-mirror
subjects:
  - kind: ServiceAccount
    name: service-mirror
