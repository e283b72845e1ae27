import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

const integration = '{apps,examples,libs,tools}/**/*.integration.test.ts';
const simulation = 'tools/simulation/src/simulation.integration.test.ts';
/** It mocks a module and sets the process's tracer, so it needs Vite's loader and a process of its own. */
const tracing = 'libs/telemetry/src/tracing.test.ts';

/** Node runs the source as it is, as it does outside tests. So `vi.mock` is not available. */
const native = {
  experimental: { viteModuleRunner: false, nodeLoader: false },
  // Each process, and each that a test starts, would otherwise strip the types of the same files again.
  env: { NODE_COMPILE_CACHE: join(import.meta.dirname, 'node_modules/.cache/node') },
};

/**
 * The end-to-end files share one cluster. Those in `first` and `last` disturb all of it, and run one at a time in the
 * order of their names. Those in `together` keep to a namespace.
 */
const e2e = (stage, groupOrder, more) => ({
  test: {
    name: `e2e-${stage}`,
    include: [`e2e/src/${stage}/*.test.ts`],
    globalSetup: 'e2e/src/setup.ts',
    testTimeout: 900_000,
    hookTimeout: 900_000,
    sequence: { groupOrder },
    ...more,
  },
});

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
          include: ['{apps,examples,libs,tools}/**/*.test.ts'],
          exclude: [integration, tracing, '**/node_modules/**'],
          testTimeout: 30_000,
          ...native,
          // Files share a process, which loads each module once. So a test must undo what it does to a global.
          isolate: false,
          maxWorkers: availableParallelism(),
          sequence: { groupOrder: 1 },
        },
      },
      { test: { name: 'unit-tracing', include: [tracing], testTimeout: 30_000 } },
      {
        test: {
          name: 'integration',
          include: [integration],
          exclude: [simulation, '**/node_modules/**'],
          testTimeout: 120_000,
          // The default of a second is too short for one kubectl on a busy machine.
          expect: { poll: { timeout: 60_000 } },
          hookTimeout: 600_000,
          ...native,
        },
      },
      { test: { name: 'simulation', include: [simulation], testTimeout: 3_000_000, ...native } },
      {
        test: {
          name: 'local',
          include: ['e2e/src/local/*.test.ts'],
          globalSetup: 'e2e/src/local/harness/setup.ts',
          testTimeout: 500_000,
          hookTimeout: 500_000,
          ...native,
          // A file mostly waits, for Patroni's next loop or for the archive.
          maxWorkers: 2,
          sequence: { groupOrder: 2 },
        },
      },
      e2e('first', 3, { fileParallelism: false }),
      e2e('together', 4, { maxWorkers: 4 }),
      e2e('last', 5, { fileParallelism: false }),
    ],
  },
});
