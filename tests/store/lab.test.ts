import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { DATABASES, freshPostgres, skipsPostgres } from '../support/postgres.ts';
import { testStore } from '../support/stores.ts';

const BODY = Buffer.from([0, 255]);
const USUAL = { line: 'line', version: '1', ownerHash: 'owner', clientHash: 'client', batches: 2, plan: BODY };
const job = (id: string, fields = {}) => ({ id, ...USUAL, ...fields });
const offer = (id: string, batches: number[], terms = {}) => ({
  job: id,
  batches,
  isUrgent: true,
  leaseMs: 60_000,
  ...terms,
});

describe.each(DATABASES)('on $name', ({ fresh }) => {
  test('of jobs that are added at once beside the same ones, one alone is added', async () => {
    const store = await testStore(await fresh());
    await store.addLabJob(job('first'));
    const added = await Promise.all([...'abcdefgh'].map((id) => store.addLabJob(job(id), ['first', 'ended'])));
    expect(added.filter(Boolean)).toHaveLength(1);
    expect(await store.openLabJobs()).toHaveLength(2);
  });

  test('a batch counts once, for its own version, and the last ends the job', async () => {
    const store = await testStore(await fresh());
    await store.addLabJob(job('a'));
    const save = (batch: number, version = '1') => store.saveYield({ job: 'a', batch }, version, BODY);
    expect((await Promise.all([save(1), save(1), save(1)])).sort()).toEqual(['stored', 'unwanted', 'unwanted']);
    expect([await save(0, '2'), await save(0)]).toEqual(['unwanted', 'last']);
    await store.endLabJob('a', 'cancelled');
    expect(await store.labJob('a')).toMatchObject({ ending: 'done', arrived: 2 });
    expect(await store.yieldsAfter('a', 1, 9)).toEqual([{ batch: 0, arrival: 2, body: BODY }]);
  });

  test('a job that has ended takes no yield, and one that is forgotten leaves nothing', async () => {
    const store = await testStore(await fresh());
    for (const each of [job('a'), job('b'), job('command', { clientHash: null })]) {
      await store.addLabJob(each);
      await store.saveYield({ job: each.id, batch: 0 }, '1', BODY);
      await store.endLabJob(each.id, 'cancelled');
    }
    expect(await store.saveYield({ job: 'a', batch: 1 }, '1', BODY)).toBe('unwanted');
    await store.forgetLabJobs(1, 60_000);
    expect([await store.labJob('a'), await store.labPlan('a'), await store.yieldsAfter('a', 0, 9)]).toEqual([
      null,
      null,
      [],
    ]);
    expect([await store.labPlan('b'), await store.labPlan('command')]).toEqual([BODY, BODY]);
  });

  test('only the first of a line is charged, and not for a long gap', async () => {
    const store = await testStore(await fresh());
    for (const id of 'ab') await store.addLabJob(job(id));
    await sleep(30);
    await store.tendLabJobs(['a', 'b'], 10);
    expect((await store.openLabJobs()).map(({ spentMs }) => spentMs)).toEqual([10, 0]);
  });

  test('the queue gives each batch once and in order, however often it is offered', async () => {
    const { labQueue: queue } = await testStore(await fresh());
    await queue.offer(offer('a', [9, 10, 16]));
    await queue.offer(offer('b', [0]));
    expect([await queue.isBusy(), await queue.take(), await queue.isBusy()]).toEqual([
      false,
      { job: 'a', batch: 9 },
      true,
    ]);
    await queue.offer(offer('a', [9, 10, 16]));
    await queue.withdraw('b');
    expect([(await queue.take()).batch, (await queue.take()).batch, await queue.take()]).toEqual([10, 16, null]);
    await queue.drop({ job: 'a', batch: 10 });
    await queue.offer(offer('a', [9, 10, 16]));
    expect((await queue.take()).batch).toBe(10);
  });
});

test.skipIf(skipsPostgres)(
  'pg-boss puts urgent batches first, and takes back only those that are not renewed',
  async () => {
    const url = await freshPostgres();
    const [one, two] = (await Promise.all([url, url, url].map(testStore))).map(({ labQueue }) => labQueue);
    const brief = offer('a', [0, 1], { leaseMs: 2000 });
    await one.offer(offer('later', [0], { isUrgent: false }));
    await one.offer(brief);
    const [renewed, neglected] = [await one.take(), await one.take()];
    await sleep(2100);
    await one.renew([renewed]);
    await two.offer(brief);
    expect([await two.take(), await two.take(), await two.take()]).toEqual([
      neglected,
      { job: 'later', batch: 0 },
      null,
    ]);
  },
);
