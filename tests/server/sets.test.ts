import { readdirSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { bundledCatalog } from '../../src/catalog/lookup.ts';
import { reviewSchema } from '../../src/protocol/wire/decks.ts';
import { cardPageSchema, replaySchema } from '../../src/protocol/wire/http.ts';
import type { EventOptions } from '../../src/protocol/wire/limited.ts';
import { madeSetSchema, setImportSchema } from '../../src/protocol/wire/sets.ts';
import { makeSetFile } from '../../src/sets/set.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { beast, beasts, setOf } from '../support/custom-sets.ts';
import { DRAFT, hostEvent, joinEvent, sealed } from '../support/event-client.ts';
import { Client } from '../support/protocol-client.ts';
import { Owner, upload } from '../support/set-client.ts';
import { BOT, getJson, host, join, newTable, PERSON, post, testServer } from '../support/test-server.ts';

const SET = setOf(beast('Mossback'), beast('Shock', 4));
const MOSSBACKS = { list: '20 Mossback\n\nSideboard\n1 Shock' };
const custom = (options: EventOptions, set: string): EventOptions => ({ ...options, set, isCustom: true });
const refusal = async (response: Response) => `${response.status} ${await response.text()}`;

function handOf({ game: { view }, state }: Client) {
  const cards = view.players[state.you?.seat ?? 0]?.hand.map((id) => view.objects[id]) ?? [];
  return [...new Set(cards.map((card) => `${card?.typeLine} ${card?.printedPower} ${card?.isCustom ?? false}`))];
}

describe('a set', () => {
  test("is changed only with its owner's key, which is not stored", async () => {
    const folder = scratchFolder({});
    const server = await testServer({ db: joinPath(folder, 'sets.db') });
    const owner = await Owner.of(server.url, SET);
    const other = madeSetSchema.parse(await (await post(`${server.url}/api/sets`, { name: 'Other set' })).json());
    expect(other.set).toMatchObject({ code: 'OS', size: 0 });
    for (const key of ['', owner.id, other.key]) {
      const attempts = [
        await owner.change({ type: 'remove', card: owner.fingerprintOf('Shock') }, key),
        await upload(`${owner.url}/import`, makeSetFile(setOf(beast('Intruder'))), key),
        await owner.delete(key),
      ];
      expect(attempts.map(({ status }) => status)).toEqual([403, 403, 403]);
      expect(await owner.view(key)).toEqual({ ...owner.imported.set, isOwner: false });
    }
    expect(await getJson(`${owner.url}/file`)).toEqual(SET);
    const stored = readdirSync(folder).map((file) => readFileSync(joinPath(folder, file), 'latin1'));
    expect([owner.id, owner.key].map((text) => stored.join().includes(text))).toEqual([true, false]);
    expect((await owner.delete()).status).toBe(204);
    expect((await fetch(owner.url)).status).toBe(404);
  });

  test('keeps the changes of two windows, and refuses one that would undo the other', async () => {
    const owner = await Owner.of((await testServer()).url, SET);
    const [card, from] = [owner.fingerprintOf('Mossback'), { name: SET.name, code: SET.code }];
    const apart = await Promise.all([
      owner.change({ type: 'put', rarity: 'rare', definition: beast('Newt') }),
      owner.change({ type: 'rarity', card, rarity: 'mythic' }),
      owner.change({ type: 'remove', card: owner.fingerprintOf('Shock') }),
      owner.change({ type: 'rename', from, to: { name: 'Tame Things', code: '' } }),
    ]);
    expect(apart.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
    const file = makeSetFile(setOf(beast('Mossback', 9)));
    const late = [
      await owner.change({ type: 'put', rarity: 'common', definition: beast('Mossback', 9), replaces: card }),
      await owner.change({ type: 'remove', card }),
      await owner.change({ type: 'rename', from, to: { name: 'Late', code: '' } }),
      await upload(`${owner.url}/import?edition=${owner.imported.set.edition}`, file, owner.key),
      await owner.change({ type: 'put', rarity: 'common', definition: beast('newt') }),
    ];
    expect(late.map(({ status }) => status)).toEqual([409, 409, 409, 409, 400]);
    const { name, cards, edition } = await owner.view();
    expect([name, ...cards.map(({ rarity, card }) => `${rarity} ${card.name} ${card.printedPower}`)]).toEqual([
      'Tame Things',
      'mythic Mossback 2',
      'rare Newt 2',
    ]);
    const informed = await upload(`${owner.url}/import?edition=${edition}`, file, owner.key);
    expect(setImportSchema.parse(await informed.json()).outcomes).toMatchObject([{ status: 'replaced' }]);
  });

  test('takes no card that is invalid, too deep, too large or a basic land, and no file that is not a set', async () => {
    const { url } = await testServer({ limits: { sets: 1 } });
    const owner = await Owner.of(url, SET);
    const put = async (definition: unknown) => refusal(await owner.change({ type: 'put', rarity: 'rare', definition }));
    const deep = JSON.parse(`${'['.repeat(500)}${']'.repeat(500)}`);
    expect(await put({ ...beast('Odd'), cost: 'lots' })).toMatch(/^400.*InvalidValue at \$\.cost/);
    expect(await put({ ...beast('Deep'), abilities: deep })).toMatch(/^400.*LimitExceeded/);
    expect(await put(beast('x'.repeat(300_000)))).toMatch(/^413.*256 KB/);
    expect(await put(beast('Forest'))).toMatch(/^400.*basic land/);
    const send = async (file: Uint8Array<ArrayBuffer> | string) =>
      refusal(await upload(`${url}/api/sets/import`, file));
    expect(await send(new Uint8Array([80, 75, 3, 4, 0, 0]))).toMatch(/^400.*Save the spreadsheet as CSV/);
    expect(await send('4 Shock')).toMatch(/^400.*Name column/);
    expect(await send(makeSetFile(SET))).toMatch(/^429.*raise the limit sets/);
    expect((await owner.view()).edition).toBe(owner.imported.set.edition);
  });

  test('refuses what takes longer than its limit, and says so of each card', async () => {
    const hasty = await testServer({ limits: { customCardMs: 1 } });
    const made = madeSetSchema.parse(await (await post(`${hasty.url}/api/sets`, { name: 'Mine' })).json());
    const change = { type: 'put', rarity: 'rare', definition: beast('Slow') };
    const reply = await post(`${hasty.url}/api/sets/${made.set.id}/changes`, change, {
      authorization: `Bearer ${made.key}`,
    });
    expect(await refusal(reply)).toMatch(/^400.*longer than the limit/);
    const { imported } = await Owner.of((await testServer({ limits: { setImportMs: 0 } })).url, SET);
    expect(imported.outcomes.map(({ reason }) => reason)).toEqual(Array(2).fill(expect.stringContaining('ran out')));
  });
});

describe("a set's cards", () => {
  test('are seen by the searches, reviews and tables that name the set, and by no others', async () => {
    const { url } = await testServer();
    const { id } = await Owner.of(url, SET);
    const found = async (query: string) =>
      cardPageSchema
        .parse(await getJson(`${url}/api/cards?${query}`))
        .cards.map(({ types, isCustom }) => [types, isCustom]);
    expect(await found(`q=!shock&set=${id}`)).toEqual([[['creature'], true]]);
    expect(await found(`q=is:custom+set:wld+r:common&set=${id}`)).toHaveLength(2);
    expect(await found(`q=!murder&set=${id}`)).toEqual([[['instant'], undefined]]);
    expect(await found('q=!shock')).toEqual([[['instant'], undefined]]);
    expect(await found('q=mossback')).toEqual([]);

    const deck = { main: [{ name: 'Mossback', count: 20 }], sideboard: [], commander: [] };
    const missing = async (query: string) =>
      reviewSchema.parse(await (await post(`${url}/api/decks/review${query}`, { deck, format: 'casual' })).json())
        .missing;
    expect([(await missing(`?set=${id}`)).length, (await missing('')).length]).toEqual([0, 1]);

    const asking = await host(url, newTable([BOT], { set: id }, { list: '20 Shock' }));
    const plain = await host(url, newTable([BOT], {}, { list: '20 Shock' }));
    expect([asking, plain].map(({ client }) => handOf(client))).toEqual([
      ['Creature — Beast 4 true'],
      ['Instant null false'],
    ]);
    expect(asking.client.state.table.customSet?.shadows).toEqual({ count: 1, names: ['Shock'] });
    expect(await refusal(await post(`${url}/api/tables`, newTable([BOT], {}, MOSSBACKS)))).toMatch(/^400.*Mossback/);
    expect((await post(`${url}/api/tables`, newTable([BOT], { set: 'none' }))).status).toBe(404);

    const tested = async (query: string) =>
      (await post(`${url}/api/lab${query}`, { deck: MOSSBACKS, games: 2 })).status;
    expect([await tested(''), await tested(`?set=${id}`)]).toEqual([400, 201]);
  });

  test("are searched without reading the server's own cards again for each set", async () => {
    const base = bundledCatalog();
    const each = vi.fn(base.each);
    const { url } = await testServer({ catalog: { ...base, each } });
    for (const name of ['Newt One', 'Newt Two']) {
      const { id } = await Owner.of(url, setOf(beast(name)));
      expect(await getJson(`${url}/api/cards?q=is:custom&set=${id}`)).toMatchObject({ cards: [{ name }] });
    }
    expect(each).toHaveBeenCalledTimes(1);
  });

  test('stay as they were for a match, its rematch and its replay, through edits and a restart', async () => {
    const db = joinPath(scratchFolder({}), 'sets.db');
    const first = await testServer({ db });
    const owner = await Owner.of(first.url, SET);
    const host1 = await host(first.url, newTable([PERSON], { set: owner.id, bestOf: 3 }, MOSSBACKS));
    const replaces = owner.fingerprintOf('Mossback');
    await owner.change({ type: 'put', rarity: 'common', definition: beast('Mossback', 7), replaces });
    const later = await host(first.url, newTable([BOT], { set: owner.id }, MOSSBACKS));
    expect(handOf(later.client)).toEqual(['Creature — Beast 7 true']);
    const guest = await join(first.url, host1, 'Ben', MOSSBACKS);
    await owner.delete();
    await first.close();

    const { url } = await testServer({ db });
    const ada = await Client.enter(url, host1.table, host1.token);
    const ben = await Client.enter(url, guest.table, guest.token);
    const OLD = ['Creature — Beast 2 true'];
    expect(handOf(ben)).toEqual(OLD);
    await ada.must({ type: 'concede', game: 1 });
    expect(ada.state.you?.sideboarding?.pool.map(({ card }) => [card.printedPower, card.isCustom])).toEqual([
      ['2', true],
      ['4', true],
    ]);
    for (const client of [ben, ada]) await client.must({ type: 'ready', game: 1 });
    expect(handOf(ada)).toEqual(OLD);
    await ada.must({ type: 'concede', game: 2 });
    const { frames } = replaySchema.parse(await getJson(`${url}/api/replays/${ada.state.table.replay}`));
    const shown = frames.flatMap(({ changed }) => changed.filter(({ name }) => name === 'Mossback'));
    expect(new Set(shown.map(({ printedPower, isCustom }) => `${printedPower} ${isCustom}`))).toEqual(
      new Set(['2 true']),
    );
    await ben.must({ type: 'rematch', game: 2 });
    await ada.must({ type: 'rematch', game: 2 });
    expect([ada.state.table.game, ...handOf(ada)]).toEqual([3, ...OLD]);
  });

  test('are drafted by people and bots from a set of ten, whatever becomes of the set', async () => {
    const db = joinPath(scratchFolder({}), 'sets.db');
    const playMatch = async () => ({ winner: 0, wins: [1, 0], draws: 0 });
    const first = await testServer({ db, playMatch });
    const owner = await Owner.of(first.url, setOf(...beasts(9, 'common'), ...beasts(1, 'rare')));
    const host1 = await hostEvent(first.url, custom(DRAFT, owner.id));
    const guest = await joinEvent(host1);
    await host1.must({ type: 'start' });
    await host1.pickUpTo(1);
    await owner.delete();
    await first.close();

    const { url } = await testServer({ db, playMatch });
    const people = [await host1.again(url), await guest.again(url)] as const;
    await Promise.all(people.map((each) => each.pickUpTo(45).then(() => each.getReady())));
    const [ada] = people;
    expect(ada.you.deck.filter((name) => name === 'Forest')).toHaveLength(17);
    const cards = ada.states.flatMap((state) => state.cards);
    expect(cards.filter(({ isCustom }) => isCustom)).toHaveLength(10);
    const table = await ada.atTable();
    expect(table.state.table.customSet).toEqual(ada.event.customSet);
    expect(handOf(table)).toContain('Creature — Beast 2 true');
  });

  test('make a sealed pool from one card, and none from an empty set', async () => {
    const { url } = await testServer();
    const owner = await Owner.of(url, setOf(beast('Only')));
    expect((await hostEvent(url, custom(sealed(2), owner.id), true)).you.pool).toEqual(Array(90).fill('Only'));
    await owner.change({ type: 'remove', card: owner.fingerprintOf('Only') });
    await expect(hostEvent(url, custom(DRAFT, owner.id))).rejects.toThrow('has no cards yet');
  });
});
