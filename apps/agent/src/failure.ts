import type { Failure, FailureCode } from '@howdah/agent-protocol';

/** A termination message has at most 4,096 bytes. */
const LONGEST_MESSAGE = 800;

/** Its message must hold no secret and no row of data. */
export class AgentError extends Error {
  readonly code: FailureCode;

  constructor(code: FailureCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && 'code' in error && codes.includes(String(error.code));
}

export function failureOf(error: unknown): Failure {
  if (error instanceof AgentError) return { code: error.code, message: error.message.slice(0, LONGEST_MESSAGE) };
  if (error instanceof SuppressedError) return failureOf(error.suppressed);
  return { code: 'Error', message: wordsOf(error).slice(0, LONGEST_MESSAGE) };
}

/** PostgreSQL and the JSON parser both quote what they were given. */
function wordsOf(error: unknown): string {
  if (!(error instanceof Error)) return 'it gave no cause';
  if ('severity' in error && 'code' in error) return `PostgreSQL answered with SQLSTATE ${String(error.code)}`;
  if (error instanceof AggregateError) return wordsOf(error.errors[0]);
  return error instanceof SyntaxError ? 'a file or an answer is not JSON' : error.message;
}
