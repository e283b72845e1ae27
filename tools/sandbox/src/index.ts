/**
 * What tests and the other tools need of the sandbox. It is started and stopped by the command line; `findSandbox`,
 * `findRegistry` and `leftovers` only look.
 */
export { attempt, isOnPath, report, type Result, run, waitUntil } from '@howdah/host';
export { checkoutPath } from './checkout.ts';
export { onSandboxNetwork } from './cluster/exec.ts';
export {
  cutOff,
  forgetUnanswered,
  freezeVolume,
  loseNode,
  mend,
  reconnect,
  stopApiServer,
  workerNodes,
} from './cluster/faults.ts';
export { ESTABLISHED, kubectl } from './cluster/kubectl.ts';
export { enforcePolicies } from './cluster/network-policies.ts';
export { findRegistry, type Registry } from './cluster/registry.ts';
export { ensureS3, type S3 } from './cluster/s3.ts';
export { explain } from './host/explain.ts';
export { loadEarlierRelease } from './images/earlier-release.ts';
export { appNames, howdahImage, POSTGRES_VERSIONS, productVersion, standIns } from './images/list.ts';
export { tagImage } from './images/load.ts';
export { loadPostgres } from './images/on-demand.ts';
export { unpackPostgresImage } from './images/unpack.ts';
export { type Leftover, leftovers } from './leftovers.ts';
export { findObservers } from './observe/observers.ts';
export { shippedRules } from './observe/scrapes.ts';
export { sandboxToMeasure } from './measuring.ts';
export { condaProgram, installConda } from './programs/conda.ts';
export { debianEnvironment, installChromium, installPromtool, installSlapd, installSpin } from './programs/debian.ts';
export { installAzurite, installGcsEmulator } from './programs/emulators.ts';
export { findSandbox, type Sandbox } from './sandbox.ts';
