// A match of several games, and what happens between them.
import { z } from 'zod';
import { cardSchema } from './card.ts';
import { seatSchema } from './view.ts';

export const matchSchema = z.object({
  /** The finished games. One that nobody won is a draw, and no replay is given until the match is over. */
  games: z.array(z.object({ winner: seatSchema.nullable(), replay: z.string().nullable() })),
  /** Null until the match is over, and then if it is drawn. */
  winner: seatSchema.nullable(),
  concededBy: seatSchema.nullable(),
  /** Between games: who chooses the starting player (CR 103.1), and the milliseconds left at a table with a clock. */
  chooser: seatSchema.nullable(),
  timeLeft: z.number().nullable(),
});
export type WireMatch = z.infer<typeof matchSchema>;

/** What one seat has to build its next deck from. */
export const sideboardingSchema = z.object({
  pool: z.array(z.object({ card: cardSchema, deck: z.int(), sideboard: z.int() })),
  /** Lands that may be added in any number. */
  free: z.array(cardSchema),
  leastInDeck: z.int(),
  mostInSideboard: z.int().nullable(),
});
export type Sideboarding = z.infer<typeof sideboardingSchema>;

export const cardCountsSchema = z
  .array(z.strictObject({ name: z.string().max(200), count: z.int().min(1).max(1000) }))
  .max(1000);
