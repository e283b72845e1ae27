/** The two ways to ask for something: a new object, or an annotation on one that exists. */
import type { Invocation } from './cli/invocation.ts';
import { Exit, Failure } from './exit.ts';
import type { Kubectl } from './kubectl.ts';
import { API_VERSION, parseObject, RESOURCE, type Objects, type OurKind } from './objects.ts';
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

/** Null removes an annotation. */
export async function annotate<K extends OurKind>(
  kubectl: Kubectl,
  kind: K,
  name: string,
  annotations: Record<string, string | null>,
): Promise<Objects[K]> {
  const patch = `--patch=${JSON.stringify({ metadata: { annotations } })}`;
  return parseObject(
    kind,
    await kubectl.run(['patch', `${RESOURCE[kind]}/${name}`, '--type=merge', patch, '--output=json']),
  );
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
