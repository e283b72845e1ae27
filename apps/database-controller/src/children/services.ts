import { Label, type Database } from '@howdah/api';
import type { Manifest, Service } from '@howdah/kube';
import { childLabels, instanceLabels, namesOf, Port } from '../names.ts';

export function service(
  database: Database,
  name: string,
  port: keyof typeof Port,
  selector: Record<string, string>,
  spec?: Service['spec'],
): Manifest<Service> {
  return {
    metadata: { name, labels: childLabels(database) },
    spec: {
      type: 'ClusterIP',
      selector,
      ports: [{ name: port, protocol: 'TCP', port: Port[port], targetPort: Port[port] }],
      ...spec,
    },
  };
}

export function services(database: Database): Manifest<Service>[] {
  const { rw, ro, agent, pods } = namesOf(database);
  const all = instanceLabels(database);
  const primary = { ...all, [Label.role]: 'primary' };
  return [
    service(database, rw, 'postgres', primary),
    // With no replica, readers go to the primary, so that one application manifest suits every size.
    service(database, ro, 'postgres', database.spec.replicas > 1 ? { ...all, [Label.role]: 'replica' } : primary),
    // Apart from -rw, so that exposing the database never exposes its files.
    service(database, agent, 'pgbackrest', primary),
    service(database, pods, 'postgres', all, { clusterIP: 'None', publishNotReadyAddresses: true }),
  ];
}
