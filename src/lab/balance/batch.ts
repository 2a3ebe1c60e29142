// The unit of work. What a batch yields is plain JSON, and depends on nothing but the plan.
import type { Match } from '../../sim/play.ts';
import type { Batch } from '../batch.ts';
import { Drawn } from '../drawn.ts';
import { playWatched, type Trial, unfinished } from '../trial.ts';
import { type BalancePlan, placeOf } from './plan.ts';
import { type Pod, Pods } from './pod.ts';
import { Uses } from './uses.ts';

export const BOT = 'heuristic';
const MOST_ANSWERS = 10_000;

/** The result is that of the seat on the play. */
export interface PodGame extends Trial {
  readonly game: number;
  /** The card that probably kept it from a result. */
  readonly culprit: string | null;
  readonly sides: readonly { readonly colors: number; readonly drawn: string[]; readonly cast: string[] }[];
}

export interface BalanceYield {
  /** Those of its games. */
  readonly pods: readonly Pod[];
  readonly games: readonly PodGame[];
}

const podsByPlan = new WeakMap<BalancePlan, Pods>();

function playGame(plan: BalancePlan, pods: Pods, game: number, cpuMs?: number): PodGame {
  const { draft, seats } = placeOf(game);
  const drafters = seats.flatMap((seat) => pods.at(draft).seats[seat] ?? []);
  const match: Match = {
    decks: drafters.map(({ deck }) => deck.map((name) => pods.catalog.get(name))),
    bots: [BOT, BOT],
    seed: `${plan.seed}/game/${game}`,
    limits: plan.limits,
    mostAnswers: MOST_ANSWERS,
  };
  const uses = new Uses(new Set(plan.cards.map(({ definition }) => definition.name)));
  const drawn = seats.map((_, side) => new Drawn(side));
  const trial = playWatched(match, 0, {
    cpuMs,
    onStep(state, records) {
      for (const watcher of [uses, ...drawn]) watcher.note(state, records);
    },
  });
  const sides = drafters.map(({ colors }, side) => ({
    colors,
    drawn: [...(drawn[side]?.names ?? [])],
    cast: [...(uses.cast[side] ?? [])],
  }));
  return { ...trial, game, culprit: trial.result === 'none' ? uses.culprit() : null, sides };
}

/** A game that takes the process longer than `cpuMs` has no result. */
export function playBalanceBatch(plan: BalancePlan, { from, to }: Batch, cpuMs?: number): BalanceYield {
  const pods = podsByPlan.get(plan) ?? new Pods(plan);
  podsByPlan.set(plan, pods);
  const drafted = new Set<Pod>();
  const games = Array.from({ length: to - from }, (_, index) => {
    drafted.add(pods.at(placeOf(from + index).draft));
    return playGame(plan, pods, from + index, cpuMs);
  });
  return { pods: [...drafted], games };
}

/** For a batch whose player never came back with it, so that its games are still accounted for. */
export function lostBalanceBatch({ from, to }: Batch, problem: string): BalanceYield {
  const lost = { ...unfinished(problem), culprit: null, sides: [] };
  return { pods: [], games: Array.from({ length: to - from }, (_, index) => ({ ...lost, game: from + index })) };
}

export function joinBalanceYields(yields: readonly BalanceYield[]): BalanceYield {
  const byDraft = new Map(yields.flatMap(({ pods }) => pods).map((pod) => [pod.draft, pod]));
  return { pods: [...byDraft.values()], games: yields.flatMap(({ games }) => games) };
}
