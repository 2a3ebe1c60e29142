import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import {
  apiErrorSchema,
  bundledCardsSchema,
  cardPageSchema,
  deckSummarySchema,
  infoSchema,
} from '../../src/protocol/wire/http.ts';
import type { ServerMessage } from '../../src/protocol/wire/messages.ts';
import { WIRE_LIMITS } from '../../src/protocol/wire/version.ts';
import { addressOf } from '../../src/server/http/address.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { beast } from '../support/custom-sets.ts';
import { Client } from '../support/protocol-client.ts';
import { stage, staged, times } from '../support/staged-table.ts';
import { BOT, getJson, host, newTable, PERSON, post, testServer } from '../support/test-server.ts';

const FOREIGN = 'https://elsewhere.example';

/** Unlike `fetch`, this sends the path and the headers as they are given. */
async function rawGet(url: string, path: string, headers = {}): Promise<{ status?: number; body: string }> {
  const [response]: IncomingMessage[] = await once(get(url, { path, headers }), 'response');
  return { status: response?.statusCode, body: response === undefined ? '' : await text(response) };
}

function isError(message: ServerMessage): message is Extract<ServerMessage, { type: 'error' }> {
  return message.type === 'error';
}

describe('origins', () => {
  test('a page of another site can neither open the socket nor post', async () => {
    const { url } = await testServer();
    for (const origin of [FOREIGN, 'null', 'http://127.0.0.1:1']) {
      await expect(Client.connect(url, { origin })).rejects.toThrow('403');
      expect((await post(`${url}/api/tables`, newTable([BOT]), { origin })).status).toBe(403);
    }
    await Client.connect(url, { origin: url });
    expect((await post(`${url}/api/tables`, newTable([BOT]), { origin: url })).status).toBe(201);
  });

  test('a server on loopback answers to another name only when it has a public URL', async () => {
    const headers = { host: 'elsewhere.example' };
    expect((await rawGet((await testServer()).url, '/api/info', headers)).status).toBe(403);
    const { url } = await testServer({ publicUrl: FOREIGN });
    const { body } = await rawGet(url, '/api/info', headers);
    expect(infoSchema.parse(JSON.parse(body))).toMatchObject({ reach: 'public', linkBase: FOREIGN });
    await Client.connect(url, { origin: FOREIGN });
  });

  test('a browser is told to keep to TLS only when the public URL has it', async () => {
    const told = async (publicUrl: string) =>
      (await fetch(`${(await testServer({ publicUrl })).url}/api/info`)).headers.has('strict-transport-security');
    expect([await told(FOREIGN), await told('http://elsewhere.example')]).toEqual([true, false]);
  });

  test('links start with an address that others can reach', () => {
    expect(addressOf('127.0.0.1', 80, null)).toMatchObject({ reach: 'machine', linkBase: null });
    expect(addressOf('192.168.1.5', 80, null)).toMatchObject({ reach: 'network', linkBase: 'http://192.168.1.5:80' });
    expect(addressOf('0.0.0.0', 80, null).url).toBe('http://127.0.0.1:80');
  });
});

