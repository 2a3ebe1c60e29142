// How far real play stays below a server's limits: bots play Commander with every limit cut to a fraction.
// Usage: node bench/headroom.mjs [GAMES] [DIVISOR]
import { bundledCatalog } from '../dist/catalog/lookup.js';
import { loadFormat } from '../dist/decks/formats.js';
import { setupOf } from '../dist/decks/setup.js';
import { deckShelf } from '../dist/server/cards/decks.js';
import { engineLimits, LIMITS } from '../dist/server/limits.js';
import { playGame } from '../dist/sim/play.js';

const [games = 200, divisor = 10] = process.argv.slice(2).map(Number);
const shelf = deckShelf(bundledCatalog());
const decks = shelf
  .bundled()
  .filter(({ commander }) => commander.length > 0)
  .map(shelf.cardsOf);
const limits = Object.fromEntries(
  Object.entries(engineLimits(LIMITS)).map(([name, most]) => [name, Math.floor(most / divisor)]),
);
const match = {
  ...setupOf(decks, loadFormat('commander')),
  bots: decks.map(() => 'heuristic'),
  seed: 'headroom',
  limits,
};

const endings = new Map();
for (let index = 0; index < games; index++) {
  const { kind, message = kind } = playGame(match, index).ending;
  endings.set(message, (endings.get(message) ?? 0) + 1);
}
console.log(`${games} games of ${decks.length} seats, under ${JSON.stringify(limits)}`);
for (const [ending, count] of endings) console.log(`  ${count}: ${ending}`);
