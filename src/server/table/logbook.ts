import { isBlank, type Page } from './move.ts';
import { pageIn, storedPage } from './stored-move.ts';

/** The log of one game. It is seldom read again, so it is kept as lines of JSON where the collector does not look. */
export class Logbook {
  #lines = Buffer.alloc(0);
  #end = 0;
  #lastSeq: number | null = null;
  /** Everyone who is there reads it next. */
  #newest: { readonly start: number; readonly page: Page } | null = null;

  /** The place after its last page. */
  get end(): number {
    return this.#end;
  }

  /** The number of its last move. */
  get lastSeq(): number | null {
    return this.#lastSeq;
  }

  add(page: Page): void {
    this.#lastSeq = page.seq;
    if (isBlank(page)) return;
    const line = `${JSON.stringify(storedPage(page))}\n`;
    const start = this.#end;
    this.#end += Buffer.byteLength(line);
    if (this.#end > this.#lines.length) {
      const larger = Buffer.allocUnsafeSlow(2 * this.#end);
      this.#lines.copy(larger);
      this.#lines = larger;
    }
    this.#lines.write(line, start);
    this.#newest = { start, page };
  }

  /** `place` is 0, or an earlier `end`. */
  pagesFrom(place: number): Page[] {
    if (place === this.#end) return [];
    if (place === this.#newest?.start) return [this.#newest.page];
    const lines = this.#lines.toString('utf8', place, this.#end - 1).split('\n');
    return lines.map((line) => pageIn(JSON.parse(line)));
  }

  /** Everyone who is there has read to the end. */
  markRead(): void {
    this.#newest = null;
  }
}
