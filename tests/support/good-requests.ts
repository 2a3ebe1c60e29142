// A good request of every kind, each with what it needs set up, for the fuzzer to spoil.
import { randomUUID } from 'node:crypto';
import { PROTOCOL_VERSION } from '../../src/protocol/wire/version.ts';
import { makeSetFile } from '../../src/sets/set.ts';
import { beast, setOf } from './custom-sets.ts';
import { DRAFT, hostEvent, joinEvent, sealed } from './event-client.ts';
import { adding, sandbox } from './sandbox.ts';
import { Owner } from './set-client.ts';
import { BOT, duel, host, newTable, PERSON, post } from './test-server.ts';

const CARD = { ...beast('Mossback'), new_subtypes: ['Glorp'], subtypes: ['Glorp'] };
const SET = setOf(CARD);
const LIST = { list: '// NAME: Mine\n40 Forest' };
const DECK = { main: [{ name: 'Shock', count: 4 }], sideboard: [], commander: [] };
const FACE = { name: 'Heron', cost: '{U}', typeLine: 'Creature - Bird', power: '1', toughness: '1', text: 'Flying' };

/** Each `:` in the route is filled from `params`. A `file` is sent as bytes: text as it is, and data as JSON. */
export interface Call {
  readonly route: string;
  readonly key?: string;
  readonly parts: { params?: string[]; query?: object; body?: unknown; file?: unknown };
}

/** `parts` is the message. It is sent after `hello`, if there is one. */
export interface Message {
  readonly socket: string;
  readonly hello?: object;
  readonly parts: object;
}

type Maker = () => Promise<Call | Message>;

function once<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

