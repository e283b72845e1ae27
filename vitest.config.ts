import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

const integration = '{apps,libs,tools}/**/*.integration.test.ts';

/** The end-to-end files share one cluster, and the last of them stops it. */
class ByName extends BaseSequencer {
  async sort(files) {
    return files.toSorted((a, b) => a.moduleId.localeCompare(b.moduleId));
  }
}

export default defineConfig({
  test: {
    sequence: { sequencer: ByName },
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{apps,libs,tools}/**/*.test.ts'],
          exclude: [integration, '**/node_modules/**'],
          testTimeout: 30_000,
        },
      },
      {
        test: { name: 'integration', include: [integration], testTimeout: 120_000, hookTimeout: 600_000 },
      },
      {
        test: {
          name: 'e2e',
          include: ['e2e/**/*.test.ts'],
          globalSetup: 'e2e/src/setup.ts',
          testTimeout: 400_000,
          hookTimeout: 400_000,
          fileParallelism: false,
        },
      },
    ],
  },
});
