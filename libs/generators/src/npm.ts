import { spawnSync } from 'node:child_process';
import { readJson, writeJson, type Tree } from '@nx/devkit';
import * as z from 'zod';

const Strings = z.record(z.string(), z.string());
const Manifest = z.looseObject({
  name: z.string().optional(),
  scripts: Strings.optional(),
  dependencies: Strings.optional(),
  devDependencies: Strings.optional(),
});
type Manifest = z.infer<typeof Manifest>;

export function readManifest(tree: Tree, path: string): Manifest {
  const written = z.looseObject({}).parse(readJson(tree, path));
  // zod would move the keys that it knows to the front.
  return { ...written, ...Manifest.parse(written) };
}

export function hasDependency({ dependencies, devDependencies }: Manifest, name: string): boolean {
  return name in { ...dependencies, ...devDependencies };
}

/** Adds those that the manifest has in neither list. */
export function addDependencies(
  tree: Tree,
  path: string,
  wanted: Pick<Manifest, 'dependencies' | 'devDependencies'>,
): boolean {
  const manifest = readManifest(tree, path);
  let added = false;
  for (const list of ['dependencies', 'devDependencies'] as const) {
    const missing = Object.entries(wanted[list] ?? {}).filter(([name]) => !hasDependency(manifest, name));
    if (missing.length === 0) continue;
    const all = [...Object.entries(manifest[list] ?? {}), ...missing];
    manifest[list] = Object.fromEntries(all.sort(([a], [b]) => a.localeCompare(b)));
    added = true;
  }
  if (added) writeJson(tree, path, manifest);
  return added;
}

/** For Nx to call once the files are on disk. */
export function installAndGenerate(tree: Tree, install: boolean): () => void {
  const commands = [...(install ? [['install', '--no-audit', '--no-fund']] : []), ['run', '--silent', 'generate']];
  return () => {
    for (const [index, args] of commands.entries()) {
      if (spawnSync('npm', args, { cwd: tree.root, stdio: 'inherit' }).status === 0) continue;
      const left = commands.slice(index).map((command) => `npm ${command.join(' ')}`);
      throw new Error(
        `The files are written, but a command failed. Fix the fault above, then run: ${left.join(' && ')}`,
      );
    }
  };
}
