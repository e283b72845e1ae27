# Written by `npm run generate`. Edit its source instead.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - cron-job-self-signed.yaml
  - cron-job-authority.yaml
  - cron-job-issuer.yaml
  - cron-job-certificate.yaml
patches:
  - target:
      kind: Deployment
      name: cron-job
    patch: |
      kind: Deployment
      metadata:
        name: cron-job
      apiVersion: apps/v1
      spec:
        template:
          spec:
            volumes:
              - name: webhook-tls
                secret:
                  secretName: cron-job-webhook-tls
            containers:
              - name: controller
                env:
                  - name: WEBHOOK_CERT_DIR
                    value: /var/run/webhook
                volumeMounts:
                  - name: webhook-tls
                    mountPath: /var/run/webhook
                    readOnly: true
  - target:
      kind: MutatingWebhookConfiguration
      name: cron-job.batch.example.com
    patch: |
      kind: MutatingWebhookConfiguration
      metadata:
        name: cron-job.batch.example.com
        annotations:
          cert-manager.io/inject-ca-from: cron-job-system/cron-job-webhook-tls
  - target:
      kind: ValidatingWebhookConfiguration
      name: cron-job.batch.example.com
    patch: |
      kind: ValidatingWebhookConfiguration
      metadata:
        name: cron-job.batch.example.com
        annotations:
          cert-manager.io/inject-ca-from: cron-job-system/cron-job-webhook-tls
  - target:
      kind: CustomResourceDefinition
      name: cronjobs.batch.example.com
    patch: |
      kind: CustomResourceDefinition
      metadata:
        name: cronjobs.batch.example.com
        annotations:
          cert-manager.io/inject-ca-from: cron-job-system/cron-job-webhook-tls
  - target:
      kind: Role
      name: cron-job-certificate
    patch: |
      kind: Role
      metadata:
        name: cron-job-certificate
      apiVersion: rbac.authorization.k8s.io/v1
      $patch: delete
  - target:
      kind: RoleBinding
      name: cron-job-certificate
    patch: |
      kind: RoleBinding
      metadata:
        name: cron-job-certificate
      apiVersion: rbac.authorization.k8s.io/v1
      $patch: delete
  - target:
      kind: ClusterRole
      name: cron-job-trust
    patch: |
      kind: ClusterRole
      metadata:
        name: cron-job-trust
      apiVersion: rbac.authorization.k8s.io/v1
      $patch: delete
  - target:
      kind: ClusterRoleBinding
      name: cron-job-trust
    patch: |
      kind: ClusterRoleBinding
      metadata:
        name: cron-job-trust
      apiVersion: rbac.authorization.k8s.io/v1
      $patch: delete
