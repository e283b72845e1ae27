/**
 * pgBackRest's server in front of an archive volume. A Database has one for its own archive. While it restores it has
 * another, with the source's volume mounted read-only, so a clone needs no running source and cannot write to it.
 */
import { Port } from '@howdah/agent-protocol';
import {
  archiveMount,
  componentLabels,
  GROUP,
  postgresContainer,
  postgresPod,
  resourcesOf,
  type Database,
  type PodSettings,
} from '@howdah/api';
import type { Container, Deployment, Manifest, Service } from '@howdah/kube';
import { childMetadata, secretName } from '../model/names.ts';
import { service, servicePort } from './services.ts';

export interface ArchiveServer {
  component: 'archive' | 'source';
  claimName: string;
  image: string;
  agentImage: string;
  pods: PodSettings;
  awake: boolean;
  /** A new value gives it a new pod, for a volume that grows only as it is mounted. */
  resizedAt?: string;
}

export const RESIZED_AT = `${GROUP}/resized-at`;

function selector(name: string): Record<string, string> {
  return { [`${GROUP}/archive-server`]: name };
}

/** Also the sidecar through which a backup Job reads an instance's files. */
export function pgbackrestServer(
  pods: PodSettings,
  program: 'run-archive' | 'run-pgbackrest',
  container: Pick<Container, 'image' | 'volumeMounts'>,
): Container {
  return postgresContainer({
    name: 'pgbackrest',
    resources: resourcesOf(pods.sidecarResources),
    program: [program],
    ports: [{ name: 'pgbackrest', containerPort: Port.pgbackrest }],
    ...container,
  });
}

export function archiveService(database: Database, name: string): Manifest<Service> {
  return service(database, name, 'pgbackrest', selector(name), {
    ports: [servicePort('pgbackrest'), servicePort('metrics')],
  });
}

export function archiveDeployment(
  database: Database,
  name: string,
  { component, claimName, image, agentImage, pods, awake, resizedAt }: ArchiveServer,
): Manifest<Deployment> {
  const readOnly = component === 'source';
  return {
    metadata: childMetadata(database, name),
    spec: {
      replicas: awake ? 1 : 0,
      strategy: { type: 'Recreate' },
      selector: { matchLabels: selector(name) },
      template: postgresPod(
        pods,
        {
          peers: selector(name),
          labels: componentLabels(component),
          archiveClaim: claimName,
          leadsVolume: !readOnly,
          annotations: resizedAt ? { [RESIZED_AT]: resizedAt } : undefined,
          agentImage,
          tlsSecretName: secretName(database, 'archive'),
        },
        {
          containers: [pgbackrestServer(pods, 'run-archive', { image, volumeMounts: [{ ...archiveMount, readOnly }] })],
          volumes: [{ name: archiveMount.name, persistentVolumeClaim: { claimName, readOnly } }],
        },
      ),
    },
  };
}
