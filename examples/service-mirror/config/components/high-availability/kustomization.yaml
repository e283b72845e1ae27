# Written by `npm run generate`. Edit its source instead.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - service-mirror.yaml
patches:
  - target:
      kind: Deployment
      name: service-mirror
    patch: |
      kind: Deployment
      metadata:
        name: service-mirror
      spec:
        replicas: 2
        template:
          spec:
            topologySpreadConstraints:
              - topologyKey: kubernetes.io/hostname
                maxSkew: 1
                whenUnsatisfiable: ScheduleAnyway
                labelSelector:
                  matchLabels:
                    app.kubernetes.io/name: service-mirror
                    app.kubernetes.io/component: service-mirror
                matchLabelKeys:
                  - pod-template-hash
