// A match between two bots, played out by the engine.
import { answerWith, createBot } from '../bots/index.ts';
import { Game, type Limits } from '../engine/index.ts';
import type { CardDefinition } from '../language/card.ts';
import type { Result } from './standings.ts';

/** Far more than a real game takes. One that is still going then is a draw. */
const MOST_ANSWERS = 20_000;
/** As at a table, a drawn game of a longer match is played again, but not for ever. */
const MOST_GAMES = { 1: 1, 3: 5 } as const;

/** It is plain data, so that it can be sent to a thread. */
export interface BotMatch {
  readonly decks: readonly (readonly CardDefinition[])[];
  readonly bestOf: keyof typeof MOST_GAMES;
  readonly seed: string;
  readonly limits?: Limits;
}

/** The winner's place among the decks; null for a draw. Without `first`, chance decides who starts. */
export function playBotGame(decks: BotMatch['decks'], seed: string, first?: number, limits?: Limits): number | null {
  const game = Game.start({ decks, seed, first, limits });
  const bot = createBot('heuristic', seed);
  for (let answers = 0; game.decision !== null && answers < MOST_ANSWERS; answers++) answerWith(game, bot);
  return game.outcome?.kind === 'win' ? game.outcome.winner : null;
}

/** The winner is given by its place among the decks. The loser of a game starts the next. */
export function playBotMatch({ decks, bestOf, seed, limits }: BotMatch): Result {
  const winners: (number | null)[] = [];
  const winsOf = (player: number | null): number => winners.filter((winner) => winner === player).length;
  while (winners.length < MOST_GAMES[bestOf] && Math.max(winsOf(0), winsOf(1)) < bestOf / 2) {
    const last = winners.at(-1) ?? null;
    winners.push(playBotGame(decks, `${seed}/${winners.length}`, last === null ? undefined : 1 - last, limits));
  }
  const lead = winsOf(0) - winsOf(1);
  return { winner: lead === 0 ? null : Number(lead < 0), wins: [winsOf(0), winsOf(1)], draws: winsOf(null) };
}
