// The cards of a deck that the catalog lacks, and what could take their places.
import type { Catalog } from '../../catalog/catalog.ts';
import type { IndexedCard } from '../../catalog/search/indexed-card.ts';
import { mostSimilar } from '../../catalog/search/similar.ts';
import { colorIdentity } from '../../decks/color-identity.ts';
import type { Format } from '../../decks/formats.ts';
import { type LandCount, suggestLands } from '../../decks/lands.ts';
import type { ListedCard, ListedDeck } from '../../decks/legality.ts';
import { isRealCard, MOST_SUGGESTIONS } from '../../decks/resolve.ts';
import type { CardDefinition } from '../../language/card.ts';
import { COLORS } from '../../language/vocabulary.ts';
import type { MissingCard } from '../../protocol/wire/decks.ts';
import { shownCard } from '../cards/shown-card.ts';
import { allowedIn } from './allowed.ts';
import { findCards } from './card-index.ts';
import { mapPaced } from './paced.ts';

const MOST_REMEMBERED = 5000;
const USUAL_SIZE = 60;

const spellings = new WeakMap<Catalog, Map<string, string | undefined>>();

/** A suggestion reads every name, and the builder asks again after each change. */
function spellingOf(name: string, catalog: Catalog): string | undefined {
  const known = spellings.get(catalog) ?? new Map<string, string | undefined>();
  spellings.set(catalog, known);
  if (known.size >= MOST_REMEMBERED) known.clear();
  if (!known.has(name)) known.set(name, catalog.suggest(name));
  return known.get(name);
}

function knownAmong(cards: readonly ListedCard[]): CardDefinition[] {
  return cards.filter((card) => 'types' in card);
}

/**
 * Names a basic land for so many copies at a time: always the one that the deck is then shortest of.
 * In place of a spell it brings no new colour to the lands, since a deck may hold cards that it never means to cast.
 */
function landDealer(
  { cards, commander }: ListedDeck,
  catalog: Catalog,
): (copies: number, isSpell: boolean) => CardDefinition | undefined {
  const known = knownAmong([...commander, ...cards]);
  const short = suggestLands(known, Math.max(USUAL_SIZE, cards.length), catalog);
  // A deck with lands enough would still be short of them at several times its size.
  const wanted = (short.length > 0 ? short : suggestLands(known, 4 * known.length, catalog)).map((land) => ({
    ...land,
  }));
  const made = new Set(known.filter(({ types }) => types.includes('land')).flatMap(colorIdentity));
  const isMade = ({ card }: LandCount): boolean => colorIdentity(card).some((color) => made.has(color));
  return (copies, isSpell) => {
    wanted.sort((a, b) => b.count - a.count);
    const most = (isSpell ? wanted.find(isMade) : undefined) ?? wanted[0];
    if (most !== undefined) most.count -= copies;
    return most?.card;
  };
}

/** The cards that could join the deck without breaking a rule. */
async function candidatesFor(deck: ListedDeck, format: Format, catalog: Catalog): Promise<IndexedCard[]> {
  const present = new Set([...deck.commander, ...deck.cards, ...deck.sideboard]);
  return (await findCards(catalog, allowedIn(deck, format))).filter(({ card }) => !present.has(card));
}

/** As a mask: the colours that the deck's known cards show, its lands among them. */
function colorsShownBy({ commander, cards }: ListedDeck): number {
  const shown = [...new Set(knownAmong([...commander, ...cards]))].flatMap(colorIdentity);
  return shown.reduce((mask, color) => mask | (1 << COLORS.indexOf(color)), 0);
}

export async function missingCards(deck: ListedDeck, format: Format, catalog: Catalog): Promise<MissingCard[]> {
  const copies = [...deck.commander, ...deck.cards, ...deck.sideboard].filter((card) => !('types' in card));
  const names = [...new Set(copies.map(({ name }) => name))];
  if (names.length === 0) return [];
  const dealLand = landDealer(deck, catalog);
  const hasLikeness = names.some((name) => catalog.printedAs(name) !== undefined);
  const candidates = hasLikeness ? await candidatesFor(deck, format, catalog) : [];
  const deckColors = colorsShownBy(deck);
  return mapPaced(names.entries(), ([index, name]) => {
    const isUnsupported = isRealCard(name, catalog);
    const refusal = catalog.refusalOf(name);
    const isCommander = deck.commander.some((card) => card.name === name);
    const isEarly = index < MOST_SUGGESTIONS;
    const likeness = isEarly ? catalog.printedAs(name) : undefined;
    const fitting = isCommander ? candidates.filter(({ card }) => card.supertypes?.includes('legendary')) : candidates;
    // A deck may hold a card that it never means to cast, and the one in its place will have to be cast.
    const castable = isCommander ? fitting : fitting.filter(({ colors }) => (colors & ~deckColors) === 0);
    const printed = likeness && { ...likeness, text: refusal ?? '' };
    const similar = printed && (mostSimilar(printed, castable) ?? mostSimilar(printed, fitting));
    if (similar) candidates.splice(candidates.indexOf(similar), 1);
    const meant = isEarly && !isUnsupported ? spellingOf(name, catalog) : undefined;
    const needsLand = meant === undefined && similar === undefined;
    const dealt = needsLand ? deck.cards.filter((card) => card.name === name).length : 0;
    const isSpell = likeness !== undefined && !/\bLand\b/.test(likeness.typeLine);
    const land = isCommander ? undefined : dealLand(dealt, isSpell);
    const offers = [
      { why: 'spelling', card: meant === undefined ? undefined : catalog.find(meant) },
      { why: 'similar', card: similar?.card },
      { why: 'land', card: land },
    ] as const;
    const replacements = offers.flatMap(({ why, card }) => (card ? { why, card: shownCard(card, catalog) } : []));
    return { name, isUnsupported, hint: refusal ?? catalog.hintFor(name), replacements };
  });
}
