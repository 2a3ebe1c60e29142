// A table's record as it is stored. Each change writes it again, so its decks are kept short, and each stands once.
import type { CardCount } from '../../decks/tally.ts';
import { memoised } from '../../engine/index.ts';
import { Unreadable, Versioned } from '../../language/versioned.ts';
import type { SeatedDeck } from '../cards/decks.ts';
import { readable } from '../refusal.ts';
import { spliced } from '../spliced.ts';
import type { SeatRecord, TableRecord } from './record.ts';

type DeckField = 'deck' | 'registered' | 'nextDeck';
type Part = 'cards' | 'sideboard' | 'commander';

/** Each part has a line for each name, such as "4 Island". */
type StoredDeck = Omit<SeatedDeck, Part> & Readonly<Record<Part, string>>;

interface StoredRecord extends Omit<TableRecord, 'seats'> {
  /** Their decks are given by index. */
  readonly seats: readonly (Omit<SeatRecord, DeckField> & Readonly<Record<DeckField, number | null>>)[];
  readonly decks: readonly StoredDeck[];
}

export const TABLE_RECORD = new Versioned<StoredRecord>({
  noun: 'table',
  fields: [
    'id',
    'options',
    'format',
    'event',
    'sandbox',
    'inviteKey',
    'watchKey',
    'seats',
    'decks',
    'status',
    'match',
    'game',
    'seq',
    'undo',
    'run',
  ],
  steps: [],
});

function linesOf(cards: readonly CardCount[]): string {
  return cards.map(({ count, name }) => `${count} ${name}`).join('\n');
}

function cardsIn(lines: string): CardCount[] {
  return [...lines.matchAll(/(\d+) ([^\n]*)/g)].map(([, count, name = '']) => ({ name, count: Number(count) }));
}

const deckText = memoised((deck: SeatedDeck): string => {
  const { cards, sideboard, commander } = deck;
  const parts = { cards: linesOf(cards), sideboard: linesOf(sideboard), commander: linesOf(commander) };
  return JSON.stringify({ ...deck, ...parts } satisfies StoredDeck);
});

function deckIn(stored: StoredDeck): SeatedDeck {
  const { cards, sideboard, commander } = stored;
  return { ...stored, cards: cardsIn(cards), sideboard: cardsIn(sideboard), commander: cardsIn(commander) };
}

export function makeRecord(record: TableRecord): string {
  const decks: SeatedDeck[] = [];
  const indexOf = (deck: SeatedDeck | null): number | null => {
    if (deck === null) return null;
    return decks.includes(deck) ? decks.indexOf(deck) : decks.push(deck) - 1;
  };
  const seats = record.seats.map((seat) => ({
    ...seat,
    deck: indexOf(seat.deck),
    registered: indexOf(seat.registered),
    nextDeck: indexOf(seat.nextDeck),
  }));
  return spliced(TABLE_RECORD.make({ decks: [], ...record, seats }), '"decks":[', decks.map(deckText));
}

function recordIn({ seats, decks: stored, ...rest }: StoredRecord): TableRecord {
  const decks = stored.map(deckIn);
  const deckAt = (index: number | null): SeatedDeck | null => (index === null ? null : (decks[index] ?? null));
  return {
    ...rest,
    seats: seats.map((seat) => ({
      ...seat,
      deck: deckAt(seat.deck),
      registered: deckAt(seat.registered),
      nextDeck: deckAt(seat.nextDeck),
    })),
  };
}

export function parseRecord(text: string): TableRecord {
  return readable(() => {
    const stored = TABLE_RECORD.parse(text);
    try {
      return recordIn(stored);
    } catch {
      throw new Unreadable('table', 'damaged');
    }
  });
}
