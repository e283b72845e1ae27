/** `bin/buildah`: the sandbox's buildah for other callers. It has the stand-in bases, and trusts the sandbox's registry. */
import { withLock } from '@howdah/host';
import { findRegistry } from '../cluster/registry.ts';
import { explain } from '../host/explain.ts';
import { findSandbox } from '../sandbox.ts';
import { buildah } from './buildah.ts';

// The bases are made here, so there is nothing newer to pull.
const [verb = 'help', ...args] = process.argv.slice(2).filter((arg) => arg !== '--pull-always');
try {
  const isToRegistry = verb === 'push' && args.some((arg) => /^(docker:\/\/)?127\.0\.0\.1:/.test(arg));
  const trust = isToRegistry ? [`--cert-dir=${findRegistry(findSandbox()).certificates}`] : [];
  process.stdout.write(await withLock('images', () => buildah(verb, [...trust, ...args], process.cwd())));
} catch (error) {
  console.error(explain(error));
  process.exitCode = 1;
}
