# Written by `npm run generate`. Edit its source instead.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cron-job-cronjob-viewer
  labels:
    app.kubernetes.io/name: cron-job
    rbac.authorization.k8s.io/aggregate-to-view: 'true'
rules:
  - apiGroups:
      - batch.example.com
    resources:
      - cronjobs
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - batch.example.com
    resources:
      - cronjobs/status
    verbs:
      - get
