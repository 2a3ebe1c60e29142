// The deck builder's routes. The server keeps nothing of them.
import { z } from 'zod';
import { cardSchema } from './card.ts';
import { WIRE_LIMITS } from './version.ts';

const { builderCards, cardNameLength, deckNameLength } = WIRE_LIMITS;

const cardNameSchema = z.string().min(1).max(cardNameLength);
const formatNameSchema = z.string().max(40);
const sectionSchema = z.array(z.object({ name: cardNameSchema, count: z.int().min(1) })).max(builderCards);

/** A deck by name, so that it can hold cards which the catalog lacks. */
export const deckCardsSchema = z
  .object({ main: sectionSchema, sideboard: sectionSchema, commander: sectionSchema })
  .refine(
    (deck) =>
      Object.values(deck)
        .flat()
        .reduce((sum, { count }) => sum + count, 0) <= builderCards,
    `A deck has at most ${builderCards} cards in all`,
  );
export type DeckCards = z.infer<typeof deckCardsSchema>;

export const missingCardSchema = z.object({
  name: z.string(),
  /** True for a real card that cannot be played here. Otherwise it is misspelt, or real and never imported. */
  isUnsupported: z.boolean(),
  /** Why it is not there, or how to get it. */
  hint: z.string(),
  /** The best first. */
  replacements: z.array(z.object({ card: cardSchema, why: z.enum(['spelling', 'similar', 'land']) })),
});
export type MissingCard = z.infer<typeof missingCardSchema>;

export const verdictSchema = z.object({
  missing: z.array(missingCardSchema),
  /** How the deck breaks the format's rules. */
  illegalities: z.array(z.string()),
  /** What could not be checked. */
  unchecked: z.array(z.string()),
});
export type Verdict = z.infer<typeof verdictSchema>;

/** POST /api/decks/review. `show` names the cards whose faces the client lacks. */
export const reviewRequestSchema = z.strictObject({
  deck: deckCardsSchema,
  format: formatNameSchema,
  show: z.array(cardNameSchema).max(builderCards).default([]),
});
export const reviewSchema = verdictSchema.extend({
  /** The search for the cards that the deck may hold. */
  allowed: z.string(),
  cards: z.array(z.object({ name: z.string(), card: cardSchema })),
});
export type Review = z.infer<typeof reviewSchema>;

const remarkSchema = z.object({ line: z.int().optional(), message: z.string(), hint: z.string().optional() });
export type Remark = z.infer<typeof remarkSchema>;

/** POST /api/decks/read?format=NAME, with the bytes of a deck file as `application/octet-stream`. */
export const readQuerySchema = z.object({ format: formatNameSchema.optional() });
export const readingSchema = verdictSchema.extend({
  name: z.string().nullable(),
  source: z.string(),
  /** The one asked for, or else the one that the deck looks like. */
  format: z.string(),
  deck: deckCardsSchema,
  /** Each with the first line that names it. */
  missing: z.array(missingCardSchema.extend({ line: z.int() })),
  /** What could not be read, and so is not in the deck. */
  problems: z.array(remarkSchema),
  notes: z.array(remarkSchema),
});
export type Reading = z.infer<typeof readingSchema>;

/** POST /api/decks/lands gives every basic land, with how many the main deck should have in place of its own. */
export const landsRequestSchema = z.strictObject({ deck: deckCardsSchema, size: z.int().min(1).max(builderCards) });
export const landsSchema = z.array(z.object({ count: z.int(), card: cardSchema }));
export type Lands = z.infer<typeof landsSchema>;

/** POST /api/decks/export */
export const exportRequestSchema = z.strictObject({
  deck: deckCardsSchema,
  name: z.string().max(deckNameLength),
  to: z.string().max(40),
});
export const exportedSchema = z.object({ text: z.string(), losses: z.array(z.string()) });
export type Exported = z.infer<typeof exportedSchema>;
