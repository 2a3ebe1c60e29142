import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { replaySchema } from '../../src/protocol/wire/http.ts';
import { LIMITS } from '../../src/server/limits.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { instant } from '../support/positions.ts';
import { stage, staged, times, use } from '../support/staged-table.ts';
import { testStore } from '../support/stores.ts';
import { duel, getJson, testServer } from '../support/test-server.ts';

test('a replay that its server never wrote is written by the next, unasked, though a rematch has begun', async () => {
  const db = join(scratchFolder({}), 'manafold.db');
  const first = await testServer({ db, limits: { leaseMs: 100 * LIMITS.leaseMs } });
  const [ada, ben] = await duel(first.url);
  await ada.client.must({ type: 'concede', game: 1 });
  const { replay } = ada.client.state.table;
  for (const { client } of [ada, ben]) await client.must({ type: 'rematch', game: 1 });
  await first.close();
  const store = await testStore(db);
  expect(await store.replay(replay)).toHaveProperty('record');

  const { url } = await testServer({ db: { ...store, close: async () => {} } });
  await vi.waitFor(async () => expect(await store.replay(replay)).toHaveProperty('body'), {
    timeout: 60_000,
    interval: 200,
  });
  const { frames } = replaySchema.parse(await getJson(`${url}/api/replays/${replay}`));
  expect(frames.at(-1).view.result).toMatchObject({ kind: 'win', winner: ben.seat });
});

test('a replay whose moves are damaged before it is written is refused as unreadable, each time', async () => {
  const store = await testStore(join(scratchFolder({}), 'manafold.db'));
  const { url } = await testServer({ db: { ...store, close: async () => {}, moves: async () => [Buffer.from('?')] } });
  const [ada] = await duel(url);
  await ada.client.must({ type: 'concede', game: 1 });
  const ask = async () => (await fetch(`${url}/api/replays/${ada.client.state.table.replay}`)).status;
  expect([await ask(), await ask()]).toEqual([409, 409]);
});

const nested = (depth) => (depth === 0 ? 1 : { per: { type: 'creature', power: { min: nested(depth - 1) } } });
const abilities = [{ kind: 'static', subject: 'this', defining: true, change: { base: { power: nested(3) } } }];
const counter = { version: 1, name: 'Counter', types: ['creature'], power: '*', toughness: 1, abilities };

test('a table whose libraries are too much work from the start is refused', async () => {
  const seats = [{ battlefield: times(10, 'Llanowar Elves'), library: Array(200).fill(counter) }, {}];
  await expect(stage(await testServer(), staged(seats, { limits: { effort: 50_000 } }))).rejects.toThrow(
    'The game could not begin: its cards took too long to work out.',
  );
});

test.each([
  [1, 200, { frames: expect.any(Array) }],
  [200, 409, { error: 'The cards of this game take too long to work out for a replay.' }],
])(
  'a game whose library holds %i of a card that is hard to work out has a replay with status %i',
  async (count, status, body) => {
    // With no creature to count, the game begins cheaply.
    const swarm = instant({
      do: 'create',
      token: { types: ['creature'], subtypes: ['Elf'], power: 1, toughness: 1 },
      amount: 10,
    });
    const seats = [{ hand: [swarm, 'Plains'], library: Array(count).fill(counter) }, {}];
    const server = await testServer();
    const { ada } = await stage(server, staged(seats, { limits: { effort: 50_000 } }));
    await use(ada, swarm.name);
    await ada.until(({ game }) => game.view.battlefield.length === 10);
    await ada.must({ type: 'concede', game: 1 });
    expect(ada.game.view.result).toMatchObject({ kind: 'win', winner: 1 });
    const response = await fetch(`${server.url}/api/replays/${ada.state.table.replay}`);
    expect([response.status, await response.json()]).toMatchObject([status, body]);
  },
);
