import { existsSync, readFileSync } from 'node:fs';
import { z } from 'zod';

export interface Tally {
  passed: number;
  failed: number;
}

const Report = z.object({ numPassedTests: z.int(), numFailedTests: z.int() });

/** Counts a vitest run. One that broke outside any test, such as in its set-up, counts as one failure. */
export function readTally(succeeded: boolean, reportFile: string): Tally {
  const report = existsSync(reportFile) ? Report.parse(JSON.parse(readFileSync(reportFile, 'utf8'))) : undefined;
  return { passed: report?.numPassedTests ?? 0, failed: Math.max(report?.numFailedTests ?? 0, succeeded ? 0 : 1) };
}
