import { ESTABLISHED, report, waitUntil } from '@howdah/sandbox';
import type { Command } from '../command.ts';
import { findTarget, type KubeObject, present, type Target } from './target.ts';

export const deploy: Command = {
  usage: `Usage: npm run deploy -- --context CONTEXT [--from PATH] [--namespace NAME]

Installs or upgrades Howdah with kubectl, and waits until the controllers are available.

  --context CONTEXT  The cluster, by its name in your kubeconfig
  --from PATH        A file of manifests, or a folder with a kustomization (default: dist/release/install.yaml)
  --namespace NAME   For manifests that name none, such as config/namespaced`,

  async run(args) {
    await install(await findTarget(args, 'dist/release/install.yaml'));
  },
};

const APPLY = ['apply', '--server-side', '--force-conflicts'];

export async function install(target: Target): Promise<void> {
  const { context, namespace: given, objects, kubectl } = target;
  const crds = objects.filter(({ kind }) => kind === 'CustomResourceDefinition');
  const others = objects.filter((object) => !crds.includes(object));

  report(`Applying ${objects.length} objects to "${context}"`);
  const dying = (await present(target, crds)).some(isBeingDeleted);
  await applyCrds(target, crds);
  await renewGuard(target);
  await kubectl(APPLY, others);
  if (dying) await replaceCrds(target, crds);

  for (const deployment of objects.filter(({ kind }) => kind === 'Deployment')) {
    const { name, namespace = given } = deployment.metadata;
    await kubectl(['rollout', 'status', '--timeout=300s'], [deployment]).catch((cause: unknown) => {
      const look = `kubectl --context ${context} describe pods${namespace ? ` --namespace ${namespace}` : ''}`;
      const hint = 'A private registry needs a release made with --pull-secret, and that Secret in the namespace.';
      throw new Error(`${name} did not become available. See why with:\n  ${look}\n${hint}`, { cause });
    });
    report(`${name} is available`);
  }
}

function isBeingDeleted({ metadata }: KubeObject): boolean {
  return metadata.deletionTimestamp !== undefined;
}

async function applyCrds({ kubectl }: Target, crds: readonly KubeObject[]): Promise<void> {
  await kubectl(APPLY, crds);
  for (const state of ESTABLISHED) await kubectl(['wait', state], crds);
}

/** A guard that has outlived a `kubectl delete` still works, but only a new one is rid of its deletion mark. */
async function renewGuard(target: Target): Promise<void> {
  const guard = target.objects.filter(
    ({ kind, metadata }) => kind.startsWith('ValidatingAdmissionPolicy') && metadata.name === 'howdah-guard',
  );
  const marked = (await present(target, guard)).filter(isBeingDeleted);
  if (marked.length === 0) return;
  await target.kubectl(['patch', '--type=merge', '--patch={"metadata":{"finalizers":null}}'], marked);
  await target.kubectl(APPLY, guard);
}

/** Each is put back as soon as it has gone, because a controller that has yet to let go cannot start without it. */
async function replaceCrds(target: Target, crds: readonly KubeObject[]): Promise<void> {
  report('The CRDs are being deleted. Waiting for the controllers to let go of their objects, which keeps the data.');
  const obstacle = async (): Promise<string | undefined> => {
    const found = await present(target, crds);
    const gone = crds.filter((crd) => !found.some(({ metadata }) => metadata.name === crd.metadata.name));
    await applyCrds(target, gone);
    const left = found.filter(isBeingDeleted).map(({ metadata }) => metadata.name);
    if (left.length === 0) return undefined;
    return `there are still ${left.join(' and ')}. See that their controllers run, and deploy again.`;
  };
  await waitUntil('the old CRDs are gone', obstacle, { seconds: 600, everyMs: 1000 });
  report('The CRDs are back. Apply your Databases, Users and Backups again: each Database adopts its volumes.');
}
