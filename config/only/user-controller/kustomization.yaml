# Written by `npm run generate`. Edit its source instead.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../crd/databases
  - ../../rbac/aggregated/databases
  - ../../crd/users
  - ../../rbac/aggregated/users
  - ../../guard
  - ../../manager/namespace
  - ../../rbac/user-controller
  - ../../manager/user-controller
