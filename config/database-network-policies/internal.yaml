# Written by `npm run generate`. Edit its source instead.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: howdah-internal
  labels:
    app.kubernetes.io/name: howdah
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: howdah
    matchExpressions:
      - key: app.kubernetes.io/component
        operator: In
        values:
          - instance
          - pooler
          - archive
          - source
          - restore
          - task
          - backup
          - drill
  policyTypes:
    - Ingress
    - Egress
  ingress:
    - from:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: howdah
            matchExpressions:
              - key: app.kubernetes.io/component
                operator: In
                values:
                  - instance
                  - pooler
                  - archive
                  - source
                  - restore
                  - task
                  - backup
                  - drill
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: howdah
            matchExpressions:
              - key: app.kubernetes.io/component
                operator: In
                values:
                  - database-controller
                  - backup-controller
                  - user-controller
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: howdah-system
          podSelector:
            matchLabels:
              app.kubernetes.io/name: howdah
            matchExpressions:
              - key: app.kubernetes.io/component
                operator: In
                values:
                  - database-controller
                  - backup-controller
                  - user-controller
        - namespaceSelector:
            matchLabels:
              howdah.dev/controllers: enabled
          podSelector:
            matchLabels:
              app.kubernetes.io/name: howdah
            matchExpressions:
              - key: app.kubernetes.io/component
                operator: In
                values:
                  - database-controller
                  - backup-controller
                  - user-controller
      ports:
        - protocol: TCP
          port: 5432
        - protocol: TCP
          port: 8008
        - protocol: TCP
          port: 8080
        - protocol: TCP
          port: 8432
        - protocol: TCP
          port: 9184
        - protocol: TCP
          port: 9187
    - from:
        - namespaceSelector:
            matchLabels:
              metrics: enabled
      ports:
        - protocol: TCP
          port: 9187
  egress:
    - ports:
        - protocol: UDP
          port: 53
        - protocol: TCP
          port: 53
        - protocol: UDP
          port: 5353
        - protocol: TCP
          port: 5353
    - ports:
        - protocol: TCP
          port: 443
        - protocol: TCP
          port: 6443
        - protocol: TCP
          port: 8443
    - to:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: howdah
            matchExpressions:
              - key: app.kubernetes.io/component
                operator: In
                values:
                  - instance
                  - pooler
                  - archive
                  - source
                  - restore
                  - task
                  - backup
                  - drill
    - to:
        - ipBlock:
            cidr: 169.254.169.254/32
      ports:
        - protocol: TCP
          port: 80
    - to:
        - ipBlock:
            cidr: 169.254.169.252/32
      ports:
        - protocol: TCP
          port: 988
    - ports:
        - protocol: TCP
          port: 5432
