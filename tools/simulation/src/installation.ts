import type { controllers } from '@howdah/database-controller';

const imageOf = (version: number, release: number): string => `postgres-${version}:${release}`;

/** The release of Howdah that is installed. A process offers the image of the release that it started under. */
export class Installation {
  /** Replaces the Database controller's process, as a Deployment would. */
  onRelease: (() => void) | undefined;
  readonly #offers = new Map<string, number>();
  #release = 1;

  release(): void {
    this.#release++;
    this.onRelease?.();
  }

  imagesFor(process: string): Parameters<typeof controllers>[1] {
    this.#offers.set(process, this.#release);
    return {
      byVersion: new Map([15, 17].map((version) => [version, imageOf(version, this.#release)])),
      agent: `agent:${this.#release}`,
    };
  }

  offerOf(process: string, version = 0): string {
    return imageOf(version, this.#offers.get(process) ?? 0);
  }
}
