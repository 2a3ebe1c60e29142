// What belongs to one seat stays out of the others' reach. Each test also shows that its owner can do or see the thing.
import { join as joinPath } from 'node:path';
import { describe, expect, test } from 'vitest';
import { clientMessageSchema } from '../../src/protocol/wire/messages.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { beast } from '../support/custom-sets.ts';
import { DRAFT, Drafter, hostEvent, joinEvent, sealed, twoPeople } from '../support/event-client.ts';
import { goodEventMessages, goodTableMessages } from '../support/good-requests.ts';
import { Client } from '../support/protocol-client.ts';
import { sendBytes, sendMessage } from '../support/raw-client.ts';
import { adding, change, sandbox } from '../support/sandbox.ts';
import { offerFor, stage, staged } from '../support/staged-table.ts';
import { host, join, newTable, PERSON, post, testServer, watch } from '../support/test-server.ts';

const FORBIDDEN = { code: 'forbidden' };
const reportFor = async (url: string, table: string, key: string) =>
  (await post(`${url}/api/tables/${table}/report`, { key })).text();
const requestsIn = (makers: object) => Object.entries(makers).filter(([type]) => !['hello', 'ping'].includes(type));

describe('at a table', () => {
  const position = () => staged([{ hand: ['Forest'], battlefield: ['Llanowar Elves'] }, { hand: ['Swamp'] }]);

  test("a seat cannot answer another's question, use its cards, or consent for it", async () => {
    const { ada, ben } = await stage(await testServer(), position());
    const [answer, { seq }] = [await offerFor(ada, 'Forest'), ada.game];
    expect(await ben.request({ type: 'answer', seq, answer })).toMatchObject(FORBIDDEN);
    expect(await ben.request({ type: 'repeat', seq, actions: 1, times: 1 })).toMatchObject(FORBIDDEN);
    expect(await ben.request({ type: 'answer', seq, answer, seat: 0 })).toMatchObject({ code: 'malformed' });
    const [swamp] = ben.game.view.players[1].hand;
    expect(await ada.request({ type: 'answer', seq, answer: { kind: 'play', card: swamp } })).toMatchObject({
      code: 'illegal',
    });

    await ada.must({ type: 'pacing', pacing: { ...ada.state.you.pacing, fullControl: true } });
    await ada.must({ type: 'answer', seq, answer });
    expect(await ben.request({ type: 'undo', seq: ada.game.seq })).toMatchObject({ code: 'illegal' });
    await ada.must({ type: 'undo', seq: ada.game.seq });
    expect(await ada.request({ type: 'undo_vote', agree: true })).toMatchObject(FORBIDDEN);
    await ben.must({ type: 'undo_vote', agree: true });
  });

  test("a seat cannot use up the id of another's request", async () => {
    const { ada, ben } = await stage(await testServer(), position());
    await ben.must({ type: 'forget', id: 'same' });
    await ada.must({ type: 'concede', game: 1, id: 'same' });
    expect(ada.game.view.result).toMatchObject({ winner: 1 });
  });

  test("no request is taken from a spectator or a guest, but a spectator's chat", async () => {
    const { url } = await testServer();
    const taken = [];
    for (const [type, make] of requestsIn(goodTableMessages(url))) {
      const { hello, ...good } = await make();
      const { you } = (await Client.enter(url, hello.table, hello.key)).state;
      expect(clientMessageSchema.safeParse(good.parts).success).toBe(true);
      for (const key of ['watchKey', 'inviteKey']) {
        const { text } = await sendMessage(url, { ...good, hello: { ...hello, key: you[key] } });
        if (!text.includes(`"id":"${good.parts.id}","code":"forbidden"`)) taken.push(`${type} by ${key}`);
      }
    }
    expect(taken).toEqual(['chat by watchKey']);
  });

  test("a live game has no replay, and a report between games shows nothing of the other's deck", async () => {
    const store = await openSqlite(':memory:');
    const { url } = await testServer({ db: store });
    const list = { list: '60 Mountain\n\nSideboard\n15 Swamp' };
    const ada = await host(url, newTable([PERSON], { format: 'constructed', bestOf: 3 }, list));
    const ben = await join(url, ada, 'Ben', { list: '60 Island' });
    const spectator = await watch(url, ada);
    const { watchKey, inviteKey } = ada.client.state.you;
    const keep = ({ client }) => client.answer({ kind: 'confirm', yes: false });
    await Promise.all([keep(ada), keep(ben)]);
    for (const id of [ada.table, `${ada.table}-1`, watchKey, inviteKey, ben.token])
      expect((await fetch(`${url}/api/replays/${id}`)).status).toBe(404);

    await ada.client.must({ type: 'concede', game: 1 });
    const [, replay] = /"replay":"(.+?)"/.exec(await store.recordOf(ada.table));
    const seen = async () =>
      [await reportFor(url, ada.table, ben.token), await reportFor(url, ada.table, watchKey)].join() +
      [...ben.client.raw, ...spectator.raw].join();
    expect(await seen()).not.toMatch(new RegExp(`Mountain|Swamp|${replay}`));
    await ben.client.must({ type: 'concede_match', game: 1 });
    expect(await seen()).toMatch(new RegExp(`Mountain.*${replay}`, 's'));
  });

  test("a sandbox's spectator is shown neither hand, in a state or a report", async () => {
    const { url } = await testServer();
    const designer = await sandbox(url, beast('Mossback'));
    await change(designer.client, adding({ name: 'Shock' }, 'hand', 1));
    const spectator = await watch(url, designer);
    expect(spectator.game.view.players.flatMap(({ hand }) => hand)).toEqual([]);
    expect(await reportFor(url, designer.table, designer.client.state.you.watchKey)).not.toContain('Shock');
    expect(await reportFor(url, designer.table, designer.token)).toContain('Shock');
  });
});

