import type { Cluster } from './catalog.ts';
import type { PgBackRest } from './pgbackrest.ts';
import { historyName, Timeline, timelineOf } from './timelines.ts';

/** The WAL of one major version in an archive. Each folder is listed once, and each history file read once. */
export class StoredWal {
  readonly #archive: PgBackRest;
  readonly #folder: string;
  readonly #listings = new Map<string, string[]>();
  readonly #timelines = new Map<number, Timeline>();

  constructor(archive: PgBackRest, { walFolder }: Cluster) {
    this.#archive = archive;
    this.#folder = walFolder;
  }

  /** The files in that one's folder. A segment is stored with its checksum after a dash. */
  async beside(name: string): Promise<string[]> {
    const stored = await this.#list(name.endsWith('.history') ? '' : `/${name.slice(0, 16)}`);
    return stored.filter((file) => !file.endsWith('.tmp')).map((file) => file.replace(/-.*/, ''));
  }

  async has(name: string): Promise<boolean> {
    return (await this.beside(name)).includes(name);
  }

  /** Every one that has left a trace. */
  async timelineIds(): Promise<number[]> {
    return [...new Set((await this.#list('')).map(timelineOf).filter(Number.isInteger))];
  }

  /** Its last whole segment. Without its history file it has none, as no restore can follow it. */
  async lastOf(timeline: number): Promise<string | undefined> {
    if (timeline > 1 && !(await this.has(historyName(timeline)))) return undefined;
    const isWhole = (name: string): boolean => !name.includes('.');
    const folders = (await this.#list('')).filter((folder) => timelineOf(folder) === timeline && isWhole(folder));
    for (const folder of folders.sort().reverse()) {
      const last = (await this.beside(folder)).filter(isWhole).sort().at(-1);
      if (last) return last;
    }
    return undefined;
  }

  history(id: number): Promise<string | undefined> {
    return this.#archive.read(`${this.#folder}/${historyName(id)}`);
  }

  async timeline(id: number): Promise<Timeline> {
    const timeline = this.#timelines.get(id) ?? new Timeline(id, await this.history(id));
    this.#timelines.set(id, timeline);
    return timeline;
  }

  async #list(subfolder: string): Promise<string[]> {
    const names = this.#listings.get(subfolder) ?? (await this.#archive.list(this.#folder + subfolder));
    this.#listings.set(subfolder, names);
    return names;
  }
}