describe('a socket', () => {
  test('is told of a malformed message, and goes on', async () => {
    const { client } = await host((await testServer()).url, newTable([BOT]));
    for (const data of [
      '{',
      'null',
      '{"type":"win"}',
      '{"type":"forget","id":"a","seat":1}',
      Buffer.from('{"type":"ping"}'),
    ]) {
      const reply = client.next(isError);
      client.socket.send(data);
      expect((await reply).code).toBe('malformed');
    }
    await client.must({ type: 'forget' });
  });

  test('is closed for a message that is too large', async () => {
    const { client } = await host((await testServer()).url, newTable([BOT]));
    client.socket.send('x'.repeat(WIRE_LIMITS.messageBytes + 1));
    expect(await client.closed).toBe(1009);
  });

  test.each([
    ['says nothing', undefined],
    ['does not begin with hello', { type: 'forget', id: 'a' }],
    ['speaks another version', { type: 'hello', protocol: 2, room: 'new shape' }],
  ])('is closed when it %s', async (_, message) => {
    const client = await Client.connect((await testServer({ limits: message ? {} : { helloMs: 1 } })).url);
    if (message) client.socket.send(JSON.stringify(message));
    await client.closed;
    expect(client.messages).toMatchObject([{ type: 'error', code: 'protocol' }]);
  });

  test('is limited in rate, chat more so, and is closed if it floods', async () => {
    let now = 0;
    const limits = { messagesPerSecond: 10, messageBurst: 10, chatBurst: 2 };
    const { client } = await host((await testServer({ limits, now: () => now })).url, newTable([BOT]));
    const outcomes = async (count: number, request: Parameters<Client['request']>[0]): Promise<string[]> => {
      const replies = await Promise.all(Array.from({ length: count }, () => client.request(request)));
      return replies.map((reply) => (reply.type === 'ack' ? 'ack' : reply.code));
    };
    expect(await outcomes(3, { type: 'chat', text: 'Hi' })).toEqual(['ack', 'ack', 'rate']);
    now += 1000;
    expect(await outcomes(11, { type: 'forget' })).toEqual([...times(10, 'ack'), 'rate']);
    for (let count = 0; count < 20; count++) client.send({ type: 'ping' });
    expect(await client.closed).toBe(1008);
  });

  test('that does not read is dropped, and the table goes on', async () => {
    const server = await testServer({ limits: { unsentBytes: 1024 * 1024 } });
    const { ada, ben } = await stage(server, staged([{ battlefield: times(200, 'Shivan Dragon') }, {}]));
    ben.socket.pause();
    while (ada.state.table.seats[1]?.connected || ada.messages.length < 3) await ada.must({ type: 'forget' });
    await ada.answer({ kind: 'pass' });
    ben.socket.terminate();
  });

  test('is refused when its seat has too many', async () => {
    const { url } = await testServer({ limits: { socketsPerSeat: 1 } });
    const { table, token } = await host(url, newTable([BOT]));
    await expect(Client.enter(url, table, token)).rejects.toThrow('rate');
  });
});

test('names and chat lose their control characters, and stay text', async () => {
  const { url } = await testServer();
  const { client } = await host(url, { ...newTable([BOT]), name: 'A\u001bd\u202ea' });
  await client.must({ type: 'chat', text: '<b>one</b>\ntwo\u0000' });
  expect(client.chat).toMatchObject([{ name: 'Ada', text: '<b>one</b> two' }]);
  expect(await client.request({ type: 'chat', text: '\u0007' })).toMatchObject({ code: 'malformed' });
});

test("a deck's or a set's name loses them too, and a card's name is refused with them", async () => {
  const { url } = await testServer();
  const { client } = await host(url, newTable([PERSON], {}, { list: '// NAME: El\u202ev\ud800es\n40 Forest' }));
  const { set } = await (await post(`${url}/api/sets`, { name: 'El\u2067v\ud800es\u0000' })).json();
  expect([client.state.table.seats[0].deck.name, set.name]).toEqual(['Elves', 'Elves']);
  const statuses = [];
  for (const mark of ['\u200c', '\u202e', '\u2067', '\u200f', '\ud800', '\u001b'])
    statuses.push((await post(`${url}/api/sandboxes`, { name: 'Ada', card: beast(`El${mark}k`) })).status);
  expect(statuses).toEqual([201, 400, 400, 400, 400, 400]);
});

