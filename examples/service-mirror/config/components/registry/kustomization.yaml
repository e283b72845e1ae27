# Written by `npm run generate`. Edit its source instead.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - target:
      kind: ConfigMap
      name: service-mirror-install
    patch: |
      kind: ConfigMap
      metadata:
        name: service-mirror-install
        annotations:
          config.kubernetes.io/local-config: "true"
replacements:
  - source:
      kind: ConfigMap
      name: service-mirror-install
      fieldPath: data.registry
    targets:
      - select:
          kind: Deployment
          name: service-mirror
        fieldPaths:
          - spec.template.spec.containers.[name=controller].image
        options:
          delimiter: '/service-mirror:'
          index: 0
