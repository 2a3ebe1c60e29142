import type { CardDefinition } from '../language/card.ts';
import type { Format } from './formats.ts';

/** One member for each copy. */
export type DeckCards = Readonly<Record<'cards' | 'sideboard' | 'commander', readonly CardDefinition[]>>;

interface FormatSetup {
  readonly decks: readonly (readonly CardDefinition[])[];
  readonly commanders: readonly (readonly CardDefinition[])[];
  readonly sideboards: readonly (readonly CardDefinition[])[];
  readonly life: number;
}

/** How a game between these decks starts. Where there is no command zone, a commander is one more card of the deck. */
export function setupOf(decks: readonly DeckCards[], { life, commander: hasCommandZone }: Format): FormatSetup {
  return {
    decks: decks.map(({ cards, commander }) => (hasCommandZone ? cards : [...commander, ...cards])),
    commanders: decks.map(({ commander }) => (hasCommandZone ? commander : [])),
    // No card comes into a Commander game from outside it (CR 903.11).
    sideboards: decks.map(({ sideboard }) => (hasCommandZone ? [] : sideboard)),
    life,
  };
}
