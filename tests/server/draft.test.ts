// Drafts on real sockets: seats, picks, secrets and restarts.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { loadCatalog } from '../../src/catalog/catalog.ts';
import { boostersIn } from '../../src/limited/booster.ts';
import { type Picker, startDraft, withAutomaticPicks } from '../../src/limited/draft.ts';
import { botPicker } from '../../src/limited/picking.ts';
import { chanceFrom } from '../../src/server/secrets.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { DRAFT, Drafter, hostEvent, joinEvent, twoPeople } from '../support/event-client.ts';
import { serveProcess } from '../support/serve-process.ts';
import { getJson, post, testServer } from '../support/test-server.ts';

describe('before a draft', () => {
  it('lists the sets whose cards are all there, and refuses any other', async () => {
    const { url } = await testServer();
    expect(await getJson(`${url}/api/limited/sets`)).toContainEqual({
      set: 'm19',
      name: 'Core Set 2019',
      cards: 265,
      boosterSize: 15,
    });
    await expect(hostEvent(url, { ...DRAFT, set: 'nope' })).rejects.toThrow(/409.*every card of a set/);
    await expect(hostEvent(url, { ...DRAFT, seats: 4 })).rejects.toThrow(/400.*A draft has 8 seats, not 4/);
  });

  it('seats those who are invited, and bots in the rest when the host starts', async () => {
    const { url } = await testServer();
    const ada = await hostEvent(url, DRAFT);
    const seats = `${url}/api/limited/${ada.event.id}/seats`;
    expect((await post(seats, { name: 'Eve', invite: 'guess' })).status).toBe(403);
    await expect(Drafter.enter(url, ada.event.id, 'guess')).rejects.toThrow('That key does not open this event');
    const leaver = await joinEvent(ada, 'Cy');
    await expect(leaver.request({ type: 'leave' })).rejects.toThrow('You have left');
    const ben = await joinEvent(ada, 'ada');
    const guest = await Drafter.enter(url, ada.event.id, ada.you.inviteKey);
    expect(await guest.request({ type: 'start' })).toBe('forbidden: Only a seated player can do that.');
    expect(await ben.request({ type: 'start' })).toBe('forbidden: Only the host can start the event.');
    await ada.must({ type: 'start' });
    expect(ada.event.seats.map(({ kind }) => kind)).toEqual(['person', 'person', ...Array(6).fill('bot')]);
    expect(ada.event.seats[1]?.name).toBe('ada 2');
    await expect(joinEvent(ada, 'Late')).rejects.toThrow(/409.*already begun/);
  });

  it('is closed for everyone when the host leaves', async () => {
    const ada = await hostEvent((await testServer()).url, DRAFT);
    const ben = await joinEvent(ada);
    await expect(ada.request({ type: 'leave' })).rejects.toThrow('its host has closed it');
    await expect(ben.again()).rejects.toThrow('its host has closed it');
  });
});

describe('a pick', () => {
  it('is made once, however often it is sent, and a stale or impossible one changes nothing', async () => {
    const ada = await hostEvent((await testServer()).url, DRAFT, true);
    const [card = '', other = ''] = ada.you.pack?.cards ?? [];
    await Promise.all([1, 2, 3].map(() => ada.must({ type: 'pick', number: 0, card })));
    const { you } = ada;
    expect(await ada.request({ type: 'pick', number: 0, card: other })).toMatch(/^stale/);
    expect(await ada.request({ type: 'pick', number: 2, card: other })).toMatch(/^stale/);
    expect(await ada.request({ type: 'pick', number: 1, card: 'Opt' })).toBe(
      'illegal: There is no "Opt" in this pack.',
    );
    expect(await ada.request({ type: 'start' })).toBe('ack');
    expect((await ada.again()).you).toEqual({ ...you, pool: [card] });
  });

  it('is not acknowledged or shown unless it has been stored', async () => {
    const store = await openSqlite(':memory:');
    let isFull = false;
    const { url } = await testServer({
      db: {
        ...store,
        saveEvent: (event) => (isFull ? Promise.reject(new Error('Disk full')) : store.saveEvent(event)),
      },
      report: () => {},
    });
    const ada = await hostEvent(url, DRAFT, true);
    isFull = true;
    await expect(ada.pickUpTo(1)).rejects.toThrow('That could not be saved');
    expect((await ada.again()).you.pool).toEqual([]);
    isFull = false;
    await ada.pickUpTo(1);
  });

  it('is kept when two servers on one database take picks at the same time', async () => {
    const store = await openSqlite(':memory:');
    const results: string[] = [];
    const saveEvent: typeof store.saveEvent = async (event) => {
      await sleep(50);
      const result = await store.saveEvent(event);
      results.push(result);
      return result;
    };
    const shared = { db: { ...store, saveEvent, close: async () => {} } };
    const [ada, here] = await twoPeople((await testServer(shared)).url, DRAFT);
    const ben = await here.again((await testServer(shared)).url);
    await Promise.all([ada.pickUpTo(1), ben.pickUpTo(1)]);
    expect(results).toContain('conflict');
    expect([(await ada.again()).you.pool, (await ben.again()).you.pool]).toEqual([ada.you.pool, ben.you.pool]);
  });

  it('survives kill -9, and the draft goes on to its end', async () => {
    const db = join(scratchFolder({}), 'games.db');
    const before = await serveProcess('dist/cli/main.js', db);
    const people = await twoPeople(before.url, DRAFT);
    await Promise.all(people.map((each) => each.pickUpTo(20)));
    await people[1].until(({ you }) => you?.pack?.cards);
    await people[0].until(({ you }) => you?.pack?.cards);
    await before.kill();
    for (const file of [db, `${db}-wal`]) expect(readFileSync(file).includes(people[0].token)).toBe(false);

    const { url } = await serveProcess('dist/cli/main.js', db);
    const returned = await Promise.all(people.map((each) => each.again(url)));
    expect(returned.map(({ you }) => you)).toEqual(people.map(({ you }) => you));
    await Promise.all(returned.map((each) => each.pickUpTo(45)));
    for (const each of returned) await each.until(({ event }) => event.stage === 'playing');
  });
});

