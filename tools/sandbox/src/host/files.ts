import { chmodSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';

/** What /proc and /sys answer when the process, cgroup or device has just gone, or is not ours to see. */
const unavailable = new Set<unknown>(['ENOENT', 'ESRCH', 'ENODEV', 'EINVAL', 'EACCES']);

export function errorCode(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

export function ifPresent<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (unavailable.has(errorCode(error))) return undefined;
    throw error;
  }
}

export function readIfPresent(path: string): string | undefined {
  return ifPresent(() => readFileSync(path, 'utf8'));
}

export function subfolders(path: string): string[] {
  const entries = ifPresent(() => readdirSync(path, { withFileTypes: true })) ?? [];
  return entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
}

/** Also clears an inherited set-group-ID bit, which would spread to every folder of every image. */
export function makePrivateFolder(path: string): void {
  mkdirSync(path, { recursive: true });
  chmodSync(path, 0o700);
}
