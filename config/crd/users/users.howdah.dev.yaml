# Written by `npm run generate`. Edit its source instead.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: users.howdah.dev
  annotations:
    helm.sh/resource-policy: keep
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
spec:
  group: howdah.dev
  names:
    kind: User
    listKind: UserList
    plural: users
    singular: user
    shortNames:
      - pguser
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
        - name: Role
          type: string
          jsonPath: .status.roleName
        - name: Secret
          type: string
          jsonPath: .status.binding.name
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
        - name: Status
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].message
      schema:
        openAPIV3Schema:
          type: object
          description: A role in a Database, with its grants and a Secret that an application can connect with.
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
                  message: 'cannot be changed: create another User instead'
                  fieldPath: .databaseRef
                - rule: has(self.roleName) == has(oldSelf.roleName) && (!has(self.roleName) || self.roleName == oldSelf.roleName)
                  message: 'cannot be changed: create another User instead'
                  fieldPath: .roleName
                - rule: '!has(self.rotation) || !has(self.passwordFrom)'
                  message: 'cannot go with passwordFrom: remove one'
                  fieldPath: .rotation
                - rule: '!has(self.login) || self.login || !has(self.rotation)'
                  message: 'does nothing for a group: remove it, or remove login: false'
                  fieldPath: .rotation
                - rule: '!has(self.login) || self.login || !has(self.passwordFrom)'
                  message: 'does nothing for a group: remove it, or remove login: false'
                  fieldPath: .passwordFrom
                - rule: '!has(self.login) || self.login || !has(self.clientCertificate)'
                  message: 'does nothing for a group: remove it, or remove login: false'
                  fieldPath: .clientCertificate
                - rule: '!has(self.login) || self.login || !has(self.connectionLimit)'
                  message: 'does nothing for a group: remove it, or remove login: false'
                  fieldPath: .connectionLimit
              properties:
                databaseRef:
                  type: object
                  description: A Database. Cannot be changed.
                  required:
                    - name
                  properties:
                    name:
                      type: string
                      description: The Database's name.
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                      maxLength: 253
                    namespace:
                      type: string
                      description: "The Database's namespace. If it is not the User's, the Database must list the User's in `allowedNamespaces`. Default: the User's."
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                      maxLength: 63
                roleName:
                  type: string
                  description: "Exactly the role's name. Cannot be changed. Default: the User's name."
                  minLength: 1
                  maxLength: 63
                  x-kubernetes-validations:
                    - rule: size(bytes(self)) <= 63 && !self.matches('[\\x00-\\x1f\\x7f]')
                      message: must fit in 63 bytes, as PostgreSQL would cut it short, and have no control characters
                secretName:
                  type: string
                  description: "The Secret to write the credentials to. Default: the User's name."
                  pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                  maxLength: 253
                secretTemplate:
                  type: object
                  description: Labels and annotations for the Secret.
                  properties:
                    labels:
                      type: object
                      maxProperties: 32
                      x-kubernetes-validations:
                        - rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*[/])?[a-zA-Z0-9]([-a-zA-Z0-9_.]{0,61}[a-zA-Z0-9])?$'))
                          message: must have keys such as team or example.com/team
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
                      additionalProperties:
                        type: string
                        maxLength: 4096
                grants:
                  type: array
                  description: What the role may do. It can connect to no other database. The Secret names the first.
                  default: []
                  maxItems: 64
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - database
                  items:
                    type: object
                    required:
                      - database
                      - access
                    x-kubernetes-validations:
                      - rule: "!has(self.schemas) || self.access in ['ReadWrite', 'ReadOnly']"
                        message: is only for ReadWrite and ReadOnly
                        fieldPath: .schemas
                    properties:
                      database:
                        type: string
                        description: One of the Database's `databases`.
                        minLength: 1
                        maxLength: 63
                        x-kubernetes-validations:
                          - rule: size(bytes(self)) <= 63 && !self.matches('[\\x00-\\x1f\\x7f]')
                            message: must fit in 63 bytes, as PostgreSQL would cut it short, and have no control characters
                      access:
                        type: string
                        description: '`Owner` can also create, alter and drop. `ReadWrite` can change rows. `ReadOnly` can select. `Connect` can log in, and has what SQL grants it.'
                        enum:
                          - Owner
                          - ReadWrite
                          - ReadOnly
                          - Connect
                      schemas:
                        type: array
                        description: 'Limits the access to these schemas. Default: every schema.'
                        minItems: 1
                        maxItems: 32
                        items:
                          type: string
                          minLength: 1
                          maxLength: 63
                          x-kubernetes-validations:
                            - rule: size(bytes(self)) <= 63 && !self.matches('[\\x00-\\x1f\\x7f]')
                              message: must fit in 63 bytes, as PostgreSQL would cut it short, and have no control characters
                connectionLimit:
                  type: integer
                  description: 'Connections at one time, to each instance. Default: no limit.'
                  minimum: 0
                  maximum: 262143
                parameters:
                  type: object
                  description: Settings that its sessions start with, such as statement_timeout. Only those that any session may set.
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
                replication:
                  type: boolean
                  description: Lets it stream changes, and so read all data of every logical database.
                login:
                  type: boolean
                  description: 'False makes it a group, with no login and no Secret. Default: true.'
                inRoles:
                  type: array
                  description: 'Roles that it is a member of: those of other Users of this Database, and pg_monitor, pg_read_all_settings, pg_read_all_stats, pg_stat_scan_tables.'
                  maxItems: 32
                  items:
                    type: string
                    minLength: 1
                    maxLength: 63
                    x-kubernetes-validations:
                      - rule: size(bytes(self)) <= 63 && !self.matches('[\\x00-\\x1f\\x7f]')
                        message: must fit in 63 bytes, as PostgreSQL would cut it short, and have no control characters
                      - rule: self in ["pg_monitor","pg_read_all_settings","pg_read_all_stats","pg_stat_scan_tables"] || !self.matches('^(postgres|public|none|pg_.*|howdah_.*)$')
                        message: must be the role of another User, or one of pg_monitor, pg_read_all_settings, pg_read_all_stats, pg_stat_scan_tables
                createDatabase:
                  type: boolean
                  description: Lets it create databases, and connect to `postgres` to do so.
                createRole:
                  type: boolean
                  description: Lets it create roles. On PostgreSQL 15 that needs the Database's `enableSuperuserAccess`.
                bypassRLS:
                  type: boolean
                  description: Exempts it from row-security policies.
                superuser:
                  type: boolean
                  description: Makes it a superuser. That needs the Database's `enableSuperuserAccess`.
                clientCertificate:
                  type: boolean
                  description: Adds `tls.crt` and `tls.key` to its Secret, for a `cert` rule in the Database's `pg_hba`.
                passwordFrom:
                  type: object
                  description: 'A key of a Secret in the same namespace that has the label `howdah.dev/password-source: "true"`. At most 1,000 bytes, and line breaks at the end are left out. Default: a generated password.'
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
                rotation:
                  type: object
                  description: How a generated password is changed.
                  x-kubernetes-validations:
                    - rule: '!has(self.every) || !has(self.overlap) || duration(self.overlap) < duration(self.every)'
                      message: must be shorter than every
                      fieldPath: .overlap
                  properties:
                    every:
                      type: string
                      description: 'How long a password is in the Secret. Default: until a rotation is asked for.'
                      maxLength: 16
                      x-kubernetes-validations:
                        - rule: self.matches('^([0-9]{1,5}h)?([0-9]{1,5}m)?([0-9]{1,5}s)?$') && self != '' && duration(self) >= duration('1s')
                          message: must be a length of time in hours, minutes and seconds, such as 720h or 1h30m
                        - rule: duration(self) >= duration('1m')
                          message: must be at least 1m
                    overlap:
                      type: string
                      description: How long the old credentials go on working. With it, the Secret's `username` changes too.
                      maxLength: 16
                      x-kubernetes-validations:
                        - rule: self.matches('^([0-9]{1,5}h)?([0-9]{1,5}m)?([0-9]{1,5}s)?$') && self != '' && duration(self) >= duration('1s')
                          message: must be a length of time in hours, minutes and seconds, such as 720h or 1h30m
                    restartDeployments:
                      type: array
                      description: Deployments to restart after each rotation. You must give the User controller permission to patch them.
                      maxItems: 16
                      items:
                        type: string
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                        maxLength: 253
                adoptExisting:
                  type: boolean
                  description: Adopts an existing role of this name that no User manages. Unless it is a group or has `Connect`, it loses whatever this spec does not grant.
                deletionPolicy:
                  type: string
                  description: 'Whether the role outlives the User, with its password and grants. Default: Delete.'
                  enum:
                    - Delete
                    - Retain
            status:
              type: object
              default:
                observedGeneration: -1
              properties:
                database:
                  type: object
                  description: The Database in which the role was last reconciled.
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
                roleName:
                  type: string
                  description: The role that this User manages.
                  maxLength: 253
                deletionPolicy:
                  type: string
                  description: The `deletionPolicy` recorded on the role in PostgreSQL. It applies if the User is deleted while its Database is gone.
                  maxLength: 253
                adminSecretName:
                  type: string
                  description: The Database's Secret that the binding's `ca.crt` follows.
                  maxLength: 253
                applied:
                  type: string
                  description: A digest of what was last applied to the role. If the role differs while this is unchanged, it was changed outside Howdah.
                  maxLength: 253
                rotation:
                  type: object
                  description: The state of password rotation. Absent until a rotation is scheduled or requested.
                  properties:
                    lastTime:
                      type: string
                      description: When the password was last rotated.
                      format: date-time
                    nextTime:
                      type: string
                      format: date-time
                    overlapEndsAt:
                      type: string
                      description: Until then the old credentials work, and no rotation begins.
                      format: date-time
                    requestedAt:
                      type: string
                      description: The last request that has been carried out.
                      maxLength: 253
                    restartedFor:
                      type: string
                      description: The rotation after which the Deployments were last restarted.
                      format: date-time
                binding:
                  type: object
                  description: The Secret, in the Service Binding layout.
                  required:
                    - name
                  properties:
                    name:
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
            - rule: size(self.metadata.name) <= 63
              message: must have at most 63 characters, which is the longest name of a role
              fieldPath: .metadata.name
            - rule: "!(has(self.spec.roleName) ? self.spec.roleName : self.metadata.name).matches('^(postgres|public|none|pg_.*|howdah_.*)$')"
              message: 'must not be postgres, public or none, nor begin with pg_ or howdah_: set it to another name'
              fieldPath: .spec.roleName
            - rule: "!has(self.spec.clientCertificate) || !(has(self.spec.roleName) ? self.spec.roleName : self.metadata.name).startsWith('howdah-')"
              message: "is not for a role that begins with howdah-, as Howdah's own certificates do: set another roleName"
              fieldPath: .spec.clientCertificate
