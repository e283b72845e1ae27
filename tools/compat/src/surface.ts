/** All of a release that something else can be written against, as far as it can be derived. */
import { toCrd } from '@howdah/crd';
import { howdah } from '@howdah/generate';
import { compareCrds } from './crds/compare.ts';
import { outlineOf, type Outline } from './crds/outline.ts';
import type { Finding } from './finding.ts';
import { compareNames, todaysNames } from './names.ts';

export interface Surface {
  crds: Record<string, Outline>;
  names: string[];
}

export async function todaysSurface(): Promise<Surface> {
  const crds = howdah.kinds.map((kind) => toCrd(kind));
  return {
    crds: Object.fromEntries(crds.map((crd) => [crd.metadata.name, outlineOf(crd)])),
    names: await todaysNames(),
  };
}

export function compareSurfaces(recorded: Surface, today: Surface): Finding[] {
  return [...compareCrds(recorded.crds, today.crds), ...compareNames(recorded.names, today.names)];
}
