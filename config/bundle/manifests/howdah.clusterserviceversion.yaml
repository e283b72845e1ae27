# Written by `npm run generate`. Edit its source instead.
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: howdah.v0.1.0
  annotations:
    alm-examples: |-
      [
        {
          "apiVersion": "howdah.dev/v1alpha1",
          "kind": "Database",
          "metadata": {
            "name": "shop"
          },
          "spec": {
            "replicas": 3,
            "storage": {
              "size": "1Gi"
            },
            "archive": {
              "volume": {
                "size": "2Gi"
              }
            }
          }
        },
        {
          "apiVersion": "howdah.dev/v1alpha1",
          "kind": "User",
          "metadata": {
            "name": "shop-app"
          },
          "spec": {
            "databaseRef": {
              "name": "shop"
            },
            "grants": [
              {
                "database": "app",
                "access": "Owner"
              }
            ]
          }
        },
        {
          "apiVersion": "howdah.dev/v1alpha1",
          "kind": "Backup",
          "metadata": {
            "name": "first"
          },
          "spec": {
            "databaseRef": {
              "name": "shop"
            }
          }
        }
      ]
    capabilities: Auto Pilot
    categories: Database
    containerImage: localhost/howdah/database-controller:0.1.0
    createdAt: '2026-12-25T00:00:00Z'
    description: PostgreSQL with failover, backups and logins, declared as Kubernetes objects
    support: Howdah
    olm.skipRange: <0.1.0
    operatorframework.io/suggested-namespace: howdah-system
