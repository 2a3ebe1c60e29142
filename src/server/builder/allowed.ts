import { maskOf } from '../../catalog/search/indexed-card.ts';
import { colorIdentity } from '../../decks/color-identity.ts';
import type { Format } from '../../decks/formats.ts';
import type { ListedDeck } from '../../decks/legality.ts';
import { manaLetters } from '../../language/mana.ts';

/** The search for the cards that a deck may hold: those of its format, within its commanders' identity (CR 903.5c). */
export function allowedIn({ commander }: ListedDeck, format: Format): string {
  const leaders = format.commander ? commander.filter((card) => 'types' in card) : [];
  if (leaders.length === 0) return `f:${format.name}`;
  return `f:${format.name} id<=${manaLetters(maskOf(leaders.flatMap(colorIdentity))).join('') || 'c'}`;
}
