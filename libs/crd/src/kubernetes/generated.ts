// Written by `npm run kubernetes-schemas` from the OpenAPI documents of Kubernetes 1.34.
// The fields and their descriptions are Copyright The Kubernetes Authors, under the Apache License 2.0.
import type { Json } from '@howdah/kube';
import type * as models from '@kubernetes/client-node';
import * as z from 'zod';
import { IntOrString, ObjectMeta, Quantity, Time } from './by-hand.ts';

export const AWSElasticBlockStoreVolumeSource: z.ZodType<Json<models.V1AWSElasticBlockStoreVolumeSource>> =
  /* @__PURE__ */ z.lazy(() =>
    z
      .object({
        fsType: z
          .string()
          .optional()
          .describe(
            'fsType is the filesystem type of the volume that you want to mount. Tip: Ensure that the filesystem type is supported by the host operating system.',
          ),
        partition: z
          .int32()
          .optional()
          .describe(
            'partition is the partition in the volume that you want to mount. If omitted, the default is to mount by volume name.',
          ),
        readOnly: z
          .boolean()
          .optional()
          .describe(
            'readOnly value true will force the readOnly setting in VolumeMounts. More info: https://kubernetes.io/docs/concepts/storage/volumes#awselasticblockstore',
          ),
        volumeID: z
          .string()
          .describe('volumeID is unique ID of the persistent disk resource in AWS (Amazon EBS volume).'),
      })
      .meta({ title: 'io.k8s.api.core.v1.AWSElasticBlockStoreVolumeSource' }),
  );

export const Affinity: z.ZodType<Json<models.V1Affinity>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      nodeAffinity: NodeAffinity.optional().describe('Describes node affinity scheduling rules for the pod.'),
      podAffinity: PodAffinity.optional().describe(
        'Describes pod affinity scheduling rules (e.g. co-locate this pod in the same node, zone, etc. as some other pod(s)).',
      ),
      podAntiAffinity: PodAntiAffinity.optional().describe(
        'Describes pod anti-affinity scheduling rules (e.g. avoid putting this pod in the same node, zone, etc. as some other pod(s)).',
      ),
    })
    .meta({ title: 'io.k8s.api.core.v1.Affinity' }),
);

export const AppArmorProfile: z.ZodType<Json<models.V1AppArmorProfile>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      localhostProfile: z
        .string()
        .optional()
        .describe(
          'localhostProfile indicates a profile loaded on the node that should be used. The profile must be preconfigured on the node to work.',
        ),
      type: z
        .enum(['Localhost', 'RuntimeDefault', 'Unconfined'])
        .describe('type indicates which kind of AppArmor profile will be applied. Valid options are:'),
    })
    .meta({ title: 'io.k8s.api.core.v1.AppArmorProfile' }),
);

export const AzureDiskVolumeSource: z.ZodType<Json<models.V1AzureDiskVolumeSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      cachingMode: z
        .enum(['None', 'ReadOnly', 'ReadWrite'])
        .optional()
        .describe('cachingMode is the Host Caching mode: None, Read Only, Read Write.'),
      diskName: z.string().describe('diskName is the Name of the data disk in the blob storage'),
      diskURI: z.string().describe('diskURI is the URI of data disk in the blob storage'),
      fsType: z
        .string()
        .optional()
        .describe(
          'fsType is Filesystem type to mount. Must be a filesystem type supported by the host operating system. Ex. "ext4", "xfs", "ntfs".',
        ),
      kind: z
        .enum(['Dedicated', 'Managed', 'Shared'])
        .optional()
        .describe(
          'kind expected values are Shared: multiple blob disks per storage account  Dedicated: single blob disk per storage account  Managed: azure managed data disk (only in managed availability set). defaults to shared',
        ),
      readOnly: z
        .boolean()
        .optional()
        .describe(
          'readOnly Defaults to false (read/write). ReadOnly here will force the ReadOnly setting in VolumeMounts.',
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.AzureDiskVolumeSource' }),
);

export const AzureFileVolumeSource: z.ZodType<Json<models.V1AzureFileVolumeSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      readOnly: z
        .boolean()
        .optional()
        .describe(
          'readOnly defaults to false (read/write). ReadOnly here will force the ReadOnly setting in VolumeMounts.',
        ),
      secretName: z
        .string()
        .describe('secretName is the  name of secret that contains Azure Storage Account Name and Key'),
      shareName: z.string().describe('shareName is the azure share Name'),
    })
    .meta({ title: 'io.k8s.api.core.v1.AzureFileVolumeSource' }),
);

export const CSIVolumeSource: z.ZodType<Json<models.V1CSIVolumeSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      driver: z
        .string()
        .describe(
          'driver is the name of the CSI driver that handles this volume. Consult with your admin for the correct name as registered in the cluster.',
        ),
      fsType: z.string().optional().describe('fsType to mount. Ex. "ext4", "xfs", "ntfs".'),
      nodePublishSecretRef: LocalObjectReference.optional().describe(
        'nodePublishSecretRef is a reference to the secret object containing sensitive information to pass to the CSI driver to complete the CSI NodePublishVolume and NodeUnpublishVolume calls.',
      ),
      readOnly: z
        .boolean()
        .optional()
        .describe('readOnly specifies a read-only configuration for the volume. Defaults to false (read/write).'),
      volumeAttributes: z
        .record(z.string(), z.string())
        .optional()
        .describe(
          "volumeAttributes stores driver-specific properties that are passed to the CSI driver. Consult your driver's documentation for supported values.",
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.CSIVolumeSource' }),
);

export const Capabilities: z.ZodType<Json<models.V1Capabilities>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      add: z.array(z.string()).optional().describe('Added capabilities'),
      drop: z.array(z.string()).optional().describe('Removed capabilities'),
    })
    .meta({ title: 'io.k8s.api.core.v1.Capabilities' }),
);

export const CephFSVolumeSource: z.ZodType<Json<models.V1CephFSVolumeSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      monitors: z
        .array(z.string())
        .describe(
          'monitors is Required: Monitors is a collection of Ceph monitors More info: https://examples.k8s.io/volumes/cephfs/README.md#how-to-use-it',
        ),
      path: z
        .string()
        .optional()
        .describe('path is Optional: Used as the mounted root, rather than the full Ceph tree, default is /'),
      readOnly: z
        .boolean()
        .optional()
        .describe(
          'readOnly is Optional: Defaults to false (read/write). ReadOnly here will force the ReadOnly setting in VolumeMounts.',
        ),
      secretFile: z
        .string()
        .optional()
        .describe(
          'secretFile is Optional: SecretFile is the path to key ring for User, default is /etc/ceph/user.secret More info: https://examples.k8s.io/volumes/cephfs/README.md#how-to-use-it',
        ),
      secretRef: LocalObjectReference.optional().describe(
        'secretRef is Optional: SecretRef is reference to the authentication secret for User, default is empty.',
      ),
      user: z
        .string()
        .optional()
        .describe(
          'user is optional: User is the rados user name, default is admin More info: https://examples.k8s.io/volumes/cephfs/README.md#how-to-use-it',
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.CephFSVolumeSource' }),
);

export const CinderVolumeSource: z.ZodType<Json<models.V1CinderVolumeSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      fsType: z
        .string()
        .optional()
        .describe(
          'fsType is the filesystem type to mount. Must be a filesystem type supported by the host operating system. Examples: "ext4", "xfs", "ntfs".',
        ),
      readOnly: z
        .boolean()
        .optional()
        .describe(
          'readOnly defaults to false (read/write). ReadOnly here will force the ReadOnly setting in VolumeMounts.',
        ),
      secretRef: LocalObjectReference.optional().describe(
        'secretRef is optional: points to a secret object containing parameters used to connect to OpenStack.',
      ),
      volumeID: z
        .string()
        .describe(
          'volumeID used to identify the volume in cinder. More info: https://examples.k8s.io/mysql-cinder-pd/README.md',
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.CinderVolumeSource' }),
);

export const ClientIPConfig: z.ZodType<Json<models.V1ClientIPConfig>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      timeoutSeconds: z
        .int32()
        .optional()
        .describe(
          'timeoutSeconds specifies the seconds of ClientIP type session sticky time. The value must be >0 && <=86400(for 1 day) if ServiceAffinity == "ClientIP".',
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.ClientIPConfig' }),
);

export const ClusterTrustBundleProjection: z.ZodType<Json<models.V1ClusterTrustBundleProjection>> =
  /* @__PURE__ */ z.lazy(() =>
    z
      .object({
        labelSelector: LabelSelector.optional().describe(
          'Select all ClusterTrustBundles that match this label selector. Only has effect if signerName is set. Mutually-exclusive with name.',
        ),
        name: z
          .string()
          .optional()
          .describe(
            'Select a single ClusterTrustBundle by object name. Mutually-exclusive with signerName and labelSelector.',
          ),
        optional: z
          .boolean()
          .optional()
          .describe("If true, don't block pod startup if the referenced ClusterTrustBundle(s) aren't available."),
        path: z.string().describe('Relative path from the volume root to write the bundle.'),
        signerName: z
          .string()
          .optional()
          .describe('Select all ClusterTrustBundles that match this signer name. Mutually-exclusive with name.'),
      })
      .meta({ title: 'io.k8s.api.core.v1.ClusterTrustBundleProjection' }),
  );

export const ConfigMapEnvSource: z.ZodType<Json<models.V1ConfigMapEnvSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      name: z
        .string()
        .optional()
        .describe(
          'Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.',
        ),
      optional: z.boolean().optional().describe('Specify whether the ConfigMap must be defined'),
    })
    .meta({ title: 'io.k8s.api.core.v1.ConfigMapEnvSource' }),
);

export const ConfigMapKeySelector: z.ZodType<Json<models.V1ConfigMapKeySelector>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      key: z.string().describe('The key to select.'),
      name: z
        .string()
        .optional()
        .describe(
          'Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.',
        ),
      optional: z.boolean().optional().describe('Specify whether the ConfigMap or its key must be defined'),
    })
    .meta({ title: 'io.k8s.api.core.v1.ConfigMapKeySelector' }),
);

export const ConfigMapProjection: z.ZodType<Json<models.V1ConfigMapProjection>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      items: z
        .array(KeyToPath)
        .optional()
        .describe(
          'items if unspecified, each key-value pair in the Data field of the referenced ConfigMap will be projected into the volume as a file whose name is the key and content is the value.',
        ),
      name: z
        .string()
        .optional()
        .describe(
          'Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.',
        ),
      optional: z.boolean().optional().describe('optional specify whether the ConfigMap or its keys must be defined'),
    })
    .meta({ title: 'io.k8s.api.core.v1.ConfigMapProjection' }),
);

export const ConfigMapVolumeSource: z.ZodType<Json<models.V1ConfigMapVolumeSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      defaultMode: z
        .int32()
        .optional()
        .describe('defaultMode is optional: mode bits used to set permissions on created files by default.'),
      items: z
        .array(KeyToPath)
        .optional()
        .describe(
          'items if unspecified, each key-value pair in the Data field of the referenced ConfigMap will be projected into the volume as a file whose name is the key and content is the value.',
        ),
      name: z
        .string()
        .optional()
        .describe(
          'Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.',
        ),
      optional: z.boolean().optional().describe('optional specify whether the ConfigMap or its keys must be defined'),
    })
    .meta({ title: 'io.k8s.api.core.v1.ConfigMapVolumeSource' }),
);

export const Container: z.ZodType<Json<models.V1Container>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      args: z
        .array(z.string())
        .optional()
        .describe("Arguments to the entrypoint. The container image's CMD is used if this is not provided."),
      command: z
        .array(z.string())
        .optional()
        .describe(
          "Entrypoint array. Not executed within a shell. The container image's ENTRYPOINT is used if this is not provided.",
        ),
      env: z
        .array(EnvVar)
        .optional()
        .meta({
          description: 'List of environment variables to set in the container. Cannot be updated.',
          'x-kubernetes-list-map-keys': ['name'],
          'x-kubernetes-list-type': 'map',
        }),
      envFrom: z
        .array(EnvFromSource)
        .optional()
        .describe(
          "List of sources to populate environment variables in the container. The keys defined within a source may consist of any printable ASCII characters except '='.",
        ),
      image: z.string().optional().describe('Container image name.'),
      imagePullPolicy: z
        .enum(['Always', 'IfNotPresent', 'Never'])
        .optional()
        .describe(
          'Image pull policy. One of Always, Never, IfNotPresent. Defaults to Always if :latest tag is specified, or IfNotPresent otherwise. Cannot be updated.',
        ),
      lifecycle: Lifecycle.optional().describe(
        'Actions that the management system should take in response to container lifecycle events. Cannot be updated.',
      ),
      livenessProbe: Probe.optional().describe(
        'Periodic probe of container liveness. Container will be restarted if the probe fails. Cannot be updated.',
      ),
      name: z
        .string()
        .describe(
          'Name of the container specified as a DNS_LABEL. Each container in a pod must have a unique name (DNS_LABEL). Cannot be updated.',
        ),
      ports: z
        .array(ContainerPort)
        .optional()
        .meta({
          description:
            'List of ports to expose from the container. Not specifying a port here DOES NOT prevent that port from being exposed.',
          'x-kubernetes-list-map-keys': ['containerPort', 'protocol'],
          'x-kubernetes-list-type': 'map',
        }),
      readinessProbe: Probe.optional().describe(
        'Periodic probe of container service readiness. Container will be removed from service endpoints if the probe fails. Cannot be updated.',
      ),
      resizePolicy: z.array(ContainerResizePolicy).optional().describe('Resources resize policy for the container.'),
      resources: ResourceRequirements.optional().describe(
        'Compute Resources required by this container. Cannot be updated. More info: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/',
      ),
      restartPolicy: z
        .string()
        .optional()
        .describe(
          'RestartPolicy defines the restart behavior of individual containers in a pod. This overrides the pod-level restart policy.',
        ),
      restartPolicyRules: z
        .array(ContainerRestartRule)
        .optional()
        .describe(
          'Represents a list of rules to be checked to determine if the container should be restarted on exit. The rules are evaluated in order.',
        ),
      securityContext: SecurityContext.optional().describe(
        'SecurityContext defines the security options the container should be run with.',
      ),
      startupProbe: Probe.optional().describe(
        'StartupProbe indicates that the Pod has successfully initialized. If specified, no other probes are executed until this completes successfully.',
      ),
      stdin: z
        .boolean()
        .optional()
        .describe('Whether this container should allocate a buffer for stdin in the container runtime.'),
      stdinOnce: z
        .boolean()
        .optional()
        .describe(
          'Whether the container runtime should close the stdin channel after it has been opened by a single attach.',
        ),
      terminationMessagePath: z
        .string()
        .optional()
        .describe(
          "Optional: Path at which the file to which the container's termination message will be written is mounted into the container's filesystem.",
        ),
      terminationMessagePolicy: z
        .enum(['FallbackToLogsOnError', 'File'])
        .optional()
        .describe('Indicate how the termination message should be populated.'),
      tty: z
        .boolean()
        .optional()
        .describe(
          "Whether this container should allocate a TTY for itself, also requires 'stdin' to be true. Default is false.",
        ),
      volumeDevices: z
        .array(VolumeDevice)
        .optional()
        .meta({
          description: 'volumeDevices is the list of block devices to be used by the container.',
          'x-kubernetes-list-map-keys': ['devicePath'],
          'x-kubernetes-list-type': 'map',
        }),
      volumeMounts: z
        .array(VolumeMount)
        .optional()
        .meta({
          description: "Pod volumes to mount into the container's filesystem. Cannot be updated.",
          'x-kubernetes-list-map-keys': ['mountPath'],
          'x-kubernetes-list-type': 'map',
        }),
      workingDir: z
        .string()
        .optional()
        .describe(
          "Container's working directory. If not specified, the container runtime's default will be used, which might be configured in the container image.",
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.Container' }),
);

export const ContainerPort: z.ZodType<Json<models.V1ContainerPort>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      containerPort: z
        .int32()
        .describe("Number of port to expose on the pod's IP address. This must be a valid port number, 0 < x < 65536."),
      hostIP: z.string().optional().describe('What host IP to bind the external port to.'),
      hostPort: z
        .int32()
        .optional()
        .describe(
          'Number of port to expose on the host. If specified, this must be a valid port number, 0 < x < 65536. If HostNetwork is specified, this must match ContainerPort.',
        ),
      name: z
        .string()
        .optional()
        .describe(
          'If specified, this must be an IANA_SVC_NAME and unique within the pod. Each named port in a pod must have a unique name.',
        ),
      protocol: z
        .enum(['SCTP', 'TCP', 'UDP'])
        .default('TCP')
        .describe('Protocol for port. Must be UDP, TCP, or SCTP. Defaults to "TCP".'),
    })
    .meta({ title: 'io.k8s.api.core.v1.ContainerPort' }),
);

export const ContainerResizePolicy: z.ZodType<Json<models.V1ContainerResizePolicy>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      resourceName: z
        .string()
        .describe('Name of the resource to which this resource resize policy applies. Supported values: cpu, memory.'),
      restartPolicy: z
        .string()
        .describe(
          'Restart policy to apply when specified resource is resized. If not specified, it defaults to NotRequired.',
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.ContainerResizePolicy' }),
);

export const ContainerResourceMetricSource: z.ZodType<Json<models.V2ContainerResourceMetricSource>> =
  /* @__PURE__ */ z.lazy(() =>
    z
      .object({
        container: z.string().describe('container is the name of the container in the pods of the scaling target'),
        name: z.string().describe('name is the name of the resource in question.'),
        target: MetricTarget.describe('target specifies the target value for the given metric'),
      })
      .meta({ title: 'io.k8s.api.autoscaling.v2.ContainerResourceMetricSource' }),
  );

export const ContainerRestartRule: z.ZodType<Json<models.V1ContainerRestartRule>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      action: z
        .string()
        .describe(
          'Specifies the action taken on a container exit if the requirements are satisfied. The only possible value is "Restart" to restart the container.',
        ),
      exitCodes: ContainerRestartRuleOnExitCodes.optional().describe(
        'Represents the exit codes to check on container exits.',
      ),
    })
    .meta({ title: 'io.k8s.api.core.v1.ContainerRestartRule' }),
);

