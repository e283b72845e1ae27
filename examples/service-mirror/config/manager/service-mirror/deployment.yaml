# Written by `npm run generate`. Edit its source instead.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: service-mirror
  namespace: service-mirror-system
  labels:
    app.kubernetes.io/name: service-mirror
    app.kubernetes.io/component: service-mirror
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: service-mirror
      app.kubernetes.io/component: service-mirror
  template:
    metadata:
      labels:
        app.kubernetes.io/name: service-mirror
        app.kubernetes.io/component: service-mirror
    spec:
      serviceAccountName: service-mirror
      enableServiceLinks: false
      terminationGracePeriodSeconds: 10
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: controller
          image: localhost/service-mirror/service-mirror:0.1.0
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
