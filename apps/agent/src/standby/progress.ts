/** How a standby stands to its source. Nothing here does any I/O. */
import type { StandbyReport } from '@howdah/agent-protocol';
import type { Timeline } from '../archive/timelines.ts';
import type { Fault, View } from './source.ts';

type Judged = Pick<StandbyReport, 'fault' | 'warning' | 'lagBytes' | 'currentAsOf' | 'sourceDemotion'>;

export interface Own {
  timeline: Timeline;
  position: number;
  /** When the last commit that it has replayed was made. */
  lastCommit?: number;
}

/** Longer than a query on the standby may hold up its replay. */
const LONGEST_STANDSTILL_MS = 60_000;
const REMEMBERED = 200;

export class Progress {
  #currentAsOf = 0;
  #awaited: NonNullable<View['confirmed']>[] = [];
  #sourcePosition: number | undefined;
  #behind: { position: number; since: number } | undefined;

  /** `found` has what each way to the source has shown. */
  note({ timeline, position, lastCommit = 0 }: Own, found: (View | Fault)[], now: number): Judged {
    const views = found.filter((view) => 'position' in view);
    const faults = found.filter((view) => 'code' in view);
    const parting = views
      .map((view) => view.timeline && timeline.partsFrom(position, view.timeline, view.position))
      .find((at) => at !== undefined);

    if (parting === undefined && views.length > 0) {
      this.#sourcePosition = Math.max(...views.map((view) => view.position));
      this.#awaited.push(...views.flatMap(({ confirmed }) => confirmed ?? []));
    }
    const reached = this.#awaited.filter((confirmed) => confirmed.position <= position);
    this.#awaited = this.#awaited.filter((confirmed) => confirmed.position > position).slice(-REMEMBERED);
    this.#currentAsOf = Math.max(this.#currentAsOf, lastCommit, ...reached.map(({ time }) => time));

    const lagBytes = this.#sourcePosition === undefined ? undefined : Math.max(0, this.#sourcePosition - position);
    this.#behind = !lagBytes
      ? undefined
      : this.#behind?.position === position
        ? this.#behind
        : { position, since: now };
    const upgradedTo = views.find((view) => view.upgradedTo)?.upgradedTo;

    let fault: Fault | undefined;
    if (upgradedTo) fault = { code: 'SourceUpgraded', message: `it has been upgraded to version ${upgradedTo}` };
    else if (parting !== undefined)
      fault = {
        code: 'SourceDiverged',
        message: `their histories have parted, and the source lacks this one's last ${position - parting} bytes of WAL, which may be mostly padding`,
      };
    else if (views.some(({ isNoStandby }) => isNoStandby))
      fault = { code: 'SourceUnknown', message: 'the server at its address is no standby' };
    else if (views.length === 0)
      fault = faults[0] && { ...faults[0], message: faults.map(({ message }) => message).join(', and ') };
    else if (this.#behind && now - this.#behind.since > LONGEST_STANDSTILL_MS)
      fault = { code: 'ReplayStopped', message: 'it has more WAL, and none has been replayed here for a minute' };

    return {
      fault,
      warning: fault ? undefined : faults[0]?.message,
      lagBytes,
      currentAsOf: this.#currentAsOf > 0 ? new Date(this.#currentAsOf).toISOString() : undefined,
      sourceDemotion: fault ? undefined : views.find(({ demotion }) => demotion)?.demotion,
    };
  }
}
