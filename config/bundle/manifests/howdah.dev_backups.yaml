# Written by `npm run generate`. Edit its source instead.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: backups.howdah.dev
spec:
  group: howdah.dev
  names:
    kind: Backup
    listKind: BackupList
    plural: backups
    singular: backup
    shortNames:
      - pgbackup
    categories:
      - howdah
  scope: Namespaced
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Ready
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].status
        - name: Database
          type: string
          jsonPath: .spec.databaseRef.name
        - name: Type
          type: string
          jsonPath: .status.type
        - name: Verified
          type: string
          jsonPath: .status.conditions[?(@.type=="Verified")].status
        - name: Next run
          type: string
          jsonPath: .status.nextScheduleTime
        - name: Backup id
          type: string
          jsonPath: .status.backupId
          priority: 1
        - name: Stored bytes
          type: integer
          jsonPath: .status.storedBytes
          priority: 1
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
        - name: Status
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].message
      schema:
        openAPIV3Schema:
          type: object
          description: One run that copies a Database into its archive, or a schedule of them. Deleting it deletes no data.
          required:
            - spec
          properties:
            apiVersion:
              type: string
            kind:
              type: string
            metadata:
              type: object
              properties:
                name:
                  type: string
                  maxLength: 253
            spec:
              type: object
              required:
                - databaseRef
              x-kubernetes-validations:
                - rule: has(self.databaseRef) == has(oldSelf.databaseRef) && (!has(self.databaseRef) || self.databaseRef == oldSelf.databaseRef)
                  message: 'cannot be changed: create another Backup instead'
                  fieldPath: .databaseRef
                - rule: has(self.schedule) || has(self.type) == has(oldSelf.type) && (!has(self.type) || self.type == oldSelf.type)
                  message: 'cannot be changed: create another Backup instead'
                  fieldPath: .type
                - rule: has(self.schedule) || has(self.secondArchive) == has(oldSelf.secondArchive) && (!has(self.secondArchive) || self.secondArchive == oldSelf.secondArchive)
                  message: 'cannot be changed: create another Backup instead'
                  fieldPath: .secondArchive
                - rule: has(self.schedule) || has(self.target) == has(oldSelf.target) && (!has(self.target) || self.target == oldSelf.target)
                  message: 'cannot be changed: create another Backup instead'
                  fieldPath: .target
                - rule: has(self.schedule) || has(self.verify) == has(oldSelf.verify) && (!has(self.verify) || self.verify == oldSelf.verify)
                  message: 'cannot be changed: create another Backup instead'
                  fieldPath: .verify
                - rule: has(self.schedule) || has(self.activeDeadlineSeconds) == has(oldSelf.activeDeadlineSeconds) && (!has(self.activeDeadlineSeconds) || self.activeDeadlineSeconds == oldSelf.activeDeadlineSeconds)
                  message: 'cannot be changed: create another Backup instead'
                  fieldPath: .activeDeadlineSeconds
                - rule: has(self.schedule) == has(oldSelf.schedule)
                  message: 'cannot be added or removed: create another Backup instead'
                  fieldPath: .schedule
                - rule: has(self.schedule) || !(has(self.timeZone) || has(self.suspend) || has(self.successfulJobsHistoryLimit) || has(self.failedJobsHistoryLimit))
                  message: is needed by timeZone, suspend and the history limits
                  fieldPath: .schedule
              properties:
                databaseRef:
                  type: object
                  description: A Database in the same namespace. Cannot be changed.
                  required:
                    - name
                  properties:
                    name:
                      type: string
                      description: The Database's name.
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                      maxLength: 253
                type:
                  type: string
                  description: 'Default: Full if the last full backup is a week old or has failed a drill, and otherwise Incremental.'
                  enum:
                    - Full
                    - Differential
                    - Incremental
                secondArchive:
                  type: boolean
                  description: Goes to the Database's `secondArchive`, and not to its `archive`.
                target:
                  type: string
                  description: 'Whose files are read. With prefer-standby, those of a replica if one is keeping up. Default: primary.'
                  enum:
                    - primary
                    - prefer-standby
                verify:
                  type: object
                  description: 'Runs a restore drill: restores the backup onto a scratch volume, and checks it.'
                  properties:
                    sql:
                      type: string
                      description: A query that must return the one value true. It can read every table.
                      minLength: 1
                      maxLength: 8192
                    database:
                      type: string
                      description: 'The logical database in which `sql` runs. Default: app.'
                      minLength: 1
                      maxLength: 63
                      x-kubernetes-validations:
                        - rule: size(bytes(self)) <= 63 && !self.matches('[\\x00-\\x1f\\x7f]')
                          message: must fit in 63 bytes, as PostgreSQL would cut it short, and have no control characters
                    storage:
                      type: object
                      description: The scratch volume.
                      properties:
                        size:
                          type: string
                          description: 'Default: one and a half times the data, and 1Gi more.'
                          maxLength: 32
                          x-kubernetes-validations:
                            - rule: isQuantity(self) && !quantity(self).isLessThan(quantity('256Mi'))
                              message: must be a size of at least 256Mi, such as 10Gi
                        storageClassName:
                          type: string
                          description: "Default: the cluster's default class."
                          pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                          maxLength: 253
                activeDeadlineSeconds:
                  type: integer
                  description: 'How long the backup may take once the Database has admitted it. Its restore drill gets as long again. Default: six hours.'
                  minimum: 10
                  maximum: 604800
                schedule:
                  type: string
                  description: A cron schedule. This object then creates one Backup for each run. The schedule can be changed, but not added or removed.
                  maxLength: 256
                  x-kubernetes-validations:
                    - rule: self.matches('^(@(hourly|daily|midnight|weekly|monthly|yearly|annually)|[-*?,/0-9a-zA-Z]+( +[-*?,/0-9a-zA-Z]+){4})$')
                      message: must have five fields (minute, hour, day of month, month, day of week), such as "0 3 * * *", or be a word such as @daily
                timeZone:
                  type: string
                  description: 'The time zone of the schedule, such as Europe/Berlin. Default: UTC.'
                  pattern: ^[A-Za-z][-+/\w]*$
                  maxLength: 64
                suspend:
                  type: boolean
                  description: Suspends the runs that have not started.
                successfulJobsHistoryLimit:
                  type: integer
                  description: 'How many Backup objects of successful runs to keep. Default: 3.'
                  minimum: 0
                  maximum: 1000
                failedJobsHistoryLimit:
                  type: integer
                  description: 'How many Backup objects to keep of runs that failed, or whose drill failed. Default: 1.'
                  minimum: 0
                  maximum: 1000
            status:
              type: object
              default:
                observedGeneration: -1
              properties:
                nextScheduleTime:
                  type: string
                  description: When the schedule's next run is due.
                  format: date-time
                lastScheduleTime:
                  type: string
                  description: When the schedule's last run was due.
                  format: date-time
                lastSuccessfulTime:
                  type: string
                  description: When the schedule's last successful run ended.
                  format: date-time
                database:
                  type: object
                  description: The Database that is being backed up. The backup fails if that Database is deleted.
                  required:
                    - name
                    - uid
                  properties:
                    name:
                      type: string
                      maxLength: 253
                    uid:
                      type: string
                      maxLength: 253
                activeDeadlineSeconds:
                  type: integer
                  description: The time limit that this backup asks the Database for.
                operationId:
                  type: string
                  description: The id of the Database's `status.operation` that the `Requested` condition refers to.
                  maxLength: 253
                job:
                  type: object
                  description: 'The Job that may run now: first the one that copies, then the one that expires old backups.'
                  required:
                    - name
                    - uid
                  properties:
                    name:
                      type: string
                      maxLength: 253
                    uid:
                      type: string
                      maxLength: 253
                requestsNothing:
                  type: boolean
                  description: Whether its pods request no CPU or memory, because the archive volume's node had none left to give.
                startTime:
                  type: string
                  description: When the copy was allowed to start.
                  format: date-time
                progress:
                  type: object
                  description: How much has been copied, while the backup runs.
                  required:
                    - copiedBytes
                    - totalBytes
                  properties:
                    copiedBytes:
                      type: integer
                    totalBytes:
                      type: integer
                completionTime:
                  type: string
                  description: When the backup succeeded or failed.
                  format: date-time
                durationSeconds:
                  type: integer
                  description: The seconds from `startTime` to `completionTime`.
                failure:
                  type: object
                  description: Why it failed.
                  required:
                    - reason
                    - message
                  properties:
                    reason:
                      type: string
                      maxLength: 253
                    message:
                      type: string
                      maxLength: 1024
                type:
                  type: string
                  description: The type of backup that was taken. It is Full, whatever the spec says, if there was no full backup to build on.
                  enum:
                    - Full
                    - Differential
                    - Incremental
                backupId:
                  type: string
                  description: The run's name in the archive. Only a complete run has one.
                  maxLength: 253
                lineage:
                  type: string
                  description: The lineage of the data that was copied.
                  maxLength: 253
                version:
                  type: integer
                  description: The PostgreSQL major version of that data.
                archive:
                  type: object
                  description: Where the copy is.
                  required:
                    - id
                  properties:
                    id:
                      type: string
                      description: Identifies the archive. It changes with the lineage, and when the archive moves.
                      maxLength: 253
                    claimName:
                      type: string
                      maxLength: 253
                    s3:
                      type: object
                      description: The bucket. Here `path` is the full path, with the namespace and name.
                      required:
                        - bucket
                      properties:
                        bucket:
                          type: string
                          description: The bucket's name. The bucket must already exist.
                          maxLength: 63
                          x-kubernetes-validations:
                            - rule: self.matches('^[a-z0-9][-.a-z0-9]+[a-z0-9]$')
                              message: must be the name alone, in lower case, such as backups. It has no s3:// or gs://, and a folder goes in path
                        path:
                          type: string
                          description: A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.
                          pattern: ^\/?([-_a-zA-Z0-9][-_.a-zA-Z0-9]*\/?)*$
                          maxLength: 640
                        region:
                          type: string
                          description: 'Default: us-east-1.'
                          pattern: ^[-_a-zA-Z0-9]+$
                          maxLength: 63
                        endpoint:
                          type: string
                          description: "The S3 server's address. Default: Amazon S3's for the region."
                          maxLength: 270
                          x-kubernetes-validations:
                            - rule: self.matches('^((https://)?[a-zA-Z0-9][-.a-zA-Z0-9]*|http://[-a-z0-9]+([.][-a-z0-9]+[.]svc([.][a-zA-Z0-9][-.a-zA-Z0-9]*)?)?)(:[0-9]{1,5})?/?$')
                              message: must be a host with no path, such as https://s3.example.com:9000. Plain HTTP is only for a Service, such as http://minio.storage.svc:9000
                        endpointCA:
                          type: object
                          description: "A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs."
                          required:
                            - name
                            - key
                          properties:
                            name:
                              type: string
                              pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                              maxLength: 253
                            key:
                              type: string
                              pattern: ^[-._a-zA-Z0-9]+$
                              maxLength: 253
                        forcePathStyle:
                          type: boolean
                          description: Puts the bucket in each request's path, and not in its host name.
                        credentialsSecret:
                          type: string
                          description: A Secret with `AWS_ACCESS_KEY_ID`, `AWS_SECRET_ACCESS_KEY` and, if need be, `AWS_SESSION_TOKEN`.
                          pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                          maxLength: 253
                        podIdentity:
                          type: boolean
                          description: Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
                    gcs:
                      type: object
                      description: As `s3`.
                      required:
                        - bucket
                      properties:
                        bucket:
                          type: string
                          description: The bucket's name, without gs://. The bucket must already exist.
                          maxLength: 222
                          x-kubernetes-validations:
                            - rule: self.matches('^[a-z0-9][-_.a-z0-9]+[a-z0-9]$')
                              message: must be the name alone, in lower case, such as backups. It has no s3:// or gs://, and a folder goes in path
                        path:
                          type: string
                          description: A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.
                          pattern: ^\/?([-_a-zA-Z0-9][-_.a-zA-Z0-9]*\/?)*$
                          maxLength: 640
                        endpoint:
                          type: string
                          description: 'Default: storage.googleapis.com.'
                          maxLength: 270
                          x-kubernetes-validations:
                            - rule: self.matches('^((https://)?[a-zA-Z0-9][-.a-zA-Z0-9]*|http://[-a-z0-9]+([.][-a-z0-9]+[.]svc([.][a-zA-Z0-9][-.a-zA-Z0-9]*)?)?)(:[0-9]{1,5})?/?$')
                              message: must be a host with no path, such as https://s3.example.com:9000. Plain HTTP is only for a Service, such as http://minio.storage.svc:9000
                        endpointCA:
                          type: object
                          description: "A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs."
                          required:
                            - name
                            - key
                          properties:
                            name:
                              type: string
                              pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                              maxLength: 253
                            key:
                              type: string
                              pattern: ^[-._a-zA-Z0-9]+$
                              maxLength: 253
                        credentialsFrom:
                          type: object
                          description: A service account's key file, in JSON.
                          required:
                            - name
                            - key
                          properties:
                            name:
                              type: string
                              pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                              maxLength: 253
                            key:
                              type: string
                              pattern: ^[-._a-zA-Z0-9]+$
                              maxLength: 253
                        podIdentity:
                          type: boolean
                          description: Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
                    azure:
                      type: object
                      description: As `s3`.
                      required:
                        - account
                        - container
                      properties:
                        account:
                          type: string
                          description: The storage account's name.
                          pattern: ^[a-z0-9]{3,}$
                          maxLength: 24
                        container:
                          type: string
                          description: The container's name. The container must already exist.
                          maxLength: 63
                          x-kubernetes-validations:
                            - rule: self.matches('^[a-z0-9][-.a-z0-9]+[a-z0-9]$')
                              message: must be the name alone, in lower case, such as backups. It has no s3:// or gs://, and a folder goes in path
                        path:
                          type: string
                          description: A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.
                          pattern: ^\/?([-_a-zA-Z0-9][-_.a-zA-Z0-9]*\/?)*$
                          maxLength: 640
                        endpoint:
                          type: string
                          description: 'The Blob service, without the account. Default: blob.core.windows.net.'
                          maxLength: 270
                          x-kubernetes-validations:
                            - rule: self.matches('^((https://)?[a-zA-Z0-9][-.a-zA-Z0-9]*|http://[-a-z0-9]+([.][-a-z0-9]+[.]svc([.][a-zA-Z0-9][-.a-zA-Z0-9]*)?)?)(:[0-9]{1,5})?/?$')
                              message: must be a host with no path, such as https://s3.example.com:9000. Plain HTTP is only for a Service, such as http://minio.storage.svc:9000
                        endpointCA:
                          type: object
                          description: "A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs."
                          required:
                            - name
                            - key
                          properties:
                            name:
                              type: string
                              pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                              maxLength: 253
                            key:
                              type: string
                              pattern: ^[-._a-zA-Z0-9]+$
                              maxLength: 253
                        forcePathStyle:
                          type: boolean
                          description: Puts the account in each request's path, and not in its host name.
                        credentialsSecret:
                          type: string
                          description: A Secret with either `AZURE_STORAGE_KEY` or `AZURE_STORAGE_SAS_TOKEN`.
                          pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                          maxLength: 253
                        podIdentity:
                          type: boolean
                          description: Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
                    encryption:
                      type: object
                      description: Encrypts all that is stored, with AES-256. An archive keeps the key that it began with.
                      required:
                        - keyFrom
                      properties:
                        keyFrom:
                          type: object
                          description: 'The encryption key: one line of 16 to 1,024 characters. If you lose it, nothing can be restored.'
                          required:
                            - name
                            - key
                          properties:
                            name:
                              type: string
                              pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                              maxLength: 253
                            key:
                              type: string
                              pattern: ^[-._a-zA-Z0-9]+$
                              maxLength: 253
                databaseBytes:
                  type: integer
                  description: The size of the data.
                fromReplica:
                  type: boolean
                  description: Whether a replica's files were read.
                storedBytes:
                  type: integer
                  description: What the run added to the archive.
                firstWal:
                  type: string
                  description: The first WAL segment that a restore needs.
                  maxLength: 253
                lastWal:
                  type: string
                  description: The last WAL segment that a restore needs.
                  maxLength: 253
                verification:
                  type: object
                  description: The result of the restore drill.
                  required:
                    - completionTime
                  properties:
                    completionTime:
                      type: string
                      format: date-time
                    restoreSeconds:
                      type: number
                      description: The seconds from the start of the restore until the server accepted connections.
                    failure:
                      type: object
                      required:
                        - reason
                        - message
                      properties:
                        reason:
                          type: string
                          maxLength: 253
                        message:
                          type: string
                          maxLength: 1024
                traceparent:
                  type: string
                  description: The trace that follows this run, if the Backup controller exports traces.
                  maxLength: 253
                expired:
                  type: boolean
                  description: Whether retention has removed the backup from the archive.
                observedGeneration:
                  type: integer
                  description: The `metadata.generation` that this status describes.
                conditions:
                  type: array
                  description: What holds now, and why.
                  maxItems: 32
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - type
                  items:
                    type: object
                    required:
                      - type
                      - status
                      - reason
                      - message
                      - observedGeneration
                      - lastTransitionTime
                    properties:
                      type:
                        type: string
                        maxLength: 316
                      status:
                        type: string
                        enum:
                          - 'True'
                          - 'False'
                          - Unknown
                      reason:
                        type: string
                        description: One word for the cause, for programs.
                        maxLength: 128
                      message:
                        type: string
                        description: The cause, for people.
                        maxLength: 1024
                      observedGeneration:
                        type: integer
                        description: The condition counts only while this equals `metadata.generation`.
                      lastTransitionTime:
                        type: string
                        description: When `status` last changed.
                        format: date-time
          x-kubernetes-validations:
            - rule: size(self.metadata.name) <= 63
              message: must have at most 63 characters, because its pods are labelled with it
              fieldPath: .metadata.name
