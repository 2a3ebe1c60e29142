import { expect, onTestFinished, test, vi } from 'vitest';
import { bundledCatalog } from '../../catalog/lookup.ts';
import solve from '../bots/worker.ts';
import { deckShelf } from '../cards/decks.ts';
import { Node } from '../cluster/node.ts';
import { LIMITS } from '../limits.ts';
import { NO_PAYER } from '../quotas/payer.ts';
import { Quotas } from '../quotas/quotas.ts';
import { openWatch } from '../running/watch.ts';
import { chanceFrom, hashOf } from '../secrets.ts';
import { openSqlite } from '../store/sqlite.ts';
import type { Store } from '../store/store.ts';
import { type MatchStanding, type Pairing, Rooms } from './rooms.ts';

const catalog = bundledCatalog();
const LANDS = { name: 'Lands', cards: [{ name: 'Plains', count: 40 }], sideboard: [] };
const OGRES = { ...LANDS, cards: ['Mountain', 'Onakke Ogre'].map((name) => ({ name, count: 20 })) };
const PAIRING: Pairing = {
  id: 'round-1',
  event: 'draft',
  options: { format: 'limited', bestOf: 3 },
  seats: [
    { name: 'Ada', occupant: { kind: 'person', tokenHash: hashOf('token') }, deck: LANDS },
    { name: 'Briar', occupant: { kind: 'bot', bot: 'heuristic' }, deck: OGRES },
  ],
};

async function openRooms(shared?: Store) {
  const store = shared ?? (await openSqlite(':memory:'));
  const [faults, ended]: [unknown[], MatchStanding[]] = [[], []];
  const watch = openWatch(undefined, (what, error) => faults.push(what, error));
  const node = await Node.join({ ...watch, store, limits: LIMITS });
  const rooms = new Rooms({
    ...watch,
    store,
    node,
    catalog,
    shelf: deckShelf(catalog),
    quotas: new Quotas({ store, limits: LIMITS, report: (what) => faults.push(what) }),
    think: async (puzzle) => solve(puzzle),
    chance: chanceFrom('test'),
    botDelayMs: 0,
    limits: LIMITS,
    now: () => 0,
  });
  rooms.onMatchEnd((standing) => ended.push(standing));
  onTestFinished(async () => {
    await rooms.close();
    await node.leave();
    if (shared === undefined) await store.close();
    expect(faults).toEqual([]);
  });
  return { rooms, store, ended, faults };
}

test('a match is opened once, however often it is asked for, and its end is told once', async () => {
  const { rooms, store, ended } = await openRooms();
  expect(await rooms.matchAt(PAIRING.id)).toBeNull();
  await Promise.all([rooms.openMatch(PAIRING), rooms.openMatch(PAIRING)]);
  await rooms.forfeit(PAIRING.id, 0);
  await rooms.forfeit(PAIRING.id, 1);
  expect(ended).toMatchObject([{ table: 'round-1', event: 'draft', isOver: true, winner: 1, wins: [0, 1] }]);

  const restarted = await openRooms(store);
  await restarted.rooms.openMatch(PAIRING);
  expect(await restarted.rooms.matchAt(PAIRING.id)).toEqual(ended[0]);
});

test('two bots play a match to its end, with nobody there', async () => {
  const { rooms, ended } = await openRooms();
  await rooms.openMatch(PAIRING);
  await rooms.handToBot(PAIRING.id, 0);
  await expect.poll(() => ended).toMatchObject([{ winner: 1, wins: [0, 2], draws: 0 }]);
});

test("an event's match has no rematch", async () => {
  const { rooms } = await openRooms();
  const line = { send: () => {}, sendJson: () => {}, dismiss: () => {} };
  await rooms.openMatch(PAIRING);
  await rooms.forfeit(PAIRING.id, 1);
  await rooms.at(PAIRING.id).enter(line, { key: 'token' });
  const rematch = rooms.at(PAIRING.id).request(line, { type: 'rematch', id: 'a', game: 1 }, NO_PAYER);
  await expect(rematch).rejects.toThrow('played once');
});

test('a match with an illegal deck is not opened', async () => {
  const { rooms } = await openRooms();
  await expect(rooms.openMatch({ ...PAIRING, options: { format: 'constructed' } })).rejects.toThrow('cannot be played');
  expect(await rooms.matchAt(PAIRING.id)).toBeNull();
});

test('a table is adrift from a failed write until the next poll, and not while it dozes', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { rooms, store, faults } = await openRooms();
  const line = { send: () => {}, sendJson: () => {}, dismiss: () => {} };
  await rooms.openMatch(PAIRING);
  await rooms.forfeit(PAIRING.id, 1);
  const room = rooms.at(PAIRING.id);
  await room.enter(line, { key: 'token' });

  vi.spyOn(store, 'append').mockRejectedValueOnce(new Error('The disk is full.'));
  await expect(room.request(line, { type: 'chat', id: 'a', text: 'Hello' }, NO_PAYER)).rejects.toThrow();
  expect(faults.splice(0)).toContain('A change to table round-1 could not be stored');
  expect([room.isLoaded, room.isAdrift]).toEqual([false, true]);
  await vi.advanceTimersByTimeAsync(LIMITS.beatMs);
  await expect.poll(() => [room.isLoaded, room.isAdrift]).toEqual([true, false]);
  await vi.advanceTimersByTimeAsync(LIMITS.idleMs + LIMITS.beatMs);
  expect([room.isLoaded, room.isAdrift]).toEqual([false, false]);
});
