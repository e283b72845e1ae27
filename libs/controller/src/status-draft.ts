import { timestamp } from '@howdah/clock';
import { finding, withCondition, type Condition, type Finding } from '@howdah/conditions';
import type { KubeObject } from '@howdah/kube';
import { isSame } from './drift.ts';
import type { Outcome } from './outcome.ts';

export interface Status {
  observedGeneration?: number;
  conditions?: Condition[];
}

export type Reconciled = KubeObject & { status?: Status };

/** The status that a pass is building. */
export class StatusDraft {
  #fields: object = {};
  #isConcluded = false;
  readonly #findings = new Map<string, Finding>();

  set(fields: object): void {
    Object.assign(this.#fields, fields);
  }

  report(...findings: Finding[]): void {
    for (const found of findings) this.#findings.set(found.type, found);
  }

  clear(): void {
    this.#fields = {};
    this.#findings.clear();
  }

  /** The one place where an outcome becomes kstatus's three conditions. Exactly one of them is true. */
  conclude({ state, reason, message }: Outcome): void {
    this.#isConcluded = true;
    this.report(
      finding('Ready', state === 'ready', reason, message),
      finding('Reconciling', state === 'waiting', reason, state === 'waiting' ? message : ''),
      finding('Stalled', state === 'stalled', reason, state === 'stalled' ? message : ''),
    );
  }

  /** The status to store, or nothing if the object has it already. */
  over({ metadata: { generation = 0 }, status: stored }: Reconciled, now: number): Status | undefined {
    const time = timestamp(now);
    let conditions = { ...stored, ...this.#fields }.conditions ?? [];
    for (const found of this.#findings.values()) conditions = withCondition(conditions, found, generation, time);
    // A kind with no generation, such as a Service, would store the 0 as nothing, and so never be the same.
    if (generation === 0) for (const condition of conditions) Reflect.deleteProperty(condition, 'observedGeneration');
    const status = {
      ...stored,
      ...this.#fields,
      ...(this.#findings.size > 0 && { conditions }),
      // A status saved in mid-pass does not yet describe the new generation.
      ...(this.#isConcluded && { observedGeneration: generation }),
    };
    return isSame(status, stored ?? {}) ? undefined : status;
  }
}
