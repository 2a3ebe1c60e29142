// What a caller without types most often gets wrong, said plainly. The definitions themselves are trusted.
import { InputError } from '../../input/input-error.ts';
import type { Setup } from './start.ts';

function isCardList(cards: unknown): boolean {
  return Array.isArray(cards) && cards.every((card) => typeof card?.name === 'string');
}

function checkLists(field: string, lists: unknown): void {
  if (!Array.isArray(lists) || !lists.every(isCardList))
    throw new InputError(`"${field}" takes a list of card definitions for each seat, such as a deck's "cards".`);
}

export function checkSetup({ decks, commanders = [], sideboards = [], seed, life }: Setup): void {
  checkLists('decks', decks);
  checkLists('commanders', commanders);
  checkLists('sideboards', sideboards);
  if (typeof seed !== 'string' && typeof seed !== 'number') throw new InputError('Give a "seed": any text or number.');
  if (life !== undefined && !Number.isSafeInteger(life)) throw new InputError('"life" takes a whole number.');
}
