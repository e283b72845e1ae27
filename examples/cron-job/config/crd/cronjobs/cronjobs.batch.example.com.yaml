# Written by `npm run generate`. Edit its source instead.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: cronjobs.batch.example.com
  annotations:
    helm.sh/resource-policy: keep
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
spec:
  group: batch.example.com
  names:
    kind: CronJob
    listKind: CronJobList
    plural: cronjobs
    singular: cronjob
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Ready
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].status
        - name: Suspend
          type: boolean
          jsonPath: .spec.suspend
        - name: Last schedule
          type: date
          jsonPath: .status.lastScheduleTime
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
        - name: Status
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].message
      schema:
        openAPIV3Schema:
          type: object
          description: A Job that is made again and again, on a schedule.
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
                - jobTemplate
                - schedule
              properties:
                jobTemplate:
                  type: object
                  description: What each Job is made from.
                  title: io.k8s.api.batch.v1.JobTemplateSpec
                  properties:
                    metadata:
                      type: object
                      description: Standard object's metadata of the jobs created from this template.
                      properties:
                        name:
                          type: string
                        generateName:
                          type: string
                        namespace:
                          type: string
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
                        finalizers:
                          type: array
                          items:
                            type: string
                        creationTimestamp:
                          type: string
                          format: date-time
                    spec:
                      type: object
                      description: 'Specification of the desired behavior of the job. More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#spec-and-status'
                      required:
                        - template
                      title: io.k8s.api.batch.v1.JobSpec
                      properties:
                        activeDeadlineSeconds:
                          type: integer
                          description: Specifies the duration in seconds relative to the startTime that the job may be continuously active before the system tries to terminate it; value must be positive integer.
                        backoffLimit:
                          type: integer
                          description: Specifies the number of retries before marking this job failed. Defaults to 6, unless backoffLimitPerIndex (only Indexed Job) is specified.
                          minimum: -2147483648
                          maximum: 2147483647
                        backoffLimitPerIndex:
                          type: integer
                          description: Specifies the limit for the number of retries within an index before marking this index as failed.
                          minimum: -2147483648
                          maximum: 2147483647
                        completionMode:
                          type: string
                          description: completionMode specifies how Pod completions are tracked. It can be `NonIndexed` (default) or `Indexed`.
                          enum:
                            - Indexed
                            - NonIndexed
                        completions:
                          type: integer
                          description: Specifies the desired number of successfully finished pods the job should be run with.
                          minimum: -2147483648
                          maximum: 2147483647
                        managedBy:
                          type: string
                          description: ManagedBy field indicates the controller that manages a Job.
                        manualSelector:
                          type: boolean
                          description: manualSelector controls generation of pod labels and pod selectors. Leave `manualSelector` unset unless you are certain what you are doing.
                        maxFailedIndexes:
                          type: integer
                          description: Specifies the maximal number of failed indexes before marking the Job as failed, when backoffLimitPerIndex is set.
                          minimum: -2147483648
                          maximum: 2147483647
                        parallelism:
                          type: integer
                          description: Specifies the maximum desired number of pods the job should run at any given time.
                          minimum: -2147483648
                          maximum: 2147483647
                        podFailurePolicy:
                          type: object
                          description: Specifies the policy of handling failed pods.
                          required:
                            - rules
                          title: io.k8s.api.batch.v1.PodFailurePolicy
                          properties:
                            rules:
                              type: array
                              description: A list of pod failure policy rules. The rules are evaluated in order. Once a rule matches a Pod failure, the remaining of the rules are ignored.
                              items:
                                type: object
                                required:
                                  - action
                                title: io.k8s.api.batch.v1.PodFailurePolicyRule
                                properties:
                                  action:
                                    type: string
                                    description: 'Specifies the action taken on a pod failure when the requirements are satisfied. Possible values are:'
                                    enum:
                                      - Count
                                      - FailIndex
                                      - FailJob
                                      - Ignore
                                  onExitCodes:
                                    type: object
                                    description: Represents the requirement on the container exit codes.
                                    required:
                                      - operator
                                      - values
                                    title: io.k8s.api.batch.v1.PodFailurePolicyOnExitCodesRequirement
                                    properties:
                                      containerName:
                                        type: string
                                        description: Restricts the check for exit codes to the container with the specified name. When null, the rule applies to all containers.
                                      operator:
                                        type: string
                                        description: Represents the relationship between the container exit code(s) and the specified values.
                                        enum:
                                          - In
                                          - NotIn
                                      values:
                                        type: array
                                        description: Specifies the set of values.
                                        x-kubernetes-list-type: set
                                        items:
                                          type: integer
                                          minimum: -2147483648
                                          maximum: 2147483647
                                  onPodConditions:
                                    type: array
                                    description: Represents the requirement on the pod conditions. The requirement is represented as a list of pod condition patterns.
                                    items:
                                      type: object
                                      required:
                                        - status
                                        - type
                                      title: io.k8s.api.batch.v1.PodFailurePolicyOnPodConditionsPattern
                                      properties:
                                        status:
                                          type: string
                                          description: Specifies the required Pod condition status. To match a pod condition it is required that the specified status equals the pod condition status.
                                        type:
                                          type: string
                                          description: Specifies the required Pod condition type. To match a pod condition it is required that specified type equals the pod condition type.
                        podReplacementPolicy:
                          type: string
                          description: 'podReplacementPolicy specifies when to create replacement Pods. Possible values are: - TerminatingOrFailed means that we recreate pods'
                          enum:
                            - Failed
                            - TerminatingOrFailed
                        selector:
                          type: object
                          description: A label query over pods that should match the pod count. Normally, the system sets this field for you.
                          title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                          properties:
                            matchExpressions:
                              type: array
                              description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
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
                                  operator:
                                    type: string
                                    description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                  values:
                                    type: array
                                    description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                    items:
                                      type: string
                            matchLabels:
                              type: object
                              description: matchLabels is a map of {key,value} pairs.
                              additionalProperties:
                                type: string
                        successPolicy:
                          type: object
                          description: successPolicy specifies the policy when the Job can be declared as succeeded.
                          required:
                            - rules
                          title: io.k8s.api.batch.v1.SuccessPolicy
                          properties:
                            rules:
                              type: array
                              description: rules represents the list of alternative rules for the declaring the Jobs as successful before `.status.succeeded >= .spec.completions`.
                              items:
                                type: object
                                title: io.k8s.api.batch.v1.SuccessPolicyRule
                                properties:
                                  succeededCount:
                                    type: integer
                                    description: succeededCount specifies the minimal required size of the actual set of the succeeded indexes for the Job.
                                    minimum: -2147483648
                                    maximum: 2147483647
                                  succeededIndexes:
                                    type: string
                                    description: succeededIndexes specifies the set of indexes which need to be contained in the actual set of the succeeded indexes for the Job.
                        suspend:
                          type: boolean
                          description: suspend specifies whether the Job controller should create Pods or not. If a Job is created with suspend set to true, no Pods are created by the Job controller.
                        template:
                          type: object
                          description: Describes the pod that will be created when executing a job. The only allowed template.spec.restartPolicy values are "Never" or "OnFailure".
                          title: io.k8s.api.core.v1.PodTemplateSpec
                          properties:
                            metadata:
                              type: object
                              description: "Standard object's metadata. More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#metadata"
                              properties:
                                name:
                                  type: string
                                generateName:
                                  type: string
                                namespace:
                                  type: string
                                labels:
                                  type: object
                                  additionalProperties:
                                    type: string
                                annotations:
                                  type: object
                                  additionalProperties:
                                    type: string
                                finalizers:
                                  type: array
                                  items:
                                    type: string
                                creationTimestamp:
                                  type: string
                                  format: date-time
                            spec:
                              type: object
                              description: 'Specification of the desired behavior of the pod. More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#spec-and-status'
                              required:
                                - containers
                              title: io.k8s.api.core.v1.PodSpec
                              properties:
                                activeDeadlineSeconds:
                                  type: integer
                                  description: Optional duration in seconds the pod may be active on the node relative to StartTime before the system will actively try to mark it failed and kill associated containers.
                                affinity:
                                  type: object
                                  description: If specified, the pod's scheduling constraints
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
                                                          items:
                                                            type: string
                                                  matchFields:
                                                    type: array
                                                    description: A list of node selector requirements by node's fields.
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
                                                          items:
                                                            type: string
                                              weight:
                                                type: integer
                                                description: Weight associated with matching the corresponding nodeSelectorTerm, in the range 1-100.
                                                minimum: -2147483648
                                                maximum: 2147483647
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
                                              items:
                                                type: object
                                                title: io.k8s.api.core.v1.NodeSelectorTerm
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    description: A list of node selector requirements by node's labels.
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
                                                          items:
                                                            type: string
                                                  matchFields:
                                                    type: array
                                                    description: A list of node selector requirements by node's fields.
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
                                                          items:
                                                            type: string
                                    podAffinity:
                                      type: object
                                      description: Describes pod affinity scheduling rules (e.g. co-locate this pod in the same node, zone, etc. as some other pod(s)).
                                      title: io.k8s.api.core.v1.PodAffinity
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          description: The scheduler will prefer to schedule pods to nodes that satisfy the affinity expressions specified by this field, but it may choose a node that violates one or more of the expressions.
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
                                                            operator:
                                                              type: string
                                                              description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                                            values:
                                                              type: array
                                                              description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                                              items:
                                                                type: string
                                                      matchLabels:
                                                        type: object
                                                        description: matchLabels is a map of {key,value} pairs.
                                                        additionalProperties:
                                                          type: string
                                                  matchLabelKeys:
                                                    type: array
                                                    description: MatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    description: MismatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    description: A label query over the set of namespaces that the term applies to. The term is applied to the union of the namespaces selected by this field and the ones listed in the namespaces field. null selector and null or empty namespaces list means "this pod's namespace".
                                                    title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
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
                                                            operator:
                                                              type: string
                                                              description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                                            values:
                                                              type: array
                                                              description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                                              items:
                                                                type: string
                                                      matchLabels:
                                                        type: object
                                                        description: matchLabels is a map of {key,value} pairs.
                                                        additionalProperties:
                                                          type: string
                                                  namespaces:
                                                    type: array
                                                    description: namespaces specifies a static list of namespace names that the term applies to. The term is applied to the union of the namespaces listed in this field and the ones selected by namespaceSelector. null or empty namespaces list and null namespaceSelector means "this pod's namespace".
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                    description: This pod should be co-located (affinity) or not co-located (anti-affinity) with the pods matching the labelSelector in the specified namespaces, where co-located is defined as running on a node whose value of the label with key topologyKey matches that of any node on which any of the selected pods is running.
                                              weight:
                                                type: integer
                                                description: weight associated with matching the corresponding podAffinityTerm, in the range 1-100.
                                                minimum: -2147483648
                                                maximum: 2147483647
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          description: If the affinity requirements specified by this field are not met at scheduling time, the pod will not be scheduled onto the node.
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
                                                        operator:
                                                          type: string
                                                          description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                                        values:
                                                          type: array
                                                          description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                                          items:
                                                            type: string
                                                  matchLabels:
                                                    type: object
                                                    description: matchLabels is a map of {key,value} pairs.
                                                    additionalProperties:
                                                      type: string
                                              matchLabelKeys:
                                                type: array
                                                description: MatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                                items:
                                                  type: string
                                              mismatchLabelKeys:
                                                type: array
                                                description: MismatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                                items:
                                                  type: string
                                              namespaceSelector:
                                                type: object
                                                description: A label query over the set of namespaces that the term applies to. The term is applied to the union of the namespaces selected by this field and the ones listed in the namespaces field. null selector and null or empty namespaces list means "this pod's namespace".
                                                title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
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
                                                        operator:
                                                          type: string
                                                          description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                                        values:
                                                          type: array
                                                          description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                                          items:
                                                            type: string
                                                  matchLabels:
                                                    type: object
                                                    description: matchLabels is a map of {key,value} pairs.
                                                    additionalProperties:
                                                      type: string
                                              namespaces:
                                                type: array
                                                description: namespaces specifies a static list of namespace names that the term applies to. The term is applied to the union of the namespaces listed in this field and the ones selected by namespaceSelector. null or empty namespaces list and null namespaceSelector means "this pod's namespace".
                                                items:
                                                  type: string
                                              topologyKey:
                                                type: string
                                                description: This pod should be co-located (affinity) or not co-located (anti-affinity) with the pods matching the labelSelector in the specified namespaces, where co-located is defined as running on a node whose value of the label with key topologyKey matches that of any node on which any of the selected pods is running.
                                    podAntiAffinity:
                                      type: object
                                      description: Describes pod anti-affinity scheduling rules (e.g. avoid putting this pod in the same node, zone, etc. as some other pod(s)).
                                      title: io.k8s.api.core.v1.PodAntiAffinity
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          description: The scheduler will prefer to schedule pods to nodes that satisfy the anti-affinity expressions specified by this field, but it may choose a node that violates one or more of the expressions.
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
                                                            operator:
                                                              type: string
                                                              description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                                            values:
                                                              type: array
                                                              description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                                              items:
                                                                type: string
                                                      matchLabels:
                                                        type: object
                                                        description: matchLabels is a map of {key,value} pairs.
                                                        additionalProperties:
                                                          type: string
                                                  matchLabelKeys:
                                                    type: array
                                                    description: MatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    description: MismatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    description: A label query over the set of namespaces that the term applies to. The term is applied to the union of the namespaces selected by this field and the ones listed in the namespaces field. null selector and null or empty namespaces list means "this pod's namespace".
                                                    title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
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
                                                            operator:
                                                              type: string
                                                              description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                                            values:
                                                              type: array
                                                              description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                                              items:
                                                                type: string
                                                      matchLabels:
                                                        type: object
                                                        description: matchLabels is a map of {key,value} pairs.
                                                        additionalProperties:
                                                          type: string
                                                  namespaces:
                                                    type: array
                                                    description: namespaces specifies a static list of namespace names that the term applies to. The term is applied to the union of the namespaces listed in this field and the ones selected by namespaceSelector. null or empty namespaces list and null namespaceSelector means "this pod's namespace".
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                    description: This pod should be co-located (affinity) or not co-located (anti-affinity) with the pods matching the labelSelector in the specified namespaces, where co-located is defined as running on a node whose value of the label with key topologyKey matches that of any node on which any of the selected pods is running.
                                              weight:
                                                type: integer
                                                description: weight associated with matching the corresponding podAffinityTerm, in the range 1-100.
                                                minimum: -2147483648
                                                maximum: 2147483647
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          description: If the anti-affinity requirements specified by this field are not met at scheduling time, the pod will not be scheduled onto the node.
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
                                                        operator:
                                                          type: string
                                                          description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                                        values:
                                                          type: array
                                                          description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                                          items:
                                                            type: string
                                                  matchLabels:
                                                    type: object
                                                    description: matchLabels is a map of {key,value} pairs.
                                                    additionalProperties:
                                                      type: string
                                              matchLabelKeys:
                                                type: array
                                                description: MatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                                items:
                                                  type: string
                                              mismatchLabelKeys:
                                                type: array
                                                description: MismatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                                items:
                                                  type: string
                                              namespaceSelector:
                                                type: object
                                                description: A label query over the set of namespaces that the term applies to. The term is applied to the union of the namespaces selected by this field and the ones listed in the namespaces field. null selector and null or empty namespaces list means "this pod's namespace".
                                                title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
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
                                                        operator:
                                                          type: string
                                                          description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                                        values:
                                                          type: array
                                                          description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                                          items:
                                                            type: string
                                                  matchLabels:
                                                    type: object
                                                    description: matchLabels is a map of {key,value} pairs.
                                                    additionalProperties:
                                                      type: string
                                              namespaces:
                                                type: array
                                                description: namespaces specifies a static list of namespace names that the term applies to. The term is applied to the union of the namespaces listed in this field and the ones selected by namespaceSelector. null or empty namespaces list and null namespaceSelector means "this pod's namespace".
                                                items:
                                                  type: string
                                              topologyKey:
                                                type: string
                                                description: This pod should be co-located (affinity) or not co-located (anti-affinity) with the pods matching the labelSelector in the specified namespaces, where co-located is defined as running on a node whose value of the label with key topologyKey matches that of any node on which any of the selected pods is running.
                                automountServiceAccountToken:
                                  type: boolean
                                  description: AutomountServiceAccountToken indicates whether a service account token should be automatically mounted.
                                containers:
                                  type: array
                                  description: List of containers belonging to the pod. Containers cannot currently be added or removed. There must be at least one container in a Pod. Cannot be updated.
                                  x-kubernetes-list-map-keys:
                                    - name
                                  x-kubernetes-list-type: map
                                  items:
                                    type: object
                                    required:
                                      - name
                                    title: io.k8s.api.core.v1.Container
                                    properties:
                                      args:
                                        type: array
                                        description: Arguments to the entrypoint. The container image's CMD is used if this is not provided.
                                        items:
                                          type: string
                                      command:
                                        type: array
                                        description: Entrypoint array. Not executed within a shell. The container image's ENTRYPOINT is used if this is not provided.
                                        items:
                                          type: string
                                      env:
                                        type: array
                                        description: List of environment variables to set in the container. Cannot be updated.
                                        x-kubernetes-list-map-keys:
                                          - name
                                        x-kubernetes-list-type: map
                                        items:
                                          type: object
                                          required:
                                            - name
                                          title: io.k8s.api.core.v1.EnvVar
                                          properties:
                                            name:
                                              type: string
                                              description: Name of the environment variable. May consist of any printable ASCII characters except '='.
                                            value:
                                              type: string
                                              description: Variable references $(VAR_NAME) are expanded using the previously defined environment variables in the container and any service environment variables.
                                            valueFrom:
                                              type: object
                                              description: Source for the environment variable's value. Cannot be used if value is not empty.
                                              title: io.k8s.api.core.v1.EnvVarSource
                                              properties:
                                                configMapKeyRef:
                                                  type: object
                                                  description: Selects a key of a ConfigMap.
                                                  required:
                                                    - key
                                                  title: io.k8s.api.core.v1.ConfigMapKeySelector
                                                  properties:
                                                    key:
                                                      type: string
                                                      description: The key to select.
                                                    name:
                                                      type: string
                                                      description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                    optional:
                                                      type: boolean
                                                      description: Specify whether the ConfigMap or its key must be defined
                                                fieldRef:
                                                  type: object
                                                  description: "Selects a field of the pod: supports metadata.name, metadata.namespace, `metadata.labels['<KEY>']`, `metadata.annotations['<KEY>']`, spec.nodeName, spec.serviceAccountName, status.hostIP, status.podIP, status.podIPs."
                                                  required:
                                                    - fieldPath
                                                  title: io.k8s.api.core.v1.ObjectFieldSelector
                                                  properties:
                                                    apiVersion:
                                                      type: string
                                                      description: Version of the schema the FieldPath is written in terms of, defaults to "v1".
                                                    fieldPath:
                                                      type: string
                                                      description: Path of the field to select in the specified API version.
                                                fileKeyRef:
                                                  type: object
                                                  description: FileKeyRef selects a key of the env file. Requires the EnvFiles feature gate to be enabled.
                                                  required:
                                                    - key
                                                    - path
                                                    - volumeName
                                                  title: io.k8s.api.core.v1.FileKeySelector
                                                  properties:
                                                    key:
                                                      type: string
                                                      description: The key within the env file. An invalid key will prevent the pod from starting.
                                                    optional:
                                                      type: boolean
                                                      description: Specify whether the file or its key must be defined. If the file or key does not exist, then the env var is not published.
                                                    path:
                                                      type: string
                                                      description: The path within the volume from which to select the file. Must be relative and may not contain the '..' path or start with '..'.
                                                    volumeName:
                                                      type: string
                                                      description: The name of the volume mount containing the env file.
                                                resourceFieldRef:
                                                  type: object
                                                  description: 'Selects a resource of the container: only resources limits and requests (limits.cpu, limits.memory, limits.ephemeral-storage, requests.cpu, requests.memory and requests.ephemeral-storage) are currently supported.'
                                                  required:
                                                    - resource
                                                  title: io.k8s.api.core.v1.ResourceFieldSelector
                                                  properties:
                                                    containerName:
                                                      type: string
                                                      description: 'Container name: required for volumes, optional for env vars'
                                                    divisor:
                                                      pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                                      description: Specifies the output format of the exposed resources, defaults to "1"
                                                    resource:
                                                      type: string
                                                      description: 'Required: resource to select'
                                                secretKeyRef:
                                                  type: object
                                                  description: Selects a key of a secret in the pod's namespace
                                                  required:
                                                    - key
                                                  title: io.k8s.api.core.v1.SecretKeySelector
                                                  properties:
                                                    key:
                                                      type: string
                                                      description: The key of the secret to select from. Must be a valid secret key.
                                                    name:
                                                      type: string
                                                      description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                    optional:
                                                      type: boolean
                                                      description: Specify whether the Secret or its key must be defined
                                      envFrom:
                                        type: array
                                        description: List of sources to populate environment variables in the container. The keys defined within a source may consist of any printable ASCII characters except '='.
                                        items:
                                          type: object
                                          title: io.k8s.api.core.v1.EnvFromSource
                                          properties:
                                            configMapRef:
                                              type: object
                                              description: The ConfigMap to select from
                                              title: io.k8s.api.core.v1.ConfigMapEnvSource
                                              properties:
                                                name:
                                                  type: string
                                                  description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                optional:
                                                  type: boolean
                                                  description: Specify whether the ConfigMap must be defined
                                            prefix:
                                              type: string
                                              description: Optional text to prepend to the name of each environment variable. May consist of any printable ASCII characters except '='.
                                            secretRef:
                                              type: object
                                              description: The Secret to select from
                                              title: io.k8s.api.core.v1.SecretEnvSource
                                              properties:
                                                name:
                                                  type: string
                                                  description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                optional:
                                                  type: boolean
                                                  description: Specify whether the Secret must be defined
                                      image:
                                        type: string
                                        description: Container image name.
                                      imagePullPolicy:
                                        type: string
                                        description: Image pull policy. One of Always, Never, IfNotPresent. Defaults to Always if :latest tag is specified, or IfNotPresent otherwise. Cannot be updated.
                                        enum:
                                          - Always
                                          - IfNotPresent
                                          - Never
                                      lifecycle:
                                        type: object
                                        description: Actions that the management system should take in response to container lifecycle events. Cannot be updated.
                                        title: io.k8s.api.core.v1.Lifecycle
                                        properties:
                                          postStart:
                                            type: object
                                            description: PostStart is called immediately after a container is created. If the handler fails, the container is terminated and restarted according to its restart policy.
                                            title: io.k8s.api.core.v1.LifecycleHandler
                                            properties:
                                              exec:
                                                type: object
                                                description: Exec specifies a command to execute in the container.
                                                title: io.k8s.api.core.v1.ExecAction
                                                properties:
                                                  command:
                                                    type: array
                                                    description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                    items:
                                                      type: string
                                              httpGet:
                                                type: object
                                                description: HTTPGet specifies an HTTP GET request to perform.
                                                required:
                                                  - port
                                                title: io.k8s.api.core.v1.HTTPGetAction
                                                properties:
                                                  host:
                                                    type: string
                                                    description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                                  httpHeaders:
                                                    type: array
                                                    description: Custom headers to set in the request. HTTP allows repeated headers.
                                                    items:
                                                      type: object
                                                      required:
                                                        - name
                                                        - value
                                                      title: io.k8s.api.core.v1.HTTPHeader
                                                      properties:
                                                        name:
                                                          type: string
                                                          description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                        value:
                                                          type: string
                                                          description: The header field value
                                                  path:
                                                    type: string
                                                    description: Path to access on the HTTP server.
                                                  port:
                                                    x-kubernetes-int-or-string: true
                                                    description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                                  scheme:
                                                    type: string
                                                    description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                    enum:
                                                      - HTTP
                                                      - HTTPS
                                              sleep:
                                                type: object
                                                description: Sleep represents a duration that the container should sleep.
                                                required:
                                                  - seconds
                                                title: io.k8s.api.core.v1.SleepAction
                                                properties:
                                                  seconds:
                                                    type: integer
                                                    description: Seconds is the number of seconds to sleep.
                                              tcpSocket:
                                                type: object
                                                description: Deprecated. TCPSocket is NOT supported as a LifecycleHandler and kept for backward compatibility.
                                                required:
                                                  - port
                                                title: io.k8s.api.core.v1.TCPSocketAction
                                                properties:
                                                  host:
                                                    type: string
                                                    description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                                  port:
                                                    x-kubernetes-int-or-string: true
                                                    description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          preStop:
                                            type: object
                                            description: PreStop is called immediately before a container is terminated due to an API request or management event such as liveness/startup probe failure, preemption, resource contention, etc.
                                            title: io.k8s.api.core.v1.LifecycleHandler
                                            properties:
                                              exec:
                                                type: object
                                                description: Exec specifies a command to execute in the container.
                                                title: io.k8s.api.core.v1.ExecAction
                                                properties:
                                                  command:
                                                    type: array
                                                    description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                    items:
                                                      type: string
                                              httpGet:
                                                type: object
                                                description: HTTPGet specifies an HTTP GET request to perform.
                                                required:
                                                  - port
                                                title: io.k8s.api.core.v1.HTTPGetAction
                                                properties:
                                                  host:
                                                    type: string
                                                    description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                                  httpHeaders:
                                                    type: array
                                                    description: Custom headers to set in the request. HTTP allows repeated headers.
                                                    items:
                                                      type: object
                                                      required:
                                                        - name
                                                        - value
                                                      title: io.k8s.api.core.v1.HTTPHeader
                                                      properties:
                                                        name:
                                                          type: string
                                                          description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                        value:
                                                          type: string
                                                          description: The header field value
                                                  path:
                                                    type: string
                                                    description: Path to access on the HTTP server.
                                                  port:
                                                    x-kubernetes-int-or-string: true
                                                    description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                                  scheme:
                                                    type: string
                                                    description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                    enum:
                                                      - HTTP
                                                      - HTTPS
                                              sleep:
                                                type: object
                                                description: Sleep represents a duration that the container should sleep.
                                                required:
                                                  - seconds
                                                title: io.k8s.api.core.v1.SleepAction
                                                properties:
                                                  seconds:
                                                    type: integer
                                                    description: Seconds is the number of seconds to sleep.
                                              tcpSocket:
                                                type: object
                                                description: Deprecated. TCPSocket is NOT supported as a LifecycleHandler and kept for backward compatibility.
                                                required:
                                                  - port
                                                title: io.k8s.api.core.v1.TCPSocketAction
                                                properties:
                                                  host:
                                                    type: string
                                                    description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                                  port:
                                                    x-kubernetes-int-or-string: true
                                                    description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          stopSignal:
                                            type: string
                                            description: StopSignal defines which signal will be sent to a container when it is being stopped. If not specified, the default is defined by the container runtime in use.
                                            enum:
                                              - SIGABRT
                                              - SIGALRM
                                              - SIGBUS
                                              - SIGCHLD
                                              - SIGCLD
                                              - SIGCONT
                                              - SIGFPE
                                              - SIGHUP
                                              - SIGILL
                                              - SIGINT
                                              - SIGIO
                                              - SIGIOT
                                              - SIGKILL
                                              - SIGPIPE
                                              - SIGPOLL
                                              - SIGPROF
                                              - SIGPWR
                                              - SIGQUIT
                                              - SIGRTMAX
                                              - SIGRTMAX-1
                                              - SIGRTMAX-10
                                              - SIGRTMAX-11
                                              - SIGRTMAX-12
                                              - SIGRTMAX-13
                                              - SIGRTMAX-14
                                              - SIGRTMAX-2
                                              - SIGRTMAX-3
                                              - SIGRTMAX-4
                                              - SIGRTMAX-5
                                              - SIGRTMAX-6
                                              - SIGRTMAX-7
                                              - SIGRTMAX-8
                                              - SIGRTMAX-9
                                              - SIGRTMIN
                                              - SIGRTMIN+1
                                              - SIGRTMIN+10
                                              - SIGRTMIN+11
                                              - SIGRTMIN+12
                                              - SIGRTMIN+13
                                              - SIGRTMIN+14
                                              - SIGRTMIN+15
                                              - SIGRTMIN+2
                                              - SIGRTMIN+3
                                              - SIGRTMIN+4
                                              - SIGRTMIN+5
                                              - SIGRTMIN+6
                                              - SIGRTMIN+7
                                              - SIGRTMIN+8
                                              - SIGRTMIN+9
                                              - SIGSEGV
                                              - SIGSTKFLT
                                              - SIGSTOP
                                              - SIGSYS
                                              - SIGTERM
                                              - SIGTRAP
                                              - SIGTSTP
                                              - SIGTTIN
                                              - SIGTTOU
                                              - SIGURG
                                              - SIGUSR1
                                              - SIGUSR2
                                              - SIGVTALRM
                                              - SIGWINCH
                                              - SIGXCPU
                                              - SIGXFSZ
                                      livenessProbe:
                                        type: object
                                        description: Periodic probe of container liveness. Container will be restarted if the probe fails. Cannot be updated.
                                        title: io.k8s.api.core.v1.Probe
                                        properties:
                                          exec:
                                            type: object
                                            description: Exec specifies a command to execute in the container.
                                            title: io.k8s.api.core.v1.ExecAction
                                            properties:
                                              command:
                                                type: array
                                                description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                items:
                                                  type: string
                                          failureThreshold:
                                            type: integer
                                            description: Minimum consecutive failures for the probe to be considered failed after having succeeded. Defaults to 3. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          grpc:
                                            type: object
                                            description: GRPC specifies a GRPC HealthCheckRequest.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.GRPCAction
                                            properties:
                                              port:
                                                type: integer
                                                description: Port number of the gRPC service. Number must be in the range 1 to 65535.
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              service:
                                                type: string
                                                description: Service is the name of the service to place in the gRPC HealthCheckRequest (see https://github.com/grpc/grpc/blob/master/doc/health-checking.md).
                                          httpGet:
                                            type: object
                                            description: HTTPGet specifies an HTTP GET request to perform.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.HTTPGetAction
                                            properties:
                                              host:
                                                type: string
                                                description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                              httpHeaders:
                                                type: array
                                                description: Custom headers to set in the request. HTTP allows repeated headers.
                                                items:
                                                  type: object
                                                  required:
                                                    - name
                                                    - value
                                                  title: io.k8s.api.core.v1.HTTPHeader
                                                  properties:
                                                    name:
                                                      type: string
                                                      description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                    value:
                                                      type: string
                                                      description: The header field value
                                              path:
                                                type: string
                                                description: Path to access on the HTTP server.
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                              scheme:
                                                type: string
                                                description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                enum:
                                                  - HTTP
                                                  - HTTPS
                                          initialDelaySeconds:
                                            type: integer
                                            description: Number of seconds after the container has started before liveness probes are initiated.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often (in seconds) to perform the probe. Default to 10 seconds. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          successThreshold:
                                            type: integer
                                            description: Minimum consecutive successes for the probe to be considered successful after having failed. Defaults to 1. Must be 1 for liveness and startup.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          tcpSocket:
                                            type: object
                                            description: TCPSocket specifies a connection to a TCP port.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.TCPSocketAction
                                            properties:
                                              host:
                                                type: string
                                                description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          terminationGracePeriodSeconds:
                                            type: integer
                                            description: Optional duration in seconds the pod needs to terminate gracefully upon probe failure.
                                          timeoutSeconds:
                                            type: integer
                                            description: Number of seconds after which the probe times out. Defaults to 1 second.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                      name:
                                        type: string
                                        description: Name of the container specified as a DNS_LABEL. Each container in a pod must have a unique name (DNS_LABEL). Cannot be updated.
                                      ports:
                                        type: array
                                        description: List of ports to expose from the container. Not specifying a port here DOES NOT prevent that port from being exposed.
                                        x-kubernetes-list-map-keys:
                                          - containerPort
                                          - protocol
                                        x-kubernetes-list-type: map
                                        items:
                                          type: object
                                          required:
                                            - containerPort
                                          title: io.k8s.api.core.v1.ContainerPort
                                          properties:
                                            containerPort:
                                              type: integer
                                              description: Number of port to expose on the pod's IP address. This must be a valid port number, 0 < x < 65536.
                                              minimum: -2147483648
                                              maximum: 2147483647
                                            hostIP:
                                              type: string
                                              description: What host IP to bind the external port to.
                                            hostPort:
                                              type: integer
                                              description: Number of port to expose on the host. If specified, this must be a valid port number, 0 < x < 65536. If HostNetwork is specified, this must match ContainerPort.
                                              minimum: -2147483648
                                              maximum: 2147483647
                                            name:
                                              type: string
                                              description: If specified, this must be an IANA_SVC_NAME and unique within the pod. Each named port in a pod must have a unique name.
                                            protocol:
                                              type: string
                                              description: Protocol for port. Must be UDP, TCP, or SCTP. Defaults to "TCP".
                                              default: TCP
                                              enum:
                                                - SCTP
                                                - TCP
                                                - UDP
                                      readinessProbe:
                                        type: object
                                        description: Periodic probe of container service readiness. Container will be removed from service endpoints if the probe fails. Cannot be updated.
                                        title: io.k8s.api.core.v1.Probe
                                        properties:
                                          exec:
                                            type: object
                                            description: Exec specifies a command to execute in the container.
                                            title: io.k8s.api.core.v1.ExecAction
                                            properties:
                                              command:
                                                type: array
                                                description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                items:
                                                  type: string
                                          failureThreshold:
                                            type: integer
                                            description: Minimum consecutive failures for the probe to be considered failed after having succeeded. Defaults to 3. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          grpc:
                                            type: object
                                            description: GRPC specifies a GRPC HealthCheckRequest.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.GRPCAction
                                            properties:
                                              port:
                                                type: integer
                                                description: Port number of the gRPC service. Number must be in the range 1 to 65535.
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              service:
                                                type: string
                                                description: Service is the name of the service to place in the gRPC HealthCheckRequest (see https://github.com/grpc/grpc/blob/master/doc/health-checking.md).
                                          httpGet:
                                            type: object
                                            description: HTTPGet specifies an HTTP GET request to perform.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.HTTPGetAction
                                            properties:
                                              host:
                                                type: string
                                                description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                              httpHeaders:
                                                type: array
                                                description: Custom headers to set in the request. HTTP allows repeated headers.
                                                items:
                                                  type: object
                                                  required:
                                                    - name
                                                    - value
                                                  title: io.k8s.api.core.v1.HTTPHeader
                                                  properties:
                                                    name:
                                                      type: string
                                                      description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                    value:
                                                      type: string
                                                      description: The header field value
                                              path:
                                                type: string
                                                description: Path to access on the HTTP server.
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                              scheme:
                                                type: string
                                                description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                enum:
                                                  - HTTP
                                                  - HTTPS
                                          initialDelaySeconds:
                                            type: integer
                                            description: Number of seconds after the container has started before liveness probes are initiated.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often (in seconds) to perform the probe. Default to 10 seconds. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          successThreshold:
                                            type: integer
                                            description: Minimum consecutive successes for the probe to be considered successful after having failed. Defaults to 1. Must be 1 for liveness and startup.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          tcpSocket:
                                            type: object
                                            description: TCPSocket specifies a connection to a TCP port.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.TCPSocketAction
                                            properties:
                                              host:
                                                type: string
                                                description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          terminationGracePeriodSeconds:
                                            type: integer
                                            description: Optional duration in seconds the pod needs to terminate gracefully upon probe failure.
                                          timeoutSeconds:
                                            type: integer
                                            description: Number of seconds after which the probe times out. Defaults to 1 second.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                      resizePolicy:
                                        type: array
                                        description: Resources resize policy for the container.
                                        items:
                                          type: object
                                          required:
                                            - resourceName
                                            - restartPolicy
                                          title: io.k8s.api.core.v1.ContainerResizePolicy
                                          properties:
                                            resourceName:
                                              type: string
                                              description: 'Name of the resource to which this resource resize policy applies. Supported values: cpu, memory.'
                                            restartPolicy:
                                              type: string
                                              description: Restart policy to apply when specified resource is resized. If not specified, it defaults to NotRequired.
                                      resources:
                                        type: object
                                        description: 'Compute Resources required by this container. Cannot be updated. More info: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/'
                                        title: io.k8s.api.core.v1.ResourceRequirements
                                        properties:
                                          claims:
                                            type: array
                                            description: Claims lists the names of resources, defined in spec.resourceClaims, that are used by this container.
                                            x-kubernetes-list-map-keys:
                                              - name
                                            x-kubernetes-list-type: map
                                            items:
                                              type: object
                                              required:
                                                - name
                                              title: io.k8s.api.core.v1.ResourceClaim
                                              properties:
                                                name:
                                                  type: string
                                                  description: Name must match the name of one entry in pod.spec.resourceClaims of the Pod where this field is used. It makes that resource available inside a container.
                                                request:
                                                  type: string
                                                  description: Request is the name chosen for a request in the referenced claim.
                                          limits:
                                            type: object
                                            description: 'Limits describes the maximum amount of compute resources allowed. More info: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/'
                                            additionalProperties:
                                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                          requests:
                                            type: object
                                            description: Requests describes the minimum amount of compute resources required.
                                            additionalProperties:
                                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                      restartPolicy:
                                        type: string
                                        description: RestartPolicy defines the restart behavior of individual containers in a pod. This overrides the pod-level restart policy.
                                      restartPolicyRules:
                                        type: array
                                        description: Represents a list of rules to be checked to determine if the container should be restarted on exit. The rules are evaluated in order.
                                        items:
                                          type: object
                                          required:
                                            - action
                                          title: io.k8s.api.core.v1.ContainerRestartRule
                                          properties:
                                            action:
                                              type: string
                                              description: Specifies the action taken on a container exit if the requirements are satisfied. The only possible value is "Restart" to restart the container.
                                            exitCodes:
                                              type: object
                                              description: Represents the exit codes to check on container exits.
                                              required:
                                                - operator
                                              title: io.k8s.api.core.v1.ContainerRestartRuleOnExitCodes
                                              properties:
                                                operator:
                                                  type: string
                                                  description: Represents the relationship between the container exit code(s) and the specified values.
                                                values:
                                                  type: array
                                                  description: Specifies the set of values to check for container exit codes. At most 255 elements are allowed.
                                                  x-kubernetes-list-type: set
                                                  items:
                                                    type: integer
                                                    minimum: -2147483648
                                                    maximum: 2147483647
                                      securityContext:
                                        type: object
                                        description: SecurityContext defines the security options the container should be run with.
                                        title: io.k8s.api.core.v1.SecurityContext
                                        properties:
                                          allowPrivilegeEscalation:
                                            type: boolean
                                            description: AllowPrivilegeEscalation controls whether a process can gain more privileges than its parent process.
                                          appArmorProfile:
                                            type: object
                                            description: appArmorProfile is the AppArmor options to use by this container. If set, this profile overrides the pod's appArmorProfile.
                                            required:
                                              - type
                                            title: io.k8s.api.core.v1.AppArmorProfile
                                            properties:
                                              localhostProfile:
                                                type: string
                                                description: localhostProfile indicates a profile loaded on the node that should be used. The profile must be preconfigured on the node to work.
                                              type:
                                                type: string
                                                description: 'type indicates which kind of AppArmor profile will be applied. Valid options are:'
                                                enum:
                                                  - Localhost
                                                  - RuntimeDefault
                                                  - Unconfined
                                          capabilities:
                                            type: object
                                            description: The capabilities to add/drop when running containers. Defaults to the default set of capabilities granted by the container runtime.
                                            title: io.k8s.api.core.v1.Capabilities
                                            properties:
                                              add:
                                                type: array
                                                description: Added capabilities
                                                items:
                                                  type: string
                                              drop:
                                                type: array
                                                description: Removed capabilities
                                                items:
                                                  type: string
                                          privileged:
                                            type: boolean
                                            description: Run container in privileged mode. Processes in privileged containers are essentially equivalent to root on the host. Defaults to false.
                                          procMount:
                                            type: string
                                            description: procMount denotes the type of proc mount to use for the containers.
                                            enum:
                                              - Default
                                              - Unmasked
                                          readOnlyRootFilesystem:
                                            type: boolean
                                            description: Whether this container has a read-only root filesystem. Default is false. Note that this field cannot be set when spec.os.name is windows.
                                          runAsGroup:
                                            type: integer
                                            description: The GID to run the entrypoint of the container process. Uses runtime default if unset. May also be set in PodSecurityContext.
                                          runAsNonRoot:
                                            type: boolean
                                            description: Indicates that the container must run as a non-root user.
                                          runAsUser:
                                            type: integer
                                            description: The UID to run the entrypoint of the container process. Defaults to user specified in image metadata if unspecified. May also be set in PodSecurityContext.
                                          seLinuxOptions:
                                            type: object
                                            description: The SELinux context to be applied to the container. If unspecified, the container runtime will allocate a random SELinux context for each container.
                                            title: io.k8s.api.core.v1.SELinuxOptions
                                            properties:
                                              level:
                                                type: string
                                                description: Level is SELinux level label that applies to the container.
                                              role:
                                                type: string
                                                description: Role is a SELinux role label that applies to the container.
                                              type:
                                                type: string
                                                description: Type is a SELinux type label that applies to the container.
                                              user:
                                                type: string
                                                description: User is a SELinux user label that applies to the container.
                                          seccompProfile:
                                            type: object
                                            description: The seccomp options to use by this container. If seccomp options are provided at both the pod & container level, the container options override the pod options.
                                            required:
                                              - type
                                            title: io.k8s.api.core.v1.SeccompProfile
                                            properties:
                                              localhostProfile:
                                                type: string
                                                description: localhostProfile indicates a profile defined in a file on the node should be used. The profile must be preconfigured on the node to work.
                                              type:
                                                type: string
                                                description: 'type indicates which kind of seccomp profile will be applied. Valid options are:'
                                                enum:
                                                  - Localhost
                                                  - RuntimeDefault
                                                  - Unconfined
                                          windowsOptions:
                                            type: object
                                            description: The Windows specific settings applied to all containers. If unspecified, the options from the PodSecurityContext will be used.
                                            title: io.k8s.api.core.v1.WindowsSecurityContextOptions
                                            properties:
                                              gmsaCredentialSpec:
                                                type: string
                                                description: GMSACredentialSpec is where the GMSA admission webhook (https://github.com/kubernetes-sigs/windows-gmsa) inlines the contents of the GMSA credential spec named by the GMSACredentialSpecName field.
                                              gmsaCredentialSpecName:
                                                type: string
                                                description: GMSACredentialSpecName is the name of the GMSA credential spec to use.
                                              hostProcess:
                                                type: boolean
                                                description: HostProcess determines if a container should be run as a 'Host Process' container.
                                              runAsUserName:
                                                type: string
                                                description: The UserName in Windows to run the entrypoint of the container process. Defaults to the user specified in image metadata if unspecified.
                                      startupProbe:
                                        type: object
                                        description: StartupProbe indicates that the Pod has successfully initialized. If specified, no other probes are executed until this completes successfully.
                                        title: io.k8s.api.core.v1.Probe
                                        properties:
                                          exec:
                                            type: object
                                            description: Exec specifies a command to execute in the container.
                                            title: io.k8s.api.core.v1.ExecAction
                                            properties:
                                              command:
                                                type: array
                                                description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                items:
                                                  type: string
                                          failureThreshold:
                                            type: integer
                                            description: Minimum consecutive failures for the probe to be considered failed after having succeeded. Defaults to 3. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          grpc:
                                            type: object
                                            description: GRPC specifies a GRPC HealthCheckRequest.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.GRPCAction
                                            properties:
                                              port:
                                                type: integer
                                                description: Port number of the gRPC service. Number must be in the range 1 to 65535.
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              service:
                                                type: string
                                                description: Service is the name of the service to place in the gRPC HealthCheckRequest (see https://github.com/grpc/grpc/blob/master/doc/health-checking.md).
                                          httpGet:
                                            type: object
                                            description: HTTPGet specifies an HTTP GET request to perform.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.HTTPGetAction
                                            properties:
                                              host:
                                                type: string
                                                description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                              httpHeaders:
                                                type: array
                                                description: Custom headers to set in the request. HTTP allows repeated headers.
                                                items:
                                                  type: object
                                                  required:
                                                    - name
                                                    - value
                                                  title: io.k8s.api.core.v1.HTTPHeader
                                                  properties:
                                                    name:
                                                      type: string
                                                      description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                    value:
                                                      type: string
                                                      description: The header field value
                                              path:
                                                type: string
                                                description: Path to access on the HTTP server.
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                              scheme:
                                                type: string
                                                description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                enum:
                                                  - HTTP
                                                  - HTTPS
                                          initialDelaySeconds:
                                            type: integer
                                            description: Number of seconds after the container has started before liveness probes are initiated.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often (in seconds) to perform the probe. Default to 10 seconds. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          successThreshold:
                                            type: integer
                                            description: Minimum consecutive successes for the probe to be considered successful after having failed. Defaults to 1. Must be 1 for liveness and startup.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          tcpSocket:
                                            type: object
                                            description: TCPSocket specifies a connection to a TCP port.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.TCPSocketAction
                                            properties:
                                              host:
                                                type: string
                                                description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          terminationGracePeriodSeconds:
                                            type: integer
                                            description: Optional duration in seconds the pod needs to terminate gracefully upon probe failure.
                                          timeoutSeconds:
                                            type: integer
                                            description: Number of seconds after which the probe times out. Defaults to 1 second.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                      stdin:
                                        type: boolean
                                        description: Whether this container should allocate a buffer for stdin in the container runtime.
                                      stdinOnce:
                                        type: boolean
                                        description: Whether the container runtime should close the stdin channel after it has been opened by a single attach.
                                      terminationMessagePath:
                                        type: string
                                        description: "Optional: Path at which the file to which the container's termination message will be written is mounted into the container's filesystem."
                                      terminationMessagePolicy:
                                        type: string
                                        description: Indicate how the termination message should be populated.
                                        enum:
                                          - FallbackToLogsOnError
                                          - File
                                      tty:
                                        type: boolean
                                        description: Whether this container should allocate a TTY for itself, also requires 'stdin' to be true. Default is false.
                                      volumeDevices:
                                        type: array
                                        description: volumeDevices is the list of block devices to be used by the container.
                                        x-kubernetes-list-map-keys:
                                          - devicePath
                                        x-kubernetes-list-type: map
                                        items:
                                          type: object
                                          required:
                                            - devicePath
                                            - name
                                          title: io.k8s.api.core.v1.VolumeDevice
                                          properties:
                                            devicePath:
                                              type: string
                                              description: devicePath is the path inside of the container that the device will be mapped to.
                                            name:
                                              type: string
                                              description: name must match the name of a persistentVolumeClaim in the pod
                                      volumeMounts:
                                        type: array
                                        description: Pod volumes to mount into the container's filesystem. Cannot be updated.
                                        x-kubernetes-list-map-keys:
                                          - mountPath
                                        x-kubernetes-list-type: map
                                        items:
                                          type: object
                                          required:
                                            - mountPath
                                            - name
                                          title: io.k8s.api.core.v1.VolumeMount
                                          properties:
                                            mountPath:
                                              type: string
                                              description: Path within the container at which the volume should be mounted. Must not contain ':'.
                                            mountPropagation:
                                              type: string
                                              description: mountPropagation determines how mounts are propagated from the host to container and the other way around. When not set, MountPropagationNone is used.
                                              enum:
                                                - Bidirectional
                                                - HostToContainer
                                                - None
                                            name:
                                              type: string
                                              description: This must match the Name of a Volume.
                                            readOnly:
                                              type: boolean
                                              description: Mounted read-only if true, read-write otherwise (false or unspecified). Defaults to false.
                                            recursiveReadOnly:
                                              type: string
                                              description: RecursiveReadOnly specifies whether read-only mounts should be handled recursively.
                                            subPath:
                                              type: string
                                              description: Path within the volume from which the container's volume should be mounted. Defaults to "" (volume's root).
                                            subPathExpr:
                                              type: string
                                              description: Expanded path within the volume from which the container's volume should be mounted.
                                      workingDir:
                                        type: string
                                        description: Container's working directory. If not specified, the container runtime's default will be used, which might be configured in the container image.
                                dnsConfig:
                                  type: object
                                  description: Specifies the DNS parameters of a pod. Parameters specified here will be merged to the generated DNS configuration based on DNSPolicy.
                                  title: io.k8s.api.core.v1.PodDNSConfig
                                  properties:
                                    nameservers:
                                      type: array
                                      description: A list of DNS name server IP addresses. This will be appended to the base nameservers generated from DNSPolicy. Duplicated nameservers will be removed.
                                      items:
                                        type: string
                                    options:
                                      type: array
                                      description: A list of DNS resolver options. This will be merged with the base options generated from DNSPolicy. Duplicated entries will be removed.
                                      items:
                                        type: object
                                        title: io.k8s.api.core.v1.PodDNSConfigOption
                                        properties:
                                          name:
                                            type: string
                                            description: Name is this DNS resolver option's name. Required.
                                          value:
                                            type: string
                                            description: Value is this DNS resolver option's value.
                                    searches:
                                      type: array
                                      description: A list of DNS search domains for host-name lookup. This will be appended to the base search paths generated from DNSPolicy.
                                      items:
                                        type: string
                                dnsPolicy:
                                  type: string
                                  description: Set DNS policy for the pod. Defaults to "ClusterFirst". Valid values are 'ClusterFirstWithHostNet', 'ClusterFirst', 'Default' or 'None'.
                                  enum:
                                    - ClusterFirst
                                    - ClusterFirstWithHostNet
                                    - Default
                                    - None
                                enableServiceLinks:
                                  type: boolean
                                  description: EnableServiceLinks indicates whether information about services should be injected into pod's environment variables, matching the syntax of Docker links.
                                ephemeralContainers:
                                  type: array
                                  description: List of ephemeral containers run in this pod. Ephemeral containers may be run in an existing pod to perform user-initiated actions such as debugging.
                                  x-kubernetes-list-map-keys:
                                    - name
                                  x-kubernetes-list-type: map
                                  items:
                                    type: object
                                    required:
                                      - name
                                    title: io.k8s.api.core.v1.EphemeralContainer
                                    properties:
                                      args:
                                        type: array
                                        description: Arguments to the entrypoint. The image's CMD is used if this is not provided. Variable references $(VAR_NAME) are expanded using the container's environment.
                                        items:
                                          type: string
                                      command:
                                        type: array
                                        description: Entrypoint array. Not executed within a shell. The image's ENTRYPOINT is used if this is not provided.
                                        items:
                                          type: string
                                      env:
                                        type: array
                                        description: List of environment variables to set in the container. Cannot be updated.
                                        x-kubernetes-list-map-keys:
                                          - name
                                        x-kubernetes-list-type: map
                                        items:
                                          type: object
                                          required:
                                            - name
                                          title: io.k8s.api.core.v1.EnvVar
                                          properties:
                                            name:
                                              type: string
                                              description: Name of the environment variable. May consist of any printable ASCII characters except '='.
                                            value:
                                              type: string
                                              description: Variable references $(VAR_NAME) are expanded using the previously defined environment variables in the container and any service environment variables.
                                            valueFrom:
                                              type: object
                                              description: Source for the environment variable's value. Cannot be used if value is not empty.
                                              title: io.k8s.api.core.v1.EnvVarSource
                                              properties:
                                                configMapKeyRef:
                                                  type: object
                                                  description: Selects a key of a ConfigMap.
                                                  required:
                                                    - key
                                                  title: io.k8s.api.core.v1.ConfigMapKeySelector
                                                  properties:
                                                    key:
                                                      type: string
                                                      description: The key to select.
                                                    name:
                                                      type: string
                                                      description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                    optional:
                                                      type: boolean
                                                      description: Specify whether the ConfigMap or its key must be defined
                                                fieldRef:
                                                  type: object
                                                  description: "Selects a field of the pod: supports metadata.name, metadata.namespace, `metadata.labels['<KEY>']`, `metadata.annotations['<KEY>']`, spec.nodeName, spec.serviceAccountName, status.hostIP, status.podIP, status.podIPs."
                                                  required:
                                                    - fieldPath
                                                  title: io.k8s.api.core.v1.ObjectFieldSelector
                                                  properties:
                                                    apiVersion:
                                                      type: string
                                                      description: Version of the schema the FieldPath is written in terms of, defaults to "v1".
                                                    fieldPath:
                                                      type: string
                                                      description: Path of the field to select in the specified API version.
                                                fileKeyRef:
                                                  type: object
                                                  description: FileKeyRef selects a key of the env file. Requires the EnvFiles feature gate to be enabled.
                                                  required:
                                                    - key
                                                    - path
                                                    - volumeName
                                                  title: io.k8s.api.core.v1.FileKeySelector
                                                  properties:
                                                    key:
                                                      type: string
                                                      description: The key within the env file. An invalid key will prevent the pod from starting.
                                                    optional:
                                                      type: boolean
                                                      description: Specify whether the file or its key must be defined. If the file or key does not exist, then the env var is not published.
                                                    path:
                                                      type: string
                                                      description: The path within the volume from which to select the file. Must be relative and may not contain the '..' path or start with '..'.
                                                    volumeName:
                                                      type: string
                                                      description: The name of the volume mount containing the env file.
                                                resourceFieldRef:
                                                  type: object
                                                  description: 'Selects a resource of the container: only resources limits and requests (limits.cpu, limits.memory, limits.ephemeral-storage, requests.cpu, requests.memory and requests.ephemeral-storage) are currently supported.'
                                                  required:
                                                    - resource
                                                  title: io.k8s.api.core.v1.ResourceFieldSelector
                                                  properties:
                                                    containerName:
                                                      type: string
                                                      description: 'Container name: required for volumes, optional for env vars'
                                                    divisor:
                                                      pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                                      description: Specifies the output format of the exposed resources, defaults to "1"
                                                    resource:
                                                      type: string
                                                      description: 'Required: resource to select'
                                                secretKeyRef:
                                                  type: object
                                                  description: Selects a key of a secret in the pod's namespace
                                                  required:
                                                    - key
                                                  title: io.k8s.api.core.v1.SecretKeySelector
                                                  properties:
                                                    key:
                                                      type: string
                                                      description: The key of the secret to select from. Must be a valid secret key.
                                                    name:
                                                      type: string
                                                      description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                    optional:
                                                      type: boolean
                                                      description: Specify whether the Secret or its key must be defined
                                      envFrom:
                                        type: array
                                        description: List of sources to populate environment variables in the container. The keys defined within a source may consist of any printable ASCII characters except '='.
                                        items:
                                          type: object
                                          title: io.k8s.api.core.v1.EnvFromSource
                                          properties:
                                            configMapRef:
                                              type: object
                                              description: The ConfigMap to select from
                                              title: io.k8s.api.core.v1.ConfigMapEnvSource
                                              properties:
                                                name:
                                                  type: string
                                                  description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                optional:
                                                  type: boolean
                                                  description: Specify whether the ConfigMap must be defined
                                            prefix:
                                              type: string
                                              description: Optional text to prepend to the name of each environment variable. May consist of any printable ASCII characters except '='.
                                            secretRef:
                                              type: object
                                              description: The Secret to select from
                                              title: io.k8s.api.core.v1.SecretEnvSource
                                              properties:
                                                name:
                                                  type: string
                                                  description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                optional:
                                                  type: boolean
                                                  description: Specify whether the Secret must be defined
                                      image:
                                        type: string
                                        description: 'Container image name. More info: https://kubernetes.io/docs/concepts/containers/images'
                                      imagePullPolicy:
                                        type: string
                                        description: Image pull policy. One of Always, Never, IfNotPresent. Defaults to Always if :latest tag is specified, or IfNotPresent otherwise. Cannot be updated.
                                        enum:
                                          - Always
                                          - IfNotPresent
                                          - Never
                                      lifecycle:
                                        type: object
                                        description: Lifecycle is not allowed for ephemeral containers.
                                        title: io.k8s.api.core.v1.Lifecycle
                                        properties:
                                          postStart:
                                            type: object
                                            description: PostStart is called immediately after a container is created. If the handler fails, the container is terminated and restarted according to its restart policy.
                                            title: io.k8s.api.core.v1.LifecycleHandler
                                            properties:
                                              exec:
                                                type: object
                                                description: Exec specifies a command to execute in the container.
                                                title: io.k8s.api.core.v1.ExecAction
                                                properties:
                                                  command:
                                                    type: array
                                                    description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                    items:
                                                      type: string
                                              httpGet:
                                                type: object
                                                description: HTTPGet specifies an HTTP GET request to perform.
                                                required:
                                                  - port
                                                title: io.k8s.api.core.v1.HTTPGetAction
                                                properties:
                                                  host:
                                                    type: string
                                                    description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                                  httpHeaders:
                                                    type: array
                                                    description: Custom headers to set in the request. HTTP allows repeated headers.
                                                    items:
                                                      type: object
                                                      required:
                                                        - name
                                                        - value
                                                      title: io.k8s.api.core.v1.HTTPHeader
                                                      properties:
                                                        name:
                                                          type: string
                                                          description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                        value:
                                                          type: string
                                                          description: The header field value
                                                  path:
                                                    type: string
                                                    description: Path to access on the HTTP server.
                                                  port:
                                                    x-kubernetes-int-or-string: true
                                                    description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                                  scheme:
                                                    type: string
                                                    description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                    enum:
                                                      - HTTP
                                                      - HTTPS
                                              sleep:
                                                type: object
                                                description: Sleep represents a duration that the container should sleep.
                                                required:
                                                  - seconds
                                                title: io.k8s.api.core.v1.SleepAction
                                                properties:
                                                  seconds:
                                                    type: integer
                                                    description: Seconds is the number of seconds to sleep.
                                              tcpSocket:
                                                type: object
                                                description: Deprecated. TCPSocket is NOT supported as a LifecycleHandler and kept for backward compatibility.
                                                required:
                                                  - port
                                                title: io.k8s.api.core.v1.TCPSocketAction
                                                properties:
                                                  host:
                                                    type: string
                                                    description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                                  port:
                                                    x-kubernetes-int-or-string: true
                                                    description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          preStop:
                                            type: object
                                            description: PreStop is called immediately before a container is terminated due to an API request or management event such as liveness/startup probe failure, preemption, resource contention, etc.
                                            title: io.k8s.api.core.v1.LifecycleHandler
                                            properties:
                                              exec:
                                                type: object
                                                description: Exec specifies a command to execute in the container.
                                                title: io.k8s.api.core.v1.ExecAction
                                                properties:
                                                  command:
                                                    type: array
                                                    description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                    items:
                                                      type: string
                                              httpGet:
                                                type: object
                                                description: HTTPGet specifies an HTTP GET request to perform.
                                                required:
                                                  - port
                                                title: io.k8s.api.core.v1.HTTPGetAction
                                                properties:
                                                  host:
                                                    type: string
                                                    description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                                  httpHeaders:
                                                    type: array
                                                    description: Custom headers to set in the request. HTTP allows repeated headers.
                                                    items:
                                                      type: object
                                                      required:
                                                        - name
                                                        - value
                                                      title: io.k8s.api.core.v1.HTTPHeader
                                                      properties:
                                                        name:
                                                          type: string
                                                          description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                        value:
                                                          type: string
                                                          description: The header field value
                                                  path:
                                                    type: string
                                                    description: Path to access on the HTTP server.
                                                  port:
                                                    x-kubernetes-int-or-string: true
                                                    description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                                  scheme:
                                                    type: string
                                                    description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                    enum:
                                                      - HTTP
                                                      - HTTPS
                                              sleep:
                                                type: object
                                                description: Sleep represents a duration that the container should sleep.
                                                required:
                                                  - seconds
                                                title: io.k8s.api.core.v1.SleepAction
                                                properties:
                                                  seconds:
                                                    type: integer
                                                    description: Seconds is the number of seconds to sleep.
                                              tcpSocket:
                                                type: object
                                                description: Deprecated. TCPSocket is NOT supported as a LifecycleHandler and kept for backward compatibility.
                                                required:
                                                  - port
                                                title: io.k8s.api.core.v1.TCPSocketAction
                                                properties:
                                                  host:
                                                    type: string
                                                    description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                                  port:
                                                    x-kubernetes-int-or-string: true
                                                    description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          stopSignal:
                                            type: string
                                            description: StopSignal defines which signal will be sent to a container when it is being stopped. If not specified, the default is defined by the container runtime in use.
                                            enum:
                                              - SIGABRT
                                              - SIGALRM
                                              - SIGBUS
                                              - SIGCHLD
                                              - SIGCLD
                                              - SIGCONT
                                              - SIGFPE
                                              - SIGHUP
                                              - SIGILL
                                              - SIGINT
                                              - SIGIO
                                              - SIGIOT
                                              - SIGKILL
                                              - SIGPIPE
                                              - SIGPOLL
                                              - SIGPROF
                                              - SIGPWR
                                              - SIGQUIT
                                              - SIGRTMAX
                                              - SIGRTMAX-1
                                              - SIGRTMAX-10
                                              - SIGRTMAX-11
                                              - SIGRTMAX-12
                                              - SIGRTMAX-13
                                              - SIGRTMAX-14
                                              - SIGRTMAX-2
                                              - SIGRTMAX-3
                                              - SIGRTMAX-4
                                              - SIGRTMAX-5
                                              - SIGRTMAX-6
                                              - SIGRTMAX-7
                                              - SIGRTMAX-8
                                              - SIGRTMAX-9
                                              - SIGRTMIN
                                              - SIGRTMIN+1
                                              - SIGRTMIN+10
                                              - SIGRTMIN+11
                                              - SIGRTMIN+12
                                              - SIGRTMIN+13
                                              - SIGRTMIN+14
                                              - SIGRTMIN+15
                                              - SIGRTMIN+2
                                              - SIGRTMIN+3
                                              - SIGRTMIN+4
                                              - SIGRTMIN+5
                                              - SIGRTMIN+6
                                              - SIGRTMIN+7
                                              - SIGRTMIN+8
                                              - SIGRTMIN+9
                                              - SIGSEGV
                                              - SIGSTKFLT
                                              - SIGSTOP
                                              - SIGSYS
                                              - SIGTERM
                                              - SIGTRAP
                                              - SIGTSTP
                                              - SIGTTIN
                                              - SIGTTOU
                                              - SIGURG
                                              - SIGUSR1
                                              - SIGUSR2
                                              - SIGVTALRM
                                              - SIGWINCH
                                              - SIGXCPU
                                              - SIGXFSZ
                                      livenessProbe:
                                        type: object
                                        description: Probes are not allowed for ephemeral containers.
                                        title: io.k8s.api.core.v1.Probe
                                        properties:
                                          exec:
                                            type: object
                                            description: Exec specifies a command to execute in the container.
                                            title: io.k8s.api.core.v1.ExecAction
                                            properties:
                                              command:
                                                type: array
                                                description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                items:
                                                  type: string
                                          failureThreshold:
                                            type: integer
                                            description: Minimum consecutive failures for the probe to be considered failed after having succeeded. Defaults to 3. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          grpc:
                                            type: object
                                            description: GRPC specifies a GRPC HealthCheckRequest.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.GRPCAction
                                            properties:
                                              port:
                                                type: integer
                                                description: Port number of the gRPC service. Number must be in the range 1 to 65535.
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              service:
                                                type: string
                                                description: Service is the name of the service to place in the gRPC HealthCheckRequest (see https://github.com/grpc/grpc/blob/master/doc/health-checking.md).
                                          httpGet:
                                            type: object
                                            description: HTTPGet specifies an HTTP GET request to perform.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.HTTPGetAction
                                            properties:
                                              host:
                                                type: string
                                                description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                              httpHeaders:
                                                type: array
                                                description: Custom headers to set in the request. HTTP allows repeated headers.
                                                items:
                                                  type: object
                                                  required:
                                                    - name
                                                    - value
                                                  title: io.k8s.api.core.v1.HTTPHeader
                                                  properties:
                                                    name:
                                                      type: string
                                                      description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                    value:
                                                      type: string
                                                      description: The header field value
                                              path:
                                                type: string
                                                description: Path to access on the HTTP server.
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                              scheme:
                                                type: string
                                                description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                enum:
                                                  - HTTP
                                                  - HTTPS
                                          initialDelaySeconds:
                                            type: integer
                                            description: Number of seconds after the container has started before liveness probes are initiated.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often (in seconds) to perform the probe. Default to 10 seconds. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          successThreshold:
                                            type: integer
                                            description: Minimum consecutive successes for the probe to be considered successful after having failed. Defaults to 1. Must be 1 for liveness and startup.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          tcpSocket:
                                            type: object
                                            description: TCPSocket specifies a connection to a TCP port.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.TCPSocketAction
                                            properties:
                                              host:
                                                type: string
                                                description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          terminationGracePeriodSeconds:
                                            type: integer
                                            description: Optional duration in seconds the pod needs to terminate gracefully upon probe failure.
                                          timeoutSeconds:
                                            type: integer
                                            description: Number of seconds after which the probe times out. Defaults to 1 second.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                      name:
                                        type: string
                                        description: Name of the ephemeral container specified as a DNS_LABEL. This name must be unique among all containers, init containers and ephemeral containers.
                                      ports:
                                        type: array
                                        description: Ports are not allowed for ephemeral containers.
                                        x-kubernetes-list-map-keys:
                                          - containerPort
                                          - protocol
                                        x-kubernetes-list-type: map
                                        items:
                                          type: object
                                          required:
                                            - containerPort
                                          title: io.k8s.api.core.v1.ContainerPort
                                          properties:
                                            containerPort:
                                              type: integer
                                              description: Number of port to expose on the pod's IP address. This must be a valid port number, 0 < x < 65536.
                                              minimum: -2147483648
                                              maximum: 2147483647
                                            hostIP:
                                              type: string
                                              description: What host IP to bind the external port to.
                                            hostPort:
                                              type: integer
                                              description: Number of port to expose on the host. If specified, this must be a valid port number, 0 < x < 65536. If HostNetwork is specified, this must match ContainerPort.
                                              minimum: -2147483648
                                              maximum: 2147483647
                                            name:
                                              type: string
                                              description: If specified, this must be an IANA_SVC_NAME and unique within the pod. Each named port in a pod must have a unique name.
                                            protocol:
                                              type: string
                                              description: Protocol for port. Must be UDP, TCP, or SCTP. Defaults to "TCP".
                                              default: TCP
                                              enum:
                                                - SCTP
                                                - TCP
                                                - UDP
                                      readinessProbe:
                                        type: object
                                        description: Probes are not allowed for ephemeral containers.
                                        title: io.k8s.api.core.v1.Probe
                                        properties:
                                          exec:
                                            type: object
                                            description: Exec specifies a command to execute in the container.
                                            title: io.k8s.api.core.v1.ExecAction
                                            properties:
                                              command:
                                                type: array
                                                description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                items:
                                                  type: string
                                          failureThreshold:
                                            type: integer
                                            description: Minimum consecutive failures for the probe to be considered failed after having succeeded. Defaults to 3. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          grpc:
                                            type: object
                                            description: GRPC specifies a GRPC HealthCheckRequest.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.GRPCAction
                                            properties:
                                              port:
                                                type: integer
                                                description: Port number of the gRPC service. Number must be in the range 1 to 65535.
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              service:
                                                type: string
                                                description: Service is the name of the service to place in the gRPC HealthCheckRequest (see https://github.com/grpc/grpc/blob/master/doc/health-checking.md).
                                          httpGet:
                                            type: object
                                            description: HTTPGet specifies an HTTP GET request to perform.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.HTTPGetAction
                                            properties:
                                              host:
                                                type: string
                                                description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                              httpHeaders:
                                                type: array
                                                description: Custom headers to set in the request. HTTP allows repeated headers.
                                                items:
                                                  type: object
                                                  required:
                                                    - name
                                                    - value
                                                  title: io.k8s.api.core.v1.HTTPHeader
                                                  properties:
                                                    name:
                                                      type: string
                                                      description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                    value:
                                                      type: string
                                                      description: The header field value
                                              path:
                                                type: string
                                                description: Path to access on the HTTP server.
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                              scheme:
                                                type: string
                                                description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                enum:
                                                  - HTTP
                                                  - HTTPS
                                          initialDelaySeconds:
                                            type: integer
                                            description: Number of seconds after the container has started before liveness probes are initiated.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often (in seconds) to perform the probe. Default to 10 seconds. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          successThreshold:
                                            type: integer
                                            description: Minimum consecutive successes for the probe to be considered successful after having failed. Defaults to 1. Must be 1 for liveness and startup.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          tcpSocket:
                                            type: object
                                            description: TCPSocket specifies a connection to a TCP port.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.TCPSocketAction
                                            properties:
                                              host:
                                                type: string
                                                description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          terminationGracePeriodSeconds:
                                            type: integer
                                            description: Optional duration in seconds the pod needs to terminate gracefully upon probe failure.
                                          timeoutSeconds:
                                            type: integer
                                            description: Number of seconds after which the probe times out. Defaults to 1 second.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                      resizePolicy:
                                        type: array
                                        description: Resources resize policy for the container.
                                        items:
                                          type: object
                                          required:
                                            - resourceName
                                            - restartPolicy
                                          title: io.k8s.api.core.v1.ContainerResizePolicy
                                          properties:
                                            resourceName:
                                              type: string
                                              description: 'Name of the resource to which this resource resize policy applies. Supported values: cpu, memory.'
                                            restartPolicy:
                                              type: string
                                              description: Restart policy to apply when specified resource is resized. If not specified, it defaults to NotRequired.
                                      resources:
                                        type: object
                                        description: Resources are not allowed for ephemeral containers. Ephemeral containers use spare resources already allocated to the pod.
                                        title: io.k8s.api.core.v1.ResourceRequirements
                                        properties:
                                          claims:
                                            type: array
                                            description: Claims lists the names of resources, defined in spec.resourceClaims, that are used by this container.
                                            x-kubernetes-list-map-keys:
                                              - name
                                            x-kubernetes-list-type: map
                                            items:
                                              type: object
                                              required:
                                                - name
                                              title: io.k8s.api.core.v1.ResourceClaim
                                              properties:
                                                name:
                                                  type: string
                                                  description: Name must match the name of one entry in pod.spec.resourceClaims of the Pod where this field is used. It makes that resource available inside a container.
                                                request:
                                                  type: string
                                                  description: Request is the name chosen for a request in the referenced claim.
                                          limits:
                                            type: object
                                            description: 'Limits describes the maximum amount of compute resources allowed. More info: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/'
                                            additionalProperties:
                                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                          requests:
                                            type: object
                                            description: Requests describes the minimum amount of compute resources required.
                                            additionalProperties:
                                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                      restartPolicy:
                                        type: string
                                        description: Restart policy for the container to manage the restart behavior of each container within a pod. You cannot set this field on ephemeral containers.
                                      restartPolicyRules:
                                        type: array
                                        description: Represents a list of rules to be checked to determine if the container should be restarted on exit. You cannot set this field on ephemeral containers.
                                        items:
                                          type: object
                                          required:
                                            - action
                                          title: io.k8s.api.core.v1.ContainerRestartRule
                                          properties:
                                            action:
                                              type: string
                                              description: Specifies the action taken on a container exit if the requirements are satisfied. The only possible value is "Restart" to restart the container.
                                            exitCodes:
                                              type: object
                                              description: Represents the exit codes to check on container exits.
                                              required:
                                                - operator
                                              title: io.k8s.api.core.v1.ContainerRestartRuleOnExitCodes
                                              properties:
                                                operator:
                                                  type: string
                                                  description: Represents the relationship between the container exit code(s) and the specified values.
                                                values:
                                                  type: array
                                                  description: Specifies the set of values to check for container exit codes. At most 255 elements are allowed.
                                                  x-kubernetes-list-type: set
                                                  items:
                                                    type: integer
                                                    minimum: -2147483648
                                                    maximum: 2147483647
                                      securityContext:
                                        type: object
                                        description: 'Optional: SecurityContext defines the security options the ephemeral container should be run with.'
                                        title: io.k8s.api.core.v1.SecurityContext
                                        properties:
                                          allowPrivilegeEscalation:
                                            type: boolean
                                            description: AllowPrivilegeEscalation controls whether a process can gain more privileges than its parent process.
                                          appArmorProfile:
                                            type: object
                                            description: appArmorProfile is the AppArmor options to use by this container. If set, this profile overrides the pod's appArmorProfile.
                                            required:
                                              - type
                                            title: io.k8s.api.core.v1.AppArmorProfile
                                            properties:
                                              localhostProfile:
                                                type: string
                                                description: localhostProfile indicates a profile loaded on the node that should be used. The profile must be preconfigured on the node to work.
                                              type:
                                                type: string
                                                description: 'type indicates which kind of AppArmor profile will be applied. Valid options are:'
                                                enum:
                                                  - Localhost
                                                  - RuntimeDefault
                                                  - Unconfined
                                          capabilities:
                                            type: object
                                            description: The capabilities to add/drop when running containers. Defaults to the default set of capabilities granted by the container runtime.
                                            title: io.k8s.api.core.v1.Capabilities
                                            properties:
                                              add:
                                                type: array
                                                description: Added capabilities
                                                items:
                                                  type: string
                                              drop:
                                                type: array
                                                description: Removed capabilities
                                                items:
                                                  type: string
                                          privileged:
                                            type: boolean
                                            description: Run container in privileged mode. Processes in privileged containers are essentially equivalent to root on the host. Defaults to false.
                                          procMount:
                                            type: string
                                            description: procMount denotes the type of proc mount to use for the containers.
                                            enum:
                                              - Default
                                              - Unmasked
                                          readOnlyRootFilesystem:
                                            type: boolean
                                            description: Whether this container has a read-only root filesystem. Default is false. Note that this field cannot be set when spec.os.name is windows.
                                          runAsGroup:
                                            type: integer
                                            description: The GID to run the entrypoint of the container process. Uses runtime default if unset. May also be set in PodSecurityContext.
                                          runAsNonRoot:
                                            type: boolean
                                            description: Indicates that the container must run as a non-root user.
                                          runAsUser:
                                            type: integer
                                            description: The UID to run the entrypoint of the container process. Defaults to user specified in image metadata if unspecified. May also be set in PodSecurityContext.
                                          seLinuxOptions:
                                            type: object
                                            description: The SELinux context to be applied to the container. If unspecified, the container runtime will allocate a random SELinux context for each container.
                                            title: io.k8s.api.core.v1.SELinuxOptions
                                            properties:
                                              level:
                                                type: string
                                                description: Level is SELinux level label that applies to the container.
                                              role:
                                                type: string
                                                description: Role is a SELinux role label that applies to the container.
                                              type:
                                                type: string
                                                description: Type is a SELinux type label that applies to the container.
                                              user:
                                                type: string
                                                description: User is a SELinux user label that applies to the container.
                                          seccompProfile:
                                            type: object
                                            description: The seccomp options to use by this container. If seccomp options are provided at both the pod & container level, the container options override the pod options.
                                            required:
                                              - type
                                            title: io.k8s.api.core.v1.SeccompProfile
                                            properties:
                                              localhostProfile:
                                                type: string
                                                description: localhostProfile indicates a profile defined in a file on the node should be used. The profile must be preconfigured on the node to work.
                                              type:
                                                type: string
                                                description: 'type indicates which kind of seccomp profile will be applied. Valid options are:'
                                                enum:
                                                  - Localhost
                                                  - RuntimeDefault
                                                  - Unconfined
                                          windowsOptions:
                                            type: object
                                            description: The Windows specific settings applied to all containers. If unspecified, the options from the PodSecurityContext will be used.
                                            title: io.k8s.api.core.v1.WindowsSecurityContextOptions
                                            properties:
                                              gmsaCredentialSpec:
                                                type: string
                                                description: GMSACredentialSpec is where the GMSA admission webhook (https://github.com/kubernetes-sigs/windows-gmsa) inlines the contents of the GMSA credential spec named by the GMSACredentialSpecName field.
                                              gmsaCredentialSpecName:
                                                type: string
                                                description: GMSACredentialSpecName is the name of the GMSA credential spec to use.
                                              hostProcess:
                                                type: boolean
                                                description: HostProcess determines if a container should be run as a 'Host Process' container.
                                              runAsUserName:
                                                type: string
                                                description: The UserName in Windows to run the entrypoint of the container process. Defaults to the user specified in image metadata if unspecified.
                                      startupProbe:
                                        type: object
                                        description: Probes are not allowed for ephemeral containers.
                                        title: io.k8s.api.core.v1.Probe
                                        properties:
                                          exec:
                                            type: object
                                            description: Exec specifies a command to execute in the container.
                                            title: io.k8s.api.core.v1.ExecAction
                                            properties:
                                              command:
                                                type: array
                                                description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                items:
                                                  type: string
                                          failureThreshold:
                                            type: integer
                                            description: Minimum consecutive failures for the probe to be considered failed after having succeeded. Defaults to 3. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          grpc:
                                            type: object
                                            description: GRPC specifies a GRPC HealthCheckRequest.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.GRPCAction
                                            properties:
                                              port:
                                                type: integer
                                                description: Port number of the gRPC service. Number must be in the range 1 to 65535.
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              service:
                                                type: string
                                                description: Service is the name of the service to place in the gRPC HealthCheckRequest (see https://github.com/grpc/grpc/blob/master/doc/health-checking.md).
                                          httpGet:
                                            type: object
                                            description: HTTPGet specifies an HTTP GET request to perform.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.HTTPGetAction
                                            properties:
                                              host:
                                                type: string
                                                description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                              httpHeaders:
                                                type: array
                                                description: Custom headers to set in the request. HTTP allows repeated headers.
                                                items:
                                                  type: object
                                                  required:
                                                    - name
                                                    - value
                                                  title: io.k8s.api.core.v1.HTTPHeader
                                                  properties:
                                                    name:
                                                      type: string
                                                      description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                    value:
                                                      type: string
                                                      description: The header field value
                                              path:
                                                type: string
                                                description: Path to access on the HTTP server.
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                              scheme:
                                                type: string
                                                description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                enum:
                                                  - HTTP
                                                  - HTTPS
                                          initialDelaySeconds:
                                            type: integer
                                            description: Number of seconds after the container has started before liveness probes are initiated.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often (in seconds) to perform the probe. Default to 10 seconds. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          successThreshold:
                                            type: integer
                                            description: Minimum consecutive successes for the probe to be considered successful after having failed. Defaults to 1. Must be 1 for liveness and startup.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          tcpSocket:
                                            type: object
                                            description: TCPSocket specifies a connection to a TCP port.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.TCPSocketAction
                                            properties:
                                              host:
                                                type: string
                                                description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          terminationGracePeriodSeconds:
                                            type: integer
                                            description: Optional duration in seconds the pod needs to terminate gracefully upon probe failure.
                                          timeoutSeconds:
                                            type: integer
                                            description: Number of seconds after which the probe times out. Defaults to 1 second.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                      stdin:
                                        type: boolean
                                        description: Whether this container should allocate a buffer for stdin in the container runtime.
                                      stdinOnce:
                                        type: boolean
                                        description: Whether the container runtime should close the stdin channel after it has been opened by a single attach.
                                      targetContainerName:
                                        type: string
                                        description: If set, the name of the container from PodSpec that this ephemeral container targets.
                                      terminationMessagePath:
                                        type: string
                                        description: "Optional: Path at which the file to which the container's termination message will be written is mounted into the container's filesystem."
                                      terminationMessagePolicy:
                                        type: string
                                        description: Indicate how the termination message should be populated.
                                        enum:
                                          - FallbackToLogsOnError
                                          - File
                                      tty:
                                        type: boolean
                                        description: Whether this container should allocate a TTY for itself, also requires 'stdin' to be true. Default is false.
                                      volumeDevices:
                                        type: array
                                        description: volumeDevices is the list of block devices to be used by the container.
                                        x-kubernetes-list-map-keys:
                                          - devicePath
                                        x-kubernetes-list-type: map
                                        items:
                                          type: object
                                          required:
                                            - devicePath
                                            - name
                                          title: io.k8s.api.core.v1.VolumeDevice
                                          properties:
                                            devicePath:
                                              type: string
                                              description: devicePath is the path inside of the container that the device will be mapped to.
                                            name:
                                              type: string
                                              description: name must match the name of a persistentVolumeClaim in the pod
                                      volumeMounts:
                                        type: array
                                        description: Pod volumes to mount into the container's filesystem. Subpath mounts are not allowed for ephemeral containers. Cannot be updated.
                                        x-kubernetes-list-map-keys:
                                          - mountPath
                                        x-kubernetes-list-type: map
                                        items:
                                          type: object
                                          required:
                                            - mountPath
                                            - name
                                          title: io.k8s.api.core.v1.VolumeMount
                                          properties:
                                            mountPath:
                                              type: string
                                              description: Path within the container at which the volume should be mounted. Must not contain ':'.
                                            mountPropagation:
                                              type: string
                                              description: mountPropagation determines how mounts are propagated from the host to container and the other way around. When not set, MountPropagationNone is used.
                                              enum:
                                                - Bidirectional
                                                - HostToContainer
                                                - None
                                            name:
                                              type: string
                                              description: This must match the Name of a Volume.
                                            readOnly:
                                              type: boolean
                                              description: Mounted read-only if true, read-write otherwise (false or unspecified). Defaults to false.
                                            recursiveReadOnly:
                                              type: string
                                              description: RecursiveReadOnly specifies whether read-only mounts should be handled recursively.
                                            subPath:
                                              type: string
                                              description: Path within the volume from which the container's volume should be mounted. Defaults to "" (volume's root).
                                            subPathExpr:
                                              type: string
                                              description: Expanded path within the volume from which the container's volume should be mounted.
                                      workingDir:
                                        type: string
                                        description: Container's working directory. If not specified, the container runtime's default will be used, which might be configured in the container image.
                                hostAliases:
                                  type: array
                                  description: HostAliases is an optional list of hosts and IPs that will be injected into the pod's hosts file if specified.
                                  x-kubernetes-list-map-keys:
                                    - ip
                                  x-kubernetes-list-type: map
                                  items:
                                    type: object
                                    required:
                                      - ip
                                    title: io.k8s.api.core.v1.HostAlias
                                    properties:
                                      hostnames:
                                        type: array
                                        description: Hostnames for the above IP address.
                                        items:
                                          type: string
                                      ip:
                                        type: string
                                        description: IP address of the host file entry.
                                hostIPC:
                                  type: boolean
                                  description: "Use the host's ipc namespace. Optional: Default to false."
                                hostNetwork:
                                  type: boolean
                                  description: Host networking requested for this pod. Use the host's network namespace. When using HostNetwork you should specify ports so the scheduler is aware.
                                hostPID:
                                  type: boolean
                                  description: "Use the host's pid namespace. Optional: Default to false."
                                hostUsers:
                                  type: boolean
                                  description: "Use the host's user namespace. Optional: Default to true."
                                hostname:
                                  type: string
                                  description: Specifies the hostname of the Pod If not specified, the pod's hostname will be set to a system-defined value.
                                hostnameOverride:
                                  type: string
                                  description: HostnameOverride specifies an explicit override for the pod's hostname as perceived by the pod.
                                imagePullSecrets:
                                  type: array
                                  description: ImagePullSecrets is an optional list of references to secrets in the same namespace to use for pulling any of the images used by this PodSpec.
                                  x-kubernetes-list-map-keys:
                                    - name
                                  x-kubernetes-list-type: map
                                  items:
                                    type: object
                                    title: io.k8s.api.core.v1.LocalObjectReference
                                    properties:
                                      name:
                                        type: string
                                        description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                        default: ''
                                initContainers:
                                  type: array
                                  description: List of initialization containers belonging to the pod. Init containers are executed in order prior to containers being started.
                                  x-kubernetes-list-map-keys:
                                    - name
                                  x-kubernetes-list-type: map
                                  items:
                                    type: object
                                    required:
                                      - name
                                    title: io.k8s.api.core.v1.Container
                                    properties:
                                      args:
                                        type: array
                                        description: Arguments to the entrypoint. The container image's CMD is used if this is not provided.
                                        items:
                                          type: string
                                      command:
                                        type: array
                                        description: Entrypoint array. Not executed within a shell. The container image's ENTRYPOINT is used if this is not provided.
                                        items:
                                          type: string
                                      env:
                                        type: array
                                        description: List of environment variables to set in the container. Cannot be updated.
                                        x-kubernetes-list-map-keys:
                                          - name
                                        x-kubernetes-list-type: map
                                        items:
                                          type: object
                                          required:
                                            - name
                                          title: io.k8s.api.core.v1.EnvVar
                                          properties:
                                            name:
                                              type: string
                                              description: Name of the environment variable. May consist of any printable ASCII characters except '='.
                                            value:
                                              type: string
                                              description: Variable references $(VAR_NAME) are expanded using the previously defined environment variables in the container and any service environment variables.
                                            valueFrom:
                                              type: object
                                              description: Source for the environment variable's value. Cannot be used if value is not empty.
                                              title: io.k8s.api.core.v1.EnvVarSource
                                              properties:
                                                configMapKeyRef:
                                                  type: object
                                                  description: Selects a key of a ConfigMap.
                                                  required:
                                                    - key
                                                  title: io.k8s.api.core.v1.ConfigMapKeySelector
                                                  properties:
                                                    key:
                                                      type: string
                                                      description: The key to select.
                                                    name:
                                                      type: string
                                                      description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                    optional:
                                                      type: boolean
                                                      description: Specify whether the ConfigMap or its key must be defined
                                                fieldRef:
                                                  type: object
                                                  description: "Selects a field of the pod: supports metadata.name, metadata.namespace, `metadata.labels['<KEY>']`, `metadata.annotations['<KEY>']`, spec.nodeName, spec.serviceAccountName, status.hostIP, status.podIP, status.podIPs."
                                                  required:
                                                    - fieldPath
                                                  title: io.k8s.api.core.v1.ObjectFieldSelector
                                                  properties:
                                                    apiVersion:
                                                      type: string
                                                      description: Version of the schema the FieldPath is written in terms of, defaults to "v1".
                                                    fieldPath:
                                                      type: string
                                                      description: Path of the field to select in the specified API version.
                                                fileKeyRef:
                                                  type: object
                                                  description: FileKeyRef selects a key of the env file. Requires the EnvFiles feature gate to be enabled.
                                                  required:
                                                    - key
                                                    - path
                                                    - volumeName
                                                  title: io.k8s.api.core.v1.FileKeySelector
                                                  properties:
                                                    key:
                                                      type: string
                                                      description: The key within the env file. An invalid key will prevent the pod from starting.
                                                    optional:
                                                      type: boolean
                                                      description: Specify whether the file or its key must be defined. If the file or key does not exist, then the env var is not published.
                                                    path:
                                                      type: string
                                                      description: The path within the volume from which to select the file. Must be relative and may not contain the '..' path or start with '..'.
                                                    volumeName:
                                                      type: string
                                                      description: The name of the volume mount containing the env file.
                                                resourceFieldRef:
                                                  type: object
                                                  description: 'Selects a resource of the container: only resources limits and requests (limits.cpu, limits.memory, limits.ephemeral-storage, requests.cpu, requests.memory and requests.ephemeral-storage) are currently supported.'
                                                  required:
                                                    - resource
                                                  title: io.k8s.api.core.v1.ResourceFieldSelector
                                                  properties:
                                                    containerName:
                                                      type: string
                                                      description: 'Container name: required for volumes, optional for env vars'
                                                    divisor:
                                                      pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                                      description: Specifies the output format of the exposed resources, defaults to "1"
                                                    resource:
                                                      type: string
                                                      description: 'Required: resource to select'
                                                secretKeyRef:
                                                  type: object
                                                  description: Selects a key of a secret in the pod's namespace
                                                  required:
                                                    - key
                                                  title: io.k8s.api.core.v1.SecretKeySelector
                                                  properties:
                                                    key:
                                                      type: string
                                                      description: The key of the secret to select from. Must be a valid secret key.
                                                    name:
                                                      type: string
                                                      description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                    optional:
                                                      type: boolean
                                                      description: Specify whether the Secret or its key must be defined
                                      envFrom:
                                        type: array
                                        description: List of sources to populate environment variables in the container. The keys defined within a source may consist of any printable ASCII characters except '='.
                                        items:
                                          type: object
                                          title: io.k8s.api.core.v1.EnvFromSource
                                          properties:
                                            configMapRef:
                                              type: object
                                              description: The ConfigMap to select from
                                              title: io.k8s.api.core.v1.ConfigMapEnvSource
                                              properties:
                                                name:
                                                  type: string
                                                  description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                optional:
                                                  type: boolean
                                                  description: Specify whether the ConfigMap must be defined
                                            prefix:
                                              type: string
                                              description: Optional text to prepend to the name of each environment variable. May consist of any printable ASCII characters except '='.
                                            secretRef:
                                              type: object
                                              description: The Secret to select from
                                              title: io.k8s.api.core.v1.SecretEnvSource
                                              properties:
                                                name:
                                                  type: string
                                                  description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                optional:
                                                  type: boolean
                                                  description: Specify whether the Secret must be defined
                                      image:
                                        type: string
                                        description: Container image name.
                                      imagePullPolicy:
                                        type: string
                                        description: Image pull policy. One of Always, Never, IfNotPresent. Defaults to Always if :latest tag is specified, or IfNotPresent otherwise. Cannot be updated.
                                        enum:
                                          - Always
                                          - IfNotPresent
                                          - Never
                                      lifecycle:
                                        type: object
                                        description: Actions that the management system should take in response to container lifecycle events. Cannot be updated.
                                        title: io.k8s.api.core.v1.Lifecycle
                                        properties:
                                          postStart:
                                            type: object
                                            description: PostStart is called immediately after a container is created. If the handler fails, the container is terminated and restarted according to its restart policy.
                                            title: io.k8s.api.core.v1.LifecycleHandler
                                            properties:
                                              exec:
                                                type: object
                                                description: Exec specifies a command to execute in the container.
                                                title: io.k8s.api.core.v1.ExecAction
                                                properties:
                                                  command:
                                                    type: array
                                                    description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                    items:
                                                      type: string
                                              httpGet:
                                                type: object
                                                description: HTTPGet specifies an HTTP GET request to perform.
                                                required:
                                                  - port
                                                title: io.k8s.api.core.v1.HTTPGetAction
                                                properties:
                                                  host:
                                                    type: string
                                                    description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                                  httpHeaders:
                                                    type: array
                                                    description: Custom headers to set in the request. HTTP allows repeated headers.
                                                    items:
                                                      type: object
                                                      required:
                                                        - name
                                                        - value
                                                      title: io.k8s.api.core.v1.HTTPHeader
                                                      properties:
                                                        name:
                                                          type: string
                                                          description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                        value:
                                                          type: string
                                                          description: The header field value
                                                  path:
                                                    type: string
                                                    description: Path to access on the HTTP server.
                                                  port:
                                                    x-kubernetes-int-or-string: true
                                                    description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                                  scheme:
                                                    type: string
                                                    description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                    enum:
                                                      - HTTP
                                                      - HTTPS
                                              sleep:
                                                type: object
                                                description: Sleep represents a duration that the container should sleep.
                                                required:
                                                  - seconds
                                                title: io.k8s.api.core.v1.SleepAction
                                                properties:
                                                  seconds:
                                                    type: integer
                                                    description: Seconds is the number of seconds to sleep.
                                              tcpSocket:
                                                type: object
                                                description: Deprecated. TCPSocket is NOT supported as a LifecycleHandler and kept for backward compatibility.
                                                required:
                                                  - port
                                                title: io.k8s.api.core.v1.TCPSocketAction
                                                properties:
                                                  host:
                                                    type: string
                                                    description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                                  port:
                                                    x-kubernetes-int-or-string: true
                                                    description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          preStop:
                                            type: object
                                            description: PreStop is called immediately before a container is terminated due to an API request or management event such as liveness/startup probe failure, preemption, resource contention, etc.
                                            title: io.k8s.api.core.v1.LifecycleHandler
                                            properties:
                                              exec:
                                                type: object
                                                description: Exec specifies a command to execute in the container.
                                                title: io.k8s.api.core.v1.ExecAction
                                                properties:
                                                  command:
                                                    type: array
                                                    description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                    items:
                                                      type: string
                                              httpGet:
                                                type: object
                                                description: HTTPGet specifies an HTTP GET request to perform.
                                                required:
                                                  - port
                                                title: io.k8s.api.core.v1.HTTPGetAction
                                                properties:
                                                  host:
                                                    type: string
                                                    description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                                  httpHeaders:
                                                    type: array
                                                    description: Custom headers to set in the request. HTTP allows repeated headers.
                                                    items:
                                                      type: object
                                                      required:
                                                        - name
                                                        - value
                                                      title: io.k8s.api.core.v1.HTTPHeader
                                                      properties:
                                                        name:
                                                          type: string
                                                          description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                        value:
                                                          type: string
                                                          description: The header field value
                                                  path:
                                                    type: string
                                                    description: Path to access on the HTTP server.
                                                  port:
                                                    x-kubernetes-int-or-string: true
                                                    description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                                  scheme:
                                                    type: string
                                                    description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                    enum:
                                                      - HTTP
                                                      - HTTPS
                                              sleep:
                                                type: object
                                                description: Sleep represents a duration that the container should sleep.
                                                required:
                                                  - seconds
                                                title: io.k8s.api.core.v1.SleepAction
                                                properties:
                                                  seconds:
                                                    type: integer
                                                    description: Seconds is the number of seconds to sleep.
                                              tcpSocket:
                                                type: object
                                                description: Deprecated. TCPSocket is NOT supported as a LifecycleHandler and kept for backward compatibility.
                                                required:
                                                  - port
                                                title: io.k8s.api.core.v1.TCPSocketAction
                                                properties:
                                                  host:
                                                    type: string
                                                    description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                                  port:
                                                    x-kubernetes-int-or-string: true
                                                    description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          stopSignal:
                                            type: string
                                            description: StopSignal defines which signal will be sent to a container when it is being stopped. If not specified, the default is defined by the container runtime in use.
                                            enum:
                                              - SIGABRT
                                              - SIGALRM
                                              - SIGBUS
                                              - SIGCHLD
                                              - SIGCLD
                                              - SIGCONT
                                              - SIGFPE
                                              - SIGHUP
                                              - SIGILL
                                              - SIGINT
                                              - SIGIO
                                              - SIGIOT
                                              - SIGKILL
                                              - SIGPIPE
                                              - SIGPOLL
                                              - SIGPROF
                                              - SIGPWR
                                              - SIGQUIT
                                              - SIGRTMAX
                                              - SIGRTMAX-1
                                              - SIGRTMAX-10
                                              - SIGRTMAX-11
                                              - SIGRTMAX-12
                                              - SIGRTMAX-13
                                              - SIGRTMAX-14
                                              - SIGRTMAX-2
                                              - SIGRTMAX-3
                                              - SIGRTMAX-4
                                              - SIGRTMAX-5
                                              - SIGRTMAX-6
                                              - SIGRTMAX-7
                                              - SIGRTMAX-8
                                              - SIGRTMAX-9
                                              - SIGRTMIN
                                              - SIGRTMIN+1
                                              - SIGRTMIN+10
                                              - SIGRTMIN+11
                                              - SIGRTMIN+12
                                              - SIGRTMIN+13
                                              - SIGRTMIN+14
                                              - SIGRTMIN+15
                                              - SIGRTMIN+2
                                              - SIGRTMIN+3
                                              - SIGRTMIN+4
                                              - SIGRTMIN+5
                                              - SIGRTMIN+6
                                              - SIGRTMIN+7
                                              - SIGRTMIN+8
                                              - SIGRTMIN+9
                                              - SIGSEGV
                                              - SIGSTKFLT
                                              - SIGSTOP
                                              - SIGSYS
                                              - SIGTERM
                                              - SIGTRAP
                                              - SIGTSTP
                                              - SIGTTIN
                                              - SIGTTOU
                                              - SIGURG
                                              - SIGUSR1
                                              - SIGUSR2
                                              - SIGVTALRM
                                              - SIGWINCH
                                              - SIGXCPU
                                              - SIGXFSZ
                                      livenessProbe:
                                        type: object
                                        description: Periodic probe of container liveness. Container will be restarted if the probe fails. Cannot be updated.
                                        title: io.k8s.api.core.v1.Probe
                                        properties:
                                          exec:
                                            type: object
                                            description: Exec specifies a command to execute in the container.
                                            title: io.k8s.api.core.v1.ExecAction
                                            properties:
                                              command:
                                                type: array
                                                description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                items:
                                                  type: string
                                          failureThreshold:
                                            type: integer
                                            description: Minimum consecutive failures for the probe to be considered failed after having succeeded. Defaults to 3. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          grpc:
                                            type: object
                                            description: GRPC specifies a GRPC HealthCheckRequest.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.GRPCAction
                                            properties:
                                              port:
                                                type: integer
                                                description: Port number of the gRPC service. Number must be in the range 1 to 65535.
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              service:
                                                type: string
                                                description: Service is the name of the service to place in the gRPC HealthCheckRequest (see https://github.com/grpc/grpc/blob/master/doc/health-checking.md).
                                          httpGet:
                                            type: object
                                            description: HTTPGet specifies an HTTP GET request to perform.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.HTTPGetAction
                                            properties:
                                              host:
                                                type: string
                                                description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                              httpHeaders:
                                                type: array
                                                description: Custom headers to set in the request. HTTP allows repeated headers.
                                                items:
                                                  type: object
                                                  required:
                                                    - name
                                                    - value
                                                  title: io.k8s.api.core.v1.HTTPHeader
                                                  properties:
                                                    name:
                                                      type: string
                                                      description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                    value:
                                                      type: string
                                                      description: The header field value
                                              path:
                                                type: string
                                                description: Path to access on the HTTP server.
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                              scheme:
                                                type: string
                                                description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                enum:
                                                  - HTTP
                                                  - HTTPS
                                          initialDelaySeconds:
                                            type: integer
                                            description: Number of seconds after the container has started before liveness probes are initiated.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often (in seconds) to perform the probe. Default to 10 seconds. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          successThreshold:
                                            type: integer
                                            description: Minimum consecutive successes for the probe to be considered successful after having failed. Defaults to 1. Must be 1 for liveness and startup.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          tcpSocket:
                                            type: object
                                            description: TCPSocket specifies a connection to a TCP port.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.TCPSocketAction
                                            properties:
                                              host:
                                                type: string
                                                description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          terminationGracePeriodSeconds:
                                            type: integer
                                            description: Optional duration in seconds the pod needs to terminate gracefully upon probe failure.
                                          timeoutSeconds:
                                            type: integer
                                            description: Number of seconds after which the probe times out. Defaults to 1 second.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                      name:
                                        type: string
                                        description: Name of the container specified as a DNS_LABEL. Each container in a pod must have a unique name (DNS_LABEL). Cannot be updated.
                                      ports:
                                        type: array
                                        description: List of ports to expose from the container. Not specifying a port here DOES NOT prevent that port from being exposed.
                                        x-kubernetes-list-map-keys:
                                          - containerPort
                                          - protocol
                                        x-kubernetes-list-type: map
                                        items:
                                          type: object
                                          required:
                                            - containerPort
                                          title: io.k8s.api.core.v1.ContainerPort
                                          properties:
                                            containerPort:
                                              type: integer
                                              description: Number of port to expose on the pod's IP address. This must be a valid port number, 0 < x < 65536.
                                              minimum: -2147483648
                                              maximum: 2147483647
                                            hostIP:
                                              type: string
                                              description: What host IP to bind the external port to.
                                            hostPort:
                                              type: integer
                                              description: Number of port to expose on the host. If specified, this must be a valid port number, 0 < x < 65536. If HostNetwork is specified, this must match ContainerPort.
                                              minimum: -2147483648
                                              maximum: 2147483647
                                            name:
                                              type: string
                                              description: If specified, this must be an IANA_SVC_NAME and unique within the pod. Each named port in a pod must have a unique name.
                                            protocol:
                                              type: string
                                              description: Protocol for port. Must be UDP, TCP, or SCTP. Defaults to "TCP".
                                              default: TCP
                                              enum:
                                                - SCTP
                                                - TCP
                                                - UDP
                                      readinessProbe:
                                        type: object
                                        description: Periodic probe of container service readiness. Container will be removed from service endpoints if the probe fails. Cannot be updated.
                                        title: io.k8s.api.core.v1.Probe
                                        properties:
                                          exec:
                                            type: object
                                            description: Exec specifies a command to execute in the container.
                                            title: io.k8s.api.core.v1.ExecAction
                                            properties:
                                              command:
                                                type: array
                                                description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                items:
                                                  type: string
                                          failureThreshold:
                                            type: integer
                                            description: Minimum consecutive failures for the probe to be considered failed after having succeeded. Defaults to 3. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          grpc:
                                            type: object
                                            description: GRPC specifies a GRPC HealthCheckRequest.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.GRPCAction
                                            properties:
                                              port:
                                                type: integer
                                                description: Port number of the gRPC service. Number must be in the range 1 to 65535.
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              service:
                                                type: string
                                                description: Service is the name of the service to place in the gRPC HealthCheckRequest (see https://github.com/grpc/grpc/blob/master/doc/health-checking.md).
                                          httpGet:
                                            type: object
                                            description: HTTPGet specifies an HTTP GET request to perform.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.HTTPGetAction
                                            properties:
                                              host:
                                                type: string
                                                description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                              httpHeaders:
                                                type: array
                                                description: Custom headers to set in the request. HTTP allows repeated headers.
                                                items:
                                                  type: object
                                                  required:
                                                    - name
                                                    - value
                                                  title: io.k8s.api.core.v1.HTTPHeader
                                                  properties:
                                                    name:
                                                      type: string
                                                      description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                    value:
                                                      type: string
                                                      description: The header field value
                                              path:
                                                type: string
                                                description: Path to access on the HTTP server.
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                              scheme:
                                                type: string
                                                description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                enum:
                                                  - HTTP
                                                  - HTTPS
                                          initialDelaySeconds:
                                            type: integer
                                            description: Number of seconds after the container has started before liveness probes are initiated.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often (in seconds) to perform the probe. Default to 10 seconds. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          successThreshold:
                                            type: integer
                                            description: Minimum consecutive successes for the probe to be considered successful after having failed. Defaults to 1. Must be 1 for liveness and startup.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          tcpSocket:
                                            type: object
                                            description: TCPSocket specifies a connection to a TCP port.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.TCPSocketAction
                                            properties:
                                              host:
                                                type: string
                                                description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          terminationGracePeriodSeconds:
                                            type: integer
                                            description: Optional duration in seconds the pod needs to terminate gracefully upon probe failure.
                                          timeoutSeconds:
                                            type: integer
                                            description: Number of seconds after which the probe times out. Defaults to 1 second.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                      resizePolicy:
                                        type: array
                                        description: Resources resize policy for the container.
                                        items:
                                          type: object
                                          required:
                                            - resourceName
                                            - restartPolicy
                                          title: io.k8s.api.core.v1.ContainerResizePolicy
                                          properties:
                                            resourceName:
                                              type: string
                                              description: 'Name of the resource to which this resource resize policy applies. Supported values: cpu, memory.'
                                            restartPolicy:
                                              type: string
                                              description: Restart policy to apply when specified resource is resized. If not specified, it defaults to NotRequired.
                                      resources:
                                        type: object
                                        description: 'Compute Resources required by this container. Cannot be updated. More info: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/'
                                        title: io.k8s.api.core.v1.ResourceRequirements
                                        properties:
                                          claims:
                                            type: array
                                            description: Claims lists the names of resources, defined in spec.resourceClaims, that are used by this container.
                                            x-kubernetes-list-map-keys:
                                              - name
                                            x-kubernetes-list-type: map
                                            items:
                                              type: object
                                              required:
                                                - name
                                              title: io.k8s.api.core.v1.ResourceClaim
                                              properties:
                                                name:
                                                  type: string
                                                  description: Name must match the name of one entry in pod.spec.resourceClaims of the Pod where this field is used. It makes that resource available inside a container.
                                                request:
                                                  type: string
                                                  description: Request is the name chosen for a request in the referenced claim.
                                          limits:
                                            type: object
                                            description: 'Limits describes the maximum amount of compute resources allowed. More info: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/'
                                            additionalProperties:
                                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                          requests:
                                            type: object
                                            description: Requests describes the minimum amount of compute resources required.
                                            additionalProperties:
                                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                      restartPolicy:
                                        type: string
                                        description: RestartPolicy defines the restart behavior of individual containers in a pod. This overrides the pod-level restart policy.
                                      restartPolicyRules:
                                        type: array
                                        description: Represents a list of rules to be checked to determine if the container should be restarted on exit. The rules are evaluated in order.
                                        items:
                                          type: object
                                          required:
                                            - action
                                          title: io.k8s.api.core.v1.ContainerRestartRule
                                          properties:
                                            action:
                                              type: string
                                              description: Specifies the action taken on a container exit if the requirements are satisfied. The only possible value is "Restart" to restart the container.
                                            exitCodes:
                                              type: object
                                              description: Represents the exit codes to check on container exits.
                                              required:
                                                - operator
                                              title: io.k8s.api.core.v1.ContainerRestartRuleOnExitCodes
                                              properties:
                                                operator:
                                                  type: string
                                                  description: Represents the relationship between the container exit code(s) and the specified values.
                                                values:
                                                  type: array
                                                  description: Specifies the set of values to check for container exit codes. At most 255 elements are allowed.
                                                  x-kubernetes-list-type: set
                                                  items:
                                                    type: integer
                                                    minimum: -2147483648
                                                    maximum: 2147483647
                                      securityContext:
                                        type: object
                                        description: SecurityContext defines the security options the container should be run with.
                                        title: io.k8s.api.core.v1.SecurityContext
                                        properties:
                                          allowPrivilegeEscalation:
                                            type: boolean
                                            description: AllowPrivilegeEscalation controls whether a process can gain more privileges than its parent process.
                                          appArmorProfile:
                                            type: object
                                            description: appArmorProfile is the AppArmor options to use by this container. If set, this profile overrides the pod's appArmorProfile.
                                            required:
                                              - type
                                            title: io.k8s.api.core.v1.AppArmorProfile
                                            properties:
                                              localhostProfile:
                                                type: string
                                                description: localhostProfile indicates a profile loaded on the node that should be used. The profile must be preconfigured on the node to work.
                                              type:
                                                type: string
                                                description: 'type indicates which kind of AppArmor profile will be applied. Valid options are:'
                                                enum:
                                                  - Localhost
                                                  - RuntimeDefault
                                                  - Unconfined
                                          capabilities:
                                            type: object
                                            description: The capabilities to add/drop when running containers. Defaults to the default set of capabilities granted by the container runtime.
                                            title: io.k8s.api.core.v1.Capabilities
                                            properties:
                                              add:
                                                type: array
                                                description: Added capabilities
                                                items:
                                                  type: string
                                              drop:
                                                type: array
                                                description: Removed capabilities
                                                items:
                                                  type: string
                                          privileged:
                                            type: boolean
                                            description: Run container in privileged mode. Processes in privileged containers are essentially equivalent to root on the host. Defaults to false.
                                          procMount:
                                            type: string
                                            description: procMount denotes the type of proc mount to use for the containers.
                                            enum:
                                              - Default
                                              - Unmasked
                                          readOnlyRootFilesystem:
                                            type: boolean
                                            description: Whether this container has a read-only root filesystem. Default is false. Note that this field cannot be set when spec.os.name is windows.
                                          runAsGroup:
                                            type: integer
                                            description: The GID to run the entrypoint of the container process. Uses runtime default if unset. May also be set in PodSecurityContext.
                                          runAsNonRoot:
                                            type: boolean
                                            description: Indicates that the container must run as a non-root user.
                                          runAsUser:
                                            type: integer
                                            description: The UID to run the entrypoint of the container process. Defaults to user specified in image metadata if unspecified. May also be set in PodSecurityContext.
                                          seLinuxOptions:
                                            type: object
                                            description: The SELinux context to be applied to the container. If unspecified, the container runtime will allocate a random SELinux context for each container.
                                            title: io.k8s.api.core.v1.SELinuxOptions
                                            properties:
                                              level:
                                                type: string
                                                description: Level is SELinux level label that applies to the container.
                                              role:
                                                type: string
                                                description: Role is a SELinux role label that applies to the container.
                                              type:
                                                type: string
                                                description: Type is a SELinux type label that applies to the container.
                                              user:
                                                type: string
                                                description: User is a SELinux user label that applies to the container.
                                          seccompProfile:
                                            type: object
                                            description: The seccomp options to use by this container. If seccomp options are provided at both the pod & container level, the container options override the pod options.
                                            required:
                                              - type
                                            title: io.k8s.api.core.v1.SeccompProfile
                                            properties:
                                              localhostProfile:
                                                type: string
                                                description: localhostProfile indicates a profile defined in a file on the node should be used. The profile must be preconfigured on the node to work.
                                              type:
                                                type: string
                                                description: 'type indicates which kind of seccomp profile will be applied. Valid options are:'
                                                enum:
                                                  - Localhost
                                                  - RuntimeDefault
                                                  - Unconfined
                                          windowsOptions:
                                            type: object
                                            description: The Windows specific settings applied to all containers. If unspecified, the options from the PodSecurityContext will be used.
                                            title: io.k8s.api.core.v1.WindowsSecurityContextOptions
                                            properties:
                                              gmsaCredentialSpec:
                                                type: string
                                                description: GMSACredentialSpec is where the GMSA admission webhook (https://github.com/kubernetes-sigs/windows-gmsa) inlines the contents of the GMSA credential spec named by the GMSACredentialSpecName field.
                                              gmsaCredentialSpecName:
                                                type: string
                                                description: GMSACredentialSpecName is the name of the GMSA credential spec to use.
                                              hostProcess:
                                                type: boolean
                                                description: HostProcess determines if a container should be run as a 'Host Process' container.
                                              runAsUserName:
                                                type: string
                                                description: The UserName in Windows to run the entrypoint of the container process. Defaults to the user specified in image metadata if unspecified.
                                      startupProbe:
                                        type: object
                                        description: StartupProbe indicates that the Pod has successfully initialized. If specified, no other probes are executed until this completes successfully.
                                        title: io.k8s.api.core.v1.Probe
                                        properties:
                                          exec:
                                            type: object
                                            description: Exec specifies a command to execute in the container.
                                            title: io.k8s.api.core.v1.ExecAction
                                            properties:
                                              command:
                                                type: array
                                                description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                items:
                                                  type: string
                                          failureThreshold:
                                            type: integer
                                            description: Minimum consecutive failures for the probe to be considered failed after having succeeded. Defaults to 3. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          grpc:
                                            type: object
                                            description: GRPC specifies a GRPC HealthCheckRequest.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.GRPCAction
                                            properties:
                                              port:
                                                type: integer
                                                description: Port number of the gRPC service. Number must be in the range 1 to 65535.
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              service:
                                                type: string
                                                description: Service is the name of the service to place in the gRPC HealthCheckRequest (see https://github.com/grpc/grpc/blob/master/doc/health-checking.md).
                                          httpGet:
                                            type: object
                                            description: HTTPGet specifies an HTTP GET request to perform.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.HTTPGetAction
                                            properties:
                                              host:
                                                type: string
                                                description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                              httpHeaders:
                                                type: array
                                                description: Custom headers to set in the request. HTTP allows repeated headers.
                                                items:
                                                  type: object
                                                  required:
                                                    - name
                                                    - value
                                                  title: io.k8s.api.core.v1.HTTPHeader
                                                  properties:
                                                    name:
                                                      type: string
                                                      description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                    value:
                                                      type: string
                                                      description: The header field value
                                              path:
                                                type: string
                                                description: Path to access on the HTTP server.
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                              scheme:
                                                type: string
                                                description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                enum:
                                                  - HTTP
                                                  - HTTPS
                                          initialDelaySeconds:
                                            type: integer
                                            description: Number of seconds after the container has started before liveness probes are initiated.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often (in seconds) to perform the probe. Default to 10 seconds. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          successThreshold:
                                            type: integer
                                            description: Minimum consecutive successes for the probe to be considered successful after having failed. Defaults to 1. Must be 1 for liveness and startup.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          tcpSocket:
                                            type: object
                                            description: TCPSocket specifies a connection to a TCP port.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.TCPSocketAction
                                            properties:
                                              host:
                                                type: string
                                                description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          terminationGracePeriodSeconds:
                                            type: integer
                                            description: Optional duration in seconds the pod needs to terminate gracefully upon probe failure.
                                          timeoutSeconds:
                                            type: integer
                                            description: Number of seconds after which the probe times out. Defaults to 1 second.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                      stdin:
                                        type: boolean
                                        description: Whether this container should allocate a buffer for stdin in the container runtime.
                                      stdinOnce:
                                        type: boolean
                                        description: Whether the container runtime should close the stdin channel after it has been opened by a single attach.
                                      terminationMessagePath:
                                        type: string
                                        description: "Optional: Path at which the file to which the container's termination message will be written is mounted into the container's filesystem."
                                      terminationMessagePolicy:
                                        type: string
                                        description: Indicate how the termination message should be populated.
                                        enum:
                                          - FallbackToLogsOnError
                                          - File
                                      tty:
                                        type: boolean
                                        description: Whether this container should allocate a TTY for itself, also requires 'stdin' to be true. Default is false.
                                      volumeDevices:
                                        type: array
                                        description: volumeDevices is the list of block devices to be used by the container.
                                        x-kubernetes-list-map-keys:
                                          - devicePath
                                        x-kubernetes-list-type: map
                                        items:
                                          type: object
                                          required:
                                            - devicePath
                                            - name
                                          title: io.k8s.api.core.v1.VolumeDevice
                                          properties:
                                            devicePath:
                                              type: string
                                              description: devicePath is the path inside of the container that the device will be mapped to.
                                            name:
                                              type: string
                                              description: name must match the name of a persistentVolumeClaim in the pod
                                      volumeMounts:
                                        type: array
                                        description: Pod volumes to mount into the container's filesystem. Cannot be updated.
                                        x-kubernetes-list-map-keys:
                                          - mountPath
                                        x-kubernetes-list-type: map
                                        items:
                                          type: object
                                          required:
                                            - mountPath
                                            - name
                                          title: io.k8s.api.core.v1.VolumeMount
                                          properties:
                                            mountPath:
                                              type: string
                                              description: Path within the container at which the volume should be mounted. Must not contain ':'.
                                            mountPropagation:
                                              type: string
                                              description: mountPropagation determines how mounts are propagated from the host to container and the other way around. When not set, MountPropagationNone is used.
                                              enum:
                                                - Bidirectional
                                                - HostToContainer
                                                - None
                                            name:
                                              type: string
                                              description: This must match the Name of a Volume.
                                            readOnly:
                                              type: boolean
                                              description: Mounted read-only if true, read-write otherwise (false or unspecified). Defaults to false.
                                            recursiveReadOnly:
                                              type: string
                                              description: RecursiveReadOnly specifies whether read-only mounts should be handled recursively.
                                            subPath:
                                              type: string
                                              description: Path within the volume from which the container's volume should be mounted. Defaults to "" (volume's root).
                                            subPathExpr:
                                              type: string
                                              description: Expanded path within the volume from which the container's volume should be mounted.
                                      workingDir:
                                        type: string
                                        description: Container's working directory. If not specified, the container runtime's default will be used, which might be configured in the container image.
                                nodeName:
                                  type: string
                                  description: NodeName indicates in which node this pod is scheduled. If empty, this pod is a candidate for scheduling by the scheduler defined in schedulerName.
                                nodeSelector:
                                  type: object
                                  description: NodeSelector is a selector which must be true for the pod to fit on a node. Selector which must match a node's labels for the pod to be scheduled on that node.
                                  additionalProperties:
                                    type: string
                                os:
                                  type: object
                                  description: Specifies the OS of the containers in the pod. Some pod and container fields are restricted if this is set.
                                  required:
                                    - name
                                  title: io.k8s.api.core.v1.PodOS
                                  properties:
                                    name:
                                      type: string
                                      description: Name is the name of the operating system. The currently supported values are linux and windows.
                                overhead:
                                  type: object
                                  description: Overhead represents the resource overhead associated with running a pod for a given RuntimeClass.
                                  additionalProperties:
                                    pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                preemptionPolicy:
                                  type: string
                                  description: PreemptionPolicy is the Policy for preempting pods with lower priority. One of Never, PreemptLowerPriority. Defaults to PreemptLowerPriority if unset.
                                  enum:
                                    - Never
                                    - PreemptLowerPriority
                                priority:
                                  type: integer
                                  description: The priority value. Various system components use this field to find the priority of the pod.
                                  minimum: -2147483648
                                  maximum: 2147483647
                                priorityClassName:
                                  type: string
                                  description: If specified, indicates the pod's priority. "system-node-critical" and "system-cluster-critical" are two special keywords which indicate the highest priorities with the former being the highest priority.
                                readinessGates:
                                  type: array
                                  description: If specified, all readiness gates will be evaluated for pod readiness.
                                  items:
                                    type: object
                                    required:
                                      - conditionType
                                    title: io.k8s.api.core.v1.PodReadinessGate
                                    properties:
                                      conditionType:
                                        type: string
                                        description: ConditionType refers to a condition in the pod's condition list with matching type.
                                resourceClaims:
                                  type: array
                                  description: ResourceClaims defines which ResourceClaims must be allocated and reserved before the Pod is allowed to start.
                                  x-kubernetes-list-map-keys:
                                    - name
                                  x-kubernetes-list-type: map
                                  items:
                                    type: object
                                    required:
                                      - name
                                    title: io.k8s.api.core.v1.PodResourceClaim
                                    properties:
                                      name:
                                        type: string
                                        description: Name uniquely identifies this resource claim inside the pod. This must be a DNS_LABEL.
                                      resourceClaimName:
                                        type: string
                                        description: ResourceClaimName is the name of a ResourceClaim object in the same namespace as this pod.
                                      resourceClaimTemplateName:
                                        type: string
                                        description: ResourceClaimTemplateName is the name of a ResourceClaimTemplate object in the same namespace as this pod.
                                resources:
                                  type: object
                                  description: Resources is the total amount of CPU and Memory resources required by all containers in the pod.
                                  title: io.k8s.api.core.v1.ResourceRequirements
                                  properties:
                                    claims:
                                      type: array
                                      description: Claims lists the names of resources, defined in spec.resourceClaims, that are used by this container.
                                      x-kubernetes-list-map-keys:
                                        - name
                                      x-kubernetes-list-type: map
                                      items:
                                        type: object
                                        required:
                                          - name
                                        title: io.k8s.api.core.v1.ResourceClaim
                                        properties:
                                          name:
                                            type: string
                                            description: Name must match the name of one entry in pod.spec.resourceClaims of the Pod where this field is used. It makes that resource available inside a container.
                                          request:
                                            type: string
                                            description: Request is the name chosen for a request in the referenced claim.
                                    limits:
                                      type: object
                                      description: 'Limits describes the maximum amount of compute resources allowed. More info: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/'
                                      additionalProperties:
                                        pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                    requests:
                                      type: object
                                      description: Requests describes the minimum amount of compute resources required.
                                      additionalProperties:
                                        pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                restartPolicy:
                                  type: string
                                  description: Restart policy for all containers within the pod. One of Always, OnFailure, Never. In some contexts, only a subset of those values may be permitted.
                                  enum:
                                    - Always
                                    - Never
                                    - OnFailure
                                runtimeClassName:
                                  type: string
                                  description: RuntimeClassName refers to a RuntimeClass object in the node.k8s.io group, which should be used to run this pod.
                                schedulerName:
                                  type: string
                                  description: If specified, the pod will be dispatched by specified scheduler. If not specified, the pod will be dispatched by default scheduler.
                                schedulingGates:
                                  type: array
                                  description: SchedulingGates is an opaque list of values that if specified will block scheduling the pod.
                                  x-kubernetes-list-map-keys:
                                    - name
                                  x-kubernetes-list-type: map
                                  items:
                                    type: object
                                    required:
                                      - name
                                    title: io.k8s.api.core.v1.PodSchedulingGate
                                    properties:
                                      name:
                                        type: string
                                        description: Name of the scheduling gate. Each scheduling gate must have a unique name field.
                                securityContext:
                                  type: object
                                  description: 'SecurityContext holds pod-level security attributes and common container settings. Optional: Defaults to empty.'
                                  title: io.k8s.api.core.v1.PodSecurityContext
                                  properties:
                                    appArmorProfile:
                                      type: object
                                      description: appArmorProfile is the AppArmor options to use by the containers in this pod. Note that this field cannot be set when spec.os.name is windows.
                                      required:
                                        - type
                                      title: io.k8s.api.core.v1.AppArmorProfile
                                      properties:
                                        localhostProfile:
                                          type: string
                                          description: localhostProfile indicates a profile loaded on the node that should be used. The profile must be preconfigured on the node to work.
                                        type:
                                          type: string
                                          description: 'type indicates which kind of AppArmor profile will be applied. Valid options are:'
                                          enum:
                                            - Localhost
                                            - RuntimeDefault
                                            - Unconfined
                                    fsGroup:
                                      type: integer
                                      description: A special supplemental group that applies to all containers in a pod.
                                    fsGroupChangePolicy:
                                      type: string
                                      description: fsGroupChangePolicy defines behavior of changing ownership and permission of the volume before being exposed inside Pod.
                                      enum:
                                        - Always
                                        - OnRootMismatch
                                    runAsGroup:
                                      type: integer
                                      description: The GID to run the entrypoint of the container process. Uses runtime default if unset. May also be set in SecurityContext.
                                    runAsNonRoot:
                                      type: boolean
                                      description: Indicates that the container must run as a non-root user.
                                    runAsUser:
                                      type: integer
                                      description: The UID to run the entrypoint of the container process. Defaults to user specified in image metadata if unspecified. May also be set in SecurityContext.
                                    seLinuxChangePolicy:
                                      type: string
                                      description: seLinuxChangePolicy defines how the container's SELinux label is applied to all volumes used by the Pod.
                                    seLinuxOptions:
                                      type: object
                                      description: The SELinux context to be applied to all containers. If unspecified, the container runtime will allocate a random SELinux context for each container.
                                      title: io.k8s.api.core.v1.SELinuxOptions
                                      properties:
                                        level:
                                          type: string
                                          description: Level is SELinux level label that applies to the container.
                                        role:
                                          type: string
                                          description: Role is a SELinux role label that applies to the container.
                                        type:
                                          type: string
                                          description: Type is a SELinux type label that applies to the container.
                                        user:
                                          type: string
                                          description: User is a SELinux user label that applies to the container.
                                    seccompProfile:
                                      type: object
                                      description: The seccomp options to use by the containers in this pod. Note that this field cannot be set when spec.os.name is windows.
                                      required:
                                        - type
                                      title: io.k8s.api.core.v1.SeccompProfile
                                      properties:
                                        localhostProfile:
                                          type: string
                                          description: localhostProfile indicates a profile defined in a file on the node should be used. The profile must be preconfigured on the node to work.
                                        type:
                                          type: string
                                          description: 'type indicates which kind of seccomp profile will be applied. Valid options are:'
                                          enum:
                                            - Localhost
                                            - RuntimeDefault
                                            - Unconfined
                                    supplementalGroups:
                                      type: array
                                      description: A list of groups applied to the first process run in each container, in addition to the container's primary GID and fsGroup (if specified).
                                      items:
                                        type: integer
                                    supplementalGroupsPolicy:
                                      type: string
                                      description: Defines how supplemental groups of the first container processes are calculated. Valid values are "Merge" and "Strict".
                                      enum:
                                        - Merge
                                        - Strict
                                    sysctls:
                                      type: array
                                      description: Sysctls hold a list of namespaced sysctls used for the pod. Pods with unsupported sysctls (by the container runtime) might fail to launch.
                                      items:
                                        type: object
                                        required:
                                          - name
                                          - value
                                        title: io.k8s.api.core.v1.Sysctl
                                        properties:
                                          name:
                                            type: string
                                            description: Name of a property to set
                                          value:
                                            type: string
                                            description: Value of a property to set
                                    windowsOptions:
                                      type: object
                                      description: The Windows specific settings applied to all containers. If unspecified, the options within a container's SecurityContext will be used.
                                      title: io.k8s.api.core.v1.WindowsSecurityContextOptions
                                      properties:
                                        gmsaCredentialSpec:
                                          type: string
                                          description: GMSACredentialSpec is where the GMSA admission webhook (https://github.com/kubernetes-sigs/windows-gmsa) inlines the contents of the GMSA credential spec named by the GMSACredentialSpecName field.
                                        gmsaCredentialSpecName:
                                          type: string
                                          description: GMSACredentialSpecName is the name of the GMSA credential spec to use.
                                        hostProcess:
                                          type: boolean
                                          description: HostProcess determines if a container should be run as a 'Host Process' container.
                                        runAsUserName:
                                          type: string
                                          description: The UserName in Windows to run the entrypoint of the container process. Defaults to the user specified in image metadata if unspecified.
                                serviceAccount:
                                  type: string
                                  description: 'DeprecatedServiceAccount is a deprecated alias for ServiceAccountName. Deprecated: Use serviceAccountName instead.'
                                serviceAccountName:
                                  type: string
                                  description: ServiceAccountName is the name of the ServiceAccount to use to run this pod.
                                setHostnameAsFQDN:
                                  type: boolean
                                  description: If true the pod's hostname will be configured as the pod's FQDN, rather than the leaf name (the default).
                                shareProcessNamespace:
                                  type: boolean
                                  description: Share a single process namespace between all of the containers in a pod.
                                subdomain:
                                  type: string
                                  description: If specified, the fully qualified Pod hostname will be "<hostname>.<subdomain>.<pod namespace>.svc.<cluster domain>".
                                terminationGracePeriodSeconds:
                                  type: integer
                                  description: Optional duration in seconds the pod needs to terminate gracefully. May be decreased in delete request. Value must be non-negative integer.
                                tolerations:
                                  type: array
                                  description: If specified, the pod's tolerations.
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
                                topologySpreadConstraints:
                                  type: array
                                  description: TopologySpreadConstraints describes how a group of pods ought to spread across topology domains.
                                  x-kubernetes-list-map-keys:
                                    - topologyKey
                                    - whenUnsatisfiable
                                  x-kubernetes-list-type: map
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
                                                operator:
                                                  type: string
                                                  description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                                values:
                                                  type: array
                                                  description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                                  items:
                                                    type: string
                                          matchLabels:
                                            type: object
                                            description: matchLabels is a map of {key,value} pairs.
                                            additionalProperties:
                                              type: string
                                      matchLabelKeys:
                                        type: array
                                        description: MatchLabelKeys is a set of pod label keys to select the pods over which spreading will be calculated.
                                        items:
                                          type: string
                                      maxSkew:
                                        type: integer
                                        description: MaxSkew describes the degree to which pods may be unevenly distributed.
                                        minimum: -2147483648
                                        maximum: 2147483647
                                      minDomains:
                                        type: integer
                                        description: MinDomains indicates a minimum number of eligible domains.
                                        minimum: -2147483648
                                        maximum: 2147483647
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
                                      whenUnsatisfiable:
                                        type: string
                                        description: WhenUnsatisfiable indicates how to deal with a pod if it doesn't satisfy the spread constraint. - DoNotSchedule (default) tells the scheduler not to schedule it. - ScheduleAnyway tells the scheduler to schedule the pod in any location,
                                        enum:
                                          - DoNotSchedule
                                          - ScheduleAnyway
                                volumes:
                                  type: array
                                  description: 'List of volumes that can be mounted by containers belonging to the pod. More info: https://kubernetes.io/docs/concepts/storage/volumes'
                                  x-kubernetes-list-map-keys:
                                    - name
                                  x-kubernetes-list-type: map
                                  items:
                                    type: object
                                    required:
                                      - name
                                    title: io.k8s.api.core.v1.Volume
                                    properties:
                                      awsElasticBlockStore:
                                        type: object
                                        description: awsElasticBlockStore represents an AWS Disk resource that is attached to a kubelet's host machine and then exposed to the pod.
                                        required:
                                          - volumeID
                                        title: io.k8s.api.core.v1.AWSElasticBlockStoreVolumeSource
                                        properties:
                                          fsType:
                                            type: string
                                            description: 'fsType is the filesystem type of the volume that you want to mount. Tip: Ensure that the filesystem type is supported by the host operating system.'
                                          partition:
                                            type: integer
                                            description: partition is the partition in the volume that you want to mount. If omitted, the default is to mount by volume name.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          readOnly:
                                            type: boolean
                                            description: 'readOnly value true will force the readOnly setting in VolumeMounts. More info: https://kubernetes.io/docs/concepts/storage/volumes#awselasticblockstore'
                                          volumeID:
                                            type: string
                                            description: volumeID is unique ID of the persistent disk resource in AWS (Amazon EBS volume).
                                      azureDisk:
                                        type: object
                                        description: 'azureDisk represents an Azure Data Disk mount on the host and bind mount to the pod. Deprecated: AzureDisk is deprecated.'
                                        required:
                                          - diskName
                                          - diskURI
                                        title: io.k8s.api.core.v1.AzureDiskVolumeSource
                                        properties:
                                          cachingMode:
                                            type: string
                                            description: 'cachingMode is the Host Caching mode: None, Read Only, Read Write.'
                                            enum:
                                              - None
                                              - ReadOnly
                                              - ReadWrite
                                          diskName:
                                            type: string
                                            description: diskName is the Name of the data disk in the blob storage
                                          diskURI:
                                            type: string
                                            description: diskURI is the URI of data disk in the blob storage
                                          fsType:
                                            type: string
                                            description: fsType is Filesystem type to mount. Must be a filesystem type supported by the host operating system. Ex. "ext4", "xfs", "ntfs".
                                          kind:
                                            type: string
                                            description: 'kind expected values are Shared: multiple blob disks per storage account  Dedicated: single blob disk per storage account  Managed: azure managed data disk (only in managed availability set). defaults to shared'
                                            enum:
                                              - Dedicated
                                              - Managed
                                              - Shared
                                          readOnly:
                                            type: boolean
                                            description: readOnly Defaults to false (read/write). ReadOnly here will force the ReadOnly setting in VolumeMounts.
                                      azureFile:
                                        type: object
                                        description: 'azureFile represents an Azure File Service mount on the host and bind mount to the pod. Deprecated: AzureFile is deprecated.'
                                        required:
                                          - secretName
                                          - shareName
                                        title: io.k8s.api.core.v1.AzureFileVolumeSource
                                        properties:
                                          readOnly:
                                            type: boolean
                                            description: readOnly defaults to false (read/write). ReadOnly here will force the ReadOnly setting in VolumeMounts.
                                          secretName:
                                            type: string
                                            description: secretName is the  name of secret that contains Azure Storage Account Name and Key
                                          shareName:
                                            type: string
                                            description: shareName is the azure share Name
                                      cephfs:
                                        type: object
                                        description: "cephFS represents a Ceph FS mount on the host that shares a pod's lifetime. Deprecated: CephFS is deprecated and the in-tree cephfs type is no longer supported."
                                        required:
                                          - monitors
                                        title: io.k8s.api.core.v1.CephFSVolumeSource
                                        properties:
                                          monitors:
                                            type: array
                                            description: 'monitors is Required: Monitors is a collection of Ceph monitors More info: https://examples.k8s.io/volumes/cephfs/README.md#how-to-use-it'
                                            items:
                                              type: string
                                          path:
                                            type: string
                                            description: 'path is Optional: Used as the mounted root, rather than the full Ceph tree, default is /'
                                          readOnly:
                                            type: boolean
                                            description: 'readOnly is Optional: Defaults to false (read/write). ReadOnly here will force the ReadOnly setting in VolumeMounts.'
                                          secretFile:
                                            type: string
                                            description: 'secretFile is Optional: SecretFile is the path to key ring for User, default is /etc/ceph/user.secret More info: https://examples.k8s.io/volumes/cephfs/README.md#how-to-use-it'
                                          secretRef:
                                            type: object
                                            description: 'secretRef is Optional: SecretRef is reference to the authentication secret for User, default is empty.'
                                            title: io.k8s.api.core.v1.LocalObjectReference
                                            properties:
                                              name:
                                                type: string
                                                description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                default: ''
                                          user:
                                            type: string
                                            description: 'user is optional: User is the rados user name, default is admin More info: https://examples.k8s.io/volumes/cephfs/README.md#how-to-use-it'
                                      cinder:
                                        type: object
                                        description: 'cinder represents a cinder volume attached and mounted on kubelets host machine. Deprecated: Cinder is deprecated.'
                                        required:
                                          - volumeID
                                        title: io.k8s.api.core.v1.CinderVolumeSource
                                        properties:
                                          fsType:
                                            type: string
                                            description: 'fsType is the filesystem type to mount. Must be a filesystem type supported by the host operating system. Examples: "ext4", "xfs", "ntfs".'
                                          readOnly:
                                            type: boolean
                                            description: readOnly defaults to false (read/write). ReadOnly here will force the ReadOnly setting in VolumeMounts.
                                          secretRef:
                                            type: object
                                            description: 'secretRef is optional: points to a secret object containing parameters used to connect to OpenStack.'
                                            title: io.k8s.api.core.v1.LocalObjectReference
                                            properties:
                                              name:
                                                type: string
                                                description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                default: ''
                                          volumeID:
                                            type: string
                                            description: 'volumeID used to identify the volume in cinder. More info: https://examples.k8s.io/mysql-cinder-pd/README.md'
                                      configMap:
                                        type: object
                                        description: configMap represents a configMap that should populate this volume
                                        title: io.k8s.api.core.v1.ConfigMapVolumeSource
                                        properties:
                                          defaultMode:
                                            type: integer
                                            description: 'defaultMode is optional: mode bits used to set permissions on created files by default.'
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          items:
                                            type: array
                                            description: items if unspecified, each key-value pair in the Data field of the referenced ConfigMap will be projected into the volume as a file whose name is the key and content is the value.
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - path
                                              title: io.k8s.api.core.v1.KeyToPath
                                              properties:
                                                key:
                                                  type: string
                                                  description: key is the key to project.
                                                mode:
                                                  type: integer
                                                  description: 'mode is Optional: mode bits used to set permissions on this file. Must be an octal value between 0000 and 0777 or a decimal value between 0 and 511.'
                                                  minimum: -2147483648
                                                  maximum: 2147483647
                                                path:
                                                  type: string
                                                  description: path is the relative path of the file to map the key to. May not be an absolute path. May not contain the path element '..'. May not start with the string '..'.
                                          name:
                                            type: string
                                            description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                          optional:
                                            type: boolean
                                            description: optional specify whether the ConfigMap or its keys must be defined
                                      csi:
                                        type: object
                                        description: csi (Container Storage Interface) represents ephemeral storage that is handled by certain external CSI drivers.
                                        required:
                                          - driver
                                        title: io.k8s.api.core.v1.CSIVolumeSource
                                        properties:
                                          driver:
                                            type: string
                                            description: driver is the name of the CSI driver that handles this volume. Consult with your admin for the correct name as registered in the cluster.
                                          fsType:
                                            type: string
                                            description: fsType to mount. Ex. "ext4", "xfs", "ntfs".
                                          nodePublishSecretRef:
                                            type: object
                                            description: nodePublishSecretRef is a reference to the secret object containing sensitive information to pass to the CSI driver to complete the CSI NodePublishVolume and NodeUnpublishVolume calls.
                                            title: io.k8s.api.core.v1.LocalObjectReference
                                            properties:
                                              name:
                                                type: string
                                                description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                default: ''
                                          readOnly:
                                            type: boolean
                                            description: readOnly specifies a read-only configuration for the volume. Defaults to false (read/write).
                                          volumeAttributes:
                                            type: object
                                            description: volumeAttributes stores driver-specific properties that are passed to the CSI driver. Consult your driver's documentation for supported values.
                                            additionalProperties:
                                              type: string
                                      downwardAPI:
                                        type: object
                                        description: downwardAPI represents downward API about the pod that should populate this volume
                                        title: io.k8s.api.core.v1.DownwardAPIVolumeSource
                                        properties:
                                          defaultMode:
                                            type: integer
                                            description: 'Optional: mode bits to use on created files by default. Must be a Optional: mode bits used to set permissions on created files by default.'
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          items:
                                            type: array
                                            description: Items is a list of downward API volume file
                                            items:
                                              type: object
                                              required:
                                                - path
                                              title: io.k8s.api.core.v1.DownwardAPIVolumeFile
                                              properties:
                                                fieldRef:
                                                  type: object
                                                  description: 'Required: Selects a field of the pod: only annotations, labels, name, namespace and uid are supported.'
                                                  required:
                                                    - fieldPath
                                                  title: io.k8s.api.core.v1.ObjectFieldSelector
                                                  properties:
                                                    apiVersion:
                                                      type: string
                                                      description: Version of the schema the FieldPath is written in terms of, defaults to "v1".
                                                    fieldPath:
                                                      type: string
                                                      description: Path of the field to select in the specified API version.
                                                mode:
                                                  type: integer
                                                  description: 'Optional: mode bits used to set permissions on this file, must be an octal value between 0000 and 0777 or a decimal value between 0 and 511.'
                                                  minimum: -2147483648
                                                  maximum: 2147483647
                                                path:
                                                  type: string
                                                  description: "Required: Path is  the relative path name of the file to be created. Must not be absolute or contain the '..' path. Must be utf-8 encoded."
                                                resourceFieldRef:
                                                  type: object
                                                  description: 'Selects a resource of the container: only resources limits and requests (limits.cpu, limits.memory, requests.cpu and requests.memory) are currently supported.'
                                                  required:
                                                    - resource
                                                  title: io.k8s.api.core.v1.ResourceFieldSelector
                                                  properties:
                                                    containerName:
                                                      type: string
                                                      description: 'Container name: required for volumes, optional for env vars'
                                                    divisor:
                                                      pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                                      description: Specifies the output format of the exposed resources, defaults to "1"
                                                    resource:
                                                      type: string
                                                      description: 'Required: resource to select'
                                      emptyDir:
                                        type: object
                                        description: "emptyDir represents a temporary directory that shares a pod's lifetime. More info: https://kubernetes.io/docs/concepts/storage/volumes#emptydir"
                                        title: io.k8s.api.core.v1.EmptyDirVolumeSource
                                        properties:
                                          medium:
                                            type: string
                                            description: medium represents what type of storage medium should back this directory. The default is "" which means to use the node's default medium.
                                          sizeLimit:
                                            pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                            description: sizeLimit is the total amount of local storage required for this EmptyDir volume. The size limit is also applicable for memory medium.
                                      ephemeral:
                                        type: object
                                        description: ephemeral represents a volume that is handled by a cluster storage driver.
                                        title: io.k8s.api.core.v1.EphemeralVolumeSource
                                        properties:
                                          volumeClaimTemplate:
                                            type: object
                                            description: Will be used to create a stand-alone PVC to provision the volume.
                                            required:
                                              - spec
                                            title: io.k8s.api.core.v1.PersistentVolumeClaimTemplate
                                            properties:
                                              metadata:
                                                type: object
                                                description: May contain labels and annotations that will be copied into the PVC when creating it. No other fields are allowed and will be rejected during validation.
                                                properties:
                                                  name:
                                                    type: string
                                                  generateName:
                                                    type: string
                                                  namespace:
                                                    type: string
                                                  labels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                  annotations:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                  finalizers:
                                                    type: array
                                                    items:
                                                      type: string
                                                  creationTimestamp:
                                                    type: string
                                                    format: date-time
                                              spec:
                                                type: object
                                                description: The specification for the PersistentVolumeClaim. The entire content is copied unchanged into the PVC that gets created from this template.
                                                title: io.k8s.api.core.v1.PersistentVolumeClaimSpec
                                                properties:
                                                  accessModes:
                                                    type: array
                                                    description: 'accessModes contains the desired access modes the volume should have. More info: https://kubernetes.io/docs/concepts/storage/persistent-volumes#access-modes-1'
                                                    items:
                                                      type: string
                                                      enum:
                                                        - ReadOnlyMany
                                                        - ReadWriteMany
                                                        - ReadWriteOnce
                                                        - ReadWriteOncePod
                                                  dataSource:
                                                    type: object
                                                    description: 'dataSource field can be used to specify either: * An existing VolumeSnapshot object (snapshot.storage.k8s.io/VolumeSnapshot) * An existing PVC (PersistentVolumeClaim) If the provisioner or an external controller can support the specified data source, it will create a new volume based on the contents of the specified data source.'
                                                    required:
                                                      - kind
                                                      - name
                                                    title: io.k8s.api.core.v1.TypedLocalObjectReference
                                                    properties:
                                                      apiGroup:
                                                        type: string
                                                        description: APIGroup is the group for the resource being referenced. If APIGroup is not specified, the specified Kind must be in the core API group.
                                                      kind:
                                                        type: string
                                                        description: Kind is the type of resource being referenced
                                                      name:
                                                        type: string
                                                        description: Name is the name of resource being referenced
                                                  dataSourceRef:
                                                    type: object
                                                    description: dataSourceRef specifies the object from which to populate the volume with data, if a non-empty volume is desired.
                                                    required:
                                                      - kind
                                                      - name
                                                    title: io.k8s.api.core.v1.TypedObjectReference
                                                    properties:
                                                      apiGroup:
                                                        type: string
                                                        description: APIGroup is the group for the resource being referenced. If APIGroup is not specified, the specified Kind must be in the core API group.
                                                      kind:
                                                        type: string
                                                        description: Kind is the type of resource being referenced
                                                      name:
                                                        type: string
                                                        description: Name is the name of resource being referenced
                                                      namespace:
                                                        type: string
                                                        description: Namespace is the namespace of resource being referenced Note that when a namespace is specified, a gateway.networking.k8s.io/ReferenceGrant object is required in the referent namespace to allow that namespace's owner to accept the reference.
                                                  resources:
                                                    type: object
                                                    description: resources represents the minimum resources the volume should have.
                                                    title: io.k8s.api.core.v1.VolumeResourceRequirements
                                                    properties:
                                                      limits:
                                                        type: object
                                                        description: 'Limits describes the maximum amount of compute resources allowed. More info: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/'
                                                        additionalProperties:
                                                          pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                                      requests:
                                                        type: object
                                                        description: Requests describes the minimum amount of compute resources required.
                                                        additionalProperties:
                                                          pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                                  selector:
                                                    type: object
                                                    description: selector is a label query over volumes to consider for binding.
                                                    title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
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
                                                            operator:
                                                              type: string
                                                              description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                                            values:
                                                              type: array
                                                              description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                                              items:
                                                                type: string
                                                      matchLabels:
                                                        type: object
                                                        description: matchLabels is a map of {key,value} pairs.
                                                        additionalProperties:
                                                          type: string
                                                  storageClassName:
                                                    type: string
                                                    description: 'storageClassName is the name of the StorageClass required by the claim. More info: https://kubernetes.io/docs/concepts/storage/persistent-volumes#class-1'
                                                  volumeAttributesClassName:
                                                    type: string
                                                    description: volumeAttributesClassName may be used to set the VolumeAttributesClass used by this claim.
                                                  volumeMode:
                                                    type: string
                                                    description: volumeMode defines what type of volume is required by the claim. Value of Filesystem is implied when not included in claim spec.
                                                    enum:
                                                      - Block
                                                      - Filesystem
                                                  volumeName:
                                                    type: string
                                                    description: volumeName is the binding reference to the PersistentVolume backing this claim.
                                      fc:
                                        type: object
                                        description: fc represents a Fibre Channel resource that is attached to a kubelet's host machine and then exposed to the pod.
                                        title: io.k8s.api.core.v1.FCVolumeSource
                                        properties:
                                          fsType:
                                            type: string
                                            description: fsType is the filesystem type to mount. Must be a filesystem type supported by the host operating system. Ex. "ext4", "xfs", "ntfs".
                                          lun:
                                            type: integer
                                            description: 'lun is Optional: FC target lun number'
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          readOnly:
                                            type: boolean
                                            description: 'readOnly is Optional: Defaults to false (read/write). ReadOnly here will force the ReadOnly setting in VolumeMounts.'
                                          targetWWNs:
                                            type: array
                                            description: 'targetWWNs is Optional: FC target worldwide names (WWNs)'
                                            items:
                                              type: string
                                          wwids:
                                            type: array
                                            description: 'wwids Optional: FC volume world wide identifiers (wwids) Either wwids or combination of targetWWNs and lun must be set, but not both simultaneously.'
                                            items:
                                              type: string
                                      flexVolume:
                                        type: object
                                        description: 'flexVolume represents a generic volume resource that is provisioned/attached using an exec based plugin. Deprecated: FlexVolume is deprecated.'
                                        required:
                                          - driver
                                        title: io.k8s.api.core.v1.FlexVolumeSource
                                        properties:
                                          driver:
                                            type: string
                                            description: driver is the name of the driver to use for this volume.
                                          fsType:
                                            type: string
                                            description: fsType is the filesystem type to mount. Must be a filesystem type supported by the host operating system. Ex. "ext4", "xfs", "ntfs".
                                          options:
                                            type: object
                                            description: 'options is Optional: this field holds extra command options if any.'
                                            additionalProperties:
                                              type: string
                                          readOnly:
                                            type: boolean
                                            description: 'readOnly is Optional: defaults to false (read/write). ReadOnly here will force the ReadOnly setting in VolumeMounts.'
                                          secretRef:
                                            type: object
                                            description: 'secretRef is Optional: secretRef is reference to the secret object containing sensitive information to pass to the plugin scripts.'
                                            title: io.k8s.api.core.v1.LocalObjectReference
                                            properties:
                                              name:
                                                type: string
                                                description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                default: ''
                                      flocker:
                                        type: object
                                        description: flocker represents a Flocker volume attached to a kubelet's host machine. This depends on the Flocker control service being running.
                                        title: io.k8s.api.core.v1.FlockerVolumeSource
                                        properties:
                                          datasetName:
                                            type: string
                                            description: datasetName is Name of the dataset stored as metadata -> name on the dataset for Flocker should be considered as deprecated
                                          datasetUUID:
                                            type: string
                                            description: datasetUUID is the UUID of the dataset. This is unique identifier of a Flocker dataset
                                      gcePersistentDisk:
                                        type: object
                                        description: gcePersistentDisk represents a GCE Disk resource that is attached to a kubelet's host machine and then exposed to the pod.
                                        required:
                                          - pdName
                                        title: io.k8s.api.core.v1.GCEPersistentDiskVolumeSource
                                        properties:
                                          fsType:
                                            type: string
                                            description: 'fsType is filesystem type of the volume that you want to mount. Tip: Ensure that the filesystem type is supported by the host operating system.'
                                          partition:
                                            type: integer
                                            description: partition is the partition in the volume that you want to mount. If omitted, the default is to mount by volume name.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          pdName:
                                            type: string
                                            description: pdName is unique name of the PD resource in GCE. Used to identify the disk in GCE.
                                          readOnly:
                                            type: boolean
                                            description: readOnly here will force the ReadOnly setting in VolumeMounts. Defaults to false.
                                      gitRepo:
                                        type: object
                                        description: 'gitRepo represents a git repository at a particular revision. Deprecated: GitRepo is deprecated.'
                                        required:
                                          - repository
                                        title: io.k8s.api.core.v1.GitRepoVolumeSource
                                        properties:
                                          directory:
                                            type: string
                                            description: directory is the target directory name. Must not contain or start with '..'. If '.' is supplied, the volume directory will be the git repository.
                                          repository:
                                            type: string
                                            description: repository is the URL
                                          revision:
                                            type: string
                                            description: revision is the commit hash for the specified revision.
                                      glusterfs:
                                        type: object
                                        description: glusterfs represents a Glusterfs mount on the host that shares a pod's lifetime.
                                        required:
                                          - endpoints
                                          - path
                                        title: io.k8s.api.core.v1.GlusterfsVolumeSource
                                        properties:
                                          endpoints:
                                            type: string
                                            description: endpoints is the endpoint name that details Glusterfs topology.
                                          path:
                                            type: string
                                            description: 'path is the Glusterfs volume path. More info: https://examples.k8s.io/volumes/glusterfs/README.md#create-a-pod'
                                          readOnly:
                                            type: boolean
                                            description: readOnly here will force the Glusterfs volume to be mounted with read-only permissions. Defaults to false.
                                      hostPath:
                                        type: object
                                        description: hostPath represents a pre-existing file or directory on the host machine that is directly exposed to the container.
                                        required:
                                          - path
                                        title: io.k8s.api.core.v1.HostPathVolumeSource
                                        properties:
                                          path:
                                            type: string
                                            description: path of the directory on the host. If the path is a symlink, it will follow the link to the real path.
                                          type:
                                            type: string
                                            description: 'type for HostPath Volume Defaults to "" More info: https://kubernetes.io/docs/concepts/storage/volumes#hostpath'
                                            enum:
                                              - ''
                                              - BlockDevice
                                              - CharDevice
                                              - Directory
                                              - DirectoryOrCreate
                                              - File
                                              - FileOrCreate
                                              - Socket
                                      image:
                                        type: object
                                        description: image represents an OCI object (a container image or artifact) pulled and mounted on the kubelet's host machine.
                                        title: io.k8s.api.core.v1.ImageVolumeSource
                                        properties:
                                          pullPolicy:
                                            type: string
                                            description: 'Policy for pulling OCI objects. Possible values are: Always: the kubelet always attempts to pull the reference. Container creation will fail If the pull fails.'
                                            enum:
                                              - Always
                                              - IfNotPresent
                                              - Never
                                          reference:
                                            type: string
                                            description: 'Required: Image or artifact reference to be used. Behaves in the same way as pod.spec.containers[*].image.'
                                      iscsi:
                                        type: object
                                        description: iscsi represents an ISCSI Disk resource that is attached to a kubelet's host machine and then exposed to the pod.
                                        required:
                                          - iqn
                                          - lun
                                          - targetPortal
                                        title: io.k8s.api.core.v1.ISCSIVolumeSource
                                        properties:
                                          chapAuthDiscovery:
                                            type: boolean
                                            description: chapAuthDiscovery defines whether support iSCSI Discovery CHAP authentication
                                          chapAuthSession:
                                            type: boolean
                                            description: chapAuthSession defines whether support iSCSI Session CHAP authentication
                                          fsType:
                                            type: string
                                            description: 'fsType is the filesystem type of the volume that you want to mount. Tip: Ensure that the filesystem type is supported by the host operating system.'
                                          initiatorName:
                                            type: string
                                            description: initiatorName is the custom iSCSI Initiator Name.
                                          iqn:
                                            type: string
                                            description: iqn is the target iSCSI Qualified Name.
                                          iscsiInterface:
                                            type: string
                                            description: iscsiInterface is the interface Name that uses an iSCSI transport. Defaults to 'default' (tcp).
                                          lun:
                                            type: integer
                                            description: lun represents iSCSI Target Lun number.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          portals:
                                            type: array
                                            description: portals is the iSCSI Target Portal List. The portal is either an IP or ip_addr:port if the port is other than default (typically TCP ports 860 and 3260).
                                            items:
                                              type: string
                                          readOnly:
                                            type: boolean
                                            description: readOnly here will force the ReadOnly setting in VolumeMounts. Defaults to false.
                                          secretRef:
                                            type: object
                                            description: secretRef is the CHAP Secret for iSCSI target and initiator authentication
                                            title: io.k8s.api.core.v1.LocalObjectReference
                                            properties:
                                              name:
                                                type: string
                                                description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                default: ''
                                          targetPortal:
                                            type: string
                                            description: targetPortal is iSCSI Target Portal. The Portal is either an IP or ip_addr:port if the port is other than default (typically TCP ports 860 and 3260).
                                      name:
                                        type: string
                                        description: 'name of the volume. Must be a DNS_LABEL and unique within the pod. More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names'
                                      nfs:
                                        type: object
                                        description: "nfs represents an NFS mount on the host that shares a pod's lifetime More info: https://kubernetes.io/docs/concepts/storage/volumes#nfs"
                                        required:
                                          - path
                                          - server
                                        title: io.k8s.api.core.v1.NFSVolumeSource
                                        properties:
                                          path:
                                            type: string
                                            description: 'path that is exported by the NFS server. More info: https://kubernetes.io/docs/concepts/storage/volumes#nfs'
                                          readOnly:
                                            type: boolean
                                            description: readOnly here will force the NFS export to be mounted with read-only permissions. Defaults to false.
                                          server:
                                            type: string
                                            description: 'server is the hostname or IP address of the NFS server. More info: https://kubernetes.io/docs/concepts/storage/volumes#nfs'
                                      persistentVolumeClaim:
                                        type: object
                                        description: persistentVolumeClaimVolumeSource represents a reference to a PersistentVolumeClaim in the same namespace.
                                        required:
                                          - claimName
                                        title: io.k8s.api.core.v1.PersistentVolumeClaimVolumeSource
                                        properties:
                                          claimName:
                                            type: string
                                            description: claimName is the name of a PersistentVolumeClaim in the same namespace as the pod using this volume.
                                          readOnly:
                                            type: boolean
                                            description: readOnly Will force the ReadOnly setting in VolumeMounts. Default false.
                                      photonPersistentDisk:
                                        type: object
                                        description: photonPersistentDisk represents a PhotonController persistent disk attached and mounted on kubelets host machine.
                                        required:
                                          - pdID
                                        title: io.k8s.api.core.v1.PhotonPersistentDiskVolumeSource
                                        properties:
                                          fsType:
                                            type: string
                                            description: fsType is the filesystem type to mount. Must be a filesystem type supported by the host operating system. Ex. "ext4", "xfs", "ntfs".
                                          pdID:
                                            type: string
                                            description: pdID is the ID that identifies Photon Controller persistent disk
                                      portworxVolume:
                                        type: object
                                        description: 'portworxVolume represents a portworx volume attached and mounted on kubelets host machine. Deprecated: PortworxVolume is deprecated.'
                                        required:
                                          - volumeID
                                        title: io.k8s.api.core.v1.PortworxVolumeSource
                                        properties:
                                          fsType:
                                            type: string
                                            description: fSType represents the filesystem type to mount Must be a filesystem type supported by the host operating system. Ex. "ext4", "xfs".
                                          readOnly:
                                            type: boolean
                                            description: readOnly defaults to false (read/write). ReadOnly here will force the ReadOnly setting in VolumeMounts.
                                          volumeID:
                                            type: string
                                            description: volumeID uniquely identifies a Portworx volume
                                      projected:
                                        type: object
                                        description: projected items for all in one resources secrets, configmaps, and downward API
                                        title: io.k8s.api.core.v1.ProjectedVolumeSource
                                        properties:
                                          defaultMode:
                                            type: integer
                                            description: defaultMode are the mode bits used to set permissions on created files by default.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          sources:
                                            type: array
                                            description: sources is the list of volume projections. Each entry in this list handles one source.
                                            items:
                                              type: object
                                              title: io.k8s.api.core.v1.VolumeProjection
                                              properties:
                                                clusterTrustBundle:
                                                  type: object
                                                  description: ClusterTrustBundle allows a pod to access the `.spec.trustBundle` field of ClusterTrustBundle objects in an auto-updating file.
                                                  required:
                                                    - path
                                                  title: io.k8s.api.core.v1.ClusterTrustBundleProjection
                                                  properties:
                                                    labelSelector:
                                                      type: object
                                                      description: Select all ClusterTrustBundles that match this label selector. Only has effect if signerName is set. Mutually-exclusive with name.
                                                      title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                                      properties:
                                                        matchExpressions:
                                                          type: array
                                                          description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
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
                                                              operator:
                                                                type: string
                                                                description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                                              values:
                                                                type: array
                                                                description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                                                items:
                                                                  type: string
                                                        matchLabels:
                                                          type: object
                                                          description: matchLabels is a map of {key,value} pairs.
                                                          additionalProperties:
                                                            type: string
                                                    name:
                                                      type: string
                                                      description: Select a single ClusterTrustBundle by object name. Mutually-exclusive with signerName and labelSelector.
                                                    optional:
                                                      type: boolean
                                                      description: If true, don't block pod startup if the referenced ClusterTrustBundle(s) aren't available.
                                                    path:
                                                      type: string
                                                      description: Relative path from the volume root to write the bundle.
                                                    signerName:
                                                      type: string
                                                      description: Select all ClusterTrustBundles that match this signer name. Mutually-exclusive with name.
                                                configMap:
                                                  type: object
                                                  description: configMap information about the configMap data to project
                                                  title: io.k8s.api.core.v1.ConfigMapProjection
                                                  properties:
                                                    items:
                                                      type: array
                                                      description: items if unspecified, each key-value pair in the Data field of the referenced ConfigMap will be projected into the volume as a file whose name is the key and content is the value.
                                                      items:
                                                        type: object
                                                        required:
                                                          - key
                                                          - path
                                                        title: io.k8s.api.core.v1.KeyToPath
                                                        properties:
                                                          key:
                                                            type: string
                                                            description: key is the key to project.
                                                          mode:
                                                            type: integer
                                                            description: 'mode is Optional: mode bits used to set permissions on this file. Must be an octal value between 0000 and 0777 or a decimal value between 0 and 511.'
                                                            minimum: -2147483648
                                                            maximum: 2147483647
                                                          path:
                                                            type: string
                                                            description: path is the relative path of the file to map the key to. May not be an absolute path. May not contain the path element '..'. May not start with the string '..'.
                                                    name:
                                                      type: string
                                                      description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                    optional:
                                                      type: boolean
                                                      description: optional specify whether the ConfigMap or its keys must be defined
                                                downwardAPI:
                                                  type: object
                                                  description: downwardAPI information about the downwardAPI data to project
                                                  title: io.k8s.api.core.v1.DownwardAPIProjection
                                                  properties:
                                                    items:
                                                      type: array
                                                      description: Items is a list of DownwardAPIVolume file
                                                      items:
                                                        type: object
                                                        required:
                                                          - path
                                                        title: io.k8s.api.core.v1.DownwardAPIVolumeFile
                                                        properties:
                                                          fieldRef:
                                                            type: object
                                                            description: 'Required: Selects a field of the pod: only annotations, labels, name, namespace and uid are supported.'
                                                            required:
                                                              - fieldPath
                                                            title: io.k8s.api.core.v1.ObjectFieldSelector
                                                            properties:
                                                              apiVersion:
                                                                type: string
                                                                description: Version of the schema the FieldPath is written in terms of, defaults to "v1".
                                                              fieldPath:
                                                                type: string
                                                                description: Path of the field to select in the specified API version.
                                                          mode:
                                                            type: integer
                                                            description: 'Optional: mode bits used to set permissions on this file, must be an octal value between 0000 and 0777 or a decimal value between 0 and 511.'
                                                            minimum: -2147483648
                                                            maximum: 2147483647
                                                          path:
                                                            type: string
                                                            description: "Required: Path is  the relative path name of the file to be created. Must not be absolute or contain the '..' path. Must be utf-8 encoded."
                                                          resourceFieldRef:
                                                            type: object
                                                            description: 'Selects a resource of the container: only resources limits and requests (limits.cpu, limits.memory, requests.cpu and requests.memory) are currently supported.'
                                                            required:
                                                              - resource
                                                            title: io.k8s.api.core.v1.ResourceFieldSelector
                                                            properties:
                                                              containerName:
                                                                type: string
                                                                description: 'Container name: required for volumes, optional for env vars'
                                                              divisor:
                                                                pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                                                description: Specifies the output format of the exposed resources, defaults to "1"
                                                              resource:
                                                                type: string
                                                                description: 'Required: resource to select'
                                                podCertificate:
                                                  type: object
                                                  description: Projects an auto-rotating credential bundle (private key and certificate chain) that the pod can use either as a TLS client or server.
                                                  required:
                                                    - keyType
                                                    - signerName
                                                  title: io.k8s.api.core.v1.PodCertificateProjection
                                                  properties:
                                                    certificateChainPath:
                                                      type: string
                                                      description: Write the certificate chain at this path in the projected volume.
                                                    credentialBundlePath:
                                                      type: string
                                                      description: Write the credential bundle at this path in the projected volume.
                                                    keyPath:
                                                      type: string
                                                      description: Write the key at this path in the projected volume.
                                                    keyType:
                                                      type: string
                                                      description: The type of keypair Kubelet will generate for the pod.
                                                    maxExpirationSeconds:
                                                      type: integer
                                                      description: maxExpirationSeconds is the maximum lifetime permitted for the certificate.
                                                      minimum: -2147483648
                                                      maximum: 2147483647
                                                    signerName:
                                                      type: string
                                                      description: Kubelet's generated CSRs will be addressed to this signer.
                                                secret:
                                                  type: object
                                                  description: secret information about the secret data to project
                                                  title: io.k8s.api.core.v1.SecretProjection
                                                  properties:
                                                    items:
                                                      type: array
                                                      description: items if unspecified, each key-value pair in the Data field of the referenced Secret will be projected into the volume as a file whose name is the key and content is the value.
                                                      items:
                                                        type: object
                                                        required:
                                                          - key
                                                          - path
                                                        title: io.k8s.api.core.v1.KeyToPath
                                                        properties:
                                                          key:
                                                            type: string
                                                            description: key is the key to project.
                                                          mode:
                                                            type: integer
                                                            description: 'mode is Optional: mode bits used to set permissions on this file. Must be an octal value between 0000 and 0777 or a decimal value between 0 and 511.'
                                                            minimum: -2147483648
                                                            maximum: 2147483647
                                                          path:
                                                            type: string
                                                            description: path is the relative path of the file to map the key to. May not be an absolute path. May not contain the path element '..'. May not start with the string '..'.
                                                    name:
                                                      type: string
                                                      description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                    optional:
                                                      type: boolean
                                                      description: optional field specify whether the Secret or its key must be defined
                                                serviceAccountToken:
                                                  type: object
                                                  description: serviceAccountToken is information about the serviceAccountToken data to project
                                                  required:
                                                    - path
                                                  title: io.k8s.api.core.v1.ServiceAccountTokenProjection
                                                  properties:
                                                    audience:
                                                      type: string
                                                      description: audience is the intended audience of the token.
                                                    expirationSeconds:
                                                      type: integer
                                                      description: expirationSeconds is the requested duration of validity of the service account token.
                                                    path:
                                                      type: string
                                                      description: path is the path relative to the mount point of the file to project the token into.
                                      quobyte:
                                        type: object
                                        description: quobyte represents a Quobyte mount on the host that shares a pod's lifetime.
                                        required:
                                          - registry
                                          - volume
                                        title: io.k8s.api.core.v1.QuobyteVolumeSource
                                        properties:
                                          group:
                                            type: string
                                            description: group to map volume access to Default is no group
                                          readOnly:
                                            type: boolean
                                            description: readOnly here will force the Quobyte volume to be mounted with read-only permissions. Defaults to false.
                                          registry:
                                            type: string
                                            description: registry represents a single or multiple Quobyte Registry services specified as a string as host:port pair (multiple entries are separated with commas) which acts as the central registry for volumes
                                          tenant:
                                            type: string
                                            description: tenant owning the given Quobyte volume in the Backend Used with dynamically provisioned Quobyte volumes, value is set by the plugin
                                          user:
                                            type: string
                                            description: user to map volume access to Defaults to serivceaccount user
                                          volume:
                                            type: string
                                            description: volume is a string that references an already created Quobyte volume by name.
                                      rbd:
                                        type: object
                                        description: rbd represents a Rados Block Device mount on the host that shares a pod's lifetime.
                                        required:
                                          - image
                                          - monitors
                                        title: io.k8s.api.core.v1.RBDVolumeSource
                                        properties:
                                          fsType:
                                            type: string
                                            description: 'fsType is the filesystem type of the volume that you want to mount. Tip: Ensure that the filesystem type is supported by the host operating system.'
                                          image:
                                            type: string
                                            description: 'image is the rados image name. More info: https://examples.k8s.io/volumes/rbd/README.md#how-to-use-it'
                                          keyring:
                                            type: string
                                            description: 'keyring is the path to key ring for RBDUser. Default is /etc/ceph/keyring. More info: https://examples.k8s.io/volumes/rbd/README.md#how-to-use-it'
                                          monitors:
                                            type: array
                                            description: 'monitors is a collection of Ceph monitors. More info: https://examples.k8s.io/volumes/rbd/README.md#how-to-use-it'
                                            items:
                                              type: string
                                          pool:
                                            type: string
                                            description: 'pool is the rados pool name. Default is rbd. More info: https://examples.k8s.io/volumes/rbd/README.md#how-to-use-it'
                                          readOnly:
                                            type: boolean
                                            description: 'readOnly here will force the ReadOnly setting in VolumeMounts. Defaults to false. More info: https://examples.k8s.io/volumes/rbd/README.md#how-to-use-it'
                                          secretRef:
                                            type: object
                                            description: secretRef is name of the authentication secret for RBDUser. If provided overrides keyring. Default is nil.
                                            title: io.k8s.api.core.v1.LocalObjectReference
                                            properties:
                                              name:
                                                type: string
                                                description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                default: ''
                                          user:
                                            type: string
                                            description: 'user is the rados user name. Default is admin. More info: https://examples.k8s.io/volumes/rbd/README.md#how-to-use-it'
                                      scaleIO:
                                        type: object
                                        description: scaleIO represents a ScaleIO persistent volume attached and mounted on Kubernetes nodes.
                                        required:
                                          - gateway
                                          - secretRef
                                          - system
                                        title: io.k8s.api.core.v1.ScaleIOVolumeSource
                                        properties:
                                          fsType:
                                            type: string
                                            description: fsType is the filesystem type to mount. Must be a filesystem type supported by the host operating system. Ex. "ext4", "xfs", "ntfs". Default is "xfs".
                                          gateway:
                                            type: string
                                            description: gateway is the host address of the ScaleIO API Gateway.
                                          protectionDomain:
                                            type: string
                                            description: protectionDomain is the name of the ScaleIO Protection Domain for the configured storage.
                                          readOnly:
                                            type: boolean
                                            description: readOnly Defaults to false (read/write). ReadOnly here will force the ReadOnly setting in VolumeMounts.
                                          secretRef:
                                            type: object
                                            description: secretRef references to the secret for ScaleIO user and other sensitive information. If this is not provided, Login operation will fail.
                                            title: io.k8s.api.core.v1.LocalObjectReference
                                            properties:
                                              name:
                                                type: string
                                                description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                default: ''
                                          sslEnabled:
                                            type: boolean
                                            description: sslEnabled Flag enable/disable SSL communication with Gateway, default false
                                          storageMode:
                                            type: string
                                            description: storageMode indicates whether the storage for a volume should be ThickProvisioned or ThinProvisioned. Default is ThinProvisioned.
                                          storagePool:
                                            type: string
                                            description: storagePool is the ScaleIO Storage Pool associated with the protection domain.
                                          system:
                                            type: string
                                            description: system is the name of the storage system as configured in ScaleIO.
                                          volumeName:
                                            type: string
                                            description: volumeName is the name of a volume already created in the ScaleIO system that is associated with this volume source.
                                      secret:
                                        type: object
                                        description: 'secret represents a secret that should populate this volume. More info: https://kubernetes.io/docs/concepts/storage/volumes#secret'
                                        title: io.k8s.api.core.v1.SecretVolumeSource
                                        properties:
                                          defaultMode:
                                            type: integer
                                            description: 'defaultMode is Optional: mode bits used to set permissions on created files by default.'
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          items:
                                            type: array
                                            description: items If unspecified, each key-value pair in the Data field of the referenced Secret will be projected into the volume as a file whose name is the key and content is the value.
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - path
                                              title: io.k8s.api.core.v1.KeyToPath
                                              properties:
                                                key:
                                                  type: string
                                                  description: key is the key to project.
                                                mode:
                                                  type: integer
                                                  description: 'mode is Optional: mode bits used to set permissions on this file. Must be an octal value between 0000 and 0777 or a decimal value between 0 and 511.'
                                                  minimum: -2147483648
                                                  maximum: 2147483647
                                                path:
                                                  type: string
                                                  description: path is the relative path of the file to map the key to. May not be an absolute path. May not contain the path element '..'. May not start with the string '..'.
                                          optional:
                                            type: boolean
                                            description: optional field specify whether the Secret or its keys must be defined
                                          secretName:
                                            type: string
                                            description: "secretName is the name of the secret in the pod's namespace to use. More info: https://kubernetes.io/docs/concepts/storage/volumes#secret"
                                      storageos:
                                        type: object
                                        description: storageOS represents a StorageOS volume attached and mounted on Kubernetes nodes.
                                        title: io.k8s.api.core.v1.StorageOSVolumeSource
                                        properties:
                                          fsType:
                                            type: string
                                            description: fsType is the filesystem type to mount. Must be a filesystem type supported by the host operating system. Ex. "ext4", "xfs", "ntfs".
                                          readOnly:
                                            type: boolean
                                            description: readOnly defaults to false (read/write). ReadOnly here will force the ReadOnly setting in VolumeMounts.
                                          secretRef:
                                            type: object
                                            description: secretRef specifies the secret to use for obtaining the StorageOS API credentials. If not specified, default values will be attempted.
                                            title: io.k8s.api.core.v1.LocalObjectReference
                                            properties:
                                              name:
                                                type: string
                                                description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                default: ''
                                          volumeName:
                                            type: string
                                            description: volumeName is the human-readable name of the StorageOS volume. Volume names are only unique within a namespace.
                                          volumeNamespace:
                                            type: string
                                            description: volumeNamespace specifies the scope of the volume within StorageOS. If no namespace is specified then the Pod's namespace will be used.
                                      vsphereVolume:
                                        type: object
                                        description: 'vsphereVolume represents a vSphere volume attached and mounted on kubelets host machine. Deprecated: VsphereVolume is deprecated.'
                                        required:
                                          - volumePath
                                        title: io.k8s.api.core.v1.VsphereVirtualDiskVolumeSource
                                        properties:
                                          fsType:
                                            type: string
                                            description: fsType is filesystem type to mount. Must be a filesystem type supported by the host operating system. Ex. "ext4", "xfs", "ntfs".
                                          storagePolicyID:
                                            type: string
                                            description: storagePolicyID is the storage Policy Based Management (SPBM) profile ID associated with the StoragePolicyName.
                                          storagePolicyName:
                                            type: string
                                            description: storagePolicyName is the storage Policy Based Management (SPBM) profile name.
                                          volumePath:
                                            type: string
                                            description: volumePath is the path that identifies vSphere volume vmdk
                        ttlSecondsAfterFinished:
                          type: integer
                          description: ttlSecondsAfterFinished limits the lifetime of a Job that has finished execution (either Complete or Failed).
                          minimum: -2147483648
                          maximum: 2147483647
                timeZone:
                  type: string
                  description: That of the schedule, such as Europe/Paris.
                  default: UTC
                  maxLength: 64
                concurrencyPolicy:
                  type: string
                  description: 'What happens when a Job is due and the last has not ended: both run, the new one waits, or the old one is deleted.'
                  default: Allow
                  enum:
                    - Allow
                    - Forbid
                    - Replace
                startingDeadlineSeconds:
                  type: integer
                  description: A Job that would be later than this is left out.
                  minimum: 10
                  maximum: 2147483647
                suspend:
                  type: boolean
                  description: Makes no further Job. Those that run go on.
                  default: false
                successfulJobsHistoryLimit:
                  type: integer
                  description: How many Jobs to keep that have succeeded.
                  default: 3
                  minimum: 0
                  maximum: 2147483647
                failedJobsHistoryLimit:
                  type: integer
                  description: How many Jobs to keep that have failed.
                  default: 1
                  minimum: 0
                  maximum: 2147483647
                schedule:
                  type: string
                  description: 'When to run, as in a crontab: "30 2 * * *" or "@daily".'
                  maxLength: 255
            status:
              type: object
              default:
                observedGeneration: -1
              properties:
                active:
                  type: array
                  description: The Jobs that have not ended.
                  items:
                    type: string
                lastScheduleTime:
                  type: string
                  description: The time that the newest Job was made for.
                  format: date-time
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
    - name: v2
      served: true
      storage: false
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Ready
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].status
        - name: Suspend
          type: boolean
          jsonPath: .spec.suspend
        - name: Last schedule
          type: date
          jsonPath: .status.lastScheduleTime
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
        - name: Status
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].message
      schema:
        openAPIV3Schema:
          type: object
          description: A Job that is made again and again, on a schedule.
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
                - jobTemplate
                - schedule
              properties:
                jobTemplate:
                  type: object
                  description: What each Job is made from.
                  title: io.k8s.api.batch.v1.JobTemplateSpec
                  properties:
                    metadata:
                      type: object
                      description: Standard object's metadata of the jobs created from this template.
                      properties:
                        name:
                          type: string
                        generateName:
                          type: string
                        namespace:
                          type: string
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
                        finalizers:
                          type: array
                          items:
                            type: string
                        creationTimestamp:
                          type: string
                          format: date-time
                    spec:
                      type: object
                      description: 'Specification of the desired behavior of the job. More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#spec-and-status'
                      required:
                        - template
                      title: io.k8s.api.batch.v1.JobSpec
                      properties:
                        activeDeadlineSeconds:
                          type: integer
                          description: Specifies the duration in seconds relative to the startTime that the job may be continuously active before the system tries to terminate it; value must be positive integer.
                        backoffLimit:
                          type: integer
                          description: Specifies the number of retries before marking this job failed. Defaults to 6, unless backoffLimitPerIndex (only Indexed Job) is specified.
                          minimum: -2147483648
                          maximum: 2147483647
                        backoffLimitPerIndex:
                          type: integer
                          description: Specifies the limit for the number of retries within an index before marking this index as failed.
                          minimum: -2147483648
                          maximum: 2147483647
                        completionMode:
                          type: string
                          description: completionMode specifies how Pod completions are tracked. It can be `NonIndexed` (default) or `Indexed`.
                          enum:
                            - Indexed
                            - NonIndexed
                        completions:
                          type: integer
                          description: Specifies the desired number of successfully finished pods the job should be run with.
                          minimum: -2147483648
                          maximum: 2147483647
                        managedBy:
                          type: string
                          description: ManagedBy field indicates the controller that manages a Job.
                        manualSelector:
                          type: boolean
                          description: manualSelector controls generation of pod labels and pod selectors. Leave `manualSelector` unset unless you are certain what you are doing.
                        maxFailedIndexes:
                          type: integer
                          description: Specifies the maximal number of failed indexes before marking the Job as failed, when backoffLimitPerIndex is set.
                          minimum: -2147483648
                          maximum: 2147483647
                        parallelism:
                          type: integer
                          description: Specifies the maximum desired number of pods the job should run at any given time.
                          minimum: -2147483648
                          maximum: 2147483647
                        podFailurePolicy:
                          type: object
                          description: Specifies the policy of handling failed pods.
                          required:
                            - rules
                          title: io.k8s.api.batch.v1.PodFailurePolicy
                          properties:
                            rules:
                              type: array
                              description: A list of pod failure policy rules. The rules are evaluated in order. Once a rule matches a Pod failure, the remaining of the rules are ignored.
                              items:
                                type: object
                                required:
                                  - action
                                title: io.k8s.api.batch.v1.PodFailurePolicyRule
                                properties:
                                  action:
                                    type: string
                                    description: 'Specifies the action taken on a pod failure when the requirements are satisfied. Possible values are:'
                                    enum:
                                      - Count
                                      - FailIndex
                                      - FailJob
                                      - Ignore
                                  onExitCodes:
                                    type: object
                                    description: Represents the requirement on the container exit codes.
                                    required:
                                      - operator
                                      - values
                                    title: io.k8s.api.batch.v1.PodFailurePolicyOnExitCodesRequirement
                                    properties:
                                      containerName:
                                        type: string
                                        description: Restricts the check for exit codes to the container with the specified name. When null, the rule applies to all containers.
                                      operator:
                                        type: string
                                        description: Represents the relationship between the container exit code(s) and the specified values.
                                        enum:
                                          - In
                                          - NotIn
                                      values:
                                        type: array
                                        description: Specifies the set of values.
                                        x-kubernetes-list-type: set
                                        items:
                                          type: integer
                                          minimum: -2147483648
                                          maximum: 2147483647
                                  onPodConditions:
                                    type: array
                                    description: Represents the requirement on the pod conditions. The requirement is represented as a list of pod condition patterns.
                                    items:
                                      type: object
                                      required:
                                        - status
                                        - type
                                      title: io.k8s.api.batch.v1.PodFailurePolicyOnPodConditionsPattern
                                      properties:
                                        status:
                                          type: string
                                          description: Specifies the required Pod condition status. To match a pod condition it is required that the specified status equals the pod condition status.
                                        type:
                                          type: string
                                          description: Specifies the required Pod condition type. To match a pod condition it is required that specified type equals the pod condition type.
                        podReplacementPolicy:
                          type: string
                          description: 'podReplacementPolicy specifies when to create replacement Pods. Possible values are: - TerminatingOrFailed means that we recreate pods'
                          enum:
                            - Failed
                            - TerminatingOrFailed
                        selector:
                          type: object
                          description: A label query over pods that should match the pod count. Normally, the system sets this field for you.
                          title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                          properties:
                            matchExpressions:
                              type: array
                              description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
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
                                  operator:
                                    type: string
                                    description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                  values:
                                    type: array
                                    description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                    items:
                                      type: string
                            matchLabels:
                              type: object
                              description: matchLabels is a map of {key,value} pairs.
                              additionalProperties:
                                type: string
                        successPolicy:
                          type: object
                          description: successPolicy specifies the policy when the Job can be declared as succeeded.
                          required:
                            - rules
                          title: io.k8s.api.batch.v1.SuccessPolicy
                          properties:
                            rules:
                              type: array
                              description: rules represents the list of alternative rules for the declaring the Jobs as successful before `.status.succeeded >= .spec.completions`.
                              items:
                                type: object
                                title: io.k8s.api.batch.v1.SuccessPolicyRule
                                properties:
                                  succeededCount:
                                    type: integer
                                    description: succeededCount specifies the minimal required size of the actual set of the succeeded indexes for the Job.
                                    minimum: -2147483648
                                    maximum: 2147483647
                                  succeededIndexes:
                                    type: string
                                    description: succeededIndexes specifies the set of indexes which need to be contained in the actual set of the succeeded indexes for the Job.
                        suspend:
                          type: boolean
                          description: suspend specifies whether the Job controller should create Pods or not. If a Job is created with suspend set to true, no Pods are created by the Job controller.
                        template:
                          type: object
                          description: Describes the pod that will be created when executing a job. The only allowed template.spec.restartPolicy values are "Never" or "OnFailure".
                          title: io.k8s.api.core.v1.PodTemplateSpec
                          properties:
                            metadata:
                              type: object
                              description: "Standard object's metadata. More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#metadata"
                              properties:
                                name:
                                  type: string
                                generateName:
                                  type: string
                                namespace:
                                  type: string
                                labels:
                                  type: object
                                  additionalProperties:
                                    type: string
                                annotations:
                                  type: object
                                  additionalProperties:
                                    type: string
                                finalizers:
                                  type: array
                                  items:
                                    type: string
                                creationTimestamp:
                                  type: string
                                  format: date-time
                            spec:
                              type: object
                              description: 'Specification of the desired behavior of the pod. More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#spec-and-status'
                              required:
                                - containers
                              title: io.k8s.api.core.v1.PodSpec
                              properties:
                                activeDeadlineSeconds:
                                  type: integer
                                  description: Optional duration in seconds the pod may be active on the node relative to StartTime before the system will actively try to mark it failed and kill associated containers.
                                affinity:
                                  type: object
                                  description: If specified, the pod's scheduling constraints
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
                                                          items:
                                                            type: string
                                                  matchFields:
                                                    type: array
                                                    description: A list of node selector requirements by node's fields.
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
                                                          items:
                                                            type: string
                                              weight:
                                                type: integer
                                                description: Weight associated with matching the corresponding nodeSelectorTerm, in the range 1-100.
                                                minimum: -2147483648
                                                maximum: 2147483647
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
                                              items:
                                                type: object
                                                title: io.k8s.api.core.v1.NodeSelectorTerm
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    description: A list of node selector requirements by node's labels.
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
                                                          items:
                                                            type: string
                                                  matchFields:
                                                    type: array
                                                    description: A list of node selector requirements by node's fields.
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
                                                          items:
                                                            type: string
                                    podAffinity:
                                      type: object
                                      description: Describes pod affinity scheduling rules (e.g. co-locate this pod in the same node, zone, etc. as some other pod(s)).
                                      title: io.k8s.api.core.v1.PodAffinity
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          description: The scheduler will prefer to schedule pods to nodes that satisfy the affinity expressions specified by this field, but it may choose a node that violates one or more of the expressions.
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
                                                            operator:
                                                              type: string
                                                              description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                                            values:
                                                              type: array
                                                              description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                                              items:
                                                                type: string
                                                      matchLabels:
                                                        type: object
                                                        description: matchLabels is a map of {key,value} pairs.
                                                        additionalProperties:
                                                          type: string
                                                  matchLabelKeys:
                                                    type: array
                                                    description: MatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    description: MismatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    description: A label query over the set of namespaces that the term applies to. The term is applied to the union of the namespaces selected by this field and the ones listed in the namespaces field. null selector and null or empty namespaces list means "this pod's namespace".
                                                    title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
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
                                                            operator:
                                                              type: string
                                                              description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                                            values:
                                                              type: array
                                                              description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                                              items:
                                                                type: string
                                                      matchLabels:
                                                        type: object
                                                        description: matchLabels is a map of {key,value} pairs.
                                                        additionalProperties:
                                                          type: string
                                                  namespaces:
                                                    type: array
                                                    description: namespaces specifies a static list of namespace names that the term applies to. The term is applied to the union of the namespaces listed in this field and the ones selected by namespaceSelector. null or empty namespaces list and null namespaceSelector means "this pod's namespace".
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                    description: This pod should be co-located (affinity) or not co-located (anti-affinity) with the pods matching the labelSelector in the specified namespaces, where co-located is defined as running on a node whose value of the label with key topologyKey matches that of any node on which any of the selected pods is running.
                                              weight:
                                                type: integer
                                                description: weight associated with matching the corresponding podAffinityTerm, in the range 1-100.
                                                minimum: -2147483648
                                                maximum: 2147483647
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          description: If the affinity requirements specified by this field are not met at scheduling time, the pod will not be scheduled onto the node.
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
                                                        operator:
                                                          type: string
                                                          description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                                        values:
                                                          type: array
                                                          description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                                          items:
                                                            type: string
                                                  matchLabels:
                                                    type: object
                                                    description: matchLabels is a map of {key,value} pairs.
                                                    additionalProperties:
                                                      type: string
                                              matchLabelKeys:
                                                type: array
                                                description: MatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                                items:
                                                  type: string
                                              mismatchLabelKeys:
                                                type: array
                                                description: MismatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                                items:
                                                  type: string
                                              namespaceSelector:
                                                type: object
                                                description: A label query over the set of namespaces that the term applies to. The term is applied to the union of the namespaces selected by this field and the ones listed in the namespaces field. null selector and null or empty namespaces list means "this pod's namespace".
                                                title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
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
                                                        operator:
                                                          type: string
                                                          description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                                        values:
                                                          type: array
                                                          description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                                          items:
                                                            type: string
                                                  matchLabels:
                                                    type: object
                                                    description: matchLabels is a map of {key,value} pairs.
                                                    additionalProperties:
                                                      type: string
                                              namespaces:
                                                type: array
                                                description: namespaces specifies a static list of namespace names that the term applies to. The term is applied to the union of the namespaces listed in this field and the ones selected by namespaceSelector. null or empty namespaces list and null namespaceSelector means "this pod's namespace".
                                                items:
                                                  type: string
                                              topologyKey:
                                                type: string
                                                description: This pod should be co-located (affinity) or not co-located (anti-affinity) with the pods matching the labelSelector in the specified namespaces, where co-located is defined as running on a node whose value of the label with key topologyKey matches that of any node on which any of the selected pods is running.
                                    podAntiAffinity:
                                      type: object
                                      description: Describes pod anti-affinity scheduling rules (e.g. avoid putting this pod in the same node, zone, etc. as some other pod(s)).
                                      title: io.k8s.api.core.v1.PodAntiAffinity
                                      properties:
                                        preferredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          description: The scheduler will prefer to schedule pods to nodes that satisfy the anti-affinity expressions specified by this field, but it may choose a node that violates one or more of the expressions.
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
                                                            operator:
                                                              type: string
                                                              description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                                            values:
                                                              type: array
                                                              description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                                              items:
                                                                type: string
                                                      matchLabels:
                                                        type: object
                                                        description: matchLabels is a map of {key,value} pairs.
                                                        additionalProperties:
                                                          type: string
                                                  matchLabelKeys:
                                                    type: array
                                                    description: MatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                                    items:
                                                      type: string
                                                  mismatchLabelKeys:
                                                    type: array
                                                    description: MismatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                                    items:
                                                      type: string
                                                  namespaceSelector:
                                                    type: object
                                                    description: A label query over the set of namespaces that the term applies to. The term is applied to the union of the namespaces selected by this field and the ones listed in the namespaces field. null selector and null or empty namespaces list means "this pod's namespace".
                                                    title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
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
                                                            operator:
                                                              type: string
                                                              description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                                            values:
                                                              type: array
                                                              description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                                              items:
                                                                type: string
                                                      matchLabels:
                                                        type: object
                                                        description: matchLabels is a map of {key,value} pairs.
                                                        additionalProperties:
                                                          type: string
                                                  namespaces:
                                                    type: array
                                                    description: namespaces specifies a static list of namespace names that the term applies to. The term is applied to the union of the namespaces listed in this field and the ones selected by namespaceSelector. null or empty namespaces list and null namespaceSelector means "this pod's namespace".
                                                    items:
                                                      type: string
                                                  topologyKey:
                                                    type: string
                                                    description: This pod should be co-located (affinity) or not co-located (anti-affinity) with the pods matching the labelSelector in the specified namespaces, where co-located is defined as running on a node whose value of the label with key topologyKey matches that of any node on which any of the selected pods is running.
                                              weight:
                                                type: integer
                                                description: weight associated with matching the corresponding podAffinityTerm, in the range 1-100.
                                                minimum: -2147483648
                                                maximum: 2147483647
                                        requiredDuringSchedulingIgnoredDuringExecution:
                                          type: array
                                          description: If the anti-affinity requirements specified by this field are not met at scheduling time, the pod will not be scheduled onto the node.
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
                                                        operator:
                                                          type: string
                                                          description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                                        values:
                                                          type: array
                                                          description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                                          items:
                                                            type: string
                                                  matchLabels:
                                                    type: object
                                                    description: matchLabels is a map of {key,value} pairs.
                                                    additionalProperties:
                                                      type: string
                                              matchLabelKeys:
                                                type: array
                                                description: MatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                                items:
                                                  type: string
                                              mismatchLabelKeys:
                                                type: array
                                                description: MismatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.
                                                items:
                                                  type: string
                                              namespaceSelector:
                                                type: object
                                                description: A label query over the set of namespaces that the term applies to. The term is applied to the union of the namespaces selected by this field and the ones listed in the namespaces field. null selector and null or empty namespaces list means "this pod's namespace".
                                                title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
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
                                                        operator:
                                                          type: string
                                                          description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                                        values:
                                                          type: array
                                                          description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                                          items:
                                                            type: string
                                                  matchLabels:
                                                    type: object
                                                    description: matchLabels is a map of {key,value} pairs.
                                                    additionalProperties:
                                                      type: string
                                              namespaces:
                                                type: array
                                                description: namespaces specifies a static list of namespace names that the term applies to. The term is applied to the union of the namespaces listed in this field and the ones selected by namespaceSelector. null or empty namespaces list and null namespaceSelector means "this pod's namespace".
                                                items:
                                                  type: string
                                              topologyKey:
                                                type: string
                                                description: This pod should be co-located (affinity) or not co-located (anti-affinity) with the pods matching the labelSelector in the specified namespaces, where co-located is defined as running on a node whose value of the label with key topologyKey matches that of any node on which any of the selected pods is running.
                                automountServiceAccountToken:
                                  type: boolean
                                  description: AutomountServiceAccountToken indicates whether a service account token should be automatically mounted.
                                containers:
                                  type: array
                                  description: List of containers belonging to the pod. Containers cannot currently be added or removed. There must be at least one container in a Pod. Cannot be updated.
                                  x-kubernetes-list-map-keys:
                                    - name
                                  x-kubernetes-list-type: map
                                  items:
                                    type: object
                                    required:
                                      - name
                                    title: io.k8s.api.core.v1.Container
                                    properties:
                                      args:
                                        type: array
                                        description: Arguments to the entrypoint. The container image's CMD is used if this is not provided.
                                        items:
                                          type: string
                                      command:
                                        type: array
                                        description: Entrypoint array. Not executed within a shell. The container image's ENTRYPOINT is used if this is not provided.
                                        items:
                                          type: string
                                      env:
                                        type: array
                                        description: List of environment variables to set in the container. Cannot be updated.
                                        x-kubernetes-list-map-keys:
                                          - name
                                        x-kubernetes-list-type: map
                                        items:
                                          type: object
                                          required:
                                            - name
                                          title: io.k8s.api.core.v1.EnvVar
                                          properties:
                                            name:
                                              type: string
                                              description: Name of the environment variable. May consist of any printable ASCII characters except '='.
                                            value:
                                              type: string
                                              description: Variable references $(VAR_NAME) are expanded using the previously defined environment variables in the container and any service environment variables.
                                            valueFrom:
                                              type: object
                                              description: Source for the environment variable's value. Cannot be used if value is not empty.
                                              title: io.k8s.api.core.v1.EnvVarSource
                                              properties:
                                                configMapKeyRef:
                                                  type: object
                                                  description: Selects a key of a ConfigMap.
                                                  required:
                                                    - key
                                                  title: io.k8s.api.core.v1.ConfigMapKeySelector
                                                  properties:
                                                    key:
                                                      type: string
                                                      description: The key to select.
                                                    name:
                                                      type: string
                                                      description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                    optional:
                                                      type: boolean
                                                      description: Specify whether the ConfigMap or its key must be defined
                                                fieldRef:
                                                  type: object
                                                  description: "Selects a field of the pod: supports metadata.name, metadata.namespace, `metadata.labels['<KEY>']`, `metadata.annotations['<KEY>']`, spec.nodeName, spec.serviceAccountName, status.hostIP, status.podIP, status.podIPs."
                                                  required:
                                                    - fieldPath
                                                  title: io.k8s.api.core.v1.ObjectFieldSelector
                                                  properties:
                                                    apiVersion:
                                                      type: string
                                                      description: Version of the schema the FieldPath is written in terms of, defaults to "v1".
                                                    fieldPath:
                                                      type: string
                                                      description: Path of the field to select in the specified API version.
                                                fileKeyRef:
                                                  type: object
                                                  description: FileKeyRef selects a key of the env file. Requires the EnvFiles feature gate to be enabled.
                                                  required:
                                                    - key
                                                    - path
                                                    - volumeName
                                                  title: io.k8s.api.core.v1.FileKeySelector
                                                  properties:
                                                    key:
                                                      type: string
                                                      description: The key within the env file. An invalid key will prevent the pod from starting.
                                                    optional:
                                                      type: boolean
                                                      description: Specify whether the file or its key must be defined. If the file or key does not exist, then the env var is not published.
                                                    path:
                                                      type: string
                                                      description: The path within the volume from which to select the file. Must be relative and may not contain the '..' path or start with '..'.
                                                    volumeName:
                                                      type: string
                                                      description: The name of the volume mount containing the env file.
                                                resourceFieldRef:
                                                  type: object
                                                  description: 'Selects a resource of the container: only resources limits and requests (limits.cpu, limits.memory, limits.ephemeral-storage, requests.cpu, requests.memory and requests.ephemeral-storage) are currently supported.'
                                                  required:
                                                    - resource
                                                  title: io.k8s.api.core.v1.ResourceFieldSelector
                                                  properties:
                                                    containerName:
                                                      type: string
                                                      description: 'Container name: required for volumes, optional for env vars'
                                                    divisor:
                                                      pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                                      description: Specifies the output format of the exposed resources, defaults to "1"
                                                    resource:
                                                      type: string
                                                      description: 'Required: resource to select'
                                                secretKeyRef:
                                                  type: object
                                                  description: Selects a key of a secret in the pod's namespace
                                                  required:
                                                    - key
                                                  title: io.k8s.api.core.v1.SecretKeySelector
                                                  properties:
                                                    key:
                                                      type: string
                                                      description: The key of the secret to select from. Must be a valid secret key.
                                                    name:
                                                      type: string
                                                      description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                    optional:
                                                      type: boolean
                                                      description: Specify whether the Secret or its key must be defined
                                      envFrom:
                                        type: array
                                        description: List of sources to populate environment variables in the container. The keys defined within a source may consist of any printable ASCII characters except '='.
                                        items:
                                          type: object
                                          title: io.k8s.api.core.v1.EnvFromSource
                                          properties:
                                            configMapRef:
                                              type: object
                                              description: The ConfigMap to select from
                                              title: io.k8s.api.core.v1.ConfigMapEnvSource
                                              properties:
                                                name:
                                                  type: string
                                                  description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                optional:
                                                  type: boolean
                                                  description: Specify whether the ConfigMap must be defined
                                            prefix:
                                              type: string
                                              description: Optional text to prepend to the name of each environment variable. May consist of any printable ASCII characters except '='.
                                            secretRef:
                                              type: object
                                              description: The Secret to select from
                                              title: io.k8s.api.core.v1.SecretEnvSource
                                              properties:
                                                name:
                                                  type: string
                                                  description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                optional:
                                                  type: boolean
                                                  description: Specify whether the Secret must be defined
                                      image:
                                        type: string
                                        description: Container image name.
                                      imagePullPolicy:
                                        type: string
                                        description: Image pull policy. One of Always, Never, IfNotPresent. Defaults to Always if :latest tag is specified, or IfNotPresent otherwise. Cannot be updated.
                                        enum:
                                          - Always
                                          - IfNotPresent
                                          - Never
                                      lifecycle:
                                        type: object
                                        description: Actions that the management system should take in response to container lifecycle events. Cannot be updated.
                                        title: io.k8s.api.core.v1.Lifecycle
                                        properties:
                                          postStart:
                                            type: object
                                            description: PostStart is called immediately after a container is created. If the handler fails, the container is terminated and restarted according to its restart policy.
                                            title: io.k8s.api.core.v1.LifecycleHandler
                                            properties:
                                              exec:
                                                type: object
                                                description: Exec specifies a command to execute in the container.
                                                title: io.k8s.api.core.v1.ExecAction
                                                properties:
                                                  command:
                                                    type: array
                                                    description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                    items:
                                                      type: string
                                              httpGet:
                                                type: object
                                                description: HTTPGet specifies an HTTP GET request to perform.
                                                required:
                                                  - port
                                                title: io.k8s.api.core.v1.HTTPGetAction
                                                properties:
                                                  host:
                                                    type: string
                                                    description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                                  httpHeaders:
                                                    type: array
                                                    description: Custom headers to set in the request. HTTP allows repeated headers.
                                                    items:
                                                      type: object
                                                      required:
                                                        - name
                                                        - value
                                                      title: io.k8s.api.core.v1.HTTPHeader
                                                      properties:
                                                        name:
                                                          type: string
                                                          description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                        value:
                                                          type: string
                                                          description: The header field value
                                                  path:
                                                    type: string
                                                    description: Path to access on the HTTP server.
                                                  port:
                                                    x-kubernetes-int-or-string: true
                                                    description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                                  scheme:
                                                    type: string
                                                    description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                    enum:
                                                      - HTTP
                                                      - HTTPS
                                              sleep:
                                                type: object
                                                description: Sleep represents a duration that the container should sleep.
                                                required:
                                                  - seconds
                                                title: io.k8s.api.core.v1.SleepAction
                                                properties:
                                                  seconds:
                                                    type: integer
                                                    description: Seconds is the number of seconds to sleep.
                                              tcpSocket:
                                                type: object
                                                description: Deprecated. TCPSocket is NOT supported as a LifecycleHandler and kept for backward compatibility.
                                                required:
                                                  - port
                                                title: io.k8s.api.core.v1.TCPSocketAction
                                                properties:
                                                  host:
                                                    type: string
                                                    description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                                  port:
                                                    x-kubernetes-int-or-string: true
                                                    description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          preStop:
                                            type: object
                                            description: PreStop is called immediately before a container is terminated due to an API request or management event such as liveness/startup probe failure, preemption, resource contention, etc.
                                            title: io.k8s.api.core.v1.LifecycleHandler
                                            properties:
                                              exec:
                                                type: object
                                                description: Exec specifies a command to execute in the container.
                                                title: io.k8s.api.core.v1.ExecAction
                                                properties:
                                                  command:
                                                    type: array
                                                    description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                    items:
                                                      type: string
                                              httpGet:
                                                type: object
                                                description: HTTPGet specifies an HTTP GET request to perform.
                                                required:
                                                  - port
                                                title: io.k8s.api.core.v1.HTTPGetAction
                                                properties:
                                                  host:
                                                    type: string
                                                    description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                                  httpHeaders:
                                                    type: array
                                                    description: Custom headers to set in the request. HTTP allows repeated headers.
                                                    items:
                                                      type: object
                                                      required:
                                                        - name
                                                        - value
                                                      title: io.k8s.api.core.v1.HTTPHeader
                                                      properties:
                                                        name:
                                                          type: string
                                                          description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                        value:
                                                          type: string
                                                          description: The header field value
                                                  path:
                                                    type: string
                                                    description: Path to access on the HTTP server.
                                                  port:
                                                    x-kubernetes-int-or-string: true
                                                    description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                                  scheme:
                                                    type: string
                                                    description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                    enum:
                                                      - HTTP
                                                      - HTTPS
                                              sleep:
                                                type: object
                                                description: Sleep represents a duration that the container should sleep.
                                                required:
                                                  - seconds
                                                title: io.k8s.api.core.v1.SleepAction
                                                properties:
                                                  seconds:
                                                    type: integer
                                                    description: Seconds is the number of seconds to sleep.
                                              tcpSocket:
                                                type: object
                                                description: Deprecated. TCPSocket is NOT supported as a LifecycleHandler and kept for backward compatibility.
                                                required:
                                                  - port
                                                title: io.k8s.api.core.v1.TCPSocketAction
                                                properties:
                                                  host:
                                                    type: string
                                                    description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                                  port:
                                                    x-kubernetes-int-or-string: true
                                                    description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          stopSignal:
                                            type: string
                                            description: StopSignal defines which signal will be sent to a container when it is being stopped. If not specified, the default is defined by the container runtime in use.
                                            enum:
                                              - SIGABRT
                                              - SIGALRM
                                              - SIGBUS
                                              - SIGCHLD
                                              - SIGCLD
                                              - SIGCONT
                                              - SIGFPE
                                              - SIGHUP
                                              - SIGILL
                                              - SIGINT
                                              - SIGIO
                                              - SIGIOT
                                              - SIGKILL
                                              - SIGPIPE
                                              - SIGPOLL
                                              - SIGPROF
                                              - SIGPWR
                                              - SIGQUIT
                                              - SIGRTMAX
                                              - SIGRTMAX-1
                                              - SIGRTMAX-10
                                              - SIGRTMAX-11
                                              - SIGRTMAX-12
                                              - SIGRTMAX-13
                                              - SIGRTMAX-14
                                              - SIGRTMAX-2
                                              - SIGRTMAX-3
                                              - SIGRTMAX-4
                                              - SIGRTMAX-5
                                              - SIGRTMAX-6
                                              - SIGRTMAX-7
                                              - SIGRTMAX-8
                                              - SIGRTMAX-9
                                              - SIGRTMIN
                                              - SIGRTMIN+1
                                              - SIGRTMIN+10
                                              - SIGRTMIN+11
                                              - SIGRTMIN+12
                                              - SIGRTMIN+13
                                              - SIGRTMIN+14
                                              - SIGRTMIN+15
                                              - SIGRTMIN+2
                                              - SIGRTMIN+3
                                              - SIGRTMIN+4
                                              - SIGRTMIN+5
                                              - SIGRTMIN+6
                                              - SIGRTMIN+7
                                              - SIGRTMIN+8
                                              - SIGRTMIN+9
                                              - SIGSEGV
                                              - SIGSTKFLT
                                              - SIGSTOP
                                              - SIGSYS
                                              - SIGTERM
                                              - SIGTRAP
                                              - SIGTSTP
                                              - SIGTTIN
                                              - SIGTTOU
                                              - SIGURG
                                              - SIGUSR1
                                              - SIGUSR2
                                              - SIGVTALRM
                                              - SIGWINCH
                                              - SIGXCPU
                                              - SIGXFSZ
                                      livenessProbe:
                                        type: object
                                        description: Periodic probe of container liveness. Container will be restarted if the probe fails. Cannot be updated.
                                        title: io.k8s.api.core.v1.Probe
                                        properties:
                                          exec:
                                            type: object
                                            description: Exec specifies a command to execute in the container.
                                            title: io.k8s.api.core.v1.ExecAction
                                            properties:
                                              command:
                                                type: array
                                                description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                items:
                                                  type: string
                                          failureThreshold:
                                            type: integer
                                            description: Minimum consecutive failures for the probe to be considered failed after having succeeded. Defaults to 3. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          grpc:
                                            type: object
                                            description: GRPC specifies a GRPC HealthCheckRequest.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.GRPCAction
                                            properties:
                                              port:
                                                type: integer
                                                description: Port number of the gRPC service. Number must be in the range 1 to 65535.
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              service:
                                                type: string
                                                description: Service is the name of the service to place in the gRPC HealthCheckRequest (see https://github.com/grpc/grpc/blob/master/doc/health-checking.md).
                                          httpGet:
                                            type: object
                                            description: HTTPGet specifies an HTTP GET request to perform.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.HTTPGetAction
                                            properties:
                                              host:
                                                type: string
                                                description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                              httpHeaders:
                                                type: array
                                                description: Custom headers to set in the request. HTTP allows repeated headers.
                                                items:
                                                  type: object
                                                  required:
                                                    - name
                                                    - value
                                                  title: io.k8s.api.core.v1.HTTPHeader
                                                  properties:
                                                    name:
                                                      type: string
                                                      description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                    value:
                                                      type: string
                                                      description: The header field value
                                              path:
                                                type: string
                                                description: Path to access on the HTTP server.
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                              scheme:
                                                type: string
                                                description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                enum:
                                                  - HTTP
                                                  - HTTPS
                                          initialDelaySeconds:
                                            type: integer
                                            description: Number of seconds after the container has started before liveness probes are initiated.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often (in seconds) to perform the probe. Default to 10 seconds. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          successThreshold:
                                            type: integer
                                            description: Minimum consecutive successes for the probe to be considered successful after having failed. Defaults to 1. Must be 1 for liveness and startup.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          tcpSocket:
                                            type: object
                                            description: TCPSocket specifies a connection to a TCP port.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.TCPSocketAction
                                            properties:
                                              host:
                                                type: string
                                                description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          terminationGracePeriodSeconds:
                                            type: integer
                                            description: Optional duration in seconds the pod needs to terminate gracefully upon probe failure.
                                          timeoutSeconds:
                                            type: integer
                                            description: Number of seconds after which the probe times out. Defaults to 1 second.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                      name:
                                        type: string
                                        description: Name of the container specified as a DNS_LABEL. Each container in a pod must have a unique name (DNS_LABEL). Cannot be updated.
                                      ports:
                                        type: array
                                        description: List of ports to expose from the container. Not specifying a port here DOES NOT prevent that port from being exposed.
                                        x-kubernetes-list-map-keys:
                                          - containerPort
                                          - protocol
                                        x-kubernetes-list-type: map
                                        items:
                                          type: object
                                          required:
                                            - containerPort
                                          title: io.k8s.api.core.v1.ContainerPort
                                          properties:
                                            containerPort:
                                              type: integer
                                              description: Number of port to expose on the pod's IP address. This must be a valid port number, 0 < x < 65536.
                                              minimum: -2147483648
                                              maximum: 2147483647
                                            hostIP:
                                              type: string
                                              description: What host IP to bind the external port to.
                                            hostPort:
                                              type: integer
                                              description: Number of port to expose on the host. If specified, this must be a valid port number, 0 < x < 65536. If HostNetwork is specified, this must match ContainerPort.
                                              minimum: -2147483648
                                              maximum: 2147483647
                                            name:
                                              type: string
                                              description: If specified, this must be an IANA_SVC_NAME and unique within the pod. Each named port in a pod must have a unique name.
                                            protocol:
                                              type: string
                                              description: Protocol for port. Must be UDP, TCP, or SCTP. Defaults to "TCP".
                                              default: TCP
                                              enum:
                                                - SCTP
                                                - TCP
                                                - UDP
                                      readinessProbe:
                                        type: object
                                        description: Periodic probe of container service readiness. Container will be removed from service endpoints if the probe fails. Cannot be updated.
                                        title: io.k8s.api.core.v1.Probe
                                        properties:
                                          exec:
                                            type: object
                                            description: Exec specifies a command to execute in the container.
                                            title: io.k8s.api.core.v1.ExecAction
                                            properties:
                                              command:
                                                type: array
                                                description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                items:
                                                  type: string
                                          failureThreshold:
                                            type: integer
                                            description: Minimum consecutive failures for the probe to be considered failed after having succeeded. Defaults to 3. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          grpc:
                                            type: object
                                            description: GRPC specifies a GRPC HealthCheckRequest.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.GRPCAction
                                            properties:
                                              port:
                                                type: integer
                                                description: Port number of the gRPC service. Number must be in the range 1 to 65535.
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              service:
                                                type: string
                                                description: Service is the name of the service to place in the gRPC HealthCheckRequest (see https://github.com/grpc/grpc/blob/master/doc/health-checking.md).
                                          httpGet:
                                            type: object
                                            description: HTTPGet specifies an HTTP GET request to perform.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.HTTPGetAction
                                            properties:
                                              host:
                                                type: string
                                                description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                              httpHeaders:
                                                type: array
                                                description: Custom headers to set in the request. HTTP allows repeated headers.
                                                items:
                                                  type: object
                                                  required:
                                                    - name
                                                    - value
                                                  title: io.k8s.api.core.v1.HTTPHeader
                                                  properties:
                                                    name:
                                                      type: string
                                                      description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                    value:
                                                      type: string
                                                      description: The header field value
                                              path:
                                                type: string
                                                description: Path to access on the HTTP server.
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                              scheme:
                                                type: string
                                                description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                enum:
                                                  - HTTP
                                                  - HTTPS
                                          initialDelaySeconds:
                                            type: integer
                                            description: Number of seconds after the container has started before liveness probes are initiated.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often (in seconds) to perform the probe. Default to 10 seconds. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          successThreshold:
                                            type: integer
                                            description: Minimum consecutive successes for the probe to be considered successful after having failed. Defaults to 1. Must be 1 for liveness and startup.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          tcpSocket:
                                            type: object
                                            description: TCPSocket specifies a connection to a TCP port.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.TCPSocketAction
                                            properties:
                                              host:
                                                type: string
                                                description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          terminationGracePeriodSeconds:
                                            type: integer
                                            description: Optional duration in seconds the pod needs to terminate gracefully upon probe failure.
                                          timeoutSeconds:
                                            type: integer
                                            description: Number of seconds after which the probe times out. Defaults to 1 second.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                      resizePolicy:
                                        type: array
                                        description: Resources resize policy for the container.
                                        items:
                                          type: object
                                          required:
                                            - resourceName
                                            - restartPolicy
                                          title: io.k8s.api.core.v1.ContainerResizePolicy
                                          properties:
                                            resourceName:
                                              type: string
                                              description: 'Name of the resource to which this resource resize policy applies. Supported values: cpu, memory.'
                                            restartPolicy:
                                              type: string
                                              description: Restart policy to apply when specified resource is resized. If not specified, it defaults to NotRequired.
                                      resources:
                                        type: object
                                        description: 'Compute Resources required by this container. Cannot be updated. More info: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/'
                                        title: io.k8s.api.core.v1.ResourceRequirements
                                        properties:
                                          claims:
                                            type: array
                                            description: Claims lists the names of resources, defined in spec.resourceClaims, that are used by this container.
                                            x-kubernetes-list-map-keys:
                                              - name
                                            x-kubernetes-list-type: map
                                            items:
                                              type: object
                                              required:
                                                - name
                                              title: io.k8s.api.core.v1.ResourceClaim
                                              properties:
                                                name:
                                                  type: string
                                                  description: Name must match the name of one entry in pod.spec.resourceClaims of the Pod where this field is used. It makes that resource available inside a container.
                                                request:
                                                  type: string
                                                  description: Request is the name chosen for a request in the referenced claim.
                                          limits:
                                            type: object
                                            description: 'Limits describes the maximum amount of compute resources allowed. More info: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/'
                                            additionalProperties:
                                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                          requests:
                                            type: object
                                            description: Requests describes the minimum amount of compute resources required.
                                            additionalProperties:
                                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                      restartPolicy:
                                        type: string
                                        description: RestartPolicy defines the restart behavior of individual containers in a pod. This overrides the pod-level restart policy.
                                      restartPolicyRules:
                                        type: array
                                        description: Represents a list of rules to be checked to determine if the container should be restarted on exit. The rules are evaluated in order.
                                        items:
                                          type: object
                                          required:
                                            - action
                                          title: io.k8s.api.core.v1.ContainerRestartRule
                                          properties:
                                            action:
                                              type: string
                                              description: Specifies the action taken on a container exit if the requirements are satisfied. The only possible value is "Restart" to restart the container.
                                            exitCodes:
                                              type: object
                                              description: Represents the exit codes to check on container exits.
                                              required:
                                                - operator
                                              title: io.k8s.api.core.v1.ContainerRestartRuleOnExitCodes
                                              properties:
                                                operator:
                                                  type: string
                                                  description: Represents the relationship between the container exit code(s) and the specified values.
                                                values:
                                                  type: array
                                                  description: Specifies the set of values to check for container exit codes. At most 255 elements are allowed.
                                                  x-kubernetes-list-type: set
                                                  items:
                                                    type: integer
                                                    minimum: -2147483648
                                                    maximum: 2147483647
                                      securityContext:
                                        type: object
                                        description: SecurityContext defines the security options the container should be run with.
                                        title: io.k8s.api.core.v1.SecurityContext
                                        properties:
                                          allowPrivilegeEscalation:
                                            type: boolean
                                            description: AllowPrivilegeEscalation controls whether a process can gain more privileges than its parent process.
                                          appArmorProfile:
                                            type: object
                                            description: appArmorProfile is the AppArmor options to use by this container. If set, this profile overrides the pod's appArmorProfile.
                                            required:
                                              - type
                                            title: io.k8s.api.core.v1.AppArmorProfile
                                            properties:
                                              localhostProfile:
                                                type: string
                                                description: localhostProfile indicates a profile loaded on the node that should be used. The profile must be preconfigured on the node to work.
                                              type:
                                                type: string
                                                description: 'type indicates which kind of AppArmor profile will be applied. Valid options are:'
                                                enum:
                                                  - Localhost
                                                  - RuntimeDefault
                                                  - Unconfined
                                          capabilities:
                                            type: object
                                            description: The capabilities to add/drop when running containers. Defaults to the default set of capabilities granted by the container runtime.
                                            title: io.k8s.api.core.v1.Capabilities
                                            properties:
                                              add:
                                                type: array
                                                description: Added capabilities
                                                items:
                                                  type: string
                                              drop:
                                                type: array
                                                description: Removed capabilities
                                                items:
                                                  type: string
                                          privileged:
                                            type: boolean
                                            description: Run container in privileged mode. Processes in privileged containers are essentially equivalent to root on the host. Defaults to false.
                                          procMount:
                                            type: string
                                            description: procMount denotes the type of proc mount to use for the containers.
                                            enum:
                                              - Default
                                              - Unmasked
                                          readOnlyRootFilesystem:
                                            type: boolean
                                            description: Whether this container has a read-only root filesystem. Default is false. Note that this field cannot be set when spec.os.name is windows.
                                          runAsGroup:
                                            type: integer
                                            description: The GID to run the entrypoint of the container process. Uses runtime default if unset. May also be set in PodSecurityContext.
                                          runAsNonRoot:
                                            type: boolean
                                            description: Indicates that the container must run as a non-root user.
                                          runAsUser:
                                            type: integer
                                            description: The UID to run the entrypoint of the container process. Defaults to user specified in image metadata if unspecified. May also be set in PodSecurityContext.
                                          seLinuxOptions:
                                            type: object
                                            description: The SELinux context to be applied to the container. If unspecified, the container runtime will allocate a random SELinux context for each container.
                                            title: io.k8s.api.core.v1.SELinuxOptions
                                            properties:
                                              level:
                                                type: string
                                                description: Level is SELinux level label that applies to the container.
                                              role:
                                                type: string
                                                description: Role is a SELinux role label that applies to the container.
                                              type:
                                                type: string
                                                description: Type is a SELinux type label that applies to the container.
                                              user:
                                                type: string
                                                description: User is a SELinux user label that applies to the container.
                                          seccompProfile:
                                            type: object
                                            description: The seccomp options to use by this container. If seccomp options are provided at both the pod & container level, the container options override the pod options.
                                            required:
                                              - type
                                            title: io.k8s.api.core.v1.SeccompProfile
                                            properties:
                                              localhostProfile:
                                                type: string
                                                description: localhostProfile indicates a profile defined in a file on the node should be used. The profile must be preconfigured on the node to work.
                                              type:
                                                type: string
                                                description: 'type indicates which kind of seccomp profile will be applied. Valid options are:'
                                                enum:
                                                  - Localhost
                                                  - RuntimeDefault
                                                  - Unconfined
                                          windowsOptions:
                                            type: object
                                            description: The Windows specific settings applied to all containers. If unspecified, the options from the PodSecurityContext will be used.
                                            title: io.k8s.api.core.v1.WindowsSecurityContextOptions
                                            properties:
                                              gmsaCredentialSpec:
                                                type: string
                                                description: GMSACredentialSpec is where the GMSA admission webhook (https://github.com/kubernetes-sigs/windows-gmsa) inlines the contents of the GMSA credential spec named by the GMSACredentialSpecName field.
                                              gmsaCredentialSpecName:
                                                type: string
                                                description: GMSACredentialSpecName is the name of the GMSA credential spec to use.
                                              hostProcess:
                                                type: boolean
                                                description: HostProcess determines if a container should be run as a 'Host Process' container.
                                              runAsUserName:
                                                type: string
                                                description: The UserName in Windows to run the entrypoint of the container process. Defaults to the user specified in image metadata if unspecified.
                                      startupProbe:
                                        type: object
                                        description: StartupProbe indicates that the Pod has successfully initialized. If specified, no other probes are executed until this completes successfully.
                                        title: io.k8s.api.core.v1.Probe
                                        properties:
                                          exec:
                                            type: object
                                            description: Exec specifies a command to execute in the container.
                                            title: io.k8s.api.core.v1.ExecAction
                                            properties:
                                              command:
                                                type: array
                                                description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                items:
                                                  type: string
                                          failureThreshold:
                                            type: integer
                                            description: Minimum consecutive failures for the probe to be considered failed after having succeeded. Defaults to 3. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          grpc:
                                            type: object
                                            description: GRPC specifies a GRPC HealthCheckRequest.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.GRPCAction
                                            properties:
                                              port:
                                                type: integer
                                                description: Port number of the gRPC service. Number must be in the range 1 to 65535.
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              service:
                                                type: string
                                                description: Service is the name of the service to place in the gRPC HealthCheckRequest (see https://github.com/grpc/grpc/blob/master/doc/health-checking.md).
                                          httpGet:
                                            type: object
                                            description: HTTPGet specifies an HTTP GET request to perform.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.HTTPGetAction
                                            properties:
                                              host:
                                                type: string
                                                description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                              httpHeaders:
                                                type: array
                                                description: Custom headers to set in the request. HTTP allows repeated headers.
                                                items:
                                                  type: object
                                                  required:
                                                    - name
                                                    - value
                                                  title: io.k8s.api.core.v1.HTTPHeader
                                                  properties:
                                                    name:
                                                      type: string
                                                      description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                    value:
                                                      type: string
                                                      description: The header field value
                                              path:
                                                type: string
                                                description: Path to access on the HTTP server.
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                              scheme:
                                                type: string
                                                description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                enum:
                                                  - HTTP
                                                  - HTTPS
                                          initialDelaySeconds:
                                            type: integer
                                            description: Number of seconds after the container has started before liveness probes are initiated.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often (in seconds) to perform the probe. Default to 10 seconds. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          successThreshold:
                                            type: integer
                                            description: Minimum consecutive successes for the probe to be considered successful after having failed. Defaults to 1. Must be 1 for liveness and startup.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          tcpSocket:
                                            type: object
                                            description: TCPSocket specifies a connection to a TCP port.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.TCPSocketAction
                                            properties:
                                              host:
                                                type: string
                                                description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          terminationGracePeriodSeconds:
                                            type: integer
                                            description: Optional duration in seconds the pod needs to terminate gracefully upon probe failure.
                                          timeoutSeconds:
                                            type: integer
                                            description: Number of seconds after which the probe times out. Defaults to 1 second.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                      stdin:
                                        type: boolean
                                        description: Whether this container should allocate a buffer for stdin in the container runtime.
                                      stdinOnce:
                                        type: boolean
                                        description: Whether the container runtime should close the stdin channel after it has been opened by a single attach.
                                      terminationMessagePath:
                                        type: string
                                        description: "Optional: Path at which the file to which the container's termination message will be written is mounted into the container's filesystem."
                                      terminationMessagePolicy:
                                        type: string
                                        description: Indicate how the termination message should be populated.
                                        enum:
                                          - FallbackToLogsOnError
                                          - File
                                      tty:
                                        type: boolean
                                        description: Whether this container should allocate a TTY for itself, also requires 'stdin' to be true. Default is false.
                                      volumeDevices:
                                        type: array
                                        description: volumeDevices is the list of block devices to be used by the container.
                                        x-kubernetes-list-map-keys:
                                          - devicePath
                                        x-kubernetes-list-type: map
                                        items:
                                          type: object
                                          required:
                                            - devicePath
                                            - name
                                          title: io.k8s.api.core.v1.VolumeDevice
                                          properties:
                                            devicePath:
                                              type: string
                                              description: devicePath is the path inside of the container that the device will be mapped to.
                                            name:
                                              type: string
                                              description: name must match the name of a persistentVolumeClaim in the pod
                                      volumeMounts:
                                        type: array
                                        description: Pod volumes to mount into the container's filesystem. Cannot be updated.
                                        x-kubernetes-list-map-keys:
                                          - mountPath
                                        x-kubernetes-list-type: map
                                        items:
                                          type: object
                                          required:
                                            - mountPath
                                            - name
                                          title: io.k8s.api.core.v1.VolumeMount
                                          properties:
                                            mountPath:
                                              type: string
                                              description: Path within the container at which the volume should be mounted. Must not contain ':'.
                                            mountPropagation:
                                              type: string
                                              description: mountPropagation determines how mounts are propagated from the host to container and the other way around. When not set, MountPropagationNone is used.
                                              enum:
                                                - Bidirectional
                                                - HostToContainer
                                                - None
                                            name:
                                              type: string
                                              description: This must match the Name of a Volume.
                                            readOnly:
                                              type: boolean
                                              description: Mounted read-only if true, read-write otherwise (false or unspecified). Defaults to false.
                                            recursiveReadOnly:
                                              type: string
                                              description: RecursiveReadOnly specifies whether read-only mounts should be handled recursively.
                                            subPath:
                                              type: string
                                              description: Path within the volume from which the container's volume should be mounted. Defaults to "" (volume's root).
                                            subPathExpr:
                                              type: string
                                              description: Expanded path within the volume from which the container's volume should be mounted.
                                      workingDir:
                                        type: string
                                        description: Container's working directory. If not specified, the container runtime's default will be used, which might be configured in the container image.
                                dnsConfig:
                                  type: object
                                  description: Specifies the DNS parameters of a pod. Parameters specified here will be merged to the generated DNS configuration based on DNSPolicy.
                                  title: io.k8s.api.core.v1.PodDNSConfig
                                  properties:
                                    nameservers:
                                      type: array
                                      description: A list of DNS name server IP addresses. This will be appended to the base nameservers generated from DNSPolicy. Duplicated nameservers will be removed.
                                      items:
                                        type: string
                                    options:
                                      type: array
                                      description: A list of DNS resolver options. This will be merged with the base options generated from DNSPolicy. Duplicated entries will be removed.
                                      items:
                                        type: object
                                        title: io.k8s.api.core.v1.PodDNSConfigOption
                                        properties:
                                          name:
                                            type: string
                                            description: Name is this DNS resolver option's name. Required.
                                          value:
                                            type: string
                                            description: Value is this DNS resolver option's value.
                                    searches:
                                      type: array
                                      description: A list of DNS search domains for host-name lookup. This will be appended to the base search paths generated from DNSPolicy.
                                      items:
                                        type: string
                                dnsPolicy:
                                  type: string
                                  description: Set DNS policy for the pod. Defaults to "ClusterFirst". Valid values are 'ClusterFirstWithHostNet', 'ClusterFirst', 'Default' or 'None'.
                                  enum:
                                    - ClusterFirst
                                    - ClusterFirstWithHostNet
                                    - Default
                                    - None
                                enableServiceLinks:
                                  type: boolean
                                  description: EnableServiceLinks indicates whether information about services should be injected into pod's environment variables, matching the syntax of Docker links.
                                ephemeralContainers:
                                  type: array
                                  description: List of ephemeral containers run in this pod. Ephemeral containers may be run in an existing pod to perform user-initiated actions such as debugging.
                                  x-kubernetes-list-map-keys:
                                    - name
                                  x-kubernetes-list-type: map
                                  items:
                                    type: object
                                    required:
                                      - name
                                    title: io.k8s.api.core.v1.EphemeralContainer
                                    properties:
                                      args:
                                        type: array
                                        description: Arguments to the entrypoint. The image's CMD is used if this is not provided. Variable references $(VAR_NAME) are expanded using the container's environment.
                                        items:
                                          type: string
                                      command:
                                        type: array
                                        description: Entrypoint array. Not executed within a shell. The image's ENTRYPOINT is used if this is not provided.
                                        items:
                                          type: string
                                      env:
                                        type: array
                                        description: List of environment variables to set in the container. Cannot be updated.
                                        x-kubernetes-list-map-keys:
                                          - name
                                        x-kubernetes-list-type: map
                                        items:
                                          type: object
                                          required:
                                            - name
                                          title: io.k8s.api.core.v1.EnvVar
                                          properties:
                                            name:
                                              type: string
                                              description: Name of the environment variable. May consist of any printable ASCII characters except '='.
                                            value:
                                              type: string
                                              description: Variable references $(VAR_NAME) are expanded using the previously defined environment variables in the container and any service environment variables.
                                            valueFrom:
                                              type: object
                                              description: Source for the environment variable's value. Cannot be used if value is not empty.
                                              title: io.k8s.api.core.v1.EnvVarSource
                                              properties:
                                                configMapKeyRef:
                                                  type: object
                                                  description: Selects a key of a ConfigMap.
                                                  required:
                                                    - key
                                                  title: io.k8s.api.core.v1.ConfigMapKeySelector
                                                  properties:
                                                    key:
                                                      type: string
                                                      description: The key to select.
                                                    name:
                                                      type: string
                                                      description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                    optional:
                                                      type: boolean
                                                      description: Specify whether the ConfigMap or its key must be defined
                                                fieldRef:
                                                  type: object
                                                  description: "Selects a field of the pod: supports metadata.name, metadata.namespace, `metadata.labels['<KEY>']`, `metadata.annotations['<KEY>']`, spec.nodeName, spec.serviceAccountName, status.hostIP, status.podIP, status.podIPs."
                                                  required:
                                                    - fieldPath
                                                  title: io.k8s.api.core.v1.ObjectFieldSelector
                                                  properties:
                                                    apiVersion:
                                                      type: string
                                                      description: Version of the schema the FieldPath is written in terms of, defaults to "v1".
                                                    fieldPath:
                                                      type: string
                                                      description: Path of the field to select in the specified API version.
                                                fileKeyRef:
                                                  type: object
                                                  description: FileKeyRef selects a key of the env file. Requires the EnvFiles feature gate to be enabled.
                                                  required:
                                                    - key
                                                    - path
                                                    - volumeName
                                                  title: io.k8s.api.core.v1.FileKeySelector
                                                  properties:
                                                    key:
                                                      type: string
                                                      description: The key within the env file. An invalid key will prevent the pod from starting.
                                                    optional:
                                                      type: boolean
                                                      description: Specify whether the file or its key must be defined. If the file or key does not exist, then the env var is not published.
                                                    path:
                                                      type: string
                                                      description: The path within the volume from which to select the file. Must be relative and may not contain the '..' path or start with '..'.
                                                    volumeName:
                                                      type: string
                                                      description: The name of the volume mount containing the env file.
                                                resourceFieldRef:
                                                  type: object
                                                  description: 'Selects a resource of the container: only resources limits and requests (limits.cpu, limits.memory, limits.ephemeral-storage, requests.cpu, requests.memory and requests.ephemeral-storage) are currently supported.'
                                                  required:
                                                    - resource
                                                  title: io.k8s.api.core.v1.ResourceFieldSelector
                                                  properties:
                                                    containerName:
                                                      type: string
                                                      description: 'Container name: required for volumes, optional for env vars'
                                                    divisor:
                                                      pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                                      description: Specifies the output format of the exposed resources, defaults to "1"
                                                    resource:
                                                      type: string
                                                      description: 'Required: resource to select'
                                                secretKeyRef:
                                                  type: object
                                                  description: Selects a key of a secret in the pod's namespace
                                                  required:
                                                    - key
                                                  title: io.k8s.api.core.v1.SecretKeySelector
                                                  properties:
                                                    key:
                                                      type: string
                                                      description: The key of the secret to select from. Must be a valid secret key.
                                                    name:
                                                      type: string
                                                      description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                    optional:
                                                      type: boolean
                                                      description: Specify whether the Secret or its key must be defined
                                      envFrom:
                                        type: array
                                        description: List of sources to populate environment variables in the container. The keys defined within a source may consist of any printable ASCII characters except '='.
                                        items:
                                          type: object
                                          title: io.k8s.api.core.v1.EnvFromSource
                                          properties:
                                            configMapRef:
                                              type: object
                                              description: The ConfigMap to select from
                                              title: io.k8s.api.core.v1.ConfigMapEnvSource
                                              properties:
                                                name:
                                                  type: string
                                                  description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                optional:
                                                  type: boolean
                                                  description: Specify whether the ConfigMap must be defined
                                            prefix:
                                              type: string
                                              description: Optional text to prepend to the name of each environment variable. May consist of any printable ASCII characters except '='.
                                            secretRef:
                                              type: object
                                              description: The Secret to select from
                                              title: io.k8s.api.core.v1.SecretEnvSource
                                              properties:
                                                name:
                                                  type: string
                                                  description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                optional:
                                                  type: boolean
                                                  description: Specify whether the Secret must be defined
                                      image:
                                        type: string
                                        description: 'Container image name. More info: https://kubernetes.io/docs/concepts/containers/images'
                                      imagePullPolicy:
                                        type: string
                                        description: Image pull policy. One of Always, Never, IfNotPresent. Defaults to Always if :latest tag is specified, or IfNotPresent otherwise. Cannot be updated.
                                        enum:
                                          - Always
                                          - IfNotPresent
                                          - Never
                                      lifecycle:
                                        type: object
                                        description: Lifecycle is not allowed for ephemeral containers.
                                        title: io.k8s.api.core.v1.Lifecycle
                                        properties:
                                          postStart:
                                            type: object
                                            description: PostStart is called immediately after a container is created. If the handler fails, the container is terminated and restarted according to its restart policy.
                                            title: io.k8s.api.core.v1.LifecycleHandler
                                            properties:
                                              exec:
                                                type: object
                                                description: Exec specifies a command to execute in the container.
                                                title: io.k8s.api.core.v1.ExecAction
                                                properties:
                                                  command:
                                                    type: array
                                                    description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                    items:
                                                      type: string
                                              httpGet:
                                                type: object
                                                description: HTTPGet specifies an HTTP GET request to perform.
                                                required:
                                                  - port
                                                title: io.k8s.api.core.v1.HTTPGetAction
                                                properties:
                                                  host:
                                                    type: string
                                                    description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                                  httpHeaders:
                                                    type: array
                                                    description: Custom headers to set in the request. HTTP allows repeated headers.
                                                    items:
                                                      type: object
                                                      required:
                                                        - name
                                                        - value
                                                      title: io.k8s.api.core.v1.HTTPHeader
                                                      properties:
                                                        name:
                                                          type: string
                                                          description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                        value:
                                                          type: string
                                                          description: The header field value
                                                  path:
                                                    type: string
                                                    description: Path to access on the HTTP server.
                                                  port:
                                                    x-kubernetes-int-or-string: true
                                                    description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                                  scheme:
                                                    type: string
                                                    description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                    enum:
                                                      - HTTP
                                                      - HTTPS
                                              sleep:
                                                type: object
                                                description: Sleep represents a duration that the container should sleep.
                                                required:
                                                  - seconds
                                                title: io.k8s.api.core.v1.SleepAction
                                                properties:
                                                  seconds:
                                                    type: integer
                                                    description: Seconds is the number of seconds to sleep.
                                              tcpSocket:
                                                type: object
                                                description: Deprecated. TCPSocket is NOT supported as a LifecycleHandler and kept for backward compatibility.
                                                required:
                                                  - port
                                                title: io.k8s.api.core.v1.TCPSocketAction
                                                properties:
                                                  host:
                                                    type: string
                                                    description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                                  port:
                                                    x-kubernetes-int-or-string: true
                                                    description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          preStop:
                                            type: object
                                            description: PreStop is called immediately before a container is terminated due to an API request or management event such as liveness/startup probe failure, preemption, resource contention, etc.
                                            title: io.k8s.api.core.v1.LifecycleHandler
                                            properties:
                                              exec:
                                                type: object
                                                description: Exec specifies a command to execute in the container.
                                                title: io.k8s.api.core.v1.ExecAction
                                                properties:
                                                  command:
                                                    type: array
                                                    description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                    items:
                                                      type: string
                                              httpGet:
                                                type: object
                                                description: HTTPGet specifies an HTTP GET request to perform.
                                                required:
                                                  - port
                                                title: io.k8s.api.core.v1.HTTPGetAction
                                                properties:
                                                  host:
                                                    type: string
                                                    description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                                  httpHeaders:
                                                    type: array
                                                    description: Custom headers to set in the request. HTTP allows repeated headers.
                                                    items:
                                                      type: object
                                                      required:
                                                        - name
                                                        - value
                                                      title: io.k8s.api.core.v1.HTTPHeader
                                                      properties:
                                                        name:
                                                          type: string
                                                          description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                        value:
                                                          type: string
                                                          description: The header field value
                                                  path:
                                                    type: string
                                                    description: Path to access on the HTTP server.
                                                  port:
                                                    x-kubernetes-int-or-string: true
                                                    description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                                  scheme:
                                                    type: string
                                                    description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                    enum:
                                                      - HTTP
                                                      - HTTPS
                                              sleep:
                                                type: object
                                                description: Sleep represents a duration that the container should sleep.
                                                required:
                                                  - seconds
                                                title: io.k8s.api.core.v1.SleepAction
                                                properties:
                                                  seconds:
                                                    type: integer
                                                    description: Seconds is the number of seconds to sleep.
                                              tcpSocket:
                                                type: object
                                                description: Deprecated. TCPSocket is NOT supported as a LifecycleHandler and kept for backward compatibility.
                                                required:
                                                  - port
                                                title: io.k8s.api.core.v1.TCPSocketAction
                                                properties:
                                                  host:
                                                    type: string
                                                    description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                                  port:
                                                    x-kubernetes-int-or-string: true
                                                    description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          stopSignal:
                                            type: string
                                            description: StopSignal defines which signal will be sent to a container when it is being stopped. If not specified, the default is defined by the container runtime in use.
                                            enum:
                                              - SIGABRT
                                              - SIGALRM
                                              - SIGBUS
                                              - SIGCHLD
                                              - SIGCLD
                                              - SIGCONT
                                              - SIGFPE
                                              - SIGHUP
                                              - SIGILL
                                              - SIGINT
                                              - SIGIO
                                              - SIGIOT
                                              - SIGKILL
                                              - SIGPIPE
                                              - SIGPOLL
                                              - SIGPROF
                                              - SIGPWR
                                              - SIGQUIT
                                              - SIGRTMAX
                                              - SIGRTMAX-1
                                              - SIGRTMAX-10
                                              - SIGRTMAX-11
                                              - SIGRTMAX-12
                                              - SIGRTMAX-13
                                              - SIGRTMAX-14
                                              - SIGRTMAX-2
                                              - SIGRTMAX-3
                                              - SIGRTMAX-4
                                              - SIGRTMAX-5
                                              - SIGRTMAX-6
                                              - SIGRTMAX-7
                                              - SIGRTMAX-8
                                              - SIGRTMAX-9
                                              - SIGRTMIN
                                              - SIGRTMIN+1
                                              - SIGRTMIN+10
                                              - SIGRTMIN+11
                                              - SIGRTMIN+12
                                              - SIGRTMIN+13
                                              - SIGRTMIN+14
                                              - SIGRTMIN+15
                                              - SIGRTMIN+2
                                              - SIGRTMIN+3
                                              - SIGRTMIN+4
                                              - SIGRTMIN+5
                                              - SIGRTMIN+6
                                              - SIGRTMIN+7
                                              - SIGRTMIN+8
                                              - SIGRTMIN+9
                                              - SIGSEGV
                                              - SIGSTKFLT
                                              - SIGSTOP
                                              - SIGSYS
                                              - SIGTERM
                                              - SIGTRAP
                                              - SIGTSTP
                                              - SIGTTIN
                                              - SIGTTOU
                                              - SIGURG
                                              - SIGUSR1
                                              - SIGUSR2
                                              - SIGVTALRM
                                              - SIGWINCH
                                              - SIGXCPU
                                              - SIGXFSZ
                                      livenessProbe:
                                        type: object
                                        description: Probes are not allowed for ephemeral containers.
                                        title: io.k8s.api.core.v1.Probe
                                        properties:
                                          exec:
                                            type: object
                                            description: Exec specifies a command to execute in the container.
                                            title: io.k8s.api.core.v1.ExecAction
                                            properties:
                                              command:
                                                type: array
                                                description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                items:
                                                  type: string
                                          failureThreshold:
                                            type: integer
                                            description: Minimum consecutive failures for the probe to be considered failed after having succeeded. Defaults to 3. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          grpc:
                                            type: object
                                            description: GRPC specifies a GRPC HealthCheckRequest.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.GRPCAction
                                            properties:
                                              port:
                                                type: integer
                                                description: Port number of the gRPC service. Number must be in the range 1 to 65535.
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              service:
                                                type: string
                                                description: Service is the name of the service to place in the gRPC HealthCheckRequest (see https://github.com/grpc/grpc/blob/master/doc/health-checking.md).
                                          httpGet:
                                            type: object
                                            description: HTTPGet specifies an HTTP GET request to perform.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.HTTPGetAction
                                            properties:
                                              host:
                                                type: string
                                                description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                              httpHeaders:
                                                type: array
                                                description: Custom headers to set in the request. HTTP allows repeated headers.
                                                items:
                                                  type: object
                                                  required:
                                                    - name
                                                    - value
                                                  title: io.k8s.api.core.v1.HTTPHeader
                                                  properties:
                                                    name:
                                                      type: string
                                                      description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                    value:
                                                      type: string
                                                      description: The header field value
                                              path:
                                                type: string
                                                description: Path to access on the HTTP server.
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                              scheme:
                                                type: string
                                                description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                enum:
                                                  - HTTP
                                                  - HTTPS
                                          initialDelaySeconds:
                                            type: integer
                                            description: Number of seconds after the container has started before liveness probes are initiated.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often (in seconds) to perform the probe. Default to 10 seconds. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          successThreshold:
                                            type: integer
                                            description: Minimum consecutive successes for the probe to be considered successful after having failed. Defaults to 1. Must be 1 for liveness and startup.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          tcpSocket:
                                            type: object
                                            description: TCPSocket specifies a connection to a TCP port.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.TCPSocketAction
                                            properties:
                                              host:
                                                type: string
                                                description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          terminationGracePeriodSeconds:
                                            type: integer
                                            description: Optional duration in seconds the pod needs to terminate gracefully upon probe failure.
                                          timeoutSeconds:
                                            type: integer
                                            description: Number of seconds after which the probe times out. Defaults to 1 second.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                      name:
                                        type: string
                                        description: Name of the ephemeral container specified as a DNS_LABEL. This name must be unique among all containers, init containers and ephemeral containers.
                                      ports:
                                        type: array
                                        description: Ports are not allowed for ephemeral containers.
                                        x-kubernetes-list-map-keys:
                                          - containerPort
                                          - protocol
                                        x-kubernetes-list-type: map
                                        items:
                                          type: object
                                          required:
                                            - containerPort
                                          title: io.k8s.api.core.v1.ContainerPort
                                          properties:
                                            containerPort:
                                              type: integer
                                              description: Number of port to expose on the pod's IP address. This must be a valid port number, 0 < x < 65536.
                                              minimum: -2147483648
                                              maximum: 2147483647
                                            hostIP:
                                              type: string
                                              description: What host IP to bind the external port to.
                                            hostPort:
                                              type: integer
                                              description: Number of port to expose on the host. If specified, this must be a valid port number, 0 < x < 65536. If HostNetwork is specified, this must match ContainerPort.
                                              minimum: -2147483648
                                              maximum: 2147483647
                                            name:
                                              type: string
                                              description: If specified, this must be an IANA_SVC_NAME and unique within the pod. Each named port in a pod must have a unique name.
                                            protocol:
                                              type: string
                                              description: Protocol for port. Must be UDP, TCP, or SCTP. Defaults to "TCP".
                                              default: TCP
                                              enum:
                                                - SCTP
                                                - TCP
                                                - UDP
                                      readinessProbe:
                                        type: object
                                        description: Probes are not allowed for ephemeral containers.
                                        title: io.k8s.api.core.v1.Probe
                                        properties:
                                          exec:
                                            type: object
                                            description: Exec specifies a command to execute in the container.
                                            title: io.k8s.api.core.v1.ExecAction
                                            properties:
                                              command:
                                                type: array
                                                description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                items:
                                                  type: string
                                          failureThreshold:
                                            type: integer
                                            description: Minimum consecutive failures for the probe to be considered failed after having succeeded. Defaults to 3. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          grpc:
                                            type: object
                                            description: GRPC specifies a GRPC HealthCheckRequest.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.GRPCAction
                                            properties:
                                              port:
                                                type: integer
                                                description: Port number of the gRPC service. Number must be in the range 1 to 65535.
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              service:
                                                type: string
                                                description: Service is the name of the service to place in the gRPC HealthCheckRequest (see https://github.com/grpc/grpc/blob/master/doc/health-checking.md).
                                          httpGet:
                                            type: object
                                            description: HTTPGet specifies an HTTP GET request to perform.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.HTTPGetAction
                                            properties:
                                              host:
                                                type: string
                                                description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                              httpHeaders:
                                                type: array
                                                description: Custom headers to set in the request. HTTP allows repeated headers.
                                                items:
                                                  type: object
                                                  required:
                                                    - name
                                                    - value
                                                  title: io.k8s.api.core.v1.HTTPHeader
                                                  properties:
                                                    name:
                                                      type: string
                                                      description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                    value:
                                                      type: string
                                                      description: The header field value
                                              path:
                                                type: string
                                                description: Path to access on the HTTP server.
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                              scheme:
                                                type: string
                                                description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                enum:
                                                  - HTTP
                                                  - HTTPS
                                          initialDelaySeconds:
                                            type: integer
                                            description: Number of seconds after the container has started before liveness probes are initiated.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often (in seconds) to perform the probe. Default to 10 seconds. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          successThreshold:
                                            type: integer
                                            description: Minimum consecutive successes for the probe to be considered successful after having failed. Defaults to 1. Must be 1 for liveness and startup.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          tcpSocket:
                                            type: object
                                            description: TCPSocket specifies a connection to a TCP port.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.TCPSocketAction
                                            properties:
                                              host:
                                                type: string
                                                description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          terminationGracePeriodSeconds:
                                            type: integer
                                            description: Optional duration in seconds the pod needs to terminate gracefully upon probe failure.
                                          timeoutSeconds:
                                            type: integer
                                            description: Number of seconds after which the probe times out. Defaults to 1 second.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                      resizePolicy:
                                        type: array
                                        description: Resources resize policy for the container.
                                        items:
                                          type: object
                                          required:
                                            - resourceName
                                            - restartPolicy
                                          title: io.k8s.api.core.v1.ContainerResizePolicy
                                          properties:
                                            resourceName:
                                              type: string
                                              description: 'Name of the resource to which this resource resize policy applies. Supported values: cpu, memory.'
                                            restartPolicy:
                                              type: string
                                              description: Restart policy to apply when specified resource is resized. If not specified, it defaults to NotRequired.
                                      resources:
                                        type: object
                                        description: Resources are not allowed for ephemeral containers. Ephemeral containers use spare resources already allocated to the pod.
                                        title: io.k8s.api.core.v1.ResourceRequirements
                                        properties:
                                          claims:
                                            type: array
                                            description: Claims lists the names of resources, defined in spec.resourceClaims, that are used by this container.
                                            x-kubernetes-list-map-keys:
                                              - name
                                            x-kubernetes-list-type: map
                                            items:
                                              type: object
                                              required:
                                                - name
                                              title: io.k8s.api.core.v1.ResourceClaim
                                              properties:
                                                name:
                                                  type: string
                                                  description: Name must match the name of one entry in pod.spec.resourceClaims of the Pod where this field is used. It makes that resource available inside a container.
                                                request:
                                                  type: string
                                                  description: Request is the name chosen for a request in the referenced claim.
                                          limits:
                                            type: object
                                            description: 'Limits describes the maximum amount of compute resources allowed. More info: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/'
                                            additionalProperties:
                                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                          requests:
                                            type: object
                                            description: Requests describes the minimum amount of compute resources required.
                                            additionalProperties:
                                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                      restartPolicy:
                                        type: string
                                        description: Restart policy for the container to manage the restart behavior of each container within a pod. You cannot set this field on ephemeral containers.
                                      restartPolicyRules:
                                        type: array
                                        description: Represents a list of rules to be checked to determine if the container should be restarted on exit. You cannot set this field on ephemeral containers.
                                        items:
                                          type: object
                                          required:
                                            - action
                                          title: io.k8s.api.core.v1.ContainerRestartRule
                                          properties:
                                            action:
                                              type: string
                                              description: Specifies the action taken on a container exit if the requirements are satisfied. The only possible value is "Restart" to restart the container.
                                            exitCodes:
                                              type: object
                                              description: Represents the exit codes to check on container exits.
                                              required:
                                                - operator
                                              title: io.k8s.api.core.v1.ContainerRestartRuleOnExitCodes
                                              properties:
                                                operator:
                                                  type: string
                                                  description: Represents the relationship between the container exit code(s) and the specified values.
                                                values:
                                                  type: array
                                                  description: Specifies the set of values to check for container exit codes. At most 255 elements are allowed.
                                                  x-kubernetes-list-type: set
                                                  items:
                                                    type: integer
                                                    minimum: -2147483648
                                                    maximum: 2147483647
                                      securityContext:
                                        type: object
                                        description: 'Optional: SecurityContext defines the security options the ephemeral container should be run with.'
                                        title: io.k8s.api.core.v1.SecurityContext
                                        properties:
                                          allowPrivilegeEscalation:
                                            type: boolean
                                            description: AllowPrivilegeEscalation controls whether a process can gain more privileges than its parent process.
                                          appArmorProfile:
                                            type: object
                                            description: appArmorProfile is the AppArmor options to use by this container. If set, this profile overrides the pod's appArmorProfile.
                                            required:
                                              - type
                                            title: io.k8s.api.core.v1.AppArmorProfile
                                            properties:
                                              localhostProfile:
                                                type: string
                                                description: localhostProfile indicates a profile loaded on the node that should be used. The profile must be preconfigured on the node to work.
                                              type:
                                                type: string
                                                description: 'type indicates which kind of AppArmor profile will be applied. Valid options are:'
                                                enum:
                                                  - Localhost
                                                  - RuntimeDefault
                                                  - Unconfined
                                          capabilities:
                                            type: object
                                            description: The capabilities to add/drop when running containers. Defaults to the default set of capabilities granted by the container runtime.
                                            title: io.k8s.api.core.v1.Capabilities
                                            properties:
                                              add:
                                                type: array
                                                description: Added capabilities
                                                items:
                                                  type: string
                                              drop:
                                                type: array
                                                description: Removed capabilities
                                                items:
                                                  type: string
                                          privileged:
                                            type: boolean
                                            description: Run container in privileged mode. Processes in privileged containers are essentially equivalent to root on the host. Defaults to false.
                                          procMount:
                                            type: string
                                            description: procMount denotes the type of proc mount to use for the containers.
                                            enum:
                                              - Default
                                              - Unmasked
                                          readOnlyRootFilesystem:
                                            type: boolean
                                            description: Whether this container has a read-only root filesystem. Default is false. Note that this field cannot be set when spec.os.name is windows.
                                          runAsGroup:
                                            type: integer
                                            description: The GID to run the entrypoint of the container process. Uses runtime default if unset. May also be set in PodSecurityContext.
                                          runAsNonRoot:
                                            type: boolean
                                            description: Indicates that the container must run as a non-root user.
                                          runAsUser:
                                            type: integer
                                            description: The UID to run the entrypoint of the container process. Defaults to user specified in image metadata if unspecified. May also be set in PodSecurityContext.
                                          seLinuxOptions:
                                            type: object
                                            description: The SELinux context to be applied to the container. If unspecified, the container runtime will allocate a random SELinux context for each container.
                                            title: io.k8s.api.core.v1.SELinuxOptions
                                            properties:
                                              level:
                                                type: string
                                                description: Level is SELinux level label that applies to the container.
                                              role:
                                                type: string
                                                description: Role is a SELinux role label that applies to the container.
                                              type:
                                                type: string
                                                description: Type is a SELinux type label that applies to the container.
                                              user:
                                                type: string
                                                description: User is a SELinux user label that applies to the container.
                                          seccompProfile:
                                            type: object
                                            description: The seccomp options to use by this container. If seccomp options are provided at both the pod & container level, the container options override the pod options.
                                            required:
                                              - type
                                            title: io.k8s.api.core.v1.SeccompProfile
                                            properties:
                                              localhostProfile:
                                                type: string
                                                description: localhostProfile indicates a profile defined in a file on the node should be used. The profile must be preconfigured on the node to work.
                                              type:
                                                type: string
                                                description: 'type indicates which kind of seccomp profile will be applied. Valid options are:'
                                                enum:
                                                  - Localhost
                                                  - RuntimeDefault
                                                  - Unconfined
                                          windowsOptions:
                                            type: object
                                            description: The Windows specific settings applied to all containers. If unspecified, the options from the PodSecurityContext will be used.
                                            title: io.k8s.api.core.v1.WindowsSecurityContextOptions
                                            properties:
                                              gmsaCredentialSpec:
                                                type: string
                                                description: GMSACredentialSpec is where the GMSA admission webhook (https://github.com/kubernetes-sigs/windows-gmsa) inlines the contents of the GMSA credential spec named by the GMSACredentialSpecName field.
                                              gmsaCredentialSpecName:
                                                type: string
                                                description: GMSACredentialSpecName is the name of the GMSA credential spec to use.
                                              hostProcess:
                                                type: boolean
                                                description: HostProcess determines if a container should be run as a 'Host Process' container.
                                              runAsUserName:
                                                type: string
                                                description: The UserName in Windows to run the entrypoint of the container process. Defaults to the user specified in image metadata if unspecified.
                                      startupProbe:
                                        type: object
                                        description: Probes are not allowed for ephemeral containers.
                                        title: io.k8s.api.core.v1.Probe
                                        properties:
                                          exec:
                                            type: object
                                            description: Exec specifies a command to execute in the container.
                                            title: io.k8s.api.core.v1.ExecAction
                                            properties:
                                              command:
                                                type: array
                                                description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                items:
                                                  type: string
                                          failureThreshold:
                                            type: integer
                                            description: Minimum consecutive failures for the probe to be considered failed after having succeeded. Defaults to 3. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          grpc:
                                            type: object
                                            description: GRPC specifies a GRPC HealthCheckRequest.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.GRPCAction
                                            properties:
                                              port:
                                                type: integer
                                                description: Port number of the gRPC service. Number must be in the range 1 to 65535.
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              service:
                                                type: string
                                                description: Service is the name of the service to place in the gRPC HealthCheckRequest (see https://github.com/grpc/grpc/blob/master/doc/health-checking.md).
                                          httpGet:
                                            type: object
                                            description: HTTPGet specifies an HTTP GET request to perform.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.HTTPGetAction
                                            properties:
                                              host:
                                                type: string
                                                description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                              httpHeaders:
                                                type: array
                                                description: Custom headers to set in the request. HTTP allows repeated headers.
                                                items:
                                                  type: object
                                                  required:
                                                    - name
                                                    - value
                                                  title: io.k8s.api.core.v1.HTTPHeader
                                                  properties:
                                                    name:
                                                      type: string
                                                      description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                    value:
                                                      type: string
                                                      description: The header field value
                                              path:
                                                type: string
                                                description: Path to access on the HTTP server.
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                              scheme:
                                                type: string
                                                description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                enum:
                                                  - HTTP
                                                  - HTTPS
                                          initialDelaySeconds:
                                            type: integer
                                            description: Number of seconds after the container has started before liveness probes are initiated.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often (in seconds) to perform the probe. Default to 10 seconds. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          successThreshold:
                                            type: integer
                                            description: Minimum consecutive successes for the probe to be considered successful after having failed. Defaults to 1. Must be 1 for liveness and startup.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          tcpSocket:
                                            type: object
                                            description: TCPSocket specifies a connection to a TCP port.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.TCPSocketAction
                                            properties:
                                              host:
                                                type: string
                                                description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          terminationGracePeriodSeconds:
                                            type: integer
                                            description: Optional duration in seconds the pod needs to terminate gracefully upon probe failure.
                                          timeoutSeconds:
                                            type: integer
                                            description: Number of seconds after which the probe times out. Defaults to 1 second.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                      stdin:
                                        type: boolean
                                        description: Whether this container should allocate a buffer for stdin in the container runtime.
                                      stdinOnce:
                                        type: boolean
                                        description: Whether the container runtime should close the stdin channel after it has been opened by a single attach.
                                      targetContainerName:
                                        type: string
                                        description: If set, the name of the container from PodSpec that this ephemeral container targets.
                                      terminationMessagePath:
                                        type: string
                                        description: "Optional: Path at which the file to which the container's termination message will be written is mounted into the container's filesystem."
                                      terminationMessagePolicy:
                                        type: string
                                        description: Indicate how the termination message should be populated.
                                        enum:
                                          - FallbackToLogsOnError
                                          - File
                                      tty:
                                        type: boolean
                                        description: Whether this container should allocate a TTY for itself, also requires 'stdin' to be true. Default is false.
                                      volumeDevices:
                                        type: array
                                        description: volumeDevices is the list of block devices to be used by the container.
                                        x-kubernetes-list-map-keys:
                                          - devicePath
                                        x-kubernetes-list-type: map
                                        items:
                                          type: object
                                          required:
                                            - devicePath
                                            - name
                                          title: io.k8s.api.core.v1.VolumeDevice
                                          properties:
                                            devicePath:
                                              type: string
                                              description: devicePath is the path inside of the container that the device will be mapped to.
                                            name:
                                              type: string
                                              description: name must match the name of a persistentVolumeClaim in the pod
                                      volumeMounts:
                                        type: array
                                        description: Pod volumes to mount into the container's filesystem. Subpath mounts are not allowed for ephemeral containers. Cannot be updated.
                                        x-kubernetes-list-map-keys:
                                          - mountPath
                                        x-kubernetes-list-type: map
                                        items:
                                          type: object
                                          required:
                                            - mountPath
                                            - name
                                          title: io.k8s.api.core.v1.VolumeMount
                                          properties:
                                            mountPath:
                                              type: string
                                              description: Path within the container at which the volume should be mounted. Must not contain ':'.
                                            mountPropagation:
                                              type: string
                                              description: mountPropagation determines how mounts are propagated from the host to container and the other way around. When not set, MountPropagationNone is used.
                                              enum:
                                                - Bidirectional
                                                - HostToContainer
                                                - None
                                            name:
                                              type: string
                                              description: This must match the Name of a Volume.
                                            readOnly:
                                              type: boolean
                                              description: Mounted read-only if true, read-write otherwise (false or unspecified). Defaults to false.
                                            recursiveReadOnly:
                                              type: string
                                              description: RecursiveReadOnly specifies whether read-only mounts should be handled recursively.
                                            subPath:
                                              type: string
                                              description: Path within the volume from which the container's volume should be mounted. Defaults to "" (volume's root).
                                            subPathExpr:
                                              type: string
                                              description: Expanded path within the volume from which the container's volume should be mounted.
                                      workingDir:
                                        type: string
                                        description: Container's working directory. If not specified, the container runtime's default will be used, which might be configured in the container image.
                                hostAliases:
                                  type: array
                                  description: HostAliases is an optional list of hosts and IPs that will be injected into the pod's hosts file if specified.
                                  x-kubernetes-list-map-keys:
                                    - ip
                                  x-kubernetes-list-type: map
                                  items:
                                    type: object
                                    required:
                                      - ip
                                    title: io.k8s.api.core.v1.HostAlias
                                    properties:
                                      hostnames:
                                        type: array
                                        description: Hostnames for the above IP address.
                                        items:
                                          type: string
                                      ip:
                                        type: string
                                        description: IP address of the host file entry.
                                hostIPC:
                                  type: boolean
                                  description: "Use the host's ipc namespace. Optional: Default to false."
                                hostNetwork:
                                  type: boolean
                                  description: Host networking requested for this pod. Use the host's network namespace. When using HostNetwork you should specify ports so the scheduler is aware.
                                hostPID:
                                  type: boolean
                                  description: "Use the host's pid namespace. Optional: Default to false."
                                hostUsers:
                                  type: boolean
                                  description: "Use the host's user namespace. Optional: Default to true."
                                hostname:
                                  type: string
                                  description: Specifies the hostname of the Pod If not specified, the pod's hostname will be set to a system-defined value.
                                hostnameOverride:
                                  type: string
                                  description: HostnameOverride specifies an explicit override for the pod's hostname as perceived by the pod.
                                imagePullSecrets:
                                  type: array
                                  description: ImagePullSecrets is an optional list of references to secrets in the same namespace to use for pulling any of the images used by this PodSpec.
                                  x-kubernetes-list-map-keys:
                                    - name
                                  x-kubernetes-list-type: map
                                  items:
                                    type: object
                                    title: io.k8s.api.core.v1.LocalObjectReference
                                    properties:
                                      name:
                                        type: string
                                        description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                        default: ''
                                initContainers:
                                  type: array
                                  description: List of initialization containers belonging to the pod. Init containers are executed in order prior to containers being started.
                                  x-kubernetes-list-map-keys:
                                    - name
                                  x-kubernetes-list-type: map
                                  items:
                                    type: object
                                    required:
                                      - name
                                    title: io.k8s.api.core.v1.Container
                                    properties:
                                      args:
                                        type: array
                                        description: Arguments to the entrypoint. The container image's CMD is used if this is not provided.
                                        items:
                                          type: string
                                      command:
                                        type: array
                                        description: Entrypoint array. Not executed within a shell. The container image's ENTRYPOINT is used if this is not provided.
                                        items:
                                          type: string
                                      env:
                                        type: array
                                        description: List of environment variables to set in the container. Cannot be updated.
                                        x-kubernetes-list-map-keys:
                                          - name
                                        x-kubernetes-list-type: map
                                        items:
                                          type: object
                                          required:
                                            - name
                                          title: io.k8s.api.core.v1.EnvVar
                                          properties:
                                            name:
                                              type: string
                                              description: Name of the environment variable. May consist of any printable ASCII characters except '='.
                                            value:
                                              type: string
                                              description: Variable references $(VAR_NAME) are expanded using the previously defined environment variables in the container and any service environment variables.
                                            valueFrom:
                                              type: object
                                              description: Source for the environment variable's value. Cannot be used if value is not empty.
                                              title: io.k8s.api.core.v1.EnvVarSource
                                              properties:
                                                configMapKeyRef:
                                                  type: object
                                                  description: Selects a key of a ConfigMap.
                                                  required:
                                                    - key
                                                  title: io.k8s.api.core.v1.ConfigMapKeySelector
                                                  properties:
                                                    key:
                                                      type: string
                                                      description: The key to select.
                                                    name:
                                                      type: string
                                                      description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                    optional:
                                                      type: boolean
                                                      description: Specify whether the ConfigMap or its key must be defined
                                                fieldRef:
                                                  type: object
                                                  description: "Selects a field of the pod: supports metadata.name, metadata.namespace, `metadata.labels['<KEY>']`, `metadata.annotations['<KEY>']`, spec.nodeName, spec.serviceAccountName, status.hostIP, status.podIP, status.podIPs."
                                                  required:
                                                    - fieldPath
                                                  title: io.k8s.api.core.v1.ObjectFieldSelector
                                                  properties:
                                                    apiVersion:
                                                      type: string
                                                      description: Version of the schema the FieldPath is written in terms of, defaults to "v1".
                                                    fieldPath:
                                                      type: string
                                                      description: Path of the field to select in the specified API version.
                                                fileKeyRef:
                                                  type: object
                                                  description: FileKeyRef selects a key of the env file. Requires the EnvFiles feature gate to be enabled.
                                                  required:
                                                    - key
                                                    - path
                                                    - volumeName
                                                  title: io.k8s.api.core.v1.FileKeySelector
                                                  properties:
                                                    key:
                                                      type: string
                                                      description: The key within the env file. An invalid key will prevent the pod from starting.
                                                    optional:
                                                      type: boolean
                                                      description: Specify whether the file or its key must be defined. If the file or key does not exist, then the env var is not published.
                                                    path:
                                                      type: string
                                                      description: The path within the volume from which to select the file. Must be relative and may not contain the '..' path or start with '..'.
                                                    volumeName:
                                                      type: string
                                                      description: The name of the volume mount containing the env file.
                                                resourceFieldRef:
                                                  type: object
                                                  description: 'Selects a resource of the container: only resources limits and requests (limits.cpu, limits.memory, limits.ephemeral-storage, requests.cpu, requests.memory and requests.ephemeral-storage) are currently supported.'
                                                  required:
                                                    - resource
                                                  title: io.k8s.api.core.v1.ResourceFieldSelector
                                                  properties:
                                                    containerName:
                                                      type: string
                                                      description: 'Container name: required for volumes, optional for env vars'
                                                    divisor:
                                                      pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                                      description: Specifies the output format of the exposed resources, defaults to "1"
                                                    resource:
                                                      type: string
                                                      description: 'Required: resource to select'
                                                secretKeyRef:
                                                  type: object
                                                  description: Selects a key of a secret in the pod's namespace
                                                  required:
                                                    - key
                                                  title: io.k8s.api.core.v1.SecretKeySelector
                                                  properties:
                                                    key:
                                                      type: string
                                                      description: The key of the secret to select from. Must be a valid secret key.
                                                    name:
                                                      type: string
                                                      description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                    optional:
                                                      type: boolean
                                                      description: Specify whether the Secret or its key must be defined
                                      envFrom:
                                        type: array
                                        description: List of sources to populate environment variables in the container. The keys defined within a source may consist of any printable ASCII characters except '='.
                                        items:
                                          type: object
                                          title: io.k8s.api.core.v1.EnvFromSource
                                          properties:
                                            configMapRef:
                                              type: object
                                              description: The ConfigMap to select from
                                              title: io.k8s.api.core.v1.ConfigMapEnvSource
                                              properties:
                                                name:
                                                  type: string
                                                  description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                optional:
                                                  type: boolean
                                                  description: Specify whether the ConfigMap must be defined
                                            prefix:
                                              type: string
                                              description: Optional text to prepend to the name of each environment variable. May consist of any printable ASCII characters except '='.
                                            secretRef:
                                              type: object
                                              description: The Secret to select from
                                              title: io.k8s.api.core.v1.SecretEnvSource
                                              properties:
                                                name:
                                                  type: string
                                                  description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                optional:
                                                  type: boolean
                                                  description: Specify whether the Secret must be defined
                                      image:
                                        type: string
                                        description: Container image name.
                                      imagePullPolicy:
                                        type: string
                                        description: Image pull policy. One of Always, Never, IfNotPresent. Defaults to Always if :latest tag is specified, or IfNotPresent otherwise. Cannot be updated.
                                        enum:
                                          - Always
                                          - IfNotPresent
                                          - Never
                                      lifecycle:
                                        type: object
                                        description: Actions that the management system should take in response to container lifecycle events. Cannot be updated.
                                        title: io.k8s.api.core.v1.Lifecycle
                                        properties:
                                          postStart:
                                            type: object
                                            description: PostStart is called immediately after a container is created. If the handler fails, the container is terminated and restarted according to its restart policy.
                                            title: io.k8s.api.core.v1.LifecycleHandler
                                            properties:
                                              exec:
                                                type: object
                                                description: Exec specifies a command to execute in the container.
                                                title: io.k8s.api.core.v1.ExecAction
                                                properties:
                                                  command:
                                                    type: array
                                                    description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                    items:
                                                      type: string
                                              httpGet:
                                                type: object
                                                description: HTTPGet specifies an HTTP GET request to perform.
                                                required:
                                                  - port
                                                title: io.k8s.api.core.v1.HTTPGetAction
                                                properties:
                                                  host:
                                                    type: string
                                                    description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                                  httpHeaders:
                                                    type: array
                                                    description: Custom headers to set in the request. HTTP allows repeated headers.
                                                    items:
                                                      type: object
                                                      required:
                                                        - name
                                                        - value
                                                      title: io.k8s.api.core.v1.HTTPHeader
                                                      properties:
                                                        name:
                                                          type: string
                                                          description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                        value:
                                                          type: string
                                                          description: The header field value
                                                  path:
                                                    type: string
                                                    description: Path to access on the HTTP server.
                                                  port:
                                                    x-kubernetes-int-or-string: true
                                                    description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                                  scheme:
                                                    type: string
                                                    description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                    enum:
                                                      - HTTP
                                                      - HTTPS
                                              sleep:
                                                type: object
                                                description: Sleep represents a duration that the container should sleep.
                                                required:
                                                  - seconds
                                                title: io.k8s.api.core.v1.SleepAction
                                                properties:
                                                  seconds:
                                                    type: integer
                                                    description: Seconds is the number of seconds to sleep.
                                              tcpSocket:
                                                type: object
                                                description: Deprecated. TCPSocket is NOT supported as a LifecycleHandler and kept for backward compatibility.
                                                required:
                                                  - port
                                                title: io.k8s.api.core.v1.TCPSocketAction
                                                properties:
                                                  host:
                                                    type: string
                                                    description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                                  port:
                                                    x-kubernetes-int-or-string: true
                                                    description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          preStop:
                                            type: object
                                            description: PreStop is called immediately before a container is terminated due to an API request or management event such as liveness/startup probe failure, preemption, resource contention, etc.
                                            title: io.k8s.api.core.v1.LifecycleHandler
                                            properties:
                                              exec:
                                                type: object
                                                description: Exec specifies a command to execute in the container.
                                                title: io.k8s.api.core.v1.ExecAction
                                                properties:
                                                  command:
                                                    type: array
                                                    description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                    items:
                                                      type: string
                                              httpGet:
                                                type: object
                                                description: HTTPGet specifies an HTTP GET request to perform.
                                                required:
                                                  - port
                                                title: io.k8s.api.core.v1.HTTPGetAction
                                                properties:
                                                  host:
                                                    type: string
                                                    description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                                  httpHeaders:
                                                    type: array
                                                    description: Custom headers to set in the request. HTTP allows repeated headers.
                                                    items:
                                                      type: object
                                                      required:
                                                        - name
                                                        - value
                                                      title: io.k8s.api.core.v1.HTTPHeader
                                                      properties:
                                                        name:
                                                          type: string
                                                          description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                        value:
                                                          type: string
                                                          description: The header field value
                                                  path:
                                                    type: string
                                                    description: Path to access on the HTTP server.
                                                  port:
                                                    x-kubernetes-int-or-string: true
                                                    description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                                  scheme:
                                                    type: string
                                                    description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                    enum:
                                                      - HTTP
                                                      - HTTPS
                                              sleep:
                                                type: object
                                                description: Sleep represents a duration that the container should sleep.
                                                required:
                                                  - seconds
                                                title: io.k8s.api.core.v1.SleepAction
                                                properties:
                                                  seconds:
                                                    type: integer
                                                    description: Seconds is the number of seconds to sleep.
                                              tcpSocket:
                                                type: object
                                                description: Deprecated. TCPSocket is NOT supported as a LifecycleHandler and kept for backward compatibility.
                                                required:
                                                  - port
                                                title: io.k8s.api.core.v1.TCPSocketAction
                                                properties:
                                                  host:
                                                    type: string
                                                    description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                                  port:
                                                    x-kubernetes-int-or-string: true
                                                    description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          stopSignal:
                                            type: string
                                            description: StopSignal defines which signal will be sent to a container when it is being stopped. If not specified, the default is defined by the container runtime in use.
                                            enum:
                                              - SIGABRT
                                              - SIGALRM
                                              - SIGBUS
                                              - SIGCHLD
                                              - SIGCLD
                                              - SIGCONT
                                              - SIGFPE
                                              - SIGHUP
                                              - SIGILL
                                              - SIGINT
                                              - SIGIO
                                              - SIGIOT
                                              - SIGKILL
                                              - SIGPIPE
                                              - SIGPOLL
                                              - SIGPROF
                                              - SIGPWR
                                              - SIGQUIT
                                              - SIGRTMAX
                                              - SIGRTMAX-1
                                              - SIGRTMAX-10
                                              - SIGRTMAX-11
                                              - SIGRTMAX-12
                                              - SIGRTMAX-13
                                              - SIGRTMAX-14
                                              - SIGRTMAX-2
                                              - SIGRTMAX-3
                                              - SIGRTMAX-4
                                              - SIGRTMAX-5
                                              - SIGRTMAX-6
                                              - SIGRTMAX-7
                                              - SIGRTMAX-8
                                              - SIGRTMAX-9
                                              - SIGRTMIN
                                              - SIGRTMIN+1
                                              - SIGRTMIN+10
                                              - SIGRTMIN+11
                                              - SIGRTMIN+12
                                              - SIGRTMIN+13
                                              - SIGRTMIN+14
                                              - SIGRTMIN+15
                                              - SIGRTMIN+2
                                              - SIGRTMIN+3
                                              - SIGRTMIN+4
                                              - SIGRTMIN+5
                                              - SIGRTMIN+6
                                              - SIGRTMIN+7
                                              - SIGRTMIN+8
                                              - SIGRTMIN+9
                                              - SIGSEGV
                                              - SIGSTKFLT
                                              - SIGSTOP
                                              - SIGSYS
                                              - SIGTERM
                                              - SIGTRAP
                                              - SIGTSTP
                                              - SIGTTIN
                                              - SIGTTOU
                                              - SIGURG
                                              - SIGUSR1
                                              - SIGUSR2
                                              - SIGVTALRM
                                              - SIGWINCH
                                              - SIGXCPU
                                              - SIGXFSZ
                                      livenessProbe:
                                        type: object
                                        description: Periodic probe of container liveness. Container will be restarted if the probe fails. Cannot be updated.
                                        title: io.k8s.api.core.v1.Probe
                                        properties:
                                          exec:
                                            type: object
                                            description: Exec specifies a command to execute in the container.
                                            title: io.k8s.api.core.v1.ExecAction
                                            properties:
                                              command:
                                                type: array
                                                description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                items:
                                                  type: string
                                          failureThreshold:
                                            type: integer
                                            description: Minimum consecutive failures for the probe to be considered failed after having succeeded. Defaults to 3. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          grpc:
                                            type: object
                                            description: GRPC specifies a GRPC HealthCheckRequest.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.GRPCAction
                                            properties:
                                              port:
                                                type: integer
                                                description: Port number of the gRPC service. Number must be in the range 1 to 65535.
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              service:
                                                type: string
                                                description: Service is the name of the service to place in the gRPC HealthCheckRequest (see https://github.com/grpc/grpc/blob/master/doc/health-checking.md).
                                          httpGet:
                                            type: object
                                            description: HTTPGet specifies an HTTP GET request to perform.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.HTTPGetAction
                                            properties:
                                              host:
                                                type: string
                                                description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                              httpHeaders:
                                                type: array
                                                description: Custom headers to set in the request. HTTP allows repeated headers.
                                                items:
                                                  type: object
                                                  required:
                                                    - name
                                                    - value
                                                  title: io.k8s.api.core.v1.HTTPHeader
                                                  properties:
                                                    name:
                                                      type: string
                                                      description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                    value:
                                                      type: string
                                                      description: The header field value
                                              path:
                                                type: string
                                                description: Path to access on the HTTP server.
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                              scheme:
                                                type: string
                                                description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                enum:
                                                  - HTTP
                                                  - HTTPS
                                          initialDelaySeconds:
                                            type: integer
                                            description: Number of seconds after the container has started before liveness probes are initiated.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often (in seconds) to perform the probe. Default to 10 seconds. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          successThreshold:
                                            type: integer
                                            description: Minimum consecutive successes for the probe to be considered successful after having failed. Defaults to 1. Must be 1 for liveness and startup.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          tcpSocket:
                                            type: object
                                            description: TCPSocket specifies a connection to a TCP port.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.TCPSocketAction
                                            properties:
                                              host:
                                                type: string
                                                description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          terminationGracePeriodSeconds:
                                            type: integer
                                            description: Optional duration in seconds the pod needs to terminate gracefully upon probe failure.
                                          timeoutSeconds:
                                            type: integer
                                            description: Number of seconds after which the probe times out. Defaults to 1 second.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                      name:
                                        type: string
                                        description: Name of the container specified as a DNS_LABEL. Each container in a pod must have a unique name (DNS_LABEL). Cannot be updated.
                                      ports:
                                        type: array
                                        description: List of ports to expose from the container. Not specifying a port here DOES NOT prevent that port from being exposed.
                                        x-kubernetes-list-map-keys:
                                          - containerPort
                                          - protocol
                                        x-kubernetes-list-type: map
                                        items:
                                          type: object
                                          required:
                                            - containerPort
                                          title: io.k8s.api.core.v1.ContainerPort
                                          properties:
                                            containerPort:
                                              type: integer
                                              description: Number of port to expose on the pod's IP address. This must be a valid port number, 0 < x < 65536.
                                              minimum: -2147483648
                                              maximum: 2147483647
                                            hostIP:
                                              type: string
                                              description: What host IP to bind the external port to.
                                            hostPort:
                                              type: integer
                                              description: Number of port to expose on the host. If specified, this must be a valid port number, 0 < x < 65536. If HostNetwork is specified, this must match ContainerPort.
                                              minimum: -2147483648
                                              maximum: 2147483647
                                            name:
                                              type: string
                                              description: If specified, this must be an IANA_SVC_NAME and unique within the pod. Each named port in a pod must have a unique name.
                                            protocol:
                                              type: string
                                              description: Protocol for port. Must be UDP, TCP, or SCTP. Defaults to "TCP".
                                              default: TCP
                                              enum:
                                                - SCTP
                                                - TCP
                                                - UDP
                                      readinessProbe:
                                        type: object
                                        description: Periodic probe of container service readiness. Container will be removed from service endpoints if the probe fails. Cannot be updated.
                                        title: io.k8s.api.core.v1.Probe
                                        properties:
                                          exec:
                                            type: object
                                            description: Exec specifies a command to execute in the container.
                                            title: io.k8s.api.core.v1.ExecAction
                                            properties:
                                              command:
                                                type: array
                                                description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                items:
                                                  type: string
                                          failureThreshold:
                                            type: integer
                                            description: Minimum consecutive failures for the probe to be considered failed after having succeeded. Defaults to 3. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          grpc:
                                            type: object
                                            description: GRPC specifies a GRPC HealthCheckRequest.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.GRPCAction
                                            properties:
                                              port:
                                                type: integer
                                                description: Port number of the gRPC service. Number must be in the range 1 to 65535.
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              service:
                                                type: string
                                                description: Service is the name of the service to place in the gRPC HealthCheckRequest (see https://github.com/grpc/grpc/blob/master/doc/health-checking.md).
                                          httpGet:
                                            type: object
                                            description: HTTPGet specifies an HTTP GET request to perform.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.HTTPGetAction
                                            properties:
                                              host:
                                                type: string
                                                description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                              httpHeaders:
                                                type: array
                                                description: Custom headers to set in the request. HTTP allows repeated headers.
                                                items:
                                                  type: object
                                                  required:
                                                    - name
                                                    - value
                                                  title: io.k8s.api.core.v1.HTTPHeader
                                                  properties:
                                                    name:
                                                      type: string
                                                      description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                    value:
                                                      type: string
                                                      description: The header field value
                                              path:
                                                type: string
                                                description: Path to access on the HTTP server.
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                              scheme:
                                                type: string
                                                description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                enum:
                                                  - HTTP
                                                  - HTTPS
                                          initialDelaySeconds:
                                            type: integer
                                            description: Number of seconds after the container has started before liveness probes are initiated.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often (in seconds) to perform the probe. Default to 10 seconds. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          successThreshold:
                                            type: integer
                                            description: Minimum consecutive successes for the probe to be considered successful after having failed. Defaults to 1. Must be 1 for liveness and startup.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          tcpSocket:
                                            type: object
                                            description: TCPSocket specifies a connection to a TCP port.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.TCPSocketAction
                                            properties:
                                              host:
                                                type: string
                                                description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          terminationGracePeriodSeconds:
                                            type: integer
                                            description: Optional duration in seconds the pod needs to terminate gracefully upon probe failure.
                                          timeoutSeconds:
                                            type: integer
                                            description: Number of seconds after which the probe times out. Defaults to 1 second.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                      resizePolicy:
                                        type: array
                                        description: Resources resize policy for the container.
                                        items:
                                          type: object
                                          required:
                                            - resourceName
                                            - restartPolicy
                                          title: io.k8s.api.core.v1.ContainerResizePolicy
                                          properties:
                                            resourceName:
                                              type: string
                                              description: 'Name of the resource to which this resource resize policy applies. Supported values: cpu, memory.'
                                            restartPolicy:
                                              type: string
                                              description: Restart policy to apply when specified resource is resized. If not specified, it defaults to NotRequired.
                                      resources:
                                        type: object
                                        description: 'Compute Resources required by this container. Cannot be updated. More info: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/'
                                        title: io.k8s.api.core.v1.ResourceRequirements
                                        properties:
                                          claims:
                                            type: array
                                            description: Claims lists the names of resources, defined in spec.resourceClaims, that are used by this container.
                                            x-kubernetes-list-map-keys:
                                              - name
                                            x-kubernetes-list-type: map
                                            items:
                                              type: object
                                              required:
                                                - name
                                              title: io.k8s.api.core.v1.ResourceClaim
                                              properties:
                                                name:
                                                  type: string
                                                  description: Name must match the name of one entry in pod.spec.resourceClaims of the Pod where this field is used. It makes that resource available inside a container.
                                                request:
                                                  type: string
                                                  description: Request is the name chosen for a request in the referenced claim.
                                          limits:
                                            type: object
                                            description: 'Limits describes the maximum amount of compute resources allowed. More info: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/'
                                            additionalProperties:
                                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                          requests:
                                            type: object
                                            description: Requests describes the minimum amount of compute resources required.
                                            additionalProperties:
                                              pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                      restartPolicy:
                                        type: string
                                        description: RestartPolicy defines the restart behavior of individual containers in a pod. This overrides the pod-level restart policy.
                                      restartPolicyRules:
                                        type: array
                                        description: Represents a list of rules to be checked to determine if the container should be restarted on exit. The rules are evaluated in order.
                                        items:
                                          type: object
                                          required:
                                            - action
                                          title: io.k8s.api.core.v1.ContainerRestartRule
                                          properties:
                                            action:
                                              type: string
                                              description: Specifies the action taken on a container exit if the requirements are satisfied. The only possible value is "Restart" to restart the container.
                                            exitCodes:
                                              type: object
                                              description: Represents the exit codes to check on container exits.
                                              required:
                                                - operator
                                              title: io.k8s.api.core.v1.ContainerRestartRuleOnExitCodes
                                              properties:
                                                operator:
                                                  type: string
                                                  description: Represents the relationship between the container exit code(s) and the specified values.
                                                values:
                                                  type: array
                                                  description: Specifies the set of values to check for container exit codes. At most 255 elements are allowed.
                                                  x-kubernetes-list-type: set
                                                  items:
                                                    type: integer
                                                    minimum: -2147483648
                                                    maximum: 2147483647
                                      securityContext:
                                        type: object
                                        description: SecurityContext defines the security options the container should be run with.
                                        title: io.k8s.api.core.v1.SecurityContext
                                        properties:
                                          allowPrivilegeEscalation:
                                            type: boolean
                                            description: AllowPrivilegeEscalation controls whether a process can gain more privileges than its parent process.
                                          appArmorProfile:
                                            type: object
                                            description: appArmorProfile is the AppArmor options to use by this container. If set, this profile overrides the pod's appArmorProfile.
                                            required:
                                              - type
                                            title: io.k8s.api.core.v1.AppArmorProfile
                                            properties:
                                              localhostProfile:
                                                type: string
                                                description: localhostProfile indicates a profile loaded on the node that should be used. The profile must be preconfigured on the node to work.
                                              type:
                                                type: string
                                                description: 'type indicates which kind of AppArmor profile will be applied. Valid options are:'
                                                enum:
                                                  - Localhost
                                                  - RuntimeDefault
                                                  - Unconfined
                                          capabilities:
                                            type: object
                                            description: The capabilities to add/drop when running containers. Defaults to the default set of capabilities granted by the container runtime.
                                            title: io.k8s.api.core.v1.Capabilities
                                            properties:
                                              add:
                                                type: array
                                                description: Added capabilities
                                                items:
                                                  type: string
                                              drop:
                                                type: array
                                                description: Removed capabilities
                                                items:
                                                  type: string
                                          privileged:
                                            type: boolean
                                            description: Run container in privileged mode. Processes in privileged containers are essentially equivalent to root on the host. Defaults to false.
                                          procMount:
                                            type: string
                                            description: procMount denotes the type of proc mount to use for the containers.
                                            enum:
                                              - Default
                                              - Unmasked
                                          readOnlyRootFilesystem:
                                            type: boolean
                                            description: Whether this container has a read-only root filesystem. Default is false. Note that this field cannot be set when spec.os.name is windows.
                                          runAsGroup:
                                            type: integer
                                            description: The GID to run the entrypoint of the container process. Uses runtime default if unset. May also be set in PodSecurityContext.
                                          runAsNonRoot:
                                            type: boolean
                                            description: Indicates that the container must run as a non-root user.
                                          runAsUser:
                                            type: integer
                                            description: The UID to run the entrypoint of the container process. Defaults to user specified in image metadata if unspecified. May also be set in PodSecurityContext.
                                          seLinuxOptions:
                                            type: object
                                            description: The SELinux context to be applied to the container. If unspecified, the container runtime will allocate a random SELinux context for each container.
                                            title: io.k8s.api.core.v1.SELinuxOptions
                                            properties:
                                              level:
                                                type: string
                                                description: Level is SELinux level label that applies to the container.
                                              role:
                                                type: string
                                                description: Role is a SELinux role label that applies to the container.
                                              type:
                                                type: string
                                                description: Type is a SELinux type label that applies to the container.
                                              user:
                                                type: string
                                                description: User is a SELinux user label that applies to the container.
                                          seccompProfile:
                                            type: object
                                            description: The seccomp options to use by this container. If seccomp options are provided at both the pod & container level, the container options override the pod options.
                                            required:
                                              - type
                                            title: io.k8s.api.core.v1.SeccompProfile
                                            properties:
                                              localhostProfile:
                                                type: string
                                                description: localhostProfile indicates a profile defined in a file on the node should be used. The profile must be preconfigured on the node to work.
                                              type:
                                                type: string
                                                description: 'type indicates which kind of seccomp profile will be applied. Valid options are:'
                                                enum:
                                                  - Localhost
                                                  - RuntimeDefault
                                                  - Unconfined
                                          windowsOptions:
                                            type: object
                                            description: The Windows specific settings applied to all containers. If unspecified, the options from the PodSecurityContext will be used.
                                            title: io.k8s.api.core.v1.WindowsSecurityContextOptions
                                            properties:
                                              gmsaCredentialSpec:
                                                type: string
                                                description: GMSACredentialSpec is where the GMSA admission webhook (https://github.com/kubernetes-sigs/windows-gmsa) inlines the contents of the GMSA credential spec named by the GMSACredentialSpecName field.
                                              gmsaCredentialSpecName:
                                                type: string
                                                description: GMSACredentialSpecName is the name of the GMSA credential spec to use.
                                              hostProcess:
                                                type: boolean
                                                description: HostProcess determines if a container should be run as a 'Host Process' container.
                                              runAsUserName:
                                                type: string
                                                description: The UserName in Windows to run the entrypoint of the container process. Defaults to the user specified in image metadata if unspecified.
                                      startupProbe:
                                        type: object
                                        description: StartupProbe indicates that the Pod has successfully initialized. If specified, no other probes are executed until this completes successfully.
                                        title: io.k8s.api.core.v1.Probe
                                        properties:
                                          exec:
                                            type: object
                                            description: Exec specifies a command to execute in the container.
                                            title: io.k8s.api.core.v1.ExecAction
                                            properties:
                                              command:
                                                type: array
                                                description: Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.
                                                items:
                                                  type: string
                                          failureThreshold:
                                            type: integer
                                            description: Minimum consecutive failures for the probe to be considered failed after having succeeded. Defaults to 3. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          grpc:
                                            type: object
                                            description: GRPC specifies a GRPC HealthCheckRequest.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.GRPCAction
                                            properties:
                                              port:
                                                type: integer
                                                description: Port number of the gRPC service. Number must be in the range 1 to 65535.
                                                minimum: -2147483648
                                                maximum: 2147483647
                                              service:
                                                type: string
                                                description: Service is the name of the service to place in the gRPC HealthCheckRequest (see https://github.com/grpc/grpc/blob/master/doc/health-checking.md).
                                          httpGet:
                                            type: object
                                            description: HTTPGet specifies an HTTP GET request to perform.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.HTTPGetAction
                                            properties:
                                              host:
                                                type: string
                                                description: Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.
                                              httpHeaders:
                                                type: array
                                                description: Custom headers to set in the request. HTTP allows repeated headers.
                                                items:
                                                  type: object
                                                  required:
                                                    - name
                                                    - value
                                                  title: io.k8s.api.core.v1.HTTPHeader
                                                  properties:
                                                    name:
                                                      type: string
                                                      description: The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.
                                                    value:
                                                      type: string
                                                      description: The header field value
                                              path:
                                                type: string
                                                description: Path to access on the HTTP server.
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                              scheme:
                                                type: string
                                                description: Scheme to use for connecting to the host. Defaults to HTTP.
                                                enum:
                                                  - HTTP
                                                  - HTTPS
                                          initialDelaySeconds:
                                            type: integer
                                            description: Number of seconds after the container has started before liveness probes are initiated.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          periodSeconds:
                                            type: integer
                                            description: How often (in seconds) to perform the probe. Default to 10 seconds. Minimum value is 1.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          successThreshold:
                                            type: integer
                                            description: Minimum consecutive successes for the probe to be considered successful after having failed. Defaults to 1. Must be 1 for liveness and startup.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          tcpSocket:
                                            type: object
                                            description: TCPSocket specifies a connection to a TCP port.
                                            required:
                                              - port
                                            title: io.k8s.api.core.v1.TCPSocketAction
                                            properties:
                                              host:
                                                type: string
                                                description: 'Optional: Host name to connect to, defaults to the pod IP.'
                                              port:
                                                x-kubernetes-int-or-string: true
                                                description: Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.
                                          terminationGracePeriodSeconds:
                                            type: integer
                                            description: Optional duration in seconds the pod needs to terminate gracefully upon probe failure.
                                          timeoutSeconds:
                                            type: integer
                                            description: Number of seconds after which the probe times out. Defaults to 1 second.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                      stdin:
                                        type: boolean
                                        description: Whether this container should allocate a buffer for stdin in the container runtime.
                                      stdinOnce:
                                        type: boolean
                                        description: Whether the container runtime should close the stdin channel after it has been opened by a single attach.
                                      terminationMessagePath:
                                        type: string
                                        description: "Optional: Path at which the file to which the container's termination message will be written is mounted into the container's filesystem."
                                      terminationMessagePolicy:
                                        type: string
                                        description: Indicate how the termination message should be populated.
                                        enum:
                                          - FallbackToLogsOnError
                                          - File
                                      tty:
                                        type: boolean
                                        description: Whether this container should allocate a TTY for itself, also requires 'stdin' to be true. Default is false.
                                      volumeDevices:
                                        type: array
                                        description: volumeDevices is the list of block devices to be used by the container.
                                        x-kubernetes-list-map-keys:
                                          - devicePath
                                        x-kubernetes-list-type: map
                                        items:
                                          type: object
                                          required:
                                            - devicePath
                                            - name
                                          title: io.k8s.api.core.v1.VolumeDevice
                                          properties:
                                            devicePath:
                                              type: string
                                              description: devicePath is the path inside of the container that the device will be mapped to.
                                            name:
                                              type: string
                                              description: name must match the name of a persistentVolumeClaim in the pod
                                      volumeMounts:
                                        type: array
                                        description: Pod volumes to mount into the container's filesystem. Cannot be updated.
                                        x-kubernetes-list-map-keys:
                                          - mountPath
                                        x-kubernetes-list-type: map
                                        items:
                                          type: object
                                          required:
                                            - mountPath
                                            - name
                                          title: io.k8s.api.core.v1.VolumeMount
                                          properties:
                                            mountPath:
                                              type: string
                                              description: Path within the container at which the volume should be mounted. Must not contain ':'.
                                            mountPropagation:
                                              type: string
                                              description: mountPropagation determines how mounts are propagated from the host to container and the other way around. When not set, MountPropagationNone is used.
                                              enum:
                                                - Bidirectional
                                                - HostToContainer
                                                - None
                                            name:
                                              type: string
                                              description: This must match the Name of a Volume.
                                            readOnly:
                                              type: boolean
                                              description: Mounted read-only if true, read-write otherwise (false or unspecified). Defaults to false.
                                            recursiveReadOnly:
                                              type: string
                                              description: RecursiveReadOnly specifies whether read-only mounts should be handled recursively.
                                            subPath:
                                              type: string
                                              description: Path within the volume from which the container's volume should be mounted. Defaults to "" (volume's root).
                                            subPathExpr:
                                              type: string
                                              description: Expanded path within the volume from which the container's volume should be mounted.
                                      workingDir:
                                        type: string
                                        description: Container's working directory. If not specified, the container runtime's default will be used, which might be configured in the container image.
                                nodeName:
                                  type: string
                                  description: NodeName indicates in which node this pod is scheduled. If empty, this pod is a candidate for scheduling by the scheduler defined in schedulerName.
                                nodeSelector:
                                  type: object
                                  description: NodeSelector is a selector which must be true for the pod to fit on a node. Selector which must match a node's labels for the pod to be scheduled on that node.
                                  additionalProperties:
                                    type: string
                                os:
                                  type: object
                                  description: Specifies the OS of the containers in the pod. Some pod and container fields are restricted if this is set.
                                  required:
                                    - name
                                  title: io.k8s.api.core.v1.PodOS
                                  properties:
                                    name:
                                      type: string
                                      description: Name is the name of the operating system. The currently supported values are linux and windows.
                                overhead:
                                  type: object
                                  description: Overhead represents the resource overhead associated with running a pod for a given RuntimeClass.
                                  additionalProperties:
                                    pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                preemptionPolicy:
                                  type: string
                                  description: PreemptionPolicy is the Policy for preempting pods with lower priority. One of Never, PreemptLowerPriority. Defaults to PreemptLowerPriority if unset.
                                  enum:
                                    - Never
                                    - PreemptLowerPriority
                                priority:
                                  type: integer
                                  description: The priority value. Various system components use this field to find the priority of the pod.
                                  minimum: -2147483648
                                  maximum: 2147483647
                                priorityClassName:
                                  type: string
                                  description: If specified, indicates the pod's priority. "system-node-critical" and "system-cluster-critical" are two special keywords which indicate the highest priorities with the former being the highest priority.
                                readinessGates:
                                  type: array
                                  description: If specified, all readiness gates will be evaluated for pod readiness.
                                  items:
                                    type: object
                                    required:
                                      - conditionType
                                    title: io.k8s.api.core.v1.PodReadinessGate
                                    properties:
                                      conditionType:
                                        type: string
                                        description: ConditionType refers to a condition in the pod's condition list with matching type.
                                resourceClaims:
                                  type: array
                                  description: ResourceClaims defines which ResourceClaims must be allocated and reserved before the Pod is allowed to start.
                                  x-kubernetes-list-map-keys:
                                    - name
                                  x-kubernetes-list-type: map
                                  items:
                                    type: object
                                    required:
                                      - name
                                    title: io.k8s.api.core.v1.PodResourceClaim
                                    properties:
                                      name:
                                        type: string
                                        description: Name uniquely identifies this resource claim inside the pod. This must be a DNS_LABEL.
                                      resourceClaimName:
                                        type: string
                                        description: ResourceClaimName is the name of a ResourceClaim object in the same namespace as this pod.
                                      resourceClaimTemplateName:
                                        type: string
                                        description: ResourceClaimTemplateName is the name of a ResourceClaimTemplate object in the same namespace as this pod.
                                resources:
                                  type: object
                                  description: Resources is the total amount of CPU and Memory resources required by all containers in the pod.
                                  title: io.k8s.api.core.v1.ResourceRequirements
                                  properties:
                                    claims:
                                      type: array
                                      description: Claims lists the names of resources, defined in spec.resourceClaims, that are used by this container.
                                      x-kubernetes-list-map-keys:
                                        - name
                                      x-kubernetes-list-type: map
                                      items:
                                        type: object
                                        required:
                                          - name
                                        title: io.k8s.api.core.v1.ResourceClaim
                                        properties:
                                          name:
                                            type: string
                                            description: Name must match the name of one entry in pod.spec.resourceClaims of the Pod where this field is used. It makes that resource available inside a container.
                                          request:
                                            type: string
                                            description: Request is the name chosen for a request in the referenced claim.
                                    limits:
                                      type: object
                                      description: 'Limits describes the maximum amount of compute resources allowed. More info: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/'
                                      additionalProperties:
                                        pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                    requests:
                                      type: object
                                      description: Requests describes the minimum amount of compute resources required.
                                      additionalProperties:
                                        pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                restartPolicy:
                                  type: string
                                  description: Restart policy for all containers within the pod. One of Always, OnFailure, Never. In some contexts, only a subset of those values may be permitted.
                                  enum:
                                    - Always
                                    - Never
                                    - OnFailure
                                runtimeClassName:
                                  type: string
                                  description: RuntimeClassName refers to a RuntimeClass object in the node.k8s.io group, which should be used to run this pod.
                                schedulerName:
                                  type: string
                                  description: If specified, the pod will be dispatched by specified scheduler. If not specified, the pod will be dispatched by default scheduler.
                                schedulingGates:
                                  type: array
                                  description: SchedulingGates is an opaque list of values that if specified will block scheduling the pod.
                                  x-kubernetes-list-map-keys:
                                    - name
                                  x-kubernetes-list-type: map
                                  items:
                                    type: object
                                    required:
                                      - name
                                    title: io.k8s.api.core.v1.PodSchedulingGate
                                    properties:
                                      name:
                                        type: string
                                        description: Name of the scheduling gate. Each scheduling gate must have a unique name field.
                                securityContext:
                                  type: object
                                  description: 'SecurityContext holds pod-level security attributes and common container settings. Optional: Defaults to empty.'
                                  title: io.k8s.api.core.v1.PodSecurityContext
                                  properties:
                                    appArmorProfile:
                                      type: object
                                      description: appArmorProfile is the AppArmor options to use by the containers in this pod. Note that this field cannot be set when spec.os.name is windows.
                                      required:
                                        - type
                                      title: io.k8s.api.core.v1.AppArmorProfile
                                      properties:
                                        localhostProfile:
                                          type: string
                                          description: localhostProfile indicates a profile loaded on the node that should be used. The profile must be preconfigured on the node to work.
                                        type:
                                          type: string
                                          description: 'type indicates which kind of AppArmor profile will be applied. Valid options are:'
                                          enum:
                                            - Localhost
                                            - RuntimeDefault
                                            - Unconfined
                                    fsGroup:
                                      type: integer
                                      description: A special supplemental group that applies to all containers in a pod.
                                    fsGroupChangePolicy:
                                      type: string
                                      description: fsGroupChangePolicy defines behavior of changing ownership and permission of the volume before being exposed inside Pod.
                                      enum:
                                        - Always
                                        - OnRootMismatch
                                    runAsGroup:
                                      type: integer
                                      description: The GID to run the entrypoint of the container process. Uses runtime default if unset. May also be set in SecurityContext.
                                    runAsNonRoot:
                                      type: boolean
                                      description: Indicates that the container must run as a non-root user.
                                    runAsUser:
                                      type: integer
                                      description: The UID to run the entrypoint of the container process. Defaults to user specified in image metadata if unspecified. May also be set in SecurityContext.
                                    seLinuxChangePolicy:
                                      type: string
                                      description: seLinuxChangePolicy defines how the container's SELinux label is applied to all volumes used by the Pod.
                                    seLinuxOptions:
                                      type: object
                                      description: The SELinux context to be applied to all containers. If unspecified, the container runtime will allocate a random SELinux context for each container.
                                      title: io.k8s.api.core.v1.SELinuxOptions
                                      properties:
                                        level:
                                          type: string
                                          description: Level is SELinux level label that applies to the container.
                                        role:
                                          type: string
                                          description: Role is a SELinux role label that applies to the container.
                                        type:
                                          type: string
                                          description: Type is a SELinux type label that applies to the container.
                                        user:
                                          type: string
                                          description: User is a SELinux user label that applies to the container.
                                    seccompProfile:
                                      type: object
                                      description: The seccomp options to use by the containers in this pod. Note that this field cannot be set when spec.os.name is windows.
                                      required:
                                        - type
                                      title: io.k8s.api.core.v1.SeccompProfile
                                      properties:
                                        localhostProfile:
                                          type: string
                                          description: localhostProfile indicates a profile defined in a file on the node should be used. The profile must be preconfigured on the node to work.
                                        type:
                                          type: string
                                          description: 'type indicates which kind of seccomp profile will be applied. Valid options are:'
                                          enum:
                                            - Localhost
                                            - RuntimeDefault
                                            - Unconfined
                                    supplementalGroups:
                                      type: array
                                      description: A list of groups applied to the first process run in each container, in addition to the container's primary GID and fsGroup (if specified).
                                      items:
                                        type: integer
                                    supplementalGroupsPolicy:
                                      type: string
                                      description: Defines how supplemental groups of the first container processes are calculated. Valid values are "Merge" and "Strict".
                                      enum:
                                        - Merge
                                        - Strict
                                    sysctls:
                                      type: array
                                      description: Sysctls hold a list of namespaced sysctls used for the pod. Pods with unsupported sysctls (by the container runtime) might fail to launch.
                                      items:
                                        type: object
                                        required:
                                          - name
                                          - value
                                        title: io.k8s.api.core.v1.Sysctl
                                        properties:
                                          name:
                                            type: string
                                            description: Name of a property to set
                                          value:
                                            type: string
                                            description: Value of a property to set
                                    windowsOptions:
                                      type: object
                                      description: The Windows specific settings applied to all containers. If unspecified, the options within a container's SecurityContext will be used.
                                      title: io.k8s.api.core.v1.WindowsSecurityContextOptions
                                      properties:
                                        gmsaCredentialSpec:
                                          type: string
                                          description: GMSACredentialSpec is where the GMSA admission webhook (https://github.com/kubernetes-sigs/windows-gmsa) inlines the contents of the GMSA credential spec named by the GMSACredentialSpecName field.
                                        gmsaCredentialSpecName:
                                          type: string
                                          description: GMSACredentialSpecName is the name of the GMSA credential spec to use.
                                        hostProcess:
                                          type: boolean
                                          description: HostProcess determines if a container should be run as a 'Host Process' container.
                                        runAsUserName:
                                          type: string
                                          description: The UserName in Windows to run the entrypoint of the container process. Defaults to the user specified in image metadata if unspecified.
                                serviceAccount:
                                  type: string
                                  description: 'DeprecatedServiceAccount is a deprecated alias for ServiceAccountName. Deprecated: Use serviceAccountName instead.'
                                serviceAccountName:
                                  type: string
                                  description: ServiceAccountName is the name of the ServiceAccount to use to run this pod.
                                setHostnameAsFQDN:
                                  type: boolean
                                  description: If true the pod's hostname will be configured as the pod's FQDN, rather than the leaf name (the default).
                                shareProcessNamespace:
                                  type: boolean
                                  description: Share a single process namespace between all of the containers in a pod.
                                subdomain:
                                  type: string
                                  description: If specified, the fully qualified Pod hostname will be "<hostname>.<subdomain>.<pod namespace>.svc.<cluster domain>".
                                terminationGracePeriodSeconds:
                                  type: integer
                                  description: Optional duration in seconds the pod needs to terminate gracefully. May be decreased in delete request. Value must be non-negative integer.
                                tolerations:
                                  type: array
                                  description: If specified, the pod's tolerations.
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
                                topologySpreadConstraints:
                                  type: array
                                  description: TopologySpreadConstraints describes how a group of pods ought to spread across topology domains.
                                  x-kubernetes-list-map-keys:
                                    - topologyKey
                                    - whenUnsatisfiable
                                  x-kubernetes-list-type: map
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
                                                operator:
                                                  type: string
                                                  description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                                values:
                                                  type: array
                                                  description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                                  items:
                                                    type: string
                                          matchLabels:
                                            type: object
                                            description: matchLabels is a map of {key,value} pairs.
                                            additionalProperties:
                                              type: string
                                      matchLabelKeys:
                                        type: array
                                        description: MatchLabelKeys is a set of pod label keys to select the pods over which spreading will be calculated.
                                        items:
                                          type: string
                                      maxSkew:
                                        type: integer
                                        description: MaxSkew describes the degree to which pods may be unevenly distributed.
                                        minimum: -2147483648
                                        maximum: 2147483647
                                      minDomains:
                                        type: integer
                                        description: MinDomains indicates a minimum number of eligible domains.
                                        minimum: -2147483648
                                        maximum: 2147483647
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
                                      whenUnsatisfiable:
                                        type: string
                                        description: WhenUnsatisfiable indicates how to deal with a pod if it doesn't satisfy the spread constraint. - DoNotSchedule (default) tells the scheduler not to schedule it. - ScheduleAnyway tells the scheduler to schedule the pod in any location,
                                        enum:
                                          - DoNotSchedule
                                          - ScheduleAnyway
                                volumes:
                                  type: array
                                  description: 'List of volumes that can be mounted by containers belonging to the pod. More info: https://kubernetes.io/docs/concepts/storage/volumes'
                                  x-kubernetes-list-map-keys:
                                    - name
                                  x-kubernetes-list-type: map
                                  items:
                                    type: object
                                    required:
                                      - name
                                    title: io.k8s.api.core.v1.Volume
                                    properties:
                                      awsElasticBlockStore:
                                        type: object
                                        description: awsElasticBlockStore represents an AWS Disk resource that is attached to a kubelet's host machine and then exposed to the pod.
                                        required:
                                          - volumeID
                                        title: io.k8s.api.core.v1.AWSElasticBlockStoreVolumeSource
                                        properties:
                                          fsType:
                                            type: string
                                            description: 'fsType is the filesystem type of the volume that you want to mount. Tip: Ensure that the filesystem type is supported by the host operating system.'
                                          partition:
                                            type: integer
                                            description: partition is the partition in the volume that you want to mount. If omitted, the default is to mount by volume name.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          readOnly:
                                            type: boolean
                                            description: 'readOnly value true will force the readOnly setting in VolumeMounts. More info: https://kubernetes.io/docs/concepts/storage/volumes#awselasticblockstore'
                                          volumeID:
                                            type: string
                                            description: volumeID is unique ID of the persistent disk resource in AWS (Amazon EBS volume).
                                      azureDisk:
                                        type: object
                                        description: 'azureDisk represents an Azure Data Disk mount on the host and bind mount to the pod. Deprecated: AzureDisk is deprecated.'
                                        required:
                                          - diskName
                                          - diskURI
                                        title: io.k8s.api.core.v1.AzureDiskVolumeSource
                                        properties:
                                          cachingMode:
                                            type: string
                                            description: 'cachingMode is the Host Caching mode: None, Read Only, Read Write.'
                                            enum:
                                              - None
                                              - ReadOnly
                                              - ReadWrite
                                          diskName:
                                            type: string
                                            description: diskName is the Name of the data disk in the blob storage
                                          diskURI:
                                            type: string
                                            description: diskURI is the URI of data disk in the blob storage
                                          fsType:
                                            type: string
                                            description: fsType is Filesystem type to mount. Must be a filesystem type supported by the host operating system. Ex. "ext4", "xfs", "ntfs".
                                          kind:
                                            type: string
                                            description: 'kind expected values are Shared: multiple blob disks per storage account  Dedicated: single blob disk per storage account  Managed: azure managed data disk (only in managed availability set). defaults to shared'
                                            enum:
                                              - Dedicated
                                              - Managed
                                              - Shared
                                          readOnly:
                                            type: boolean
                                            description: readOnly Defaults to false (read/write). ReadOnly here will force the ReadOnly setting in VolumeMounts.
                                      azureFile:
                                        type: object
                                        description: 'azureFile represents an Azure File Service mount on the host and bind mount to the pod. Deprecated: AzureFile is deprecated.'
                                        required:
                                          - secretName
                                          - shareName
                                        title: io.k8s.api.core.v1.AzureFileVolumeSource
                                        properties:
                                          readOnly:
                                            type: boolean
                                            description: readOnly defaults to false (read/write). ReadOnly here will force the ReadOnly setting in VolumeMounts.
                                          secretName:
                                            type: string
                                            description: secretName is the  name of secret that contains Azure Storage Account Name and Key
                                          shareName:
                                            type: string
                                            description: shareName is the azure share Name
                                      cephfs:
                                        type: object
                                        description: "cephFS represents a Ceph FS mount on the host that shares a pod's lifetime. Deprecated: CephFS is deprecated and the in-tree cephfs type is no longer supported."
                                        required:
                                          - monitors
                                        title: io.k8s.api.core.v1.CephFSVolumeSource
                                        properties:
                                          monitors:
                                            type: array
                                            description: 'monitors is Required: Monitors is a collection of Ceph monitors More info: https://examples.k8s.io/volumes/cephfs/README.md#how-to-use-it'
                                            items:
                                              type: string
                                          path:
                                            type: string
                                            description: 'path is Optional: Used as the mounted root, rather than the full Ceph tree, default is /'
                                          readOnly:
                                            type: boolean
                                            description: 'readOnly is Optional: Defaults to false (read/write). ReadOnly here will force the ReadOnly setting in VolumeMounts.'
                                          secretFile:
                                            type: string
                                            description: 'secretFile is Optional: SecretFile is the path to key ring for User, default is /etc/ceph/user.secret More info: https://examples.k8s.io/volumes/cephfs/README.md#how-to-use-it'
                                          secretRef:
                                            type: object
                                            description: 'secretRef is Optional: SecretRef is reference to the authentication secret for User, default is empty.'
                                            title: io.k8s.api.core.v1.LocalObjectReference
                                            properties:
                                              name:
                                                type: string
                                                description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                default: ''
                                          user:
                                            type: string
                                            description: 'user is optional: User is the rados user name, default is admin More info: https://examples.k8s.io/volumes/cephfs/README.md#how-to-use-it'
                                      cinder:
                                        type: object
                                        description: 'cinder represents a cinder volume attached and mounted on kubelets host machine. Deprecated: Cinder is deprecated.'
                                        required:
                                          - volumeID
                                        title: io.k8s.api.core.v1.CinderVolumeSource
                                        properties:
                                          fsType:
                                            type: string
                                            description: 'fsType is the filesystem type to mount. Must be a filesystem type supported by the host operating system. Examples: "ext4", "xfs", "ntfs".'
                                          readOnly:
                                            type: boolean
                                            description: readOnly defaults to false (read/write). ReadOnly here will force the ReadOnly setting in VolumeMounts.
                                          secretRef:
                                            type: object
                                            description: 'secretRef is optional: points to a secret object containing parameters used to connect to OpenStack.'
                                            title: io.k8s.api.core.v1.LocalObjectReference
                                            properties:
                                              name:
                                                type: string
                                                description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                default: ''
                                          volumeID:
                                            type: string
                                            description: 'volumeID used to identify the volume in cinder. More info: https://examples.k8s.io/mysql-cinder-pd/README.md'
                                      configMap:
                                        type: object
                                        description: configMap represents a configMap that should populate this volume
                                        title: io.k8s.api.core.v1.ConfigMapVolumeSource
                                        properties:
                                          defaultMode:
                                            type: integer
                                            description: 'defaultMode is optional: mode bits used to set permissions on created files by default.'
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          items:
                                            type: array
                                            description: items if unspecified, each key-value pair in the Data field of the referenced ConfigMap will be projected into the volume as a file whose name is the key and content is the value.
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - path
                                              title: io.k8s.api.core.v1.KeyToPath
                                              properties:
                                                key:
                                                  type: string
                                                  description: key is the key to project.
                                                mode:
                                                  type: integer
                                                  description: 'mode is Optional: mode bits used to set permissions on this file. Must be an octal value between 0000 and 0777 or a decimal value between 0 and 511.'
                                                  minimum: -2147483648
                                                  maximum: 2147483647
                                                path:
                                                  type: string
                                                  description: path is the relative path of the file to map the key to. May not be an absolute path. May not contain the path element '..'. May not start with the string '..'.
                                          name:
                                            type: string
                                            description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                          optional:
                                            type: boolean
                                            description: optional specify whether the ConfigMap or its keys must be defined
                                      csi:
                                        type: object
                                        description: csi (Container Storage Interface) represents ephemeral storage that is handled by certain external CSI drivers.
                                        required:
                                          - driver
                                        title: io.k8s.api.core.v1.CSIVolumeSource
                                        properties:
                                          driver:
                                            type: string
                                            description: driver is the name of the CSI driver that handles this volume. Consult with your admin for the correct name as registered in the cluster.
                                          fsType:
                                            type: string
                                            description: fsType to mount. Ex. "ext4", "xfs", "ntfs".
                                          nodePublishSecretRef:
                                            type: object
                                            description: nodePublishSecretRef is a reference to the secret object containing sensitive information to pass to the CSI driver to complete the CSI NodePublishVolume and NodeUnpublishVolume calls.
                                            title: io.k8s.api.core.v1.LocalObjectReference
                                            properties:
                                              name:
                                                type: string
                                                description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                default: ''
                                          readOnly:
                                            type: boolean
                                            description: readOnly specifies a read-only configuration for the volume. Defaults to false (read/write).
                                          volumeAttributes:
                                            type: object
                                            description: volumeAttributes stores driver-specific properties that are passed to the CSI driver. Consult your driver's documentation for supported values.
                                            additionalProperties:
                                              type: string
                                      downwardAPI:
                                        type: object
                                        description: downwardAPI represents downward API about the pod that should populate this volume
                                        title: io.k8s.api.core.v1.DownwardAPIVolumeSource
                                        properties:
                                          defaultMode:
                                            type: integer
                                            description: 'Optional: mode bits to use on created files by default. Must be a Optional: mode bits used to set permissions on created files by default.'
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          items:
                                            type: array
                                            description: Items is a list of downward API volume file
                                            items:
                                              type: object
                                              required:
                                                - path
                                              title: io.k8s.api.core.v1.DownwardAPIVolumeFile
                                              properties:
                                                fieldRef:
                                                  type: object
                                                  description: 'Required: Selects a field of the pod: only annotations, labels, name, namespace and uid are supported.'
                                                  required:
                                                    - fieldPath
                                                  title: io.k8s.api.core.v1.ObjectFieldSelector
                                                  properties:
                                                    apiVersion:
                                                      type: string
                                                      description: Version of the schema the FieldPath is written in terms of, defaults to "v1".
                                                    fieldPath:
                                                      type: string
                                                      description: Path of the field to select in the specified API version.
                                                mode:
                                                  type: integer
                                                  description: 'Optional: mode bits used to set permissions on this file, must be an octal value between 0000 and 0777 or a decimal value between 0 and 511.'
                                                  minimum: -2147483648
                                                  maximum: 2147483647
                                                path:
                                                  type: string
                                                  description: "Required: Path is  the relative path name of the file to be created. Must not be absolute or contain the '..' path. Must be utf-8 encoded."
                                                resourceFieldRef:
                                                  type: object
                                                  description: 'Selects a resource of the container: only resources limits and requests (limits.cpu, limits.memory, requests.cpu and requests.memory) are currently supported.'
                                                  required:
                                                    - resource
                                                  title: io.k8s.api.core.v1.ResourceFieldSelector
                                                  properties:
                                                    containerName:
                                                      type: string
                                                      description: 'Container name: required for volumes, optional for env vars'
                                                    divisor:
                                                      pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                                      description: Specifies the output format of the exposed resources, defaults to "1"
                                                    resource:
                                                      type: string
                                                      description: 'Required: resource to select'
                                      emptyDir:
                                        type: object
                                        description: "emptyDir represents a temporary directory that shares a pod's lifetime. More info: https://kubernetes.io/docs/concepts/storage/volumes#emptydir"
                                        title: io.k8s.api.core.v1.EmptyDirVolumeSource
                                        properties:
                                          medium:
                                            type: string
                                            description: medium represents what type of storage medium should back this directory. The default is "" which means to use the node's default medium.
                                          sizeLimit:
                                            pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                            description: sizeLimit is the total amount of local storage required for this EmptyDir volume. The size limit is also applicable for memory medium.
                                      ephemeral:
                                        type: object
                                        description: ephemeral represents a volume that is handled by a cluster storage driver.
                                        title: io.k8s.api.core.v1.EphemeralVolumeSource
                                        properties:
                                          volumeClaimTemplate:
                                            type: object
                                            description: Will be used to create a stand-alone PVC to provision the volume.
                                            required:
                                              - spec
                                            title: io.k8s.api.core.v1.PersistentVolumeClaimTemplate
                                            properties:
                                              metadata:
                                                type: object
                                                description: May contain labels and annotations that will be copied into the PVC when creating it. No other fields are allowed and will be rejected during validation.
                                                properties:
                                                  name:
                                                    type: string
                                                  generateName:
                                                    type: string
                                                  namespace:
                                                    type: string
                                                  labels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                  annotations:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                                  finalizers:
                                                    type: array
                                                    items:
                                                      type: string
                                                  creationTimestamp:
                                                    type: string
                                                    format: date-time
                                              spec:
                                                type: object
                                                description: The specification for the PersistentVolumeClaim. The entire content is copied unchanged into the PVC that gets created from this template.
                                                title: io.k8s.api.core.v1.PersistentVolumeClaimSpec
                                                properties:
                                                  accessModes:
                                                    type: array
                                                    description: 'accessModes contains the desired access modes the volume should have. More info: https://kubernetes.io/docs/concepts/storage/persistent-volumes#access-modes-1'
                                                    items:
                                                      type: string
                                                      enum:
                                                        - ReadOnlyMany
                                                        - ReadWriteMany
                                                        - ReadWriteOnce
                                                        - ReadWriteOncePod
                                                  dataSource:
                                                    type: object
                                                    description: 'dataSource field can be used to specify either: * An existing VolumeSnapshot object (snapshot.storage.k8s.io/VolumeSnapshot) * An existing PVC (PersistentVolumeClaim) If the provisioner or an external controller can support the specified data source, it will create a new volume based on the contents of the specified data source.'
                                                    required:
                                                      - kind
                                                      - name
                                                    title: io.k8s.api.core.v1.TypedLocalObjectReference
                                                    properties:
                                                      apiGroup:
                                                        type: string
                                                        description: APIGroup is the group for the resource being referenced. If APIGroup is not specified, the specified Kind must be in the core API group.
                                                      kind:
                                                        type: string
                                                        description: Kind is the type of resource being referenced
                                                      name:
                                                        type: string
                                                        description: Name is the name of resource being referenced
                                                  dataSourceRef:
                                                    type: object
                                                    description: dataSourceRef specifies the object from which to populate the volume with data, if a non-empty volume is desired.
                                                    required:
                                                      - kind
                                                      - name
                                                    title: io.k8s.api.core.v1.TypedObjectReference
                                                    properties:
                                                      apiGroup:
                                                        type: string
                                                        description: APIGroup is the group for the resource being referenced. If APIGroup is not specified, the specified Kind must be in the core API group.
                                                      kind:
                                                        type: string
                                                        description: Kind is the type of resource being referenced
                                                      name:
                                                        type: string
                                                        description: Name is the name of resource being referenced
                                                      namespace:
                                                        type: string
                                                        description: Namespace is the namespace of resource being referenced Note that when a namespace is specified, a gateway.networking.k8s.io/ReferenceGrant object is required in the referent namespace to allow that namespace's owner to accept the reference.
                                                  resources:
                                                    type: object
                                                    description: resources represents the minimum resources the volume should have.
                                                    title: io.k8s.api.core.v1.VolumeResourceRequirements
                                                    properties:
                                                      limits:
                                                        type: object
                                                        description: 'Limits describes the maximum amount of compute resources allowed. More info: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/'
                                                        additionalProperties:
                                                          pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                                      requests:
                                                        type: object
                                                        description: Requests describes the minimum amount of compute resources required.
                                                        additionalProperties:
                                                          pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                                  selector:
                                                    type: object
                                                    description: selector is a label query over volumes to consider for binding.
                                                    title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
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
                                                            operator:
                                                              type: string
                                                              description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                                            values:
                                                              type: array
                                                              description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                                              items:
                                                                type: string
                                                      matchLabels:
                                                        type: object
                                                        description: matchLabels is a map of {key,value} pairs.
                                                        additionalProperties:
                                                          type: string
                                                  storageClassName:
                                                    type: string
                                                    description: 'storageClassName is the name of the StorageClass required by the claim. More info: https://kubernetes.io/docs/concepts/storage/persistent-volumes#class-1'
                                                  volumeAttributesClassName:
                                                    type: string
                                                    description: volumeAttributesClassName may be used to set the VolumeAttributesClass used by this claim.
                                                  volumeMode:
                                                    type: string
                                                    description: volumeMode defines what type of volume is required by the claim. Value of Filesystem is implied when not included in claim spec.
                                                    enum:
                                                      - Block
                                                      - Filesystem
                                                  volumeName:
                                                    type: string
                                                    description: volumeName is the binding reference to the PersistentVolume backing this claim.
                                      fc:
                                        type: object
                                        description: fc represents a Fibre Channel resource that is attached to a kubelet's host machine and then exposed to the pod.
                                        title: io.k8s.api.core.v1.FCVolumeSource
                                        properties:
                                          fsType:
                                            type: string
                                            description: fsType is the filesystem type to mount. Must be a filesystem type supported by the host operating system. Ex. "ext4", "xfs", "ntfs".
                                          lun:
                                            type: integer
                                            description: 'lun is Optional: FC target lun number'
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          readOnly:
                                            type: boolean
                                            description: 'readOnly is Optional: Defaults to false (read/write). ReadOnly here will force the ReadOnly setting in VolumeMounts.'
                                          targetWWNs:
                                            type: array
                                            description: 'targetWWNs is Optional: FC target worldwide names (WWNs)'
                                            items:
                                              type: string
                                          wwids:
                                            type: array
                                            description: 'wwids Optional: FC volume world wide identifiers (wwids) Either wwids or combination of targetWWNs and lun must be set, but not both simultaneously.'
                                            items:
                                              type: string
                                      flexVolume:
                                        type: object
                                        description: 'flexVolume represents a generic volume resource that is provisioned/attached using an exec based plugin. Deprecated: FlexVolume is deprecated.'
                                        required:
                                          - driver
                                        title: io.k8s.api.core.v1.FlexVolumeSource
                                        properties:
                                          driver:
                                            type: string
                                            description: driver is the name of the driver to use for this volume.
                                          fsType:
                                            type: string
                                            description: fsType is the filesystem type to mount. Must be a filesystem type supported by the host operating system. Ex. "ext4", "xfs", "ntfs".
                                          options:
                                            type: object
                                            description: 'options is Optional: this field holds extra command options if any.'
                                            additionalProperties:
                                              type: string
                                          readOnly:
                                            type: boolean
                                            description: 'readOnly is Optional: defaults to false (read/write). ReadOnly here will force the ReadOnly setting in VolumeMounts.'
                                          secretRef:
                                            type: object
                                            description: 'secretRef is Optional: secretRef is reference to the secret object containing sensitive information to pass to the plugin scripts.'
                                            title: io.k8s.api.core.v1.LocalObjectReference
                                            properties:
                                              name:
                                                type: string
                                                description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                default: ''
                                      flocker:
                                        type: object
                                        description: flocker represents a Flocker volume attached to a kubelet's host machine. This depends on the Flocker control service being running.
                                        title: io.k8s.api.core.v1.FlockerVolumeSource
                                        properties:
                                          datasetName:
                                            type: string
                                            description: datasetName is Name of the dataset stored as metadata -> name on the dataset for Flocker should be considered as deprecated
                                          datasetUUID:
                                            type: string
                                            description: datasetUUID is the UUID of the dataset. This is unique identifier of a Flocker dataset
                                      gcePersistentDisk:
                                        type: object
                                        description: gcePersistentDisk represents a GCE Disk resource that is attached to a kubelet's host machine and then exposed to the pod.
                                        required:
                                          - pdName
                                        title: io.k8s.api.core.v1.GCEPersistentDiskVolumeSource
                                        properties:
                                          fsType:
                                            type: string
                                            description: 'fsType is filesystem type of the volume that you want to mount. Tip: Ensure that the filesystem type is supported by the host operating system.'
                                          partition:
                                            type: integer
                                            description: partition is the partition in the volume that you want to mount. If omitted, the default is to mount by volume name.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          pdName:
                                            type: string
                                            description: pdName is unique name of the PD resource in GCE. Used to identify the disk in GCE.
                                          readOnly:
                                            type: boolean
                                            description: readOnly here will force the ReadOnly setting in VolumeMounts. Defaults to false.
                                      gitRepo:
                                        type: object
                                        description: 'gitRepo represents a git repository at a particular revision. Deprecated: GitRepo is deprecated.'
                                        required:
                                          - repository
                                        title: io.k8s.api.core.v1.GitRepoVolumeSource
                                        properties:
                                          directory:
                                            type: string
                                            description: directory is the target directory name. Must not contain or start with '..'. If '.' is supplied, the volume directory will be the git repository.
                                          repository:
                                            type: string
                                            description: repository is the URL
                                          revision:
                                            type: string
                                            description: revision is the commit hash for the specified revision.
                                      glusterfs:
                                        type: object
                                        description: glusterfs represents a Glusterfs mount on the host that shares a pod's lifetime.
                                        required:
                                          - endpoints
                                          - path
                                        title: io.k8s.api.core.v1.GlusterfsVolumeSource
                                        properties:
                                          endpoints:
                                            type: string
                                            description: endpoints is the endpoint name that details Glusterfs topology.
                                          path:
                                            type: string
                                            description: 'path is the Glusterfs volume path. More info: https://examples.k8s.io/volumes/glusterfs/README.md#create-a-pod'
                                          readOnly:
                                            type: boolean
                                            description: readOnly here will force the Glusterfs volume to be mounted with read-only permissions. Defaults to false.
                                      hostPath:
                                        type: object
                                        description: hostPath represents a pre-existing file or directory on the host machine that is directly exposed to the container.
                                        required:
                                          - path
                                        title: io.k8s.api.core.v1.HostPathVolumeSource
                                        properties:
                                          path:
                                            type: string
                                            description: path of the directory on the host. If the path is a symlink, it will follow the link to the real path.
                                          type:
                                            type: string
                                            description: 'type for HostPath Volume Defaults to "" More info: https://kubernetes.io/docs/concepts/storage/volumes#hostpath'
                                            enum:
                                              - ''
                                              - BlockDevice
                                              - CharDevice
                                              - Directory
                                              - DirectoryOrCreate
                                              - File
                                              - FileOrCreate
                                              - Socket
                                      image:
                                        type: object
                                        description: image represents an OCI object (a container image or artifact) pulled and mounted on the kubelet's host machine.
                                        title: io.k8s.api.core.v1.ImageVolumeSource
                                        properties:
                                          pullPolicy:
                                            type: string
                                            description: 'Policy for pulling OCI objects. Possible values are: Always: the kubelet always attempts to pull the reference. Container creation will fail If the pull fails.'
                                            enum:
                                              - Always
                                              - IfNotPresent
                                              - Never
                                          reference:
                                            type: string
                                            description: 'Required: Image or artifact reference to be used. Behaves in the same way as pod.spec.containers[*].image.'
                                      iscsi:
                                        type: object
                                        description: iscsi represents an ISCSI Disk resource that is attached to a kubelet's host machine and then exposed to the pod.
                                        required:
                                          - iqn
                                          - lun
                                          - targetPortal
                                        title: io.k8s.api.core.v1.ISCSIVolumeSource
                                        properties:
                                          chapAuthDiscovery:
                                            type: boolean
                                            description: chapAuthDiscovery defines whether support iSCSI Discovery CHAP authentication
                                          chapAuthSession:
                                            type: boolean
                                            description: chapAuthSession defines whether support iSCSI Session CHAP authentication
                                          fsType:
                                            type: string
                                            description: 'fsType is the filesystem type of the volume that you want to mount. Tip: Ensure that the filesystem type is supported by the host operating system.'
                                          initiatorName:
                                            type: string
                                            description: initiatorName is the custom iSCSI Initiator Name.
                                          iqn:
                                            type: string
                                            description: iqn is the target iSCSI Qualified Name.
                                          iscsiInterface:
                                            type: string
                                            description: iscsiInterface is the interface Name that uses an iSCSI transport. Defaults to 'default' (tcp).
                                          lun:
                                            type: integer
                                            description: lun represents iSCSI Target Lun number.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          portals:
                                            type: array
                                            description: portals is the iSCSI Target Portal List. The portal is either an IP or ip_addr:port if the port is other than default (typically TCP ports 860 and 3260).
                                            items:
                                              type: string
                                          readOnly:
                                            type: boolean
                                            description: readOnly here will force the ReadOnly setting in VolumeMounts. Defaults to false.
                                          secretRef:
                                            type: object
                                            description: secretRef is the CHAP Secret for iSCSI target and initiator authentication
                                            title: io.k8s.api.core.v1.LocalObjectReference
                                            properties:
                                              name:
                                                type: string
                                                description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                default: ''
                                          targetPortal:
                                            type: string
                                            description: targetPortal is iSCSI Target Portal. The Portal is either an IP or ip_addr:port if the port is other than default (typically TCP ports 860 and 3260).
                                      name:
                                        type: string
                                        description: 'name of the volume. Must be a DNS_LABEL and unique within the pod. More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names'
                                      nfs:
                                        type: object
                                        description: "nfs represents an NFS mount on the host that shares a pod's lifetime More info: https://kubernetes.io/docs/concepts/storage/volumes#nfs"
                                        required:
                                          - path
                                          - server
                                        title: io.k8s.api.core.v1.NFSVolumeSource
                                        properties:
                                          path:
                                            type: string
                                            description: 'path that is exported by the NFS server. More info: https://kubernetes.io/docs/concepts/storage/volumes#nfs'
                                          readOnly:
                                            type: boolean
                                            description: readOnly here will force the NFS export to be mounted with read-only permissions. Defaults to false.
                                          server:
                                            type: string
                                            description: 'server is the hostname or IP address of the NFS server. More info: https://kubernetes.io/docs/concepts/storage/volumes#nfs'
                                      persistentVolumeClaim:
                                        type: object
                                        description: persistentVolumeClaimVolumeSource represents a reference to a PersistentVolumeClaim in the same namespace.
                                        required:
                                          - claimName
                                        title: io.k8s.api.core.v1.PersistentVolumeClaimVolumeSource
                                        properties:
                                          claimName:
                                            type: string
                                            description: claimName is the name of a PersistentVolumeClaim in the same namespace as the pod using this volume.
                                          readOnly:
                                            type: boolean
                                            description: readOnly Will force the ReadOnly setting in VolumeMounts. Default false.
                                      photonPersistentDisk:
                                        type: object
                                        description: photonPersistentDisk represents a PhotonController persistent disk attached and mounted on kubelets host machine.
                                        required:
                                          - pdID
                                        title: io.k8s.api.core.v1.PhotonPersistentDiskVolumeSource
                                        properties:
                                          fsType:
                                            type: string
                                            description: fsType is the filesystem type to mount. Must be a filesystem type supported by the host operating system. Ex. "ext4", "xfs", "ntfs".
                                          pdID:
                                            type: string
                                            description: pdID is the ID that identifies Photon Controller persistent disk
                                      portworxVolume:
                                        type: object
                                        description: 'portworxVolume represents a portworx volume attached and mounted on kubelets host machine. Deprecated: PortworxVolume is deprecated.'
                                        required:
                                          - volumeID
                                        title: io.k8s.api.core.v1.PortworxVolumeSource
                                        properties:
                                          fsType:
                                            type: string
                                            description: fSType represents the filesystem type to mount Must be a filesystem type supported by the host operating system. Ex. "ext4", "xfs".
                                          readOnly:
                                            type: boolean
                                            description: readOnly defaults to false (read/write). ReadOnly here will force the ReadOnly setting in VolumeMounts.
                                          volumeID:
                                            type: string
                                            description: volumeID uniquely identifies a Portworx volume
                                      projected:
                                        type: object
                                        description: projected items for all in one resources secrets, configmaps, and downward API
                                        title: io.k8s.api.core.v1.ProjectedVolumeSource
                                        properties:
                                          defaultMode:
                                            type: integer
                                            description: defaultMode are the mode bits used to set permissions on created files by default.
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          sources:
                                            type: array
                                            description: sources is the list of volume projections. Each entry in this list handles one source.
                                            items:
                                              type: object
                                              title: io.k8s.api.core.v1.VolumeProjection
                                              properties:
                                                clusterTrustBundle:
                                                  type: object
                                                  description: ClusterTrustBundle allows a pod to access the `.spec.trustBundle` field of ClusterTrustBundle objects in an auto-updating file.
                                                  required:
                                                    - path
                                                  title: io.k8s.api.core.v1.ClusterTrustBundleProjection
                                                  properties:
                                                    labelSelector:
                                                      type: object
                                                      description: Select all ClusterTrustBundles that match this label selector. Only has effect if signerName is set. Mutually-exclusive with name.
                                                      title: io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector
                                                      properties:
                                                        matchExpressions:
                                                          type: array
                                                          description: matchExpressions is a list of label selector requirements. The requirements are ANDed.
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
                                                              operator:
                                                                type: string
                                                                description: operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.
                                                              values:
                                                                type: array
                                                                description: values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.
                                                                items:
                                                                  type: string
                                                        matchLabels:
                                                          type: object
                                                          description: matchLabels is a map of {key,value} pairs.
                                                          additionalProperties:
                                                            type: string
                                                    name:
                                                      type: string
                                                      description: Select a single ClusterTrustBundle by object name. Mutually-exclusive with signerName and labelSelector.
                                                    optional:
                                                      type: boolean
                                                      description: If true, don't block pod startup if the referenced ClusterTrustBundle(s) aren't available.
                                                    path:
                                                      type: string
                                                      description: Relative path from the volume root to write the bundle.
                                                    signerName:
                                                      type: string
                                                      description: Select all ClusterTrustBundles that match this signer name. Mutually-exclusive with name.
                                                configMap:
                                                  type: object
                                                  description: configMap information about the configMap data to project
                                                  title: io.k8s.api.core.v1.ConfigMapProjection
                                                  properties:
                                                    items:
                                                      type: array
                                                      description: items if unspecified, each key-value pair in the Data field of the referenced ConfigMap will be projected into the volume as a file whose name is the key and content is the value.
                                                      items:
                                                        type: object
                                                        required:
                                                          - key
                                                          - path
                                                        title: io.k8s.api.core.v1.KeyToPath
                                                        properties:
                                                          key:
                                                            type: string
                                                            description: key is the key to project.
                                                          mode:
                                                            type: integer
                                                            description: 'mode is Optional: mode bits used to set permissions on this file. Must be an octal value between 0000 and 0777 or a decimal value between 0 and 511.'
                                                            minimum: -2147483648
                                                            maximum: 2147483647
                                                          path:
                                                            type: string
                                                            description: path is the relative path of the file to map the key to. May not be an absolute path. May not contain the path element '..'. May not start with the string '..'.
                                                    name:
                                                      type: string
                                                      description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                    optional:
                                                      type: boolean
                                                      description: optional specify whether the ConfigMap or its keys must be defined
                                                downwardAPI:
                                                  type: object
                                                  description: downwardAPI information about the downwardAPI data to project
                                                  title: io.k8s.api.core.v1.DownwardAPIProjection
                                                  properties:
                                                    items:
                                                      type: array
                                                      description: Items is a list of DownwardAPIVolume file
                                                      items:
                                                        type: object
                                                        required:
                                                          - path
                                                        title: io.k8s.api.core.v1.DownwardAPIVolumeFile
                                                        properties:
                                                          fieldRef:
                                                            type: object
                                                            description: 'Required: Selects a field of the pod: only annotations, labels, name, namespace and uid are supported.'
                                                            required:
                                                              - fieldPath
                                                            title: io.k8s.api.core.v1.ObjectFieldSelector
                                                            properties:
                                                              apiVersion:
                                                                type: string
                                                                description: Version of the schema the FieldPath is written in terms of, defaults to "v1".
                                                              fieldPath:
                                                                type: string
                                                                description: Path of the field to select in the specified API version.
                                                          mode:
                                                            type: integer
                                                            description: 'Optional: mode bits used to set permissions on this file, must be an octal value between 0000 and 0777 or a decimal value between 0 and 511.'
                                                            minimum: -2147483648
                                                            maximum: 2147483647
                                                          path:
                                                            type: string
                                                            description: "Required: Path is  the relative path name of the file to be created. Must not be absolute or contain the '..' path. Must be utf-8 encoded."
                                                          resourceFieldRef:
                                                            type: object
                                                            description: 'Selects a resource of the container: only resources limits and requests (limits.cpu, limits.memory, requests.cpu and requests.memory) are currently supported.'
                                                            required:
                                                              - resource
                                                            title: io.k8s.api.core.v1.ResourceFieldSelector
                                                            properties:
                                                              containerName:
                                                                type: string
                                                                description: 'Container name: required for volumes, optional for env vars'
                                                              divisor:
                                                                pattern: ^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$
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
                                                                description: Specifies the output format of the exposed resources, defaults to "1"
                                                              resource:
                                                                type: string
                                                                description: 'Required: resource to select'
                                                podCertificate:
                                                  type: object
                                                  description: Projects an auto-rotating credential bundle (private key and certificate chain) that the pod can use either as a TLS client or server.
                                                  required:
                                                    - keyType
                                                    - signerName
                                                  title: io.k8s.api.core.v1.PodCertificateProjection
                                                  properties:
                                                    certificateChainPath:
                                                      type: string
                                                      description: Write the certificate chain at this path in the projected volume.
                                                    credentialBundlePath:
                                                      type: string
                                                      description: Write the credential bundle at this path in the projected volume.
                                                    keyPath:
                                                      type: string
                                                      description: Write the key at this path in the projected volume.
                                                    keyType:
                                                      type: string
                                                      description: The type of keypair Kubelet will generate for the pod.
                                                    maxExpirationSeconds:
                                                      type: integer
                                                      description: maxExpirationSeconds is the maximum lifetime permitted for the certificate.
                                                      minimum: -2147483648
                                                      maximum: 2147483647
                                                    signerName:
                                                      type: string
                                                      description: Kubelet's generated CSRs will be addressed to this signer.
                                                secret:
                                                  type: object
                                                  description: secret information about the secret data to project
                                                  title: io.k8s.api.core.v1.SecretProjection
                                                  properties:
                                                    items:
                                                      type: array
                                                      description: items if unspecified, each key-value pair in the Data field of the referenced Secret will be projected into the volume as a file whose name is the key and content is the value.
                                                      items:
                                                        type: object
                                                        required:
                                                          - key
                                                          - path
                                                        title: io.k8s.api.core.v1.KeyToPath
                                                        properties:
                                                          key:
                                                            type: string
                                                            description: key is the key to project.
                                                          mode:
                                                            type: integer
                                                            description: 'mode is Optional: mode bits used to set permissions on this file. Must be an octal value between 0000 and 0777 or a decimal value between 0 and 511.'
                                                            minimum: -2147483648
                                                            maximum: 2147483647
                                                          path:
                                                            type: string
                                                            description: path is the relative path of the file to map the key to. May not be an absolute path. May not contain the path element '..'. May not start with the string '..'.
                                                    name:
                                                      type: string
                                                      description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                    optional:
                                                      type: boolean
                                                      description: optional field specify whether the Secret or its key must be defined
                                                serviceAccountToken:
                                                  type: object
                                                  description: serviceAccountToken is information about the serviceAccountToken data to project
                                                  required:
                                                    - path
                                                  title: io.k8s.api.core.v1.ServiceAccountTokenProjection
                                                  properties:
                                                    audience:
                                                      type: string
                                                      description: audience is the intended audience of the token.
                                                    expirationSeconds:
                                                      type: integer
                                                      description: expirationSeconds is the requested duration of validity of the service account token.
                                                    path:
                                                      type: string
                                                      description: path is the path relative to the mount point of the file to project the token into.
                                      quobyte:
                                        type: object
                                        description: quobyte represents a Quobyte mount on the host that shares a pod's lifetime.
                                        required:
                                          - registry
                                          - volume
                                        title: io.k8s.api.core.v1.QuobyteVolumeSource
                                        properties:
                                          group:
                                            type: string
                                            description: group to map volume access to Default is no group
                                          readOnly:
                                            type: boolean
                                            description: readOnly here will force the Quobyte volume to be mounted with read-only permissions. Defaults to false.
                                          registry:
                                            type: string
                                            description: registry represents a single or multiple Quobyte Registry services specified as a string as host:port pair (multiple entries are separated with commas) which acts as the central registry for volumes
                                          tenant:
                                            type: string
                                            description: tenant owning the given Quobyte volume in the Backend Used with dynamically provisioned Quobyte volumes, value is set by the plugin
                                          user:
                                            type: string
                                            description: user to map volume access to Defaults to serivceaccount user
                                          volume:
                                            type: string
                                            description: volume is a string that references an already created Quobyte volume by name.
                                      rbd:
                                        type: object
                                        description: rbd represents a Rados Block Device mount on the host that shares a pod's lifetime.
                                        required:
                                          - image
                                          - monitors
                                        title: io.k8s.api.core.v1.RBDVolumeSource
                                        properties:
                                          fsType:
                                            type: string
                                            description: 'fsType is the filesystem type of the volume that you want to mount. Tip: Ensure that the filesystem type is supported by the host operating system.'
                                          image:
                                            type: string
                                            description: 'image is the rados image name. More info: https://examples.k8s.io/volumes/rbd/README.md#how-to-use-it'
                                          keyring:
                                            type: string
                                            description: 'keyring is the path to key ring for RBDUser. Default is /etc/ceph/keyring. More info: https://examples.k8s.io/volumes/rbd/README.md#how-to-use-it'
                                          monitors:
                                            type: array
                                            description: 'monitors is a collection of Ceph monitors. More info: https://examples.k8s.io/volumes/rbd/README.md#how-to-use-it'
                                            items:
                                              type: string
                                          pool:
                                            type: string
                                            description: 'pool is the rados pool name. Default is rbd. More info: https://examples.k8s.io/volumes/rbd/README.md#how-to-use-it'
                                          readOnly:
                                            type: boolean
                                            description: 'readOnly here will force the ReadOnly setting in VolumeMounts. Defaults to false. More info: https://examples.k8s.io/volumes/rbd/README.md#how-to-use-it'
                                          secretRef:
                                            type: object
                                            description: secretRef is name of the authentication secret for RBDUser. If provided overrides keyring. Default is nil.
                                            title: io.k8s.api.core.v1.LocalObjectReference
                                            properties:
                                              name:
                                                type: string
                                                description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                default: ''
                                          user:
                                            type: string
                                            description: 'user is the rados user name. Default is admin. More info: https://examples.k8s.io/volumes/rbd/README.md#how-to-use-it'
                                      scaleIO:
                                        type: object
                                        description: scaleIO represents a ScaleIO persistent volume attached and mounted on Kubernetes nodes.
                                        required:
                                          - gateway
                                          - secretRef
                                          - system
                                        title: io.k8s.api.core.v1.ScaleIOVolumeSource
                                        properties:
                                          fsType:
                                            type: string
                                            description: fsType is the filesystem type to mount. Must be a filesystem type supported by the host operating system. Ex. "ext4", "xfs", "ntfs". Default is "xfs".
                                          gateway:
                                            type: string
                                            description: gateway is the host address of the ScaleIO API Gateway.
                                          protectionDomain:
                                            type: string
                                            description: protectionDomain is the name of the ScaleIO Protection Domain for the configured storage.
                                          readOnly:
                                            type: boolean
                                            description: readOnly Defaults to false (read/write). ReadOnly here will force the ReadOnly setting in VolumeMounts.
                                          secretRef:
                                            type: object
                                            description: secretRef references to the secret for ScaleIO user and other sensitive information. If this is not provided, Login operation will fail.
                                            title: io.k8s.api.core.v1.LocalObjectReference
                                            properties:
                                              name:
                                                type: string
                                                description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                default: ''
                                          sslEnabled:
                                            type: boolean
                                            description: sslEnabled Flag enable/disable SSL communication with Gateway, default false
                                          storageMode:
                                            type: string
                                            description: storageMode indicates whether the storage for a volume should be ThickProvisioned or ThinProvisioned. Default is ThinProvisioned.
                                          storagePool:
                                            type: string
                                            description: storagePool is the ScaleIO Storage Pool associated with the protection domain.
                                          system:
                                            type: string
                                            description: system is the name of the storage system as configured in ScaleIO.
                                          volumeName:
                                            type: string
                                            description: volumeName is the name of a volume already created in the ScaleIO system that is associated with this volume source.
                                      secret:
                                        type: object
                                        description: 'secret represents a secret that should populate this volume. More info: https://kubernetes.io/docs/concepts/storage/volumes#secret'
                                        title: io.k8s.api.core.v1.SecretVolumeSource
                                        properties:
                                          defaultMode:
                                            type: integer
                                            description: 'defaultMode is Optional: mode bits used to set permissions on created files by default.'
                                            minimum: -2147483648
                                            maximum: 2147483647
                                          items:
                                            type: array
                                            description: items If unspecified, each key-value pair in the Data field of the referenced Secret will be projected into the volume as a file whose name is the key and content is the value.
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - path
                                              title: io.k8s.api.core.v1.KeyToPath
                                              properties:
                                                key:
                                                  type: string
                                                  description: key is the key to project.
                                                mode:
                                                  type: integer
                                                  description: 'mode is Optional: mode bits used to set permissions on this file. Must be an octal value between 0000 and 0777 or a decimal value between 0 and 511.'
                                                  minimum: -2147483648
                                                  maximum: 2147483647
                                                path:
                                                  type: string
                                                  description: path is the relative path of the file to map the key to. May not be an absolute path. May not contain the path element '..'. May not start with the string '..'.
                                          optional:
                                            type: boolean
                                            description: optional field specify whether the Secret or its keys must be defined
                                          secretName:
                                            type: string
                                            description: "secretName is the name of the secret in the pod's namespace to use. More info: https://kubernetes.io/docs/concepts/storage/volumes#secret"
                                      storageos:
                                        type: object
                                        description: storageOS represents a StorageOS volume attached and mounted on Kubernetes nodes.
                                        title: io.k8s.api.core.v1.StorageOSVolumeSource
                                        properties:
                                          fsType:
                                            type: string
                                            description: fsType is the filesystem type to mount. Must be a filesystem type supported by the host operating system. Ex. "ext4", "xfs", "ntfs".
                                          readOnly:
                                            type: boolean
                                            description: readOnly defaults to false (read/write). ReadOnly here will force the ReadOnly setting in VolumeMounts.
                                          secretRef:
                                            type: object
                                            description: secretRef specifies the secret to use for obtaining the StorageOS API credentials. If not specified, default values will be attempted.
                                            title: io.k8s.api.core.v1.LocalObjectReference
                                            properties:
                                              name:
                                                type: string
                                                description: Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.
                                                default: ''
                                          volumeName:
                                            type: string
                                            description: volumeName is the human-readable name of the StorageOS volume. Volume names are only unique within a namespace.
                                          volumeNamespace:
                                            type: string
                                            description: volumeNamespace specifies the scope of the volume within StorageOS. If no namespace is specified then the Pod's namespace will be used.
                                      vsphereVolume:
                                        type: object
                                        description: 'vsphereVolume represents a vSphere volume attached and mounted on kubelets host machine. Deprecated: VsphereVolume is deprecated.'
                                        required:
                                          - volumePath
                                        title: io.k8s.api.core.v1.VsphereVirtualDiskVolumeSource
                                        properties:
                                          fsType:
                                            type: string
                                            description: fsType is filesystem type to mount. Must be a filesystem type supported by the host operating system. Ex. "ext4", "xfs", "ntfs".
                                          storagePolicyID:
                                            type: string
                                            description: storagePolicyID is the storage Policy Based Management (SPBM) profile ID associated with the StoragePolicyName.
                                          storagePolicyName:
                                            type: string
                                            description: storagePolicyName is the storage Policy Based Management (SPBM) profile name.
                                          volumePath:
                                            type: string
                                            description: volumePath is the path that identifies vSphere volume vmdk
                        ttlSecondsAfterFinished:
                          type: integer
                          description: ttlSecondsAfterFinished limits the lifetime of a Job that has finished execution (either Complete or Failed).
                          minimum: -2147483648
                          maximum: 2147483647
                timeZone:
                  type: string
                  description: That of the schedule, such as Europe/Paris.
                  default: UTC
                  maxLength: 64
                concurrencyPolicy:
                  type: string
                  description: 'What happens when a Job is due and the last has not ended: both run, the new one waits, or the old one is deleted.'
                  default: Allow
                  enum:
                    - Allow
                    - Forbid
                    - Replace
                startingDeadlineSeconds:
                  type: integer
                  description: A Job that would be later than this is left out.
                  minimum: 10
                  maximum: 2147483647
                suspend:
                  type: boolean
                  description: Makes no further Job. Those that run go on.
                  default: false
                successfulJobsHistoryLimit:
                  type: integer
                  description: How many Jobs to keep that have succeeded.
                  default: 3
                  minimum: 0
                  maximum: 2147483647
                failedJobsHistoryLimit:
                  type: integer
                  description: How many Jobs to keep that have failed.
                  default: 1
                  minimum: 0
                  maximum: 2147483647
                schedule:
                  type: object
                  description: When to run. A field that is left out means every one.
                  properties:
                    minute:
                      type: string
                      pattern: ^\S+$
                      default: '*'
                      maxLength: 50
                    hour:
                      type: string
                      pattern: ^\S+$
                      default: '*'
                      maxLength: 50
                    dayOfMonth:
                      type: string
                      pattern: ^\S+$
                      default: '*'
                      maxLength: 50
                    month:
                      type: string
                      pattern: ^\S+$
                      default: '*'
                      maxLength: 50
                    dayOfWeek:
                      type: string
                      pattern: ^\S+$
                      default: '*'
                      maxLength: 50
            status:
              type: object
              default:
                observedGeneration: -1
              properties:
                active:
                  type: array
                  description: The Jobs that have not ended.
                  items:
                    type: string
                lastScheduleTime:
                  type: string
                  description: The time that the newest Job was made for.
                  format: date-time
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
  conversion:
    strategy: Webhook
    webhook:
      clientConfig:
        service:
          name: cron-job-webhook
          namespace: cron-job-system
          path: /convert-batch-example-com-cronjob
          port: 443
      conversionReviewVersions:
        - v1
