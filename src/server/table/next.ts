// Who gives the next answer.
import type { BotName } from '../../bots/index.ts';
import { type Answer, type Decision, defaultAnswer, type Game } from '../../engine/index.ts';
import { isRememberable } from '../../protocol/present/decision.ts';
import { hasNoChoice, isAsked, isOwnMain } from './pacing.ts';
import { isEveryoneReady, type SeatRecord, seatOf, type TableRecord } from './record.ts';
import { recalled } from './remembered.ts';
import { type Repeating, repetition } from './repeat.ts';
import { hasThoughtEnough, isRunningOn } from './run.ts';

export type Next =
  | { readonly by: 'nobody' }
  /** The next game of the match begins by itself, so long after the last change. */
  | { readonly by: 'dealer'; readonly after: number }
  | { readonly by: 'person'; readonly decision: Decision }
  | { readonly by: 'bot'; readonly decision: Decision; readonly bot: BotName }
  /** `repeating` is what is left of the seat's repetition afterwards. */
  | {
      readonly by: 'server';
      readonly decision: Decision;
      readonly answer: Answer;
      readonly repeating: Repeating | null;
    };

export const NOBODY: Next = { by: 'nobody' };

function byDefault(decision: Decision): Next {
  return { by: 'server', decision, answer: defaultAnswer(decision), repeating: null };
}

function forPerson(decision: Decision, seat: SeatRecord, game: Game, isDesigner: boolean): Next {
  if (seat.skipping?.until === 'run') return byDefault(decision);
  const repeated =
    seat.repeating && repetition(seat.repeating, decision, game.view(decision.seat), () => game.manaActions());
  if (repeated) return { by: 'server', decision, answer: repeated.answer, repeating: repeated.rest };
  const mayRecall = !seat.pacing.fullControl && isRememberable(decision);
  const known = mayRecall ? recalled(decision, game.view(decision.seat), seat.remembered) : null;
  if (known !== null) return { by: 'server', decision, answer: known, repeating: seat.repeating };
  // With nothing to cast, a designer can still add a card.
  const mayIntervene = isDesigner && seat.skipping === null && isOwnMain(decision.seat, game.glance());
  if (mayIntervene || isAsked(decision, game, seat)) return { by: 'person', decision };
  return byDefault(decision);
}

function whoAnswers(decision: Decision, record: TableRecord, game: Game): Next {
  const seat = seatOf(record, decision.seat);
  const { occupant } = seat;
  if (occupant.kind !== 'bot')
    return record.isPinned ? { by: 'person', decision } : forPerson(decision, seat, game, record.sandbox !== null);
  const isCombat = decision.kind === 'attack' || decision.kind === 'block';
  if (hasNoChoice(decision) || (!isCombat && hasThoughtEnough(record.run, decision.seat))) return byDefault(decision);
  return { by: 'bot', decision, bot: occupant.bot };
}

/** The game is in the middle of a long run, and goes on at once. */
export function isHurried(record: TableRecord, next: Next): boolean {
  return isRunningOn(record) && (next.by === 'server' || next.by === 'bot');
}

export function nextAt(record: TableRecord, game: Game | null): Next {
  if (record.status === 'sideboarding') {
    const after = isEveryoneReady(record) ? 0 : record.match.timeLeft;
    return after === null ? NOBODY : { by: 'dealer', after };
  }
  if (record.status !== 'playing' || !game?.decision) return NOBODY;
  const next = whoAnswers(game.decision, record, game);
  // Nothing moves by itself while an undo awaits consent.
  return record.undo !== null && next.by !== 'person' ? NOBODY : next;
}
