import { LONGEST_LAG_S } from '@howdah/agent-protocol';

/** Whether a replica has replayed all that the primary had written a minute ago. Nothing here does any I/O. */
export class Replay {
  isCurrent = true;
  /** When the primary was first seen at each position that is yet to be replayed, lowest first. */
  #awaited: { position: number; seen: number }[] | undefined;

  note(replayed: number, written: number, nowSeconds: number): void {
    // How long a replica that has just started has been behind is not known, so it must catch up first.
    const before = this.#awaited ?? [{ position: written, seen: -Infinity }];
    // After a failover, the new primary may never get to where the old one was.
    const awaited = before.filter(({ position }) => replayed < position && position <= written);
    // Of those that are overdue, only the furthest still matters.
    const overdue = awaited.findLastIndex(({ seen }) => nowSeconds - seen > LONGEST_LAG_S);
    this.#awaited = awaited.slice(Math.max(0, overdue));
    if (awaited.at(-1)?.position !== written) this.#awaited.push({ position: written, seen: nowSeconds });
    this.isCurrent = overdue < 0;
  }
}
