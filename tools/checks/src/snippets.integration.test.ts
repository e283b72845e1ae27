/**
 * The TypeScript in these pages is true. A block that begins with an import is a module: it must compile, and one that
 * imports `node:assert` is also run. Any other block must be quoted from a file that its page links to.
 */
import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';
import { afterAll, expect, test } from 'vitest';

const LIBS =
  'agent-protocol api cache clock conditions controller crd host jobs kube naming pki postgres predicates telemetry';
const PAGES = [
  ...LIBS.split(' ').map((lib) => `libs/${lib}/README.md`),
  ...['controllers', 'controller-settings', 'from-go', 'testing', 'watches'].map((page) => `docs/${page}.md`),
  ...['examples/bucket/README.md', 'examples/pod-labeller/README.md'],
];

const folder = mkdtempSync(join(tmpdir(), 'howdah-snippets-'));
symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
afterAll(() => rmSync(folder, { recursive: true }));

const read = (file) => readFileSync(file, 'utf8');
const blocksOf = (page) => read(page).match(/(?<=^```ts\n).*?(?=^```$)/gms) ?? [];
const linksOf = (page) => (read(page).match(/(?<=\]\()[^#)]+/g) ?? []).map((path) => resolve(dirname(page), path));
const unindented = (text) => text.replaceAll(/^ +/gm, '');

const modules = PAGES.flatMap((page) =>
  blocksOf(page)
    .filter((block) => block.startsWith('import '))
    .map((block, index) => {
      const file = join(folder, `${page.replaceAll('/', '-')}-${index + 1}.mts`);
      writeFileSync(file, block.replaceAll("from './", `from '${resolve(dirname(page))}/`));
      return file;
    }),
);

test.for(PAGES)('%s links to files that exist, and quotes them rightly', (page) => {
  const links = linksOf(page);
  expect(links.filter((file) => !existsSync(file))).toEqual([]);
  const sources = unindented(
    links
      .filter((file) => file.endsWith('.ts'))
      .map(read)
      .join(''),
  );
  const quotes = blocksOf(page).filter((block) => !block.startsWith('import '));
  expect(quotes.filter((quote) => !sources.includes(unindented(quote)))).toEqual([]);
});

test('every module compiles', () => {
  const { options } = ts.convertCompilerOptionsFromJson(JSON.parse(read('tsconfig.base.json')).compilerOptions, '.');
  const program = ts.createProgram(modules, options);
  const faults = modules
    .map((file) => program.getSourceFile(file))
    .flatMap((source) => [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)]);
  expect(modules.length).toBeGreaterThan(15);
  expect(ts.formatDiagnostics(faults, ts.createCompilerHost({}))).toBe('');
});

test.for(modules.filter((file) => read(file).includes('node:assert')))('what module %# asserts is so', async (file) => {
  await expect(import(file)).resolves.toBeDefined();
});
