# Written by `npm run generate`. Edit its source instead.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cron-job
  namespace: cron-job-system
  labels:
    app.kubernetes.io/name: cron-job
    app.kubernetes.io/component: cron-job
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: cron-job
      app.kubernetes.io/component: cron-job
  template:
    metadata:
      labels:
        app.kubernetes.io/name: cron-job
        app.kubernetes.io/component: cron-job
    spec:
      serviceAccountName: cron-job
      enableServiceLinks: false
      terminationGracePeriodSeconds: 20
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: controller
          image: localhost/cron-job/cron-job:0.1.0
          ports:
            - name: metrics
              containerPort: 8080
            - name: health
              containerPort: 8081
            - name: webhook
              containerPort: 9443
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
