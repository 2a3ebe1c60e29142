// The deck lab's routes. Rates and differences are shares of 1, and every interval is 95%.
import { z } from 'zod';
import { deckChoiceSchema, keySchema } from './table.ts';
import { WIRE_LIMITS } from './version.ts';

const { cardNameLength, labOpponents, labSwaps, seedLength } = WIRE_LIMITS;

const cardNameSchema = z.string().min(1).max(cardNameLength);

/** GET /api/lab */
export const labLimitsSchema = z.object({ games: z.int(), jobMs: z.number(), keptMs: z.number() });
export type LabLimits = z.infer<typeof labLimitsSchema>;

/** POST /api/lab */
export const newLabJobSchema = z.strictObject({
  deck: deckChoiceSchema,
  /** Default: the other bundled decks of the format. */
  against: z.array(deckChoiceSchema).min(1).max(labOpponents).optional(),
  swaps: z
    .array(z.strictObject({ remove: cardNameSchema, add: cardNameSchema, copies: z.int().optional() }))
    .max(labSwaps)
    .default([]),
  format: z.string().max(40).default('casual'),
  games: z.int().min(1),
  seed: z.string().min(1).max(seedLength).default('1'),
  bot: z.string().max(40).default('heuristic'),
});
export type NewLabJob = z.input<typeof newLabJobSchema>;

/** The reply. Whoever has the id may read the job, and stopping it takes the token. */
export const labTicketSchema = z.object({ id: z.string(), token: z.string() });
export type LabTicket = z.infer<typeof labTicketSchema>;

/** POST /api/lab/ID/cancel */
export const labCancelSchema = z.strictObject({ token: keySchema });

const interval = { low: z.number(), high: z.number() };

export const winRateSchema = z.object({
  games: z.int(),
  wins: z.int(),
  losses: z.int(),
  draws: z.int(),
  /** These are not among `games`. */
  noResult: z.int(),
  rate: z.number().nullable(),
  ...interval,
});
export type WinRate = z.infer<typeof winRateSchema>;

const matchup = { overall: winRateSchema, onThePlay: winRateSchema, onTheDraw: winRateSchema };

const resultsSchema = z.object({
  ...matchup,
  opponents: z.array(z.object({ name: z.string(), ...matchup })),
  length: z.object({
    mean: z.number().nullable(),
    median: z.number().nullable(),
    counts: z.array(z.object({ turns: z.int(), games: z.int(), wins: z.int() })),
  }),
  cards: z.array(z.object({ name: z.string(), copies: z.int(), drawn: winRateSchema, notDrawn: winRateSchema })),
});
export type LabResults = z.infer<typeof resultsSchema>;

const labReportSchema = z.object({
  version: z.int(),
  note: z.string(),
  deck: z.string(),
  format: z.string(),
  bot: z.string(),
  seed: z.string(),
  planned: z.int(),
  played: z.int(),
  results: resultsSchema,
  swap: z
    .object({
      changes: z.array(z.object({ remove: z.string(), add: z.string(), copies: z.int() })),
      comparison: z.object({
        pairs: z.int(),
        gained: z.int(),
        lost: z.int(),
        difference: z.number(),
        ...interval,
        p: z.number(),
        verdict: z.enum(['better', 'worse', 'unclear', 'same']),
        headline: z.string(),
        explanation: z.string(),
      }),
      results: resultsSchema,
    })
    .nullable(),
});
export type LabReport = z.infer<typeof labReportSchema>;

export const labStandingSchema = z.object({
  status: z.enum(['waiting', 'running', 'done', 'cancelled', 'out_of_time']),
  /** How many jobs must end before this one starts. */
  ahead: z.int(),
});
export type LabStanding = z.infer<typeof labStandingSchema>;

/** GET /api/lab/ID. The report covers the games played so far. */
export const labJobSchema = labStandingSchema.extend({ report: labReportSchema });
export type LabJob = z.infer<typeof labJobSchema>;

const trialSchema = z.object({
  result: z.enum(['win', 'loss', 'draw', 'none']),
  turns: z.int(),
  problem: z.string().nullable(),
});
export type LabTrial = z.infer<typeof trialSchema>;

/** GET /api/lab/ID/games?only=&opponent=&offset=&limit=. `changed` is for the games that a swap turned. */
export const labGamesQuerySchema = z.object({
  only: z.enum(['', 'win', 'loss', 'draw', 'none', 'changed']).default(''),
  opponent: z.string().default(''),
  offset: z.coerce.number().int().min(0).default(0),
  limit: z.coerce.number().int().min(0).max(200).default(20),
});
export type LabGamesQuery = z.infer<typeof labGamesQuerySchema>;

export const labGamesSchema = z.object({
  total: z.int(),
  games: z.array(
    trialSchema.extend({
      game: z.int(),
      opponent: z.string(),
      onThePlay: z.boolean(),
      swapped: trialSchema.nullable(),
    }),
  ),
});
export type LabGames = z.infer<typeof labGamesSchema>;
