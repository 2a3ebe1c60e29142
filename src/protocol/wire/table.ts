// Tables: who sits where, and how each seat wants the game paced.

import { z } from 'zod';
import { COLORS, STEPS } from '../../language/vocabulary.ts';
import { matchSchema, sideboardingSchema } from './match.ts';
import { setIdSchema, setStampSchema } from './sets.ts';
import { WIRE_LIMITS } from './version.ts';
import { seatSchema } from './view.ts';

export const nameSchema = z.string().trim().min(1).max(WIRE_LIMITS.nameLength);
export const keySchema = z.string().min(1).max(100);
/** A seat's token that the client has drawn at random, so that it can ask for the seat again if no reply comes. */
export const ownTokenSchema = keySchema.regex(/^[\w-]{32,}$/, 'A token is 32 to 100 letters, digits, _ or -.');

/** A bundled deck by its id, one of them at random, or a deck list as text. */
export const deckChoiceSchema = z.union([
  z.literal('random'),
  z.strictObject({ bundled: z.string().max(100) }),
  z.strictObject({ list: z.string().max(WIRE_LIMITS.deckListLength) }),
]);
export type DeckChoice = z.infer<typeof deckChoiceSchema>;

export const tableOptionsSchema = z.strictObject({
  /** An open table is listed in the lobby, and anyone may sit or watch. Otherwise each takes its own link. */
  access: z.enum(['open', 'invitation']),
  /** Each person's time for the whole game. Running out concedes. */
  clockMinutes: z.int().min(1).max(180).nullable(),
  undo: z.boolean(),
  /** Every deck must be legal in it. */
  format: z.string().max(40).default('casual'),
  /** Three needs two seats. */
  bestOf: z.literal([1, 3]).default(1),
  /** The players change places at random as the first game begins (CR 806.3). */
  randomSeats: z.boolean().default(false),
  /** The id of a custom set, whose cards the decks may hold as it is now. */
  set: setIdSchema.optional(),
});
export type TableOptions = z.infer<typeof tableOptionsSchema>;

const tableSeatSchema = z.object({
  kind: z.enum(['person', 'bot', 'empty']),
  name: z.string(),
  /** Shown to its own seat, and to everyone for a bot or once the match is over. */
  deck: z.object({ name: z.string(), colors: z.array(z.enum(COLORS)) }).nullable(),
  connected: z.boolean(),
  wantsRematch: z.boolean(),
  /** It has finished sideboarding. */
  isReady: z.boolean(),
});

export const tableSchema = z.object({
  id: z.string(),
  /** The game starts when the last seat is taken. */
  status: z.enum(['waiting', 'playing', 'sideboarding', 'finished']),
  options: tableOptionsSchema,
  formatTitle: z.string(),
  /** The Limited event that this match is part of. */
  event: z.string().nullable(),
  customSet: setStampSchema.optional(),
  /** At a sandbox, the name of the card on trial. */
  sandbox: z.object({ card: z.string() }).nullable(),
  seats: z.array(tableSeatSchema),
  spectators: z.int(),
  /** Counts from 1, and grows with each game and rematch. */
  game: z.int(),
  match: matchSchema,
  /** The id of the last game's replay once the match is over, for seats and spectators. */
  replay: z.string().nullable(),
});
export type Table = z.infer<typeof tableSchema>;

export const pacingSchema = z.strictObject({
  /** The steps at which to stop, if there is anything to do, in my turn and in theirs. */
  stops: z.strictObject({
    mine: z.array(z.enum(STEPS)).max(STEPS.length),
    theirs: z.array(z.enum(STEPS)).max(STEPS.length),
  }),
  /** Never pass for me, and ignore remembered answers. */
  fullControl: z.boolean(),
});
export type Pacing = z.infer<typeof pacingSchema>;

/**
 * Passing until the stack is empty, this turn ends or my next begins. It halts when an opponent casts or attacks.
 * `run` halts for nothing, and gives every question its suggested answer, for as long as the game `isRunningOn`.
 */
export const skipSchema = z.enum(['stack', 'turn', 'my_turn', 'run']);
export type Skip = z.infer<typeof skipSchema>;

/** What only the seat itself is told. */
export const ownSeatSchema = z.object({
  seat: seatSchema,
  /** The keys for the links `/t/ID#invite=KEY` and `/t/ID#watch=KEY`. */
  inviteKey: z.string(),
  watchKey: z.string(),
  pacing: pacingSchema,
  skipping: skipSchema.nullable(),
  remembered: z.array(z.string()),
  canUndo: z.boolean(),
  /** The move that this seat last made itself. Later log lines are what it has not yet seen. */
  lastActedSeq: z.int(),
  /** Only between the games of a match. */
  sideboarding: sideboardingSchema.nullable(),
});
export type OwnSeat = z.infer<typeof ownSeatSchema>;
