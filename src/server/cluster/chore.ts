/** Work that is done every so often, or sooner when asked, and never twice at once. */
export class Chore {
  readonly #work: () => Promise<void>;
  readonly #timer: NodeJS.Timeout | undefined;
  #running: Promise<void> | null = null;
  #isWanted = false;
  #isStopped = false;

  /** `work` must not reject. Without `everyMs`, it is done only when asked. */
  constructor(work: () => Promise<void>, everyMs?: number) {
    this.#work = work;
    this.#timer = everyMs === undefined ? undefined : setInterval(() => void this.soon(), everyMs).unref();
  }

  /** Now, or once more when the present run has ended. */
  soon(): Promise<void> {
    this.#isWanted = true;
    this.#running ??= this.#run();
    return this.#running;
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    clearInterval(this.#timer);
    await this.#running;
  }

  async #run(): Promise<void> {
    do {
      this.#isWanted = false;
      await (this.#isStopped ? null : this.#work());
    } while (this.#isWanted);
    this.#running = null;
  }
}
