// Match points and the usual three tie-breaks.
import { sumOf } from '../bots/heuristic/ranking.ts';

const POINTS = { win: 3, draw: 1 } as const;
/** No percentage counts for less, so that a weak opponent costs only so much. */
const FLOOR = 1 / 3;
/** Percentages that differ by less are equal but for rounding. */
const EPSILON = 1e-9;

export interface Result {
  /** One of the pairing's players; null for a draw. */
  readonly winner: number | null;
  /** Games, in the order of the players. */
  readonly wins: readonly number[];
  readonly draws: number;
}

export interface Pairing {
  /** Two seats, or one that has a bye. */
  readonly players: readonly number[];
  readonly result: Result | null;
}

export interface Standing {
  readonly seat: number;
  readonly points: number;
  readonly won: number;
  readonly lost: number;
  readonly drawn: number;
  /** The tie-breaks in their order, each from 0 to 1. */
  readonly opponentsMatchWins: number;
  readonly gameWins: number;
  readonly opponentsGameWins: number;
}

function share(wins: number, draws: number, played: number): number {
  return played === 0 ? 0 : Math.max(FLOOR, (POINTS.win * wins + POINTS.draw * draws) / (POINTS.win * played));
}

function recordOf(seat: number, pairings: readonly Pairing[]) {
  const matches = pairings.flatMap(({ players, result }) =>
    result !== null && players.includes(seat) ? [{ ...result, players }] : [],
  );
  const won = matches.filter(({ winner }) => winner === seat).length;
  const drawn = matches.filter(({ winner }) => winner === null).length;
  const gamesWon = sumOf(matches, ({ wins, players }) => wins[players.indexOf(seat)] ?? 0);
  const gamesDrawn = sumOf(matches, ({ draws }) => draws);
  const games = gamesDrawn + sumOf(matches, ({ wins }) => sumOf(wins, (count) => count));
  return {
    won,
    drawn,
    lost: matches.length - won - drawn,
    matchWins: share(won, drawn, matches.length),
    gameWins: share(gamesWon, gamesDrawn, games),
    opponents: matches.flatMap(({ players }) => players.filter((player) => player !== seat)),
  };
}

function mean(values: readonly number[]): number {
  return values.length === 0 ? 0 : sumOf(values, (value) => value) / values.length;
}

const ORDER = ['points', 'opponentsMatchWins', 'gameWins', 'opponentsGameWins'] as const;

/** Zero if no tie-break parts them. */
export function compareStandings(a: Standing, b: Standing): number {
  return ORDER.map((key) => b[key] - a[key]).find((difference) => Math.abs(difference) > EPSILON) ?? 0;
}

/** The best first, and then by seat. A bye is a win against nobody, and an unfinished match counts for nothing. */
export function standingsOf(seats: number, pairings: readonly Pairing[]): Standing[] {
  return Array.from({ length: seats }, (_, seat) => {
    const { won, lost, drawn, gameWins, opponents } = recordOf(seat, pairings);
    const theirs = opponents.map((opponent) => recordOf(opponent, pairings));
    return {
      seat,
      points: POINTS.win * won + POINTS.draw * drawn,
      won,
      lost,
      drawn,
      opponentsMatchWins: mean(theirs.map((record) => record.matchWins)),
      gameWins,
      opponentsGameWins: mean(theirs.map((record) => record.gameWins)),
    };
  }).sort(compareStandings);
}
