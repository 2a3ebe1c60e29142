// A server on loopback that lasts for one test, and tables at it.
import { expect, onTestFinished } from 'vitest';
import { bundledCatalog } from '../../src/catalog/lookup.ts';
import { type NewTable, type Seated, seatedSchema } from '../../src/protocol/wire/http.ts';
import type { DeckChoice, TableOptions } from '../../src/protocol/wire/table.ts';
import solve from '../../src/server/bots/worker.ts';
import { type RunningServer, type ServerOptions, startServer } from '../../src/server/index.ts';
import { Client } from './protocol-client.ts';

export const PERSON = { kind: 'person' } as const;
export const BOT = { kind: 'bot', bot: 'heuristic', deck: 'random' } as const;
/** A catalog is indexed at its first search, which takes seconds. */
const CATALOG = bundledCatalog();
const UNHURRIED = {
  messagesPerSecond: 1e6,
  messageBurst: 1e6,
  unsentBytes: 2 ** 30,
  moveMs: 1e6,
  runMs: 1e6,
  workMsPerSecond: 1e6,
};

/** Bots think in this thread unless `think` is given as undefined. Any fault fails the test, unless `report` is given. */
export async function testServer(options: Partial<ServerOptions> = {}): Promise<RunningServer> {
  const faults: unknown[] = [];
  const server = await startServer({
    db: ':memory:',
    port: 0,
    catalog: CATALOG,
    botDelayMs: 0,
    seed: 'test',
    think: async (puzzle) => solve(puzzle),
    report: (what, error) => faults.push(what, error),
    ...options,
    limits: { ...UNHURRIED, ...options.limits },
  });
  onTestFinished(async () => {
    await server.close();
    expect(faults).toEqual([]);
  });
  return server;
}

export function post(url: string, body: unknown, headers: Record<string, string> = {}): Promise<Response> {
  return fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
}

export async function getJson(url: string): Promise<unknown> {
  return (await fetch(url)).json();
}

export function newTable(
  others: NewTable['others'],
  options: Partial<TableOptions> = {},
  deck: DeckChoice = 'random',
): NewTable {
  return { name: 'Ada', deck, others, options: { access: 'invitation', clockMinutes: null, undo: false, ...options } };
}

export interface Sitter extends Seated {
  readonly client: Client;
}

async function seated(url: string, response: Response): Promise<Sitter> {
  if (!response.ok) throw new Error(`${response.status}: ${await response.text()}`);
  const seat = seatedSchema.parse(await response.json());
  return { ...seat, client: await Client.enter(url, seat.table, seat.token) };
}

export async function host(url: string, table: NewTable): Promise<Sitter> {
  return seated(url, await post(`${url}/api/tables`, table));
}

export async function join(
  url: string,
  { table, client }: Sitter,
  name = 'Ben',
  deck: DeckChoice = 'random',
): Promise<Sitter> {
  const invite = client.state.you?.inviteKey;
  return seated(url, await post(`${url}/api/tables/${table}/seats`, { name, deck, invite }));
}

export function watch(url: string, { table, client }: Sitter, name?: string): Promise<Client> {
  return Client.enter(url, table, client.state.you?.watchKey, name);
}

/** Two people, with the game begun. */
export async function duel(url: string, options: Partial<TableOptions> = {}): Promise<[Sitter, Sitter]> {
  const ada = await host(url, newTable([PERSON], options));
  const ben = await join(url, ada);
  await ada.client.until(({ game }) => game);
  return [ada, ben];
}
