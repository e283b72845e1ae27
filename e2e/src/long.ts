import { test } from 'vitest';

export const LONG = Boolean(process.env.HOWDAH_E2E_LONG);

/** For a test that `npm test` has no time for. `npm run chaos -- scenarios` runs these too. */
export const longTest = test.runIf(LONG);
