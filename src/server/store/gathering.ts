// Changes that come together share one transaction, and so one message to its thread and one wait for the disk.
import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Outcome } from './sqlite-appends.ts';
import type { Change } from './store.ts';

/** After a commit that was shared, the next waits so long for company. A lone table never waits. */
const GATHERING_MS = 10;

type Result = 'stored' | 'conflict';

interface Waiting {
  readonly change: Change;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
}

type Commit = (changes: readonly Change[]) => Promise<readonly Outcome[]>;

export class Gathering {
  readonly #commit: Commit;
  readonly #waiting: Waiting[] = [];
  #isBusy = false;
  /** Until when the next group waits. */
  #closesAt = 0;

  constructor(commit: Commit) {
    this.#commit = commit;
  }

  append(change: Change): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ change, resolve, reject });
      if (!this.#isBusy) void this.#drain();
    });
  }

  async #drain(): Promise<void> {
    this.#isBusy = true;
    while (this.#waiting.length > 0) {
      const waitMs = this.#closesAt - performance.now();
      await (waitMs > 0 ? setTimeout(waitMs) : setImmediate());
      const group = this.#waiting.splice(0);
      const sentAt = performance.now();
      await this.#settle(group);
      this.#closesAt = group.length + this.#waiting.length > 1 ? sentAt + GATHERING_MS : 0;
    }
    this.#isBusy = false;
  }

  async #settle(group: readonly Waiting[]): Promise<void> {
    try {
      const outcomes = await this.#commit(group.map(({ change }) => change));
      for (const [at, { resolve, reject }] of group.entries()) {
        const outcome = outcomes[at];
        if (typeof outcome === 'string') resolve(outcome);
        else reject(new Error(outcome?.failure));
      }
    } catch (error) {
      for (const { reject } of group) reject(error);
    }
  }
}
