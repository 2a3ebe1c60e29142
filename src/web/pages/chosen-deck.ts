import type { DeckSummary } from '../../protocol/wire/http.ts';
import type { DeckChoice } from '../../protocol/wire/table.ts';
import { listOf, titleOf } from '../decks/deck.ts';
import { type KeptDeck, useKeptDecks } from '../decks/kept-decks.ts';
import { type Loaded, useGet } from '../net/api.ts';
import { usePreferences } from '../net/device.ts';

export interface Choosing extends Pick<Loaded<unknown>, 'failure'> {
  /** The bundled decks that the format allows. */
  readonly offered: readonly DeckSummary[];
  readonly choice: DeckChoice;
  /** The deck on this device that `choice` is the list of. */
  readonly saved?: KeptDeck;
}

/** A bundled deck that is not offered in this format gives way to one at random, or to an empty list if none is. */
export function useChoosing(format: string): Choosing {
  const { deck, savedDeck } = usePreferences();
  const { decks } = useKeptDecks();
  const { data, failure } = useGet<DeckSummary[]>('/api/decks');
  const offered = (data ?? []).filter(({ formats }) => formats.includes(format));
  const saved = decks.find(({ id }) => id === savedDeck);
  if (saved !== undefined)
    return { offered, failure, saved, choice: { list: listOf(titleOf(saved.deck), saved.deck.cards) } };
  if (data === null || (deck !== 'random' && 'list' in deck)) return { offered, failure, choice: deck };
  if (offered.length === 0) return { offered, failure, choice: { list: '' } };
  const stands = deck !== 'random' && offered.some(({ id }) => id === deck.bundled);
  return { offered, failure, choice: stands ? deck : 'random' };
}

/** The deck that `DeckPicker` shows as chosen, as a table takes it. */
export function useChosenDeck(format = 'casual'): DeckChoice {
  return useChoosing(format).choice;
}

/** The custom set that the chosen deck was built with. */
export function useChosenSet(): string | undefined {
  const { savedDeck } = usePreferences();
  return useKeptDecks().decks.find(({ id }) => id === savedDeck)?.deck.set;
}

/** Whether no bundled deck is legal in the format, so that a bot needs the same deck as its host. */
export function useLacksBundled(format: string): boolean {
  const { data } = useGet<DeckSummary[]>('/api/decks');
  return data?.every(({ formats }) => !formats.includes(format)) ?? false;
}
