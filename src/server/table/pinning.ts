import type { CardLookup } from '../../protocol/present/face.ts';
import type { Pins } from '../cards/pins.ts';
import type { Draft } from './draft.ts';

/** The cards that the change may have brought to its table. */
function* namesIn({ record, original, moment, cause, isNewGame }: Draft): Generator<string> {
  if (cause?.kind === 'add') yield cause.name;
  if (!isNewGame && original.record.status === 'playing') return;
  for (const { deck, registered, nextDeck } of record.seats)
    for (const { cards, sideboard, commander } of [deck, registered, nextDeck].filter((each) => each !== null))
      for (const { name } of [...cards, ...sideboard, ...commander]) yield name;
  if (moment === null || !isNewGame || record.seats.every(({ deck }) => deck !== null)) return;
  for (const { definition } of Object.values(moment.game.view('referee').objects))
    if (definition !== null) yield definition.name;
}

export function newPins(draft: Draft, known: Pins, cardNamed: CardLookup): Pins {
  const cards = [...new Set(namesIn(draft))].flatMap((name) => (known.has(name) ? [] : (cardNamed(name) ?? [])));
  return new Map(cards.filter(({ name }) => !known.has(name)).map((card) => [card.name, card]));
}
