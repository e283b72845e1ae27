# Written by `npm run generate`. Edit its source instead.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - service-mirror.yaml
