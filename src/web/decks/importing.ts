import { useState } from 'react';
import { useLocation } from 'wouter';
import type { Reading } from '../../protocol/wire/decks.ts';
import { WIRE_LIMITS } from '../../protocol/wire/version.ts';
import { ApiFailure, failureOf } from '../net/api.ts';
import type { Deck } from './deck.ts';
import { keepDeck } from './kept-decks.ts';
import { described, readList } from './reading.ts';

export function deckOf({ name, format, deck, problems, notes, missing }: Reading, otherName: string): Deck {
  const lines = missing.map((card) => ({ name: card.name, line: card.line }));
  return {
    name: name ?? otherName.replace(/\s+/g, ' ').slice(0, WIRE_LIMITS.deckNameLength),
    format,
    cards: deck,
    colors: [],
    report: { problems: problems.map(described), notes: notes.map(described), lines },
  };
}

export interface Importing {
  readonly isBusy: boolean;
  readonly failure: ApiFailure | null;
  readonly take: (files: readonly File[]) => void;
}

/** Reads a file, keeps it as a deck with all its cards, known or not, and opens it. */
export function useImporting(): Importing {
  const [, navigate] = useLocation();
  const [status, setStatus] = useState<Omit<Importing, 'take'>>({ isBusy: false, failure: null });
  const take = async ([file, second]: readonly File[]): Promise<void> => {
    if (file === undefined || status.isBusy) return;
    setStatus({ isBusy: true, failure: null });
    try {
      if (second !== undefined) throw new ApiFailure('Drop one deck file at a time.');
      navigate(`/decks/${keepDeck(deckOf(await readList(file), file.name.replace(/\.\w+$/, '')))}`);
    } catch (thrown) {
      setStatus({ isBusy: false, failure: failureOf(thrown) });
    }
  };
  return { ...status, take: (files) => void take(files) };
}
