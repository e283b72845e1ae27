/** What a user adds to the instances' pods. Kubernetes checks what is inside the fields that are only named here. */
import { LoopbackPort, Port } from '@howdah/agent-protocol';
import { keyedList, rules, type Rule } from '@howdah/crd';
import * as z from 'zod';
import { imageName, namespaceName as dnsLabel, objectName } from './fields.ts';

const OWN_VOLUMES = 'agent archive-access config data shm socket source-access tls tmp wal'.split(' ');
const OWN_CONTAINERS = 'install-agent pgbackrest postgres prepare'.split(' ');

function nameOtherThan(own: string[]): z.ZodString {
  return rules(dnsLabel, {
    rule: `!(self in ${JSON.stringify(own)})`,
    message: `must be none of ${own.join(', ')}, which the pod has already`,
  });
}

const variable = z.object({
  name: rules(z.string().min(1).max(253), {
    rule: "!self.matches('^(PG|PATRONI|HOWDAH_|POD_(NAME|IP)$|POSTGRES_VERSION$|PATH$|NODE_OPTIONS$)')",
    message:
      'must not begin with PG, PATRONI or HOWDAH_, or be POD_NAME, POD_IP, POSTGRES_VERSION, PATH or NODE_OPTIONS: Howdah sets those',
  }),
  value: z.string().max(32_768).optional(),
  valueFrom: z.looseObject({}).optional(),
});

const reference = z.object({ name: objectName, optional: z.boolean().optional() }).optional();
const variableSource = rules(
  z.object({ prefix: z.string().max(253).optional(), configMapRef: reference, secretRef: reference }),
  { rule: 'has(self.configMapRef) != has(self.secretRef)', message: 'needs either configMapRef or secretRef' },
);

const mount = z.object({
  name: dnsLabel,
  mountPath: rules(z.string().max(512), {
    rule: "self.startsWith('/') && !self.matches('^/+((howdah|etc/howdah|var/lib/howdah[^/]*|run/postgresql|dev|tmp)(/.*)?|etc/*|usr/*|var/*|run/*)?$')",
    message: 'must be a full path outside the folders that Howdah uses, such as /mnt/files',
  }),
  subPath: z.string().max(512).optional(),
  readOnly: z.boolean().optional(),
});

const unchecked = z.looseObject({});
const texts = z.array(z.string().max(32_768)).max(256);
const named = <Schema extends z.ZodType>(schema: Schema, names: string): Record<string, z.ZodOptional<Schema>> =>
  Object.fromEntries(names.split(' ').map((name) => [name, schema.optional()]));

const OWN_PORTS = [
  Port.postgres,
  Port.patroni,
  Port.pgbackrest,
  Port.secondCopy,
  ...Object.values(LoopbackPort),
  Port.metrics,
];

const port = z.looseObject({
  containerPort: rules(z.int(), {
    rule: `!(self in ${JSON.stringify(OWN_PORTS)})`,
    message: `must be none of ${OWN_PORTS.join(', ')}, on which the pod listens already`,
  }),
});

const sidecar = z.object({
  ...named(unchecked, 'resources lifecycle livenessProbe readinessProbe startupProbe'),
  ...named(z.array(unchecked).max(64), 'env envFrom resizePolicy volumeDevices'),
  ...named(texts, 'command args'),
  ...named(z.string().max(512), 'imagePullPolicy workingDir terminationMessagePath terminationMessagePolicy'),
  ...named(z.boolean(), 'stdin stdinOnce tty'),
  name: nameOtherThan(OWN_CONTAINERS),
  image: imageName,
  ports: z.array(port).max(16).optional(),
  volumeMounts: z
    .array(mount.extend({ mountPath: z.string().max(512) }))
    .max(16)
    .optional(),
  securityContext: unchecked.optional(),
});

const volume = z.object({
  ...named(unchecked, 'csi downwardAPI emptyDir ephemeral hostPath image nfs persistentVolumeClaim projected'),
  name: nameOtherThan(OWN_VOLUMES),
  configMap: z.looseObject({ name: objectName, optional: z.boolean().optional() }).optional(),
  secret: z.looseObject({ secretName: objectName, optional: z.boolean().optional() }).optional(),
});

export const instanceExtras = z
  .object({
    env: keyedList(variable, 'name', 64).describe("As in a container, for each instance's `postgres`."),
    envFrom: z
      .array(variableSource)
      .max(16)
      .describe("As in a container, for each instance's `postgres`. Variables that `env` could not name are left out."),
    volumes: keyedList(volume, 'name', 16).describe('As in a pod, for each instance.'),
    volumeMounts: keyedList(mount, 'mountPath', 16).describe("Where each instance's `postgres` has those volumes."),
    sidecars: keyedList(sidecar, 'name', 8).describe(
      'Further containers for each instance. They can mount `volumes`, and the volumes `data`, `tmp` and `socket`.',
    ),
  })
  .partial();

const mountsAreKnown = (mounts: string, others: string[]): string =>
  `(!has(${mounts}) || ${mounts}.all(mount, ${others.map((name) => `mount.name == '${name}' || `).join('')}has(self.volumes) && self.volumes.exists(volume, volume.name == mount.name)))`;

/** For the spec. With such a mistake, a pod that is replaced could not be made again. */
export const EXTRAS_RULES: Rule[] = [
  {
    rule: mountsAreKnown('self.volumeMounts', []),
    message: 'must each name one of spec.volumes',
    fieldPath: '.volumeMounts',
  },
  {
    rule: `!has(self.sidecars) || self.sidecars.all(sidecar, ${mountsAreKnown('sidecar.volumeMounts', ['socket', 'data', 'tmp'])})`,
    message: 'can mount only spec.volumes, socket, data and tmp',
    fieldPath: '.sidecars',
  },
];
