import { Port } from '@howdah/agent-protocol';
import { Label, type Database } from '@howdah/api';
import type { Manifest, Service } from '@howdah/kube';
import { childMetadata, instanceLabels, namesOf } from '../model/names.ts';

type Exposure = NonNullable<Database['spec']['services']>['rw'];

export function servicePort(name: keyof typeof Port): NonNullable<NonNullable<Service['spec']>['ports']>[number] {
  return { name, protocol: 'TCP', port: Port[name], targetPort: Port[name] };
}

export function service(
  database: Database,
  name: string,
  port: keyof typeof Port,
  selector: Record<string, string>,
  { annotations, type = 'ClusterIP', loadBalancerSourceRanges, ...spec }: Exposure & Service['spec'] = {},
): Manifest<Service> {
  return {
    metadata: childMetadata(database, name, annotations),
    spec: {
      type,
      loadBalancerSourceRanges: type === 'LoadBalancer' ? loadBalancerSourceRanges : undefined,
      selector,
      ports: [servicePort(port)],
      ...spec,
    },
  };
}

export function services(database: Database): Manifest<Service>[] {
  const { rw, ro, agent, pods } = namesOf(database);
  const { replicas, services: exposed } = database.spec;
  const all = instanceLabels(database);
  const primary = { ...all, [Label.role]: 'primary' };
  return [
    // The label alone decides. Waiting for a probe too would lengthen every restart, and leave it to a kubelet.
    service(database, rw, 'postgres', primary, { ...exposed?.rw, publishNotReadyAddresses: true }),
    // With no replica, readers go to the primary, so that one application manifest suits every size.
    service(database, ro, 'postgres', replicas > 1 ? { ...all, [Label.role]: 'replica' } : primary, exposed?.ro),
    // Apart from -rw, so that exposing the database never exposes its files.
    service(database, agent, 'pgbackrest', primary),
    service(database, pods, 'postgres', all, { clusterIP: 'None', publishNotReadyAddresses: true }),
  ];
}
