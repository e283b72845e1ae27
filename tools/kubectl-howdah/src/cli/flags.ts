/** commander's flags, with a check of each value and a way to complete it. */
import { InvalidArgumentError, Option } from 'commander';

export type Kind = 'databases' | 'users' | 'backups';

export interface Value {
  pattern?: RegExp;
  expected?: string;
  read?: (text: string) => number | boolean | string;
  /** What completion lists. */
  names?: Kind | 'instances' | 'namespaces' | 'contexts' | 'files';
}

export const NAME = {
  pattern: /^[a-z0-9]([-a-z0-9.]{0,251}[a-z0-9])?$/,
  expected: 'a name of lower-case letters, digits, dashes and dots',
};
/** For a flag that may stand alone, which means true. */
export const BOOLEAN: Value = { pattern: /^(true|false)$/, expected: 'true or false', read: (text) => text === 'true' };
/** In milliseconds, and no more than a timer can count. */
export const DURATION: Value = {
  pattern: /^(0|(\d{1,2}d)?(\d{1,4}h)?(\d{1,5}m)?(\d{1,6}s)?)$/,
  expected: 'a length of time such as 90s, 10m or 1h30m',
  read(text) {
    const part = (unit: string): number => Number(new RegExp(`(\\d+)${unit}`).exec(text)?.[1] ?? 0);
    return Math.min(2 ** 31 - 1, (((part('d') * 24 + part('h')) * 60 + part('m')) * 60 + part('s')) * 1000);
  },
};

const TIMESTAMP = /^\s*(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d(?:\.\d+)?) ?(?:Z|UTC|([-+]\d\d):?(\d\d)?)\s*$/;
/** As RFC 3339 has it, or as PostgreSQL prints it. The result is the former, with every decimal. */
export const INSTANT: Value = {
  pattern: TIMESTAMP,
  expected: 'a time with its zone, such as 2026-12-01T10:00:00Z or "2026-12-01 12:00:00+02"',
  read(text) {
    const [, day = '', time = '', hours, minutes = '00'] = TIMESTAMP.exec(text) ?? [];
    return `${day}T${time}${hours ? `${hours}:${minutes}` : 'Z'}`;
  },
};

export class Flag extends Option {
  readonly names: Value['names'];

  constructor(usage: string, description: string, { pattern, expected = '', read, names }: Value = {}) {
    super(usage, description);
    this.names = names;
    this.argParser((given: string | undefined) => {
      // commander gives no text for the `-f` of `-fc`.
      const text = given ?? 'true';
      // An empty one is most often a shell variable that was not set, and must not fall back to another cluster or time.
      // Nor may `--time --dry-run` take the second flag for the first one's value.
      if (/^$|^--[-\w]+(=|$)/.test(text)) throw new InvalidArgumentError('It needs a value.');
      if (pattern?.test(text) === false) throw new InvalidArgumentError(`It must be ${expected}.`);
      return read?.(text) ?? text;
    });
  }

  /** Its value is a list, of each time that it is given. */
  repeatable(): this {
    const check = this.parseArg;
    return this.argParser((text, before: string[] | undefined) => {
      check?.(text, undefined);
      return [...(before ?? []), text];
    });
  }
}
