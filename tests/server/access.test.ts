import { describe, expect, test } from 'vitest';
import { lobbySchema } from '../../src/protocol/wire/http.ts';
import { Client } from '../support/protocol-client.ts';
import { stage, staged, use } from '../support/staged-table.ts';
import { BOT, duel, getJson, host, join, newTable, PERSON, post, testServer, watch } from '../support/test-server.ts';

const BEN = { name: 'Ben', deck: 'random' };

describe('a key', () => {
  test('is needed at a table by invitation, and is good for no other table', async () => {
    const { url } = await testServer();
    const [ada, other] = [await host(url, newTable([PERSON])), await host(url, newTable([PERSON]))];
    for (const key of [undefined, 'guess', other.token, other.client.state.you?.watchKey])
      await expect(Client.enter(url, ada.table, key)).rejects.toThrow('forbidden');
    await expect(Client.enter(url, 'nowhere', ada.token)).rejects.toThrow('not_found');
  });

  test('of an invitation shows the seats and gives a free one, and nothing more', async () => {
    const { url } = await testServer();
    const ada = await host(url, newTable([PERSON]));
    const { inviteKey: invite, watchKey } = ada.client.state.you ?? {};
    const guest = await Client.enter(url, ada.table, invite);
    const seats = `${url}/api/tables/${ada.table}/seats`;
    for (const key of [undefined, watchKey]) expect((await post(seats, { ...BEN, invite: key })).status).toBe(403);
    await join(url, ada);
    expect((await post(seats, { ...BEN, invite })).status).toBe(409);
    await ada.client.must({ type: 'chat', text: 'Between us' });
    await ada.client.must({ type: 'concede', game: 1 });

    expect(await guest.request({ type: 'chat', text: 'Hello' })).toMatchObject({ code: 'forbidden' });
    expect(guest.state).toMatchObject({
      role: 'guest',
      you: null,
      game: null,
      table: { status: 'finished', replay: null },
    });
    expect([guest.log, guest.chat]).toEqual([[], []]);
    expect(guest.raw.join()).not.toContain(watchKey);
  });

  test('of a spectator lets them watch and chat, and nothing more', async () => {
    const { url } = await testServer();
    const [ada] = await duel(url);
    const spectator = await watch(url, ada, 'Ada');
    const { seq } = spectator.game;
    for (const request of [
      { type: 'answer', seq, answer: { kind: 'confirm', yes: false } },
      { type: 'concede', game: 1 },
      { type: 'seat_bot', seat: 1 },
      { type: 'undo', seq },
    ] as const)
      expect(await spectator.request(request)).toMatchObject({ code: 'forbidden' });
    await spectator.must({ type: 'chat', text: 'Good luck' });
    await ada.client.until(({ chat }) => chat.lines.length > 0);
    expect(ada.client.chat).toEqual([{ index: 0, seat: null, name: 'Ada', text: 'Good luck' }]);
    expect(spectator.raw.join()).not.toContain(ada.client.state.you?.inviteKey);
  });
});

describe('the lobby', () => {
  test('lists open tables until they end, and anyone may sit or watch there', async () => {
    const { url } = await testServer();
    const listed = async () => lobbySchema.parse(await getJson(`${url}/api/tables`)).tables;
    await host(url, newTable([PERSON]));
    const ada = await host(url, newTable([PERSON], { access: 'open' }));
    expect(await listed()).toMatchObject([
      { id: ada.table, seats: [{ connected: true, deck: null }, { kind: 'empty' }] },
    ]);
    expect((await post(`${url}/api/tables/${ada.table}/seats`, BEN)).status).toBe(201);
    expect((await Client.enter(url, ada.table)).state).toMatchObject({
      role: 'spectator',
      table: { status: 'playing' },
    });
    await ada.client.must({ type: 'concede', game: 1 });
    expect(await listed()).toEqual([]);
  });
});

describe('while a table waits', () => {
  test('only the host can give a seat to a bot, and the last seat starts the game', async () => {
    const { url } = await testServer();
    const ada = await host(url, newTable([PERSON, PERSON, BOT]));
    const ben = await join(url, ada, 'ada');
    expect(await ben.client.request({ type: 'seat_bot', seat: 2 })).toMatchObject({ code: 'forbidden' });
    for (const seat of [1, 7])
      expect(await ada.client.request({ type: 'seat_bot', seat })).toMatchObject({ code: 'illegal' });
    expect(await ada.client.request({ type: 'seat_bot', seat: 2, bot: 'hard' })).toMatchObject({ code: 'malformed' });
    await ada.client.must({ type: 'seat_bot', seat: 2 });
    expect(ada.client.state.table.status).toBe('playing');
    expect(ada.client.state.table.seats.map(({ name }) => name)).toEqual(['Ada', 'ada 2', 'Cinder', 'Dusk']);
    expect(await ben.client.request({ type: 'leave' })).toMatchObject({ code: 'illegal' });
  });

  test('leaving frees the seat and ends its token, and the host leaving closes the table', async () => {
    const { url } = await testServer();
    const ada = await host(url, newTable([PERSON, PERSON]));
    const ben = await join(url, ada);
    await ben.client.must({ type: 'leave' });
    await ben.client.closed;
    const cy = await join(url, ada, 'Cy');
    expect(cy.seat).toBe(ben.seat);
    await expect(Client.enter(url, ben.table, ben.token)).rejects.toThrow('forbidden');
    await ada.client.must({ type: 'leave' });
    await cy.client.closed;
    expect(cy.client.messages.at(-1)).toMatchObject({ code: 'not_found' });
    await expect(Client.enter(url, cy.table, cy.token)).rejects.toThrow('not_found');
  });
});

test('everyone is told who is connected', async () => {
  const { url } = await testServer();
  const [ada, ben] = await duel(url);
  const spectator = await watch(url, ada);
  await ada.client.until(({ table }) => table.spectators === 1 && table.seats[1]?.connected);
  await Promise.all([spectator.close(), ben.client.close()]);
  await ada.client.until(({ table }) => table.spectators === 0 && !table.seats[1]?.connected);
});

test('in the middle of a question, a report gets the last state that can be written down', async () => {
  const server = await testServer();
  const game = staged([{ battlefield: ['Island', 'Island'], hand: ['Anticipate'] }, {}]);
  const { ada, table, tokens, watchKey } = await stage(server, game, { bot: true });
  await use(ada, 'Anticipate');
  expect(ada.game.decision?.kind).toBe('select');
  const settled = await server.settledGame(table, tokens[0] ?? '');
  expect(settled).toMatchObject({ viewer: 0, names: ['Ada', 'Ben'], isOver: false });
  expect(settled?.game.positionFor(0)?.objects.filter(({ zone }) => zone === 'stack')).toHaveLength(1);
  expect((await server.settledGame(table, watchKey))?.viewer).toBe('spectator');
  await expect(server.settledGame(table, ada.state.you?.inviteKey)).rejects.toThrow('invitation');
});
