/** The ways to ask for something: a new object, or a field or an annotation of one that exists. */
import { instanceNames } from '@howdah/api';
import type { Invocation } from './cli/invocation.ts';
import { Exit, Failure } from './exit.ts';
import { Refusal, type Kubectl } from './kubectl.ts';
import { API_VERSION, get, parseObject, RESOURCE, type Objects, type OurKind } from './objects.ts';
import { print, printJson } from './text.ts';

export function manifestOf(kind: OurKind, name: string, spec: object): string {
  return JSON.stringify({ apiVersion: API_VERSION, kind, metadata: { name }, spec });
}

/** Never changes an object that exists. With `--dry-run` it prints the manifest, and returns nothing. */
export async function create<K extends OurKind>(
  { kubectl, flags }: Invocation,
  kind: K,
  name: string,
  spec: object,
): Promise<Objects[K] | undefined> {
  const send = (...more: string[]): Promise<string> =>
    kubectl.run(['create', '--filename=-', '--validate=false', ...more], { input: manifestOf(kind, name, spec) });
  const dryRun = flags.dryRun ?? 'none';
  if (dryRun === 'none') return parseObject(kind, await send('--output=json'));

  // The server's answer has a uid and defaults in it, which do not belong in a file.
  if (dryRun === 'server') await send('--dry-run=server');
  print((await send('--dry-run=client', `--output=${flags.output ?? 'yaml'}`)).trimEnd());
  return undefined;
}

/** Null removes a field. With `metadata.resourceVersion` in the patch, it is refused if the object has changed. */
export async function patch<K extends OurKind>(
  kubectl: Kubectl,
  kind: K,
  name: string,
  change: object,
): Promise<Objects[K]> {
  const flags = ['--type=merge', `--patch=${JSON.stringify(change)}`, '--output=json'];
  return parseObject(kind, await kubectl.run(['patch', `${RESOURCE[kind]}/${name}`, ...flags]));
}

/** For a change that depends on what is there. The controller's writes to status do not get in its way. */
export async function update(
  kubectl: Kubectl,
  name: string,
  changeOf: (database: Objects['Database']) => { metadata?: object; spec?: object },
): Promise<Objects['Database']> {
  for (let triesLeft = 5; ; triesLeft--) {
    const database = await get(kubectl, 'Database', name);
    const change = changeOf(database);
    const metadata = { ...change.metadata, resourceVersion: database.metadata.resourceVersion };
    try {
      return await patch(kubectl, 'Database', name, { ...change, metadata });
    } catch (error) {
      if (!(error instanceof Refusal) || error.reason !== 'Conflict' || triesLeft === 0) throw error;
    }
  }
}

/** Null removes an annotation. */
export function annotate<K extends OurKind>(
  kubectl: Kubectl,
  kind: K,
  name: string,
  annotations: Record<string, string | null>,
): Promise<Objects[K]> {
  return patch(kubectl, kind, name, { metadata: { annotations } });
}

/** Ends a command that has changed something: with the object for `-o json`, and otherwise with the words. */
export function conclude({ flags }: Invocation, object: object, words: string): number {
  if (flags.output === 'json') printJson(object);
  else print(words);
  return Exit.ok;
}

/** A request to such a Database would lie there, and take effect at some later time that nobody chose. */
export function refuseIfIdle({ metadata: { name }, spec }: Objects['Database']): void {
  if (spec.paused) throw new Failure('failed', `Database "${name}" is paused. Remove spec.paused first.`);
  if (spec.replicas === 0) throw new Failure('failed', `Database "${name}" is asleep. Raise spec.replicas first.`);
}

/** `what` is the flag or operand that gave it. */
export function requireInstance(database: Objects['Database'], instance: string, what = 'INSTANCE'): void {
  const instances = instanceNames(database);
  if (!instances.includes(instance)) throw new Failure('misuse', `${what} must be one of ${instances.join(', ')}.`);
}

/** A time before a gap or an upgrade is left to the controller, which can look into the archive. */
export function refuseIfOutside({ metadata: { name }, spec, status }: Objects['Database'], time: string): void {
  if (!spec.archive) throw new Failure('failed', `Database "${name}" has no archive, so no earlier data is kept.`);
  // This machine's clock may be a little behind.
  if (Date.parse(time) > Date.now() + 300_000)
    throw new Failure('failed', `--time is ${time}, which has not come yet.`);
  const { window, earlierWindows } = status?.archive ?? {};
  if (window && !earlierWindows?.length && !status?.upgrade && Date.parse(time) < Date.parse(window.from))
    throw new Failure(
      'failed',
      `--time is before what Database "${name}" can restore, which is from ${window.from} to ${window.to}.`,
    );
}
