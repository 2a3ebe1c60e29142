import type { FastifyInstance } from 'fastify';
import { joinEventSchema, newEventSchema } from '../../protocol/wire/limited.ts';
import type { House } from '../house.ts';
import type { Door } from '../http/door.ts';
import { parsed } from '../http/parsed.ts';
import { perMinute } from '../http/per-minute.ts';
import { EventConnection } from './connection.ts';
import type { Events } from './events.ts';

const CREATED = 201;
const BODY_BYTES = 2048;

export function addEventRoutes(app: FastifyInstance, door: Door, events: Events, house: House): void {
  const read = perMinute(house.limits.readsPerMinute);
  const post = { ...perMinute(house.limits.postsPerMinute), bodyLimit: BODY_BYTES };

  app.get(
    '/ws/limited',
    { ...read, websocket: true },
    door.admitting((link, client) => new EventConnection(link, house.quotas.payer(client), events, house).listen()),
  );
  app.get('/api/limited/sets', read, async () => events.sets.list());
  app.post('/api/limited', post, async (request, reply) => {
    const wanted = parsed(newEventSchema, request.body);
    const claim = { client: house.clientOf(request), kind: 'events' } as const;
    const entered = await house.quotas.open(
      claim,
      (payer) => events.create(wanted, payer),
      ({ event }) => event,
    );
    return reply.code(CREATED).send(entered);
  });
  app.post<{ Params: { id: string } }>('/api/limited/:id/seats', post, async ({ params, body }, reply) => {
    return reply.code(CREATED).send(await events.join(params.id, parsed(joinEventSchema, body)));
  });
}
