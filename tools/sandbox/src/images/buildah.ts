import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ownPath, script } from '../checkout.ts';
import { cachePath } from '../host/cache.ts';
import { type Command, run } from '../host/run.ts';
import { debianEnvironment, debianPath } from '../programs/debian.ts';
import { layoutPath } from './layout.ts';
import type { Image } from './list.ts';

/** The mounts and processes of a build end with it, even if it is interrupted. */
async function runIsolated(command: Command, cwd: string = cachePath('images')): Promise<void> {
  const unshare = ['unshare', '--mount', '--pid', '--fork', '--kill-child', '--mount-proc'] as const;
  await run(['setpriv', '--pdeathsig=KILL', ...unshare, script('for-building'), cachePath('images'), ...command], {
    cwd,
    env: { ...debianEnvironment(), TMPDIR: '/var/tmp', CONTAINERS_CONF: ownPath('config', 'containers.conf') },
  });
}

/** Seen from the host, these folders are in the cache. */
const buildah = [
  'buildah',
  '--storage-driver=overlay',
  '--root=/var/lib/buildah/storage',
  '--runroot=/var/lib/buildah/run',
] as const;

/** Builds an image and adds it to the layout under `tag`. */
export async function buildImage(image: Image, tag: string): Promise<void> {
  const policy = `--signature-policy=${ownPath('config', 'signature-policy.json')}`;
  const scratch = cachePath('images', 'context');
  rmSync(scratch, { recursive: true, force: true });
  mkdirSync(scratch);
  if (image.context === 'rootfs') {
    const keyring = debianPath('usr/share/keyrings/debian-archive-keyring.gpg');
    await runIsolated([script('make-rootfs'), keyring, join(scratch, 'rootfs.tar')]);
  }
  await runIsolated([
    ...buildah,
    'build',
    policy,
    '--isolation=chroot',
    '--pull-never',
    '--layers',
    `--file=${image.dockerfile}`,
    `--tag=${image.name}`,
    ...(image.base === undefined ? [] : [`--build-arg=BASE=${image.base}`]),
    typeof image.context === 'object' ? image.context.folder : scratch,
  ]);
  rmSync(scratch, { recursive: true });
  await runIsolated([...buildah, 'push', policy, image.name, `oci:${layoutPath()}:${tag}`]);
}

/** Deletes the images that a newer build has replaced, and what an interrupted build left. */
export async function pruneStorage(): Promise<void> {
  await runIsolated([...buildah, 'rm', '--all']);
  await runIsolated([...buildah, 'rmi', '--prune']);
}
