import { z } from 'zod';

/** GET /api/formats gives a list of these, in the order in which to show them. */
export const formatSummarySchema = z.object({
  name: z.string(),
  title: z.string(),
  about: z.string(),
  life: z.int(),
  hasCommander: z.boolean(),
  /** Says so if this server lacks the format's legality list. */
  caveat: z.string().nullable(),
});
export type FormatSummary = z.infer<typeof formatSummarySchema>;
