import { describe, expect, test } from 'vitest';
import type { Catalog } from '../../src/catalog/catalog.ts';
import { bundledCatalog } from '../../src/catalog/lookup.ts';
import { apiErrorSchema, type NewTable, replaySchema } from '../../src/protocol/wire/http.ts';
import { makeScenario, openScenarioText } from '../../src/scenario/index.ts';
import { formatSummaries } from '../../src/server/cards/formats.ts';
import { eager } from '../support/protocol-client.ts';
import { lives, objectNamed } from '../support/staged-table.ts';
import { BOT, getJson, host, join, newTable, PERSON, post, testServer } from '../support/test-server.ts';

const GORECLAW = 'Goreclaw, Terror of Qal Sisma';
const BEAR = { list: `Commander\n1 ${GORECLAW}\n\nDeck\n99 Forest` };
const COMMANDER = { format: 'commander' };

/** Every list bans Shock, and Pauper has only the lands. */
const LISTED: Catalog = {
  ...bundledCatalog(),
  legalityOf: (name, list) =>
    name === 'Shock' ? 'banned' : list === 'pauper' && name !== 'Mountain' ? 'not_legal' : 'legal',
};

async function refusalOf(url: string, table: NewTable) {
  const response = await post(`${url}/api/tables`, table);
  expect(response.status).toBe(400);
  return apiErrorSchema.parse(await response.json());
}

describe("a table's format", () => {
  test('is casual, for one game, unless it is given', async () => {
    const { client } = await host((await testServer()).url, newTable([BOT]));
    expect(client.state.table).toMatchObject({ formatTitle: 'Casual', options: { format: 'casual', bestOf: 1 } });
    expect(lives(client)).toEqual([20, 20]);
  });

  test('must exist, and a best of three has two seats', async () => {
    const { url } = await testServer();
    expect((await refusalOf(url, newTable([BOT], { format: 'modren' }))).problems).toEqual([
      'There is no format "modren". Did you mean "modern"?',
    ]);
    expect((await refusalOf(url, newTable([BOT, BOT], { bestOf: 3 }))).error).toMatch(/two seats/);
  });

  test('refuses a deck with every problem at once, and leaves the seat free', async () => {
    const { url } = await testServer();
    const ada = await host(url, newTable([PERSON], COMMANDER));
    const list = `Commander\n1 ${GORECLAW}\n\nDeck\n2 Shock\n60 Forest`;
    const invite = ada.client.state.you?.inviteKey;
    const response = await post(`${url}/api/tables/${ada.table}/seats`, { name: 'Ben', deck: { list }, invite });
    expect(apiErrorSchema.parse(await response.json()).problems).toEqual([
      expect.stringContaining('this one has 63'),
      expect.stringContaining('2 copies of "Shock"'),
      expect.stringContaining("outside the commander's color identity: red"),
    ]);
    expect((await join(url, ada, 'Ben', BEAR)).seat).toBe(1);
  });

  test("holds a bot's deck to it too, and says whose deck is at fault", async () => {
    const table = newTable([BOT, { ...BOT, deck: { bundled: 'skyward' } }], COMMANDER);
    expect(await refusalOf((await testServer()).url, table)).toMatchObject({
      error: 'The deck of seat 3 cannot be played.',
      problems: expect.arrayContaining([expect.stringContaining('no commander')]),
    });
  });

  test('applies its legality list, to lists and to random decks', async () => {
    const { url } = await testServer({ catalog: LISTED });
    const modern = newTable([BOT], { format: 'modern' }, { list: '4 Shock\n56 Mountain' });
    expect((await refusalOf(url, modern)).problems).toEqual(['"Shock" is banned in Modern.']);
    const pauper = newTable([BOT], { format: 'pauper' }, { list: '60 Mountain' });
    expect((await refusalOf(url, pauper)).problems).toEqual([expect.stringContaining('No bundled deck is legal')]);
    const { client } = await host(url, newTable(Array(7).fill(BOT), { format: 'modern' }));
    expect(client.state.table.seats.map(({ deck }) => deck?.name)).not.toContain('Spellfire');
  });

  test("seats a bot with its host's deck where no bundled deck is legal", async () => {
    const { url } = await testServer({ catalog: LISTED });
    const { client } = await host(url, newTable([PERSON], { format: 'pauper' }, { list: '60 Mountain' }));
    await client.must({ type: 'seat_bot', seat: 1 });
    const [own, bot] = client.state.table.seats;
    expect(client.state.table.status).toBe('playing');
    expect(bot).toMatchObject({ kind: 'bot', deck: { name: own.deck.name } });
  });

  test('says once how to import the cards that it does not know', async () => {
    const table = newTable([BOT], {}, { list: '4 Lightning Bolt\n4 Fireblast\n52 Mountain' });
    expect((await refusalOf((await testServer()).url, table)).problems).toEqual([
      expect.stringMatching(/^Line 1: Unknown card "Lightning Bolt".*cards import/),
      'Line 2: Unknown card "Fireblast".',
    ]);
  });

  test('says so when its list has not been imported', () => {
    const caveats = (catalog: Catalog) => formatSummaries(catalog).flatMap(({ caveat }) => caveat ?? []);
    expect(caveats(bundledCatalog())).toContain(
      'No Modern legality list has been imported, so no card is checked against it.',
    );
    expect(caveats(LISTED)).toEqual([]);
  });
});

