// Everything that crosses the WebSocket at /ws, as JSON text.
import { z } from 'zod';
import { answerSchema, decisionSchema } from './decision.ts';
import { storedIdSchema } from './id.ts';
import { cardCountsSchema } from './match.ts';
import { interventionSchema } from './sandbox.ts';
import {
  deckChoiceSchema,
  keySchema,
  nameSchema,
  ownSeatSchema,
  pacingSchema,
  skipSchema,
  tableSchema,
} from './table.ts';
import { WIRE_LIMITS } from './version.ts';
import { idSchema, logLineSchema, seatSchema, viewSchema } from './view.ts';

/** The client's own name for a request. Sending the same one again does nothing more, and gets the same reply. */
const request = z.strictObject({ id: z.string().min(1).max(64) });

export const clientMessageSchema = z.discriminatedUnion('type', [
  /** The first message. `key` is a seat's token, an invitation or a spectator's key; an open table needs none. */
  z.strictObject({
    type: z.literal('hello'),
    protocol: z.int(),
    table: storedIdSchema,
    key: keySchema.optional(),
    name: nameSchema.optional(),
    /** The client keeps the objects of the last state, so those that have not changed need not be sent: see `kept`. */
    keepsObjects: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('ping') }),
  request.extend({
    type: z.literal('answer'),
    /** That of the state whose decision it answers. Any other is stale. */
    seq: z.int(),
    answer: answerSchema,
    /** Gives the same answer to the same question for the rest of the game. */
    remember: z.boolean().optional(),
    /** Keeps priority after this cast or activation. */
    hold: z.boolean().optional(),
  }),
  /**
   * Does again, so many times, this seat's last `actions` casts and activations of this turn, with the same choices
   * (CR 732). It stops as soon as one cannot be repeated or another player does something.
   */
  request.extend({
    type: z.literal('repeat'),
    seq: z.int(),
    actions: z.int().min(1).max(20),
    times: z.int().min(1).max(WIRE_LIMITS.repeats),
  }),
  request.extend({ type: z.literal('skip'), seq: z.int(), until: skipSchema.nullable() }),
  request.extend({ type: z.literal('pacing'), pacing: pacingSchema }),
  request.extend({ type: z.literal('forget') }),
  /** `game` is the table's game number, so that a late message cannot concede the rematch. */
  request.extend({ type: z.literal('concede'), game: z.int() }),
  /** Gives up the whole match, during a game or between two. */
  request.extend({ type: z.literal('concede_match'), game: z.int() }),
  /** Between games. `cards` is the next main deck, by default the last; `playFirst` counts only from the chooser. */
  request.extend({
    type: z.literal('ready'),
    game: z.int(),
    cards: cardCountsSchema.optional(),
    playFirst: z.boolean().optional(),
  }),
  /** Asks to take back this seat's last action. Bots agree; every other person must. */
  request.extend({ type: z.literal('undo'), seq: z.int() }),
  /** From the seat that asked, `false` withdraws the request. */
  request.extend({ type: z.literal('undo_vote'), agree: z.boolean() }),
  request.extend({ type: z.literal('rematch'), game: z.int(), deck: deckChoiceSchema.optional() }),
  /** At a sandbox, with priority: adds cards or sets a life total. */
  request.extend({ type: z.literal('intervene'), seq: z.int(), change: interventionSchema }),
  /** At a sandbox: drops the game, and begins the next from the opening position. */
  request.extend({ type: z.literal('restart'), game: z.int() }),
  /** While waiting: the host gives an empty seat to a bot, by default `heuristic`. */
  request.extend({ type: z.literal('seat_bot'), seat: seatSchema, bot: z.string().max(40).optional() }),
  /** While waiting: gives up the seat. When the host does, the table closes. */
  request.extend({ type: z.literal('leave') }),
  request.extend({ type: z.literal('chat'), text: z.string().trim().min(1).max(WIRE_LIMITS.chatLength) }),
]);
export type ClientMessage = z.infer<typeof clientMessageSchema>;

export const chatLineSchema = z.object({
  index: z.int(),
  seat: seatSchema.nullable(),
  name: z.string(),
  text: z.string(),
});
export type ChatLine = z.infer<typeof chatLineSchema>;

export const gameStateSchema = z.object({
  /** Counts the table's moves. It never goes back, not for an undo or a rematch. */
  seq: z.int(),
  /** With `keepsObjects`, the ids of those that are left out of `view.objects`, being as in this socket's last state. */
  kept: z.array(idSchema),
  view: viewSchema,
  /** Only for the seat that must answer, and only when the server will not answer for it. */
  decision: decisionSchema.nullable(),
  /** Labels of this seat's casts and activations this turn, latest last, for `repeat`. */
  repeatable: z.array(z.string()),
  /** Much has happened in one player's turns since a person last played anything, as in a loop. */
  isRunningOn: z.boolean(),
  /** Milliseconds left for each seat as this was sent, or null for a bot; and whose is running. */
  clock: z.object({ left: z.array(z.number().nullable()), running: seatSchema.nullable() }).nullable(),
  undo: z.object({ by: seatSchema, what: z.string(), waitingFor: z.array(seatSchema) }).nullable(),
});
export type GameState = z.infer<typeof gameStateSchema>;

export const ERROR_CODES = [
  'malformed',
  'protocol',
  'not_found',
  'forbidden',
  'stale',
  'illegal',
  'rate',
  'limit',
  'fault',
  'unreadable',
] as const;

export const serverMessageSchema = z.discriminatedUnion('type', [
  /** Sent after `hello` and after every change. It replaces the last one, apart from `log`, `chat` and `game.kept`. */
  z.object({
    type: z.literal('state'),
    /** A guest holds an invitation, and sees the seats but not the game or the chat. */
    role: z.enum(['player', 'spectator', 'guest']),
    table: tableSchema,
    you: ownSeatSchema.nullable(),
    game: gameStateSchema.nullable(),
    /** With `reset`, these are all the lines; otherwise they follow those already sent. */
    log: z.object({ reset: z.boolean(), lines: z.array(logLineSchema) }),
    chat: z.object({ reset: z.boolean(), lines: z.array(chatLineSchema) }),
  }),
  /** The request is stored. The state that shows it has been sent first. */
  z.object({ type: z.literal('ack'), id: z.string() }),
  /** Nothing has changed. After `protocol`, `not_found` or a refused `hello`, the server closes the socket. */
  z.object({ type: z.literal('error'), id: z.string().nullable(), code: z.enum(ERROR_CODES), message: z.string() }),
  z.object({ type: z.literal('pong') }),
]);
export type ServerMessage = z.infer<typeof serverMessageSchema>;
export type StateMessage = Extract<ServerMessage, { type: 'state' }>;
