/** Following an operation to its end. */
import type { Invocation } from './cli/invocation.ts';
import { Failure } from './exit.ts';
import { watch, type Objects, type OurKind } from './objects.ts';
import { commandLine, remark, span } from './text.ts';

const SILENCE_MS = 60_000;

/**
 * Shows each new thing that `progress` says of the object, and returns the object once it says `true`.
 * `progress` throws if the operation has failed.
 */
export async function follow<K extends OurKind>(
  { kubectl, flags }: Invocation,
  kind: K,
  { metadata }: Objects[K],
  progress: (object: Objects[K]) => true | string | Promise<true | string>,
): Promise<Objects[K]> {
  const began = Date.now();
  const limitMs = flags.timeout;
  const doctor = commandLine([
    ...['kubectl', 'howdah', 'doctor', `${kind.toLowerCase()}/${metadata.name}`],
    ...['-n', metadata.namespace ?? '', ...kubectl.clusterFlags],
  ]);
  const silence = setTimeout(
    () => remark(`Nothing new for a minute. To see whether it is stuck: ${doctor}`),
    SILENCE_MS,
  );
  let said = '';
  try {
    for await (const object of watch(kubectl, kind, metadata, limitMs ? AbortSignal.timeout(limitMs) : undefined)) {
      const message = await progress(object);
      if (message === true) return object;
      if (message === said) continue;
      remark(`${span(Date.now() - began).padStart(5)}  ${message}`);
      said = message;
      silence.refresh();
    }
  } catch (error) {
    if (!(error instanceof Failure) || error.kind !== 'unreachable') throw error;
    throw new Failure('unreachable', `It has been asked for, but cannot be followed: ${error.message}`);
  } finally {
    clearTimeout(silence);
  }
  throw new Failure(
    'timeout',
    `Gave up waiting after ${span(limitMs ?? 0)}. The request stands. To see why: ${doctor}`,
  );
}

export const NOT_SEEN_YET = 'Waiting for its controller.';
