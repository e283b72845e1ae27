/** Bundles the plugin into `dist`, or the folder given, with no package left to install, for a Node as old as 20. */
import { copyFile, mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { bundledPackages, recordPackage } from '@howdah/bundle';
import { build, type Plugin } from 'esbuild';

const PROGRAMS = { 'kubectl-howdah': 'src/main.ts', 'kubectl_complete-howdah': 'src/complete-main.ts' };

const BUNDLED =
  /^(commander|zod|modern-tar|@howdah\/(agent-protocol|api|conditions|jobs|kube|postgres\/session-settings))$/;

/** The libs' entry files also lead to a Kubernetes client, which is slow to load and needs a newer Node. */
const onlyWhatIsUsed: Plugin = {
  name: 'only-what-is-used',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\.?\/.*\.ts$/ }, ({ path, resolveDir, kind }) =>
      kind === 'entry-point' ? undefined : { path: join(resolveDir, path), sideEffects: false },
    );
    bundler.onResolve({ filter: /^[@a-z]/ }, ({ path, kind }) =>
      kind === 'entry-point' || BUNDLED.test(path) ? undefined : { path, external: true, sideEffects: false },
    );
  },
};

const absWorkingDir = dirname(import.meta.dirname);
const dist = process.argv[2] ?? join(absWorkingDir, 'dist');
const { metafile, outputFiles } = await build({
  absWorkingDir,
  entryPoints: PROGRAMS,
  outdir: dist,
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.10',
  // commander 14 is the last for Node 20. It is CommonJS, and so needs a `require` for Node's own modules.
  banner: {
    js: "#!/usr/bin/env node\nimport { createRequire } from 'node:module'; const require = createRequire(import.meta.url);",
  },
  plugins: [onlyWhatIsUsed],
  minifyWhitespace: true,
  lineLimit: 200,
  metafile: true,
  write: false,
});
const [absent] = Object.values(metafile.outputs)
  .flatMap(({ imports }) => imports)
  .filter(({ external, path }) => external && !path.startsWith('node:'));
if (absent) throw new Error(`The plugin needs ${absent.path}, which BUNDLED leaves out.`);

// `dist` is on the sandbox's path, and may be in use while it is packed. So each file is replaced whole.
await mkdir(dist, { recursive: true });
const written: string[] = [];
for (const { path, contents } of outputFiles) {
  const isProgram = basename(path, '.js') in PROGRAMS;
  const name = basename(path, isProgram ? '.js' : undefined);
  await writeFile(`${path}.draft`, contents, { mode: isProgram ? 0o755 : 0o644 });
  await rename(`${path}.draft`, join(dist, name));
  written.push(name);
}
for (const name of await readdir(dist)) if (!written.includes(name)) await rm(join(dist, name), { recursive: true });
await copyFile(join(absWorkingDir, '../../LICENSE'), join(dist, 'LICENSE'));
for (const folder of bundledPackages(metafile))
  await recordPackage(join(absWorkingDir, folder), join(dist, 'packages'));
