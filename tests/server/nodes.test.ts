// Several nodes on one database. Those in tests/faults are processes that really die.
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { lobbySchema } from '../../src/protocol/wire/http.ts';
import type { Think } from '../../src/server/bots/pool.ts';
import solve from '../../src/server/bots/worker.ts';
import type { ServerOptions } from '../../src/server/index.ts';
import type { Store } from '../../src/server/store/store.ts';
import { DRAFT, hostEvent, joinEvent, sealed } from '../support/event-client.ts';
import { DATABASES, freshPostgres, skipsPostgres } from '../support/postgres.ts';
import { Client } from '../support/protocol-client.ts';
import { lives, logOf, offerFor, reenter, stage, staged, use } from '../support/staged-table.ts';
import { testStore } from '../support/stores.ts';
import { getJson, host, join, newTable, PERSON, testServer } from '../support/test-server.ts';

const SHOCKER = { battlefield: ['Mountain', 'Mountain'], hand: ['Shock', 'Shock'] };
const MINUTE = 60_000;
const QUICK = { beatMs: 20 };
const NEVER = { beatMs: 3_600_000, leaseMs: 7_200_000 };
const forever = () => new Promise<never>(() => {});

/** A node whose way to the database can be cut, and watched. */
async function nodeOn(db: string, options: Partial<ServerOptions> = {}) {
  const store = await testStore(db);
  const link = { isCut: false, wholeReads: 0 };
  const through = Object.entries(store).map(([name, method]) => [
    name,
    (...given: unknown[]) => {
      if (name === 'load' && given[2] === undefined) link.wholeReads++;
      return link.isCut && name !== 'hint' ? Promise.reject(new Error('Cut off')) : method(...given);
    },
  ]);
  const linked: Store = { ...Object.fromEntries(through), labQueue: store.labQueue, close: async () => {} };
  return { ...(await testServer({ db: linked, limits: QUICK, ...options })), link };
}

