// A seat's deck, and what is left of its pool.
import type { Catalog } from '../../catalog/catalog.ts';
import { basicLands } from '../../decks/basic-lands.ts';
import { counted } from '../../decks/tally.ts';
import { quote } from '../../input/input-error.ts';
import { buildDeck, withBasicLands } from '../../limited/building.ts';
import type { CountedDeck } from '../cards/decks.ts';
import { Refusal } from '../refusal.ts';
import type { Entrant } from './record.ts';

export function basicNames(catalog: Catalog): string[] {
  return basicLands(catalog).map(({ name }) => name);
}

/** CR 100.4b. It refuses a deck that the pool and the basic lands cannot make. */
export function sideboardOf(pool: readonly string[], deck: readonly string[], catalog: Catalog): string[] {
  const basics = basicNames(catalog);
  const left = pool.filter((name) => !basics.includes(name));
  for (const name of deck.filter((each) => !basics.includes(each))) {
    if (!left.includes(name))
      throw new Refusal('illegal', `Your pool has ${pool.includes(name) ? 'too few copies of' : 'no'} ${quote(name)}.`);
    left.splice(left.indexOf(name), 1);
  }
  return left;
}

export function suggested(what: 'deck' | 'lands', { pool, deck }: Entrant, catalog: Catalog): string[] {
  const cards = (what === 'deck' ? pool : deck).map((name) => catalog.get(name));
  return (what === 'deck' ? buildDeck : withBasicLands)(cards, catalog).map(({ name }) => name);
}

export function tableDeck({ pool, deck }: Entrant, name: string, catalog: Catalog): CountedDeck {
  return { name, cards: counted(deck), sideboard: counted(sideboardOf(pool, deck, catalog)) };
}
