import { readFileSync } from 'node:fs';
import { machine } from 'node:os';
import { join } from 'node:path';
import { cachePath, fingerprint, installOnce, report, run } from '@howdah/host';
import { ownPath, script } from '../checkout.ts';

const packages = [
  'buildah',
  'conntrack',
  'containerd',
  'containernetworking-plugins',
  'debian-archive-keyring',
  'docker-registry',
  'iproute2',
  'mmdebstrap',
  'nftables',
  'runc',
  'tini',
  'xfsprogs',
];

/** A path among the unpacked packages. They use the host's libraries, so each release of the host has its own. */
export function debianPath(...parts: string[]): string {
  return join(folderOf(packages), ...parts);
}

function folderOf(names: readonly string[]): string {
  return cachePath('programs', `debian-${fingerprint([readFileSync('/etc/os-release', 'utf8'), ...names])}`);
}

function libraryPath(folder: string): string {
  return ['usr/lib', 'lib'].map((libraries) => join(folder, libraries, `${machine()}-linux-gnu`)).join(':');
}

/** What the unpacked programs need in order to find each other and their libraries. */
export function debianEnvironment(): { PATH: string; LD_LIBRARY_PATH: string } {
  const programs = ['/usr/sbin', '/usr/bin', '/sbin', '/bin'];
  return {
    PATH: [...programs.map((folder) => debianPath(folder)), ...programs].join(':'),
    LD_LIBRARY_PATH: libraryPath(debianPath()),
  };
}

export async function installDebian(): Promise<void> {
  await unpack(packages);
}

/** A browser for tests, which the sandbox itself does not need. Resolves to the program and its environment. */
export async function installChromium(): Promise<{ program: string; env: { LD_LIBRARY_PATH: string } }> {
  const folder = await unpack(['chromium-headless-shell']);
  return {
    program: join(folder, 'usr/lib/chromium/chromium-headless-shell'),
    // libpulse looks for a part of itself under a fixed path.
    env: { LD_LIBRARY_PATH: `${libraryPath(folder)}:${join(folder, `usr/lib/${machine()}-linux-gnu/pulseaudio`)}` },
  };
}

/** conda-forge's Prometheus comes without it. Resolves to the program. */
export async function installPromtool(): Promise<string> {
  return join(await unpack(['prometheus']), 'usr/bin/promtool');
}

/** An LDAP server for tests. Resolves to the folder of its files, and its environment. */
export async function installSlapd(): Promise<{ folder: string; env: { LD_LIBRARY_PATH: string } }> {
  const folder = await unpack(['slapd']);
  return { folder, env: { LD_LIBRARY_PATH: libraryPath(folder) } };
}

/** The model checker, and a small C compiler for the program that it writes. Resolves to the commands. */
export async function installSpin(): Promise<{ spin: string; compiler: [string, ...string[]] }> {
  const folder = await unpack(['spin', 'tcc', 'libc6-dev']);
  const [usr, triplet] = [join(folder, 'usr'), `${machine()}-linux-gnu`];
  return {
    spin: `${usr}/bin/spin`,
    compiler: [`${usr}/bin/tcc`, `-B${usr}/lib/${triplet}/tcc`, `-I${usr}/include`, `-I${usr}/include/${triplet}`],
  };
}

async function unpack(names: readonly string[]): Promise<string> {
  const folder = folderOf(names);
  await installOnce(folder, 'debian', async () => {
    report(`Unpacking Debian packages, and what they depend on, into ${folder}: ${names.join(', ')}`);
    await run([script('unpack-debs'), folder, ownPath('config', 'apt.conf'), ...names]);
  });
  return folder;
}
