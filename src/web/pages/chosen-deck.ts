import type { DeckChoice } from '../../protocol/wire/table.ts';
import { usePreferences } from '../net/device.ts';

/** The deck that `DeckPicker` shows as chosen, as a table takes it. */
export function useChosenDeck(_format = 'casual'): DeckChoice {
  return usePreferences().deck;
}
