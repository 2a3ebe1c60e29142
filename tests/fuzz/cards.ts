// The long run of tests/custom-cards.test.ts. Usage: npx tsx tests/fuzz/cards.ts [CARDS] [FIRST_SEED] [BOT,BOT]
import type { BotName } from '../../src/bots/index.ts';
import { tryCard } from '../support/card-trial.ts';
import { graftedCard } from '../support/grafted-cards.ts';
import { randomCardsOfAnyType } from '../support/random-cards.ts';

const [wanted = 10_000, first = 1000] = process.argv.slice(2, 4).map(Number);
const bots = (process.argv[4] ?? 'random,heuristic').split(',') as BotName[];
const faults = new Map<string, number>();
let [tried, played, slowest] = [0, 0, 0];
for (let seed = first; tried < wanted; seed++) {
  const random = randomCardsOfAnyType(seed, 300);
  const cards = [...random, ...random.map((_, index) => graftedCard(seed * 1000 + index))];
  for (const [index, card] of cards.slice(0, wanted - tried).entries()) {
    const rival = cards.at(index - 1) ?? card;
    const start = process.cpuUsage();
    try {
      played += Number(tryCard(card, rival, seed + index, bots));
    } catch (error) {
      const fault = String((error as Error).stack)
        .split('\n')
        .slice(0, 5)
        .join('\n')
        .slice(0, 900);
      if (!faults.has(fault)) console.log(`Seed ${seed}, card ${index}: ${fault}\n${JSON.stringify([card, rival])}\n`);
      faults.set(fault, (faults.get(fault) ?? 0) + 1);
    }
    const seconds = process.cpuUsage(start).user / 1e6;
    if (seconds > 3) console.log(`Seed ${seed}, card ${index}: ${seconds} s\n${JSON.stringify([card, rival])}\n`);
    slowest = Math.max(slowest, seconds);
    tried++;
  }
}
console.log(
  `${tried} cards, ${played} of them cast or played; ${faults.size} kinds of fault; the slowest took ${slowest.toFixed(1)} CPU seconds.`,
);
process.exitCode = faults.size > 0 ? 1 : 0;
