/** `npm run chaos [-- SUITE [FLAGS]]`. With no name, every suite but the comparison runs with its defaults. */
import * as simulation from '@howdah/simulation';
import * as compare from './compare/command.ts';
import * as cutover from './cutover.ts';
import * as failures from './failures/command.ts';
import * as histories from './histories.ts';
import * as incidents from './incidents.ts';
import * as resizes from './resizes.ts';
import * as rewind from './rewind.ts';
import * as scenarios from './scenarios.ts';
import * as standby from './standby.ts';
import * as upgrade from './upgrade.ts';

interface Suite {
  usage: string;
  /** Resolves to whether it passed. */
  run(args: string[]): Promise<boolean>;
}

const SUITES: Record<string, Suite> = {
  simulation,
  failures,
  upgrade,
  rewind,
  standby,
  incidents,
  resizes,
  cutover,
  histories,
  scenarios,
  compare,
};

const [name, ...args] = process.argv.slice(2);
const chosen = Object.entries(SUITES).filter(([suite]) => (name === undefined ? suite !== 'compare' : suite === name));
const wantsHelp = process.argv.includes('--help');

if (wantsHelp || chosen.length === 0) {
  const suites = Object.entries(SUITES).map(([suite, { usage }]) => `${suite}: ${usage}`);
  console[wantsHelp ? 'log' : 'error'](['Usage: npm run chaos [-- SUITE [FLAGS]]', ...suites].join('\n\n'));
  process.exit(wantsHelp ? 0 : 2);
}

for (const [suiteName, suite] of chosen) {
  try {
    if (!(await suite.run(args))) process.exitCode ??= 1;
  } catch (error) {
    console.error(`The suite "${suiteName}" could not run.\n${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 2;
  }
}
