import { describe, expect, test } from 'vitest';
import { replaySchema } from '../../src/protocol/wire/http.ts';
import type { WireObject } from '../../src/protocol/wire/view.ts';
import { Client } from '../support/protocol-client.ts';
import { lives, logOf, stage, staged, use } from '../support/staged-table.ts';
import { BOT, duel, getJson, host, join, newTable, PERSON, testServer, watch } from '../support/test-server.ts';

const RANDOM_BOT = { ...BOT, bot: 'random' };

describe('a whole game', () => {
  test('is played against a bot that thinks on another thread', async () => {
    const { url } = await testServer({ think: undefined });
    const { client } = await host(url, newTable([BOT]));
    await client.play();
    expect(client.game.view.result?.kind).toBe('win');
    expect(client.state.table.status).toBe('finished');
    expect(logOf(client).some((line) => line.startsWith('Briar casts'))).toBe(true);
  });

  test.each([
    { seats: 2, others: [PERSON] },
    { seats: 4, others: [PERSON, BOT, RANDOM_BOT] },
    { seats: 8, others: [PERSON, BOT, BOT, RANDOM_BOT, BOT, BOT, BOT] },
  ])('of $seats seats ends alike for both people and a spectator', async ({ seats, others }) => {
    const { url } = await testServer();
    const ada = await host(url, newTable(others));
    const spectator = await watch(url, ada);
    const ben = await join(url, ada);
    const clients = [ada.client, ben.client, spectator];
    await Promise.all(clients.map((client) => client.play()));
    const { players, result } = spectator.game.view;
    expect(players.filter(({ lost }) => lost)).toHaveLength(seats - 1);
    for (const client of clients) expect(client.game.view.result?.winner).toBe(result?.winner);
    expect(spectator.messages.some((each) => each.type === 'state' && each.game?.decision)).toBe(false);

    const latecomer = await Client.enter(url, ben.table, ben.token);
    expect(latecomer.log).toEqual(ben.client.log);
  });

  test('leaves a replay that shows every hand and ends where the game did', async () => {
    const { url } = await testServer();
    const { client } = await host(url, newTable([BOT]));
    await client.play();
    const { frames, seats } = replaySchema.parse(await getJson(`${url}/api/replays/${client.state.table.replay}`));
    const objects = new Map<number, WireObject>();
    for (const { changed, removed } of frames) {
      for (const id of removed) objects.delete(id);
      for (const object of changed) objects.set(object.id, object);
    }
    const { view } = client.game;
    expect(seats.map(({ name }) => name)).toEqual(['Ada', 'Briar']);
    expect(frames[0]?.view.players.map(({ hand }) => hand.length)).toEqual([7, 7]);
    expect(frames.at(-1)?.view.result?.winner).toBe(view.result?.winner);
    expect(view.battlefield.map((id) => objects.get(id))).toEqual(view.battlefield.map((id) => view.objects[id]));
    expect((await fetch(`${url}/api/replays/${client.state.table.id}`)).status).toBe(404);
  });

  test('is dealt differently at each table, unless the seed is fixed', async () => {
    const { url } = await testServer({ seed: undefined });
    const hand = async (): Promise<unknown> =>
      (await host(url, newTable([BOT], {}, { bundled: 'skyward' }))).client.game.view.objects;
    expect(await hand()).not.toEqual(await hand());
  });
});