export const ContainerRestartRuleOnExitCodes: z.ZodType<Json<models.V1ContainerRestartRuleOnExitCodes>> =
  /* @__PURE__ */ z.lazy(() =>
    z
      .object({
        operator: z
          .string()
          .describe('Represents the relationship between the container exit code(s) and the specified values.'),
        values: z.array(z.int32()).optional().meta({
          description:
            'Specifies the set of values to check for container exit codes. At most 255 elements are allowed.',
          'x-kubernetes-list-type': 'set',
        }),
      })
      .meta({ title: 'io.k8s.api.core.v1.ContainerRestartRuleOnExitCodes' }),
  );

export const CrossVersionObjectReference: z.ZodType<Json<models.V2CrossVersionObjectReference>> =
  /* @__PURE__ */ z.lazy(() =>
    z
      .object({
        apiVersion: z.string().optional().describe('apiVersion is the API version of the referent'),
        kind: z
          .string()
          .describe(
            'kind is the kind of the referent; More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds',
          ),
        name: z
          .string()
          .describe(
            'name is the name of the referent; More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names',
          ),
      })
      .meta({ title: 'io.k8s.api.autoscaling.v2.CrossVersionObjectReference' }),
  );

export const DaemonSetSpec: z.ZodType<Json<models.V1DaemonSetSpec>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      minReadySeconds: z
        .int32()
        .optional()
        .describe(
          'The minimum number of seconds for which a newly created DaemonSet pod should be ready without any of its container crashing, for it to be considered available.',
        ),
      revisionHistoryLimit: z
        .int32()
        .optional()
        .describe(
          'The number of old history to retain to allow rollback. This is a pointer to distinguish between explicit zero and not specified. Defaults to 10.',
        ),
      selector: LabelSelector.describe(
        "A label query over pods that are managed by the daemon set. Must match in order to be controlled. It must match the pod template's labels.",
      ),
      template: PodTemplateSpec.describe('An object that describes the pod that will be created.'),
      updateStrategy: DaemonSetUpdateStrategy.optional().describe(
        'An update strategy to replace existing DaemonSet pods with new pods.',
      ),
    })
    .meta({ title: 'io.k8s.api.apps.v1.DaemonSetSpec' }),
);

export const DaemonSetUpdateStrategy: z.ZodType<Json<models.V1DaemonSetUpdateStrategy>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      rollingUpdate: RollingUpdateDaemonSet.optional().describe(
        'Rolling update config params. Present only if type = "RollingUpdate".',
      ),
      type: z
        .enum(['OnDelete', 'RollingUpdate'])
        .optional()
        .describe('Type of daemon set update. Can be "RollingUpdate" or "OnDelete". Default is RollingUpdate.'),
    })
    .meta({ title: 'io.k8s.api.apps.v1.DaemonSetUpdateStrategy' }),
);

export const DeploymentSpec: z.ZodType<Json<models.V1DeploymentSpec>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      minReadySeconds: z
        .int32()
        .optional()
        .describe(
          'Minimum number of seconds for which a newly created pod should be ready without any of its container crashing, for it to be considered available.',
        ),
      paused: z.boolean().optional().describe('Indicates that the deployment is paused.'),
      progressDeadlineSeconds: z
        .int32()
        .optional()
        .describe(
          'The maximum time in seconds for a deployment to make progress before it is considered to be failed.',
        ),
      replicas: z
        .int32()
        .optional()
        .describe(
          'Number of desired pods. This is a pointer to distinguish between explicit zero and not specified. Defaults to 1.',
        ),
      revisionHistoryLimit: z
        .int32()
        .optional()
        .describe(
          'The number of old ReplicaSets to retain to allow rollback. This is a pointer to distinguish between explicit zero and not specified. Defaults to 10.',
        ),
      selector: LabelSelector.describe(
        'Label selector for pods. Existing ReplicaSets whose pods are selected by this will be the ones affected by this deployment.',
      ),
      strategy: DeploymentStrategy.optional().describe(
        'The deployment strategy to use to replace existing pods with new ones.',
      ),
      template: PodTemplateSpec.describe(
        'Template describes the pods that will be created. The only allowed template.spec.restartPolicy value is "Always".',
      ),
    })
    .meta({ title: 'io.k8s.api.apps.v1.DeploymentSpec' }),
);

export const DeploymentStrategy: z.ZodType<Json<models.V1DeploymentStrategy>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      rollingUpdate: RollingUpdateDeployment.optional().describe(
        'Rolling update config params. Present only if DeploymentStrategyType = RollingUpdate.',
      ),
      type: z
        .enum(['Recreate', 'RollingUpdate'])
        .optional()
        .describe('Type of deployment. Can be "Recreate" or "RollingUpdate". Default is RollingUpdate.'),
    })
    .meta({ title: 'io.k8s.api.apps.v1.DeploymentStrategy' }),
);

export const DownwardAPIProjection: z.ZodType<Json<models.V1DownwardAPIProjection>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      items: z.array(DownwardAPIVolumeFile).optional().describe('Items is a list of DownwardAPIVolume file'),
    })
    .meta({ title: 'io.k8s.api.core.v1.DownwardAPIProjection' }),
);

export const DownwardAPIVolumeFile: z.ZodType<Json<models.V1DownwardAPIVolumeFile>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      fieldRef: ObjectFieldSelector.optional().describe(
        'Required: Selects a field of the pod: only annotations, labels, name, namespace and uid are supported.',
      ),
      mode: z
        .int32()
        .optional()
        .describe(
          'Optional: mode bits used to set permissions on this file, must be an octal value between 0000 and 0777 or a decimal value between 0 and 511.',
        ),
      path: z
        .string()
        .describe(
          "Required: Path is  the relative path name of the file to be created. Must not be absolute or contain the '..' path. Must be utf-8 encoded.",
        ),
      resourceFieldRef: ResourceFieldSelector.optional().describe(
        'Selects a resource of the container: only resources limits and requests (limits.cpu, limits.memory, requests.cpu and requests.memory) are currently supported.',
      ),
    })
    .meta({ title: 'io.k8s.api.core.v1.DownwardAPIVolumeFile' }),
);

export const DownwardAPIVolumeSource: z.ZodType<Json<models.V1DownwardAPIVolumeSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      defaultMode: z
        .int32()
        .optional()
        .describe(
          'Optional: mode bits to use on created files by default. Must be a Optional: mode bits used to set permissions on created files by default.',
        ),
      items: z.array(DownwardAPIVolumeFile).optional().describe('Items is a list of downward API volume file'),
    })
    .meta({ title: 'io.k8s.api.core.v1.DownwardAPIVolumeSource' }),
);

export const EmptyDirVolumeSource: z.ZodType<Json<models.V1EmptyDirVolumeSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      medium: z
        .string()
        .optional()
        .describe(
          'medium represents what type of storage medium should back this directory. The default is "" which means to use the node\'s default medium.',
        ),
      sizeLimit: Quantity.optional().describe(
        'sizeLimit is the total amount of local storage required for this EmptyDir volume. The size limit is also applicable for memory medium.',
      ),
    })
    .meta({ title: 'io.k8s.api.core.v1.EmptyDirVolumeSource' }),
);

export const EnvFromSource: z.ZodType<Json<models.V1EnvFromSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      configMapRef: ConfigMapEnvSource.optional().describe('The ConfigMap to select from'),
      prefix: z
        .string()
        .optional()
        .describe(
          "Optional text to prepend to the name of each environment variable. May consist of any printable ASCII characters except '='.",
        ),
      secretRef: SecretEnvSource.optional().describe('The Secret to select from'),
    })
    .meta({ title: 'io.k8s.api.core.v1.EnvFromSource' }),
);

export const EnvVar: z.ZodType<Json<models.V1EnvVar>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      name: z
        .string()
        .describe("Name of the environment variable. May consist of any printable ASCII characters except '='."),
      value: z
        .string()
        .optional()
        .describe(
          'Variable references $(VAR_NAME) are expanded using the previously defined environment variables in the container and any service environment variables.',
        ),
      valueFrom: EnvVarSource.optional().describe(
        "Source for the environment variable's value. Cannot be used if value is not empty.",
      ),
    })
    .meta({ title: 'io.k8s.api.core.v1.EnvVar' }),
);

export const EnvVarSource: z.ZodType<Json<models.V1EnvVarSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      configMapKeyRef: ConfigMapKeySelector.optional().describe('Selects a key of a ConfigMap.'),
      fieldRef: ObjectFieldSelector.optional().describe(
        "Selects a field of the pod: supports metadata.name, metadata.namespace, `metadata.labels['<KEY>']`, `metadata.annotations['<KEY>']`, spec.nodeName, spec.serviceAccountName, status.hostIP, status.podIP, status.podIPs.",
      ),
      fileKeyRef: FileKeySelector.optional().describe(
        'FileKeyRef selects a key of the env file. Requires the EnvFiles feature gate to be enabled.',
      ),
      resourceFieldRef: ResourceFieldSelector.optional().describe(
        'Selects a resource of the container: only resources limits and requests (limits.cpu, limits.memory, limits.ephemeral-storage, requests.cpu, requests.memory and requests.ephemeral-storage) are currently supported.',
      ),
      secretKeyRef: SecretKeySelector.optional().describe("Selects a key of a secret in the pod's namespace"),
    })
    .meta({ title: 'io.k8s.api.core.v1.EnvVarSource' }),
);

export const EphemeralContainer: z.ZodType<Json<models.V1EphemeralContainer>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      args: z
        .array(z.string())
        .optional()
        .describe(
          "Arguments to the entrypoint. The image's CMD is used if this is not provided. Variable references $(VAR_NAME) are expanded using the container's environment.",
        ),
      command: z
        .array(z.string())
        .optional()
        .describe(
          "Entrypoint array. Not executed within a shell. The image's ENTRYPOINT is used if this is not provided.",
        ),
      env: z
        .array(EnvVar)
        .optional()
        .meta({
          description: 'List of environment variables to set in the container. Cannot be updated.',
          'x-kubernetes-list-map-keys': ['name'],
          'x-kubernetes-list-type': 'map',
        }),
      envFrom: z
        .array(EnvFromSource)
        .optional()
        .describe(
          "List of sources to populate environment variables in the container. The keys defined within a source may consist of any printable ASCII characters except '='.",
        ),
      image: z
        .string()
        .optional()
        .describe('Container image name. More info: https://kubernetes.io/docs/concepts/containers/images'),
      imagePullPolicy: z
        .enum(['Always', 'IfNotPresent', 'Never'])
        .optional()
        .describe(
          'Image pull policy. One of Always, Never, IfNotPresent. Defaults to Always if :latest tag is specified, or IfNotPresent otherwise. Cannot be updated.',
        ),
      lifecycle: Lifecycle.optional().describe('Lifecycle is not allowed for ephemeral containers.'),
      livenessProbe: Probe.optional().describe('Probes are not allowed for ephemeral containers.'),
      name: z
        .string()
        .describe(
          'Name of the ephemeral container specified as a DNS_LABEL. This name must be unique among all containers, init containers and ephemeral containers.',
        ),
      ports: z
        .array(ContainerPort)
        .optional()
        .meta({
          description: 'Ports are not allowed for ephemeral containers.',
          'x-kubernetes-list-map-keys': ['containerPort', 'protocol'],
          'x-kubernetes-list-type': 'map',
        }),
      readinessProbe: Probe.optional().describe('Probes are not allowed for ephemeral containers.'),
      resizePolicy: z.array(ContainerResizePolicy).optional().describe('Resources resize policy for the container.'),
      resources: ResourceRequirements.optional().describe(
        'Resources are not allowed for ephemeral containers. Ephemeral containers use spare resources already allocated to the pod.',
      ),
      restartPolicy: z
        .string()
        .optional()
        .describe(
          'Restart policy for the container to manage the restart behavior of each container within a pod. You cannot set this field on ephemeral containers.',
        ),
      restartPolicyRules: z
        .array(ContainerRestartRule)
        .optional()
        .describe(
          'Represents a list of rules to be checked to determine if the container should be restarted on exit. You cannot set this field on ephemeral containers.',
        ),
      securityContext: SecurityContext.optional().describe(
        'Optional: SecurityContext defines the security options the ephemeral container should be run with.',
      ),
      startupProbe: Probe.optional().describe('Probes are not allowed for ephemeral containers.'),
      stdin: z
        .boolean()
        .optional()
        .describe('Whether this container should allocate a buffer for stdin in the container runtime.'),
      stdinOnce: z
        .boolean()
        .optional()
        .describe(
          'Whether the container runtime should close the stdin channel after it has been opened by a single attach.',
        ),
      targetContainerName: z
        .string()
        .optional()
        .describe('If set, the name of the container from PodSpec that this ephemeral container targets.'),
      terminationMessagePath: z
        .string()
        .optional()
        .describe(
          "Optional: Path at which the file to which the container's termination message will be written is mounted into the container's filesystem.",
        ),
      terminationMessagePolicy: z
        .enum(['FallbackToLogsOnError', 'File'])
        .optional()
        .describe('Indicate how the termination message should be populated.'),
      tty: z
        .boolean()
        .optional()
        .describe(
          "Whether this container should allocate a TTY for itself, also requires 'stdin' to be true. Default is false.",
        ),
      volumeDevices: z
        .array(VolumeDevice)
        .optional()
        .meta({
          description: 'volumeDevices is the list of block devices to be used by the container.',
          'x-kubernetes-list-map-keys': ['devicePath'],
          'x-kubernetes-list-type': 'map',
        }),
      volumeMounts: z
        .array(VolumeMount)
        .optional()
        .meta({
          description:
            "Pod volumes to mount into the container's filesystem. Subpath mounts are not allowed for ephemeral containers. Cannot be updated.",
          'x-kubernetes-list-map-keys': ['mountPath'],
          'x-kubernetes-list-type': 'map',
        }),
      workingDir: z
        .string()
        .optional()
        .describe(
          "Container's working directory. If not specified, the container runtime's default will be used, which might be configured in the container image.",
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.EphemeralContainer' }),
);

export const EphemeralVolumeSource: z.ZodType<Json<models.V1EphemeralVolumeSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      volumeClaimTemplate: PersistentVolumeClaimTemplate.optional().describe(
        'Will be used to create a stand-alone PVC to provision the volume.',
      ),
    })
    .meta({ title: 'io.k8s.api.core.v1.EphemeralVolumeSource' }),
);

export const ExecAction: z.ZodType<Json<models.V1ExecAction>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      command: z
        .array(z.string())
        .optional()
        .describe(
          "Command is the command line to execute inside the container, the working directory for the command  is root ('/') in the container's filesystem.",
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.ExecAction' }),
);

export const ExternalMetricSource: z.ZodType<Json<models.V2ExternalMetricSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      metric: MetricIdentifier.describe('metric identifies the target metric by name and selector'),
      target: MetricTarget.describe('target specifies the target value for the given metric'),
    })
    .meta({ title: 'io.k8s.api.autoscaling.v2.ExternalMetricSource' }),
);

export const FCVolumeSource: z.ZodType<Json<models.V1FCVolumeSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      fsType: z
        .string()
        .optional()
        .describe(
          'fsType is the filesystem type to mount. Must be a filesystem type supported by the host operating system. Ex. "ext4", "xfs", "ntfs".',
        ),
      lun: z.int32().optional().describe('lun is Optional: FC target lun number'),
      readOnly: z
        .boolean()
        .optional()
        .describe(
          'readOnly is Optional: Defaults to false (read/write). ReadOnly here will force the ReadOnly setting in VolumeMounts.',
        ),
      targetWWNs: z.array(z.string()).optional().describe('targetWWNs is Optional: FC target worldwide names (WWNs)'),
      wwids: z
        .array(z.string())
        .optional()
        .describe(
          'wwids Optional: FC volume world wide identifiers (wwids) Either wwids or combination of targetWWNs and lun must be set, but not both simultaneously.',
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.FCVolumeSource' }),
);

export const FileKeySelector: z.ZodType<Json<models.V1FileKeySelector>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      key: z.string().describe('The key within the env file. An invalid key will prevent the pod from starting.'),
      optional: z
        .boolean()
        .optional()
        .describe(
          'Specify whether the file or its key must be defined. If the file or key does not exist, then the env var is not published.',
        ),
      path: z
        .string()
        .describe(
          "The path within the volume from which to select the file. Must be relative and may not contain the '..' path or start with '..'.",
        ),
      volumeName: z.string().describe('The name of the volume mount containing the env file.'),
    })
    .meta({ title: 'io.k8s.api.core.v1.FileKeySelector' }),
);

export const FlexVolumeSource: z.ZodType<Json<models.V1FlexVolumeSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      driver: z.string().describe('driver is the name of the driver to use for this volume.'),
      fsType: z
        .string()
        .optional()
        .describe(
          'fsType is the filesystem type to mount. Must be a filesystem type supported by the host operating system. Ex. "ext4", "xfs", "ntfs".',
        ),
      options: z
        .record(z.string(), z.string())
        .optional()
        .describe('options is Optional: this field holds extra command options if any.'),
      readOnly: z
        .boolean()
        .optional()
        .describe(
          'readOnly is Optional: defaults to false (read/write). ReadOnly here will force the ReadOnly setting in VolumeMounts.',
        ),
      secretRef: LocalObjectReference.optional().describe(
        'secretRef is Optional: secretRef is reference to the secret object containing sensitive information to pass to the plugin scripts.',
      ),
    })
    .meta({ title: 'io.k8s.api.core.v1.FlexVolumeSource' }),
);

export const FlockerVolumeSource: z.ZodType<Json<models.V1FlockerVolumeSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      datasetName: z
        .string()
        .optional()
        .describe(
          'datasetName is Name of the dataset stored as metadata -> name on the dataset for Flocker should be considered as deprecated',
        ),
      datasetUUID: z
        .string()
        .optional()
        .describe('datasetUUID is the UUID of the dataset. This is unique identifier of a Flocker dataset'),
    })
    .meta({ title: 'io.k8s.api.core.v1.FlockerVolumeSource' }),
);

