// The bodies of the HTTP routes. Every failure is an `ApiError`, with a fitting status.
import { z } from 'zod';
import { COLORS } from '../../language/vocabulary.ts';
import { cardSchema } from './card.ts';
import { deckChoiceSchema, keySchema, nameSchema, ownTokenSchema, tableOptionsSchema, tableSchema } from './table.ts';
import { WIRE_LIMITS } from './version.ts';
import { logLineSchema, objectSchema, seatSchema, viewSchema } from './view.ts';

export const apiErrorSchema = z.object({ error: z.string(), problems: z.array(z.string()).optional() });
export type ApiError = z.infer<typeof apiErrorSchema>;

/** GET /api/info */
export const infoSchema = z.object({
  protocol: z.int(),
  version: z.string(),
  /** Who can open a link: only this machine, the local network, or whoever can reach `--public-url`. */
  reach: z.enum(['machine', 'network', 'public']),
  /** What links should start with; null for the address that the page itself came from. */
  linkBase: z.string().nullable(),
  port: z.int(),
  bots: z.array(z.string()),
});
export type Info = z.infer<typeof infoSchema>;

const copiesSchema = z.array(z.object({ name: z.string(), count: z.int() }));

/** GET /api/decks gives a list of these. */
export const deckSummarySchema = z.object({
  id: z.string(),
  name: z.string(),
  about: z.string(),
  colors: z.array(z.enum(COLORS)),
  cards: copiesSchema,
  /** These are not among `cards`. */
  commander: copiesSchema,
  /** The name of its costliest creature that has an ability. */
  showpiece: z.string().nullable(),
  /** The formats in which it is offered. */
  formats: z.array(z.string()),
});
export type DeckSummary = z.infer<typeof deckSummarySchema>;

/** GET /api/decks/ID/cards */
export const bundledCardsSchema = z.object({
  cards: z.array(z.object({ count: z.int(), card: cardSchema })),
  commander: z.array(cardSchema),
});
export type BundledCards = z.infer<typeof bundledCardsSchema>;

/** GET /api/cards?q=WORDS&colors=WU&type=creature&offset=0&limit=60. docs/decks.md has the syntax of `q`. */
export const cardPageSchema = z.object({ total: z.int(), cards: z.array(cardSchema) });
export type CardPage = z.infer<typeof cardPageSchema>;

/** GET /api/tables gives the open tables that are waiting or playing. */
export const lobbySchema = z.object({ tables: z.array(tableSchema) });
export type Lobby = z.infer<typeof lobbySchema>;

/** POST /api/tables. The host takes seat 0, until `randomSeats` moves them. */
export const newTableSchema = z.strictObject({
  name: nameSchema,
  deck: deckChoiceSchema,
  others: z
    .array(
      z.discriminatedUnion('kind', [
        z.strictObject({ kind: z.literal('person') }),
        z.strictObject({ kind: z.literal('bot'), bot: z.string().max(40), deck: deckChoiceSchema }),
      ]),
    )
    .min(1)
    .max(7),
  options: tableOptionsSchema,
});
export type NewTable = z.infer<typeof newTableSchema>;

/** POST /api/tables/ID/seats. An open table needs no invitation. */
export const joinSchema = z.strictObject({
  name: nameSchema,
  deck: deckChoiceSchema,
  invite: keySchema.optional(),
  token: ownTokenSchema.optional(),
});
export type Join = z.infer<typeof joinSchema>;

/** The reply to both. The token is the seat: the server keeps only its hash, so it is given once. */
export const seatedSchema = z.object({ table: z.string(), seat: seatSchema, token: z.string() });
export type Seated = z.infer<typeof seatedSchema>;

/** POST /api/tables/ID/report gives a scenario file, as YAML. `key` is as in `hello`. */
export const reportSchema = z.strictObject({
  key: keySchema.optional(),
  note: z.string().max(WIRE_LIMITS.noteLength).default(''),
});

/** GET /api/replays/ID: a finished game with every hand shown. */
export const replaySchema = z.object({
  version: z.int(),
  seats: z.array(z.object({ name: z.string(), deck: z.string() })),
  /** Each frame's objects are those of the frame before, less `removed`, with `changed` put in. */
  frames: z.array(
    z.object({
      view: viewSchema.omit({ objects: true }),
      changed: z.array(objectSchema),
      removed: z.array(z.int()),
      log: z.array(logLineSchema),
    }),
  ),
});
export type Replay = z.infer<typeof replaySchema>;