describe('an answer', () => {
  const shocking = () => staged([{ battlefield: ['Mountain', 'Mountain'], hand: ['Shock', 'Shock'] }, {}]);

  test('that is sent twice is made once, and acknowledged twice', async () => {
    const { ada } = await stage(await testServer(), shocking());
    const request = { type: 'answer', id: 'once', seq: ada.game.seq, answer: { kind: 'pass' } } as const;
    await ada.must(request);
    const { seq } = ada.game;
    await ada.must({ ...request, seq });
    expect(ada.game.seq).toBe(seq);
  });

  test('is refused, and changes nothing, when it is stale, illegal or for another seat', async () => {
    const { ada, ben } = await stage(await testServer(), shocking());
    const before = ada.game;
    const pass = { type: 'answer', seq: before.seq, answer: { kind: 'pass' } } as const;
    expect(await ada.request({ ...pass, seq: before.seq - 1 })).toMatchObject({ code: 'stale' });
    expect(await ada.request({ ...pass, answer: { kind: 'cast', card: 999 } })).toMatchObject({ code: 'illegal' });
    expect(await ben.request(pass)).toMatchObject({ code: 'forbidden' });
    expect(ada.game).toEqual(before);
  });

  test('is not made stale by chat, and is shown before it is acknowledged', async () => {
    const { ada, ben } = await stage(await testServer(), shocking());
    const { seq } = ada.game;
    await ben.must({ type: 'chat', text: 'Your move' });
    await ada.must({ type: 'answer', seq, answer: { kind: 'pass' } });
    expect(ada.messages.slice(-2)).toMatchObject([{ game: { seq: seq + 1 } }, { type: 'ack' }]);
  });

  test('from two sockets of one seat at once is taken from only one', async () => {
    const server = await testServer();
    const { ada, table, tokens } = await stage(server, shocking());
    const twin = await Client.enter(server.url, table, tokens[0] ?? '');
    const pass = { type: 'answer', seq: ada.game.seq, answer: { kind: 'pass' } } as const;
    const replies = await Promise.all([ada.request(pass), twin.request(pass)]);
    expect(replies.map(({ type }) => type).sort()).toEqual(['ack', 'error']);
  });
});

describe('conceding', () => {
  test('leaves the others of a larger table playing', async () => {
    const { ada, ben } = await stage(await testServer(), staged([{}, { hand: ['Forest'] }, {}]));
    await ada.must({ type: 'concede', game: 1 });
    await ben.decision();
    expect(ben.game.view.players.map(({ lost }) => lost)).toEqual([true, false, false]);
    expect(await ada.request({ type: 'concede', game: 1 })).toMatchObject({ code: 'illegal' });
  });

  test('lets the bots finish without pauses once nobody is there', async () => {
    const server = await testServer({ botDelayMs: 3_600_000, limits: { idleMs: 1 } });
    const { client, table, token } = await host(server.url, newTable([BOT, BOT]));
    await client.must({ type: 'concede', game: 1 });
    await client.close();
    await expect.poll(server.tablesInMemory, { timeout: 50_000 }).toBe(0);
    expect((await Client.enter(server.url, table, token)).state.table.status).toBe('finished');
  });
});

describe('a rematch', () => {
  test('begins when every person has asked, and a late message cannot concede it', async () => {
    const { url } = await testServer();
    const [{ client: ada }, { client: ben }] = await duel(url);
    expect(await ada.request({ type: 'rematch', game: 1 })).toMatchObject({ code: 'illegal' });
    await ada.must({ type: 'concede', game: 1 });
    const { seq } = ada.game;
    await ada.must({ type: 'rematch', game: 1, deck: { list: '// NAME: Woods\n40 Forest' } });
    await ben.until(({ table }) => table.seats[0]?.wantsRematch);
    await ben.must({ type: 'rematch', game: 1 });
    await ada.until(({ table }) => table.game === 2);

    expect(ada.state.table).toMatchObject({ status: 'playing', seats: [{ deck: { name: 'Woods' } }, { deck: null }] });
    expect(ada.game.seq).toBeGreaterThan(seq);
    expect(logOf(ada)).not.toContain('You concede.');
    expect(ben.raw.join()).not.toContain('Woods');
    expect(await ada.request({ type: 'concede', game: 1 })).toMatchObject({ code: 'stale' });
  });

  test('needs no consent from a bot, and starts a position again from its beginning', async () => {
    const game = staged([{ battlefield: ['Mountain'], hand: ['Shock'] }, {}]);
    const { ada } = await stage(await testServer(), game, { bot: true });
    await use(ada, 'Shock', { target: 1 });
    await ada.must({ type: 'concede', game: 1 });
    expect(lives(ada)).toEqual([20, 18]);
    await ada.must({ type: 'rematch', game: 1 });
    expect(lives(ada)).toEqual([20, 20]);
  });
});
