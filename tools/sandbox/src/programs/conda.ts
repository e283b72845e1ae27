import { join } from 'node:path';
import { condaFolder, installFromConda, kubernetesPackages } from '@howdah/host';

const packageSets = {
  kubernetes: kubernetesPackages,
  addons: ['coredns', 'kustomize', 'kubernetes-helm'],
  // Copied into the base image of the controllers, whichever Node runs the sandbox itself.
  runtime: ['nodejs=24'],
  // Only tests use these. Argo CD's health scripts are Lua 5.1, and actionlint hands `run` steps to shellcheck.
  checks: ['lua=5.1', 'actionlint', 'shellcheck'],
  // From 4.12 to 4.20 it can spin on a whole core while it is idle.
  s3: ['seaweedfs=4.09'],
  // Runs the emulator of Google Cloud Storage.
  python: ['python=3.12', 'pip'],
  observers: ['prometheus', 'jaeger-all-in-one'],
  // Unpacks pg_basebackup's archives in a benchmark.
  zstd: ['zstd'],
  // Only a release uses this.
  sbom: ['syft'],
} as const;

export type PackageSet = keyof typeof packageSets;

export function condaPrefix(set: PackageSet): string {
  return condaFolder(set, packageSets[set]);
}

export function condaProgram(set: PackageSet, name: string): string {
  return join(condaPrefix(set), 'bin', name);
}

export async function installConda(set: PackageSet): Promise<void> {
  await installFromConda(set, packageSets[set]);
}

export async function installAllConda(): Promise<void> {
  for (const set of ['kubernetes', 'addons', 'runtime'] as const) await installConda(set);
}
