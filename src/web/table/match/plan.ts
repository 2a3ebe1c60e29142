// A deck while it is being sideboarded. It stays on this device until it is sent, so the opponent sees no change.
import type { Sideboarding } from '../../../protocol/wire/match.ts';
import type { Table } from '../../../protocol/wire/table.ts';
import { readStored, writeStored } from '../../net/device-storage.ts';
import { type Pool, sizeOf } from '../../pool/pool.ts';

export interface Plan {
  /** The main deck. */
  readonly cards: { name: string; count: number }[];
  readonly playFirst: boolean;
}

interface KeptPlan extends Plan {
  readonly occasion: string;
}

const MOST_KEPT = 5;

function occasionOf({ id, game }: Table, seat: number): string {
  return `${id} ${game} ${seat}`;
}

function keptPlans(): KeptPlan[] {
  return readStored<{ plans: KeptPlan[] }>('sideboarding', { plans: [] }).plans;
}

export function keptPlan(table: Table, seat: number): Plan | undefined {
  return keptPlans().find(({ occasion }) => occasion === occasionOf(table, seat));
}

export function keepPlan(table: Table, seat: number, plan: Plan): void {
  const occasion = occasionOf(table, seat);
  const others = keptPlans().filter((kept) => kept.occasion !== occasion);
  writeStored('sideboarding', { plans: [{ ...plan, occasion }, ...others].slice(0, MOST_KEPT) });
}

export function unchanged({ pool }: Sideboarding): Plan['cards'] {
  return pool.filter(({ deck }) => deck > 0).map(({ card, deck }) => ({ name: card.name, count: deck }));
}

export function isSameDeck(a: Plan['cards'], b: Plan['cards']): boolean {
  return (
    a.length === b.length && a.every((card) => b.some(({ name, count }) => name === card.name && count === card.count))
  );
}

export function poolAfter(cards: Plan['cards'], { pool, free }: Sideboarding): Pool {
  const inDeck = (name: string): number => cards.find((card) => card.name === name)?.count ?? 0;
  const owned = pool.filter(({ card }) => !free.some(({ name }) => name === card.name));
  const deck = [...owned.map(({ card }) => card), ...free].map((card) => ({ card, count: inDeck(card.name) }));
  const sideboard = owned.map(({ card, deck, sideboard }) => ({ card, count: deck + sideboard - inDeck(card.name) }));
  return { deck: deck.filter(({ count }) => count > 0), sideboard: sideboard.filter(({ count }) => count > 0) };
}

export function sizeProblem({ deck, sideboard }: Pool, { leastInDeck, mostInSideboard }: Sideboarding): string | null {
  if (sizeOf(deck) < leastInDeck) return `The deck needs at least ${leastInDeck} cards, and has ${sizeOf(deck)}.`;
  if (mostInSideboard === null || sizeOf(sideboard) <= mostInSideboard) return null;
  return `The sideboard holds at most ${mostInSideboard} cards, and has ${sizeOf(sideboard)}.`;
}
