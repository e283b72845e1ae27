import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';

export const ROOT = join(import.meta.dirname, '../../..');

const Strings = z.record(z.string(), z.string());
const Manifest = z.object({
  name: z.string(),
  exports: z.union([z.string(), Strings]).default({}),
  /** What to ship besides the code. */
  files: z.array(z.string()).default([]),
  sideEffects: z.boolean().optional(),
  nx: z.object({ tags: z.array(z.string()) }),
  dependencies: Strings.default({}),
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

/** Each name by which it is imported, with that file's path. A fixture is exported only for this repository's tests. */
export function entriesOf({ folder, manifest: { name, exports } }: Package): [specifier: string, path: string][] {
  return Object.entries(typeof exports === 'string' ? { '.': exports } : exports)
    .filter(([, path]) => /(?<!\*|\.fixture)\.ts$/.test(path))
    .map(([key, path]) => [join(name, key), join(folder, path)]);
}
