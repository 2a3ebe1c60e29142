import { useLocation } from 'wouter';
import type { Reading } from '../../protocol/wire/decks.ts';
import { WIRE_LIMITS } from '../../protocol/wire/version.ts';
import { ApiFailure } from '../net/api.ts';
import { useWork, type WorkStatus } from '../net/work.ts';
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

interface Importing extends WorkStatus {
  readonly take: (files: readonly File[]) => void;
}

/** Reads a file, keeps it as a deck with all its cards, known or not, and opens it. */
export function useImporting(): Importing {
  const [, navigate] = useLocation();
  const { run, ...status } = useWork({ staysBusy: true });
  const take = ([file, second]: readonly File[]): void => {
    if (file === undefined) return;
    run(async () => {
      if (second !== undefined) throw new ApiFailure('Drop one deck file at a time.');
      navigate(`/decks/${keepDeck(deckOf(await readList(file), file.name.replace(/\.\w+$/, '')))}`);
    });
  };
  return { ...status, take };
}
