import { Deployment, type Kube } from '@howdah/kube';

export interface StandIn extends AsyncDisposable {
  /** The settings with which a process takes the deployed one's place. */
  readonly env: NodeJS.ProcessEnv;
  readonly servesWebhooks: boolean;
}

/**
 * Scales an app's Deployment, if there is one, to 0 until the result is disposed of. The Lease keeps the two from
 * overlapping.
 */
export async function standInFor(
  kube: Kube,
  ref: { name: string; namespace: string },
  takesWebhooks = false,
): Promise<StandIn | undefined> {
  const spec = (await kube.get(Deployment, ref))?.spec;
  if (!spec) return undefined;
  const { env = [], ports = [] } = spec.template.spec?.containers[0] ?? {};
  const servesWebhooks = ports.some(({ name }) => name === 'webhook');
  if (servesWebhooks && !takesWebhooks) {
    throw new Error(
      `The deployed ${ref.name} serves webhooks, so the API server would refuse writes while it was scaled to 0. ` +
        'To serve them here, give --webhook-host the name or address by which the API server reaches this machine.',
    );
  }

  const scale = (replicas: number): Promise<unknown> =>
    kube.patch(Deployment, ref, { spec: { replicas } }, { fieldManager: 'dev' });
  await scale(0);
  return {
    servesWebhooks,
    env: {
      ...Object.fromEntries(env.map(({ name, value }) => [name, value])),
      LEADER_ELECTION_NAMESPACE: ref.namespace,
    },
    async [Symbol.asyncDispose]() {
      // A Deployment found at 0 was left so by a run that was killed.
      await scale(spec.replicas || 1);
    },
  };
}
