import type { CardDefinition } from '../../language/card.ts';
import type { SetView, WireSetCard } from '../../protocol/wire/sets.ts';

const names = new Intl.Collator('en', { sensitivity: 'base', ignorePunctuation: true });

/** The card that would have to make way for this one. The server has the last word on that. */
export function namesakeIn(set: SetView | null, definition: CardDefinition | null): WireSetCard | undefined {
  return definition === null
    ? undefined
    : set?.cards.find(({ card }) => names.compare(card.name, definition.name) === 0);
}
