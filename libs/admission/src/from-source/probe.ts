/** Whether the API server can call this process. Only one ConfigMap leads to this hook, and it is too invalid to be stored. */
import { sleep } from '@howdah/clock';
import type { Webhook, WebhookHost } from '@howdah/controller';
import { ApiError, ConfigMap } from '@howdah/kube';
import { TRUSTERS } from '../certificates/trusters.ts';
import { configurationName } from '../names.ts';
import { redirectConfiguration, type Address } from './redirect.ts';

const TRIES = 100;

export function probeFor(host: WebhookHost): {
  hook: Webhook;
  whyUnreachable(at: Address): Promise<string | undefined>;
} {
  const { app, kube, clock } = host;
  const labels = { [`${app.group}/dev-probe`]: app.name };
  const called = new AbortController();
  const hook: Webhook = {
    type: 'mutating',
    kind: ConfigMap,
    path: '/dev-probe',
    rules: [],
    server: { settings: {}, start: () => Promise.resolve(undefined) },
    registration: {
      admissionReviewVersions: ['v1'],
      sideEffects: 'None',
      rules: [{ apiGroups: [''], apiVersions: ['v1'], resources: [ConfigMap.plural], operations: ['CREATE'] }],
      objectSelector: { matchLabels: labels },
      timeoutSeconds: 3,
    },
    answer() {
      called.abort();
      return Promise.resolve({});
    },
  };

  async function ask(address: Address): Promise<string | undefined> {
    await using stack = new AsyncDisposableStack();
    stack.use(await redirectConfiguration(host, TRUSTERS.mutating, `probe.${configurationName(app)}`, [hook], address));
    const invalid = { metadata: { name: '-', namespace: 'default', labels } };
    // The API server takes up a configuration a moment after it has stored it.
    for (let tries = 0; !called.signal.aborted; tries++) {
      if (tries === TRIES) return 'It did not try to.';
      await sleep(clock, 100);
      await kube.create(ConfigMap, invalid, { fieldManager: 'dev' }).catch((error: unknown) => {
        if (!called.signal.aborted && !(error instanceof ApiError && error.code === 422)) throw error;
      });
    }
    return undefined;
  }
  return { hook, whyUnreachable: (address) => ask(address).catch(String) };
}
