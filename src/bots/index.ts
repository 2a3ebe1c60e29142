import type { Bot } from './bot.ts';
import { HEURISTIC_BOT } from './heuristic/heuristic.ts';
import { randomBot } from './random.ts';

export { answerWith, type Bot } from './bot.ts';

export const BOT_NAMES = ['random', 'heuristic'] as const;
export type BotName = (typeof BOT_NAMES)[number];

const BOTS: Record<BotName, (seed: string) => Bot> = { random: randomBot, heuristic: () => HEURISTIC_BOT };

export function createBot(name: BotName, seed: string): Bot {
  return BOTS[name](seed);
}