describe('what a seat is sent', () => {
  it('names no card but those of its own packs and picks, through a whole draft and into a round', async () => {
    const { url } = await testServer();
    const [ada, ben] = await twoPeople(url, DRAFT);
    const guest = await Drafter.enter(url, ada.event.id, ada.you.inviteKey);
    await Promise.all([ada.pickUpTo(45), ben.pickUpTo(45)]);
    await Promise.all([ada.getReady(), ben.getReady()]);
    for (const each of [ada, ben, guest]) await each.until(({ event }) => event.rounds.length > 0);

    // The same draft, worked out apart from the server, says which packs each seat has held.
    const catalog = loadCatalog();
    const [booster] = boostersIn(catalog).filter(({ set }) => set === DRAFT.set);
    if (booster === undefined) throw new Error('The set is not offered');
    const held: (readonly string[])[][] = [[], []];
    const noting = held.map(
      (packs): Picker =>
        (pack) =>
          packs[packs.push(pack) - 1]?.[0] ?? '',
    );
    const seed = chanceFrom('test')('boosters');
    withAutomaticPicks(startDraft(booster, seed), [...noting, ...Array(6).fill(botPicker(catalog))]);
    const names = [...booster.sheets.values()].flat();
    const namedIn = (text: string) => names.filter((name) => text.includes(JSON.stringify(name)));

    for (const [seat, drafter] of [ada, ben].entries()) {
      const picks = held[seat]?.map(([first]) => first) ?? [];
      for (const text of drafter.raw) {
        const { you } = JSON.parse(text);
        const count = you?.pool.length ?? 0;
        const pack = you?.pack?.cards ? (held[seat]?.[count] ?? []) : [];
        const allowed = you ? [...picks.slice(0, count), ...pack, ...drafter.you.basics] : [];
        expect(namedIn(text).filter((name) => !allowed.includes(name))).toEqual([]);
        if (pack.length > 0) expect(you.pack.cards).toEqual(pack);
      }
      expect(drafter.you.pool).toEqual(picks);
    }
    expect(namedIn(guest.raw.join())).toEqual([]);
    for (const secret of [seed, ada.token, ben.token])
      expect([...ada.raw, ...ben.raw, ...guest.raw].join().includes(secret)).toBe(false);
  });
});

describe('someone who stalls a draft', () => {
  it('can be replaced by a bot, by the host alone, and can take the seat back', async () => {
    const ada = await hostEvent((await testServer()).url, DRAFT);
    const ben = await joinEvent(ada);
    const cy = await joinEvent(ada, 'Cy');
    await ada.must({ type: 'start' });
    await cy.must({ type: 'leave' });
    await ada.pickUpTo(7);
    expect(ada.you.pack?.cards).toBeNull();
    expect(ada.event.seats[1]).toMatchObject({ packs: 8, isAwaited: true });
    expect(await ben.request({ type: 'hand_over', seat: 0 })).toBe('illegal: The host is still here.');
    expect(await ben.request({ type: 'hand_over', seat: 2 })).toMatch(/^forbidden: Only the host/);

    await ada.must({ type: 'hand_over', seat: 1 });
    await ada.pickUpTo(20);
    expect(await ben.request({ type: 'pick', number: 0, card: 'Shock' })).toMatch('A bot has your seat');
    await ben.must({ type: 'take_back' });
    await Promise.all([ada.pickUpTo(45), ben.pickUpTo(45)]);
  });

  it.each([
    [60_000, 'illegal: The host has 1 min more to come back.', 0],
    [0, 'ack', 1],
  ])('may be the host, whom the others can replace after %i ms away', async (hostAbsenceMs, reply, host) => {
    const [ada, ben] = await twoPeople((await testServer({ limits: { hostAbsenceMs } })).url, DRAFT);
    ada.socket.close();
    await ben.until(({ event }) => !event.seats[0]?.isConnected);
    expect(await ben.request({ type: 'hand_over', seat: 0 })).toBe(reply);
    expect(ben.event.host).toBe(host);
  });
});

describe("an event's guards", () => {
  it('refuse pages of other sites', async () => {
    const { url } = await testServer();
    const origin = 'https://elsewhere.example';
    const body = { name: 'Ada', options: DRAFT, start: true };
    expect((await post(`${url}/api/limited`, body, { origin })).status).toBe(403);
    const socket = new WebSocket(`${url.replace(/^http/, 'ws')}/ws/limited`, { origin });
    await expect(once(socket, 'open')).rejects.toThrow('403');
  });

  it('refuse what is malformed, too large or too frequent', async () => {
    const { url } = await testServer({ now: () => 0, limits: { messageBurst: 3, postsPerMinute: 2 } });
    const ada = await hostEvent(url, DRAFT, true);
    expect(await ada.request({ type: 'pick', number: -1, card: 'Shock' })).toMatch(/^malformed.*number/);
    expect(await ada.request({ type: 'deck', cards: Array(201).fill('Forest') })).toMatch(/^malformed.*cards/);
    expect(await ada.request({ type: 'start' })).toMatch(/^rate/);
    ada.socket.send('x'.repeat(70_000));
    expect((await once(ada.socket, 'close'))[0]).toBe(1009);
    expect((await post(`${url}/api/limited`, { name: 'x'.repeat(3000) })).status).toBe(413);
    await expect(hostEvent(url, DRAFT)).rejects.toThrow('429');
  });
});
