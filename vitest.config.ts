import { defineConfig } from 'vitest/config';

const integration = '{apps,libs,tools}/**/*.integration.test.ts';

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{apps,libs,tools}/**/*.test.ts'],
          exclude: [integration, '**/node_modules/**'],
        },
      },
      {
        test: { name: 'integration', include: [integration], testTimeout: 60_000, hookTimeout: 300_000 },
      },
      {
        test: {
          name: 'e2e',
          include: ['e2e/**/*.test.ts'],
          testTimeout: 300_000,
          hookTimeout: 900_000,
          fileParallelism: false,
        },
      },
    ],
  },
});
