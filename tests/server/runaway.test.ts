import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { RUNAWAYS } from '../../bench/runaway-cards.mjs';
import { replaySchema } from '../../src/protocol/wire/http.ts';
import type { Think } from '../../src/server/bots/pool.ts';
import solve from '../../src/server/bots/worker.ts';
import type { Limits } from '../../src/server/limits.ts';
import { RUN_LIMITS } from '../../src/server/table/run.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { Client } from '../support/protocol-client.ts';
import { adding, change, sandbox } from '../support/sandbox.ts';
import { lives, logOf } from '../support/staged-table.ts';
import { getJson, post, testServer } from '../support/test-server.ts';

/** Smaller than a server's own, which `bench/runaway.mjs` measures. */
const SMALL: Partial<Limits> = { gameEffort: 500_000, gameBoard: 200, gameSteps: 600, gameTurns: 40 };
const TRINKET = { version: 1, name: 'Trinket', cost: '{1}', types: ['artifact'] } as const;
const GAP = 'Too much happens here to be told in full.';

async function unleashed(url: string, { card, seat }) {
  const sitter = await sandbox(url, card);
  await change(sitter.client, adding('own', 'battlefield', seat));
  return sitter;
}

/** Takes the suggested answers, and lets it run once that is offered. Returns how many requests that took. */
async function letRun(client: Client): Promise<number> {
  for (let clicks = 0; ; clicks++) {
    const { game } = await client.until(({ game }) => game.decision || game.view.result);
    if (game.view.result !== null) return clicks;
    if (game.isRunningOn) await client.must({ type: 'skip', seq: game.seq, until: 'run' });
    else await client.answer(game.decision.suggested);
  }
}

async function lastFrame(url: string, { state }: Client) {
  return replaySchema.parse(await getJson(`${url}/api/replays/${state.table.replay}`)).frames.at(-1);
}

describe('a runaway card ends its own game, with a replay, after few clicks', () => {
  test.each([
    ['life', 'exhausted', 'most likely in a loop'],
    ['draw', 'draw', 'nobody can stop the loop'],
    ['doubling', 'exhausted', 'too many permanents'],
    ['breeding', 'exhausted', 'too many permanents'],
    ['repeat', 'exhausted', 'most likely in a loop'],
    ['counts', 'exhausted', 'took too long to work out'],
    ['turns', 'exhausted', 'too many turns'],
  ])('%s', async (name, kind, words) => {
    const { url } = await testServer({ limits: SMALL });
    const { client } = await unleashed(url, RUNAWAYS[name]);
    expect(await letRun(client)).toBeLessThan(30);
    const { result } = client.game.view;
    expect(result).toEqual({ kind, winner: null, text: expect.stringContaining(words) });
    expect([logOf(client).at(-1), (await lastFrame(url, client)).view.result]).toEqual([result.text, result]);
  });
});

