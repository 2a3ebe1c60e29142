// A card is changed, and another removed, between two runs of a server or between two of its nodes.
import { describe, expect, test } from 'vitest';
import { bundledCatalog, type Catalog, catalogOf } from '../../src/catalog/lookup.ts';
import { basicLands } from '../../src/decks/basic-lands.ts';
import type { TableOptions } from '../../src/protocol/wire/table.ts';
import { beast } from '../support/custom-sets.ts';
import { DRAFT, hostEvent } from '../support/event-client.ts';
import { DATABASES } from '../support/postgres.ts';
import { Client, eager } from '../support/protocol-client.ts';
import { BOT, getJson, host, join, newTable, PERSON, post, testServer } from '../support/test-server.ts';
import { seenAtEvent, seenAtTable } from './fixture.ts';
import { dump, load } from './rows.ts';

const NAMES = Array.from({ length: 45 }, (_, index) => `Beast ${index}`);
const RARITIES = ['rare', 'uncommon', 'common', 'common'] as const;
const LISTING = {
  version: 1,
  set: 'old',
  name: 'Old Times',
  cards: NAMES.map((name, index) => ({ name, number: String(index), rarity: RARITIES[index % 4] })),
} as const;
const BEFORE: Catalog = {
  ...bundledCatalog(NAMES.map((name) => beast(name, 6, '{G}'))),
  sets: () => [LISTING],
  printingsOf: (name) => LISTING.cards.filter((card) => card.name === name).map((card) => ({ ...card, set: 'old' })),
};
/** Every other card is gone, with its set. The rest are weaker, and banned. */
const AFTER: Catalog = {
  ...bundledCatalog(NAMES.filter((_, index) => index % 2 === 0).map((name) => beast(name, 1, '{G}'))),
  legalityOf: (name) => (NAMES.includes(name) ? 'banned' : 'legal'),
};
const DECK = { list: '14 Forest\n13 Beast 0\n13 Beast 1' };
const LANDS = { list: '60 Forest' };
const CHIEF = { ...beast('Chief'), supertypes: ['legendary'] } as const;
const AS_BEFORE = ['Beast 0 6', 'Beast 1 6'];

/** Each as its name, its power, and any mark of a custom card. */
function beastsIn(cards): string[] {
  const beasts = cards.filter(({ name }) => NAMES.includes(name));
  return [
    ...new Set<string>(
      beasts.map(({ name, printedPower, isCustom }) => `${name} ${printedPower}${isCustom ? ' custom' : ''}`),
    ),
  ].sort();
}

const beastsShownTo = ({ game }: Client) => beastsIn(Object.values(game.view.objects));

async function beastsInReplay(url: string, { state }: Client): Promise<string[]> {
  const { frames } = await getJson(`${url}/api/replays/${state.table.replay}`);
  return beastsIn(frames.flatMap(({ changed }) => changed));
}

async function firstRun(fresh = DATABASES[0].fresh) {
  const db = await fresh();
  const first = await testServer({ db, catalog: BEFORE });
  const next = async (isStopped = true) => {
    if (isStopped) await first.close();
    return (await testServer({ db, catalog: AFTER, playMatch: () => new Promise(() => {}) })).url;
  };
  const sit = (other, options: Partial<TableOptions> = {}, deck = DECK) =>
    host(first.url, newTable([other], options, deck));
  return { db, first, sit, next };
}

