// The card studio's routes. The server keeps nothing of them.
import { z } from 'zod';
import { type CardDefinition, LAYOUTS } from '../../language/card.ts';
import { CARD_LIMITS } from '../../language/limits.ts';
import { cardSchema } from './card.ts';

/** Past a card's own limits, so that going over those is told at the field. */
const LINE_LENGTH = 1000;
const TEXT_LENGTH = 10_000;

const line = z.string().max(LINE_LENGTH).default('');

const typedFaceSchema = z.strictObject({
  name: line,
  cost: line,
  typeLine: line,
  power: line,
  toughness: line,
  loyalty: line,
  /** The letters of a colour indicator. */
  colors: z
    .string()
    .regex(/^[WUBRG]{0,5}$/)
    .default(''),
  text: z.string().max(TEXT_LENGTH).default(''),
});
export type TypedFace = z.infer<typeof typedFaceSchema>;

/** A card as a designer types it. */
export const typedCardSchema = z
  .strictObject({
    layout: z.enum(['normal', 'transform', ...LAYOUTS]).default('normal'),
    faces: z.array(typedFaceSchema).max(2).readonly(),
    newSubtypes: line,
  })
  .refine(
    ({ layout, faces }) => faces.length === (layout === 'normal' ? 1 : 2),
    'A normal card has one face, and any other two',
  );
export type TypedCard = z.infer<typeof typedCardSchema>;

/** POST /api/studio/review. `suggest` asks for other phrasings too, which takes longer. */
export const studioRequestSchema = z.strictObject({
  card: z.union([typedCardSchema, z.string().max(CARD_LIMITS.fileBytes)]),
  suggest: z.boolean().default(false),
});
export type StudioRequest = z.infer<typeof studioRequestSchema>;

const fieldSchema = z.enum([...typedFaceSchema.keyof().options, 'layout', 'newSubtypes', 'json']);
export type StudioField = z.infer<typeof fieldSchema>;

/** In UTF-16 code units of the field as it was sent. */
const spanSchema = z.object({ from: z.int(), to: z.int() });

const fixSchema = spanSchema.extend({
  field: fieldSchema,
  insert: z.string(),
  /** The words before the change, the change, and the words after it. */
  shown: z.tuple([z.string(), z.string(), z.string()]).readonly(),
});
export type StudioFix = z.infer<typeof fixSchema>;

const remarkSchema = z.object({
  /** A violation's name, or `Unreadable`. Null for a hint, which does not keep the card from being played. */
  violation: z.string().nullable(),
  face: z.int(),
  field: fieldSchema,
  span: spanSchema.optional(),
  message: z.string(),
  hint: z.string().optional(),
  fixes: z.array(fixSchema).readonly(),
});
export type StudioRemark = z.infer<typeof remarkSchema>;

export const studioReviewSchema = z.object({
  /** Null unless the card is right in every part. */
  definition: z.custom<CardDefinition>().nullable(),
  /** The definition with its generated text, as it would be typed. */
  typed: typedCardSchema.nullable(),
  /** As much as is understood: drawn, and as JSON. */
  card: cardSchema.nullable(),
  json: z.string().nullable(),
  remarks: z.array(remarkSchema).readonly(),
});
export type StudioReview = z.infer<typeof studioReviewSchema>;
