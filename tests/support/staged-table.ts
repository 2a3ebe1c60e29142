// Tables that are opened on a position, so that a test knows every card.
import { bundledCatalog } from '../../src/catalog/lookup.ts';
import { Game, type PlacedObject, type Situation } from '../../src/engine/index.ts';
import type { CardDefinition } from '../../src/language/card.ts';
import type { Zone } from '../../src/language/vocabulary.ts';
import type { WireAnswer } from '../../src/protocol/wire/decision.ts';
import type { TableOptions } from '../../src/protocol/wire/table.ts';
import type { WireObject } from '../../src/protocol/wire/view.ts';
import type { Opened, RunningServer } from '../../src/server/index.ts';
import { Client } from './protocol-client.ts';

export type Holdings = Partial<Record<Zone, readonly (string | CardDefinition)[]>>;

const ZONES = ['battlefield', 'hand', 'graveyard', 'library'] as const;
const NAMES = ['Ada', 'Ben', 'Cy', 'Di'];

export function times(count: number, name: string): string[] {
  return Array<string>(count).fill(name);
}

/** Seat 0's first main phase. A library is twenty Plains unless it is given. */
export function staged(seats: readonly Holdings[], situation: Partial<Situation> = {}): Game {
  const catalog = bundledCatalog();
  const objects = seats.flatMap((holdings, owner) =>
    ZONES.flatMap((zone) =>
      (holdings[zone] ?? (zone === 'library' ? times(20, 'Plains') : [])).map(
        (card): PlacedObject => ({ what: { card: typeof card === 'string' ? catalog.get(card) : card }, zone, owner }),
      ),
    ),
  );
  return Game.fromPosition({
    seed: 1,
    players: seats.map(() => ({})),
    active: 0,
    step: 'main1',
    objects,
    ...situation,
  });
}

interface Stage extends Opened {
  readonly ada: Client;
  /** A spectator, when the second seat is a bot's. */
  readonly ben: Client;
}

export async function stage(
  server: RunningServer,
  game: Game,
  { bot = false, ...given }: Partial<TableOptions> & { bot?: boolean } = {},
): Promise<Stage> {
  const seats = game.view('spectator').players.map(({ seat }) => ({
    name: NAMES[seat] ?? 'Someone',
    ...(bot && seat === 1 && { bot: 'heuristic' as const }),
  }));
  const options: TableOptions = { access: 'invitation', clockMinutes: null, undo: true, ...given };
  return reenter(server, await server.openTable({ game, seats, options }));
}

export async function reenter({ url }: RunningServer, { table, tokens, watchKey }: Opened): Promise<Stage> {
  const enter = (seat: number): Promise<Client> => Client.enter(url, table, tokens[seat] ?? watchKey);
  return { table, tokens, watchKey, ada: await enter(0), ben: await enter(1) };
}

export function objectNamed(client: Client, name: string): WireObject {
  const found = Object.values(client.game.view.objects).find((each) => each.name === name && each.kind !== 'ability');
  if (found === undefined) throw new Error(`${name} is not in view.`);
  return found;
}

export async function offerFor(client: Client, name: string): Promise<WireAnswer> {
  const decision = await client.decision();
  const offers = decision.kind === 'priority' ? decision.offers : [];
  const offer = offers.find(({ object }) => client.game.view.objects[object]?.name === name);
  if (offer === undefined) throw new Error(`${name} is not offered at "${decision.prompt}".`);
  return offer.answer;
}

/** Plays, casts or activates it. */
export async function use(
  client: Client,
  name: string,
  { target, hold }: { target?: number; hold?: boolean } = {},
): Promise<void> {
  await client.answer(await offerFor(client, name), { hold });
  if (target !== undefined) await client.answer({ kind: 'select', picks: [[target]] }, {});
}

export function lives({ game }: Client): number[] {
  return game.view.players.map(({ life }) => life);
}

export function logOf({ log }: Client): string[] {
  return log.map(({ text }) => text);
}