describe('a Commander table', () => {
  test('starts every seat at 40 life with its commander in the command zone, for all to see', async () => {
    const { client } = await host((await testServer()).url, newTable([BOT, BOT, BOT], COMMANDER));
    const { command, objects, players } = client.game.view;
    expect(lives(client)).toEqual([40, 40, 40, 40]);
    expect(command.map((id) => [objects[id]?.owner, objects[id]?.isCommander])).toEqual(
      [0, 1, 2, 3].map((seat) => [seat, true]),
    );
    expect(players.map(({ handSize, librarySize }) => handSize + librarySize)).toEqual([99, 99, 99, 99]);
  });

  test('keeps the tax and commander damage in the view, the report and the replay', async () => {
    const { url } = await testServer();
    const ada = await host(url, newTable([PERSON], COMMANDER, BEAR));
    const ben = await join(url, ada, 'Ben', BEAR);
    const bens = ben.client.play((decision, view) =>
      decision.kind === 'confirm' ? eager(decision, view) : decision.suggested,
    );
    await ada.client.play(eager, ({ view }) => (view.players[0]?.commanders[0]?.damage[1] ?? 0) > 0);
    expect(ada.client.game.view.players[0]?.commanders).toEqual([{ name: GORECLAW, tax: 2, damage: [0, 5] }]);
    expect(objectNamed(ada.client, GORECLAW)).toMatchObject({ isCommander: true, tax: 0 });

    const report = await (await post(`${url}/api/tables/${ada.table}/report`, { key: ben.token })).text();
    const reopened = openScenarioText(report, 'report.yaml', bundledCatalog()).game.view('referee');
    expect(reopened.players[0]?.commanders).toEqual([{ name: GORECLAW, casts: 1, damage: [0, 5] }]);

    await Promise.all([ada.client.play(), bens]);
    const { frames } = replaySchema.parse(await getJson(`${url}/api/replays/${ada.client.state.table.replay}`));
    expect(frames.at(-1)?.view).toMatchObject({
      result: { winner: 0 },
      players: [{ commanders: [{ damage: [0, 25] }] }, { life: 15, lost: true }],
    });
  });
});

test("a report keeps a hidden commander's tax and damage, and does not say where it is", () => {
  const catalog = bundledCatalog();
  const reportOf = (text: string) =>
    makeScenario(openScenarioText(text, 'a.yaml', catalog).game.positionFor(0), { name: 'Report', seat: 0 });
  const leader = `{ card: "${GORECLAW}", commander: { casts: 2, damage: { A: 9 } } }`;
  const [inHand, inLibrary] = [
    `hand: [${leader}], library: [2 Forest]`,
    `hand: [Forest], library: [Forest, ${leader}]`,
  ].map((zones) => reportOf(`name: Hidden\nplayers: { A: {}, B: { ${zones} } }`));
  expect(inHand).toBe(inLibrary);
  for (const report of [inHand, reportOf(inHand)]) {
    const { players } = openScenarioText(report, 'report.yaml', catalog).game.view(0);
    expect(players[1]?.commanders).toEqual([{ name: GORECLAW, casts: 2, damage: [9, 0] }]);
  }
});

test('random seating moves the players, and each keeps their own seat, deck and socket (CR 806.3)', async () => {
  const { url } = await testServer();
  const ada = await host(url, newTable([PERSON, BOT, BOT], { randomSeats: true }, { list: '30 Swamp' }));
  const ben = await join(url, ada, 'Ben', { list: '30 Island' });
  await ada.client.until(({ game }) => game);
  const names = ada.client.state.table.seats.map(({ name }) => name);
  expect(names).not.toEqual(['Ada', 'Ben', 'Cinder', 'Dusk']);
  expect(ben.seat).toBe(names.indexOf('Ben'));
  for (const [{ client }, name, land] of [
    [ada, 'Ada', 'Swamp'],
    [ben, 'Ben', 'Island'],
  ] as const) {
    expect(client.state.you?.seat).toBe(names.indexOf(name));
    expect(Object.values(client.game.view.objects).map((card) => card.name)).toEqual(Array(7).fill(land));
  }
  await ada.client.must({ type: 'concede', game: 1 });
  expect(ada.client.game.view.players.map(({ lost }) => lost)).toEqual(names.map((name) => name === 'Ada'));
});