describe('a long run', () => {
  /** Each reading is a millisecond later than the last. */
  function ticking() {
    let time = 0;
    return () => time++;
  }

  test('is cut into moves by time, between which another table is answered, and few of them are sent', async () => {
    const { url } = await testServer({ limits: { ...SMALL, moveMs: 2 }, now: ticking() });
    const other = await sandbox(url, TRINKET);
    const { client } = await unleashed(url, { ...RUNAWAYS.life, seat: 0 });
    const over = letRun(client);
    await client.until(({ game }) => game.isRunningOn);
    await change(other.client, { kind: 'life', seat: 0, life: 3 });
    expect([lives(other.client), client.game.view.result]).toEqual([[3, 20], null]);
    await over;
    expect(client.messages.length).toBeLessThan(client.game.seq / 3);
  });

  test('has a pause for each of its first triggers alone', async () => {
    const { url } = await testServer({ limits: SMALL, botDelayMs: 1 });
    const { client } = await unleashed(url, RUNAWAYS.life);
    await letRun(client);
    expect(lives(client)[1]).toBeGreaterThan(150);
    expect(client.game.seq).toBeLessThan(RUN_LIMITS.sights + 10);
  });

  test('is logged at its start and its end', async () => {
    const { client } = await unleashed((await testServer()).url, RUNAWAYS.life);
    await letRun(client);
    const log = logOf(client);
    expect(log.filter((line) => line === GAP)).toHaveLength(1);
    expect(log.slice(log.indexOf(GAP))).toContain('Briar gains 1 life.');
    expect(log.filter((line) => line === 'Briar gains 1 life.').length).toBeLessThan(lives(client)[1] / 2);
  });

  test('asks a person who could respond until they let it run, which they cannot do before', async () => {
    const { client } = await unleashed((await testServer({ limits: SMALL })).url, RUNAWAYS.life);
    await change(client, adding({ name: 'Shock' }, 'hand'));
    expect(await client.request({ type: 'skip', seq: client.game.seq, until: 'run' })).toMatchObject({ code: 'stale' });
    expect(await letRun(client)).toBeGreaterThan(RUN_LIMITS.sights);
    expect(client.game.view.result.kind).toBe('exhausted');
  });

  test("of a bot's free ability ends, and the game goes on", async () => {
    let thoughts = 0;
    const think: Think = async (puzzle) => {
      thoughts++;
      const { decision, view } = puzzle;
      const free = decision.kind === 'priority' && decision.actions.find(({ kind }) => kind === 'activate');
      return free && view.stack.length === 0 ? free : solve(puzzle);
    };
    const { client } = await unleashed((await testServer({ think })).url, RUNAWAYS.free);
    await client.play(
      ({ suggested }) => suggested,
      ({ view }) => view.step === 'main2',
    );
    expect([thoughts, client.game.view.result]).toEqual([RUN_LIMITS.thoughts, null]);
  });

  test("that takes too much of the server's time is stopped", async () => {
    const { url } = await testServer({ limits: { moveMs: 10, runMs: 200 }, now: ticking() });
    const { client } = await unleashed(url, RUNAWAYS.life);
    await letRun(client);
    expect(client.game.view.result.text).toMatch('ran on for too long');
  });
});

describe('the server stops a game', () => {
  test.each([
    ['too much to show', { viewBytes: 300_000 }, 'doubling'],
    ['took too long to work out', {}, 'lords'],
    ['too large to keep', { gameBytes: 20_000 }, 'turns'],
    ['too large to keep', { gameLogEvents: 20 }, 'turns'],
  ])('that is "%s" under %j, at its last move, for good', async (words, limits, name) => {
    const db = join(scratchFolder({}), 'runaway.db');
    const first = await testServer({ db, limits });
    const { client, table, token } = await unleashed(first.url, RUNAWAYS[name]);
    await letRun(client);
    const { view } = client.game;
    expect(view.result).toEqual({ kind: 'exhausted', winner: null, text: expect.stringContaining(words) });
    await first.close();

    const { url } = await testServer({ db });
    const again = await Client.enter(url, table, token);
    expect([again.game.view, logOf(again).at(-1)]).toEqual([view, view.result.text]);
    expect((await lastFrame(url, again)).view.result).toEqual(view.result);
    await again.must({ type: 'restart', game: 1 });
    expect(again.game.view.result).toBeNull();
  });

  test('before it begins, if its card would take too long to put into words', async () => {
    const nested = (depth) => (depth === 0 ? 1 : { per: { type: 'creature', power: { min: nested(depth - 1) } } });
    const abilities = Array(20).fill({ kind: 'static', subject: 'this', change: { power: nested(8) } });
    const response = await post(`${(await testServer()).url}/api/sandboxes`, {
      name: 'Ada',
      card: { ...TRINKET, types: ['creature'], power: 1, toughness: 1, abilities },
    });
    expect([response.status, await response.text()]).toEqual([400, expect.stringContaining('too deeply nested')]);
  });
});
