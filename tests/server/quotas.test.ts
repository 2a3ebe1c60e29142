import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join as joinPath } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { RUNAWAYS } from '../../bench/runaway-cards.mjs';
import { clientsUnder } from '../../src/server/http/client.ts';
import { LIMITS } from '../../src/server/limits.ts';
import { Quotas } from '../../src/server/quotas/quotas.ts';
import { TimeShare } from '../../src/server/quotas/time-share.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { makeSetFile } from '../../src/sets/set.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { setOf } from '../support/custom-sets.ts';
import { DRAFT, hostEvent, joinEvent, sealed } from '../support/event-client.ts';
import { DATABASES } from '../support/postgres.ts';
import { Client } from '../support/protocol-client.ts';
import { adding, change, sandbox } from '../support/sandbox.ts';
import { Owner } from '../support/set-client.ts';
import { BOT, duel, host, newTable, PERSON, post, testServer } from '../support/test-server.ts';

const TRINKET = { version: 1, name: 'Trinket', cost: '{1}', types: ['artifact'] } as const;
const TRINKETS = makeSetFile(setOf(TRINKET));
/** A request with no such header is from the proxy's own address, and so from another client. */
const BEHIND_PROXY = { trustProxy: ['127.0.0.1'] };
const NEIGHBOR = { 'x-forwarded-for': '198.51.100.7' };
const OWN = clientsUnder()({ ip: '127.0.0.1' });

async function outcome(request: Promise<Response>): Promise<string> {
  const response = await request;
  return response.ok ? 'ok' : `${response.status} ${(await response.json()).error}`;
}

const openTable = (url: string, headers = {}) => outcome(post(`${url}/api/tables`, newTable([PERSON]), headers));
const openEvent = (url: string) =>
  outcome(post(`${url}/api/limited`, { name: 'Ada', options: sealed(2), start: false }));
const makeSet = (url: string, headers = {}) => outcome(post(`${url}/api/sets`, { name: 'Mine' }, headers));

test('eight friends behind one router draft and sit down to play, and meet no default limit', async () => {
  const { url } = await testServer({ limits: LIMITS });
  const friends = [await hostEvent(url, DRAFT)];
  for (let count = 1; count < DRAFT.seats; count++) friends.push(await joinEvent(friends[0], `Friend ${count}`));
  await friends[0].must({ type: 'start' });
  const tables = await Promise.all(
    friends.map(async (friend) => {
      await friend.pickUpTo(45);
      await friend.getReady();
      return friend.atTable();
    }),
  );
  expect(tables.map(({ state }) => state.table.status)).toEqual(Array(8).fill('playing'));
  expect(await Promise.all(friends.map(() => openTable(url)))).toEqual(Array(8).fill('ok'));
});

describe("a client's tables", () => {
  test('are limited with its sandboxes and rematches, and one that ends makes room', async () => {
    const { url } = await testServer({ ...BEHIND_PROXY, limits: { tablesPerClient: 2 } });
    const [game, trial] = [await host(url, newTable([BOT])), await sandbox(url, TRINKET)];
    expect(await openTable(url)).toMatch(
      /^429 Your network has 2 unfinished tables.*concede.*15 minutes.*tablesPerClient/,
    );
    expect(await outcome(post(`${url}/api/sandboxes`, { name: 'Ada', card: TRINKET }))).toMatch(/^429/);
    expect(await openTable(url, NEIGHBOR)).toBe('ok');
    await trial.client.must({ type: 'restart', game: 1 });

    await game.client.must({ type: 'concede', game: 1 });
    const waiting = await host(url, newTable([PERSON]));
    expect(await game.client.request({ type: 'rematch', game: 1 })).toMatchObject({ code: 'limit' });
    await waiting.client.must({ type: 'leave' });
    await game.client.must({ type: 'rematch', game: 1 });
    expect(await openTable(url)).toMatch(/^429/);
  });

  test('stop counting once they are abandoned, and can still be played', async () => {
    const { url } = await testServer({ limits: { tablesPerClient: 1, quietMs: 1 } });
    const { client } = await host(url, newTable([BOT]));
    await expect.poll(() => openTable(url)).toBe('ok');
    await client.must({ type: 'concede', game: 1 });
  });

  test('do not include one that was refused, or one that it only joined', async () => {
    const { url } = await testServer({ ...BEHIND_PROXY, limits: { tablesPerClient: 1 } });
    expect(await outcome(post(`${url}/api/tables`, newTable([BOT], {}, { list: '1 Nothing' })))).toMatch(/^400/);
    const { table } = await (await post(`${url}/api/tables`, newTable([PERSON], { access: 'open' }), NEIGHBOR)).json();
    expect(await outcome(post(`${url}/api/tables/${table}/seats`, { name: 'Ben', deck: 'random' }))).toBe('ok');
    expect(await openTable(url)).toBe('ok');
  });

  test.each(DATABASES)(
    'are counted across nodes that are asked at once, and a restart, on $name',
    async ({ fresh }) => {
      const options = { db: await fresh(), limits: { tablesPerClient: 3 } };
      const nodes = [await testServer(options), await testServer(options)];
      const outcomes = await Promise.all(nodes.flatMap(({ url }) => Array.from({ length: 5 }, () => openTable(url))));
      // Two nodes that want the last place at the same moment may both give way.
      for (let count = 0; count < 3; count++) outcomes.push(await openTable(nodes[0].url));
      expect(outcomes.filter((each) => each === 'ok')).toHaveLength(3);
      await Promise.all(nodes.map((node) => node.close()));
      expect(await openTable((await testServer(options)).url)).toMatch(/^429/);
    },
  );

  test('are kept under a hash that needs the secret, and its address is stored nowhere', async () => {
    const [secret, neighbor] = ['s'.repeat(32), { ip: NEIGHBOR['x-forwarded-for'] }];
    await expect(testServer({ secret: secret.slice(1) })).rejects.toThrow('fewer than 32 characters');
    const db = joinPath(scratchFolder({}), 'manafold.db');
    const server = await testServer({ ...BEHIND_PROXY, db, secret });
    await openTable(server.url, NEIGHBOR);
    await server.close();
    const bytes = [db, `${db}-wal`].map((file) => readFileSync(file, { encoding: 'latin1', flag: 'a+' })).join();
    expect(bytes.includes(clientsUnder(secret)(neighbor))).toBe(true);
    expect([clientsUnder()(neighbor), neighbor.ip, secret].filter((each) => bytes.includes(each))).toEqual([]);
  });
});

