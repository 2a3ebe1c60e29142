import type { FastifyInstance } from 'fastify';
import { CSV_TABLES, csvLines, documentOf, type GameRow, gameRows } from '../../lab/index.ts';
import {
  type LabGames,
  type LabGamesQuery,
  type LabLimits,
  labCancelSchema,
  labGamesQuerySchema,
  newLabJobSchema,
} from '../../protocol/wire/lab.ts';
import { mapPaced } from '../builder/paced.ts';
import type { House } from '../house.ts';
import { parsed } from '../http/parsed.ts';
import { perMinute } from '../http/per-minute.ts';
import { sendReplay } from '../http/send-replay.ts';
import { Refusal } from '../refusal.ts';
import { houseFor } from '../sets/naming.ts';
import { LabJobs } from './jobs.ts';
import { planFor } from './planning.ts';

const CREATED = 201;
/** Without it, Excel reads a file in the system's old encoding. */
const BYTE_ORDER_MARK = '\ufeff';

type At<Param extends string = never> = { Params: Record<'id' | Param, string> };

function isWanted({ result, swapped, opponent }: GameRow, query: LabGamesQuery): boolean {
  if (query.opponent !== '' && query.opponent !== opponent) return false;
  if (query.only === 'changed') return swapped !== null && swapped.result !== result;
  return query.only === '' || query.only === result || query.only === swapped?.result;
}

export function addLabRoutes(app: FastifyInstance, house: House): void {
  const { limits } = house;
  const jobs = new LabJobs(house);
  const read = perMinute(limits.readsPerMinute);
  const work = perMinute(limits.postsPerMinute);
  app.addHook('preClose', async () => jobs.close());

  app.get('/api/lab', read, async (): Promise<LabLimits> => {
    return { games: limits.labGames, jobMs: limits.labJobMs, keptMs: limits.labKeptMs };
  });
  app.post('/api/lab', work, async ({ body, query, ip }, reply) => {
    jobs.checkRoom(ip);
    const ticket = jobs.add(await planFor(parsed(newLabJobSchema, body), await houseFor(house, query)), ip);
    return reply.code(CREATED).send(ticket);
  });
  app.get<At>('/api/lab/:id', read, async ({ params }) => jobs.shown(params.id));
  app.post<At>('/api/lab/:id/cancel', work, async ({ params, body }) => {
    jobs.cancel(params.id, parsed(labCancelSchema, body).token);
    return jobs.shown(params.id);
  });
  app.get<At>('/api/lab/:id/games', read, async ({ params, query }): Promise<LabGames> => {
    const wanted = parsed(labGamesQuerySchema, query);
    const games = gameRows(jobs.runOf(params.id)).filter((row) => isWanted(row, wanted));
    return { total: games.length, games: games.slice(wanted.offset, wanted.offset + wanted.limit) };
  });
  app.get<At<'game'>>('/api/lab/:id/replays/:game', work, async ({ params, ip }, reply) => {
    const [, number, swapped] = params.game.match(/^(\d{1,9})(-swapped)?$/) ?? [];
    const trial = { game: Number(number) - 1, version: swapped === undefined ? 0 : 1 };
    return sendReplay(reply, await jobs.replay(params.id, trial, ip));
  });
  app.get<At<'file'>>('/api/lab/:id/files/:file', work, async ({ params: { id, file } }, reply) => {
    const run = jobs.runOf(id);
    const table = CSV_TABLES.find((each) => `${each}.csv` === file);
    if (table === undefined && file !== 'report.json') throw new Refusal('not_found', 'There is no such file.');
    reply.header('content-disposition', `attachment; filename="manafold-lab-${file}"`);
    if (table === undefined) return documentOf(run);
    const lines = await mapPaced(csvLines(run, table), (line) => `${line}\r\n`);
    return reply.type('text/csv; charset=utf-8').send(BYTE_ORDER_MARK + lines.join(''));
  });
}
