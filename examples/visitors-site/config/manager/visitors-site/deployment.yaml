# Written by `npm run generate`. Edit its source instead.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: visitors-site
  namespace: visitors-site-system
  labels:
    app.kubernetes.io/name: visitors-site
    app.kubernetes.io/component: visitors-site
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: visitors-site
      app.kubernetes.io/component: visitors-site
  template:
    metadata:
      labels:
        app.kubernetes.io/name: visitors-site
        app.kubernetes.io/component: visitors-site
    spec:
      serviceAccountName: visitors-site
      enableServiceLinks: false
      terminationGracePeriodSeconds: 20
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: controller
          image: localhost/visitors-site/visitors-site:0.1.0
          env:
            - name: RELATED_IMAGE_BACKEND
              value: localhost/visitors-site/backend:0.1.0
            - name: RELATED_IMAGE_FRONTEND
              value: localhost/visitors-site/frontend:0.1.0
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
