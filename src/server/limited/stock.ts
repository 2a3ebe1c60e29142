// What an event of a real set is played with, as the catalog had it when the event was made.
import type { Catalog } from '../../catalog/catalog.ts';
import type { Printing } from '../../catalog/printings.ts';
import { basicLands } from '../../decks/basic-lands.ts';
import type { CardDefinition } from '../../language/card.ts';
import { Versioned } from '../../language/versioned.ts';
import type { Booster } from '../../limited/booster.ts';
import { ratingOf, rememberRating } from '../../limited/rating.ts';
import { catalogPinning, type Pins, pinsOf } from '../cards/pins.ts';

export interface Stock {
  readonly booster: Booster;
  readonly catalog: Catalog;
  readonly pins: Pins;
}

interface StoredStock extends Omit<Booster, 'sheets'> {
  readonly sheets: readonly (readonly [string, readonly string[]])[];
  /** With the basic lands. A printing is the card's first in the set. */
  readonly cards: readonly {
    readonly definition: CardDefinition;
    readonly printing: Printing | null;
    readonly rating: number;
  }[];
}

export const STOCK = new Versioned<StoredStock>({
  noun: 'event',
  fields: ['set', 'name', 'sheets', 'slots', 'cards'],
  steps: [],
  holdsLanguage: true,
});

export function namesIn({ sheets }: Booster): Set<string> {
  return new Set([...sheets.values()].flat());
}

export function makeStock(booster: Booster, catalog: Catalog): string {
  const definitions = new Set([...[...namesIn(booster)].map((name) => catalog.get(name)), ...basicLands(catalog)]);
  const cards = [...definitions].map((definition) => ({
    definition,
    printing: catalog.printingsOf(definition.name).find(({ set }) => set === booster.set) ?? null,
    rating: ratingOf(definition),
  }));
  return STOCK.make({ ...booster, sheets: [...booster.sheets], cards });
}

export function parseStock(text: string, base: Catalog): Stock {
  const { cards, sheets, ...booster } = STOCK.parse(text);
  const pins = pinsOf(
    cards.map(({ definition }) => definition),
    base,
  );
  for (const { definition, rating } of cards) rememberRating(pins.get(definition.name) ?? definition, rating);
  const printings = new Map(cards.map(({ definition, printing }) => [definition.name, printing ? [printing] : []]));
  const catalog = { ...catalogPinning(base, pins), printingsOf: (name: string) => printings.get(name) ?? [] };
  return { booster: { ...booster, sheets: new Map(sheets) }, catalog, pins };
}
