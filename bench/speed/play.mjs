// Random play on one thread, measured against a fixed yardstick so that figures from different machines compare.
import { answerWith } from '../../dist/bots/index.js';
import { playGame, seatGame } from '../../dist/sim/index.js';
import { repeatFor, whole, yardstickSeconds } from './timing.mjs';

/** The compiler's threads go on optimising the engine for about this long. */
const WARM_UP_SECONDS = 10;
const PLAY_SECONDS = 10;
const FORK_SECONDS = 0.5;
const GAMES_PER_READING = 10;
const FORKED_GAMES = 20;
const FORKS_PER_READING = 100;
const MID_GAME_TURN = 12;

export function playOrThrow(match, index) {
  const result = playGame(match, index);
  if ('message' in result.ending) throw new Error(`Game ${index} of seed "${match.seed}": ${result.ending.message}`);
  return result;
}

function measurePlay(match, seconds) {
  const totals = { games: 0, turns: 0, spells: 0, answers: 0 };
  const cpuSeconds = repeatFor(seconds, () => {
    for (let count = 0; count < GAMES_PER_READING; count++) {
      const { turns, spells, answers } = playOrThrow(match, totals.games++);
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

export function playRows(match) {
  const cold = measurePlay({ ...match, seed: 'warm-up' }, WARM_UP_SECONDS);
  const before = yardstickSeconds();
  const { games, turns, spells, answers, cpuSeconds } = measurePlay(match, PLAY_SECONDS);
  const yardstick = (before + yardstickSeconds()) / 2;
  const perGame = (total) => (total / games).toFixed(1);
  return [
    ['Games', `${whole(games)} in ${cpuSeconds.toFixed(2)} CPU seconds`],
    ['Each game', `${perGame(turns)} turns, ${perGame(spells)} spells, ${perGame(answers)} answers`],
    ['Turns per CPU second', whole(turns / cpuSeconds)],
    ['Yardstick', `${yardstick.toFixed(3)} CPU seconds`],
    ['Turns per yardstick', whole((turns / cpuSeconds) * yardstick)],
    [
      '  during warm-up',
      `${whole((cold.turns / cold.cpuSeconds) * yardstick)}, over the first ${WARM_UP_SECONDS} CPU seconds`,
    ],
    ['Mid-game fork', `${forkMicroseconds(match).toFixed(2)} µs, at the start of turn ${MID_GAME_TURN}`],
  ];
}
