// One version of the deck's tally, as rates.
import { counted } from '../decks/tally.ts';
import { type Interval, wilson } from './statistics.ts';
import { addScores, type DeckTally, NO_SCORE, type Score, type Scores, totalOf } from './tally.ts';

export interface WinRate extends Interval {
  /** Those with a result. A drawn game is one of them, and is not a win. */
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  /** These are not among `games`. */
  readonly noResult: number;
  /** From 0 to 1, or null without a game. */
  readonly rate: number | null;
}

export type Matchup = Readonly<Record<'overall' | 'onThePlay' | 'onTheDraw', WinRate>>;

export interface CardResult {
  readonly name: string;
  readonly copies: number;
  readonly drawn: WinRate;
  readonly notDrawn: WinRate;
}

/** In both players' turns, of the games with a result. */
export interface Length {
  readonly mean: number | null;
  readonly median: number | null;
  readonly counts: { readonly turns: number; readonly games: number; readonly wins: number }[];
}

export interface Results extends Matchup {
  readonly opponents: (Matchup & { readonly name: string })[];
  readonly length: Length;
  /** The highest rate when drawn comes first. */
  readonly cards: CardResult[];
}

export function winRateOf({ win, loss, draw, none }: Score): WinRate {
  const games = win + loss + draw;
  const counts = { games, wins: win, losses: loss, draws: draw, noResult: none };
  return games === 0
    ? { ...counts, rate: null, low: 0, high: 1 }
    : { ...counts, rate: win / games, ...wilson(win, games) };
}

function matchupOf(play: Score = NO_SCORE, draw: Score = NO_SCORE): Matchup {
  return { overall: winRateOf(addScores(play, draw)), onThePlay: winRateOf(play), onTheDraw: winRateOf(draw) };
}

function lengthOf(lengths: Scores): Length {
  // Keys that are whole numbers come in rising order.
  const counts = Object.entries(lengths).map(([turns, score]) => {
    const { games, wins } = winRateOf(score);
    return { turns: Number(turns), games, wins };
  });
  const all = counts.flatMap(({ turns, games }) => Array<number>(games).fill(turns));
  const [lower, upper] = [all[(all.length - 1) >> 1], all[all.length >> 1]];
  if (lower === undefined || upper === undefined) return { mean: null, median: null, counts };
  return { mean: all.reduce((sum, turns) => sum + turns) / all.length, median: (lower + upper) / 2, counts };
}

function cardsOf(drawn: Scores, all: Score, list: readonly string[]): CardResult[] {
  const cards = counted(list).map(({ name, count }): CardResult => {
    const score = drawn[list.indexOf(name)] ?? NO_SCORE;
    const rest = {
      win: all.win - score.win,
      loss: all.loss - score.loss,
      draw: all.draw - score.draw,
      none: all.none - score.none,
    };
    return { name, copies: count, drawn: winRateOf(score), notDrawn: winRateOf(rest) };
  });
  return cards.sort((a, b) => (b.drawn.rate ?? -1) - (a.drawn.rate ?? -1));
}

/** `list` is the library's list that the tally's places refer to. */
export function resultsOf(tally: DeckTally, opponents: readonly string[], list: readonly string[]): Results {
  const [play, draw] = [totalOf(tally.onThePlay), totalOf(tally.onTheDraw)];
  return {
    ...matchupOf(play, draw),
    opponents: opponents.map((name, index) => ({ name, ...matchupOf(tally.onThePlay[index], tally.onTheDraw[index]) })),
    length: lengthOf(tally.lengths),
    cards: cardsOf(tally.drawn, addScores(play, draw), list),
  };
}
