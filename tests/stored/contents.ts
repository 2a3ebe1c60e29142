// Uses a server as people would, and leaves something of every kind stored.
import type { Catalog } from '../../src/catalog/catalog.ts';
import solve from '../../src/server/bots/worker.ts';
import { startServer } from '../../src/server/index.ts';
import { BLANK } from '../../src/web/decks/deck.ts';
import { makeFragment } from '../../src/web/decks/share.ts';
import { makeStored } from '../../src/web/decks/stored-form.ts';
import { ITEM } from '../../src/web/net/device-storage.ts';
import { beast, beasts, setOf } from '../support/custom-sets.ts';
import { DRAFT, hostEvent } from '../support/event-client.ts';
import { eager } from '../support/protocol-client.ts';
import { Owner } from '../support/set-client.ts';
import { BOT, getJson, host, join, newTable, PERSON } from '../support/test-server.ts';
import { seenAtEvent, seenAtTable } from './fixture.ts';
import { INVENTED_SET, inventedDeck } from './invented.ts';

const [MOSS, KILN] = [inventedDeck('Moss', 'Forest'), inventedDeck('Kiln', 'Mountain')];

async function finishedGame(url: string) {
  const ada = await host(url, newTable([PERSON], {}, { list: MOSS }));
  const ben = await join(url, ada, 'Ben', { list: KILN });
  // Ben does nothing, which keeps the game short.
  await Promise.all([ada.client.play(), ben.client.play(({ suggested }) => suggested)]);
  await ada.client.until(({ table }) => table.replay);
  return ada;
}

/** It stops with a spell or an ability on the stack. */
async function unfinishedMatch(url: string, set: string) {
  const deck = { list: `${MOSS}\n4 Thicket Boar\n\nSideboard\n2 Brinewick Heron` };
  const ada = await host(url, newTable([{ ...BOT, deck: { list: KILN } }], { set, bestOf: 3, undo: true }, deck));
  const { client } = ada;
  await client.must({ type: 'chat', text: 'Viel Glück! <3 🍀' });
  await client.play(eager, ({ view }) => view.turn >= 5);
  await client.must({ type: 'pacing', pacing: { ...client.state.you.pacing, fullControl: true } });
  await client.play(eager, ({ view }) => view.stack.length > 0);
  await client.must({ type: 'chat', text: 'Back after the upgrade.' });
  if (client.game.view.result !== null) throw new Error('The game that was to be left unfinished has ended.');
  return ada;
}

const SHARED = {
  ...BLANK,
  name: 'Passed on',
  cards: { main: [{ name: 'Island', count: 60 }], sideboard: [], commander: [] },
};

export async function fillServer(db: string, catalog: Catalog) {
  const limits = { messagesPerSecond: 1e6, messageBurst: 1e6 };
  const think = async (puzzle) => solve(puzzle);
  const server = await startServer({ db, catalog, limits, think, port: 0, botDelayMs: 0, seed: 'fixture' });
  const { url } = server;
  try {
    const owner = await Owner.of(url, setOf(beast('Thicket Boar', 3), ...beasts(2, 'rare')));
    const tables = {
      finished: await finishedGame(url),
      unfinished: await unfinishedMatch(url, owner.id),
      waiting: await host(url, newTable([PERSON], { access: 'open' }, { list: MOSS })),
    };
    // The table keeps the edition from before.
    await owner.change({ type: 'rarity', card: owner.fingerprintOf('Thicket Boar'), rarity: 'mythic' });
    const drafter = await hostEvent(url, { ...DRAFT, set: INVENTED_SET }, true);
    await drafter.pickUpTo(20);
    const each = (make) => Object.fromEntries(Object.entries(tables).map(([name, sitter]) => [name, make(sitter)]));
    return {
      keys: {
        ...each(({ table, token }) => ({ table, token })),
        draft: { event: drafter.event.id, token: drafter.token },
        set: { id: owner.id, key: owner.key },
        replay: tables.finished.client.state.table.replay,
        deckLink: `/decks/shared#${await makeFragment(SHARED)}`,
      },
      seen: {
        ...each(({ client }) => seenAtTable(client)),
        draft: seenAtEvent(await drafter.again()),
        set: await owner.view(),
      },
      replay: await getJson(`${url}/api/replays/${tables.finished.client.state.table.replay}`),
      setFile: await (await fetch(`${owner.url}/file`)).text(),
    };
  } finally {
    await server.close();
  }
}

/** Ada's browser, by key. */
export function browserStorage({ unfinished, draft, set }): Record<string, string> {
  const cards = (main: Record<string, number>, sideboard: Record<string, number> = {}) => {
    const entries = (counts: object) => Object.entries(counts).map(([name, count]) => ({ name, count }));
    return { main: entries(main), sideboard: entries(sideboard), commander: [] };
  };
  const decks = {
    moss: {
      name: 'Moss & Stone',
      colors: ['green'],
      cards: cards({ Forest: 56, 'Mosswick Ox': 4 }, { 'Mosswick Dart': 3 }),
    },
    wild: { name: 'Wild at heart', format: 'casual', set: set.id, cards: cards({ Forest: 30, 'Thicket Boar': 10 }) },
  };
  const items = {
    preferences: {
      name: 'Ada',
      deck: 'random',
      savedDeck: 'moss',
      bot: 'heuristic',
      cardImages: false,
      shortcuts: true,
      stops: null,
    },
    seats: { seats: [{ ...unfinished, title: 'Against Briar', isOver: false }] },
    events: { entries: [{ ...draft, title: 'The Five Wicks draft', progress: 'Drafting', isOver: false }] },
    sets: { sets: [{ ...set, name: 'Wild Things', code: 'WLD', size: 3 }] },
  };
  return Object.fromEntries([
    ...Object.entries(decks).map(([id, deck]) => [
      `manafold.deck.${id}`,
      makeStored({ ...BLANK, ...deck }, Date.now()),
    ]),
    ...Object.entries(items).map(([key, value]) => [`manafold.${key}`, ITEM.make({ value })]),
  ]);
}
