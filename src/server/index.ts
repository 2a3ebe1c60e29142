// The server's door.

import { setTimeout as sleep } from 'node:timers/promises';
import rateLimit from '@fastify/rate-limit';
import websocket from '@fastify/websocket';
import Fastify, { type FastifyInstance } from 'fastify';
import { BOT_NAMES } from '../bots/index.ts';
import type { Catalog } from '../catalog/catalog.ts';
import { bundledCatalog } from '../catalog/lookup.ts';
import { packageManifest, packagePath } from '../catalog/package-files.ts';
import { InputError } from '../input/input-error.ts';
import type { Info } from '../protocol/wire/http.ts';
import { PROTOCOL_VERSION, WIRE_LIMITS } from '../protocol/wire/version.ts';
import { openBotPool, type Think } from './bots/pool.ts';
import { deckShelf } from './cards/decks.ts';
import { Node } from './cluster/node.ts';
import type { House } from './house.ts';
import { type Address, addressOf, parsePublicUrl } from './http/address.ts';
import { clientsUnder, proxiesIn } from './http/client.ts';
import { addClientFiles } from './http/client-files.ts';
import { Door } from './http/door.ts';
import { addGuards, type Exposure } from './http/guards.ts';
import { listen, portOf } from './http/listen.ts';
import { addRoutes } from './http/routes.ts';
import { addLabRoutes } from './lab/routes.ts';
import { Events } from './limited/events.ts';
import { openMatchPool, type PlayMatch } from './limited/match-pool.ts';
import { addEventRoutes } from './limited/routes.ts';
import { LIMITS, type Limits } from './limits.ts';
import { Quotas } from './quotas/quotas.ts';
import { Refusal } from './refusal.ts';
import type { Retention } from './retention/policy.ts';
import { Pruner } from './retention/pruner.ts';
import type { Settled } from './room/room.ts';
import { type Opened, type Opening, Rooms } from './room/rooms.ts';
import { addFrontDoor, type Phase, whyUnready } from './running/front-door.ts';
import type { Log } from './running/log.ts';
import { type MetricsAddress, type MetricsPort, openMetricsPort } from './running/metrics-port.ts';
import { stopInStages } from './running/stages.ts';
import { timedStore } from './running/timed-store.ts';
import { openWatch } from './running/watch.ts';
import { chanceFrom } from './secrets.ts';
import { Library } from './sets/library.ts';
import { addSetRoutes } from './sets/routes.ts';
import { unopenable } from './store/migrate.ts';
import { isPostgres, nameOfDatabase, openStore } from './store/open.ts';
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
  /** Keys the hashes of clients' addresses. Every node needs the same. */
  readonly secret?: string;
  readonly catalog?: Catalog;
  readonly botDelayMs?: number;
  readonly limits?: Partial<Limits>;
  /** False leaves the lab's games to workers and other nodes. */
  readonly playsLab?: boolean;
  /** Default: all is kept. */
  readonly retention?: Retention;
  /** The built client. */
  readonly clientDir?: string;
  /** Default: warnings and faults, on stderr. */
  readonly log?: Log;
  /** Where Prometheus may ask. Default: nowhere. */
  readonly metrics?: MetricsAddress;
  /** How long it goes on serving once `close` has made it unready. */
  readonly drainMs?: number;
  /** Hears of faults, in place of the log. */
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
  readonly metricsPort: number | null;
  /** Resolves within `drainMs` and `limits.stopMs`, even if the database hangs. */
  close(): Promise<void>;
}

function infoAt({ reach, linkBase, port }: Address): Info {
  const { version } = packageManifest();
  return { protocol: PROTOCOL_VERSION, version, reach, linkBase, port, bots: [...BOT_NAMES] };
}

