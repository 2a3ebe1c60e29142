import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { DATABASES, freshPostgres, query, skipsPostgres } from '../support/postgres.ts';
import { changeTo, testStore } from '../support/stores.ts';

const HOUR = 3_600_000;

describe.each(DATABASES)('on $name', ({ fresh }) => {
  test('a node whose lease has lapsed cannot renew it', async () => {
    const store = await testStore(await fresh());
    await store.enrol('one', HOUR);
    expect([await store.beat('one', 0), await store.beat('one', HOUR)]).toEqual([true, false]);
  });

  test('a node is alone unless another is living', async () => {
    const store = await testStore(await fresh());
    for (const node of ['one', 'two']) await store.enrol(node, HOUR);
    expect(await store.isAlone('one')).toBe(false);
    await store.retire('two');
    expect([await store.isAlone('one'), await store.isAlone('two')]).toEqual([true, false]);
  });

  test("each of a dead node's restless places goes to one living node", async () => {
    const store = await testStore(await fresh());
    const ids = Array.from({ length: 12 }, (_, index) => `t${index}`);
    for (const node of ['one', 'two', 'three']) await store.enrol(node, HOUR);
    for (const id of ids) await store.append(changeTo(id, 1, { isRestless: true }));
    await store.append(changeTo('quiet', 1));
    await store.saveEvent({ id: 'e', seq: 1, record: '', isRestless: true, driver: 'one' });
    expect(await store.claim('tables', 'two', 20)).toEqual([]);

    await store.retire('one');
    const [two, three] = await Promise.all(['two', 'three'].map((node) => store.claim('tables', node, 20)));
    expect([...two, ...three].sort()).toEqual(ids.sort());
    expect((await store.drivenBy('tables', 'two')).sort()).toEqual(two.sort());
    expect(await store.heads('events', ['e'])).toMatchObject([{ id: 'e', seq: 1, driver: null }]);
    expect(await store.claim('events', 'two', 20)).toEqual(['e']);
    expect(await store.heads('events', ['e'])).toMatchObject([{ driver: 'two' }]);
  });

  test("a table's time stops at its driver's last beat, and goes on from there when it is claimed", async () => {
    const store = await testStore(await fresh());
    const elapsed = async () => (await store.heads('tables', ['t']))[0].elapsed;
    await store.enrol('one', HOUR);
    await store.append(changeTo('t', 1, { isRestless: true }));
    await sleep(50);
    await store.beat('one', HOUR);
    await store.retire('one');
    const atDeath = await elapsed();
    await sleep(50);
    await store.enrol('two', HOUR);
    expect([atDeath >= 45, await elapsed()]).toEqual([true, atDeath]);

    const claimedAt = Date.now();
    await store.claim('tables', 'two', 1);
    const since = (await elapsed()) - atDeath;
    expect([since >= 0, since <= Date.now() - claimedAt + 2]).toEqual([true, true]);
  });

  test('a node whose lease has ended claims nothing, and so gives no time back', async () => {
    const store = await testStore(await fresh());
    await store.enrol('one', HOUR);
    await store.append(changeTo('t', 1, { isRestless: true }));
    await sleep(20);
    await store.beat('one', HOUR);
    await store.retire('one');
    const atDeath = await store.heads('tables', ['t']);
    await sleep(20);
    expect([await store.claim('tables', 'one', 1), await store.heads('tables', ['t'])]).toEqual([[], atDeath]);
  });

  test('attendance is that of the other living nodes', async () => {
    const store = await testStore(await fresh());
    for (const node of ['one', 'two', 'three', 'four']) {
      await store.enrol(node, HOUR);
      await store.attend(node, new Map([['t', node]]));
    }
    await store.retire('three');
    await store.attend('four', new Map([['t', null]]));
    const many = ['t', ...Array.from({ length: 2500 }, (_, index) => `${index}`)].reverse();
    expect(await store.attendance(many, 'one')).toEqual([{ place: 't', present: 'two' }]);
  });
});

test.skipIf(skipsPostgres)('a hint reaches the other nodes, and does again after its connection is cut', async () => {
  const db = await freshPostgres();
  const [one, two] = [await testStore(db), await testStore(db)];
  const heard: string[] = [];
  one.onHint((place) => heard.push(`one heard ${place}`));
  two.onHint((place) => heard.push(place));
  const hinted = (place: string) => () => {
    one.hint(place);
    return heard;
  };
  await expect.poll(hinted('before')).toContain('before');
  const others = 'from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()';
  await query(db, `select pg_terminate_backend(pid) ${others}`);
  await expect.poll(hinted('after')).toContain('after');
  expect(new Set(heard)).toEqual(new Set(['before', 'after']));
});
