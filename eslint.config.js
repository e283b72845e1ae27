import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/*.fixture.ts', 'e2e/**/*.ts', 'vitest.config.ts'];
const phases = ['archive', 'bootstrap', 'config', 'databases', 'operations', 'storage', 'tls', 'workloads'];
const sharedByPhases = ['children', 'model', 'observe', 'postgres', 'status'];

export default defineConfig(
  { ignores: ['**/dist', '.nx'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    files: ['**/*.ts'],
    ignores: tests,
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  {
    plugins: { '@nx': nx },
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      '@nx/enforce-module-boundaries': [
        'error',
        {
          depConstraints: [
            { sourceTag: 'type:app', onlyDependOnLibsWithTags: ['type:lib'] },
            { sourceTag: 'type:lib', onlyDependOnLibsWithTags: ['type:lib'] },
            { sourceTag: 'scope:generic', onlyDependOnLibsWithTags: ['scope:generic'] },
            { sourceTag: 'type:example', onlyDependOnLibsWithTags: ['type:lib'] },
            { sourceTag: 'type:tool', onlyDependOnLibsWithTags: ['*'] },
          ],
        },
      ],
    },
  },
  // A phase of the Database controller plans from the snapshot, and imports no other phase. Nor does what they share.
  ...[...phases, ...sharedByPhases].map((folder) => ({
    files: [`apps/database-controller/src/${folder}/**/*.ts`],
    ignores: tests,
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: `^(\\.\\./)+(${phases.filter((other) => other !== folder).join('|')})/` }] },
      ],
    },
  })),
  // A test may use the sandbox, wherever the code under test lives.
  {
    files: tests,
    rules: {
      '@nx/enforce-module-boundaries': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  // In the source, tsc finds these. It does not read tests.
  {
    files: tests,
    ignores: ['**/*.fixture.ts'],
    rules: { 'no-redeclare': 'error', 'no-const-assign': 'error', 'no-dupe-keys': 'error' },
  },
);
