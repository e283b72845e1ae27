/** What the name of a migration file says: whether it is to run, and when. */

export const LONGEST_NAME = 128;

/** The middle three are Flyway's. `ambiguous` may be an undo file. */
export type Kind = 'versioned' | 'undo' | 'repeatable' | 'baseline' | 'callback' | 'ambiguous' | 'other';

const FLYWAY = /^([VUB])(\d+(?:[._]\d+)*)(?=__|\.sql$)/i;
const CALLBACK =
  /^((before|after)(Each)?(Migrate|Repeatables|Versioned|Undo|Clean|Info|Validate|Baseline|Repair|Connect|CreateSchema)[A-Za-z]*|createSchema)(__.*)?\.sql$/;
const UP = ['up', 'do', 'deploy', 'upgrade'];
const DOWN = ['down', 'undo', 'rollback', 'revert', 'downgrade'];

const stemOf = (name: string): string => name.toLowerCase().replace(/\.sql$/, '');
const wordsOf = (name: string): string[] =>
  stemOf(name.replaceAll(/(?<=[a-z])(?=[A-Z\d])|(?<=\d)(?=[a-zA-Z])/g, '_')).split(/[-_.]+/);
const numberOf = (name: string): string | undefined => /\d+([-_.]\d+(?![a-z\d]))*/i.exec(name)?.[0];

/** `names` are all that are known, of files and of the ledger. An undo file has the number of the one that it undoes. */
export function kindOf(name: string, names: string[]): Kind {
  if (!/\.sql$/i.test(name)) return 'other';
  if (name.startsWith('R__')) return 'repeatable';
  if (CALLBACK.test(name)) return 'callback';
  const prefix = FLYWAY.exec(name)?.[1]?.toUpperCase();
  if (prefix === 'U') return 'undo';
  if (prefix === 'B' && name.includes('__')) return 'baseline';

  // 1_a.down.sql of golang-migrate and sqlx, 1.undo.a.sql of Postgrator, 1.a.rollback.sql of yoyo.
  const parts = stemOf(name).split('.');
  if (DOWN.includes(parts.at(-1) ?? '')) return 'undo';
  if (parts.some((part) => UP.includes(part))) return 'versioned';
  if (parts.some((part) => DOWN.includes(part))) return 'undo';

  // Anywhere else, as in 7_scale_down.sql, the word may only describe a step forward.
  const words = wordsOf(name);
  const at = words.findLastIndex((word) => DOWN.includes(word));
  if (at < 0) return 'versioned';
  const others = names.filter((other) => other !== name && /\.sql$/i.test(other));
  const partners = [words.toSpliced(at, 1), ...UP.map((up) => words.with(at, up))].map((words) => words.join());
  const number = numberOf(name);
  const alike = others.filter((other) => numberOf(other) === number);
  const isBeside = (wanted: string[]): boolean => alike.some((other) => wanted.includes(wordsOf(other).join()));
  if (isBeside(partners)) return 'undo';
  if (UP.includes(words.at(-1) ?? '') && isBeside(DOWN.map((down) => words.with(-1, down).join()))) return 'versioned';
  const rivals = prefix ? alike.filter((other) => !/^[UB]\d/i.test(other)) : alike;
  return number === undefined || at === 0 || rivals.length > 0 ? 'ambiguous' : 'versioned';
}

const padded = (text: string): string => text.replaceAll(/\d+/g, (digits) => digits.padStart(LONGEST_NAME, '0'));

/** By code point, with numbers by value. Release 0.1.0 knew no other order. */
export function byName(a: string, b: string): number {
  return a === b ? 0 : `${padded(a)} ${a}` < `${padded(b)} ${b}` ? -1 : 1;
}

/** A version comes before those that go on from it: 1, 1.1, 2. A baseline has its place among Flyway's versions. */
function splitVersion(name: string): [version: string, rest: string] {
  const [whole, , digits] = FLYWAY.exec(name) ?? /^\D*\d+(?:\.\d+)*/.exec(name) ?? [name];
  return [digits ? `V${digits.replaceAll('_', '.')}` : whole, name.slice(whole.length)];
}

export function byVersion(a: string, b: string): number {
  const key = (name: string): string => splitVersion(name).join(' ');
  return byName(key(a), key(b)) || byName(a, b);
}

export function isCoveredBy(baseline: string, name: string): boolean {
  return FLYWAY.test(name) && padded(splitVersion(name)[0]) <= padded(splitVersion(baseline)[0]);
}
