// The preferences that this browser remembers.
import { useSyncExternalStore } from 'react';
import type { DeckChoice, Pacing } from '../../protocol/wire/table.ts';
import { readStored, writeStored } from './device-storage.ts';
import { Store } from './store.ts';

interface Preferences {
  readonly name: string;
  readonly deck: DeckChoice;
  /** The id of a deck on this device, which takes the place of `deck` for as long as it is there. */
  readonly savedDeck: string | null;
  /** The bot that was last chosen to play against. */
  readonly bot: string;
  readonly cardImages: boolean;
  readonly shortcuts: boolean;
  /** Carried to each new table. */
  readonly stops: Pacing['stops'] | null;
}

const preferences = new Store(
  readStored<Preferences>('preferences', {
    name: '',
    deck: 'random',
    savedDeck: null,
    bot: 'heuristic',
    cardImages: false,
    shortcuts: true,
    stops: null,
  }),
);

export function usePreferences(): Preferences {
  return useSyncExternalStore(preferences.subscribe, preferences.get);
}

export function prefer(changes: Partial<Preferences>): void {
  preferences.set({ ...preferences.get(), ...changes });
  writeStored('preferences', preferences.get());
}

export function playerName(): string {
  return preferences.get().name.trim() || 'Player';
}
