import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';

export const ROOT = join(import.meta.dirname, '../../..');

const Versions = z.record(z.string(), z.string());
const Manifest = z.looseObject({
  name: z.string(),
  version: z.string(),
  exports: z.union([z.string(), Versions]).optional(),
  bin: Versions.optional(),
  /** What to ship besides the code. */
  files: z.array(z.string()).default([]),
  nx: z.object({ tags: z.array(z.string()) }),
  dependencies: Versions.default({}),
});

export interface Package {
  /** From the repository's root. */
  folder: string;
  manifest: z.infer<typeof Manifest>;
}

export function genericPackages(): Package[] {
  return globSync('{libs,tools}/*/package.json', { cwd: ROOT })
    .sort()
    .map((path) => ({
      folder: dirname(path),
      manifest: Manifest.parse(JSON.parse(readFileSync(join(ROOT, path), 'utf8'))),
    }))
    .filter(({ manifest }) => manifest.nx.tags.includes('scope:generic'));
}

/** A fixture is exported only for this repository's tests. */
export function entriesOf({ manifest: { exports = {} } }: Package): Record<string, string> {
  const all = typeof exports === 'string' ? { '.': exports } : exports;
  return Object.fromEntries(Object.entries(all).filter(([, path]) => !path.endsWith('.fixture.ts')));
}

/** It stays `private`, so that nobody publishes it by accident under a scope that is not theirs. */
export function packedManifest(one: Package, all: Package[]): object {
  const { manifest } = one;
  const { nx, files, scripts, devDependencies, dependencies, ...kept } = manifest;
  const entries = Object.entries(entriesOf(one));
  const pinned = Object.entries(dependencies).map(([name, range]) => {
    if (!name.startsWith('@howdah/')) return [name, range] as const;
    const version = all.find((other) => other.manifest.name === name)?.manifest.version;
    if (version) return [name, version] as const;
    throw new Error(`${manifest.name} depends on ${name}, which is not packed. Tag that scope:generic, or drop it.`);
  });
  return {
    ...kept,
    engines: { node: '>=24' },
    // TypeScript finds each declaration file beside its JavaScript.
    exports: Object.fromEntries(entries.map(([key, path]) => [key, path.replace(/\.ts$/, '.js')])),
    bin:
      kept.bin &&
      Object.fromEntries(Object.entries(kept.bin).map(([key, path]) => [key, path.replace(/\.ts$/, '.js')])),
    dependencies: Object.fromEntries(pinned),
  };
}
