/** `npm test`: every check and every test, quickest first. It goes on after a failure, and counts them all. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readTally, type Tally } from './tally.ts';

const CHECKS: Record<string, string[][]> = {
  format: [['prettier', '--check', '--log-level=warn', '.']],
  // Without a project graph, the module-boundary rule is skipped and the lint still passes.
  lint: [
    ['nx', 'show', 'projects', '--json'],
    ['eslint', '--max-warnings=0', '.'],
  ],
  types: [['tsc']],
  generated: [['node', 'tools/generate/src/main.ts', '--check']],
};
const SUITES = ['unit', 'integration', 'e2e'];

const all = [...Object.keys(CHECKS), ...SUITES];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = chosen.find((name) => !all.includes(name));
if (unknown !== undefined) {
  console.error(`There is no step "${unknown}". Usage: npm test [-- ${all.join(' | ')}]...`);
  process.exit(2);
}

function succeeds([command = '', ...args]: string[]): boolean {
  return spawnSync(command, args, { stdio: ['ignore', 'inherit', 'inherit'] }).status === 0;
}

function runSuite(name: string): Tally {
  const folder = mkdtempSync(join(tmpdir(), 'howdah-test-'));
  try {
    const report = join(folder, 'report.json');
    const reporters = [
      `--reporter=${name === 'e2e' ? 'verbose' : 'default'}`,
      '--reporter=json',
      `--outputFile.json=${report}`,
    ];
    return readTally(succeeds(['vitest', 'run', `--project=${name}`, ...reporters]), report);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const total: Tally = { passed: 0, failed: 0 };
const lines: string[] = [];
for (const name of chosen) {
  console.log(`\n=== ${name}`);
  const started = performance.now();
  const commands = CHECKS[name];
  const ok = commands?.every(succeeds);
  const { passed, failed } = commands ? { passed: Number(ok), failed: Number(!ok) } : runSuite(name);
  total.passed += passed;
  total.failed += failed;
  lines.push(
    `${name.padEnd(12)} ${failed > 0 ? 'FAILED' : 'ok    '} ${Math.round((performance.now() - started) / 1000)} s`,
  );
}

console.log(`\n${lines.join('\n')}\n\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;
