import { stopping } from '../refusal.ts';

/** What is asked of one place, done one thing at a time. */
export class Turns {
  readonly #afterEach: () => void;
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #isClosed = false;

  constructor(afterEach: () => void) {
    this.#afterEach = afterEach;
  }

  get isIdle(): boolean {
    return this.#waiting === 0;
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  take<T>(work: () => Promise<T>): Promise<T> {
    if (this.#isClosed) return Promise.reject(stopping());
    this.#waiting++;
    const done = this.#last.then(work).finally(() => {
      this.#waiting--;
      this.#afterEach();
    });
    this.#last = done.catch(() => {});
    return done;
  }

  /** Finishes what has been asked. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#last;
  }
}
