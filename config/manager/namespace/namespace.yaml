# Written by `npm run generate`. Edit its source instead.
apiVersion: v1
kind: Namespace
metadata:
  name: howdah-system
  labels:
    pod-security.kubernetes.io/enforce: restricted
    app.kubernetes.io/name: howdah
  annotations:
    helm.sh/resource-policy: keep
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
