import type { Catalog } from '../../catalog/catalog.ts';
import { type IndexedCard, indexCard } from '../../catalog/search/indexed-card.ts';
import { type CardIndex, cardIndex, parseSearch } from '../../catalog/search/search.ts';
import { colorIdentity } from '../../decks/color-identity.ts';
import { allFormats } from '../../decks/formats.ts';
import { mapPaced } from './paced.ts';

const CARDS_A_STEP = 1000;

const indexes = new WeakMap<Catalog, Promise<CardIndex>>();

async function buildIndex(catalog: Catalog): Promise<CardIndex> {
  const formats = allFormats();
  const cards = await mapPaced(catalog.each(), (card) => {
    const barring = formats.filter(({ list }) => {
      const legality = list === undefined ? undefined : catalog.legalityOf(card.name, list);
      return legality === 'banned' || legality === 'not_legal';
    });
    return indexCard(card, catalog, { identity: colorIdentity(card), barredFrom: barring.map(({ name }) => name) });
  });
  return cardIndex(
    cards,
    formats.map(({ name }) => name),
  );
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
