import type { Page } from './move.ts';

/** The log of one game. It is kept as text, which the collector need not look into, and is seldom read again. */
export class Logbook {
  readonly #pages: string[] = [];
  /** Everyone who is there reads it next. */
  #last: Page | null = null;

  get length(): number {
    return this.#pages.length;
  }

  /** The number of its last move. */
  get lastSeq(): number | null {
    return this.#last?.seq ?? null;
  }

  add({ seq, cause, records, gap, outcome }: Page): void {
    this.#last = { seq, cause, records, gap, outcome };
    this.#pages.push(JSON.stringify(this.#last));
  }

  pagesFrom(index: number): Page[] {
    if (this.#last === null || index >= this.length) return [];
    return [...this.#pages.slice(index, -1).map((text) => JSON.parse(text)), this.#last];
  }
}
