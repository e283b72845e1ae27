/** How images are built. It travels to the `image` targets as variables, which Nx counts among their inputs. */
import { isOnPath, POSTGRES_VERSIONS } from '@howdah/sandbox';
import { Builder, BUILDERS } from './builder.ts';

export interface Settings {
  readonly builder: Builder;
  readonly nodeBase: string | undefined;
  readonly debianBase: string | undefined;
  readonly micromambaBase: string | undefined;
  /** The major versions to build. */
  readonly postgres: readonly number[];
  /** With none, the builder is not told one, and builds for its own. */
  readonly architectures: readonly string[];
  readonly sboms: boolean;
  readonly source: string | undefined;
  readonly fresh: boolean;
}

export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const program = env.HOWDAH_BUILDER || BUILDERS.find(isOnPath);
  if (program === undefined) {
    throw new Error(`None of ${BUILDERS.join(', ')} is on the PATH. Install one, or give its path with --builder.`);
  }
  return {
    builder: new Builder(program),
    nodeBase: env.HOWDAH_NODE_BASE || undefined,
    debianBase: env.HOWDAH_DEBIAN_BASE || undefined,
    micromambaBase: env.HOWDAH_MICROMAMBA_BASE || undefined,
    postgres: env.HOWDAH_IMAGE_POSTGRES?.match(/\d+/g)?.map(Number) ?? POSTGRES_VERSIONS,
    architectures: env.HOWDAH_IMAGE_ARCHITECTURES?.match(/\w+/g) ?? [],
    sboms: env.HOWDAH_IMAGE_SBOMS !== 'false',
    source: env.HOWDAH_IMAGE_SOURCE || undefined,
    fresh: env.HOWDAH_IMAGE_FRESH === 'true',
  };
}

export function asVariables(settings: Settings): NodeJS.ProcessEnv {
  return {
    HOWDAH_BUILDER: settings.builder.program,
    HOWDAH_NODE_BASE: settings.nodeBase,
    HOWDAH_DEBIAN_BASE: settings.debianBase,
    HOWDAH_MICROMAMBA_BASE: settings.micromambaBase,
    HOWDAH_IMAGE_POSTGRES: settings.postgres.join(),
    HOWDAH_IMAGE_ARCHITECTURES: settings.architectures.join(),
    HOWDAH_IMAGE_SBOMS: String(settings.sboms),
    HOWDAH_IMAGE_SOURCE: settings.source,
    HOWDAH_IMAGE_FRESH: String(settings.fresh),
  };
}

/** Each image is built once for each of these. */
export function variantsOf({ architectures }: Settings): readonly (string | undefined)[] {
  return architectures.length > 0 ? architectures : [undefined];
}
