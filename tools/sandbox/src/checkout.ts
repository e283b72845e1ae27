import { join } from 'node:path';

/** A path in the repository that this file belongs to. */
export function checkoutPath(...parts: string[]): string {
  return join(import.meta.dirname, '../../..', ...parts);
}

/** One of the sandbox's own files. */
export function ownPath(...parts: string[]): string {
  return join(import.meta.dirname, '..', ...parts);
}

export function script(name: string): string {
  return ownPath('scripts', name);
}
