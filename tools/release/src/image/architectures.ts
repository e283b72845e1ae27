import { randomUUID } from 'node:crypto';
import { basename, join } from 'node:path';
import { howdahImage, report } from '@howdah/sandbox';
import type { Settings } from './settings.ts';

/** This machine's is last, because a name in the builder's storage stays with the image that was pulled or built last. */
const ARCHITECTURES = process.arch === 'arm64' ? ['amd64', 'arm64'] : ['arm64', 'amd64'];

/** Those that the builder can make. If it can make none, the build that follows says why. */
export async function findArchitectures({ builder, debianBase }: Settings): Promise<string[]> {
  const found: string[] = [];
  for (const architecture of ARCHITECTURES) {
    try {
      await builder.build({
        name: howdahImage('probe'),
        dockerfile: join(import.meta.dirname, 'probe.Dockerfile'),
        context: import.meta.dirname,
        args: { BASE: debianBase, WANTED: architecture, ATTEMPT: randomUUID() },
        labels: {},
        architecture,
      });
      found.push(architecture);
    } catch {
      report(
        `No images for ${architecture}: ${basename(builder.program)} could not run Debian for it. That takes QEMU (qemu-user-static) and bases that have it.`,
      );
    }
  }
  return found;
}
