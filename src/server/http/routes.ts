import type { FastifyInstance } from 'fastify';
import { quote } from '../../input/input-error.ts';
import { type Info, joinSchema, newTableSchema } from '../../protocol/wire/http.ts';
import { addBuilderRoutes } from '../builder/routes.ts';
import { formatSummaries } from '../cards/formats.ts';
import { shownCard } from '../cards/shown-card.ts';
import type { House } from '../house.ts';
import { Refusal } from '../refusal.ts';
import type { Rooms } from '../room/rooms.ts';
import { addSandboxRoute } from '../sandbox/routes.ts';
import { catalogFor } from '../sets/naming.ts';
import { addStudioRoutes } from '../studio/routes.ts';
import { currentReplay } from '../table/stored-replay.ts';
import { Connection } from './connection.ts';
import type { Door } from './door.ts';
import { cardPage, cardQuerySchema, cardsOfBundled, deckSummaries } from './gallery.ts';
import { parsed } from './parsed.ts';
import { perMinute } from './per-minute.ts';
import { addReportRoute } from './report.ts';
import { sendReplay } from './send-replay.ts';

const CREATED = 201;

export function addRoutes(app: FastifyInstance, door: Door, rooms: Rooms, house: House, info: () => Info): void {
  const { catalog, shelf, limits, quotas } = house;
  const read = perMinute(limits.readsPerMinute);
  const post = perMinute(limits.postsPerMinute);

  app.get(
    '/ws',
    { ...read, websocket: true },
    door.admitting((link, client) => new Connection(link, client, rooms, house).listen()),
  );
  app.get('/api/info', read, async () => info());
  app.get('/api/decks', read, async () => deckSummaries(shelf, catalog));
  app.get<{ Params: { id: string } }>('/api/decks/:id/cards', read, ({ params }) =>
    cardsOfBundled(params.id, shelf, catalog),
  );
  app.get('/api/cards', read, async ({ query }) =>
    cardPage(parsed(cardQuerySchema, query), await catalogFor(house, query)),
  );
  app.get<{ Params: { name: string } }>('/api/cards/:name', read, async ({ params, query }) => {
    const cards = await catalogFor(house, query);
    const definition = cards.find(params.name);
    if (definition === undefined) throw new Refusal('not_found', `There is no card ${quote(params.name)}.`);
    return { ...shownCard(definition, cards), definition };
  });
  app.get('/api/formats', read, async () => formatSummaries(catalog));
  app.register(async (scope) => addBuilderRoutes(scope, house, read));
  addStudioRoutes(app, house);

  app.get('/api/tables', read, () => rooms.lobby());
  app.post('/api/tables', post, async (request, reply) => {
    const wanted = parsed(newTableSchema, request.body);
    const claim = { client: house.clientOf(request), kind: 'tables' } as const;
    const seated = await quotas.open(
      claim,
      (payer) => rooms.create(wanted, payer),
      ({ table }) => table,
    );
    return reply.code(CREATED).send(seated);
  });
  app.post<{ Params: { id: string } }>('/api/tables/:id/seats', post, async (request, reply) => {
    const [wanted, client] = [parsed(joinSchema, request.body), house.clientOf(request)];
    await quotas.checkIntake(client, 'extra');
    return reply.code(CREATED).send(await rooms.join(request.params.id, wanted, quotas.payer(client)));
  });
  addSandboxRoute(app, rooms, house, post);
  addReportRoute(app, rooms, post, () => info().version);

  app.get<{ Params: { id: string } }>('/api/replays/:id', read, async ({ params }, reply) => {
    const body = await rooms.replays.read(params.id);
    if (body === null) throw new Refusal('not_found', 'There is no such replay.');
    return sendReplay(reply, await currentReplay(body));
  });
}
