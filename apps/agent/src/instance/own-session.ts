import type { Session } from '@howdah/postgres/session';
import { localSession } from '../sessions.ts';
import { self } from './self.ts';

/** It asks every second, which nobody wants to read about. */
export const UNLOGGED = { log_statement: 'none', log_min_duration_statement: '-1', log_duration: 'off' };

/** The agent's one lasting connection to its own instance, which it keeps when clients have taken all the others. */
export class OwnSession {
  #opening: Promise<Session> | undefined;
  #last: Promise<unknown> = Promise.resolve();

  /** One piece of work at a time. After any error the connection is closed, and the next use makes a new one. */
  use<Result>(work: (session: Session) => Promise<Result>): Promise<Result> {
    const result = this.#last.then(async () => {
      this.#opening ??= localSession({ version: self.version, settings: UNLOGGED });
      try {
        return await work(await this.#opening);
      } catch (error) {
        this.#opening.then((session) => session[Symbol.asyncDispose]()).catch(() => undefined);
        this.#opening = undefined;
        throw error;
      }
    });
    this.#last = result.catch(() => undefined);
    return result;
  }
}
