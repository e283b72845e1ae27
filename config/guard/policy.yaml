# Written by `npm run generate`. Edit its source instead.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: howdah-guard
  labels:
    app.kubernetes.io/name: howdah
  annotations:
    helm.sh/resource-policy: keep
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
  finalizers:
    - howdah.dev/guard
spec:
  matchConstraints:
    resourceRules:
      - apiGroups:
          - apiextensions.k8s.io
        apiVersions:
          - '*'
        operations:
          - DELETE
        resources:
          - customresourcedefinitions
      - apiGroups:
          - ''
        apiVersions:
          - '*'
        operations:
          - DELETE
        resources:
          - namespaces
  matchConditions:
    - name: is-ours
      expression: 'request.kind.kind == ''Namespace'' ? oldObject.metadata.?labels[?''app.kubernetes.io/name''].orValue('''') == ''howdah'' : oldObject.metadata.name in ["databases.howdah.dev","users.howdah.dev","backups.howdah.dev"]'
  validations:
    - expression: oldObject.metadata.?annotations[?'howdah.dev/allow-deletion'].orValue('') == 'true'
      messageExpression: "'It is kept, because deleting it would delete every Database, User and Backup in it. The controllers can be removed without it. To delete it all the same, first run: kubectl annotate ' + request.resource.resource + '/' + oldObject.metadata.name + ' howdah.dev/allow-deletion=true'"
      reason: Forbidden
