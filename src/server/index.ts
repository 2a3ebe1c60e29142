// The server's door.

import { readFileSync } from 'node:fs';
import rateLimit from '@fastify/rate-limit';
import websocket from '@fastify/websocket';
import Fastify, { type FastifyInstance } from 'fastify';
import { BOT_NAMES } from '../bots/index.ts';
import type { Catalog } from '../catalog/catalog.ts';
import { bundledCatalog } from '../catalog/lookup.ts';
import { packagePath } from '../catalog/package-files.ts';
import type { Info } from '../protocol/wire/http.ts';
import { PROTOCOL_VERSION, WIRE_LIMITS } from '../protocol/wire/version.ts';
import { type Address, addressOf, parsePublicUrl } from './address.ts';
import { openBotPool, type Think } from './bot-pool.ts';
import { Node } from './cluster/node.ts';
import { deckShelf } from './decks.ts';
import type { House } from './house.ts';
import { clientOf, proxiesIn } from './http/client.ts';
import { addClientFiles } from './http/client-files.ts';
import { addGuards, type Exposure } from './http/guards.ts';
import { addRoutes } from './http/routes.ts';
import { addLabRoutes } from './lab/routes.ts';
import { Events } from './limited/events.ts';
import { openMatchPool, type PlayMatch } from './limited/match-pool.ts';
import { addEventRoutes } from './limited/routes.ts';
import { LIMITS, type Limits } from './limits.ts';
import { listen, portOf } from './listen.ts';
import { Refusal } from './refusal.ts';
import type { Settled } from './room.ts';
import { type Opened, type Opening, Rooms } from './rooms.ts';
import { chanceFrom } from './secrets.ts';
import { Library } from './sets/library.ts';
import { addSetRoutes } from './sets/routes.ts';
import { unopenable } from './store/migrate.ts';
import { nameOfDatabase, openStore } from './store/open.ts';
import type { Store } from './store/store.ts';

export type { Opened, Opening, Settled };

const BOT_DELAY_MS = 700;
/** Eight deck lists, and room for their escapes. */
const BODY_BYTES = 12 * WIRE_LIMITS.deckListLength;
const REQUEST_MS = 30_000;
const SERVICE_RESTART = 1012;
const FAREWELL_MS = 500;

export interface ServerOptions {
  /** A SQLite file, `:memory:`, a PostgreSQL URL, or a store, which the server closes. */
  readonly db: string | Store;
  /** 0 for any. Default: the first that is free from 4747 up. */
  readonly port?: number;
  /** Default: loopback. */
  readonly host?: string;
  readonly publicUrl?: string;
  /** The addresses and ranges whose X-Forwarded-For is believed. Default: none. */
  readonly trustProxy?: readonly string[];
  readonly catalog?: Catalog;
  readonly botDelayMs?: number;
  readonly limits?: Partial<Limits>;
  /** The built client. */
  readonly clientDir?: string;
  /** Hears of faults. Default: stderr. */
  readonly report?: House['report'];
  /** For tests only: whoever knows it knows every library. */
  readonly seed?: string;
  /** For tests: in place of the bots' threads, and of the clock. */
  readonly think?: Think;
  readonly playMatch?: PlayMatch;
  readonly now?: () => number;
}

export interface RunningServer extends Address {
  /** Opens a table on a game that has already begun. */
  openTable(opening: Opening): Promise<Opened>;
  /** The latest state at which `positionFor` is not null; null during mulligans. `key` is as in `hello`. */
  settledGame(table: string, key?: string): Promise<Settled | null>;
  tablesInMemory(): number;
  close(): Promise<void>;
}

function reportToStderr(what: string, error: unknown): void {
  console.error(`${new Date().toISOString()} ${what}: ${(error instanceof Error && error.stack) || error}`);
}

function infoAt({ reach, linkBase, port }: Address): Info {
  const { version }: { version: string } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  return { protocol: PROTOCOL_VERSION, version, reach, linkBase, port, bots: [...BOT_NAMES] };
}

async function addPlugins(app: FastifyInstance): Promise<void> {
  await app.register(rateLimit, {
    global: false,
    keyGenerator: clientOf,
    errorResponseBuilder: (_, { after }) => new Refusal('rate', `Too many requests. Try again in ${after}.`),
  });
  await app.register(websocket, {
    options: { maxPayload: WIRE_LIMITS.messageBytes },
    // The socket has already been told why, by its close code.
    errorHandler: (_, socket) => socket.close(),
    async preClose() {
      const { clients } = app.websocketServer;
      for (const socket of clients) socket.close(SERVICE_RESTART);
      setTimeout(() => {
        for (const socket of clients) socket.terminate();
      }, FAREWELL_MS).unref();
      app.websocketServer.close();
    },
  });
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { db, host = '127.0.0.1', catalog = bundledCatalog(), report = reportToStderr } = options;
  const exposure: Exposure = {
    host,
    publicUrl: options.publicUrl === undefined ? null : parsePublicUrl(options.publicUrl),
  };
  const trustProxy = proxiesIn(options.trustProxy ?? []);
  const limits = { ...LIMITS, ...options.limits };
  const store = typeof db === 'string' ? await openStore(db) : db;
  const node = await Node.join({ store, limits, report }).catch(async (error) => {
    await store.close();
    throw typeof db === 'string' ? unopenable(nameOfDatabase(db), error) : error;
  });
  const bots = options.think
    ? { think: options.think, close: async () => {} }
    : openBotPool(limits.botThinkingMs, report);
  const house: House = {
    store,
    node,
    catalog,
    shelf: deckShelf(catalog),
    library: new Library(store, catalog, limits.storedSets),
    think: bots.think,
    chance: chanceFrom(options.seed),
    botDelayMs: options.botDelayMs ?? BOT_DELAY_MS,
    limits,
    now: options.now ?? (() => performance.now()),
    report,
  };
  const rooms = new Rooms(house);
  const matches = openMatchPool(limits.botMatchMs, report);
  const events = new Events(house, rooms, options.playMatch ?? matches.play);
  const app = Fastify({ bodyLimit: BODY_BYTES, requestTimeout: REQUEST_MS, forceCloseConnections: true, trustProxy });
  let closing: Promise<void> | undefined;
  const shutDown = async (): Promise<void> => {
    await events.close();
    await matches.close();
    await rooms.close();
    await node.leave();
    await app.close();
    await bots.close();
    await store.close();
  };
  const close = (): Promise<void> => {
    closing ??= shutDown();
    return closing;
  };
  try {
    let info: Info | undefined;
    await addPlugins(app);
    addGuards(app, exposure, house);
    addRoutes(app, rooms, house, () => {
      info ??= infoAt(addressOf(host, portOf(app), exposure.publicUrl));
      return info;
    });
    addEventRoutes(app, events, house);
    app.register(async (scope) => addSetRoutes(scope, house));
    addLabRoutes(app, house);
    await addClientFiles(app, options.clientDir ?? packagePath('dist/web'));
    const port = await listen(app, host, options.port);
    await Promise.all([rooms.resume(), events.resume()]);
    return {
      ...addressOf(host, port, exposure.publicUrl),
      openTable: (opening) => rooms.open(opening),
      settledGame: async (table, key) => rooms.at(table).settledFor(key),
      tablesInMemory: () => rooms.size,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
