# Written by `npm run generate`. Edit its source instead.

image:
  # Every image is REGISTRY/NAME, PostgreSQL's too. A Database keeps the image that it started with.
  registry: localhost/howdah
  tag: 0.1.0
  # An image with a digest ignores the tag.
  digests:
    database-controller: ''
    backup-controller: ''
    user-controller: ''
    postgres-15: ''
    postgres-16: ''
    postgres-17: ''
    postgres-18: ''
    agent: ''
  # Of the controllers' own.
  pullPolicy: IfNotPresent

# For the controllers and for new Databases. Each must exist in this namespace and in the Database's.
imagePullSecrets: []

# With none, the controllers watch the whole cluster. Otherwise they get Roles in these only.
watchNamespaces: []

controllers:
  database:
    enabled: true
    # One works at a time. Above 1, they get a disruption budget.
    replicas: 1
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
      limits:
        memory: 512Mi
    # Further settings, such as LOG_LEVEL: debug.
    env: {}
    nodeSelector: {}
    tolerations: []
    affinity: {}
    # With none, replicas prefer different nodes.
    topologySpreadConstraints: []
    priorityClassName: ''
    podLabels: {}
    podAnnotations: {}
  backup:
    enabled: true
    # One works at a time. Above 1, they get a disruption budget.
    replicas: 1
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
      limits:
        memory: 512Mi
    # Further settings, such as LOG_LEVEL: debug.
    env: {}
    nodeSelector: {}
    tolerations: []
    affinity: {}
    # With none, replicas prefer different nodes.
    topologySpreadConstraints: []
    priorityClassName: ''
    podLabels: {}
    podAnnotations: {}
  user:
    enabled: true
    # One works at a time. Above 1, they get a disruption budget.
    replicas: 1
    resources:
      requests:
        cpu: 100m
        memory: 128Mi
      limits:
        memory: 512Mi
    # Further settings, such as LOG_LEVEL: debug.
    env: {}
    nodeSelector: {}
    tolerations: []
    affinity: {}
    # With none, replicas prefer different nodes.
    topologySpreadConstraints: []
    priorityClassName: ''
    podLabels: {}
    podAnnotations: {}

# They are upgraded with the chart, and stay when it is removed or this is turned off.
crds:
  enabled: true

# ClusterRoles that add the kinds to Kubernetes' admin, edit and view.
aggregatedRoles:
  enabled: true

# For the controllers' pods.
networkPolicies:
  enabled: false
  # Besides metrics, from namespaces labelled metrics=enabled.
  extraIngress: []
  # Besides DNS, the API server's usual ports and the pods of Databases.
  extraEgress: []

monitoring:
  # PodMonitors and alerts. They need the Prometheus Operator's CRDs.
  enabled: false
  # With those, a ConfigMap of Grafana dashboards.
  dashboards: true
  # Those by which your Prometheus selects them, such as release: kube-prometheus-stack.
  labels: {}

# Each is a Database: name and spec, and optionally labels, annotations and namespace. That must exist, and is
# by default the first of watchNamespaces, or else "default". Helm never deletes one: use kubectl for that.
databases: []

# Each is a User: name and spec, and optionally labels, annotations and namespace. That must exist, and is
# by default the first of watchNamespaces, or else "default". Helm never deletes one: use kubectl for that.
users: []

# Each is a Backup: name and spec, and optionally labels, annotations and namespace. That must exist, and is
# by default the first of watchNamespaces, or else "default". Helm never deletes one: use kubectl for that.
backups: []
