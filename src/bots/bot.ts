import { type Answer, type Decision, defaultAnswer, type Game, type View } from '../engine/index.ts';

/** A playable game that the asked seat cannot tell from the real one. The same seed gives the same game. */
export type Imagine = (seed: string | number) => Game;

export interface Bot {
  /** @internal It calls `imagine`, so a thread that thinks for it must be sent an imagined game. */
  readonly looksAhead?: boolean;
  /** `view` builds the view of the seat that is asked. It is not free, so a bot calls it only when it needs to. */
  answer(decision: Decision, view: () => View, imagine: Imagine): Answer;
}

/** Has the bot answer the pending decision from its own seat's view, and returns the answer that the game took. */
export function answerWith(game: Game, bot: Bot): Answer {
  const { decision } = game;
  if (decision === null) throw new Error('The game is over, so a bot has nothing to answer.');
  const imagine: Imagine = (seed) => game.imagine(decision.seat, seed);
  const answer = bot.answer(decision, () => game.view(decision.seat), imagine);
  const verdict = game.answer(answer);
  if (verdict.ok) return answer;
  // Only the engine can tell that a pick of several objects leaves the rest of a cost or the targets impossible.
  if (decision.kind === 'select') {
    const fallback = defaultAnswer(decision);
    if (game.answer(fallback).ok) return fallback;
  }
  throw new Error(`Seat ${decision.seat}'s answer ${JSON.stringify(answer)} was refused: ${verdict.reason}`);
}
