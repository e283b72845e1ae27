import { existsSync, readFileSync, statfsSync } from 'node:fs';
import { release } from 'node:os';
import { dirname } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { attempt, cachePath, isOnPath } from '@howdah/host';
import { checkoutPath } from './checkout.ts';
import { missingControllers } from './cluster/cgroup-layout.ts';
import { hostHierarchies } from './cluster/cgroups.ts';
import { ifPresent, readIfPresent } from './host/files.ts';
import { isWithin } from './host/mountinfo.ts';

export interface Host {
  readonly canUnshare: boolean;
  readonly hasLoopControl: boolean;
  readonly absentPrograms: readonly string[];
  readonly absentControllers: readonly string[];
  /** Absent when the kernel does not publish it. */
  readonly kernelConfig: string | undefined;
  readonly cache: string;
  readonly cacheIsOnOverlay: boolean;
  /** The cache, the checkout and Node itself. */
  readonly pathsInUse: readonly string[];
}

const utilLinux = 'Install the package util-linux.';
const programs: Readonly<Record<string, string>> = {
  micromamba: 'See https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html',
  'apt-get': 'Use Debian or a system derived from it.',
  'dpkg-deb': 'Use Debian or a system derived from it.',
  perl: 'Install the package perl.',
  mount: 'Install the package mount.',
  flock: utilLinux,
  nsenter: utilLinux,
  setsid: utilLinux,
  unshare: utilLinux,
};

const kernelOptions = ['BLK_DEV_LOOP', 'BRIDGE', 'NF_TABLES', 'NFT_NAT', 'OVERLAY_FS', 'VETH', 'XFS_FS'];

/** Nodes and image builds mount their own folders over these. */
const hiddenFolders = ['/run', '/var/cache', '/var/lib', '/var/log', '/var/tmp'];

/** Everything that keeps the sandbox from running as root on Linux, each with its remedy. */
export function problemsWith(host: Host): string[] {
  const problems = host.absentPrograms.map((name) => `${name} is not on the PATH. ${programs[name] ?? ''}`);
  if (!host.canUnshare && !host.absentPrograms.includes('unshare')) {
    problems.push('Making namespaces is not permitted. If this is a container, make it privileged.');
  }
  if (!host.hasLoopControl) problems.push('/dev/loop-control is missing. Run "modprobe loop".');
  if (host.absentControllers.length > 0) {
    problems.push(`These cgroup controllers are not available: ${host.absentControllers.join(', ')}. Enable them.`);
  }
  const { kernelConfig } = host;
  if (kernelConfig !== undefined) {
    const absent = kernelOptions.filter((option) => !new RegExp(`^CONFIG_${option}=[ym]$`, 'm').test(kernelConfig));
    if (absent.length > 0) problems.push(`The kernel was built without ${absent.join(', ')}. Use one that has them.`);
  }
  if (host.cacheIsOnOverlay) {
    problems.push(`${host.cache} is on overlayfs, which cannot hold images. Set HOWDAH_CACHE to a folder on a disk.`);
  }
  for (const path of host.pathsInUse) {
    const hidden = hiddenFolders.find((folder) => isWithin(folder, path));
    if (hidden !== undefined) problems.push(`${path} is under ${hidden}, which nodes cannot see. Move it elsewhere.`);
  }
  return problems;
}

export async function checkPrerequisites(platform = process.platform, uid = process.getuid?.()): Promise<void> {
  // Whoever has neither has no use for a list of what else is missing.
  if (platform !== 'linux' || uid !== 0) {
    throw new Error(
      'The sandbox needs root on Linux. For your own kind, k3d or minikube, run: npm run deploy-local -- --context CONTEXT',
    );
  }
  const problems = problemsWith(await inspectHost());
  if (problems.length > 0) throw new Error(['The sandbox cannot run here:', ...problems].join('\n- '));
}

async function inspectHost(): Promise<Host> {
  const namespaces = ['--mount', '--net', '--pid', '--uts', '--ipc', '--cgroup'];
  const packedConfig = ifPresent(() => readFileSync('/proc/config.gz'));
  const cache = cachePath();
  return {
    canUnshare: isOnPath('unshare') && (await attempt(['unshare', ...namespaces, '--fork', 'true'])).code === 0,
    hasLoopControl: existsSync('/dev/loop-control'),
    absentPrograms: Object.keys(programs).filter((program) => !isOnPath(program)),
    absentControllers: missingControllers(hostHierarchies()),
    kernelConfig: packedConfig ? gunzipSync(packedConfig).toString() : readIfPresent(`/boot/config-${release()}`),
    cache,
    cacheIsOnOverlay: isOnOverlay(cache),
    pathsInUse: [cache, checkoutPath(), process.execPath],
  };
}

function isOnOverlay(path: string): boolean {
  const overlayMagic = 0x794c7630;
  return existsSync(path) ? statfsSync(path).type === overlayMagic : isOnOverlay(dirname(path));
}
