import { Game, Journal } from '../../src/engine/index.ts';
import { valuesOfCard } from '../../src/engine/state/faces.ts';
import { cardPool, type Dice } from './wanderer.ts';

/** Another game that this viewer could not tell from the real one. */
export function withHiddenCardsPermuted(game: Game, viewer: number | 'spectator', roll: Dice) {
  const seen = game.view(viewer).objects;
  const state = new Journal().read(game.save());
  const indexOf = new Map(state.objects.map(({ id }, index) => [id, index]));
  let swapped = 0;
  for (const [seat, { hand, library }] of state.players.entries()) {
    const faceDown = state.battlefield.filter(
      (id) => seen[id].faceDown && seen[id].card === null && seen[id].owner === seat,
    );
    const hidden = [...hand, ...library].filter((id) => seen[id] === undefined).concat(faceDown);
    const pieces = roll.shuffle(hidden.map((id) => state.objects[indexOf.get(id)].piece));
    for (const [index, id] of hidden.entries()) {
      const object = state.objects[indexOf.get(id)];
      if (pieces[index].card !== object.piece.card) swapped++;
      state.objects[indexOf.get(id)] = {
        ...object,
        piece: pieces[index],
        base: object.faceDown ? object.base : pieces[index].printed,
      };
    }
    const unknown = roll.shuffle(library.filter((id) => seen[id] === undefined));
    for (const [index, id] of library.entries()) if (seen[id] === undefined) library[index] = unknown.pop();
  }
  state.random = { key: 'ab'.repeat(32), uses: 7 };
  return { other: Game.restore(new Journal().write(state), { cardPool }), swapped };
}

/** Like that, but the other seats brought different decks: each of their hidden cards is any card at all. */
export function withHiddenCardsReplaced(game: Game, seat: number, roll: Dice) {
  const seen = game.view(seat).objects;
  const state = new Journal().read(withHiddenCardsPermuted(game, seat, roll).other.save());
  const cards = [...cardPool()];
  const hidden = state.players.flatMap(({ hand, library }, owner) => (owner === seat ? [] : [...hand, ...library]));
  state.objects = state.objects.map((object) => {
    if (!hidden.includes(object.id) || seen[object.id] !== undefined) return object;
    const card = roll.pick(cards);
    return { ...object, base: valuesOfCard(card), piece: { ...object.piece, card, printed: valuesOfCard(card) } };
  });
  return Game.restore(new Journal().write(state), { cardPool });
}
