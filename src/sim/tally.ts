// Tallies add up to the same in any order, so it does not matter which thread finishes first.
import type { GameResult } from './play.ts';

const MOST_FAILURES = 5;

export interface Failure {
  /** The game's index, from 0. */
  readonly game: number;
  readonly message: string;
}

export interface Tally {
  readonly games: number;
  /** For each deck. */
  readonly wins: readonly number[];
  readonly draws: number;
  /** Games without a result: those that threw or broke an invariant, and the exhausted ones. */
  readonly errors: number;
  /** Games that stalled, and were stopped by one of the engine's limits or by the cap on answers. */
  readonly exhausted: number;
  /** Player turns. */
  readonly turns: number;
  readonly spells: number;
  /** The first few errors. */
  readonly failures: readonly Failure[];
  /** Eight hex digits that depend on how each game ended and how long it took, for comparing runs. */
  readonly digest: string;
}

function asDigest(hash: number): string {
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** FNV-1a, with a shift so that changes in two games do not cancel in the sum. */
function digestOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
    hash ^= hash >>> 15;
  }
  return asDigest(hash);
}

export function emptyTally(seats: number): Tally {
  const wins = Array.from({ length: seats }, () => 0);
  return { games: 0, wins, draws: 0, errors: 0, exhausted: 0, turns: 0, spells: 0, failures: [], digest: asDigest(0) };
}

export function tallyOf({ ending, turns, spells, answers }: GameResult, game: number, seats: number): Tally {
  const winner = ending.kind === 'win' ? ending.winner : null;
  const failures = 'message' in ending ? [{ game, message: ending.message }] : [];
  return {
    games: 1,
    wins: Array.from({ length: seats }, (_, seat) => Number(seat === winner)),
    draws: Number(ending.kind === 'draw'),
    errors: failures.length,
    exhausted: Number(ending.kind === 'exhausted'),
    turns,
    spells,
    failures,
    digest: digestOf(`${game} ${winner ?? ending.kind} ${turns} ${spells} ${answers}`),
  };
}

export function addTallies(a: Tally, b: Tally): Tally {
  return {
    games: a.games + b.games,
    wins: a.wins.map((wins, seat) => wins + (b.wins[seat] ?? 0)),
    draws: a.draws + b.draws,
    errors: a.errors + b.errors,
    exhausted: a.exhausted + b.exhausted,
    turns: a.turns + b.turns,
    spells: a.spells + b.spells,
    failures: [...a.failures, ...b.failures].sort((x, y) => x.game - y.game).slice(0, MOST_FAILURES),
    digest: asDigest(Number.parseInt(a.digest, 16) + Number.parseInt(b.digest, 16)),
  };
}
