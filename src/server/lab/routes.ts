import type { FastifyInstance } from 'fastify';
import { CSV_TABLES, csvLines, documentOf, type GameRow, gameRows, Run, reportOf } from '../../lab/index.ts';
import {
  type LabGames,
  type LabGamesQuery,
  type LabJob,
  type LabLimits,
  labCancelSchema,
  labGamesQuerySchema,
  newLabJobSchema,
} from '../../protocol/wire/lab.ts';
import type { House } from '../house.ts';
import { parsed } from '../http/parsed.ts';
import { perMinute } from '../http/per-minute.ts';
import { sendReplay } from '../http/send-replay.ts';
import { houseFor } from '../sets/naming.ts';
import { addBalanceRoutes } from './balance-routes.ts';
import { sendFile } from './files.ts';
import { LabJobs } from './jobs.ts';
import { planFor } from './planning.ts';

const CREATED = 201;

type At<Param extends string = never> = { Params: Record<'id' | Param, string> };

function isWanted({ result, swapped, opponent }: GameRow, query: LabGamesQuery): boolean {
  if (query.opponent !== '' && query.opponent !== opponent) return false;
  if (query.only === 'changed') return swapped !== null && swapped.result !== result;
  return query.only === '' || query.only === result || query.only === swapped?.result;
}

export function addLabRoutes(app: FastifyInstance, house: House, plays: boolean): void {
  const { limits } = house;
  const jobs = new LabJobs(house, plays);
  const read = perMinute(limits.readsPerMinute);
  const work = perMinute(limits.postsPerMinute);
  app.addHook('preClose', async () => jobs.close());
  addBalanceRoutes(app, house, jobs);
  const shown = async (id: string): Promise<LabJob> => {
    const { run, ...standing } = await jobs.read(id, Run);
    return { ...standing, report: reportOf(run) };
  };

  app.get('/api/lab', read, async (): Promise<LabLimits> => {
    return { games: limits.labGames, jobMs: limits.labJobMs, keptMs: limits.labKeptMs };
  });
  app.post('/api/lab', work, async ({ body, query, ip }, reply) => {
    await jobs.checkRoom(house.clientOf({ ip }));
    const plan = await planFor(parsed(newLabJobSchema, body), await houseFor(house, query));
    return reply.code(CREATED).send(await jobs.add(plan, house.clientOf({ ip })));
  });
  app.get<At>('/api/lab/:id', read, async ({ params }) => shown(params.id));
  app.post<At>('/api/lab/:id/cancel', work, async ({ params, body }) => {
    await jobs.cancel(params.id, parsed(labCancelSchema, body).token);
    return shown(params.id);
  });
  app.get<At>('/api/lab/:id/games', read, async ({ params, query }): Promise<LabGames> => {
    const wanted = parsed(labGamesQuerySchema, query);
    const games = gameRows(await jobs.runOf(params.id, Run)).filter((row) => isWanted(row, wanted));
    return { total: games.length, games: games.slice(wanted.offset, wanted.offset + wanted.limit) };
  });
  app.get<At<'game'>>('/api/lab/:id/replays/:game', work, async ({ params, ip }, reply) => {
    const [, number, swapped] = params.game.match(/^(\d{1,9})(-swapped)?$/) ?? [];
    const trial = { game: Number(number) - 1, version: swapped === undefined ? 0 : 1 };
    return sendReplay(reply, await jobs.replay(params.id, trial, house.clientOf({ ip })));
  });
  app.get<At<'file'>>('/api/lab/:id/files/:file', work, async ({ params: { id, file } }, reply) => {
    const run = await jobs.runOf(id, Run);
    return sendFile(reply, file, {
      name: 'lab',
      tables: CSV_TABLES,
      csv: (table) => csvLines(run, table),
      json: () => documentOf(run),
    });
  });
}
