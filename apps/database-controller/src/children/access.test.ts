import { expect, test } from 'vitest';
import { accounts } from './access.ts';

test("the instances and the Jobs both get a cloud's identity", () => {
  const annotations = { 'example.com/role': 'reader' };
  const database = { metadata: { name: 'db' }, spec: { serviceAccountAnnotations: annotations } };
  expect(accounts(database).map(({ metadata }) => metadata)).toMatchObject([
    { name: 'db-postgres', annotations },
    { name: 'db-backup', annotations },
  ]);
});
