import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createAuthority, issue } from '@howdah/pki';
import { onSandboxNetwork } from '@howdah/sandbox';
import { kubectl, sandbox } from './cluster.ts';

/** Makes one of the changes of `scripts/change-pods.ts` to each new pod of the namespace. Resolves to what ends that. */
export async function changePods({ name: namespace }, change) {
  const authority = await createAuthority('Webhook', Date.now());
  const pair = await issue(authority, { commonName: 'webhook', dnsNames: ['localhost'] }, Date.now());
  const [program, ...args] = onSandboxNetwork(sandbox, [process.execPath, 'e2e/scripts/change-pods.ts']);
  const server = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  server.stdin.write(`${JSON.stringify(pair)}\n`);
  const port = Number(await once(server.stdout, 'data'));
  const configuration = JSON.stringify({
    apiVersion: 'admissionregistration.k8s.io/v1',
    kind: 'MutatingWebhookConfiguration',
    metadata: { name: change },
    webhooks: [
      {
        name: `${change}.example.com`,
        admissionReviewVersions: ['v1'],
        sideEffects: 'None',
        clientConfig: { url: `https://localhost:${port}/${change}`, caBundle: btoa(authority.cert) },
        namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': namespace } },
        rules: [{ apiGroups: [''], apiVersions: ['v1'], resources: ['pods'], operations: ['CREATE'] }],
      },
    ],
  });
  await kubectl(['apply', '--filename=-'], configuration);
  return async () => {
    await kubectl(['delete', '--filename=-'], configuration);
    server.stdin.end();
  };
}
