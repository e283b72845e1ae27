import { cp, rm } from 'node:fs/promises';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { bundledPackages, recordPackage } from './packages.ts';

export { bundledPackages, recordPackage };

/**
 * A bundle would import all of Node's modules at its top, and with them all that they load only on demand, such as the
 * whole of `fetch` for `node:http`. This way each loads when its first user does, which halves the start of a short command.
 */
const lazyBuiltins: Plugin = {
  name: 'lazy-builtins',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'builtin' } : undefined,
    );
    bundler.onLoad({ filter: /^/, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule('${path}');`,
    }));
  },
};

/** How an app is bundled, whatever its entry point and wherever the result goes. */
export const bundleOptions = {
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node24',
  // V8 keeps the source text in memory, so whitespace counts. Names stay, for readable stack traces.
  minifyWhitespace: true,
  lineLimit: 200,
  legalComments: 'linked',
  plugins: [lazyBuiltins],
  external: ['pg-native'],
  // CommonJS dependencies call require(), which an ES module lacks.
  banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" },
} satisfies BuildOptions;

/** Bundles the current folder's src/main.ts into `dist`, with these folders. That is all its image needs besides Node. */
export async function bundleApp(folders: string[] = []): Promise<void> {
  // The image keeps these files' modes, and its user does not own them.
  process.umask(0o022);
  await rm('dist', { recursive: true, force: true });
  const { metafile } = await build({
    ...bundleOptions,
    entryPoints: ['src/main.ts'],
    outfile: 'dist/main.mjs',
    metafile: true,
  });
  for (const folder of folders) await cp(folder, `dist/${folder}`, { recursive: true });
  for (const folder of ['.', ...bundledPackages(metafile)]) await recordPackage(folder, 'dist/packages');
}
