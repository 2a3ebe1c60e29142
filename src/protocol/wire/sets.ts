// Custom sets: the bodies of the routes under /api/sets. A change needs `authorization: Bearer KEY`.
import { z } from 'zod';
import { cardSchema } from './card.ts';
import { storedIdSchema } from './id.ts';

export const setIdSchema = storedIdSchema.min(1);
const fingerprintSchema = z.string().max(64);
const raritySchema = z.enum(['common', 'uncommon', 'rare', 'mythic']);
export type WireRarity = z.infer<typeof raritySchema>;

/** On a route for cards or decks, `?set=ID` adds that set's cards. */
export const setQuerySchema = z.object({ set: setIdSchema.optional() });

/** The edition that a table or an event began with. */
export const setStampSchema = z.object({
  id: z.string(),
  edition: z.string(),
  name: z.string(),
  code: z.string(),
  /** How many of its cards take the place of a real one, and the first of their names. */
  shadows: z.object({ count: z.int(), names: z.array(z.string()) }),
});
export type SetStamp = z.infer<typeof setStampSchema>;

/** GET /api/sets/ID/summary */
export const setSummarySchema = setStampSchema.extend({
  size: z.int(),
  boosterSize: z.int(),
});
export type SetSummary = z.infer<typeof setSummarySchema>;

const setCardSchema = z.object({
  /** It changes whenever the card or its rarity does. */
  fingerprint: z.string(),
  rarity: raritySchema,
  card: cardSchema,
  definition: z.unknown(),
});
export type WireSetCard = z.infer<typeof setCardSchema>;

/** GET /api/sets/ID, and the reply to a change. */
export const setViewSchema = setSummarySchema.extend({
  /** The request had the owner's key. */
  isOwner: z.boolean(),
  cards: z.array(setCardSchema),
  /** The creature types that its cards invent. */
  newSubtypes: z.array(z.string()),
});
export type SetView = z.infer<typeof setViewSchema>;

const titleSchema = z.strictObject({ name: z.string().max(500), code: z.string().max(500).default('') });

/** POST /api/sets. An empty code is made from the name. */
export const newSetSchema = titleSchema;

/** The server keeps only the key's hash, so it is given once. */
export const madeSetSchema = z.object({ key: z.string(), set: setViewSchema });
export type MadeSet = z.infer<typeof madeSetSchema>;

/** POST /api/sets/ID/changes. Each names what it was made from, and is stale if that has changed since. */
export const setChangeSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('put'),
    rarity: raritySchema,
    definition: z.unknown(),
    replaces: fingerprintSchema.optional(),
  }),
  z.strictObject({ type: z.literal('rarity'), card: fingerprintSchema, rarity: raritySchema }),
  z.strictObject({ type: z.literal('remove'), card: fingerprintSchema }),
  z.strictObject({ type: z.literal('rename'), from: titleSchema, to: titleSchema }),
]);
export type SetChange = z.infer<typeof setChangeSchema>;

/** Both imports take the bytes of a file as `application/octet-stream`. */
export const importQuerySchema = z.object({
  /** POST /api/sets/import?name=NAME makes a set, called this unless the file names it. */
  name: z.string().max(500).default(''),
  /** POST /api/sets/ID/import?edition=EDITION may replace cards only while that is the set's edition. */
  edition: fingerprintSchema.optional(),
});

const typedFaceSchema = z.object({
  name: z.string(),
  cost: z.string(),
  typeLine: z.string(),
  colors: z.array(z.string()).readonly(),
  power: z.string().optional(),
  toughness: z.string().optional(),
  loyalty: z.string().optional(),
  text: z.string(),
});

const outcomeSchema = z.object({
  /** As `row 7` or `line 120`. */
  place: z.string(),
  name: z.string(),
  rarity: raritySchema.nullable(),
  status: z.enum(['accepted', 'replaced', 'unchanged', 'refused', 'skipped']),
  reason: z.string().optional(),
  /** A refused card as it was written. */
  manuscript: z
    .union([
      z.object({ typed: z.object({ layout: z.string().optional(), faces: z.array(typedFaceSchema).readonly() }) }),
      z.object({ json: z.unknown() }),
    ])
    .optional(),
});
export type ImportOutcome = z.infer<typeof outcomeSchema>;

export const setImportSchema = z.object({
  /** Only of a new set. */
  key: z.string().optional(),
  set: setViewSchema,
  outcomes: z.array(outcomeSchema),
  notes: z.array(z.string()),
});
export type SetImport = z.infer<typeof setImportSchema>;
