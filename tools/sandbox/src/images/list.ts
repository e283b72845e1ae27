import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { checkoutPath, ownPath, script } from '../checkout.ts';
import { subfolders } from '../host/files.ts';
import { condaPrefix } from '../programs/conda.ts';

export interface Image {
  readonly name: string;
  readonly dockerfile: string;
  /** The image passed as BASE. It comes earlier in the list. */
  readonly base?: string;
  /** The files and folders whose content, with the Dockerfile and the base, decides whether to build again. */
  readonly inputs: readonly string[];
  /** A folder, or a fresh Debian root file system, or nothing. */
  readonly context: { readonly folder: string } | 'rootfs' | 'empty';
}

const debianImage = 'localhost/howdah-sandbox/debian:trixie-slim';
const nodeImage = 'localhost/howdah-sandbox/node:24-trixie-slim';
export const pauseImage = 'localhost/howdah-sandbox/pause:1';

export function appNames(): string[] {
  return subfolders(checkoutPath('apps'));
}

export function howdahImage(name: string): string {
  const manifest: unknown = JSON.parse(readFileSync(checkoutPath('package.json'), 'utf8'));
  return `localhost/howdah/${name}:${z.object({ version: z.string() }).parse(manifest).version}`;
}

/** The images that do not wait for the apps to be bundled. */
export function platformImages(): Image[] {
  const postgres = checkoutPath('config/images/postgres');
  return [
    {
      name: debianImage,
      dockerfile: ownPath('images/debian.Dockerfile'),
      inputs: [script('make-rootfs')],
      context: 'rootfs',
    },
    {
      name: pauseImage,
      dockerfile: ownPath('images/pause.Dockerfile'),
      base: debianImage,
      inputs: [],
      context: 'empty',
    },
    {
      name: nodeImage,
      dockerfile: ownPath('images/node.Dockerfile'),
      base: debianImage,
      inputs: [`${condaPrefix('runtime')}/conda-meta/history`],
      context: { folder: condaPrefix('runtime') },
    },
    {
      name: howdahImage('postgres'),
      dockerfile: `${postgres}/Dockerfile`,
      base: debianImage,
      inputs: [postgres],
      context: { folder: postgres },
    },
  ];
}

export function appImages(): Image[] {
  const dockerfile = checkoutPath('config/images/controller/Dockerfile');
  return appNames().map((app) => {
    const folder = checkoutPath('apps', app, 'dist');
    return { name: howdahImage(app), dockerfile, base: nodeImage, inputs: [folder], context: { folder } };
  });
}
