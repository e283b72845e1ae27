import { readFileSync } from 'node:fs';

/** The package's `scripts` is one folder up from here, in the source and in the bundle alike. */
export function podScript(name: 'inspect' | 'inspect.sql' | 'top.sql'): string {
  return readFileSync(new URL(`../scripts/${name}`, import.meta.url), 'utf8');
}
