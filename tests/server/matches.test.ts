import { join as joinPath } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { TableOptions } from '../../src/protocol/wire/table.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { Client } from '../support/protocol-client.ts';
import { BOT, host, join, newTable, PERSON, testServer, watch } from '../support/test-server.ts';

const MINUTE = 60_000;
const ADAS = { list: '// NAME: Secret plan\n56 Mountain\n4 Shock\n\nSideboard\n4 Lava Axe\n11 Swamp' };
const SIDEBOARDED = [
  { name: 'Mountain', count: 56 },
  { name: 'Lava Axe', count: 4 },
];

/** Ada has lost the first game. */
async function afterOneGame(url: string, options: Partial<TableOptions> = {}) {
  const ada = await host(url, newTable([PERSON], { format: 'constructed', bestOf: 3, ...options }, ADAS));
  const ben = await join(url, ada, 'Ben', { list: '60 Island' });
  await ada.client.must({ type: 'concede', game: 1 });
  await ben.client.until(({ table }) => table.status === 'sideboarding');
  return { ada, ben };
}

function deckOf({ state }: Client): Record<string, number> {
  const pool = state.you?.sideboarding?.pool ?? [];
  return Object.fromEntries(pool.filter(({ deck }) => deck > 0).map(({ card, deck }) => [card.name, deck]));
}

describe('a best of three', () => {
  test('lets the loser choose who plays first (CR 103.1), and ends at two wins', async () => {
    const { ada, ben } = await afterOneGame((await testServer()).url);
    expect(ada.client.state.table.match).toMatchObject({ games: [{ winner: 1 }], chooser: 0, winner: null });
    await ada.client.must({ type: 'ready', game: 1, playFirst: false });
    expect(ada.client.state.table.status).toBe('sideboarding');
    await ben.client.must({ type: 'ready', game: 1, playFirst: false });
    expect(ben.client.game.view).toMatchObject({ turn: 0, active: 1, result: null });

    await ben.client.must({ type: 'concede', game: 2 });
    await ada.client.must({ type: 'ready', game: 2 });
    await ben.client.must({ type: 'ready', game: 2 });
    expect(ben.client.game.view.active).toBe(1);
    await ben.client.must({ type: 'concede', game: 3 });
    const { status, match } = ben.client.state.table;
    expect([status, match.winner, match.games.map(({ winner }) => winner)]).toEqual(['finished', 0, [1, 0, 0]]);
    expect(new Set(match.games.flatMap(({ replay }) => replay ?? [])).size).toBe(3);
  });

  test('keeps the pool the same and the deck legal', async () => {
    const { ada } = await afterOneGame((await testServer()).url);
    const refusal = async (cards: Record<string, number>) => {
      const counts = Object.entries(cards).map(([name, count]) => ({ name, count }));
      const reply = await ada.client.request({ type: 'ready', game: 1, cards: counts });
      return reply.type === 'error' ? reply.message : null;
    };
    expect(await refusal({ Mountain: 57, Murder: 3 })).toMatch(/56 of "Mountain", not 57.*0 of "Murder", not 3/);
    expect(await refusal({ Mountain: 56, Shock: 3 })).toMatch(/at least 60 cards.*at most 15 cards/);
    expect(ada.client.state.table.seats[0]?.isReady).toBe(false);
    expect(await refusal({ Mountain: 56, Shock: 4, 'Lava Axe': 1 })).toBeNull();
  });

  test('gives basic lands freely in Limited', async () => {
    const { url } = await testServer();
    const { client } = await host(url, newTable([BOT], { format: 'limited', bestOf: 3 }, ADAS));
    await client.must({ type: 'concede', game: 1 });
    expect(client.state.you?.sideboarding).toMatchObject({ leastInDeck: 40, free: { length: 5 } });
    await client.must({ type: 'ready', game: 1, cards: [{ name: 'Forest', count: 40 }] });
    expect(Object.values(client.game.view.objects).map(({ name }) => name)).toEqual(Array(7).fill('Forest'));
  });

  test('shows nobody a deck, a sideboard or a replay until it is over', async () => {
    const { url } = await testServer();
    const { ada, ben } = await afterOneGame(url);
    const spectator = await watch(url, ada);
    await ada.client.must({ type: 'ready', game: 1, cards: SIDEBOARDED });
    for (const client of [ben.client, spectator]) {
      await client.until(({ table }) => table.seats[0]?.isReady);
      expect(client.raw.join()).not.toMatch(/Secret plan|Lava Axe|Shock|Swamp|Mountain|"replay":"/);
    }
    await ben.client.must({ type: 'concede_match', game: 1 });
    expect(ben.client.state.table).toMatchObject({
      status: 'finished',
      match: { winner: 0, concededBy: 1 },
      seats: [{ deck: { name: 'Secret plan' } }, {}],
      replay: expect.any(String),
    });
  });

  test('outlasts a restart, and a rematch begins with the decks as they were brought', async () => {
    const db = joinPath(scratchFolder({}), 'games.db');
    const first = await testServer({ db });
    const seats = await afterOneGame(first.url);
    await seats.ada.client.must({ type: 'ready', game: 1, cards: SIDEBOARDED });
    await first.close();

    const { url } = await testServer({ db });
    const [ada, ben] = await Promise.all(
      [seats.ada, seats.ben].map((each) => Client.enter(url, each.table, each.token)),
    );
    await ben.must({ type: 'ready', game: 1 });
    await ben.must({ type: 'concede', game: 2 });
    await ada.until(({ table }) => table.match.games.length === 2);
    expect(deckOf(ada)).toEqual({ Mountain: 56, 'Lava Axe': 4 });

    await ada.must({ type: 'concede_match', game: 2 });
    for (const client of [ada, ben]) await client.must({ type: 'rematch', game: 2 });
    await ada.must({ type: 'concede', game: 3 });
    expect([ada.state.table.match.games.length, deckOf(ada)]).toEqual([1, { Mountain: 56, Shock: 4 }]);
  });

  test('can be conceded whole during a game, and refuses sideboarding then', async () => {
    const { client } = await host((await testServer()).url, newTable([BOT], { bestOf: 3 }));
    expect(await client.request({ type: 'ready', game: 1 })).toMatchObject({ code: 'illegal' });
    await client.must({ type: 'concede_match', game: 1 });
    expect(client.state.table).toMatchObject({ status: 'finished', match: { winner: 1, games: [{ winner: 1 }] } });
  });

  test('with a clock gives three minutes to sideboard, and then goes on', async () => {
    let now = 0;
    const { ada, ben } = await afterOneGame((await testServer({ now: () => now })).url, { clockMinutes: 25 });
    now += MINUTE;
    await ben.client.must({ type: 'ready', game: 1 });
    expect(ben.client.state.table.match.timeLeft).toBe(2 * MINUTE);
    now += 2 * MINUTE;
    await ben.client.must({ type: 'chat', text: 'Hello?' });
    await ada.client.until(({ table }) => table.game === 2);
    expect(ada.client.game).toMatchObject({ view: { active: 0 }, clock: { left: [25 * MINUTE, 25 * MINUTE] } });
  });
});
