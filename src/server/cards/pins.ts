// Decks and packs name their cards. A table or an event pins what each name meant when it first came up, so that
// neither a later release nor a node with other cards changes it.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Catalog } from '../../catalog/catalog.ts';
import type { CardDefinition } from '../../language/card.ts';
import { currentCard } from '../../language/validate.ts';
import { Versioned } from '../../language/versioned.ts';
import type { House } from '../house.ts';
import { deckShelf } from './decks.ts';

/** By name. The cards of a custom set are not among them, since its edition is pinned whole. */
export type Pins = ReadonlyMap<string, CardDefinition>;

interface Pinned {
  readonly cards: readonly CardDefinition[];
}

export const PINNED = new Versioned<Pinned>({ noun: 'table', fields: ['cards'], steps: [], holdsLanguage: true });

/** The catalog's own object stands for a card that has not changed, so what is known of it is shared. */
export function pinsOf(cards: readonly CardDefinition[], catalog: Catalog): Pins {
  return new Map(
    cards.map(currentCard).map((card) => {
      const listed = catalog.find(card.name);
      return [card.name, listed !== undefined && JSON.stringify(listed) === JSON.stringify(card) ? listed : card];
    }),
  );
}

export function packPins(pins: Pins): Uint8Array {
  return deflateRawSync(PINNED.make({ cards: [...pins.values()] }), { level: 1 });
}

export function cardsIn(packed: Uint8Array): readonly CardDefinition[] {
  return PINNED.parse(() => inflateRawSync(packed).toString()).cards;
}

export function unpackPins(bytes: Uint8Array, catalog: Catalog): Pins {
  return pinsOf(cardsIn(bytes), catalog);
}

/** A pinned card is found only by its name, since a list of them would show what is in the decks. */
export function catalogPinning(catalog: Catalog, pins: Pins): Catalog {
  const pinned = (name: string): CardDefinition | undefined => (catalog.isCustom(name) ? undefined : pins.get(name));
  return {
    ...catalog,
    find: (name) => pinned(name) ?? catalog.find(name),
    get: (name) => pinned(name) ?? catalog.get(name),
    // It was allowed when it was brought.
    legalityOf: (name, list) => (pins.has(name) ? undefined : catalog.legalityOf(name, list)),
  };
}

/** A deck that is newly brought is still chosen from the house's own cards. */
export function housePinning(house: House, pins: Pins): House {
  const catalog = catalogPinning(house.catalog, pins);
  const { admit, cardsOf } = deckShelf(catalog);
  return { ...house, catalog, shelf: { ...house.shelf, admit, cardsOf } };
}
