// A deck as JSON, on the device and in a link.
import * as z from 'zod/mini';
import { COLORS } from '../../language/vocabulary.ts';
import { WIRE_LIMITS } from '../../protocol/wire/version.ts';
import { allEntries, type Deck, sizeOf } from './deck.ts';

const VERSION = 1;

const line = (most: number): z.ZodMiniString => z.string().check(z.maxLength(most), z.regex(/^.*$/));
const section = z.array(
  z.object({ name: line(WIRE_LIMITS.cardNameLength).check(z.minLength(1)), count: z.int().check(z.positive()) }),
);
const versionSchema = z.object({ version: z.int() });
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
const storedSchema = z.object({ version: z.literal(VERSION), changedAt: z.number(), deck: deckSchema });

export type Stored = { readonly deck: Deck; readonly changedAt: number } | { readonly fault: 'newer' | 'damaged' };

export function fits({ cards }: Pick<Deck, 'cards'>): boolean {
  return sizeOf(allEntries(cards)) <= WIRE_LIMITS.builderCards;
}

export function makeStored(deck: Deck, changedAt: number): string {
  return JSON.stringify({ version: VERSION, changedAt, deck });
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

export function parseStored(text: string): Stored {
  const json = jsonOf(text);
  if ((versionSchema.safeParse(json).data?.version ?? 0) > VERSION) return { fault: 'newer' };
  const { data } = storedSchema.safeParse(json);
  return data !== undefined && fits(data.deck) ? { deck: data.deck, changedAt: data.changedAt } : { fault: 'damaged' };
}
