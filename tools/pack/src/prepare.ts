/**
 * Fills dist/package, which is what the root package.json ships. npm runs this before it packs the repository, and when
 * it installs from a git URL. Node strips no types inside node_modules, so the libs are compiled.
 */
import { cpSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '@howdah/host';
import { z } from 'zod';
import { compile } from './compile.ts';
import { undeclaredImports, withRelativeImports } from './imports.ts';
import { entriesOf, genericPackages, ROOT } from './packages.ts';

const OUT = join(ROOT, 'dist/package');
const PLUGIN = 'tools/kubectl-howdah';

const Versions = z.record(z.string(), z.string());
const Root = z.object({ dependencies: Versions, peerDependencies: Versions });

const copy = (path: string): void => cpSync(join(ROOT, path), join(OUT, path), { recursive: true });
const read = (path: string): string => readFileSync(join(OUT, path), 'utf8');

rmSync(OUT, { recursive: true, force: true });
const packages = genericPackages();
compile(packages, OUT);
const entries = new Map(packages.flatMap(entriesOf));
for (const path of globSync('**/*.{js,d.ts}', { cwd: OUT }))
  writeFileSync(join(OUT, path), withRelativeImports(path, read(path), entries));

const { dependencies, peerDependencies } = Root.parse(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')));
const reachable = globSync(['**/*.js', 'libs/howdah/**/*.d.ts'], { cwd: OUT });
const undeclared = undeclaredImports(reachable, read, Object.keys({ ...dependencies, ...peerDependencies }));
if (undeclared.length > 0)
  throw new Error(`Add to the root package.json's dependencies:\n  ${undeclared.join('\n  ')}`);

for (const { folder, manifest } of packages) {
  for (const path of manifest.files) copy(join(folder, path));
  writeFileSync(
    join(OUT, folder, 'package.json'),
    JSON.stringify({ type: 'module', sideEffects: manifest.sideEffects }),
  );
}
await run([process.execPath, join(ROOT, PLUGIN, 'src/build.ts'), join(OUT, PLUGIN, 'dist')]);
copy(join(PLUGIN, 'scripts'));
const { scripts, devDependencies, ...plugin } = z
  .looseObject({})
  .parse(JSON.parse(readFileSync(join(ROOT, PLUGIN, 'package.json'), 'utf8')));
writeFileSync(join(OUT, PLUGIN, 'package.json'), JSON.stringify(plugin));
