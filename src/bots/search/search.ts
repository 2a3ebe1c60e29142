// Tries a few answers in imagined worlds, lets the heuristic bot play each on for a while, and judges where that leads.

import type { Answer, Game, Seat } from '../../engine/index.ts';
import { answerWith, type Bot } from '../bot.ts';
import { answerIn, forcedAnswer, HEURISTIC_BOT } from '../heuristic/heuristic.ts';
import { PATIENCE, patiently } from '../heuristic/patience.ts';
import { Scene } from '../heuristic/scene.ts';
import { candidatesFor } from './candidates.ts';
import { bestCandidate } from './contest.ts';
import { chanceOf } from './evaluation.ts';
import { plausibleWorld } from './worlds.ts';

export interface SearchOptions {
  /** The most for one decision. Default 128. */
  readonly simulations?: number;
  /** The search ends early once this is false. A seed then no longer fixes the answer. */
  readonly hasTime?: () => boolean;
}

const SIMULATIONS = 128;
/** A simulation plays this turn and the next. */
const TURNS = 2;
const MOST_ANSWERS = 400;
/** On a larger board than this a simulation is dearer, so there are fewer. */
const USUAL_BOARD = { permanents: 40, creatures: 12 } as const;
/** Fewer than this would show nothing. */
const FEWEST_SIMULATIONS = 4;

function shareOfBudget({ permanents }: Scene): number {
  const creatures = permanents.filter(({ power }) => power !== null).length;
  return Math.min(1, (USUAL_BOARD.permanents / permanents.length) ** 2, (USUAL_BOARD.creatures / creatures) ** 3);
}

function simulate(world: Game, seat: Seat, answer: Answer): number | null {
  const end = world.turn + TURNS;
  if (!world.answer(answer).ok) return null;
  for (let answers = 0; world.decision !== null && world.turn < end && answers < MOST_ANSWERS; answers++)
    answerWith(world, HEURISTIC_BOT);
  return chanceOf(world, seat);
}

export function searchBot(seed: string, { simulations = SIMULATIONS, hasTime = () => true }: SearchOptions = {}): Bot {
  return {
    looksAhead: true,
    answer(decision, view, imagine) {
      const forced = forcedAnswer(decision);
      if (forced !== undefined) return forced;
      const scene = new Scene(view(), decision.seat);
      const usual = answerIn(scene, decision);
      const budget = simulations * shareOfBudget(scene);
      if (budget < FEWEST_SIMULATIONS) return usual;
      const scorer = (index: number): ((answer: Answer) => number | null) => {
        const world = plausibleWorld(scene, imagine, `${seed}/${scene.view.turn}/${index}`);
        return (answer) => simulate(world.fork(), decision.seat, answer);
      };
      const search = (): Answer => {
        const [, ...others] = candidatesFor(scene, decision, usual);
        return bestCandidate([usual, ...others], scorer, budget, hasTime);
      };
      return patiently(PATIENCE.search, search) ?? usual;
    },
  };
}
