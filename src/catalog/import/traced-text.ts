/** A rewritten text that knows where each of its characters came from. */
export class TracedText {
  readonly text: string;
  readonly #starts: readonly number[];
  readonly #ends: readonly number[];

  constructor(text: string, starts?: readonly number[], ends?: readonly number[]) {
    this.text = text;
    this.#starts = starts ?? Array.from({ length: text.length }, (_, index) => index);
    this.#ends = ends ?? this.#starts.map((start) => start + 1);
  }

  /** The stretch of the original that became `from` to `to`. An empty one stays with the character before it. */
  origin(from: number, to: number): { from: number; to: number } {
    const end = this.#ends[Math.min(to, this.text.length) - 1] ?? this.#starts[0] ?? 0;
    return { from: from < to ? Math.min(end, this.#starts[from] ?? end) : end, to: end };
  }

  /** `pattern` is global. What a replacement shares with the start and end of its match keeps its own origin. */
  replace(pattern: RegExp, by: string | ((match: RegExpExecArray) => string)): TracedText {
    const starts: number[] = [];
    const ends: number[] = [];
    let text = '';
    let kept = 0;
    const keepUpTo = (end: number): void => {
      text += this.text.slice(kept, end);
      for (; kept < end; kept++) {
        starts.push(this.#starts[kept] ?? 0);
        ends.push(this.#ends[kept] ?? 0);
      }
    };
    for (const match of this.text.matchAll(pattern)) {
      const { from, to, insert } = difference(match[0], typeof by === 'string' ? by : by(match));
      if (from === to && insert === '') continue;
      keepUpTo(match.index + from);
      const origin = this.origin(match.index + from, match.index + to);
      text += insert;
      for (let count = 0; count < insert.length; count++) {
        starts.push(origin.from);
        ends.push(origin.to);
      }
      kept = match.index + to;
    }
    if (kept === 0 && text === '') return this;
    keepUpTo(this.text.length);
    return new TracedText(text, starts, ends);
  }
}

/** The one stretch of `before` to replace, and with what, to make `after`. */
export function difference(before: string, after: string): { from: number; to: number; insert: string } {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}
