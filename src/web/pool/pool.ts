import type { WireCard } from '../../protocol/wire/card.ts';

export interface Copies {
  readonly count: number;
  readonly card: WireCard;
}

export interface Pool {
  readonly deck: readonly Copies[];
  readonly sideboard: readonly Copies[];
}

export function sizeOf(cards: readonly Copies[]): number {
  return cards.reduce((sum, { count }) => sum + count, 0);
}

export function countIn(cards: readonly Copies[], { name }: WireCard): number {
  return sizeOf(cards.filter(({ card }) => card.name === name));
}

export function withCount(cards: readonly Copies[], card: WireCard, count: number): Copies[] {
  const others = cards.filter((copies) => copies.card.name !== card.name);
  return count > 0 ? [...others, { count, card }] : others;
}

export function withMore(cards: readonly Copies[], card: WireCard, more: number): Copies[] {
  return withCount(cards, card, countIn(cards, card) + more);
}
