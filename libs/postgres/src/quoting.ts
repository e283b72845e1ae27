import { escapeIdentifier, escapeLiteral } from 'pg';

const LONGEST_NAME_BYTES = 63;

/** A name for use in SQL, exactly as given. PostgreSQL would cut a longer one short without a word. */
export function identifier(name: string): string {
  if (name === '' || name.includes('\0') || Buffer.byteLength(name) > LONGEST_NAME_BYTES) {
    throw new RangeError(`${JSON.stringify(name)} is no PostgreSQL name: one has 1 to 63 bytes, and no NUL.`);
  }
  return escapeIdentifier(name);
}

/** A string for use in SQL, for the statements that take no parameters. */
export function literal(text: string): string {
  if (text.includes('\0')) throw new RangeError('PostgreSQL text cannot hold a NUL.');
  return escapeLiteral(text);
}
