// The wire names a card once for each copy; the editor counts them.
import type { Copies } from '../pool/pool.ts';
import type { Cards } from './connection.ts';

function countOf(name: string, names: readonly string[]): number {
  return names.filter((each) => each === name).length;
}

export function copiesOf(names: readonly string[], cards: Cards, without: readonly string[] = []): Copies[] {
  return [...new Set(names)].flatMap((name) => {
    const card = cards.get(name);
    const count = countOf(name, names) - countOf(name, without);
    return card === undefined || count <= 0 ? [] : [{ card, count }];
  });
}

export function namesOf(copies: readonly Copies[]): string[] {
  return copies.flatMap(({ card, count }) => Array<string>(count).fill(card.name));
}
