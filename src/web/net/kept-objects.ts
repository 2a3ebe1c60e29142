import type { StateMessage } from '../../protocol/wire/messages.ts';

/** Puts back the objects that the server has left out. `last` is the state before it, already made whole. */
export function withKeptObjects(state: StateMessage, last: StateMessage | null): StateMessage {
  const { game } = state;
  if (game === null || game.kept.length === 0) return state;
  const objects = { ...game.view.objects };
  for (const id of game.kept) {
    const object = last?.game?.view.objects[id];
    if (object !== undefined) objects[id] = object;
  }
  return { ...state, game: { ...game, kept: [], view: { ...game.view, objects } } };
}
