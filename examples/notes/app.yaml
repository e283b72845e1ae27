apiVersion: apps/v1
kind: Deployment
metadata: { name: notes-app }
spec:
  replicas: 2
  selector: { matchLabels: { app: notes } }
  template:
    metadata: { labels: { app: notes } }
    spec:
      securityContext: { runAsNonRoot: true, seccompProfile: { type: RuntimeDefault } }
      initContainers:
        - name: migrate
          image: localhost/notes/migrate:0.1.0
          env:
            - { name: DATABASE_URL, valueFrom: { secretKeyRef: { name: notes, key: uri } } }
            - { name: NODE_EXTRA_CA_CERTS, value: /db/ca.crt }
          volumeMounts: [{ name: db, mountPath: /db }, { name: drizzle, mountPath: /drizzle }]
          securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
      containers:
        - name: server
          image: localhost/notes/server:0.1.0
          env:
            - { name: DATABASE_URL, valueFrom: { secretKeyRef: { name: notes, key: pooler-uri } } }
            - { name: NODE_EXTRA_CA_CERTS, value: /db/ca.crt }
          readinessProbe: { tcpSocket: { port: 8080 }, periodSeconds: 2 }
          volumeMounts: [{ name: db, mountPath: /db }]
          securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
      volumes:
        - { name: db, secret: { secretName: notes } }
        - name: drizzle
          projected:
            sources:
              - configMap: { name: notes-migrations }
              - configMap: { name: notes-migrations, items: [{ key: _journal.json, path: meta/_journal.json }] }
---
apiVersion: v1
kind: Service
metadata: { name: notes-app }
spec:
  selector: { app: notes }
  ports: [{ port: 80, targetPort: 8080 }]
