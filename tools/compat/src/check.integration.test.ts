/** It has a process of its own, because metrics are read from a registry that unit tests share. */
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { check } from './check.ts';
import { readRecord, writeRecord } from './record.ts';
import { todaysSurface } from './surface.ts';

let today;
beforeAll(async () => {
  today = await todaysSurface();
});

test('nothing has changed that would break a user of a recorded release', () => {
  expect(check(today).join('\n\n')).toBe('');
});

test('a break of each sort is noticed', () => {
  const broken = structuredClone(today);
  delete broken.crds['users.howdah.dev'].versions.v1alpha1.fields['.spec.roleName'];
  broken.names = broken.names.filter((name) => !/user-controller LOG_LEVEL|workqueue_depth/.test(name));

  const messages = check(broken).join('\n');
  expect(messages).toContain('users.howdah.dev/v1alpha1.spec.roleName was removed');
  expect(messages).toContain('setting user-controller LOG_LEVEL is gone');
  expect(messages).toContain('metric workqueue_depth gauge is gone');
});

test('a record reads back as it was written', () => {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'howdah-record-'));
  writeRecord(folder.path, today);
  expect(readRecord(folder.path)).toEqual(today);
});