describe('at an event', () => {
  test('no request is taken from a guest', async () => {
    const { url } = await testServer();
    for (const [type, make] of requestsIn(goodEventMessages(url))) {
      const { hello, ...good } = await make();
      const { inviteKey } = (await Drafter.enter(url, hello.event, hello.key)).you;
      const { text } = await sendMessage(url, { ...good, hello: { ...hello, key: inviteKey } });
      expect(text, type).toContain(`"id":"${good.parts.id}","code":"forbidden"`);
    }
  });

  test("a seat cannot pick from another's pack", async () => {
    const [ada, ben] = await twoPeople((await testServer()).url, DRAFT);
    const card = ben.you.pack.cards.find((name) => !ada.you.pack.cards.includes(name));
    expect(await ada.request({ type: 'pick', number: 0, card })).toMatch(/^illegal/);
    await ben.must({ type: 'pick', number: 0, card });
  });

  test("a seat is not sent another's sealed pool or deck, and cannot build from it", async () => {
    const [ada, ben] = await twoPeople((await testServer()).url, sealed(2));
    const bensAlone = ben.you.pool.filter((name) => ![...ada.you.pool, ...ada.you.basics].includes(name));
    expect(await ada.request({ type: 'deck', cards: bensAlone.slice(0, 1) })).toMatch(/^illegal: Your pool has no/);
    await ben.must({ type: 'deck', cards: bensAlone });
    await Promise.all([ada.getReady(), ben.getReady()]);
    const sent = [...(await ada.atTable()).raw, ...ada.raw];
    const namedIn = (texts: string[]) => bensAlone.filter((name) => texts.join().includes(JSON.stringify(name)));
    expect([namedIn(sent), namedIn(ben.raw).length > 20]).toEqual([[], true]);
  });

  test("a token opens its own seat and match, and no other's", async () => {
    const { url } = await testServer();
    const ada = await hostEvent(url, sealed(4));
    const people = [ada, await joinEvent(ada), await joinEvent(ada, 'Cy'), await joinEvent(ada, 'Di')];
    await ada.must({ type: 'start' });
    await Promise.all(people.map((each) => each.getReady()));
    const tables = await Promise.all(people.map((each) => each.atTable()));
    expect(tables.map(({ state }) => state.table.seats[state.you.seat].name)).toEqual(['Ada', 'Ben', 'Cy', 'Di']);
    const elsewhere = people.find(({ you }) => you.table !== ada.you.table).you.table;
    for (const key of [undefined, ada.token, ada.you.inviteKey])
      await expect(Client.enter(url, elsewhere, key)).rejects.toThrow('forbidden');
    const other = await hostEvent(url, sealed(2));
    for (const key of [ada.token, ada.you.inviteKey])
      await expect(Drafter.enter(url, other.event.id, key)).rejects.toThrow('forbidden');
  });
});

test("no spelling of a path leads out of the client's folder, or to a hidden file in it", async () => {
  const folder = scratchFolder({
    'outside.txt': 'private',
    'web-backup/outside.txt': 'private',
    'web/.env': 'private',
    'web/index.html': 'page',
    'web/assets/inside.txt': 'public',
  });
  const { url } = await testServer({ clientDir: joinPath(folder, 'web') });
  const ups = ['../', '..%2f', '%2e%2e/', '%2e%2e%2f', '%252e%252e%252f', '..\\', '..%5c', '%c0%ae%c0%ae/', '....//'];
  const paths = [
    ...ups.flatMap((up) => [`/${up}outside.txt`, `/assets/${up}${up}outside.txt`, `/${up}web-backup/outside.txt`]),
    ...['/.env', '/%2eenv', '/assets/../.env', '/../outside.txt%00.js', `/${joinPath(folder, 'outside.txt')}`],
    `/${encodeURIComponent(joinPath(folder, 'outside.txt'))}`,
  ];
  for (const path of paths) expect((await sendBytes(url, { path })).text, path).toMatch(/^(200 page$|40[04] \{)/);
  expect((await sendBytes(url, { path: '/assets/inside.txt' })).text).toBe('200 public');
});
