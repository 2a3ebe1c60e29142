// What the table says and offers while this viewer has no decision to make.
import type { GameState, StateMessage } from '../../protocol/wire/messages.ts';
import type { Send } from '../net/connection.ts';
import { type Choice, type Command, idle } from './choice/choice.ts';

/** What follows a game: the next of the match, or a rematch. */
export function sequelCommand({ table, you }: StateMessage, send: Send, sideboard: () => void): Command | null {
  if (you === null) return null;
  if (table.status === 'sideboarding') return { label: `On to game ${table.match.games.length + 1}`, run: sideboard };
  if (table.event !== null) return null;
  if (table.sandbox !== null) return { label: 'Start again', run: () => send({ type: 'restart', game: table.game }) };
  if (table.seats[you.seat]?.wantsRematch) return { label: 'Waiting for the others' };
  return { label: 'Rematch', run: () => send({ type: 'rematch', game: table.game }) };
}

export function undoChoice(
  { by, what, waitingFor }: NonNullable<GameState['undo']>,
  { table, you }: StateMessage,
  send: Send,
): Choice {
  const vote = (agree: boolean) => (): void => send({ type: 'undo_vote', agree });
  const request = `${table.seats[by]?.name} asks to undo: ${what}`;
  // The request comes unannounced, so a press that was meant as a pass must not consent to it.
  if (you !== null && waitingFor.includes(you.seat))
    return idle(request, { label: 'Allow or refuse' }, [
      { label: 'Allow the undo', run: vote(true) },
      { label: 'Refuse', run: vote(false) },
    ]);
  if (you?.seat !== by) return idle(request, { label: 'Waiting' });
  return idle(`You asked to undo: ${what}`, { label: 'Waiting for consent' }, [
    { label: 'Withdraw', run: vote(false) },
  ]);
}

export function waitingChoice({ view }: GameState, { table, you }: StateMessage, showResult: () => void): Choice {
  if (view.result !== null) return idle(view.result.text, { label: 'See the result', run: showResult });
  // Automatic passes go back and forth, and the line should not flicker with them.
  const awaited = view.waitingFor === you?.seat ? view.active : view.waitingFor;
  const prompt =
    awaited === you?.seat ? 'Passing for you…' : `Waiting for ${table.seats[awaited ?? -1]?.name ?? 'the others'}…`;
  if (you === null) return idle(prompt, { label: 'You are watching' });
  return idle(prompt, { label: view.players[you.seat]?.lost ? 'You are out of this game' : 'Waiting' });
}
