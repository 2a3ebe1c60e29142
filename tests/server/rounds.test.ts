// An event after its boosters are opened: decks, rounds and standings.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import type { PlayMatch } from '../../src/server/limited/match-pool.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { DRAFT, Drafter, hostEvent, joinEvent, sealed, twoPeople } from '../support/event-client.ts';
import { Client } from '../support/protocol-client.ts';
import { testServer } from '../support/test-server.ts';

/** In place of the thread, where it does not matter how the bots' matches go. */
const playMatch: PlayMatch = async () => ({ winner: 0, wins: [1, 0], draws: 0 });

async function concede(drafter: Drafter): Promise<void> {
  const table = await drafter.atTable();
  await table.must({ type: 'concede', game: table.state.table.game });
  await drafter.until(({ you }) => you?.table === null);
}

describe('a deck', () => {
  it('is made from the pool and basic lands, is kept unfinished, and needs 40 cards to play', async () => {
    const ada = await hostEvent((await testServer()).url, sealed(2), true);
    const [card = ''] = ada.you.pool;
    expect(ada.you.pool).toHaveLength(90);
    expect(await ada.request({ type: 'deck', cards: ['Shivan Dragon'] })).toMatch('Your pool has no "Shivan Dragon"');
    expect(await ada.request({ type: 'deck', cards: Array(7).fill(card) })).toMatch('too few copies');
    await ada.must({ type: 'deck', cards: [card, ...Array(38).fill('Forest')] });
    expect((await ada.again()).you.deck).toHaveLength(39);
    expect(await ada.request({ type: 'ready', round: 1, isReady: true })).toMatch(
      'at least 40 cards, and yours has 39',
    );

    await ada.must({ type: 'suggest', what: 'deck' });
    const spells = ada.you.deck.filter((name) => !ada.you.basics.includes(name));
    await ada.must({ type: 'deck', cards: spells });
    await ada.must({ type: 'suggest', what: 'lands' });
    expect(ada.you.deck).toHaveLength(40);
    await ada.must({ type: 'ready', round: 1, isReady: true });
    expect(await ada.request({ type: 'deck', cards: spells })).toBe('illegal: Finish your match first.');
    const table = await ada.atTable();
    expect(table.state.table).toMatchObject({ status: 'playing', options: { format: 'limited' } });
  });

  it('must be declared ready again after a change', async () => {
    const [ada, ben] = await twoPeople((await testServer()).url, sealed(2));
    await ada.getReady();
    await ada.must({ type: 'deck', cards: ['Forest'] });
    await ben.getReady();
    expect(ben.event.rounds).toEqual([]);
    expect(ben.event.seats.map(({ isAwaited }) => isAwaited)).toEqual([true, false]);
  });
});

