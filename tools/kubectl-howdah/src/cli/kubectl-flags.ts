import { Command } from 'commander';
import { Kubectl } from '../kubectl.ts';
import { BOOLEAN, Flag, NAME } from './flags.ts';

const FILES = ['kubeconfig', 'certificate-authority', 'client-certificate', 'client-key', 'cache-dir'];
const TEXTS = 'cluster user as as-group as-uid as-user-extra request-timeout token username password tls-server-name';
const BOOLEANS = ['insecure-skip-tls-verify', 'disable-compression', 'match-server-version', 'warnings-as-errors'];

/** Those of `kubectl options`, which explains them. */
export const KUBECTL_FLAGS: Flag[] = [
  new Flag('-n, --namespace <NAME>', 'The namespace', { ...NAME, names: 'namespaces' }),
  new Flag('--context <NAME>', "The kubeconfig's context", { names: 'contexts' }),
  ...[
    ...FILES.map((name) => new Flag(`--${name} <FILE>`, '', { names: 'files' })),
    ...TEXTS.split(' ').map((name) => new Flag(`--${name} <TEXT>`, '')),
    ...BOOLEANS.map((name) => new Flag(`--${name} [=false]`, '', BOOLEAN)),
    new Flag('-s, --server <URL>', ''),
    new Flag('-v, --v <LEVEL>', ''),
  ].map((flag) => flag.hideHelp()),
];

/** Hands on each of kubectl's own among these flags, as often as it is given. */
export function kubectlFor(flags: string[], exceptLast?: string): Kubectl {
  const given: string[] = [];
  const reader = new Command().exitOverride().configureOutput({ outputError: () => undefined });
  for (const flag of KUBECTL_FLAGS) {
    reader.addOption(flag);
    reader.on(`option:${flag.name()}`, (value?: string | null) => given.push(`--${flag.name()}=${value ?? 'true'}`));
  }
  reader.parseOptions(flags);
  const last = exceptLast ? given.findLastIndex((flag) => flag.startsWith(`--${exceptLast}=`)) : -1;
  return new Kubectl(given.filter((_, at) => at !== last));
}
