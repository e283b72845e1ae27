/** Bundles the app in the current folder into `dist/main.mjs`, the only file that its image needs besides Node. */
import { build } from 'esbuild';

await build({
  entryPoints: ['src/main.ts'],
  outfile: 'dist/main.mjs',
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node24',
  // V8 keeps the source text in memory, so whitespace counts. Names stay, for readable stack traces.
  minifyWhitespace: true,
  lineLimit: 200,
  legalComments: 'linked',
  external: ['pg-native'],
  // CommonJS dependencies call require(), which an ES module lacks.
  banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" },
});
