/** Node strips no types inside node_modules, so the libs, which run from source here, are compiled to be packed. */
import {
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  mkdtempDisposableSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { run } from '@howdah/host';
import { z } from 'zod';
import { compile } from './compile.ts';
import { undeclaredImports } from './imports.ts';
import { entriesOf, genericPackages, packedManifest, ROOT, type Package } from './packages.ts';

const USAGE = `Usage: npm run pack [-- FOLDER]

Packs the generic libs and the generators as npm tarballs, with JavaScript and types. FOLDER is dist/packages by default.`;

function assemble(one: Package, all: Package[], stage: string): string {
  const { folder, manifest } = one;
  const to = join(stage, folder);
  for (const path of [...manifest.files, 'README.md']) {
    if (existsSync(join(ROOT, folder, path))) cpSync(join(ROOT, folder, path), join(to, path), { recursive: true });
  }
  cpSync(join(ROOT, 'LICENSE'), join(to, 'LICENSE'));
  writeFileSync(join(to, 'package.json'), `${JSON.stringify(packedManifest(one, all), undefined, 2)}\n`);

  const peers = z.record(z.string(), z.string()).default({}).parse(manifest.peerDependencies);
  const declared = [manifest.name, ...Object.keys({ ...manifest.dependencies, ...peers })];
  const types = Object.values(entriesOf(one)).flatMap((path) =>
    path.endsWith('.ts') ? [path.replace(/ts$/, 'd.ts')] : [],
  );
  const entries = [...globSync('src/**/*.js', { cwd: to }), ...types];
  const undeclared = undeclaredImports(entries, (path) => readFileSync(join(to, path), 'utf8'), declared);
  if (undeclared.length > 0)
    throw new Error(`Add to the dependencies of ${folder}, whose\n  ${undeclared.join('\n  ')}`);
  return to;
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { help: { type: 'boolean', short: 'h' } },
    allowPositionals: true,
  });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  const [named, ...more] = positionals;
  if (more.length > 0) throw new Error(`Name one folder.\n\n${USAGE}`);
  // npm runs scripts from the repository's root, and notes where it was called.
  const destination = named ? resolve(process.env.INIT_CWD ?? '.', named) : join(ROOT, 'dist/packages');

  using stage = mkdtempDisposableSync(join(tmpdir(), 'howdah-pack-'));
  const packages = genericPackages();
  compile(packages, stage.path);
  const folders = packages.map((one) => assemble(one, packages, stage.path));

  if (!named) rmSync(destination, { recursive: true, force: true });
  mkdirSync(destination, { recursive: true });
  await run(['npm', 'pack', '--silent', '--ignore-scripts', `--pack-destination=${destination}`, ...folders], {
    cwd: stage.path,
  });
  console.log(`Packed ${packages.length} packages into ${destination}`);
}

try {
  await main();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
