import { describe, expect, test } from 'vitest';
import { DATABASES } from '../support/postgres.ts';
import { changeTo, testStore } from '../support/stores.ts';

const HOUR = 3_600_000;

describe.each(DATABASES)('on $name', ({ fresh }) => {
  test("a holding counts while its thing has changed of late or is being made, and only as its client's", async () => {
    const store = await testStore(await fresh());
    await store.append(changeTo('made', 1));
    for (const id of ['made', 'reserved']) await store.putHolding({ id, kind: 'tables', client: 'ada' });
    const held = async (quietMs: number, makingMs: number, client = 'ada', kind = 'tables') =>
      (await store.heldBy(client, kind, { quietMs, makingMs })).map(({ id }) => id).sort();
    expect(await held(HOUR, HOUR)).toEqual(['made', 'reserved']);
    expect([await held(HOUR, -HOUR), await held(-HOUR, HOUR)]).toEqual([['made'], ['reserved']]);
    expect([await held(HOUR, HOUR, 'ben'), await held(HOUR, HOUR, 'ada', 'sets')]).toEqual([[], []]);
    await store.putHolding({ id: 'made', kind: 'tables', client: 'ben' });
    expect([await held(HOUR, HOUR), await store.holderOf('made')]).toEqual([['reserved'], 'ben']);
  });

  test('a holding is dropped unless it has been held anew, and is forgotten with age', async () => {
    const store = await testStore(await fresh());
    for (const id of ['a', 'b']) await store.putHolding({ id, kind: 'events', client: id });
    const [{ since }] = await store.heldBy('a', 'events', { quietMs: HOUR, makingMs: HOUR });
    await store.dropHolding('a', since - 1);
    await store.forgetClients(30 * 24 * HOUR);
    expect(await store.holderOf('a')).toBe('a');
    await store.dropHolding('a', since);
    expect([await store.holderOf('a'), await store.holderOf('b')]).toEqual([null, 'b']);
    await store.forgetClients(-HOUR);
    expect(await store.holderOf('b')).toBeNull();
  });

  test("a client's bytes add up across nodes, beyond 32 bits", async () => {
    const db = await fresh();
    const [one, two] = [await testStore(db), await testStore(db)];
    await one.addIntake(new Map([['ada', 2 ** 32]]));
    const totals = await two.addIntake(new Map(Object.entries({ ben: 1, ada: 5 })));
    expect(Object.fromEntries(totals)).toEqual({ ada: 2 ** 32 + 5, ben: 1 });
    await one.forgetClients(HOUR);
    expect([await one.intakeOf('ben'), await one.intakeOf('cy')]).toEqual([1, 0]);
  });
});
