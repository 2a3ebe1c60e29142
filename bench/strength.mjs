// One bot against another in mirror games. Each deal is played twice, with the seats exchanged.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Command, InvalidArgumentError } from 'commander';
import * as bots from '../dist/bots/index.js';
import { Game } from '../dist/engine/index.js';
import { mirrorDecks } from './mirror-decks.mjs';

const MOST_ANSWERS = 20_000;

function evenCount(text) {
  if (!/^\d{0,6}[02468]$/.test(text) || Number(text) === 0)
    throw new InvalidArgumentError('Give an even number from 2 to 9,999,998.');
  return Number(text);
}

function hasChoice(decision) {
  if (decision.kind === 'priority') return decision.actions.length > 1;
  if (decision.kind === 'attack') return decision.attackers.some(({ required }) => !required);
  return decision.kind !== 'block' || decision.blockers.length > 0;
}

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** 1 if the bot in `seat` wins, and 0 otherwise. The milliseconds of its real choices are added to `times`. */
function play(deck, seed, first, players, seat, times) {
  const game = Game.start({ decks: [deck, deck], seed, first });
  for (let answers = 0; game.decision !== null && answers < MOST_ANSWERS; answers++) {
    const { decision } = game;
    const [wall, cpu] = [performance.now(), cpuMs()];
    bots.answerWith(game, players[decision.seat]);
    if (decision.seat === seat && hasChoice(decision))
      times.push({ wall: performance.now() - wall, CPU: cpuMs() - cpu });
  }
  if (game.outcome?.kind !== 'win') console.log(`Deal ${seed} had no winner, and counts as a loss.`);
  return Number(game.outcome?.kind === 'win' && game.outcome.winner === seat);
}

function percent(share) {
  return `${(100 * share).toFixed(1)}%`;
}

function mean(numbers) {
  return numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
}

/** The two games of a deal are not independent, so the interval is over deals. */
function standing(deals) {
  const share = mean(deals.map(({ wins }) => wins / 2));
  const variance = mean(deals.map(({ wins }) => (wins / 2 - share) ** 2));
  const margin = 1.96 * Math.sqrt(variance / Math.max(1, deals.length - 1));
  const games = 2 * deals.length;
  return `${Math.round(share * games)} of ${games}, ${percent(share)} ± ${percent(margin)}`;
}

async function rivalsFrom(checkout) {
  if (checkout === undefined) return bots;
  const file = resolve(checkout, 'dist/bots/index.js');
  if (!existsSync(file)) program.error(`${file} was not found. Build that checkout first.`);
  return import(pathToFileURL(file).href);
}

const program = new Command('node bench/strength.mjs')
  .argument('<bot>')
  .argument('<opponent>')
  .argument('[decks...]', 'deck files (default: the ten M19 decks)')
  .option('--games <count>', 'an even number', evenCount, 1000)
  .option('--seed <text>', 'names the deals', 'strength')
  .option('--from <checkout>', 'take the opponent from another built checkout')
  .option('--progress', 'print the standing after each round of the decks')
  .parse();
const [name, rivalName, given] = program.processedArgs;
const { games, seed, from, progress } = program.opts();
const rivals = await rivalsFrom(from);
for (const [each, { BOT_NAMES }] of [
  [name, bots],
  [rivalName, rivals],
])
  if (!BOT_NAMES.includes(each)) program.error(`Unknown bot "${each}". The bots are: ${BOT_NAMES.join(', ')}.`);

const decks = mirrorDecks(given);
const deals = [];
const times = [];
for (let index = 0; index < games / 2; index++) {
  const deck = decks[index % decks.length];
  const deal = `${seed}/${index}`;
  const first = Math.floor(index / decks.length) % 2;
  let wins = 0;
  for (const seat of [0, 1]) {
    const players = [bots.createBot(name, `${deal}/${seat}`), rivals.createBot(rivalName, `${deal}/${1 - seat}`)];
    wins += play(deck.cards, deal, first, seat === 0 ? players : players.reverse(), seat, times);
  }
  deals.push({ deck, wins });
  if (progress && deals.length % decks.length === 0) console.error(standing(deals));
}

for (const deck of decks.slice(0, deals.length))
  console.log(`${deck.name.padEnd(28)}${standing(deals.filter((deal) => deal.deck === deck))}`);
console.log(`${name} against ${rivalName}: ${standing(deals)} (95%)`);
for (const clock of ['wall', 'CPU']) {
  const sorted = times.map((time) => time[clock]).sort((a, b) => a - b);
  const quantile = (share) => `${sorted[Math.ceil(share * sorted.length) - 1].toFixed(1)} ms`;
  console.log(
    `${sorted.length} real choices, ${clock} time: median ${quantile(0.5)}, 90% within ${quantile(0.9)}, ` +
      `slowest ${quantile(1)}; ${percent(mean(sorted.map((time) => Number(time <= 1000))))} within a second`,
  );
}
console.log(`${(cpuMs() / 1000 / games).toFixed(3)} CPU seconds a game`);