export const GCEPersistentDiskVolumeSource: z.ZodType<Json<models.V1GCEPersistentDiskVolumeSource>> =
  /* @__PURE__ */ z.lazy(() =>
    z
      .object({
        fsType: z
          .string()
          .optional()
          .describe(
            'fsType is filesystem type of the volume that you want to mount. Tip: Ensure that the filesystem type is supported by the host operating system.',
          ),
        partition: z
          .int32()
          .optional()
          .describe(
            'partition is the partition in the volume that you want to mount. If omitted, the default is to mount by volume name.',
          ),
        pdName: z
          .string()
          .describe('pdName is unique name of the PD resource in GCE. Used to identify the disk in GCE.'),
        readOnly: z
          .boolean()
          .optional()
          .describe('readOnly here will force the ReadOnly setting in VolumeMounts. Defaults to false.'),
      })
      .meta({ title: 'io.k8s.api.core.v1.GCEPersistentDiskVolumeSource' }),
  );

export const GRPCAction: z.ZodType<Json<models.V1GRPCAction>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      port: z.int32().describe('Port number of the gRPC service. Number must be in the range 1 to 65535.'),
      service: z
        .string()
        .optional()
        .describe(
          'Service is the name of the service to place in the gRPC HealthCheckRequest (see https://github.com/grpc/grpc/blob/master/doc/health-checking.md).',
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.GRPCAction' }),
);

export const GitRepoVolumeSource: z.ZodType<Json<models.V1GitRepoVolumeSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      directory: z
        .string()
        .optional()
        .describe(
          "directory is the target directory name. Must not contain or start with '..'. If '.' is supplied, the volume directory will be the git repository.",
        ),
      repository: z.string().describe('repository is the URL'),
      revision: z.string().optional().describe('revision is the commit hash for the specified revision.'),
    })
    .meta({ title: 'io.k8s.api.core.v1.GitRepoVolumeSource' }),
);

export const GlusterfsVolumeSource: z.ZodType<Json<models.V1GlusterfsVolumeSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      endpoints: z.string().describe('endpoints is the endpoint name that details Glusterfs topology.'),
      path: z
        .string()
        .describe(
          'path is the Glusterfs volume path. More info: https://examples.k8s.io/volumes/glusterfs/README.md#create-a-pod',
        ),
      readOnly: z
        .boolean()
        .optional()
        .describe(
          'readOnly here will force the Glusterfs volume to be mounted with read-only permissions. Defaults to false.',
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.GlusterfsVolumeSource' }),
);

export const HPAScalingPolicy: z.ZodType<Json<models.V2HPAScalingPolicy>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      periodSeconds: z
        .int32()
        .describe('periodSeconds specifies the window of time for which the policy should hold true.'),
      type: z.string().describe('type is used to specify the scaling policy.'),
      value: z
        .int32()
        .describe('value contains the amount of change which is permitted by the policy. It must be greater than zero'),
    })
    .meta({ title: 'io.k8s.api.autoscaling.v2.HPAScalingPolicy' }),
);

export const HPAScalingRules: z.ZodType<Json<models.V2HPAScalingRules>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      policies: z
        .array(HPAScalingPolicy)
        .optional()
        .describe('policies is a list of potential scaling polices which can be used during scaling.'),
      selectPolicy: z
        .string()
        .optional()
        .describe(
          'selectPolicy is used to specify which policy should be used. If not set, the default value Max is used.',
        ),
      stabilizationWindowSeconds: z
        .int32()
        .optional()
        .describe(
          'stabilizationWindowSeconds is the number of seconds for which past recommendations should be considered while scaling up or scaling down.',
        ),
      tolerance: Quantity.optional().describe(
        'tolerance is the tolerance on the ratio between the current and desired metric value under which no updates are made to the desired number of replicas (e.g. 0.01 for 1%).',
      ),
    })
    .meta({ title: 'io.k8s.api.autoscaling.v2.HPAScalingRules' }),
);

export const HTTPGetAction: z.ZodType<Json<models.V1HTTPGetAction>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      host: z
        .string()
        .optional()
        .describe(
          'Host name to connect to, defaults to the pod IP. You probably want to set "Host" in httpHeaders instead.',
        ),
      httpHeaders: z
        .array(HTTPHeader)
        .optional()
        .describe('Custom headers to set in the request. HTTP allows repeated headers.'),
      path: z.string().optional().describe('Path to access on the HTTP server.'),
      port: IntOrString.describe(
        'Name or number of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.',
      ),
      scheme: z
        .enum(['HTTP', 'HTTPS'])
        .optional()
        .describe('Scheme to use for connecting to the host. Defaults to HTTP.'),
    })
    .meta({ title: 'io.k8s.api.core.v1.HTTPGetAction' }),
);

export const HTTPHeader: z.ZodType<Json<models.V1HTTPHeader>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      name: z
        .string()
        .describe(
          'The header field name. This will be canonicalized upon output, so case-variant names will be understood as the same header.',
        ),
      value: z.string().describe('The header field value'),
    })
    .meta({ title: 'io.k8s.api.core.v1.HTTPHeader' }),
);

export const HTTPIngressPath: z.ZodType<Json<models.V1HTTPIngressPath>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      backend: IngressBackend.describe(
        'backend defines the referenced service endpoint to which the traffic will be forwarded to.',
      ),
      path: z.string().optional().describe('path is matched against the path of an incoming request.'),
      pathType: z
        .enum(['Exact', 'ImplementationSpecific', 'Prefix'])
        .describe('pathType determines the interpretation of the path matching.'),
    })
    .meta({ title: 'io.k8s.api.networking.v1.HTTPIngressPath' }),
);

export const HTTPIngressRuleValue: z.ZodType<Json<models.V1HTTPIngressRuleValue>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      paths: z.array(HTTPIngressPath).describe('paths is a collection of paths that map requests to backends.'),
    })
    .meta({ title: 'io.k8s.api.networking.v1.HTTPIngressRuleValue' }),
);

export const HorizontalPodAutoscalerBehavior: z.ZodType<Json<models.V2HorizontalPodAutoscalerBehavior>> =
  /* @__PURE__ */ z.lazy(() =>
    z
      .object({
        scaleDown: HPAScalingRules.optional().describe('scaleDown is scaling policy for scaling Down.'),
        scaleUp: HPAScalingRules.optional().describe(
          'scaleUp is scaling policy for scaling Up. If not set, the default value is the higher of:',
        ),
      })
      .meta({ title: 'io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerBehavior' }),
  );

export const HorizontalPodAutoscalerSpec: z.ZodType<Json<models.V2HorizontalPodAutoscalerSpec>> =
  /* @__PURE__ */ z.lazy(() =>
    z
      .object({
        behavior: HorizontalPodAutoscalerBehavior.optional().describe(
          'behavior configures the scaling behavior of the target in both Up and Down directions (scaleUp and scaleDown fields respectively).',
        ),
        maxReplicas: z
          .int32()
          .describe(
            'maxReplicas is the upper limit for the number of replicas to which the autoscaler can scale up. It cannot be less that minReplicas.',
          ),
        metrics: z
          .array(MetricSpec)
          .optional()
          .describe(
            'metrics contains the specifications for which to use to calculate the desired replica count (the maximum replica count across all metrics will be used).',
          ),
        minReplicas: z
          .int32()
          .optional()
          .describe(
            'minReplicas is the lower limit for the number of replicas to which the autoscaler can scale down.',
          ),
        scaleTargetRef: CrossVersionObjectReference.describe(
          'scaleTargetRef points to the target resource to scale, and is used to the pods for which metrics should be collected, as well as to actually change the replica count.',
        ),
      })
      .meta({ title: 'io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerSpec' }),
  );

export const HostAlias: z.ZodType<Json<models.V1HostAlias>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      hostnames: z.array(z.string()).optional().describe('Hostnames for the above IP address.'),
      ip: z.string().describe('IP address of the host file entry.'),
    })
    .meta({ title: 'io.k8s.api.core.v1.HostAlias' }),
);

export const HostPathVolumeSource: z.ZodType<Json<models.V1HostPathVolumeSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      path: z
        .string()
        .describe(
          'path of the directory on the host. If the path is a symlink, it will follow the link to the real path.',
        ),
      type: z
        .enum(['', 'BlockDevice', 'CharDevice', 'Directory', 'DirectoryOrCreate', 'File', 'FileOrCreate', 'Socket'])
        .optional()
        .describe(
          'type for HostPath Volume Defaults to "" More info: https://kubernetes.io/docs/concepts/storage/volumes#hostpath',
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.HostPathVolumeSource' }),
);

export const IPBlock: z.ZodType<Json<models.V1IPBlock>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      cidr: z
        .string()
        .describe('cidr is a string representing the IPBlock Valid examples are "192.168.1.0/24" or "2001:db8::/64"'),
      except: z
        .array(z.string())
        .optional()
        .describe(
          'except is a slice of CIDRs that should not be included within an IPBlock Valid examples are "192.168.1.0/24" or "2001:db8::/64" Except values will be rejected if they are outside the cidr range',
        ),
    })
    .meta({ title: 'io.k8s.api.networking.v1.IPBlock' }),
);

export const ISCSIVolumeSource: z.ZodType<Json<models.V1ISCSIVolumeSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      chapAuthDiscovery: z
        .boolean()
        .optional()
        .describe('chapAuthDiscovery defines whether support iSCSI Discovery CHAP authentication'),
      chapAuthSession: z
        .boolean()
        .optional()
        .describe('chapAuthSession defines whether support iSCSI Session CHAP authentication'),
      fsType: z
        .string()
        .optional()
        .describe(
          'fsType is the filesystem type of the volume that you want to mount. Tip: Ensure that the filesystem type is supported by the host operating system.',
        ),
      initiatorName: z.string().optional().describe('initiatorName is the custom iSCSI Initiator Name.'),
      iqn: z.string().describe('iqn is the target iSCSI Qualified Name.'),
      iscsiInterface: z
        .string()
        .optional()
        .describe("iscsiInterface is the interface Name that uses an iSCSI transport. Defaults to 'default' (tcp)."),
      lun: z.int32().describe('lun represents iSCSI Target Lun number.'),
      portals: z
        .array(z.string())
        .optional()
        .describe(
          'portals is the iSCSI Target Portal List. The portal is either an IP or ip_addr:port if the port is other than default (typically TCP ports 860 and 3260).',
        ),
      readOnly: z
        .boolean()
        .optional()
        .describe('readOnly here will force the ReadOnly setting in VolumeMounts. Defaults to false.'),
      secretRef: LocalObjectReference.optional().describe(
        'secretRef is the CHAP Secret for iSCSI target and initiator authentication',
      ),
      targetPortal: z
        .string()
        .describe(
          'targetPortal is iSCSI Target Portal. The Portal is either an IP or ip_addr:port if the port is other than default (typically TCP ports 860 and 3260).',
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.ISCSIVolumeSource' }),
);

export const ImageVolumeSource: z.ZodType<Json<models.V1ImageVolumeSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      pullPolicy: z
        .enum(['Always', 'IfNotPresent', 'Never'])
        .optional()
        .describe(
          'Policy for pulling OCI objects. Possible values are: Always: the kubelet always attempts to pull the reference. Container creation will fail If the pull fails.',
        ),
      reference: z
        .string()
        .optional()
        .describe(
          'Required: Image or artifact reference to be used. Behaves in the same way as pod.spec.containers[*].image.',
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.ImageVolumeSource' }),
);

export const IngressBackend: z.ZodType<Json<models.V1IngressBackend>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      resource: TypedLocalObjectReference.optional().describe(
        'resource is an ObjectRef to another Kubernetes resource in the namespace of the Ingress object.',
      ),
      service: IngressServiceBackend.optional().describe(
        'service references a service as a backend. This is a mutually exclusive setting with "Resource".',
      ),
    })
    .meta({ title: 'io.k8s.api.networking.v1.IngressBackend' }),
);

export const IngressRule: z.ZodType<Json<models.V1IngressRule>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      host: z
        .string()
        .optional()
        .describe('host is the fully qualified domain name of a network host, as defined by RFC 3986.'),
      http: HTTPIngressRuleValue.optional(),
    })
    .meta({ title: 'io.k8s.api.networking.v1.IngressRule' }),
);

export const IngressServiceBackend: z.ZodType<Json<models.V1IngressServiceBackend>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      name: z
        .string()
        .describe(
          'name is the referenced service. The service must exist in the same namespace as the Ingress object.',
        ),
      port: ServiceBackendPort.optional().describe(
        'port of the referenced service. A port name or port number is required for a IngressServiceBackend.',
      ),
    })
    .meta({ title: 'io.k8s.api.networking.v1.IngressServiceBackend' }),
);

export const IngressSpec: z.ZodType<Json<models.V1IngressSpec>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      defaultBackend: IngressBackend.optional().describe(
        "defaultBackend is the backend that should handle requests that don't match any rule. If Rules are not specified, DefaultBackend must be specified.",
      ),
      ingressClassName: z
        .string()
        .optional()
        .describe('ingressClassName is the name of an IngressClass cluster resource.'),
      rules: z
        .array(IngressRule)
        .optional()
        .describe(
          'rules is a list of host rules used to configure the Ingress. If unspecified, or no rule matches, all traffic is sent to the default backend.',
        ),
      tls: z
        .array(IngressTLS)
        .optional()
        .describe('tls represents the TLS configuration. Currently the Ingress only supports a single TLS port, 443.'),
    })
    .meta({ title: 'io.k8s.api.networking.v1.IngressSpec' }),
);

export const IngressTLS: z.ZodType<Json<models.V1IngressTLS>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      hosts: z
        .array(z.string())
        .optional()
        .describe(
          'hosts is a list of hosts included in the TLS certificate. The values in this list must match the name/s used in the tlsSecret.',
        ),
      secretName: z
        .string()
        .optional()
        .describe(
          'secretName is the name of the secret used to terminate TLS traffic on port 443. Field is left optional to allow TLS routing based on SNI hostname alone.',
        ),
    })
    .meta({ title: 'io.k8s.api.networking.v1.IngressTLS' }),
);

export const JobSpec: z.ZodType<Json<models.V1JobSpec>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      activeDeadlineSeconds: z
        .int()
        .optional()
        .describe(
          'Specifies the duration in seconds relative to the startTime that the job may be continuously active before the system tries to terminate it; value must be positive integer.',
        ),
      backoffLimit: z
        .int32()
        .optional()
        .describe(
          'Specifies the number of retries before marking this job failed. Defaults to 6, unless backoffLimitPerIndex (only Indexed Job) is specified.',
        ),
      backoffLimitPerIndex: z
        .int32()
        .optional()
        .describe('Specifies the limit for the number of retries within an index before marking this index as failed.'),
      completionMode: z
        .enum(['Indexed', 'NonIndexed'])
        .optional()
        .describe(
          'completionMode specifies how Pod completions are tracked. It can be `NonIndexed` (default) or `Indexed`.',
        ),
      completions: z
        .int32()
        .optional()
        .describe('Specifies the desired number of successfully finished pods the job should be run with.'),
      managedBy: z.string().optional().describe('ManagedBy field indicates the controller that manages a Job.'),
      manualSelector: z
        .boolean()
        .optional()
        .describe(
          'manualSelector controls generation of pod labels and pod selectors. Leave `manualSelector` unset unless you are certain what you are doing.',
        ),
      maxFailedIndexes: z
        .int32()
        .optional()
        .describe(
          'Specifies the maximal number of failed indexes before marking the Job as failed, when backoffLimitPerIndex is set.',
        ),
      parallelism: z
        .int32()
        .optional()
        .describe('Specifies the maximum desired number of pods the job should run at any given time.'),
      podFailurePolicy: PodFailurePolicy.optional().describe('Specifies the policy of handling failed pods.'),
      podReplacementPolicy: z
        .enum(['Failed', 'TerminatingOrFailed'])
        .optional()
        .describe(
          'podReplacementPolicy specifies when to create replacement Pods. Possible values are: - TerminatingOrFailed means that we recreate pods',
        ),
      selector: LabelSelector.optional().describe(
        'A label query over pods that should match the pod count. Normally, the system sets this field for you.',
      ),
      successPolicy: SuccessPolicy.optional().describe(
        'successPolicy specifies the policy when the Job can be declared as succeeded.',
      ),
      suspend: z
        .boolean()
        .optional()
        .describe(
          'suspend specifies whether the Job controller should create Pods or not. If a Job is created with suspend set to true, no Pods are created by the Job controller.',
        ),
      template: PodTemplateSpec.describe(
        'Describes the pod that will be created when executing a job. The only allowed template.spec.restartPolicy values are "Never" or "OnFailure".',
      ),
      ttlSecondsAfterFinished: z
        .int32()
        .optional()
        .describe(
          'ttlSecondsAfterFinished limits the lifetime of a Job that has finished execution (either Complete or Failed).',
        ),
    })
    .meta({ title: 'io.k8s.api.batch.v1.JobSpec' }),
);

export const JobTemplateSpec: z.ZodType<Json<models.V1JobTemplateSpec>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      metadata: ObjectMeta.optional().describe("Standard object's metadata of the jobs created from this template."),
      spec: JobSpec.optional().describe(
        'Specification of the desired behavior of the job. More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#spec-and-status',
      ),
    })
    .meta({ title: 'io.k8s.api.batch.v1.JobTemplateSpec' }),
);

export const KeyToPath: z.ZodType<Json<models.V1KeyToPath>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      key: z.string().describe('key is the key to project.'),
      mode: z
        .int32()
        .optional()
        .describe(
          'mode is Optional: mode bits used to set permissions on this file. Must be an octal value between 0000 and 0777 or a decimal value between 0 and 511.',
        ),
      path: z
        .string()
        .describe(
          "path is the relative path of the file to map the key to. May not be an absolute path. May not contain the path element '..'. May not start with the string '..'.",
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.KeyToPath' }),
);

export const LabelSelector: z.ZodType<Json<models.V1LabelSelector>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      matchExpressions: z
        .array(LabelSelectorRequirement)
        .optional()
        .describe('matchExpressions is a list of label selector requirements. The requirements are ANDed.'),
      matchLabels: z.record(z.string(), z.string()).optional().describe('matchLabels is a map of {key,value} pairs.'),
    })
    .meta({ title: 'io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector' }),
);

