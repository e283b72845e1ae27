import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { attempt, waitUntil } from '@howdah/host';
import { ownPath, script } from '../checkout.ts';
import { together } from '../host/together.ts';
import { condaProgram } from '../programs/conda.ts';
import type { Sandbox } from '../sandbox.ts';
import { cgroupFstab } from './cgroup-layout.ts';
import { hostHierarchies } from './cgroups.ts';
import { identities, innerKubeconfig, kubeletIdentity } from './identities.ts';
import { kubectl, kubectlGet } from './kubectl.ts';
import {
  assertRunning,
  bootMachine,
  ensureService,
  findMachine,
  isRunning,
  type Machine,
  machineFolder,
  on,
} from './machine.ts';
import { cniConfig, containerdConfig, kubeletConfig, networkCommands } from './node-config.ts';
import { ObjectList, readyCondition } from './objects.ts';
import { type ClusterNode, podNetwork } from './topology.ts';

/** Boots a node as far as a running containerd, unless it is up. This needs no API server. */
export async function ensureNodeMachine(router: Machine, node: ClusterNode): Promise<Machine> {
  const { sandbox } = router;
  const folder = machineFolder(sandbox, node.name);
  let machine = findMachine(sandbox, node.name);
  if (machine === undefined) {
    await writeSettings(sandbox, node, folder);
    const setUp = [script('set-up-node'), sandbox.folder, folder, String(router.pid), node.mac] as const;
    machine = await bootMachine(sandbox, node.name, setUp, router);
  }
  await ensureContainerd(machine, join(folder, 'containerd.toml'));
  return machine;
}

async function writeSettings(sandbox: Sandbox, node: ClusterNode, folder: string): Promise<void> {
  const files = {
    'network.ip': networkCommands(node),
    'cgroups.fstab': cgroupFstab(hostHierarchies()),
    'cni/sandbox.conflist': JSON.stringify(cniConfig(node), null, 2),
    'containerd.toml': containerdConfig(sandbox, join(folder, 'cni')),
    'kubelet.json': JSON.stringify(kubeletConfig(sandbox), null, 2),
  };
  await mkdir(join(folder, 'cni'), { recursive: true });
  for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), content);
}

async function ensureContainerd(machine: Machine, config: string): Promise<void> {
  await ensureService(machine, 'containerd', ['containerd', `--config=${config}`]);
  await waitUntil(`containerd answers on ${machine.name}`, async () => {
    assertRunning(machine, ['containerd']);
    const { code, stderr } = await attempt(on(machine, ['ctr', '--connect-timeout=200ms', 'version']));
    return code === 0 ? undefined : stderr;
  });
}

/** Starts the programs that make a machine a Kubernetes node, and returns when it is Ready and routes Services. */
export async function joinNode(machine: Machine, node: ClusterNode): Promise<void> {
  const { sandbox } = machine;
  const folder = machineFolder(sandbox, node.name);
  const isStarting = !isRunning(machine, 'kubelet');
  // Heartbeats have whole seconds.
  const since = isStarting ? Math.floor(Date.now() / 1000) * 1000 : 0;
  await ensureService(machine, 'provisioner', [
    process.execPath,
    ownPath('src/storage/main.ts'),
    node.name,
    innerKubeconfig(sandbox, identities.provisioner),
    join(folder, `disks-of-${sandbox.id}`),
    join(sandbox.folder, `pool-of-${sandbox.id}.xfs`),
  ]);
  if (isStarting) await markPodsNotReady(sandbox, node);
  await together([
    ensureService(machine, 'kubelet', [
      condaProgram('kubernetes', 'kubelet'),
      `--config=${join(folder, 'kubelet.json')}`,
      `--kubeconfig=${innerKubeconfig(sandbox, kubeletIdentity(node))}`,
      `--node-ip=${node.address}`,
      `--node-labels=topology.kubernetes.io/zone=${node.zone}`,
    ]),
    ensureService(machine, 'kube-proxy', [
      condaProgram('kubernetes', 'kube-proxy'),
      `--kubeconfig=${innerKubeconfig(sandbox, identities.proxy)}`,
      '--proxy-mode=nftables',
      `--cluster-cidr=${podNetwork}`,
      // Zero leaves each of these as the host has it.
      '--oom-score-adj=0',
      '--conntrack-max-per-core=0',
      '--conntrack-tcp-timeout-established=0',
      '--conntrack-tcp-timeout-close-wait=0',
    ]),
  ]);
  await waitUntil(`${node.name} is Ready`, () => whyNotReady(machine, since), { everyMs: 300 });
}

/** After a stop, the API server still has every pod as Ready, and whoever waited for that would be misled. */
async function markPodsNotReady(sandbox: Sandbox, node: ClusterNode): Promise<void> {
  const selector = `--field-selector=spec.nodeName=${node.name}`;
  const { items } = await kubectlGet(sandbox, ObjectList, 'pods', '--all-namespaces', selector);
  const patch = JSON.stringify({ status: { conditions: [{ type: 'Ready', status: 'False' }] } });
  for (const { metadata } of items.filter((pod) => readyCondition(pod)?.status === 'True')) {
    const pod = [`pod/${metadata.name}`, `--namespace=${metadata.namespace}`];
    await kubectl(sandbox, 'patch', ...pod, '--subresource=status', `--patch=${patch}`);
  }
}

async function whyNotReady(machine: Machine, since: number): Promise<string | undefined> {
  assertRunning(machine, ['containerd', 'kubelet', 'kube-proxy', 'provisioner']);
  const rules = await attempt(on(machine, ['nft', 'list', 'map', 'ip', 'kube-proxy', 'service-ips']));
  if (!rules.stdout.includes('default/kubernetes')) return 'kube-proxy has written no rules';

  const { items } = await kubectlGet(machine.sandbox, ObjectList, 'nodes');
  const ready = items.filter(({ metadata }) => metadata.name === machine.name).map(readyCondition)[0];
  if (ready?.lastHeartbeatTime === undefined || Date.parse(ready.lastHeartbeatTime) < since) {
    return 'its kubelet has not reported';
  }
  return ready.status === 'True' ? undefined : (ready.message ?? 'its kubelet gives no reason');
}
