/** The requests that have been let in and not yet answered, on sockets and over HTTP. */
export class Traffic {
  #underway = 0;
  #onQuiet: (() => void) | null = null;

  /** Nothing more may be let in. */
  get isClosed(): boolean {
    return this.#onQuiet !== null;
  }

  enter(): void {
    this.#underway++;
  }

  leave(): void {
    if (--this.#underway === 0) this.#onQuiet?.();
  }

  /** Resolves when the last has left. */
  close(): Promise<void> {
    return new Promise((resolve) => {
      this.#onQuiet = resolve;
      if (this.#underway === 0) resolve();
    });
  }
}
