// One game of a plan.
import { answerWith } from '../bots/index.ts';
import { setupOf } from '../decks/setup.ts';
import type { Game, LogRecord } from '../engine/index.ts';
import { botFor, type Ending, endingOf, errorEnding, type Match, MOST_ANSWERS, startGame } from '../sim/play.ts';
import { Drawn } from './drawn.ts';
import { type LabDeck, type Plan, pairingOf } from './plan.ts';

/** The deck under test always has this seat. */
const SEAT = 0;

/** Which game: its index from 0, and 1 for the deck with its swaps. */
export interface TrialId {
  readonly game: number;
  readonly version: number;
}

export interface Trial {
  readonly result: 'win' | 'loss' | 'draw' | 'none';
  /** Both players' turns. */
  readonly turns: number;
  /** Why there is no result. */
  readonly problem: string | null;
}

export interface Watch {
  /** Sees the game at its start and after each answer, with what is new in the log. */
  readonly onStep?: (game: Game, records: readonly LogRecord[]) => void;
  /** A game that takes the process longer than this has no result. */
  readonly cpuMs?: number;
}

export function unfinished(problem: string, turns = 0): Trial {
  return { result: 'none', turns, problem };
}

/** In seat order. */
export function decksIn(plan: Plan, { game, version }: TrialId): [LabDeck, LabDeck] {
  const own = plan.versions[version];
  const other = plan.field[pairingOf(plan, game).opponent];
  if (own === undefined || other === undefined) throw new RangeError(`There is no game ${game}, version ${version}.`);
  return [own, other];
}

/** Names for the two seats that tell them apart, in a mirror too. */
export function seatNames(plan: Plan, id: TrialId): [string, string] {
  const [own, other] = decksIn(plan, id);
  return [own.name, own.name === other.name ? `${other.name} (opponent)` : other.name];
}

function trialOf(ending: Ending, turns: number): Trial {
  if ('message' in ending) return unfinished(ending.message, turns);
  const result = ending.kind === 'draw' ? 'draw' : ending.winner === SEAT ? 'win' : 'loss';
  return { result, turns, problem: null };
}

/** The processor's time and not the clock's, which runs on while a process of low priority waits. */
function cpuMsSince(start: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** The result is the first seat's. Whatever goes wrong in the game is part of it, and is never thrown. */
export function playWatched(match: Match, index: number, { onStep, cpuMs }: Watch): Trial {
  const { seed, mostAnswers = MOST_ANSWERS } = match;
  const start = process.cpuUsage();
  let started: Game | undefined;
  let answers = 0;

  function play(game: Game): Ending {
    const bots = match.bots.map((name, seat) => botFor(name, seed, index, seat));
    for (; ; answers++) {
      const records = game.takeLog();
      onStep?.(game, records);
      const asked = game.decision && bots[game.decision.seat];
      if (!asked || answers === mostAnswers) return endingOf(game.outcome, answers);
      if (cpuMs !== undefined && cpuMsSince(start) > cpuMs)
        return { kind: 'exhausted', message: `The game took more than the ${cpuMs / 1000} seconds allowed here.` };
      answerWith(game, asked);
    }
  }

  let ending: Ending;
  try {
    started = startGame(match, index, { log: true });
    ending = play(started);
  } catch (error) {
    ending = errorEnding(error, started, answers);
  }
  return trialOf(ending, started?.turn ?? 0);
}

export function playTrial(plan: Plan, id: TrialId, { onStep, cpuMs }: Watch = {}): Trial & { drawn: Set<string> } {
  const { seed, bot, limits, format } = plan;
  const match = { ...setupOf(decksIn(plan, id), format), bots: [bot, bot], seed, limits };
  const drawn = new Drawn(SEAT);
  const trial = playWatched(match, id.game, {
    cpuMs,
    onStep(game, records) {
      drawn.note(game, records);
      onStep?.(game, records);
    },
  });
  return { ...trial, drawn: drawn.names };
}