describe('the rounds', () => {
  it("go from a draft to final standings, with the bots' matches played on a thread", async () => {
    const [ada, ben] = await twoPeople((await testServer()).url, DRAFT);
    await Promise.all([ada.pickUpTo(45), ben.pickUpTo(45)]);
    await Promise.all([ada.getReady(), ben.getReady()]);
    await expect(Client.enter(ada.url, `${ada.event.id}-1-0`, ada.you.inviteKey)).rejects.toThrow('does not open');
    await concede(ben);
    expect(ben.event.rounds[0]?.[0]).toEqual({ players: [0, 1], result: { winner: 0, wins: [1, 0], draws: 0 } });
    // A late copy of the first round's request is not taken for the second's.
    await ben.must({ type: 'ready', round: 1, isReady: true });
    expect(ben.you.isReady).toBe(false);
    for (const _round of [2, 3]) {
      await Promise.all([ada.getReady(), ben.getReady()]);
      await Promise.all([ada.until(({ you }) => you?.table), ben.until(({ you }) => you?.table)]);
      const haveMet = ada.you.table === ben.you.table;
      expect(haveMet).toBe(false);
      await Promise.all([concede(ada), concede(ben)]);
    }
    await ada.until(({ event }) => event.stage === 'finished');
    const { rounds, standings } = ada.event;
    expect(new Set(rounds.flat().map(({ players }) => [...players].sort().join())).size).toBe(12);
    expect(standings.map(({ points }) => points)).toEqual([9, 6, 6, 6, 3, 3, 3, 0]);
    expect(standings.at(-1)).toMatchObject({ seat: 1, rank: 8, lost: 3 });
    expect(standings.find(({ seat }) => seat === 0)).toMatchObject({ won: 1, lost: 2 });
  });

  it('go on without someone who drops out, whose match is conceded, and then have byes', async () => {
    const [ada, ben] = await twoPeople((await testServer({ playMatch })).url, sealed(4, 3));
    await Promise.all([ada.getReady(), ben.getReady()]);
    const table = await ben.atTable();
    await ada.must({ type: 'leave' });
    await table.until((state) => state.table.status === 'finished');
    expect(ada.event.rounds[0]?.[0]?.result?.winner).toBe(1);
    expect(ada.event.host).toBe(1);
    expect(await ada.request({ type: 'suggest', what: 'deck' })).toBe('illegal: You have dropped out.');
    await ben.getReady();
    await ben.until(({ event }) => event.rounds.length === 2);
    const second = ben.event.rounds[1] ?? [];
    expect(second.flatMap(({ players }) => players).sort()).toEqual([1, 2, 3]);
    expect(second[1]?.result).toMatchObject({ wins: [2] });
  });

  it('can be watched by someone who has no match left to play, and by nobody else', async () => {
    const ada = await hostEvent((await testServer({ playMatch })).url, sealed(4));
    const [ben, cy, di] = [await joinEvent(ada), await joinEvent(ada, 'Cy'), await joinEvent(ada, 'Di')];
    const all = [ada, ben, cy, di];
    await ada.must({ type: 'start' });
    await Promise.all(all.map((each) => each.getReady()));
    await concede(ben);
    await concede(di);
    await Promise.all(all.map((each) => each.getReady()));
    await Promise.all(all.map((each) => each.until(({ you }) => you?.table)));
    expect(all.flatMap(({ states }) => states.flatMap(({ you }) => you.watchable))).toEqual([]);

    await concede(ada);
    const [{ players, table, watchKey }, ...more] = ada.you.watchable;
    expect([players.toSorted(), table, more]).toEqual([[1, 3], ben.you.table, []]);
    const { state, game } = await Client.enter(ada.url, table, watchKey);
    expect([state.you, game.view.players.flatMap(({ hand }) => hand)]).toEqual([null, []]);
    await ben.until(({ event }) => event.rounds[1].some(({ result }) => result));
    const guest = await Drafter.enter(ada.url, ada.event.id, ada.you.inviteKey);
    expect([...ben.raw, ...guest.raw].join()).not.toContain(watchKey);
  });

  it('cannot be watched before the last round, even by someone who drops out', async () => {
    const ada = await hostEvent((await testServer({ playMatch })).url, sealed(4));
    const [ben, cy] = [await joinEvent(ada), await joinEvent(ada, 'Cy')];
    await ada.must({ type: 'start' });
    await Promise.all([ada, ben, cy].map((each) => each.getReady()));
    await Promise.all([ada, cy].map((each) => each.until(({ you }) => you?.table)));
    await ada.must({ type: 'leave' });
    expect([cy.you.table, ada.you.watchable]).toEqual([expect.any(String), []]);
  });

  it('let a bot finish the match of someone who has gone', async () => {
    const [ada, ben] = await twoPeople((await testServer()).url, sealed(2));
    await Promise.all([ada.getReady(), ben.getReady()]);
    const table = await ada.atTable();
    await ada.must({ type: 'hand_over', seat: 1 });
    await table.until((state) => state.table.seats[1]?.kind === 'bot');
    expect(await ben.request({ type: 'take_back' })).toMatch('A bot is playing your match');
    await concede(ada);
    expect(ada.event).toMatchObject({ stage: 'finished', standings: [{ seat: 1, points: 3 }, { seat: 0 }] });
  });

  it('pick up, after a restart, a match that ended unheard and one that the bots had not finished', async () => {
    const db = join(scratchFolder({}), 'games.db');
    const first = await testServer({ db, playMatch: () => new Promise(() => {}) });
    const gone = await hostEvent(first.url, sealed(4), true);
    await gone.getReady();
    const { table } = gone.you;
    await first.close();

    const store = await openSqlite(db);
    const deaf = await testServer({ db: { ...store, loadEvent: async () => null } });
    await (await Client.enter(deaf.url, table ?? '', gone.token)).must({ type: 'concede', game: 1 });
    await deaf.close();

    const ada = await gone.again((await testServer({ db, playMatch })).url);
    await ada.until(({ event }) => event.rounds[0]?.every(({ result }) => result !== null));
    expect(ada.event.standings.map(({ points }) => points)).toEqual([3, 3, 0, 0]);
  });

  it('count a match between bots that fails as a draw, and report it', async () => {
    const reports: string[] = [];
    const broken = {
      playMatch: () => Promise.reject(new Error('Broken')),
      report: (what: string) => reports.push(what),
    };
    const ada = await hostEvent((await testServer(broken)).url, sealed(4), true);
    await ada.getReady();
    await ada.until(({ event }) => event.rounds[0]?.[1]?.result);
    expect(ada.event.standings.map(({ points }) => points)).toEqual([1, 1, 0, 0]);
    expect(reports).toEqual([expect.stringContaining('is drawn')]);
  });
});
