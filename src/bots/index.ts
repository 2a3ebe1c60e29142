import { InputError, quote } from '../input/input-error.ts';
import type { Bot } from './bot.ts';
import { HEURISTIC_BOT } from './heuristic/heuristic.ts';
import { noviceBot } from './novice.ts';
import { randomBot } from './random.ts';
import { type SearchOptions, searchBot } from './search/search.ts';

export { answerWith, type Bot, type Imagine } from './bot.ts';

export const BOT_NAMES = ['random', 'novice', 'heuristic', 'search'] as const;
export type BotName = (typeof BOT_NAMES)[number];

const BOTS: Record<BotName, (seed: string, options?: SearchOptions) => Bot> = {
  random: randomBot,
  novice: noviceBot,
  heuristic: () => HEURISTIC_BOT,
  search: searchBot,
};

export function checkBotName(name: BotName): BotName {
  if (BOT_NAMES.includes(name)) return name;
  throw new InputError(`Unknown bot ${quote(name)}. The bots are: ${BOT_NAMES.join(', ')}.`);
}

/** Only `search` has options. */
export function createBot(name: BotName, seed: string | number, options?: SearchOptions): Bot {
  return BOTS[checkBotName(name)](String(seed), options);
}
