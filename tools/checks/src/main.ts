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
const SANDBOX: Record<string, string[][]> = {
  'e2e-start': [['node', 'e2e/src/setup.ts', 'start']],
  'e2e-stop': [['node', 'e2e/src/setup.ts', 'stop']],
};
// The stages of the end-to-end tests then use that one sandbox, and leave it running.
process.env.HOWDAH_E2E_STARTED = 'true';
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

async function runCheck(name: string, commands: string[][]): Promise<Tally> {
  for (const command of commands)
    if (!(await succeeds(command))) return { passed: 0, failures: [`${name}: ${command.join(' ')}`], leftOut: [] };
  return { passed: 1, failures: [], leftOut: [] };
}

async function runSuite(name: string): Promise<Tally> {
  const folder = mkdtempSync(join(tmpdir(), 'howdah-test-'));
  try {
    const report = join(folder, 'report.json');
    const reporters = [
      `--reporter=${name.startsWith('e2e') ? 'verbose' : 'default'}`,
      '--reporter=json',
      `--outputFile.json=${report}`,
    ];
    // The simulation waits for nothing real, so it can take only the time that the others leave.
    const priority = name === 'simulation' ? ['nice', '-n19'] : [];
    return readTally(name, await succeeds([...priority, 'vitest', 'run', `--project=${name}*`, ...reporters]), report);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const tallies: Tally[] = [];
const lines: string[] = [];

/** Runs those of the steps that were chosen, one after the other. Resolves to whether all passed. */
async function run(...names: string[]): Promise<boolean> {
  let passed = true;
  for (const name of names.filter((name) => chosen.includes(name.replace(/-.*/, '')))) {
    console.log(`\n=== ${name}`);
    const started = performance.now();
    const commands = CHECKS[name] ?? SANDBOX[name];
    const tally = await (commands ? runCheck(name, commands) : runSuite(name));
    tallies.push(tally);
    const ok = tally.failures.length === 0;
    passed &&= ok;
    lines.push(`${name.padEnd(13)} ${ok ? 'ok    ' : 'FAILED'} ${Math.round((performance.now() - started) / 1000)} s`);
  }
  return passed;
}

// `e2e-together` keeps every core busy. The stages before and after it mostly wait, and the other steps fill that time.
const early = run(...Object.keys(CHECKS), 'unit', 'integration');
const up = await run('e2e-start');
if (up) await run('e2e-first', 'e2e-together');
await Promise.all([run(...(up ? ['e2e-last'] : []), 'e2e-stop'), early.then(() => run('local')), run('simulation')]);

const failures = tallies.flatMap((tally) => tally.failures);
const leftOut = tallies.flatMap((tally) => tally.leftOut);
const passed = tallies.reduce((sum, tally) => sum + tally.passed, 0);
if (leftOut.length > 0)
  console.log(`\nLeft out. "npm run chaos -- scenarios" runs the long ones:\n  ${leftOut.join('\n  ')}`);
if (failures.length > 0) console.log(`\nFailed:\n  ${failures.join('\n  ')}`);
console.log(`\n${lines.join('\n')}\n\n${passed} passed, ${failures.length} failed`);
process.exitCode = failures.length > 0 ? 1 : 0;
