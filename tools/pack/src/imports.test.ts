import { expect, test } from 'vitest';
import { undeclaredImports } from './imports.ts';

test('finds an import of an undeclared package, or of a path outside the package, wherever an entry leads', () => {
  const files = {
    'src/index.d.ts': "import 'node:fs'; import { z } from 'zod/v4'; export * from './deep/a.ts';",
    'src/deep/a.d.ts':
      "import 'zodiac'; import '../index.ts'; export const a: import('../../../kube/src/kind.ts').Kind;",
    'src/private.d.ts': "import 'prom-client';",
  };
  expect(undeclaredImports(['src/index.d.ts'], (path) => files[path], ['zod'])).toEqual([
    'src/deep/a.d.ts imports "zodiac"',
    'src/deep/a.d.ts imports "../../../kube/src/kind.ts"',
  ]);
});
