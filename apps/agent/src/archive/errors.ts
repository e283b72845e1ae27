/** pgBackRest's errors. Decisions go by its codes, and its words are only passed on. */
import { AgentError } from '../failure.ts';

const LONGEST_CAUSE = 500;
const BY_EXIT_CODE: Partial<Record<number, string>> = {
  29: 'FormatError',
  45: 'ArchiveDuplicateError',
  50: 'LockAcquireError',
  82: 'ArchiveTimeoutError',
  95: 'CryptoError',
};
/** It gives the number of a system call's error in brackets. */
const ENOSPC = '[28]';

export class PgBackRestError extends AgentError {
  readonly #types: string[];

  /** An error of one repository comes wrapped in another, with its type in brackets. */
  constructor(output: string, exitCode = 0) {
    super(output.includes(ENOSPC) ? 'ArchiveFull' : 'Error', causeIn(output));
    this.#types = [BY_EXIT_CODE[exitCode] ?? '', ...(output.match(/(?<=\[)\w+Error(?=\])/g) ?? [])];
  }

  static is(error: unknown, ...types: string[]): boolean {
    return error instanceof PgBackRestError && types.some((type) => error.#types.includes(type));
  }
}

/** A bucket's answer can repeat the request's credentials, so only its error code is kept. */
export function causeIn(output: string): string {
  const told = output.split('***')[0]?.split('ERROR: ').at(-1) ?? '';
  const lines = told.split('\n').flatMap((line) => (line.trim() && !line.includes('HINT:') ? line.trim() : []));
  const whole = [...new Set(lines)].join(' ').replace(/^\[\d+\]: |:+$/g, '') || 'pgBackRest gave no cause';
  const cause =
    whole.length <= LONGEST_CAUSE ? whole : `${whole.slice(0, 150)} ... ${whole.slice(155 - LONGEST_CAUSE)}`;
  const code = /<Code>(\w{1,64})<\/Code>/.exec(output)?.[1];
  if (code) return `${cause}: ${code}`;
  return cause.includes('failed with 403') ? `${cause}: the credentials are wrong, or lack a right` : cause;
}
