#!/usr/bin/env node
import '../node-version.ts';

// An older Node could not even parse it, so it is imported only after that check.
const { howdah } = await import('./howdah.ts');

try {
  howdah(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
