// Long runs: what a second thread adds, and whether memory grows.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { simulate } from '../../dist/sim/index.js';
import { playOrThrow } from './play.mjs';
import { whole } from './timing.mjs';

const GAMES_PER_THREAD = 20_000;
const MEMORY_GAMES = 100_000;
const MEMORY_READINGS = 5;

/** By the clock, over the second half of the run, since each thread warms up by itself. */
async function gamesPerSecond(match, threads) {
  let half;
  let last;
  const onProgress = (played, games) => {
    last = { played, at: performance.now() };
    if (played >= games / 2) half ??= last;
  };
  await simulate({ ...match, games: GAMES_PER_THREAD * threads, threads, onProgress });
  return ((last.played - half.played) / (last.at - half.at)) * 1000;
}

export async function threadRows(match) {
  const one = await gamesPerSecond(match, 1);
  const two = await gamesPerSecond(match, 2);
  return [
    ['Games a second', `${whole(one)} on one thread, ${whole(two)} on two`],
    ['Two against one', `${(two / one).toFixed(2)} times`],
  ];
}

export function memoryRows(match) {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const megabytes = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MB`;
  const rows = [];
  for (let played = 1; played <= MEMORY_GAMES; played++) {
    playOrThrow(match, played);
    if (played % (MEMORY_GAMES / MEMORY_READINGS) !== 0) continue;
    collect();
    const { heapUsed, rss } = process.memoryUsage();
    rows.push([`After ${whole(played)} games`, `${megabytes(heapUsed)} of live heap, ${megabytes(rss)} resident`]);
  }
  return rows;
}
