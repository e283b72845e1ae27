# Written by `npm run generate`. Edit its source instead.
operands:
  RELATED_IMAGE_POSTGRES_15: postgres-15
  RELATED_IMAGE_POSTGRES_16: postgres-16
  RELATED_IMAGE_POSTGRES_17: postgres-17
  RELATED_IMAGE_POSTGRES_18: postgres-18
  RELATED_IMAGE_AGENT: agent
takesPullSecrets: true
deployment:
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: database-controller
    labels:
      app.kubernetes.io/name: howdah
      app.kubernetes.io/component: database-controller
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: howdah
        app.kubernetes.io/component: database-controller
    template:
      metadata:
        labels:
          app.kubernetes.io/name: howdah
          app.kubernetes.io/component: database-controller
      spec:
        serviceAccountName: database-controller
        enableServiceLinks: false
        terminationGracePeriodSeconds: 10
        securityContext:
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        containers:
          - name: controller
            image: localhost/howdah/database-controller:0.1.0
            env:
              - name: RELATED_IMAGE_POSTGRES_15
                value: localhost/howdah/postgres-15:0.1.0
              - name: RELATED_IMAGE_POSTGRES_16
                value: localhost/howdah/postgres-16:0.1.0
              - name: RELATED_IMAGE_POSTGRES_17
                value: localhost/howdah/postgres-17:0.1.0
              - name: RELATED_IMAGE_POSTGRES_18
                value: localhost/howdah/postgres-18:0.1.0
              - name: RELATED_IMAGE_AGENT
                value: localhost/howdah/agent:0.1.0
            ports:
              - name: metrics
                containerPort: 8080
              - name: health
                containerPort: 8081
            startupProbe:
              httpGet:
                path: /readyz
                port: health
              periodSeconds: 1
              timeoutSeconds: 5
              failureThreshold: 3600
            readinessProbe:
              httpGet:
                path: /readyz
                port: health
              periodSeconds: 10
              timeoutSeconds: 5
            livenessProbe:
              httpGet:
                path: /healthz
                port: health
              periodSeconds: 20
              timeoutSeconds: 10
            resources:
              requests:
                cpu: 100m
                memory: 128Mi
              limits:
                memory: 512Mi
            securityContext:
              allowPrivilegeEscalation: false
              readOnlyRootFilesystem: true
              capabilities:
                drop:
                  - ALL
spread:
  - topologyKey: kubernetes.io/hostname
    maxSkew: 1
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels:
        app.kubernetes.io/name: howdah
        app.kubernetes.io/component: database-controller
    matchLabelKeys:
      - pod-template-hash
disruptionBudget:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    name: database-controller
    labels:
      app.kubernetes.io/name: howdah
      app.kubernetes.io/component: database-controller
  spec:
    maxUnavailable: 1
    unhealthyPodEvictionPolicy: AlwaysAllow
    selector:
      matchLabels:
        app.kubernetes.io/name: howdah
        app.kubernetes.io/component: database-controller
networkPolicy:
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata:
    name: database-controller
    labels:
      app.kubernetes.io/name: howdah
      app.kubernetes.io/component: database-controller
  spec:
    podSelector:
      matchLabels:
        app.kubernetes.io/name: howdah
        app.kubernetes.io/component: database-controller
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
                app.kubernetes.io/name: howdah
rbac:
  service_account:
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: database-controller
      labels:
        app.kubernetes.io/name: howdah
        app.kubernetes.io/component: database-controller
  role:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata:
      name: howdah-database-controller
      labels:
        app.kubernetes.io/name: howdah
        app.kubernetes.io/component: database-controller
    rules:
      - apiGroups:
          - ''
        resources:
          - configmaps
        verbs:
          - get
          - list
          - watch
          - create
          - patch
          - delete
      - apiGroups:
          - ''
        resources:
          - persistentvolumeclaims
        verbs:
          - get
          - list
          - watch
          - create
          - patch
          - delete
      - apiGroups:
          - ''
        resources:
          - pods
        verbs:
          - get
          - list
          - watch
          - patch
          - delete
      - apiGroups:
          - ''
        resources:
          - pods/resize
        verbs:
          - patch
      - apiGroups:
          - ''
        resources:
          - secrets
        verbs:
          - get
          - list
          - watch
          - create
          - patch
          - delete
      - apiGroups:
          - ''
        resources:
          - serviceaccounts
        verbs:
          - get
          - list
          - watch
          - create
          - patch
          - delete
      - apiGroups:
          - ''
        resources:
          - services
        verbs:
          - get
          - list
          - watch
          - create
          - patch
          - delete
      - apiGroups:
          - apps
        resources:
          - deployments
        verbs:
          - get
          - list
          - watch
          - create
          - patch
          - delete
      - apiGroups:
          - apps
        resources:
          - statefulsets
        verbs:
          - get
          - list
          - watch
          - create
          - patch
          - delete
      - apiGroups:
          - batch
        resources:
          - jobs
        verbs:
          - get
          - list
          - watch
          - create
          - patch
          - delete
      - apiGroups:
          - events.k8s.io
        resources:
          - events
        verbs:
          - get
          - create
          - patch
      - apiGroups:
          - howdah.dev
        resources:
          - backups
        verbs:
          - get
          - list
          - watch
      - apiGroups:
          - howdah.dev
        resources:
          - databases
        verbs:
          - get
          - list
          - watch
          - patch
      - apiGroups:
          - howdah.dev
        resources:
          - databases/finalizers
        verbs:
          - update
      - apiGroups:
          - howdah.dev
        resources:
          - databases/status
        verbs:
          - update
      - apiGroups:
          - policy
        resources:
          - poddisruptionbudgets
        verbs:
          - get
          - list
          - watch
          - create
          - patch
          - delete
      - apiGroups:
          - rbac.authorization.k8s.io
        resources:
          - rolebindings
        verbs:
          - get
          - list
          - watch
          - create
          - patch
          - delete
      - apiGroups:
          - rbac.authorization.k8s.io
        resources:
          - roles
        verbs:
          - get
          - list
          - watch
          - create
          - patch
          - delete
      - apiGroups:
          - snapshot.storage.k8s.io
        resources:
          - volumesnapshots
        verbs:
          - get
          - create
          - delete
  role_binding:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: howdah-database-controller
      labels:
        app.kubernetes.io/name: howdah
        app.kubernetes.io/component: database-controller
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: Role
      name: howdah-database-controller
    subjects:
      - kind: ServiceAccount
        name: database-controller
  leader_election_role:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata:
      name: database-controller-leader-election
      labels:
        app.kubernetes.io/name: howdah
        app.kubernetes.io/component: database-controller
    rules:
      - apiGroups:
          - coordination.k8s.io
        resources:
          - leases
        verbs:
          - create
      - apiGroups:
          - coordination.k8s.io
        resources:
          - leases
        verbs:
          - get
          - patch
        resourceNames:
          - database-controller
  leader_election_role_binding:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: database-controller-leader-election
      labels:
        app.kubernetes.io/name: howdah
        app.kubernetes.io/component: database-controller
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: Role
      name: database-controller-leader-election
    subjects:
      - kind: ServiceAccount
        name: database-controller
