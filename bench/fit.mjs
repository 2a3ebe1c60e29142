// Fits the search bot's evaluation to mirror games of the heuristic bot, and prints src/bots/search/weights.ts.
import { Scene } from '../dist/bots/heuristic/scene.js';
import { answerWith, createBot } from '../dist/bots/index.js';
import { FEATURES, featuresOf } from '../dist/bots/search/features.js';
import { Game } from '../dist/engine/index.js';
import { mirrorDecks } from './mirror-decks.mjs';

const GAMES = Number(process.argv[2] ?? 5000);
const MOST_TURNS = 60;
const ROUNDS = 12;
/** TD(λ): how much of a position's target is the game's result, rather than the next position's value. */
const LAMBDA = 0.75;
const RIDGE = 1;
/** Holds a feature's two weights together, since one game says little about their difference. */
const KINSHIP = 0.004;

/** The features as each turn begins, from the side of the player whose turn it is. */
function play(deck, index) {
  const game = Game.start({ decks: [deck, deck], seed: `fit/${index}` });
  const bot = createBot('heuristic', 'fit');
  const positions = [];
  for (let turn = 2; game.decision !== null && game.turn < MOST_TURNS; answerWith(game, bot)) {
    if (game.turn <= turn) continue;
    turn = game.turn;
    const scene = new Scene(game.view('referee'), 0);
    const mover = scene.view.active;
    const [own, theirs] = [featuresOf(scene, mover, 1 - mover), featuresOf(scene, 1 - mover, mover)];
    positions.push({ mover, row: Float64Array.from([1, ...FEATURES.flatMap((name) => [own[name], -theirs[name]])]) });
  }
  return game.outcome?.kind === 'win' ? [{ positions, winner: game.outcome.winner }] : [];
}

function chance(weights, row) {
  return 1 / (1 + Math.exp(-row.reduce((sum, value, index) => sum + value * weights[index], 0)));
}

/** Gauss-Jordan elimination. Each row ends in its right-hand side. */
function solve(rows) {
  rows.forEach((pivot, column) => {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[column] / pivot[column];
      for (let index = 0; index < row.length; index++) row[index] -= factor * pivot[index];
    }
  });
  return rows.map((row, index) => row.at(-1) / row[index]);
}

/** One step of Newton's method on the log loss. */
function improve(weights, games, lambda) {
  const size = weights.length;
  const system = weights.map(() => new Float64Array(size + 1));
  for (const { positions, winner } of games) {
    let forFirstSeat = Number(winner === 0);
    for (const { mover, row } of positions.toReversed()) {
      const guess = chance(weights, row);
      const target = mover === 0 ? forFirstSeat : 1 - forFirstSeat;
      for (let i = 0; i < size; i++) {
        const line = system[i];
        const scaled = guess * (1 - guess) * row[i];
        for (let j = 0; j < size; j++) line[j] += scaled * row[j];
        line[size] += (target - guess) * row[i];
      }
      forFirstSeat = lambda * forFirstSeat + (1 - lambda) * (mover === 0 ? guess : 1 - guess);
    }
  }
  const pulls = system.map((line, i) => KINSHIP * line[i]);
  for (let i = 1; i < size; i++) {
    const twin = i % 2 === 1 ? i + 1 : i - 1;
    const pull = Math.min(pulls[i], pulls[twin]);
    system[i][i] += RIDGE + pull;
    system[i][twin] -= pull;
    system[i][size] -= RIDGE * weights[i] + pull * (weights[i] - weights[twin]);
  }
  return solve(system).map((step, index) => weights[index] + step);
}

function logLoss(weights, games) {
  const losses = games.flatMap(({ positions, winner }) =>
    positions.map(({ mover, row }) => -Math.log(Math.abs(Number(mover !== winner) - chance(weights, row)))),
  );
  return losses.reduce((sum, loss) => sum + loss, 0) / losses.length;
}

if (!Number.isInteger(GAMES) || GAMES < 100) {
  console.error('Usage: node bench/fit.mjs [GAMES, at least 100] [DECK...]');
  process.exit(2);
}
const decks = mirrorDecks(process.argv.slice(3));
const games = Array.from({ length: GAMES }, (_, index) => play(decks[index % decks.length].cards, index)).flat();
const heldOut = games.splice(0, games.length / 20);
let weights = Array(1 + 2 * FEATURES.length).fill(0);
for (let round = 0; round < ROUNDS; round++) weights = improve(weights, games, round < ROUNDS / 3 ? 1 : LAMBDA);
console.error(
  `Log loss ${logLoss(weights, games).toFixed(3)}; ${logLoss(weights, heldOut).toFixed(3)} on held-out games.`,
);

const [tempo, ...rest] = weights.map((weight) => Number(weight.toFixed(3)));
console.log(`// Written by bench/fit.mjs.
import type { Features } from './features.ts';

export const TEMPO = ${tempo};

/** For the player whose turn begins, and for the other. */
export const WEIGHTS: Readonly<Record<keyof Features, readonly [number, number]>> = {
${FEATURES.map((name, index) => `  ${name}: [${rest[2 * index]}, ${rest[2 * index + 1]}],`).join('\n')}
};`);
