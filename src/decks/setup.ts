import type { CardDefinition } from '../language/card.ts';
import type { Deck } from './deck.ts';
import type { Format } from './formats.ts';

export interface FormatSetup {
  readonly decks: readonly (readonly CardDefinition[])[];
  readonly commanders: readonly (readonly CardDefinition[])[];
  readonly life: number;
}

/** How a game between these decks starts. Where there is no command zone, a commander is one more card of the deck. */
export function setupOf(decks: readonly Deck[], { life, commander: hasCommandZone }: Format): FormatSetup {
  return {
    decks: decks.map(({ cards, commander }) => (hasCommandZone ? cards : [...commander, ...cards])),
    commanders: decks.map(({ commander }) => (hasCommandZone ? commander : [])),
    life,
  };
}
