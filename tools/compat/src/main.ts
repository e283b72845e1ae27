import { join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { howdah } from '@howdah/generate';
import { check } from './check.ts';
import { ROOT } from './checkout.ts';
import { recordedReleases, RELEASES, writeRecord } from './record.ts';
import { todaysSurface } from './surface.ts';

const USAGE = `Usage: npm run compat -- check | record

check   Compares the CRDs, the settings and the metrics with those of each recorded release.
record  Records them as release ${howdah.version}, replacing any record of it. Never do that once it is out.`;

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { help: { type: 'boolean', short: 'h' } },
    allowPositionals: true,
  });
  const command = positionals.join(' ');
  if (values.help) {
    console.log(USAGE);
  } else if (command === 'record') {
    const folder = join(RELEASES, howdah.version);
    writeRecord(folder, await todaysSurface());
    console.log(`Recorded ${relative(ROOT, folder)}`);
  } else if (command === 'check') {
    const messages = check(await todaysSurface());
    if (messages.length > 0) throw new Error(messages.join('\n\n'));
    console.log(`Compatible with ${recordedReleases().join(', ')}`);
  } else {
    throw new Error(USAGE);
  }
}

try {
  await main();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
