// Drafts and sealed events: the bodies of the routes under /api/limited, and what crosses the WebSocket at /ws/limited.

import { z } from 'zod';
import { cardSchema } from './card.ts';
import { storedIdSchema } from './id.ts';
import { ERROR_CODES } from './messages.ts';
import { setStampSchema } from './sets.ts';
import { keySchema, nameSchema, ownTokenSchema } from './table.ts';
import { seatSchema } from './view.ts';

const EVENT_LIMITS = { seats: 8, deckCards: 200, cardNameLength: 200 } as const;

const cardNameSchema = z.string().min(1).max(EVENT_LIMITS.cardNameLength);

/** GET /api/limited/sets gives a list of these. */
export const limitedSetSchema = z.object({
  set: z.string(),
  name: z.string(),
  /** How many different cards its boosters can hold, and how many are in one. */
  cards: z.int(),
  boosterSize: z.int(),
});
export type LimitedSet = z.infer<typeof limitedSetSchema>;

export const eventOptionsSchema = z.strictObject({
  kind: z.enum(['draft', 'sealed']),
  /** The code of a real set, or with `isCustom` the id of a custom one. */
  set: storedIdSchema.min(1),
  isCustom: z.boolean().optional(),
  /** A draft has eight. */
  seats: z.int().min(2).max(EVENT_LIMITS.seats),
  bestOf: z.literal([1, 3]),
});
export type EventOptions = z.infer<typeof eventOptionsSchema>;

/** POST /api/limited. The host takes seat 0. With `start`, bots take the others at once. */
export const newEventSchema = z.strictObject({ name: nameSchema, options: eventOptionsSchema, start: z.boolean() });
export type NewEvent = z.infer<typeof newEventSchema>;

/** POST /api/limited/ID/seats */
export const joinEventSchema = z.strictObject({
  name: nameSchema,
  invite: keySchema,
  token: ownTokenSchema.optional(),
});
export type JoinEvent = z.infer<typeof joinEventSchema>;

/** The reply to both. The token is given once, and also opens the seat's tables. */
export const enteredSchema = z.object({ event: z.string(), seat: seatSchema, token: z.string() });
export type Entered = z.infer<typeof enteredSchema>;

const request = z.strictObject({ id: z.string().min(1).max(64) });

/** Each request says what should be so, and sending it again changes nothing more. */
export const eventClientMessageSchema = z.discriminatedUnion('type', [
  /** The first message. `key` is a seat's token or the invitation. */
  z.strictObject({ type: z.literal('hello'), protocol: z.int(), event: storedIdSchema, key: keySchema }),
  z.strictObject({ type: z.literal('ping') }),
  /** From the host: bots take the empty seats, and the boosters are opened. */
  request.extend({ type: z.literal('start') }),
  /** `number` is that of the pack as it was shown. Any other is stale. */
  request.extend({ type: z.literal('pick'), number: z.int().min(0), card: cardNameSchema }),
  /** The whole deck, a name for each copy. It need not be finished. */
  request.extend({ type: z.literal('deck'), cards: z.array(cardNameSchema).max(EVENT_LIMITS.deckCards) }),
  /** Replaces the deck, or only its basic lands, with what a bot would play. */
  request.extend({ type: z.literal('suggest'), what: z.enum(['deck', 'lands']) }),
  /** `round` counts from 1, and is the one that is to come. */
  request.extend({ type: z.literal('ready'), round: z.int().min(1), isReady: z.boolean() }),
  /** A bot goes on in that person's place, until they take the seat back. */
  request.extend({ type: z.literal('hand_over'), seat: seatSchema }),
  request.extend({ type: z.literal('take_back') }),
  /** Before the start it frees the seat, or closes the host's event. Afterwards it drops out. */
  request.extend({ type: z.literal('leave') }),
]);
export type EventClientMessage = z.infer<typeof eventClientMessageSchema>;
export type EventRequest = Extract<EventClientMessage, { id: string }>;

