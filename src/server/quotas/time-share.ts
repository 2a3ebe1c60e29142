/** A piece that took longer was on a machine that froze, which its client should not have to sit out again. */
const LONGEST_PIECE_MS = 5000;

/** One client's share of the main thread. Once it is used up, the client's work waits, and goes on a piece at a time. */
export class TimeShare {
  readonly #msPerSecond: number;
  readonly #awaited: (() => void)[] = [];
  readonly #others: (() => void)[] = [];
  #credit: number;
  #at = performance.now();
  #isQueueing = false;

  constructor(msPerSecond: number) {
    this.#msPerSecond = msPerSecond;
    this.#credit = msPerSecond;
  }

  get isUnused(): boolean {
    return !this.#isQueueing && this.#refilled() >= this.#msPerSecond;
  }

  spend(ms: number): void {
    this.#credit = this.#refilled() - Math.min(ms, LONGEST_PIECE_MS);
  }

  async turn(isAwaited: boolean): Promise<void> {
    if (!this.#isQueueing && this.#refilled() >= 0) return;
    const turn = new Promise<void>((resolve) => (isAwaited ? this.#awaited : this.#others).push(resolve));
    if (!this.#isQueueing) this.#letNextGo();
    await turn;
  }

  #refilled(): number {
    const now = performance.now();
    this.#credit = Math.min(this.#msPerSecond, this.#credit + ((now - this.#at) * this.#msPerSecond) / 1000);
    this.#at = now;
    return this.#credit;
  }

  #letNextGo(): void {
    this.#isQueueing = this.#awaited.length + this.#others.length > 0;
    if (!this.#isQueueing) return;
    const waitMs = (-this.#refilled() * 1000) / this.#msPerSecond;
    if (waitMs > 0) setTimeout(() => this.#letNextGo(), waitMs).unref();
    else {
      (this.#awaited.shift() ?? this.#others.shift())?.();
      setImmediate(() => this.#letNextGo());
    }
  }
}
