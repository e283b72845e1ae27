# Written by `npm run generate`. Edit its source instead.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - target:
      kind: ConfigMap
      name: howdah-install
    patch: |
      kind: ConfigMap
      metadata:
        name: howdah-install
        annotations:
          config.kubernetes.io/local-config: "true"
replacements:
  - source:
      kind: ConfigMap
      name: howdah-install
      fieldPath: data.registry
    targets:
      - select:
          kind: Deployment
          name: database-controller
        fieldPaths:
          - spec.template.spec.containers.[name=controller].image
        options:
          delimiter: '/database-controller:'
          index: 0
      - select:
          kind: Deployment
          name: database-controller
        fieldPaths:
          - spec.template.spec.containers.[name=controller].env.[name=RELATED_IMAGE_POSTGRES_15].value
        options:
          delimiter: '/postgres-15:'
          index: 0
      - select:
          kind: Deployment
          name: database-controller
        fieldPaths:
          - spec.template.spec.containers.[name=controller].env.[name=RELATED_IMAGE_POSTGRES_16].value
        options:
          delimiter: '/postgres-16:'
          index: 0
      - select:
          kind: Deployment
          name: database-controller
        fieldPaths:
          - spec.template.spec.containers.[name=controller].env.[name=RELATED_IMAGE_POSTGRES_17].value
        options:
          delimiter: '/postgres-17:'
          index: 0
      - select:
          kind: Deployment
          name: database-controller
        fieldPaths:
          - spec.template.spec.containers.[name=controller].env.[name=RELATED_IMAGE_POSTGRES_18].value
        options:
          delimiter: '/postgres-18:'
          index: 0
      - select:
          kind: Deployment
          name: database-controller
        fieldPaths:
          - spec.template.spec.containers.[name=controller].env.[name=RELATED_IMAGE_AGENT].value
        options:
          delimiter: '/agent:'
          index: 0
      - select:
          kind: Deployment
          name: backup-controller
        fieldPaths:
          - spec.template.spec.containers.[name=controller].image
        options:
          delimiter: '/backup-controller:'
          index: 0
      - select:
          kind: Deployment
          name: user-controller
        fieldPaths:
          - spec.template.spec.containers.[name=controller].image
        options:
          delimiter: '/user-controller:'
          index: 0
