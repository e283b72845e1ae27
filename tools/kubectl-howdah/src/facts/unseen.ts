import { Refusal } from '../kubectl.ts';

export interface Unseen {
  what: string;
  why: string;
}

/** Keeps note of what could not be read, so that the rest can still be shown. */
export class PartialReader {
  readonly unseen: Unseen[];

  constructor(before: readonly Unseen[] = []) {
    this.unseen = [...before];
  }

  async read<T>(what: string, reading: Promise<T>): Promise<T | undefined> {
    try {
      return await reading;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const why = briefly(error);
      if (!this.unseen.some((known) => known.what === what && known.why === why)) this.unseen.push({ what, why });
      return undefined;
    }
  }
}

function briefly({ message }: Refusal): string {
  const [, verb, resource] = /cannot (\w+) resource "([^"]+)"/.exec(message) ?? [];
  return verb && resource ? `you may not ${verb} ${resource}` : (message.split('\n')[0] ?? '');
}

export function unseenLines(unseen: readonly Unseen[]): string[] {
  return unseen.length === 0 ? [] : ['', 'Not seen:', ...unseen.map(({ what, why }) => `  ${what}: ${why}`)];
}
