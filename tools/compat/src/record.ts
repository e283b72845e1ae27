/** A release's surface as a folder of files that diff well. */
import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { HOME } from './checkout.ts';
import { Outline } from './crds/outline.ts';
import type { Surface } from './surface.ts';

export const RELEASES = join(HOME, 'releases');

export function recordedReleases(): string[] {
  return globSync('*/names.txt', { cwd: RELEASES })
    .map((path) => dirname(path))
    .sort();
}

/** JSON that is spread over lines only to this depth. */
function shallowJson(value: unknown, depth: number, indent = ''): string {
  if (depth === 0 || typeof value !== 'object' || !value || Array.isArray(value)) return JSON.stringify(value);
  const lines = Object.entries(value).map(
    ([key, inner]) => `${indent} ${JSON.stringify(key)}: ${shallowJson(inner, depth - 1, `${indent} `)}`,
  );
  return `{\n${lines.join(',\n')}\n${indent}}`;
}

/** It replaces whatever the folder held. */
export function writeRecord(folder: string, { crds, names }: Surface): void {
  function write(path: string, text: string): void {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  rmSync(folder, { recursive: true, force: true });
  for (const [name, outline] of Object.entries(crds)) write(`crds/${name}.json`, `${shallowJson(outline, 4)}\n`);
  write('names.txt', `${names.join('\n')}\n`);
}

export function readRecord(folder: string): Surface {
  const read = (path: string): string => readFileSync(join(folder, path), 'utf8');
  const list = (pattern: string): string[] => globSync(pattern, { cwd: folder }).sort();
  return {
    crds: Object.fromEntries(
      list('crds/*.json').map((path) => [basename(path, '.json'), Outline.parse(JSON.parse(read(path)))]),
    ),
    names: read('names.txt').split('\n').filter(Boolean),
  };
}
