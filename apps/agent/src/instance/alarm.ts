/** A sleep that can be cut short. An idle instance pays for each time that its agent wakes, so its loops sleep long. */
export class Alarm {
  readonly #sleepers = new Set<() => void>();

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        this.#sleepers.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, ms);
      this.#sleepers.add(wake);
    });
  }

  ring(): void {
    for (const wake of this.#sleepers) wake();
  }
}