export const LabelSelectorRequirement: z.ZodType<Json<models.V1LabelSelectorRequirement>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      key: z.string().describe('key is the label key that the selector applies to.'),
      operator: z
        .string()
        .describe(
          "operator represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists and DoesNotExist.",
        ),
      values: z
        .array(z.string())
        .optional()
        .describe(
          'values is an array of string values. If the operator is In or NotIn, the values array must be non-empty.',
        ),
    })
    .meta({ title: 'io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement' }),
);

export const Lifecycle: z.ZodType<Json<models.V1Lifecycle>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      postStart: LifecycleHandler.optional().describe(
        'PostStart is called immediately after a container is created. If the handler fails, the container is terminated and restarted according to its restart policy.',
      ),
      preStop: LifecycleHandler.optional().describe(
        'PreStop is called immediately before a container is terminated due to an API request or management event such as liveness/startup probe failure, preemption, resource contention, etc.',
      ),
      stopSignal: z
        .enum([
          'SIGABRT',
          'SIGALRM',
          'SIGBUS',
          'SIGCHLD',
          'SIGCLD',
          'SIGCONT',
          'SIGFPE',
          'SIGHUP',
          'SIGILL',
          'SIGINT',
          'SIGIO',
          'SIGIOT',
          'SIGKILL',
          'SIGPIPE',
          'SIGPOLL',
          'SIGPROF',
          'SIGPWR',
          'SIGQUIT',
          'SIGRTMAX',
          'SIGRTMAX-1',
          'SIGRTMAX-10',
          'SIGRTMAX-11',
          'SIGRTMAX-12',
          'SIGRTMAX-13',
          'SIGRTMAX-14',
          'SIGRTMAX-2',
          'SIGRTMAX-3',
          'SIGRTMAX-4',
          'SIGRTMAX-5',
          'SIGRTMAX-6',
          'SIGRTMAX-7',
          'SIGRTMAX-8',
          'SIGRTMAX-9',
          'SIGRTMIN',
          'SIGRTMIN+1',
          'SIGRTMIN+10',
          'SIGRTMIN+11',
          'SIGRTMIN+12',
          'SIGRTMIN+13',
          'SIGRTMIN+14',
          'SIGRTMIN+15',
          'SIGRTMIN+2',
          'SIGRTMIN+3',
          'SIGRTMIN+4',
          'SIGRTMIN+5',
          'SIGRTMIN+6',
          'SIGRTMIN+7',
          'SIGRTMIN+8',
          'SIGRTMIN+9',
          'SIGSEGV',
          'SIGSTKFLT',
          'SIGSTOP',
          'SIGSYS',
          'SIGTERM',
          'SIGTRAP',
          'SIGTSTP',
          'SIGTTIN',
          'SIGTTOU',
          'SIGURG',
          'SIGUSR1',
          'SIGUSR2',
          'SIGVTALRM',
          'SIGWINCH',
          'SIGXCPU',
          'SIGXFSZ',
        ])
        .optional()
        .describe(
          'StopSignal defines which signal will be sent to a container when it is being stopped. If not specified, the default is defined by the container runtime in use.',
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.Lifecycle' }),
);

export const LifecycleHandler: z.ZodType<Json<models.V1LifecycleHandler>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      exec: ExecAction.optional().describe('Exec specifies a command to execute in the container.'),
      httpGet: HTTPGetAction.optional().describe('HTTPGet specifies an HTTP GET request to perform.'),
      sleep: SleepAction.optional().describe('Sleep represents a duration that the container should sleep.'),
      tcpSocket: TCPSocketAction.optional().describe(
        'Deprecated. TCPSocket is NOT supported as a LifecycleHandler and kept for backward compatibility.',
      ),
    })
    .meta({ title: 'io.k8s.api.core.v1.LifecycleHandler' }),
);

export const LocalObjectReference: z.ZodType<Json<models.V1LocalObjectReference>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      name: z
        .string()
        .default('')
        .describe(
          'Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.',
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.LocalObjectReference' }),
);

export const MetricIdentifier: z.ZodType<Json<models.V2MetricIdentifier>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      name: z.string().describe('name is the name of the given metric'),
      selector: LabelSelector.optional().describe(
        'selector is the string-encoded form of a standard kubernetes label selector for the given metric When set, it is passed as an additional parameter to the metrics server for more specific metrics scoping.',
      ),
    })
    .meta({ title: 'io.k8s.api.autoscaling.v2.MetricIdentifier' }),
);

export const MetricSpec: z.ZodType<Json<models.V2MetricSpec>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      containerResource: ContainerResourceMetricSource.optional().describe(
        'containerResource refers to a resource metric (such as those specified in requests and limits) known to Kubernetes describing a single container in each pod of the current scale target (e.g.',
      ),
      external: ExternalMetricSource.optional().describe(
        'external refers to a global metric that is not associated with any Kubernetes object.',
      ),
      object: ObjectMetricSource.optional().describe(
        'object refers to a metric describing a single kubernetes object (for example, hits-per-second on an Ingress object).',
      ),
      pods: PodsMetricSource.optional().describe(
        'pods refers to a metric describing each pod in the current scale target (for example, transactions-processed-per-second).',
      ),
      resource: ResourceMetricSource.optional().describe(
        'resource refers to a resource metric (such as those specified in requests and limits) known to Kubernetes describing each pod in the current scale target (e.g.',
      ),
      type: z.string().describe('type is the type of metric source.'),
    })
    .meta({ title: 'io.k8s.api.autoscaling.v2.MetricSpec' }),
);

export const MetricTarget: z.ZodType<Json<models.V2MetricTarget>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      averageUtilization: z
        .int32()
        .optional()
        .describe(
          'averageUtilization is the target value of the average of the resource metric across all relevant pods, represented as a percentage of the requested value of the resource for the pods.',
        ),
      averageValue: Quantity.optional().describe(
        'averageValue is the target value of the average of the metric across all relevant pods (as a quantity)',
      ),
      type: z.string().describe('type represents whether the metric type is Utilization, Value, or AverageValue'),
      value: Quantity.optional().describe('value is the target value of the metric (as a quantity).'),
    })
    .meta({ title: 'io.k8s.api.autoscaling.v2.MetricTarget' }),
);

export const ModifyVolumeStatus: z.ZodType<Json<models.V1ModifyVolumeStatus>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      status: z
        .enum(['InProgress', 'Infeasible', 'Pending'])
        .describe(
          'status is the status of the ControllerModifyVolume operation. It can be in any of following states:',
        ),
      targetVolumeAttributesClassName: z
        .string()
        .optional()
        .describe(
          'targetVolumeAttributesClassName is the name of the VolumeAttributesClass the PVC currently being reconciled',
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.ModifyVolumeStatus' }),
);

export const NFSVolumeSource: z.ZodType<Json<models.V1NFSVolumeSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      path: z
        .string()
        .describe(
          'path that is exported by the NFS server. More info: https://kubernetes.io/docs/concepts/storage/volumes#nfs',
        ),
      readOnly: z
        .boolean()
        .optional()
        .describe(
          'readOnly here will force the NFS export to be mounted with read-only permissions. Defaults to false.',
        ),
      server: z
        .string()
        .describe(
          'server is the hostname or IP address of the NFS server. More info: https://kubernetes.io/docs/concepts/storage/volumes#nfs',
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.NFSVolumeSource' }),
);

export const NetworkPolicyEgressRule: z.ZodType<Json<models.V1NetworkPolicyEgressRule>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      ports: z
        .array(NetworkPolicyPort)
        .optional()
        .describe('ports is a list of destination ports for outgoing traffic.'),
      to: z
        .array(NetworkPolicyPeer)
        .optional()
        .describe(
          'to is a list of destinations for outgoing traffic of pods selected for this rule. Items in this list are combined using a logical OR operation.',
        ),
    })
    .meta({ title: 'io.k8s.api.networking.v1.NetworkPolicyEgressRule' }),
);

export const NetworkPolicyIngressRule: z.ZodType<Json<models.V1NetworkPolicyIngressRule>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      from: z
        .array(NetworkPolicyPeer)
        .optional()
        .describe(
          'from is a list of sources which should be able to access the pods selected for this rule. Items in this list are combined using a logical OR operation.',
        ),
      ports: z
        .array(NetworkPolicyPort)
        .optional()
        .describe('ports is a list of ports which should be made accessible on the pods selected for this rule.'),
    })
    .meta({ title: 'io.k8s.api.networking.v1.NetworkPolicyIngressRule' }),
);

export const NetworkPolicyPeer: z.ZodType<Json<models.V1NetworkPolicyPeer>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      ipBlock: IPBlock.optional().describe(
        'ipBlock defines policy on a particular IPBlock. If this field is set then neither of the other fields can be.',
      ),
      namespaceSelector: LabelSelector.optional().describe(
        'namespaceSelector selects namespaces using cluster-scoped labels.',
      ),
      podSelector: LabelSelector.optional().describe(
        'podSelector is a label selector which selects pods. This field follows standard label selector semantics; if present but empty, it selects all pods.',
      ),
    })
    .meta({ title: 'io.k8s.api.networking.v1.NetworkPolicyPeer' }),
);

export const NetworkPolicyPort: z.ZodType<Json<models.V1NetworkPolicyPort>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      endPort: z
        .int32()
        .optional()
        .describe(
          'endPort indicates that the range of ports from port to endPort if set, inclusive, should be allowed by the policy.',
        ),
      port: IntOrString.optional().describe(
        'port represents the port on the given protocol. This can either be a numerical or named port on a pod.',
      ),
      protocol: z
        .enum(['SCTP', 'TCP', 'UDP'])
        .optional()
        .describe(
          'protocol represents the protocol (TCP, UDP, or SCTP) which traffic must match. If not specified, this field defaults to TCP.',
        ),
    })
    .meta({ title: 'io.k8s.api.networking.v1.NetworkPolicyPort' }),
);

export const NetworkPolicySpec: z.ZodType<Json<models.V1NetworkPolicySpec>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      egress: z
        .array(NetworkPolicyEgressRule)
        .optional()
        .describe('egress is a list of egress rules to be applied to the selected pods.'),
      ingress: z
        .array(NetworkPolicyIngressRule)
        .optional()
        .describe('ingress is a list of ingress rules to be applied to the selected pods.'),
      podSelector: LabelSelector.optional().describe(
        'podSelector selects the pods to which this NetworkPolicy object applies. The array of rules is applied to any pods selected by this field.',
      ),
      policyTypes: z
        .array(z.enum(['Egress', 'Ingress']))
        .optional()
        .describe(
          'policyTypes is a list of rule types that the NetworkPolicy relates to. Valid options are ["Ingress"], ["Egress"], or ["Ingress", "Egress"].',
        ),
    })
    .meta({ title: 'io.k8s.api.networking.v1.NetworkPolicySpec' }),
);

export const NodeAffinity: z.ZodType<Json<models.V1NodeAffinity>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      preferredDuringSchedulingIgnoredDuringExecution: z
        .array(PreferredSchedulingTerm)
        .optional()
        .describe(
          'The scheduler will prefer to schedule pods to nodes that satisfy the affinity expressions specified by this field, but it may choose a node that violates one or more of the expressions.',
        ),
      requiredDuringSchedulingIgnoredDuringExecution: NodeSelector.optional().describe(
        'If the affinity requirements specified by this field are not met at scheduling time, the pod will not be scheduled onto the node.',
      ),
    })
    .meta({ title: 'io.k8s.api.core.v1.NodeAffinity' }),
);

export const NodeSelector: z.ZodType<Json<models.V1NodeSelector>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      nodeSelectorTerms: z
        .array(NodeSelectorTerm)
        .describe('Required. A list of node selector terms. The terms are ORed.'),
    })
    .meta({ title: 'io.k8s.api.core.v1.NodeSelector' }),
);

export const NodeSelectorRequirement: z.ZodType<Json<models.V1NodeSelectorRequirement>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      key: z.string().describe('The label key that the selector applies to.'),
      operator: z
        .enum(['DoesNotExist', 'Exists', 'Gt', 'In', 'Lt', 'NotIn'])
        .describe(
          "Represents a key's relationship to a set of values. Valid operators are In, NotIn, Exists, DoesNotExist. Gt, and Lt.",
        ),
      values: z
        .array(z.string())
        .optional()
        .describe('An array of string values. If the operator is In or NotIn, the values array must be non-empty.'),
    })
    .meta({ title: 'io.k8s.api.core.v1.NodeSelectorRequirement' }),
);

export const NodeSelectorTerm: z.ZodType<Json<models.V1NodeSelectorTerm>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      matchExpressions: z
        .array(NodeSelectorRequirement)
        .optional()
        .describe("A list of node selector requirements by node's labels."),
      matchFields: z
        .array(NodeSelectorRequirement)
        .optional()
        .describe("A list of node selector requirements by node's fields."),
    })
    .meta({ title: 'io.k8s.api.core.v1.NodeSelectorTerm' }),
);

export const ObjectFieldSelector: z.ZodType<Json<models.V1ObjectFieldSelector>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      apiVersion: z
        .string()
        .optional()
        .describe('Version of the schema the FieldPath is written in terms of, defaults to "v1".'),
      fieldPath: z.string().describe('Path of the field to select in the specified API version.'),
    })
    .meta({ title: 'io.k8s.api.core.v1.ObjectFieldSelector' }),
);

export const ObjectMetricSource: z.ZodType<Json<models.V2ObjectMetricSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      describedObject: CrossVersionObjectReference.describe(
        'describedObject specifies the descriptions of a object,such as kind,name apiVersion',
      ),
      metric: MetricIdentifier.describe('metric identifies the target metric by name and selector'),
      target: MetricTarget.describe('target specifies the target value for the given metric'),
    })
    .meta({ title: 'io.k8s.api.autoscaling.v2.ObjectMetricSource' }),
);

export const ObjectReference: z.ZodType<Json<models.V1ObjectReference>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      apiVersion: z.string().optional().describe('API version of the referent.'),
      fieldPath: z
        .string()
        .optional()
        .describe(
          'If referring to a piece of an object instead of an entire object, this string should contain a valid JSON/Go field access statement, such as desiredState.manifest.containers[2].',
        ),
      kind: z
        .string()
        .optional()
        .describe(
          'Kind of the referent. More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds',
        ),
      name: z
        .string()
        .optional()
        .describe(
          'Name of the referent. More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names',
        ),
      namespace: z
        .string()
        .optional()
        .describe(
          'Namespace of the referent. More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/namespaces/',
        ),
      resourceVersion: z
        .string()
        .optional()
        .describe('Specific resourceVersion to which this reference is made, if any.'),
      uid: z
        .string()
        .optional()
        .describe(
          'UID of the referent. More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#uids',
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.ObjectReference' }),
);

export const PersistentVolumeClaim: z.ZodType<Json<models.V1PersistentVolumeClaim>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      apiVersion: z
        .string()
        .optional()
        .describe('APIVersion defines the versioned schema of this representation of an object.'),
      kind: z
        .string()
        .optional()
        .describe('Kind is a string value representing the REST resource this object represents.'),
      metadata: ObjectMeta.optional().describe(
        "Standard object's metadata. More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#metadata",
      ),
      spec: PersistentVolumeClaimSpec.optional().describe(
        'spec defines the desired characteristics of a volume requested by a pod author.',
      ),
      status: PersistentVolumeClaimStatus.optional().describe(
        'status represents the current information/status of a persistent volume claim. Read-only.',
      ),
    })
    .meta({ title: 'io.k8s.api.core.v1.PersistentVolumeClaim' }),
);

export const PersistentVolumeClaimCondition: z.ZodType<Json<models.V1PersistentVolumeClaimCondition>> =
  /* @__PURE__ */ z.lazy(() =>
    z
      .object({
        lastProbeTime: Time.optional().describe('lastProbeTime is the time we probed the condition.'),
        lastTransitionTime: Time.optional().describe(
          'lastTransitionTime is the time the condition transitioned from one status to another.',
        ),
        message: z
          .string()
          .optional()
          .describe('message is the human-readable message indicating details about last transition.'),
        reason: z
          .string()
          .optional()
          .describe(
            "reason is a unique, this should be a short, machine understandable string that gives the reason for condition's last transition.",
          ),
        status: z.string().describe('Status is the status of the condition. Can be True, False, Unknown.'),
        type: z.string().describe('Type is the type of the condition.'),
      })
      .meta({ title: 'io.k8s.api.core.v1.PersistentVolumeClaimCondition' }),
  );

export const PersistentVolumeClaimSpec: z.ZodType<Json<models.V1PersistentVolumeClaimSpec>> = /* @__PURE__ */ z.lazy(
  () =>
    z
      .object({
        accessModes: z
          .array(z.enum(['ReadOnlyMany', 'ReadWriteMany', 'ReadWriteOnce', 'ReadWriteOncePod']))
          .optional()
          .describe(
            'accessModes contains the desired access modes the volume should have. More info: https://kubernetes.io/docs/concepts/storage/persistent-volumes#access-modes-1',
          ),
        dataSource: TypedLocalObjectReference.optional().describe(
          'dataSource field can be used to specify either: * An existing VolumeSnapshot object (snapshot.storage.k8s.io/VolumeSnapshot) * An existing PVC (PersistentVolumeClaim) If the provisioner or an external controller can support the specified data source, it will create a new volume based on the contents of the specified data source.',
        ),
        dataSourceRef: TypedObjectReference.optional().describe(
          'dataSourceRef specifies the object from which to populate the volume with data, if a non-empty volume is desired.',
        ),
        resources: VolumeResourceRequirements.optional().describe(
          'resources represents the minimum resources the volume should have.',
        ),
        selector: LabelSelector.optional().describe('selector is a label query over volumes to consider for binding.'),
        storageClassName: z
          .string()
          .optional()
          .describe(
            'storageClassName is the name of the StorageClass required by the claim. More info: https://kubernetes.io/docs/concepts/storage/persistent-volumes#class-1',
          ),
        volumeAttributesClassName: z
          .string()
          .optional()
          .describe('volumeAttributesClassName may be used to set the VolumeAttributesClass used by this claim.'),
        volumeMode: z
          .enum(['Block', 'Filesystem'])
          .optional()
          .describe(
            'volumeMode defines what type of volume is required by the claim. Value of Filesystem is implied when not included in claim spec.',
          ),
        volumeName: z
          .string()
          .optional()
          .describe('volumeName is the binding reference to the PersistentVolume backing this claim.'),
      })
      .meta({ title: 'io.k8s.api.core.v1.PersistentVolumeClaimSpec' }),
);

