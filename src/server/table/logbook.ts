import type { Page } from './move.ts';

/** The log of one game. It is kept as text, which the collector need not look into, and is seldom read again. */
export class Logbook {
  /** The number of its last move. */
  lastSeq: number | null = null;
  readonly #pages: string[] = [];

  get length(): number {
    return this.#pages.length;
  }

  add({ seq, cause, records, gap, outcome }: Page): void {
    this.lastSeq = seq;
    this.#pages.push(JSON.stringify({ seq, cause, records, gap, outcome } satisfies Page));
  }

  pagesFrom(index: number): Page[] {
    return this.#pages.slice(index).map((text) => JSON.parse(text));
  }
}
