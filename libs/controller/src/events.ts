/** Events, as `kubectl describe` shows them: one line for each thing, with a count if it happened again. */
import { ApiError, Event, type Kube, type KubeObject, type Manifest, type WriteOptions } from '@howdah/kube';
import { childName, digest } from '@howdah/naming';

export interface EventReport {
  reason: string;
  message: string;
  type?: 'Normal' | 'Warning';
}

const LONGEST_NOTE_BYTES = 1024;
/** The version of the object at the last occurrence. A pass that is repeated finds its own, and adds nothing. */
const VERSION_NOTE = 'resource-version';

export async function recordEvent(
  kube: Kube,
  { apiVersion, kind, metadata: { name, namespace, uid, resourceVersion } }: KubeObject,
  { reason, message, type = 'Normal' }: EventReport,
  now: number,
  options: WriteOptions,
): Promise<void> {
  const time = new Date(now).toISOString().replace('Z', '000Z');
  const ref = { name: childName(name, digest([uid, reason, message], 16)), namespace: namespace ?? 'default' };
  const annotations = { [VERSION_NOTE]: resourceVersion };
  const event: Manifest<Event> = {
    metadata: { ...ref, annotations },
    regarding: { apiVersion, kind, name, namespace, uid },
    eventTime: time,
    reportingController: options.fieldManager,
    reportingInstance: options.fieldManager,
    action: 'Reconcile',
    type,
    reason,
    note: new TextDecoder().decode(Buffer.from(message).subarray(0, LONGEST_NOTE_BYTES), { stream: true }),
  };
  try {
    await kube.create(Event, event, options);
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== 409) throw error;
    const earlier = await kube.get(Event, ref, options);
    if (!earlier || earlier.metadata.annotations?.[VERSION_NOTE] === resourceVersion) return;
    const series = { count: (earlier.series?.count ?? 1) + 1, lastObservedTime: time };
    await kube.patch(Event, ref, { metadata: { annotations }, series }, options);
  }
}
