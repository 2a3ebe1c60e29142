// The score of a match, and when it is over.
import type { Seat } from '../../engine/index.ts';
import type { TableRecord } from './record.ts';

/** Drawn games do not count towards a match (CR 100.6a), but they cannot go on for ever. */
const SPARE_GAMES = 2;
const SIDEBOARDING_MS = 3 * 60_000;

export interface Match {
  readonly games: { readonly winner: Seat | null; replay: string | null }[];
  winner: Seat | null;
  concededBy: Seat | null;
  /** Who chose the starting player of the current game, or is to choose for the next. */
  chooser: Seat;
  /** What they have chosen for the next. */
  first: Seat | null;
  /** Milliseconds of sideboarding as of the last change, at a table with a clock. */
  timeLeft: number | null;
}

export interface MatchStanding {
  readonly table: string;
  readonly event: string | null;
  readonly isOver: boolean;
  /** Null in a match that is drawn or not over. */
  readonly winner: Seat | null;
  /** Games, by seat. */
  readonly wins: readonly number[];
  readonly draws: number;
  readonly watchKey: string;
}

export function newMatch(): Match {
  return { games: [], winner: null, concededBy: null, chooser: 0, first: null, timeLeft: null };
}

/** Only a duel has more than one game. */
export function opponentOf(seat: Seat): Seat {
  return 1 - seat;
}

function winsAt({ seats, match }: TableRecord): number[] {
  return seats.map((_, seat) => match.games.filter(({ winner }) => winner === seat).length);
}

function leaderOf(wins: readonly number[]): Seat | null {
  const most = Math.max(...wins);
  return wins.indexOf(most) === wins.lastIndexOf(most) ? wins.indexOf(most) : null;
}

function isDecided(record: TableRecord): boolean {
  const { bestOf } = record.options;
  return bestOf === 1 || Math.max(...winsAt(record)) > bestOf / 2 || record.match.games.length >= bestOf + SPARE_GAMES;
}

export function endMatch(record: TableRecord, winner: Seat | null): void {
  record.status = 'finished';
  Object.assign(record.match, { winner, timeLeft: null });
}

export function endGame(record: TableRecord, winner: Seat | null): void {
  const { match, options } = record;
  match.games.push({ winner, replay: null });
  if (isDecided(record)) {
    endMatch(record, leaderOf(winsAt(record)));
    return;
  }
  record.status = 'sideboarding';
  // The loser chooses, and after a draw whoever chose before (CR 103.1).
  if (winner !== null) match.chooser = opponentOf(winner);
  match.timeLeft = options.clockMinutes === null ? null : SIDEBOARDING_MS;
}

export function standingOf(record: TableRecord): MatchStanding {
  const { id, event, status, match, watchKey } = record;
  const draws = match.games.filter(({ winner }) => winner === null).length;
  const isOver = status === 'finished';
  return { table: id, event, isOver, winner: match.winner, wins: winsAt(record), draws, watchKey };
}