test("a client's events are limited, but not by its tables, and leaving one makes room", async () => {
  const { url } = await testServer({ limits: { eventsPerClient: 1, tablesPerClient: 1 } });
  await openTable(url);
  const ada = await hostEvent(url, sealed(2), true);
  expect(await openEvent(url)).toMatch(/^429 Your network has 1 unfinished event,.*eventsPerClient/);
  await ada.getReady();
  await (await ada.atTable()).must({ type: 'concede', game: 1 });
  await ada.until(({ event }) => event.stage === 'finished');
  const waiting = await hostEvent(url, sealed(2));
  await waiting.request({ type: 'leave' }).catch(() => {});
  expect(await openEvent(url)).toBe('ok');
});

test("a client's sets are limited, made or imported, and deleting one makes room", async () => {
  const { url } = await testServer({ ...BEHIND_PROXY, limits: { setsPerClient: 1 } });
  const owner = await Owner.of(url, TRINKETS);
  expect(await makeSet(url)).toMatch(/^429 .*Delete one.*setsPerClient/);
  await expect(Owner.of(url, TRINKETS)).rejects.toThrow('setsPerClient');
  expect(await makeSet(url, NEIGHBOR)).toBe('ok');
  await owner.delete();
  expect(await makeSet(url)).toBe('ok');
});

describe('what a client stores in a day', () => {
  const MOST = 10_000_000;
  const limits = { dailyBytesPerClient: MOST, chatBurst: 1000 };

  /** The bytes that are charged for it, as the next server on the same file finds them. */
  async function chargeFor(use: (url: string) => Promise<unknown>): Promise<number> {
    const db = joinPath(scratchFolder({}), 'manafold.db');
    const server = await testServer({ db });
    await use(server.url);
    await server.close();
    const store = await openSqlite(db);
    return store.intakeOf(OWN).finally(() => store.close());
  }

  test('includes each edition of a set that a table pins, once', async () => {
    const pinning = (tables: number) => async (url: string) => {
      const { id } = await Owner.of(url, TRINKETS);
      for (let count = 0; count < tables; count++)
        await host(url, newTable([PERSON], { set: id }, { bundled: 'skyward' }));
    };
    const [set, once, twice] = [await chargeFor(pinning(0)), await chargeFor(pinning(1)), await chargeFor(pinning(2))];
    expect(set).toBeGreaterThan(JSON.stringify(TRINKET).length);
    expect(once - set - (twice - once)).toBe(set);
  });

  test("includes its bots' moves and the replay", async () => {
    const bots = async (url: string) => (await host(url, newTable([BOT, BOT]))).client;
    const begun = await chargeFor(bots);
    const played = await chargeFor(async (url) => {
      const client = await bots(url);
      await client.must({ type: 'concede', game: 1 });
      await client.until(({ table }) => table.replay);
    });
    expect(played - begun).toBeGreaterThan(50_000);
  });

  test('first stops what is new and what a game can do without, then play, and never a concession', async () => {
    const store = await openSqlite(':memory:');
    const { url } = await testServer({ ...BEHIND_PROXY, db: store, limits });
    const owner = await Owner.of(url, TRINKETS);
    const [ada, ben] = await duel(url);
    const asked = () => (ada.client.game.decision ? ada : ben).client;
    const keep = () =>
      asked().request({ type: 'answer', seq: asked().game.seq, answer: { kind: 'confirm', yes: false } });

    await store.addIntake(new Map([[OWN, MOST]]));
    for (const refused of [await openTable(url), await openEvent(url), await makeSet(url)])
      expect(refused).toMatch(/^429 .*can be played on.*midnight UTC.*dailyBytesPerClient/);
    expect((await owner.change({ type: 'remove', card: owner.fingerprintOf('Trinket') })).status).toBe(429);
    for (const request of [{ type: 'chat', text: 'Hi' }, { type: 'forget' }] as const)
      expect(await ada.client.request(request)).toMatchObject({ code: 'limit' });
    expect(await openTable(url, NEIGHBOR)).toBe('ok');
    expect(await keep()).toMatchObject({ type: 'ack' });

    await store.addIntake(new Map([[OWN, MOST]]));
    expect(await openTable(url)).toMatch(/Your games are kept/);
    expect(await keep()).toMatchObject({ code: 'limit' });
    await ada.client.must({ type: 'concede', game: 1 });
    expect((await owner.delete()).status).toBe(204);
  });

  test('is reached by chat alone', async () => {
    const { url } = await testServer({ limits: { ...limits, dailyBytesPerClient: 40_000 } });
    const { client } = await host(url, newTable([PERSON]));
    const replies = [];
    for (let count = 0; count < 100; count++)
      replies.push(await client.request({ type: 'chat', text: 'x'.repeat(300) }));
    expect([replies.at(0), replies.at(-1)]).toMatchObject([{ type: 'ack' }, { code: 'limit' }]);
  });
});

