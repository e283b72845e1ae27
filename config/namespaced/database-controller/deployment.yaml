# Written by `npm run generate`. Edit its source instead.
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
            - name: WATCH_NAMESPACE
              valueFrom:
                fieldRef:
                  fieldPath: metadata.namespace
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
