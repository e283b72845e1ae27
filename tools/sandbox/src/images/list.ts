import { readFileSync } from 'node:fs';
import { findOnPath } from '@howdah/host';
import { z } from 'zod';
import { checkoutPath, ownPath, script } from '../checkout.ts';
import { subfolders } from '../host/files.ts';
import { condaPrefix } from '../programs/conda.ts';

export interface Image {
  readonly name: string;
  readonly dockerfile: string;
  /** The image that it is built on, and the build argument that names it. That image comes earlier in the list. */
  readonly base?: { readonly argument: string; readonly image: string };
  /** More flags for the build. */
  readonly flags?: readonly string[];
  /** The files and folders whose content, with the Dockerfile and the base, decides whether to build again. */
  readonly inputs: readonly string[];
  /** A folder, or some files, or a fresh Debian root file system. */
  readonly context: { readonly folder: string } | { readonly files: readonly string[] } | 'rootfs';
}

/** They take the place of the public base images. */
export const standIns = {
  debian: 'localhost/howdah-sandbox/debian:trixie-slim',
  node: 'localhost/howdah-sandbox/node:24-trixie-slim',
  micromamba: 'localhost/howdah-sandbox/micromamba:2',
} as const;
const onDebian = { argument: 'BASE', image: standIns.debian };
/** The stage that all controllers share. Built once, it leaves only the bundle to copy after a change of code. */
const runtimeImage = 'localhost/howdah-sandbox/controller-runtime:1';
const controllerFolder = checkoutPath('config/images/controller');
export const pauseImage = 'localhost/howdah-sandbox/pause:1';

/** The major versions that there are images of. The last is what a new Database gets. */
export const POSTGRES_VERSIONS: readonly number[] = [15, 16, 17, 18];

export function appNames(): string[] {
  return subfolders(checkoutPath('apps'));
}

/** The apps that have a Deployment. The agent runs inside a Database's pods. */
export function controllerNames(): string[] {
  return appNames().filter((name) => name !== 'agent');
}

export function productVersion(): string {
  const manifest: unknown = JSON.parse(readFileSync(checkoutPath('package.json'), 'utf8'));
  return z.object({ version: z.string() }).parse(manifest).version;
}

export function howdahImage(name: string): string {
  return `localhost/howdah/${name}:${productVersion()}`;
}

/** The images that do not wait for the apps to be bundled. */
export function platformImages(): Image[] {
  return [
    {
      name: standIns.debian,
      dockerfile: ownPath('images/debian.Dockerfile'),
      inputs: [script('make-rootfs')],
      context: 'rootfs',
    },
    {
      name: pauseImage,
      dockerfile: ownPath('images/pause.Dockerfile'),
      base: onDebian,
      inputs: [],
      context: { files: [] },
    },
    {
      name: standIns.node,
      dockerfile: ownPath('images/node.Dockerfile'),
      base: onDebian,
      inputs: [`${condaPrefix('runtime')}/conda-meta/history`],
      context: { folder: condaPrefix('runtime') },
    },
    {
      name: runtimeImage,
      dockerfile: `${controllerFolder}/Dockerfile`,
      base: { argument: 'BASE', image: standIns.node },
      flags: ['--target=runtime'],
      inputs: [controllerFolder],
      context: { folder: checkoutPath() },
    },
    {
      name: standIns.micromamba,
      dockerfile: ownPath('images/micromamba.Dockerfile'),
      base: onDebian,
      inputs: [],
      context: { files: [findOnPath('micromamba') ?? 'micromamba', '/etc/ssl/certs/ca-certificates.crt'] },
    },
  ];
}

export function postgresImage(version: number): Image {
  const folder = checkoutPath('config/images/postgres');
  return {
    name: howdahImage(`postgres-${version}`),
    dockerfile: `${folder}/Dockerfile`,
    base: onDebian,
    flags: [`--build-arg=VERSION=${version}`, `--build-arg=MICROMAMBA=${standIns.micromamba}`],
    inputs: [folder],
    context: { folder },
  };
}

/** Those of these versions, last, after those that they are built on. */
export function postgresImages(versions: readonly number[]): Image[] {
  const chain: string[] = [standIns.debian, standIns.micromamba];
  return [...platformImages().filter(({ name }) => chain.includes(name)), ...versions.map(postgresImage)];
}

/** The image of Node alone, last, after those that it is built on. */
export function runtimeImages(): Image[] {
  const chain: string[] = [standIns.debian, standIns.node, runtimeImage];
  return platformImages().filter(({ name }) => chain.includes(name));
}

export function appImages(): Image[] {
  return appNames().map((app) => ({
    name: howdahImage(app),
    dockerfile: `${controllerFolder}/Dockerfile`,
    base: { argument: 'RUNTIME', image: runtimeImage },
    flags: [`--build-arg=APP=${app}`],
    inputs: [checkoutPath('apps', app, 'dist')],
    context: { folder: checkoutPath() },
  }));
}
