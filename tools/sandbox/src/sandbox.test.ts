import { afterEach, expect, test, vi } from 'vitest';
import { findSandbox } from './sandbox.ts';

afterEach(() => {
  vi.unstubAllEnvs();
});

test('the name comes from HOWDAH_SANDBOX, and is dev without it', () => {
  vi.stubEnv('HOWDAH_SANDBOX', 'e2e');
  expect(findSandbox().name).toBe('e2e');
  vi.stubEnv('HOWDAH_SANDBOX', undefined);
  expect(findSandbox().name).toBe('dev');
});

test('sandboxes of one name in two caches have different ids', () => {
  const { id } = findSandbox('dev');
  vi.stubEnv('HOWDAH_CACHE', '/another/cache');
  expect(findSandbox('dev').id).not.toBe(id);
});

test.each(['', '..', 'a/b', 'My Sandbox'])('"%s" is refused, since reset deletes the folder of that name', (name) => {
  expect(() => findSandbox(name)).toThrow('cannot name a sandbox');
});
