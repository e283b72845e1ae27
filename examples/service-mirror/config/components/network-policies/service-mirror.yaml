# Written by `npm run generate`. Edit its source instead.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: service-mirror
  namespace: service-mirror-system
  labels:
    app.kubernetes.io/name: service-mirror
    app.kubernetes.io/component: service-mirror
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: service-mirror
      app.kubernetes.io/component: service-mirror
  policyTypes:
    - Ingress
    - Egress
  ingress:
    - from:
        - namespaceSelector:
            matchLabels:
              metrics: enabled
      ports:
        - protocol: TCP
          port: metrics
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
        - namespaceSelector: {}
          podSelector:
            matchLabels:
              app.kubernetes.io/name: service-mirror
