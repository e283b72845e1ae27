import { checkoutPath, howdahImage, productVersion } from '@howdah/sandbox';
import type { Build } from './builder.ts';
import type { Settings } from './settings.ts';

/** No label names the commit, so that an image which a commit does not affect keeps its digest. */
export function labelsOf(name: string, { source }: Settings): Build['labels'] {
  return {
    'org.opencontainers.image.title': `howdah-${name}`,
    'org.opencontainers.image.version': productVersion(),
    'org.opencontainers.image.source': source,
  };
}

export function postgresName(version: number): string {
  return `postgres-${version}`;
}

export function recipe(name: string, settings: Settings): Build {
  const shared = { name: howdahImage(name), labels: labelsOf(name, settings), fresh: settings.fresh };
  const version = settings.postgres.find((one) => postgresName(one) === name);
  if (version !== undefined) {
    const context = checkoutPath('config/images/postgres');
    const args = { VERSION: String(version), BASE: settings.debianBase, MICROMAMBA: settings.micromambaBase };
    return { ...shared, dockerfile: `${context}/Dockerfile`, context, args };
  }
  const dockerfile = checkoutPath('config/images/controller/Dockerfile');
  return { ...shared, dockerfile, context: checkoutPath(), args: { APP: name, BASE: settings.nodeBase } };
}

/** What the `image` target leaves for one image. The image itself stays in the builder's storage. */
export function outputsOf(name: string, architecture?: string): { folder: string; id: string; sbom: string } {
  const folder = checkoutPath('dist/images', name);
  const suffix = suffixOf(architecture);
  return { folder, id: `${folder}/id${suffix}`, sbom: `${folder}/sbom${suffix}.spdx.json` };
}

export function suffixOf(architecture: string | undefined): string {
  return architecture === undefined ? '' : `-${architecture}`;
}
