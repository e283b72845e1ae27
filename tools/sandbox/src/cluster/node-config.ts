/** The settings of a node's programs. */
import { join } from 'node:path';
import { pauseImage } from '../images/list.ts';
import { debianPath } from '../programs/debian.ts';
import type { Sandbox } from '../sandbox.ts';
import { pkiFolder } from './identities.ts';
import { registryHostsFolder } from './registry.ts';
import { type ClusterNode, controlPlaneNode, nodes, router } from './topology.ts';

/** Input for `ip -batch`. Services need a default route, although nothing lies beyond the router. */
export function networkCommands(node: ClusterNode): string {
  return [
    `address add ${node.address}/24 dev eth0`,
    'link set eth0 up',
    `route add default via ${router.address}`,
    ...nodes.filter((peer) => peer !== node).map((peer) => `route add ${peer.podSubnet} via ${peer.address}`),
    '',
  ].join('\n');
}

/** Each pod gets a routed link of its own. A bridge would need br_netfilter and hairpins for Services to work. */
export function cniConfig(node: ClusterNode): object {
  const ipam = { type: 'host-local', subnet: node.podSubnet, routes: [{ dst: '0.0.0.0/0' }], dataDir: '/run/cni-ipam' };
  return { cniVersion: '0.4.0', name: 'sandbox', plugins: [{ type: 'ptp', ipam }] };
}

export function containerdConfig(sandbox: Sandbox, cniFolder: string): string {
  return `version = 2
disabled_plugins = ["io.containerd.internal.v1.opt"]

[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "${pauseImage}"
# Lowering an OOM score takes CAP_SYS_RESOURCE, which a host that is itself a container may lack.
restrict_oom_score_adj = true
disable_apparmor = true

[plugins."io.containerd.grpc.v1.cri".cni]
bin_dir = ${JSON.stringify(debianPath('usr/lib/cni'))}
conf_dir = ${JSON.stringify(cniFolder)}

[plugins."io.containerd.grpc.v1.cri".registry]
config_path = ${JSON.stringify(registryHostsFolder(sandbox))}
`;
}

export function kubeletConfig(sandbox: Sandbox): object {
  return {
    apiVersion: 'kubelet.config.k8s.io/v1beta1',
    kind: 'KubeletConfiguration',
    authentication: { x509: { clientCAFile: join(pkiFolder(sandbox), 'ca.crt') } },
    containerRuntimeEndpoint: 'unix:///run/containerd/containerd.sock',
    clusterDomain: 'cluster.local',
    clusterDNS: [controlPlaneNode.address],
    resolvConf: '',
    cgroupDriver: 'cgroupfs',
    enforceNodeAllocatable: [],
    failSwapOn: false,
    oomScoreAdj: 0,
    makeIPTablesUtilChains: false,
    volumePluginDir: '/var/lib/kubelet/volume-plugins',
    // A collected image could not be pulled again, and the host's disk is full or not for reasons of its own.
    imageGCHighThresholdPercent: 100,
    evictionHard: { 'nodefs.available': '0%', 'nodefs.inodesFree': '0%', 'imagefs.available': '0%' },
    kubeAPIQPS: 500,
    kubeAPIBurst: 1000,
  };
}