export const PersistentVolumeClaimStatus: z.ZodType<Json<models.V1PersistentVolumeClaimStatus>> =
  /* @__PURE__ */ z.lazy(() =>
    z
      .object({
        accessModes: z
          .array(z.enum(['ReadOnlyMany', 'ReadWriteMany', 'ReadWriteOnce', 'ReadWriteOncePod']))
          .optional()
          .describe('accessModes contains the actual access modes the volume backing the PVC has.'),
        allocatedResourceStatuses: z
          .record(
            z.string(),
            z.enum([
              'ControllerResizeInProgress',
              'ControllerResizeInfeasible',
              'NodeResizeInProgress',
              'NodeResizeInfeasible',
              'NodeResizePending',
            ]),
          )
          .optional()
          .describe(
            'allocatedResourceStatuses stores status of resource being resized for the given PVC. Key names follow standard Kubernetes label syntax. Valid values are either:',
          ),
        allocatedResources: z
          .record(z.string(), Quantity)
          .optional()
          .describe(
            'allocatedResources tracks the resources allocated to a PVC including its capacity. Key names follow standard Kubernetes label syntax. Valid values are either:',
          ),
        capacity: z
          .record(z.string(), Quantity)
          .optional()
          .describe('capacity represents the actual resources of the underlying volume.'),
        conditions: z
          .array(PersistentVolumeClaimCondition)
          .optional()
          .meta({
            description:
              "conditions is the current Condition of persistent volume claim. If underlying persistent volume is being resized then the Condition will be set to 'Resizing'.",
            'x-kubernetes-list-map-keys': ['type'],
            'x-kubernetes-list-type': 'map',
          }),
        currentVolumeAttributesClassName: z
          .string()
          .optional()
          .describe(
            'currentVolumeAttributesClassName is the current name of the VolumeAttributesClass the PVC is using.',
          ),
        modifyVolumeStatus: ModifyVolumeStatus.optional().describe(
          'ModifyVolumeStatus represents the status object of ControllerModifyVolume operation. When this is unset, there is no ModifyVolume operation being attempted.',
        ),
        phase: z
          .enum(['Bound', 'Lost', 'Pending'])
          .optional()
          .describe('phase represents the current phase of PersistentVolumeClaim.'),
      })
      .meta({ title: 'io.k8s.api.core.v1.PersistentVolumeClaimStatus' }),
  );

export const PersistentVolumeClaimTemplate: z.ZodType<Json<models.V1PersistentVolumeClaimTemplate>> =
  /* @__PURE__ */ z.lazy(() =>
    z
      .object({
        metadata: ObjectMeta.optional().describe(
          'May contain labels and annotations that will be copied into the PVC when creating it. No other fields are allowed and will be rejected during validation.',
        ),
        spec: PersistentVolumeClaimSpec.describe(
          'The specification for the PersistentVolumeClaim. The entire content is copied unchanged into the PVC that gets created from this template.',
        ),
      })
      .meta({ title: 'io.k8s.api.core.v1.PersistentVolumeClaimTemplate' }),
  );

export const PersistentVolumeClaimVolumeSource: z.ZodType<Json<models.V1PersistentVolumeClaimVolumeSource>> =
  /* @__PURE__ */ z.lazy(() =>
    z
      .object({
        claimName: z
          .string()
          .describe(
            'claimName is the name of a PersistentVolumeClaim in the same namespace as the pod using this volume.',
          ),
        readOnly: z
          .boolean()
          .optional()
          .describe('readOnly Will force the ReadOnly setting in VolumeMounts. Default false.'),
      })
      .meta({ title: 'io.k8s.api.core.v1.PersistentVolumeClaimVolumeSource' }),
  );

export const PhotonPersistentDiskVolumeSource: z.ZodType<Json<models.V1PhotonPersistentDiskVolumeSource>> =
  /* @__PURE__ */ z.lazy(() =>
    z
      .object({
        fsType: z
          .string()
          .optional()
          .describe(
            'fsType is the filesystem type to mount. Must be a filesystem type supported by the host operating system. Ex. "ext4", "xfs", "ntfs".',
          ),
        pdID: z.string().describe('pdID is the ID that identifies Photon Controller persistent disk'),
      })
      .meta({ title: 'io.k8s.api.core.v1.PhotonPersistentDiskVolumeSource' }),
  );

export const PodAffinity: z.ZodType<Json<models.V1PodAffinity>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      preferredDuringSchedulingIgnoredDuringExecution: z
        .array(WeightedPodAffinityTerm)
        .optional()
        .describe(
          'The scheduler will prefer to schedule pods to nodes that satisfy the affinity expressions specified by this field, but it may choose a node that violates one or more of the expressions.',
        ),
      requiredDuringSchedulingIgnoredDuringExecution: z
        .array(PodAffinityTerm)
        .optional()
        .describe(
          'If the affinity requirements specified by this field are not met at scheduling time, the pod will not be scheduled onto the node.',
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.PodAffinity' }),
);

export const PodAffinityTerm: z.ZodType<Json<models.V1PodAffinityTerm>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      labelSelector: LabelSelector.optional().describe(
        "A label query over a set of resources, in this case pods. If it's null, this PodAffinityTerm matches with no Pods.",
      ),
      matchLabelKeys: z
        .array(z.string())
        .optional()
        .describe('MatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.'),
      mismatchLabelKeys: z
        .array(z.string())
        .optional()
        .describe(
          'MismatchLabelKeys is a set of pod label keys to select which pods will be taken into consideration.',
        ),
      namespaceSelector: LabelSelector.optional().describe(
        'A label query over the set of namespaces that the term applies to. The term is applied to the union of the namespaces selected by this field and the ones listed in the namespaces field. null selector and null or empty namespaces list means "this pod\'s namespace".',
      ),
      namespaces: z
        .array(z.string())
        .optional()
        .describe(
          'namespaces specifies a static list of namespace names that the term applies to. The term is applied to the union of the namespaces listed in this field and the ones selected by namespaceSelector. null or empty namespaces list and null namespaceSelector means "this pod\'s namespace".',
        ),
      topologyKey: z
        .string()
        .describe(
          'This pod should be co-located (affinity) or not co-located (anti-affinity) with the pods matching the labelSelector in the specified namespaces, where co-located is defined as running on a node whose value of the label with key topologyKey matches that of any node on which any of the selected pods is running.',
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.PodAffinityTerm' }),
);

export const PodAntiAffinity: z.ZodType<Json<models.V1PodAntiAffinity>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      preferredDuringSchedulingIgnoredDuringExecution: z
        .array(WeightedPodAffinityTerm)
        .optional()
        .describe(
          'The scheduler will prefer to schedule pods to nodes that satisfy the anti-affinity expressions specified by this field, but it may choose a node that violates one or more of the expressions.',
        ),
      requiredDuringSchedulingIgnoredDuringExecution: z
        .array(PodAffinityTerm)
        .optional()
        .describe(
          'If the anti-affinity requirements specified by this field are not met at scheduling time, the pod will not be scheduled onto the node.',
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.PodAntiAffinity' }),
);

export const PodCertificateProjection: z.ZodType<Json<models.V1PodCertificateProjection>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      certificateChainPath: z
        .string()
        .optional()
        .describe('Write the certificate chain at this path in the projected volume.'),
      credentialBundlePath: z
        .string()
        .optional()
        .describe('Write the credential bundle at this path in the projected volume.'),
      keyPath: z.string().optional().describe('Write the key at this path in the projected volume.'),
      keyType: z.string().describe('The type of keypair Kubelet will generate for the pod.'),
      maxExpirationSeconds: z
        .int32()
        .optional()
        .describe('maxExpirationSeconds is the maximum lifetime permitted for the certificate.'),
      signerName: z.string().describe("Kubelet's generated CSRs will be addressed to this signer."),
    })
    .meta({ title: 'io.k8s.api.core.v1.PodCertificateProjection' }),
);

export const PodDNSConfig: z.ZodType<Json<models.V1PodDNSConfig>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      nameservers: z
        .array(z.string())
        .optional()
        .describe(
          'A list of DNS name server IP addresses. This will be appended to the base nameservers generated from DNSPolicy. Duplicated nameservers will be removed.',
        ),
      options: z
        .array(PodDNSConfigOption)
        .optional()
        .describe(
          'A list of DNS resolver options. This will be merged with the base options generated from DNSPolicy. Duplicated entries will be removed.',
        ),
      searches: z
        .array(z.string())
        .optional()
        .describe(
          'A list of DNS search domains for host-name lookup. This will be appended to the base search paths generated from DNSPolicy.',
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.PodDNSConfig' }),
);

export const PodDNSConfigOption: z.ZodType<Json<models.V1PodDNSConfigOption>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      name: z.string().optional().describe("Name is this DNS resolver option's name. Required."),
      value: z.string().optional().describe("Value is this DNS resolver option's value."),
    })
    .meta({ title: 'io.k8s.api.core.v1.PodDNSConfigOption' }),
);

export const PodDisruptionBudgetSpec: z.ZodType<Json<models.V1PodDisruptionBudgetSpec>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      maxUnavailable: IntOrString.optional().describe(
        'An eviction is allowed if at most "maxUnavailable" pods selected by "selector" are unavailable after the eviction, i.e. even in absence of the evicted pod.',
      ),
      minAvailable: IntOrString.optional().describe(
        'An eviction is allowed if at least "minAvailable" pods selected by "selector" will still be available after the eviction, i.e. even in the absence of the evicted pod.',
      ),
      selector: LabelSelector.optional().describe(
        'Label query over pods whose evictions are managed by the disruption budget.',
      ),
      unhealthyPodEvictionPolicy: z
        .enum(['AlwaysAllow', 'IfHealthyBudget'])
        .optional()
        .describe(
          'UnhealthyPodEvictionPolicy defines the criteria for when unhealthy pods should be considered for eviction.',
        ),
    })
    .meta({ title: 'io.k8s.api.policy.v1.PodDisruptionBudgetSpec' }),
);

export const PodFailurePolicy: z.ZodType<Json<models.V1PodFailurePolicy>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      rules: z
        .array(PodFailurePolicyRule)
        .describe(
          'A list of pod failure policy rules. The rules are evaluated in order. Once a rule matches a Pod failure, the remaining of the rules are ignored.',
        ),
    })
    .meta({ title: 'io.k8s.api.batch.v1.PodFailurePolicy' }),
);

export const PodFailurePolicyOnExitCodesRequirement: z.ZodType<Json<models.V1PodFailurePolicyOnExitCodesRequirement>> =
  /* @__PURE__ */ z.lazy(() =>
    z
      .object({
        containerName: z
          .string()
          .optional()
          .describe(
            'Restricts the check for exit codes to the container with the specified name. When null, the rule applies to all containers.',
          ),
        operator: z
          .enum(['In', 'NotIn'])
          .describe('Represents the relationship between the container exit code(s) and the specified values.'),
        values: z
          .array(z.int32())
          .meta({ description: 'Specifies the set of values.', 'x-kubernetes-list-type': 'set' }),
      })
      .meta({ title: 'io.k8s.api.batch.v1.PodFailurePolicyOnExitCodesRequirement' }),
  );

export const PodFailurePolicyOnPodConditionsPattern: z.ZodType<Json<models.V1PodFailurePolicyOnPodConditionsPattern>> =
  /* @__PURE__ */ z.lazy(() =>
    z
      .object({
        status: z
          .string()
          .describe(
            'Specifies the required Pod condition status. To match a pod condition it is required that the specified status equals the pod condition status.',
          ),
        type: z
          .string()
          .describe(
            'Specifies the required Pod condition type. To match a pod condition it is required that specified type equals the pod condition type.',
          ),
      })
      .meta({ title: 'io.k8s.api.batch.v1.PodFailurePolicyOnPodConditionsPattern' }),
  );

export const PodFailurePolicyRule: z.ZodType<Json<models.V1PodFailurePolicyRule>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      action: z
        .enum(['Count', 'FailIndex', 'FailJob', 'Ignore'])
        .describe(
          'Specifies the action taken on a pod failure when the requirements are satisfied. Possible values are:',
        ),
      onExitCodes: PodFailurePolicyOnExitCodesRequirement.optional().describe(
        'Represents the requirement on the container exit codes.',
      ),
      onPodConditions: z
        .array(PodFailurePolicyOnPodConditionsPattern)
        .optional()
        .describe(
          'Represents the requirement on the pod conditions. The requirement is represented as a list of pod condition patterns.',
        ),
    })
    .meta({ title: 'io.k8s.api.batch.v1.PodFailurePolicyRule' }),
);

export const PodOS: z.ZodType<Json<models.V1PodOS>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      name: z
        .string()
        .describe('Name is the name of the operating system. The currently supported values are linux and windows.'),
    })
    .meta({ title: 'io.k8s.api.core.v1.PodOS' }),
);

export const PodReadinessGate: z.ZodType<Json<models.V1PodReadinessGate>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      conditionType: z
        .string()
        .describe("ConditionType refers to a condition in the pod's condition list with matching type."),
    })
    .meta({ title: 'io.k8s.api.core.v1.PodReadinessGate' }),
);

export const PodResourceClaim: z.ZodType<Json<models.V1PodResourceClaim>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      name: z
        .string()
        .describe('Name uniquely identifies this resource claim inside the pod. This must be a DNS_LABEL.'),
      resourceClaimName: z
        .string()
        .optional()
        .describe('ResourceClaimName is the name of a ResourceClaim object in the same namespace as this pod.'),
      resourceClaimTemplateName: z
        .string()
        .optional()
        .describe(
          'ResourceClaimTemplateName is the name of a ResourceClaimTemplate object in the same namespace as this pod.',
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.PodResourceClaim' }),
);

export const PodSchedulingGate: z.ZodType<Json<models.V1PodSchedulingGate>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      name: z.string().describe('Name of the scheduling gate. Each scheduling gate must have a unique name field.'),
    })
    .meta({ title: 'io.k8s.api.core.v1.PodSchedulingGate' }),
);

export const PodSecurityContext: z.ZodType<Json<models.V1PodSecurityContext>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      appArmorProfile: AppArmorProfile.optional().describe(
        'appArmorProfile is the AppArmor options to use by the containers in this pod. Note that this field cannot be set when spec.os.name is windows.',
      ),
      fsGroup: z.int().optional().describe('A special supplemental group that applies to all containers in a pod.'),
      fsGroupChangePolicy: z
        .enum(['Always', 'OnRootMismatch'])
        .optional()
        .describe(
          'fsGroupChangePolicy defines behavior of changing ownership and permission of the volume before being exposed inside Pod.',
        ),
      runAsGroup: z
        .int()
        .optional()
        .describe(
          'The GID to run the entrypoint of the container process. Uses runtime default if unset. May also be set in SecurityContext.',
        ),
      runAsNonRoot: z.boolean().optional().describe('Indicates that the container must run as a non-root user.'),
      runAsUser: z
        .int()
        .optional()
        .describe(
          'The UID to run the entrypoint of the container process. Defaults to user specified in image metadata if unspecified. May also be set in SecurityContext.',
        ),
      seLinuxChangePolicy: z
        .string()
        .optional()
        .describe(
          "seLinuxChangePolicy defines how the container's SELinux label is applied to all volumes used by the Pod.",
        ),
      seLinuxOptions: SELinuxOptions.optional().describe(
        'The SELinux context to be applied to all containers. If unspecified, the container runtime will allocate a random SELinux context for each container.',
      ),
      seccompProfile: SeccompProfile.optional().describe(
        'The seccomp options to use by the containers in this pod. Note that this field cannot be set when spec.os.name is windows.',
      ),
      supplementalGroups: z
        .array(z.int())
        .optional()
        .describe(
          "A list of groups applied to the first process run in each container, in addition to the container's primary GID and fsGroup (if specified).",
        ),
      supplementalGroupsPolicy: z
        .enum(['Merge', 'Strict'])
        .optional()
        .describe(
          'Defines how supplemental groups of the first container processes are calculated. Valid values are "Merge" and "Strict".',
        ),
      sysctls: z
        .array(Sysctl)
        .optional()
        .describe(
          'Sysctls hold a list of namespaced sysctls used for the pod. Pods with unsupported sysctls (by the container runtime) might fail to launch.',
        ),
      windowsOptions: WindowsSecurityContextOptions.optional().describe(
        "The Windows specific settings applied to all containers. If unspecified, the options within a container's SecurityContext will be used.",
      ),
    })
    .meta({ title: 'io.k8s.api.core.v1.PodSecurityContext' }),
);