describe('when its cards have changed or gone', () => {
  test('a replay is the same, byte for byte', async () => {
    const { first, sit, next } = await firstRun();
    const { client } = await sit({ ...BOT, deck: LANDS });
    await client.play();
    const replayAt = async (url: string) => (await fetch(`${url}/api/replays/${client.state.table.replay}`)).text();
    const before = await replayAt(first.url);
    const url = await next();
    expect(await replayAt(url)).toBe(before);
    expect(await beastsInReplay(url, client)).toEqual(AS_BEFORE);
  });

  test('a running game is shown and played as before, and so are its replay and its rematch', async () => {
    const { sit, next } = await firstRun();
    const { client, table, token } = await sit({ ...BOT, deck: LANDS });
    await client.play(eager, ({ view }) => view.turn >= 3);
    const before = seenAtTable(client);
    const url = await next();
    const ada = await Client.enter(url, table, token);
    expect(seenAtTable(ada)).toEqual(before);
    await ada.play();
    expect([ada.game.view.result?.winner, (20 - ada.game.view.players[1].life) % 6]).toEqual([0, 0]);
    expect(await beastsInReplay(url, ada)).toEqual(AS_BEFORE);
    await ada.must({ type: 'rematch', game: 1 });
    expect(beastsShownTo(ada)).toEqual(AS_BEFORE);

    const anew = await host(url, newTable([BOT], {}, { list: '40 Beast 0' }));
    expect(beastsShownTo(anew.client)).toEqual(['Beast 0 1']);
  });

  test('a match is sideboarded and goes on, though its cards are now banned', async () => {
    const { sit, next } = await firstRun();
    const deck = { list: '60 Forest\n\nSideboard\n4 Beast 0\n4 Beast 1' };
    const { client, table, token } = await sit({ ...BOT, deck: LANDS }, { format: 'modern', bestOf: 3 }, deck);
    await client.must({ type: 'concede', game: 1 });
    const url = await next();
    const ada = await Client.enter(url, table, token);
    expect(beastsIn(ada.state.you.sideboarding.pool.map(({ card }) => card))).toEqual(AS_BEFORE);
    const cards = ['Forest', 'Beast 0', 'Beast 1'].map((name, index) => ({ name, count: index === 0 ? 52 : 4 }));
    await ada.must({ type: 'ready', game: 1, cards });
    await ada.must({ type: 'concede', game: 2 });
    expect(await beastsInReplay(url, ada)).toEqual(AS_BEFORE);
  });

  test.each(DATABASES)('a waiting table is joined through another node, in $name', async ({ fresh }) => {
    const { sit, next } = await firstRun(fresh);
    const ada = await sit(PERSON);
    const url = await next(false);
    const ben = await join(url, ada, 'Ben', { list: '20 Beast 0\n20 Beast 2' });
    // One name is one card at a table, and what is new to it comes from the node that it is brought to.
    expect(beastsShownTo(ben.client)).toEqual(['Beast 0 6', 'Beast 2 1']);
    await ada.client.until(({ game }) => game);
    await ada.client.must({ type: 'concede', game: 1 });
    expect(await beastsInReplay(url, ada.client)).toEqual([...AS_BEFORE, 'Beast 2 1']);
  });

  test('an event that waits is started, and a draft goes on into its games', async () => {
    const { first, next } = await firstRun();
    const options = { ...DRAFT, set: 'old' };
    const [waiter, drafter] = [await hostEvent(first.url, options), await hostEvent(first.url, options, true)];
    await drafter.pickUpTo(10);
    const before = seenAtEvent(await drafter.again());
    const url = await next();
    const [host, ada] = [await waiter.again(url), await drafter.again(url)];
    expect(seenAtEvent(ada)).toEqual(before);
    await host.must({ type: 'start' });
    expect(host.you.pack?.cards).toHaveLength(15);
    await ada.pickUpTo(45);
    await ada.getReady();
    const table = await ada.atTable();
    await table.must({ type: 'concede', game: 1 });
    const shown = [...beastsIn(ada.states.flatMap(({ cards }) => cards)), ...(await beastsInReplay(url, table))];
    expect(new Set(shown.map((each) => each.replace(/^Beast \d+ /, '')))).toEqual(new Set(['6']));
    expect(shown).toEqual(expect.arrayContaining(['Beast 2 6', 'Beast 3 6']));
  });

  test('a sandbox shows the cards that were added to it as before', async () => {
    const { first, next } = await firstRun();
    const response = await post(`${first.url}/api/sandboxes`, { name: 'Ada', card: beast('On Trial') });
    const { table, token } = await response.json();
    const client = await Client.enter(first.url, table, token);
    for (const name of NAMES.slice(0, 2)) {
      const change = { kind: 'add', seat: 0, card: { name }, zone: 'battlefield', count: 1 } as const;
      await client.must({ type: 'intervene', seq: client.game.seq, change });
    }
    const ada = await Client.enter(await next(), table, token);
    expect([seenAtTable(ada), beastsShownTo(ada)]).toEqual([seenAtTable(client), AS_BEFORE]);
  });
});

test('a table whose format and bundled deck are gone is listed, joined and played', async () => {
  const { db, first, sit } = await firstRun();
  const { table, token } = await sit(PERSON, { format: 'commander', access: 'open' }, 'random');
  await first.close();
  const [data, copy] = [await dump(db), await DATABASES[0].fresh()];
  const [row] = data.tables.tables;
  row.record = row.record.replace(/("format"|"name"):"commander"/g, '$1:"bygone"');
  await load(data, copy);
  const { url } = await testServer({ db: copy, catalog: catalogOf([...basicLands(BEFORE), CHIEF]) });
  expect(await getJson(`${url}/api/tables`)).toMatchObject({ tables: [{ options: { format: 'bygone' } }] });
  const client = await Client.enter(url, table, token);
  const ben = await join(url, { table, token, seat: 0, client }, 'Ben', {
    list: 'Commander\n1 Chief\n\nDeck\n99 Forest',
  });
  expect(ben.client.game.view).toMatchObject({ players: [{ life: 40 }, { life: 40 }], command: { length: 2 } });
});
