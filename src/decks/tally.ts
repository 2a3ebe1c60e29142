import type { Catalog } from '../catalog/catalog.ts';
import { slugOf } from '../catalog/names.ts';
import type { DeckEntry, Section } from './deck-list.ts';
import type { ListedCard, ListedDeck } from './legality.ts';
import { hasSoundCount } from './resolve.ts';

export interface CardCount {
  readonly name: string;
  readonly count: number;
}

/** A deck by name, with one entry for each card of a section. */
export interface Tally {
  readonly main: readonly CardCount[];
  /** With the companion (CR 702.139a). */
  readonly sideboard: readonly CardCount[];
  readonly commander: readonly CardCount[];
  readonly companion: readonly CardCount[];
}

/** Spellings of one name are one card, which keeps the first of them. */
export function merged(cards: readonly CardCount[]): CardCount[] {
  const bySlug = new Map<string, CardCount>();
  for (const { name, count } of cards) {
    const slug = slugOf(name);
    const known = bySlug.get(slug) ?? { name: name.replace(/ \/{1,3} /g, ' // '), count: 0 };
    bySlug.set(slug, { name: known.name, count: known.count + count });
  }
  return [...bySlug.values()];
}

/** From a name for each copy. */
export function counted(names: readonly string[]): CardCount[] {
  return merged(names.map((name) => ({ name, count: 1 })));
}

/** An entry with an impossible count is left out, and `resolveList` reports it. */
export function tallyOf(entries: readonly DeckEntry[]): Tally {
  const cardsIn = (section: Section): CardCount[] =>
    merged(entries.filter((entry) => entry.section === section && hasSoundCount(entry)));
  const sideboard = cardsIn('sideboard');
  const companion = cardsIn('companion');
  const listed = new Set(sideboard.map(({ name }) => slugOf(name)));
  return {
    main: cardsIn('main'),
    sideboard: [...sideboard, ...companion.filter(({ name }) => !listed.has(slugOf(name)))],
    commander: cardsIn('commander'),
    companion,
  };
}

/** One member for each copy. A card that the catalog lacks keeps its place, by name. */
export function laidOut({ main, sideboard, commander }: Omit<Tally, 'companion'>, catalog: Catalog): ListedDeck {
  const copiesOf = (cards: readonly CardCount[]): ListedCard[] =>
    cards.flatMap(({ name, count }) => Array<ListedCard>(count).fill(catalog.find(name) ?? { name }));
  return { cards: copiesOf(main), sideboard: copiesOf(sideboard), commander: copiesOf(commander) };
}
