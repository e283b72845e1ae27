import { run } from '@howdah/host';
import type { z } from 'zod';
import { kubectlCommand } from '../control-plane/kubectl.ts';
import type { Sandbox } from '../sandbox.ts';

export function kubectl(sandbox: Sandbox, ...args: string[]): Promise<string> {
  return run(kubectlCommand(sandbox.kubeconfig, args));
}

export async function kubectlGet<T>(sandbox: Sandbox, schema: z.ZodType<T>, ...args: string[]): Promise<T> {
  return schema.parse(JSON.parse(await kubectl(sandbox, 'get', '--output=json', ...args)));
}

/** For `kubectl wait`, one after the other. The second alone fails on a CRD so new that its conditions are null. */
export const ESTABLISHED: readonly string[] = [
  '--for=jsonpath={.status.conditions[0].type}',
  '--for=condition=Established',
];
