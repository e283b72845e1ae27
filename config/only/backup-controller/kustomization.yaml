# Written by `npm run generate`. Edit its source instead.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../crd/databases
  - ../../rbac/aggregated/databases
  - ../../crd/backups
  - ../../rbac/aggregated/backups
  - ../../guard
  - ../../manager/namespace
  - ../../rbac/backup-controller
  - ../../manager/backup-controller
