import { foldersOf, Path } from '@howdah/agent-protocol';
import { formatQuantity, parseQuantity, type Container, type PodSpec } from '@howdah/kube';
import { EPHEMERAL, postgresContainer } from './postgres-pod.ts';

/** A version with PostGIS takes about half of this. */
const PROGRAMS_BYTES = 2 ** 31;

type Resources = NonNullable<Container['resources']>;
type Parts = Required<Pick<PodSpec, 'initContainers' | 'volumes'> & Pick<Container, 'volumeMounts'>>;

/** What gives a container the programs of another major version too, out of that version's image. */
export function otherPrograms(
  other: { version: number; image: string } | undefined,
  { requests, limits }: Resources,
): Parts {
  if (!other) return { initContainers: [], volumes: [], volumeMounts: [] };
  const folders = Object.entries(foldersOf(other.version)).map(([folder, path]) => ({
    name: `howdah-${folder}`,
    folder,
    path,
  }));
  // The copy counts against the pod's limit, which is at least that of this container.
  const limit = limits?.[EPHEMERAL];
  const resources = limit
    ? {
        requests: { [EPHEMERAL]: limit, ...requests },
        limits: { ...limits, [EPHEMERAL]: formatQuantity(parseQuantity(limit) + PROGRAMS_BYTES) },
      }
    : { requests, limits };
  return {
    initContainers: [
      postgresContainer({
        name: 'copy-programs',
        image: other.image,
        program: ['agent', 'copy-programs', String(other.version)],
        resources,
        volumeMounts: folders.map(({ name, folder }) => ({ name, mountPath: `${Path.otherPrograms}/${folder}` })),
      }),
    ],
    volumes: folders.map(({ name }) => ({ name, emptyDir: {} })),
    volumeMounts: folders.map(({ name, path }) => ({ name, mountPath: path, readOnly: true })),
  };
}
