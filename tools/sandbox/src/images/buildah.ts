import { copyFileSync, mkdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { cachePath, type Command, run } from '@howdah/host';
import { ownPath, script } from '../checkout.ts';
import { debianEnvironment, debianPath } from '../programs/debian.ts';
import { layoutPath } from './layout.ts';
import type { Image } from './list.ts';

/** The mounts and processes of a build end with it, even if it is interrupted. */
function runIsolated(command: Command, cwd: string = cachePath('images')): Promise<string> {
  const unshare = ['unshare', '--mount', '--pid', '--fork', '--kill-child', '--mount-proc'] as const;
  return run(['setpriv', '--pdeathsig=KILL', ...unshare, script('for-building'), cachePath('images'), ...command], {
    cwd,
    env: { ...debianEnvironment(), TMPDIR: '/var/tmp', CONTAINERS_CONF: ownPath('config', 'containers.conf') },
  });
}

/** What each of buildah's commands needs to be told here, where it has no settings, no runtime and no public registry. */
function flagsFor(verb: string): string[] {
  const policy = `--signature-policy=${ownPath('config', 'signature-policy.json')}`;
  if (verb === 'build') return [policy, '--isolation=chroot', '--pull-never'];
  return verb === 'push' ? [policy] : [];
}

/** Runs buildah on the sandboxes' storage, and returns its output. The caller holds the `images` lock. */
export function buildah(verb: string, args: readonly string[], cwd?: string): Promise<string> {
  // Seen from the host, these folders are in the cache.
  const storage = ['--storage-driver=overlay', '--root=/var/lib/buildah/storage', '--runroot=/var/lib/buildah/run'];
  return runIsolated(['buildah', ...storage, verb, ...flagsFor(verb), ...args], cwd);
}

/** Builds an image and adds it to the layout under `tag`. */
export async function buildImage(image: Image, tag: string): Promise<void> {
  const scratch = cachePath('images', 'context');
  rmSync(scratch, { recursive: true, force: true });
  mkdirSync(scratch);
  if (image.context === 'rootfs') {
    const keyring = debianPath('usr/share/keyrings/debian-archive-keyring.gpg');
    await runIsolated([script('make-rootfs'), keyring, join(scratch, 'rootfs.tar')]);
  } else if ('files' in image.context) {
    for (const file of image.context.files) copyFileSync(file, join(scratch, basename(file)));
  }
  await buildah('build', [
    '--layers',
    `--file=${image.dockerfile}`,
    `--tag=${image.name}`,
    ...(image.base === undefined ? [] : [`--build-arg=${image.base.argument}=${image.base.image}`]),
    ...(image.flags ?? []),
    typeof image.context === 'object' && 'folder' in image.context ? image.context.folder : scratch,
  ]);
  rmSync(scratch, { recursive: true });
  // Its layers never leave this machine, and each node would have to decompress them.
  await buildah('push', [
    '--compression-format=gzip',
    '--compression-level=0',
    image.name,
    `oci:${layoutPath()}:${tag}`,
  ]);
}

/** Deletes the images that a newer build has replaced, and what an interrupted build left. */
export async function pruneStorage(): Promise<void> {
  await buildah('rm', ['--all']);
  await buildah('rmi', ['--prune']);
}
