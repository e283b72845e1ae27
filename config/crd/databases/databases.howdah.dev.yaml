# Written by `npm run generate`. Edit its source instead.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: databases.howdah.dev
  annotations:
    helm.sh/resource-policy: keep
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
spec:
  group: howdah.dev
  names:
    kind: Database
    listKind: DatabaseList
    plural: databases
    singular: database
    shortNames:
      - pgdb
    categories:
      - howdah
  scope: Namespaced
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources:
        status: {}
        scale:
          specReplicasPath: .spec.replicas
          statusReplicasPath: .status.replicas
          labelSelectorPath: .status.selector
      additionalPrinterColumns:
        - name: Ready
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].status
        - name: Instances
          type: integer
          jsonPath: .status.readyReplicas
        - name: Primary
          type: string
          jsonPath: .status.primary
        - name: Version
          type: integer
          jsonPath: .status.version
        - name: Last backup
          type: date
          jsonPath: .status.archive.lastBackup.completionTime
        - name: Restorable to
          type: string
          jsonPath: .status.archive.window.to
          priority: 1
        - name: Update
          type: string
          jsonPath: .status.conditions[?(@.type=="UpdateAvailable")].status
          priority: 1
        - name: Lineage
          type: string
          jsonPath: .status.lineage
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
          description: 'A whole PostgreSQL cluster: a primary, its replicas and their archive.'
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
              x-kubernetes-validations:
                - rule: (!has(self.volumeMounts) || self.volumeMounts.all(mount, has(self.volumes) && self.volumes.exists(volume, volume.name == mount.name)))
                  message: must each name one of spec.volumes
                  fieldPath: .volumeMounts
                - rule: "!has(self.sidecars) || self.sidecars.all(sidecar, (!has(sidecar.volumeMounts) || sidecar.volumeMounts.all(mount, mount.name == 'socket' || mount.name == 'data' || mount.name == 'tmp' || has(self.volumes) && self.volumes.exists(volume, volume.name == mount.name))))"
                  message: can mount only spec.volumes, socket, data and tmp
                  fieldPath: .sidecars
                - rule: "!has(self.version) || self.version != 16 || has(self.imageName) || !has(self.pg_hba) || self.pg_hba.all(line, !line.matches(' ldap( |$)'))"
                  message: 'cannot use ldap on version 16, whose image is built without it: use version 17 or 18'
                  fieldPath: .pg_hba
                - rule: '!has(self.synchronous) || !self.synchronous || self.replicas != 1'
                  message: 'needs a replica: raise spec.replicas, or remove it'
                  fieldPath: .synchronous
                - rule: "!has(self.monitoring) || !has(self.monitoring.queries) || self.monitoring.queries.all(query, !has(query.database) || query.database == 'postgres' || self.databases.exists(listed, listed.name == query.database))"
                  message: must each have a database that spec.databases lists, or postgres
                  fieldPath: .monitoring.queries
                - rule: '!has(self.restoreFrom) || !has(self.restoreFrom.ownArchive) || !self.restoreFrom.ownArchive || has(self.archive)'
                  message: needs spec.archive
                  fieldPath: .restoreFrom.ownArchive
                - rule: '!has(self.volumeSnapshotClassName) || has(self.cloneVolumes) && self.cloneVolumes'
                  message: 'needs spec.cloneVolumes: true'
                  fieldPath: .volumeSnapshotClassName
                - rule: '!has(self.secondArchive) || has(self.archive)'
                  message: needs spec.archive
                  fieldPath: .secondArchive
                - rule: '!has(self.standbyOf) || !has(self.standbyOf.streaming) || has(self.standbyPasswordFrom)'
                  message: needs spec.standbyPasswordFrom, with the same password here and on the source
                  fieldPath: .standbyOf.streaming
              properties:
                version:
                  type: integer
                  description: 'The PostgreSQL major version, from 15 to 18. Raising it upgrades the data. Default: the newest when the Database is created, or 17 with `imageName`.'
                  minimum: 15
                  maximum: 99
                replicas:
                  type: integer
                  description: Instances, the primary included. 0 stops them and keeps the data.
                  default: 1
                  minimum: 0
                  maximum: 16
                storage:
                  type: object
                  description: Each instance's volume.
                  default: {}
                  x-kubernetes-validations:
                    - rule: '!has(self.maxSize) || !isQuantity(self.maxSize) || !isQuantity(self.size) || !quantity(self.maxSize).isLessThan(quantity(self.size))'
                      message: must be at least the size, which is 1Gi if not given
                      fieldPath: .maxSize
                  properties:
                    size:
                      type: string
                      description: A larger one grows the volumes, where their class can. A smaller one gives each instance a new volume.
                      default: 1Gi
                      maxLength: 32
                      x-kubernetes-validations:
                        - rule: isQuantity(self) && !quantity(self).isLessThan(quantity('256Mi'))
                          message: must be a size of at least 256Mi, such as 10Gi
                    maxSize:
                      type: string
                      description: With it, a volume that is three quarters full grows by half, up to this size.
                      maxLength: 32
                      x-kubernetes-validations:
                        - rule: isQuantity(self) && !quantity(self).isLessThan(quantity('256Mi'))
                          message: must be a size of at least 256Mi, such as 10Gi
                    storageClassName:
                      type: string
                      description: "Another one gives each instance a new volume. Default: the cluster's default class."
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                      maxLength: 253
                walStorage:
                  type: object
                  description: A second volume for each instance's WAL. It can be added at any time, and not removed.
                  x-kubernetes-validations:
                    - rule: '!has(self.maxSize) || !isQuantity(self.maxSize) || !isQuantity(self.size) || !quantity(self.maxSize).isLessThan(quantity(self.size))'
                      message: must be at least the size, which is 1Gi if not given
                      fieldPath: .maxSize
                  properties:
                    size:
                      type: string
                      description: A larger one grows the volumes, where their class can. A smaller one gives each instance a new volume.
                      default: 1Gi
                      maxLength: 32
                      x-kubernetes-validations:
                        - rule: isQuantity(self) && !quantity(self).isLessThan(quantity('256Mi'))
                          message: must be a size of at least 256Mi, such as 10Gi
                    maxSize:
                      type: string
                      description: With it, a volume that is three quarters full grows by half, up to this size.
                      maxLength: 32
                      x-kubernetes-validations:
                        - rule: isQuantity(self) && !quantity(self).isLessThan(quantity('256Mi'))
                          message: must be a size of at least 256Mi, such as 10Gi
                    storageClassName:
                      type: string
                      description: "Another one gives each instance a new volume. Default: the cluster's default class."
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                      maxLength: 253
                cloneVolumes:
                  type: boolean
                  description: Says that the storage class can clone a volume in use, as of one moment. Copies and added replicas then begin as clones, unless there is `walStorage`.
                volumeSnapshotClassName:
                  type: string
                  description: 'For a storage class that has snapshots and no clones: `cloneVolumes` then goes through a VolumeSnapshot of this class.'
                  pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                  maxLength: 253
                synchronous:
                  type: boolean
                  description: 'Whether a commit waits until a replica has it. Default: yes, but the primary of two goes on alone while its replica is down.'
                imageName:
                  type: string
                  description: 'The image for the instances. It must have the major version of `version`. Default: `status.pinnedImage`.'
                  pattern: ^[a-zA-Z0-9[][-\w.:/@\]]*$
                  maxLength: 512
                upgrade:
                  type: object
                  description: How a higher `version` is carried out.
                  properties:
                    inPlace:
                      type: string
                      description: 'Whether to stop the instances and convert their data, instead of building the new version beside the old. Writes then stop for longer. Default: `Never`.'
                      enum:
                        - Never
                        - IfNeeded
                        - Always
                    reversibleMinutes:
                      type: integer
                      description: 'For how long after the move the old version is kept current, so that `version` can be set back. Default: 60.'
                      minimum: 0
                      maximum: 10080
                maintenanceWindow:
                  type: object
                  description: When the Database may take the installed release's images, pause its writes for a major upgrade, or restart for another amount of memory.
                  required:
                    - startTime
                  properties:
                    days:
                      type: array
                      description: 'The days on which it opens. Default: every day.'
                      minItems: 1
                      maxItems: 7
                      items:
                        type: string
                        enum:
                          - Monday
                          - Tuesday
                          - Wednesday
                          - Thursday
                          - Friday
                          - Saturday
                          - Sunday
                    startTime:
                      type: string
                      description: When it opens, such as "03:00".
                      maxLength: 5
                      x-kubernetes-validations:
                        - rule: self.matches('^([01][0-9]|2[0-3]):[0-5][0-9]$')
                          message: must be a time of day such as "03:00", in quotes
                    durationMinutes:
                      type: integer
                      description: 'How long it stays open. Default: 60.'
                      minimum: 10
                      maximum: 1440
                    timeZone:
                      type: string
                      description: 'Such as Europe/Berlin. Default: UTC.'
                      pattern: ^[A-Za-z][-+/\w]*$
                      maxLength: 64
                resources:
                  type: object
                  description: "Requests and limits of each instance's `postgres` container. Default: requests of 100m and 256Mi."
                  properties:
                    requests:
                      type: object
                      properties:
                        cpu:
                          pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                          maxLength: 32
                          minimum: 0
                          x-kubernetes-preserve-unknown-fields: true
                          maxProperties: 0
                          maxItems: 0
                          not:
                            enum:
                              - {}
                              - []
                              - true
                              - false
                        memory:
                          pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                          maxLength: 32
                          minimum: 0
                          x-kubernetes-preserve-unknown-fields: true
                          maxProperties: 0
                          maxItems: 0
                          not:
                            enum:
                              - {}
                              - []
                              - true
                              - false
                        ephemeral-storage:
                          pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                          maxLength: 32
                          minimum: 0
                          x-kubernetes-preserve-unknown-fields: true
                          maxProperties: 0
                          maxItems: 0
                          not:
                            enum:
                              - {}
                              - []
                              - true
                              - false
                    limits:
                      type: object
                      properties:
                        cpu:
                          pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                          maxLength: 32
                          minimum: 0
                          x-kubernetes-preserve-unknown-fields: true
                          maxProperties: 0
                          maxItems: 0
                          not:
                            enum:
                              - {}
                              - []
                              - true
                              - false
                        memory:
                          pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                          maxLength: 32
                          minimum: 0
                          x-kubernetes-preserve-unknown-fields: true
                          maxProperties: 0
                          maxItems: 0
                          not:
                            enum:
                              - {}
                              - []
                              - true
                              - false
                        ephemeral-storage:
                          pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                          maxLength: 32
                          minimum: 0
                          x-kubernetes-preserve-unknown-fields: true
                          maxProperties: 0
                          maxItems: 0
                          not:
                            enum:
                              - {}
                              - []
                              - true
                              - false
                parameters:
                  type: object
                  description: PostgreSQL settings. They are checked against the running server before they are applied.
                  maxProperties: 200
                  additionalProperties:
                    maxLength: 1024
                    x-kubernetes-preserve-unknown-fields: true
                    maxProperties: 0
                    maxItems: 0
                    not:
                      enum:
                        - {}
                        - []
                shared_preload_libraries:
                  type: array
                  description: Libraries of the image to load at start. Those of the extensions in `databases` need not be listed.
                  maxItems: 16
                  items:
                    type: string
                    pattern: ^\w[-\w]*$
                    maxLength: 63
                pg_hba:
                  type: array
                  description: pg_hba.conf rules. They come before the default rule, which lets every User in over TLS.
                  maxItems: 64
                  items:
                    type: string
                    maxLength: 512
                    x-kubernetes-validations:
                      - rule: self.matches(r'^host(ssl|nossl)? +([-+\w.$]+|"[^"/@\\[:cntrl:]][^"\\[:cntrl:]]*")(,([-+\w.$]+|"[^"/@\\[:cntrl:]][^"\\[:cntrl:]]*"))* +([-+\w.$]+|"[^"/@\\[:cntrl:]][^"\\[:cntrl:]]*")(,([-+\w.$]+|"[^"/@\\[:cntrl:]][^"\\[:cntrl:]]*"))* +(all|samehost|samenet|[0-9a-fA-F.:]+/[0-9]+) +(scram-sha-256|md5|password|trust|reject|cert|ldap)( +[a-z]+=([^ ,"#@\\[:cntrl:]]+|"[^"\\[:cntrl:]]*"))*$')
                        message: 'must be: host, hostssl or hostnossl; databases; roles; all or a range such as 10.0.0.0/8; scram-sha-256, md5, password, trust, reject, cert or ldap; and any options, as name="value"'
                      - rule: "!self.contains('ldapbindpasswd')"
                        message: 'must not hold a password: put that in a Secret, and name it in spec.ldapBindPasswordFrom'
                ldapBindPasswordFrom:
                  type: object
                  description: The password of the `ldapbinddn` in `pg_hba`.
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
                enableSuperuserAccess:
                  type: boolean
                  description: "Lets Users in the Database's own namespace ask for `superuser`. Default: false."
                replicaTransactionTimeoutSeconds:
                  type: integer
                  description: 'How long a transaction on a replica may keep the primary from vacuuming, before it is ended. Default: 3600.'
                  minimum: 1
                  maximum: 604800
                databases:
                  type: array
                  description: Logical databases to create. Removing an entry drops nothing.
                  default:
                    - name: app
                  maxItems: 64
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - name
                  items:
                    type: object
                    required:
                      - name
                    x-kubernetes-validations:
                      - rule: '!has(self.importFrom) || !has(self.restoreFrom)'
                        message: can have importFrom or restoreFrom, and not both
                      - rule: '!has(self.importFrom) || !has(self.importFrom.mask) || !has(self.importFrom.follow) || !self.importFrom.follow'
                        message: 'cannot go with follow, since the rows that come later would not be masked: remove one'
                        fieldPath: .importFrom.mask
                    properties:
                      name:
                        type: string
                        description: Exactly the name that it gets in PostgreSQL.
                        minLength: 1
                        maxLength: 63
                        x-kubernetes-validations:
                          - rule: size(bytes(self)) <= 63 && !self.matches('[\\x00-\\x1f\\x7f]')
                            message: must fit in 63 bytes, as PostgreSQL would cut it short, and have no control characters
                          - rule: "!(self in ['postgres', 'template0', 'template1'])"
                            message: must not be postgres, template0 or template1, which PostgreSQL keeps for itself
                      extensions:
                        type: array
                        description: Extensions to create in it, and to preload if they need that. Removing one drops nothing.
                        maxItems: 32
                        items:
                          type: string
                          minLength: 1
                          maxLength: 63
                          x-kubernetes-validations:
                            - rule: size(bytes(self)) <= 63 && !self.matches('[\\x00-\\x1f\\x7f]')
                              message: must fit in 63 bytes, as PostgreSQL would cut it short, and have no control characters
                      encoding:
                        type: string
                        description: 'Set when it is made, and never changed. Default: that of the source of an import, or UTF8.'
                        enum:
                          - UTF8
                          - SQL_ASCII
                          - LATIN1
                          - LATIN2
                          - LATIN3
                          - LATIN4
                          - LATIN5
                          - LATIN6
                          - LATIN7
                          - LATIN8
                          - LATIN9
                          - LATIN10
                          - ISO_8859_5
                          - ISO_8859_6
                          - ISO_8859_7
                          - ISO_8859_8
                          - KOI8R
                          - KOI8U
                          - WIN866
                          - WIN874
                          - WIN1250
                          - WIN1251
                          - WIN1252
                          - WIN1253
                          - WIN1254
                          - WIN1255
                          - WIN1256
                          - WIN1257
                          - WIN1258
                          - EUC_CN
                          - EUC_JP
                          - EUC_JIS_2004
                          - EUC_KR
                          - EUC_TW
                      locale:
                        type: string
                        description: 'Set when it is made, and never changed. Default: that of the source of an import, or C.UTF-8, or C with another encoding.'
                        pattern: ^[-\w.@=;]+$
                        maxLength: 128
                      localeProvider:
                        type: string
                        description: 'Default: libc, which has C, C.UTF-8 and en_US.UTF-8. ICU has every language, such as de-DE.'
                        enum:
                          - libc
                          - icu
                      importFrom:
                        type: object
                        description: Copies a database of another server into this one, once, while this one is empty.
                        required:
                          - uriFrom
                        properties:
                          uriFrom:
                            type: object
                            description: A postgresql:// URI, of a role that can read all of the source.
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
                          database:
                            type: string
                            description: 'The name of the database on the source server. Default: the one in the URI.'
                            minLength: 1
                            maxLength: 63
                            x-kubernetes-validations:
                              - rule: size(bytes(self)) <= 63 && !self.matches('[\\x00-\\x1f\\x7f]')
                                message: must fit in 63 bytes, as PostgreSQL would cut it short, and have no control characters
                          caFrom:
                            type: object
                            description: The CA of the source's certificate, for sslmode=verify-full.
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
                          follow:
                            type: boolean
                            description: Keeps up with the source after the copy, by logical replication. Users get in after `kubectl howdah cutover`.
                          mask:
                            type: string
                            description: An SQL script that changes the copy before any User gets in. It runs as the owner, in the import's transaction.
                            minLength: 1
                            maxLength: 16384
                          skipExtensionData:
                            type: boolean
                            description: Imports even if rows were added to an extension's own tables, and leaves those out.
                      restoreFrom:
                        type: object
                        description: Fills this one from the Database's archive, once, while it is empty.
                        required:
                          - database
                          - time
                        properties:
                          database:
                            type: string
                            description: A logical database of this Database, which need not exist any more.
                            minLength: 1
                            maxLength: 63
                            x-kubernetes-validations:
                              - rule: size(bytes(self)) <= 63 && !self.matches('[\\x00-\\x1f\\x7f]')
                                message: must fit in 63 bytes, as PostgreSQL would cut it short, and have no control characters
                          time:
                            type: string
                            description: It gets every commit up to this time, and none after it.
                            maxLength: 40
                            x-kubernetes-validations:
                              - rule: self.matches('^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]{1,6})?(Z|[-+][0-9]{2}:[0-9]{2})$')
                                message: must be a time with its zone, such as 2026-12-01T10:00:00Z or 2026-12-01T12:00:00+02:00
                          tables:
                            type: array
                            description: 'Only these, such as orders or sales.orders. Default: all.'
                            minItems: 1
                            maxItems: 64
                            items:
                              type: string
                              minLength: 1
                              maxLength: 140
                          skipExtensionData:
                            type: boolean
                            description: As in `importFrom`.
                      migrations:
                        type: object
                        description: Schema changes.
                        required:
                          - configMap
                        properties:
                          configMap:
                            type: string
                            description: Each of its keys that ends in .sql runs once, in order, as the owner.
                            pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                            maxLength: 253
                          lockTimeoutSeconds:
                            type: integer
                            description: 'How long a statement waits for a lock. Default: 5.'
                            minimum: 1
                            maximum: 3600
                      publications:
                        type: array
                        description: What it offers for logical replication. With any, `wal_level` is logical.
                        maxItems: 16
                        x-kubernetes-list-type: map
                        x-kubernetes-list-map-keys:
                          - name
                        items:
                          type: object
                          required:
                            - name
                          x-kubernetes-validations:
                            - rule: (has(self.ensure) && self.ensure == 'absent') || (has(self.allTables) && self.allTables) != (has(self.tables) || has(self.tablesInSchema))
                              message: 'needs either allTables: true, or tables or tablesInSchema'
                          properties:
                            name:
                              type: string
                              minLength: 1
                              maxLength: 63
                              x-kubernetes-validations:
                                - rule: size(bytes(self)) <= 63 && !self.matches('[\\x00-\\x1f\\x7f]')
                                  message: must fit in 63 bytes, as PostgreSQL would cut it short, and have no control characters
                            allTables:
                              type: boolean
                              description: Every table, now and later.
                            tablesInSchema:
                              type: array
                              description: Every table of these schemas, now and later.
                              maxItems: 64
                              items:
                                type: string
                                minLength: 1
                                maxLength: 63
                            tables:
                              type: array
                              maxItems: 256
                              items:
                                type: object
                                required:
                                  - name
                                properties:
                                  name:
                                    type: string
                                    minLength: 1
                                    maxLength: 63
                                  schema:
                                    type: string
                                    description: 'Default: public.'
                                    minLength: 1
                                    maxLength: 63
                            ensure:
                              type: string
                              description: '`absent` drops it. Removing the entry does not. Default: present.'
                              enum:
                                - present
                                - absent
                      subscriptions:
                        type: array
                        description: The publications of other servers that it follows.
                        maxItems: 8
                        x-kubernetes-list-type: map
                        x-kubernetes-list-map-keys:
                          - name
                        items:
                          type: object
                          required:
                            - name
                            - uriFrom
                            - publications
                          properties:
                            name:
                              type: string
                              description: In lower-case letters, digits and underscores, since it also names the slot on the publisher.
                              pattern: ^[a-z0-9_]{1,63}$
                              maxLength: 63
                            uriFrom:
                              type: object
                              description: A postgresql:// URI of the publisher, with the password of a role that may replicate.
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
                            publications:
                              type: array
                              minItems: 1
                              maxItems: 16
                              items:
                                type: string
                                minLength: 1
                                maxLength: 63
                            copyData:
                              type: boolean
                              description: 'Whether the rows that a table has already are copied first. Default: true.'
                            enabled:
                              type: boolean
                              description: 'Default: true.'
                            ensure:
                              type: string
                              description: '`absent` drops it. Removing the entry does not. Default: present.'
                              enum:
                                - present
                                - absent
                archive:
                  type: object
                  description: Where WAL and backups go. Without it, WAL is recycled and no Backup can run.
                  x-kubernetes-validations:
                    - rule: '[has(self.volume), has(self.s3), has(self.gcs), has(self.azure)].exists_one(given, given)'
                      message: needs exactly one of volume, s3, gcs, azure
                  properties:
                    volume:
                      type: object
                      description: A volume of its own, which outlives the Database.
                      x-kubernetes-validations:
                        - rule: has(self.storageClassName) == has(oldSelf.storageClassName) && (!has(self.storageClassName) || self.storageClassName == oldSelf.storageClassName)
                          message: 'cannot be changed: create a new Database, from a Backup if this one has data'
                          fieldPath: .storageClassName
                        - rule: '!has(self.maxSize) || !isQuantity(self.maxSize) || !isQuantity(self.size) || !quantity(self.maxSize).isLessThan(quantity(self.size))'
                          message: must be at least the size, which is 1Gi if not given
                          fieldPath: .maxSize
                      properties:
                        size:
                          type: string
                          description: Can be raised where the storage class can grow volumes, and never lowered.
                          default: 1Gi
                          maxLength: 32
                          x-kubernetes-validations:
                            - rule: isQuantity(self) && !quantity(self).isLessThan(quantity('256Mi'))
                              message: must be a size of at least 256Mi, such as 10Gi
                        maxSize:
                          type: string
                          description: With it, a volume that is three quarters full grows by half, up to this size.
                          maxLength: 32
                          x-kubernetes-validations:
                            - rule: isQuantity(self) && !quantity(self).isLessThan(quantity('256Mi'))
                              message: must be a size of at least 256Mi, such as 10Gi
                        storageClassName:
                          type: string
                          description: "Cannot be changed. Default: the cluster's default class."
                          pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                          maxLength: 253
                    s3:
                      type: object
                      description: A bucket of Amazon S3 or its like.
                      required:
                        - bucket
                      x-kubernetes-validations:
                        - rule: has(self.credentialsSecret) != (has(self.podIdentity) && self.podIdentity)
                          message: 'needs either credentialsSecret or podIdentity: true, and not both'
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
                      description: A bucket of Google Cloud Storage.
                      required:
                        - bucket
                      x-kubernetes-validations:
                        - rule: has(self.credentialsFrom) != (has(self.podIdentity) && self.podIdentity)
                          message: 'needs either credentialsFrom or podIdentity: true, and not both'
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
                      description: A container of Azure Blob Storage.
                      required:
                        - account
                        - container
                      x-kubernetes-validations:
                        - rule: has(self.credentialsSecret) != (has(self.podIdentity) && self.podIdentity)
                          message: 'needs either credentialsSecret or podIdentity: true, and not both'
                        - rule: has(self.credentialsSecret) || !has(self.endpoint) || !self.endpoint.startsWith('http:')
                          message: must use HTTPS with podIdentity, because Azure takes its tokens in no other way
                          fieldPath: .endpoint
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
                    retention:
                      minimum: 1
                      maximum: 9999
                      maxLength: 16
                      x-kubernetes-int-or-string: true
                      description: 'How far back a restore must be possible, such as 36h, 30d or 8w, or a number of full backups to keep. Default: `status.defaultRetention`, which is 30d for a new Database.'
                      x-kubernetes-validations:
                        - rule: type(self) == int || self.matches('^[1-9][0-9]{0,3}[hdw]$')
                          message: must have its unit, such as 36h, 30d for 30 days or 8w, or be a number of full backups with no quotes, such as 3
                secondArchive:
                  type: object
                  description: A bucket that also gets all WAL, and has backups of its own. Either archive goes on while the other is down.
                  x-kubernetes-validations:
                    - rule: '[has(self.s3), has(self.gcs), has(self.azure)].exists_one(given, given)'
                      message: needs exactly one of s3, gcs, azure
                  properties:
                    s3:
                      type: object
                      description: A bucket of Amazon S3 or its like.
                      required:
                        - bucket
                      x-kubernetes-validations:
                        - rule: has(self.credentialsSecret) != (has(self.podIdentity) && self.podIdentity)
                          message: 'needs either credentialsSecret or podIdentity: true, and not both'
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
                      description: A bucket of Google Cloud Storage.
                      required:
                        - bucket
                      x-kubernetes-validations:
                        - rule: has(self.credentialsFrom) != (has(self.podIdentity) && self.podIdentity)
                          message: 'needs either credentialsFrom or podIdentity: true, and not both'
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
                      description: A container of Azure Blob Storage.
                      required:
                        - account
                        - container
                      x-kubernetes-validations:
                        - rule: has(self.credentialsSecret) != (has(self.podIdentity) && self.podIdentity)
                          message: 'needs either credentialsSecret or podIdentity: true, and not both'
                        - rule: has(self.credentialsSecret) || !has(self.endpoint) || !self.endpoint.startsWith('http:')
                          message: must use HTTPS with podIdentity, because Azure takes its tokens in no other way
                          fieldPath: .endpoint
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
                    retention:
                      minimum: 1
                      maximum: 9999
                      maxLength: 16
                      x-kubernetes-int-or-string: true
                      description: 'How far back a restore must be possible, such as 36h, 30d or 8w, or a number of full backups to keep. Default: `status.defaultRetention`, which is 30d for a new Database.'
                      x-kubernetes-validations:
                        - rule: type(self) == int || self.matches('^[1-9][0-9]{0,3}[hdw]$')
                          message: must have its unit, such as 36h, 30d for 30 days or 8w, or be a number of full backups with no quotes, such as 3
                restoreFrom:
                  type: object
                  description: Where the first data comes from. It is not read again once the Database has data.
                  x-kubernetes-validations:
                    - rule: '[has(self.backup), has(self.database), has(self.ownArchive) && self.ownArchive].exists_one(given, given)'
                      message: 'needs exactly one of backup, database and ownArchive: true'
                    - rule: '!has(self.backup) || !has(self.lineage) && !has(self.backupId)'
                      message: can have lineage and backupId only with database or ownArchive
                    - rule: '!has(self.mask) || !has(self.ownArchive) || !self.ownArchive'
                      message: can have mask only with backup or database
                    - rule: has(self.database) || !has(self.archive)
                      message: can have archive only with database
                    - rule: '!has(self.time) || !has(self.backupId)'
                      message: can have time or backupId, and not both
                  properties:
                    backup:
                      type: string
                      description: A Backup in the same namespace. Without `time`, the data is as when that ended.
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                      maxLength: 253
                    database:
                      type: string
                      description: A Database, which need not exist any more. Without `time`, its latest data.
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                      maxLength: 253
                    ownArchive:
                      type: boolean
                      description: The latest data in `spec.archive`, or none if that is empty.
                    time:
                      type: string
                      description: Restores every commit up to this time, and none after it.
                      maxLength: 40
                      x-kubernetes-validations:
                        - rule: self.matches('^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]{1,6})?(Z|[-+][0-9]{2}:[0-9]{2})$')
                          message: must be a time with its zone, such as 2026-12-01T10:00:00Z or 2026-12-01T12:00:00+02:00
                    backupId:
                      type: string
                      description: The data as it was when this backup ended.
                      pattern: ^[0-9]{8}-[0-9]{6}F(_[0-9]{8}-[0-9]{6}[DI])?$
                      maxLength: 64
                    lineage:
                      type: string
                      description: 'The lineage to restore, if several Databases have had that name. Default: the newest that can satisfy the request.'
                      pattern: ^[-0-9a-f]+$
                      maxLength: 63
                    mask:
                      type: array
                      description: SQL scripts that change the copy before anybody can connect. Each runs as the superuser, in one transaction.
                      maxItems: 16
                      items:
                        type: object
                        required:
                          - database
                          - sql
                        properties:
                          database:
                            type: string
                            description: The logical database to run it in.
                            minLength: 1
                            maxLength: 63
                            x-kubernetes-validations:
                              - rule: size(bytes(self)) <= 63 && !self.matches('[\\x00-\\x1f\\x7f]')
                                message: must fit in 63 bytes, as PostgreSQL would cut it short, and have no control characters
                          sql:
                            type: string
                            minLength: 1
                            maxLength: 16384
                    archive:
                      type: object
                      description: The bucket of `database`, as in its `spec.archive`. Give it when no object in this namespace records where that archive is.
                      x-kubernetes-validations:
                        - rule: '[has(self.s3), has(self.gcs), has(self.azure)].exists_one(given, given)'
                          message: needs exactly one of s3, gcs, azure
                      properties:
                        s3:
                          type: object
                          description: A bucket of Amazon S3 or its like.
                          required:
                            - bucket
                          x-kubernetes-validations:
                            - rule: has(self.credentialsSecret) != (has(self.podIdentity) && self.podIdentity)
                              message: 'needs either credentialsSecret or podIdentity: true, and not both'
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
                          description: A bucket of Google Cloud Storage.
                          required:
                            - bucket
                          x-kubernetes-validations:
                            - rule: has(self.credentialsFrom) != (has(self.podIdentity) && self.podIdentity)
                              message: 'needs either credentialsFrom or podIdentity: true, and not both'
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
                          description: A container of Azure Blob Storage.
                          required:
                            - account
                            - container
                          x-kubernetes-validations:
                            - rule: has(self.credentialsSecret) != (has(self.podIdentity) && self.podIdentity)
                              message: 'needs either credentialsSecret or podIdentity: true, and not both'
                            - rule: has(self.credentialsSecret) || !has(self.endpoint) || !self.endpoint.startsWith('http:')
                              message: must use HTTPS with podIdentity, because Azure takes its tokens in no other way
                              fieldPath: .endpoint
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
                        namespace:
                          type: string
                          description: "The namespace that the source Database was in. Default: this Database's."
                          pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                          maxLength: 63
                rewind:
                  type: object
                  description: Takes the data back to an earlier time, once. Removing it cancels a rewind that has not reached its swap.
                  required:
                    - time
                    - lineage
                    - timeline
                  properties:
                    time:
                      type: string
                      description: Keeps every commit up to this time, and none after it.
                      maxLength: 40
                      x-kubernetes-validations:
                        - rule: self.matches('^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]{1,6})?(Z|[-+][0-9]{2}:[0-9]{2})$')
                          message: must be a time with its zone, such as 2026-12-01T10:00:00Z or 2026-12-01T12:00:00+02:00
                    lineage:
                      type: string
                      description: '`status.lineage`, as it is when you ask.'
                      pattern: ^[-0-9a-f]+$
                      maxLength: 63
                    timeline:
                      type: integer
                      description: '`status.timeline`, as it is when you ask. A rewind raises it, so none runs twice.'
                      minimum: 1
                    requestedAt:
                      type: string
                      description: Any new value asks again after a failure or a cancellation.
                      maxLength: 253
                standbyOf:
                  type: object
                  description: Makes it a read-only standby of a Database in another cluster or namespace. Remove it to promote.
                  required:
                    - database
                  x-kubernetes-validations:
                    - rule: has(self.archive) || has(self.streaming)
                      message: needs archive, streaming or both
                  properties:
                    database:
                      type: string
                      description: The name of the source, which is the Database that it follows.
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                      maxLength: 253
                    archive:
                      type: object
                      description: The source's bucket, as in its `spec.archive`. It is only read.
                      x-kubernetes-validations:
                        - rule: '[has(self.s3), has(self.gcs), has(self.azure)].exists_one(given, given)'
                          message: needs exactly one of s3, gcs, azure
                      properties:
                        s3:
                          type: object
                          description: A bucket of Amazon S3 or its like.
                          required:
                            - bucket
                          x-kubernetes-validations:
                            - rule: has(self.credentialsSecret) != (has(self.podIdentity) && self.podIdentity)
                              message: 'needs either credentialsSecret or podIdentity: true, and not both'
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
                          description: A bucket of Google Cloud Storage.
                          required:
                            - bucket
                          x-kubernetes-validations:
                            - rule: has(self.credentialsFrom) != (has(self.podIdentity) && self.podIdentity)
                              message: 'needs either credentialsFrom or podIdentity: true, and not both'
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
                          description: A container of Azure Blob Storage.
                          required:
                            - account
                            - container
                          x-kubernetes-validations:
                            - rule: has(self.credentialsSecret) != (has(self.podIdentity) && self.podIdentity)
                              message: 'needs either credentialsSecret or podIdentity: true, and not both'
                            - rule: has(self.credentialsSecret) || !has(self.endpoint) || !self.endpoint.startsWith('http:')
                              message: must use HTTPS with podIdentity, because Azure takes its tokens in no other way
                              fieldPath: .endpoint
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
                        namespace:
                          type: string
                          description: "The namespace that the source Database was in. Default: this Database's."
                          pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                          maxLength: 63
                    streaming:
                      type: object
                      description: Streams from the source's primary. It needs `standbyPasswordFrom` on both.
                      required:
                        - host
                      properties:
                        host:
                          type: string
                          description: Where the source's Service `<name>-rw` is reached.
                          maxLength: 253
                          x-kubernetes-validations:
                            - rule: self.matches('^[a-zA-Z0-9][-.a-zA-Z0-9]*$') || self.matches('^[0-9a-fA-F]*(:[0-9a-fA-F]*){2,7}$')
                              message: must be a host name or an address alone, such as db.example.com. A port goes in port
                        port:
                          type: integer
                          description: 'Default: 5432.'
                          minimum: 1
                          maximum: 65535
                standbyPasswordFrom:
                  type: object
                  description: "A password that a Database shares with its standbys: one line of 16 to 200 characters. With it they may stream, and their Users get the passwords of the source's."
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
                lostNodeTimeoutSeconds:
                  type: integer
                  description: "How long a replica's node may be gone before the replica is rebuilt on another. Default: 1800."
                  minimum: 10
                  maximum: 31536000
                serviceAccountAnnotations:
                  type: object
                  description: For the ServiceAccounts `<name>-postgres` and `<name>-backup`. A change restarts the instances.
                  maxProperties: 32
                  x-kubernetes-validations:
                    - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                      message: must have keys such as team or example.com/team
                  additionalProperties:
                    type: string
                    maxLength: 4096
                allowedNamespaces:
                  type: array
                  description: Other namespaces whose Users may refer to it.
                  maxItems: 128
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - name
                  items:
                    type: object
                    required:
                      - name
                      - databases
                    properties:
                      name:
                        type: string
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                        maxLength: 63
                      databases:
                        type: array
                        description: The logical databases that its Users may have grants on.
                        minItems: 1
                        maxItems: 64
                        items:
                          type: string
                          minLength: 1
                          maxLength: 63
                          x-kubernetes-validations:
                            - rule: size(bytes(self)) <= 63 && !self.matches('[\\x00-\\x1f\\x7f]')
                              message: must fit in 63 bytes, as PostgreSQL would cut it short, and have no control characters
                      maxAccess:
                        type: string
                        description: 'The highest access that those grants may give. Default: ReadOnly.'
                        enum:
                          - Owner
                          - ReadWrite
                          - ReadOnly
                          - Connect
                pooler:
                  type: object
                  description: PgBouncer, behind the Service `<name>-pooler`.
                  properties:
                    replicas:
                      type: integer
                      description: 'Default: 1.'
                      minimum: 0
                      maximum: 16
                    poolMode:
                      type: string
                      description: 'Whether a client holds a server connection for one transaction or for its whole session. Default: transaction.'
                      enum:
                        - transaction
                        - session
                    defaultPoolSize:
                      type: integer
                      description: 'Connections from each pooler, for each role and database. Default: 20.'
                      minimum: 1
                      maximum: 10000
                    maxClientConnections:
                      type: integer
                      description: 'The most clients that each pooler accepts. Default: 1000.'
                      minimum: 1
                      maximum: 100000
                    parameters:
                      type: object
                      description: PgBouncer's settings. They are checked before they are applied.
                      maxProperties: 64
                      additionalProperties:
                        maxLength: 1024
                        x-kubernetes-preserve-unknown-fields: true
                        maxProperties: 0
                        maxItems: 0
                        not:
                          enum:
                            - {}
                            - []
                    readOnly:
                      type: object
                      description: Further poolers with the same settings, in front of the replicas, behind the Service `<name>-pooler-ro`.
                      properties:
                        replicas:
                          type: integer
                          description: 'Default: 1.'
                          minimum: 0
                          maximum: 16
                    terminationGracePeriodSeconds:
                      type: integer
                      description: 'How long a pod that is being replaced goes on serving the clients that it has. Default: 120.'
                      minimum: 20
                      maximum: 86400
                    resources:
                      type: object
                      description: 'Default: requests of 50m and 32Mi.'
                      properties:
                        requests:
                          type: object
                          properties:
                            cpu:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                            memory:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                            ephemeral-storage:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                        limits:
                          type: object
                          properties:
                            cpu:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                            memory:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                            ephemeral-storage:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                    imageName:
                      type: string
                      description: "The pooler's image. Default: `status.pinnedImage`, so that changing `spec.imageName` does not restart the pooler."
                      pattern: ^[a-zA-Z0-9[][-\w.:/@\]]*$
                      maxLength: 512
                services:
                  type: object
                  description: How each Service is exposed.
                  properties:
                    rw:
                      type: object
                      properties:
                        type:
                          type: string
                          description: 'Default: ClusterIP.'
                          enum:
                            - ClusterIP
                            - NodePort
                            - LoadBalancer
                        annotations:
                          type: object
                          maxProperties: 32
                          x-kubernetes-validations:
                            - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                              message: must have keys such as team or example.com/team
                          additionalProperties:
                            type: string
                            maxLength: 4096
                        loadBalancerSourceRanges:
                          type: array
                          description: Who may reach a LoadBalancer, as ranges such as 10.0.0.0/8.
                          maxItems: 64
                          items:
                            type: string
                            pattern: ^[0-9a-fA-F.:]+[/][0-9]{1,3}$
                            maxLength: 64
                    ro:
                      type: object
                      properties:
                        type:
                          type: string
                          description: 'Default: ClusterIP.'
                          enum:
                            - ClusterIP
                            - NodePort
                            - LoadBalancer
                        annotations:
                          type: object
                          maxProperties: 32
                          x-kubernetes-validations:
                            - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                              message: must have keys such as team or example.com/team
                          additionalProperties:
                            type: string
                            maxLength: 4096
                        loadBalancerSourceRanges:
                          type: array
                          description: Who may reach a LoadBalancer, as ranges such as 10.0.0.0/8.
                          maxItems: 64
                          items:
                            type: string
                            pattern: ^[0-9a-fA-F.:]+[/][0-9]{1,3}$
                            maxLength: 64
                    pooler:
                      type: object
                      properties:
                        type:
                          type: string
                          description: 'Default: ClusterIP.'
                          enum:
                            - ClusterIP
                            - NodePort
                            - LoadBalancer
                        annotations:
                          type: object
                          maxProperties: 32
                          x-kubernetes-validations:
                            - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                              message: must have keys such as team or example.com/team
                          additionalProperties:
                            type: string
                            maxLength: 4096
                        loadBalancerSourceRanges:
                          type: array
                          description: Who may reach a LoadBalancer, as ranges such as 10.0.0.0/8.
                          maxItems: 64
                          items:
                            type: string
                            pattern: ^[0-9a-fA-F.:]+[/][0-9]{1,3}$
                            maxLength: 64
                    poolerReadOnly:
                      type: object
                      properties:
                        type:
                          type: string
                          description: 'Default: ClusterIP.'
                          enum:
                            - ClusterIP
                            - NodePort
                            - LoadBalancer
                        annotations:
                          type: object
                          maxProperties: 32
                          x-kubernetes-validations:
                            - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                              message: must have keys such as team or example.com/team
                          additionalProperties:
                            type: string
                            maxLength: 4096
                        loadBalancerSourceRanges:
                          type: array
                          description: Who may reach a LoadBalancer, as ranges such as 10.0.0.0/8.
                          maxItems: 64
                          items:
                            type: string
                            pattern: ^[0-9a-fA-F.:]+[/][0-9]{1,3}$
                            maxLength: 64
                certificates:
                  type: object
                  properties:
                    serverTLSSecret:
                      type: string
                      description: 'A Secret with `tls.crt`, `tls.key` and perhaps `ca.crt`, for PostgreSQL and the pooler to show to clients. Default: one from its own CA.'
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                      maxLength: 253
                    serverAltDNSNames:
                      type: array
                      description: Further names for the certificates from its own CA.
                      maxItems: 32
                      items:
                        type: string
                        pattern: ^([*][.])?[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                        maxLength: 253
                monitoring:
                  type: object
                  properties:
                    queries:
                      type: array
                      description: Further metrics of each instance. No restart is needed.
                      maxItems: 32
                      x-kubernetes-list-type: map
                      x-kubernetes-list-map-keys:
                        - name
                      items:
                        type: object
                        required:
                          - name
                          - sql
                        x-kubernetes-validations:
                          - rule: "!has(self.labels) || self.labels.all(label, !(label in ['namespace', 'database', 'pod', 'role', 'instance', 'job', 'container', 'endpoint']))"
                            message: 'must not have namespace, database, pod, role, instance, job, container or endpoint, which a scrape adds: rename the column with AS'
                            fieldPath: .labels
                        properties:
                          name:
                            type: string
                            description: Its series are named `howdah_query_<name>_<column>`.
                            pattern: ^[a-z][a-z0-9_]*$
                            maxLength: 63
                          database:
                            type: string
                            description: 'The logical database that it runs in. Default: postgres.'
                            minLength: 1
                            maxLength: 63
                            x-kubernetes-validations:
                              - rule: size(bytes(self)) <= 63 && !self.matches('[\\x00-\\x1f\\x7f]')
                                message: must fit in 63 bytes, as PostgreSQL would cut it short, and have no control characters
                          sql:
                            type: string
                            description: One statement, run at each scrape as the role `howdah_monitor`.
                            minLength: 1
                            maxLength: 8192
                          labels:
                            type: array
                            description: The columns that tell its rows apart.
                            maxItems: 16
                            items:
                              type: string
                              pattern: ^[a-z][a-z0-9_]*$
                              maxLength: 63
                          counters:
                            type: array
                            description: The columns that only ever rise. Every other column is a gauge.
                            maxItems: 16
                            items:
                              type: string
                              pattern: ^[a-z][a-z0-9_]*$
                              maxLength: 63
                          primary:
                            type: boolean
                            description: Runs it on the primary only.
                paused:
                  type: boolean
                  description: Stops the controller from changing the Database. Failover, Users and Backups keep working.
                deletionPolicy:
                  type: string
                  description: Whether the instances' volumes outlive the Database. The archive always does.
                  default: Retain
                  enum:
                    - Retain
                    - Delete
                imagePullSecrets:
                  type: array
                  description: Secrets in the same namespace for pulling images, used beside those that Howdah was installed with.
                  maxItems: 16
                  items:
                    type: object
                    required:
                      - name
                    properties:
                      name:
                        type: string
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                        maxLength: 253
                inheritedMetadata:
                  type: object
                  description: Labels and annotations for its pods, Jobs, Services and other children. The Database's own are never copied.
                  properties:
                    labels:
                      type: object
                      maxProperties: 32
                      x-kubernetes-validations:
                        - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                          message: must have keys such as team or example.com/team
                        - rule: self.all(key, !key.startsWith('howdah.dev/') && !key.startsWith('batch.kubernetes.io/') && !(key in ["app.kubernetes.io/name","app.kubernetes.io/component","app.kubernetes.io/managed-by","controller-revision-hash","pod-template-hash","job-name","controller-uid"]))
                          message: must have no key under howdah.dev/ or batch.kubernetes.io/, and none of app.kubernetes.io/name, app.kubernetes.io/component, app.kubernetes.io/managed-by, controller-revision-hash, pod-template-hash, job-name, controller-uid
                      additionalProperties:
                        type: string
                        pattern: ^([a-zA-Z0-9]([-\w.]*[a-zA-Z0-9])?)?$
                        maxLength: 63
                    annotations:
                      type: object
                      maxProperties: 32
                      x-kubernetes-validations:
                        - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                          message: must have keys such as team or example.com/team
                        - rule: self.all(key, !key.startsWith('howdah.dev/') && key != 'status')
                          message: must have no key under howdah.dev/, and not the key status, which Patroni uses
                      additionalProperties:
                        type: string
                        maxLength: 4096
                nodeSelector:
                  type: object
                  description: As in a pod.
                  maxProperties: 32
                  x-kubernetes-validations:
                    - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                      message: must have keys such as team or example.com/team
                  additionalProperties:
                    type: string
                    pattern: ^([a-zA-Z0-9]([-\w.]*[a-zA-Z0-9])?)?$
                    maxLength: 63
                tolerations:
                  type: array
                  description: As in a pod.
                  maxItems: 32
                  items:
                    type: object
                    title: io.k8s.api.core.v1.Toleration
                    properties:
                      effect:
                        type: string
                        description: Effect indicates the taint effect to match. Empty means match all taint effects. When specified, allowed values are NoSchedule, PreferNoSchedule and NoExecute.
                        enum:
                          - NoExecute
                          - NoSchedule
                          - PreferNoSchedule
                      key:
                        type: string
                        description: Key is the taint key that the toleration applies to. Empty means match all taint keys.
                        pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                        maxLength: 317
                      operator:
                        type: string
                        description: Operator represents a key's relationship to the value. Valid operators are Exists and Equal. Defaults to Equal.
                        enum:
                          - Equal
                          - Exists
                      tolerationSeconds:
                        type: integer
                        description: TolerationSeconds represents the period of time the toleration (which must be of effect NoExecute, otherwise this field is ignored) tolerates the taint.
                      value:
                        type: string
                        description: Value is the taint value the toleration matches to. If the operator is Exists, the value should be empty, otherwise just a regular string.
                        pattern: ^([a-zA-Z0-9]([-\w.]*[a-zA-Z0-9])?)?$
                        maxLength: 63
                affinity:
                  type: object
                  description: 'As in a pod, with up to 16 terms in a list and 64 values in a term. Default: instances, and poolers, prefer separate nodes and zones.'
                  title: io.k8s.api.core.v1.Affinity
                  properties:
                    nodeAffinity:
                      type: object
                      description: Describes node affinity scheduling rules for the pod.
                      title: io.k8s.api.core.v1.NodeAffinity
                      properties:
                        preferredDuringSchedulingIgnoredDuringExecution:
                          type: array
                          description: The scheduler will prefer to schedule pods to nodes that satisfy the affinity expressions specified by this field, but it may choose a node that violates one or more of the expressions.
                          maxItems: 16
                          items:
                            type: object
                            required:
                              - preference
                              - weight
                            title: io.k8s.api.core.v1.PreferredSchedulingTerm
                            properties:
                              preference:
                                type: object
                                description: A node selector term, associated with the corresponding weight.
                                title: io.k8s.api.core.v1.NodeSelectorTerm
                                properties:
                                  matchExpressions:
                                    type: array
                                    description: A list of node selector requirements by node's labels.
                                    maxItems: 16
                                    items:
                                      type: object
                                      required:
                                        - key
                                        - operator
                                      title: io.k8s.api.core.v1.NodeSelectorRequirement
                                      properties:
                                        key:
                                          type: string
                                          description: The label key that the selector applies to.
                                          pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                          maxLength: 317
                                        operator:
                                          type: string
                                          description: Represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists, DoesNotExist. Gt, and Lt.
                                          enum:
                                            - DoesNotExist
                                            - Exists
                                            - Gt
                                            - In
                                            - Lt
                                            - NotIn
                                        values:
                                          type: array
                                          description: An array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                          maxItems: 64
                                          items:
                                            type: string
                                            maxLength: 253
                                  matchFields:
                                    type: array
                                    description: A list of node selector requirements by node's fields.
                                    maxItems: 16
                                    items:
                                      type: object
                                      required:
                                        - key
                                        - operator
                                      title: io.k8s.api.core.v1.NodeSelectorRequirement
                                      properties:
                                        key:
                                          type: string
                                          description: The label key that the selector applies to.
                                          pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                          maxLength: 317
                                        operator:
                                          type: string
                                          description: Represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists, DoesNotExist. Gt, and Lt.
                                          enum:
                                            - DoesNotExist
                                            - Exists
                                            - Gt
                                            - In
                                            - Lt
                                            - NotIn
                                        values:
                                          type: array
                                          description: An array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                          maxItems: 64
                                          items:
                                            type: string
                                            maxLength: 253
                              weight:
                                type: integer
                                description: Weight associated with matching the corresponding nodeSelectorTerm, in the range 1-100.
                                minimum: 1
                                maximum: 100
                        requiredDuringSchedulingIgnoredDuringExecution:
                          type: object
                          description: If the affinity requirements specified by this field are not met at scheduling time, the pod will not be scheduled onto the node.
                          required:
                            - nodeSelectorTerms
                          title: io.k8s.api.core.v1.NodeSelector
                          properties:
                            nodeSelectorTerms:
                              type: array
                              description: Required. A list of node selector terms. The terms are ORed.
                              minItems: 1
                              maxItems: 16
                              items:
                                type: object
                                title: io.k8s.api.core.v1.NodeSelectorTerm
                                properties:
                                  matchExpressions:
                                    type: array
                                    description: A list of node selector requirements by node's labels.
                                    maxItems: 16
                                    items:
                                      type: object
                                      required:
                                        - key
                                        - operator
                                      title: io.k8s.api.core.v1.NodeSelectorRequirement
                                      properties:
                                        key:
                                          type: string
                                          description: The label key that the selector applies to.
                                          pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                          maxLength: 317
                                        operator:
                                          type: string
                                          description: Represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists, DoesNotExist. Gt, and Lt.
                                          enum:
                                            - DoesNotExist
                                            - Exists
                                            - Gt
                                            - In
                                            - Lt
                                            - NotIn
                                        values:
                                          type: array
                                          description: An array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                          maxItems: 64
                                          items:
                                            type: string
                                            maxLength: 253
                                  matchFields:
                                    type: array
                                    description: A list of node selector requirements by node's fields.
                                    maxItems: 16
                                    items:
                                      type: object
                                      required:
                                        - key
                                        - operator
                                      title: io.k8s.api.core.v1.NodeSelectorRequirement
                                      properties:
                                        key:
                                          type: string
                                          description: The label key that the selector applies to.
                                          pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                          maxLength: 317
                                        operator:
                                          type: string
                                          description: Represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists, DoesNotExist. Gt, and Lt.
                                          enum:
                                            - DoesNotExist
                                            - Exists
                                            - Gt
                                            - In
                                            - Lt
                                            - NotIn
                                        values:
                                          type: array
                                          description: An array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                          maxItems: 64
                                          items:
                                            type: string
                                            maxLength: 253
                    podAffinity:
                      type: object
                      description: Describes pod affinity scheduling rules (e.g. co-locate this pod in the same node, zone, etc. as some other pod(s)).
                      title: io.k8s.api.core.v1.PodAffinity
                      properties:
                        preferredDuringSchedulingIgnoredDuringExecution:
                          type: array
                          description: The scheduler will prefer to schedule pods to nodes that satisfy the affinity expressions specified by this field, but it may choose a node that violates one or more of the expressions.
                          maxItems: 16
                          items:
                            type: object
                            required:
                              - podAffinityTerm
                              - weight
                            title: io.k8s.api.core.v1.WeightedPodAffinityTerm
                            properties:
                              podAffinityTerm:
                                type: object
                                description: Required. A pod affinity term, associated with the corresponding weight.
                                required:
                                  - topologyKey
                                title: io.k8s.api.core.v1.PodAffinityTerm
                                properties:
                                  labelSelector:
                                    type: object
                                    description: A label query over a set of resources, in this case pods. If it's null, this PodAffinityTerm matches with no Pods.
                                    title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                    properties:
                                      matchExpressions:
                                        type: array
                                        description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
                                        maxItems: 16
                                        items:
                                          type: object
                                          required:
                                            - key
                                            - operator
                                          title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement
                                          properties:
                                            key:
                                              type: string
                                              description: key is the label key that the selector applies to.
                                              pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                              maxLength: 317
                                            operator:
                                              type: string
                                              description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                              enum:
                                                - In
                                                - NotIn
                                                - Exists
                                                - DoesNotExist
                                            values:
                                              type: array
                                              description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                              maxItems: 64
                                              items:
                                                type: string
                                                maxLength: 253
                                      matchLabels:
                                        type: object
                                        description: matchLabels is a map of {key,value} pairs.
                                        maxProperties: 32
                                        x-kubernetes-validations:
                                          - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                                            message: must have keys such as team or example.com/team
                                        additionalProperties:
                                          type: string
                                          pattern: ^([a-zA-Z0-9]([-\w.]*[a-zA-Z0-9])?)?$
                                          maxLength: 63
                                  matchLabelKeys:
                                    type: array
                                    description: MatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                    maxItems: 16
                                    items:
                                      type: string
                                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                      maxLength: 317
                                  mismatchLabelKeys:
                                    type: array
                                    description: MismatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                    maxItems: 16
                                    items:
                                      type: string
                                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                      maxLength: 317
                                  namespaceSelector:
                                    type: object
                                    description: A label query over the set of namespaces that the term applies to. The term is applied to the union of the namespaces selected by this field and the ones listed in the namespaces field. null selector and null or empty namespaces list means "this pod's namespace".
                                    title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                    properties:
                                      matchExpressions:
                                        type: array
                                        description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
                                        maxItems: 16
                                        items:
                                          type: object
                                          required:
                                            - key
                                            - operator
                                          title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement
                                          properties:
                                            key:
                                              type: string
                                              description: key is the label key that the selector applies to.
                                              pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                              maxLength: 317
                                            operator:
                                              type: string
                                              description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                              enum:
                                                - In
                                                - NotIn
                                                - Exists
                                                - DoesNotExist
                                            values:
                                              type: array
                                              description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                              maxItems: 64
                                              items:
                                                type: string
                                                maxLength: 253
                                      matchLabels:
                                        type: object
                                        description: matchLabels is a map of {key,value} pairs.
                                        maxProperties: 32
                                        x-kubernetes-validations:
                                          - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                                            message: must have keys such as team or example.com/team
                                        additionalProperties:
                                          type: string
                                          pattern: ^([a-zA-Z0-9]([-\w.]*[a-zA-Z0-9])?)?$
                                          maxLength: 63
                                  namespaces:
                                    type: array
                                    description: namespaces specifies a static list of namespace names that the term applies to. The term is applied to the union of the namespaces listed in this field and the ones selected by namespaceSelector. null or empty namespaces list and null namespaceSelector means "this pod's namespace".
                                    maxItems: 16
                                    items:
                                      type: string
                                      maxLength: 63
                                  topologyKey:
                                    type: string
                                    description: This pod should be co-located (affinity) or not co-located (anti-affinity) with the pods matching the labelSelector in the specified namespaces, where co-located is defined as running on a node whose value of the label with key topologyKey matches that of any node on which any of the selected pods is running.
                                    pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                    maxLength: 317
                              weight:
                                type: integer
                                description: weight associated with matching the corresponding podAffinityTerm, in the range 1-100.
                                minimum: 1
                                maximum: 100
                        requiredDuringSchedulingIgnoredDuringExecution:
                          type: array
                          description: If the affinity requirements specified by this field are not met at scheduling time, the pod will not be scheduled onto the node.
                          maxItems: 16
                          items:
                            type: object
                            required:
                              - topologyKey
                            title: io.k8s.api.core.v1.PodAffinityTerm
                            properties:
                              labelSelector:
                                type: object
                                description: A label query over a set of resources, in this case pods. If it's null, this PodAffinityTerm matches with no Pods.
                                title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                properties:
                                  matchExpressions:
                                    type: array
                                    description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
                                    maxItems: 16
                                    items:
                                      type: object
                                      required:
                                        - key
                                        - operator
                                      title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement
                                      properties:
                                        key:
                                          type: string
                                          description: key is the label key that the selector applies to.
                                          pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                          maxLength: 317
                                        operator:
                                          type: string
                                          description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                          enum:
                                            - In
                                            - NotIn
                                            - Exists
                                            - DoesNotExist
                                        values:
                                          type: array
                                          description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                          maxItems: 64
                                          items:
                                            type: string
                                            maxLength: 253
                                  matchLabels:
                                    type: object
                                    description: matchLabels is a map of {key,value} pairs.
                                    maxProperties: 32
                                    x-kubernetes-validations:
                                      - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                                        message: must have keys such as team or example.com/team
                                    additionalProperties:
                                      type: string
                                      pattern: ^([a-zA-Z0-9]([-\w.]*[a-zA-Z0-9])?)?$
                                      maxLength: 63
                              matchLabelKeys:
                                type: array
                                description: MatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                maxItems: 16
                                items:
                                  type: string
                                  pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                  maxLength: 317
                              mismatchLabelKeys:
                                type: array
                                description: MismatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                maxItems: 16
                                items:
                                  type: string
                                  pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                  maxLength: 317
                              namespaceSelector:
                                type: object
                                description: A label query over the set of namespaces that the term applies to. The term is applied to the union of the namespaces selected by this field and the ones listed in the namespaces field. null selector and null or empty namespaces list means "this pod's namespace".
                                title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                properties:
                                  matchExpressions:
                                    type: array
                                    description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
                                    maxItems: 16
                                    items:
                                      type: object
                                      required:
                                        - key
                                        - operator
                                      title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement
                                      properties:
                                        key:
                                          type: string
                                          description: key is the label key that the selector applies to.
                                          pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                          maxLength: 317
                                        operator:
                                          type: string
                                          description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                          enum:
                                            - In
                                            - NotIn
                                            - Exists
                                            - DoesNotExist
                                        values:
                                          type: array
                                          description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                          maxItems: 64
                                          items:
                                            type: string
                                            maxLength: 253
                                  matchLabels:
                                    type: object
                                    description: matchLabels is a map of {key,value} pairs.
                                    maxProperties: 32
                                    x-kubernetes-validations:
                                      - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                                        message: must have keys such as team or example.com/team
                                    additionalProperties:
                                      type: string
                                      pattern: ^([a-zA-Z0-9]([-\w.]*[a-zA-Z0-9])?)?$
                                      maxLength: 63
                              namespaces:
                                type: array
                                description: namespaces specifies a static list of namespace names that the term applies to. The term is applied to the union of the namespaces listed in this field and the ones selected by namespaceSelector. null or empty namespaces list and null namespaceSelector means "this pod's namespace".
                                maxItems: 16
                                items:
                                  type: string
                                  maxLength: 63
                              topologyKey:
                                type: string
                                description: This pod should be co-located (affinity) or not co-located (anti-affinity) with the pods matching the labelSelector in the specified namespaces, where co-located is defined as running on a node whose value of the label with key topologyKey matches that of any node on which any of the selected pods is running.
                                pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                maxLength: 317
                    podAntiAffinity:
                      type: object
                      description: Describes pod anti-affinity scheduling rules (e.g. avoid putting this pod in the same node, zone, etc. as some other pod(s)).
                      title: io.k8s.api.core.v1.PodAntiAffinity
                      properties:
                        preferredDuringSchedulingIgnoredDuringExecution:
                          type: array
                          description: The scheduler will prefer to schedule pods to nodes that satisfy the anti-affinity expressions specified by this field, but it may choose a node that violates one or more of the expressions.
                          maxItems: 16
                          items:
                            type: object
                            required:
                              - podAffinityTerm
                              - weight
                            title: io.k8s.api.core.v1.WeightedPodAffinityTerm
                            properties:
                              podAffinityTerm:
                                type: object
                                description: Required. A pod affinity term, associated with the corresponding weight.
                                required:
                                  - topologyKey
                                title: io.k8s.api.core.v1.PodAffinityTerm
                                properties:
                                  labelSelector:
                                    type: object
                                    description: A label query over a set of resources, in this case pods. If it's null, this PodAffinityTerm matches with no Pods.
                                    title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                    properties:
                                      matchExpressions:
                                        type: array
                                        description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
                                        maxItems: 16
                                        items:
                                          type: object
                                          required:
                                            - key
                                            - operator
                                          title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement
                                          properties:
                                            key:
                                              type: string
                                              description: key is the label key that the selector applies to.
                                              pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                              maxLength: 317
                                            operator:
                                              type: string
                                              description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                              enum:
                                                - In
                                                - NotIn
                                                - Exists
                                                - DoesNotExist
                                            values:
                                              type: array
                                              description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                              maxItems: 64
                                              items:
                                                type: string
                                                maxLength: 253
                                      matchLabels:
                                        type: object
                                        description: matchLabels is a map of {key,value} pairs.
                                        maxProperties: 32
                                        x-kubernetes-validations:
                                          - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                                            message: must have keys such as team or example.com/team
                                        additionalProperties:
                                          type: string
                                          pattern: ^([a-zA-Z0-9]([-\w.]*[a-zA-Z0-9])?)?$
                                          maxLength: 63
                                  matchLabelKeys:
                                    type: array
                                    description: MatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                    maxItems: 16
                                    items:
                                      type: string
                                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                      maxLength: 317
                                  mismatchLabelKeys:
                                    type: array
                                    description: MismatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                    maxItems: 16
                                    items:
                                      type: string
                                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                      maxLength: 317
                                  namespaceSelector:
                                    type: object
                                    description: A label query over the set of namespaces that the term applies to. The term is applied to the union of the namespaces selected by this field and the ones listed in the namespaces field. null selector and null or empty namespaces list means "this pod's namespace".
                                    title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                    properties:
                                      matchExpressions:
                                        type: array
                                        description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
                                        maxItems: 16
                                        items:
                                          type: object
                                          required:
                                            - key
                                            - operator
                                          title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement
                                          properties:
                                            key:
                                              type: string
                                              description: key is the label key that the selector applies to.
                                              pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                              maxLength: 317
                                            operator:
                                              type: string
                                              description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                              enum:
                                                - In
                                                - NotIn
                                                - Exists
                                                - DoesNotExist
                                            values:
                                              type: array
                                              description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                              maxItems: 64
                                              items:
                                                type: string
                                                maxLength: 253
                                      matchLabels:
                                        type: object
                                        description: matchLabels is a map of {key,value} pairs.
                                        maxProperties: 32
                                        x-kubernetes-validations:
                                          - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                                            message: must have keys such as team or example.com/team
                                        additionalProperties:
                                          type: string
                                          pattern: ^([a-zA-Z0-9]([-\w.]*[a-zA-Z0-9])?)?$
                                          maxLength: 63
                                  namespaces:
                                    type: array
                                    description: namespaces specifies a static list of namespace names that the term applies to. The term is applied to the union of the namespaces listed in this field and the ones selected by namespaceSelector. null or empty namespaces list and null namespaceSelector means "this pod's namespace".
                                    maxItems: 16
                                    items:
                                      type: string
                                      maxLength: 63
                                  topologyKey:
                                    type: string
                                    description: This pod should be co-located (affinity) or not co-located (anti-affinity) with the pods matching the labelSelector in the specified namespaces, where co-located is defined as running on a node whose value of the label with key topologyKey matches that of any node on which any of the selected pods is running.
                                    pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                    maxLength: 317
                              weight:
                                type: integer
                                description: weight associated with matching the corresponding podAffinityTerm, in the range 1-100.
                                minimum: 1
                                maximum: 100
                        requiredDuringSchedulingIgnoredDuringExecution:
                          type: array
                          description: If the anti-affinity requirements specified by this field are not met at scheduling time, the pod will not be scheduled onto the node.
                          maxItems: 16
                          items:
                            type: object
                            required:
                              - topologyKey
                            title: io.k8s.api.core.v1.PodAffinityTerm
                            properties:
                              labelSelector:
                                type: object
                                description: A label query over a set of resources, in this case pods. If it's null, this PodAffinityTerm matches with no Pods.
                                title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                properties:
                                  matchExpressions:
                                    type: array
                                    description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
                                    maxItems: 16
                                    items:
                                      type: object
                                      required:
                                        - key
                                        - operator
                                      title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement
                                      properties:
                                        key:
                                          type: string
                                          description: key is the label key that the selector applies to.
                                          pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                          maxLength: 317
                                        operator:
                                          type: string
                                          description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                          enum:
                                            - In
                                            - NotIn
                                            - Exists
                                            - DoesNotExist
                                        values:
                                          type: array
                                          description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                          maxItems: 64
                                          items:
                                            type: string
                                            maxLength: 253
                                  matchLabels:
                                    type: object
                                    description: matchLabels is a map of {key,value} pairs.
                                    maxProperties: 32
                                    x-kubernetes-validations:
                                      - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                                        message: must have keys such as team or example.com/team
                                    additionalProperties:
                                      type: string
                                      pattern: ^([a-zA-Z0-9]([-\w.]*[a-zA-Z0-9])?)?$
                                      maxLength: 63
                              matchLabelKeys:
                                type: array
                                description: MatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                maxItems: 16
                                items:
                                  type: string
                                  pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                  maxLength: 317
                              mismatchLabelKeys:
                                type: array
                                description: MismatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                maxItems: 16
                                items:
                                  type: string
                                  pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                  maxLength: 317
                              namespaceSelector:
                                type: object
                                description: A label query over the set of namespaces that the term applies to. The term is applied to the union of the namespaces selected by this field and the ones listed in the namespaces field. null selector and null or empty namespaces list means "this pod's namespace".
                                title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                properties:
                                  matchExpressions:
                                    type: array
                                    description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
                                    maxItems: 16
                                    items:
                                      type: object
                                      required:
                                        - key
                                        - operator
                                      title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement
                                      properties:
                                        key:
                                          type: string
                                          description: key is the label key that the selector applies to.
                                          pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                          maxLength: 317
                                        operator:
                                          type: string
                                          description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                          enum:
                                            - In
                                            - NotIn
                                            - Exists
                                            - DoesNotExist
                                        values:
                                          type: array
                                          description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                          maxItems: 64
                                          items:
                                            type: string
                                            maxLength: 253
                                  matchLabels:
                                    type: object
                                    description: matchLabels is a map of {key,value} pairs.
                                    maxProperties: 32
                                    x-kubernetes-validations:
                                      - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                                        message: must have keys such as team or example.com/team
                                    additionalProperties:
                                      type: string
                                      pattern: ^([a-zA-Z0-9]([-\w.]*[a-zA-Z0-9])?)?$
                                      maxLength: 63
                              namespaces:
                                type: array
                                description: namespaces specifies a static list of namespace names that the term applies to. The term is applied to the union of the namespaces listed in this field and the ones selected by namespaceSelector. null or empty namespaces list and null namespaceSelector means "this pod's namespace".
                                maxItems: 16
                                items:
                                  type: string
                                  maxLength: 63
                              topologyKey:
                                type: string
                                description: This pod should be co-located (affinity) or not co-located (anti-affinity) with the pods matching the labelSelector in the specified namespaces, where co-located is defined as running on a node whose value of the label with key topologyKey matches that of any node on which any of the selected pods is running.
                                pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                maxLength: 317
                topologySpreadConstraints:
                  type: array
                  description: As in a pod.
                  maxItems: 8
                  items:
                    type: object
                    required:
                      - maxSkew
                      - topologyKey
                      - whenUnsatisfiable
                    title: io.k8s.api.core.v1.TopologySpreadConstraint
                    properties:
                      labelSelector:
                        type: object
                        description: LabelSelector is used to find matching pods.
                        title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                        properties:
                          matchExpressions:
                            type: array
                            description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
                            maxItems: 16
                            items:
                              type: object
                              required:
                                - key
                                - operator
                              title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement
                              properties:
                                key:
                                  type: string
                                  description: key is the label key that the selector applies to.
                                  pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                  maxLength: 317
                                operator:
                                  type: string
                                  description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                  enum:
                                    - In
                                    - NotIn
                                    - Exists
                                    - DoesNotExist
                                values:
                                  type: array
                                  description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                  maxItems: 64
                                  items:
                                    type: string
                                    maxLength: 253
                          matchLabels:
                            type: object
                            description: matchLabels is a map of {key,value} pairs.
                            maxProperties: 32
                            x-kubernetes-validations:
                              - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                                message: must have keys such as team or example.com/team
                            additionalProperties:
                              type: string
                              pattern: ^([a-zA-Z0-9]([-\w.]*[a-zA-Z0-9])?)?$
                              maxLength: 63
                      matchLabelKeys:
                        type: array
                        description: MatchLabelKeys is a set of pod label keys to select the pods over which spreading will be calculated.
                        maxItems: 16
                        items:
                          type: string
                          pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                          maxLength: 317
                      maxSkew:
                        type: integer
                        description: MaxSkew describes the degree to which pods may be unevenly distributed.
                        minimum: 1
                        maximum: 1000
                      minDomains:
                        type: integer
                        description: MinDomains indicates a minimum number of eligible domains.
                        minimum: 1
                        maximum: 1000
                      nodeAffinityPolicy:
                        type: string
                        description: NodeAffinityPolicy indicates how we will treat Pod's nodeAffinity/nodeSelector when calculating pod topology spread skew.
                        enum:
                          - Honor
                          - Ignore
                      nodeTaintsPolicy:
                        type: string
                        description: NodeTaintsPolicy indicates how we will treat node taints when calculating pod topology spread skew.
                        enum:
                          - Honor
                          - Ignore
                      topologyKey:
                        type: string
                        description: TopologyKey is the key of node labels. Nodes that have a label with this key and identical values are considered to be in the same topology.
                        pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                        maxLength: 317
                      whenUnsatisfiable:
                        type: string
                        description: WhenUnsatisfiable indicates how to deal with a pod if it doesn't satisfy the spread constraint. - DoNotSchedule (default) tells the scheduler not to schedule it. - ScheduleAnyway tells the scheduler to schedule the pod in any location,
                        enum:
                          - DoNotSchedule
                          - ScheduleAnyway
                priorityClassName:
                  type: string
                  description: As in a pod.
                  pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                  maxLength: 253
                podSecurityContext:
                  type: object
                  description: "As a pod's `securityContext`. What it leaves out keeps its default: the ids 5432 or, on OpenShift, the namespace's."
                  properties:
                    runAsUser:
                      type: integer
                      description: It owns the data, so it cannot change once there is any.
                      minimum: 1
                      maximum: 2147483647
                    runAsGroup:
                      type: integer
                      minimum: 1
                      maximum: 2147483647
                    fsGroup:
                      type: integer
                      minimum: 1
                      maximum: 2147483647
                    fsGroupChangePolicy:
                      type: string
                      enum:
                        - OnRootMismatch
                        - Always
                    supplementalGroups:
                      type: array
                      maxItems: 16
                      items:
                        type: integer
                        minimum: 1
                        maximum: 2147483647
                    runAsNonRoot:
                      type: boolean
                      enum:
                        - true
                    seLinuxOptions:
                      type: object
                      properties:
                        user:
                          type: string
                          maxLength: 253
                        role:
                          type: string
                          maxLength: 253
                        type:
                          type: string
                          maxLength: 253
                        level:
                          type: string
                          maxLength: 253
                    seccompProfile:
                      type: object
                      required:
                        - type
                      properties:
                        type:
                          type: string
                          enum:
                            - RuntimeDefault
                            - Localhost
                        localhostProfile:
                          type: string
                          maxLength: 253
                    appArmorProfile:
                      type: object
                      required:
                        - type
                      properties:
                        type:
                          type: string
                          enum:
                            - RuntimeDefault
                            - Localhost
                        localhostProfile:
                          type: string
                          maxLength: 253
                    sysctls:
                      type: array
                      maxItems: 16
                      items:
                        type: object
                        required:
                          - name
                          - value
                        properties:
                          name:
                            type: string
                            maxLength: 253
                          value:
                            type: string
                            maxLength: 253
                sidecarResources:
                  type: object
                  description: "For every container but PostgreSQL's and PgBouncer's, a backup Job's too. Default: small requests, and no limits."
                  properties:
                    requests:
                      type: object
                      properties:
                        cpu:
                          pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                          maxLength: 32
                          minimum: 0
                          x-kubernetes-preserve-unknown-fields: true
                          maxProperties: 0
                          maxItems: 0
                          not:
                            enum:
                              - {}
                              - []
                              - true
                              - false
                        memory:
                          pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                          maxLength: 32
                          minimum: 0
                          x-kubernetes-preserve-unknown-fields: true
                          maxProperties: 0
                          maxItems: 0
                          not:
                            enum:
                              - {}
                              - []
                              - true
                              - false
                        ephemeral-storage:
                          pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                          maxLength: 32
                          minimum: 0
                          x-kubernetes-preserve-unknown-fields: true
                          maxProperties: 0
                          maxItems: 0
                          not:
                            enum:
                              - {}
                              - []
                              - true
                              - false
                    limits:
                      type: object
                      properties:
                        cpu:
                          pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                          maxLength: 32
                          minimum: 0
                          x-kubernetes-preserve-unknown-fields: true
                          maxProperties: 0
                          maxItems: 0
                          not:
                            enum:
                              - {}
                              - []
                              - true
                              - false
                        memory:
                          pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                          maxLength: 32
                          minimum: 0
                          x-kubernetes-preserve-unknown-fields: true
                          maxProperties: 0
                          maxItems: 0
                          not:
                            enum:
                              - {}
                              - []
                              - true
                              - false
                        ephemeral-storage:
                          pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                          maxLength: 32
                          minimum: 0
                          x-kubernetes-preserve-unknown-fields: true
                          maxProperties: 0
                          maxItems: 0
                          not:
                            enum:
                              - {}
                              - []
                              - true
                              - false
                env:
                  type: array
                  description: As in a container, for each instance's `postgres`.
                  maxItems: 64
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - name
                  items:
                    type: object
                    required:
                      - name
                    properties:
                      name:
                        type: string
                        minLength: 1
                        maxLength: 253
                        x-kubernetes-validations:
                          - rule: "!self.matches('^(PG|PATRONI|HOWDAH_|POD_(NAME|IP)$|POSTGRES_VERSION$|PATH$|NODE_OPTIONS$)')"
                            message: 'must not begin with PG, PATRONI or HOWDAH_, or be POD_NAME, POD_IP, POSTGRES_VERSION, PATH or NODE_OPTIONS: Howdah sets those'
                      value:
                        type: string
                        maxLength: 32768
                      valueFrom:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                envFrom:
                  type: array
                  description: As in a container, for each instance's `postgres`. Variables that `env` could not name are left out.
                  maxItems: 16
                  items:
                    type: object
                    x-kubernetes-validations:
                      - rule: has(self.configMapRef) != has(self.secretRef)
                        message: needs either configMapRef or secretRef
                    properties:
                      prefix:
                        type: string
                        maxLength: 253
                      configMapRef:
                        type: object
                        required:
                          - name
                        properties:
                          name:
                            type: string
                            pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                            maxLength: 253
                          optional:
                            type: boolean
                      secretRef:
                        type: object
                        required:
                          - name
                        properties:
                          name:
                            type: string
                            pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                            maxLength: 253
                          optional:
                            type: boolean
                volumes:
                  type: array
                  description: As in a pod, for each instance.
                  maxItems: 16
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - name
                  items:
                    type: object
                    required:
                      - name
                    properties:
                      csi:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      downwardAPI:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      emptyDir:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      ephemeral:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      hostPath:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      image:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      nfs:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      persistentVolumeClaim:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      projected:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      name:
                        type: string
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                        maxLength: 63
                        x-kubernetes-validations:
                          - rule: '!(self in ["agent","archive-access","config","data","shm","socket","source-access","tls","tmp","wal"])'
                            message: must be none of agent, archive-access, config, data, shm, socket, source-access, tls, tmp, wal, which the pod has already
                      configMap:
                        type: object
                        required:
                          - name
                        properties:
                          name:
                            type: string
                            pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                            maxLength: 253
                          optional:
                            type: boolean
                        x-kubernetes-preserve-unknown-fields: true
                      secret:
                        type: object
                        required:
                          - secretName
                        properties:
                          secretName:
                            type: string
                            pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                            maxLength: 253
                          optional:
                            type: boolean
                        x-kubernetes-preserve-unknown-fields: true
                volumeMounts:
                  type: array
                  description: Where each instance's `postgres` has those volumes.
                  maxItems: 16
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - mountPath
                  items:
                    type: object
                    required:
                      - name
                      - mountPath
                    properties:
                      name:
                        type: string
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                        maxLength: 63
                      mountPath:
                        type: string
                        maxLength: 512
                        x-kubernetes-validations:
                          - rule: self.startsWith('/') && !self.matches('^/+((howdah|etc/howdah|var/lib/howdah[^/]*|run/postgresql|dev|tmp)(/.*)?|etc/*|usr/*|var/*|run/*)?$')
                            message: must be a full path outside the folders that Howdah uses, such as /mnt/files
                      subPath:
                        type: string
                        maxLength: 512
                      readOnly:
                        type: boolean
                sidecars:
                  type: array
                  description: Further containers for each instance. They can mount `volumes`, and the volumes `data`, `tmp` and `socket`.
                  maxItems: 8
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - name
                  items:
                    type: object
                    required:
                      - name
                      - image
                    properties:
                      resources:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      lifecycle:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      livenessProbe:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      readinessProbe:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      startupProbe:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      env:
                        type: array
                        maxItems: 64
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                      envFrom:
                        type: array
                        maxItems: 64
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                      resizePolicy:
                        type: array
                        maxItems: 64
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                      volumeDevices:
                        type: array
                        maxItems: 64
                        items:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                      command:
                        type: array
                        maxItems: 256
                        items:
                          type: string
                          maxLength: 32768
                      args:
                        type: array
                        maxItems: 256
                        items:
                          type: string
                          maxLength: 32768
                      imagePullPolicy:
                        type: string
                        maxLength: 512
                      workingDir:
                        type: string
                        maxLength: 512
                      terminationMessagePath:
                        type: string
                        maxLength: 512
                      terminationMessagePolicy:
                        type: string
                        maxLength: 512
                      stdin:
                        type: boolean
                      stdinOnce:
                        type: boolean
                      tty:
                        type: boolean
                      name:
                        type: string
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                        maxLength: 63
                        x-kubernetes-validations:
                          - rule: '!(self in ["install-agent","pgbackrest","postgres","prepare"])'
                            message: must be none of install-agent, pgbackrest, postgres, prepare, which the pod has already
                      image:
                        type: string
                        pattern: ^[a-zA-Z0-9[][-\w.:/@\]]*$
                        maxLength: 512
                      ports:
                        type: array
                        maxItems: 16
                        items:
                          type: object
                          required:
                            - containerPort
                          properties:
                            containerPort:
                              type: integer
                              x-kubernetes-validations:
                                - rule: '!(self in [5432,8008,8432,9184,9185,9186,9187])'
                                  message: must be none of 5432, 8008, 8432, 9184, 9185, 9186, 9187, on which the pod listens already
                          x-kubernetes-preserve-unknown-fields: true
                      volumeMounts:
                        type: array
                        maxItems: 16
                        items:
                          type: object
                          required:
                            - name
                            - mountPath
                          properties:
                            name:
                              type: string
                              pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                              maxLength: 63
                            mountPath:
                              type: string
                              maxLength: 512
                            subPath:
                              type: string
                              maxLength: 512
                            readOnly:
                              type: boolean
                      securityContext:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
              default: {}
            status:
              type: object
              default:
                observedGeneration: -1
              properties:
                version:
                  type: integer
                  description: The major version of the data.
                image:
                  type: string
                  description: The image that the primary runs. The archive server and backup Jobs use the same one.
                  maxLength: 512
                pinnedImage:
                  type: string
                  description: The PostgreSQL image that the Database was created with, or last updated to. Upgrading Howdah does not change it.
                  maxLength: 512
                agent:
                  type: object
                  description: The images of the agent, which is Howdah's part in each pod.
                  required:
                    - image
                  properties:
                    image:
                      type: string
                      description: The agent image of the installed release. Jobs use it.
                      maxLength: 512
                    imagePullSecrets:
                      type: array
                      description: The pull secrets for `image`.
                      maxItems: 16
                      items:
                        type: object
                        required:
                          - name
                        properties:
                          name:
                            type: string
                            pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                            maxLength: 253
                    pinnedImage:
                      type: string
                      description: The agent image of the pods that keep running. It changes when the Database is updated, not when Howdah is upgraded.
                      maxLength: 512
                updateRequestedAt:
                  type: string
                  description: The last update request that the controller has handled.
                  maxLength: 253
                imagePullSecrets:
                  type: array
                  description: The installation's pull secrets for `pinnedImage`. They are pinned with it.
                  maxItems: 16
                  items:
                    type: object
                    required:
                      - name
                    properties:
                      name:
                        type: string
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                        maxLength: 253
                earlierImages:
                  type: object
                  description: After an upgrade, the image for each earlier version. A drill of a backup from then uses it.
                  maxProperties: 16
                  additionalProperties:
                    type: string
                    maxLength: 512
                assignedIds:
                  type: boolean
                  description: Whether the pods' uid and groups are left to the cluster. So it is for a Database created on OpenShift.
                pods:
                  type: object
                  description: The pod settings in force for all of the Database's pods, including those of backup Jobs.
                  properties:
                    imagePullSecrets:
                      type: array
                      description: Secrets in the same namespace for pulling images, used beside those that Howdah was installed with.
                      maxItems: 16
                      items:
                        type: object
                        required:
                          - name
                        properties:
                          name:
                            type: string
                            pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                            maxLength: 253
                    inheritedMetadata:
                      type: object
                      description: Labels and annotations for its pods, Jobs, Services and other children. The Database's own are never copied.
                      properties:
                        labels:
                          type: object
                          maxProperties: 32
                          x-kubernetes-validations:
                            - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                              message: must have keys such as team or example.com/team
                            - rule: self.all(key, !key.startsWith('howdah.dev/') && !key.startsWith('batch.kubernetes.io/') && !(key in ["app.kubernetes.io/name","app.kubernetes.io/component","app.kubernetes.io/managed-by","controller-revision-hash","pod-template-hash","job-name","controller-uid"]))
                              message: must have no key under howdah.dev/ or batch.kubernetes.io/, and none of app.kubernetes.io/name, app.kubernetes.io/component, app.kubernetes.io/managed-by, controller-revision-hash, pod-template-hash, job-name, controller-uid
                          additionalProperties:
                            type: string
                            pattern: ^([a-zA-Z0-9]([-\w.]*[a-zA-Z0-9])?)?$
                            maxLength: 63
                        annotations:
                          type: object
                          maxProperties: 32
                          x-kubernetes-validations:
                            - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                              message: must have keys such as team or example.com/team
                            - rule: self.all(key, !key.startsWith('howdah.dev/') && key != 'status')
                              message: must have no key under howdah.dev/, and not the key status, which Patroni uses
                          additionalProperties:
                            type: string
                            maxLength: 4096
                    nodeSelector:
                      type: object
                      description: As in a pod.
                      maxProperties: 32
                      x-kubernetes-validations:
                        - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                          message: must have keys such as team or example.com/team
                      additionalProperties:
                        type: string
                        pattern: ^([a-zA-Z0-9]([-\w.]*[a-zA-Z0-9])?)?$
                        maxLength: 63
                    tolerations:
                      type: array
                      description: As in a pod.
                      maxItems: 32
                      items:
                        type: object
                        title: io.k8s.api.core.v1.Toleration
                        properties:
                          effect:
                            type: string
                            description: Effect indicates the taint effect to match. Empty means match all taint effects. When specified, allowed values are NoSchedule, PreferNoSchedule and NoExecute.
                            enum:
                              - NoExecute
                              - NoSchedule
                              - PreferNoSchedule
                          key:
                            type: string
                            description: Key is the taint key that the toleration applies to. Empty means match all taint keys.
                            pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                            maxLength: 317
                          operator:
                            type: string
                            description: Operator represents a key's relationship to the value. Valid operators are Exists and Equal. Defaults to Equal.
                            enum:
                              - Equal
                              - Exists
                          tolerationSeconds:
                            type: integer
                            description: TolerationSeconds represents the period of time the toleration (which must be of effect NoExecute, otherwise this field is ignored) tolerates the taint.
                          value:
                            type: string
                            description: Value is the taint value the toleration matches to. If the operator is Exists, the value should be empty, otherwise just a regular string.
                            pattern: ^([a-zA-Z0-9]([-\w.]*[a-zA-Z0-9])?)?$
                            maxLength: 63
                    affinity:
                      type: object
                      description: 'As in a pod, with up to 16 terms in a list and 64 values in a term. Default: instances, and poolers, prefer separate nodes and zones.'
                      title: io.k8s.api.core.v1.Affinity
                      properties:
                        nodeAffinity:
                          type: object
                          description: Describes node affinity scheduling rules for the pod.
                          title: io.k8s.api.core.v1.NodeAffinity
                          properties:
                            preferredDuringSchedulingIgnoredDuringExecution:
                              type: array
                              description: The scheduler will prefer to schedule pods to nodes that satisfy the affinity expressions specified by this field, but it may choose a node that violates one or more of the expressions.
                              maxItems: 16
                              items:
                                type: object
                                required:
                                  - preference
                                  - weight
                                title: io.k8s.api.core.v1.PreferredSchedulingTerm
                                properties:
                                  preference:
                                    type: object
                                    description: A node selector term, associated with the corresponding weight.
                                    title: io.k8s.api.core.v1.NodeSelectorTerm
                                    properties:
                                      matchExpressions:
                                        type: array
                                        description: A list of node selector requirements by node's labels.
                                        maxItems: 16
                                        items:
                                          type: object
                                          required:
                                            - key
                                            - operator
                                          title: io.k8s.api.core.v1.NodeSelectorRequirement
                                          properties:
                                            key:
                                              type: string
                                              description: The label key that the selector applies to.
                                              pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                              maxLength: 317
                                            operator:
                                              type: string
                                              description: Represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists, DoesNotExist. Gt, and Lt.
                                              enum:
                                                - DoesNotExist
                                                - Exists
                                                - Gt
                                                - In
                                                - Lt
                                                - NotIn
                                            values:
                                              type: array
                                              description: An array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                              maxItems: 64
                                              items:
                                                type: string
                                                maxLength: 253
                                      matchFields:
                                        type: array
                                        description: A list of node selector requirements by node's fields.
                                        maxItems: 16
                                        items:
                                          type: object
                                          required:
                                            - key
                                            - operator
                                          title: io.k8s.api.core.v1.NodeSelectorRequirement
                                          properties:
                                            key:
                                              type: string
                                              description: The label key that the selector applies to.
                                              pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                              maxLength: 317
                                            operator:
                                              type: string
                                              description: Represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists, DoesNotExist. Gt, and Lt.
                                              enum:
                                                - DoesNotExist
                                                - Exists
                                                - Gt
                                                - In
                                                - Lt
                                                - NotIn
                                            values:
                                              type: array
                                              description: An array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                              maxItems: 64
                                              items:
                                                type: string
                                                maxLength: 253
                                  weight:
                                    type: integer
                                    description: Weight associated with matching the corresponding nodeSelectorTerm, in the range 1-100.
                                    minimum: 1
                                    maximum: 100
                            requiredDuringSchedulingIgnoredDuringExecution:
                              type: object
                              description: If the affinity requirements specified by this field are not met at scheduling time, the pod will not be scheduled onto the node.
                              required:
                                - nodeSelectorTerms
                              title: io.k8s.api.core.v1.NodeSelector
                              properties:
                                nodeSelectorTerms:
                                  type: array
                                  description: Required. A list of node selector terms. The terms are ORed.
                                  minItems: 1
                                  maxItems: 16
                                  items:
                                    type: object
                                    title: io.k8s.api.core.v1.NodeSelectorTerm
                                    properties:
                                      matchExpressions:
                                        type: array
                                        description: A list of node selector requirements by node's labels.
                                        maxItems: 16
                                        items:
                                          type: object
                                          required:
                                            - key
                                            - operator
                                          title: io.k8s.api.core.v1.NodeSelectorRequirement
                                          properties:
                                            key:
                                              type: string
                                              description: The label key that the selector applies to.
                                              pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                              maxLength: 317
                                            operator:
                                              type: string
                                              description: Represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists, DoesNotExist. Gt, and Lt.
                                              enum:
                                                - DoesNotExist
                                                - Exists
                                                - Gt
                                                - In
                                                - Lt
                                                - NotIn
                                            values:
                                              type: array
                                              description: An array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                              maxItems: 64
                                              items:
                                                type: string
                                                maxLength: 253
                                      matchFields:
                                        type: array
                                        description: A list of node selector requirements by node's fields.
                                        maxItems: 16
                                        items:
                                          type: object
                                          required:
                                            - key
                                            - operator
                                          title: io.k8s.api.core.v1.NodeSelectorRequirement
                                          properties:
                                            key:
                                              type: string
                                              description: The label key that the selector applies to.
                                              pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                              maxLength: 317
                                            operator:
                                              type: string
                                              description: Represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists, DoesNotExist. Gt, and Lt.
                                              enum:
                                                - DoesNotExist
                                                - Exists
                                                - Gt
                                                - In
                                                - Lt
                                                - NotIn
                                            values:
                                              type: array
                                              description: An array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                              maxItems: 64
                                              items:
                                                type: string
                                                maxLength: 253
                        podAffinity:
                          type: object
                          description: Describes pod affinity scheduling rules (e.g. co-locate this pod in the same node, zone, etc. as some other pod(s)).
                          title: io.k8s.api.core.v1.PodAffinity
                          properties:
                            preferredDuringSchedulingIgnoredDuringExecution:
                              type: array
                              description: The scheduler will prefer to schedule pods to nodes that satisfy the affinity expressions specified by this field, but it may choose a node that violates one or more of the expressions.
                              maxItems: 16
                              items:
                                type: object
                                required:
                                  - podAffinityTerm
                                  - weight
                                title: io.k8s.api.core.v1.WeightedPodAffinityTerm
                                properties:
                                  podAffinityTerm:
                                    type: object
                                    description: Required. A pod affinity term, associated with the corresponding weight.
                                    required:
                                      - topologyKey
                                    title: io.k8s.api.core.v1.PodAffinityTerm
                                    properties:
                                      labelSelector:
                                        type: object
                                        description: A label query over a set of resources, in this case pods. If it's null, this PodAffinityTerm matches with no Pods.
                                        title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                        properties:
                                          matchExpressions:
                                            type: array
                                            description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
                                            maxItems: 16
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement
                                              properties:
                                                key:
                                                  type: string
                                                  description: key is the label key that the selector applies to.
                                                  pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                                  maxLength: 317
                                                operator:
                                                  type: string
                                                  description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                                  enum:
                                                    - In
                                                    - NotIn
                                                    - Exists
                                                    - DoesNotExist
                                                values:
                                                  type: array
                                                  description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                                  maxItems: 64
                                                  items:
                                                    type: string
                                                    maxLength: 253
                                          matchLabels:
                                            type: object
                                            description: matchLabels is a map of {key,value} pairs.
                                            maxProperties: 32
                                            x-kubernetes-validations:
                                              - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                                                message: must have keys such as team or example.com/team
                                            additionalProperties:
                                              type: string
                                              pattern: ^([a-zA-Z0-9]([-\w.]*[a-zA-Z0-9])?)?$
                                              maxLength: 63
                                      matchLabelKeys:
                                        type: array
                                        description: MatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                        maxItems: 16
                                        items:
                                          type: string
                                          pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                          maxLength: 317
                                      mismatchLabelKeys:
                                        type: array
                                        description: MismatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                        maxItems: 16
                                        items:
                                          type: string
                                          pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                          maxLength: 317
                                      namespaceSelector:
                                        type: object
                                        description: A label query over the set of namespaces that the term applies to. The term is applied to the union of the namespaces selected by this field and the ones listed in the namespaces field. null selector and null or empty namespaces list means "this pod's namespace".
                                        title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                        properties:
                                          matchExpressions:
                                            type: array
                                            description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
                                            maxItems: 16
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement
                                              properties:
                                                key:
                                                  type: string
                                                  description: key is the label key that the selector applies to.
                                                  pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                                  maxLength: 317
                                                operator:
                                                  type: string
                                                  description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                                  enum:
                                                    - In
                                                    - NotIn
                                                    - Exists
                                                    - DoesNotExist
                                                values:
                                                  type: array
                                                  description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                                  maxItems: 64
                                                  items:
                                                    type: string
                                                    maxLength: 253
                                          matchLabels:
                                            type: object
                                            description: matchLabels is a map of {key,value} pairs.
                                            maxProperties: 32
                                            x-kubernetes-validations:
                                              - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                                                message: must have keys such as team or example.com/team
                                            additionalProperties:
                                              type: string
                                              pattern: ^([a-zA-Z0-9]([-\w.]*[a-zA-Z0-9])?)?$
                                              maxLength: 63
                                      namespaces:
                                        type: array
                                        description: namespaces specifies a static list of namespace names that the term applies to. The term is applied to the union of the namespaces listed in this field and the ones selected by namespaceSelector. null or empty namespaces list and null namespaceSelector means "this pod's namespace".
                                        maxItems: 16
                                        items:
                                          type: string
                                          maxLength: 63
                                      topologyKey:
                                        type: string
                                        description: This pod should be co-located (affinity) or not co-located (anti-affinity) with the pods matching the labelSelector in the specified namespaces, where co-located is defined as running on a node whose value of the label with key topologyKey matches that of any node on which any of the selected pods is running.
                                        pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                        maxLength: 317
                                  weight:
                                    type: integer
                                    description: weight associated with matching the corresponding podAffinityTerm, in the range 1-100.
                                    minimum: 1
                                    maximum: 100
                            requiredDuringSchedulingIgnoredDuringExecution:
                              type: array
                              description: If the affinity requirements specified by this field are not met at scheduling time, the pod will not be scheduled onto the node.
                              maxItems: 16
                              items:
                                type: object
                                required:
                                  - topologyKey
                                title: io.k8s.api.core.v1.PodAffinityTerm
                                properties:
                                  labelSelector:
                                    type: object
                                    description: A label query over a set of resources, in this case pods. If it's null, this PodAffinityTerm matches with no Pods.
                                    title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                    properties:
                                      matchExpressions:
                                        type: array
                                        description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
                                        maxItems: 16
                                        items:
                                          type: object
                                          required:
                                            - key
                                            - operator
                                          title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement
                                          properties:
                                            key:
                                              type: string
                                              description: key is the label key that the selector applies to.
                                              pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                              maxLength: 317
                                            operator:
                                              type: string
                                              description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                              enum:
                                                - In
                                                - NotIn
                                                - Exists
                                                - DoesNotExist
                                            values:
                                              type: array
                                              description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                              maxItems: 64
                                              items:
                                                type: string
                                                maxLength: 253
                                      matchLabels:
                                        type: object
                                        description: matchLabels is a map of {key,value} pairs.
                                        maxProperties: 32
                                        x-kubernetes-validations:
                                          - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                                            message: must have keys such as team or example.com/team
                                        additionalProperties:
                                          type: string
                                          pattern: ^([a-zA-Z0-9]([-\w.]*[a-zA-Z0-9])?)?$
                                          maxLength: 63
                                  matchLabelKeys:
                                    type: array
                                    description: MatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                    maxItems: 16
                                    items:
                                      type: string
                                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                      maxLength: 317
                                  mismatchLabelKeys:
                                    type: array
                                    description: MismatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                    maxItems: 16
                                    items:
                                      type: string
                                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                      maxLength: 317
                                  namespaceSelector:
                                    type: object
                                    description: A label query over the set of namespaces that the term applies to. The term is applied to the union of the namespaces selected by this field and the ones listed in the namespaces field. null selector and null or empty namespaces list means "this pod's namespace".
                                    title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                    properties:
                                      matchExpressions:
                                        type: array
                                        description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
                                        maxItems: 16
                                        items:
                                          type: object
                                          required:
                                            - key
                                            - operator
                                          title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement
                                          properties:
                                            key:
                                              type: string
                                              description: key is the label key that the selector applies to.
                                              pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                              maxLength: 317
                                            operator:
                                              type: string
                                              description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                              enum:
                                                - In
                                                - NotIn
                                                - Exists
                                                - DoesNotExist
                                            values:
                                              type: array
                                              description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                              maxItems: 64
                                              items:
                                                type: string
                                                maxLength: 253
                                      matchLabels:
                                        type: object
                                        description: matchLabels is a map of {key,value} pairs.
                                        maxProperties: 32
                                        x-kubernetes-validations:
                                          - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                                            message: must have keys such as team or example.com/team
                                        additionalProperties:
                                          type: string
                                          pattern: ^([a-zA-Z0-9]([-\w.]*[a-zA-Z0-9])?)?$
                                          maxLength: 63
                                  namespaces:
                                    type: array
                                    description: namespaces specifies a static list of namespace names that the term applies to. The term is applied to the union of the namespaces listed in this field and the ones selected by namespaceSelector. null or empty namespaces list and null namespaceSelector means "this pod's namespace".
                                    maxItems: 16
                                    items:
                                      type: string
                                      maxLength: 63
                                  topologyKey:
                                    type: string
                                    description: This pod should be co-located (affinity) or not co-located (anti-affinity) with the pods matching the labelSelector in the specified namespaces, where co-located is defined as running on a node whose value of the label with key topologyKey matches that of any node on which any of the selected pods is running.
                                    pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                    maxLength: 317
                        podAntiAffinity:
                          type: object
                          description: Describes pod anti-affinity scheduling rules (e.g. avoid putting this pod in the same node, zone, etc. as some other pod(s)).
                          title: io.k8s.api.core.v1.PodAntiAffinity
                          properties:
                            preferredDuringSchedulingIgnoredDuringExecution:
                              type: array
                              description: The scheduler will prefer to schedule pods to nodes that satisfy the anti-affinity expressions specified by this field, but it may choose a node that violates one or more of the expressions.
                              maxItems: 16
                              items:
                                type: object
                                required:
                                  - podAffinityTerm
                                  - weight
                                title: io.k8s.api.core.v1.WeightedPodAffinityTerm
                                properties:
                                  podAffinityTerm:
                                    type: object
                                    description: Required. A pod affinity term, associated with the corresponding weight.
                                    required:
                                      - topologyKey
                                    title: io.k8s.api.core.v1.PodAffinityTerm
                                    properties:
                                      labelSelector:
                                        type: object
                                        description: A label query over a set of resources, in this case pods. If it's null, this PodAffinityTerm matches with no Pods.
                                        title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                        properties:
                                          matchExpressions:
                                            type: array
                                            description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
                                            maxItems: 16
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement
                                              properties:
                                                key:
                                                  type: string
                                                  description: key is the label key that the selector applies to.
                                                  pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                                  maxLength: 317
                                                operator:
                                                  type: string
                                                  description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                                  enum:
                                                    - In
                                                    - NotIn
                                                    - Exists
                                                    - DoesNotExist
                                                values:
                                                  type: array
                                                  description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                                  maxItems: 64
                                                  items:
                                                    type: string
                                                    maxLength: 253
                                          matchLabels:
                                            type: object
                                            description: matchLabels is a map of {key,value} pairs.
                                            maxProperties: 32
                                            x-kubernetes-validations:
                                              - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                                                message: must have keys such as team or example.com/team
                                            additionalProperties:
                                              type: string
                                              pattern: ^([a-zA-Z0-9]([-\w.]*[a-zA-Z0-9])?)?$
                                              maxLength: 63
                                      matchLabelKeys:
                                        type: array
                                        description: MatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                        maxItems: 16
                                        items:
                                          type: string
                                          pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                          maxLength: 317
                                      mismatchLabelKeys:
                                        type: array
                                        description: MismatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                        maxItems: 16
                                        items:
                                          type: string
                                          pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                          maxLength: 317
                                      namespaceSelector:
                                        type: object
                                        description: A label query over the set of namespaces that the term applies to. The term is applied to the union of the namespaces selected by this field and the ones listed in the namespaces field. null selector and null or empty namespaces list means "this pod's namespace".
                                        title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                        properties:
                                          matchExpressions:
                                            type: array
                                            description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
                                            maxItems: 16
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement
                                              properties:
                                                key:
                                                  type: string
                                                  description: key is the label key that the selector applies to.
                                                  pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                                  maxLength: 317
                                                operator:
                                                  type: string
                                                  description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                                  enum:
                                                    - In
                                                    - NotIn
                                                    - Exists
                                                    - DoesNotExist
                                                values:
                                                  type: array
                                                  description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                                  maxItems: 64
                                                  items:
                                                    type: string
                                                    maxLength: 253
                                          matchLabels:
                                            type: object
                                            description: matchLabels is a map of {key,value} pairs.
                                            maxProperties: 32
                                            x-kubernetes-validations:
                                              - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                                                message: must have keys such as team or example.com/team
                                            additionalProperties:
                                              type: string
                                              pattern: ^([a-zA-Z0-9]([-\w.]*[a-zA-Z0-9])?)?$
                                              maxLength: 63
                                      namespaces:
                                        type: array
                                        description: namespaces specifies a static list of namespace names that the term applies to. The term is applied to the union of the namespaces listed in this field and the ones selected by namespaceSelector. null or empty namespaces list and null namespaceSelector means "this pod's namespace".
                                        maxItems: 16
                                        items:
                                          type: string
                                          maxLength: 63
                                      topologyKey:
                                        type: string
                                        description: This pod should be co-located (affinity) or not co-located (anti-affinity) with the pods matching the labelSelector in the specified namespaces, where co-located is defined as running on a node whose value of the label with key topologyKey matches that of any node on which any of the selected pods is running.
                                        pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                        maxLength: 317
                                  weight:
                                    type: integer
                                    description: weight associated with matching the corresponding podAffinityTerm, in the range 1-100.
                                    minimum: 1
                                    maximum: 100
                            requiredDuringSchedulingIgnoredDuringExecution:
                              type: array
                              description: If the anti-affinity requirements specified by this field are not met at scheduling time, the pod will not be scheduled onto the node.
                              maxItems: 16
                              items:
                                type: object
                                required:
                                  - topologyKey
                                title: io.k8s.api.core.v1.PodAffinityTerm
                                properties:
                                  labelSelector:
                                    type: object
                                    description: A label query over a set of resources, in this case pods. If it's null, this PodAffinityTerm matches with no Pods.
                                    title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                    properties:
                                      matchExpressions:
                                        type: array
                                        description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
                                        maxItems: 16
                                        items:
                                          type: object
                                          required:
                                            - key
                                            - operator
                                          title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement
                                          properties:
                                            key:
                                              type: string
                                              description: key is the label key that the selector applies to.
                                              pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                              maxLength: 317
                                            operator:
                                              type: string
                                              description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                              enum:
                                                - In
                                                - NotIn
                                                - Exists
                                                - DoesNotExist
                                            values:
                                              type: array
                                              description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                              maxItems: 64
                                              items:
                                                type: string
                                                maxLength: 253
                                      matchLabels:
                                        type: object
                                        description: matchLabels is a map of {key,value} pairs.
                                        maxProperties: 32
                                        x-kubernetes-validations:
                                          - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                                            message: must have keys such as team or example.com/team
                                        additionalProperties:
                                          type: string
                                          pattern: ^([a-zA-Z0-9]([-\w.]*[a-zA-Z0-9])?)?$
                                          maxLength: 63
                                  matchLabelKeys:
                                    type: array
                                    description: MatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                    maxItems: 16
                                    items:
                                      type: string
                                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                      maxLength: 317
                                  mismatchLabelKeys:
                                    type: array
                                    description: MismatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                    maxItems: 16
                                    items:
                                      type: string
                                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                      maxLength: 317
                                  namespaceSelector:
                                    type: object
                                    description: A label query over the set of namespaces that the term applies to. The term is applied to the union of the namespaces selected by this field and the ones listed in the namespaces field. null selector and null or empty namespaces list means "this pod's namespace".
                                    title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                    properties:
                                      matchExpressions:
                                        type: array
                                        description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
                                        maxItems: 16
                                        items:
                                          type: object
                                          required:
                                            - key
                                            - operator
                                          title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement
                                          properties:
                                            key:
                                              type: string
                                              description: key is the label key that the selector applies to.
                                              pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                              maxLength: 317
                                            operator:
                                              type: string
                                              description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                              enum:
                                                - In
                                                - NotIn
                                                - Exists
                                                - DoesNotExist
                                            values:
                                              type: array
                                              description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                              maxItems: 64
                                              items:
                                                type: string
                                                maxLength: 253
                                      matchLabels:
                                        type: object
                                        description: matchLabels is a map of {key,value} pairs.
                                        maxProperties: 32
                                        x-kubernetes-validations:
                                          - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                                            message: must have keys such as team or example.com/team
                                        additionalProperties:
                                          type: string
                                          pattern: ^([a-zA-Z0-9]([-\w.]*[a-zA-Z0-9])?)?$
                                          maxLength: 63
                                  namespaces:
                                    type: array
                                    description: namespaces specifies a static list of namespace names that the term applies to. The term is applied to the union of the namespaces listed in this field and the ones selected by namespaceSelector. null or empty namespaces list and null namespaceSelector means "this pod's namespace".
                                    maxItems: 16
                                    items:
                                      type: string
                                      maxLength: 63
                                  topologyKey:
                                    type: string
                                    description: This pod should be co-located (affinity) or not co-located (anti-affinity) with the pods matching the labelSelector in the specified namespaces, where co-located is defined as running on a node whose value of the label with key topologyKey matches that of any node on which any of the selected pods is running.
                                    pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                    maxLength: 317
                    topologySpreadConstraints:
                      type: array
                      description: As in a pod.
                      maxItems: 8
                      items:
                        type: object
                        required:
                          - maxSkew
                          - topologyKey
                          - whenUnsatisfiable
                        title: io.k8s.api.core.v1.TopologySpreadConstraint
                        properties:
                          labelSelector:
                            type: object
                            description: LabelSelector is used to find matching pods.
                            title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                            properties:
                              matchExpressions:
                                type: array
                                description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
                                maxItems: 16
                                items:
                                  type: object
                                  required:
                                    - key
                                    - operator
                                  title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement
                                  properties:
                                    key:
                                      type: string
                                      description: key is the label key that the selector applies to.
                                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                                      maxLength: 317
                                    operator:
                                      type: string
                                      description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                      enum:
                                        - In
                                        - NotIn
                                        - Exists
                                        - DoesNotExist
                                    values:
                                      type: array
                                      description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                      maxItems: 64
                                      items:
                                        type: string
                                        maxLength: 253
                              matchLabels:
                                type: object
                                description: matchLabels is a map of {key,value} pairs.
                                maxProperties: 32
                                x-kubernetes-validations:
                                  - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                                    message: must have keys such as team or example.com/team
                                additionalProperties:
                                  type: string
                                  pattern: ^([a-zA-Z0-9]([-\w.]*[a-zA-Z0-9])?)?$
                                  maxLength: 63
                          matchLabelKeys:
                            type: array
                            description: MatchLabelKeys is a set of pod label keys to select the pods over which spreading will be calculated.
                            maxItems: 16
                            items:
                              type: string
                              pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                              maxLength: 317
                          maxSkew:
                            type: integer
                            description: MaxSkew describes the degree to which pods may be unevenly distributed.
                            minimum: 1
                            maximum: 1000
                          minDomains:
                            type: integer
                            description: MinDomains indicates a minimum number of eligible domains.
                            minimum: 1
                            maximum: 1000
                          nodeAffinityPolicy:
                            type: string
                            description: NodeAffinityPolicy indicates how we will treat Pod's nodeAffinity/nodeSelector when calculating pod topology spread skew.
                            enum:
                              - Honor
                              - Ignore
                          nodeTaintsPolicy:
                            type: string
                            description: NodeTaintsPolicy indicates how we will treat node taints when calculating pod topology spread skew.
                            enum:
                              - Honor
                              - Ignore
                          topologyKey:
                            type: string
                            description: TopologyKey is the key of node labels. Nodes that have a label with this key and identical values are considered to be in the same topology.
                            pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$
                            maxLength: 317
                          whenUnsatisfiable:
                            type: string
                            description: WhenUnsatisfiable indicates how to deal with a pod if it doesn't satisfy the spread constraint. - DoNotSchedule (default) tells the scheduler not to schedule it. - ScheduleAnyway tells the scheduler to schedule the pod in any location,
                            enum:
                              - DoNotSchedule
                              - ScheduleAnyway
                    priorityClassName:
                      type: string
                      description: As in a pod.
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                      maxLength: 253
                    podSecurityContext:
                      type: object
                      description: "As a pod's `securityContext`. What it leaves out keeps its default: the ids 5432 or, on OpenShift, the namespace's."
                      properties:
                        runAsUser:
                          type: integer
                          description: It owns the data, so it cannot change once there is any.
                          minimum: 1
                          maximum: 2147483647
                        runAsGroup:
                          type: integer
                          minimum: 1
                          maximum: 2147483647
                        fsGroup:
                          type: integer
                          minimum: 1
                          maximum: 2147483647
                        fsGroupChangePolicy:
                          type: string
                          enum:
                            - OnRootMismatch
                            - Always
                        supplementalGroups:
                          type: array
                          maxItems: 16
                          items:
                            type: integer
                            minimum: 1
                            maximum: 2147483647
                        runAsNonRoot:
                          type: boolean
                          enum:
                            - true
                        seLinuxOptions:
                          type: object
                          properties:
                            user:
                              type: string
                              maxLength: 253
                            role:
                              type: string
                              maxLength: 253
                            type:
                              type: string
                              maxLength: 253
                            level:
                              type: string
                              maxLength: 253
                        seccompProfile:
                          type: object
                          required:
                            - type
                          properties:
                            type:
                              type: string
                              enum:
                                - RuntimeDefault
                                - Localhost
                            localhostProfile:
                              type: string
                              maxLength: 253
                        appArmorProfile:
                          type: object
                          required:
                            - type
                          properties:
                            type:
                              type: string
                              enum:
                                - RuntimeDefault
                                - Localhost
                            localhostProfile:
                              type: string
                              maxLength: 253
                        sysctls:
                          type: array
                          maxItems: 16
                          items:
                            type: object
                            required:
                              - name
                              - value
                            properties:
                              name:
                                type: string
                                maxLength: 253
                              value:
                                type: string
                                maxLength: 253
                    sidecarResources:
                      type: object
                      description: "For every container but PostgreSQL's and PgBouncer's, a backup Job's too. Default: small requests, and no limits."
                      properties:
                        requests:
                          type: object
                          properties:
                            cpu:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                            memory:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                            ephemeral-storage:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                        limits:
                          type: object
                          properties:
                            cpu:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                            memory:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                            ephemeral-storage:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                    assignedIds:
                      type: boolean
                      description: Whether the pods' uid and groups are left to the cluster. So it is for a Database created on OpenShift.
                lineage:
                  type: string
                  description: The id of this history of the data. A restore or a clone gets a new one.
                  maxLength: 253
                initialized:
                  type: boolean
                  description: Whether the first data has been created or restored. After that, the Database never starts again with empty data.
                dataLost:
                  type: boolean
                  description: Whether every volume that held the Database's data is gone.
                deletingVolumes:
                  type: boolean
                  description: Whether deletion of the volumes has begun. Changing `deletionPolicy` no longer stops it.
                timeline:
                  type: integer
                  description: The primary's timeline, which rises with each failover.
                primary:
                  type: string
                  description: The pod that is the primary, or last was.
                  maxLength: 253
                replicas:
                  type: integer
                  description: Instances that exist.
                readyReplicas:
                  type: integer
                  description: Instances that are the primary, or are streaming from it and keeping up.
                selector:
                  type: string
                  description: The label selector of the instances' pods.
                  maxLength: 253
                synchronous:
                  type: boolean
                  description: Whether a commit waits until a replica has it.
                parameters:
                  type: object
                  description: The accepted `spec.parameters` and `spec.shared_preload_libraries`.
                  maxProperties: 201
                  additionalProperties:
                    type: string
                    maxLength: 1024
                preloadedExtensions:
                  type: object
                  description: The installed extensions that need preloading, each with a database that has it. They stay preloaded.
                  maxProperties: 16
                  additionalProperties:
                    type: string
                    maxLength: 253
                keptParameters:
                  type: object
                  description: Settings that are kept because PostgreSQL cannot start on this data without them, such as `max_prepared_transactions` after a restore.
                  maxProperties: 8
                  additionalProperties:
                    type: string
                    maxLength: 253
                resources:
                  type: object
                  description: The accepted `spec.resources`, `spec.pooler.resources` and `spec.sidecarResources`.
                  properties:
                    instance:
                      type: object
                      properties:
                        requests:
                          type: object
                          properties:
                            cpu:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                            memory:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                            ephemeral-storage:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                        limits:
                          type: object
                          properties:
                            cpu:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                            memory:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                            ephemeral-storage:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                    pooler:
                      type: object
                      properties:
                        requests:
                          type: object
                          properties:
                            cpu:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                            memory:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                            ephemeral-storage:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                        limits:
                          type: object
                          properties:
                            cpu:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                            memory:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                            ephemeral-storage:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                    sidecar:
                      type: object
                      properties:
                        requests:
                          type: object
                          properties:
                            cpu:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                            memory:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                            ephemeral-storage:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                        limits:
                          type: object
                          properties:
                            cpu:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                            memory:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                            ephemeral-storage:
                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
                              maxLength: 32
                              minimum: 0
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              not:
                                enum:
                                  - {}
                                  - []
                                  - true
                                  - false
                tuning:
                  type: object
                  description: The settings derived from the resources and the volume size. `spec.parameters` overrides them.
                  maxProperties: 64
                  additionalProperties:
                    type: string
                    maxLength: 253
                pg_hba:
                  type: array
                  description: The accepted `spec.pg_hba`.
                  maxItems: 64
                  items:
                    type: string
                    maxLength: 512
                poolerParameters:
                  type: object
                  description: The accepted `spec.pooler.parameters`.
                  maxProperties: 64
                  additionalProperties:
                    type: string
                    maxLength: 1024
                endpoint:
                  type: object
                  description: The hosts and port that clients connect to.
                  required:
                    - host
                    - port
                  properties:
                    host:
                      type: string
                      maxLength: 253
                    port:
                      type: integer
                    readOnlyHost:
                      type: string
                      maxLength: 253
                    poolerHost:
                      type: string
                      maxLength: 253
                    poolerReadOnlyHost:
                      type: string
                      maxLength: 253
                allowedNamespaces:
                  type: array
                  description: A copy of `spec.allowedNamespaces`, for the User controller.
                  maxItems: 128
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - name
                  items:
                    type: object
                    required:
                      - name
                      - databases
                    properties:
                      name:
                        type: string
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                        maxLength: 63
                      databases:
                        type: array
                        description: The logical databases that its Users may have grants on.
                        minItems: 1
                        maxItems: 64
                        items:
                          type: string
                          minLength: 1
                          maxLength: 63
                          x-kubernetes-validations:
                            - rule: size(bytes(self)) <= 63 && !self.matches('[\\x00-\\x1f\\x7f]')
                              message: must fit in 63 bytes, as PostgreSQL would cut it short, and have no control characters
                      maxAccess:
                        type: string
                        description: 'The highest access that those grants may give. Default: ReadOnly.'
                        enum:
                          - Owner
                          - ReadWrite
                          - ReadOnly
                          - Connect
                enableSuperuserAccess:
                  type: boolean
                  description: A copy of `spec.enableSuperuserAccess`, for the User controller.
                cloneFrom:
                  type: object
                  description: The primary's volume, if a copy can be made by cloning that.
                  required:
                    - claimName
                    - size
                  properties:
                    claimName:
                      type: string
                      maxLength: 253
                    storageClassName:
                      type: string
                      maxLength: 253
                    volumeSnapshotClassName:
                      type: string
                      maxLength: 253
                    size:
                      type: string
                      maxLength: 253
                adminSecretName:
                  type: string
                  description: The Secret with the client certificate that controllers log in with.
                  maxLength: 253
                databases:
                  type: array
                  description: The logical databases that are ready, and the role that owns each.
                  maxItems: 128
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - name
                  items:
                    type: object
                    required:
                      - name
                      - owner
                    properties:
                      name:
                        type: string
                        maxLength: 253
                      owner:
                        type: string
                        maxLength: 253
                defaultRetention:
                  type: string
                  description: The retention that applies while `spec.archive.retention` is not set. A Database created by 0.1.0 has none, and keeps everything.
                  maxLength: 253
                archive:
                  type: object
                  description: Where the archive is, what it holds, and what a backup Job needs.
                  required:
                    - id
                    - agentHost
                    - secretName
                    - accessSecretName
                    - serviceAccountName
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
                    retention:
                      minimum: 1
                      maximum: 9999
                      maxLength: 16
                      x-kubernetes-int-or-string: true
                      description: 'How far back a restore must be possible, such as 36h, 30d or 8w, or a number of full backups to keep. Default: `status.defaultRetention`, which is 30d for a new Database.'
                      x-kubernetes-validations:
                        - rule: type(self) == int || self.matches('^[1-9][0-9]{0,3}[hdw]$')
                          message: must have its unit, such as 36h, 30d for 30 days or 8w, or be a number of full backups with no quotes, such as 3
                    full:
                      type: boolean
                      description: Whether the archive volume has no room for WAL. A backup may still run, so that retention can free space.
                    agentHost:
                      type: string
                      description: Where a backup Job reaches the primary's files.
                      maxLength: 253
                    replicaHost:
                      type: string
                      description: The same for a replica that is keeping up, if there is one.
                      maxLength: 253
                    secretName:
                      type: string
                      description: The Secret with the client certificate for `agentHost`.
                      maxLength: 253
                    accessSecretName:
                      type: string
                      description: The Secret from which pods learn how to reach the archive.
                      maxLength: 253
                    serviceAccountName:
                      type: string
                      description: The account that Jobs run as.
                      maxLength: 253
                    window:
                      type: object
                      description: The times that can be restored.
                      required:
                        - from
                        - to
                      properties:
                        from:
                          type: string
                          format: date-time
                        to:
                          type: string
                          description: When the archive was last confirmed to have every commit.
                          format: date-time
                    earlierWindows:
                      type: array
                      description: Further times that can be restored, oldest first. WAL is missing after each of these.
                      maxItems: 16
                      items:
                        type: object
                        required:
                          - from
                          - to
                        properties:
                          from:
                            type: string
                            format: date-time
                          to:
                            type: string
                            format: date-time
                    firstWal:
                      type: string
                      description: No WAL file is missing after this one, other than by retention.
                      maxLength: 253
                    lastWal:
                      type: string
                      description: The file with the last commit before the window's end.
                      maxLength: 253
                    oldestBackupId:
                      type: string
                      description: Every backup before this one has expired.
                      maxLength: 253
                    lastBackup:
                      type: object
                      required:
                        - name
                        - backupId
                        - completionTime
                      properties:
                        name:
                          type: string
                          maxLength: 253
                        backupId:
                          type: string
                          maxLength: 253
                        completionTime:
                          type: string
                          format: date-time
                    lastDrill:
                      type: object
                      required:
                        - name
                        - passed
                        - completionTime
                      properties:
                        name:
                          type: string
                          maxLength: 253
                        passed:
                          type: boolean
                        completionTime:
                          type: string
                          format: date-time
                secondArchive:
                  type: object
                  description: The same, for `spec.secondArchive`.
                  required:
                    - id
                    - agentHost
                    - secretName
                    - accessSecretName
                    - serviceAccountName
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
                    retention:
                      minimum: 1
                      maximum: 9999
                      maxLength: 16
                      x-kubernetes-int-or-string: true
                      description: 'How far back a restore must be possible, such as 36h, 30d or 8w, or a number of full backups to keep. Default: `status.defaultRetention`, which is 30d for a new Database.'
                      x-kubernetes-validations:
                        - rule: type(self) == int || self.matches('^[1-9][0-9]{0,3}[hdw]$')
                          message: must have its unit, such as 36h, 30d for 30 days or 8w, or be a number of full backups with no quotes, such as 3
                    full:
                      type: boolean
                      description: Whether the archive volume has no room for WAL. A backup may still run, so that retention can free space.
                    agentHost:
                      type: string
                      description: Where a backup Job reaches the primary's files.
                      maxLength: 253
                    replicaHost:
                      type: string
                      description: The same for a replica that is keeping up, if there is one.
                      maxLength: 253
                    secretName:
                      type: string
                      description: The Secret with the client certificate for `agentHost`.
                      maxLength: 253
                    accessSecretName:
                      type: string
                      description: The Secret from which pods learn how to reach the archive.
                      maxLength: 253
                    serviceAccountName:
                      type: string
                      description: The account that Jobs run as.
                      maxLength: 253
                    window:
                      type: object
                      description: The times that can be restored.
                      required:
                        - from
                        - to
                      properties:
                        from:
                          type: string
                          format: date-time
                        to:
                          type: string
                          description: When the archive was last confirmed to have every commit.
                          format: date-time
                    earlierWindows:
                      type: array
                      description: Further times that can be restored, oldest first. WAL is missing after each of these.
                      maxItems: 16
                      items:
                        type: object
                        required:
                          - from
                          - to
                        properties:
                          from:
                            type: string
                            format: date-time
                          to:
                            type: string
                            format: date-time
                    firstWal:
                      type: string
                      description: No WAL file is missing after this one, other than by retention.
                      maxLength: 253
                    lastWal:
                      type: string
                      description: The file with the last commit before the window's end.
                      maxLength: 253
                    oldestBackupId:
                      type: string
                      description: Every backup before this one has expired.
                      maxLength: 253
                    lastBackup:
                      type: object
                      required:
                        - name
                        - backupId
                        - completionTime
                      properties:
                        name:
                          type: string
                          maxLength: 253
                        backupId:
                          type: string
                          maxLength: 253
                        completionTime:
                          type: string
                          format: date-time
                    lastDrill:
                      type: object
                      required:
                        - name
                        - passed
                        - completionTime
                      properties:
                        name:
                          type: string
                          maxLength: 253
                        passed:
                          type: boolean
                        completionTime:
                          type: string
                          format: date-time
                restoreIsNew:
                  type: string
                  description: A digest of `spec.restoreFrom`, set once the Database's own archive shows that this restore has not been done before.
                  maxLength: 253
                restore:
                  type: object
                  description: What is being restored while `Restoring` is true, and afterwards what was.
                  required:
                    - request
                    - source
                  properties:
                    request:
                      type: string
                      description: A digest of the `spec.restoreFrom` that this restore is for.
                      maxLength: 253
                    source:
                      type: string
                      description: A short description of what is restored.
                      maxLength: 512
                    archive:
                      type: object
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
                    clonedFrom:
                      type: string
                      description: The volume claim that is cloned, in place of a restore from an archive.
                      maxLength: 253
                    volumeSnapshotClassName:
                      type: string
                      description: The class of the snapshot through which that is done, if any.
                      maxLength: 253
                    lineage:
                      type: string
                      maxLength: 253
                    backupId:
                      type: string
                      description: Absent if the Database's own archive was empty.
                      maxLength: 253
                    time:
                      type: string
                      maxLength: 253
                    timeline:
                      type: integer
                      description: The timeline that the replay follows.
                    lastWal:
                      type: string
                      description: The WAL file that the replay must reach, unless it stops at `time`.
                      maxLength: 253
                    doneBefore:
                      type: boolean
                      description: Whether an earlier Database of this name already did this restore. If so, that Database's latest data is restored instead.
                switchover:
                  type: object
                  description: The last switchover that a person asked for.
                  required:
                    - requestedAt
                    - outcome
                  properties:
                    requestedAt:
                      type: string
                      description: The value of the annotation that requested the switchover.
                      maxLength: 253
                    from:
                      type: string
                      maxLength: 253
                    to:
                      type: string
                      maxLength: 253
                    outcome:
                      type: string
                      enum:
                        - Pending
                        - Done
                        - Refused
                    message:
                      type: string
                      maxLength: 1024
                promotion:
                  type: object
                  description: The last forced promotion that a person asked for.
                  required:
                    - requestedAt
                    - instance
                    - outcome
                  properties:
                    requestedAt:
                      type: string
                      description: The value of the annotation that requested it.
                      maxLength: 253
                    instance:
                      type: string
                      maxLength: 253
                    outcome:
                      type: string
                      enum:
                        - Pending
                        - Done
                        - Refused
                    message:
                      type: string
                      maxLength: 1024
                rebuild:
                  type: object
                  description: The last new copy of a replica that a person asked for.
                  required:
                    - requestedAt
                    - instance
                    - outcome
                  properties:
                    requestedAt:
                      type: string
                      description: The value of the annotation that requested it.
                      maxLength: 253
                    instance:
                      type: string
                      maxLength: 253
                    outcome:
                      type: string
                      enum:
                        - Pending
                        - Done
                        - Refused
                    message:
                      type: string
                      maxLength: 1024
                    claimUid:
                      type: string
                      description: Of the volume claim that it replaces.
                      maxLength: 253
                fenced:
                  type: array
                  description: The instances on which PostgreSQL has stopped because they are fenced.
                  maxItems: 16
                  items:
                    type: string
                    maxLength: 253
                pendingRestart:
                  type: array
                  description: What has yet to follow a change of memory, and waits for the maintenance window or for a request to restart.
                  maxItems: 4
                  items:
                    type: string
                    maxLength: 253
                storageMove:
                  type: object
                  description: Set while the instances get new volumes, of a smaller size or another class, and while an extra instance goes.
                  required:
                    - phase
                    - instance
                  properties:
                    phase:
                      type: string
                      enum:
                        - Copying
                        - ScalingDown
                    instance:
                      type: string
                      description: The extra instance that runs meanwhile, and then the one that goes with its volumes.
                      maxLength: 253
                    claimUid:
                      type: string
                      description: Of the volume claim that is being replaced.
                      maxLength: 253
                onlyInstance:
                  type: string
                  description: The pod that runs while spec.replicas is 1. It changes with each move to new volumes. Without it, that is NAME-0.
                  maxLength: 253
                rewind:
                  type: object
                  description: The last rewind that was asked for.
                  required:
                    - request
                    - time
                    - timeline
                    - phase
                  properties:
                    request:
                      type: string
                      description: A digest of `spec.rewind`.
                      maxLength: 253
                    requestedAt:
                      type: string
                      maxLength: 253
                    time:
                      type: string
                      maxLength: 253
                    timeline:
                      type: integer
                      description: The timeline that it replaces.
                    phase:
                      type: string
                      description: '`Skipped` is a request that names other data than the Database has.'
                      enum:
                        - Waiting
                        - Restoring
                        - Swapping
                        - Done
                        - Failed
                        - Cancelled
                        - Skipped
                    id:
                      type: string
                      description: That of its operation.
                      maxLength: 253
                    primary:
                      type: string
                      maxLength: 253
                    restoreOn:
                      type: string
                      description: The instance that restores. The others copy from it.
                      maxLength: 253
                    swapTime:
                      type: string
                      description: When the data was swapped. Rewinding to it undoes this rewind.
                      format: date-time
                    waitingSince:
                      type: string
                      description: Since when something has kept it from its swap.
                      format: date-time
                    earlier:
                      type: array
                      description: The digests of earlier requests. None of them runs again.
                      maxItems: 32
                      items:
                        type: string
                        maxLength: 253
                    message:
                      type: string
                      maxLength: 1024
                standby:
                  type: object
                  description: How it follows its source, or how it was promoted.
                  required:
                    - phase
                  properties:
                    phase:
                      type: string
                      description: The first two turn a primary into a standby. In `Waiting`, a promotion lacks the source's last commit.
                      enum:
                        - Checking
                        - Demoting
                        - Following
                        - Waiting
                        - Promoting
                        - Promoted
                    source:
                      type: string
                      description: Its name, after its namespace if that is known.
                      maxLength: 320
                    archiveId:
                      type: string
                      description: Identifies the source's archive.
                      maxLength: 253
                    address:
                      type: object
                      description: Where it streams from.
                      required:
                        - host
                        - port
                      properties:
                        host:
                          type: string
                          maxLength: 253
                        port:
                          type: integer
                    streaming:
                      type: boolean
                      description: Whether it is streaming now.
                    currentAsOf:
                      type: string
                      description: It has every commit that the source made up to this time.
                      format: date-time
                    lagSeconds:
                      type: integer
                      description: How long ago that was, when it was last measured.
                    lagBytes:
                      type: integer
                      description: WAL that the source is known to have, and that is not replayed here yet.
                    limits:
                      type: object
                      description: The source's values of the settings that a standby must have at least as high.
                      maxProperties: 8
                      additionalProperties:
                        type: integer
                    demotion:
                      type: string
                      description: The timeline and position at which its WAL ended when it was demoted, and its successor.
                      maxLength: 400
                    lossAcceptedAt:
                      type: string
                      description: The last value of the annotation that accepts a loss. Each counts once.
                      maxLength: 253
                    loss:
                      type: object
                      description: Set by a promotion that could not show that it had the source's last commit.
                      properties:
                        after:
                          type: string
                          description: Any commit that the source made after this time may be missing.
                          format: date-time
                        bytes:
                          type: integer
                          description: The source was known to have at least this much more WAL.
                imports:
                  type: array
                  description: The progress of each `importFrom`.
                  maxItems: 64
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - database
                  items:
                    type: object
                    required:
                      - database
                    properties:
                      database:
                        type: string
                        maxLength: 253
                      totalBytes:
                        type: integer
                        description: The size of the source.
                      copiedBytes:
                        type: integer
                        description: The size of the copy, while it is made.
                      source:
                        type: object
                        description: What was found in the source. It is removed when the copy is complete.
                        required:
                          - task
                          - extensions
                        properties:
                          task:
                            type: string
                            maxLength: 253
                          extensions:
                            type: array
                            maxItems: 32
                            items:
                              type: object
                              required:
                                - name
                                - schema
                              properties:
                                name:
                                  type: string
                                  maxLength: 253
                                schema:
                                  type: string
                                  maxLength: 253
                          language:
                            type: object
                            required:
                              - encoding
                              - provider
                              - collate
                              - ctype
                            properties:
                              encoding:
                                type: string
                                maxLength: 253
                              provider:
                                type: string
                                maxLength: 253
                              collate:
                                type: string
                                maxLength: 253
                              ctype:
                                type: string
                                maxLength: 253
                              locale:
                                type: string
                                description: Of a provider other than libc.
                                maxLength: 253
                              icuRules:
                                type: string
                                maxLength: 1024
                      preload:
                        type: array
                        description: The libraries that are preloaded for its extensions.
                        maxItems: 16
                        items:
                          type: string
                          maxLength: 253
                      tables:
                        type: integer
                        description: How many tables were compared with the source and had the same number of rows.
                      rows:
                        type: integer
                      completionTime:
                        type: string
                        format: date-time
                following:
                  type: array
                  description: The imports that follow their source, until their cutover.
                  maxItems: 64
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - database
                  items:
                    type: object
                    required:
                      - database
                      - phase
                      - slot
                    properties:
                      database:
                        type: string
                        maxLength: 253
                      phase:
                        type: string
                        description: '`Leaving` lasts until the slot on the source has been dropped.'
                        enum:
                          - Copying
                          - Following
                          - Leaving
                      slot:
                        type: string
                        description: The name of the replication slot and of the publication on the source.
                        maxLength: 253
                      streaming:
                        type: boolean
                        description: Whether changes are being received now.
                      lagBytes:
                        type: integer
                        description: WAL of the source that has not been applied here yet.
                      lagSeconds:
                        type: integer
                        description: How long a commit on the source takes to be applied here.
                migrations:
                  type: array
                  description: The progress of each logical database's `migrations`.
                  maxItems: 64
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - database
                  items:
                    type: object
                    required:
                      - database
                      - pending
                    properties:
                      database:
                        type: string
                        maxLength: 253
                      version:
                        type: string
                        description: The last file that has run.
                        maxLength: 253
                      pending:
                        type: integer
                      ignored:
                        type: array
                        description: The last keys of the ConfigMap that never run, such as undo files.
                        maxItems: 16
                        items:
                          type: string
                          maxLength: 253
                      held:
                        type: string
                        description: Set while no file may run, because the data was restored to a point before it.
                        maxLength: 253
                upgrade:
                  type: object
                  description: The progress of the last major upgrade.
                  required:
                    - from
                    - to
                    - phase
                  properties:
                    from:
                      type: integer
                    to:
                      type: integer
                    phase:
                      type: string
                      description: Before `Finishing`, setting `spec.version` back cancels the upgrade, or takes it back.
                      enum:
                        - Checking
                        - Preparing
                        - Copying
                        - Waiting
                        - Moving
                        - Moved
                        - Reversible
                        - Converting
                        - Finishing
                        - Done
                    checked:
                      type: string
                      description: A digest of the request that has passed the check.
                      maxLength: 253
                    online:
                      type: object
                      description: Set while the instances have both versions.
                      required:
                        - image
                      properties:
                        image:
                          type: string
                          description: The image of the new version, whose programs the instances have too.
                          maxLength: 512
                        backup:
                          type: object
                          description: The backup of the new version that the move waits for.
                          required:
                            - archiveId
                          properties:
                            archiveId:
                              type: string
                              maxLength: 253
                            stanza:
                              type: string
                              description: An id for the stanza that the primary has made for it.
                              maxLength: 253
                            taken:
                              type: boolean
                        move:
                          type: string
                          description: While a move is asked for, the resourceVersion of Patroni's ConfigMap that it must find.
                          maxLength: 253
                        attempts:
                          type: integer
                          description: How many moves in a row have not happened.
                        failure:
                          type: string
                          description: Why it cannot go on.
                          maxLength: 1024
                        retry:
                          type: string
                          description: The request to retry that `attempts` count from, after the move.
                          maxLength: 253
                    extraInstance:
                      type: string
                      description: The replica that a lone instance has while `online` is set, so that it can be restarted.
                      maxLength: 253
                    moveTime:
                      type: string
                      description: When the writes moved to the new version. Absent for an upgrade in place.
                      format: date-time
                    inPlaceFor:
                      type: string
                      description: A digest of the request that `IfNeeded` has come to apply to.
                      maxLength: 253
                    message:
                      type: string
                      description: Why it is done in place, or why it ceased early to be reversible.
                      maxLength: 1024
                    instance:
                      type: string
                      description: The instance whose data is converted in place.
                      maxLength: 253
                failedTasks:
                  type: array
                  description: Imports, migrations and upgrade steps that failed. One without `retryAt` is not retried until you change it or request a retry.
                  maxItems: 64
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - task
                  items:
                    type: object
                    required:
                      - task
                      - reason
                      - message
                    properties:
                      task:
                        type: string
                        maxLength: 253
                      reason:
                        type: string
                        maxLength: 253
                      message:
                        type: string
                        maxLength: 1024
                      retryAt:
                        type: string
                        format: date-time
                precaution:
                  type: object
                  description: The migration or upgrade that needs a backup first (`task`), and the newest `backupId` when it asked for one (`after`).
                  required:
                    - task
                  properties:
                    task:
                      type: string
                      maxLength: 253
                    after:
                      type: string
                      maxLength: 253
                operation:
                  type: object
                  description: The one backup, restart, rewind, import, migration or step of an upgrade that may run now.
                  required:
                    - id
                    - type
                    - holder
                    - expiresAt
                  properties:
                    id:
                      type: string
                      maxLength: 253
                    type:
                      type: string
                      enum:
                        - Backup
                        - Restart
                        - Import
                        - Migration
                        - Upgrade
                        - Rewind
                    holder:
                      type: object
                      description: The Backup that is running, or this Database for any other operation.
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
                    expiresAt:
                      type: string
                      description: The deadline of the operation.
                      format: date-time
                    task:
                      type: string
                      description: For an import, a migration or an upgrade, a digest of what is to be done.
                      maxLength: 253
                    jobUid:
                      type: string
                      description: The UID of that task's Job. The Job stays suspended until it is recorded here.
                      maxLength: 253
                    offline:
                      type: boolean
                      description: Whether every instance is stopped during the operation.
                    step:
                      type: object
                      description: The current step of a restart. The next step starts only when this one is done.
                      required:
                        - action
                        - pod
                      properties:
                        action:
                          type: string
                          enum:
                            - replace
                            - restart
                            - switchOver
                        pod:
                          type: object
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
                        to:
                          type: string
                          maxLength: 253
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
            - rule: size(self.metadata.name) <= 50
              message: must have at most 50 characters, to leave room in the names of its pods and Services
              fieldPath: .metadata.name
            - rule: self.metadata.name.matches('^[a-z][-a-z0-9]*$')
              message: must begin with a letter and have no dots, because its Services are named after it
              fieldPath: .metadata.name
