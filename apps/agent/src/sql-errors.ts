/** What may be said of an error in SQL that reads the user's data. Any message can quote a row, so none is repeated. */
import { globSync, readFileSync } from 'node:fs';
import { sqlState } from '@howdah/postgres/session';
import { AgentError, failureOf } from './failure.ts';

export const LOCK_NOT_AVAILABLE = '55P03';

/** Connections, rollbacks, too many clients, locks, shutdowns, and a primary that has just become a replica. */
const TRANSIENT = /^(08|40|53300|55P03|57P|25006)/;

/** With its name from PostgreSQL's own list, as in `division by zero (SQLSTATE 22012)`. */
export function describeState(state: string): string {
  const list = globSync('/usr/share/postgresql/*/errcodes.txt').sort().at(-1);
  const line = (list ? readFileSync(list, 'utf8') : '').split('\n').find((line) => line.startsWith(`${state} `));
  const name = line?.split(/\s+/)[3];
  return name ? `${name.replaceAll('_', ' ')} (SQLSTATE ${state})` : `SQLSTATE ${state}`;
}

/** An error without a SQLSTATE is about the connection, and can be repeated. */
export function causeOf(error: unknown): string {
  const state = sqlState(error);
  return state ? describeState(state) : failureOf(error).message;
}

export function isTransient(state: string): boolean {
  return TRANSIENT.test(state);
}

/** It is tried again, unless the server has refused for a reason that lasts. */
export function failureIn(state: string | undefined, message: string): AgentError {
  return new AgentError(state === undefined || isTransient(state) ? 'Error' : 'Refused', message);
}
