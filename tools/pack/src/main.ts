import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { run } from '@howdah/host';
import { ROOT } from './packages.ts';

const USAGE = `Usage: npm run pack [-- FOLDER]

Packs the generic libs, the generators and the kubectl plugin as one npm tarball. FOLDER is dist/packages by default.`;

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

  mkdirSync(destination, { recursive: true });
  const packed = await run(['npm', 'pack', '--loglevel=error', `--pack-destination=${destination}`], { cwd: ROOT });
  console.log(`Packed ${join(destination, packed.trim().split('\n').at(-1) ?? '')}`);
}

try {
  await main();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
