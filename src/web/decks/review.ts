// What the server says of a deck: its cards' faces, what is missing, and whether it is legal.
import { useEffect, useState, useSyncExternalStore } from 'react';
import type { WireCard } from '../../protocol/wire/card.ts';
import type { DeckCards, Review } from '../../protocol/wire/decks.ts';
import { type ApiFailure, failureOf, post } from '../net/api.ts';
import type { Store } from '../net/store.ts';
import { useScope, withSet } from '../sets/scope.tsx';
import type { Copies } from './Charts.tsx';
import { allEntries } from './deck.ts';

const PAUSE_MS = 120;
const RETRY_MS = 4000;

type Faces = ReadonlyMap<string, WireCard>;

function learn(faces: Store<Faces>, cards: Review['cards']): void {
  if (cards.length > 0) faces.set(new Map([...faces.get(), ...cards.map(({ name, card }) => [name, card] as const)]));
}

export function useLearning(): (cards: Review['cards']) => void {
  const { faces } = useScope();
  return (cards) => learn(faces, cards);
}

export function useFaces(): Faces {
  const { faces } = useScope();
  return useSyncExternalStore(faces.subscribe, faces.get);
}

/** Those of the entries that have a face. */
export function withFaces(entries: DeckCards['main'], known: Faces): Copies[] {
  return entries.flatMap(({ name, count }) => {
    const card = known.get(name);
    return card === undefined ? [] : { count, card };
  });
}

interface Reviewed {
  /** The last one stays on show while the next is fetched. */
  readonly verdict: Review | null;
  readonly failure: ApiFailure | null;
}

export function useReview(cards: DeckCards, format: string): Reviewed {
  const [reviewed, setReviewed] = useState<Reviewed>({ verdict: null, failure: null });
  const { set, faces } = useScope();
  // A deck is parsed anew at each change, even of its name, so it is told apart by its text.
  const text = JSON.stringify(cards);
  useEffect(() => {
    const deck: DeckCards = JSON.parse(text);
    const abort = new AbortController();
    const ask = async (): Promise<void> => {
      const show = allEntries(deck).flatMap(({ name }) => (faces.get().has(name) ? [] : name));
      try {
        const review = await post<Review>(withSet('/api/decks/review', set), { deck, format, show }, abort.signal);
        learn(faces, review.cards);
        setReviewed({ verdict: review, failure: null });
      } catch (thrown) {
        if (abort.signal.aborted) return;
        setReviewed({ verdict: null, failure: failureOf(thrown) });
        timer = setTimeout(ask, RETRY_MS);
      }
    };
    let timer = setTimeout(ask, PAUSE_MS);
    return () => {
      abort.abort();
      clearTimeout(timer);
    };
  }, [text, format, set, faces]);
  return reviewed;
}
