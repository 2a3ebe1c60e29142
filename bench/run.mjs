// Random play on one thread, measured against a fixed yardstick so that figures from different machines compare.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { answerWith } from '../dist/bots/index.js';
import { loadCatalog } from '../dist/catalog/catalog.js';
import { bundledDecks, loadDeck } from '../dist/decks/deck.js';
import { playGame, seatGame } from '../dist/sim/index.js';

const WARM_UP_SECONDS = 2;
const PLAY_SECONDS = 5;
const FORK_SECONDS = 0.5;
const GAMES_PER_READING = 10;
const FORKED_GAMES = 20;
const FORKS_PER_READING = 100;
const MID_GAME_TURN = 12;

function pathOf(relative) {
  return fileURLToPath(new URL(relative, import.meta.url));
}

function chooseDecks() {
  const standard = ['m19-ajani', 'm19-liliana'].map((id) => pathOf(`../../shared/decks/precon/${id}.txt`));
  if (standard.every((file) => existsSync(file))) return standard;
  console.log('../shared/decks/precon was not found, so two bundled decks play. The figures are not comparable.');
  return bundledDecks()
    .filter(({ format }) => format === 'constructed')
    .slice(0, 2)
    .map(({ file }) => file);
}

/** Repeats the work for at least so much CPU time, and returns the time that it took. */
function repeatFor(seconds, work) {
  const start = process.cpuUsage();
  let spent = 0;
  while (spent < seconds) {
    work();
    const { user, system } = process.cpuUsage(start);
    spent = (user + system) / 1e6;
  }
  return spent;
}

function measurePlay(match, seconds) {
  const totals = { games: 0, turns: 0, spells: 0, answers: 0 };
  const cpuSeconds = repeatFor(seconds, () => {
    for (let count = 0; count < GAMES_PER_READING; count++) {
      const { ending, turns, spells, answers } = playGame(match, totals.games);
      if ('message' in ending) throw new Error(`Game ${totals.games} of seed "${match.seed}": ${ending.message}`);
      totals.games++;
      totals.turns += turns;
      totals.spells += spells;
      totals.answers += answers;
    }
  });
  return { ...totals, cpuSeconds };
}

function midGame(match, index) {
  const { game, bots } = seatGame(match, index);
  while (game.decision !== null && game.turn < MID_GAME_TURN) answerWith(game, bots[game.decision.seat]);
  return game;
}

function forkMicroseconds(match) {
  const games = Array.from({ length: FORKED_GAMES }, (_, index) => midGame(match, index));
  const unfinished = games.filter(({ decision }) => decision !== null);
  // The forks are kept, so that the optimiser cannot drop them.
  const kept = [];
  let forks = 0;
  const forkAll = () => {
    for (const game of unfinished) for (let count = 0; count < FORKS_PER_READING; count++) kept[count] = game.fork();
    forks += unfinished.length * FORKS_PER_READING;
  };
  repeatFor(FORK_SECONDS / 2, forkAll);
  forks = 0;
  const cpuSeconds = repeatFor(FORK_SECONDS, forkAll);
  return (cpuSeconds / forks) * 1e6;
}

function yardstickSeconds() {
  const output = execFileSync(process.execPath, [pathOf('./yardstick.mjs')], { encoding: 'utf8' });
  const milliseconds = /cpu_ms=(\d+)/.exec(output)?.[1];
  if (milliseconds === undefined) throw new Error(`The yardstick printed no time: ${output}`);
  return Number(milliseconds) / 1000;
}

function whole(number) {
  return Math.round(number).toLocaleString('en-US');
}

const catalog = loadCatalog();
const decks = chooseDecks().map((file) => loadDeck(file, catalog));
const match = { decks: decks.map(({ cards }) => cards), bots: ['random', 'random'], seed: 'bench' };
console.log(`${decks.map(({ name }) => name).join(' against ')}: random play, one thread, Node ${process.version}\n`);

measurePlay({ ...match, seed: 'warm-up' }, WARM_UP_SECONDS);
const { games, turns, spells, answers, cpuSeconds } = measurePlay(match, PLAY_SECONDS);
const yardstick = yardstickSeconds();
const perGame = (total) => (total / games).toFixed(1);
const rows = [
  ['Games', `${whole(games)} in ${cpuSeconds.toFixed(2)} CPU seconds`],
  ['Each game', `${perGame(turns)} turns, ${perGame(spells)} spells, ${perGame(answers)} answers`],
  ['Turns per CPU second', whole(turns / cpuSeconds)],
  ['Yardstick', `${yardstick.toFixed(3)} CPU seconds`],
  ['Turns per yardstick', whole((turns / cpuSeconds) * yardstick)],
  ['Mid-game fork', `${forkMicroseconds(match).toFixed(2)} µs, at the start of turn ${MID_GAME_TURN}`],
];
for (const [label, value] of rows) console.log(`${label.padEnd(22)}${value}`);
console.log(`
CPU time is the whole process's user and system time, with the garbage collector's and the compiler's threads. It
includes setting up each game and the bots' choices, and leaves out loading and ${WARM_UP_SECONDS} seconds of warm-up.`);
