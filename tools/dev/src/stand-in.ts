import { z } from 'zod';

const NAMESPACE = 'howdah-system';

const Variable = z.object({ name: z.string(), value: z.string().optional() });
const Pod = z.object({ containers: z.array(z.object({ env: z.array(Variable).default([]) })) });
const Deployment = z.object({ spec: z.object({ replicas: z.number(), template: z.object({ spec: Pod }) }) });

export interface StandIn extends AsyncDisposable {
  /** The settings with which a process takes the deployed one's place. */
  readonly env: NodeJS.ProcessEnv;
}

/** Scales an app's Deployment to 0 until the result is disposed of. The Lease keeps the two from overlapping. */
export async function standInFor(app: string, kubectl: (args: string[]) => Promise<string>): Promise<StandIn> {
  const deployment = [`deployment/${app}`, `--namespace=${NAMESPACE}`];
  const { spec } = Deployment.parse(JSON.parse(await kubectl(['get', ...deployment, '--output=json'])));
  await kubectl(['scale', ...deployment, '--replicas=0']);

  const deployed = spec.template.spec.containers[0]?.env ?? [];
  return {
    env: {
      ...Object.fromEntries(deployed.map(({ name, value }) => [name, value])),
      LEADER_ELECTION_NAMESPACE: NAMESPACE,
      // It shares a node's ports with the control plane and with other runs.
      HEALTH_PORT: '0',
      METRICS_PORT: '0',
    },
    async [Symbol.asyncDispose]() {
      // A Deployment found at 0 was left so by a run that was killed.
      await kubectl(['scale', ...deployment, `--replicas=${spec.replicas || 1}`]);
    },
  };
}
