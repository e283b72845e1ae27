# Written by `npm run generate`. Edit its source instead.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - cron-job.yaml
patches:
  - target:
      kind: Deployment
      name: cron-job
    patch: |
      kind: Deployment
      metadata:
        name: cron-job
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
                    app.kubernetes.io/name: cron-job
                    app.kubernetes.io/component: cron-job
                matchLabelKeys:
                  - pod-template-hash