async function addPlugins(app: FastifyInstance, { clientOf }: House): Promise<void> {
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
  const { db, host = '127.0.0.1', catalog = bundledCatalog() } = options;
  const { log, metrics, traffic, report, flush } = openWatch(options.log, options.report);
  const exposure: Exposure = {
    host,
    publicUrl: options.publicUrl === undefined ? null : parsePublicUrl(options.publicUrl),
  };
  const trustProxy = proxiesIn(options.trustProxy ?? []);
  const clientOf = clientsUnder(options.secret);
  if (options.playsLab === false && typeof db === 'string' && !isPostgres(db))
    throw new InputError("Only on PostgreSQL can the lab's games be left to workers.");
  const limits = { ...LIMITS, ...options.limits };
  const store = timedStore(typeof db === 'string' ? await openStore(db) : db, metrics);
  const node = await Node.join({ store, limits, report, log }).catch(async (error) => {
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
    library: new Library(store, catalog, limits.sets),
    quotas: new Quotas({ store, limits, report }),
    clientOf,
    think: bots.think,
    chance: chanceFrom(options.seed),
    botDelayMs: options.botDelayMs ?? BOT_DELAY_MS,
    limits,
    now: options.now ?? (() => performance.now()),
    report,
    log,
    metrics,
    traffic,
  };
  const rooms = new Rooms(house);
  const matches = openMatchPool(limits.botMatchMs, report);
  const events = new Events(house, rooms, options.playMatch ?? matches.play);
  const pruner = new Pruner(house, options.retention);
  const app = Fastify({ bodyLimit: BODY_BYTES, requestTimeout: REQUEST_MS, forceCloseConnections: true, trustProxy });
  let closing: Promise<void> | undefined;
  let phase: Phase = 'starting';
  let metricsPort: MetricsPort | undefined;
  const shutDown = async (): Promise<void> => {
    const drainMs = phase === 'serving' ? (options.drainMs ?? 0) : 0;
    phase = 'stopping';
    log.info({ drainMs }, 'Stopping');
    if (drainMs > 0) await sleep(drainMs);
    // A proxy tries another node when its connection is refused, whatever the request.
    app.server.close();
    await stopInStages(house, {
      requests: [() => traffic.close(), () => pruner.close()],
      tables: [() => events.close(), () => matches.close(), () => rooms.close(), () => node.leave()],
      sockets: [() => app.close(), async () => metricsPort?.close(), () => bots.close(), () => house.quotas.close()],
      database: [() => store.close()],
    });
    flush();
    log.info('Stopped');
  };
  const close = (): Promise<void> => {
    closing ??= shutDown();
    return closing;
  };
  try {
    let info: Info | undefined;
    const door = new Door(limits, clientOf);
    door.guard(app.server, trustProxy);
    await addPlugins(app, house);
    addFrontDoor(app, house, () => phase);
    addGuards(app, exposure, house);
    addRoutes(app, door, rooms, house, () => {
      info ??= infoAt(addressOf(host, portOf(app), exposure.publicUrl));
      return info;
    });
    addEventRoutes(app, door, events, house);
    app.register(async (scope) => addSetRoutes(scope, house));
    addLabRoutes(app, house, options.playsLab ?? true);
    await addClientFiles(app, options.clientDir ?? packagePath('dist/web'));
    const port = await listen(app, host, options.port);
    metrics.gauge('tables_in_memory', 'Tables whose game is in memory.', () => rooms.size);
    metrics.gauge('sockets', 'Open WebSockets.', () => app.websocketServer.clients.size);
    metrics.gauge('ready', '1 while /readyz says so.', () => Number(whyUnready(phase, house) === null));
    metricsPort = options.metrics && (await openMetricsPort(metrics, options.metrics));
    await Promise.all([rooms.resume(), events.resume()]);
    phase = 'serving';
    const database = typeof db === 'string' ? nameOfDatabase(db) : undefined;
    log.info({ version: packageManifest().version, host, port, metricsPort: metricsPort?.port, database }, 'Started');
    pruner.start();
    return {
      ...addressOf(host, port, exposure.publicUrl),
      openTable: (opening) => rooms.open(opening),
      settledGame: async (table, key) => rooms.at(table).settledFor(key),
      tablesInMemory: () => rooms.size,
      metricsPort: metricsPort?.port ?? null,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