spec:
  version: 0.1.0
  displayName: Howdah
  description: |
    Howdah runs PostgreSQL with three small controllers, one for each kind.

    - A **Database** is a primary and its replicas, with TLS, automatic failover by Patroni, and PgBouncer if you wish.
    - A **User** is a login role with its grants, and a Secret that an application can connect with.
    - A **Backup** copies a Database to S3 or a volume with pgBackRest, once or on a schedule, and can prove that it restores.
      A new Database can start from one, or from any time since.

    The cluster needs a StorageClass. Databases go on serving, and failing over, while the controllers are upgraded or
    absent. Uninstalling leaves them in place; to delete one, do so while the controllers run.
  keywords:
    - postgresql
    - postgres
    - database
    - patroni
    - pgbackrest
  maturity: alpha
  provider:
    name: Howdah
  maintainers:
    - name: Howdah
      email: howdah@example.com
  links:
    - name: Howdah
      url: https://example.com/howdah
  minKubeVersion: 1.29.0
  installModes:
    - type: OwnNamespace
      supported: true
    - type: SingleNamespace
      supported: true
    - type: MultiNamespace
      supported: true
    - type: AllNamespaces
      supported: true
  icon:
    - base64data: PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHZpZXdCb3g9IjAgMCA2NCA2NCI+CiAgPHJlY3Qgd2lkdGg9IjY0IiBoZWlnaHQ9IjY0IiByeD0iMTIiIGZpbGw9IiMxZjNhNWYiLz4KICA8cGF0aCBkPSJNMTEgNDJjMC04IDYtMTMgMTQtMTNoMTVjMi0yIDUtMyA4LTIgNSAxIDggNiA4IDEydjEzaC01VjQybC01IDJ2MTNoLTd2LThIMjJ2OGgtN3YtOGMtMy0xLTQtNC00LTd6IiBmaWxsPSIjZThlZWY1Ii8+CiAgPHBhdGggZD0iTTIwIDI0aDE3djEzYTMgMyAwIDAgMS0zIDNIMjNhMyAzIDAgMCAxLTMtM3oiIGZpbGw9IiNkOTgyMmIiLz4KICA8cGF0aCBkPSJNMTcgMTdsMTEuNS0xMEw0MCAxN2gtNHY3aC0ydi03SDIzdjdoLTJ2LTd6IiBmaWxsPSIjZjJiMTM0Ii8+CiAgPGNpcmNsZSBjeD0iNDkiIGN5PSIzNCIgcj0iMS41IiBmaWxsPSIjMWYzYTVmIi8+Cjwvc3ZnPgo=
      mediatype: image/svg+xml
  customresourcedefinitions:
    owned:
      - name: databases.howdah.dev
        version: v1alpha1
        kind: Database
        displayName: Database
        description: 'A whole PostgreSQL cluster: a primary, its replicas and their archive.'
        specDescriptors:
          - path: version
            displayName: Version
            description: 'The major version, 15 or 17. Raising it upgrades the data. Default: the newest on offer, chosen once.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:number
          - path: replicas
            displayName: Replicas
            description: Instances, the primary included. 0 stops them and keeps the data.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:podCount
          - path: storage
            displayName: Storage
            description: Each instance's volume.
          - path: storage.size
            displayName: Size
            description: Can be raised where the storage class can grow volumes, and never lowered.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: storage.maxSize
            displayName: Max Size
            description: With it, a volume that is three quarters full grows by half, up to this size.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: storage.storageClassName
            displayName: Storage Class Name
            description: "Cannot be changed. Default: the cluster's default class."
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes:StorageClass
          - path: synchronous
            displayName: Synchronous
            description: 'Whether a commit waits until a replica has it. Default: yes, but the primary of two goes on alone while its replica is down.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: imageName
            displayName: Image Name
            description: 'The image for the instances. It must have their major version, and both for an upgrade. Default: `status.pinnedImage`.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: maintenanceWindow
            displayName: Maintenance Window
            description: When it may begin to take an image that is on offer, unasked.
          - path: maintenanceWindow.days
            displayName: Days
            description: 'The days on which it opens. Default: every day.'
          - path: maintenanceWindow.startTime
            displayName: Start Time
            description: When it opens, such as "03:00".
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: maintenanceWindow.durationMinutes
            displayName: Duration Minutes
            description: 'How long it stays open. Default: 60.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:number
          - path: maintenanceWindow.timeZone
            displayName: Time Zone
            description: 'Such as Europe/Berlin. Default: UTC.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: resources
            displayName: Resources
            description: "Requests and limits of each instance's `postgres` container. Default: requests of 100m and 256Mi."
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:resourceRequirements
          - path: parameters
            displayName: Parameters
            description: PostgreSQL settings. They are checked against the running server before they are applied.
          - path: shared_preload_libraries
            displayName: Shared preload libraries
            description: Libraries of the image to load at start. Listing the extension pg_stat_statements is enough for that one.
          - path: pg_hba
            displayName: Pg hba
            description: Rules that come before the one that lets every User in over TLS.
          - path: databases
            displayName: Databases
            description: Logical databases to create. Removing an entry drops nothing.
          - path: archive
            displayName: Archive
            description: Where WAL and backups go. Without it, WAL is recycled and no Backup can run.
          - path: archive.volume
            displayName: Volume
            description: A volume of its own, which outlives the Database.
          - path: archive.volume.size
            displayName: Size
            description: Can be raised where the storage class can grow volumes, and never lowered.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: archive.volume.maxSize
            displayName: Max Size
            description: With it, a volume that is three quarters full grows by half, up to this size.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: archive.volume.storageClassName
            displayName: Storage Class Name
            description: "Cannot be changed. Default: the cluster's default class."
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes:StorageClass
          - path: archive.s3
            displayName: S3
            description: A bucket, which also outlives the cluster.
          - path: archive.s3.bucket
            displayName: Bucket
            description: It must exist.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: archive.s3.path
            displayName: Path
            description: The archive is under `<path>/<namespace>/<name>`, so many Databases can have the same.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: archive.s3.region
            displayName: Region
            description: 'Default: us-east-1.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: archive.s3.endpoint
            displayName: Endpoint
            description: "Default: Amazon's, for the region."
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: archive.s3.endpointCA
            displayName: Endpoint CA
            description: 'The CA that vouches for the endpoint. Default: the public ones.'
          - path: archive.s3.forcePathStyle
            displayName: Force Path Style
            description: Puts the bucket in each request's path, and not in its host name.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: archive.s3.credentialsSecret
            displayName: Credentials Secret
            description: A Secret with `AWS_ACCESS_KEY_ID`, `AWS_SECRET_ACCESS_KEY` and, if need be, `AWS_SESSION_TOKEN`.
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes:Secret
          - path: archive.s3.podIdentity
            displayName: Pod Identity
            description: Uses the web identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: archive.encryption
            displayName: Encryption
            description: Encrypts all that is stored, with AES-256. An archive keeps the key that it began with.
          - path: archive.encryption.keyFrom
            displayName: Key From
            description: One line of 16 to 1,024 characters. Without it, nothing can be restored.
          - path: archive.retention
            displayName: Retention
            description: 'How far back a restore must be possible, such as 36h, 30d or 8w, or a number of full backups to keep. Default: `status.defaultRetention`, which is 30d for a new Database.'
          - path: restoreFrom
            displayName: Restore From
            description: Where the first data comes from. It is not read again once the Database has data.
          - path: restoreFrom.backup
            displayName: Backup
            description: A Backup in the same namespace. Without `time`, the data is as when that ended.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: restoreFrom.database
            displayName: Database
            description: A Database, which need not exist any more. Without `time`, its latest data.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: restoreFrom.ownArchive
            displayName: Own Archive
            description: The latest data in `spec.archive`, or none if that is empty.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: restoreFrom.time
            displayName: Time
            description: Every commit up to this time, and none after it.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: restoreFrom.backupId
            displayName: Backup Id
            description: The data as it was when this backup ended.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: restoreFrom.lineage
            displayName: Lineage
            description: 'Which of the Databases that have had that name. Default: the newest that will do.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: restoreFrom.archive
            displayName: Archive
            description: 'With `database`: its bucket, for when nothing in this namespace tells of it.'
          - path: restoreFrom.archive.s3
            displayName: S3
            description: As in that Database's `spec.archive`.
          - path: restoreFrom.archive.s3.bucket
            displayName: Bucket
            description: It must exist.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: restoreFrom.archive.s3.path
            displayName: Path
            description: The archive is under `<path>/<namespace>/<name>`, so many Databases can have the same.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: restoreFrom.archive.s3.region
            displayName: Region
            description: 'Default: us-east-1.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: restoreFrom.archive.s3.endpoint
            displayName: Endpoint
            description: "Default: Amazon's, for the region."
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: restoreFrom.archive.s3.endpointCA
            displayName: Endpoint CA
            description: 'The CA that vouches for the endpoint. Default: the public ones.'
          - path: restoreFrom.archive.s3.forcePathStyle
            displayName: Force Path Style
            description: Puts the bucket in each request's path, and not in its host name.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: restoreFrom.archive.s3.credentialsSecret
            displayName: Credentials Secret
            description: A Secret with `AWS_ACCESS_KEY_ID`, `AWS_SECRET_ACCESS_KEY` and, if need be, `AWS_SESSION_TOKEN`.
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes:Secret
          - path: restoreFrom.archive.s3.podIdentity
            displayName: Pod Identity
            description: Uses the web identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: restoreFrom.archive.encryption
            displayName: Encryption
            description: Encrypts all that is stored, with AES-256. An archive keeps the key that it began with.
          - path: restoreFrom.archive.encryption.keyFrom
            displayName: Key From
            description: One line of 16 to 1,024 characters. Without it, nothing can be restored.
          - path: restoreFrom.archive.namespace
            displayName: Namespace
            description: "The namespace that it was in. Default: this one's."
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: serviceAccountAnnotations
            displayName: Service Account Annotations
            description: For the ServiceAccounts `<name>-postgres` and `<name>-backup`. A change restarts the instances.
          - path: allowedNamespaces
            displayName: Allowed Namespaces
            description: Other namespaces whose Users may refer to it.
          - path: pooler
            displayName: Pooler
            description: PgBouncer, behind the Service `<name>-pooler`.
          - path: pooler.replicas
            displayName: Replicas
            description: 'Default: 1.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:podCount
          - path: pooler.poolMode
            displayName: Pool Mode
            description: 'How long a client keeps a connection. Default: transaction.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:select:transaction
              - urn:alm:descriptor:com.tectonic.ui:select:session
          - path: pooler.defaultPoolSize
            displayName: Default Pool Size
            description: 'Connections from each pooler, for each role and database. Default: 20.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:number
          - path: pooler.maxClientConnections
            displayName: Max Client Connections
            description: 'Clients of each pooler. Default: 1000.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:number
          - path: pooler.resources
            displayName: Resources
            description: 'Default: requests of 50m and 32Mi.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:resourceRequirements
          - path: pooler.imageName
            displayName: Image Name
            description: 'Default: `status.pinnedImage`, so that `spec.imageName` cuts off no client.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: services
            displayName: Services
            description: How each Service is exposed.
          - path: services.rw.type
            displayName: Type
            description: 'Default: ClusterIP.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:select:ClusterIP
              - urn:alm:descriptor:com.tectonic.ui:select:NodePort
              - urn:alm:descriptor:com.tectonic.ui:select:LoadBalancer
          - path: services.rw.loadBalancerSourceRanges
            displayName: Load Balancer Source Ranges
            description: Who may reach a LoadBalancer, as ranges such as 10.0.0.0/8.
          - path: services.ro.type
            displayName: Type
            description: 'Default: ClusterIP.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:select:ClusterIP
              - urn:alm:descriptor:com.tectonic.ui:select:NodePort
              - urn:alm:descriptor:com.tectonic.ui:select:LoadBalancer
          - path: services.ro.loadBalancerSourceRanges
            displayName: Load Balancer Source Ranges
            description: Who may reach a LoadBalancer, as ranges such as 10.0.0.0/8.
          - path: services.pooler.type
            displayName: Type
            description: 'Default: ClusterIP.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:select:ClusterIP
              - urn:alm:descriptor:com.tectonic.ui:select:NodePort
              - urn:alm:descriptor:com.tectonic.ui:select:LoadBalancer
          - path: services.pooler.loadBalancerSourceRanges
            displayName: Load Balancer Source Ranges
            description: Who may reach a LoadBalancer, as ranges such as 10.0.0.0/8.
          - path: certificates.serverTLSSecret
            displayName: Server TLS Secret
            description: 'A Secret with `tls.crt`, `tls.key` and `ca.crt`, for PostgreSQL and the pooler to show to clients. Default: one from its own CA.'
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes:Secret
          - path: certificates.serverAltDNSNames
            displayName: Server Alt DNS Names
            description: Further names for the certificates from its own CA.
          - path: monitoring.queries
            displayName: Queries
            description: Further metrics of each instance. No restart is needed.
          - path: paused
            displayName: Paused
            description: Holds back every change. Failover, Users and Backups go on.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: deletionPolicy
            displayName: Deletion Policy
            description: Whether the instances' volumes outlive the Database. The archive always does.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:select:Retain
              - urn:alm:descriptor:com.tectonic.ui:select:Delete
          - path: imagePullSecrets
            displayName: Image Pull Secrets
            description: 'Secrets in the same namespace for pulling the image. Default: those that Howdah was installed with.'
          - path: inheritedMetadata
            displayName: Inherited Metadata
            description: Labels and annotations for its pods, Jobs, Services and other children. The Database's own are never copied.
          - path: nodeSelector
            displayName: Node Selector
            description: As in a pod.
          - path: tolerations
            displayName: Tolerations
            description: As in a pod.
          - path: affinity
            displayName: Affinity
            description: 'As in a pod. Default: instances, and poolers, prefer separate nodes and zones.'
          - path: topologySpreadConstraints
            displayName: Topology Spread Constraints
            description: As in a pod.
          - path: priorityClassName
            displayName: Priority Class Name
            description: As in a pod.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: sidecarResources
            displayName: Sidecar Resources
            description: "For every container but PostgreSQL's and PgBouncer's, a backup Job's too. Default: small requests, and no limits."
        statusDescriptors:
          - path: version
            displayName: Version
            description: The major version of the data.
          - path: image
            displayName: Image
            description: The image that the primary runs, and so the archive and backup Jobs too.
          - path: pinnedImage
            displayName: Pinned Image
            description: The image with which it got its data, or that it last took as an update. Upgrading Howdah does not change it.
          - path: updateRequestedAt
            displayName: Update Requested At
            description: The last request for an update that has been answered.
          - path: imagePullSecrets
            displayName: Image Pull Secrets
            description: The installation's pull secrets, which are kept along with that image.
          - path: pods
            displayName: Pods
            description: What each of its pods gets, a backup Job's too.
          - path: pods.imagePullSecrets
            displayName: Image Pull Secrets
            description: 'Secrets in the same namespace for pulling the image. Default: those that Howdah was installed with.'
          - path: pods.inheritedMetadata
            displayName: Inherited Metadata
            description: Labels and annotations for its pods, Jobs, Services and other children. The Database's own are never copied.
          - path: pods.nodeSelector
            displayName: Node Selector
            description: As in a pod.
          - path: pods.tolerations
            displayName: Tolerations
            description: As in a pod.
          - path: pods.affinity
            displayName: Affinity
            description: 'As in a pod. Default: instances, and poolers, prefer separate nodes and zones.'
          - path: pods.topologySpreadConstraints
            displayName: Topology Spread Constraints
            description: As in a pod.
          - path: pods.priorityClassName
            displayName: Priority Class Name
            description: As in a pod.
          - path: pods.sidecarResources
            displayName: Sidecar Resources
            description: "For every container but PostgreSQL's and PgBouncer's, a backup Job's too. Default: small requests, and no limits."
          - path: lineage
            displayName: Lineage
            description: The id of this cluster of data. A clone gets a new one.
          - path: initialized
            displayName: Initialized
            description: The lineage has data. From then on, no instance is ever started empty.
          - path: timeline
            displayName: Timeline
            description: The primary's timeline, which rises with each failover.
          - path: primary
            displayName: Primary
            description: The pod that is the primary, or last was.
          - path: replicas
            displayName: Replicas
            description: Instances that exist.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:podCount
          - path: readyReplicas
            displayName: Ready Replicas
            description: Instances that are the primary, or are streaming from it and keeping up.
          - path: selector
            displayName: Selector
            description: The label selector of the instances' pods.
          - path: synchronous
            displayName: Synchronous
            description: Whether a commit waits until a replica has it.
          - path: parameters
            displayName: Parameters
            description: The accepted `spec.parameters` and `spec.shared_preload_libraries`.
          - path: keptParameters
            displayName: Kept Parameters
            description: What its data came with and cannot start without, such as `max_prepared_transactions` after a restore.
          - path: resources
            displayName: Resources
            description: The accepted `spec.resources`, `spec.pooler.resources` and `spec.sidecarResources`.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:resourceRequirements
          - path: tuning
            displayName: Tuning
            description: The settings that follow from its resources and its volumes' size, where `parameters` is silent.
          - path: pg_hba
            displayName: Pg hba
            description: The accepted `spec.pg_hba`.
          - path: endpoint
            displayName: Endpoint
            description: Where it takes connections.
          - path: allowedNamespaces
            displayName: Allowed Namespaces
            description: As in the spec, for the User controller.
          - path: adminSecretName
            displayName: Admin Secret Name
            description: The Secret with the client certificate that controllers log in with.
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes:Secret
          - path: databases
            displayName: Databases
            description: The logical databases that are ready, and the role that owns each.
          - path: defaultRetention
            displayName: Default Retention
            description: What its archive keeps while `spec.archive.retention` is not set. A Database that 0.1.0 made has none, and keeps all.
          - path: archive
            displayName: Archive
            description: Where the archive is, what it holds, and what a backup Job needs.
          - path: archive.id
            displayName: Id
            description: Changes when the lineage or the place does.
          - path: archive.s3
            displayName: S3
            description: Here, `path` is the whole of it.
          - path: archive.s3.bucket
            displayName: Bucket
            description: It must exist.
          - path: archive.s3.path
            displayName: Path
            description: The archive is under `<path>/<namespace>/<name>`, so many Databases can have the same.
          - path: archive.s3.region
            displayName: Region
            description: 'Default: us-east-1.'
          - path: archive.s3.endpoint
            displayName: Endpoint
            description: "Default: Amazon's, for the region."
          - path: archive.s3.endpointCA
            displayName: Endpoint CA
            description: 'The CA that vouches for the endpoint. Default: the public ones.'
          - path: archive.s3.forcePathStyle
            displayName: Force Path Style
            description: Puts the bucket in each request's path, and not in its host name.
          - path: archive.s3.credentialsSecret
            displayName: Credentials Secret
            description: A Secret with `AWS_ACCESS_KEY_ID`, `AWS_SECRET_ACCESS_KEY` and, if need be, `AWS_SESSION_TOKEN`.
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes:Secret
          - path: archive.s3.podIdentity
            displayName: Pod Identity
            description: Uses the web identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
          - path: archive.encryption
            displayName: Encryption
            description: Encrypts all that is stored, with AES-256. An archive keeps the key that it began with.
          - path: archive.encryption.keyFrom
            displayName: Key From
            description: One line of 16 to 1,024 characters. Without it, nothing can be restored.
          - path: archive.retention
            displayName: Retention
            description: 'How far back a restore must be possible, such as 36h, 30d or 8w, or a number of full backups to keep. Default: `status.defaultRetention`, which is 30d for a new Database.'
          - path: archive.agentHost
            displayName: Agent Host
            description: Where a backup Job reaches the primary's files.
          - path: archive.secretName
            displayName: Secret Name
            description: The Secret with the certificate for that.
          - path: archive.accessSecretName
            displayName: Access Secret Name
            description: The Secret from which pods learn how to reach the archive.
          - path: archive.serviceAccountName
            displayName: Service Account Name
            description: The account that Jobs run as.
          - path: archive.window
            displayName: Window
            description: The times that can be restored.
          - path: archive.window.to
            displayName: To
            description: When the archive was last confirmed to have every commit.
          - path: archive.earlierWindows
            displayName: Earlier Windows
            description: Further times that can be restored, oldest first. WAL is missing after each of these.
          - path: archive.firstWal
            displayName: First Wal
            description: No WAL file is missing after this one, other than by retention.
          - path: archive.lastWal
            displayName: Last Wal
            description: The file with the last commit before the window's end.
          - path: archive.oldestBackupId
            displayName: Oldest Backup Id
            description: Every backup before this one has expired.
          - path: restoreIsNew
            displayName: Restore Is New
            description: A digest of the `spec.restoreFrom` of which its own archive has no record.
          - path: restore
            displayName: Restore
            description: What is being restored while `Restoring` is true, and afterwards what was.
          - path: restore.request
            displayName: Request
            description: A digest of the `spec.restoreFrom` that this answers.
          - path: restore.source
            displayName: Source
            description: That request, in short.
          - path: restore.archive.id
            displayName: Id
            description: Changes when the lineage or the place does.
          - path: restore.archive.s3
            displayName: S3
            description: Here, `path` is the whole of it.
          - path: restore.archive.s3.bucket
            displayName: Bucket
            description: It must exist.
          - path: restore.archive.s3.path
            displayName: Path
            description: The archive is under `<path>/<namespace>/<name>`, so many Databases can have the same.
          - path: restore.archive.s3.region
            displayName: Region
            description: 'Default: us-east-1.'
          - path: restore.archive.s3.endpoint
            displayName: Endpoint
            description: "Default: Amazon's, for the region."
          - path: restore.archive.s3.endpointCA
            displayName: Endpoint CA
            description: 'The CA that vouches for the endpoint. Default: the public ones.'
          - path: restore.archive.s3.forcePathStyle
            displayName: Force Path Style
            description: Puts the bucket in each request's path, and not in its host name.
          - path: restore.archive.s3.credentialsSecret
            displayName: Credentials Secret
            description: A Secret with `AWS_ACCESS_KEY_ID`, `AWS_SECRET_ACCESS_KEY` and, if need be, `AWS_SESSION_TOKEN`.
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes:Secret
          - path: restore.archive.s3.podIdentity
            displayName: Pod Identity
            description: Uses the web identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
          - path: restore.archive.encryption
            displayName: Encryption
            description: Encrypts all that is stored, with AES-256. An archive keeps the key that it began with.
          - path: restore.archive.encryption.keyFrom
            displayName: Key From
            description: One line of 16 to 1,024 characters. Without it, nothing can be restored.
          - path: restore.backupId
            displayName: Backup Id
            description: Absent if the Database's own archive was empty.
          - path: restore.timeline
            displayName: Timeline
            description: The timeline that the replay follows.
          - path: restore.lastWal
            displayName: Last Wal
            description: Unless it stops at `time`, the replay must get this far.
          - path: restore.doneBefore
            displayName: Done Before
            description: An earlier Database of this name had carried out this request, so this is its newest data.
          - path: switchover
            displayName: Switchover
            description: The last switchover that a person asked for.
          - path: switchover.requestedAt
            displayName: Requested At
            description: The value of the annotation that asked for it.
          - path: imports
            displayName: Imports
            description: How far each `importFrom` has got.
          - path: migrations
            displayName: Migrations
            description: How far each logical database has got with its `migrations`.
          - path: upgrade
            displayName: Upgrade
            description: How far the last change of `spec.version` has got.
          - path: upgrade.phase
            displayName: Phase
            description: Until `Finishing`, setting `spec.version` back calls it off.
          - path: upgrade.checked
            displayName: Checked
            description: A digest of the request that has passed the check.
          - path: upgrade.instance
            displayName: Instance
            description: The instance whose data is converted.
          - path: failedTasks
            displayName: Failed Tasks
            description: Imports, migrations and steps of an upgrade that failed. One without `retryAt` waits for a change.
          - path: precaution
            displayName: Precaution
            description: What `BackupWanted` is for, and the `backupId` that was then the newest.
          - path: operation
            displayName: Operation
            description: The one backup, restart, import, migration or step of an upgrade that may run now.
          - path: operation.holder
            displayName: Holder
            description: The Backup, or this Database itself.
          - path: operation.expiresAt
            displayName: Expires At
            description: When the holder must have stopped.
          - path: operation.task
            displayName: Task
            description: For an import, a migration or an upgrade, a digest of what is to be done.
          - path: operation.jobUid
            displayName: Job Uid
            description: That task's Job, which may run only once it is on record here.
          - path: operation.offline
            displayName: Offline
            description: Every instance is stopped for it.
          - path: operation.step
            displayName: Step
            description: What a restart last set out to do. It takes no other step until this one is done.
          - path: observedGeneration
            displayName: Observed Generation
            description: The `metadata.generation` that this status describes.
          - path: conditions
            displayName: Conditions
            description: What holds now, and why.
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes.conditions
      - name: users.howdah.dev
        version: v1alpha1
        kind: User
        displayName: User
        description: A login role in a Database, with its grants and a Secret that an application can connect with.
        specDescriptors:
          - path: databaseRef
            displayName: Database Ref
            description: A Database. Cannot be changed.
          - path: databaseRef.name
            displayName: Name
            description: Its name.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: databaseRef.namespace
            displayName: Namespace
            description: "Another needs that Database's `allowedNamespaces`. Default: this one."
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: roleName
            displayName: Role Name
            description: "Exactly the role's name. Cannot be changed. Default: the User's name."
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: secretName
            displayName: Secret Name
            description: "The Secret to write the credentials to. Default: the User's name."
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: secretTemplate
            displayName: Secret Template
            description: For that Secret.
          - path: grants
            displayName: Grants
            description: What the role may do. It can connect to no other database. The Secret names the first.
          - path: connectionLimit
            displayName: Connection Limit
            description: 'Connections at one time, to each instance. Default: no limit.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:number
          - path: parameters
            displayName: Parameters
            description: Settings that its sessions start with, such as statement_timeout. Only those that any session may set.
          - path: replication
            displayName: Replication
            description: Lets it stream changes, and so read all data of every logical database.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: inRoles
            displayName: In Roles
            description: Built-in roles that it is a member of.
          - path: passwordFrom
            displayName: Password From
            description: 'A key of a Secret in the same namespace that has the label `howdah.dev/password-source: "true"`. At most 1,000 bytes, and line breaks at the end are left out. Default: a generated password.'
          - path: rotation
            displayName: Rotation
            description: How a generated password is changed.
          - path: rotation.every
            displayName: Every
            description: 'How long a password is in the Secret. Default: until a rotation is asked for.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: rotation.overlap
            displayName: Overlap
            description: How long the old credentials go on working. With it, the Secret's `username` changes too.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: rotation.restartDeployments
            displayName: Restart Deployments
            description: Restarted after each rotation. The User controller must be given the right to.
          - path: adoptExisting
            displayName: Adopt Existing
            description: Takes over a role of that name which no User holds, and takes from it all that this spec does not give.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: deletionPolicy
            displayName: Deletion Policy
            description: 'Whether the role outlives the User, with its password and grants. Default: Delete.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:select:Delete
              - urn:alm:descriptor:com.tectonic.ui:select:Retain
        statusDescriptors:
          - path: database
            displayName: Database
            description: The Database in which the role was last put right.
          - path: roleName
            displayName: Role Name
            description: The role that this User holds.
          - path: deletionPolicy
            displayName: Deletion Policy
            description: The policy on the role's record, which decides if the User goes while its Database is gone.
          - path: adminSecretName
            displayName: Admin Secret Name
            description: The Database's Secret that the binding's `ca.crt` follows.
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes:Secret
          - path: applied
            displayName: Applied
            description: A digest of what the role was last given. A difference under the same one was made by hand.
          - path: rotation
            displayName: Rotation
            description: Present once there is something to say.
          - path: rotation.lastTime
            displayName: Last Time
            description: When the password was last rotated.
          - path: rotation.overlapEndsAt
            displayName: Overlap Ends At
            description: Until then the old credentials work, and no rotation begins.
          - path: rotation.requestedAt
            displayName: Requested At
            description: The last request that has been carried out.
          - path: rotation.restartedFor
            displayName: Restarted For
            description: The rotation after which the Deployments were last restarted.
          - path: binding
            displayName: Binding
            description: The Secret, in the Service Binding layout.
          - path: observedGeneration
            displayName: Observed Generation
            description: The `metadata.generation` that this status describes.
          - path: conditions
            displayName: Conditions
            description: What holds now, and why.
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes.conditions
      - name: backups.howdah.dev
        version: v1alpha1
        kind: Backup
        displayName: Backup
        description: One run that copies a Database into its archive, or a schedule of them. Deleting it deletes no data.
        specDescriptors:
          - path: databaseRef
            displayName: Database Ref
            description: A Database in the same namespace. Cannot be changed.
          - path: databaseRef.name
            displayName: Name
            description: Its name.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: type
            displayName: Type
            description: 'Default: Full if the last full backup is a week old or has failed a drill, and otherwise Incremental.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:select:Full
              - urn:alm:descriptor:com.tectonic.ui:select:Differential
              - urn:alm:descriptor:com.tectonic.ui:select:Incremental
          - path: verify
            displayName: Verify
            description: 'A drill: restores the run into scratch space, and checks it.'
          - path: verify.sql
            displayName: Sql
            description: A query that must return the one value true. It can read every table.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: verify.database
            displayName: Database
            description: 'Where that runs. Default: app.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: verify.storage
            displayName: Storage
            description: The scratch volume.
          - path: verify.storage.size
            displayName: Size
            description: 'Default: one and a half times the data, and 1Gi more.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: verify.storage.storageClassName
            displayName: Storage Class Name
            description: "Default: the cluster's default class."
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes:StorageClass
          - path: activeDeadlineSeconds
            displayName: Active Deadline Seconds
            description: 'How long a run may take once it has its turn, and how long its drill may. Default: six hours.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:number
          - path: schedule
            displayName: Schedule
            description: With it, this object makes one Backup for each run. It can be changed, but not added or removed.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: timeZone
            displayName: Time Zone
            description: 'Of the schedule, such as Europe/Berlin. Default: UTC.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: suspend
            displayName: Suspend
            description: Holds back the runs that have not begun.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: successfulJobsHistoryLimit
            displayName: Successful Jobs History Limit
            description: 'How many good runs keep their object. Default: 3.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:number
          - path: failedJobsHistoryLimit
            displayName: Failed Jobs History Limit
            description: 'How many that failed, or whose drill did. Default: 1.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:number
        statusDescriptors:
          - path: nextScheduleTime
            displayName: Next Schedule Time
            description: A schedule's next run.
          - path: lastScheduleTime
            displayName: Last Schedule Time
            description: When the last run that it made was due.
          - path: lastSuccessfulTime
            displayName: Last Successful Time
            description: When its last good run ended.
          - path: database
            displayName: Database
            description: The Database that the run asked. It fails if that one goes.
          - path: activeDeadlineSeconds
            displayName: Active Deadline Seconds
            description: How long a turn it asks for.
          - path: operationId
            displayName: Operation Id
            description: The turn that `Requested` speaks of, from the Database's `status.operation`.
          - path: job
            displayName: Job
            description: The one Job that may run. Retention follows the copy as a second.
          - path: startTime
            displayName: Start Time
            description: When the copy was allowed to start.
          - path: progress
            displayName: Progress
            description: While it copies.
          - path: completionTime
            displayName: Completion Time
            description: When the run ended, well or not.
          - path: durationSeconds
            displayName: Duration Seconds
            description: From `startTime` to then.
          - path: failure
            displayName: Failure
            description: Why it failed.
          - path: type
            displayName: Type
            description: What was taken. With no full backup to rest on, a run is Full whatever was asked.
          - path: backupId
            displayName: Backup Id
            description: The run's name in the archive. Only a complete run has one.
          - path: lineage
            displayName: Lineage
            description: The cluster of data that was copied.
          - path: version
            displayName: Version
            description: Its major version.
          - path: archive
            displayName: Archive
            description: Where the copy is.
          - path: archive.id
            displayName: Id
            description: Changes when the lineage or the place does.
          - path: archive.s3
            displayName: S3
            description: Here, `path` is the whole of it.
          - path: archive.s3.bucket
            displayName: Bucket
            description: It must exist.
          - path: archive.s3.path
            displayName: Path
            description: The archive is under `<path>/<namespace>/<name>`, so many Databases can have the same.
          - path: archive.s3.region
            displayName: Region
            description: 'Default: us-east-1.'
          - path: archive.s3.endpoint
            displayName: Endpoint
            description: "Default: Amazon's, for the region."
          - path: archive.s3.endpointCA
            displayName: Endpoint CA
            description: 'The CA that vouches for the endpoint. Default: the public ones.'
          - path: archive.s3.forcePathStyle
            displayName: Force Path Style
            description: Puts the bucket in each request's path, and not in its host name.
          - path: archive.s3.credentialsSecret
            displayName: Credentials Secret
            description: A Secret with `AWS_ACCESS_KEY_ID`, `AWS_SECRET_ACCESS_KEY` and, if need be, `AWS_SESSION_TOKEN`.
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes:Secret
          - path: archive.s3.podIdentity
            displayName: Pod Identity
            description: Uses the web identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
          - path: archive.encryption
            displayName: Encryption
            description: Encrypts all that is stored, with AES-256. An archive keeps the key that it began with.
          - path: archive.encryption.keyFrom
            displayName: Key From
            description: One line of 16 to 1,024 characters. Without it, nothing can be restored.
          - path: databaseBytes
            displayName: Database Bytes
            description: The size of the data.
          - path: storedBytes
            displayName: Stored Bytes
            description: What the run added to the archive.
          - path: firstWal
            displayName: First Wal
            description: The first WAL segment that a restore needs.
          - path: lastWal
            displayName: Last Wal
            description: The last.
          - path: verification
            displayName: Verification
            description: How its drill ended.
          - path: verification.restoreSeconds
            displayName: Restore Seconds
            description: From the first file until the server took connections.
          - path: traceparent
            displayName: Traceparent
            description: The trace that follows this run, if the Backup controller exports traces.
          - path: expired
            displayName: Expired
            description: Retention has removed it from the archive.
          - path: observedGeneration
            displayName: Observed Generation
            description: The `metadata.generation` that this status describes.
          - path: conditions
            displayName: Conditions
            description: What holds now, and why.
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes.conditions
  relatedImages:
    - name: database-controller
      image: localhost/howdah/database-controller:0.1.0
    - name: backup-controller
      image: localhost/howdah/backup-controller:0.1.0
    - name: user-controller
      image: localhost/howdah/user-controller:0.1.0
    - name: postgres
      image: localhost/howdah/postgres:0.1.0
  install:
    strategy: deployment
    spec:
      deployments:
        - name: database-controller
          label:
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
                      - name: RELATED_IMAGE_POSTGRES
                        value: localhost/howdah/postgres:0.1.0
                      - name: WATCH_NAMESPACE
                        valueFrom:
                          fieldRef:
                            fieldPath: metadata.annotations['olm.targetNamespaces']
                    ports:
                      - name: metrics
                        containerPort: 8080
                      - name: health
                        containerPort: 8081
                    readinessProbe:
                      httpGet:
                        path: /readyz
                        port: health
                      periodSeconds: 2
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
        - name: backup-controller
          label:
            app.kubernetes.io/name: howdah
            app.kubernetes.io/component: backup-controller
          spec:
            replicas: 1
            selector:
              matchLabels:
                app.kubernetes.io/name: howdah
                app.kubernetes.io/component: backup-controller
            template:
              metadata:
                labels:
                  app.kubernetes.io/name: howdah
                  app.kubernetes.io/component: backup-controller
              spec:
                serviceAccountName: backup-controller
                enableServiceLinks: false
                terminationGracePeriodSeconds: 10
                securityContext:
                  runAsNonRoot: true
                  seccompProfile:
                    type: RuntimeDefault
                containers:
                  - name: controller
                    image: localhost/howdah/backup-controller:0.1.0
                    env:
                      - name: WATCH_NAMESPACE
                        valueFrom:
                          fieldRef:
                            fieldPath: metadata.annotations['olm.targetNamespaces']
                    ports:
                      - name: metrics
                        containerPort: 8080
                      - name: health
                        containerPort: 8081
                    readinessProbe:
                      httpGet:
                        path: /readyz
                        port: health
                      periodSeconds: 2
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
        - name: user-controller
          label:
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
                    env:
                      - name: WATCH_NAMESPACE
                        valueFrom:
                          fieldRef:
                            fieldPath: metadata.annotations['olm.targetNamespaces']
                    ports:
                      - name: metrics
                        containerPort: 8080
                      - name: health
                        containerPort: 8081
                    readinessProbe:
                      httpGet:
                        path: /readyz
                        port: health
                      periodSeconds: 2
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
      permissions:
        - serviceAccountName: database-controller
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
        - serviceAccountName: backup-controller
          rules:
            - apiGroups:
                - ''
              resources:
                - pods
              verbs:
                - get
                - list
                - watch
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
                - create
                - patch
                - delete
            - apiGroups:
                - howdah.dev
              resources:
                - backups/finalizers
              verbs:
                - update
            - apiGroups:
                - howdah.dev
              resources:
                - backups/status
              verbs:
                - update
            - apiGroups:
                - howdah.dev
              resources:
                - databases
              verbs:
                - get
                - list
                - watch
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
                - backup-controller
        - serviceAccountName: user-controller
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
