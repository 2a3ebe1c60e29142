// A sandbox: a table against a bot, at which a designer tries out a card of their own.
import { z } from 'zod';
import { nameSchema } from './table.ts';
import { SANDBOX_LIMITS, WIRE_LIMITS } from './version.ts';
import { seatSchema } from './view.ts';

/** POST /api/sandboxes. `card` is a definition, as in a card file. The reply is `Seated`. */
export const newSandboxSchema = z.strictObject({ name: nameSchema, card: z.record(z.string(), z.unknown()) });
export type NewSandbox = z.infer<typeof newSandboxSchema>;

export const interventionSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('add'),
    seat: seatSchema,
    /** The card on trial, the land that makes any mana, or a card of the catalog. */
    card: z.union([z.enum(['own', 'land']), z.strictObject({ name: z.string().max(WIRE_LIMITS.cardNameLength) })]),
    /** For a library, its top. */
    zone: z.enum(['hand', 'battlefield', 'graveyard', 'exile', 'library']),
    count: z.int().min(1).max(SANDBOX_LIMITS.copies),
  }),
  z.strictObject({ kind: z.literal('life'), seat: seatSchema, life: z.int().min(0).max(SANDBOX_LIMITS.life) }),
]);
export type WireIntervention = z.infer<typeof interventionSchema>;
export type Addition = Extract<WireIntervention, { kind: 'add' }>;
