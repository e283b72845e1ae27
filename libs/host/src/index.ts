/**
 * Programs on this machine, for tests and tools, never for a controller. Nothing here needs root, and all that is
 * downloaded goes into one cache, which several processes can fill at once.
 *
 * It is packed because other libs need it. It is not for operators to import, and may change in any release.
 */
export { cachePath } from './cache.ts';
export { condaCreate, condaFolder, installFromConda } from './conda.ts';
export {
  type Access,
  apiServerFlags,
  askApiServer,
  etcdFlags,
  kubectlFlags,
  kubernetesPackages,
  kubernetesVersion,
  whyNotReady,
  writeKubeconfig,
} from './control-plane.ts';
export { fingerprint } from './fingerprint.ts';
export { installOnce } from './install.ts';
export { withLock } from './lock.ts';
export { findOnPath, isOnPath } from './path.ts';
export { freePort, listen } from './ports.ts';
export { report } from './report.ts';
export { attempt, type Command, lastLines, type Result, run, type RunOptions } from './run.ts';
export { startTethered, type Tethered } from './tethered.ts';
export { waitUntil } from './wait.ts';
