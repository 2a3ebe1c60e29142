import type { FastifyInstance } from 'fastify';
import type { z } from 'zod';
import {
  BALANCE_TABLES,
  type BalancePlan,
  BalanceRun,
  balanceCsvLines,
  balancePlanOf,
  balanceReportOf,
  GAMES_PER_DRAFT,
} from '../../lab/balance/index.ts';
import { type BalanceJob, type BalanceLimits, newBalanceJobSchema } from '../../protocol/wire/balance.ts';
import { labCancelSchema } from '../../protocol/wire/lab.ts';
import { boosterOf } from '../../sets/booster.ts';
import { refusingMistakes } from '../cards/decks.ts';
import type { House } from '../house.ts';
import { parsed } from '../http/parsed.ts';
import { perMinute } from '../http/per-minute.ts';
import { visibleText } from '../plain-text.ts';
import { Refusal } from '../refusal.ts';
import { sendFile } from './files.ts';
import type { LabJobs } from './jobs.ts';

const CREATED = 201;

type At<Param extends string = never> = { Params: Record<'id' | Param, string> };

function mostDrafts({ limits }: House): number {
  return Math.floor(limits.labGames / GAMES_PER_DRAFT);
}

/** It holds the set's cards as they are now, with the ratings that were stored with them. */
async function planFor(request: z.infer<typeof newBalanceJobSchema>, house: House): Promise<BalancePlan> {
  const { drafts } = request;
  if (drafts > mostDrafts(house))
    throw new Refusal(
      'malformed',
      `A report here has at most ${mostDrafts(house)} drafts. For more, run "manafold set balance".`,
    );
  const seed = visibleText(request.seed, 'The seed');
  const { name: edition, set, catalog } = await house.library.current(request.set);
  return refusingMistakes(
    () => balancePlanOf({ booster: boosterOf(set), edition, drafts, seed }, catalog),
    'That set cannot be drafted.',
  );
}

export function addBalanceRoutes(app: FastifyInstance, house: House, jobs: LabJobs): void {
  const { limits } = house;
  const read = perMinute(limits.readsPerMinute);
  const work = perMinute(limits.postsPerMinute);
  const shown = async (id: string): Promise<BalanceJob> => {
    const { run, ...standing } = await jobs.read(id, BalanceRun);
    return { ...standing, report: balanceReportOf(run) };
  };

  app.get('/api/balance', read, async (): Promise<BalanceLimits> => {
    return { drafts: mostDrafts(house), gamesPerDraft: GAMES_PER_DRAFT, keptMs: limits.labKeptMs };
  });
  app.post('/api/balance', work, async ({ body, ip }, reply) => {
    await jobs.checkRoom(house.clientOf({ ip }));
    const plan = await planFor(parsed(newBalanceJobSchema, body), house);
    return reply.code(CREATED).send(await jobs.add(plan, house.clientOf({ ip })));
  });
  app.get<At>('/api/balance/:id', read, async ({ params }) => shown(params.id));
  app.post<At>('/api/balance/:id/cancel', work, async ({ params, body }) => {
    await jobs.cancel(params.id, parsed(labCancelSchema, body).token);
    return shown(params.id);
  });
  app.get<At<'file'>>('/api/balance/:id/files/:file', work, async ({ params: { id, file } }, reply) => {
    const run = await jobs.runOf(id, BalanceRun);
    return sendFile(reply, file, {
      name: 'balance',
      tables: BALANCE_TABLES,
      csv: (table) => balanceCsvLines(run, table),
      json: () => balanceReportOf(run),
    });
  });
}
