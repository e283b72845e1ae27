# Written by `npm run generate`. Edit its source instead.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: howdah-clients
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
  policyTypes:
    - Ingress
  ingress:
    - from:
        - podSelector: {}
        - namespaceSelector:
            matchLabels:
              howdah.dev/clients: enabled
      ports:
        - protocol: TCP
          port: 5432
