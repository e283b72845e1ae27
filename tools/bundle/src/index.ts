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

/** By module, the files of it that the way to the API server needs. */
const NEEDED: Partial<Record<string, string>> = {
  './gen/index.js': `export { createConfiguration } from './gen/configuration.js';
    export { ServerConfiguration } from './gen/servers.js';`,
  undici: `export { default as Agent } from 'undici/lib/dispatcher/agent.js';
    export { default as Pool } from 'undici/lib/dispatcher/pool.js';
    export { default as ProxyAgent } from 'undici/lib/dispatcher/proxy-agent.js';
    export const fetch = (...all) => require('undici').fetch(...all);`,
};

/** A bundle cannot leave out the rest of those by itself, and it would cost 14 MiB for as long as the app runs. */
const onlyNeeded: Plugin = {
  name: 'only-needed',
  setup(bundler) {
    bundler.onResolve({ filter: /^(undici|\.\/gen\/index\.js)$/ }, ({ path, importer, resolveDir }) =>
      /\/(client-node\/dist\/(config|gen\/http\/isomorphic-fetch)|kube\/\w+\/transport)\.[jt]s$/.test(importer)
        ? { path, namespace: 'needed', pluginData: resolveDir }
        : undefined,
    );
    bundler.onLoad({ filter: /^/, namespace: 'needed' }, ({ path, pluginData }) => ({
      resolveDir: String(pluginData),
      contents: NEEDED[path],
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
  plugins: [lazyBuiltins, onlyNeeded],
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
