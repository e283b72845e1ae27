# Written by `npm run generate`. Edit its source instead.
operands: {}
takesPullSecrets: false
deployment:
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: user-controller
    labels:
      app.kubernetes.io/name: howdah
      app.kubernetes.io/component: user-controller
  spec:
    replicas: 1
    selector:
      matchLabels:
        app.kubernetes.io/name: howdah
        app.kubernetes.io/component: user-controller
    template:
      metadata:
        labels:
          app.kubernetes.io/name: howdah
          app.kubernetes.io/component: user-controller
      spec:
        serviceAccountName: user-controller
        enableServiceLinks: false
        terminationGracePeriodSeconds: 10
        securityContext:
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        containers:
          - name: controller
            image: localhost/howdah/user-controller:0.1.0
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
        app.kubernetes.io/component: user-controller
    matchLabelKeys:
      - pod-template-hash
disruptionBudget:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    name: user-controller
    labels:
      app.kubernetes.io/name: howdah
      app.kubernetes.io/component: user-controller
  spec:
    maxUnavailable: 1
    unhealthyPodEvictionPolicy: AlwaysAllow
    selector:
      matchLabels:
        app.kubernetes.io/name: howdah
        app.kubernetes.io/component: user-controller
networkPolicy:
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata:
    name: user-controller
    labels:
      app.kubernetes.io/name: howdah
      app.kubernetes.io/component: user-controller
  spec:
    podSelector:
      matchLabels:
        app.kubernetes.io/name: howdah
        app.kubernetes.io/component: user-controller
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
      name: user-controller
      labels:
        app.kubernetes.io/name: howdah
        app.kubernetes.io/component: user-controller
  role:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata:
      name: howdah-user-controller
      labels:
        app.kubernetes.io/name: howdah
        app.kubernetes.io/component: user-controller
    rules:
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
          - databases
        verbs:
          - get
          - list
          - watch
      - apiGroups:
          - howdah.dev
        resources:
          - users
        verbs:
          - get
          - list
          - watch
          - patch
      - apiGroups:
          - howdah.dev
        resources:
          - users/finalizers
        verbs:
          - update
      - apiGroups:
          - howdah.dev
        resources:
          - users/status
        verbs:
          - update
  role_binding:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: howdah-user-controller
      labels:
        app.kubernetes.io/name: howdah
        app.kubernetes.io/component: user-controller
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: Role
      name: howdah-user-controller
    subjects:
      - kind: ServiceAccount
        name: user-controller
  leader_election_role:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata:
      name: user-controller-leader-election
      labels:
        app.kubernetes.io/name: howdah
        app.kubernetes.io/component: user-controller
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
          - user-controller
  leader_election_role_binding:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: user-controller-leader-election
      labels:
        app.kubernetes.io/name: howdah
        app.kubernetes.io/component: user-controller
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: Role
      name: user-controller-leader-election
    subjects:
      - kind: ServiceAccount
        name: user-controller
