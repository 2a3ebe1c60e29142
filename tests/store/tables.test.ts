import { describe, expect, test } from 'vitest';
import { isPostgres } from '../../src/server/store/open.ts';
import { DATABASES } from '../support/postgres.ts';
import { changeTo, testStore } from '../support/stores.ts';

const bytes = (...values: number[]) => Buffer.from(values);

describe.each(DATABASES)('on $name', ({ fresh }) => {
  test('a table is read with the moves of its current game, its latest chat and all its requests', async () => {
    const store = await testStore(await fresh());
    await store.append(changeTo('t', 1, { move: bytes(1), request: 'a', chat: 'first' }));
    await store.append(changeTo('t', 2, { game: 2, move: bytes(0, 255), chat: 'second' }));
    await store.append(changeTo('t', 3, { game: 2, request: 'b', chat: `'; drop table tables; -- é🂡` }));
    await store.append(changeTo('t', 4, { game: 2, move: bytes(4) }));
    expect(await store.load('t', 2)).toMatchObject({
      seq: 4,
      record: 'record 4',
      moves: [bytes(0, 255), bytes(4)],
      chat: ['second', `'; drop table tables; -- é🂡`],
      requests: ['a', 'b'],
    });
    expect(await store.load('t', 2, 3)).toMatchObject({ seq: 4, moves: [bytes(4)], chat: [], requests: [] });
    expect(await store.load('t', 2, 4)).toMatchObject({ seq: 4, moves: [] });
    expect(await store.moves('t', 1)).toEqual([bytes(1)]);
    expect([await store.recordOf('t'), await store.recordOf('u'), await store.load('u', 2)]).toEqual([
      'record 4',
      null,
      null,
    ]);
  });

  test('of those who store the same number at once, one does, and nothing of the others is kept', async () => {
    const db = await fresh();
    const first = await testStore(db);
    // Within one thread, a second connection to a SQLite file would block the first.
    const stores = isPostgres(db) ? [first, await testStore(db), await testStore(db)] : [first, first, first];
    const winners: string[] = [];
    for (const seq of [1, 2, 3]) {
      const results = await Promise.all(
        stores.map((store, index) => store.append(changeTo('t', seq, { record: `${index}`, request: `${index}` }))),
      );
      expect(results.toSorted()).toEqual(['conflict', 'conflict', 'stored']);
      winners.push(`${results.indexOf('stored')}`);
    }
    expect(await stores[0].load('t', 1)).toMatchObject({ seq: 3, record: winners[2], requests: winners });
  });

  test('a change that skips a number is not stored, nor one to a table that is gone', async () => {
    const store = await testStore(await fresh());
    await store.append(changeTo('t', 1));
    expect([await store.append(changeTo('t', 3)), await store.append(changeTo('u', 2))]).toEqual([
      'conflict',
      'conflict',
    ]);
  });

  test('a change is stored whole or not at all, whatever becomes of those that come with it', async () => {
    const store = await testStore(await fresh());
    await store.append(changeTo('t', 1, { replay: 'r' }));
    const together = [
      changeTo('u', 1),
      changeTo('t', 2, { replay: 'r', request: 'a' }),
      changeTo('v', 2),
      changeTo('w', 1),
    ];
    const results = await Promise.allSettled(together.map((change) => store.append(change)));
    expect(results.map((each) => each.value ?? each.status)).toEqual(['stored', 'rejected', 'conflict', 'stored']);
    const tables = await Promise.all(['u', 't', 'v', 'w'].map((table) => store.load(table, 1)));
    expect(tables).toMatchObject([{ seq: 1 }, { seq: 1, requests: [] }, null, { seq: 1 }]);
    await store.append(changeTo('t', 2, { replay: 's' }));
    expect(await store.replay('s')).toEqual({ record: 'record 2' });
  });

  test("a replay is its game's last record until it is written, once, and is left to its table's living driver", async () => {
    const store = await testStore(await fresh());
    await store.enrol('one', 60_000);
    await store.append(changeTo('t', 1, { replay: 'r', cards: bytes(3) }));
    await store.append(changeTo('t', 2));
    expect([await store.replay('r'), await store.replay('s')]).toEqual([{ record: 'record 1' }, null]);
    expect(await store.cards('t')).toEqual([bytes(3)]);
    expect([await store.unwrittenReplays('one', 9), await store.unwrittenReplays('two', 9)]).toEqual([['r'], []]);
    await store.retire('one');
    expect(await store.unwrittenReplays('two', 9)).toEqual(['r']);
    expect([await store.writeReplay('r', bytes(7)), await store.writeReplay('r', bytes(8))]).toEqual([true, false]);
    expect([await store.replay('r'), await store.unwrittenReplays('two', 9)]).toEqual([{ body: bytes(7) }, []]);
  });

  test('the lobby has the tables whose last change listed them', async () => {
    const store = await testStore(await fresh());
    await store.append(changeTo('open', 1, { isListed: true, record: 'open' }));
    await store.append(changeTo('over', 1, { isListed: true }));
    await store.append(changeTo('over', 2));
    expect([await store.listed(0, 10), await store.listed(Date.now() + 60_000, 10)]).toEqual([['open'], []]);
  });

  test('an event and a set each take only their next number', async () => {
    const store = await testStore(await fresh());
    const results: string[][] = [];
    for (const [index, seq] of [1, 1, 3, 2, 2].entries())
      results.push([
        await store.saveEvent({ id: 'e', seq, record: `${index}`, isRestless: false, driver: 'one' }),
        await store.saveSet({ id: 's', seq, ownerHash: 'h', edition: `${index}`, body: `${index}` }),
      ]);
    expect(results).toEqual(['stored', 'conflict', 'conflict', 'stored', 'conflict'].map((each) => [each, each]));
    expect(await store.loadEvent('e')).toEqual({ seq: 2, record: '3', driver: 'one', age: expect.any(Number) });
    expect(await store.loadSet('s')).toEqual({ id: 's', seq: 2, ownerHash: 'h', edition: '3', body: '3' });
  });

  test("a set's editions never change, and outlive it", async () => {
    const store = await testStore(await fresh());
    await store.saveSet({ id: 's', seq: 1, ownerHash: 'h', edition: 'a', body: 'first' });
    await store.saveEdition({ edition: 'a', body: 'first' });
    await store.saveEdition({ edition: 'a', body: 'second' });
    expect(await store.countSets()).toBe(1);
    await store.deleteSet('s');
    expect([await store.countSets(), await store.setHead('s')]).toEqual([0, null]);
    expect(await store.loadEdition('a')).toEqual({ edition: 'a', body: 'first' });
  });
});
