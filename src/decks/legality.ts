import type { Catalog } from '../catalog/catalog.ts';
import { type Problem, quote } from '../input/input-error.ts';
import type { CardDefinition } from '../language/card.ts';
import { colorIdentity } from './color-identity.ts';
import type { Format } from './formats.ts';
import { type CardCount, counted } from './tally.ts';

/** A card that the catalog lacks has only a name. It counts towards sizes and copies. */
export type ListedCard = CardDefinition | { readonly name: string };

/** One member for each copy, as in a `Deck`. */
export interface ListedDeck {
  readonly cards: readonly ListedCard[];
  readonly sideboard: readonly ListedCard[];
  readonly commander: readonly ListedCard[];
}

type LegalityLists = Pick<Catalog, 'legalityOf'>;

const PARTNER: string = 'partner';
const MOST_NAMED = 5;

function isKnown(card: ListedCard): card is CardDefinition {
  return 'types' in card;
}

function isBasicLand(card: ListedCard): boolean {
  return isKnown(card) && card.types.includes('land') && (card.supertypes ?? []).includes('basic');
}

function sizeProblems(deck: ListedDeck, format: Format): string[] {
  const { least, most = Infinity } = format.deck;
  const size = deck.cards.length + deck.commander.length;
  const wanted = least === most ? `exactly ${least}` : size < least ? `at least ${least}` : `at most ${most}`;
  const problems: string[] = [];
  if (size < least || size > most) {
    problems.push(
      `A ${format.name} deck has ${wanted} ${wanted.endsWith(' 1') ? 'card' : 'cards'}${format.commander ? ' with its commander' : ''}, and this one has ${size}.`,
    );
  }
  if (deck.sideboard.length > (format.sideboard ?? Infinity)) {
    problems.push(
      `A ${format.name} sideboard has at most ${format.sideboard} cards, and this one has ${deck.sideboard.length}.`,
    );
  }
  return problems;
}

/** Limits cover the sideboard too (CR 100.4a), but Commander uses none (CR 903.5e). */
function registered(deck: ListedDeck, { commander }: Format): ListedCard[] {
  return [...deck.commander, ...deck.cards, ...(commander ? [] : deck.sideboard)];
}

function copiesAmong(cards: readonly ListedCard[]): CardCount[] {
  return counted(cards.map(({ name }) => name));
}

/** CR 113.6n */
function isUnlimited(card: ListedCard): boolean {
  return (
    isKnown(card) &&
    (card.abilities ?? []).some(
      (each) =>
        typeof each === 'object' &&
        each.kind === 'static' &&
        each.change.rules?.some(({ rule }) => rule === 'any_number_in_deck'),
    )
  );
}

function copyProblems(deck: ListedDeck, format: Format): string[] {
  const { copies = Infinity } = format;
  return copiesAmong(registered(deck, format).filter((card) => !isBasicLand(card) && !isUnlimited(card)))
    .filter(({ count }) => count > copies)
    .map(({ name, count }) => `There are ${count} copies of ${quote(name)}, and ${format.name} allows ${copies}.`);
}

function listProblems(deck: ListedDeck, format: Format, lists: LegalityLists | undefined): string[] {
  const { list, title } = format;
  if (list === undefined) return [];
  return copiesAmong(registered(deck, format)).flatMap(({ name, count }) => {
    const legality = lists?.legalityOf(name, list);
    if (legality === 'banned') return `${quote(name)} is banned in ${title}.`;
    if (legality === 'not_legal') return `${quote(name)} is not legal in ${title}.`;
    if (legality !== 'restricted' || count === 1) return [];
    return `${quote(name)} is restricted to one copy in ${title}, and there are ${count}.`;
  });
}

/** CR 702.124g and 702.124h. */
function partnerProblems(commanders: readonly ListedCard[]): string[] {
  if (commanders.length === 1) return [];
  if (commanders.length > 2)
    return [`A deck has one commander, or two with partner, and this one has ${commanders.length}.`];
  return commanders
    .filter(isKnown)
    .filter(({ abilities = [] }) => !abilities.some((ability) => ability === PARTNER))
    .map(({ name }) => `${quote(name)} cannot be one of two commanders, since it does not have partner.`);
}

function canLead({ types, supertypes = [], subtypes = [], power }: CardDefinition): boolean {
  const isCraft = subtypes.includes('Vehicle') || (subtypes.includes('Spacecraft') && power !== undefined);
  return supertypes.includes('legendary') && (types.includes('creature') || isCraft);
}

/** CR 903.3 and 903.5c. */
function commanderProblems({ cards, commander }: ListedDeck): string[] {
  if (commander.length === 0) return ['The deck has no commander. List one under the heading "Commander".'];
  const problems = partnerProblems(commander);
  const known = [...new Set(commander)].filter(isKnown);
  for (const { name } of known.filter((card) => !canLead(card)))
    problems.push(`${quote(name)} cannot be a commander, since it is not a legendary creature.`);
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
export function legalityProblems(deck: ListedDeck, format: Format, lists?: LegalityLists): Problem[] {
  return [
    ...sizeProblems(deck, format),
    ...copyProblems(deck, format),
    ...listProblems(deck, format, lists),
    ...(format.commander ? commanderProblems(deck) : []),
  ].map((message) => ({ message }));
}

/** What could not be checked, for want of the format's legality list. */
export function legalityNotes(deck: ListedDeck, format: Format, lists?: LegalityLists): Problem[] {
  const { list, title } = format;
  if (list === undefined) return [];
  const names = copiesAmong(registered(deck, format).filter(isKnown)).map(({ name }) => name);
  const unlisted = names.filter((name) => lists?.legalityOf(name, list) === undefined);
  if (unlisted.length === 0) return [];
  if (unlisted.length === names.length)
    return [{ message: `No ${title} legality list has been imported, so no card is checked against it.` }];
  const named = unlisted.slice(0, MOST_NAMED).map(quote).join(', ');
  const more = unlisted.length > MOST_NAMED ? ` and ${unlisted.length - MOST_NAMED} more` : '';
  return [{ message: `The ${title} legality list says nothing of ${named}${more}.` }];
}
