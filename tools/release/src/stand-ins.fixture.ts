import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder of programs that only record how they were called, until the test ends. */
export function standIns(...programs: string[]): { folder: string; calls: () => string[] } {
  const folder = mkdtempSync(join(tmpdir(), 'howdah-stand-ins-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const program of programs) symlinkSync(join(import.meta.dirname, 'stand-in.fixture.ts'), join(folder, program));
  return { folder, calls: () => readFileSync(join(folder, 'calls'), 'utf8').trim().split('\n') };
}
