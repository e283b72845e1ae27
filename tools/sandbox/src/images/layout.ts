/** Built images wait in one OCI layout, where they share layers. Each is tagged with the fingerprint of its inputs. */
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cachePath } from '@howdah/host';
import { z } from 'zod';
import { readIfPresent } from '../host/files.ts';

const Descriptor = z.object({
  mediaType: z.string(),
  digest: z.string(),
  size: z.number(),
  annotations: z.record(z.string(), z.string()).default({}),
});
export type Descriptor = z.infer<typeof Descriptor>;

const Index = z.object({ manifests: z.array(Descriptor) });
const Manifest = z.object({ config: Descriptor, layers: z.array(Descriptor) });

export function layoutPath(...parts: string[]): string {
  return cachePath('images', 'layout', ...parts);
}

/** Relative to the layout. */
export function blobPath(digest: string): string {
  return join('blobs', digest.replace(':', '/'));
}

export function findManifest(tag: string): Descriptor | undefined {
  const index = readIfPresent(layoutPath('index.json'));
  if (index === undefined) return undefined;
  const { manifests } = Index.parse(JSON.parse(index));
  return manifests.find(({ annotations }) => annotations['org.opencontainers.image.ref.name'] === tag);
}

/** The digests of everything that makes up an image. */
export function blobsOf({ digest }: Descriptor): string[] {
  const { config, layers } = Manifest.parse(JSON.parse(readFileSync(layoutPath(blobPath(digest)), 'utf8')));
  return [digest, config.digest, ...layers.map((layer) => layer.digest)];
}

export function writeIndex(folder: string, manifests: readonly Descriptor[]): void {
  writeFileSync(join(folder, 'index.json'), JSON.stringify({ schemaVersion: 2, manifests }));
}

/** Returns whether there was anything else. */
export function keepOnly(manifests: readonly Descriptor[]): boolean {
  writeIndex(layoutPath(), manifests);
  const wanted = new Set(manifests.flatMap(blobsOf));
  const unwanted = readdirSync(layoutPath('blobs', 'sha256')).filter((hash) => !wanted.has(`sha256:${hash}`));
  for (const hash of unwanted) rmSync(layoutPath('blobs', 'sha256', hash));
  return unwanted.length > 0;
}
