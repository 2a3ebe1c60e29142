import { type BotName, createBot, type Imagine } from '../../bots/index.ts';
import { type Answer, type Decision, Game, type SavedGame, type View } from '../../engine/index.ts';

/** A search that has run this long gives the best answer that it has. */
const SEARCH_MS = 2000;

/** All that a bot is given. */
export interface Puzzle {
  readonly bot: BotName;
  readonly seed: string;
  readonly decision: Decision;
  readonly view: View;
  /** For a bot that looks ahead: a game that its seat has imagined, which holds none of the real one's secrets. */
  readonly imagined?: SavedGame;
}

export function puzzleOf(game: Game, decision: Decision, bot: BotName, seed: string): Puzzle {
  const puzzle = { bot, seed, decision, view: game.view(decision.seat) };
  return createBot(bot, seed).looksAhead ? { ...puzzle, imagined: game.imagine(decision.seat, seed).save() } : puzzle;
}

export default function solve({ bot, seed, decision, view, imagined }: Puzzle): Answer {
  const deadline = performance.now() + SEARCH_MS;
  const world = imagined && Game.restore(imagined);
  const imagine: Imagine = (each) => {
    if (world === undefined) throw new Error(`The ${bot} bot looks ahead, and does not say so.`);
    return world.imagine(decision.seat, each);
  };
  return createBot(bot, seed, { hasTime: () => performance.now() < deadline }).answer(decision, () => view, imagine);
}
