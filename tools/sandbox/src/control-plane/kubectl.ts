import { dirname, join } from 'node:path';
import type { Command } from '../host/run.ts';
import { condaProgram } from '../programs/conda.ts';

/** kubectl keeps its cache beside the kubeconfig, not in the person's home. */
export function kubectlCommand(kubeconfig: string, args: readonly string[]): Command {
  const cache = join(dirname(kubeconfig), 'kubectl-cache');
  return [condaProgram('kubernetes', 'kubectl'), `--kubeconfig=${kubeconfig}`, `--cache-dir=${cache}`, ...args];
}
