import { expect, test } from 'vitest';
import { exportedSchema, landsSchema, readingSchema, reviewSchema } from '../../src/protocol/wire/decks.ts';
import { cardPageSchema } from '../../src/protocol/wire/http.ts';
import { refusingCatalog } from '../support/refusing-catalog.ts';
import { getJson, post, testServer } from '../support/test-server.ts';

const EMPTY = { main: [], sideboard: [], commander: [] };
const BOLAS = 'Nicol Bolas, the Ravager';

function read(url: string, body: string | Buffer, query = ''): Promise<Response> {
  const headers = { 'content-type': 'application/octet-stream' };
  return fetch(`${url}/api/decks/read${query}`, { method: 'POST', headers, body });
}

test('a file comes back as a deck with every problem, its line and what could mend it', async () => {
  const { url } = await testServer({ catalog: refusingCatalog() });
  const list =
    '\ufeffBurn pile\r\n20 mountain\r\n4 Lightning Strik\r\n7\r\n3 gloom bolt\r\nSB: 2 Zzyzx\r\n1 Goblin Motivator';
  const reading = readingSchema.parse(
    await (await read(url, Buffer.from(list, 'utf16le'), '?format=constructed')).json(),
  );
  const land = { why: 'land', card: { name: 'Mountain' } };
  expect(reading).toMatchObject({
    name: 'Burn pile',
    deck: { sideboard: [{ name: 'Zzyzx', count: 2 }] },
    problems: [{ line: 4, message: '"7" names no card.' }],
    notes: [{ line: 1 }],
    illegalities: [expect.stringContaining('this one has 28')],
    missing: [
      { line: 3, isUnsupported: false, replacements: [{ why: 'spelling', card: { name: 'Lightning Strike' } }, land] },
      {
        line: 5,
        isUnsupported: true,
        hint: 'It needs gloom.',
        replacements: [{ why: 'similar', card: { cost: '{R}', types: ['instant'] } }, land],
      },
      { line: 6, isUnsupported: false, hint: expect.stringContaining('cards import'), replacements: [land] },
    ],
  });
});

test('the land in place of a spell is one that the deck plays, though it holds cards of other colours', async () => {
  const { url } = await testServer({ catalog: refusingCatalog() });
  const list = '18 Mountain\n30 Shock\n4 Divination\n4 Gloom Bolt\n4 Zzyzx';
  const { missing } = readingSchema.parse(await (await read(url, list)).json());
  expect(missing.map(({ replacements }) => replacements.at(-1)?.card.name)).toEqual(['Mountain', 'Island']);
});

test("a similar card is of the deck's colours, where one is", async () => {
  const printedAs = () => ({ typeLine: 'Creature — Faerie', cost: '{U}{R}' });
  const { url } = await testServer({ catalog: { ...refusingCatalog(), printedAs } });
  const offered = async (lands: string) => {
    const { missing } = readingSchema.parse(await (await read(url, `4 Gloom Bolt\n${lands}`)).json());
    return missing[0]?.replacements[0]?.card.colors;
  };
  expect(await offered('10 Mountain\n10 Island')).toEqual(['blue', 'red']);
  expect(await offered('20 Mountain')).toEqual(['red']);
});

test('a file of nearly 5 MB is read, and what is no deck is refused with its cause', async () => {
  const { url } = await testServer();
  const padded = `${`// ${'a'.repeat(496)}\n`.repeat(10_000)}Commander\n1 ${BOLAS}\n\n99 Swamp`;
  expect(await (await read(url, padded)).json()).toMatchObject({ format: 'commander', missing: [], illegalities: [] });
  for (const [body, status, cause] of [
    [padded + padded, 413, 'at most 5 MB'],
    ['', 400, 'The list is empty'],
    ['PK\u0003\u0004\0\0', 400, 'not a text file'],
    ['<!DOCTYPE a [<!ENTITY a "a">]><Deck/>', 400, 'Line 1: A deck file may not have a DOCTYPE'],
    ['1 Shock\n'.repeat(1001), 400, 'at most 1000'],
  ] as const) {
    const response = await read(url, body);
    expect([response.status, (await response.json()).error]).toEqual([status, expect.stringContaining(cause)]);
  }
  expect((await post(`${url}/api/decks/read`, { list: '1 Shock' })).status).toBe(400);
});

test('reading files is limited in rate', async () => {
  const { url } = await testServer({ limits: { postsPerMinute: 1 } });
  const statuses = [];
  for (let count = 0; count < 3; count++) statuses.push((await read(url, '1 Shock')).status);
  expect(statuses).toEqual([200, 200, 429]);
});

test('a review judges by the legality lists, and gives the search for what the deck may hold', async () => {
  const { url } = await testServer({ catalog: refusingCatalog() });
  const review = (body: object) => post(`${url}/api/decks/review`, body);
  const found = async (q: string, within: string) =>
    cardPageSchema.parse(await getJson(`${url}/api/cards?${new URLSearchParams({ q, within })}`)).total;
  const deck = { ...EMPTY, main: [{ name: 'Shock', count: 1 }] };

  const pauper = reviewSchema.parse(await (await review({ deck, format: 'pauper', show: ['SHOCK', 'Zzyzx'] })).json());
  expect(pauper.illegalities).toContain('"Shock" is banned in Pauper.');
  expect(pauper.cards).toMatchObject([{ name: 'SHOCK', card: { name: 'Shock' } }]);
  expect(await found('!shock', pauper.allowed)).toBe(0);

  const led = { ...deck, commander: [{ name: BOLAS, count: 1 }] };
  const { allowed } = reviewSchema.parse(await (await review({ deck: led, format: 'commander' })).json());
  expect([await found('!shock', allowed), await found('!forest', allowed)]).toEqual([1, 0]);

  expect(await (await review({ deck, format: 'casual' })).json()).toMatchObject({
    illegalities: ['A deck has 10 to 500 cards, and this one has 1.'],
  });
  expect((await review({ deck, format: 'tiny' })).status).toBe(400);
  expect((await review({ deck: { ...EMPTY, main: [{ name: 'Shock', count: 1e9 }] }, format: 'casual' })).status).toBe(
    400,
  );
  expect(await getJson(`${url}/api/cards?q=mv<x`)).toEqual({ error: 'mv< takes a number, and not "x".' });
});

test("suggested lands take the place of the deck's own, and an export reads back as the deck", async () => {
  const { url } = await testServer();
  const main = [
    { name: 'Shivan Dragon', count: 23 },
    { name: 'Forest', count: 30 },
  ];
  const deck = { ...EMPTY, main, sideboard: [{ name: 'R&D <3', count: 2 }] };
  const lands = landsSchema.parse(await (await post(`${url}/api/decks/lands`, { deck, size: 40 })).json());
  expect(lands.map(({ count }) => count)).toEqual([0, 0, 0, 17, 0]);
  const { text } = exportedSchema.parse(
    await (await post(`${url}/api/decks/export`, { deck, name: 'Mine', to: 'dek' })).json(),
  );
  expect(await (await read(url, text)).json()).toMatchObject({ source: 'mtgo-dek', deck });
});