export const PodSpec: z.ZodType<Json<models.V1PodSpec>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      activeDeadlineSeconds: z
        .int()
        .optional()
        .describe(
          'Optional duration in seconds the pod may be active on the node relative to StartTime before the system will actively try to mark it failed and kill associated containers.',
        ),
      affinity: Affinity.optional().describe("If specified, the pod's scheduling constraints"),
      automountServiceAccountToken: z
        .boolean()
        .optional()
        .describe(
          'AutomountServiceAccountToken indicates whether a service account token should be automatically mounted.',
        ),
      containers: z.array(Container).meta({
        description:
          'List of containers belonging to the pod. Containers cannot currently be added or removed. There must be at least one container in a Pod. Cannot be updated.',
        'x-kubernetes-list-map-keys': ['name'],
        'x-kubernetes-list-type': 'map',
      }),
      dnsConfig: PodDNSConfig.optional().describe(
        'Specifies the DNS parameters of a pod. Parameters specified here will be merged to the generated DNS configuration based on DNSPolicy.',
      ),
      dnsPolicy: z
        .enum(['ClusterFirst', 'ClusterFirstWithHostNet', 'Default', 'None'])
        .optional()
        .describe(
          "Set DNS policy for the pod. Defaults to \"ClusterFirst\". Valid values are 'ClusterFirstWithHostNet', 'ClusterFirst', 'Default' or 'None'.",
        ),
      enableServiceLinks: z
        .boolean()
        .optional()
        .describe(
          "EnableServiceLinks indicates whether information about services should be injected into pod's environment variables, matching the syntax of Docker links.",
        ),
      ephemeralContainers: z
        .array(EphemeralContainer)
        .optional()
        .meta({
          description:
            'List of ephemeral containers run in this pod. Ephemeral containers may be run in an existing pod to perform user-initiated actions such as debugging.',
          'x-kubernetes-list-map-keys': ['name'],
          'x-kubernetes-list-type': 'map',
        }),
      hostAliases: z
        .array(HostAlias)
        .optional()
        .meta({
          description:
            "HostAliases is an optional list of hosts and IPs that will be injected into the pod's hosts file if specified.",
          'x-kubernetes-list-map-keys': ['ip'],
          'x-kubernetes-list-type': 'map',
        }),
      hostIPC: z.boolean().optional().describe("Use the host's ipc namespace. Optional: Default to false."),
      hostNetwork: z
        .boolean()
        .optional()
        .describe(
          "Host networking requested for this pod. Use the host's network namespace. When using HostNetwork you should specify ports so the scheduler is aware.",
        ),
      hostPID: z.boolean().optional().describe("Use the host's pid namespace. Optional: Default to false."),
      hostUsers: z.boolean().optional().describe("Use the host's user namespace. Optional: Default to true."),
      hostname: z
        .string()
        .optional()
        .describe(
          "Specifies the hostname of the Pod If not specified, the pod's hostname will be set to a system-defined value.",
        ),
      hostnameOverride: z
        .string()
        .optional()
        .describe("HostnameOverride specifies an explicit override for the pod's hostname as perceived by the pod."),
      imagePullSecrets: z
        .array(LocalObjectReference)
        .optional()
        .meta({
          description:
            'ImagePullSecrets is an optional list of references to secrets in the same namespace to use for pulling any of the images used by this PodSpec.',
          'x-kubernetes-list-map-keys': ['name'],
          'x-kubernetes-list-type': 'map',
        }),
      initContainers: z
        .array(Container)
        .optional()
        .meta({
          description:
            'List of initialization containers belonging to the pod. Init containers are executed in order prior to containers being started.',
          'x-kubernetes-list-map-keys': ['name'],
          'x-kubernetes-list-type': 'map',
        }),
      nodeName: z
        .string()
        .optional()
        .describe(
          'NodeName indicates in which node this pod is scheduled. If empty, this pod is a candidate for scheduling by the scheduler defined in schedulerName.',
        ),
      nodeSelector: z
        .record(z.string(), z.string())
        .optional()
        .describe(
          "NodeSelector is a selector which must be true for the pod to fit on a node. Selector which must match a node's labels for the pod to be scheduled on that node.",
        ),
      os: PodOS.optional().describe(
        'Specifies the OS of the containers in the pod. Some pod and container fields are restricted if this is set.',
      ),
      overhead: z
        .record(z.string(), Quantity)
        .optional()
        .describe('Overhead represents the resource overhead associated with running a pod for a given RuntimeClass.'),
      preemptionPolicy: z
        .enum(['Never', 'PreemptLowerPriority'])
        .optional()
        .describe(
          'PreemptionPolicy is the Policy for preempting pods with lower priority. One of Never, PreemptLowerPriority. Defaults to PreemptLowerPriority if unset.',
        ),
      priority: z
        .int32()
        .optional()
        .describe('The priority value. Various system components use this field to find the priority of the pod.'),
      priorityClassName: z
        .string()
        .optional()
        .describe(
          'If specified, indicates the pod\'s priority. "system-node-critical" and "system-cluster-critical" are two special keywords which indicate the highest priorities with the former being the highest priority.',
        ),
      readinessGates: z
        .array(PodReadinessGate)
        .optional()
        .describe('If specified, all readiness gates will be evaluated for pod readiness.'),
      resourceClaims: z
        .array(PodResourceClaim)
        .optional()
        .meta({
          description:
            'ResourceClaims defines which ResourceClaims must be allocated and reserved before the Pod is allowed to start.',
          'x-kubernetes-list-map-keys': ['name'],
          'x-kubernetes-list-type': 'map',
        }),
      resources: ResourceRequirements.optional().describe(
        'Resources is the total amount of CPU and Memory resources required by all containers in the pod.',
      ),
      restartPolicy: z
        .enum(['Always', 'Never', 'OnFailure'])
        .optional()
        .describe(
          'Restart policy for all containers within the pod. One of Always, OnFailure, Never. In some contexts, only a subset of those values may be permitted.',
        ),
      runtimeClassName: z
        .string()
        .optional()
        .describe(
          'RuntimeClassName refers to a RuntimeClass object in the node.k8s.io group, which should be used to run this pod.',
        ),
      schedulerName: z
        .string()
        .optional()
        .describe(
          'If specified, the pod will be dispatched by specified scheduler. If not specified, the pod will be dispatched by default scheduler.',
        ),
      schedulingGates: z
        .array(PodSchedulingGate)
        .optional()
        .meta({
          description: 'SchedulingGates is an opaque list of values that if specified will block scheduling the pod.',
          'x-kubernetes-list-map-keys': ['name'],
          'x-kubernetes-list-type': 'map',
        }),
      securityContext: PodSecurityContext.optional().describe(
        'SecurityContext holds pod-level security attributes and common container settings. Optional: Defaults to empty.',
      ),
      serviceAccount: z
        .string()
        .optional()
        .describe(
          'DeprecatedServiceAccount is a deprecated alias for ServiceAccountName. Deprecated: Use serviceAccountName instead.',
        ),
      serviceAccountName: z
        .string()
        .optional()
        .describe('ServiceAccountName is the name of the ServiceAccount to use to run this pod.'),
      setHostnameAsFQDN: z
        .boolean()
        .optional()
        .describe(
          "If true the pod's hostname will be configured as the pod's FQDN, rather than the leaf name (the default).",
        ),
      shareProcessNamespace: z
        .boolean()
        .optional()
        .describe('Share a single process namespace between all of the containers in a pod.'),
      subdomain: z
        .string()
        .optional()
        .describe(
          'If specified, the fully qualified Pod hostname will be "<hostname>.<subdomain>.<pod namespace>.svc.<cluster domain>".',
        ),
      terminationGracePeriodSeconds: z
        .int()
        .optional()
        .describe(
          'Optional duration in seconds the pod needs to terminate gracefully. May be decreased in delete request. Value must be non-negative integer.',
        ),
      tolerations: z.array(Toleration).optional().describe("If specified, the pod's tolerations."),
      topologySpreadConstraints: z
        .array(TopologySpreadConstraint)
        .optional()
        .meta({
          description:
            'TopologySpreadConstraints describes how a group of pods ought to spread across topology domains.',
          'x-kubernetes-list-map-keys': ['topologyKey', 'whenUnsatisfiable'],
          'x-kubernetes-list-type': 'map',
        }),
      volumes: z
        .array(Volume)
        .optional()
        .meta({
          description:
            'List of volumes that can be mounted by containers belonging to the pod. More info: https://kubernetes.io/docs/concepts/storage/volumes',
          'x-kubernetes-list-map-keys': ['name'],
          'x-kubernetes-list-type': 'map',
        }),
    })
    .meta({ title: 'io.k8s.api.core.v1.PodSpec' }),
);

export const PodTemplateSpec: z.ZodType<Json<models.V1PodTemplateSpec>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      metadata: ObjectMeta.optional().describe(
        "Standard object's metadata. More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#metadata",
      ),
      spec: PodSpec.optional().describe(
        'Specification of the desired behavior of the pod. More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#spec-and-status',
      ),
    })
    .meta({ title: 'io.k8s.api.core.v1.PodTemplateSpec' }),
);

export const PodsMetricSource: z.ZodType<Json<models.V2PodsMetricSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      metric: MetricIdentifier.describe('metric identifies the target metric by name and selector'),
      target: MetricTarget.describe('target specifies the target value for the given metric'),
    })
    .meta({ title: 'io.k8s.api.autoscaling.v2.PodsMetricSource' }),
);

export const PolicyRule: z.ZodType<Json<models.V1PolicyRule>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      apiGroups: z
        .array(z.string())
        .optional()
        .describe('APIGroups is the name of the APIGroup that contains the resources.'),
      nonResourceURLs: z
        .array(z.string())
        .optional()
        .describe(
          'NonResourceURLs is a set of partial urls that a user should have access to.  *s are allowed, but only as the full, final step in the path Since non-resource URLs are not namespaced, this field is only applicable for ClusterRoles referenced from a ClusterRoleBinding.',
        ),
      resourceNames: z
        .array(z.string())
        .optional()
        .describe(
          'ResourceNames is an optional white list of names that the rule applies to.  An empty set means that everything is allowed.',
        ),
      resources: z
        .array(z.string())
        .optional()
        .describe("Resources is a list of resources this rule applies to. '*' represents all resources."),
      verbs: z
        .array(z.string())
        .describe(
          "Verbs is a list of Verbs that apply to ALL the ResourceKinds contained in this rule. '*' represents all verbs.",
        ),
    })
    .meta({ title: 'io.k8s.api.rbac.v1.PolicyRule' }),
);

export const PortworxVolumeSource: z.ZodType<Json<models.V1PortworxVolumeSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      fsType: z
        .string()
        .optional()
        .describe(
          'fSType represents the filesystem type to mount Must be a filesystem type supported by the host operating system. Ex. "ext4", "xfs".',
        ),
      readOnly: z
        .boolean()
        .optional()
        .describe(
          'readOnly defaults to false (read/write). ReadOnly here will force the ReadOnly setting in VolumeMounts.',
        ),
      volumeID: z.string().describe('volumeID uniquely identifies a Portworx volume'),
    })
    .meta({ title: 'io.k8s.api.core.v1.PortworxVolumeSource' }),
);

export const PreferredSchedulingTerm: z.ZodType<Json<models.V1PreferredSchedulingTerm>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      preference: NodeSelectorTerm.describe('A node selector term, associated with the corresponding weight.'),
      weight: z
        .int32()
        .describe('Weight associated with matching the corresponding nodeSelectorTerm, in the range 1-100.'),
    })
    .meta({ title: 'io.k8s.api.core.v1.PreferredSchedulingTerm' }),
);

export const Probe: z.ZodType<Json<models.V1Probe>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      exec: ExecAction.optional().describe('Exec specifies a command to execute in the container.'),
      failureThreshold: z
        .int32()
        .optional()
        .describe(
          'Minimum consecutive failures for the probe to be considered failed after having succeeded. Defaults to 3. Minimum value is 1.',
        ),
      grpc: GRPCAction.optional().describe('GRPC specifies a GRPC HealthCheckRequest.'),
      httpGet: HTTPGetAction.optional().describe('HTTPGet specifies an HTTP GET request to perform.'),
      initialDelaySeconds: z
        .int32()
        .optional()
        .describe('Number of seconds after the container has started before liveness probes are initiated.'),
      periodSeconds: z
        .int32()
        .optional()
        .describe('How often (in seconds) to perform the probe. Default to 10 seconds. Minimum value is 1.'),
      successThreshold: z
        .int32()
        .optional()
        .describe(
          'Minimum consecutive successes for the probe to be considered successful after having failed. Defaults to 1. Must be 1 for liveness and startup.',
        ),
      tcpSocket: TCPSocketAction.optional().describe('TCPSocket specifies a connection to a TCP port.'),
      terminationGracePeriodSeconds: z
        .int()
        .optional()
        .describe('Optional duration in seconds the pod needs to terminate gracefully upon probe failure.'),
      timeoutSeconds: z
        .int32()
        .optional()
        .describe('Number of seconds after which the probe times out. Defaults to 1 second.'),
    })
    .meta({ title: 'io.k8s.api.core.v1.Probe' }),
);

export const ProjectedVolumeSource: z.ZodType<Json<models.V1ProjectedVolumeSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      defaultMode: z
        .int32()
        .optional()
        .describe('defaultMode are the mode bits used to set permissions on created files by default.'),
      sources: z
        .array(VolumeProjection)
        .optional()
        .describe('sources is the list of volume projections. Each entry in this list handles one source.'),
    })
    .meta({ title: 'io.k8s.api.core.v1.ProjectedVolumeSource' }),
);

export const QuobyteVolumeSource: z.ZodType<Json<models.V1QuobyteVolumeSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      group: z.string().optional().describe('group to map volume access to Default is no group'),
      readOnly: z
        .boolean()
        .optional()
        .describe(
          'readOnly here will force the Quobyte volume to be mounted with read-only permissions. Defaults to false.',
        ),
      registry: z
        .string()
        .describe(
          'registry represents a single or multiple Quobyte Registry services specified as a string as host:port pair (multiple entries are separated with commas) which acts as the central registry for volumes',
        ),
      tenant: z
        .string()
        .optional()
        .describe(
          'tenant owning the given Quobyte volume in the Backend Used with dynamically provisioned Quobyte volumes, value is set by the plugin',
        ),
      user: z.string().optional().describe('user to map volume access to Defaults to serivceaccount user'),
      volume: z.string().describe('volume is a string that references an already created Quobyte volume by name.'),
    })
    .meta({ title: 'io.k8s.api.core.v1.QuobyteVolumeSource' }),
);

export const RBDVolumeSource: z.ZodType<Json<models.V1RBDVolumeSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      fsType: z
        .string()
        .optional()
        .describe(
          'fsType is the filesystem type of the volume that you want to mount. Tip: Ensure that the filesystem type is supported by the host operating system.',
        ),
      image: z
        .string()
        .describe(
          'image is the rados image name. More info: https://examples.k8s.io/volumes/rbd/README.md#how-to-use-it',
        ),
      keyring: z
        .string()
        .optional()
        .describe(
          'keyring is the path to key ring for RBDUser. Default is /etc/ceph/keyring. More info: https://examples.k8s.io/volumes/rbd/README.md#how-to-use-it',
        ),
      monitors: z
        .array(z.string())
        .describe(
          'monitors is a collection of Ceph monitors. More info: https://examples.k8s.io/volumes/rbd/README.md#how-to-use-it',
        ),
      pool: z
        .string()
        .optional()
        .describe(
          'pool is the rados pool name. Default is rbd. More info: https://examples.k8s.io/volumes/rbd/README.md#how-to-use-it',
        ),
      readOnly: z
        .boolean()
        .optional()
        .describe(
          'readOnly here will force the ReadOnly setting in VolumeMounts. Defaults to false. More info: https://examples.k8s.io/volumes/rbd/README.md#how-to-use-it',
        ),
      secretRef: LocalObjectReference.optional().describe(
        'secretRef is name of the authentication secret for RBDUser. If provided overrides keyring. Default is nil.',
      ),
      user: z
        .string()
        .optional()
        .describe(
          'user is the rados user name. Default is admin. More info: https://examples.k8s.io/volumes/rbd/README.md#how-to-use-it',
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.RBDVolumeSource' }),
);

export const ResourceClaim: z.ZodType<Json<models.CoreV1ResourceClaim>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      name: z
        .string()
        .describe(
          'Name must match the name of one entry in pod.spec.resourceClaims of the Pod where this field is used. It makes that resource available inside a container.',
        ),
      request: z.string().optional().describe('Request is the name chosen for a request in the referenced claim.'),
    })
    .meta({ title: 'io.k8s.api.core.v1.ResourceClaim' }),
);

export const ResourceFieldSelector: z.ZodType<Json<models.V1ResourceFieldSelector>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      containerName: z.string().optional().describe('Container name: required for volumes, optional for env vars'),
      divisor: Quantity.optional().describe('Specifies the output format of the exposed resources, defaults to "1"'),
      resource: z.string().describe('Required: resource to select'),
    })
    .meta({ title: 'io.k8s.api.core.v1.ResourceFieldSelector' }),
);

export const ResourceMetricSource: z.ZodType<Json<models.V2ResourceMetricSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      name: z.string().describe('name is the name of the resource in question.'),
      target: MetricTarget.describe('target specifies the target value for the given metric'),
    })
    .meta({ title: 'io.k8s.api.autoscaling.v2.ResourceMetricSource' }),
);

export const ResourceRequirements: z.ZodType<Json<models.V1ResourceRequirements>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      claims: z
        .array(ResourceClaim)
        .optional()
        .meta({
          description:
            'Claims lists the names of resources, defined in spec.resourceClaims, that are used by this container.',
          'x-kubernetes-list-map-keys': ['name'],
          'x-kubernetes-list-type': 'map',
        }),
      limits: z
        .record(z.string(), Quantity)
        .optional()
        .describe(
          'Limits describes the maximum amount of compute resources allowed. More info: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/',
        ),
      requests: z
        .record(z.string(), Quantity)
        .optional()
        .describe('Requests describes the minimum amount of compute resources required.'),
    })
    .meta({ title: 'io.k8s.api.core.v1.ResourceRequirements' }),
);

export const RollingUpdateDaemonSet: z.ZodType<Json<models.V1RollingUpdateDaemonSet>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      maxSurge: IntOrString.optional().describe(
        'The maximum number of nodes with an existing available DaemonSet pod that can have an updated DaemonSet pod during during an update.',
      ),
      maxUnavailable: IntOrString.optional().describe(
        'The maximum number of DaemonSet pods that can be unavailable during the update.',
      ),
    })
    .meta({ title: 'io.k8s.api.apps.v1.RollingUpdateDaemonSet' }),
);

export const RollingUpdateDeployment: z.ZodType<Json<models.V1RollingUpdateDeployment>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      maxSurge: IntOrString.optional().describe(
        'The maximum number of pods that can be scheduled above the desired number of pods.',
      ),
      maxUnavailable: IntOrString.optional().describe(
        'The maximum number of pods that can be unavailable during the update. Value can be an absolute number (ex: 5) or a percentage of desired pods (ex: 10%).',
      ),
    })
    .meta({ title: 'io.k8s.api.apps.v1.RollingUpdateDeployment' }),
);

export const RollingUpdateStatefulSetStrategy: z.ZodType<Json<models.V1RollingUpdateStatefulSetStrategy>> =
  /* @__PURE__ */ z.lazy(() =>
    z
      .object({
        maxUnavailable: IntOrString.optional().describe(
          'The maximum number of pods that can be unavailable during the update. Value can be an absolute number (ex: 5) or a percentage of desired pods (ex: 10%).',
        ),
        partition: z
          .int32()
          .optional()
          .describe('Partition indicates the ordinal at which the StatefulSet should be partitioned for updates.'),
      })
      .meta({ title: 'io.k8s.api.apps.v1.RollingUpdateStatefulSetStrategy' }),
  );

