import { existsSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { z } from 'zod';

export interface Tally {
  passed: number;
  /** What failed, each with the start of its message. */
  failures: string[];
  /** The tests that did not run, each with its file. */
  leftOut: string[];
}

const Test = z.object({ fullName: z.string(), status: z.string(), failureMessages: z.array(z.string()).nullish() });
const File = z.object({ name: z.string(), status: z.string(), message: z.string(), assertionResults: z.array(Test) });
const Report = z.object({ testResults: z.array(File) });

function describeFailure(what: string, message = ''): string {
  return [what, ...message.slice(0, 600).split('\n').slice(0, 4)].join('\n      ');
}

/** Counts a vitest run. A file or a run that broke outside any test, such as in its set-up, counts as one failure. */
export function readTally(step: string, succeeded: boolean, reportFile: string): Tally {
  const files = existsSync(reportFile) ? Report.parse(JSON.parse(readFileSync(reportFile, 'utf8'))).testResults : [];
  const tally: Tally = { passed: 0, failures: [], leftOut: [] };
  for (const { name, status, message, assertionResults: tests } of files) {
    const file = relative('.', name);
    for (const test of tests) {
      const what = `${file}: ${test.fullName}`;
      if (test.status === 'passed') tally.passed++;
      else if (test.status === 'failed') tally.failures.push(describeFailure(what, test.failureMessages?.[0]));
      else tally.leftOut.push(what);
    }
    if (status === 'failed' && tests.every((test) => test.status !== 'failed'))
      tally.failures.push(describeFailure(file, message));
  }
  if (!succeeded && tally.failures.length === 0) tally.failures.push(`${step}, outside any test`);
  return tally;
}
