import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GENERATED, kubernetesSchemas } from './schemas.ts';

test('the schemas are what `npm run kubernetes-schemas` writes', async () => {
  expect(readFileSync(GENERATED, 'utf8')).toBe(await kubernetesSchemas());
});
