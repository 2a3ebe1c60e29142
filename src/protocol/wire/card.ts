import { z } from 'zod';
import { LAYOUTS } from '../../language/card.ts';
import { CARD_TYPES, COLORS } from '../../language/vocabulary.ts';

/** What is drawn on a card. Mana is written in braces, in `cost` and in `text` alike. */
export const faceSchema = z.object({
  name: z.string(),
  cost: z.string().nullable(),
  manaValue: z.int(),
  colors: z.array(z.enum(COLORS)),
  types: z.array(z.enum(CARD_TYPES)),
  typeLine: z.string(),
  /** One entry for each ability. A granted one is not among the card's own. */
  text: z.array(z.object({ line: z.string(), granted: z.boolean() })),
  /** The letters of the mana that it can make. */
  produces: z.array(z.string()),
  /** As printed, so possibly `*`. */
  printedPower: z.string().nullable(),
  printedToughness: z.string().nullable(),
  printedLoyalty: z.int().nullable(),
  /** It is not the real card of that name, so no real card's picture shows it. */
  isCustom: z.literal(true).optional(),
});
export type WireFace = z.infer<typeof faceSchema>;

/** How a second face belongs to the first. `face_down` is what a face-down spell or permanent really is. */
const roleSchema = z.enum(['transform', ...LAYOUTS, 'face_down']);
export type FaceRole = z.infer<typeof roleSchema>;

/** Both are null, or neither is. */
export const twoFacedSchema = faceSchema.extend({ back: faceSchema.nullable(), layout: roleSchema.nullable() });

export const cardSchema = twoFacedSchema.extend({
  printings: z.array(z.object({ set: z.string(), number: z.string(), rarity: z.string() })),
});
export type WireCard = z.infer<typeof cardSchema>;
