// A deck as JSON, on the device and in a link.
import * as z from 'zod/mini';
import { Unreadable, Versioned } from '../../language/versioned.ts';
import { COLORS } from '../../language/vocabulary.ts';
import { WIRE_LIMITS } from '../../protocol/wire/version.ts';
import { allEntries, type Deck, sizeOf } from './deck.ts';

interface SavedDeck {
  readonly changedAt: number;
  readonly deck: Deck;
}

export const SAVED_DECK = new Versioned<SavedDeck>({ noun: 'deck', fields: ['changedAt', 'deck'], steps: [] });

const line = (most: number): z.ZodMiniString => z.string().check(z.maxLength(most), z.regex(/^.*$/));
const section = z.array(
  z.object({ name: line(WIRE_LIMITS.cardNameLength).check(z.minLength(1)), count: z.int().check(z.positive()) }),
);
const deckSchema = z.object({
  name: line(WIRE_LIMITS.deckNameLength),
  format: line(40),
  cards: z.object({ main: section, sideboard: section, commander: section }),
  set: z.optional(line(100).check(z.minLength(1))),
  colors: z.array(z.enum(COLORS)),
  report: z.nullable(
    z.object({
      problems: z.array(z.string()),
      notes: z.array(z.string()),
      lines: z.array(z.object({ name: z.string(), line: z.int() })),
    }),
  ),
});
const storedSchema = z.object({ changedAt: z.number(), deck: deckSchema });

export type Stored = SavedDeck | Pick<Unreadable, 'fault'>;

export function fits({ cards }: Pick<Deck, 'cards'>): boolean {
  return sizeOf(allEntries(cards)) <= WIRE_LIMITS.builderCards;
}

export function makeStored(deck: Deck, changedAt: number): string {
  return SAVED_DECK.make({ changedAt, deck });
}

export function parseStored(text: string): Stored {
  try {
    const { data } = storedSchema.safeParse(SAVED_DECK.parse(text));
    return data !== undefined && fits(data.deck) ? data : { fault: 'damaged' };
  } catch (error) {
    return { fault: error instanceof Unreadable ? error.fault : 'damaged' };
  }
}
