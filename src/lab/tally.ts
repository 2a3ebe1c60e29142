// Tallies hold whole numbers alone, so they add up to the same in any order and any grouping.
import type { Pairs } from './statistics.ts';
import type { Trial } from './trial.ts';

export type Score = Readonly<Record<Trial['result'], number>>;

/** A score for each key that has had a game. */
export type Scores = Readonly<Record<number, Score>>;

export interface DeckTally {
  /** By the opponent's index in the field. */
  readonly onThePlay: Scores;
  readonly onTheDraw: Scores;
  /** By the game's length in turns. */
  readonly lengths: Scores;
  /** The games in which a card was drawn, by the place of its first copy in the library's list. */
  readonly drawn: Scores;
}

export interface Tally extends Pairs {
  readonly games: number;
  /** For each version of the deck. */
  readonly versions: readonly DeckTally[];
}

export const NO_SCORE: Score = { win: 0, loss: 0, draw: 0, none: 0 };
export const NO_DECK_TALLY: DeckTally = { onThePlay: {}, onTheDraw: {}, lengths: {}, drawn: {} };
export const NO_TALLY: Tally = { games: 0, versions: [], pairs: 0, gained: 0, lost: 0 };

export function addScores(a: Score = NO_SCORE, b: Score = NO_SCORE): Score {
  return { win: a.win + b.win, loss: a.loss + b.loss, draw: a.draw + b.draw, none: a.none + b.none };
}

export function totalOf(scores: Scores): Score {
  return Object.values(scores).reduce(addScores, NO_SCORE);
}

function addByKey(a: Scores, b: Scores): Scores {
  const sum = { ...a };
  for (const key of Object.keys(b).map(Number)) sum[key] = addScores(a[key], b[key]);
  return sum;
}

function addDeckTallies(a: DeckTally = NO_DECK_TALLY, b: DeckTally = NO_DECK_TALLY): DeckTally {
  return {
    onThePlay: addByKey(a.onThePlay, b.onThePlay),
    onTheDraw: addByKey(a.onTheDraw, b.onTheDraw),
    lengths: addByKey(a.lengths, b.lengths),
    drawn: addByKey(a.drawn, b.drawn),
  };
}

export function addTallies(a: Tally, b: Tally): Tally {
  const length = Math.max(a.versions.length, b.versions.length);
  return {
    games: a.games + b.games,
    versions: Array.from({ length }, (_, version) => addDeckTallies(a.versions[version], b.versions[version])),
    pairs: a.pairs + b.pairs,
    gained: a.gained + b.gained,
    lost: a.lost + b.lost,
  };
}
