import { type BotName, createBot } from '../bots/index.ts';
import type { Answer, Decision, View } from '../engine/index.ts';

/** All that a bot is given. */
export interface Puzzle {
  readonly bot: BotName;
  readonly seed: string;
  readonly decision: Decision;
  readonly view: View;
}

export default function solve({ bot, seed, decision, view }: Puzzle): Answer {
  return createBot(bot, seed).answer(decision, () => view);
}
