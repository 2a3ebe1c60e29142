import type { Bot } from './bot.ts';
import { HEURISTIC_BOT } from './heuristic/heuristic.ts';
import { randomBot } from './random.ts';
import { searchBot } from './search/search.ts';

export { answerWith, type Bot, type Imagine } from './bot.ts';

export const BOT_NAMES = ['random', 'heuristic', 'search'] as const;
export type BotName = (typeof BOT_NAMES)[number];

const BOTS: Record<BotName, (seed: string) => Bot> = {
  random: randomBot,
  heuristic: () => HEURISTIC_BOT,
  search: searchBot,
};

export function createBot(name: BotName, seed: string): Bot {
  return BOTS[name](seed);
}
