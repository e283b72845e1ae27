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
  minKubeVersion: 1.30.0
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
            description: 'The PostgreSQL major version, from 15 to 18. Raising it upgrades the data. Default: the newest when the Database is created, or 17 with `imageName`.'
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
            description: A larger one grows the volumes, where their class can. A smaller one gives each instance a new volume.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: storage.maxSize
            displayName: Max Size
            description: With it, a volume that is three quarters full grows by half, up to this size.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: storage.storageClassName
            displayName: Storage Class Name
            description: "Another one gives each instance a new volume. Default: the cluster's default class."
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes:StorageClass
          - path: walStorage
            displayName: Wal Storage
            description: A second volume for each instance's WAL. It can be added at any time, and not removed.
          - path: walStorage.size
            displayName: Size
            description: A larger one grows the volumes, where their class can. A smaller one gives each instance a new volume.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: walStorage.maxSize
            displayName: Max Size
            description: With it, a volume that is three quarters full grows by half, up to this size.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: walStorage.storageClassName
            displayName: Storage Class Name
            description: "Another one gives each instance a new volume. Default: the cluster's default class."
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes:StorageClass
          - path: cloneVolumes
            displayName: Clone Volumes
            description: Says that the storage class can clone a volume in use, as of one moment. Copies and added replicas then begin as clones, unless there is `walStorage`.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: volumeSnapshotClassName
            displayName: Volume Snapshot Class Name
            description: 'For a storage class that has snapshots and no clones: `cloneVolumes` then goes through a VolumeSnapshot of this class.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: synchronous
            displayName: Synchronous
            description: 'Whether a commit waits until a replica has it. Default: yes, but the primary of two goes on alone while its replica is down.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: imageName
            displayName: Image Name
            description: 'The image for the instances. It must have the major version of `version`. Default: `status.pinnedImage`.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: upgrade
            displayName: Upgrade
            description: How a higher `version` is carried out.
          - path: upgrade.inPlace
            displayName: In Place
            description: 'Whether to stop the instances and convert their data, instead of building the new version beside the old. Writes then stop for longer. Default: `Never`.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:select:Never
              - urn:alm:descriptor:com.tectonic.ui:select:IfNeeded
              - urn:alm:descriptor:com.tectonic.ui:select:Always
          - path: upgrade.reversibleMinutes
            displayName: Reversible Minutes
            description: 'For how long after the move the old version is kept current, so that `version` can be set back. Default: 60.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:number
          - path: maintenanceWindow
            displayName: Maintenance Window
            description: When the Database may take the installed release's images, pause its writes for a major upgrade, or restart for another amount of memory.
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
            description: Libraries of the image to load at start. Those of the extensions in `databases` need not be listed.
          - path: pg_hba
            displayName: Pg hba
            description: pg_hba.conf rules. They come before the default rule, which lets every User in over TLS.
          - path: ldapBindPasswordFrom
            displayName: Ldap Bind Password From
            description: The password of the `ldapbinddn` in `pg_hba`.
          - path: enableSuperuserAccess
            displayName: Enable Superuser Access
            description: "Lets Users in the Database's own namespace ask for `superuser`. Default: false."
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: replicaTransactionTimeoutSeconds
            displayName: Replica Transaction Timeout Seconds
            description: 'How long a transaction on a replica may keep the primary from vacuuming, before it is ended. Default: 3600.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:number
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
            description: A bucket of Amazon S3 or its like.
          - path: archive.s3.bucket
            displayName: Bucket
            description: The bucket's name. The bucket must already exist.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: archive.s3.path
            displayName: Path
            description: A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: archive.s3.region
            displayName: Region
            description: 'Default: us-east-1.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: archive.s3.endpoint
            displayName: Endpoint
            description: "The S3 server's address. Default: Amazon S3's for the region."
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: archive.s3.endpointCA
            displayName: Endpoint CA
            description: "A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs."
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
            description: Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: archive.gcs
            displayName: Gcs
            description: A bucket of Google Cloud Storage.
          - path: archive.gcs.bucket
            displayName: Bucket
            description: The bucket's name, without gs://. The bucket must already exist.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: archive.gcs.path
            displayName: Path
            description: A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: archive.gcs.endpoint
            displayName: Endpoint
            description: 'Default: storage.googleapis.com.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: archive.gcs.endpointCA
            displayName: Endpoint CA
            description: "A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs."
          - path: archive.gcs.credentialsFrom
            displayName: Credentials From
            description: A service account's key file, in JSON.
          - path: archive.gcs.podIdentity
            displayName: Pod Identity
            description: Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: archive.azure
            displayName: Azure
            description: A container of Azure Blob Storage.
          - path: archive.azure.account
            displayName: Account
            description: The storage account's name.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: archive.azure.container
            displayName: Container
            description: The container's name. The container must already exist.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: archive.azure.path
            displayName: Path
            description: A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: archive.azure.endpoint
            displayName: Endpoint
            description: 'The Blob service, without the account. Default: blob.core.windows.net.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: archive.azure.endpointCA
            displayName: Endpoint CA
            description: "A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs."
          - path: archive.azure.forcePathStyle
            displayName: Force Path Style
            description: Puts the account in each request's path, and not in its host name.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: archive.azure.credentialsSecret
            displayName: Credentials Secret
            description: A Secret with either `AZURE_STORAGE_KEY` or `AZURE_STORAGE_SAS_TOKEN`.
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes:Secret
          - path: archive.azure.podIdentity
            displayName: Pod Identity
            description: Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: archive.encryption
            displayName: Encryption
            description: Encrypts all that is stored, with AES-256. An archive keeps the key that it began with.
          - path: archive.encryption.keyFrom
            displayName: Key From
            description: 'The encryption key: one line of 16 to 1,024 characters. If you lose it, nothing can be restored.'
          - path: archive.retention
            displayName: Retention
            description: 'How far back a restore must be possible, such as 36h, 30d or 8w, or a number of full backups to keep. Default: `status.defaultRetention`, which is 30d for a new Database.'
          - path: secondArchive
            displayName: Second Archive
            description: A bucket that also gets all WAL, and has backups of its own. Either archive goes on while the other is down.
          - path: secondArchive.s3
            displayName: S3
            description: A bucket of Amazon S3 or its like.
          - path: secondArchive.s3.bucket
            displayName: Bucket
            description: The bucket's name. The bucket must already exist.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: secondArchive.s3.path
            displayName: Path
            description: A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: secondArchive.s3.region
            displayName: Region
            description: 'Default: us-east-1.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: secondArchive.s3.endpoint
            displayName: Endpoint
            description: "The S3 server's address. Default: Amazon S3's for the region."
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: secondArchive.s3.endpointCA
            displayName: Endpoint CA
            description: "A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs."
          - path: secondArchive.s3.forcePathStyle
            displayName: Force Path Style
            description: Puts the bucket in each request's path, and not in its host name.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: secondArchive.s3.credentialsSecret
            displayName: Credentials Secret
            description: A Secret with `AWS_ACCESS_KEY_ID`, `AWS_SECRET_ACCESS_KEY` and, if need be, `AWS_SESSION_TOKEN`.
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes:Secret
          - path: secondArchive.s3.podIdentity
            displayName: Pod Identity
            description: Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: secondArchive.gcs
            displayName: Gcs
            description: A bucket of Google Cloud Storage.
          - path: secondArchive.gcs.bucket
            displayName: Bucket
            description: The bucket's name, without gs://. The bucket must already exist.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: secondArchive.gcs.path
            displayName: Path
            description: A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: secondArchive.gcs.endpoint
            displayName: Endpoint
            description: 'Default: storage.googleapis.com.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: secondArchive.gcs.endpointCA
            displayName: Endpoint CA
            description: "A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs."
          - path: secondArchive.gcs.credentialsFrom
            displayName: Credentials From
            description: A service account's key file, in JSON.
          - path: secondArchive.gcs.podIdentity
            displayName: Pod Identity
            description: Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: secondArchive.azure
            displayName: Azure
            description: A container of Azure Blob Storage.
          - path: secondArchive.azure.account
            displayName: Account
            description: The storage account's name.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: secondArchive.azure.container
            displayName: Container
            description: The container's name. The container must already exist.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: secondArchive.azure.path
            displayName: Path
            description: A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: secondArchive.azure.endpoint
            displayName: Endpoint
            description: 'The Blob service, without the account. Default: blob.core.windows.net.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: secondArchive.azure.endpointCA
            displayName: Endpoint CA
            description: "A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs."
          - path: secondArchive.azure.forcePathStyle
            displayName: Force Path Style
            description: Puts the account in each request's path, and not in its host name.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: secondArchive.azure.credentialsSecret
            displayName: Credentials Secret
            description: A Secret with either `AZURE_STORAGE_KEY` or `AZURE_STORAGE_SAS_TOKEN`.
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes:Secret
          - path: secondArchive.azure.podIdentity
            displayName: Pod Identity
            description: Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: secondArchive.encryption
            displayName: Encryption
            description: Encrypts all that is stored, with AES-256. An archive keeps the key that it began with.
          - path: secondArchive.encryption.keyFrom
            displayName: Key From
            description: 'The encryption key: one line of 16 to 1,024 characters. If you lose it, nothing can be restored.'
          - path: secondArchive.retention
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
            description: Restores every commit up to this time, and none after it.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: restoreFrom.backupId
            displayName: Backup Id
            description: The data as it was when this backup ended.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: restoreFrom.lineage
            displayName: Lineage
            description: 'The lineage to restore, if several Databases have had that name. Default: the newest that can satisfy the request.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: restoreFrom.mask
            displayName: Mask
            description: SQL scripts that change the copy before anybody can connect. Each runs as the superuser, in one transaction.
          - path: restoreFrom.archive
            displayName: Archive
            description: The bucket of `database`, as in its `spec.archive`. Give it when no object in this namespace records where that archive is.
          - path: restoreFrom.archive.s3
            displayName: S3
            description: A bucket of Amazon S3 or its like.
          - path: restoreFrom.archive.s3.bucket
            displayName: Bucket
            description: The bucket's name. The bucket must already exist.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: restoreFrom.archive.s3.path
            displayName: Path
            description: A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: restoreFrom.archive.s3.region
            displayName: Region
            description: 'Default: us-east-1.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: restoreFrom.archive.s3.endpoint
            displayName: Endpoint
            description: "The S3 server's address. Default: Amazon S3's for the region."
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: restoreFrom.archive.s3.endpointCA
            displayName: Endpoint CA
            description: "A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs."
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
            description: Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: restoreFrom.archive.gcs
            displayName: Gcs
            description: A bucket of Google Cloud Storage.
          - path: restoreFrom.archive.gcs.bucket
            displayName: Bucket
            description: The bucket's name, without gs://. The bucket must already exist.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: restoreFrom.archive.gcs.path
            displayName: Path
            description: A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: restoreFrom.archive.gcs.endpoint
            displayName: Endpoint
            description: 'Default: storage.googleapis.com.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: restoreFrom.archive.gcs.endpointCA
            displayName: Endpoint CA
            description: "A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs."
          - path: restoreFrom.archive.gcs.credentialsFrom
            displayName: Credentials From
            description: A service account's key file, in JSON.
          - path: restoreFrom.archive.gcs.podIdentity
            displayName: Pod Identity
            description: Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: restoreFrom.archive.azure
            displayName: Azure
            description: A container of Azure Blob Storage.
          - path: restoreFrom.archive.azure.account
            displayName: Account
            description: The storage account's name.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: restoreFrom.archive.azure.container
            displayName: Container
            description: The container's name. The container must already exist.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: restoreFrom.archive.azure.path
            displayName: Path
            description: A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: restoreFrom.archive.azure.endpoint
            displayName: Endpoint
            description: 'The Blob service, without the account. Default: blob.core.windows.net.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: restoreFrom.archive.azure.endpointCA
            displayName: Endpoint CA
            description: "A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs."
          - path: restoreFrom.archive.azure.forcePathStyle
            displayName: Force Path Style
            description: Puts the account in each request's path, and not in its host name.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: restoreFrom.archive.azure.credentialsSecret
            displayName: Credentials Secret
            description: A Secret with either `AZURE_STORAGE_KEY` or `AZURE_STORAGE_SAS_TOKEN`.
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes:Secret
          - path: restoreFrom.archive.azure.podIdentity
            displayName: Pod Identity
            description: Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: restoreFrom.archive.encryption
            displayName: Encryption
            description: Encrypts all that is stored, with AES-256. An archive keeps the key that it began with.
          - path: restoreFrom.archive.encryption.keyFrom
            displayName: Key From
            description: 'The encryption key: one line of 16 to 1,024 characters. If you lose it, nothing can be restored.'
          - path: restoreFrom.archive.namespace
            displayName: Namespace
            description: "The namespace that the source Database was in. Default: this Database's."
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: rewind
            displayName: Rewind
            description: Takes the data back to an earlier time, once. Removing it cancels a rewind that has not reached its swap.
          - path: rewind.time
            displayName: Time
            description: Keeps every commit up to this time, and none after it.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: rewind.lineage
            displayName: Lineage
            description: '`status.lineage`, as it is when you ask.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: rewind.timeline
            displayName: Timeline
            description: '`status.timeline`, as it is when you ask. A rewind raises it, so none runs twice.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:number
          - path: rewind.requestedAt
            displayName: Requested At
            description: Any new value asks again after a failure or a cancellation.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: standbyOf
            displayName: Standby Of
            description: Makes it a read-only standby of a Database in another cluster or namespace. Remove it to promote.
          - path: standbyOf.database
            displayName: Database
            description: The name of the source, which is the Database that it follows.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: standbyOf.archive
            displayName: Archive
            description: The source's bucket, as in its `spec.archive`. It is only read.
          - path: standbyOf.archive.s3
            displayName: S3
            description: A bucket of Amazon S3 or its like.
          - path: standbyOf.archive.s3.bucket
            displayName: Bucket
            description: The bucket's name. The bucket must already exist.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: standbyOf.archive.s3.path
            displayName: Path
            description: A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: standbyOf.archive.s3.region
            displayName: Region
            description: 'Default: us-east-1.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: standbyOf.archive.s3.endpoint
            displayName: Endpoint
            description: "The S3 server's address. Default: Amazon S3's for the region."
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: standbyOf.archive.s3.endpointCA
            displayName: Endpoint CA
            description: "A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs."
          - path: standbyOf.archive.s3.forcePathStyle
            displayName: Force Path Style
            description: Puts the bucket in each request's path, and not in its host name.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: standbyOf.archive.s3.credentialsSecret
            displayName: Credentials Secret
            description: A Secret with `AWS_ACCESS_KEY_ID`, `AWS_SECRET_ACCESS_KEY` and, if need be, `AWS_SESSION_TOKEN`.
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes:Secret
          - path: standbyOf.archive.s3.podIdentity
            displayName: Pod Identity
            description: Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: standbyOf.archive.gcs
            displayName: Gcs
            description: A bucket of Google Cloud Storage.
          - path: standbyOf.archive.gcs.bucket
            displayName: Bucket
            description: The bucket's name, without gs://. The bucket must already exist.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: standbyOf.archive.gcs.path
            displayName: Path
            description: A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: standbyOf.archive.gcs.endpoint
            displayName: Endpoint
            description: 'Default: storage.googleapis.com.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: standbyOf.archive.gcs.endpointCA
            displayName: Endpoint CA
            description: "A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs."
          - path: standbyOf.archive.gcs.credentialsFrom
            displayName: Credentials From
            description: A service account's key file, in JSON.
          - path: standbyOf.archive.gcs.podIdentity
            displayName: Pod Identity
            description: Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: standbyOf.archive.azure
            displayName: Azure
            description: A container of Azure Blob Storage.
          - path: standbyOf.archive.azure.account
            displayName: Account
            description: The storage account's name.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: standbyOf.archive.azure.container
            displayName: Container
            description: The container's name. The container must already exist.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: standbyOf.archive.azure.path
            displayName: Path
            description: A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: standbyOf.archive.azure.endpoint
            displayName: Endpoint
            description: 'The Blob service, without the account. Default: blob.core.windows.net.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: standbyOf.archive.azure.endpointCA
            displayName: Endpoint CA
            description: "A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs."
          - path: standbyOf.archive.azure.forcePathStyle
            displayName: Force Path Style
            description: Puts the account in each request's path, and not in its host name.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: standbyOf.archive.azure.credentialsSecret
            displayName: Credentials Secret
            description: A Secret with either `AZURE_STORAGE_KEY` or `AZURE_STORAGE_SAS_TOKEN`.
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes:Secret
          - path: standbyOf.archive.azure.podIdentity
            displayName: Pod Identity
            description: Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: standbyOf.archive.encryption
            displayName: Encryption
            description: Encrypts all that is stored, with AES-256. An archive keeps the key that it began with.
          - path: standbyOf.archive.encryption.keyFrom
            displayName: Key From
            description: 'The encryption key: one line of 16 to 1,024 characters. If you lose it, nothing can be restored.'
          - path: standbyOf.archive.namespace
            displayName: Namespace
            description: "The namespace that the source Database was in. Default: this Database's."
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: standbyOf.streaming
            displayName: Streaming
            description: Streams from the source's primary. It needs `standbyPasswordFrom` on both.
          - path: standbyOf.streaming.host
            displayName: Host
            description: Where the source's Service `<name>-rw` is reached.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: standbyOf.streaming.port
            displayName: Port
            description: 'Default: 5432.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:number
          - path: standbyPasswordFrom
            displayName: Standby Password From
            description: "A password that a Database shares with its standbys: one line of 16 to 200 characters. With it they may stream, and their Users get the passwords of the source's."
          - path: lostNodeTimeoutSeconds
            displayName: Lost Node Timeout Seconds
            description: "How long a replica's node may be gone before the replica is rebuilt on another. Default: 1800."
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:number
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
            description: 'Whether a client holds a server connection for one transaction or for its whole session. Default: transaction.'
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
            description: 'The most clients that each pooler accepts. Default: 1000.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:number
          - path: pooler.parameters
            displayName: Parameters
            description: PgBouncer's settings. They are checked before they are applied.
          - path: pooler.readOnly
            displayName: Read Only
            description: Further poolers with the same settings, in front of the replicas, behind the Service `<name>-pooler-ro`.
          - path: pooler.readOnly.replicas
            displayName: Replicas
            description: 'Default: 1.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:podCount
          - path: pooler.terminationGracePeriodSeconds
            displayName: Termination Grace Period Seconds
            description: 'How long a pod that is being replaced goes on serving the clients that it has. Default: 120.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:number
          - path: pooler.resources
            displayName: Resources
            description: 'Default: requests of 50m and 32Mi.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:resourceRequirements
          - path: pooler.imageName
            displayName: Image Name
            description: "The pooler's image. Default: `status.pinnedImage`, so that changing `spec.imageName` does not restart the pooler."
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
          - path: services.poolerReadOnly.type
            displayName: Type
            description: 'Default: ClusterIP.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:select:ClusterIP
              - urn:alm:descriptor:com.tectonic.ui:select:NodePort
              - urn:alm:descriptor:com.tectonic.ui:select:LoadBalancer
          - path: services.poolerReadOnly.loadBalancerSourceRanges
            displayName: Load Balancer Source Ranges
            description: Who may reach a LoadBalancer, as ranges such as 10.0.0.0/8.
          - path: certificates.serverTLSSecret
            displayName: Server TLS Secret
            description: 'A Secret with `tls.crt`, `tls.key` and perhaps `ca.crt`, for PostgreSQL and the pooler to show to clients. Default: one from its own CA.'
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
            description: Stops the controller from changing the Database. Failover, Users and Backups keep working.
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
            description: Secrets in the same namespace for pulling images, used beside those that Howdah was installed with.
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
            description: 'As in a pod, with up to 16 terms in a list and 64 values in a term. Default: instances, and poolers, prefer separate nodes and zones.'
          - path: affinity.nodeAffinity
            displayName: Node Affinity
            description: Describes node affinity scheduling rules for the pod.
          - path: affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution
            displayName: Preferred During Scheduling Ignored During Execution
            description: The scheduler will prefer to schedule pods to nodes that satisfy the affinity expressions specified by this field, but it may choose a node that violates one or more of the expressions.
          - path: affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution
            displayName: Required During Scheduling Ignored During Execution
            description: If the affinity requirements specified by this field are not met at scheduling time, the pod will not be scheduled onto the node.
          - path: affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms
            displayName: Node Selector Terms
            description: Required. A list of node selector terms. The terms are ORed.
          - path: affinity.podAffinity
            displayName: Pod Affinity
            description: Describes pod affinity scheduling rules (e.g. co-locate this pod in the same node, zone, etc. as some other pod(s)).
          - path: affinity.podAffinity.preferredDuringSchedulingIgnoredDuringExecution
            displayName: Preferred During Scheduling Ignored During Execution
            description: The scheduler will prefer to schedule pods to nodes that satisfy the affinity expressions specified by this field, but it may choose a node that violates one or more of the expressions.
          - path: affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution
            displayName: Required During Scheduling Ignored During Execution
            description: If the affinity requirements specified by this field are not met at scheduling time, the pod will not be scheduled onto the node.
          - path: affinity.podAntiAffinity
            displayName: Pod Anti Affinity
            description: Describes pod anti-affinity scheduling rules (e.g. avoid putting this pod in the same node, zone, etc. as some other pod(s)).
          - path: affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution
            displayName: Preferred During Scheduling Ignored During Execution
            description: The scheduler will prefer to schedule pods to nodes that satisfy the anti-affinity expressions specified by this field, but it may choose a node that violates one or more of the expressions.
          - path: affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution
            displayName: Required During Scheduling Ignored During Execution
            description: If the anti-affinity requirements specified by this field are not met at scheduling time, the pod will not be scheduled onto the node.
          - path: topologySpreadConstraints
            displayName: Topology Spread Constraints
            description: As in a pod.
          - path: priorityClassName
            displayName: Priority Class Name
            description: As in a pod.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: podSecurityContext
            displayName: Pod Security Context
            description: "As a pod's `securityContext`. What it leaves out keeps its default: the ids 5432 or, on OpenShift, the namespace's."
          - path: podSecurityContext.runAsUser
            displayName: Run As User
            description: It owns the data, so it cannot change once there is any.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:number
          - path: sidecarResources
            displayName: Sidecar Resources
            description: "For every container but PostgreSQL's and PgBouncer's, a backup Job's too. Default: small requests, and no limits."
          - path: env
            displayName: Env
            description: As in a container, for each instance's `postgres`.
          - path: envFrom
            displayName: Env From
            description: As in a container, for each instance's `postgres`. Variables that `env` could not name are left out.
          - path: volumes
            displayName: Volumes
            description: As in a pod, for each instance.
          - path: volumeMounts
            displayName: Volume Mounts
            description: Where each instance's `postgres` has those volumes.
          - path: sidecars
            displayName: Sidecars
            description: Further containers for each instance. They can mount `volumes`, and the volumes `data`, `tmp` and `socket`.
        statusDescriptors:
          - path: version
            displayName: Version
            description: The major version of the data.
          - path: image
            displayName: Image
            description: The image that the primary runs. The archive server and backup Jobs use the same one.
          - path: pinnedImage
            displayName: Pinned Image
            description: The PostgreSQL image that the Database was created with, or last updated to. Upgrading Howdah does not change it.
          - path: agent
            displayName: Agent
            description: The images of the agent, which is Howdah's part in each pod.
          - path: agent.image
            displayName: Image
            description: The agent image of the installed release. Jobs use it.
          - path: agent.imagePullSecrets
            displayName: Image Pull Secrets
            description: The pull secrets for `image`.
          - path: agent.pinnedImage
            displayName: Pinned Image
            description: The agent image of the pods that keep running. It changes when the Database is updated, not when Howdah is upgraded.
          - path: updateRequestedAt
            displayName: Update Requested At
            description: The last update request that the controller has handled.
          - path: imagePullSecrets
            displayName: Image Pull Secrets
            description: The installation's pull secrets for `pinnedImage`. They are pinned with it.
          - path: earlierImages
            displayName: Earlier Images
            description: After an upgrade, the image for each earlier version. A drill of a backup from then uses it.
          - path: assignedIds
            displayName: Assigned Ids
            description: Whether the pods' uid and groups are left to the cluster. So it is for a Database created on OpenShift.
          - path: pods
            displayName: Pods
            description: The pod settings in force for all of the Database's pods, including those of backup Jobs.
          - path: pods.imagePullSecrets
            displayName: Image Pull Secrets
            description: Secrets in the same namespace for pulling images, used beside those that Howdah was installed with.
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
            description: 'As in a pod, with up to 16 terms in a list and 64 values in a term. Default: instances, and poolers, prefer separate nodes and zones.'
          - path: pods.affinity.nodeAffinity
            displayName: Node Affinity
            description: Describes node affinity scheduling rules for the pod.
          - path: pods.affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution
            displayName: Preferred During Scheduling Ignored During Execution
            description: The scheduler will prefer to schedule pods to nodes that satisfy the affinity expressions specified by this field, but it may choose a node that violates one or more of the expressions.
          - path: pods.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution
            displayName: Required During Scheduling Ignored During Execution
            description: If the affinity requirements specified by this field are not met at scheduling time, the pod will not be scheduled onto the node.
          - path: pods.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms
            displayName: Node Selector Terms
            description: Required. A list of node selector terms. The terms are ORed.
          - path: pods.affinity.podAffinity
            displayName: Pod Affinity
            description: Describes pod affinity scheduling rules (e.g. co-locate this pod in the same node, zone, etc. as some other pod(s)).
          - path: pods.affinity.podAffinity.preferredDuringSchedulingIgnoredDuringExecution
            displayName: Preferred During Scheduling Ignored During Execution
            description: The scheduler will prefer to schedule pods to nodes that satisfy the affinity expressions specified by this field, but it may choose a node that violates one or more of the expressions.
          - path: pods.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution
            displayName: Required During Scheduling Ignored During Execution
            description: If the affinity requirements specified by this field are not met at scheduling time, the pod will not be scheduled onto the node.
          - path: pods.affinity.podAntiAffinity
            displayName: Pod Anti Affinity
            description: Describes pod anti-affinity scheduling rules (e.g. avoid putting this pod in the same node, zone, etc. as some other pod(s)).
          - path: pods.affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution
            displayName: Preferred During Scheduling Ignored During Execution
            description: The scheduler will prefer to schedule pods to nodes that satisfy the anti-affinity expressions specified by this field, but it may choose a node that violates one or more of the expressions.
          - path: pods.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution
            displayName: Required During Scheduling Ignored During Execution
            description: If the anti-affinity requirements specified by this field are not met at scheduling time, the pod will not be scheduled onto the node.
          - path: pods.topologySpreadConstraints
            displayName: Topology Spread Constraints
            description: As in a pod.
          - path: pods.priorityClassName
            displayName: Priority Class Name
            description: As in a pod.
          - path: pods.podSecurityContext
            displayName: Pod Security Context
            description: "As a pod's `securityContext`. What it leaves out keeps its default: the ids 5432 or, on OpenShift, the namespace's."
          - path: pods.podSecurityContext.runAsUser
            displayName: Run As User
            description: It owns the data, so it cannot change once there is any.
          - path: pods.sidecarResources
            displayName: Sidecar Resources
            description: "For every container but PostgreSQL's and PgBouncer's, a backup Job's too. Default: small requests, and no limits."
          - path: pods.assignedIds
            displayName: Assigned Ids
            description: Whether the pods' uid and groups are left to the cluster. So it is for a Database created on OpenShift.
          - path: lineage
            displayName: Lineage
            description: The id of this history of the data. A restore or a clone gets a new one.
          - path: initialized
            displayName: Initialized
            description: Whether the first data has been created or restored. After that, the Database never starts again with empty data.
          - path: dataLost
            displayName: Data Lost
            description: Whether every volume that held the Database's data is gone.
          - path: deletingVolumes
            displayName: Deleting Volumes
            description: Whether deletion of the volumes has begun. Changing `deletionPolicy` no longer stops it.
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
          - path: preloadedExtensions
            displayName: Preloaded Extensions
            description: The installed extensions that need preloading, each with a database that has it. They stay preloaded.
          - path: keptParameters
            displayName: Kept Parameters
            description: Settings that are kept because PostgreSQL cannot start on this data without them, such as `max_prepared_transactions` after a restore.
          - path: resources
            displayName: Resources
            description: The accepted `spec.resources`, `spec.pooler.resources` and `spec.sidecarResources`.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:resourceRequirements
          - path: tuning
            displayName: Tuning
            description: The settings derived from the resources and the volume size. `spec.parameters` overrides them.
          - path: pg_hba
            displayName: Pg hba
            description: The accepted `spec.pg_hba`.
          - path: poolerParameters
            displayName: Pooler Parameters
            description: The accepted `spec.pooler.parameters`.
          - path: endpoint
            displayName: Endpoint
            description: The hosts and port that clients connect to.
          - path: allowedNamespaces
            displayName: Allowed Namespaces
            description: A copy of `spec.allowedNamespaces`, for the User controller.
          - path: enableSuperuserAccess
            displayName: Enable Superuser Access
            description: A copy of `spec.enableSuperuserAccess`, for the User controller.
          - path: cloneFrom
            displayName: Clone From
            description: The primary's volume, if a copy can be made by cloning that.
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
            description: The retention that applies while `spec.archive.retention` is not set. A Database created by 0.1.0 has none, and keeps everything.
          - path: archive
            displayName: Archive
            description: Where the archive is, what it holds, and what a backup Job needs.
          - path: archive.id
            displayName: Id
            description: Identifies the archive. It changes with the lineage, and when the archive moves.
          - path: archive.s3
            displayName: S3
            description: The bucket. Here `path` is the full path, with the namespace and name.
          - path: archive.s3.bucket
            displayName: Bucket
            description: The bucket's name. The bucket must already exist.
          - path: archive.s3.path
            displayName: Path
            description: A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.
          - path: archive.s3.region
            displayName: Region
            description: 'Default: us-east-1.'
          - path: archive.s3.endpoint
            displayName: Endpoint
            description: "The S3 server's address. Default: Amazon S3's for the region."
          - path: archive.s3.endpointCA
            displayName: Endpoint CA
            description: "A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs."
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
            description: Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
          - path: archive.gcs
            displayName: Gcs
            description: As `s3`.
          - path: archive.gcs.bucket
            displayName: Bucket
            description: The bucket's name, without gs://. The bucket must already exist.
          - path: archive.gcs.path
            displayName: Path
            description: A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.
          - path: archive.gcs.endpoint
            displayName: Endpoint
            description: 'Default: storage.googleapis.com.'
          - path: archive.gcs.endpointCA
            displayName: Endpoint CA
            description: "A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs."
          - path: archive.gcs.credentialsFrom
            displayName: Credentials From
            description: A service account's key file, in JSON.
          - path: archive.gcs.podIdentity
            displayName: Pod Identity
            description: Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
          - path: archive.azure
            displayName: Azure
            description: As `s3`.
          - path: archive.azure.account
            displayName: Account
            description: The storage account's name.
          - path: archive.azure.container
            displayName: Container
            description: The container's name. The container must already exist.
          - path: archive.azure.path
            displayName: Path
            description: A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.
          - path: archive.azure.endpoint
            displayName: Endpoint
            description: 'The Blob service, without the account. Default: blob.core.windows.net.'
          - path: archive.azure.endpointCA
            displayName: Endpoint CA
            description: "A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs."
          - path: archive.azure.forcePathStyle
            displayName: Force Path Style
            description: Puts the account in each request's path, and not in its host name.
          - path: archive.azure.credentialsSecret
            displayName: Credentials Secret
            description: A Secret with either `AZURE_STORAGE_KEY` or `AZURE_STORAGE_SAS_TOKEN`.
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes:Secret
          - path: archive.azure.podIdentity
            displayName: Pod Identity
            description: Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
          - path: archive.encryption
            displayName: Encryption
            description: Encrypts all that is stored, with AES-256. An archive keeps the key that it began with.
          - path: archive.encryption.keyFrom
            displayName: Key From
            description: 'The encryption key: one line of 16 to 1,024 characters. If you lose it, nothing can be restored.'
          - path: archive.retention
            displayName: Retention
            description: 'How far back a restore must be possible, such as 36h, 30d or 8w, or a number of full backups to keep. Default: `status.defaultRetention`, which is 30d for a new Database.'
          - path: archive.full
            displayName: Full
            description: Whether the archive volume has no room for WAL. A backup may still run, so that retention can free space.
          - path: archive.agentHost
            displayName: Agent Host
            description: Where a backup Job reaches the primary's files.
          - path: archive.replicaHost
            displayName: Replica Host
            description: The same for a replica that is keeping up, if there is one.
          - path: archive.secretName
            displayName: Secret Name
            description: The Secret with the client certificate for `agentHost`.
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
          - path: secondArchive
            displayName: Second Archive
            description: The same, for `spec.secondArchive`.
          - path: secondArchive.id
            displayName: Id
            description: Identifies the archive. It changes with the lineage, and when the archive moves.
          - path: secondArchive.s3
            displayName: S3
            description: The bucket. Here `path` is the full path, with the namespace and name.
          - path: secondArchive.s3.bucket
            displayName: Bucket
            description: The bucket's name. The bucket must already exist.
          - path: secondArchive.s3.path
            displayName: Path
            description: A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.
          - path: secondArchive.s3.region
            displayName: Region
            description: 'Default: us-east-1.'
          - path: secondArchive.s3.endpoint
            displayName: Endpoint
            description: "The S3 server's address. Default: Amazon S3's for the region."
          - path: secondArchive.s3.endpointCA
            displayName: Endpoint CA
            description: "A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs."
          - path: secondArchive.s3.forcePathStyle
            displayName: Force Path Style
            description: Puts the bucket in each request's path, and not in its host name.
          - path: secondArchive.s3.credentialsSecret
            displayName: Credentials Secret
            description: A Secret with `AWS_ACCESS_KEY_ID`, `AWS_SECRET_ACCESS_KEY` and, if need be, `AWS_SESSION_TOKEN`.
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes:Secret
          - path: secondArchive.s3.podIdentity
            displayName: Pod Identity
            description: Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
          - path: secondArchive.gcs
            displayName: Gcs
            description: As `s3`.
          - path: secondArchive.gcs.bucket
            displayName: Bucket
            description: The bucket's name, without gs://. The bucket must already exist.
          - path: secondArchive.gcs.path
            displayName: Path
            description: A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.
          - path: secondArchive.gcs.endpoint
            displayName: Endpoint
            description: 'Default: storage.googleapis.com.'
          - path: secondArchive.gcs.endpointCA
            displayName: Endpoint CA
            description: "A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs."
          - path: secondArchive.gcs.credentialsFrom
            displayName: Credentials From
            description: A service account's key file, in JSON.
          - path: secondArchive.gcs.podIdentity
            displayName: Pod Identity
            description: Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
          - path: secondArchive.azure
            displayName: Azure
            description: As `s3`.
          - path: secondArchive.azure.account
            displayName: Account
            description: The storage account's name.
          - path: secondArchive.azure.container
            displayName: Container
            description: The container's name. The container must already exist.
          - path: secondArchive.azure.path
            displayName: Path
            description: A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.
          - path: secondArchive.azure.endpoint
            displayName: Endpoint
            description: 'The Blob service, without the account. Default: blob.core.windows.net.'
          - path: secondArchive.azure.endpointCA
            displayName: Endpoint CA
            description: "A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs."
          - path: secondArchive.azure.forcePathStyle
            displayName: Force Path Style
            description: Puts the account in each request's path, and not in its host name.
          - path: secondArchive.azure.credentialsSecret
            displayName: Credentials Secret
            description: A Secret with either `AZURE_STORAGE_KEY` or `AZURE_STORAGE_SAS_TOKEN`.
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes:Secret
          - path: secondArchive.azure.podIdentity
            displayName: Pod Identity
            description: Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
          - path: secondArchive.encryption
            displayName: Encryption
            description: Encrypts all that is stored, with AES-256. An archive keeps the key that it began with.
          - path: secondArchive.encryption.keyFrom
            displayName: Key From
            description: 'The encryption key: one line of 16 to 1,024 characters. If you lose it, nothing can be restored.'
          - path: secondArchive.retention
            displayName: Retention
            description: 'How far back a restore must be possible, such as 36h, 30d or 8w, or a number of full backups to keep. Default: `status.defaultRetention`, which is 30d for a new Database.'
          - path: secondArchive.full
            displayName: Full
            description: Whether the archive volume has no room for WAL. A backup may still run, so that retention can free space.
          - path: secondArchive.agentHost
            displayName: Agent Host
            description: Where a backup Job reaches the primary's files.
          - path: secondArchive.replicaHost
            displayName: Replica Host
            description: The same for a replica that is keeping up, if there is one.
          - path: secondArchive.secretName
            displayName: Secret Name
            description: The Secret with the client certificate for `agentHost`.
          - path: secondArchive.accessSecretName
            displayName: Access Secret Name
            description: The Secret from which pods learn how to reach the archive.
          - path: secondArchive.serviceAccountName
            displayName: Service Account Name
            description: The account that Jobs run as.
          - path: secondArchive.window
            displayName: Window
            description: The times that can be restored.
          - path: secondArchive.window.to
            displayName: To
            description: When the archive was last confirmed to have every commit.
          - path: secondArchive.earlierWindows
            displayName: Earlier Windows
            description: Further times that can be restored, oldest first. WAL is missing after each of these.
          - path: secondArchive.firstWal
            displayName: First Wal
            description: No WAL file is missing after this one, other than by retention.
          - path: secondArchive.lastWal
            displayName: Last Wal
            description: The file with the last commit before the window's end.
          - path: secondArchive.oldestBackupId
            displayName: Oldest Backup Id
            description: Every backup before this one has expired.
          - path: restoreIsNew
            displayName: Restore Is New
            description: A digest of `spec.restoreFrom`, set once the Database's own archive shows that this restore has not been done before.
          - path: restore
            displayName: Restore
            description: What is being restored while `Restoring` is true, and afterwards what was.
          - path: restore.request
            displayName: Request
            description: A digest of the `spec.restoreFrom` that this restore is for.
          - path: restore.source
            displayName: Source
            description: A short description of what is restored.
          - path: restore.archive.id
            displayName: Id
            description: Identifies the archive. It changes with the lineage, and when the archive moves.
          - path: restore.archive.s3
            displayName: S3
            description: The bucket. Here `path` is the full path, with the namespace and name.
          - path: restore.archive.s3.bucket
            displayName: Bucket
            description: The bucket's name. The bucket must already exist.
          - path: restore.archive.s3.path
            displayName: Path
            description: A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.
          - path: restore.archive.s3.region
            displayName: Region
            description: 'Default: us-east-1.'
          - path: restore.archive.s3.endpoint
            displayName: Endpoint
            description: "The S3 server's address. Default: Amazon S3's for the region."
          - path: restore.archive.s3.endpointCA
            displayName: Endpoint CA
            description: "A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs."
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
            description: Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
          - path: restore.archive.gcs
            displayName: Gcs
            description: As `s3`.
          - path: restore.archive.gcs.bucket
            displayName: Bucket
            description: The bucket's name, without gs://. The bucket must already exist.
          - path: restore.archive.gcs.path
            displayName: Path
            description: A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.
          - path: restore.archive.gcs.endpoint
            displayName: Endpoint
            description: 'Default: storage.googleapis.com.'
          - path: restore.archive.gcs.endpointCA
            displayName: Endpoint CA
            description: "A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs."
          - path: restore.archive.gcs.credentialsFrom
            displayName: Credentials From
            description: A service account's key file, in JSON.
          - path: restore.archive.gcs.podIdentity
            displayName: Pod Identity
            description: Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
          - path: restore.archive.azure
            displayName: Azure
            description: As `s3`.
          - path: restore.archive.azure.account
            displayName: Account
            description: The storage account's name.
          - path: restore.archive.azure.container
            displayName: Container
            description: The container's name. The container must already exist.
          - path: restore.archive.azure.path
            displayName: Path
            description: A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.
          - path: restore.archive.azure.endpoint
            displayName: Endpoint
            description: 'The Blob service, without the account. Default: blob.core.windows.net.'
          - path: restore.archive.azure.endpointCA
            displayName: Endpoint CA
            description: "A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs."
          - path: restore.archive.azure.forcePathStyle
            displayName: Force Path Style
            description: Puts the account in each request's path, and not in its host name.
          - path: restore.archive.azure.credentialsSecret
            displayName: Credentials Secret
            description: A Secret with either `AZURE_STORAGE_KEY` or `AZURE_STORAGE_SAS_TOKEN`.
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes:Secret
          - path: restore.archive.azure.podIdentity
            displayName: Pod Identity
            description: Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
          - path: restore.archive.encryption
            displayName: Encryption
            description: Encrypts all that is stored, with AES-256. An archive keeps the key that it began with.
          - path: restore.archive.encryption.keyFrom
            displayName: Key From
            description: 'The encryption key: one line of 16 to 1,024 characters. If you lose it, nothing can be restored.'
          - path: restore.clonedFrom
            displayName: Cloned From
            description: The volume claim that is cloned, in place of a restore from an archive.
          - path: restore.volumeSnapshotClassName
            displayName: Volume Snapshot Class Name
            description: The class of the snapshot through which that is done, if any.
          - path: restore.backupId
            displayName: Backup Id
            description: Absent if the Database's own archive was empty.
          - path: restore.timeline
            displayName: Timeline
            description: The timeline that the replay follows.
          - path: restore.lastWal
            displayName: Last Wal
            description: The WAL file that the replay must reach, unless it stops at `time`.
          - path: restore.doneBefore
            displayName: Done Before
            description: Whether an earlier Database of this name already did this restore. If so, that Database's latest data is restored instead.
          - path: switchover
            displayName: Switchover
            description: The last switchover that a person asked for.
          - path: switchover.requestedAt
            displayName: Requested At
            description: The value of the annotation that requested the switchover.
          - path: promotion
            displayName: Promotion
            description: The last forced promotion that a person asked for.
          - path: promotion.requestedAt
            displayName: Requested At
            description: The value of the annotation that requested it.
          - path: rebuild
            displayName: Rebuild
            description: The last new copy of a replica that a person asked for.
          - path: rebuild.requestedAt
            displayName: Requested At
            description: The value of the annotation that requested it.
          - path: rebuild.claimUid
            displayName: Claim Uid
            description: Of the volume claim that it replaces.
          - path: fenced
            displayName: Fenced
            description: The instances on which PostgreSQL has stopped because they are fenced.
          - path: pendingRestart
            displayName: Pending Restart
            description: What has yet to follow a change of memory, and waits for the maintenance window or for a request to restart.
          - path: storageMove
            displayName: Storage Move
            description: Set while the instances get new volumes, of a smaller size or another class, and while an extra instance goes.
          - path: storageMove.instance
            displayName: Instance
            description: The extra instance that runs meanwhile, and then the one that goes with its volumes.
          - path: storageMove.claimUid
            displayName: Claim Uid
            description: Of the volume claim that is being replaced.
          - path: onlyInstance
            displayName: Only Instance
            description: The pod that runs while spec.replicas is 1. It changes with each move to new volumes. Without it, that is NAME-0.
          - path: rewind
            displayName: Rewind
            description: The last rewind that was asked for.
          - path: rewind.request
            displayName: Request
            description: A digest of `spec.rewind`.
          - path: rewind.timeline
            displayName: Timeline
            description: The timeline that it replaces.
          - path: rewind.phase
            displayName: Phase
            description: '`Skipped` is a request that names other data than the Database has.'
          - path: rewind.id
            displayName: Id
            description: That of its operation.
          - path: rewind.restoreOn
            displayName: Restore On
            description: The instance that restores. The others copy from it.
          - path: rewind.swapTime
            displayName: Swap Time
            description: When the data was swapped. Rewinding to it undoes this rewind.
          - path: rewind.waitingSince
            displayName: Waiting Since
            description: Since when something has kept it from its swap.
          - path: rewind.earlier
            displayName: Earlier
            description: The digests of earlier requests. None of them runs again.
          - path: standby
            displayName: Standby
            description: How it follows its source, or how it was promoted.
          - path: standby.phase
            displayName: Phase
            description: The first two turn a primary into a standby. In `Waiting`, a promotion lacks the source's last commit.
          - path: standby.source
            displayName: Source
            description: Its name, after its namespace if that is known.
          - path: standby.archiveId
            displayName: Archive Id
            description: Identifies the source's archive.
          - path: standby.address
            displayName: Address
            description: Where it streams from.
          - path: standby.streaming
            displayName: Streaming
            description: Whether it is streaming now.
          - path: standby.currentAsOf
            displayName: Current As Of
            description: It has every commit that the source made up to this time.
          - path: standby.lagSeconds
            displayName: Lag Seconds
            description: How long ago that was, when it was last measured.
          - path: standby.lagBytes
            displayName: Lag Bytes
            description: WAL that the source is known to have, and that is not replayed here yet.
          - path: standby.limits
            displayName: Limits
            description: The source's values of the settings that a standby must have at least as high.
          - path: standby.demotion
            displayName: Demotion
            description: The timeline and position at which its WAL ended when it was demoted, and its successor.
          - path: standby.lossAcceptedAt
            displayName: Loss Accepted At
            description: The last value of the annotation that accepts a loss. Each counts once.
          - path: standby.loss
            displayName: Loss
            description: Set by a promotion that could not show that it had the source's last commit.
          - path: standby.loss.after
            displayName: After
            description: Any commit that the source made after this time may be missing.
          - path: standby.loss.bytes
            displayName: Bytes
            description: The source was known to have at least this much more WAL.
          - path: imports
            displayName: Imports
            description: The progress of each `importFrom`.
          - path: following
            displayName: Following
            description: The imports that follow their source, until their cutover.
          - path: migrations
            displayName: Migrations
            description: The progress of each logical database's `migrations`.
          - path: upgrade
            displayName: Upgrade
            description: The progress of the last major upgrade.
          - path: upgrade.phase
            displayName: Phase
            description: Before `Finishing`, setting `spec.version` back cancels the upgrade, or takes it back.
          - path: upgrade.checked
            displayName: Checked
            description: A digest of the request that has passed the check.
          - path: upgrade.online
            displayName: Online
            description: Set while the instances have both versions.
          - path: upgrade.online.image
            displayName: Image
            description: The image of the new version, whose programs the instances have too.
          - path: upgrade.online.backup
            displayName: Backup
            description: The backup of the new version that the move waits for.
          - path: upgrade.online.backup.stanza
            displayName: Stanza
            description: An id for the stanza that the primary has made for it.
          - path: upgrade.online.move
            displayName: Move
            description: While a move is asked for, the resourceVersion of Patroni's ConfigMap that it must find.
          - path: upgrade.online.attempts
            displayName: Attempts
            description: How many moves in a row have not happened.
          - path: upgrade.online.failure
            displayName: Failure
            description: Why it cannot go on.
          - path: upgrade.online.retry
            displayName: Retry
            description: The request to retry that `attempts` count from, after the move.
          - path: upgrade.extraInstance
            displayName: Extra Instance
            description: The replica that a lone instance has while `online` is set, so that it can be restarted.
          - path: upgrade.moveTime
            displayName: Move Time
            description: When the writes moved to the new version. Absent for an upgrade in place.
          - path: upgrade.inPlaceFor
            displayName: In Place For
            description: A digest of the request that `IfNeeded` has come to apply to.
          - path: upgrade.message
            displayName: Message
            description: Why it is done in place, or why it ceased early to be reversible.
          - path: upgrade.instance
            displayName: Instance
            description: The instance whose data is converted in place.
          - path: failedTasks
            displayName: Failed Tasks
            description: Imports, migrations and upgrade steps that failed. One without `retryAt` is not retried until you change it or request a retry.
          - path: precaution
            displayName: Precaution
            description: The migration or upgrade that needs a backup first (`task`), and the newest `backupId` when it asked for one (`after`).
          - path: operation
            displayName: Operation
            description: The one backup, restart, rewind, import, migration or step of an upgrade that may run now.
          - path: operation.holder
            displayName: Holder
            description: The Backup that is running, or this Database for any other operation.
          - path: operation.expiresAt
            displayName: Expires At
            description: The deadline of the operation.
          - path: operation.task
            displayName: Task
            description: For an import, a migration or an upgrade, a digest of what is to be done.
          - path: operation.jobUid
            displayName: Job Uid
            description: The UID of that task's Job. The Job stays suspended until it is recorded here.
          - path: operation.offline
            displayName: Offline
            description: Whether every instance is stopped during the operation.
          - path: operation.step
            displayName: Step
            description: The current step of a restart. The next step starts only when this one is done.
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
        description: A role in a Database, with its grants and a Secret that an application can connect with.
        specDescriptors:
          - path: databaseRef
            displayName: Database Ref
            description: A Database. Cannot be changed.
          - path: databaseRef.name
            displayName: Name
            description: The Database's name.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: databaseRef.namespace
            displayName: Namespace
            description: "The Database's namespace. If it is not the User's, the Database must list the User's in `allowedNamespaces`. Default: the User's."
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
            description: Labels and annotations for the Secret.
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
          - path: login
            displayName: Login
            description: 'False makes it a group, with no login and no Secret. Default: true.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: inRoles
            displayName: In Roles
            description: 'Roles that it is a member of: those of other Users of this Database, and pg_monitor, pg_read_all_settings, pg_read_all_stats, pg_stat_scan_tables.'
          - path: createDatabase
            displayName: Create Database
            description: Lets it create databases, and connect to `postgres` to do so.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: createRole
            displayName: Create Role
            description: Lets it create roles. On PostgreSQL 15 that needs the Database's `enableSuperuserAccess`.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: bypassRLS
            displayName: Bypass RLS
            description: Exempts it from row-security policies.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: superuser
            displayName: Superuser
            description: Makes it a superuser. That needs the Database's `enableSuperuserAccess`.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: clientCertificate
            displayName: Client Certificate
            description: Adds `tls.crt` and `tls.key` to its Secret, for a `cert` rule in the Database's `pg_hba`.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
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
            description: Deployments to restart after each rotation. You must give the User controller permission to patch them.
          - path: adoptExisting
            displayName: Adopt Existing
            description: Adopts an existing role of this name that no User manages. Unless it is a group or has `Connect`, it loses whatever this spec does not grant.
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
            description: The Database in which the role was last reconciled.
          - path: roleName
            displayName: Role Name
            description: The role that this User manages.
          - path: deletionPolicy
            displayName: Deletion Policy
            description: The `deletionPolicy` recorded on the role in PostgreSQL. It applies if the User is deleted while its Database is gone.
          - path: adminSecretName
            displayName: Admin Secret Name
            description: The Database's Secret that the binding's `ca.crt` follows.
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes:Secret
          - path: applied
            displayName: Applied
            description: A digest of what was last applied to the role. If the role differs while this is unchanged, it was changed outside Howdah.
          - path: rotation
            displayName: Rotation
            description: The state of password rotation. Absent until a rotation is scheduled or requested.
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
            description: The Database's name.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: type
            displayName: Type
            description: 'Default: Full if the last full backup is a week old or has failed a drill, and otherwise Incremental.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:select:Full
              - urn:alm:descriptor:com.tectonic.ui:select:Differential
              - urn:alm:descriptor:com.tectonic.ui:select:Incremental
          - path: secondArchive
            displayName: Second Archive
            description: Goes to the Database's `secondArchive`, and not to its `archive`.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: target
            displayName: Target
            description: 'Whose files are read. With prefer-standby, those of a replica if one is keeping up. Default: primary.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:select:primary
              - urn:alm:descriptor:com.tectonic.ui:select:prefer-standby
          - path: verify
            displayName: Verify
            description: 'Runs a restore drill: restores the backup onto a scratch volume, and checks it.'
          - path: verify.sql
            displayName: Sql
            description: A query that must return the one value true. It can read every table.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: verify.database
            displayName: Database
            description: 'The logical database in which `sql` runs. Default: app.'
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
            description: 'How long the backup may take once the Database has admitted it. Its restore drill gets as long again. Default: six hours.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:number
          - path: schedule
            displayName: Schedule
            description: A cron schedule. This object then creates one Backup for each run. The schedule can be changed, but not added or removed.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: timeZone
            displayName: Time Zone
            description: 'The time zone of the schedule, such as Europe/Berlin. Default: UTC.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:text
          - path: suspend
            displayName: Suspend
            description: Suspends the runs that have not started.
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
          - path: successfulJobsHistoryLimit
            displayName: Successful Jobs History Limit
            description: 'How many Backup objects of successful runs to keep. Default: 3.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:number
          - path: failedJobsHistoryLimit
            displayName: Failed Jobs History Limit
            description: 'How many Backup objects to keep of runs that failed, or whose drill failed. Default: 1.'
            x-descriptors:
              - urn:alm:descriptor:com.tectonic.ui:number
        statusDescriptors:
          - path: nextScheduleTime
            displayName: Next Schedule Time
            description: When the schedule's next run is due.
          - path: lastScheduleTime
            displayName: Last Schedule Time
            description: When the schedule's last run was due.
          - path: lastSuccessfulTime
            displayName: Last Successful Time
            description: When the schedule's last successful run ended.
          - path: database
            displayName: Database
            description: The Database that is being backed up. The backup fails if that Database is deleted.
          - path: activeDeadlineSeconds
            displayName: Active Deadline Seconds
            description: The time limit that this backup asks the Database for.
          - path: operationId
            displayName: Operation Id
            description: The id of the Database's `status.operation` that the `Requested` condition refers to.
          - path: job
            displayName: Job
            description: 'The Job that may run now: first the one that copies, then the one that expires old backups.'
          - path: requestsNothing
            displayName: Requests Nothing
            description: Whether its pods request no CPU or memory, because the archive volume's node had none left to give.
          - path: startTime
            displayName: Start Time
            description: When the copy was allowed to start.
          - path: progress
            displayName: Progress
            description: How much has been copied, while the backup runs.
          - path: completionTime
            displayName: Completion Time
            description: When the backup succeeded or failed.
          - path: durationSeconds
            displayName: Duration Seconds
            description: The seconds from `startTime` to `completionTime`.
          - path: failure
            displayName: Failure
            description: Why it failed.
          - path: type
            displayName: Type
            description: The type of backup that was taken. It is Full, whatever the spec says, if there was no full backup to build on.
          - path: backupId
            displayName: Backup Id
            description: The run's name in the archive. Only a complete run has one.
          - path: lineage
            displayName: Lineage
            description: The lineage of the data that was copied.
          - path: version
            displayName: Version
            description: The PostgreSQL major version of that data.
          - path: archive
            displayName: Archive
            description: Where the copy is.
          - path: archive.id
            displayName: Id
            description: Identifies the archive. It changes with the lineage, and when the archive moves.
          - path: archive.s3
            displayName: S3
            description: The bucket. Here `path` is the full path, with the namespace and name.
          - path: archive.s3.bucket
            displayName: Bucket
            description: The bucket's name. The bucket must already exist.
          - path: archive.s3.path
            displayName: Path
            description: A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.
          - path: archive.s3.region
            displayName: Region
            description: 'Default: us-east-1.'
          - path: archive.s3.endpoint
            displayName: Endpoint
            description: "The S3 server's address. Default: Amazon S3's for the region."
          - path: archive.s3.endpointCA
            displayName: Endpoint CA
            description: "A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs."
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
            description: Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
          - path: archive.gcs
            displayName: Gcs
            description: As `s3`.
          - path: archive.gcs.bucket
            displayName: Bucket
            description: The bucket's name, without gs://. The bucket must already exist.
          - path: archive.gcs.path
            displayName: Path
            description: A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.
          - path: archive.gcs.endpoint
            displayName: Endpoint
            description: 'Default: storage.googleapis.com.'
          - path: archive.gcs.endpointCA
            displayName: Endpoint CA
            description: "A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs."
          - path: archive.gcs.credentialsFrom
            displayName: Credentials From
            description: A service account's key file, in JSON.
          - path: archive.gcs.podIdentity
            displayName: Pod Identity
            description: Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
          - path: archive.azure
            displayName: Azure
            description: As `s3`.
          - path: archive.azure.account
            displayName: Account
            description: The storage account's name.
          - path: archive.azure.container
            displayName: Container
            description: The container's name. The container must already exist.
          - path: archive.azure.path
            displayName: Path
            description: A prefix in the bucket. The archive is under `<path>/<namespace>/<name>`, so Databases can share one prefix.
          - path: archive.azure.endpoint
            displayName: Endpoint
            description: 'The Blob service, without the account. Default: blob.core.windows.net.'
          - path: archive.azure.endpointCA
            displayName: Endpoint CA
            description: "A Secret's key with the CA that signed the endpoint's certificate. Default: the public CAs."
          - path: archive.azure.forcePathStyle
            displayName: Force Path Style
            description: Puts the account in each request's path, and not in its host name.
          - path: archive.azure.credentialsSecret
            displayName: Credentials Secret
            description: A Secret with either `AZURE_STORAGE_KEY` or `AZURE_STORAGE_SAS_TOKEN`.
            x-descriptors:
              - urn:alm:descriptor:io.kubernetes:Secret
          - path: archive.azure.podIdentity
            displayName: Pod Identity
            description: Uses the workload identity that `spec.serviceAccountAnnotations` gives the pods, in place of a Secret.
          - path: archive.encryption
            displayName: Encryption
            description: Encrypts all that is stored, with AES-256. An archive keeps the key that it began with.
          - path: archive.encryption.keyFrom
            displayName: Key From
            description: 'The encryption key: one line of 16 to 1,024 characters. If you lose it, nothing can be restored.'
          - path: databaseBytes
            displayName: Database Bytes
            description: The size of the data.
          - path: fromReplica
            displayName: From Replica
            description: Whether a replica's files were read.
          - path: storedBytes
            displayName: Stored Bytes
            description: What the run added to the archive.
          - path: firstWal
            displayName: First Wal
            description: The first WAL segment that a restore needs.
          - path: lastWal
            displayName: Last Wal
            description: The last WAL segment that a restore needs.
          - path: verification
            displayName: Verification
            description: The result of the restore drill.
          - path: verification.restoreSeconds
            displayName: Restore Seconds
            description: The seconds from the start of the restore until the server accepted connections.
          - path: traceparent
            displayName: Traceparent
            description: The trace that follows this run, if the Backup controller exports traces.
          - path: expired
            displayName: Expired
            description: Whether retention has removed the backup from the archive.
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
    - name: postgres-15
      image: localhost/howdah/postgres-15:0.1.0
    - name: postgres-16
      image: localhost/howdah/postgres-16:0.1.0
    - name: postgres-17
      image: localhost/howdah/postgres-17:0.1.0
    - name: postgres-18
      image: localhost/howdah/postgres-18:0.1.0
    - name: agent
      image: localhost/howdah/agent:0.1.0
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
                            fieldPath: metadata.annotations['olm.targetNamespaces']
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
                - patch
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