describe.each(DATABASES)('nodes on $name', ({ fresh }) => {
  test('show one match to people on each, and read only what is new', async () => {
    const db = await fresh();
    const [one, two] = [await nodeOn(db), await nodeOn(db)];
    const ada = await host(one.url, newTable([PERSON], { bestOf: 3 }, { bundled: 'stampede' }));
    const ben = await join(two.url, ada, 'Ben', { bundled: 'spellfire' });
    const clients = [ada.client, ben.client];
    await ada.client.until(({ game }) => game);
    await Promise.all(clients.map((client) => client.play()));
    for (const client of clients) await client.must({ type: 'ready', game: 1 });
    for (const client of clients) await client.until(({ table }) => table.game === 2);
    await ada.client.must({ type: 'concede_match', game: 2 });
    await ben.client.until(({ table }) => table.status === 'finished');

    const afresh = await Client.enter((await nodeOn(db)).url, ben.table, ben.token);
    expect([ben.client.game, ben.client.log]).toEqual([afresh.game, afresh.log]);
    expect(one.link.wholeReads + two.link.wholeReads).toBeLessThan(4);
  });

  test('share chat, undo and who is connected, in the lobby too', async () => {
    const db = await fresh();
    const [one, two] = [await nodeOn(db), await nodeOn(db)];
    const { ada, ben: left, ...opened } = await stage(one, staged([SHOCKER, {}]), { access: 'open' });
    await left.close();
    const ben = await Client.enter(two.url, opened.table, opened.tokens[1]);
    await Client.enter(two.url, opened.table);
    await ada.until(({ table }) => table.seats[1].connected && table.spectators === 1);
    expect(lobbySchema.parse(await getJson(`${one.url}/api/tables`)).tables).toMatchObject([
      { seats: [{ connected: true }, { connected: true }], spectators: 1 },
    ]);

    await use(ada, 'Shock', { target: 1 });
    await ada.decision();
    await ada.must({ type: 'undo', seq: ada.game.seq });
    await ben.until(({ game }) => game?.undo);
    await ben.must({ type: 'undo_vote', agree: true });
    await ben.must({ type: 'chat', text: 'Go on' });
    await ada.until(() => ada.chat.length > 0);
    expect([lives(ada), ada.chat]).toEqual([[20, 20], ben.chat]);

    await two.close();
    await ada.until(({ table }) => !table.seats[1].connected && table.spectators === 0);
  });

  test('that have heard nothing apply a request once, and refuse none for being behind', async () => {
    const db = await fresh();
    const store = await testStore(db);
    const deaf = { db: { ...store, onHint: () => {}, close: async () => {} }, limits: NEVER };
    const [one, two] = [await testServer(deaf), await testServer(deaf)];
    const opened = await stage(one, staged([SHOCKER, {}]));
    const { ada } = await reenter(two, opened);
    const request = { type: 'answer', id: 'x', seq: ada.game.seq, answer: await offerFor(ada, 'Shock') } as const;
    await Promise.all([opened.ada.must(request), ada.must(request)]);
    await opened.ada.answer({ kind: 'select', picks: [[1]] });
    await ada.must({ type: 'undo', seq: opened.ada.game.seq });
    expect(logOf(ada).filter((line) => line.startsWith('You cast Shock'))).toHaveLength(1);
  });

  test('leave a bot to the one that drives its table, until that one dies', async () => {
    const db = await fresh();
    const think = vi.fn<Think>(async (puzzle) => solve(puzzle));
    // The driver starts last, since opening a SQLite file ends the leases of those that have it open.
    const two = await nodeOn(db, { think });
    const one = await nodeOn(db, { think: forever, report: () => {}, limits: { ...QUICK, leaseMs: 3000 } });
    const { ada } = await reenter(
      two,
      await stage(one, staged([{}, { hand: ['Forest'] }], { active: 1 }), { bot: true }),
    );
    await sleep(5 * QUICK.beatMs);
    expect(think).not.toHaveBeenCalled();
    one.link.isCut = true;
    await ada.decision();
    expect(logOf(ada)).toContain('Ben plays Forest.');
  });

  test('give no time back to one who changes nodes', async () => {
    const db = await fresh();
    const opened = await stage(await nodeOn(db), staged([SHOCKER, {}]), { clockMinutes: 10, bot: true });
    await sleep(100);
    const { ada } = await reenter(await nodeOn(db), opened);
    await use(ada, 'Shock');
    expect(ada.game.clock?.left[0]).toBeLessThan(10 * MINUTE - 90);
  });

  test.each(['stopped', 'cut off'])('charge no clock for the time in which they were all %s', async (how) => {
    let now = 0;
    const db = await fresh();
    const one = await nodeOn(db, { now: () => now, report: () => {} });
    const startedAt = Date.now();
    const opened = await stage(one, staged([SHOCKER, {}]), { clockMinutes: 10, bot: true });
    await sleep(100);
    if (how === 'stopped') await one.close();
    else {
      one.link.isCut = true;
      await expect.poll(async () => (await fetch(`${one.url}/readyz`)).status).toBe(503);
    }
    await sleep(300);
    now += 100 * MINUTE;
    one.link.isCut = false;

    const { ada } = await reenter(how === 'stopped' ? await nodeOn(db, { now: () => now }) : one, opened);
    const charged = () => 10 * MINUTE - (ada.game.clock?.left[0] ?? 0);
    await ada.until(() => Date.now() - startedAt - charged() > 290);
    if (how === 'stopped') expect(charged()).toBeGreaterThan(90);
    await use(ada, 'Shock', { target: 1 });
    expect(ada.game.view.result).toBeNull();
  });

  test('run one draft, and the round after it', async () => {
    const db = await fresh();
    const playMatch = async () => ({ winner: 0, wins: [1, 0], draws: 0 });
    const [one, two] = [await nodeOn(db, { playMatch }), await nodeOn(db, { playMatch })];
    const ada = await hostEvent(one.url, DRAFT);
    const ben = await joinEvent(ada, 'Ben', two.url);
    await ada.until(({ event }) => event.seats[1].isConnected);
    await ada.must({ type: 'start' });
    await Promise.all([ada, ben].map((each) => each.pickUpTo(45).then(() => each.getReady())));
    await (await ben.atTable()).must({ type: 'concede', game: 1 });
    await ada.until(({ event }) => event.rounds[0]?.some(({ players, result }) => players.includes(1) && result));
    expect([ada.you.pool.length, ada.event.standings.find(({ seat }) => seat === 1)?.points]).toEqual([45, 0]);
  });

  test("finish the bots' matches of an event whose node has gone, with nobody connected", async () => {
    const db = await fresh();
    const playMatch = vi.fn(async () => ({ winner: 0, wins: [1, 0], draws: 0 }));
    await nodeOn(db, { playMatch });
    const one = await nodeOn(db, { playMatch: forever, limits: { ...QUICK, leaseMs: NEVER.leaseMs } });
    await (await hostEvent(one.url, sealed(4), true)).getReady();
    expect(playMatch).not.toHaveBeenCalled();
    await one.close();
    await expect.poll(() => playMatch.mock.calls).toHaveLength(1);
  });

  test('let a game leave memory while people stay connected, and bring it back for news', async () => {
    const db = await fresh();
    const [one, two] = [await nodeOn(db, { limits: { ...QUICK, idleMs: 50 } }), await nodeOn(db)];
    const opened = await stage(one, staged([SHOCKER, {}]));
    const { ada } = await reenter(two, opened);
    await expect.poll(one.tablesInMemory).toBe(0);
    await use(ada, 'Shock', { target: 1 });
    await opened.ada.until(({ game }) => game?.view.players[1].life === 18);
    await expect.poll(one.tablesInMemory).toBe(0);
    await use(opened.ada, 'Shock', { target: 1 });
    // The spell resolves in a move of its own, which either node may show first.
    for (const client of [opened.ada, ada]) await client.until(({ game }) => game?.view.players[1].life === 16);
    expect(opened.ada.log).toEqual(ada.log);
  });
});

test.skipIf(skipsPostgres)('on PostgreSQL, a move reaches another node without waiting for its poll', async () => {
  const db = await freshPostgres();
  const [one, two] = [await nodeOn(db, { limits: NEVER }), await nodeOn(db, { limits: NEVER })];
  const opened = await stage(one, staged([SHOCKER, {}]));
  const { ben } = await reenter(two, opened);
  await use(opened.ada, 'Shock', { target: 1 });
  expect((await ben.until(({ game }) => game?.view.players[1].life === 18)).role).toBe('player');
});
