// What `npm run faults` brings about by chance, each brought about on purpose.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bundledCatalog } from '../../src/catalog/lookup.ts';
import { ratingOf } from '../../src/limited/rating.ts';
import { parseStock } from '../../src/server/limited/stock.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { hostEvent, sealed } from '../support/event-client.ts';
import { Client } from '../support/protocol-client.ts';
import { lives, stage, staged, use } from '../support/staged-table.ts';
import { host, newTable, PERSON, post, testServer } from '../support/test-server.ts';

const TOKEN = 'a-token-that-the-client-has-drawn';

async function replies(url: string, body: object) {
  const reply = async () => (await post(url, body)).json();
  return [await reply(), await reply()];
}

test('a seat whose reply was lost is given again for the same token, though the table is full by then', async () => {
  const { url } = await testServer();
  const { table, client } = await host(url, newTable([PERSON]));
  const [path, body] = [
    `${url}/api/tables/${table}/seats`,
    { name: 'Ben', deck: 'random', invite: client.state.you.inviteKey },
  ];
  expect((await post(path, { ...body, token: 'short' })).status).toBe(400);
  expect(await replies(path, { ...body, token: TOKEN })).toEqual(Array(2).fill({ table, seat: 1, token: TOKEN }));
  expect((await post(path, { ...body, token: `${TOKEN}2` })).status).toBe(409);
  expect((await Client.enter(url, table, TOKEN)).state).toMatchObject({ you: { seat: 1 }, game: { seq: 1 } });
});

test('a seat at an event is taken once for one token', async () => {
  const { url } = await testServer();
  const { event, you } = await hostEvent(url, sealed(4));
  const body = { name: 'Ben', invite: you.inviteKey, token: TOKEN };
  expect(await replies(`${url}/api/limited/${event.id}/seats`, body)).toMatchObject([{ seat: 1 }, { seat: 1 }]);
});

test("a late copy of a request to an event does not undo the seat's next one, even after a restart", async () => {
  const db = join(scratchFolder({}), 'games.db');
  const first = await testServer({ db });
  const ada = await hostEvent(first.url, sealed(2), true);
  const old = { id: 'old', type: 'deck', cards: ['Forest'] } as const;
  await ada.must(old);
  await ada.must({ type: 'deck', cards: ['Island'] });
  await first.close();
  const back = await ada.again((await testServer({ db })).url);
  await back.must(old);
  expect(back.you.deck).toEqual(['Island']);
});

test("a node that takes over an event reads its cards' ratings, and does not work them out", async () => {
  const store = await openSqlite(':memory:');
  const { event } = await hostEvent((await testServer({ db: store })).url, sealed(2));
  const stock = JSON.parse(await store.loadStock(JSON.parse((await store.loadEvent(event.id)).record).stock));
  const shock = stock.cards.find(({ definition }) => definition.name === 'Shock');
  expect(shock.rating).toBe(ratingOf(bundledCatalog().get('Shock')));
  // Another definition, so that the catalog's own keeps its rating.
  const cards = [{ ...shock, definition: { ...shock.definition, cost: '{9}' }, rating: 77 }];
  expect(ratingOf(parseStock(JSON.stringify({ ...stock, cards }), bundledCatalog()).catalog.get('Shock'))).toBe(77);
});

test('a machine that freezes for an hour in the middle of a move does not end the game', async () => {
  let [time, leap] = [0, 0];
  const now = () => {
    time += leap;
    return time;
  };
  const server = await testServer({ now, limits: { runMs: 20_000 } });
  const { ada } = await stage(server, staged([{ battlefield: ['Mountain'], hand: ['Shock'] }, {}]));
  leap = 3_600_000;
  await use(ada, 'Shock');
  leap = 0;
  await ada.answer({ kind: 'select', picks: [[1]] });
  await ada.until(() => lives(ada)[1] === 18);
  expect(ada.game.view.result).toBeNull();
});
