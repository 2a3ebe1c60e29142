import type { ChildProcess } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { getPriority } from 'node:os';
import { describe, expect, onTestFinished, test } from 'vitest';
import { bundledCatalog } from '../../src/catalog/lookup.ts';
import { loadDeck } from '../../src/decks/deck.ts';
import { loadFormat } from '../../src/decks/formats.ts';
import { documentOf, planOf, playBatch, Run } from '../../src/lab/index.ts';
import { replaySchema } from '../../src/protocol/wire/http.ts';
import { labGamesSchema } from '../../src/protocol/wire/lab.ts';
import { LONG, labServer, SMALL, start } from '../support/lab-client.ts';
import { BOT, getJson, host, newTable, post, testServer } from '../support/test-server.ts';

async function refusal(response: Promise<Response>) {
  const { status } = await response;
  const { error, problems = [] } = await (await response).json();
  return [status, error, ...problems].join(' ');
}

/** The processes that this test's server starts. */
function children(): ChildProcess[] {
  const started: ChildProcess[] = [];
  const note = (message) => started.push(message.process);
  subscribe('child_process', note);
  onTestFinished(() => void unsubscribe('child_process', note));
  return started;
}

describe('the lab on a server', () => {
  test('gives what the library gives, as a report, a list of games, files and replays', async () => {
    const { url } = await labServer();
    const swaps = [{ remove: 'Island', add: 'Shock' }];
    const job = await start(url, { ...SMALL, swaps });
    const catalog = bundledCatalog();
    const [deck, ...field] = ['skyward', 'muster'].map((id) => loadDeck(id, catalog));
    const plan = planOf(
      { deck, field, swaps, format: loadFormat('casual'), games: 4, seed: '1', bot: 'random' },
      catalog,
    );
    const run = new Run(plan);
    run.add(playBatch(plan, { from: 0, to: 4 }));
    const { games, ...report } = documentOf(run);

    expect(await job.ended()).toEqual({ status: 'done', ahead: 0, report });
    expect(await getJson(`${job.path}/files/report.json`)).toEqual({ ...report, games });
    const listed = async (query: string) => labGamesSchema.parse(await getJson(`${job.path}/games?${query}`));
    expect(await listed('offset=1&limit=2')).toEqual({ total: 4, games: games.slice(1, 3) });
    expect((await listed('only=changed')).games).toEqual(games.filter((row) => row.result !== row.swapped.result));
    expect((await listed('opponent=Nobody')).total).toBe(0);
    expect(await (await fetch(`${job.path}/files/games.csv`)).text()).toContain(
      '"Skyward","swapped",4,"Muster","draw"',
    );

    const { frames } = replaySchema.parse(await getJson(`${job.path}/replays/2-swapped`));
    const { result, turns } = games[1].swapped;
    expect(frames[0].log[0].text).toBe('Muster plays first.');
    expect(frames.at(-1).view).toMatchObject({ turn: turns, result: { winner: result === 'win' ? 0 : 1 } });
    for (const game of ['0', '5', 'x']) expect(await refusal(fetch(`${job.path}/replays/${game}`))).toMatch(/^404/);
  });

  test('plays in one process of the lowest priority, which ends with the server', async () => {
    const started = children();
    const server = await testServer();
    await start(server.url, LONG);
    await start(server.url, LONG);
    await expect.poll(() => started.map(({ pid }) => getPriority(pid))).toEqual([19]);
    await server.close();
    await expect.poll(() => started.map(({ signalCode }) => signalCode)).toEqual(['SIGKILL']);
  });

  test('plays while a table goes on, and stops for its owner alone', async () => {
    const server = await labServer();
    const job = await start(server.url, LONG);
    const next = await start(server.url, SMALL);
    await job.until(({ report }) => report.played > 0);
    expect(await next.read()).toMatchObject({ status: 'waiting', ahead: 1 });
    const { client } = await host(server.url, newTable([BOT]));
    await client.play(undefined, ({ view }) => view.turn > 2);

    const replays = await Promise.all([1, 1, 1].map((game) => fetch(`${job.path}/replays/${game}`)));
    expect(replays.map(({ status }) => status).sort()).toEqual([200, 200, 429]);
    expect(await refusal(job.cancel('guess'))).toMatch(/^403/);
    const stopped = await (await job.cancel()).json();
    expect(stopped.status).toBe('cancelled');
    expect((await next.ended()).status).toBe('done');
    expect(await job.read()).toEqual(stopped);
  });

  test('plays a game again if its process dies, reports it the second time, and goes on', async () => {
    const started = children();
    const faults = [];
    const { url } = await labServer({ report: (what) => faults.push(what) });
    const job = await start(url, SMALL);
    for (const attempt of [0, 1]) {
      await expect.poll(() => started[attempt], { interval: 1, timeout: 30_000 }).toBeDefined();
      started[attempt].kill('SIGKILL');
    }
    expect((await job.ended()).report.results.overall).toMatchObject({ games: 3, noResult: 1 });
    expect(faults).toEqual(['A game of the lab will be played again', 'A game of the lab was lost']);
  });

  test.skipIf(process.platform === 'win32')('ends a process that hangs, and starts another', async () => {
    const started = children();
    const faults = [];
    const limits = { labPatienceMs: 100, labGameMs: 1 };
    const { url } = await labServer({ limits, report: (_, error) => faults.push(error.message) });
    const freeze = ({ process: child }) => child.once('spawn', () => child.kill('SIGSTOP'));
    subscribe('child_process', freeze);
    onTestFinished(() => void unsubscribe('child_process', freeze));
    const job = await start(url, { ...SMALL, games: 1 });
    expect((await job.ended()).status).toBe('done');
    expect((await getJson(`${job.path}/games`)).games[0].problem).toMatch(/^The lab's process hung/);
    expect(faults).toEqual(['The process hung.', 'The process hung.']);
    await expect.poll(() => started.map(({ signalCode }) => signalCode)).toEqual(['SIGKILL', 'SIGKILL']);
  });

  test('loses only its game to a process that outgrows its heap', async () => {
    const faults = [];
    const { url } = await labServer({
      limits: { labHeapBytes: 8 * 2 ** 20 },
      report: (_, error) => faults.push(error.message),
    });
    const job = await start(url, { ...SMALL, games: 1 });
    expect(await job.ended()).toMatchObject({ status: 'done', report: { results: { overall: { noResult: 1 } } } });
    expect(faults).toEqual(Array(2).fill('The process outgrew its heap of 8 MiB.'));
  });

  test('stops a game and a job that take too long, and says so', async () => {
    const hasty = await labServer({ limits: { labGameMs: 1 } });
    const job = await start(hasty.url, { ...LONG, games: 1 });
    expect((await job.ended()).report.results.overall).toMatchObject({ games: 0, noResult: 1 });
    expect((await getJson(`${job.path}/games?only=none`)).games[0].problem).toMatch(/^The game took more than/);
    const { frames } = await getJson(`${job.path}/replays/1`);
    expect(frames.at(-1).view.result.text).toMatch(/^The game took more than/);

    const brief = await labServer({ limits: { labJobMs: 50, beatMs: 50 } });
    expect((await (await start(brief.url, LONG)).ended()).status).toBe('out_of_time');
  });

  test.each([
    [{ labJobsPerClient: 2 }, /^429 You may have 2 tests under way/],
    [{ labJobsPerClient: 9, labJobs: 2 }, /^429 The lab is full/],
  ])('with %j refuses a third job until one ends', async (limits, reason) => {
    const { url } = await labServer({ limits });
    await start(url, LONG);
    const second = await start(url, LONG);
    expect(await refusal(post(`${url}/api/lab`, LONG))).toMatch(reason);
    await second.cancel();
    expect((await post(`${url}/api/lab`, LONG)).status).toBe(201);
  });

  test('keeps only so many results, for so long', async () => {
    const { url } = await labServer({ limits: { labKeptJobs: 2 } });
    const statuses = [];
    const jobs = [];
    for (const _ of [1, 2, 3]) {
      jobs.push(await start(url, LONG));
      await jobs.at(-1).cancel();
    }
    for (const { path } of jobs) statuses.push((await fetch(path)).status);
    expect(statuses).toEqual([404, 200, 200]);

    const forgetful = await labServer({ limits: { labKeptMs: 1, beatMs: 20 } });
    const job = await start(forgetful.url, LONG);
    await job.cancel();
    await expect.poll(async () => (await fetch(job.path)).status, { timeout: 10_000 }).toBe(404);
  });

  test('names what is wrong with a request', async () => {
    const { url } = await labServer();
    for (const [mistake, reason] of [
      [{ games: 5001 }, /^400 A test here has at most 5000 games/],
      [{ against: Array(17).fill('random') }, /^400 .*against: .*16/],
      [{ against: ['random', { list: '40 Frest' }] }, /^400 Opponent 2 cannot be played. Line 1: .*Frest/],
      [{ deck: { bundled: '../package' } }, /^400 The deck to test cannot be played. There is no bundled deck/],
      [{ swaps: [{ remove: 'Forest', add: 'Island' }] }, /^400 .*"Forest" is not in the deck/],
      [{ bot: 'clever' }, /^400 There is no bot "clever"/],
      [{ format: 'chess' }, /^400 .*There is no format "chess"/],
    ])
      expect(await refusal(post(`${url}/api/lab`, { ...SMALL, ...mistake }))).toMatch(reason);
    const { report } = await (await start(url, { deck: { bundled: 'tyranny' }, format: 'commander', games: 1 })).read();
    expect(report.results.opponents.map(({ name }) => name)).toEqual(['Upwelling', 'Vespers', 'Wildwing']);
  });
});
