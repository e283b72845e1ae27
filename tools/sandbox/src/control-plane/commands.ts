/** The command lines that the full sandbox and the lone API server have in common. */
import { join } from 'node:path';
import type { Command } from '../host/run.ts';
import { condaProgram } from '../programs/conda.ts';

export function etcdCommand(dataFolder: string, clientUrl: string, peerUrl: string): Command {
  return [
    condaProgram('kubernetes', 'etcd'),
    `--data-dir=${dataFolder}`,
    `--listen-client-urls=${clientUrl}`,
    `--advertise-client-urls=${clientUrl}`,
    `--listen-peer-urls=${peerUrl}`,
    `--initial-advertise-peer-urls=${peerUrl}`,
    `--initial-cluster=default=${peerUrl}`,
    // A lone member still sits out an election timeout before it serves.
    '--heartbeat-interval=20',
    '--election-timeout=100',
    '--logger=zap',
  ];
}

export function apiServerCommand(pki: string, etcdUrl: string, address: string, port: number): Command {
  return [
    condaProgram('kubernetes', 'kube-apiserver'),
    `--etcd-servers=${etcdUrl}`,
    `--bind-address=${address}`,
    `--advertise-address=${address}`,
    `--secure-port=${port}`,
    `--tls-cert-file=${join(pki, 'apiserver.crt')}`,
    `--tls-private-key-file=${join(pki, 'apiserver.key')}`,
    `--client-ca-file=${join(pki, 'ca.crt')}`,
    `--token-auth-file=${join(pki, 'tokens.csv')}`,
    '--authorization-mode=Node,RBAC',
    '--enable-admission-plugins=NodeRestriction,OwnerReferencesPermissionEnforcement',
    '--service-account-issuer=https://kubernetes.default.svc.cluster.local',
    `--service-account-key-file=${join(pki, 'sa.pub')}`,
    `--service-account-signing-key-file=${join(pki, 'sa.key')}`,
    // kubeadm's default, whose first address is therefore in the certificate.
    '--service-cluster-ip-range=10.96.0.0/12',
    // Streamed lists need progress notifications, which conda-forge's etcd 3.4 does not send reliably.
    '--feature-gates=WatchList=false',
  ];
}