export const SELinuxOptions: z.ZodType<Json<models.V1SELinuxOptions>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      level: z.string().optional().describe('Level is SELinux level label that applies to the container.'),
      role: z.string().optional().describe('Role is a SELinux role label that applies to the container.'),
      type: z.string().optional().describe('Type is a SELinux type label that applies to the container.'),
      user: z.string().optional().describe('User is a SELinux user label that applies to the container.'),
    })
    .meta({ title: 'io.k8s.api.core.v1.SELinuxOptions' }),
);

export const ScaleIOVolumeSource: z.ZodType<Json<models.V1ScaleIOVolumeSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      fsType: z
        .string()
        .optional()
        .describe(
          'fsType is the filesystem type to mount. Must be a filesystem type supported by the host operating system. Ex. "ext4", "xfs", "ntfs". Default is "xfs".',
        ),
      gateway: z.string().describe('gateway is the host address of the ScaleIO API Gateway.'),
      protectionDomain: z
        .string()
        .optional()
        .describe('protectionDomain is the name of the ScaleIO Protection Domain for the configured storage.'),
      readOnly: z
        .boolean()
        .optional()
        .describe(
          'readOnly Defaults to false (read/write). ReadOnly here will force the ReadOnly setting in VolumeMounts.',
        ),
      secretRef: LocalObjectReference.describe(
        'secretRef references to the secret for ScaleIO user and other sensitive information. If this is not provided, Login operation will fail.',
      ),
      sslEnabled: z
        .boolean()
        .optional()
        .describe('sslEnabled Flag enable/disable SSL communication with Gateway, default false'),
      storageMode: z
        .string()
        .optional()
        .describe(
          'storageMode indicates whether the storage for a volume should be ThickProvisioned or ThinProvisioned. Default is ThinProvisioned.',
        ),
      storagePool: z
        .string()
        .optional()
        .describe('storagePool is the ScaleIO Storage Pool associated with the protection domain.'),
      system: z.string().describe('system is the name of the storage system as configured in ScaleIO.'),
      volumeName: z
        .string()
        .optional()
        .describe(
          'volumeName is the name of a volume already created in the ScaleIO system that is associated with this volume source.',
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.ScaleIOVolumeSource' }),
);

export const SeccompProfile: z.ZodType<Json<models.V1SeccompProfile>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      localhostProfile: z
        .string()
        .optional()
        .describe(
          'localhostProfile indicates a profile defined in a file on the node should be used. The profile must be preconfigured on the node to work.',
        ),
      type: z
        .enum(['Localhost', 'RuntimeDefault', 'Unconfined'])
        .describe('type indicates which kind of seccomp profile will be applied. Valid options are:'),
    })
    .meta({ title: 'io.k8s.api.core.v1.SeccompProfile' }),
);

export const SecretEnvSource: z.ZodType<Json<models.V1SecretEnvSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      name: z
        .string()
        .optional()
        .describe(
          'Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.',
        ),
      optional: z.boolean().optional().describe('Specify whether the Secret must be defined'),
    })
    .meta({ title: 'io.k8s.api.core.v1.SecretEnvSource' }),
);

export const SecretKeySelector: z.ZodType<Json<models.V1SecretKeySelector>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      key: z.string().describe('The key of the secret to select from. Must be a valid secret key.'),
      name: z
        .string()
        .optional()
        .describe(
          'Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.',
        ),
      optional: z.boolean().optional().describe('Specify whether the Secret or its key must be defined'),
    })
    .meta({ title: 'io.k8s.api.core.v1.SecretKeySelector' }),
);

export const SecretProjection: z.ZodType<Json<models.V1SecretProjection>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      items: z
        .array(KeyToPath)
        .optional()
        .describe(
          'items if unspecified, each key-value pair in the Data field of the referenced Secret will be projected into the volume as a file whose name is the key and content is the value.',
        ),
      name: z
        .string()
        .optional()
        .describe(
          'Name of the referent. This field is effectively required, but due to backwards compatibility is allowed to be empty.',
        ),
      optional: z.boolean().optional().describe('optional field specify whether the Secret or its key must be defined'),
    })
    .meta({ title: 'io.k8s.api.core.v1.SecretProjection' }),
);

export const SecretReference: z.ZodType<Json<models.V1SecretReference>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      name: z.string().optional().describe('name is unique within a namespace to reference a secret resource.'),
      namespace: z
        .string()
        .optional()
        .describe('namespace defines the space within which the secret name must be unique.'),
    })
    .meta({ title: 'io.k8s.api.core.v1.SecretReference' }),
);

export const SecretVolumeSource: z.ZodType<Json<models.V1SecretVolumeSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      defaultMode: z
        .int32()
        .optional()
        .describe('defaultMode is Optional: mode bits used to set permissions on created files by default.'),
      items: z
        .array(KeyToPath)
        .optional()
        .describe(
          'items If unspecified, each key-value pair in the Data field of the referenced Secret will be projected into the volume as a file whose name is the key and content is the value.',
        ),
      optional: z
        .boolean()
        .optional()
        .describe('optional field specify whether the Secret or its keys must be defined'),
      secretName: z
        .string()
        .optional()
        .describe(
          "secretName is the name of the secret in the pod's namespace to use. More info: https://kubernetes.io/docs/concepts/storage/volumes#secret",
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.SecretVolumeSource' }),
);

export const SecurityContext: z.ZodType<Json<models.V1SecurityContext>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      allowPrivilegeEscalation: z
        .boolean()
        .optional()
        .describe(
          'AllowPrivilegeEscalation controls whether a process can gain more privileges than its parent process.',
        ),
      appArmorProfile: AppArmorProfile.optional().describe(
        "appArmorProfile is the AppArmor options to use by this container. If set, this profile overrides the pod's appArmorProfile.",
      ),
      capabilities: Capabilities.optional().describe(
        'The capabilities to add/drop when running containers. Defaults to the default set of capabilities granted by the container runtime.',
      ),
      privileged: z
        .boolean()
        .optional()
        .describe(
          'Run container in privileged mode. Processes in privileged containers are essentially equivalent to root on the host. Defaults to false.',
        ),
      procMount: z
        .enum(['Default', 'Unmasked'])
        .optional()
        .describe('procMount denotes the type of proc mount to use for the containers.'),
      readOnlyRootFilesystem: z
        .boolean()
        .optional()
        .describe(
          'Whether this container has a read-only root filesystem. Default is false. Note that this field cannot be set when spec.os.name is windows.',
        ),
      runAsGroup: z
        .int()
        .optional()
        .describe(
          'The GID to run the entrypoint of the container process. Uses runtime default if unset. May also be set in PodSecurityContext.',
        ),
      runAsNonRoot: z.boolean().optional().describe('Indicates that the container must run as a non-root user.'),
      runAsUser: z
        .int()
        .optional()
        .describe(
          'The UID to run the entrypoint of the container process. Defaults to user specified in image metadata if unspecified. May also be set in PodSecurityContext.',
        ),
      seLinuxOptions: SELinuxOptions.optional().describe(
        'The SELinux context to be applied to the container. If unspecified, the container runtime will allocate a random SELinux context for each container.',
      ),
      seccompProfile: SeccompProfile.optional().describe(
        'The seccomp options to use by this container. If seccomp options are provided at both the pod & container level, the container options override the pod options.',
      ),
      windowsOptions: WindowsSecurityContextOptions.optional().describe(
        'The Windows specific settings applied to all containers. If unspecified, the options from the PodSecurityContext will be used.',
      ),
    })
    .meta({ title: 'io.k8s.api.core.v1.SecurityContext' }),
);

export const ServiceAccountTokenProjection: z.ZodType<Json<models.V1ServiceAccountTokenProjection>> =
  /* @__PURE__ */ z.lazy(() =>
    z
      .object({
        audience: z.string().optional().describe('audience is the intended audience of the token.'),
        expirationSeconds: z
          .int()
          .optional()
          .describe('expirationSeconds is the requested duration of validity of the service account token.'),
        path: z
          .string()
          .describe('path is the path relative to the mount point of the file to project the token into.'),
      })
      .meta({ title: 'io.k8s.api.core.v1.ServiceAccountTokenProjection' }),
  );

export const ServiceBackendPort: z.ZodType<Json<models.V1ServiceBackendPort>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      name: z
        .string()
        .optional()
        .describe('name is the name of the port on the Service. This is a mutually exclusive setting with "Number".'),
      number: z
        .int32()
        .optional()
        .describe(
          'number is the numerical port number (e.g. 80) on the Service. This is a mutually exclusive setting with "Name".',
        ),
    })
    .meta({ title: 'io.k8s.api.networking.v1.ServiceBackendPort' }),
);

export const ServicePort: z.ZodType<Json<models.V1ServicePort>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      appProtocol: z
        .string()
        .optional()
        .describe(
          'The application protocol for this port. This is used as a hint for implementations to offer richer behavior for protocols that they understand.',
        ),
      name: z
        .string()
        .optional()
        .describe(
          'The name of this port within the service. This must be a DNS_LABEL. All ports within a ServiceSpec must have unique names.',
        ),
      nodePort: z
        .int32()
        .optional()
        .describe(
          'The port on each node on which this service is exposed when type is NodePort or LoadBalancer. Usually assigned by the system.',
        ),
      port: z.int32().describe('The port that will be exposed by this service.'),
      protocol: z
        .enum(['SCTP', 'TCP', 'UDP'])
        .default('TCP')
        .describe('The IP protocol for this port. Supports "TCP", "UDP", and "SCTP". Default is TCP.'),
      targetPort: IntOrString.optional().describe(
        'Number or name of the port to access on the pods targeted by the service. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.',
      ),
    })
    .meta({ title: 'io.k8s.api.core.v1.ServicePort' }),
);

export const ServiceSpec: z.ZodType<Json<models.V1ServiceSpec>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      allocateLoadBalancerNodePorts: z
        .boolean()
        .optional()
        .describe(
          'allocateLoadBalancerNodePorts defines if NodePorts will be automatically allocated for services with type LoadBalancer. Default is "true".',
        ),
      clusterIP: z
        .string()
        .optional()
        .describe('clusterIP is the IP address of the service and is usually assigned randomly.'),
      clusterIPs: z
        .array(z.string())
        .optional()
        .describe('ClusterIPs is a list of IP addresses assigned to this service, and are usually assigned randomly.'),
      externalIPs: z
        .array(z.string())
        .optional()
        .describe(
          'externalIPs is a list of IP addresses for which nodes in the cluster will also accept traffic for this service. These IPs are not managed by Kubernetes.',
        ),
      externalName: z
        .string()
        .optional()
        .describe(
          'externalName is the external reference that discovery mechanisms will return as an alias for this service (e.g. a DNS CNAME record).',
        ),
      externalTrafficPolicy: z
        .enum(['Cluster', 'Local'])
        .optional()
        .describe(
          'externalTrafficPolicy describes how nodes distribute service traffic they receive on one of the Service\'s "externally-facing" addresses (NodePorts, ExternalIPs, and LoadBalancer IPs).',
        ),
      healthCheckNodePort: z
        .int32()
        .optional()
        .describe('healthCheckNodePort specifies the healthcheck nodePort for the service.'),
      internalTrafficPolicy: z
        .enum(['Cluster', 'Local'])
        .optional()
        .describe(
          'InternalTrafficPolicy describes how nodes distribute service traffic they receive on the ClusterIP.',
        ),
      ipFamilies: z
        .array(z.enum(['', 'IPv4', 'IPv6']))
        .optional()
        .describe('IPFamilies is a list of IP families (e.g. IPv4, IPv6) assigned to this service.'),
      ipFamilyPolicy: z
        .enum(['PreferDualStack', 'RequireDualStack', 'SingleStack'])
        .optional()
        .describe(
          'IPFamilyPolicy represents the dual-stack-ness requested or required by this Service. If there is no value provided, then this field will be set to SingleStack.',
        ),
      loadBalancerClass: z
        .string()
        .optional()
        .describe(
          'loadBalancerClass is the class of the load balancer implementation this Service belongs to. If specified, the value of this field must be a label-style identifier, with an optional prefix, e.g. "internal-vip" or "example.com/internal-vip".',
        ),
      loadBalancerIP: z.string().optional().describe('Only applies to Service Type: LoadBalancer.'),
      loadBalancerSourceRanges: z
        .array(z.string())
        .optional()
        .describe(
          'If specified and supported by the platform, this will restrict traffic through the cloud-provider load-balancer will be restricted to the specified client IPs.',
        ),
      ports: z
        .array(ServicePort)
        .optional()
        .meta({
          description:
            'The list of ports that are exposed by this service. More info: https://kubernetes.io/docs/concepts/services-networking/service/#virtual-ips-and-service-proxies',
          'x-kubernetes-list-map-keys': ['port', 'protocol'],
          'x-kubernetes-list-type': 'map',
        }),
      publishNotReadyAddresses: z
        .boolean()
        .optional()
        .describe(
          'publishNotReadyAddresses indicates that any agent which deals with endpoints for this Service should disregard any indications of ready/not-ready.',
        ),
      selector: z
        .record(z.string(), z.string())
        .optional()
        .describe('Route service traffic to pods with label keys and values matching this selector.'),
      sessionAffinity: z
        .enum(['ClientIP', 'None'])
        .optional()
        .describe(
          'Supports "ClientIP" and "None". Used to maintain session affinity. Enable client IP based session affinity. Must be ClientIP or None. Defaults to None.',
        ),
      sessionAffinityConfig: SessionAffinityConfig.optional().describe(
        'sessionAffinityConfig contains the configurations of session affinity.',
      ),
      trafficDistribution: z
        .string()
        .optional()
        .describe(
          'TrafficDistribution offers a way to express preferences for how traffic is distributed to Service endpoints.',
        ),
      type: z
        .enum(['ClusterIP', 'ExternalName', 'LoadBalancer', 'NodePort'])
        .optional()
        .describe('type determines how the Service is exposed. Defaults to ClusterIP.'),
    })
    .meta({ title: 'io.k8s.api.core.v1.ServiceSpec' }),
);

export const SessionAffinityConfig: z.ZodType<Json<models.V1SessionAffinityConfig>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      clientIP: ClientIPConfig.optional().describe(
        'clientIP contains the configurations of Client IP based session affinity.',
      ),
    })
    .meta({ title: 'io.k8s.api.core.v1.SessionAffinityConfig' }),
);

export const SleepAction: z.ZodType<Json<models.V1SleepAction>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      seconds: z.int().describe('Seconds is the number of seconds to sleep.'),
    })
    .meta({ title: 'io.k8s.api.core.v1.SleepAction' }),
);

export const StatefulSetOrdinals: z.ZodType<Json<models.V1StatefulSetOrdinals>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      start: z.int32().optional().describe("start is the number representing the first replica's index."),
    })
    .meta({ title: 'io.k8s.api.apps.v1.StatefulSetOrdinals' }),
);

export const StatefulSetPersistentVolumeClaimRetentionPolicy: z.ZodType<
  Json<models.V1StatefulSetPersistentVolumeClaimRetentionPolicy>
> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      whenDeleted: z
        .string()
        .optional()
        .describe(
          'WhenDeleted specifies what happens to PVCs created from StatefulSet VolumeClaimTemplates when the StatefulSet is deleted.',
        ),
      whenScaled: z
        .string()
        .optional()
        .describe(
          'WhenScaled specifies what happens to PVCs created from StatefulSet VolumeClaimTemplates when the StatefulSet is scaled down.',
        ),
    })
    .meta({ title: 'io.k8s.api.apps.v1.StatefulSetPersistentVolumeClaimRetentionPolicy' }),
);

export const StatefulSetSpec: z.ZodType<Json<models.V1StatefulSetSpec>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      minReadySeconds: z
        .int32()
        .optional()
        .describe(
          'Minimum number of seconds for which a newly created pod should be ready without any of its container crashing for it to be considered available.',
        ),
      ordinals: StatefulSetOrdinals.optional().describe(
        'ordinals controls the numbering of replica indices in a StatefulSet.',
      ),
      persistentVolumeClaimRetentionPolicy: StatefulSetPersistentVolumeClaimRetentionPolicy.optional().describe(
        'persistentVolumeClaimRetentionPolicy describes the lifecycle of persistent volume claims created from volumeClaimTemplates.',
      ),
      podManagementPolicy: z
        .enum(['OrderedReady', 'Parallel'])
        .optional()
        .describe(
          'podManagementPolicy controls how pods are created during initial scale up, when replacing pods on nodes, or when scaling down.',
        ),
      replicas: z.int32().optional().describe('replicas is the desired number of replicas of the given Template.'),
      revisionHistoryLimit: z
        .int32()
        .optional()
        .describe(
          "revisionHistoryLimit is the maximum number of revisions that will be maintained in the StatefulSet's revision history.",
        ),
      selector: LabelSelector.describe(
        "selector is a label query over pods that should match the replica count. It must match the pod template's labels.",
      ),
      serviceName: z
        .string()
        .optional()
        .describe('serviceName is the name of the service that governs this StatefulSet.'),
      template: PodTemplateSpec.describe(
        'template is the object that describes the pod that will be created if insufficient replicas are detected.',
      ),
      updateStrategy: StatefulSetUpdateStrategy.optional().describe(
        'updateStrategy indicates the StatefulSetUpdateStrategy that will be employed to update Pods in the StatefulSet when a revision is made to Template.',
      ),
      volumeClaimTemplates: z
        .array(PersistentVolumeClaim)
        .optional()
        .describe('volumeClaimTemplates is a list of claims that pods are allowed to reference.'),
    })
    .meta({ title: 'io.k8s.api.apps.v1.StatefulSetSpec' }),
);

export const StatefulSetUpdateStrategy: z.ZodType<Json<models.V1StatefulSetUpdateStrategy>> = /* @__PURE__ */ z.lazy(
  () =>
    z
      .object({
        rollingUpdate: RollingUpdateStatefulSetStrategy.optional().describe(
          'RollingUpdate is used to communicate parameters when Type is RollingUpdateStatefulSetStrategyType.',
        ),
        type: z
          .enum(['OnDelete', 'RollingUpdate'])
          .optional()
          .describe('Type indicates the type of the StatefulSetUpdateStrategy. Default is RollingUpdate.'),
      })
      .meta({ title: 'io.k8s.api.apps.v1.StatefulSetUpdateStrategy' }),
);

