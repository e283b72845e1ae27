import { report } from '@howdah/host';
import { checkoutPath } from '../checkout.ts';
import { ESTABLISHED, kubectl, kubectlGet } from '../cluster/kubectl.ts';
import { ObjectList } from '../cluster/objects.ts';
import { together } from '../host/together.ts';
import type { BuiltImages } from '../images/build.ts';
import { controllerNames, howdahImage } from '../images/list.ts';
import { otlpEndpoint } from '../observe/observers.ts';
import type { Sandbox } from '../sandbox.ts';

const namespace = '--namespace=howdah-system';

/** An image keeps its tag when it is rebuilt, so each Deployment notes which build it was last started with. */
const digestAnnotation = 'sandbox.howdah.dev/image-digest';

/** Installs the controllers, restarts those whose image has changed, and waits until all are available. */
export async function deployControllers(sandbox: Sandbox, images: BuiltImages): Promise<void> {
  const { items: before } = await kubectlGet(sandbox, ObjectList, 'deployments', namespace);
  report('Applying config/default');
  await kubectl(sandbox, 'apply', '--server-side', '--force-conflicts', '--kustomize', checkoutPath('config/default'));
  const endpoint = otlpEndpoint(sandbox);
  const tracing = `OTEL_EXPORTER_OTLP_ENDPOINT${endpoint ? `=${endpoint}` : '-'}`;
  await kubectl(sandbox, 'set', 'env', 'deployments', '--all', namespace, tracing);

  await together(
    controllerNames().map(async (app) => {
      const deployment = `deployment/${app}`;
      const digest = images.get(howdahImage(app))?.digest ?? '';
      const existing = before.find(({ metadata }) => metadata.name === app);
      if (existing?.metadata.annotations[digestAnnotation] !== digest) {
        if (existing !== undefined) {
          report(`Restarting ${app}, whose image has changed`);
          await kubectl(sandbox, 'rollout', 'restart', deployment, namespace);
        }
        await kubectl(sandbox, 'annotate', '--overwrite', deployment, namespace, `${digestAnnotation}=${digest}`);
      }
      await kubectl(sandbox, 'rollout', 'status', deployment, namespace, '--timeout=120s').catch((cause: unknown) => {
        const look = `npm run -s sandbox -- exec kubectl logs ${deployment} ${namespace}`;
        throw new Error(`${app} did not become available. See why with:\n  ${look}`, { cause });
      });
    }),
  );
  for (const state of ESTABLISHED) await kubectl(sandbox, 'wait', state, 'customresourcedefinitions', '--all');
  report('The controllers are running');
}
