import { type WinRate, winRateOf } from '../results.ts';
import { type Grouped, groupedInterval, NO_GROUPS, withGroup } from '../statistics.ts';
import { addScores, NO_SCORE, type Score } from '../tally.ts';
import type { Trial } from '../trial.ts';

function withDraft(sums: Grouped, { win, loss, draw }: Score): Grouped {
  return withGroup(sums, win, win + loss + draw);
}

/** The games of one card or colour. Those of a draft share decks and opponents, so only drafts are independent. */
export class GameRecord {
  #total = NO_SCORE;
  #closed = NO_GROUPS;
  /** By draft. */
  readonly #open = new Map<number, Score>();

  add(draft: number, result: Trial['result']): void {
    const score = { ...NO_SCORE, [result]: 1 };
    this.#total = addScores(this.#total, score);
    this.#open.set(draft, addScores(this.#open.get(draft), score));
  }

  /** A draft that has had all its games need not be remembered. */
  close(draft: number): void {
    const score = this.#open.get(draft);
    if (score !== undefined) this.#closed = withDraft(this.#closed, score);
    this.#open.delete(draft);
  }

  winRate(): WinRate {
    return { ...winRateOf(this.#total), ...groupedInterval([...this.#open.values()].reduce(withDraft, this.#closed)) };
  }
}
