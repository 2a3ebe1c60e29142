import { isDeepStrictEqual } from 'node:util';
import { slugOf } from '../../catalog/names.ts';
import type { PlacedObject, Situation } from '../../engine/index.ts';
import type { CardDefinition } from '../../language/card.ts';
import { CARD_LIMITS } from '../../language/limits.ts';

const SUFFIX = ' (custom)';

function cardOf({ what }: PlacedObject): CardDefinition | null {
  return 'card' in what ? what.card : null;
}

/** A scenario knows a card by its name, so the card on trial is renamed if another in the position has the same. */
export function withoutNamesakes(situation: Situation, own: CardDefinition): Situation {
  const cards = situation.objects.flatMap((object) => cardOf(object) ?? []);
  if (cards.every((card) => slugOf(card.name) !== slugOf(own.name) || isDeepStrictEqual(card, own))) return situation;
  const card = { ...own, name: own.name.slice(0, CARD_LIMITS.nameLength - SUFFIX.length) + SUFFIX };
  const objects = situation.objects.map((object) =>
    isDeepStrictEqual(cardOf(object), own) ? { ...object, what: { card } } : object,
  );
  return { ...situation, objects };
}
