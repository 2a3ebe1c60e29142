import { COLORS } from '../../language/vocabulary.ts';
import type { WireCard } from '../../protocol/wire/card.ts';
import type { Copies } from './pool.ts';

export type Grouping = 'cost' | 'color';

interface Column {
  readonly title: string;
  readonly cards: readonly Copies[];
}

const TITLES: Readonly<Record<Grouping, readonly string[]>> = {
  cost: ['0–1 mana', '2 mana', '3 mana', '4 mana', '5 mana', '6+ mana', 'Lands'],
  color: ['White', 'Blue', 'Black', 'Red', 'Green', 'Other', 'Lands'],
};
const LAST_SPELLS = 5;
const LANDS = 6;

function colorPlace({ colors: [first, second] }: WireCard): number {
  return first === undefined || second !== undefined ? LAST_SPELLS : COLORS.indexOf(first);
}

function placeOf(card: WireCard, grouping: Grouping): number {
  if (card.types.includes('land')) return LANDS;
  return grouping === 'color' ? colorPlace(card) : Math.min(LAST_SPELLS, Math.max(0, card.manaValue - 1));
}

function inOrder({ card: a }: Copies, { card: b }: Copies): number {
  return colorPlace(a) - colorPlace(b) || a.manaValue - b.manaValue || a.name.localeCompare(b.name);
}

/** Always seven, so that a column keeps its place as cards come and go. */
export function columnsOf(cards: readonly Copies[], grouping: Grouping): Column[] {
  return TITLES[grouping].map((title, place) => ({
    title,
    cards: cards.filter(({ card }) => placeOf(card, grouping) === place).sort(inOrder),
  }));
}
