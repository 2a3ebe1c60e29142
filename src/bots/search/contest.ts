// Finds the best of a few candidates from noisy scores. All are tried in the same worlds, so luck cancels out.
import { bestOf, sumOf } from '../heuristic/ranking.ts';

/** No candidate is dropped on fewer worlds than this. */
const FIRST_ROUND = 3;
/** What a few worlds that agree may still hide: it is added to the spread, and fades as worlds are added. */
const DOUBT = 0.035;
/** A candidate is dropped once it trails the leader by so many standard errors. */
const TRAILING = 1.4;
/** The first candidate gives way only to one that leads it by so many standard errors, and by `MARGIN` more. */
const LEADING = 0.5;
const MARGIN = 0.002;
/** One that has scored the same as the first candidate in so many worlds is taken to come to the same thing. */
const SAME_AFTER = 4;

interface Entrant<T> {
  readonly candidate: T;
  readonly scores: number[];
}

function lead<T>(a: Entrant<T>, b: Entrant<T>): { mean: number; error: number; spread: number } {
  const gaps = a.scores.map((score, world) => score - (b.scores[world] ?? score));
  const mean = sumOf(gaps, (gap) => gap) / gaps.length;
  const spread = sumOf(gaps, (gap) => (gap - mean) ** 2);
  return { mean, spread, error: Math.sqrt(spread + DOUBT ** 2) / gaps.length };
}

/**
 * `scorer` is given a world's number, and scores candidates in that world from 0 to 1; null for one that is illegal.
 * At most `simulations` scores are asked for.
 */
export function bestCandidate<T>(
  [usual, ...others]: readonly [T, ...T[]],
  scorer: (world: number) => (candidate: T) => number | null,
  simulations: number,
  hasTime: () => boolean,
): T {
  const incumbent: Entrant<T> = { candidate: usual, scores: [] };
  let field = [incumbent, ...others.map((candidate): Entrant<T> => ({ candidate, scores: [] }))];
  const standing = (each: Entrant<T>): number => {
    if (each === incumbent) return 0;
    const { mean, spread } = lead(each, incumbent);
    return mean - (LEADING * Math.sqrt(spread)) / each.scores.length - MARGIN;
  };
  let [leader, left] = [incumbent, simulations];
  for (let world = 0; field.length > 1 && left >= field.length && hasTime(); world++) {
    left -= field.length;
    const score = scorer(world);
    field = field.filter(({ candidate, scores }) => {
      const value = score(candidate);
      return value !== null && scores.push(value) > 0;
    });
    if (!field.includes(incumbent)) return usual;
    if (world + 1 < FIRST_ROUND) continue;
    const front = bestOf(field, standing) ?? incumbent;
    const isClose = (each: Entrant<T>): boolean => {
      const { mean, error } = lead(front, each);
      return mean + (front === incumbent ? MARGIN : 0) < TRAILING * error;
    };
    const isSame = (each: Entrant<T>): boolean =>
      world + 1 >= SAME_AFTER &&
      each.scores.every((value, index) => Math.abs(value - (incumbent.scores[index] ?? 0)) < MARGIN);
    leader = front;
    field = field.filter((each) => each === incumbent || each === front || (isClose(each) && !isSame(each)));
    // The first candidate is the yardstick and is never dropped, so it must be beaten twice as clearly.
    const { mean, error } = lead(front, incumbent);
    if (front !== incumbent && field.length === 2 && mean > 2 * TRAILING * error) break;
  }
  return leader.candidate;
}
