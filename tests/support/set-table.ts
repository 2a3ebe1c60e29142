// A table that opens on a position, with Ada, Ben, Cy and Di at it in that order.
import { bundledCatalog } from '../../src/catalog/lookup.ts';
import { Game, type PlacedObject, type Position } from '../../src/engine/index.ts';
import type { TableOptions } from '../../src/protocol/wire/table.ts';
import type { ServerOptions } from '../../src/server/index.ts';
import { type Visit, visit } from './browser.ts';
import { Client } from './protocol-client.ts';
import { testServer } from './test-server.ts';

/** "Forest", "3 Forest", or a card with more to say. `on` names the card that it is attached to. */
type Entry = string | ({ card: string; on?: string } & Partial<PlacedObject>);
type Side = Partial<
  Record<'battlefield' | 'hand' | 'graveyard' | 'exile' | 'library' | 'command' | 'stack', readonly Entry[]>
> & {
  life?: number;
};

interface Setting extends Partial<Pick<Position, 'active' | 'step'>> {
  readonly options?: Partial<TableOptions>;
  readonly server?: Partial<ServerOptions>;
}

const NAMES = ['Ada', 'Ben', 'Cy', 'Di'];
const catalog = bundledCatalog();

function placed(entry: Entry, zone: string, owner: number) {
  const { card, ...rest } = typeof entry === 'string' ? { card: entry } : entry;
  const [, count = 1, name] = card.match(/^(?:(\d+) )?(.*)$/);
  return Array.from({ length: Number(count) }, () => ({ what: { card: catalog.get(name) }, zone, owner, ...rest }));
}

function objectsOf(sides: readonly Side[]): PlacedObject[] {
  // With a land to play, a player is asked again in the main phase, and the game does not run on by itself.
  const objects = sides.flatMap(({ life: _, hand = [], library = ['20 Plains'], ...zones }, owner) =>
    Object.entries({ ...zones, library, hand: [...hand, 'Plains'] }).flatMap(([zone, entries]) =>
      entries.flatMap((entry) => placed(entry, zone, owner)),
    ),
  );
  return objects.map(({ on, ...object }) =>
    on ? { ...object, attachedTo: { index: objects.findIndex(({ what }) => what.card.name === on) } } : object,
  );
}

/** Everyone also holds a Plains. Those who never open their seat pass, for as long as they have no choice. */
export async function setTable(sides: readonly Side[], { options, server: settings, ...turn }: Setting = {}) {
  const server = await testServer(settings);
  const players = sides.map(({ life }) => ({ life }));
  const position = { seed: 1, active: 0, step: 'main1', log: true, cardPool: () => catalog.all(), ...turn };
  const { table, tokens, watchKey } = await server.openTable({
    game: Game.fromPosition({ ...position, players, objects: objectsOf(sides) }),
    seats: sides.map((_, seat) => ({ name: NAMES[seat] })),
    options: { access: 'invitation', clockMinutes: null, undo: true, ...options },
  });
  return {
    url: server.url,
    sit: (seat: number, how?: Visit) => visit(`${server.url}/t/${table}#seat=${tokens[seat]}`, how),
    connect: (seat: number) => Client.enter(server.url, table, tokens[seat]),
    watch: (how?: Visit) => visit(`${server.url}/t/${table}#watch=${watchKey}`, how),
  };
}

/** Ada's page, in her main phase. */
export async function adaWith(own: Side, bens: Side = {}, how?: Visit) {
  const ada = await (await setTable([own, bens])).sit(0, how);
  await ada.asked();
  return ada;
}