export function goodCalls(url: string): Record<string, Maker> {
  const newSet = () => Owner.of(url, SET);
  const [set, game] = [once(newSet), once(() => sandbox(url, CARD))];
  const replay = once(async () => {
    const { client } = await host(url, newTable([BOT]));
    await client.must({ type: 'concede', game: 1 });
    return client.state.table.replay;
  });
  const labTest = { deck: LIST, against: [LIST], format: 'casual', games: 1, seed: 'one', bot: 'random' };
  const report = async () => ({ set: (await set()).id, drafts: 1, seed: 'one' });
  const job = once(async () => (await post(`${url}/api/lab`, labTest)).json());
  const balance = once(async () => (await post(`${url}/api/balance`, await report())).json());
  const inSet = async () => ({ set: (await set()).id });
  const changing = async (change: (owner: Owner) => object) => {
    const owner = await newSet();
    return { route: 'POST /api/sets/:/changes', key: owner.key, parts: { params: [owner.id], body: change(owner) } };
  };

  const plain = {
    'GET /:': async () => ({ params: ['lobby'] }),
    'GET /api/cards': async () => ({
      query: { q: 't:elf', colors: 'G', type: 'creature', limit: 2, ...(await inSet()) },
    }),
    'GET /api/cards/:': async () => ({ params: ['Mossback'], query: await inSet() }),
    'GET /api/decks/:/cards': async () => ({ params: ['skyward'] }),
    'GET /api/replays/:': async () => ({ params: [await replay()] }),
    'POST /api/tables': async () => ({
      body: newTable(
        [PERSON, { ...BOT, deck: { bundled: 'skyward' } }],
        { format: 'casual', ...(await inSet()) },
        LIST,
      ),
    }),
    'POST /api/tables/:/seats': async () => {
      const { table, client } = await host(url, newTable([PERSON, PERSON]));
      await client.close();
      return { params: [table], body: { name: 'Ben', deck: LIST, invite: client.state.you.inviteKey } };
    },
    'POST /api/tables/:/report': async () => {
      const { table, token } = await game();
      return { params: [table], body: { key: token, note: 'Odd' } };
    },
    'POST /api/sandboxes': async () => ({ body: { name: 'Ada', card: { ...CARD, $schema: 'card' } } }),
    'POST /api/limited': async () => ({
      body: { name: 'Ada', options: { ...sealed(2), ...(await inSet()), isCustom: true }, start: false },
    }),
    'POST /api/limited/:/seats': async () => {
      const { event, you, socket } = await hostEvent(url, sealed(2));
      socket.close();
      return { params: [event.id], body: { name: 'Ben', invite: you.inviteKey } };
    },
    'POST /api/decks/read': async () => ({ query: { format: 'casual' }, file: LIST.list }),
    'POST /api/decks/review': async () => ({ body: { deck: DECK, format: 'casual', show: ['Opt'] } }),
    'POST /api/decks/lands': async () => ({ body: { deck: DECK, size: 40 } }),
    'POST /api/decks/export': async () => ({ body: { deck: DECK, name: 'Mine', to: 'arena' } }),
    'POST /api/studio/review': async () => ({ body: { card: { layout: 'normal', faces: [FACE], newSubtypes: '' } } }),
    'POST /api/sets': async () => ({ body: { name: 'Mine', code: 'MY' } }),
    'POST /api/sets/import': async () => ({ query: { name: 'Mine' }, file: JSON.parse(makeSetFile(SET)) }),
    'GET /api/sets/:': async () => ({ params: [(await set()).id] }),
    'GET /api/sets/:/summary': async () => ({ params: [(await set()).id] }),
    'GET /api/sets/:/file': async () => ({ params: [(await set()).id] }),
    'POST /api/lab': async () => ({ body: { ...labTest, swaps: [{ remove: 'Forest', add: 'Shock', copies: 1 }] } }),
    'GET /api/lab/:': async () => ({ params: [(await job()).id] }),
    'GET /api/lab/:/games': async () => ({ params: [(await job()).id], query: { opponent: 'Mine', offset: 0 } }),
    'GET /api/lab/:/files/:': async () => ({ params: [(await job()).id, 'games.csv'] }),
    'POST /api/lab/:/cancel': async () => ({ params: [(await job()).id], body: { token: (await job()).token } }),
    'POST /api/balance': async () => ({ body: await report() }),
    'GET /api/balance/:': async () => ({ params: [(await balance()).id] }),
    'GET /api/balance/:/files/:': async () => ({ params: [(await balance()).id, 'cards.csv'] }),
    'POST /api/balance/:/cancel': async () => ({
      params: [(await balance()).id],
      body: { token: (await balance()).token },
    }),
  };
  return {
    ...Object.fromEntries(
      Object.entries(plain).map(([route, parts]) => [route, async () => ({ route, parts: await parts() })]),
    ),
    'put a card': () => changing(() => ({ type: 'put', rarity: 'rare', definition: beast('Stag') })),
    'change a rarity': () =>
      changing((owner) => ({ type: 'rarity', card: owner.fingerprintOf(CARD.name), rarity: 'rare' })),
    'remove a card': () => changing((owner) => ({ type: 'remove', card: owner.fingerprintOf(CARD.name) })),
    'rename a set': () =>
      changing(() => ({ type: 'rename', from: { name: SET.name, code: SET.code }, to: { name: 'New', code: 'N' } })),
    'import into a set': async () => {
      const { id, key, imported } = await newSet();
      const file = 'name,cost,type,text\nTrinket,{1},Artifact,';
      const parts = { params: [id], query: { edition: imported.set.edition }, file };
      return { route: 'POST /api/sets/:/import', key, parts };
    },
    'delete a set': async () => {
      const { id, key } = await newSet();
      return { route: 'DELETE /api/sets/:', key, parts: { params: [id] } };
    },
  };
}

const greeting = (place: object) => ({ type: 'hello', protocol: PROTOCOL_VERSION, ...place });

