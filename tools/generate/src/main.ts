/** Rewrites every derived file. With `--check` it writes nothing, and fails if any is stale. */
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { derivedFiles } from './files.ts';

const check = process.argv.includes('--check');
const stale: string[] = [];

for (const [path, text] of await derivedFiles()) {
  if ((await readFile(path, 'utf8').catch(() => undefined)) === text) continue;
  stale.push(path);
  if (check) continue;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text);
  console.log(`Wrote ${path}`);
}

if (check && stale.length > 0) {
  console.error(
    `These files are out of date. Run \`npm run generate\`.\n${stale.map((path) => `  ${path}`).join('\n')}`,
  );
  process.exitCode = 1;
}
