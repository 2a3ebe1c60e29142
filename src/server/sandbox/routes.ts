import type { FastifyInstance, RouteShorthandOptions } from 'fastify';
import { Game } from '../../engine/index.ts';
import type { CardDefinition } from '../../language/card.ts';
import { CARD_LIMITS } from '../../language/limits.ts';
import { examineCard } from '../../language/validate.ts';
import { intricacyOf } from '../../protocol/rules-text.ts';
import type { Seated } from '../../protocol/wire/http.ts';
import { type NewSandbox, newSandboxSchema } from '../../protocol/wire/sandbox.ts';
import type { House } from '../house.ts';
import { parsed } from '../http/parsed.ts';
import { engineLimits } from '../limits.ts';
import { plainText } from '../plain-text.ts';
import type { Payer } from '../quotas/payer.ts';
import { Refusal } from '../refusal.ts';
import type { Rooms } from '../room/rooms.ts';
import { BOTS_BY_SEAT, surroundingsOf } from '../table/seating.ts';
import { DESIGNER, openingFor } from './opening.ts';

const CREATED = 201;
const REFUSED = 'That card cannot be played.';
const MOST_PROBLEMS = 5;

function admitted(data: unknown): CardDefinition {
  const { definition, findings } = examineCard(data);
  const intricacy = definition && intricacyOf(definition);
  if (intricacy !== null) throw new Refusal('malformed', REFUSED, [intricacy]);
  if (definition !== null) return definition;
  const problems = findings
    .slice(0, MOST_PROBLEMS)
    .map(({ violation, message }) => plainText(`${violation}: ${message}`));
  throw new Refusal('malformed', REFUSED, problems);
}

async function openSandbox(
  { name, card: data }: NewSandbox,
  rooms: Rooms,
  house: House,
  payer: Payer,
): Promise<Seated> {
  const card = admitted(data);
  const game = Game.fromPosition({
    ...openingFor(card),
    ...surroundingsOf(house),
    seed: house.chance('sandbox'),
    limits: engineLimits(house.limits),
  });
  const seats = [{ name }, { name: BOTS_BY_SEAT[1] ?? 'Bot', bot: 'heuristic' } as const];
  const { table, tokens } = await rooms.open({ game, seats }, { card: card.name, changes: 0 }, payer);
  return { table, seat: DESIGNER, token: tokens[DESIGNER] ?? '' };
}

export function addSandboxRoute(
  app: FastifyInstance,
  rooms: Rooms,
  house: House,
  options: RouteShorthandOptions,
): void {
  app.post('/api/sandboxes', { ...options, bodyLimit: CARD_LIMITS.fileBytes }, async (request, reply) => {
    const wanted = parsed(newSandboxSchema, request.body);
    const claim = { client: house.clientOf(request), kind: 'tables' } as const;
    const seated = await house.quotas.open(
      claim,
      (payer) => openSandbox(wanted, rooms, house, payer),
      ({ table }) => table,
    );
    return reply.code(CREATED).send(seated);
  });
}
