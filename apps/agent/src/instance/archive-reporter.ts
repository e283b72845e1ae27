import { renameSync, rmSync, writeFileSync } from 'node:fs';
import type { ArchiveStatus, Failure } from '@howdah/agent-protocol';
import { failureOf } from '../failure.ts';

/** Keeps the file in which the controller and `kubectl howdah` read how archiving goes. */
export class ArchiveReporter {
  #watched: ArchiveStatus | undefined;
  #refused: { id: string; failure: Failure; at: number } | undefined;

  readonly #file: string;

  constructor(file: string) {
    this.#file = file;
    this.#write();
  }

  /** When `archive_command` last failed, unless it has succeeded since. */
  get lastFailedAt(): number | undefined {
    return this.#refused?.at;
  }

  pushed(id: string, error?: unknown): void {
    if (error === undefined && !this.#refused) return;
    this.#refused = error === undefined ? undefined : { id, failure: failureOf(error), at: Date.now() };
    this.#write();
  }

  watched(status: ArchiveStatus | undefined): void {
    if (status === this.#watched) return;
    this.#watched = status;
    this.#write();
  }

  #write(): void {
    const id = this.#watched?.id ?? this.#refused?.id;
    const failures = [this.#refused?.id === id ? this.#refused?.failure : undefined, this.#watched?.failure];
    const failure = failures.find((failure) => failure && failure.code !== 'Pending');
    if (id === undefined) {
      rmSync(this.#file, { force: true });
      return;
    }
    writeFileSync(`${this.#file}.draft`, JSON.stringify({ ...this.#watched, id, failure }));
    renameSync(`${this.#file}.draft`, this.#file);
  }
}
