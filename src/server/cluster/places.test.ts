import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { changeTo } from '../../../tests/support/stores.ts';
import { LIMITS } from '../limits.ts';
import { openWatch } from '../running/watch.ts';
import { openSqlite } from '../store/sqlite.ts';
import { Node } from './node.ts';
import { Places } from './places.ts';

const TABLES = Array.from({ length: 250 }, (_, index) => `table ${index}`);
const NEVER_MS = 1e9;
const limits = { ...LIMITS, leaseMs: NEVER_MS };

/** A node with someone at each table. It beats only when told to, and a beat gives the tables that heard in it. */
async function busyNode() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const store = await openSqlite(':memory:');
  const faults: unknown[] = [];
  const house = { ...openWatch(undefined, (what, error) => faults.push(what, error)), store, limits };
  const node = await Node.join(house);
  const heard = new Map<string, number>();
  const places = new Places('tables', { ...house, node }, ({ id }) => ({
    isAttentive: true,
    isAdrift: false,
    hear: ({ seq }) => heard.set(id, seq),
    wake: async () => {},
    close: async () => {},
  }));
  onTestFinished(async () => {
    await places.close();
    await node.leave();
    await store.close();
    vi.useRealTimers();
    expect(faults).toEqual([]);
  });
  for (const id of TABLES) {
    await store.append(changeTo(id, 1, { driver: node.id }));
    places.at(id);
  }
  const beat = async () => {
    heard.clear();
    vi.advanceTimersByTime(limits.beatMs);
    // A store in memory answers within a turn of the event loop, and a poll looks at one table a turn at the least.
    for (const _ of TABLES) await setImmediate();
    return new Map(heard);
  };
  return { store, places, beat };
}

test('a node that is alone polls some of its tables at each beat, and each in its turn', async () => {
  const { store, beat } = await busyNode();
  const round = [await beat(), await beat(), await beat()];
  expect(round.map(({ size }) => size)).toEqual([100, 100, 50]);
  expect(new Set(round.flatMap((heard) => [...heard.keys()]))).toEqual(new Set(TABLES));
  await store.append(changeTo('table 0', 2));
  expect((await beat()).get('table 0')).toBe(2);
});

test('a table that is adrift does not wait for its turn', async () => {
  const { places, beat } = await busyNode();
  places.at('table 249').isAdrift = true;
  expect([...(await beat()).keys()].sort()).toEqual([...TABLES.slice(0, 100), 'table 249'].sort());
});

test('a node polls all its tables at each beat for as long as another lives', async () => {
  const { store, beat } = await busyNode();
  expect((await beat()).size).toBe(100);
  await store.enrol('other', NEVER_MS);
  expect([(await beat()).size, (await beat()).size]).toEqual([150, 250]);
  await store.retire('other');
  expect((await beat()).size).toBe(100);
});
