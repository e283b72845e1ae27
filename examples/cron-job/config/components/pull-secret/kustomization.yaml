# Written by `npm run generate`. Edit its source instead.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - target:
      kind: ConfigMap
      name: cron-job-install
    patch: |
      kind: ConfigMap
      metadata:
        name: cron-job-install
        annotations:
          config.kubernetes.io/local-config: "true"
replacements:
  - source:
      kind: ConfigMap
      name: cron-job-install
      fieldPath: data.pullSecret
    targets:
      - select:
          kind: Deployment
          name: cron-job
        fieldPaths:
          - spec.template.spec.imagePullSecrets.0.name
        options:
          create: true
