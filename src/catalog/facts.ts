// What is known of a card besides what it does.
import type { PrintedFace } from './printed/card.ts';
import { bundledSets, type CardSet, type Printing, printingsOf } from './printings.ts';

export const LEGALITIES = ['legal', 'restricted', 'banned', 'not_legal'] as const;
export type Legality = (typeof LEGALITIES)[number];

/** Each answers for any real card that is known, playable or not, under any spelling of its name. */
export interface CardFacts {
  /** @internal The bundled sets, and what has been imported of others. A set may list cards that cannot be played. */
  sets(): readonly CardSet[];
  /** @internal */
  printingsOf(name: string): readonly Printing[];
  /** @internal The codes of all its sets, including those for which no number or rarity is known. */
  setCodesOf(name: string): readonly string[];
  /** @internal `list` is a name such as `modern`. Undefined when no such list is known for the card. */
  legalityOf(name: string, list: string): Legality | undefined;
  /** @internal The generated rules text that was kept with an imported card, with a line `//` between faces. */
  storedText(name: string): string | undefined;
  /** @internal Why a real card that the catalog lacks was refused at import. */
  refusalOf(name: string): string | undefined;
  /** @internal The whole name of an imported card, accepted or refused, with its front face's type line and cost. */
  printedAs(name: string): Pick<PrintedFace, 'name' | 'typeLine' | 'cost'> | undefined;
  /** @internal The name is that of a card in a custom set, whether or not a real card bears it too. */
  isCustom(name: string): boolean;
}

export const BUNDLED_FACTS: CardFacts = {
  sets: bundledSets,
  printingsOf,
  setCodesOf: (name) => [...new Set(printingsOf(name).map(({ set }) => set))],
  legalityOf: () => undefined,
  storedText: () => undefined,
  refusalOf: () => undefined,
  printedAs: () => undefined,
  isCustom: () => false,
};
