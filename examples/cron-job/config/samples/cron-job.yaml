apiVersion: batch.example.com/v2
kind: CronJob
metadata:
  name: greeting
spec:
  schedule: { minute: '*/2' }
  jobTemplate:
    spec:
      template:
        spec:
          containers:
            - name: main
              image: docker.io/library/busybox
              args: [echo, Hello]
              resources: { limits: { cpu: 0.1, memory: 16Mi } }
