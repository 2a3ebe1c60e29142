// Swiss pairings. There are at most 105 ways to pair eight players, so every one is weighed.
import type { Pairing, Standing } from './standings.ts';

/** Enough to leave one player unbeaten. */
export function roundsFor(players: number): number {
  return Math.ceil(Math.log2(players));
}

interface Way {
  readonly pairs: readonly (readonly number[])[];
  /** The sum of the squares of the differences in points. */
  readonly mismatch: number;
}

function closestWay(players: readonly Standing[], earlier: readonly Pairing[]): Way | null {
  const [first, ...rest] = players;
  if (first === undefined) return { pairs: [], mismatch: 0 };
  let best: Way | null = null;
  for (const second of rest) {
    const pair = [first.seat, second.seat];
    if (earlier.some((pairing) => pair.every((seat) => pairing.players.includes(seat)))) continue;
    const others = closestWay(
      rest.filter((player) => player !== second),
      earlier,
    );
    if (others === null) continue;
    const mismatch = others.mismatch + (first.points - second.points) ** 2;
    if (best === null || mismatch < best.mismatch) best = { pairs: [pair, ...others.pairs], mismatch };
  }
  return best;
}

/**
 * The next round for these players, who are given best first. Nobody meets an opponent twice, and a bye goes to the
 * lowest who has had none. Null if there is no such round.
 */
export function pairRound(players: readonly Standing[], earlier: readonly Pairing[]): Way['pairs'] | null {
  if (players.length < 2) return null;
  if (players.length % 2 === 0) return closestWay(players, earlier)?.pairs ?? null;
  for (const idle of [...players].reverse()) {
    if (earlier.some((pairing) => pairing.players.length === 1 && pairing.players[0] === idle.seat)) continue;
    const others = players.filter((player) => player !== idle);
    const way = closestWay(others, earlier);
    if (way !== null) return [...way.pairs, [idle.seat]];
  }
  return null;
}
