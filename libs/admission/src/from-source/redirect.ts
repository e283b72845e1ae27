/** Changes to what the API server calls, each of which can be undone, also by the run after one that was killed. */
import type { Webhook, WebhookHost } from '@howdah/controller';
import type { Kind, KubeObject, MergePatch } from '@howdah/kube';
import { z } from 'zod';
import { TRUSTERS, type Truster } from '../certificates/trusters.ts';
import { webhookManifests } from '../manifests.ts';

export type Address = Record<'url' | 'caBundle', string>;

type Host = Pick<WebhookHost, 'app' | 'kube'>;

const asDev = { fieldManager: 'dev' };
/** Null for an object that was not there. */
const Undo = z.object({ back: z.record(z.string(), z.unknown()), managedFields: z.unknown() }).nullable();
/** While this is there, cert-manager puts its own CA back. */
const INJECTED = 'cert-manager.io/inject-ca-from';

/** It holds the patch that puts the object back. */
const undoKey = ({ app }: Host): string => `${app.group}/before-dev`;

export async function redirectConfiguration(
  host: Host,
  kind: Kind<Truster>,
  name: string,
  hooks: Webhook[],
  address: Address,
): Promise<AsyncDisposable | undefined> {
  const placement = { namespace: `${host.app.name}-system`, labels: {}, ...address };
  const webhooks =
    webhookManifests({ ...host.app, webhooks: () => hooks }, placement)?.configurations[0]?.webhooks ?? [];
  const stored = await host.kube.get(kind, { name }, { managedFields: true });
  if (stored) return change(host, kind, stored, { webhooks }, { webhooks: stored.webhooks ?? null });
  if (webhooks.length === 0) return undefined;
  const manifest = { metadata: { name, annotations: { [undoKey(host)]: 'null' } }, webhooks };
  await host.kube.create<KubeObject>(kind, manifest, asDev);
  return { [Symbol.asyncDispose]: () => undo(host, kind, name) };
}

export async function redirectConversion(host: Host, name: string, to: Address): Promise<AsyncDisposable> {
  const stored = await host.kube.get(TRUSTERS.converting, { name }, { managedFields: true });
  const was = stored?.spec?.conversion?.webhook?.clientConfig;
  if (!was) throw new Error(`The cluster has no CRD ${name} with a conversion webhook. Apply config/crd first.`);
  const patch = (clientConfig: object): MergePatch => ({
    spec: { conversion: { webhook: { clientConfig: { service: null, url: null, caBundle: null, ...clientConfig } } } },
  });
  return change(host, TRUSTERS.converting, stored, patch(to), patch(was));
}

async function change(
  host: Host,
  kind: Kind,
  stored: KubeObject,
  patch: MergePatch,
  back: MergePatch,
): Promise<AsyncDisposable> {
  const { name, annotations = {} } = stored.metadata;
  const noted = {
    back: { ...back, metadata: { annotations: { [INJECTED]: annotations[INJECTED] } } },
    managedFields: 'managedFields' in stored.metadata ? stored.metadata.managedFields : undefined,
  };
  const metadata = {
    annotations: { [INJECTED]: null, [undoKey(host)]: annotations[undoKey(host)] ?? JSON.stringify(noted) },
  };
  await host.kube.patch(kind, { name }, { ...patch, metadata }, asDev);
  return { [Symbol.asyncDispose]: () => undo(host, kind, name) };
}

async function undo(host: Host, kind: Kind, name: string): Promise<void> {
  const text = (await host.kube.get(kind, { name }))?.metadata.annotations?.[undoKey(host)];
  if (text === undefined) return;
  const noted = Undo.parse(JSON.parse(text));
  if (!noted) {
    await host.kube.delete(kind, { name });
    return;
  }
  await host.kube.patch(kind, { name }, noted.back, asDev);
  // Otherwise the fields would be ours from now on, and the next server-side apply could neither change nor remove them.
  const metadata = { managedFields: noted.managedFields, annotations: { [undoKey(host)]: null } };
  await host.kube.patch(kind, { name }, { metadata }, asDev);
}
