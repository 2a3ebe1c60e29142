import { useEffect, useState } from 'react';
import type { DeckCards, Reading } from '../../protocol/wire/decks.ts';
import { titleOf } from '../decks/deck.ts';
import { readList } from '../decks/reading.ts';
import type { Choosing } from '../pages/chosen-deck.ts';

const PAUSE_MS = 900;

export interface TestedDeck {
  readonly name: string | null;
  /** Those that can be swapped out. */
  readonly cards: DeckCards['main'];
}

/** What is wrong with a typed list is for the deck picker to say. */
function useTypedList(list: string | null): Reading | null {
  const [reading, setReading] = useState<Reading | null>(null);
  useEffect(() => {
    if (list === null || list.trim() === '') return setReading(null);
    const abort = new AbortController();
    const read = (): Promise<void> =>
      readList(new Blob([list]), undefined, abort.signal).then(setReading, () => {
        if (!abort.signal.aborted) setReading(null);
      });
    const timer = setTimeout(read, PAUSE_MS);
    return () => {
      abort.abort();
      clearTimeout(timer);
    };
  }, [list]);
  return reading;
}

export function useTestedDeck({ choice, saved, offered }: Choosing): TestedDeck {
  const typed = useTypedList(saved === undefined && choice !== 'random' && 'list' in choice ? choice.list : null);
  const bundled = offered.find(({ id }) => choice !== 'random' && 'bundled' in choice && choice.bundled === id);
  if (bundled !== undefined) return { name: bundled.name, cards: [...bundled.commander, ...bundled.cards] };
  const { commander = [], main = [] } = saved?.deck.cards ?? typed?.deck ?? {};
  return { name: saved ? titleOf(saved.deck) : (typed?.name ?? null), cards: [...commander, ...main] };
}
