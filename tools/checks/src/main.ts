/** `npm test`: every check and every test. It goes on after a failure, and counts them all. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { readTally, type Tally } from './tally.ts';

const { values, positionals } = parseArgs({ options: { cache: { type: 'boolean' } }, allowPositionals: true });
/** ESLint's cache misses what a change does to the types in other files, so only `npm run check` uses it. */
const cached = (tool: string): string[] =>
  values.cache ? ['--cache', `--cache-location=node_modules/.cache/${tool}.json`] : [];
const SOURCES = '{apps,examples,libs,tools}/*/src/**/*.ts';

const CHECKS: Record<string, string[][]> = {
  format: [['prettier', '--check', '--log-level=warn', ...cached('prettier'), '.']],
  // Without a project graph, the module-boundary rule is skipped and the lint still passes.
  lint: [
    ['nx', 'show', 'projects', '--json'],
    ['eslint', '--max-warnings=0', ...cached('eslint'), '.'],
    ['dpdm', '--no-tree', '--no-warning', '--no-progress', '--exit-code=circular:1', SOURCES],
  ],
  types: [['tsc']],
  generated: [['node', 'tools/generate/src/main.ts', '--check']],
};
const SUITES = ['unit', 'integration', 'simulation', 'local', 'e2e'];

const all = [...Object.keys(CHECKS), ...SUITES];
const chosen = positionals.length > 0 ? positionals : all;
const unknown = chosen.find((name) => !all.includes(name));
if (unknown !== undefined) {
  console.error(`There is no step "${unknown}". Usage: npm test [-- ${all.join(' | ')}]...`);
  process.exit(2);
}

async function succeeds([command = '', ...args]: string[]): Promise<boolean> {
  const child = spawn(command, args, { stdio: ['ignore', 'inherit', 'inherit'] });
  await once(child, 'exit');
  return child.exitCode === 0;
}

async function runCheck(commands: string[][]): Promise<Tally> {
  for (const command of commands) if (!(await succeeds(command))) return { passed: 0, failed: 1 };
  return { passed: 1, failed: 0 };
}

async function runSuite(name: string): Promise<Tally> {
  const folder = mkdtempSync(join(tmpdir(), 'howdah-test-'));
  try {
    const report = join(folder, 'report.json');
    const reporters = [
      `--reporter=${name === 'e2e' ? 'verbose' : 'default'}`,
      '--reporter=json',
      `--outputFile.json=${report}`,
    ];
    // The simulation waits for nothing real, so it can take only the time that the others leave.
    const priority = name === 'simulation' ? ['nice', '-n19'] : [];
    return readTally(await succeeds([...priority, 'vitest', 'run', `--project=${name}*`, ...reporters]), report);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const total: Tally = { passed: 0, failed: 0 };
const lines: string[] = [];
const notRun: string[] = [];

async function runInTurn(names: string[]): Promise<void> {
  for (const name of names) {
    console.log(`\n=== ${name}`);
    const started = performance.now();
    const commands = CHECKS[name];
    const { passed, failed, leftOut = [] } = await (commands ? runCheck(commands) : runSuite(name));
    notRun.push(...leftOut);
    total.passed += passed;
    total.failed += failed;
    const seconds = Math.round((performance.now() - started) / 1000);
    lines.push(`${name.padEnd(12)} ${failed > 0 ? 'FAILED' : 'ok    '} ${seconds} s`);
  }
}

// The end-to-end tests begin with minutes of downloading and waiting, which the other steps fill.
await Promise.all([
  runInTurn(chosen.filter((name) => name !== 'simulation' && name !== 'e2e')),
  runInTurn(chosen.filter((name) => name === 'simulation')),
  runInTurn(chosen.filter((name) => name === 'e2e')),
]);

if (notRun.length > 0)
  console.log(`\nLeft out. "npm run chaos -- scenarios" runs the long ones:\n  ${notRun.join('\n  ')}`);
console.log(`\n${lines.join('\n')}\n\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;
