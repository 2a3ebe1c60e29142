import type { Catalog } from '../catalog/catalog.ts';
import type { DeckCards } from '../decks/setup.ts';
import { InputError, quote } from '../input/input-error.ts';
import type { CardDefinition } from '../language/card.ts';

export interface Swap {
  readonly remove: string;
  readonly add: string;
  /** Default: every copy that an earlier swap has not taken. */
  readonly copies?: number;
}

/** A swap as it was made, with the catalog's names. */
export type Change = Required<Swap>;

/** Reads `OLD=NEW`, or `2 OLD=NEW` for two of the copies. */
export function parseSwap(text: string, catalog: Catalog): Swap {
  const [remove, add, ...rest] = text.split('=').map((side) => side.trim());
  if (!remove || !add || rest.length > 0)
    throw new InputError({ message: `${quote(text)} is not a swap.`, hint: 'Write "OLD=NEW", or "2 OLD=NEW".' });
  const [, copies, name] = remove.match(/^(\d+)x?\s+(.+)$/i) ?? [];
  // A card's name can begin with a number.
  return name === undefined || catalog.find(remove) ? { remove, add } : { remove: name, add, copies: Number(copies) };
}

/** Each new card takes the place in the list of the one that it replaces, so one shuffle deals both decks alike. */
export function swapped(
  deck: DeckCards,
  swaps: readonly Swap[],
  catalog: Catalog,
): { deck: DeckCards; changes: Change[] } {
  const listed = [...deck.commander, ...deck.cards];
  const replacements = new Map<number, CardDefinition>();
  const changes = swaps.map((swap): Change => {
    const { name } = catalog.get(swap.remove);
    const added = catalog.get(swap.add);
    if (!listed.some((card) => card.name === name))
      throw new InputError(`${quote(name)} is not in the deck, so it cannot be swapped out.`);
    const places = listed.flatMap((card, place) => (card.name === name && !replacements.has(place) ? [place] : []));
    const { copies = places.length } = swap;
    if (places.length === 0) throw new InputError(`Every copy of ${quote(name)} has already been swapped out.`);
    if (!Number.isInteger(copies) || copies < 1 || copies > places.length)
      throw new InputError(`Swap from 1 to ${places.length} of ${quote(name)}, not ${copies}.`);
    for (const place of places.slice(0, copies)) replacements.set(place, added);
    return { remove: name, add: added.name, copies };
  });
  const after = listed.map((card, place) => replacements.get(place) ?? card);
  const commanders = deck.commander.length;
  return { deck: { ...deck, commander: after.slice(0, commanders), cards: after.slice(commanders) }, changes };
}
