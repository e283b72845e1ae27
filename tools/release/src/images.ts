import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { appNames, checkoutPath, howdahImage, isOnPath, POSTGRES_VERSIONS, report } from '@howdah/sandbox';
import { type Command, givenPath, Misuse } from './command.ts';
import { BUILDERS } from './image/builder.ts';
import { outputsOf, postgresName } from './image/recipes.ts';
import { findSyft } from './image/sbom.ts';
import { asVariables, readSettings, type Settings, variantsOf } from './image/settings.ts';

export const buildFlags = {
  builder: { type: 'string' },
  'node-base': { type: 'string' },
  'debian-base': { type: 'string' },
  'micromamba-base': { type: 'string' },
  postgres: { type: 'string', multiple: true },
  source: { type: 'string' },
  fresh: { type: 'boolean' },
} as const;

export const buildUsage = `\
  --builder PROGRAM    docker, podman or buildah, or a path to one (default: the first of them on the PATH)
  --node-base IMAGE    Where the controllers' Node comes from (default: docker.io/library/node:24.22-trixie-slim)
  --debian-base IMAGE  The PostgreSQL images' base (default: docker.io/library/debian:trixie-slim)
  --micromamba-base IMAGE
                       What fetches PostgreSQL 16 and 18 from conda-forge (default: docker.io/mambaorg/micromamba:2)
  --postgres VERSION   Build only this major version, of ${POSTGRES_VERSIONS.join(', ')}. Repeat it for several.
  --source URL         The repository's address, for the label org.opencontainers.image.source
  --fresh              Pull the bases again and reuse nothing, which picks up their security updates`;

type BuildFlags = ReturnType<typeof parseArgs<{ options: typeof buildFlags }>>['values'];

export function settingsFrom(flags: BuildFlags): Settings {
  const unknown = flags.postgres?.find((version) => !POSTGRES_VERSIONS.map(String).includes(version));
  if (unknown !== undefined) {
    throw new Misuse(`--postgres must be one of ${POSTGRES_VERSIONS.join(', ')}, and not "${unknown}".`);
  }
  const builder = flags.builder?.includes('/') ? givenPath(flags.builder) : flags.builder;
  if (builder !== undefined) {
    if (!BUILDERS.some((name) => name === basename(builder))) {
      throw new Misuse(`--builder must be one of ${BUILDERS.join(', ')}, or a path to one, and not "${builder}".`);
    }
    if (!(builder.includes('/') ? existsSync(builder) : isOnPath(builder))) {
      throw new Misuse(`--builder names "${builder}", which is not there. Install it, or name another.`);
    }
  }
  const { env } = process;
  return readSettings({
    HOWDAH_BUILDER: builder ?? env.HOWDAH_BUILDER,
    HOWDAH_NODE_BASE: flags['node-base'] ?? env.HOWDAH_NODE_BASE,
    HOWDAH_DEBIAN_BASE: flags['debian-base'] ?? env.HOWDAH_DEBIAN_BASE,
    HOWDAH_MICROMAMBA_BASE: flags['micromamba-base'] ?? env.HOWDAH_MICROMAMBA_BASE,
    HOWDAH_IMAGE_POSTGRES: flags.postgres && [...new Set(flags.postgres)].sort().join(),
    HOWDAH_IMAGE_SOURCE: flags.source ?? env.HOWDAH_IMAGE_SOURCE,
    HOWDAH_IMAGE_FRESH: String(flags.fresh),
  });
}

export const images: Command = {
  usage: `Usage: npm run images [-- FLAGS]

Builds the images that a change has affected, under the names that config/default uses, and writes their SBOMs to
dist/images. Nothing is pushed.

${buildUsage}`,

  async run(args) {
    const built = await buildImages(settingsFrom(parseArgs({ args, options: buildFlags }).values));
    console.log([...built.keys()].map(howdahImage).join('\n'));
  },
};

/** Has Nx build what is out of date, and returns each image's ids, one for each architecture, by its name. */
export async function buildImages(settings: Settings): Promise<Map<string, string[]>> {
  if (settings.sboms) await findSyft();
  const built = await runTargets(settings, epoch(settings.fresh));
  if (built !== undefined) return built;

  report(`${settings.builder.program} no longer has an image that Nx remembers. Building again.`);
  const rebuilt = await runTargets(settings, epoch(true));
  if (rebuilt !== undefined) return rebuilt;
  throw new Error(
    `${settings.builder.program} does not have the images that it has just built. Try another --builder.`,
  );
}

/** Nx cannot see into the builder's storage, nor into a registry. A new epoch is how it is told that they changed. */
function epoch(renew: boolean): string {
  const file = checkoutPath('dist/images/epoch');
  if (renew || !existsSync(file)) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, randomUUID());
  }
  return readFileSync(file, 'utf8');
}

/** Resolves to nothing if the builder lacks one of the images. */
async function runTargets(settings: Settings, epoch: string): Promise<Map<string, string[]> | undefined> {
  const nx = spawn(checkoutPath('node_modules/.bin/nx'), ['run-many', '--target=image', '--output-style=static'], {
    cwd: checkoutPath(),
    env: { ...process.env, ...asVariables(settings), HOWDAH_IMAGE_EPOCH: epoch },
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  await once(nx, 'exit');
  if (nx.exitCode !== 0) {
    throw new Error(
      'An image could not be built; see above. If its base cannot be pulled, name a copy of it with --node-base, --debian-base or --micromamba-base.',
    );
  }
  const names = [...appNames(), ...settings.postgres.map(postgresName)];
  const idsOf = (name: string): string[] =>
    variantsOf(settings).map((architecture) => readFileSync(outputsOf(name, architecture).id, 'utf8'));
  const built = new Map(names.map((name) => [name, idsOf(name)]));
  for (const [name, ids] of built) {
    for (const id of ids) if (!(await settings.builder.name(id, howdahImage(name)))) return undefined;
  }
  return built;
}
