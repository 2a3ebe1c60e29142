// The balance report of a custom set. It is a job of the lab, and is started and stopped as those are.
import { z } from 'zod';
import { labStandingSchema, winRateSchema } from './lab.ts';
import { setIdSchema } from './sets.ts';
import { WIRE_LIMITS } from './version.ts';

/** GET /api/balance */
export const balanceLimitsSchema = z.object({ drafts: z.int(), gamesPerDraft: z.int(), keptMs: z.number() });
export type BalanceLimits = z.infer<typeof balanceLimitsSchema>;

/** POST /api/balance */
export const newBalanceJobSchema = z.strictObject({
  set: setIdSchema,
  drafts: z.int().min(1),
  seed: z.string().min(1).max(WIRE_LIMITS.seedLength).default('1'),
});
export type NewBalanceJob = z.input<typeof newBalanceJobSchema>;

const colorSchema = z.object({ name: z.string(), colors: z.string(), decks: z.int(), played: winRateSchema });
export type ColorBalance = z.infer<typeof colorSchema>;

const cardSchema = z.object({
  name: z.string(),
  rarity: z.string(),
  colors: z.string(),
  opened: z.int(),
  inDecks: z.int(),
  meanPick: z.number().nullable(),
  drawn: winRateSchema,
  cast: z.int(),
  status: z.enum(['cast', 'never_cast', 'never_in_deck', 'never_opened']),
  standing: z.enum(['above', 'below', 'unclear']),
});
export type CardBalance = z.infer<typeof cardSchema>;

const reportSchema = z.object({
  version: z.int(),
  note: z.string(),
  set: z.string(),
  edition: z.string().nullable(),
  bot: z.string(),
  seed: z.string(),
  drafts: z.int(),
  planned: z.int(),
  played: z.int(),
  draws: z.int(),
  meanTurns: z.number().nullable(),
  usualRate: z.number().nullable(),
  rankedFrom: z.int(),
  colors: z.array(colorSchema),
  pairs: z.array(colorSchema),
  cards: z.array(cardSchema),
  stopped: z.object({
    count: z.int(),
    culprits: z.array(z.object({ name: z.string(), count: z.int() })),
    games: z.array(
      z.object({ game: z.int(), draft: z.int(), turns: z.int(), problem: z.string(), culprit: z.string().nullable() }),
    ),
  }),
});
export type BalanceReport = z.infer<typeof reportSchema>;

/** GET /api/balance/ID. The report covers the games played so far. */
export const balanceJobSchema = labStandingSchema.extend({ report: reportSchema });
export type BalanceJob = z.infer<typeof balanceJobSchema>;
