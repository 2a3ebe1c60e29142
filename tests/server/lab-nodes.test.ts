import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { LONG, labServer, SMALL, start } from '../support/lab-client.ts';
import { DATABASES, freshPostgres, query, skipsPostgres } from '../support/postgres.ts';
import { testStore } from '../support/stores.ts';
import { getJson, post } from '../support/test-server.ts';

const QUICK = { beatMs: 50 };

describe.each(DATABASES)('on $name', ({ fresh }) => {
  test('a job goes on after a restart, and plays each game once', async () => {
    const db = await fresh();
    const store = await testStore(db);
    const first = await labServer({ db });
    const job = await start(first.url, { ...SMALL, games: 8 });
    await expect.poll(async () => (await store.labJob(job.id)).arrived, { timeout: 60_000, interval: 5 }).not.toBe(0);
    await first.close();
    expect(await store.labJob(job.id)).toMatchObject({ ending: null });
    const resumed = job.at((await labServer({ db, limits: QUICK })).url);
    expect(await resumed.ended()).toMatchObject({ status: 'done', report: { played: 8 } });
    const { games } = await getJson(`${resumed.path}/files/report.json`);
    expect(games.map(({ game }) => game)).toEqual(Array.from({ length: 8 }, (_, index) => index + 1));
  });
});

describe.skipIf(skipsPostgres)('with several nodes and no worker', () => {
  test('a node that plays nothing answers every route as the one that played does', async () => {
    const db = await freshPostgres();
    const [idle, player] = await Promise.all(
      [false, true].map((playsLab) => labServer({ db, playsLab, limits: QUICK })),
    );
    const job = await start(idle.url, SMALL);
    expect(await job.ended()).toMatchObject({ status: 'done', report: { played: 4 } });
    for (const route of ['', '/games?offset=2', '/files/cards.csv', '/replays/3']) {
      const [here, there] = await Promise.all([job, job.at(player.url)].map(({ path }) => fetch(path + route)));
      expect([here.status, await here.text()]).toEqual([200, await there.text()]);
    }
    expect((await fetch(`${idle.url}/api/lab/%00`)).status).toBeOneOf([400, 404]);
  });

  test('limits hold across them under a race, any of them stops a job, and no secret is stored', async () => {
    const db = await freshPostgres();
    const nodes = await Promise.all([1, 2].map(() => labServer({ db, playsLab: false })));
    const first = await start(nodes[0].url, LONG);
    const rush = await Promise.all([...nodes, ...nodes, ...nodes].map(({ url }) => post(`${url}/api/lab`, LONG)));
    expect(rush.map(({ status }) => status).sort()).toEqual([201, 429, 429, 429, 429, 429]);
    const second = `${nodes[0].url}/api/lab/${(await rush.find(({ ok }) => ok).json()).id}`;
    expect(await getJson(second)).toMatchObject({ status: 'waiting', ahead: 1 });
    expect((await first.at(nodes[1].url).cancel('guess')).status).toBe(403);
    await first.at(nodes[1].url).cancel();
    expect([(await first.read()).status, (await getJson(second)).status]).toEqual(['cancelled', 'running']);
    const stored = JSON.stringify(await query(db, 'select * from lab_jobs'));
    for (const secret of [first.token, '127.0.0.1']) expect(stored).not.toContain(secret);
  });
});

test('a job that is damaged, or was stored by a newer release, is refused as such', async () => {
  const db = await DATABASES[0].fresh();
  const { url } = await labServer({ db });
  const store = await testStore(db);
  const job = { line: 'other', version: '99.0.0', ownerHash: 'owner', clientHash: 'client', batches: 1 };
  await store.addLabJob({ ...job, id: 'newer', plan: gzipSync('{"version":99}') });
  await store.addLabJob({ ...job, id: 'damaged', plan: Buffer.from('?') });
  expect((await getJson(`${url}/api/lab/newer`)).error).toMatch(/^This test was stored by a newer Manafold/);
  expect((await getJson(`${url}/api/lab/damaged`)).error).toMatch(/^This test is damaged/);
});

test("an older version's job is not played or replayed, holds up nobody, and is given up with a dead command's", async () => {
  const db = await DATABASES[0].fresh();
  const store = await testStore(db);
  const limits = { beatMs: 50, leaseMs: 1000, labOrphanMs: 100 };
  const first = await labServer({ db, limits });
  const job = await start(first.url, SMALL);
  const plan = await store.labPlan(job.id);
  const old = { line: 'old', version: '0.0.0', ownerHash: 'owner', clientHash: 'client', batches: 2, plan };
  await store.addLabJob({ ...old, id: 'command', line: 'command', ownerHash: null, clientHash: null });
  await job.ended();
  await first.close();
  await store.addLabJob({ ...old, id: 'old' });
  const [{ body }] = await store.yieldsAfter(job.id, 0, 1);
  await store.saveYield({ job: 'old', batch: 0 }, old.version, body);
  const { url } = await labServer({ db, limits });
  expect((await (await start(url, SMALL)).ended()).status).toBe('done');
  await expect
    .poll(() => getJson(`${url}/api/lab/old`), { timeout: 30_000 })
    .toMatchObject({ status: 'cancelled', report: { played: 1 } });
  expect((await getJson(`${url}/api/lab/old/replays/1`)).error).toMatch(/^Manafold 0.0.0 played that test/);
  expect(await store.labJob('command')).toBeNull();
});
