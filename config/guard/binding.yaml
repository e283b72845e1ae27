# Written by `npm run generate`. Edit its source instead.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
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
  policyName: howdah-guard
  validationActions:
    - Deny
