import type { Catalog } from '../../catalog/catalog.ts';
import { indexCard } from '../../catalog/search/indexed-card.ts';
import { type CardIndex, cardIndex } from '../../catalog/search/search.ts';
import { colorIdentity } from '../../decks/color-identity.ts';
import { allFormats } from '../../decks/formats.ts';
import { mapPaced } from './paced.ts';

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
export function indexOf(catalog: Catalog): Promise<CardIndex> {
  const index = indexes.get(catalog) ?? buildIndex(catalog);
  indexes.set(catalog, index);
  return index;
}
