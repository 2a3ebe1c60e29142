// Plays random decks from the whole catalog at two to four seats, verifying the invariants after every answer.
// Usage: node bench/soak.mjs [GAMES] [FIRST_GAME]

import { Dice } from '../dist/bots/dice.js';
import { answerWith, createBot } from '../dist/bots/index.js';
import { bundledCatalog } from '../dist/catalog/lookup.js';
import { Game } from '../dist/engine/index.js';
import { manaColors, manaLetters, parseMana } from '../dist/language/mana.js';
import { BASIC_LAND_TYPES } from '../dist/language/subtypes.js';
import { MOST_ANSWERS } from '../dist/sim/play.js';

const [games = 20_000, first = 0] = process.argv.slice(2).map(Number);
const ENDLESS_TURNS = 1000;
const MOST_COLORS = 3;
const catalog = bundledCatalog();
const cards = [...catalog.all()];
const basics = Object.values(BASIC_LAND_TYPES).map((name) => catalog.get(name));

/** Seventeen basic lands in one to three colours, and twenty-three cards that those can cast. */
function randomDeck(dice) {
  const colors = dice.sample([0, 1, 2, 3, 4], dice.pick([1, 2, 2, MOST_COLORS]));
  const mask = colors.reduce((all, color) => all | (1 << color), 0);
  const castable = cards.filter(({ cost }) => cost === undefined || (manaColors(parseMana(cost)) & ~mask) === 0);
  return Array.from({ length: 40 }, (_, index) =>
    index < 17 ? basics[colors[index % colors.length]] : dice.pick(castable),
  );
}

/** Extra turns that a player keeps choosing to take are no draw (CR 104.4b), and the random policy never tires of them. */
function isOnePlayersLoop(game) {
  const turns = game
    .takeLog()
    .filter(({ entry }) => entry.kind === 'turn')
    .slice(-ENDLESS_TURNS);
  return turns.length === ENDLESS_TURNS && new Set(turns.map(({ entry }) => entry.player)).size === 1;
}

/** The number of turns that it took, or null for a game that goes on for ever. */
function play(index, played) {
  const dice = new Dice(`decks ${index}`);
  const decks = Array.from({ length: 2 + (index % 3) }, () => randomDeck(dice));
  const game = Game.start({ decks, seed: index, cardPool: () => cards, log: true });
  const bot = createBot('random', `bot ${index}`);
  for (let answers = 0; game.decision !== null; answers++) {
    if (answers === MOST_ANSWERS && isOnePlayersLoop(game)) return null;
    if (answers === MOST_ANSWERS) throw new Error('It stalled.');
    answerWith(game, bot);
    const broken = game.brokenInvariants();
    if (broken.length > 0) throw new Error(broken.join('; '));
  }
  if (game.outcome.kind === 'exhausted') throw new Error(`It outgrew the limit on ${game.outcome.limit}.`);
  for (const { entry } of game.takeLog())
    if (entry.kind === 'cast' || entry.kind === 'play') played.add(entry.subject.name);
  return game.turn;
}

const played = new Set();
let turns = 0;
let errors = 0;
const endless = [];
for (let index = first; index < first + games; index++) {
  try {
    const taken = play(index, played);
    if (taken === null) endless.push(index);
    turns += taken ?? 0;
  } catch (error) {
    errors++;
    console.error(`Game ${index}: ${error.stack}`);
  }
}
const fitsADeck = ({ cost }) => cost === undefined || manaLetters(manaColors(parseMana(cost))).length <= MOST_COLORS;
const unplayed = cards.filter((card) => fitsADeck(card) && !played.has(card.name)).map(({ name }) => name);
const playedCount = cards.filter(({ name }) => played.has(name)).length;
console.log(`${games} games, ${turns} turns, ${errors} errors, ${playedCount} of ${cards.length} cards played`);
if (endless.length > 0) console.log(`Unfinished, as one player takes extra turns for ever: game ${endless.join(', ')}`);
if (unplayed.length > 0) console.log(`Never played: ${unplayed.join('; ')}`);
process.exitCode = errors + unplayed.length > 0 ? 1 : 0;
