import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { attempt, run } from '@howdah/sandbox';
import { scratchFolder } from './scratch.ts';

export const BUILDERS = ['docker', 'podman', 'buildah'] as const;

export interface Build {
  readonly name: string;
  readonly dockerfile: string;
  readonly context: string;
  readonly args?: Readonly<Record<string, string | undefined>>;
  readonly labels: Readonly<Record<string, string | undefined>>;
  /** The stage to build. Default: the last. */
  readonly target?: string | undefined;
  /** Default: the builder's own. */
  readonly architecture?: string | undefined;
  /** Pull the base again, and reuse no layer. */
  readonly fresh?: boolean;
}

/** One of the three programs that build images. They differ only in what this class hides. */
export class Builder {
  readonly program: string;
  readonly #kind: (typeof BUILDERS)[number];

  /** The program's name, or a path that ends in it. */
  constructor(program: string) {
    const kind = BUILDERS.find((name) => name === basename(program));
    if (kind === undefined) throw new Error(`"${program}" is no builder. Use ${BUILDERS.join(', ')} or a path to one.`);
    this.program = program;
    this.#kind = kind;
  }

  /** Returns the image's id in the builder's storage. */
  async build({ name, dockerfile, context, args = {}, labels, target, architecture, fresh }: Build): Promise<string> {
    await run([
      this.program,
      'build',
      ...(await this.#ownFlags()),
      ...(architecture ? [`--platform=linux/${architecture}`] : []),
      ...(target ? [`--target=${target}`] : []),
      ...(fresh ? ['--no-cache', this.#kind === 'docker' ? '--pull' : '--pull-always'] : []),
      `--file=${dockerfile}`,
      `--tag=${name}`,
      ...flags('--build-arg', args),
      ...flags('--label', labels),
      context,
    ]);
    const inspect =
      this.#kind === 'buildah'
        ? ['inspect', '--type=image', '--format={{.FromImageID}}']
        : ['image', 'inspect', '--format={{.Id}}'];
    return (await run([this.program, ...inspect, name])).trim();
  }

  async #ownFlags(): Promise<string[]> {
    // buildah keeps no layers unless told.
    if (this.#kind !== 'docker') return ['--layers'];
    // buildx may build outside Docker's storage, and wraps an image in a list for its provenance, which no other list
    // can then hold. Without buildx, Docker does neither and knows neither flag.
    const help = await run([this.program, 'build', '--help']);
    return ['--load', '--provenance=false'].filter((flag) => help.includes(flag.replace(/=.*/, '')));
  }

  /** Gives an image a name. False if the builder does not have that image. */
  async name(id: string, name: string): Promise<boolean> {
    return (await attempt([this.program, 'tag', id, name])).code === 0;
  }

  /** Writes the image as a Docker archive. If it is to be known there by a name, give one that it has. */
  async save(id: string, archive: string, name?: string): Promise<void> {
    const args =
      this.#kind === 'buildah'
        ? ['push', id, `docker-archive:${archive}${name ? `:${name}` : ''}`]
        : ['save', '--output', archive, name ?? id];
    await run([this.program, ...args]);
  }

  /** Returns the digest that the image has in the registry. */
  async push(id: string, reference: string): Promise<string> {
    if (this.#kind === 'docker') {
      await run([this.program, 'tag', id, reference]);
      return digestIn(await run([this.program, 'push', reference]));
    }
    return this.#pushWith(['push'], id, reference);
  }

  /** Pushes a list of images that are in the same repository already, one for each architecture. Returns its digest. */
  async pushList(members: readonly string[], reference: string): Promise<string> {
    const manifest = [this.program, 'manifest'] as const;
    const list = this.#kind === 'docker' ? reference : 'localhost/howdah/list';
    // One that a failed release has left would keep its members.
    await attempt([...manifest, 'rm', list]);
    if (this.#kind === 'docker') {
      await run([...manifest, 'create', list, ...members]);
      return digestIn(await run([...manifest, 'push', '--purge', list]));
    }
    await run([...manifest, 'create', list]);
    for (const member of members) await run([...manifest, 'add', list, `docker://${member}`]);
    return this.#pushWith(['manifest', 'push', '--all=false', '--rm'], list, reference);
  }

  async #pushWith(command: string[], source: string, reference: string): Promise<string> {
    await using scratch = await scratchFolder();
    const file = join(scratch.path, 'digest');
    await run([this.program, ...command, `--digestfile=${file}`, source, `docker://${reference}`]);
    return digestIn(await readFile(file, 'utf8'));
  }
}

function flags(flag: string, values: Readonly<Record<string, string | undefined>>): string[] {
  return Object.entries(values).flatMap(([key, value]) => (value === undefined ? [] : [`${flag}=${key}=${value}`]));
}

/** The last one, because Docker reports on the layers before it reports on the whole. */
function digestIn(output: string): string {
  const digest = output.match(/sha256:[0-9a-f]{64}/g)?.at(-1);
  if (digest === undefined) throw new Error(`The builder pushed the image, but gave no digest:\n${output}`);
  return digest;
}
