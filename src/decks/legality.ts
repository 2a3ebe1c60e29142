import type { CardDefinition } from '../language/card.ts';
import { type Problem, quote } from '../language/input-error.ts';
import { colorIdentity } from './color-identity.ts';
import type { Format } from './formats.ts';
import { merged } from './tally.ts';

/** A card that the catalog lacks has only a name. It counts towards sizes and copies. */
export type ListedCard = CardDefinition | { readonly name: string };

/** One member for each copy, as in a `Deck`. */
export interface ListedDeck {
  readonly cards: readonly ListedCard[];
  readonly sideboard: readonly ListedCard[];
  readonly commander: readonly ListedCard[];
}

function isKnown(card: ListedCard): card is CardDefinition {
  return 'types' in card;
}

function isBasicLand(card: ListedCard): boolean {
  return isKnown(card) && card.types.includes('land') && (card.supertypes ?? []).includes('basic');
}

function sizeProblems(deck: ListedDeck, format: Format): string[] {
  const { least, most = Infinity } = format.deck;
  const size = deck.cards.length + (format.commander ? deck.commander.length : 0);
  const wanted = least === most ? `exactly ${least}` : size < least ? `at least ${least}` : `at most ${most}`;
  const problems: string[] = [];
  if (size < least || size > most) {
    problems.push(
      `A ${format.name} deck has ${wanted} cards${format.commander ? ' with its commander' : ''}, and this one has ${size}.`,
    );
  }
  if (deck.sideboard.length > (format.sideboard ?? Infinity)) {
    problems.push(
      `A ${format.name} sideboard has at most ${format.sideboard} cards, and this one has ${deck.sideboard.length}.`,
    );
  }
  return problems;
}

function copyProblems(deck: ListedDeck, { name: format, copies = Infinity, commander }: Format): string[] {
  // The limit covers the sideboard too (CR 100.4a), but Commander uses none (CR 903.5e).
  const cards = [...deck.cards, ...deck.commander, ...(commander ? [] : deck.sideboard)];
  return merged(cards.filter((card) => !isBasicLand(card)).map(({ name }) => ({ name, count: 1 })))
    .filter(({ count }) => count > copies)
    .map(({ name, count }) => `There are ${count} copies of ${quote(name)}, and ${format} allows ${copies}.`);
}

/** CR 903.3 and 903.5c. */
function commanderProblems({ cards, commander }: ListedDeck): string[] {
  if (commander.length === 0) return ['The deck has no commander. List one under the heading "Commander".'];
  const problems = commander.length > 1 ? [`A deck has one commander, and this one has ${commander.length}.`] : [];
  const known = [...new Set(commander)].filter(isKnown);
  for (const { name, types, supertypes = [] } of known) {
    if (!types.includes('creature') || !supertypes.includes('legendary')) {
      problems.push(`${quote(name)} cannot be a commander, since it is not a legendary creature.`);
    }
  }
  if (!commander.every(isKnown)) return problems;
  const identity = known.flatMap(colorIdentity);
  for (const card of new Set(cards.filter(isKnown))) {
    const outside = colorIdentity(card).filter((color) => !identity.includes(color));
    if (outside.length > 0)
      problems.push(`${quote(card.name)} is outside the commander's color identity: ${outside.join(', ')}.`);
  }
  return problems;
}

/** Every way in which the deck breaks the format's rules. */
export function legalityProblems(deck: ListedDeck, format: Format): Problem[] {
  return [
    ...sizeProblems(deck, format),
    ...copyProblems(deck, format),
    ...(format.commander ? commanderProblems(deck) : []),
  ].map((message) => ({ message }));
}
