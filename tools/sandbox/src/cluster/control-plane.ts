import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Access, apiServerFlags, type Command, etcdFlags, waitUntil, whyNotReady } from '@howdah/host';
import { ownPath } from '../checkout.ts';
import type { Identity } from '../control-plane/credentials.ts';
import { together } from '../host/together.ts';
import { condaProgram } from '../programs/conda.ts';
import type { Sandbox } from '../sandbox.ts';
import { favour, makeCgroups } from './cgroups.ts';
import { identities, innerKubeconfig, pkiFolder } from './identities.ts';
import { kubectl } from './kubectl.ts';
import { assertRunning, ensureService, type Machine } from './machine.ts';
import { apiServerPort, controlPlaneNode } from './topology.ts';

const etcdUrl = 'http://127.0.0.1:2379';

export async function ensureApiServer(node: Machine, access: Access): Promise<void> {
  const { sandbox } = node;
  // A real API server has cores of its own. With a part of one node's share, it is late for every lease under load.
  const machine = { ...node, cgroup: 'api-server' };
  makeCgroups(sandbox, machine.cgroup).forEach(favour);
  const pki = pkiFolder(sandbox);
  await ensureService(machine, 'etcd', [
    condaProgram('kubernetes', 'etcd'),
    ...etcdFlags(join(sandbox.folder, 'etcd'), etcdUrl, 'http://127.0.0.1:2380'),
    // It shares a disk with images that are being unpacked, and a sync behind those can take seconds.
    '--unsafe-no-fsync',
  ]);
  await ensureService(machine, 'kube-apiserver', [
    condaProgram('kubernetes', 'kube-apiserver'),
    ...apiServerFlags(pki, etcdUrl, controlPlaneNode.address, apiServerPort),
    `--tls-cert-file=${join(pki, 'apiserver.crt')}`,
    `--tls-private-key-file=${join(pki, 'apiserver.key')}`,
    `--client-ca-file=${join(pki, 'ca.crt')}`,
    '--allow-privileged',
    '--kubelet-preferred-address-types=InternalIP',
    `--kubelet-client-certificate=${join(pki, 'apiserver-kubelet-client.crt')}`,
    `--kubelet-client-key=${join(pki, 'apiserver-kubelet-client.key')}`,
    `--audit-policy-file=${ownPath('config', 'audit-policy.yaml')}`,
    `--audit-log-path=${sandbox.auditLog}`,
    '--audit-log-maxsize=100',
    '--audit-log-maxbackup=1',
  ]);
  await waitUntil('the API server is ready', () => {
    assertRunning(machine, ['etcd', 'kube-apiserver']);
    return whyNotReady(access);
  });
}

export const controllerServices = ['kube-controller-manager', 'kube-scheduler', 'coredns'];

/** The rest of the control plane, which needs a ready API server. */
export async function ensureControllers(machine: Machine): Promise<void> {
  const { sandbox } = machine;
  const pki = pkiFolder(sandbox);
  const corefile = join(sandbox.folder, 'Corefile');
  await writeFile(corefile, dnsConfig(sandbox));
  await together([
    ensureService(machine, 'kube-controller-manager', [
      ...controllerCommand(sandbox, 'kube-controller-manager', identities.controllerManager),
      '--use-service-account-credentials',
      `--service-account-private-key-file=${join(pki, 'sa.key')}`,
      `--root-ca-file=${join(pki, 'ca.crt')}`,
      '--flex-volume-plugin-dir=/var/lib/kubelet/volume-plugins',
    ]),
    ensureService(machine, 'kube-scheduler', controllerCommand(sandbox, 'kube-scheduler', identities.scheduler)),
    ensureService(machine, 'coredns', [condaProgram('addons', 'coredns'), '-conf', corefile]),
    kubectl(sandbox, 'apply', '--server-side', '--force-conflicts', `--filename=${ownPath('config', 'cluster.yaml')}`),
  ]);
}

function controllerCommand(sandbox: Sandbox, program: string, identity: Identity): Command {
  return [
    condaProgram('kubernetes', program),
    `--kubeconfig=${innerKubeconfig(sandbox, identity)}`,
    // There is only one, and without a lease to lose it outlives a stopped API server.
    '--leader-elect=false',
    '--secure-port=0',
    '--kube-api-qps=500',
    '--kube-api-burst=1000',
  ];
}

/** Answers are not cached, so a new Service resolves at once. No name outside the cluster exists. */
function dnsConfig(sandbox: Sandbox): string {
  return `cluster.local in-addr.arpa {
  errors
  kubernetes {
    kubeconfig "${innerKubeconfig(sandbox, identities.dns)}" howdah-sandbox
    pods insecure
  }
}
. {
  template ANY ANY {
    rcode NXDOMAIN
  }
}
`;
}
