# Written by `npm run generate`. Edit its source instead.
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: howdah-poolers
  namespace: howdah-system
  labels:
    app.kubernetes.io/name: howdah
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: howdah
    matchExpressions:
      - key: app.kubernetes.io/component
        operator: In
        values:
          - pooler
  namespaceSelector:
    any: true
  podMetricsEndpoints:
    - port: metrics
      relabelings:
        - sourceLabels:
            - __meta_kubernetes_pod_label_howdah_dev_pooler
            - __meta_kubernetes_pod_label_howdah_dev_pooler_ro
          regex: ;?([^;]*);?
          targetLabel: database