describe('over HTTP', () => {
  test('a bad table is refused with its problems, and a deck is never a path', async () => {
    const server = await testServer();
    const refusal = async (body: unknown) => {
      const response = await post(`${server.url}/api/tables`, body);
      return { status: response.status, ...apiErrorSchema.parse(await response.json()) };
    };
    expect(await refusal(newTable([BOT], {}, { list: '4 Shok\n36 Forest' }))).toMatchObject({
      status: 400,
      problems: [expect.stringMatching(/^Line 1: Unknown card "Shok".*Shock/)],
    });
    for (const body of [
      newTable([BOT], {}, { bundled: 'decks/skyward.txt' }),
      newTable([BOT], {}, { list: '9999 Forest' }),
      newTable([{ ...BOT, bot: 'oracle' }]),
      newTable([]),
      'a table',
    ])
      expect((await refusal(body)).status).toBe(400);
    expect((await refusal({ name: 'x'.repeat(400_000) })).status).toBe(413);
    expect(server.tablesInMemory()).toBe(0);
  });

  test('posts are limited in rate', async () => {
    const { url } = await testServer({ limits: { postsPerMinute: 2 } });
    const statuses = [];
    for (let count = 0; count < 3; count++) statuses.push((await post(`${url}/api/tables`, newTable([BOT]))).status);
    expect(statuses).toEqual([201, 201, 429]);
  });

  test('the decks and the cards can be browsed', async () => {
    const { url } = await testServer();
    const search = async (query: string) => cardPageSchema.parse(await getJson(`${url}/api/cards?${query}`));
    const decks = deckSummarySchema.array().parse(await getJson(`${url}/api/decks`));
    const skyward = decks.find(({ id }) => id === 'skyward');
    const { cards } = bundledCardsSchema.parse(await getJson(`${url}/api/decks/skyward/cards`));
    expect(cards.map(({ card: { name }, count }) => ({ name, count }))).toEqual(skyward.cards);
    expect(cards.find(({ card }) => card.name === skyward.showpiece).card.types).toContain('creature');
    expect((await fetch(`${url}/api/decks/nothing/cards`)).status).toBe(404);
    expect((await search('q=FLYING+shivan&colors=R&type=creature')).cards.map(({ name }) => name)).toEqual([
      'Shivan Dragon',
    ]);
    expect((await search('q=shivan&colors=WU')).total).toBe(0);
    expect((await search('offset=1&limit=1')).cards).toEqual((await search('limit=2')).cards.slice(1));
    expect(await getJson(`${url}/api/cards/shock`)).toMatchObject({ cost: '{R}', definition: { name: 'Shock' } });
    for (const [path, status] of Object.entries({ 'cards/nothing': 404, 'cards?limit=-1': 400, nothing: 404 }))
      expect((await fetch(`${url}/api/${path}`)).status).toBe(status);
  });

  test('the client is served compressed, under a strict policy, and nothing outside its folder is', async () => {
    const folder = scratchFolder({
      'private.txt': 'private',
      'web/index.html': 'page',
      'web/assets/app-1.js': 'script',
      'web/assets/app-1.js.gz': gzipSync('script'),
    });
    const { url } = await testServer({ clientDir: join(folder, 'web') });
    const [script, page] = [await fetch(`${url}/assets/app-1.js`), await fetch(`${url}/t/some-table`)];
    expect([await script.text(), await page.text()]).toEqual(['script', 'page']);
    expect(Object.fromEntries(script.headers)).toMatchObject({
      'content-encoding': 'gzip',
      'cache-control': expect.stringContaining('immutable'),
    });
    expect(page.headers.get('cache-control')).toBe('no-cache');
    expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';(?!.*unsafe)/);
    expect((await fetch(`${url}/assets/gone.js`)).status).toBe(404);
    for (const path of ['/../private.txt', '/%2e%2e/private.txt', '/assets/..%2f..%2fprivate.txt'])
      expect((await rawGet(url, path)).body).not.toBe('private');
  });

  test('a client that is not built is said to be so', async () => {
    const { url } = await testServer({ clientDir: join(scratchFolder({}), 'missing') });
    expect(await (await fetch(url)).text()).toContain('npm run build');
    expect(await getJson(`${url}/healthz`)).toEqual({ ok: true });
  });
});
