import { setImmediate } from 'node:timers/promises';
import type { AgentProgram } from '../agent/index.ts';
import { checkBotName } from '../bots/index.ts';
import { checkSetup, MAX_SEATS } from '../engine/index.ts';
import { InputError } from '../input/input-error.ts';
import { type Assignment, batchPlayer, type Table } from './batch.ts';
import type { LocalPlayer } from './play.ts';
import { addTallies, emptyTally, type Tally } from './tally.ts';

const LARGEST_BATCH = 50;
/** Enough batches that the threads finish at about the same time. */
const BATCHES_PER_THREAD = 16;

/** A bundled bot's name, a maker of your own bot, or a program that speaks JSON Lines. */
type Player = LocalPlayer | AgentProgram;

export interface SimOptions extends Assignment<Player> {
  readonly games: number;
  /** Default 1, which plays on the calling thread. More need bundled bots in every seat. */
  readonly threads?: number;
  readonly onProgress?: (played: number, games: number) => void;
}

export interface SimResult extends Tally {
  /** The whole process's user and system time while games were being played. */
  readonly cpuSeconds: number;
}

function checkOptions({ decks, commanders, sideboards, seed, life, bots, games, threads = 1 }: SimOptions): void {
  checkSetup({ decks, commanders, sideboards, seed, life });
  if (decks.length < 2 || decks.length > MAX_SEATS)
    throw new InputError(`A game has 2 to ${MAX_SEATS} decks, not ${decks.length}.`);
  if (bots?.length !== decks.length)
    throw new InputError(`Give one bot for each of the ${decks.length} decks, not ${bots?.length ?? 0}.`);
  if (!Number.isSafeInteger(games) || games < 0) throw new InputError(`${games} is not a number of games.`);
  if (!Number.isSafeInteger(threads) || threads < 1) throw new InputError(`${threads} is not a number of threads.`);
  for (const bot of bots) {
    if (typeof bot === 'string') checkBotName(bot);
    if (typeof bot === 'object' && !bot?.command)
      throw new InputError("A seat takes a bot's name, a function that makes a bot, or an agent's { command }.");
    if (typeof bot !== 'string' && threads > 1)
      throw new InputError(
        'An agent or a bot of your own plays on one thread. Start several runs, each with its own seed.',
      );
  }
}

async function openTable(assignment: Assignment<Player>, threads: number): Promise<Table> {
  const { bots } = assignment;
  if (threads > 1 && bots.every((bot) => typeof bot === 'string'))
    return (await import('./threads.ts')).threadedTable({ ...assignment, bots }, threads);
  if (!bots.every((bot) => typeof bot !== 'object')) return (await import('./agent-table.ts')).agentTable(assignment);
  const play = batchPlayer({ ...assignment, bots });
  // The event loop gets a turn between batches, for progress and signals.
  return { play: (batch) => setImmediate(batch).then(play), close: () => Promise.resolve() };
}

/** Bots play many games. All but `cpuSeconds` is the same for the same seed, on any number of threads. */
export async function simulate(options: SimOptions): Promise<SimResult> {
  checkOptions(options);
  const { games, threads: wanted = 1, onProgress, ...assignment } = options;
  const threads = Math.max(1, Math.min(wanted, games));
  const batchSize = Math.min(LARGEST_BATCH, Math.ceil(games / threads / BATCHES_PER_THREAD));
  const table = await openTable(assignment, threads);
  let tally = emptyTally(assignment.decks.length);
  let next = 0;

  async function playBatches(): Promise<void> {
    while (next < games) {
      const from = next;
      next = Math.min(games, from + batchSize);
      const played = await table.play({ from, to: next });
      tally = addTallies(tally, played);
      onProgress?.(tally.games, games);
    }
  }

  try {
    const start = process.cpuUsage();
    await Promise.all(Array.from({ length: threads }, playBatches));
    const { user, system } = process.cpuUsage(start);
    return { ...tally, cpuSeconds: (user + system) / 1e6 };
  } finally {
    await table.close();
  }
}
