import type { Catalog } from '../../catalog/catalog.ts';
import { type IndexedCard, indexCard } from '../../catalog/search/indexed-card.ts';
import { type CardIndex, cardIndex, parseSearch } from '../../catalog/search/search.ts';
import { colorIdentity } from '../../decks/color-identity.ts';
import { allFormats } from '../../decks/formats.ts';
import type { CardDefinition } from '../../language/card.ts';
import { mapPaced } from './paced.ts';

const CARDS_A_STEP = 1000;

const indexes = new WeakMap<Catalog, Promise<CardIndex>>();

const overlays = new WeakMap<Catalog, { readonly base: Catalog; readonly own: readonly CardDefinition[] }>();

/** The index of `catalog` will be that of `base`, with these cards in front of it. */
export function layIndexOver(base: Catalog, catalog: Catalog, own: readonly CardDefinition[]): void {
  overlays.set(catalog, { base, own });
}

function indexed(cards: Iterable<CardDefinition>, catalog: Catalog): Promise<IndexedCard[]> {
  const formats = allFormats();
  return mapPaced(cards, (card) => {
    const barring = formats.filter(({ list }) => {
      const legality = list === undefined ? undefined : catalog.legalityOf(card.name, list);
      return legality === 'banned' || legality === 'not_legal';
    });
    return indexCard(card, catalog, { identity: colorIdentity(card), barredFrom: barring.map(({ name }) => name) });
  });
}

async function buildIndex(catalog: Catalog): Promise<CardIndex> {
  const formats = allFormats().map(({ name }) => name);
  const overlay = overlays.get(catalog);
  if (overlay === undefined) return cardIndex(await indexed(catalog.each(), catalog), formats);
  const { base, own } = overlay;
  const [above, beneath] = [cardIndex(await indexed(own, catalog), formats), await indexOf(base)];
  const namesakes = own.flatMap(({ name }) => base.find(name) ?? []);
  const shadowed = new Set(namesakes.filter((card) => catalog.find(card.name) !== card));
  return {
    cards: above.cards.concat(beneath.cards.filter(({ card }) => !shadowed.has(card))),
    formats,
    sets: new Set([...above.sets, ...beneath.sets]),
  };
}

/** Built when it is first asked for, since that reads every card. */
function indexOf(catalog: Catalog): Promise<CardIndex> {
  const index = indexes.get(catalog) ?? buildIndex(catalog);
  indexes.set(catalog, index);
  return index;
}

/** The cards that match every one of these searches. A mistake in one is an `InputError`. */
export async function findCards(catalog: Catalog, ...texts: readonly string[]): Promise<IndexedCard[]> {
  const index = await indexOf(catalog);
  const { matches, rank } = parseSearch(index, ...texts);
  const starts = Array.from({ length: Math.ceil(index.cards.length / CARDS_A_STEP) }, (_, step) => step * CARDS_A_STEP);
  const found = await mapPaced(starts, (start) => index.cards.slice(start, start + CARDS_A_STEP).filter(matches));
  return rank(found.flat());
}
