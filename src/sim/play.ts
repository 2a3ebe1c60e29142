import { answerWith, type Bot, type BotName, createBot } from '../bots/index.ts';
import { type CardPool, Game, type Limits, type Outcome, type Seat, type Surroundings } from '../engine/index.ts';
import type { CardDefinition } from '../language/card.ts';

/** Far more than any real game takes. The engine's own limits do not catch bots that keep choosing to loop. */
export const MOST_ANSWERS = 200_000;

/** Makes your own bot for one game. It is given no seed, from which it could work out the deal. */
export type BotMaker = (place: { readonly game: number; readonly seat: Seat }) => Bot;
export type LocalPlayer = BotName | BotMaker;

/** What the games of one run have in common. */
export interface Match<Player = BotName> {
  /** One seat for each, in turn order. */
  readonly decks: readonly (readonly CardDefinition[])[];
  /** For a Commander game: each deck's commanders. */
  readonly commanders?: readonly (readonly CardDefinition[])[];
  readonly sideboards?: readonly (readonly CardDefinition[])[];
  /** Default 20. */
  readonly life?: number;
  /** One for each deck. */
  readonly bots: readonly Player[];
  readonly seed: string | number;
  /** Verifies the engine's invariants after every answer. */
  readonly check?: boolean;
  readonly limits?: Partial<Limits>;
  /** In one game. Default `MOST_ANSWERS`. */
  readonly mostAnswers?: number;
}

export type Ending =
  Exclude<Outcome, { readonly kind: 'exhausted' }> | { readonly kind: 'exhausted' | 'error'; readonly message: string };

export interface GameResult {
  readonly ending: Ending;
  readonly turns: number;
  readonly spells: number;
  readonly answers: number;
}

export function startGame(match: Match<unknown>, index: number, { cardPool, log }: Surroundings): Game {
  const { decks, commanders, sideboards, life, limits } = match;
  const seed = `${match.seed}/${index}`;
  return Game.start({ decks, commanders, sideboards, life, seed, first: index % decks.length, limits, cardPool, log });
}

export function botFor(player: LocalPlayer, seed: Match['seed'], game: number, seat: Seat): Bot {
  return typeof player === 'string' ? createBot(player, `${seed}/${game}/${seat}`) : player({ game, seat });
}

/** A game and its bots, which depend on the match's seed and the game's index alone. */
export function seatGame(match: Match<LocalPlayer>, index: number, cardPool?: CardPool): { game: Game; bots: Bot[] } {
  return {
    game: startGame(match, index, { cardPool }),
    bots: match.bots.map((player, seat) => botFor(player, match.seed, index, seat)),
  };
}

export function endingOf(outcome: Outcome | null, answers: number): Ending {
  if (outcome === null) return { kind: 'exhausted', message: `The game had not ended after ${answers} answers.` };
  if (outcome.kind !== 'exhausted') return outcome;
  return { kind: 'exhausted', message: `The game outgrew the engine's limit on ${outcome.limit}.` };
}

export function errorEnding(error: unknown, game: Game | undefined, answers: number): Ending {
  const cause = error instanceof Error ? error.message : String(error);
  return { kind: 'error', message: `Turn ${game?.turn ?? 0}, after ${answers} answers: ${cause}` };
}

export function checkInvariants(game: Game): void {
  const broken = game.brokenInvariants();
  if (broken.length > 0) throw new Error(`Broken invariant: ${broken.join('; ')}`);
}

/** Plays the game of that index, from 0. Whatever goes wrong in it is part of the result, and is never thrown. */
export function playGame(match: Match<LocalPlayer>, index = 0, cardPool?: CardPool): GameResult {
  const { check = false, mostAnswers = MOST_ANSWERS } = match;
  let started: Game | undefined;
  let answers = 0;
  let ending: Ending;
  try {
    const { game, bots } = seatGame(match, index, cardPool);
    started = game;
    for (let { decision } = game; decision !== null && answers < mostAnswers; { decision } = game) {
      const bot = bots[decision.seat];
      if (bot === undefined) throw new Error(`Seat ${decision.seat} has no bot.`);
      answerWith(game, bot);
      answers++;
      if (check) checkInvariants(game);
    }
    ending = endingOf(game.outcome, answers);
  } catch (error) {
    ending = errorEnding(error, started, answers);
  }
  return { ending, turns: started?.turn ?? 0, spells: started?.spellsCast ?? 0, answers };
}
