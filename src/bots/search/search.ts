// Tries a few attacks in imagined worlds, and plays each world to its end.
import type { Answer, Game, Seat } from '../../engine/index.ts';
import { answerWith, type Bot } from '../bot.ts';
import { HEURISTIC_BOT } from '../heuristic/heuristic.ts';
import { bestOf } from '../heuristic/ranking.ts';

const WORLDS = 4;
const MOST_ANSWERS = 1000;

function wins(world: Game, seat: Seat, answer: Answer): boolean {
  if (!world.answer(answer).ok) return false;
  for (let answers = 0; world.decision !== null && answers < MOST_ANSWERS; answers++) answerWith(world, HEURISTIC_BOT);
  return world.outcome?.kind === 'win' && world.outcome.winner === seat;
}

export function searchBot(seed: string): Bot {
  return {
    looksAhead: true,
    answer(decision, view, imagine) {
      const usual = HEURISTIC_BOT.answer(decision, view);
      if (imagine === undefined || usual.kind !== 'attack' || usual.attacks.length === 0) return usual;
      const worlds = Array.from({ length: WORLDS }, (_, index) => imagine(`${seed}/${index}`));
      const candidates: Answer[] = [usual, { kind: 'attack', attacks: [] }];
      return (
        bestOf(candidates, (each) => worlds.filter((world) => wins(world.fork(), decision.seat, each)).length) ?? usual
      );
    },
  };
}
