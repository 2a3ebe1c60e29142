// A game as one seat or a spectator sees it. A player is a number below 8, and an object a number from 8 up.
import { z } from 'zod';
import { STEPS, ZONES } from '../../language/vocabulary.ts';
import { twoFacedSchema } from './card.ts';

export const seatSchema = z.int().min(0).max(7);
export const idSchema = z.int().min(0);
const counters = z.array(z.object({ counter: z.string(), count: z.int() }));

/** One answer to "why is it 5/5?": what it comes from, and what it does, with its duration. */
const effect = z.object({ source: z.string(), text: z.string() });

/**
 * Its face is what it is now, after every effect. A face-down permanent's `name` is empty.
 * `back` is the face that it does not show. Off the stack, a split card is given as its first half, with the second as `back`.
 */
export const objectSchema = twoFacedSchema.extend({
  id: idSchema,
  kind: z.enum(['card', 'token', 'copy', 'ability', 'emblem']),
  zone: z.enum([...ZONES, 'nowhere']),
  /** It has left that zone, and is listed because the stack still refers to it. */
  departed: z.boolean(),
  owner: seatSchema,
  controller: seatSchema,
  /** The name on the physical card, where the viewer may know it. */
  card: z.string().nullable(),
  keywords: z.array(z.string()),
  /** What its less common keywords do. */
  glossary: z.array(z.object({ keyword: z.string(), text: z.string() })),
  /** "kicked", "monstrous", "chapter II of III" and the like. */
  marks: z.array(z.string()),
  /** Something lets it be played from the graveyard, exile or library where it is. */
  inReach: z.boolean(),
  power: z.int().nullable(),
  toughness: z.int().nullable(),
  isCommander: z.boolean(),
  /** What a commander in the command zone costs on top (CR 903.8); otherwise 0. */
  tax: z.int(),
  tapped: z.boolean(),
  sick: z.boolean(),
  faceDown: z.boolean(),
  transformed: z.boolean(),
  damage: z.int(),
  counters,
  attachedTo: idSchema.nullable(),
  /** In exile: the permanent that holds it there, until it leaves or for its own abilities to use. */
  exiledWith: idSchema.optional(),
  isAttacking: z.boolean(),
  attacking: idSchema.nullable(),
  blocked: z.boolean(),
  blocking: z.array(idSchema),
  chosen: z.array(z.string()),
  effects: z.array(effect),
  /** For what is on the stack: "Ada casts Shock, targeting you", and what it will do. */
  stack: z.object({ sentence: z.string(), does: z.string(), source: idSchema, targets: z.array(idSchema) }).nullable(),
});
export type WireObject = z.infer<typeof objectSchema>;

export const playerSchema = z.object({
  seat: seatSchema,
  life: z.int(),
  lost: z.boolean(),
  counters,
  /** "monarch", "city's blessing". */
  titles: z.array(z.string()),
  pool: z.array(z.string()),
  effects: z.array(effect),
  /** Their own, wherever they are: the tax on the next cast, and the combat damage dealt to each seat. */
  commanders: z.array(z.object({ name: z.string(), tax: z.int(), damage: z.array(z.int()) })),
  mulligans: z.int(),
  handSize: z.int(),
  librarySize: z.int(),
  /** Only the cards that the viewer knows. */
  hand: z.array(idSchema),
  library: z.array(z.object({ id: idSchema, depth: z.int() })),
  graveyard: z.array(idSchema),
});
export type WirePlayer = z.infer<typeof playerSchema>;

export const resultSchema = z.object({
  kind: z.enum(['win', 'draw', 'exhausted', 'fault']),
  winner: seatSchema.nullable(),
  text: z.string(),
});
export type WireResult = z.infer<typeof resultSchema>;

export const viewSchema = z.object({
  /** 0 during mulligans. */
  turn: z.int(),
  active: seatSchema,
  step: z.enum(STEPS),
  players: z.array(playerSchema),
  battlefield: z.array(idSchema),
  /** The top is last. */
  stack: z.array(idSchema),
  exile: z.array(idSchema),
  command: z.array(idSchema),
  objects: z.record(z.string(), objectSchema),
  waitingFor: seatSchema.nullable(),
  result: resultSchema.nullable(),
});
export type WireView = z.infer<typeof viewSchema>;

export const logLineSchema = z.object({
  /** The move that it belongs to. */
  seq: z.int(),
  /** A `turn` is a heading. A `table` line is about the table and not the game: an undo, a clock. */
  kind: z.enum(['turn', 'event', 'table']),
  text: z.string(),
  seat: seatSchema.nullable(),
});
export type LogLine = z.infer<typeof logLineSchema>;