export const StorageOSVolumeSource: z.ZodType<Json<models.V1StorageOSVolumeSource>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      fsType: z
        .string()
        .optional()
        .describe(
          'fsType is the filesystem type to mount. Must be a filesystem type supported by the host operating system. Ex. "ext4", "xfs", "ntfs".',
        ),
      readOnly: z
        .boolean()
        .optional()
        .describe(
          'readOnly defaults to false (read/write). ReadOnly here will force the ReadOnly setting in VolumeMounts.',
        ),
      secretRef: LocalObjectReference.optional().describe(
        'secretRef specifies the secret to use for obtaining the StorageOS API credentials. If not specified, default values will be attempted.',
      ),
      volumeName: z
        .string()
        .optional()
        .describe(
          'volumeName is the human-readable name of the StorageOS volume. Volume names are only unique within a namespace.',
        ),
      volumeNamespace: z
        .string()
        .optional()
        .describe(
          "volumeNamespace specifies the scope of the volume within StorageOS. If no namespace is specified then the Pod's namespace will be used.",
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.StorageOSVolumeSource' }),
);

export const SuccessPolicy: z.ZodType<Json<models.V1SuccessPolicy>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      rules: z
        .array(SuccessPolicyRule)
        .describe(
          'rules represents the list of alternative rules for the declaring the Jobs as successful before `.status.succeeded >= .spec.completions`.',
        ),
    })
    .meta({ title: 'io.k8s.api.batch.v1.SuccessPolicy' }),
);

export const SuccessPolicyRule: z.ZodType<Json<models.V1SuccessPolicyRule>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      succeededCount: z
        .int32()
        .optional()
        .describe(
          'succeededCount specifies the minimal required size of the actual set of the succeeded indexes for the Job.',
        ),
      succeededIndexes: z
        .string()
        .optional()
        .describe(
          'succeededIndexes specifies the set of indexes which need to be contained in the actual set of the succeeded indexes for the Job.',
        ),
    })
    .meta({ title: 'io.k8s.api.batch.v1.SuccessPolicyRule' }),
);

export const Sysctl: z.ZodType<Json<models.V1Sysctl>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      name: z.string().describe('Name of a property to set'),
      value: z.string().describe('Value of a property to set'),
    })
    .meta({ title: 'io.k8s.api.core.v1.Sysctl' }),
);

export const TCPSocketAction: z.ZodType<Json<models.V1TCPSocketAction>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      host: z.string().optional().describe('Optional: Host name to connect to, defaults to the pod IP.'),
      port: IntOrString.describe(
        'Number or name of the port to access on the container. Number must be in the range 1 to 65535. Name must be an IANA_SVC_NAME.',
      ),
    })
    .meta({ title: 'io.k8s.api.core.v1.TCPSocketAction' }),
);

export const Toleration: z.ZodType<Json<models.V1Toleration>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      effect: z
        .enum(['NoExecute', 'NoSchedule', 'PreferNoSchedule'])
        .optional()
        .describe(
          'Effect indicates the taint effect to match. Empty means match all taint effects. When specified, allowed values are NoSchedule, PreferNoSchedule and NoExecute.',
        ),
      key: z
        .string()
        .optional()
        .describe('Key is the taint key that the toleration applies to. Empty means match all taint keys.'),
      operator: z
        .enum(['Equal', 'Exists'])
        .optional()
        .describe(
          "Operator represents a key's relationship to the value. Valid operators are Exists and Equal. Defaults to Equal.",
        ),
      tolerationSeconds: z
        .int()
        .optional()
        .describe(
          'TolerationSeconds represents the period of time the toleration (which must be of effect NoExecute, otherwise this field is ignored) tolerates the taint.',
        ),
      value: z
        .string()
        .optional()
        .describe(
          'Value is the taint value the toleration matches to. If the operator is Exists, the value should be empty, otherwise just a regular string.',
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.Toleration' }),
);

export const TopologySpreadConstraint: z.ZodType<Json<models.V1TopologySpreadConstraint>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      labelSelector: LabelSelector.optional().describe('LabelSelector is used to find matching pods.'),
      matchLabelKeys: z
        .array(z.string())
        .optional()
        .describe(
          'MatchLabelKeys is a set of pod label keys to select the pods over which spreading will be calculated.',
        ),
      maxSkew: z.int32().describe('MaxSkew describes the degree to which pods may be unevenly distributed.'),
      minDomains: z.int32().optional().describe('MinDomains indicates a minimum number of eligible domains.'),
      nodeAffinityPolicy: z
        .enum(['Honor', 'Ignore'])
        .optional()
        .describe(
          "NodeAffinityPolicy indicates how we will treat Pod's nodeAffinity/nodeSelector when calculating pod topology spread skew.",
        ),
      nodeTaintsPolicy: z
        .enum(['Honor', 'Ignore'])
        .optional()
        .describe(
          'NodeTaintsPolicy indicates how we will treat node taints when calculating pod topology spread skew.',
        ),
      topologyKey: z
        .string()
        .describe(
          'TopologyKey is the key of node labels. Nodes that have a label with this key and identical values are considered to be in the same topology.',
        ),
      whenUnsatisfiable: z
        .enum(['DoNotSchedule', 'ScheduleAnyway'])
        .describe(
          "WhenUnsatisfiable indicates how to deal with a pod if it doesn't satisfy the spread constraint. - DoNotSchedule (default) tells the scheduler not to schedule it. - ScheduleAnyway tells the scheduler to schedule the pod in any location,",
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.TopologySpreadConstraint' }),
);

export const TypedLocalObjectReference: z.ZodType<Json<models.V1TypedLocalObjectReference>> = /* @__PURE__ */ z.lazy(
  () =>
    z
      .object({
        apiGroup: z
          .string()
          .optional()
          .describe(
            'APIGroup is the group for the resource being referenced. If APIGroup is not specified, the specified Kind must be in the core API group.',
          ),
        kind: z.string().describe('Kind is the type of resource being referenced'),
        name: z.string().describe('Name is the name of resource being referenced'),
      })
      .meta({ title: 'io.k8s.api.core.v1.TypedLocalObjectReference' }),
);

export const TypedObjectReference: z.ZodType<Json<models.V1TypedObjectReference>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      apiGroup: z
        .string()
        .optional()
        .describe(
          'APIGroup is the group for the resource being referenced. If APIGroup is not specified, the specified Kind must be in the core API group.',
        ),
      kind: z.string().describe('Kind is the type of resource being referenced'),
      name: z.string().describe('Name is the name of resource being referenced'),
      namespace: z
        .string()
        .optional()
        .describe(
          "Namespace is the namespace of resource being referenced Note that when a namespace is specified, a gateway.networking.k8s.io/ReferenceGrant object is required in the referent namespace to allow that namespace's owner to accept the reference.",
        ),
    })
    .meta({ title: 'io.k8s.api.core.v1.TypedObjectReference' }),
);

export const Volume: z.ZodType<Json<models.V1Volume>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      awsElasticBlockStore: AWSElasticBlockStoreVolumeSource.optional().describe(
        "awsElasticBlockStore represents an AWS Disk resource that is attached to a kubelet's host machine and then exposed to the pod.",
      ),
      azureDisk: AzureDiskVolumeSource.optional().describe(
        'azureDisk represents an Azure Data Disk mount on the host and bind mount to the pod. Deprecated: AzureDisk is deprecated.',
      ),
      azureFile: AzureFileVolumeSource.optional().describe(
        'azureFile represents an Azure File Service mount on the host and bind mount to the pod. Deprecated: AzureFile is deprecated.',
      ),
      cephfs: CephFSVolumeSource.optional().describe(
        "cephFS represents a Ceph FS mount on the host that shares a pod's lifetime. Deprecated: CephFS is deprecated and the in-tree cephfs type is no longer supported.",
      ),
      cinder: CinderVolumeSource.optional().describe(
        'cinder represents a cinder volume attached and mounted on kubelets host machine. Deprecated: Cinder is deprecated.',
      ),
      configMap: ConfigMapVolumeSource.optional().describe(
        'configMap represents a configMap that should populate this volume',
      ),
      csi: CSIVolumeSource.optional().describe(
        'csi (Container Storage Interface) represents ephemeral storage that is handled by certain external CSI drivers.',
      ),
      downwardAPI: DownwardAPIVolumeSource.optional().describe(
        'downwardAPI represents downward API about the pod that should populate this volume',
      ),
      emptyDir: EmptyDirVolumeSource.optional().describe(
        "emptyDir represents a temporary directory that shares a pod's lifetime. More info: https://kubernetes.io/docs/concepts/storage/volumes#emptydir",
      ),
      ephemeral: EphemeralVolumeSource.optional().describe(
        'ephemeral represents a volume that is handled by a cluster storage driver.',
      ),
      fc: FCVolumeSource.optional().describe(
        "fc represents a Fibre Channel resource that is attached to a kubelet's host machine and then exposed to the pod.",
      ),
      flexVolume: FlexVolumeSource.optional().describe(
        'flexVolume represents a generic volume resource that is provisioned/attached using an exec based plugin. Deprecated: FlexVolume is deprecated.',
      ),
      flocker: FlockerVolumeSource.optional().describe(
        "flocker represents a Flocker volume attached to a kubelet's host machine. This depends on the Flocker control service being running.",
      ),
      gcePersistentDisk: GCEPersistentDiskVolumeSource.optional().describe(
        "gcePersistentDisk represents a GCE Disk resource that is attached to a kubelet's host machine and then exposed to the pod.",
      ),
      gitRepo: GitRepoVolumeSource.optional().describe(
        'gitRepo represents a git repository at a particular revision. Deprecated: GitRepo is deprecated.',
      ),
      glusterfs: GlusterfsVolumeSource.optional().describe(
        "glusterfs represents a Glusterfs mount on the host that shares a pod's lifetime.",
      ),
      hostPath: HostPathVolumeSource.optional().describe(
        'hostPath represents a pre-existing file or directory on the host machine that is directly exposed to the container.',
      ),
      image: ImageVolumeSource.optional().describe(
        "image represents an OCI object (a container image or artifact) pulled and mounted on the kubelet's host machine.",
      ),
      iscsi: ISCSIVolumeSource.optional().describe(
        "iscsi represents an ISCSI Disk resource that is attached to a kubelet's host machine and then exposed to the pod.",
      ),
      name: z
        .string()
        .describe(
          'name of the volume. Must be a DNS_LABEL and unique within the pod. More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names',
        ),
      nfs: NFSVolumeSource.optional().describe(
        "nfs represents an NFS mount on the host that shares a pod's lifetime More info: https://kubernetes.io/docs/concepts/storage/volumes#nfs",
      ),
      persistentVolumeClaim: PersistentVolumeClaimVolumeSource.optional().describe(
        'persistentVolumeClaimVolumeSource represents a reference to a PersistentVolumeClaim in the same namespace.',
      ),
      photonPersistentDisk: PhotonPersistentDiskVolumeSource.optional().describe(
        'photonPersistentDisk represents a PhotonController persistent disk attached and mounted on kubelets host machine.',
      ),
      portworxVolume: PortworxVolumeSource.optional().describe(
        'portworxVolume represents a portworx volume attached and mounted on kubelets host machine. Deprecated: PortworxVolume is deprecated.',
      ),
      projected: ProjectedVolumeSource.optional().describe(
        'projected items for all in one resources secrets, configmaps, and downward API',
      ),
      quobyte: QuobyteVolumeSource.optional().describe(
        "quobyte represents a Quobyte mount on the host that shares a pod's lifetime.",
      ),
      rbd: RBDVolumeSource.optional().describe(
        "rbd represents a Rados Block Device mount on the host that shares a pod's lifetime.",
      ),
      scaleIO: ScaleIOVolumeSource.optional().describe(
        'scaleIO represents a ScaleIO persistent volume attached and mounted on Kubernetes nodes.',
      ),
      secret: SecretVolumeSource.optional().describe(
        'secret represents a secret that should populate this volume. More info: https://kubernetes.io/docs/concepts/storage/volumes#secret',
      ),
      storageos: StorageOSVolumeSource.optional().describe(
        'storageOS represents a StorageOS volume attached and mounted on Kubernetes nodes.',
      ),
      vsphereVolume: VsphereVirtualDiskVolumeSource.optional().describe(
        'vsphereVolume represents a vSphere volume attached and mounted on kubelets host machine. Deprecated: VsphereVolume is deprecated.',
      ),
    })
    .meta({ title: 'io.k8s.api.core.v1.Volume' }),
);

export const VolumeDevice: z.ZodType<Json<models.V1VolumeDevice>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      devicePath: z
        .string()
        .describe('devicePath is the path inside of the container that the device will be mapped to.'),
      name: z.string().describe('name must match the name of a persistentVolumeClaim in the pod'),
    })
    .meta({ title: 'io.k8s.api.core.v1.VolumeDevice' }),
);

export const VolumeMount: z.ZodType<Json<models.V1VolumeMount>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      mountPath: z
        .string()
        .describe("Path within the container at which the volume should be mounted. Must not contain ':'."),
      mountPropagation: z
        .enum(['Bidirectional', 'HostToContainer', 'None'])
        .optional()
        .describe(
          'mountPropagation determines how mounts are propagated from the host to container and the other way around. When not set, MountPropagationNone is used.',
        ),
      name: z.string().describe('This must match the Name of a Volume.'),
      readOnly: z
        .boolean()
        .optional()
        .describe('Mounted read-only if true, read-write otherwise (false or unspecified). Defaults to false.'),
      recursiveReadOnly: z
        .string()
        .optional()
        .describe('RecursiveReadOnly specifies whether read-only mounts should be handled recursively.'),
      subPath: z
        .string()
        .optional()
        .describe(
          'Path within the volume from which the container\'s volume should be mounted. Defaults to "" (volume\'s root).',
        ),
      subPathExpr: z
        .string()
        .optional()
        .describe("Expanded path within the volume from which the container's volume should be mounted."),
    })
    .meta({ title: 'io.k8s.api.core.v1.VolumeMount' }),
);

export const VolumeProjection: z.ZodType<Json<models.V1VolumeProjection>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      clusterTrustBundle: ClusterTrustBundleProjection.optional().describe(
        'ClusterTrustBundle allows a pod to access the `.spec.trustBundle` field of ClusterTrustBundle objects in an auto-updating file.',
      ),
      configMap: ConfigMapProjection.optional().describe('configMap information about the configMap data to project'),
      downwardAPI: DownwardAPIProjection.optional().describe(
        'downwardAPI information about the downwardAPI data to project',
      ),
      podCertificate: PodCertificateProjection.optional().describe(
        'Projects an auto-rotating credential bundle (private key and certificate chain) that the pod can use either as a TLS client or server.',
      ),
      secret: SecretProjection.optional().describe('secret information about the secret data to project'),
      serviceAccountToken: ServiceAccountTokenProjection.optional().describe(
        'serviceAccountToken is information about the serviceAccountToken data to project',
      ),
    })
    .meta({ title: 'io.k8s.api.core.v1.VolumeProjection' }),
);

export const VolumeResourceRequirements: z.ZodType<Json<models.V1VolumeResourceRequirements>> = /* @__PURE__ */ z.lazy(
  () =>
    z
      .object({
        limits: z
          .record(z.string(), Quantity)
          .optional()
          .describe(
            'Limits describes the maximum amount of compute resources allowed. More info: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/',
          ),
        requests: z
          .record(z.string(), Quantity)
          .optional()
          .describe('Requests describes the minimum amount of compute resources required.'),
      })
      .meta({ title: 'io.k8s.api.core.v1.VolumeResourceRequirements' }),
);

export const VsphereVirtualDiskVolumeSource: z.ZodType<Json<models.V1VsphereVirtualDiskVolumeSource>> =
  /* @__PURE__ */ z.lazy(() =>
    z
      .object({
        fsType: z
          .string()
          .optional()
          .describe(
            'fsType is filesystem type to mount. Must be a filesystem type supported by the host operating system. Ex. "ext4", "xfs", "ntfs".',
          ),
        storagePolicyID: z
          .string()
          .optional()
          .describe(
            'storagePolicyID is the storage Policy Based Management (SPBM) profile ID associated with the StoragePolicyName.',
          ),
        storagePolicyName: z
          .string()
          .optional()
          .describe('storagePolicyName is the storage Policy Based Management (SPBM) profile name.'),
        volumePath: z.string().describe('volumePath is the path that identifies vSphere volume vmdk'),
      })
      .meta({ title: 'io.k8s.api.core.v1.VsphereVirtualDiskVolumeSource' }),
  );

export const WeightedPodAffinityTerm: z.ZodType<Json<models.V1WeightedPodAffinityTerm>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      podAffinityTerm: PodAffinityTerm.describe(
        'Required. A pod affinity term, associated with the corresponding weight.',
      ),
      weight: z
        .int32()
        .describe('weight associated with matching the corresponding podAffinityTerm, in the range 1-100.'),
    })
    .meta({ title: 'io.k8s.api.core.v1.WeightedPodAffinityTerm' }),
);

export const WindowsSecurityContextOptions: z.ZodType<Json<models.V1WindowsSecurityContextOptions>> =
  /* @__PURE__ */ z.lazy(() =>
    z
      .object({
        gmsaCredentialSpec: z
          .string()
          .optional()
          .describe(
            'GMSACredentialSpec is where the GMSA admission webhook (https://github.com/kubernetes-sigs/windows-gmsa) inlines the contents of the GMSA credential spec named by the GMSACredentialSpecName field.',
          ),
        gmsaCredentialSpecName: z
          .string()
          .optional()
          .describe('GMSACredentialSpecName is the name of the GMSA credential spec to use.'),
        hostProcess: z
          .boolean()
          .optional()
          .describe("HostProcess determines if a container should be run as a 'Host Process' container."),
        runAsUserName: z
          .string()
          .optional()
          .describe(
            'The UserName in Windows to run the entrypoint of the container process. Defaults to the user specified in image metadata if unspecified.',
          ),
      })
      .meta({ title: 'io.k8s.api.core.v1.WindowsSecurityContextOptions' }),
  );