const entrantSchema = z.strictObject({
  kind: z.enum(['person', 'bot', 'empty']),
  name: z.string(),
  /** To the event, which someone who is at a table need not be. */
  isConnected: z.boolean(),
  hasDropped: z.boolean(),
  /** The event cannot go on until this person picks, is ready or finishes a match. */
  isAwaited: z.boolean(),
  /** How many boosters lie at the seat in a draft. */
  packs: z.int(),
});

const pairingSchema = z.strictObject({
  /** Two seats, or one that has a bye. */
  players: z.array(seatSchema),
  /** `wins` are games, in the order of `players`. A drawn match has no winner. */
  result: z.strictObject({ winner: seatSchema.nullable(), wins: z.array(z.int()), draws: z.int() }).nullable(),
});
export type WirePairing = z.infer<typeof pairingSchema>;

const standingSchema = z.strictObject({
  seat: seatSchema,
  /** From 1. Those whom no tie-break parts share one. */
  rank: z.int(),
  points: z.int(),
  won: z.int(),
  lost: z.int(),
  drawn: z.int(),
  /** The tie-breaks in their order, each from 0 to 1. */
  opponentsMatchWins: z.number(),
  gameWins: z.number(),
  opponentsGameWins: z.number(),
});

/** What everyone is told. It names no card. */
export const eventSchema = z.strictObject({
  id: z.string(),
  options: eventOptionsSchema,
  setName: z.string(),
  customSet: setStampSchema.optional(),
  /** Decks are built while `playing`, before the first round and between rounds. */
  stage: z.enum(['waiting', 'drafting', 'playing', 'finished']),
  /** The first person who is still playing. */
  host: seatSchema.nullable(),
  seats: z.array(entrantSchema),
  roundCount: z.int(),
  rounds: z.array(z.array(pairingSchema)),
  /** The best first. */
  standings: z.array(standingSchema),
});
export type WireEvent = z.infer<typeof eventSchema>;

/** What only the seat itself is told. Cards are given by name, once for each copy. */
export const ownEntrySchema = z.strictObject({
  seat: seatSchema,
  /** For the link `/limited/ID#invite=KEY`. */
  inviteKey: z.string(),
  /** Null unless it has picks to make. `round` and `pick` count from 1; `cards` is null until the pack comes. */
  pack: z
    .strictObject({
      number: z.int(),
      round: z.int(),
      pick: z.int(),
      passes: z.enum(['left', 'right']),
      cards: z.array(z.string()).nullable(),
    })
    .nullable(),
  /** In the order picked or opened. */
  pool: z.array(z.string()),
  deck: z.array(z.string()),
  /** The lands that are free, and the size of the smallest deck. */
  basics: z.array(z.string()),
  leastCards: z.int(),
  isReady: z.boolean(),
  /** Where its unfinished match is played. */
  table: z.string().nullable(),
  /** The others' unfinished matches at tables, in the last round, once this seat's is over. For the link `/t/ID#watch=KEY`. */
  watchable: z.array(z.strictObject({ players: z.array(seatSchema), table: z.string(), watchKey: z.string() })),
});
export type OwnEntry = z.infer<typeof ownEntrySchema>;

export const eventStateSchema = z.strictObject({
  type: z.literal('state'),
  event: eventSchema,
  /** Null for someone who holds only the invitation. */
  you: ownEntrySchema.nullable(),
  /** Those named in `you` that this socket has not been sent before. */
  cards: z.array(cardSchema),
});
export type EventState = z.infer<typeof eventStateSchema>;

export const eventServerMessageSchema = z.discriminatedUnion('type', [
  eventStateSchema,
  /** The request is stored, and the state that shows it has been sent. */
  z.strictObject({ type: z.literal('ack'), id: z.string() }),
  z.strictObject({
    type: z.literal('error'),
    id: z.string().nullable(),
    code: z.enum(ERROR_CODES),
    message: z.string(),
  }),
  z.strictObject({ type: z.literal('pong') }),
]);
export type EventServerMessage = z.infer<typeof eventServerMessageSchema>;
