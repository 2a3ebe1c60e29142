// A beginner: the heuristic bot's judgement, but it casts spells only in its own main phases, and overlooks things.
import { type Answer, type Decision, defaultAnswer } from '../engine/index.ts';
import type { Bot } from './bot.ts';
import { Dice } from './dice.ts';
import { creaturesIn } from './heuristic/forecast.ts';
import { answerIn, forcedAnswer } from './heuristic/heuristic.ts';
import { sumOf } from './heuristic/ranking.ts';
import { Scene } from './heuristic/scene.ts';

const OVERLOOKS = { spell: 0.35, attacker: 0.35, block: 0.5 } as const;

function isInDanger(scene: Scene): boolean {
  const attackers = creaturesIn(scene).filter(({ fighter }) => fighter.object.attacking === scene.me);
  const { life, resistance } = scene.health(scene.me);
  const damage = sumOf(
    attackers,
    ({ strength, strikesFirst, strikesLast }) => strength * (Number(strikesFirst) + Number(strikesLast)),
  );
  return damage >= Math.min(life, resistance);
}

function lapse(scene: Scene, decision: Decision, dice: Dice): Answer {
  if (decision.kind === 'priority' && !scene.isSorceryTime) return defaultAnswer(decision);
  if (decision.kind === 'block' && !isInDanger(scene) && dice.chance(OVERLOOKS.block)) return defaultAnswer(decision);
  const answer = answerIn(scene, decision);
  if ((answer.kind === 'cast' || answer.kind === 'activate') && dice.chance(OVERLOOKS.spell))
    return defaultAnswer(decision);
  if (answer.kind !== 'attack' || decision.kind !== 'attack') return answer;
  const required = new Set(decision.attackers.filter((each) => each.required).map(({ id }) => id));
  const attacks = answer.attacks.filter(({ attacker }) => required.has(attacker) || !dice.chance(OVERLOOKS.attacker));
  return { kind: 'attack', attacks };
}

export function noviceBot(seed: string): Bot {
  const dice = new Dice(seed);
  return {
    answer: (decision, view) => forcedAnswer(decision) ?? lapse(new Scene(view(), decision.seat), decision, dice),
  };
}
