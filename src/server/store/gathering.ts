// Changes that come together share one transaction, and so one message to its thread and one wait for the disk.
import { errorOf } from './failure.ts';
import type { Outcome } from './sqlite-appends.ts';
import type { Change } from './store.ts';

/** While several tables are changing, a group waits so long for company. A lone table never waits. */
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
  #underway = 0;
  #last = { size: 0, sentAt: 0 };
  #timer: NodeJS.Timeout | undefined;

  constructor(commit: Commit) {
    this.#commit = commit;
  }

  append(change: Change): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ change, resolve, reject });
      const isAlone = this.#underway === 0 && this.#last.size <= 1;
      const waitMs = isAlone ? 0 : this.#last.sentAt + GATHERING_MS - performance.now();
      // A busy thread comes late to its timers, and to the last group's outcome, so a group waits for neither.
      if (waitMs <= 0) this.#send();
      else this.#timer ??= setTimeout(() => this.#send(), waitMs);
    });
  }

  #send(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const group = this.#waiting.splice(0);
    this.#last = { size: group.length, sentAt: performance.now() };
    void this.#settle(group);
  }

  async #settle(group: readonly Waiting[]): Promise<void> {
    this.#underway++;
    try {
      const outcomes = await this.#commit(group.map(({ change }) => change));
      for (const [at, { resolve, reject }] of group.entries()) {
        const outcome = outcomes[at] ?? { message: 'The database said nothing of a change.' };
        if (typeof outcome === 'string') resolve(outcome);
        else reject(errorOf(outcome));
      }
    } catch (error) {
      for (const { reject } of group) reject(error);
    } finally {
      this.#underway--;
    }
  }
}
