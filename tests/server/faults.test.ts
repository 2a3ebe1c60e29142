import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import type { CardDefinition } from '../../src/language/card.ts';
import { replaySchema } from '../../src/protocol/wire/http.ts';
import type { Think } from '../../src/server/bots/pool.ts';
import { hashOf } from '../../src/server/secrets.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import type { Store } from '../../src/server/store/store.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { Client } from '../support/protocol-client.ts';
import { logOf, offerFor, reenter, stage, staged } from '../support/staged-table.ts';
import { BOT, duel, getJson, host, newTable, testServer } from '../support/test-server.ts';

const SHOCKER = { battlefield: ['Mountain', 'Mountain'], hand: ['Shock', 'Shock'] };
/** The validator would refuse it. */
const BROKEN: CardDefinition = JSON.parse(
  '{"version":1,"name":"Broken","cost":"{0}","types":["sorcery"],"abilities":[{"kind":"spell","effects":[{"do":"explode"}]}]}',
);

async function storeThatFails(fails: () => boolean): Promise<Store> {
  const store = await openSqlite(':memory:');
  return {
    ...store,
    append: (change) => (fails() ? Promise.reject(new Error('The disk is full.')) : store.append(change)),
  };
}

describe('a fault', () => {
  test('in the rules ends that game, with a replay, and no other', async () => {
    const reports: string[] = [];
    const server = await testServer({ report: (what) => reports.push(what) });
    const other = await host(server.url, newTable([BOT]));
    const opened = await stage(server, staged([{ hand: [BROKEN] }, {}]), { bot: true });
    const answer = await offerFor(opened.ada, 'Broken');
    expect(await opened.ada.request({ type: 'answer', seq: opened.ada.game.seq, answer })).toMatchObject({
      code: 'fault',
    });

    const { ada } = await reenter(server, opened);
    expect(ada.game).toMatchObject({ decision: null, view: { result: { kind: 'fault' } } });
    const { frames } = replaySchema.parse(await getJson(`${server.url}/api/replays/${ada.state.table.replay}`));
    expect(frames.at(-1)?.view.result?.kind).toBe('fault');
    await other.client.play();
    expect(other.client.game.view.result?.kind).toBe('win');
    expect(reports).toEqual([expect.stringContaining(opened.table)]);
  });

  test.each<[string, Think]>([
    ['throws', () => Promise.reject(new Error('Lost in thought.'))],
    ['cheats', async () => ({ kind: 'cast', card: 0 })],
  ])('of a bot that %s gives the default answer', async (_, think) => {
    const { client } = await host((await testServer({ think, report: () => {} })).url, newTable([BOT]));
    await client.play();
    expect(client.game.view.result?.kind).toBe('win');
    expect(logOf(client).filter((line) => /^Briar (plays [A-Z]|casts)/.test(line))).toEqual([]);
  });
});

describe('a write that fails', () => {
  test('is neither acknowledged nor shown, and can be sent again', async () => {
    let isFull = false;
    const server = await testServer({ db: await storeThatFails(() => isFull), report: () => {} });
    const { ada, ben } = await stage(server, staged([SHOCKER, {}]));
    const { seq } = ada.game;
    const request = { type: 'answer', id: 'again', seq, answer: await offerFor(ada, 'Mountain') } as const;
    isFull = true;
    expect(await ada.request(request)).toMatchObject({ code: 'fault' });
    expect(await ben.request({ type: 'chat', text: 'Hello?' })).toMatchObject({ code: 'fault' });
    expect([ada.game.seq, ben.game.seq, ben.chat]).toEqual([seq, seq, []]);
    isFull = false;
    await ada.must(request);
    expect(ada.game).toMatchObject({ seq: seq + 1, view: { players: [{ pool: ['R'] }, {}] } });
  });

  test('only after it was committed is shown once it is read back, and is not made again when sent again', async () => {
    const store = await openSqlite(':memory:');
    let losesReply = false;
    const append: Store['append'] = async (change) => {
      const result = await store.append(change);
      if (losesReply) throw new Error('The connection was lost.');
      return result;
    };
    const server = await testServer({ db: { ...store, append }, limits: { beatMs: 50 }, report: () => {} });
    const { ada, ben } = await stage(server, staged([SHOCKER, {}]));
    const { seq } = ada.game;
    const request = { type: 'answer', id: 'again', seq, answer: await offerFor(ada, 'Mountain') } as const;
    losesReply = true;
    expect(await ada.request(request)).toMatchObject({ code: 'fault' });
    await ben.until(({ game }) => game.seq === seq + 1);
    await ada.must(request);
    expect(ada.game).toMatchObject({ seq: seq + 1, view: { players: [{ pool: ['R'] }, {}] } });
  });

  test("of a bot's move is tried again by itself", async () => {
    let writes = 0;
    const server = await testServer({ db: await storeThatFails(() => ++writes === 2), report: () => {} });
    const { ada } = await stage(server, staged([{}, { hand: ['Forest'] }], { active: 1 }), { bot: true });
    await ada.decision();
    expect(logOf(ada).filter((line) => line === 'Ben plays Forest.')).toHaveLength(1);
  });
});

test('an idle table leaves memory, and comes back as it was', async () => {
  const server = await testServer({ limits: { idleMs: 1 } });
  const { client, table, token } = await host(server.url, newTable([BOT]));
  await client.play(undefined, ({ view }) => view.turn > 6);
  await client.close();
  await expect.poll(server.tablesInMemory, { timeout: 30_000 }).toBe(0);
  const again = await Client.enter(server.url, table, token);
  expect([again.game, again.log]).toEqual([client.game, client.log]);
});

test('a bot that was to move goes on after a restart, with nobody connected', async () => {
  const db = join(scratchFolder({}), 'games.db');
  const first = await testServer({ db, think: () => new Promise(() => {}) });
  await stage(first, staged([{}, { hand: ['Forest'] }], { active: 1 }), { bot: true });
  await first.close();
  const think = vi.fn<Think>(() => new Promise(() => {}));
  await testServer({ db, think });
  expect(think.mock.calls).toMatchObject([[{ decision: { seat: 1 }, view: { viewer: 1 } }, {}]]);
});

test("the database holds a token's hash, and never the token", async () => {
  const folder = scratchFolder({});
  const seats = await duel((await testServer({ db: join(folder, 'games.db') })).url);
  await Promise.all(seats.map(({ client }) => client.play()));
  const bytes = Buffer.concat(readdirSync(folder).map((file) => readFileSync(join(folder, file))));
  for (const { token } of seats) expect([bytes.includes(hashOf(token)), bytes.includes(token)]).toEqual([true, false]);
});