/** By the message's type. */
export function goodTableMessages(url: string): Record<string, Maker> {
  const trial = () => sandbox(url, CARD);
  const waiting = () => host(url, newTable([PERSON, PERSON]));
  const afterGame = (bestOf: number) => async () => {
    const [ada, ben] = await duel(url, { bestOf });
    await ben.client.must({ type: 'concede', game: 1 });
    await ben.client.close();
    return ada;
  };
  const afterChange = async () => {
    const sitter = await trial();
    await sitter.client.must({ type: 'intervene', seq: sitter.client.game.seq, change: adding('own', 'hand') });
    return sitter;
  };
  const requests = {
    answer: [trial, ({ seq, decision }) => ({ seq, answer: decision.offers[0].answer, hold: true, remember: false })],
    repeat: [trial, ({ seq }) => ({ seq, actions: 1, times: 2 })],
    skip: [trial, ({ seq }) => ({ seq, until: 'turn' })],
    pacing: [trial, () => ({ pacing: { stops: { mine: ['main1'], theirs: [] }, fullControl: true } })],
    forget: [trial, () => ({})],
    concede: [trial, () => ({ game: 1 })],
    concede_match: [afterGame(3), () => ({ game: 1 })],
    ready: [afterGame(3), () => ({ game: 1, cards: [{ name: 'Forest', count: 40 }], playFirst: true })],
    undo: [afterChange, ({ seq }) => ({ seq })],
    undo_vote: [trial, () => ({ agree: true })],
    rematch: [afterGame(1), () => ({ game: 1, deck: LIST })],
    intervene: [trial, ({ seq }) => ({ seq, change: adding({ name: 'Shock' }, 'hand') })],
    restart: [trial, () => ({ game: 1 })],
    seat_bot: [waiting, () => ({ seat: 1, bot: 'random' })],
    leave: [waiting, () => ({})],
    chat: [waiting, () => ({ text: 'Hello' })],
  };
  const makers = Object.entries(requests).map(([type, [open, fields]]) => {
    const make = async () => {
      const { table, token, client } = await open();
      await client.close();
      const parts = { type, id: randomUUID(), ...fields(client.state.game) };
      return { socket: '/ws', hello: greeting({ table, key: token }), parts };
    };
    return [type, make];
  });
  const table = once(waiting);
  const watching = async () => {
    const { table: id, client } = await table();
    return greeting({ table: id, key: client.state.you.watchKey, name: 'Cy' });
  };
  return {
    ...Object.fromEntries(makers),
    hello: async () => ({ socket: '/ws', parts: await watching() }),
    ping: async () => ({ socket: '/ws', parts: { type: 'ping' } }),
  };
}

export function goodEventMessages(url: string): Record<string, Maker> {
  const waiting = () => hostEvent(url, sealed(2));
  const building = () => hostEvent(url, sealed(2), true);
  const withDeck = async () => {
    const ada = await building();
    await ada.must({ type: 'suggest', what: 'deck' });
    return ada;
  };
  const withGuest = async () => {
    const ada = await waiting();
    (await joinEvent(ada)).socket.close();
    await ada.must({ type: 'start' });
    return ada;
  };
  const requests = {
    start: [waiting, () => ({})],
    pick: [() => hostEvent(url, DRAFT, true), ({ pack }) => ({ number: 0, card: pack.cards[0] })],
    deck: [building, ({ pool }) => ({ cards: [pool[0], 'Forest'] })],
    suggest: [building, () => ({ what: 'lands' })],
    ready: [withDeck, () => ({ round: 1, isReady: true })],
    hand_over: [withGuest, () => ({ seat: 1 })],
    take_back: [building, () => ({})],
    leave: [withGuest, () => ({})],
  };
  const helloOf = ({ event, token }) => greeting({ event: event.id, key: token });
  const makers = Object.entries(requests).map(([type, [open, fields]]) => {
    const make = async () => {
      const ada = await open();
      ada.socket.close();
      return { socket: '/ws/limited', hello: helloOf(ada), parts: { type, id: randomUUID(), ...fields(ada.you) } };
    };
    return [type, make];
  });
  const event = once(waiting);
  return {
    ...Object.fromEntries(makers),
    hello: async () => ({ socket: '/ws/limited', parts: helloOf(await event()) }),
    ping: async () => ({ socket: '/ws/limited', parts: { type: 'ping' } }),
  };
}