describe("a client's connections", () => {
  /** It says nothing. Resolves to the refusal, or to the socket once that has answered a ping. */
  async function knock(url: string, path: string, headers = {}) {
    const socket = new WebSocket(`${url.replace('http', 'ws')}${path}`, { headers });
    onTestFinished(() => socket.terminate());
    socket.on('open', () => socket.send('{"type":"ping"}'));
    const [data] = await once(socket, 'message');
    return { socket, ...JSON.parse(data) };
  }

  test('are limited over both routes before any hello, as are all of a node', async () => {
    const { url } = await testServer({ ...BEHIND_PROXY, limits: { socketsPerClient: 2, sockets: 3 } });
    const [first, second] = [await knock(url, '/ws'), await knock(url, '/ws/limited')];
    expect([first.type, second.type]).toEqual(['pong', 'pong']);
    for (const path of ['/ws', '/ws/limited'])
      expect(await knock(url, path)).toMatchObject({
        code: 'limit',
        message: expect.stringContaining('socketsPerClient'),
      });
    expect((await knock(url, '/ws', NEIGHBOR)).type).toBe('pong');
    expect((await knock(url, '/ws', NEIGHBOR)).message).toMatch(/server is full/);
    first.socket.terminate();
    await expect.poll(async () => (await knock(url, '/ws')).type).toBe('pong');
  });

  test.each([
    ['are limited when they send nothing at all', {}, false],
    ["are not limited when they are a proxy's", BEHIND_PROXY, true],
  ])('%s', async (_, options, isLetIn) => {
    const { url, port } = await testServer({ ...options, limits: { connectionsPerClient: 1 } });
    const silent = connect(port, '127.0.0.1');
    await once(silent, 'connect');
    const tryOne = () =>
      Client.connect(url).then(
        () => true,
        () => false,
      );
    expect(await tryOne()).toBe(isLetIn);
    silent.destroy();
    await expect.poll(tryOne).toBe(true);
  });
});

test("what a client's runaway card does by itself waits for that client's share of time, and nobody else does", async () => {
  const limits = { moveMs: 2, gameSteps: 1e6 };
  const { url } = await testServer({ ...BEHIND_PROXY, limits });
  const spend = vi.spyOn(TimeShare.prototype, 'spend');
  onTestFinished(() => spend.mockRestore());
  const { client } = await sandbox(url, RUNAWAYS.life.card);
  await change(client, adding('own', 'battlefield', 0));
  await client.answer({ kind: 'pass' });
  const charges = spend.mock.calls.length;
  await expect.poll(() => spend.mock.calls.length).toBeGreaterThan(charges + 10);

  // As if its tables had taken hours. One piece of work counts for five seconds at most.
  const [share] = spend.mock.contexts.slice(-1);
  for (let piece = 0; piece < 20_000; piece++) share.spend(5000);
  expect(await openTable(url, NEIGHBOR)).toBe('ok');
  const ownCharges = () => spend.mock.contexts.filter((each) => each === share).length;
  const stoppedAt = ownCharges();
  for (let count = 0; count < 5; count++) expect(await openTable(url, NEIGHBOR)).toBe('ok');
  expect([ownCharges(), client.game.view.result]).toEqual([stoppedAt, null]);
});

test('openings that are refused use up the share of time too, since each is written down first', async () => {
  const store = await openSqlite(':memory:');
  const quotas = new Quotas({ store, limits: { ...LIMITS, workMsPerSecond: 0.001 }, report: () => {} });
  onTestFinished(() => quotas.close().then(store.close));
  const refuse = vi.fn((_payer) => Promise.reject(new Error('Refused.')));
  const open = (client: string) => quotas.open({ client, kind: 'tables' }, refuse, String).catch(() => {});
  await open('eager');
  void open('eager');
  await open('other');
  await setImmediate();
  expect(refuse.mock.calls.map(([{ client }]) => client)).toEqual(['eager', 'other']);
});
