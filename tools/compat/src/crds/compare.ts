import type { Finding } from '../finding.ts';
import { compareKeywords } from './keywords.ts';
import { type Outline, parentOf } from './outline.ts';

type Version = Outline['versions'][string];

/** Both are keyed by the CRD's name. */
export function compareCrds(recorded: Record<string, Outline>, today: Record<string, Outline>): Finding[] {
  return Object.entries(recorded).flatMap(([name, before]) => {
    const now = today[name];
    if (!now) return [{ path: name, change: 'was removed', cure: 'Put the kind back, with its group and plural' }];
    const versions = Object.entries(before.versions).flatMap(([version, was]) => [
      ...compareVersion(`${name}/${version}`, was, now.versions[version]),
    ]);
    return [...compareIdentity(name, before, now), ...versions];
  });
}

function* compareIdentity(path: string, before: Outline, now: Outline): Iterable<Finding> {
  const cure = 'Put it back';
  if (before.scope !== now.scope) yield { path, change: `changed its scope to ${now.scope}`, cure };
  for (const name of ['kind', 'listKind', 'singular'] as const) {
    if (before.names[name] !== now.names[name]) yield { path, change: `changed its ${name}`, cure };
  }
  for (const list of ['shortNames', 'categories'] as const) {
    for (const name of before.names[list]) {
      if (!now.names[list].includes(name)) yield { path, change: `lost ${name} from its ${list}`, cure };
    }
  }
}

function* compareVersion(path: string, before: Version, now: Version | undefined): Iterable<Finding> {
  if (!now || (before.served && !now.served)) {
    yield { path, change: now ? 'is no longer served' : 'was removed', cure: 'Go on serving it, beside any new one' };
    if (!now) return;
  }
  for (const [name, settings = {}] of Object.entries(before.subresources)) {
    const kept = now.subresources[name];
    if (!kept) yield { path, change: `lost its ${name} subresource`, cure: 'Put it back' };
    else if (Object.entries(settings).some(([key, value]) => kept[key] !== value)) {
      yield { path, change: `changed its ${name} subresource`, cure: `Put back ${JSON.stringify(settings)}` };
    }
  }
  for (const field of Object.keys({ ...before.fields, ...now.fields })) {
    // Only the top of a subtree that came or went is reported.
    const parent = parentOf(field);
    if (parent !== undefined && !(parent in before.fields && parent in now.fields)) continue;
    const [was, is, at] = [before.fields[field], now.fields[field], path + field];
    if (!is) yield { path: at, change: 'was removed', cure: 'Put it back, or stored objects lose it' };
    else if (was) yield* compareKeywords(was, is).map((fault) => ({ path: at, ...fault }));
    else if (is.required) yield { path: at, change: 'is new and required', cure: 'Make it optional' };
  }
}
