// How often a deck that the bot drafted and built beats one from random picks in the same colours.
// Each draft gives 16 games. Usage: node bench/draft.mjs [DRAFTS] [SET] [SEED]

import { Dice } from '../dist/bots/dice.js';
import { bundledCatalog } from '../dist/catalog/lookup.js';
import { boostersIn } from '../dist/limited/booster.js';
import { playBotGame } from '../dist/limited/bot-match.js';
import { bestCandidate, buildDeck, dualLandsIn, filledWithLands, SPELLS } from '../dist/limited/building.js';
import { DRAFT_SEATS, startDraft, withAutomaticPicks } from '../dist/limited/draft.js';
import { botPicker } from '../dist/limited/picking.js';
import { isCastableIn, isLand } from '../dist/limited/traits.js';

const TARGET = 0.65;
const [drafts = '25', set = 'm19', seed = 'bench'] = process.argv.slice(2);
const catalog = bundledCatalog();
const booster = boostersIn(catalog).find((each) => each.set === set);
if (booster === undefined || !(Number(drafts) >= 1)) {
  const sets = boostersIn(catalog).map((each) => each.set);
  console.error(`Usage: node bench/draft.mjs [DRAFTS] [${sets.join('|')}] [SEED]`);
  process.exit(2);
}
const bots = Array(DRAFT_SEATS).fill(botPicker(catalog));

function poolOf(draft, seat) {
  return draft.picks[seat].map((name) => catalog.get(name));
}

/** The same seat at the same draft takes any card of those colours, and plays any 23 with the lands that suit them. */
function randomDeck(start, seat, colors, dice) {
  const picker = (pack) => dice.pick(pack.filter((name) => isCastableIn(colors, catalog.get(name)))) ?? dice.pick(pack);
  const pool = poolOf(withAutomaticPicks(start, bots.with(seat, picker)), seat);
  const castable = pool.filter((card) => isCastableIn(colors, card));
  return filledWithLands([...dice.sample(castable, SPELLS), ...dualLandsIn(colors, pool)], catalog);
}

/** Wilson's, at 95%. */
function interval(wins, games) {
  const z = 1.96;
  const spread = z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4);
  return [-spread, spread].map((each) => (wins + z ** 2 / 2 + each) / (games + z ** 2));
}

const winners = [];
const lands = [0, 0];
for (let index = 0; index < Number(drafts); index++) {
  const start = startDraft(booster, `${seed}/${index}`);
  const drafted = withAutomaticPicks(start, bots);
  for (let seat = 0; seat < DRAFT_SEATS; seat++) {
    const name = `${seed}/${index}/${seat}`;
    const pool = poolOf(drafted, seat);
    const decks = [buildDeck(pool, catalog), randomDeck(start, seat, bestCandidate(pool).colors, new Dice(name))];
    for (const [side, deck] of decks.entries()) lands[side] += deck.filter(isLand).length;
    for (const first of [0, 1]) winners.push(playBotGame(decks, `${name}/${first}`, first));
  }
}

const games = winners.length;
const [wins, losses] = [0, 1].map((side) => winners.filter((winner) => winner === side).length);
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const [drafted, random] = lands.map((count) => (count / (games / 2)).toFixed(1));
console.log(
  `${booster.name}, ${drafts} drafts, ${games} games: ${wins} won, ${losses} lost, ${games - wins - losses} drawn`,
);
console.log(`The bot's deck wins ${percent(wins / games)} (95%: ${interval(wins, games).map(percent).join(' to ')})`);
console.log(`Lands in 40 cards: ${drafted} in the bot's decks, ${random} in the random ones`);
process.exitCode = wins / games >= TARGET ? 0 : 1;
